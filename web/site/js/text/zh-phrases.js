// Each technique's Chinese name and sentences. They make the argument of src/logic/phrases.c, with
// the gaps that src/logic/phrases.h lists; zh-steps.js fills them.

/** @typedef {string | Record<number, string>} Phrase One for each Form, where it has several. */

// Form, of src/logic/step.h.
const [PLAIN, ONE_ESCAPE, ONE_DIGIT, NAKED_SUBSET, HIDDEN_SUBSET, LOCKED_DIGIT] = [0, 1, 2, 3, 4, 5];
const [DOUBLY_LINKED, CONTRADICTION, EITHER_WAY, EVERY_DIGIT, EVERY_PLACE] = [6, 7, 8, 9, 10];

const locking = "在{unit1}中，{digits}只能填在{body|}，所以{unit2}的其他格都不能填它";
const locked = `${locking}：{effect}。`;
const directLocked = `${locking}。于是它在{unit3}只剩一个位置：{effect}。`;
const hiding = "在{unit1}中，{digits}只能填在{body}，正好占满这些格";
const hidden = `${hiding}：{effect}。`;
const directHidden = `${hiding}。于是{digit}在{unit1}只剩一个位置：{effect}。`;
const naked = "在{unit1}中，{body}合起来只有候选数{digits}，这些数字必被它们占用：{effect}。";
const fish = "在{bases}中，{digits}只能填在{body|}。{covers}的{digits}因此必在这些格中，所以{effect}。";
const twoLinks =
  "{unit1}的{digits}在{end1}或{end2}，{unit2}的在{end3}或{end4}。" +
  "由于{end2}与{end3}同在{unit3}，{end1}或{end4}必有一处是{digits}，所以{effect}。";
const threeLinks =
  "{unit1}的{digits}在{end1}或{end2}，{unit2}的在{end3}或{end4}，{unit3}的在{end5}或{end6}。" +
  "由于{end2}与{end3}同在{unit4}，{end4}与{end5}同在{unit5}，" +
  "{end1}或{end6}必有一处是{digits}，所以{effect}。";
const exclusion = "{body+}无论怎样填，都必须给它们共同影响的{wing+}留下候选数。{trials}所以{effect}。";

const wing = {
  [PLAIN]:
    "{body+}互相影响，而{wing+}影响其中所有可能是{key}的格。" +
    "要么{wing}是{digit}，要么这些格失去{key}，必须用上包括{digit}在内的其余所有候选数。所以{effect}。",
  [DOUBLY_LINKED]:
    "{body+}互相影响，而{wing+}影响其中所有可能是{key|}的格。它们合起来恰好包含{digits}各一次，所以{effect}。",
};

const swap = "如果{ring}都只填{digits|}，这两个数字就可以互换，从而出现第二个解。";
const ring = {
  [ONE_ESCAPE]: `${swap}只有{escape}能避免这种情况，所以{effect}。`,
  [ONE_DIGIT]: `${swap}只有在{escape|}填{key}才能避免，所以{effect}。`,
  [NAKED_SUBSET]: `${swap}所以{escape+|}必有一格填别的数字，并与{subset+}一起占用{unit1}的{key}：{effect}。`,
  [HIDDEN_SUBSET]:
    `${swap}只有{escape|}能避免这种情况，所以它们当中至多出现{key}之一，其余的必须占满{subset}，` +
    "因为它们在{unit1}中别无位置：{effect}。",
  [LOCKED_DIGIT]: `${swap}只有{escape|}能避免这种情况，而其中一格必是{unit1}的{key}，所以{effect}。`,
};

const bivalue =
  "如果去掉{extras}，每个空格都恰有两个候选数，各行、列、宫所缺的每个数字都恰有两个位置，" +
  "这样的盘面不可能有唯一解。";
