// Where the next puzzle comes from: a link, a win that the person missed, or the engine's games.

import * as engine from "./engine.js";
import { missedWins, noteLongest, noteMadeUp, resultsOf } from "./puzzle-results.js";

/** @import {Link} from "./address.js" */
/** @import {MissedWin} from "./puzzle-results.js" */
/** @import {PuzzleReply} from "./wire.js" */
/** @typedef {PuzzleReply & {missed?: MissedWin}} Puzzle */

/** A small board has few puzzles, so after this many that have been seen, one is set again. */
const MOST_REPEATS = 12;

/** @type {(game: string, link: Link["puzzle"], signal: AbortSignal) => Promise<Puzzle> | undefined} */
export function linkedPuzzle(game, { steps, seed, moves }, signal) {
  if (steps.length > 0) return engine.pose({ game, moves: steps }, moves, signal);
  return seed === undefined ? undefined : engine.findPuzzle(game, seed, moves, signal);
}

/** @type {(game: string, signal: AbortSignal) => Promise<Puzzle | undefined>} */
export async function missedPuzzle(game, signal) {
  const all = missedWins(game);
  const missed = all[Math.floor(Math.random() * all.length)];
  try {
    return missed && { ...(await engine.pose({ game, moves: missed.steps }, undefined, signal)), missed };
  } catch (error) {
    if (!missed || !(error instanceof engine.Refusal)) throw error;
    // Its shortest win cannot be settled in time, now or later.
    noteMadeUp(game, missed);
  }
}

/** Without `chosen` moves, the results set the length. @type {(game: string, chosen: number, signal: AbortSignal) => Promise<Puzzle>} */
export async function freshPuzzle(game, chosen, signal) {
  const { difficulty, seen } = resultsOf(game);
  let moves = chosen || Math.floor(difficulty);
  for (let repeats = 0; ; repeats += 1) {
    const puzzle = await engine.findPuzzle(game, Math.floor(Math.random() * 2 ** 32), moves, signal);
    if (!chosen && puzzle.win_in < moves) noteLongest(game, puzzle.win_in);
    if (!seen.includes(puzzle.likeness) || repeats === MOST_REPEATS) return puzzle;
    moves = puzzle.win_in;
  }
}
