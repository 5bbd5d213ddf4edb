// What is drawn over the cells: the rules' lines and a chain's links. One unit of length is one cell.
import { svg } from "./dom.js";

/** @import {Candidate, Layout, Step} from "./types.js" */

/** @type {(order: number) => {across: number, down: number}} How a cell arranges its marks. */
export function markGrid(order) {
  const across = Math.ceil(Math.sqrt(order));
  return { across, down: Math.ceil(order / across) };
}

/** @type {(digit: number, order: number) => [x: number, y: number]} Its centre within a cell. */
export function markCentre(digit, order) {
  const margin = 0.05;
  const { across, down } = markGrid(order);
  const x = (((digit - 1) % across) + 0.5) / across;
  const y = (Math.floor((digit - 1) / across) + 0.5) / down;
  return [margin + x * (1 - 2 * margin), margin + y * (1 - 2 * margin)];
}

/** @type {(layout: Layout) => SVGElement[]} */
export function drawRules({ rules: { order, diagonal }, blocks }) {
  let thin = "";
  for (let i = 1; i < order; i++) thin += `M${i} 0V${order}M0 ${i}H${order}`;
  let thick = "";
  blocks.forEach((block, cell) => {
    const x = cell % order;
    const y = Math.floor(cell / order);
    if (x && blocks[cell - 1] !== block) thick += `M${x} ${y}v1`;
    if (y && blocks[cell - order] !== block) thick += `M${x} ${y}h1`;
  });
  const cross = diagonal ? `M0 0L${order} ${order}M0 ${order}L${order} 0` : "";
  return [
    svg("path", { class: "diagonals", d: cross }),
    svg("path", { class: "thin", d: thin }),
    svg("path", { class: "thick", d: thick }),
  ];
}

/** @type {(candidate: Candidate, order: number) => number[]} */
function centre([row, column, digit], order) {
  const [x, y] = markCentre(digit, order);
  return [column - 1 + x, row - 1 + y];
}

/** @type {(from: number[], to: number[], distance: number) => number[]} */
function towards([x, y], [toX, toY], distance) {
  const share = distance / Math.hypot(toX - x, toY - y);
  return [x + (toX - x) * share, y + (toY - y) * share];
}

/** @type {(step: Step, order: number) => SVGElement[]} Links bow, to miss the marks in line. */
export function drawLinks(step, order) {
  const radius = 0.45 / markGrid(order).across;
  return step.deduction.links.map(({ from, to, strong }) => {
    const [start, end] = [centre(from, order), centre(to, order)];
    const [dx, dy] = [end[0] - start[0], end[1] - start[1]];
    const length = Math.hypot(dx, dy);
    const bow = length < 0.9 ? 0.28 / length : Math.min(0.16, 0.55 / length);
    const bend = [start[0] + dx / 2 + dy * bow, start[1] + dy / 2 - dx * bow];
    const kind = strong ? "strong" : "weak";
    return svg("path", {
      class: `link ${kind}`,
      d: `M${towards(start, bend, radius)}Q${bend} ${towards(end, bend, radius * 1.2)}`,
      "marker-end": `url(#${kind}-arrow)`,
    });
  });
}
