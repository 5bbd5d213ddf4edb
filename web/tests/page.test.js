// The page as a person uses it, on a desktop. The tests share one page, to stay quick.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before, test } from "node:test";
import { CHAINED, CHAINED_SOLVED, EASY, EASY_SOLVED, SIX, SIX_SOLVED, asRows, put } from "./puzzles.js";
import { becomes, board, cell, cellsWith, paste, says, scrubTo, shows, start } from "./support.js";

let host, page, finish;

before(async () => {
  host = await start();
  ({ page, finish } = await host.open({ permissions: ["clipboard-read", "clipboard-write"] }));
});
after(() => host.close());

async function load(puzzle) {
  await paste(page, puzzle);
  await shows(page, puzzle);
  await becomes(() => page.evaluate(() => document.querySelector("#busy").hidden), true);
}

async function answers() {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("#download")]);
  return [download.suggestedFilename(), await readFile(await download.path(), "utf8")];
}

const openFile = (name, buffer) => page.setInputFiles("#file", { name, mimeType: "text/plain", buffer });
const marks = (index) => page.locator(`${cell(index)} .mark`).allTextContents();

test("it opens with an easy puzzle", async () => {
  await says(page, "#verdict", "One solution");
  await says(page, "#grade", /^Easy 1\.[0-4]$/);
});

test("a typed puzzle is judged as it grows, with its clashes, and solved", async () => {
  await page.selectOption("#order", "4");
  await says(page, "#verdict", "Empty board");
  await page.click(cell(0));
  await page.keyboard.type("..22");
  await says(page, "#verdict", "No solution");
  await becomes(() => cellsWith(page, "[aria-invalid=true]"), [2, 3]);
  await says(page, "#notice", "These cells clash: r1c3, r1c4.");
  await page.keyboard.press("Control+z");
  await says(page, "#verdict", "Several solutions");
  await page.click("#hint");
  await says(page, "#notice", /several solutions, so reasoning/);
  await page.click(cell(4));
  await page.keyboard.type("1......4.3");
  await says(page, "#verdict", "One solution");
  await page.click("#solve");
  await shows(page, "3421124321344312");
});

test("the box shape is chosen, keeps the digits, and can bind pasted text", async () => {
  await page.fill("#text", asRows(SIX));
  await page.click("#read");
  await shows(page, SIX);
  await says(page, "#verdict", "One solution");
  await page.selectOption("#box", "3x2");
  await says(page, "#verdict", "No solution");
  assert.equal(await board(page), SIX);
  await page.check("#keep-shape");
  await paste(page, SIX_SOLVED);
  await shows(page, SIX_SOLVED);
  assert.equal(await page.inputValue("#box"), "3x2");
  await page.uncheck("#keep-shape");
});

test("a file's answers download in its own form, with each failure in its place", async () => {
  const boards = [EASY, put(EASY, 2, "8"), EASY, CHAINED].map(asRows);
  boards[2] = boards[2].replace("8 9 0", "8 9");
  await openFile("作业.txt", Buffer.from(boards.join("\n")));
  await shows(page, EASY);
  await says(page, "#problems", /^Line 21, column 1: the row has 8 cells/);
  await page.selectOption("#boards", { label: "Board 4 of 4" });
  await shows(page, CHAINED);
  const expected = [asRows(EASY_SOLVED), "unsolvable\n", "invalid\n", asRows(CHAINED_SOLVED)];
  assert.deepEqual(await answers(), ["作业-answers.txt", expected.join("\n")]);
  await says(page, "#batch-notice", "2 with one solution, 0 with several, 1 with none, 1 not read.");
  await openFile("wide.txt", Buffer.from(`\ufeff${SIX}\r\n`, "utf16le"));
  await shows(page, SIX);
});

test("text stays text, and text without a puzzle leaves the board alone", async () => {
  await load(EASY);
  const markup = "<img id=planted src=planted.png>";
  await paste(page, markup);
  await says(page, "#notice", "No puzzle was found in that text.");
  assert.equal(await page.inputValue("#text"), markup);
  assert.equal(await board(page), EASY);
  await openFile(markup, Buffer.from(`puzzle,box\n${EASY},${markup}\n`));
  await says(page, "#batch-name", markup);
  await says(page, "#problems", /<img id=planted/);
  assert.equal(await page.locator("#planted").count(), 0);
});

