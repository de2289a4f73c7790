// The puzzle on the board. The service judges each move, and gives the defence.

import { focusBoard } from "./board.js";
import { byId, element, find, replaceIfChanged, reveal, setText, setUsable } from "./dom.js";
import * as engine from "./engine.js";
import { newGame, twinOf } from "./games.js";
import { clearNotice, report, withdraw } from "./notice.js";
import { starterForHumanIn } from "./players.js";
import { noteMadeUp, noteResult, noteSeen, resultsOf } from "./puzzle-results.js";
import { freshPuzzle, linkedPuzzle, missedPuzzle } from "./puzzle-supply.js";
import { say } from "./words.js";

/** @import {Link} from "./address.js" */
/** @import {Notes} from "./notes.js" */
/** @import {Puzzle} from "./puzzle-supply.js" */
/** @import {Session} from "./session.js" */
/** @import {Position} from "./types.js" */
/** @import {Due, Outcome} from "./wire.js" */

/**
 * A puzzle as far as it has come.
 * @typedef {object} Sitting
 * @property {Puzzle} puzzle
 * @property {Position} position In which the person's move is due.
 * @property {Due} due
 * @property {Position} [shown] After a move that is being judged, or did not lead on.
 * @property {Outcome} [outcome] That move's.
 * @property {string[]} text
 * @property {number} hints How many are shown.
 * @property {boolean} [showsSolution]
 * @property {boolean} [hasResult]
 */

/** So that one's own move is seen before the reply. */
const REPLY_MILLISECONDS = 350;

export class Puzzles {
  /** What the address asks for, until it is set. @type {Link["puzzle"] | undefined} */
  linked;
  /** @type {Sitting | undefined} */
  #sitting;
  #isBusy = false;
  /** What the puzzle was asked for in. */
  #asked = { game: "", language: "" };
  #length = find("practice-length", HTMLSelectElement);
  #work = new AbortController();
  #onChange;

