// Connects the buttons and fields to what they do.
import { focusCursor } from "./board.js";
import { byId, control } from "./dom.js";
import { explain, fillMarks, hint, solve, takeHint, walkTo } from "./help.js";
import { isField } from "./keys.js";
import { enter, erase, redo, report, stop, undo } from "./play.js";
import { blank, downloadAnswers, generate, load, read, reshape } from "./puzzles.js";
import { share } from "./share.js";
import { ANY_RULES, state, update } from "./state.js";

/** @type {(id: string, type: string, action: (event: Event) => unknown) => void} */
function on(id, type, action) {
  byId(id).addEventListener(type, (event) => Promise.resolve(action(event)).catch(report));
}

/** @type {(event: Event, name: string) => number | null} */
function numberAt({ target }, name) {
  const value = target instanceof Element && target.closest(`[${name}]`)?.getAttribute(name);
  return value ? Number(value) : null;
}

/**
 * On a phone the board may be far above the button that changed it. Whoever has meanwhile moved on
 * to a field is left there.
 * @param {Promise<void>} change
 */
async function thenShowBoard(change) {
  const { game } = state;
  await change;
  if (isField(document.activeElement)) return;
  if (state.game !== game) focusCursor();
  byId("stage").scrollIntoView({ block: "nearest" });
}

/** @param {Blob} source */
const open = (source) => thenShowBoard(read(source, control("keep-shape").checked));

/** @type {Record<string, () => unknown>} */
const buttons = {
  play: () => update({ editing: false }),
  edit: () => update({ editing: true }),
  pencil: () => update({ pencil: !state.pencil }),
  "fill-marks": fillMarks,
  undo,
  redo,
  erase,
  hint,
  explain,
  solve,
  stop,
  take: takeHint,
  previous: () => walkTo((state.walk?.index ?? 0) - 1),
  next: () => walkTo((state.walk?.index ?? 0) + 1),
  "close-walk": () => update({ walk: null }),
  generate: () => thenShowBoard(generate(state.game.layout.rules, control("level").value)),
  blank: () => thenShowBoard(blank(state.game.layout.rules)),
  read: () => open(new Blob([control("text").value])),
  "choose-file": () => byId("file").click(),
  download: downloadAnswers,
  share,
  print: () => window.print(),
};

function listenToBoard() {
  on("grid", "focusin", (event) => {
    const cursor = numberAt(event, "data-cell");
    if (cursor !== null && cursor !== state.cursor) update({ cursor });
  });
  on("keypad", "click", (event) => {
    const digit = numberAt(event, "data-digit");
    if (digit) enter(digit);
  });
  // A click on a tool leaves the focus in the grid, so that typing can go on.
  for (const id of ["keypad", "tools", "modes"]) on(id, "mousedown", (event) => event.preventDefault());
  on("scrub", "input", () => walkTo(Number(control("scrub").value)));
  on("link", "focus", () => control("link").select());
}

function listenToShape() {
  const rules = () => state.game.layout.rules;
  on("order", "change", () =>
    reshape({ ...ANY_RULES, order: Number(control("order").value), diagonal: rules().diagonal }),
  );
  on("box", "change", () => reshape({ ...rules(), box: control("box").value, regions: "" }));
  on("diagonal", "change", () => reshape({ ...rules(), diagonal: control("diagonal").checked }));
}

function listenToSources() {
  on("file", "change", () => {
    const file = control("file").files?.[0];
    // Otherwise choosing the same file again would be no change.
    control("file").value = "";
    return file && open(file);
  });
  on("boards", "change", () => {
    const puzzle = state.batch?.listing.boards[Number(control("boards").value)];
    return puzzle && load(puzzle);
  });
  document.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain");
    if (!text || isField(event.target)) return;
    event.preventDefault();
    control("text").value = text;
    open(new Blob([text]));
  });
  document.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  document.addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    open(file);
  });
}

export function listenToControls() {
  for (const [id, action] of Object.entries(buttons)) on(id, "click", action);
  listenToBoard();
  listenToShape();
  listenToSources();
}
