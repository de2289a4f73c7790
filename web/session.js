// The game being played: whose turn it is, and the computer's replies. It knows no rules.

import * as engine from "./engine.js";
import { clearOfflineNotice, report, showNotice } from "./notice.js";
import { addToScore } from "./score.js";
import { say } from "./words.js";

/** @import {Position, Setup} from "./types.js" */
/** @import {Player, Seat} from "./wire.js" */

/**
 * What belongs to one game beside its setup; see the fields of `Session`.
 * @typedef {{byCoin?: boolean, undone?: string[][], counts?: boolean, recordNote?: string | undefined}} Standing
 */

/**
 * A game that waits while the move at `tried` is played anew.
 * @typedef {Standing & {tried: number, setup: Setup}} Aside
 */

const THINKING_MILLISECONDS = 600;

/** @type {(player: Player) => Player} */
const other = (player) => (player === "human" ? "computer" : "human");

/** Who must have started, for a person to sit in this seat. @type {(seat: Seat | undefined) => Player} */
export const starterForHumanIn = (seat) => (seat === "second" ? "computer" : "human");

export class Session {
  /** What is wanted. It runs ahead of `position` while the engine is asked. @type {Setup} */
  setup = {
    game: "tictactoe",
    moves: [],
    level: "best",
    twoPeople: false,
    first: "human",
    starter: "random",
    time: undefined,
  };
  /** @type {Position | undefined} */
  position;
  /** @type {"waiting" | "turn" | "thinking" | "over"} */
  phase = "waiting";
  /** Whether a coin chose this game's starter. */
  byCoin = false;
  /** Set while the game is someone else's record, to what was assumed in reading it. @type {string | undefined} */
  recordNote;
  /** The moves that each Undo took back, the earliest first. @type {string[][]} */
  undone = [];
  /** @type {Aside | undefined} */
  aside;

  /** The last setup that the engine accepted. @type {Setup | undefined} */
  #accepted;
  /** Whether this game's result is still to be added to the score. */
  #counts = false;
  #work = new AbortController();
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** @type {(seat: Seat | null | undefined) => Player} */
  playerIn(seat) {
    if (this.setup.twoPeople) return "human";
    return seat === "first" ? this.setup.first : other(this.setup.first);
  }

  /**
   * Starts a game, from the empty board unless `changes` has moves.
   * @param {Partial<Setup>} changes
   * @param {string} [recordNote]
   */
  start(changes = {}, recordNote) {
    const starter = changes.starter ?? this.setup.starter;
    const chosen = changes.first ?? (starter === "random" ? undefined : starter);
    const first = chosen ?? (Math.random() < 0.5 ? "human" : "computer");
    const counts = !changes.moves?.length;
    this.#change({ moves: [], ...changes, first }, () => this.#enter({ byCoin: !chosen, counts, recordNote }));
  }

  /** Makes a game the current one, with another set aside or none. @type {(game: Standing, aside?: Aside) => void} */
  #enter({ byCoin = false, undone = [], counts = false, recordNote }, aside) {
    [this.byCoin, this.undone, this.#counts, this.recordNote, this.aside] = [byCoin, undone, counts, recordNote, aside];
  }

  /** Sets the game aside, and lets a person play the move at this index anew. @param {number} tried */
  tryAgain(tried) {
    const { setup, byCoin, undone, recordNote } = this;
    this.#enter({}, { tried, setup, byCoin, undone, counts: this.#counts, recordNote });
    this.#change({ moves: setup.moves.slice(0, tried), first: starterForHumanIn(this.position?.played_by[tried]) });
  }

  /** Goes back to a game that was set aside. @param {Aside} aside */
  resume(aside) {
    const { moves, first, twoPeople } = aside.setup;
    return this.#change({ moves, first, twoPeople }, () => this.#enter(aside));
  }

