// A move's value in words, for one fixed side: X, or in Treblecross the first player.

import { say } from "../words.js";

/** @import {Position} from "../types.js" */
/** @import {MoveValueJson} from "../wire.js" */

const SCORES = { win: 1, draw: 0.5, loss: 0, unknown: 0.5 };

/** From 0 for a loss to 1 for a win. @type {(value: keyof typeof SCORES, estimate?: number) => number} */
export const scoreOf = (value, estimate) => estimate ?? SCORES[value];

/** @type {(position: Position) => boolean} */
const isFixedSidesTurn = ({ family, played, mover }) =>
  family === "treblecross" ? played.length % 2 === 0 : mover === "X";

/** The fixed side's name, and the other's. @type {(position: Position) => string[]} */
const sidesOf = ({ family, names }) => (family === "treblecross" ? [names.first, names.second] : ["X", "O"]);

/** @type {(position: Position, move: MoveValueJson) => number} */
export function fixedScore(position, { value, estimate }) {
  const score = scoreOf(value, estimate);
  return isFixedSidesTurn(position) ? score : 1 - score;
}

/** An estimate is never 0 or 100. @type {(position: Position, move: MoveValueJson) => number} */
export const percentOf = (position, move) => Math.min(99, Math.max(1, Math.round(100 * fixedScore(position, move))));

/** @type {(position: Position, move: MoveValueJson) => string} */
export function fixedVerdict(position, move) {
  const [fixed = "", other = ""] = sidesOf(position);
  if (move.value === "unknown") return say("page-chances", { percent: percentOf(position, move), player: fixed });
  if (move.value === "draw") return say("value-draw");
  const player = fixedScore(position, move) === 1 ? fixed : other;
  return move.plies
    ? say("page-wins-in", { player, count: Math.ceil(move.plies / 2) })
    : say("page-winner", { player });
}
