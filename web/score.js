// The running score for each game and opponent, kept in the browser.

import { load, store } from "./storage.js";

/** @import {Game, Position} from "./types.js" */
/** @typedef {{wins: number, draws: number, losses: number}} Score */

/** A level, or "human". @type {(game: Game) => string} */
export const rivalIn = (game) => (game.opponent === "human" ? "human" : game.level);

/** @type {(game: string, rival: string) => string} */
const keyOf = (game, rival) => `score ${game} ${rival}`;

/** @type {(game: string, rival: string) => Score} */
export function scoreOf(game, rival) {
  const counts = (load(keyOf(game, rival)) ?? "").split(" ").map((count) => Number(count) || 0);
  const [wins = 0, draws = 0, losses = 0] = counts;
  return { wins, draws, losses };
}

/**
 * Whom a result counts against. Where the level changed on the way, a loss goes to the strongest
 * that played, and anything else to the weakest. A game of people and computer counts for nobody.
 * @type {(faced: string[], levels: string[], result: keyof Score) => string | undefined}
 */
function rivalFor(faced, levels, result) {
  if (faced.includes("human")) return faced.length === 1 ? "human" : undefined;
  return levels.filter((level) => faced.includes(level)).at(result === "losses" ? -1 : 0);
}

/** @type {(game: Game, end: Position) => void} */
export function addToScore({ game, faced = [], first }, { winner, levels }) {
  const ownSeat = faced.includes("human") || first === "human" ? "first" : "second";
  const result = !winner ? "draws" : winner === ownSeat ? "wins" : "losses";
  const rival = rivalFor(faced, levels, result);
  if (!rival) return;
  const score = scoreOf(game, rival);
  score[result] += 1;
  store(keyOf(game, rival), `${score.wins} ${score.draws} ${score.losses}`);
}
