// Runs in a sandboxed frame, and starts and ends the workers. They get the frame's origin, which
// is nobody's, so they have no storage; and its policy, which lets them connect to nothing.

/** @import {Tools} from "./worker.js" */

/** @type {Promise<{address: string, tools: Tools}> | undefined} */
let prepared;
/** @type {Map<number, Promise<Worker>>} */
const workers = new Map();

/** @param {Record<"worker" | "grader" | "python" | "library", ArrayBuffer>} parts */
async function prepare({ worker, grader, python, library }) {
  const address = URL.createObjectURL(new Blob([worker], { type: "text/javascript" }));
  const tools = { grader: await WebAssembly.compile(grader), python: await WebAssembly.compile(python), library };
  return { address, tools };
}

/** @type {(hasPython: boolean, port: MessagePort) => Promise<Worker>} */
async function startWorker(hasPython, port) {
  const { address = "", tools } = (await prepared) ?? {};
  const worker = new Worker(address);
  worker.postMessage({ tools, hasPython }, [port]);
  return worker;
}

addEventListener("message", ({ data, source, ports: [port] }) => {
  if (source !== parent) return;
  if (data.parts) prepared = prepare(data.parts);
  if (port) workers.set(data.start, startWorker(data.hasPython, port));
  workers.get(data.end)?.then((worker) => worker.terminate());
  workers.delete(data.end);
});