  /**
   * Opens a game from the address. Unless that says who started, the person takes the side to move.
   * @param {Partial<Setup> & {game: string}} wanted
   */
  open(wanted) {
    if (!wanted.moves?.length) return this.start({ level: "", ...wanted });
    this.#change({ level: "", ...wanted }, (position) => {
      this.setup.first = wanted.first ?? starterForHumanIn(position.turn?.seat ?? position.played_by.at(-2));
      this.#counts = position.status === "playing";
    });
  }

  /**
   * Changes a setting and goes on with the same game.
   * @param {Partial<Setup>} changes
   */
  adjust(changes = {}) {
    this.#change(changes);
  }

  /** @param {string} cell */
  play(cell) {
    if (this.phase !== "turn") return;
    [this.undone, this.recordNote] = [[], undefined];
    this.#change({ moves: [...this.setup.moves, cell] });
  }

  /** How many moves lead back to a person's previous turn; 0 if there was none. */
  get undoable() {
    const made = this.setup.moves.length;
    const seats = [...(this.position?.played_by ?? []), this.position?.turn?.seat].slice(0, made);
    const index = seats.findLastIndex((seat) => this.playerIn(seat) === "human");
    return index < 0 ? 0 : made - index;
  }

  undo() {
    const [moves, count] = [this.setup.moves, this.undoable];
    if (count === 0) return;
    this.undone = [moves.slice(-count), ...this.undone];
    this.#change({ moves: moves.slice(0, -count) });
  }

  redo() {
    if (this.undone.length === 0) return;

    this.#change({ moves: [...this.setup.moves, ...(this.undone.shift() ?? [])] });
  }

  /**
   * Drops whatever is under way, and plays on until a person is to move.
   * @param {Partial<Setup>} changes
   * @param {(position: Position) => void} [onAccepted]
   */
  async #change(changes, onAccepted) {
    this.#work.abort();
    const { signal } = (this.#work = new AbortController());
    this.setup = { ...this.setup, ...changes };
    this.phase = "waiting";
    this.#onChange();
    try {
      await this.#show(signal, onAccepted);
      onAccepted = undefined;
      while (this.#isThinking()) await this.#reply(signal);
    } catch (error) {
      if (signal.aborted) return;
      this.#recover(error, () => this.#change({}, onAccepted));
    }
  }

  #isThinking() {
    return this.phase === "thinking";
  }

  /**
   * @param {AbortSignal} signal
   * @param {(position: Position) => void} [onAccepted]
   */
  async #show(signal, onAccepted) {
    const { game, moves, level } = this.setup;
    const position = await engine.position({ game, moves, ...(level && { level }) }, signal);
    clearOfflineNotice();
    this.position = position;
    this.setup = {
      ...this.setup,
      game: position.game,
      moves: position.played,
      level: level || position.usual_level,
    };
    onAccepted?.(position);
    this.#accepted = this.setup;
    if (position.status !== "playing") this.#finish(position);
    else this.phase = this.playerIn(position.turn?.seat) === "human" ? "turn" : "thinking";
    this.#onChange();
  }

  /** @param {AbortSignal} signal */
  async #reply(signal) {
    const { game, moves, level, time } = this.setup;
    const pause = new Promise((resolve) => setTimeout(resolve, THINKING_MILLISECONDS));
    const [{ move }] = await Promise.all([engine.move({ game, moves, level, time }, signal), pause]);
    signal.throwIfAborted();
    this.undone = [];
    this.setup = { ...this.setup, moves: [...moves, move] };
    await this.#show(signal);
  }

  /** @param {Position} position */
  #finish(position) {
    this.phase = "over";
    if (!this.#counts) return;
    this.#counts = false;

    const isWin = this.setup.twoPeople ? position.winner === "first" : this.playerIn(position.winner) === "human";
    addToScore(this.setup, position.status === "drawn" ? "draws" : isWin ? "wins" : "losses");
  }

  /**
   * @param {unknown} error
   * @param {() => void} retry
   */
  #recover(error, retry) {
    if (error instanceof engine.Refusal && !this.#accepted) {
      showNotice(() => say("page-bad-address", { cause: error.message }));
      this.start({ game: "tictactoe", level: "best" });
    } else if (error instanceof engine.Refusal && this.#accepted !== this.setup) {
      report(error, retry);
      this.#change(this.#accepted ?? {});
    } else {
      // The setup is sound, and only the server is gone or busy.
      showNotice(
        () => (error instanceof engine.Refusal ? say("page-problem", { cause: error.message }) : say("page-offline")),
        retry,
      );
      this.phase = "waiting";
      this.#onChange();
    }
  }
}
