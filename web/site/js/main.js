// Starts the page: a link's puzzle if there is one, else the saved game, else a new puzzle.
import { drawBoard } from "./board.js";
import { listenToControls } from "./controls.js";
import { byId, changed, setText } from "./dom.js";
import { loadEngine } from "./engine.js";
import { samePuzzle } from "./game.js";
import { listenToKeys } from "./keys.js";
import { drawPanels } from "./panels.js";
import { commit, report } from "./play.js";
import { blank, generate } from "./puzzles.js";
import { fragmentOf, openFragment } from "./share.js";
import { ANY_RULES, onUpdate, state, update } from "./state.js";
import { recall, remember, saveGame, savedGame } from "./store.js";
import { english } from "./text/en.js";
import { chinese } from "./text/zh.js";

const root = document.documentElement;
let words = (recall("language") ?? navigator.language).startsWith("zh") ? chinese : english;

function draw() {
  if (!state.game.givens.length) return;
  drawBoard(words);
  drawPanels(words);
  if (changed("saved", state.game)) saveGame(state.game);
}

function listenToPreferences() {
  const theme = recall("theme");
  if (theme) root.dataset.theme = theme;
  byId("theme").addEventListener("click", () => {
    const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
    root.dataset.theme = (root.dataset.theme ?? system) === "dark" ? "light" : "dark";
    remember("theme", root.dataset.theme);
  });
  byId("language").addEventListener("click", () => {
    words = words === english ? chinese : english;
    remember("language", words.language);
    draw();
  });
}

/** The game that the address names. The address is cleared once the puzzle is another. */
let linked = state.game;

async function followAddress() {
  if (location.hash && (await openFragment(location.hash))) linked = state.game;
}

function forgetStaleAddress() {
  if (!linked.givens.length || samePuzzle(linked, state.game)) return;
  linked = { ...linked, givens: [] };
  history.replaceState(null, "", location.pathname + location.search);
}

async function openFirstGame() {
  const saved = await savedGame();
  if (saved) commit(saved);
  // Reloading a link must not lose the play so far.
  if (saved && location.hash && location.hash === (await fragmentOf(saved).catch(() => ""))) linked = saved;
  else await followAddress();
  if (state.game.givens.length) return;
  const { notice } = state;
  const rules = { ...ANY_RULES, order: 9 };
  await generate(rules, "easy");
  if (!state.game.givens.length) await blank(rules);
  update({ notice });
}

try {
  byId("needs-server").hidden = true;
  listenToPreferences();
  await loadEngine();
  onUpdate(draw);
  await openFirstGame();
  onUpdate(forgetStaleAddress);
  listenToControls();
  listenToKeys();
  addEventListener("hashchange", () => {
    linked = { ...linked, givens: [] };
    followAddress().catch(report);
  });
  byId("app").hidden = false;
} catch (error) {
  setText(byId("failure"), words.cannotStart(/** @type {Error} */ (error).message));
}
