// Changes of the game. Every one can be undone, and is followed by the engine's view of it; a reply
// about a game that has since changed is dropped.
import { Stopped, judge, labour, quick } from "./engine.js";
import { boardOf, isBlank, samePuzzle, withEntry, withErased, withGiven, withMarkToggled } from "./game.js";
import { state, update } from "./state.js";

/** @import {Game} from "./game.js" */

const MOST_UNDOS = 1000;

/** @param {unknown} error */
export function report(error) {
  if (error instanceof Stopped) return;
  update({ notice: (words) => words.failed(/** @type {Error} */ (error).message) });
}

/** @param {Game} game */
async function scan(game) {
  const found = await quick.ask("scan", game.layout.rules, boardOf(game));
  if (state.game === game) update(found);
}

/** @param {Game} game */
async function assess(game) {
  const { layout, givens, limits } = game;
  judge.stop();
  const empty = isBlank(game);
  update({ verdict: empty ? "empty" : "checking", grade: null, judging: !empty });
  if (empty) return;
  try {
    const { verdict } = await judge.ask("solve", layout.rules, givens, limits);
    update({ verdict });
    if (verdict === "unique") update({ grade: await judge.ask("rate", layout.rules, givens, limits) });
  } catch (error) {
    if (error instanceof Stopped) return;
    report(error);
  }
  endJudging();
}

function endJudging() {
  update({ judging: false, verdict: state.verdict === "checking" ? "unchecked" : state.verdict });
}

/** @type {(game: Game, past: Game[], future: Game[]) => void} */
function show(game, past, future) {
  const old = state.game;
  const isNew = !samePuzzle(old, game);
  if (game.layout !== old.layout) Object.assign(state, { cursor: 0, clashes: [], complete: false });
  if (isBlank(game)) state.editing = true;
  const link = isNew ? "" : state.link;
  update({ game, past, future, link, walk: null, wrong: [], notice: null });
  scan(game).catch(report);
  if (isNew) assess(game);
}

/** @param {Game} game */
export function commit(game) {
  if (game === state.game) return;
  const past = state.game.givens.length ? [...state.past, state.game].slice(-MOST_UNDOS) : [];
  show(game, past, []);
}

export function undo() {
  const game = state.past.at(-1);
  if (!game) return;
  // Taking back "Blank board" returns to play; taking back the erasing of a lone given does not.
  if (isBlank(state.game) && game.givens.filter(Boolean).length > 1) state.editing = false;
  show(game, state.past.slice(0, -1), [...state.future, state.game]);
}

export function redo() {
  const game = state.future.at(-1);
  if (game) show(game, [...state.past, state.game], state.future.slice(0, -1));
}

/** @type {(digit: number, asMark?: boolean) => void} */
export function enter(digit, asMark = state.pencil) {
  const { game, cursor } = state;
  if (state.walk || digit > game.layout.rules.order) return;
  if (state.editing) commit(withGiven(game, cursor, digit));
  else if (game.givens[cursor]) update({ notice: (words) => words.isGiven });
  else commit((asMark ? withMarkToggled : withEntry)(game, cursor, digit));
}

export function erase() {
  const { game, cursor } = state;
  if (state.walk) return;
  const isGiven = state.editing && game.givens[cursor];
  commit(isGiven ? withGiven(game, cursor, 0) : withErased(game, cursor));
}

let latestWork = 0;

/**
 * Runs work that the player asked for, in place of any that is running.
 * @param {() => Promise<void>} task
 */
export async function work(task) {
  const ticket = ++latestWork;
  labour.stop();
  update({ working: true, notice: null });
  await task().catch(report);
  if (ticket === latestWork) update({ working: false });
}

export function stop() {
  labour.stop();
  judge.stop();
  endJudging();
  update({ notice: (words) => words.stopped });
}
