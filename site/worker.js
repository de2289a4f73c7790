// Runs the service, one question at a time.

import { initSync } from "piskvorky-engine";
import { looking, tell } from "./look.js";

/** @import {Job} from "./transport.js" */

/** @type {{name: string, body: Uint8Array, options: string} | undefined} */
let question;
let positions = 0;

/** What the Rust side calls. */
const host = {
  question: () => question,
  seed: () => Math.random() * 2 ** 32,
  now: () => performance.now(),
  reply: (/** @type {string} */ line) => tell({ line }),
  searched: (/** @type {number} */ more) => (positions += more),
};
Object.assign(globalThis, { host });

/** @type {(job: Job) => Promise<void>} */
async function run({ module, name, body, options }) {
  const { memory, answer } = initSync({ module });
  question = { name, body: new Uint8Array(body), options: JSON.stringify(options) };
  positions = 0;
  await looking(answer)();
  // Its body may be a whole collection.
  question = undefined;
  tell({ end: { positions, bytes: memory.buffer.byteLength } });
}

// The page hears of an error, but not of a rejected promise.
addEventListener("message", (/** @type {MessageEvent<Job>} */ { data }) => run(data).catch(reportError));
