// The engine at the analysis board: it thinks about the position until it is stopped.

import { byId, element, replaceIfChanged, setText } from "./dom.js";
import * as engine from "./engine.js";
import { report, withdraw } from "./notice.js";
import { say } from "./words.js";

/** @import {Notes} from "./notes.js" */
/** @import {Session} from "./session.js" */
/** @import {Position} from "./types.js" */
/** @import {ThoughtReply} from "./wire.js" */

const MOST_LINES = 4;

/** @type {(line: ThoughtReply["lines"][number] | undefined) => string[]} */
const cellsOf = (line) => line?.line ?? (line ? [line.cell] : []);

/** How far into its line an event's target is; `undefined` beside the moves. @type {(event: Event) => number | undefined} */
const lengthAt = ({ target }) => (target instanceof HTMLElement && Number(target.dataset.length)) || undefined;

export class Thinker {
  #isOn = true;
  /** The position and the language that the thought is about. */
  #subject = "";
  /** @type {ThoughtReply | undefined} */
  #thought;
  /** Present from the question until it is dropped. @type {AbortController | undefined} */
  #work;
  /** @type {{row: number, length?: number} | undefined} */
  #pointed;
  /** They stay, so that they keep the pointer and the focus while their text changes. */
  #rows = Array.from({ length: MOST_LINES }, () => element("button", ""));
  #onChange;

  /**
   * @param {Session} session
   * @param {() => void} onChange
   */
  constructor(session, onChange) {
    this.#onChange = onChange;
    byId("lines").append(...this.#rows.map((row) => element("li", "", row)));
    byId("think").addEventListener("click", () => {
      this.#isOn = !this.#isOn;
      this.rest();
      onChange();
    });
    for (const [row, button] of this.#rows.entries()) {
      button.addEventListener("pointerover", (event) => this.#point({ row, length: lengthAt(event) }));
      // A tap gives the focus too, but plays the line rather than pointing at it.
      button.addEventListener("focus", () => button.matches(":focus-visible") && this.#point({ row }));
      for (const type of ["pointerleave", "blur"]) button.addEventListener(type, () => this.#point(undefined));
      button.addEventListener("click", (event) => {
        const cells = cellsOf(this.#thought?.lines[row]).slice(0, lengthAt(event) ?? 1);
        if (session.phase === "turn" && cells.length > 0) session.goTo([...session.game.moves, ...cells]);
      });
    }
  }

  /** @param {{row: number, length?: number} | undefined} pointed */
  #point(pointed) {
    if (JSON.stringify(pointed) === JSON.stringify(this.#pointed)) return;
    this.#pointed = pointed;
    this.#onChange();
  }

  rest() {
    this.#work?.abort();
    this.#work = undefined;
    withdraw("ponder");
  }

  /** @param {Position} position */
  async #think({ game, steps }) {
    const { signal } = (this.#work = new AbortController());
    const hear = (/** @type {ThoughtReply} */ thought) => {
      // After a pause, the search has to catch up with what is shown.
      if (thought.is_done || thought.depth >= (this.#thought?.depth ?? 0)) this.#thought = thought;
      this.#onChange();
    };
    try {
      hear(await engine.ponder({ game, moves: steps }, signal, hear));
    } catch (error) {
      report(error, "ponder", () => {
        this.rest();
        this.#onChange();
      });
    }
  }

  /** @type {(position: Position, notes: Notes) => void} */
  draw(position, notes) {
    const subject = [position.game, ...position.steps, document.documentElement.lang].join();
    if (subject !== this.#subject) {
      this.rest();
      [this.#subject, this.#thought] = [subject, undefined];
    }
    const isDue = Boolean(position.turn) && position.choices.length === 0;
    if (this.#isOn && isDue && !this.#work && !this.#thought?.is_done) this.#think(position);
    const { lines = [], verdicts = [], depth = 0, text = [] } = this.#thought ?? {};
    const hasEstimates = lines.some(({ value }) => value === "unknown");
    setText(byId("think"), say(this.#isOn ? "page-stop" : "page-think"));
    const state = hasEstimates ? say("page-depth", { depth }) : say("page-proven");
    setText(byId("depth"), lines.length > 0 && (depth > 0 || !hasEstimates) ? state : "");
    setText(byId("lines-note"), [...text.slice(-2), ...(hasEstimates ? [say("page-estimates")] : [])].join(" "));
    for (const [row, button] of this.#rows.entries()) {
      const cells = cellsOf(lines[row]);
      const moves = cells.map((cell, index) => {
        const move = element("span", "", ` ${cell}`);
        move.dataset.length = String(index + 1);
        return move;
      });
      const parts = [element("b", lines[row]?.value ?? "", verdicts[row] ?? "\u00a0"), ...moves];
      replaceIfChanged(button, parts);
      button.classList.toggle("absent", cells.length === 0 && button !== document.activeElement);
      if (row === this.#pointed?.row) notes.stones(cells.slice(0, this.#pointed.length), position);
    }
  }
}
