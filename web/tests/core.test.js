// The module and the Chinese wording without a browser, where many cases are cheap.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { startCore } from "../site/js/core.js";
import { techniques } from "../site/js/text/zh-phrases.js";
import { wordStep } from "../site/js/text/zh-steps.js";
import { EASY, EASY_SOLVED, RARE } from "./puzzles.js";

const file = (path) => readFileSync(new URL(`../../${path}`, import.meta.url));
const core = await startCore(await WebAssembly.compile(file("build-web/site/sudoku.wasm")));
const rulesOf = (order, rest) => ({ order, box: "", diagonal: false, regions: "", ...rest });
const bytesOf = (text) => [new TextEncoder().encode(text), new TextEncoder().encode(text).length];
const JIGSAW = "AAAABBAACBBBCCCDDBCCEDDDEEEFFDEEFFFF";

test("every technique of the engine has a Chinese name", () => {
  const names = [...String(file("src/logic/technique.c")).matchAll(/\] = \{"([a-z-]+)"/g)];
  assert.deepEqual(Object.keys(techniques), names.map((match) => match[1]));
});

test("Chinese steps name the cells and numbers that the English ones do, and replay to the solution", () => {
  const facts = (text) => [...new Set(text.match(/r\d+c\d+|\d+/g))].sort();
  const seen = new Set();
  const made = (rules, level, length) => [
    rules,
    Array.from({ length }, (_, seed) => core("generate", rules, [level, seed])),
  ];
  const banks = [
    [rulesOf(9), RARE.map((line) => [...line].map((symbol) => Number(symbol) || 0))],
    made(rulesOf(9), "diabolical", 40),
    made(rulesOf(9), "hard", 20),
    made(rulesOf(9, { diagonal: true }), "hard", 2),
    made(rulesOf(6, { regions: JIGSAW }), "medium", 2),
  ];
  for (const [rules, puzzles] of banks) {
    const layout = core("layout", rules, []);
    for (const givens of puzzles) {
      const { path } = core("explain", rules, [givens, null]);
      for (const step of path.steps) {
        const { text, technique, place } = step.deduction;
        const [, chinese] = wordStep(step, layout);
        assert.deepEqual(facts(chinese), facts(text), `${text}\n${chinese}`);
        assert.doesNotMatch(chinese, /undefined|NaN|[{}(]| (and|or) /);
        seen.add(technique);
        for (const [row, column, digit] of place) path.cells[(row - 1) * rules.order + column - 1] = digit;
        for (const [cell, lost] of step.changes) {
          path.candidates[cell] = path.candidates[cell].filter((digit) => !lost.includes(digit));
        }
      }
      assert.deepEqual(path.cells, core("solve", rules, [givens, null]).solution);
      assert.deepEqual(path.candidates.flat(), []);
    }
  }
  assert.ok(seen.size >= 25 && seen.has("bug") && seen.has("aligned-triplet-exclusion"), `only ${[...seen]}`);
});

test("what is written for a link reads back at every order, however few its digits", () => {
  for (let order = 3; order <= 64; order++) {
    const rules = rulesOf(order);
    const empty = Array(order * order).fill(0);
    for (const givens of [empty, empty.with(1, order), empty.with(0, 1)]) {
      const { format, text } = core("write", rules, [givens, null]);
      const { boards } = core("read", rules, [...bytesOf(text.trim()), format]);
      assert.deepEqual(boards.map((board) => board.givens), [givens], `order ${order}`);
    }
  }
});

test("candidates that come with a puzzle bind its solution, and survive a link", () => {
  const rules = rulesOf(4);
  const limits = Array(16).fill([1, 2, 3, 4]).with(0, [3, 4]);
  const { format, text } = core("write", rules, [Array(16).fill(0), limits]);
  const [board] = core("read", rules, [...bytesOf(text), format]).boards;
  assert.deepEqual(board.limits, limits);
  assert.equal(core("solve", rules, [board.givens, board.limits]).solution[0], 3);
});

test("a file of many chunks and several shapes is answered in order", () => {
  const text = `${`${EASY}\n`.repeat(5000)}..2.1......4.3..\n${EASY}\n`;
  const { file, ...tally } = core("answer", rulesOf(0), bytesOf(text));
  assert.deepEqual(tally, { unique: 5002, multiple: 0, unsolvable: 0, invalid: 0 });
  assert.ok(new TextDecoder().decode(file) === `${`${EASY_SOLVED}\n`.repeat(5000)}3421124321344312\n${EASY_SOLVED}\n`);
  const { total, boards } = core("read", rulesOf(0), [...bytesOf(text), ""]);
  assert.deepEqual([total, boards.length], [5002, 500]);
});

test("bad rules and unreadable formats are refused with a cause", () => {
  assert.match(core("layout", rulesOf(65), []).error, /order 65/);
  assert.match(core("layout", rulesOf(9, { box: '"\\\n' }), []).error, /'"\\\n' is not a box shape/);
  assert.match(core("generate", rulesOf(25), ["diabolical", 1]).error, /too long/);
  assert.match(core("read", rulesOf(0), [...bytesOf("<opensudoku></opensudoku>"), ""]).error, /cannot read XML/);
  const json = core("read", rulesOf(0), [...bytesOf(`{"puzzle": "${EASY}"}\n`), ""]);
  assert.match(json.error ?? json.problems[0].text, /cannot read JSON/);
});