  /**
   * @param {Session} session
   * @param {() => void} onChange
   */
  constructor(session, onChange) {
    this.#onChange = onChange;
    const next = () => {
      clearNotice();
      this.#next();
    };
    byId("practice-next").addEventListener("click", next);
    this.#length.addEventListener("change", next);
    byId("practice-hint").addEventListener("click", () =>
      this.#help(({ hints, due }) => ({ hints: Math.min(hints + 1, due.hints.length) })),
    );
    byId("practice-show").addEventListener("click", () => this.#help(() => ({ showsSolution: true })));
    byId("practice-again").addEventListener("click", () => {
      this.#change({ shown: undefined, outcome: undefined, text: [] });
      focusBoard();
    });
    byId("practice-analyse").addEventListener("click", () => {
      if (!this.#sitting) return;
      const { puzzle, position } = this.#sitting;
      if (this.#sitting.outcome !== "solved") this.#noteResult(false);
      const parts = { game: puzzle.game, moves: puzzle.steps, first: starterForHumanIn(position.turn?.seat) };
      const game = newGame({ origin: "linked", level: session.game.level, ...parts });
      session.mode = "analysis";
      session.open(twinOf(game) ?? game).then(focusBoard);
    });
  }

  get position() {
    return this.#sitting?.shown ?? this.#sitting?.position;
  }

  get steps() {
    return this.#sitting?.puzzle.steps ?? [];
  }

  get isOpen() {
    return Boolean(this.#sitting) && !this.#sitting?.shown && !this.#isBusy;
  }

  get caption() {
    if (!this.#sitting) return say(this.#isBusy ? "page-puzzle-finding" : "page-puzzle-none");
    const { outcome, due, position } = this.#sitting;
    if (outcome) return say(`page-puzzle-${outcome}`);
    return say(position.family === "treblecross" ? "page-puzzle-task-row" : "page-puzzle-task", {
      count: due.win_in,
      mark: position.mover,
    });
  }

  get outcome() {
    return this.#sitting?.outcome;
  }

  /** @param {Partial<Sitting>} changes */
  #change(changes) {
    this.#sitting &&= { ...this.#sitting, ...changes };
    this.#onChange();
  }

  /** Only the first counts. @param {boolean} isSolved */
  #noteResult(isSolved) {
    if (!this.#sitting || this.#sitting.hasResult) return;
    const { game, missed } = this.#sitting.puzzle;
    this.#sitting.hasResult = true;
    noteResult(game, isSolved);
    if (missed && isSolved) noteMadeUp(game, missed);
  }

  /** @param {(sitting: Sitting) => Partial<Sitting>} help */
  #help(help) {
    if (!this.#sitting || this.#isBusy || this.outcome === "solved") return;
    this.#noteResult(false);
    this.#change({ shown: undefined, outcome: undefined, text: [], ...help(this.#sitting) });
    reveal(byId("practice-text"));
  }

  /** Drops what is under way for this job. @param {(signal: AbortSignal) => Promise<void>} job */
  async #run(job) {
    this.#work.abort();
    const { signal } = (this.#work = new AbortController());
    this.#isBusy = true;
    withdraw("puzzle");
    queueMicrotask(this.#onChange);
    try {
      await job(signal);
    } catch (error) {
      if (signal.aborted) return;
      if (this.#sitting && !this.outcome) this.#sitting.shown = undefined;
      report(error, "puzzle", () => this.#run(job));
    }
    this.#isBusy = false;
    this.#onChange();
  }

  #next() {
    const [{ game }, linked] = [this.#asked, this.linked];
    // One's own misses take turns with new puzzles.
    const isOwnDue = !this.#sitting?.puzzle.missed && !this.#length.value;
    this.#sitting = this.linked = undefined;
    this.#run(async (signal) => {
      const puzzle =
        (linked && (await linkedPuzzle(game, linked, signal))) ??
        (isOwnDue ? await missedPuzzle(game, signal) : undefined) ??
        (await freshPuzzle(game, Number(this.#length.value), signal));
      const position = await engine.position({ game, moves: puzzle.steps }, signal);
      noteSeen(game, puzzle.likeness);
      this.#sitting = { puzzle, position, due: puzzle, text: [], hints: 0 };
    });
  }

  /** @param {string} cell */
  play(cell) {
    if (!this.#sitting || !this.isOpen) return;
    const { position, due } = this.#sitting;
    const subject = (/** @type {string[]} */ ...more) => ({ game: position.game, moves: [...position.steps, ...more] });
    clearNotice();
    this.#run(async (signal) => {
      const pause = new Promise((resolve) => setTimeout(resolve, REPLY_MILLISECONDS));
      const shown = await engine.position(subject(cell), signal);
      this.#change({ shown, hints: 0, showsSolution: false });
      const { outcome, reply, due: rest, text } = await engine.attempt(subject(), due.win_in, cell, signal);
      const [answered] = reply ? await Promise.all([engine.position(subject(cell, reply), signal), pause]) : [shown];
      signal.throwIfAborted();
      if (outcome === "solved" || outcome === "wrong") this.#noteResult(outcome === "solved");
      this.#change(
        rest ? { position: answered, due: rest, shown: undefined, text } : { shown: answered, outcome, text },
      );
      if (!rest) reveal(byId("practice-text"));
    });
  }

  /** Keeps up with the game and the language that are chosen. @param {string} game */
  follow(game) {
    const [before, language] = [this.#asked, document.documentElement.lang];
    this.#asked = { game, language };
    if (game !== before.game || (language !== before.language && !this.#sitting)) this.#next();
    else if (language !== before.language && this.#sitting) {
      const { position, due } = this.#sitting;
      this.#run(async (signal) =>
        this.#change({ due: await engine.pose({ game, moves: position.steps }, due.win_in, signal), text: [] }),
      );
    }
  }

  /** Gives up a search for a puzzle that nobody will see. */
  rest() {
    if (this.#sitting || !this.#isBusy) return;
    this.#work.abort();
    [this.#isBusy, this.#asked.game] = [false, ""];
  }

  /** @type {(sitting: Sitting, notes: Notes) => string[]} */
  #paragraphs({ puzzle, position, due, text, hints, showsSolution, outcome }, notes) {
    const shownHints = due.hints.slice(0, hints);
    notes.shade(shownHints.at(-1)?.cells ?? [], "safe");
    notes.ring(hints === due.hints.length ? due.line.slice(0, 1) : [], "good");
    notes.stones(showsSolution ? due.line : [], position);
    return [
      ...(puzzle.missed ? [say("page-puzzle-own")] : []),
      ...text,
      ...shownHints.map((hint) => hint.text),
      ...(showsSolution ? [say("page-puzzle-solution", { line: due.line.join(" ") })] : []),
      ...(showsSolution || outcome === "solved"
        ? [say("page-puzzle-theme", { theme: say(`page-theme-${puzzle.theme.replaceAll("_", "-")}`) })]
        : []),
    ];
  }

  /** @param {Notes} notes */
  draw(notes) {
    const paragraphs = this.#sitting ? this.#paragraphs(this.#sitting, notes) : [];
    replaceIfChanged(
      byId("practice-text"),
      paragraphs.map((text) => element("p", "", text)),
    );
    byId("practice-again").hidden = this.outcome !== "wrong" && this.outcome !== "slower";
    for (const id of ["practice-hint", "practice-show"])
      setUsable(byId(id), Boolean(this.#sitting) && this.outcome !== "solved");
    byId("practice-next").classList.toggle("primary", this.outcome === "solved");
    setUsable(byId("practice-analyse"), Boolean(this.#sitting));
    const { solved, tried } = resultsOf(this.#asked.game);
    setText(byId("practice-score"), say("page-puzzle-score", { solved, tried }));
  }
}
