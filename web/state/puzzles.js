// Puzzles: where the next comes from, how the service judges each move, and the results.

import * as engine from "../service/engine.js";
import { missedInCollections } from "./coaching.js";
import { gamesInFile } from "./files.js";
import { newId, newStudy, ownSeat, reviewedMoves } from "./entry.js";
import { edit, keptGames, puzzleResults, puzzlesKey } from "./kept.js";
import { chooseScreen, open } from "./navigation.js";
import { afresh, boardPosition, keyOf, withTab } from "./view.js";

/** @import {MissedWin, OpenFile, Puzzle, PuzzleResults, Question, Sitting, State} from "../types.js" */
/** @import {AttemptReply} from "../wire.js" */

export const HARDEST = 6;
/** Two results move the difficulty by a move. */
const STEP = 0.5;
const MOST_SEEN = 100;
const MOST_RECENT = 10;
/** A small board has few puzzles, so after this many that have been seen, one is set again. */
const MOST_REPEATS = 12;
/** So that one's own move is seen before the reply. */
const REPLY_MILLISECONDS = 350;

/** @type {(state: State) => PuzzleResults} */
export const resultsNow = (state) => puzzleResults(state.kept[puzzlesKey(state.tab.game)]);

/** @type {(state: State, change: (old: PuzzleResults) => Partial<PuzzleResults>) => State} */
const changeResults = (state, change) =>
  edit(state, puzzlesKey(state.tab.game), (old) => ({ ...puzzleResults(old), ...change(puzzleResults(old)) }));

/** @type {(likenesses: string[], puzzle: Puzzle) => string[]} */
const withLatest = (likenesses, puzzle) => [...new Set([puzzle.likeness, ...likenesses])].slice(0, MOST_SEEN);

/** @type {(state: State, changes: Partial<Sitting>) => State} */
const changeSitting = (state, changes) =>
  withTab(state, { sitting: state.tab.sitting && { ...state.tab.sitting, ...changes } });

/** Only a puzzle's first result counts. @type {(state: State, isSolved: boolean) => State} */
function withResult(state, isSolved) {
  const { sitting } = state.tab;
  if (!sitting || sitting.hasResult) return state;
  const { puzzle } = sitting;
  return changeResults(changeSitting(state, { hasResult: true }), (old) => ({
    difficulty: Math.min(HARDEST + STEP, Math.max(1, old.difficulty + (isSolved ? STEP : -STEP))),
    solved: old.solved + Number(isSolved),
    tried: old.tried + 1,
    recent: [...old.recent, isSolved].slice(-MOST_RECENT),
    judged: withLatest(old.judged, puzzle),
    made_up: puzzle.missed && isSolved ? [...old.made_up, puzzle.missed.key] : old.made_up,
  }));
}

/** The wins that the reviews of the person's games found missed. @type {(state: State) => MissedWin[]} */
function missedWins(state) {
  const missed = missedInCollections(state);
  for (const game of keptGames(state).filter((kept) => kept.game === state.tab.game)) {
    for (const { before, missed_win: line, seat, index } of reviewedMoves(game, "")) {
      if (!line || (game.opponent === "computer" && seat !== ownSeat(game))) continue;
      // A win too long for a puzzle is set from further along its line.
      missed.push({ key: `${game.id} ${index}`, steps: [...before, ...line.slice(0, 1 - 2 * HARDEST)] });
    }
  }
  return missed.filter(({ key }) => !resultsNow(state).made_up.includes(key));
}

/** @typedef {{puzzle: Puzzle, isLongest?: boolean, unposed?: MissedWin}} Found */

/** @type {(state: State, signal: AbortSignal) => Promise<Found>} */
async function freshPuzzle(state, signal) {
  const { game, puzzleLength } = state.tab;
  const { difficulty, seen } = resultsNow(state);
  const wanted = puzzleLength || Math.floor(difficulty);
  let moves = wanted;
  for (let repeats = 0; ; repeats += 1) {
    const puzzle = await engine.findPuzzle(game, Math.floor(Math.random() * 2 ** 32), moves, signal);
    const isLongest = !puzzleLength && puzzle.win_in < wanted;
    if (!seen.includes(puzzle.likeness) || repeats === MOST_REPEATS) return { puzzle, isLongest };
    moves = puzzle.win_in;
  }
}

/** What a record sets up or, without a set-up, its last position. @type {(state: State, file: OpenFile, number: number, signal: AbortSignal) => Promise<Found>} */
async function puzzleInFile({ tab }, { content, readAs }, number, signal) {
  const how = { game: readAs === "current" ? tab.game : readAs, usual: tab.game, number };
  const { game, steps, given } = await engine.read(content, how, signal);
  const puzzle = await engine.pose({ game, moves: steps.slice(0, given || undefined) }, undefined, signal);
  return { puzzle: { ...puzzle, numberInFile: number } };
}

/** From a file or a link, from a win that the person missed, or from the engine's games. @type {(state: State, signal: AbortSignal) => Promise<Found>} */
async function findPuzzle(state, signal) {
  const { game, nextPuzzle } = state.tab;
  if (nextPuzzle?.numberInFile && state.file) return puzzleInFile(state, state.file, nextPuzzle.numberInFile, signal);
  const link = nextPuzzle?.link;
  if (link?.steps.length) return { puzzle: await engine.pose({ game, moves: link.steps }, link.moves, signal) };
  if (link?.seed !== undefined) return { puzzle: await engine.findPuzzle(game, link.seed, link.moves, signal) };
  const own = nextPuzzle?.isOwnDue === false ? [] : missedWins(state);
  const missed = own[Math.floor(Math.random() * own.length)];
  if (!missed) return freshPuzzle(state, signal);
  try {
    return { puzzle: { ...(await engine.pose({ game, moves: missed.steps }, undefined, signal)), missed } };
  } catch (error) {
    if (!(error instanceof engine.Refusal)) throw error;
    // Its shortest win cannot be settled in time, now or later.
    return { ...(await freshPuzzle(state, signal)), unposed: missed };
  }
}

