// What outlasts a reload: the game and the preferences. The page works the same where storage is
// refused, and what comes out of storage is checked before use.
import { quick } from "./engine.js";

/** @import {Game} from "./game.js" */

/** @type {(key: string) => string | null} */
export function recall(key) {
  try {
    return localStorage.getItem(`sudoku.${key}`);
  } catch {
    return null;
  }
}

/** @type {(key: string, value: string) => void} */
export function remember(key, value) {
  try {
    localStorage.setItem(`sudoku.${key}`, value);
  } catch {
    // Storage is full or switched off, and the game goes on without it.
  }
}

/** @param {Game} game */
export function saveGame({ layout, ...rest }) {
  remember("game", JSON.stringify({ rules: layout.rules, ...rest }));
}

/** @returns {Promise<Game | null>} */
export async function savedGame() {
  try {
    const { rules, givens, limits, entries, marks } = JSON.parse(recall("game") ?? "");
    const layout = await quick.ask("layout", rules);
    /** @type {(digits: number[], least: number) => boolean} */
    const fit = (digits, least) =>
      digits.every((digit) => Number.isInteger(digit) && digit >= least && digit <= rules.order);
    /** @type {number[][][]} */
    const markings = [marks, limits ?? marks];
    const sound =
      [givens, entries, ...markings].every(({ length }) => length === layout.blocks.length) &&
      fit(givens, 0) &&
      fit(entries, 0) &&
      markings.flat().every((digits) => fit(digits, 1));
    return sound ? { layout, givens, limits: limits ?? null, entries, marks } : null;
  } catch {
    return null;
  }
}