test("digits and pencil marks are played by keyboard, undone, redone and kept", async () => {
  await load(EASY);
  await page.click(cell(1));
  await page.keyboard.press("5");
  await says(page, "#notice", /is a given/);
  for (const key of ["ArrowRight", "Shift+Digit4", "Space", "1", "Space"]) await page.keyboard.press(key);
  assert.deepEqual(await marks(2), ["1", "4"]);
  for (const key of ["ArrowRight", "4"]) await page.keyboard.press(key);
  assert.deepEqual([await board(page), await marks(2)], [put(EASY, 3, "4"), ["1"]]);
  await page.click("#undo");
  assert.deepEqual([await board(page), await marks(2)], [EASY, ["1", "4"]]);
  await page.keyboard.press("Control+Shift+z");
  await page.reload();
  await shows(page, put(EASY, 3, "4"));
  await page.click("#fill-marks");
  await becomes(() => marks(2), ["1", "7"]);
});

test("a blank board is for editing, also after a reload, and undoing it returns to play", async () => {
  const editing = () => page.getAttribute("#edit", "aria-pressed");
  await load(EASY);
  await page.click("#blank");
  await becomes(editing, "true");
  await page.click("#undo");
  await shows(page, EASY);
  assert.equal(await editing(), "false");
  await page.click("#redo");
  await becomes(editing, "true");
  await page.reload();
  await page.waitForSelector("#app");
  await says(page, "#verdict", "Empty board");
  assert.equal(await editing(), "true");
});

test("keys reach the grid before anything has been clicked", async () => {
  await load(EASY);
  await page.reload();
  await page.waitForSelector("#app");
  await shows(page, EASY);
  for (const key of ["ArrowRight", "ArrowRight", "1"]) await page.keyboard.press(key);
  await shows(page, put(EASY, 2, "1"));
});

test("a level that a shape does not have is refused, and the board stays", async () => {
  await page.selectOption("#order", "4");
  await says(page, "#verdict", "Empty board");
  await page.selectOption("#level", "hard");
  await page.click("#generate");
  await says(page, "#notice", /^Try another level or size: no such puzzle turned up/);
  assert.equal(await board(page), ".".repeat(16));
});

test("a hint names mistakes first, and then leads to a true digit", async () => {
  await load(EASY);
  await page.click(cell(2));
  await page.keyboard.type("4?");
  await says(page, "#notice", "First mend what is wrong: r1c3.");
  assert.deepEqual(await cellsWith(page, ".wrong"), [2]);
  await page.keyboard.press("Delete");
  await page.click("#hint");
  await says(page, "#step-text", /^In box \d, \d has only one place left/);
  const [target] = await cellsWith(page, ".placed");
  await page.click("#take");
  await shows(page, put(EASY, target, EASY_SOLVED[target]));
  await load(put(EASY_SOLVED, 0, "."));
  await page.click(cell(0));
  await page.keyboard.press("8");
  await says(page, "#notice", /^Solved/);
});

test("an explanation draws its chains, in both languages, and ends on the solution", async () => {
  await load(CHAINED);
  await page.click("#explain");
  await says(page, "#step-count", "Step 1 of 64");
  await scrubTo(page, 15);
  await page.click("#next");
  await says(page, "#step-text", /^If r1c7 is 5, then r1c5 is not 5, .* so r1c7 cannot be 5\.$/);
  assert.deepEqual(await cellsWith(page, ".pattern"), [6]);
  assert.deepEqual(await page.locator(`${cell(6)} .eliminated`).allTextContents(), ["5"]);
  assert.deepEqual(await cellsWith(page, ".mark.on"), [4, 41, 42, 49]);
  assert.deepEqual([await page.locator(".link.strong").count(), await page.locator(".link.weak").count()], [4, 5]);
  await page.click("#language");
  await says(page, "#step-text", /^假设 r1c7 是 5，则 r1c5 不是 5，.*所以 r1c7 不能是 5。$/);
  await page.click("#language");
  await page.keyboard.press("ArrowRight");
  await says(page, "#step-count", "Step 18 of 64");
  assert.deepEqual(await marks(6), ["9"]);
  await scrubTo(page, 64);
  await shows(page, CHAINED_SOLVED);
  await page.keyboard.press("Escape");
  await shows(page, CHAINED);
});

test("each level is generated", async () => {
  for (const level of ["Medium", "Hard", "Diabolical", "Easy"]) {
    await page.selectOption("#level", { label: level });
    await page.click("#generate");
    await says(page, "#grade", new RegExp(`^${level} `));
  }
});

