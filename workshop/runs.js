// A submission's run in a worker of its own, which is ended when the program loops.

import { unpacked } from "../site/packed.js";
import { element } from "../web/dom.js";

/** @import {News, Report} from "./sandbox/worker.js" */
/** @import {Order, Reply} from "./types.js" */

/** Python is stopped from within first, and can then name its line. */
const GRACE_MILLISECONDS = 2000;
/** For Python to start, or the grader to work, on a slow machine. */
const LONGEST_SILENCE = 120_000;
const MOST_HANGS = 4;

/** The browser, or our own code in it, has failed. */
export class Crash extends Error {}

/** @type {Promise<Window | null> | undefined} */
let frame;
let count = 0;

async function openFrame() {
  const made = Object.assign(element("iframe", ""), {
    hidden: true,
    srcdoc: new TextDecoder().decode(await unpacked("frame-code")),
  });
  made.sandbox.add("allow-scripts");
  const loaded = new Promise((resolve) => made.addEventListener("load", resolve));
  document.body.append(made);
  const names = ["worker", "grader", "python", "library"];
  const buffers = await Promise.all(names.map((name) => unpacked(`${name}-code`)));
  await loaded;
  made.contentWindow?.postMessage(
    { parts: Object.fromEntries(names.map((name, index) => [name, buffers[index]])) },
    "*",
    buffers,
  );
  return made.contentWindow;
}

/** @type {(message: object, ports?: MessagePort[]) => Promise<void>} */
const tellFrame = async (message, ports) => (await (frame ??= openFrame()))?.postMessage(message, "*", ports);

/** @typedef {{number: number, port: MessagePort}} Handle */

/** @type {(hasPython: boolean) => Handle} */
function startWorker(hasPython) {
  const { port1, port2 } = new MessageChannel();
  count += 1;
  tellFrame({ start: count, hasPython }, [port2]);
  return { number: count, port: port1 };
}

/** One that has Python running by the time that it is needed. @type {Handle | undefined} */
let spare;

export function warmUp() {
  spare ??= startWorker(true);
}

export class Run {
  #submission;
  #hasPython;
  /** @type {Handle | undefined} */
  #worker;
  /** @type {string[]} */
  #hangs = [];
  /** The order that a new worker needs before any other. @type {Order | undefined} */
  #entry;
  #abandon = () => {};

  /** @param {string} submission As JSON. */
  constructor(submission) {
    this.#submission = submission;
    /** @type {{files: {name: string}[]}} */
    const { files } = JSON.parse(submission);
    this.#hasPython = files.some(({ name }) => /\.(pyw?|ipynb)$/i.test(name));
  }

  /** @returns {Handle} */
  #start() {
    if (!this.#hasPython || !spare) return startWorker(this.#hasPython);
    const taken = spare;
    spare = undefined;
    return taken;
  }

  /** The reply, or else the line on which the worker fell silent. @type {(order: Order) => Promise<Report>} */
  #attempt(order) {
    const { port } = (this.#worker ??= this.#start());
    return new Promise((resolve, reject) => {
      /** @type {string | undefined} */
      let line;
      let seconds = LONGEST_SILENCE / 1000;
      // It counts its own ticks, so that a machine that sleeps blames no program.
      const watchdog = setInterval(() => (seconds -= 1) < 0 && finish({ line }), 1000);
      const finish = (/** @type {Report} */ report) => {
        clearInterval(watchdog);
        resolve(report);
      };
      this.#abandon = () => {
        clearInterval(watchdog);
        reject(new DOMException("", "AbortError"));
      };
      port.onmessage = (/** @type {MessageEvent<Report>} */ { data }) => {
        if (data.milliseconds === undefined) return finish(data);
        line = data.line;
        seconds = (data.milliseconds + GRACE_MILLISECONDS) / 1000;
      };
      port.postMessage({ submission: this.#submission, order, hangs: this.#hangs });
    });
  }

  /**
   * After a loop it starts over in a new worker, which takes the program's silence there as known.
   * @type {(order: Order) => Promise<Reply & News>}
   */
  async ask(order) {
    if (order.kind === "enter") this.#entry = order;
    const { reply, news, crash, line } = await this.#attempt(order);
    if (reply) return { ...JSON.parse(reply), ...news };
    this.end();
    if (line === undefined || this.#hangs.length === MOST_HANGS) throw new Crash(crash);
    this.#hangs.push(line);
    if (this.#entry && order !== this.#entry) {
      const entered = await this.ask(this.#entry);
      if (entered.kind === "failed") return entered;
    }
    return this.ask(order);
  }

  /** Whatever waits for a reply gets an `AbortError`. */
  end() {
    this.#abandon();
    if (this.#worker) tellFrame({ end: this.#worker.number });
    this.#worker?.port.close();
    this.#worker = undefined;
  }
}
