// Where puzzles come from and go to: the generator, a blank board, text and files.
import { Stopped, labour, quick } from "./engine.js";
import { newGame } from "./game.js";
import { commit, work } from "./play.js";
import { ANY_RULES, state, update } from "./state.js";

/** @import {Puzzle, Rules} from "./types.js" */
/** @import {Message} from "./state.js" */

// Beyond this, a file and its answers together come near a worker's memory.
const MOST_MEGABYTES = 256;

/** @param {Puzzle} puzzle */
export async function load({ rules, givens, limits }) {
  commit(newGame(await quick.ask("layout", rules), givens, limits));
  update({ editing: false });
}

/** @param {Rules} rules */
export async function blank(rules) {
  commit(newGame(await quick.ask("layout", rules)));
  update({ editing: true });
}

/** @param {Rules} rules The digits stay where the order does. */
export async function reshape(rules) {
  const layout = await quick.ask("layout", rules);
  const sameOrder = layout.rules.order === state.game.layout.rules.order;
  commit(sameOrder ? { ...state.game, layout } : newGame(layout));
  if (!sameOrder) update({ editing: true });
}

/** @type {(rules: Rules, level: string) => Promise<void>} */
export function generate(rules, level) {
  return work(async () => {
    const [seed] = crypto.getRandomValues(new Uint32Array(1));
    try {
      await load({ rules, givens: await labour.ask("generate", rules, level, seed), limits: null });
    } catch (error) {
      if (error instanceof Stopped) return;
      update({ notice: (words) => words.cannotGenerate(/** @type {Error} */ (error).message) });
    }
  });
}

/**
 * The core configuration reads no UTF-16, which Windows programs often save.
 * @param {Uint8Array} bytes
 */
function narrowed(bytes) {
  const [first, second, third, fourth] = bytes;
  const little = first === 0xff && second === 0xfe && (third || fourth);
  const big = first === 0xfe && second === 0xff;
  if (!little && !big) return bytes;
  return new TextEncoder().encode(new TextDecoder(big ? "utf-16be" : "utf-16le").decode(bytes));
}

/** @param {Message} message */
function refuse(message) {
  update({ batch: null, batchNotice: message, notice: message });
}

/**
 * Lists a text's boards, and puts the first on the board.
 * @param {Blob} source
 * @param {boolean} keepRules Whether the board's rules apply, rather than the text's own.
 */
export function read(source, keepRules) {
  return work(async () => {
    if (source.size > MOST_MEGABYTES * 2 ** 20) return refuse((words) => words.tooLarge(MOST_MEGABYTES));
    const rules = keepRules ? state.game.layout.rules : ANY_RULES;
    const name = source instanceof File ? source.name : "";
    try {
      const bytes = narrowed(new Uint8Array(await source.arrayBuffer()));
      const listing = await labour.ask("read", rules, bytes, bytes.length, "");
      if (!listing.total) return refuse((words) => words.noPuzzle);
      update({ batch: { name, bytes, rules, listing }, batchNotice: null });
      const [problem] = listing.problems;
      if (listing.boards.length) await load(listing.boards[0]);
      else update({ notice: (words) => (problem ? words.problem(problem) : words.noPuzzle) });
    } catch (error) {
      if (error instanceof Stopped) return;
      refuse((words) => words.cannotRead(/** @type {Error} */ (error).message));
    }
  });
}

/** @type {(bytes: BlobPart, name: string) => void} */
function download(bytes, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "text/plain" }));
  link.download = name;
  link.click();
  // Some browsers read the address only once the user has chosen a folder.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function downloadAnswers() {
  return work(async () => {
    const { batch } = state;
    if (!batch) return;
    const { file, ...tally } = await labour.ask("answer", batch.rules, batch.bytes, batch.bytes.length);
    download(file, `${batch.name.replace(/\.[^.]*$/, "") || "sudoku"}-answers.txt`);
    update({ batchNotice: (words) => words.answered(tally) });
  });
}
