// The review of a game: its moves with the mistakes marked, and a look back at any move.

import { isRowGame } from "./board.js";
import { drawChart } from "./chart.js";
import { byId, element, find, setText, setUsable } from "./dom.js";
import * as engine from "./engine.js";
import { report } from "./notice.js";
import { say } from "./words.js";

/** @import {Position, Review, Setup} from "./types.js" */
/** @import {ReviewedMove} from "./wire.js" */
/** @import {Notes} from "./notes.js" */
/** @import {Session} from "./session.js" */

/**
 * The position before the move at `index` or, with `steps`, so many moves into that move's forced win.
 * @typedef {{index: number, steps: number | undefined, position: Position}} Look
 */

const SIGNS = { proven: "??", likely: "?" };
/** More numbered stones than this at once are too many to follow. */
const STONES_AHEAD = 9;

/** A review is in one language, so that is part of what it is of. @type {(setup: Setup) => string} */
const keyOf = ({ game, moves }) => [document.documentElement.lang, game, ...moves].join();

export class Reviewer {
  /** @type {Look | undefined} */
  looking;
  /** The game that the review is of. @type {{key: string, setup: Setup} | undefined} */
  #subject;
  /** @type {Review | undefined} */
  #review;
  /** The latest look asked for, so that quick steps add up. @type {Omit<Look, "position">} */
  #wanted = { index: 0, steps: undefined };
  #work = new AbortController();
  #session;
  #onChange;

