// The keyboard. Keys that type act while the grid has the focus, and a field keeps all its own.
// While nothing has it, digits and the arrows that do not scroll the page bring it to the grid.
import { focusCursor } from "./board.js";
import { byId } from "./dom.js";
import { hint, walkTo } from "./help.js";
import { enter, erase, redo, stop, undo } from "./play.js";
import { state, update } from "./state.js";

/** @import {Game} from "./game.js" */

// Above order 9, a second figure within this time joins the first.
const JOINING_MILLISECONDS = 800;

/** @type {{figure: number, cell: number, time: number, before: Game, after: Game} | null} */
let lastTyped = null;

/** @type {(target: EventTarget | null) => boolean} */
export const isField = (target) =>
  target instanceof Element && target.matches("textarea, select, input:not([type=checkbox], [type=file])");

/** @param {number} step */
function advance(step) {
  update({ cursor: Math.max(0, Math.min(state.cursor + step, state.game.givens.length - 1)) });
}

/** @type {(figure: number, asMark: boolean) => void} */
function typeFigure(figure, asMark) {
  const { game, cursor } = state;
  const { order } = game.layout.rules;
  const last = lastTyped;
  lastTyped = null;
  const follows = last?.after === game && last.cell === cursor;
  if (follows && Date.now() - last.time < JOINING_MILLISECONDS && last.figure * 10 + figure <= order) {
    if (last.before !== game) undo();
    enter(last.figure * 10 + figure, asMark);
    return;
  }
  if (figure > order) return;
  if (figure) enter(figure, asMark);
  else erase();
  if (figure) lastTyped = { figure, cell: cursor, time: Date.now(), before: game, after: state.game };
  // So that a puzzle can be typed straight through, with 0 or a dot for a blank.
  if (state.editing && order <= 9) advance(1);
}

/** @type {(key: string) => number | undefined} */
function moved(key) {
  const { order } = state.game.layout.rules;
  const row = Math.floor(state.cursor / order);
  const column = state.cursor % order;
  /** @type {Record<string, number[] | undefined>} */
  const targets = {
    ArrowUp: [row - 1, column],
    ArrowDown: [row + 1, column],
    ArrowLeft: [row, column - 1],
    ArrowRight: [row, column + 1],
    Home: [row, 0],
    End: [row, order - 1],
  };
  const target = targets[key]?.map((n) => (n + order) % order);
  return target && target[0] * order + target[1];
}

/** @type {(event: KeyboardEvent) => boolean} Whether the key was used. */
function pressInGrid({ key, code, shiftKey }) {
  const cursor = moved(key);
  const typed = /^\d$/.test(key);
  // Shift turns a digit into a sign on most layouts, and then the key's place tells which it was.
  const shifted = shiftKey && !typed && /^Digit[1-9]$/.test(code);
  if (cursor !== undefined) update({ cursor });
  else if (state.walk) return false;
  else if (typed) typeFigure(Number(key), state.pencil);
  else if (shifted) typeFigure(Number(code.at(-1)), true);
  else if (key === ".") typeFigure(0, false);
  else if (/^[a-z]$/i.test(key)) enter(parseInt(key, 36), state.pencil || shiftKey);
  else if (key === "Backspace" || key === "Delete") erase();
  else if (key === " ") update({ pencil: !state.pencil });
  else if (key === "?") hint();
  else return false;
  return true;
}

/** @type {(event: KeyboardEvent) => boolean} Whether the key was used. */
function press(event) {
  const { key, target } = event;
  const { walk } = state;
  if (key === "Escape" && (walk || state.working || state.judging)) {
    if (walk && !state.working) update({ walk: null });
    else stop();
    return true;
  }
  if (isField(target) || event.altKey) return false;
  if (event.ctrlKey || event.metaKey) {
    const letter = key.toLowerCase();
    if (letter !== "z" && letter !== "y") return false;
    (letter === "y" || event.shiftKey ? redo : undo)();
    return true;
  }
  if (walk && (key === "ArrowLeft" || key === "ArrowRight")) {
    walkTo(walk.index + (key === "ArrowLeft" ? -1 : 1));
    return true;
  }
  if (target === document.body && /^(\d|ArrowLeft|ArrowRight)$/.test(key)) {
    focusCursor();
    return pressInGrid(event);
  }
  return target instanceof Node && byId("grid").contains(target) && pressInGrid(event);
}

export function listenToKeys() {
  document.addEventListener("keydown", (event) => {
    if (press(event)) event.preventDefault();
  });
}
