// JavaScript programs, with as much of Node.js as reading and writing lines takes.

import { parse } from "acorn";

/** @import {Heard, Language, News, Runner} from "./worker.js" */

const MOST_PRINTED = 4000;
const MOST_OUTPUT = 1 << 20;
const MOST_TIMERS = 10_000;
const PARAMETERS = "require, module, exports, process, console, setTimeout";

/** Python's set-up takes it away. */
const runScript = globalThis.importScripts.bind(globalThis);

/** These end a program. */
class Exit extends Error {}
class Flood extends Error {}
class Unsupported extends Error {}

/** @type {Map<string, string>} */
const sources = new Map();
/** By the file's name. @type {Map<string, {address: string, body: Function}>} */
const scripts = new Map();
/** @type {News} */
let news = { printed: "" };

/** @type {(name: string) => Function} */
function compiled(name) {
  const known = scripts.get(name);
  if (known) return known.body;
  const source = (sources.get(name) ?? "").replace(/^#!.*/, "");
  if (/^\s*(import|export)\b|\bawait\b|\.then\(/m.test(source)) throw new Unsupported();
  // A browser does not say on which line a syntax error is.
  parse(source, { ecmaVersion: "latest", locations: true, allowReturnOutsideFunction: true });
  const address = URL.createObjectURL(
    new Blob([`self.body = function (${PARAMETERS}) {${source}\n};`], { type: "text/javascript" }),
  );
  runScript(address);
  const { body } = /** @type {any} */ (globalThis);
  scripts.set(name, { address, body });
  return body;
}

/** The innermost line of the student's own. @type {(error: any) => number | undefined} */
function lineOf(error) {
  const addresses = [...scripts.values()].map(({ address }) => address);
  const places = [...String(error?.stack).matchAll(/(blob:[^\s)]+):(\d+):\d+/g)];
  return error?.loc?.line ?? (Number(places.find(([, address = ""]) => addresses.includes(address))?.[2]) || undefined);
}

/** @type {(values: unknown[]) => string} */
const shown = (values) =>
  `${values.map((value) => (typeof value === "object" && !(value instanceof Error) ? JSON.stringify(value) : String(value))).join(" ")}\n`;

class Process {
  output = "";
  /** @type {((line: string) => void)[]} */
  listeners = [];
  /** @type {((line: string) => void) | undefined} */
  asker;
  /** @type {Function[]} */
  timers = [];
  /** @type {Map<string, {exports: unknown}>} */
  #modules = new Map();
  #process;
  #console;

  /** @param {string[]} argv */
  constructor(argv) {
    const remark = (/** @type {string} */ text) => (news.printed = (news.printed + text).slice(-MOST_PRINTED));
    const write = (/** @type {string} */ text) => {
      remark(text);
      this.output += text;
      if (this.output.length > MOST_OUTPUT) throw new Flood();
    };
    const stdin = {
      on: (/** @type {string} */ event, /** @type {(text: string) => void} */ listener) =>
        event === "data" && this.listeners.push((line) => listener(`${line}\n`)),
      setEncoding() {},
      resume() {},
    };
    const exit = () => {
      throw new Exit();
    };
    this.#process = { argv, stdin, stdout: { write }, stderr: { write: remark }, exit, env: {} };
    const log = (/** @type {unknown[]} */ ...values) => write(shown(values));
    const error = (/** @type {unknown[]} */ ...values) => remark(shown(values));
    this.#console = { log, info: log, error, warn: error, clear() {} };
  }

  #createInterface() {
    const lines = {
      on: (/** @type {string} */ event, /** @type {(line: string) => void} */ listener) => {
        if (event === "line") this.listeners.push(listener);
        return lines;
      },
      question: (/** @type {string} */ text, /** @type {(line: string) => void} */ asker) => {
        this.#process.stdout.write(text);
        this.asker = asker;
      },
      close: () => {
        this.listeners = [];
        this.asker = undefined;
      },
      prompt() {},
      setPrompt() {},
    };
    return lines;
  }

  /** @type {(name: string) => unknown} */
  load(name) {
    const known = this.#modules.get(name);
    if (known) return known.exports;
    const module = { exports: {} };
    this.#modules.set(name, module);
    const require = (/** @type {string} */ wanted) => {
      if (wanted.replace("node:", "") === "readline") return { createInterface: () => this.#createInterface() };
      const path = decodeURIComponent(new URL(wanted, `file:///${name}`).pathname.slice(1));
      const file = [path, `${path}.js`].find((candidate) => wanted.startsWith(".") && sources.has(candidate));
      if (!file) throw new Unsupported();
      return this.load(file);
    };
    require.main = this.#modules.values().next().value;
    const setTimeout = (/** @type {Function} */ job) => this.timers.push(job);
    compiled(name)(require, module, module.exports, this.#process, this.#console, setTimeout);
    return module.exports;
  }

  /** @param {string} line */
  type(line) {
    const { asker } = this;
    this.asker = undefined;
    for (const listener of asker ? [asker] : this.listeners) listener(line);
  }
}

/** @type {(error: unknown) => Heard["failure"]} */
function failureOf(error) {
  if (error instanceof Exit) return undefined;
  if (error instanceof Flood) return { kind: "flooded" };
  if (error instanceof Unsupported) return { kind: "needs_the_command" };
  news.error = { text: String(error), line: lineOf(error) };
  return { kind: "raised", text: String(error).slice(0, 200) };
}

/** @type {(number: number, main: string) => Runner} */
function runner(_, main) {
  /** @type {Process | undefined} */
  let process;
  let isLoaded = false;
  return {
    start(argument) {
      process = new Process(["node", main, ...(argument ? [argument] : [])]);
      isLoaded = false;
      news = { printed: "" };
    },
    hear(line) {
      const running = process;
      if (!running) return { text: "", is_waiting: false };
      let failure;
      try {
        if (!isLoaded) running.load(main);
        isLoaded = true;
        if (line !== undefined) running.type(line);
        for (let count = 0; running.timers.length > 0 && count < MOST_TIMERS; count += 1) running.timers.shift()?.();
        if (!running.asker && running.listeners.length === 0) process = undefined;
      } catch (error) {
        failure = failureOf(error);
        process = undefined;
      }
      const text = running.output;
      running.output = "";
      return { text, is_waiting: Boolean(process), failure };
    },
  };
}

/** @type {Language} */
export const javascript = {
  write: (name, bytes) => name.endsWith("js") && sources.set(name, new TextDecoder().decode(bytes)),
  runner,
  takeNews() {
    const taken = news;
    news = { printed: "" };
    return taken;
  },
};
