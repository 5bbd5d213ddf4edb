// The values that pass between the engine and the page. A cell is its row-major index from 0, and
// a board is an array of digits with 0 for a blank.

/** @typedef {{order: number, box: string, diagonal: boolean, regions: string}} Rules */
/** @typedef {{kind: number, number: number, cells: number[]}} Unit `kind` indexes UNIT_KINDS. */
/** @typedef {{rules: Rules, blocks: number[], units: Unit[]}} Layout */

/**
 * @typedef {object} Puzzle
 * @property {Rules} rules
 * @property {number[]} givens
 * @property {number[][] | null} limits Candidates that came with the puzzle, and bind its solution.
 */

/** @typedef {"unique" | "multiple" | "unsolvable"} Verdict */
/** @typedef {"easy" | "medium" | "hard" | "diabolical" | "unrated"} Level */
/** @typedef {{level: Level, rating: string}} Grade */
/** @typedef {[row: number, column: number, digit: number]} Candidate */

/**
 * A step as `sudoku explain --to json` writes it.
 * @typedef {object} Deduction
 * @property {string} technique
 * @property {number} rating
 * @property {string} text
 * @property {Candidate[]} place
 * @property {Candidate[]} eliminate
 * @property {number[]} digits
 * @property {[kind: string, number: number][]} units
 * @property {{from: Candidate, to: Candidate, strong: boolean}[]} links
 */

/**
 * @typedef {object} Inference
 * @property {number} cell
 * @property {number} digit
 * @property {boolean} holds
 * @property {number} branch
 * @property {number} cause
 * @property {number} [unit]
 * @property {{technique: string, units: number[], pair: number[]}} [by] `pair` may be zeros.
 */

/**
 * `form`, `part` and `cause` are the enums of src/logic/step.h.
 * @typedef {object} Step
 * @property {Deduction} deduction
 * @property {string} title
 * @property {number} form
 * @property {number[]} key
 * @property {{cell: number, part: number, candidates: number[]}[]} pattern
 * @property {Inference[]} inferences
 * @property {[cell: number, lost: number[]][]} changes
 */

/** @typedef {{cells: number[], candidates: number[][]}} Position */
/** @typedef {Position & {steps: Step[], stuck: boolean}} Path */
/** @typedef {{verdict: Verdict, wrong: number[], path?: Path}} Reasoning */
/** @typedef {{line: number, column: number, text: string}} Problem */

/**
 * @typedef {object} Listing
 * @property {(Puzzle & {number: number})[]} boards The first sound ones.
 * @property {number} total
 * @property {Problem[]} problems The first ones.
 * @property {number} problemCount
 */

/** @typedef {Record<Verdict | "invalid", number>} Tally */

/**
 * What each call of glue.h gives.
 * @typedef {object} Replies
 * @property {Layout} layout
 * @property {{complete: boolean, clashes: number[]}} scan
 * @property {number[][]} candidates
 * @property {{verdict: Verdict, solution: number[]}} solve
 * @property {number[]} generate
 * @property {Grade} rate
 * @property {Reasoning} explain
 * @property {Reasoning} hint
 * @property {Listing} read
 * @property {{format: string, text: string}} write
 * @property {Tally & {file: Uint8Array<ArrayBuffer>}} answer
 */

/** @typedef {number | string | null | number[] | number[][] | Uint8Array} Argument */

export {};
