// A server for the built site, and Chromium. Every page is watched for errors and outside requests.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";
import { chromium } from "playwright-core";

const site = new URL("../../build-web/site/", import.meta.url);

// The site is served from a subfolder, and the module without its type, as a plain host might.
const FOLDER = "/some/folder/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

async function serve() {
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const name = pathname.slice(FOLDER.length) || "index.html";
    const body = pathname.startsWith(FOLDER) && (await readFile(new URL(`./${name}`, site)).catch(() => null));
    response.writeHead(body ? 200 : 404, {
      "content-type": TYPES[extname(name)] ?? "application/octet-stream",
      "cache-control": "max-age=600",
    });
    response.end(body || "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return server;
}

function launch() {
  const executablePath = process.env.PATH.split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
    .find(existsSync);
  assert.ok(executablePath, "chromium is not on the PATH");
  return chromium.launch({
    executablePath,
    chromiumSandbox: process.getuid?.() !== 0,
    args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"],
  });
}

export async function start() {
  const [server, browser] = await Promise.all([serve(), launch()]);
  const address = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  return {
    address,
    browser,
    async open(options = {}, fragment = "") {
      const context = await browser.newContext({ locale: "en-GB", viewport: { width: 1200, height: 860 }, ...options });
      const page = await context.newPage();
      const [faults, requests] = [[], []];
      context.on("request", (request) => requests.push(request.url()));
      page.on("pageerror", (error) => faults.push(error.message));
      page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
      await page.goto(address + fragment);
      await page.waitForSelector("#app");
      async function finish() {
        await context.close();
        assert.deepEqual(faults, []);
        assert.ok(requests.includes(`${address}sudoku.wasm`));
        assert.deepEqual(requests.filter((url) => !url.replace(/^blob:/, "").startsWith(new URL(address).origin)), []);
      }
      return { page, finish };
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}

/** Waits until the function gives the value or matches the pattern. No test depends on speed. */
export async function becomes(get, expected) {
  const check = expected instanceof RegExp ? assert.match : assert.deepEqual;
  for (const deadline = Date.now() + 30_000; ; await new Promise((resolve) => setTimeout(resolve, 20))) {
    const value = await get();
    try {
      return check(value, expected);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

export const says = (page, selector, expected) =>
  becomes(() => page.evaluate((s) => document.querySelector(s)?.textContent ?? "", selector), expected);

export const cell = (index) => `[data-cell="${index}"]`;

export const board = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("[data-cell]")].map((c) => c.querySelector(".digit")?.textContent ?? ".").join(""),
  );

export const shows = (page, expected) => becomes(() => board(page), expected);

export const cellsWith = (page, selector) =>
  page.evaluate(
    (s) => [...document.querySelectorAll(`#grid ${s}`)].map((e) => Number(e.closest("[data-cell]").dataset.cell)),
    selector,
  );

export const paste = (page, text) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);

export const scrubTo = (page, index) => page.locator("#scrub").fill(String(index));
