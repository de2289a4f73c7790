// The game on the board: whose turn it is, and the computer's replies. It knows no rules.
//
// Every change is a proposal. Only once the service has accepted it does it replace the game on
// the board, and by then that game is in "My games". So no button and no failure can lose one.

import * as engine from "./engine.js";
import { deleteGame, findGame, keepGame, merged, newGame } from "./games.js";
import { atMoves, givenSteps, isSwap2, nextMove, openingSteps, startsWith, stepsBefore, stonesIn } from "./lines.js";
import { offerRetry, report, retryAll, withdraw } from "./notice.js";
import { isComputers, starterForHumanIn } from "./players.js";
import { preferences } from "./preferences.js";
import { addToScore } from "./score.js";

/** @import {Game, Mode, Position} from "./types.js" */

/**
 * @typedef {object} Proposal
 * @property {Game} game
 * @property {(position: Position) => Game} [settle] For a link, which is read as far as it is valid.
 * @property {string} [picture] What the link's moves start from.
 * @property {boolean} [isRedo] Whether the computer repeats its earlier reply.
 */

const THINKING_MILLISECONDS = 600;

/** @type {(game: Game, position: Position) => string} */
function levelFor({ level }, { levels, family, usual_level: usual }) {
  const wishes = [level, preferences.levels?.[family]];
  return wishes.find((wish) => levels.some((known) => known === wish)) ?? usual;
}

/** The game after a move by or against this rival. @type {(game: Game, move: string, rival?: string) => Game} */
function after(game, move, rival) {
  const faced = [...new Set([...(game.faced ?? []), ...(rival ? [rival] : [])])];
  return atMoves({ ...game, faced }, [...game.moves, move]);
}

export class Session {
  /** The game on the board. */
  game = newGame({ game: "tictactoe", origin: "played" });
  /** Absent until the first game is accepted. @type {Position | undefined} */
  position;
  /** @type {"waiting" | "turn" | "thinking" | "over"} */
  phase = "waiting";
  /** Only in play does the computer move, or a result count. @type {Mode} */
  mode = "play";
  /** Whether this game took the place of an unfinished one. */
  hasSetAside = false;

