// The page's side of a worker. Stopping ends the worker, which needs no help from the engine or
// from the server's headers; the next request starts another.

/** @import {Argument, Replies, Rules} from "./types.js" */

/** The request was stopped, or replaced by a newer one. */
export class Stopped extends Error {}

/** @type {WebAssembly.Module} */
let module;

export async function loadEngine() {
  const response = await fetch(new URL("../sudoku.wasm", import.meta.url));
  if (!response.ok) throw new Error(`sudoku.wasm: ${response.status}`);
  // Streaming would depend on the server knowing the file's type.
  module = await WebAssembly.compile(await response.arrayBuffer());
}

class Engine {
  /** @type {Worker | null} */
  #worker = null;
  /** @type {{resolve: (reply: any) => void, reject: (error: Error) => void}[]} */
  #waiting = [];

  /**
   * @template {keyof Replies} Name
   * @param {Name} name
   * @param {Rules} rules
   * @param {Argument[]} args
   * @returns {Promise<Replies[Name]>}
   */
  ask(name, rules, ...args) {
    this.#worker ??= this.#start();
    this.#worker.postMessage({ name, rules, args });
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  stop() {
    if (this.#waiting.length) this.#end(new Stopped());
  }

  #start() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => {
      if (data.crashed) this.#end(new Error(data.error));
      else if (data.error) this.#waiting.shift()?.reject(new Error(data.error));
      else this.#waiting.shift()?.resolve(data);
    };
    worker.onerror = (event) => this.#end(new Error(event.message ?? "worker.js did not load"));
    worker.postMessage(module);
    return worker;
  }

  /** @param {Error} error */
  #end(error) {
    if (this.#worker) {
      this.#worker.onmessage = this.#worker.onerror = null;
      this.#worker.terminate();
    }
    this.#worker = null;
    for (const { reject } of this.#waiting.splice(0)) reject(error);
  }
}

/** For what needs no search, so that clashes show at once whatever else is running. */
export const quick = new Engine();
/** Judges the puzzle on the board, unasked. */
export const judge = new Engine();
/** Does what the player asked for. */
export const labour = new Engine();