/** @type {(state: State, found: Found) => State} */
function setPuzzle(state, { puzzle, isLongest, unposed }) {
  const { nextPuzzle, settings } = state.tab;
  // Its address brings back a puzzle, but not a second chance.
  const hasResult = Boolean(nextPuzzle?.link) && resultsNow(state).judged.includes(puzzle.likeness);
  const { language } = settings;
  const sitting = { puzzle, steps: puzzle.steps, due: puzzle, language, tried: [], text: [], hints: 0, hasResult };
  return changeResults(withTab(state, { game: puzzle.game, sitting, nextPuzzle: undefined }), (old) => ({
    seen: withLatest(old.seen, puzzle),
    difficulty: isLongest ? puzzle.win_in : old.difficulty,
    made_up: unposed ? [...old.made_up, unposed.key] : old.made_up,
  }));
}

/** @type {(state: State, reply: AttemptReply) => State} */
function takeVerdict(state, { outcome, reply, due, text }) {
  if (!state.tab.sitting) return state;
  const { steps } = state.tab.sitting;
  const tried = [...state.tab.sitting.tried, ...(reply ? [reply] : [])];
  if (due) return changeSitting(state, { steps: [...steps, ...tried], tried: [], due, text });
  const shown = changeSitting(state, { tried, outcome, text });
  return outcome === "slower" ? shown : withResult(shown, outcome === "solved");
}

/** @type {(state: State) => Question | undefined} */
export function puzzleQuestion(state) {
  const { screen, game, sitting, nextPuzzle, settings } = state.tab;
  if (screen !== "puzzles") return undefined;
  if (!sitting) {
    const key = keyOf(state, "puzzle", { game, moves: [] }, nextPuzzle?.id);
    return { key, ask: (signal) => findPuzzle(state, signal), onAnswer: setPuzzle, isFinal: true };
  }
  const subject = { game, moves: sitting.steps };
  const [cell] = sitting.tried;
  if (cell && !sitting.outcome) {
    return {
      key: keyOf(state, "attempt", subject, cell),
      async ask(signal) {
        const pause = new Promise((resolve) => setTimeout(resolve, REPLY_MILLISECONDS));
        const verdict = await engine.attempt(subject, sitting.due, cell, signal);
        if (verdict.reply) await pause;
        return verdict;
      },
      onAnswer: takeVerdict,
    };
  }
  if (sitting.language === settings.language) return undefined;
  return {
    key: keyOf(state, "pose", subject),
    ask: (signal) => engine.pose(subject, sitting.due.by ? undefined : sitting.due.win_in, signal),
    onAnswer: (now, due) => changeSitting(now, { due, language: settings.language, text: [] }),
  };
}

/** @type {(state: State) => boolean} */
export const awaitsMove = (state) => state.tab.sitting?.tried.length === 0 && Boolean(boardPosition(state));

/** @type {(state: State, cell: string) => State} */
export function tryCell(state, cell) {
  return awaitsMove(state) ? changeSitting(afresh(state), { tried: [cell], hints: 0, showsSolution: false }) : state;
}

/** @type {(state: State) => State} */
export const takeBack = (state) => changeSitting(afresh(state), { tried: [], outcome: undefined, text: [] });

/** @type {(state: State, help: "hint" | "solution") => State} */
export function askForHelp(state, help) {
  const { sitting } = state.tab;
  if (!sitting || sitting.outcome === "solved") return state;
  const hints = Math.min(sitting.hints + 1, sitting.due.hints.length);
  return changeSitting(takeBack(withResult(state, false)), help === "hint" ? { hints } : { showsSolution: true });
}

/** One's own misses take turns with new puzzles. @type {(state: State, puzzleLength?: number) => State} */
export function anotherPuzzle(state, puzzleLength = state.tab.puzzleLength) {
  const isOwnDue = !state.tab.sitting?.puzzle.missed && !puzzleLength;
  const { numberInFile: latest = Infinity } = state.tab.sitting?.puzzle ?? state.tab.nextPuzzle ?? {};
  const numberInFile = puzzleLength === state.tab.puzzleLength && latest < gamesInFile(state) ? latest + 1 : undefined;
  return withTab(afresh(state), {
    sitting: undefined,
    puzzleLength,
    nextPuzzle: { isOwnDue, numberInFile, id: newId() },
  });
}

/** Sets the open collection's positions in turn, from the one that is picked. @type {(state: State) => State} */
export function solveFile(state) {
  const nextPuzzle = { isOwnDue: false, numberInFile: state.file?.number ?? 1, id: newId() };
  return withTab(chooseScreen(state, "puzzles"), { sitting: undefined, nextPuzzle });
}

/** @type {(state: State) => State} */
export function analysePuzzle(state) {
  const puzzle = state.tab.sitting?.puzzle;
  return puzzle ? open(afresh(withResult(state, false)), newStudy(puzzle.game, puzzle.steps), "analysis") : state;
}
