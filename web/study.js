// What has been asked and answered about one position. Each question is asked once.

import * as engine from "./engine.js";
import { report, withdraw } from "./notice.js";
import { preferences } from "./preferences.js";

/** @import {Analysis, Position, Ratings, Subject} from "./types.js" */

/** @import {MoveReply} from "./wire.js" */

/** The answers hold sentences, so the language is part of the question. @type {(position: Position) => string} */
const keyOf = ({ game, position, mover, task }) =>
  [game, position, mover, task, document.documentElement.lang, preferences.time].join();

export class Study {
  wantsHint = false;
  /** @type {{analysis?: Analysis, ratings?: Ratings, opening?: MoveReply}} */
  #answers = {};
  /** @type {Map<string, "working" | "answered" | "failed">} */
  #asked = new Map();
  #work = new AbortController();
  #key;
  #subject;
  #onChange;

  /**
   * @param {Position} position
   * @param {() => void} onChange
   */
  constructor(position, onChange) {
    this.#key = keyOf(position);
    this.#subject = { game: position.game, moves: position.steps };
    this.#onChange = onChange;
  }

  /** @param {Position} position */
  isOf(position) {
    return keyOf(position) === this.#key;
  }

  get isWorking() {
    return ["analysis", "opening"].some((part) => this.#asked.get(part) === "working");
  }

  /** The analysis if it has come; else it is asked for. */
  analysis() {
    this.#ask("analysis", engine.analyze);
    return this.#answers.analysis;
  }

  /** What the computer would do in the opening, and the same as a hint. */
  opening() {
    this.#ask("opening", (subject, signal) => engine.move({ ...subject, level: "best" }, signal));
    return this.#answers.opening?.opening;
  }

  ratings() {
    this.#ask("ratings", engine.ratings);
    return this.#answers.ratings;
  }

  /** Lets the questions that got no answer be asked again. */
  forgetFailures() {
    for (const [part, state] of this.#asked) {
      if (state !== "failed") continue;
      this.#asked.delete(part);
      withdraw(part);
    }
  }

  drop() {
    this.#work.abort();
    this.forgetFailures();
  }

  /** @type {(part: string, question: (subject: Subject, signal: AbortSignal) => Promise<unknown>) => Promise<void>} */
  async #ask(part, question) {
    if (this.#asked.has(part)) return;
    this.#asked.set(part, "working");
    try {
      Object.assign(this.#answers, { [part]: await question(this.#subject, this.#work.signal) });
      this.#asked.set(part, "answered");
    } catch (error) {
      if (this.#work.signal.aborted) return;
      this.#asked.set(part, "failed");
      report(error, part, () => {
        this.forgetFailures();
        this.#onChange();
      });
    }
    this.#onChange();
  }
}
