// Takes the place of `web/service/transport.js`: carries questions to workers that run the service.

import { byId } from "../web/dom.js";
import { unpacked } from "./packed.js";

/** @import {Parcel} from "../web/service/transport.js" */

/**
 * What a worker is sent.
 * @typedef {{module: WebAssembly.Module, name: string, body: ArrayBuffer, options: object}} Job
 */

/**
 * What it sends back: a line of the answer, the end with what it took, or just a sign of life.
 * @typedef {{line?: string, end?: {positions: number, bytes: number}}} Report
 */

export const NO_ANSWER = "page-engine-stopped";

/** Milliseconds of silence after which a worker counts as dead, at a first attempt and a second. */
const PATIENCE = [3000, 30_000];
/** For an answer that is no longer wanted to come anyway, which spares the worker and its tables. */
const TIME_TO_STOP = 10;

/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
const workerCode = URL.createObjectURL(new Blob([byId("worker-code").textContent], { type: "text/javascript" }));

/** A worker, started when it is needed, and the questions that wait for it. */
class Lane {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @type {typeof send} */
  send(parcel, signal, onLine) {
    const sent = this.#queue.then(async () => {
      // It starts while the engine is unpacked.
      this.#worker ??= new Worker(workerCode);
      const module = await (compiled ??= unpacked("engine-code").then(WebAssembly.compile));
      const body = await (parcel.body ?? new Blob()).arrayBuffer();
      for (const patience of PATIENCE) {
        signal.throwIfAborted();
        const job = { module, body, name: parcel.name, options: parcel.options };
        if (await this.#attempt(job, patience, signal, onLine)) return;
        this.#worker?.terminate();
        this.#worker = undefined;
      }
      throw new Error("the worker keeps dying");
    });
    this.#queue = sent.catch(() => {});
    return sent;
  }

  /**
   * Says whether the worker came to the end.
   * @type {(job: Job, patience: number, signal: AbortSignal, onLine: (line: string) => void) => Promise<boolean>}
   */
  async #attempt(job, patience, signal, onLine) {
    const worker = (this.#worker ??= new Worker(workerCode));
    const listening = new AbortController();
    /** @type {ReturnType<typeof setTimeout> | undefined} */
    let watchdog;
    const hasEnded = await new Promise((resolve) => {
      const allow = (/** @type {number} */ milliseconds) => {
        clearTimeout(watchdog);
        watchdog = setTimeout(() => resolve(false), milliseconds);
      };
      signal.addEventListener("abort", () => allow(TIME_TO_STOP), { signal: listening.signal });
      worker.onerror = (error) => {
        error.preventDefault();
        resolve(false);
      };
      worker.onmessage = (/** @type {MessageEvent<Report>} */ { data: { line, end } }) => {
        if (end) resolve(true);
        if (signal.aborted) return;
        allow(patience);
        if (line) onLine(line);
      };
      allow(patience);
      worker.postMessage(job);
    });
    clearTimeout(watchdog);
    listening.abort();
    return hasEnded;
  }
}

/** So that the board never waits for a search, nor a move for a review. */
const lanes = { quick: new Lane(), search: new Lane(), series: new Lane(), collection: new Lane() };
/** The questions that are answered in many steps. */
const SERIES = ["review", "ponder", "puzzle"];
/** Those that go through a whole collection, which must not wait for an endless analysis. */
const COLLECTION = ["digest", "explore"];

/** @type {typeof import("../web/service/transport.js").send} */
export function send(parcel, signal, onLine) {
  if (COLLECTION.includes(parcel.name)) return lanes.collection.send(parcel, signal, onLine);
  const lane = SERIES.includes(parcel.name) ? lanes.series : parcel.isSearch ? lanes.search : lanes.quick;
  return lane.send(parcel, signal, onLine);
}
