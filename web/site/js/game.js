// A game is a value that never changes, so undo is a list of earlier games.

/** @import {Layout} from "./types.js" */

/**
 * @typedef {object} Game
 * @property {Layout} layout
 * @property {number[]} givens
 * @property {number[][] | null} limits
 * @property {number[]} entries The player's digits; 0 under a given.
 * @property {number[][]} marks The player's pencil marks, ascending.
 */

/**
 * @param {Layout} layout
 * @param {number[]} givens
 * @param {number[][] | null} limits
 * @returns {Game}
 */
export function newGame(layout, givens = layout.blocks.map(() => 0), limits = null) {
  const marks = givens.map((given, cell) => (limits && !given ? limits[cell] : []));
  return { layout, givens, limits, entries: givens.map(() => 0), marks };
}

/** @type {(game: Game) => number[]} */
export const boardOf = (game) => game.givens.map((given, cell) => given || game.entries[cell]);

/** @type {(game: Game) => boolean} */
export const isBlank = (game) => !game.limits && !game.givens.some(Boolean);

/** @type {(a: Game, b: Game) => boolean} */
export const samePuzzle = (a, b) =>
  a.layout === b.layout && a.givens === b.givens && a.limits === b.limits;

/** @type {(layout: Layout, cell: number) => Set<number>} The cell and its peers. */
export const neighbours = (layout, cell) =>
  new Set(layout.units.flatMap(({ cells }) => (cells.includes(cell) ? cells : [])));

/** @type {(game: Game, cell: number, digit: number) => Game} */
export function withGiven(game, cell, digit) {
  if (game.givens[cell] === digit) return game;
  const givens = game.givens.with(cell, digit);
  return { ...game, givens, limits: null, entries: game.entries.with(cell, 0) };
}

/** @type {(game: Game, cell: number, digit: number) => Game} Rubs the digit out of its peers. */
export function withEntry(game, cell, digit) {
  if (game.givens[cell] || game.entries[cell] === digit) return game;
  const seen = neighbours(game.layout, cell);
  const marks = game.marks.map((digits, other) =>
    seen.has(other) ? digits.filter((mark) => mark !== digit) : digits,
  );
  return { ...game, entries: game.entries.with(cell, digit), marks };
}

/** @type {(game: Game, cell: number, digit: number) => Game} */
export function withMarkToggled(game, cell, digit) {
  if (game.givens[cell] || game.entries[cell]) return game;
  const old = game.marks[cell];
  const digits = old.includes(digit) ? old.filter((mark) => mark !== digit) : [...old, digit];
  digits.sort((a, b) => a - b);
  return { ...game, marks: game.marks.with(cell, digits) };
}

/** @type {(game: Game, cell: number) => Game} Erases the entry, or else the marks. */
export function withErased(game, cell) {
  if (game.entries[cell]) return withEntry(game, cell, 0);
  if (game.givens[cell] || !game.marks[cell].length) return game;
  return { ...game, marks: game.marks.with(cell, []) };
}
