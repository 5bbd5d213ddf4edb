// Words a step in Chinese from its data. It names what the engine's English names, and no more.
import { UNIT_KINDS, unitsOf } from "../units.js";
import { techniques } from "./zh-phrases.js";

/** @import {Inference, Layout, Step, Unit} from "../types.js" */

// Cause and Part, of src/logic/step.h.
const [SEEN, LAST_DIGIT] = [1, 2];
/** @type {Record<string, number[]>} */
const PARTS = { body: [0], wing: [1], escape: [2], subset: [3], ring: [0, 2] };

const FORCING = /nishio|forcing|dynamic/;

/** @type {(items: (string | number)[], last?: string) => string} */
const list = (items, last = "和") =>
  items.length > 1 ? `${items.slice(0, -1).join("、")}${last}${items.at(-1)}` : items.join("");

/** @type {(row: number, column: number) => string} */
const place = (row, column) => `r${row}c${column}`;

/** @type {(cell: number, layout: Layout) => string} */
const cellName = (cell, { rules: { order } }) => place(Math.floor(cell / order) + 1, (cell % order) + 1);

/** @type {(unit: Unit) => string} */
function unitName({ kind, number }) {
  if (UNIT_KINDS[kind] === "diagonal") return number === 1 ? "主对角线" : "副对角线";
  return `第${number}${["行", "列", "宫", "区"][kind]}`;
}

/** @type {(step: Step) => string} Cells that lose the same digits are named together. */
function effect({ deduction }) {
  /** @type {Map<string, number[]>} */
  const losses = new Map();
  for (const [row, column, digit] of deduction.eliminate) {
    losses.set(place(row, column), [...(losses.get(place(row, column)) ?? []), digit]);
  }
  /** @type {Map<string, string[]>} */
  const losers = new Map();
  for (const [cell, digits] of losses) {
    const lost = list(digits.sort((a, b) => a - b), "或");
    losers.set(lost, [...(losers.get(lost) ?? []), cell]);
  }
  return [
    ...deduction.place.map(([row, column, digit]) => `${place(row, column)}是${digit}`),
    ...[...losers].map(([lost, cells]) => `${list(cells)}不能是${lost}`),
  ].join("；");
}

/** @type {(inference: Inference, layout: Layout) => string} */
function statement({ cell, digit, holds, cause, unit, by }, layout) {
  const claim = `${cellName(cell, layout)}${holds ? "是" : "不是"}${digit}`;
  if (unit !== undefined) return `${claim}（${unitName(layout.units[unit])}仅剩的位置）`;
  if (by) {
    const where = list([...new Set(by.units)].map((index) => unitName(layout.units[index])));
    const pair = by.pair[1] ? by.pair.toSorted((a, b) => a - b).join("、") : "";
    return `${claim}（由${where}的${techniques[by.technique][0]}${pair}）`;
  }
  return cause === LAST_DIGIT ? `${claim}（仅剩的候选数）` : claim;
}

/** @type {(step: Step, layout: Layout) => string} A forcing chain leaves out what is plain to see. */
function branches({ deduction, inferences }, layout) {
  const isWhole = !FORCING.test(deduction.technique);
  const numbers = [...new Set(inferences.map(({ branch }) => branch))];
  const sentences = numbers.map((number) => {
    const [first, ...rest] = inferences.filter(({ branch }) => branch === number);
    const last = rest.at(-1);
    const told = rest
      .filter(({ cause, cell, digit }) => isWhole || cause !== SEEN || (cell === last?.cell && digit === last.digit))
      .map((inference) => statement(inference, layout));
    return `假设${statement(first, layout)}，${last ? `则${told.join("，")}` : "结论直接成立"}。`;
  });
  return sentences.join("");
}

/**
 * Which combination empties which cell is in no step's data, but only in the sentences of
 * src/logic/trials.c. Recasting those keeps the page from reasoning on its own.
 * @param {Step} step
 */
function trials({ deduction }) {
  const sentences = deduction.text.matchAll(/If (\w+) is (\d+), then (.+?) would (?:be (.+?)|need .+?)\./g);
  return [...sentences]
    .map(([, cell, digit, others, choices]) => {
      const outcome = choices ? `只能是${choices}` : "就得填相同的数字";
      return `假设${cell}是${digit}，则${others}${outcome}。`
        .replaceAll(" and ", "和")
        .replaceAll(", or ", "，或")
        .replace(/ \(emptying (\w+)\)/g, "（使$1无数可填）");
    })
    .join("");
}

/** @type {(step: Step, layout: Layout) => string} */
const extras = ({ pattern }, layout) =>
  pattern
    .filter(({ part }) => PARTS.escape.includes(part))
    .map(({ cell, candidates }) => `${cellName(cell, layout)}中的${list(candidates)}`)
    .join("，以及");

/** @type {(gap: string, step: Step, layout: Layout) => string} */
function fill(gap, step, layout) {
  const { deduction } = step;
  const name = gap.replace(/[^a-z]/g, "");
  const index = Number(gap.at(-1)) - 1;
  const last = gap.endsWith("|") ? "或" : "和";
  const units = unitsOf(step, layout).map(unitName);
  /** @type {(parts: number[]) => string[]} */
  const cells = (parts) =>
    step.pattern
      .filter(({ part }) => parts.includes(part))
      .map(({ cell, candidates }) => cellName(cell, layout) + (gap.includes("+") ? `（${candidates.join(" ")}）` : ""));
  /** @type {Record<string, (() => string | number) | undefined>} */
  const fillers = {
    effect: () => effect(step),
    branches: () => branches(step, layout),
    trials: () => trials(step),
    extras: () => extras(step, layout),
    assumed: () => step.inferences[0].digit,
    digit: () => (deduction.place[0] ?? deduction.eliminate[0])[2],
    digits: () => list(deduction.digits, last),
    key: () => list(step.key, last),
    unit: () => units[index],
    bases: () => list(units.slice(0, units.length / 2)),
    covers: () => list(units.slice(units.length / 2)),
    end: () => cells([index]).join("/"),
  };
  return String(fillers[name]?.() ?? list(cells(PARTS[name]), last));
}

/** @type {(text: string) => string} Figures stand apart from characters, except within 第4行. */
const spaced = (text) =>
  text
    .replace(/(?<!第)(?<=\p{Script=Han})(?=[\da-z])/giu, " ")
    .replace(/(?<!第\d+)(?<=\d)(?=\p{Script=Han})/gu, " ");

/** @type {(step: Step, layout: Layout) => [title: string, text: string]} */
export function wordStep(step, layout) {
  const [title, phrases] = techniques[step.deduction.technique];
  const phrase = typeof phrases === "string" ? phrases : phrases[step.form];
  return [title, spaced(phrase.replace(/\{(.+?)\}/g, (_, gap) => fill(gap, step, layout)))];
}
