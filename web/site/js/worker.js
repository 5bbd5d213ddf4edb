// Runs the engine off the page's thread. The first message is the compiled module; each later one
// is a request, and gets one reply, in order.
import { startCore } from "./core.js";

/** @type {Promise<import("./core.js").Core> | undefined} */
let core;

self.onmessage = async ({ data }) => {
  if (!core) {
    core = startCore(data);
    return;
  }
  try {
    self.postMessage((await core)(data.name, data.rules, data.args));
  } catch (error) {
    self.postMessage({ error: /** @type {Error} */ (error).message, crashed: true });
  }
};