  /** Where the game stood before it was analysed. @type {string[]} */
  #home = [];
  /** What is proposed, so that quick changes add up. @type {Proposal | undefined} */
  #proposal;
  #work = new AbortController();
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
  }

  /** The game as it is about to be. */
  get latest() {
    return this.#proposal?.game ?? this.game;
  }

  /** The game with its players as they are in this mode. @type {(game: Game) => Game} */
  asPlayed(game) {
    return this.mode === "play" ? game : { ...game, opponent: "human" };
  }

  /** Goes to these moves or, by default, to where the game stood in play. @type {(mode: Mode, moves?: string[]) => Promise<void>} */
  setMode(mode, moves) {
    const game = this.latest;
    if (this.mode === "play") this.#home = game.moves;
    const isHomeLeft = game.id === this.game.id && game.lines.some((line) => startsWith(line, this.#home));
    this.mode = mode;
    return this.#propose({ ...this.#proposal, game: atMoves(game, moves ?? (isHomeLeft ? this.#home : game.moves)) });
  }

  /** Shows a position of the game, or one that goes on from it. @param {string[]} moves */
  goTo(moves) {
    const game = this.latest;
    const isNew = !game.lines.some((line) => startsWith(line, moves));
    return this.open(atMoves(isNew ? { ...game, isUntouched: false, isArranged: true, counts: false } : game, moves));
  }

  /** Puts a game in the place of the one that is kept, lines that it lacks and all. @param {Game} game */
  rewrite(game) {
    deleteGame(game.id);
    keepGame(game);
    this.game = { ...game, moves: this.game.moves };
    return this.open(game);
  }

  /** Begins a game on the empty board. @param {Partial<Game>} [parts] */
  start(parts = {}) {
    const { game, level, opponent } = this.latest;
    const moves = openingSteps(!parts.game && isSwap2(this.latest.moves));
    const isTwoPeople = opponent === "none" || !this.position ? preferences.twoPeople : opponent === "human";
    return this.open(freshGame({ game, moves, level, opponent: isTwoPeople ? "human" : "computer", ...parts }));
  }

  /** Puts a game on the board. @type {(game: Game, settle?: Proposal["settle"], picture?: string) => Promise<void>} */
  open(game, settle, picture) {
    return this.#propose({ game, settle, picture });
  }

  /** Changes a setting and goes on with the same game. @param {Partial<Game>} [changes] */
  adjust(changes = {}) {
    return this.#propose({ ...this.#proposal, game: { ...this.latest, ...changes } });
  }

  /** Stores more about the game, which changes nothing on the board. @param {Partial<Game>} changes */
  annotate(changes) {
    this.game = merged({ ...this.game, ...changes });
    keepGame(this.game);
    if (this.#proposal?.game.id === this.game.id) this.#proposal.game = { ...this.#proposal.game, ...changes };
    this.#onChange();
  }

  /** A game of the person's own from before the move at this index. @type {(index: number) => Game} */
  retryAt(index) {
    const { id, game, level } = this.game;
    const length = this.position ? Math.max(givenSteps(this.position), stepsBefore(this.position, index).length) : 0;
    const [moves, first] = [this.game.moves.slice(0, length), starterForHumanIn(this.#seats[length] ?? undefined)];
    return newGame({ origin: "retried", game, level, first, moves, retryOf: { id, index } });
  }

  /** @param {string} step A cell, or a choice of the opening. */
  play(step) {
    if (this.phase !== "turn") return;
    if (this.mode !== "play") return void this.goTo([...this.game.moves, step]);
    // Other people's game stays as they played it.
    const game = this.game.opponent === "none" ? this.retryAt(stonesIn(this.game.moves)) : this.game;
    this.open(after({ ...game, isUntouched: false }, step, game.opponent === "human" ? "human" : undefined));
  }

  /** Who took each step on the board (null for those that were given), and who takes the next. */
  get #seats() {
    return [...(this.position?.steps_by ?? []), this.position?.turn?.seat];
  }

  /** The number of moves before a person's previous turn; -1 if there was none. */
  get #previousTurn() {
    const game = this.latest;
    if (game.id !== this.game.id) return -1;
    return this.#seats
      .slice(0, game.moves.length)
      .findLastIndex((seat) => seat !== null && !isComputers(this.asPlayed(game), seat));
  }

  get canUndo() {
    return this.#previousTurn >= 0;
  }

  get canRedo() {
    return nextMove(this.latest) !== undefined;
  }

  undo() {
    if (this.canUndo) this.open(atMoves(this.latest, this.latest.moves.slice(0, this.#previousTurn)));
  }

  redo() {
    const move = nextMove(this.latest);
    if (move !== undefined) this.#propose({ game: after(this.latest, move), isRedo: true });
  }

  /**
   * Drops whatever is under way. It ends when the proposal is accepted or has failed.
   * @param {Proposal} proposal
   */
  async #propose(proposal) {
    const signal = this.#restart();
    [this.#proposal, this.phase] = [proposal, "waiting"];
    withdraw("game");
    this.#onChange();
    try {
      const position = await (proposal.settle
        ? engine.link(proposal.game, signal, proposal.picture)
        : engine.position(proposal.game, signal));
      this.#accept(proposal.settle?.(position) ?? proposal.game, position);
      this.#goOn(proposal.isRedo);
      retryAll();
    } catch (error) {
      if (signal.aborted) return;
      this.#proposal = undefined;
      report(error, "game", () => this.#propose(proposal));
      if (error instanceof engine.Refusal) this.#goOn();
      else this.#pause();
    }
  }

  /** @returns {AbortSignal} */
  #restart() {
    this.#work.abort();
    this.#work = new AbortController();
    return this.#work.signal;
  }

  /** @type {(game: Game, position: Position) => void} */
  #accept(game, position) {
    if (game.id !== this.game.id) {
      this.#home = game.moves;
      const left = findGame(this.game.id);
      if (left?.isUntouched) deleteGame(left.id);
      this.hasSetAside = Boolean(left && !left.isUntouched && this.position?.turn);
    }
    const isOver = !position.turn;
    const summary = { changed: Date.now(), isOver, winner: position.winner };
    const accepted = merged({ ...game, game: position.game, level: levelFor(game, position), summary });
    const hasResult = isOver && this.mode === "play";
    this.game = { ...accepted, counts: accepted.counts && !hasResult };
    [this.position, this.#proposal] = [position, undefined];
    keepGame(this.game);
    if (accepted.counts && hasResult) addToScore(accepted, position);
  }

  get #isComputersTurn() {
    return isComputers(this.asPlayed(this.game), this.position?.turn?.seat);
  }

  /** Lets a person move, but not the computer. */
  #pause() {
    if (!this.position || this.#isComputersTurn) this.phase = "waiting";
    else this.phase = this.position.turn ? "turn" : "over";
    this.#onChange();
  }

  async #goOn(isRedo = false) {
    if (!this.#isComputersTurn) return this.#pause();
    if (isRedo && this.canRedo) return this.redo();
    const [signal, { level }] = [this.#restart(), this.game];
    this.phase = "thinking";
    this.#onChange();
    try {
      const pause = new Promise((resolve) => setTimeout(resolve, THINKING_MILLISECONDS));
      const [{ move, opening }] = await Promise.all([engine.move(this.game, signal), pause]);
      signal.throwIfAborted();
      const step = opening?.[0] ?? move;
      if (step) this.open(after(this.game, step, level));
    } catch (error) {
      if (signal.aborted) return;
      report(error, "game", () => this.#goOn());
      // Even a refusal, such as a busy server's, leaves nothing to do but to ask again.
      offerRetry("game", () => this.#goOn());
      this.#pause();
    }
  }
}

/** A game on the empty board, with its starter chosen. @type {(parts: Pick<Game, "game"> & Partial<Game>) => Game} */
export function freshGame(parts) {
  const chosen = parts.first ?? (preferences.starter === "random" ? undefined : preferences.starter);
  const first = chosen ?? (Math.random() < 0.5 ? "human" : "computer");
  return newGame({ origin: "played", counts: true, isUntouched: true, ...parts, first, byCoin: !chosen });
}