  /**
   * @param {Session} session
   * @param {() => void} onChange
   */
  constructor(session, onChange) {
    this.#session = session;
    this.#onChange = onChange;
    byId("start-review").addEventListener("click", () => this.#start());
    byId("earlier").addEventListener("click", () => this.#step(-1));
    byId("later").addEventListener("click", () => this.#step(1));
    for (const area of [byId("looking"), byId("moves")]) {
      area.addEventListener("keydown", ({ key }) => {
        if (key === "ArrowLeft" || key === "ArrowRight") this.#step(key === "ArrowLeft" ? -1 : 1);
      });
    }
    byId("forced-win").addEventListener("click", () => {
      if (!this.looking) return;
      const { index, steps } = this.looking;
      this.#lookAt(index, steps === undefined ? Number(index + 1 === this.#review?.losing_move) : undefined);
    });
    byId("back-to-end").addEventListener("click", () => {
      this.#restart();
      this.looking = undefined;
      byId("start-review").focus();
      onChange();
    });
    byId("try-again").addEventListener("click", () => {
      session.tryAgain(this.looking?.index ?? 0);
      byId("board").querySelector("button[tabindex='0']")?.closest("button")?.focus({ preventScroll: true });
      byId("status").scrollIntoView({ block: "nearest" });
    });
    byId("back-to-review").addEventListener("click", () => this.#goBack());
  }

  /** Ends another try. The review is made anew if it has been dropped meanwhile. */
  async #goBack() {
    const { aside } = this.#session;
    if (!aside) return;
    await this.#session.resume(aside);
    if (keyOf(aside.setup) !== keyOf(this.#session.setup)) return;
    if (this.#isCurrent() && this.#review) this.#lookAt(aside.tried);
    else this.#start();
  }

  #canStart() {
    return ["turn", "over"].includes(this.#session.phase) && this.#session.setup.moves.length > 0;
  }

  /** Whether the game on the board is the reviewed one. */
  #isCurrent() {
    return this.#subject?.key === keyOf(this.#session.setup);
  }

  /** @returns {AbortSignal} */
  #restart() {
    this.#work.abort();
    this.#work = new AbortController();
    return this.#work.signal;
  }

  async #start() {
    if (!this.#canStart()) return;
    const { setup, recordNote } = this.#session;
    const { game, moves, first, twoPeople } = setup;
    const isRecord = recordNote !== undefined;
    const progress = find("progress", HTMLProgressElement);
    this.#subject = { key: keyOf(setup), setup };
    [this.#review, this.looking, progress.value] = [undefined, undefined, 0];
    this.#onChange();
    try {
      const review = await engine.review(
        { game, moves, ...(!twoPeople && !isRecord && { first }) },
        this.#restart(),
        ({ done, total }) => (progress.value = done / total),
      );
      this.#review = review;
      this.#list(review);
      this.#onChange();
      if (review.turning_point) this.#lookAt(review.turning_point - 1);
    } catch (error) {
      report(error, () => this.#start());
    }
  }

  /** The forced win that a move allowed or missed, from the position before it. @type {(index: number) => string[]} */
  #forcedWin(index) {
    const { moves = [], losing_move: losing, refutation = [] } = this.#review ?? {};
    const move = moves[index];
    return move && index + 1 === losing ? [move.cell, ...refutation] : (move?.missed_win ?? []);
  }

  /** @type {(by: number) => boolean} */
  #canStep(by) {
    if (!this.looking) return false;
    const { index, steps } = this.#wanted;
    const last = steps === undefined ? (this.#review?.moves.length ?? 0) - 1 : this.#forcedWin(index).length;
    const next = (steps ?? index) + by;
    return next >= 0 && next <= last;
  }

  /** Moves along the game, or along the forced win while that is shown. @param {number} by */
  #step(by) {
    if (!this.#canStep(by)) return;
    const { index, steps } = this.#wanted;
    if (steps === undefined) this.#lookAt(index + by);
    else this.#lookAt(index, steps + by);
  }

  /** @type {(index: number, steps?: number) => Promise<void>} */
  async #lookAt(index, steps) {
    const { game, moves } = this.#session.setup;
    const played = [...moves.slice(0, index), ...this.#forcedWin(index).slice(0, steps ?? 0)];
    this.#wanted = { index, steps };
    try {
      this.looking = { index, steps, position: await engine.position({ game, moves: played }, this.#restart()) };
      this.#onChange();
      for (const id of ["looking", "sheet"]) byId(id).scrollIntoView({ block: "nearest" });
    } catch (error) {
      report(error, () => this.#lookAt(index, steps));
    }
  }

  /** @param {Review} review */
  #list({ moves, comments }) {
    const items = moves.map(({ cell, mistake: certainty, missed_win: missed }, index) => {
      const mistake = certainty ?? (missed && "likely");
      const number = element("span", "aside", `${index + 1}. `);
      const button = element("button", mistake ?? "", number, `${cell}${mistake ? SIGNS[mistake] : ""}`);
      button.ariaLabel = `${this.#nameOf(index)} ${comments[index] ?? ""}`.trim();
      button.addEventListener("click", () => this.#lookAt(index));
      return element("li", "", button);
    });
    byId("moves").replaceChildren(...items);
  }

  /** @type {(index: number) => string} */
  #nameOf(index) {
    const [who = "", cell = ""] = [
      this.#review?.sides[Number(this.#review.played_by[index] === "second")],
      this.#review?.moves[index]?.cell,
    ];
    return say("page-move-label", { number: index + 1, who, cell });
  }

  /** Forgets the review once the game has moved on, other than by another try. */
  follow() {
    if (!this.#subject || this.#isCurrent()) return;
    this.#restart();
    this.looking = undefined;
    const { setup, key } = this.#subject;
    if (!this.#session.aside || key !== keyOf(setup)) this.#subject = this.#review = undefined;
  }

  /** What the board shows, if that is not the game's last position. @returns {string | undefined} */
  get caption() {
    if (!this.looking) return undefined;
    const { index, steps } = this.looking;
    if (steps === undefined) return say("page-looking-back", { number: index + 1 });
    return say("page-looking-ahead", { number: steps, count: this.#forcedWin(index).length });
  }

  /**
   * @param {Notes} notes
   * @param {boolean} isExplained Whether "why" draws a line of its own.
   */
  draw(notes, isExplained) {
    const [review, looking, isCurrent] = [this.#review, this.looking, this.#isCurrent()];
    setUsable(byId("start-review"), this.#canStart());
    byId("start-review").classList.toggle("primary", this.#session.phase === "over" && !isCurrent);
    byId("back-to-review").hidden = !this.#session.aside || isCurrent;
    byId("review").hidden = !isCurrent;
    byId("progress").hidden = Boolean(review);
    byId("moves").hidden = !review;
    byId("looking").hidden = !looking;
    find("chart", SVGSVGElement).toggleAttribute("hidden", !review);
    setText(byId("findings"), review ? review.text.join(" ") : say("page-review-progress"));
    if (!review) return;
    drawChart(review, looking?.index, (index) => this.#lookAt(index));
    byId("moves")
      .querySelectorAll("button")
      .forEach((button, index) => (button.ariaPressed = String(index === looking?.index)));
    const move = looking && review.moves[looking.index];
    if (!move) return;
    setText(byId("comment"), `${this.#nameOf(looking.index)}. ${review.comments[looking.index] ?? ""}`);
    setUsable(byId("earlier"), this.#canStep(-1));
    setUsable(byId("later"), this.#canStep(1));
    const line = this.#forcedWin(looking.index);
    // Treblecross has a verdict on every move, but no line to the end.
    byId("forced-win").hidden = line.length < 2 || isRowGame(looking.position);
    byId("forced-win").ariaPressed = String(looking.steps !== undefined);
    if (looking.steps === undefined) markChoice(move, notes);
    else if (!isExplained)
      notes.stones(line.slice(looking.steps).slice(0, STONES_AHEAD), looking.position.mover, looking.steps + 1);
    setText(byId("frames"), looking.steps === undefined ? say(move.better ? "page-frames-better" : "page-frames") : "");
  }
}

/** The move that was played, and the one that should have been. @type {(move: ReviewedMove, notes: Notes) => void} */
function markChoice({ cell, mistake, better }, notes) {
  notes.shade([cell], mistake ? "played wrongly" : "played");
  notes.ring(better ? [better] : [], "good");
}
