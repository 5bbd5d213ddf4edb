// What the engine does for a player: solving, pencil marks, hints and explanations.
import { labour } from "./engine.js";
import { boardOf, samePuzzle, withEntry } from "./game.js";
import { commit, work } from "./play.js";
import { state, update } from "./state.js";

/** @import {Position, Reasoning} from "./types.js" */
/** @import {Walk} from "./state.js" */

export function solve() {
  return work(async () => {
    const { game } = state;
    const { layout, givens, limits } = game;
    const { verdict, solution } = await labour.ask("solve", layout.rules, givens, limits);
    if (!samePuzzle(game, state.game)) return;
    if (verdict !== "unsolvable") {
      commit({ ...state.game, entries: solution.map((digit, cell) => (givens[cell] ? 0 : digit)) });
    }
    update({ notice: (words) => words.solved[verdict] });
  });
}

export function fillMarks() {
  return work(async () => {
    const { game } = state;
    const marks = await labour.ask("candidates", game.layout.rules, boardOf(game), game.limits);
    if (game === state.game) commit({ ...game, marks });
  });
}

/** @type {(reasoning: Reasoning, isHint: boolean) => void} */
function follow({ verdict, wrong, path }, isHint) {
  const { order } = state.game.layout.rules;
  if (verdict !== "unique") update({ notice: (words) => words.cannotReason[verdict] });
  else if (!path) update({ wrong, notice: (words) => words.wrong(words.cells(wrong, order)) });
  else if (path.steps.length) update({ walk: { path, index: 0, isHint } });
  else update({ notice: (words) => (path.stuck ? words.stuck : words.nothingLeft) });
}

// People pencil in only some of a cell's candidates, so a hint does not go by their marks.
export function hint() {
  return work(async () => {
    const { game } = state;
    const { layout, givens, limits } = game;
    const reasoning = await labour.ask("hint", layout.rules, givens, limits, boardOf(game));
    if (game === state.game) follow(reasoning, true);
  });
}

export function explain() {
  return work(async () => {
    const { game } = state;
    const reasoning = await labour.ask("explain", game.layout.rules, game.givens, game.limits);
    if (samePuzzle(game, state.game)) follow(reasoning, false);
  });
}

/** @type {(walk: Walk) => number} An explanation ends on the position after its last step. */
export const lastIndex = ({ path, isHint }) => path.steps.length - Number(isHint && !path.stuck);

/** @param {number} index */
export function walkTo(index) {
  const { walk } = state;
  if (walk) update({ walk: { ...walk, index: Math.max(0, Math.min(index, lastIndex(walk))) } });
}

/** @type {(walk: Walk, order: number) => Position} The position before the walk's step. */
export function positionOf({ path, index }, order) {
  const cells = [...path.cells];
  const candidates = [...path.candidates];
  for (const { deduction, changes } of path.steps.slice(0, index)) {
    for (const [row, column, digit] of deduction.place) cells[(row - 1) * order + column - 1] = digit;
    for (const [cell, lost] of changes) {
      candidates[cell] = candidates[cell].filter((digit) => !lost.includes(digit));
    }
  }
  return { cells, candidates };
}

/** Plays the digit that the hint ends with. */
export function takeHint() {
  const placement = state.walk?.path.steps.at(-1)?.deduction.place[0];
  if (!placement) return;
  const [row, column, digit] = placement;
  const cursor = (row - 1) * state.game.layout.rules.order + column - 1;
  commit(withEntry(state.game, cursor, digit));
  update({ cursor });
}
