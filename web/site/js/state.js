// All that the page shows. It changes only through update(), which redraws.

/** @import {Grade, Layout, Listing, Path, Rules, Verdict} from "./types.js" */
/** @import {Game} from "./game.js" */
/** @import {Words} from "./text/en.js" */

/** @typedef {(words: Words) => string} Message Worded when shown, so that it follows the language. */
/** @typedef {{path: Path, index: number, isHint: boolean}} Walk */
/** @typedef {{name: string, bytes: Uint8Array, rules: Rules, listing: Listing}} Batch */

/** @type {Layout} */
const noLayout = {
  rules: { order: 0, box: "", diagonal: false, regions: "" },
  blocks: [],
  units: [],
};

/** Leaves the rules to the text that is read. */
export const ANY_RULES = noLayout.rules;

export const state = {
  /** @type {Game} */
  game: { layout: noLayout, givens: [], limits: null, entries: [], marks: [] },
  past: /** @type {Game[]} */ ([]),
  future: /** @type {Game[]} */ ([]),

  /** Whether digits go in as givens. */
  editing: false,
  pencil: false,
  cursor: 0,
  walk: /** @type {Walk | null} */ (null),

  clashes: /** @type {number[]} */ ([]),
  wrong: /** @type {number[]} */ ([]),
  complete: false,
  verdict: /** @type {Verdict | "empty" | "checking" | "unchecked"} */ ("empty"),
  grade: /** @type {Grade | null} */ (null),

  judging: false,
  working: false,
  notice: /** @type {Message | null} */ (null),
  link: "",
  batch: /** @type {Batch | null} */ (null),
  batchNotice: /** @type {Message | null} */ (null),
};

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener */
export function onUpdate(listener) {
  listeners.push(listener);
}

/** @param {Partial<typeof state>} changes */
export function update(changes) {
  Object.assign(state, changes);
  for (const listener of listeners) listener();
}
