// One submission's worker: the grader, and the machine that it runs the program on.

import { Bench, initSync } from "piskvorky-grader";
import { javascript } from "./javascript.js";
import { loadPython } from "./python.js";

/** @typedef {{grader: WebAssembly.Module, python: WebAssembly.Module, library: ArrayBuffer}} Tools */
/** @typedef {{text: string, is_waiting: boolean, failure?: {kind: string, text?: string, milliseconds?: number}}} Heard */
/** @typedef {{start: (argument?: string) => void, hear: (line?: string) => Heard}} Runner */
/** @typedef {{printed: string, error?: {text: string, line?: number}}} News What the program has shown lately. */

/**
 * @typedef {object} Language
 * @property {(name: string, bytes: Uint8Array) => void} write
 * @property {(number: number, main: string) => Runner} runner
 * @property {() => News} takeNews
 */

/**
 * What the page sends. `hangs` are the lines on which an earlier worker had to be ended.
 * @typedef {{submission: string, order: object, hangs: string[]}} Job
 */

/**
 * What it gets: the reply, a failure of our own, or the line that the program has just been given.
 * @typedef {{reply?: string, news?: News, crash?: string, line?: string, milliseconds?: number}} Report
 */

/** @type {(port: MessagePort, languages: {python?: Language}, hangs: () => string[]) => {takeNews: () => News}} */
function provideMachine(port, languages, hangs) {
  /** @type {{runner: Runner, line?: string}[]} */
  const runners = [];
  let latest = javascript;
  const machine = {
    write(/** @type {string} */ name, /** @type {Uint8Array} */ bytes) {
      for (const language of [javascript, languages.python]) language?.write(name, bytes);
    },
    prepare(/** @type {boolean} */ isPython, /** @type {string} */ main) {
      latest = (isPython && languages.python) || javascript;
      return runners.push({ runner: latest.runner(runners.length, main) }) - 1;
    },
    start(/** @type {number} */ number, /** @type {string | undefined} */ argument) {
      runners[number]?.runner.start(argument);
    },
    send(/** @type {number} */ number, /** @type {string} */ line) {
      Object.assign(runners[number] ?? {}, { line });
    },
    listen(/** @type {number} */ number, /** @type {number} */ milliseconds) {
      const { runner, line } = runners[number] ?? {};
      Object.assign(runners[number] ?? {}, { line: undefined });
      if (hangs().includes(line ?? "")) {
        return JSON.stringify({
          text: "",
          is_waiting: false,
          failure: { kind: "hung", milliseconds },
          seconds: milliseconds / 1000,
        });
      }
      port.postMessage({ line: line ?? "", milliseconds });
      const start = performance.now();
      const heard = runner?.hear(line);
      return JSON.stringify({ ...heard, seconds: (performance.now() - start) / 1000 });
    },
  };
  Object.assign(globalThis, { machine });
  return { takeNews: () => latest.takeNews() };
}

/** @type {(tools: Tools, hasPython: boolean, port: MessagePort) => void} */
function serve(tools, hasPython, port) {
  initSync({ module: tools.grader });
  /** @type {{python?: Language}} */
  const languages = {};
  const loaded = hasPython && loadPython(tools).then((python) => (languages.python = python));
  /** @type {string[]} */
  let hangs = [];
  /** @type {Bench | undefined} */
  let bench;
  const { takeNews } = provideMachine(port, languages, () => hangs);
  port.onmessage = async (/** @type {MessageEvent<Job>} */ { data: job }) => {
    try {
      await loaded;
      hangs = job.hangs;
      bench ??= new Bench(job.submission);
      const reply = bench.obey(JSON.stringify(job.order));
      port.postMessage({ reply, news: takeNews() });
    } catch (error) {
      port.postMessage({ crash: String(error) });
    }
  };
}

addEventListener("message", ({ data, ports: [port] }) => port && serve(data.tools, data.hasPython, port), {
  once: true,
});
