// The review of the game on the board, and a look back at any of its moves.

import { focusBoard } from "./board.js";
import { byId, reveal } from "./dom.js";
import * as engine from "./engine.js";
import { findGame } from "./games.js";
import { atMoves, isSameLine, startsWith, stepsBefore } from "./lines.js";
import { report, withdraw } from "./notice.js";
import { say } from "./words.js";

/** @import {Look, Position} from "./types.js" */
/** @import {Proven} from "./learn.js" */
/** @import {Session} from "./session.js" */

export class Reviewer {
  /** @type {(Look & {position: Position}) | undefined} */
  looking;
  /** The look to take as soon as a game is on the board. @type {Look | undefined} */
  awaited;
  /** The share that is done, while a review is being made. @type {number | undefined} */
  progress;
  /** The game and moves that all this is about. */
  #subject = "";
  /** Whether their review has been asked for. */
  #isAsked = false;
  /** The latest look asked for, so that quick steps add up. @type {Look | undefined} */
  #wanted;
  #reviewWork = new AbortController();
  #lookWork = new AbortController();
  #session;
  #onChange;

  /**
   * @param {Session} session
   * @param {() => void} onChange
   */
  constructor(session, onChange) {
    this.#session = session;
    this.#onChange = onChange;
    byId("start-review").addEventListener("click", () => this.#open());
    byId("earlier").addEventListener("click", () => this.#step(-1));
    byId("later").addEventListener("click", () => this.#step(1));
    for (const area of [byId("looking"), byId("moves")]) {
      area.addEventListener("keydown", ({ key }) => {
        if (key === "ArrowLeft" || key === "ArrowRight") this.#step(key === "ArrowLeft" ? -1 : 1);
      });
    }
    byId("forced-win").addEventListener("click", () => {
      if (!this.looking) return;
      const { index, ahead } = this.looking;
      const playedMoves = Number(index + 1 === this.review?.losing_move);
      this.lookAt({ index, ahead: ahead ? undefined : this.forcedWin(index).slice(0, playedMoves) });
    });
    byId("back-to-end").addEventListener("click", () => {
      this.#stopLooking();
      byId("start-review").focus({ preventScroll: true });
      onChange();
    });
    byId("try-again").addEventListener("click", () => {
      session.open(session.retryAt(this.looking?.index ?? 0));
      focusBoard();
      reveal(byId("sheet"), byId("rule"));
    });
    byId("back-to-review").addEventListener("click", () => this.#goBack());
  }

  /** The review of the moves on the board, if there is one. */
  get review() {
    const { review, moves } = this.#session.game;
    return review && isSameLine(review.moves, moves) ? review.found : undefined;
  }

  /** The reviewed game that the one on the board tries anew. */
  get original() {
    const game = findGame(this.#session.game.retryOf?.id ?? "");
    return game?.review && atMoves(game, game.review.moves);
  }

  get #played() {
    return this.#session.position?.played ?? [];
  }

  get canStart() {
    return ["turn", "over"].includes(this.#session.phase) && this.#played.length > 0;
  }

  async #goBack() {
    const [original, index] = [this.original, this.#session.game.retryOf?.index ?? 0];
    if (!original) return;
    await this.#session.open(original);
    if (this.#session.game.id === original.id) this.lookAt({ index });
  }

  /** For "why" in a finished game: the position in which it turned. */
  explainTheEnd() {
    if (this.#session.phase === "over" && this.#session.mode === "play" && !this.looking) this.#open();
  }

  /** Shows the review, and the move that there is most to learn from. */
  async #open() {
    if (!this.canStart) return;
    const [subject, made] = [this.#subject, this.review ? undefined : this.#make(() => this.#open())];
    this.#onChange();
    reveal(byId("review"));
    await made;
    const number = subject === this.#subject && !this.#wanted && this.review?.turning_point;
    if (number) this.lookAt({ index: number - 1 });
    else if (subject === this.#subject) reveal(byId("findings"));
  }

  /** @param {() => void} retry */
  async #make(retry) {
    this.#reviewWork.abort();
    const { signal } = (this.#reviewWork = new AbortController());
    const { game } = this.#session;
    [this.#isAsked, this.progress] = [true, 0];
    withdraw("review");
    try {
      const found = await engine.review(game, signal, ({ done, total }) => {
        this.progress = done / total;
        byId("progress").setAttribute("value", String(this.progress));
      });
      this.progress = undefined;
      this.#session.annotate({ review: { moves: game.moves, found } });
    } catch (error) {
      if (signal.aborted) return;
      this.progress = undefined;
      report(error, "review", retry);
      this.#onChange();
    }
  }

  /** Makes the review without turning to it. */
  #makeQuietly() {
    const retry = () => {
      this.#isAsked = false;
      this.#onChange();
    };
    if (!this.review && !this.#isAsked) this.#make(retry);
  }

  /** The forced win that a move allowed or missed, from the position before it. @type {(index: number) => string[]} */
  forcedWin(index) {
    const { moves = [], losing_move: losing, refutation } = this.review ?? {};
    const move = moves[index];
    return move && refutation && index + 1 === losing ? [move.cell, ...refutation] : (move?.missed_win ?? []);
  }

  /** The look so many moves along the game, or along the forced win while that is shown. @type {(by: number) => Look | undefined} */
  lookAfter(by) {
    if (!this.looking || !this.#wanted) return undefined;
    const { index, ahead } = this.#wanted;
    if (!ahead) return index + by in this.#played ? { index: index + by } : undefined;
    const line = startsWith(this.forcedWin(index), ahead) ? this.forcedWin(index) : ahead;
    const length = ahead.length + by;
    return length >= 0 && length <= line.length ? { index, ahead: line.slice(0, length) } : undefined;
  }

  /** @param {number} by */
  #step(by) {
    const look = this.lookAfter(by);
    if (look) this.lookAt(look);
  }

  /** @param {Look} look */
  async lookAt(look) {
    const { game, position } = this.#session;
    if (!position) return;
    const moves = [...stepsBefore(position, look.index), ...(look.ahead ?? [])];
    this.#lookWork.abort();
    [this.#wanted, this.#lookWork] = [look, new AbortController()];
    withdraw("look");
    try {
      this.looking = { ...look, position: await engine.position({ ...game, moves }, this.#lookWork.signal) };
      this.#onChange();
      reveal(byId("sheet"), byId("remarks"));
    } catch (error) {
      report(error, "look", () => this.lookAt(look));
    }
  }

  #stopLooking() {
    this.#lookWork.abort();
    this.looking = this.#wanted = undefined;
    withdraw("look");
  }

  /**
   * Keeps up with the game on the board.
   * @param {boolean} isExplained Whether "why" is on, which in a finished game takes a review.
   */
  follow(isExplained) {
    const { game, phase } = this.#session;
    const subject = [game.id, this.#session.mode, ...game.moves].join();
    if (subject !== this.#subject) {
      this.#reviewWork.abort();
      this.#stopLooking();
      [this.#subject, this.#isAsked, this.progress] = [subject, false, undefined];
      withdraw("review");
    }
    const look = this.awaited;
    this.awaited = undefined;
    if (look && look.index in this.#played) this.lookAt(look);
    if (this.#wanted || (isExplained && phase === "over" && this.#session.mode === "play")) this.#makeQuietly();
  }

  /** What the review has found in the position that is looked at. @returns {Proven | undefined} */
  get proven() {
    const move = this.looking && !this.looking.ahead ? this.review?.moves[this.looking.index] : undefined;
    if (!move || (move.before === "unknown" && !move.better)) return undefined;
    return { value: move.before, played: move.cell, move: move.better ?? move.missed_win?.[0] ?? move.cell };
  }

  /** What the board shows, if that is not the game's last position. @returns {string | undefined} */
  get caption() {
    if (!this.looking) return undefined;
    const { index, ahead } = this.looking;
    if (!ahead) return say("page-looking-back", { number: index + 1 });
    const line = this.forcedWin(index);
    if (line.length === 0 || !startsWith(line, ahead)) return say("page-looking-aside", { number: index + 1 });
    return say("page-looking-ahead", { number: ahead.length, count: line.length });
  }
}