const grave = {
  [ONE_ESCAPE]: `${bivalue}所以{escape}是{key|}，{effect}。`,
  [ONE_DIGIT]: `${bivalue}所以{escape|}必有一格是{key}，{effect}。`,
  [NAKED_SUBSET]: `${bivalue}所以这些候选数必有一个成立，并与{subset+}一起占用{unit1}的{key}：{effect}。`,
  [LOCKED_DIGIT]: `${bivalue}所以两格中有一格要填这样的候选数，而另一格是{unit1}的{key}：{effect}。`,
};

const chain = {
  [PLAIN]: "{branches}这构成一个环：这些判断要么全部成立，要么全部相反。无论哪种情况，{effect}。",
  [CONTRADICTION]: "{branches}出现矛盾，所以{effect}。",
  [EITHER_WAY]: "{branches}无论哪种情况，{effect}。",
  [EVERY_DIGIT]: "{body+}必填其候选数之一。{branches}每种情况下都有：{effect}。",
  [EVERY_PLACE]: "{unit1}的{assumed}必在{body|}。{branches}每种情况下都有：{effect}。",
};

/** @type {Record<string, [name: string, phrase: Phrase]>} */
export const techniques = {
  "full-house": ["最后一格", "{body}是{unit1}的最后一个空格，所以填{digit}。"],
  "hidden-single": ["排除法", "在{unit1}中，{digit}只剩一个位置，所以{effect}。"],
  "direct-pointing": ["直观宫区块", directLocked],
  "direct-claiming": ["直观行列区块", directLocked],
  "direct-hidden-pair": ["直观隐性数对", directHidden],
  "naked-single": ["唯一余数", "{body}只剩一个候选数，所以填{digit}。"],
  "direct-hidden-triple": ["直观隐性三数组", directHidden],
  pointing: ["宫区块", locked],
  claiming: ["行列区块", locked],
  "naked-pair": ["显性数对", naked],
  "x-wing": ["二链列（X-wing）", fish],
  "hidden-pair": ["隐性数对", hidden],
  "naked-triple": ["显性三数组", naked],
  swordfish: ["三链列（剑鱼）", fish],
  "hidden-triple": ["隐性三数组", hidden],
  skyscraper: ["摩天楼", twoLinks],
  kite: ["双线风筝", twoLinks],
  "turbot-fish": ["多宝鱼", twoLinks],
  "empty-rectangle": ["空矩形", twoLinks],
  "grouped-turbot-fish": ["区块多宝鱼", twoLinks],
  "xy-wing": ["XY 翼", "{body+}无论填哪个数字，都会使{wing+|}成为{key}，所以{effect}。"],
  "xyz-wing": ["XYZ 翼", "要么{body+}是{key}，要么它使{wing+|}成为{key}，所以{effect}。"],
  "unique-rectangle": ["唯一矩形", ring],
  "unique-loop": ["唯一环", ring],
  "naked-quad": ["显性四数组", naked],
  jellyfish: ["四链列（水母）", fish],
  "hidden-quad": ["隐性四数组", hidden],
  "three-strong-links": ["三强链", threeLinks],
  "wxyz-wing": ["WXYZ 翼", wing],
  bug: ["全双值格致死解法（BUG）", grave],
  "vwxyz-wing": ["VWXYZ 翼", wing],
  "aligned-pair-exclusion": ["对齐数对排除", exclusion],
  "x-cycle": ["同数环", chain],
  "xy-cycle": ["双值格环", chain],
  "x-chain": ["同数链", chain],
  "xy-chain": ["双值格链", chain],
  "alternating-cycle": ["交替推理环", chain],
  "alternating-chain": ["交替推理链", chain],
  "aligned-triplet-exclusion": ["对齐三数组排除", exclusion],
  nishio: ["西尾试数法（Nishio）", chain],
  "cell-forcing-chain": ["单元格强制链", chain],
  "region-forcing-chain": ["区域强制链", chain],
  "dynamic-chain": ["动态链", chain],
  "dynamic-chain-plus": ["增强动态链", chain],
};
