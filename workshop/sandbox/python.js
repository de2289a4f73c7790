// Python programs, in Pyodide.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lockFile from "pyodide/pyodide-lock.json";
import browser from "./piskvorky_browser.py";
import memory from "./piskvorky_memory.py";

/** @import {Heard, Language, Runner, Tools} from "./worker.js" */

const ROOT = "/work";
const HARNESS = `${ROOT}/.piskvorky`;
/** Nothing is there: `fetch` below answers for it. */
const INDEX = "file:///python/";
const SIGINT = 2;
/** Python asks for signals all the time, and the clock is slow to read. */
const ASKS_PER_LOOK = 500;
/** A program that goes on after an interruption gets the next one after so long. */
const INSISTENCE_MILLISECONDS = 100;

/** Pyodide would download its parts, and refuses a worker that has `importScripts`. @param {Tools} tools */
async function startPyodide({ python, library }) {
  Object.assign(globalThis, { fetch: async () => new Response(library), importScripts: undefined });
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module: python,
    instance: await WebAssembly.instantiate(python, imports),
  });
  return loadPyodide({
    indexURL: INDEX,
    createPyodideModule,
    lockFileContents: JSON.stringify({ info: lockFile.info, packages: {} }),
    jsglobals: {},
    stdout() {},
    stderr() {},
  });
}

/** @type {(tools: Tools) => Promise<Language>} */
export async function loadPython(tools) {
  const pyodide = await startPyodide(tools);
  let deadline = Infinity;
  let asks = 0;
  const signals = {
    get 0() {
      asks += 1;
      if (asks % ASKS_PER_LOOK !== 0 || performance.now() < deadline) return 0;
      deadline = performance.now() + INSISTENCE_MILLISECONDS;
      return SIGINT;
    },
    set 0(_) {},
  };
  pyodide.setInterruptBuffer(/** @type {any} */ (signals));
  /** @type {{order: (runner: number, line: string) => string, take_printed: () => string} | undefined} */
  let interpreter;

  /** @type {(name: string, content: Uint8Array | string) => void} */
  function write(name, content) {
    const path = `${ROOT}/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, content);
  }

  /** The harness comes with the first program's files. */
  function startInterpreter() {
    write(".piskvorky/piskvorky_browser.py", browser);
    write(".piskvorky/piskvorky_memory.py", memory);
    pyodide.FS.chdir(ROOT);
    pyodide.runPython(`import sys; sys.path[0] = "${HARNESS}"; import piskvorky_browser; del sys.path[0]`);
    const module = pyodide.pyimport("piskvorky_browser");
    module.alarm = (/** @type {number} */ seconds) => {
      deadline = seconds > 0 ? performance.now() + 1000 * seconds : Infinity;
    };
    const made = module.Interpreter();
    return { order: made.order, take_printed: made.take_printed };
  }

  /** @type {(number: number) => Runner} */
  const runner = (number) => ({
    start() {},
    /** @returns {Heard} */
    hear(line = "") {
      try {
        interpreter ??= startInterpreter();
        return { text: `${interpreter.order(number, line)}\n`, is_waiting: true };
      } catch (error) {
        const text = String(error).trim().split("\n").at(-1) ?? "";
        return { text: "", is_waiting: false, failure: { kind: "hindered", text } };
      } finally {
        deadline = Infinity;
      }
    },
  });

  return { write, runner, takeNews: () => ({ printed: interpreter?.take_printed() ?? "" }) };
}
