// Calls into the WebAssembly module: arguments go into its memory, and JSON comes back.
// Nothing of a call stays allocated after it.

/** @import {Argument, Rules} from "./types.js" */
/** @typedef {(name: string, rules: Rules, args: Argument[]) => object} Core */

const NOT_SUPPORTED = 58; // WASI's ENOTSUP

/**
 * @param {Exclude<Argument, number | null>} value
 * @returns {Uint8Array} A C string, cells, or digit sets.
 */
function toBytes(value) {
  if (value instanceof Uint8Array) return value;
  if (typeof value === "string") return new TextEncoder().encode(`${value}\0`);
  if (!Array.isArray(value[0])) return Uint8Array.from(/** @type {number[]} */ (value));
  const sets = /** @type {number[][]} */ (value).map((digits) =>
    digits.reduce((set, digit) => set | (1n << BigInt(digit - 1)), 0n),
  );
  return new Uint8Array(BigUint64Array.from(sets).buffer);
}

/**
 * The engine needs only a clock. The C library's file calls are linked in, but never reached.
 * @param {WebAssembly.Module} module
 * @param {() => ArrayBuffer} memory
 * @returns {WebAssembly.Imports}
 */
function system(module, memory) {
  /** @type {WebAssembly.ModuleImports} */
  const calls = {};
  for (const { name } of WebAssembly.Module.imports(module)) calls[name] = () => NOT_SUPPORTED;
  /** @type {(clock: number, precision: bigint, result: number) => number} */
  const readClock = (_clock, _precision, result) => {
    const nanoseconds = BigInt(Math.round(performance.now() * 1e6));
    new DataView(memory()).setBigUint64(result >>> 0, nanoseconds, true);
    return 0;
  };
  return { wasi_snapshot_preview1: { ...calls, clock_time_get: readClock } };
}

/**
 * @param {WebAssembly.Module} module
 * @returns {Promise<Core>}
 */
export async function startCore(module) {
  /** @type {() => ArrayBuffer} Growing the memory replaces its buffer. */
  const memory = () => /** @type {WebAssembly.Memory} */ (instance.exports.memory).buffer;
  const instance = await WebAssembly.instantiate(module, system(module, memory));
  /** @type {(name: string, ...args: number[]) => number} */
  const call = (name, ...args) => /** @type {Function} */ (instance.exports[name])(...args) >>> 0;
  call("_initialize");

  return (name, rules, args) => {
    /** @type {number[]} */
    const held = [];
    /** @type {(value: Argument) => number} */
    const pass = (value) => {
      if (value === null || typeof value === "number") return value ?? 0;
      const bytes = toBytes(value);
      const address = call("malloc", bytes.length + 1);
      if (!address) throw new Error("out of memory");
      held.push(address);
      new Uint8Array(memory()).set(bytes, address);
      return address;
    };
    let session = 0;
    try {
      const { order, box, diagonal, regions } = rules;
      session = call("sd_web_open", order, pass(box), Number(diagonal), pass(regions));
      if (!session) throw new Error("out of memory");
      const start = call(`sd_web_${name}`, session, ...args.map(pass));
      const bytes = new Uint8Array(memory());
      const json = bytes.subarray(start, bytes.indexOf(0, start));
      const reply = JSON.parse(new TextDecoder().decode(json));
      if (name !== "answer") return reply;
      const file = call("sd_web_file", session);
      return { ...reply, file: bytes.slice(file, file + call("sd_web_file_size", session)) };
    } finally {
      if (session) call("sd_web_close", session);
      for (const address of held) call("free", address);
    }
  };
}
