// Everything around the grid, drawn from the state.
import { byId, changed, control, dress, html, setText } from "./dom.js";
import { boardOf } from "./game.js";
import { lastIndex } from "./help.js";
import { state } from "./state.js";

/** @import {Rules} from "./types.js" */
/** @import {Words} from "./text/en.js" */

const [MIN_ORDER, MAX_ORDER] = [3, 64];

/** @type {(first: number, last: number) => number[]} */
const range = (first, last) => Array.from({ length: last - first + 1 }, (_, i) => first + i);

/** @param {Words} words */
function drawLabels(words) {
  /** @type {Record<string, string>} */
  const labels = words.labels;
  document.documentElement.lang = words.language;
  document.title = labels.title;
  for (const element of document.querySelectorAll("[data-text]")) {
    setText(element, labels[element.getAttribute("data-text") ?? ""]);
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    const label = labels[element.getAttribute("data-label") ?? ""];
    dress(element, { "aria-label": label, ...(element.matches("button") && { title: label }) });
  }
  dress(byId("text"), { placeholder: labels.placeholder });
  dress(byId("language"), { lang: words.otherLanguage });
}

/** @type {(rules: Rules, words: Words) => void} */
function drawShape({ order, box, diagonal, regions }, words) {
  const orders = range(MIN_ORDER, MAX_ORDER).map((n) => new Option(`${n} × ${n}`, String(n)));
  const boxes = range(2, order - 1)
    .filter((rows) => order % rows === 0)
    .map((rows) => new Option(`${rows} × ${order / rows}`, `${rows}x${order / rows}`));
  boxes.push(new Option(words.noBoxes, "none"));
  if (regions) boxes.push(new Option(words.jigsaw, "jigsaw"));
  byId("order").replaceChildren(...orders);
  byId("box").replaceChildren(...boxes);
  control("order").value = String(order);
  control("box").value = regions ? "jigsaw" : box;
  control("diagonal").checked = diagonal;
}

function drawKeypad() {
  const { game, editing, pencil } = state;
  const { order } = game.layout.rules;
  const keypad = byId("keypad");
  if (changed("keypad", order)) {
    keypad.replaceChildren(
      ...range(1, order).map((digit) => html("button", { "data-digit": digit }, String(digit))),
    );
    keypad.style.setProperty("--keys", String(order <= 9 ? order : 8));
  }
  const counts = range(0, order).fill(0);
  for (const digit of boardOf(game)) counts[digit]++;
  [...keypad.children].forEach((key, i) => key.classList.toggle("spent", counts[i + 1] >= order));
  keypad.classList.toggle("pencil", pencil && !editing);
  dress(byId("play"), { "aria-pressed": !editing });
  dress(byId("edit"), { "aria-pressed": editing });
  dress(byId("pencil"), { "aria-pressed": pencil && !editing });
  control("pencil").disabled = editing;
  dress(byId("undo"), { "aria-disabled": !state.past.length });
  dress(byId("redo"), { "aria-disabled": !state.future.length });
}

/** @param {Words} words */
function drawStatus(words) {
  const { verdict, grade, clashes, complete, game, walk } = state;
  const { order } = game.layout.rules;
  dress(byId("verdict"), { "data-verdict": verdict });
  setText(byId("verdict"), words.verdicts[verdict]);
  setText(byId("grade"), grade ? `${words.labels[grade.level]} ${grade.rating}`.trim() : "");
  setText(byId("givens"), words.givens(game.givens.filter(Boolean).length));
  const clash = clashes.length ? words.clash(words.cells(clashes, order)) : "";
  const standing = walk ? "" : clash || (complete ? words.complete : "");
  setText(byId("notice"), state.notice?.(words) ?? standing);
  byId("board").classList.toggle("complete", complete && !walk);
  byId("busy").hidden = !state.working && !state.judging;
  byId("link-row").hidden = !state.link;
  if (changed("link", state.link)) control("link").value = state.link;
}

/** @param {Words} words */
function drawWalk(words) {
  const { walk, game } = state;
  const hadFocus = byId(walk ? "controls" : "walk").contains(document.activeElement);
  byId("walk").hidden = !walk;
  byId("controls").hidden = Boolean(walk);
  if (hadFocus) byId(walk ? "walk" : "hint").focus({ preventScroll: true });
  if (!walk) return;
  const { path, index, isHint } = walk;
  const step = path.steps.at(index);
  const [title, text] = step
    ? words.step(step, game.layout)
    : [words.end, path.stuck ? words.stuck : words.explained];
  const isNumbered = step && path.steps.length > 1;
  setText(byId("step-count"), isNumbered ? words.stepCount(index + 1, path.steps.length) : "");
  setText(byId("step-title"), title);
  setText(byId("step-rating"), step?.deduction.rating.toFixed(1) ?? "");
  setText(byId("step-text"), text);
  dress(byId("scrub"), { max: lastIndex(walk), "aria-valuetext": `${index + 1}: ${title}` });
  control("scrub").value = String(index);
  dress(byId("previous"), { "aria-disabled": index === 0 });
  dress(byId("next"), { "aria-disabled": index === lastIndex(walk) });
  byId("stepper").hidden = lastIndex(walk) === 0;
  byId("take").hidden = !isHint || path.stuck;
  byId("legend").classList.toggle("chain", Boolean(step?.deduction.links.length));
}

/** @param {Words} words */
function drawBatch(words) {
  const { batch } = state;
  setText(byId("batch-notice"), state.batchNotice?.(words) ?? "");
  byId("batch").hidden = !batch;
  const isNew = changed("batch", batch);
  if (!changed("batch words", batch, words) || !batch) return;
  const { boards, total, problems, problemCount } = batch.listing;
  const chosen = isNew ? "0" : control("boards").value;
  byId("boards").replaceChildren(
    ...boards.map(({ number }, i) => new Option(words.boardNumber(number, total), String(i))),
  );
  control("boards").value = chosen;
  byId("boards").hidden = !boards.length;
  setText(byId("batch-name"), batch.name);
  const lines = problems.map(words.problem);
  if (problemCount > lines.length) lines.push(words.more(problemCount - lines.length));
  byId("problems").replaceChildren(...lines.map((line) => html("li", {}, line)));
}

/** @param {Words} words */
export function drawPanels(words) {
  const { layout } = state.game;
  if (changed("labels", words)) drawLabels(words);
  if (changed("shape", layout, words)) drawShape(layout.rules, words);
  drawKeypad();
  drawStatus(words);
  drawWalk(words);
  drawBatch(words);
}
