// What the browser keeps of puzzles: the difficulty for each game, and which puzzles have been set.

import { allGames } from "./games.js";
import { ownSeat } from "./players.js";
import { loadJson, store } from "./storage.js";
import { reviewedMoves } from "./tree.js";

/**
 * Browsers hold these, so every later release must read them.
 * @typedef {object} Results
 * @property {number} difficulty Its whole part is the number of moves.
 * @property {number} solved Without a hint or a wrong move.
 * @property {number} tried
 * @property {string[]} seen The latest puzzles' likenesses.
 * @property {string[]} made_up The missed wins that have been found since.
 */

/** @typedef {{key: string, steps: string[]}} MissedWin */

const [EASIEST, FIRST, HARDEST] = [1, 2.5, 6];
/** Two results move the difficulty by a move. */
const STEP = 0.5;
const MOST_SEEN = 100;

/** @type {(game: string) => Results} */
export const resultsOf = (game) => ({
  difficulty: FIRST,
  solved: 0,
  tried: 0,
  seen: [],
  made_up: [],
  ...loadJson(`puzzles ${game}`),
});

/** @type {(game: string, change: (results: Results) => Partial<Results>) => void} */
function update(game, change) {
  const results = resultsOf(game);
  store(`puzzles ${game}`, JSON.stringify({ ...results, ...change(results) }));
}

/** @type {(game: string, likeness: string) => void} */
export const noteSeen = (game, likeness) =>
  update(game, ({ seen }) => ({ seen: [...new Set([likeness, ...seen])].slice(0, MOST_SEEN) }));

/** @type {(game: string, missed: MissedWin) => void} */
export const noteMadeUp = (game, { key }) => update(game, ({ made_up: keys }) => ({ made_up: [...keys, key] }));

/** @type {(game: string, isSolved: boolean) => void} */
export const noteResult = (game, isSolved) =>
  update(game, ({ difficulty, solved, tried }) => ({
    difficulty: Math.min(HARDEST + STEP, Math.max(EASIEST, difficulty + (isSolved ? STEP : -STEP))),
    solved: solved + Number(isSolved),
    tried: tried + 1,
  }));

/** For a game that has no longer puzzles. @type {(game: string, moves: number) => void} */
export const noteLongest = (game, moves) => update(game, () => ({ difficulty: moves }));

/** The wins that the reviews of the person's games found missed. @type {(name: string) => MissedWin[]} */
export function missedWins(name) {
  const missed = allGames()
    .filter((game) => game.game === name)
    .flatMap((game) =>
      reviewedMoves(game).flatMap(({ before, missed_win: line }, index) => {
        const isOwn = game.opponent !== "computer" || game.review?.found.played_by[index] === ownSeat(game);
        // A win too long for a puzzle is set from further along its line.
        const steps = [...before, ...(line ?? []).slice(0, 1 - 2 * HARDEST)];
        return line && isOwn ? [{ key: `${game.id} ${index}`, steps }] : [];
      }),
    );
  const { made_up: done } = resultsOf(name);
  return missed.filter(({ key }) => !done.includes(key));
}