test("long work leaves the page alive, and can be stopped", async () => {
  await page.selectOption("#order", "64");
  await says(page, "#verdict", "Empty board");
  await page.selectOption("#level", "hard");
  await page.click("#generate");
  await page.selectOption("#order", "16");
  await becomes(() => page.locator("[data-cell]").count(), 256);
  // Two figures join only when typed close together, which a busy machine must not upset.
  await page.evaluate(() => (Date.now = () => 0));
  await page.focus(cell(0));
  for (const key of ["1", "2", "ArrowRight", "c"]) await page.keyboard.press(key);
  await becomes(() => cellsWith(page, ".clash"), [0, 1]);
  await says(page, cell(0), "12");
  await Promise.all([Promise.any(page.workers().map((worker) => worker.waitForEvent("close"))), page.click("#stop")]);
  await says(page, "#notice", "Stopped.");
  await load(SIX);
  await page.click("#solve");
  await shows(page, SIX_SOLVED);
});

test("a link carries the puzzle and its rules, and a damaged one is refused", async () => {
  await load(SIX);
  await page.selectOption("#box", "none");
  await says(page, "#verdict", "Several solutions");
  await page.check("#diagonal");
  await says(page, "#verdict", "No solution");
  await page.click("#share");
  await says(page, "#notice", "The link is copied.");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  assert.equal(await page.inputValue("#link"), link);
  await load(EASY);
  await page.goto(link.slice(0, -12));
  await says(page, "#notice", /holds no puzzle/);
  assert.equal(await board(page), EASY);
  await page.goto("about:blank");
  await page.goto(link);
  await shows(page, SIX);
  assert.deepEqual([await page.inputValue("#box"), await page.isChecked("#diagonal")], ["none", true]);
  await load(EASY);
  assert.equal(page.url(), host.address);
});

test("it prints the board alone, on one white sheet, even from the dark theme", async () => {
  const paper = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await page.evaluate(() => (window.print = () => (document.title = "printed")));
  await page.click("#print");
  assert.equal(await page.title(), "printed");
  await page.click("#theme");
  assert.equal(await paper(), "rgb(20, 22, 29)");
  await page.emulateMedia({ media: "print" });
  assert.equal(await paper(), "rgb(255, 255, 255)");
  assert.deepEqual([await page.isVisible("#grid"), await page.locator("button:visible").count()], [true, 0]);
  assert.equal(String(await page.pdf({ format: "Letter" })).match(/\/Type \/Page\b/g).length, 1);
  await page.emulateMedia({ media: null });
});

test("a screen reader gets a name for every control and cell", async () => {
  await load(EASY);
  const tree = await page.locator("#app").ariaSnapshot();
  assert.match(tree, /grid "Sudoku board"/);
  assert.match(tree, /gridcell "Row 1, column 2, 9, given"/);
  assert.equal(tree.match(/gridcell "Row \d, column \d, /g).length, 81);
  assert.doesNotMatch(tree, /- (button|combobox|checkbox|textbox|slider|heading)(?! ")/);
  assert.equal(await page.locator("#grid [tabindex='0']").count(), 1);
  const unlabelled = await page.evaluate(() =>
    [...document.querySelectorAll("[data-text]:empty, [aria-label=undefined]")].map((element) => element.id),
  );
  assert.deepEqual(unlabelled, []);
});

test("all the while, nothing failed and no request left the origin", () => finish());

test("a dark Chinese phone gets both, fits, and plays by touch", async () => {
  const phone = { viewport: { width: 320, height: 640 }, isMobile: true, hasTouch: true };
  const { page, finish } = await host.open({ ...phone, locale: "zh-CN", colorScheme: "dark" }, `#line=${EASY}`);
  await says(page, "#verdict", "唯一解");
  assert.equal(await page.getAttribute("html", "lang"), "zh-Hans");
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(20, 22, 29)");
  for (const target of [cell(2), "[data-digit='1']", cell(3), "#pencil", "[data-digit='4']"]) await page.tap(target);
  assert.equal(await board(page), put(EASY, 2, "1"));
  assert.equal(await page.getAttribute(cell(3), "aria-label"), "第1行第4列，候选数 4");
  const width = () => page.evaluate(() => document.documentElement.scrollWidth);
  assert.equal(await width(), 320);
  await page.tap("#language");
  assert.equal(await width(), 320);
  await finish();
});

test("opened as a file, it says that it needs a server", async () => {
  const page = await host.browser.newPage();
  await page.goto(new URL("../../build-web/site/index.html", import.meta.url).href);
  assert.match(await page.innerText("body"), /needs JavaScript and a web server/);
});
