// "My games": every game that has been on the board, each under a key of its own.

import { atMoves, isSameLine, startsWith, withLine } from "./lines.js";
import { keysFrom, loadJson, store } from "./storage.js";

/** @import {Game} from "./types.js" */

const PREFIX = "game ";

/** @type {(parts: Pick<Game, "game" | "origin"> & Partial<Game>) => Game} */
export function newGame(parts) {
  const id = [...crypto.getRandomValues(new Uint32Array(2))].map((number) => number.toString(36)).join("");
  const game = { lines: [], line: 0, opponent: "computer", level: "", first: "human", ...parts, id };
  return atMoves(/** @type {Game} */ (game), parts.moves ?? []);
}

/** @type {(id: string) => Game | undefined} */
export function findGame(id) {
  const game = loadJson(PREFIX + id);
  return Array.isArray(game?.lines) && Array.isArray(game.moves) ? game : undefined;
}

/** The latest first. @returns {Game[]} */
export function allGames() {
  const games = keysFrom(PREFIX).flatMap((key) => findGame(key.slice(PREFIX.length)) ?? []);
  return games.sort((one, other) => (other.summary?.changed ?? 0) - (one.summary?.changed ?? 0));
}

/** The game that is kept already, if this one would only repeat it. @type {(game: Game) => Game | undefined} */
export const twinOf = ({ game, moves, lines, remarks, opponent, first, level, names }) =>
  allGames().find(
    (kept) =>
      kept.game === game &&
      kept.opponent === opponent &&
      String(kept.names) === String(names) &&
      isSameLine(kept.moves, moves) &&
      lines.every((line) => kept.lines.some((known) => startsWith(known, line))) &&
      Object.entries(remarks ?? {}).every(
        ([key, remark]) => JSON.stringify(kept.remarks?.[key]) === JSON.stringify(remark),
      ) &&
      (opponent !== "computer" || (kept.first === first && kept.level === level)),
  );

/**
 * The game with what another tab has added to it: further lines or comments, or its result in the score.
 * @type {(game: Game) => Game}
 */
export function merged(game) {
  const kept = findGame(game.id);
  if (!kept) return game;
  const known = new Set(game.lines.map(String));
  const lines = kept.lines.filter((line) => !known.has(String(line))).reduce(withLine, game.lines);
  return { ...game, lines, remarks: { ...kept.remarks, ...game.remarks }, counts: Boolean(game.counts && kept.counts) };
}

/** @param {Game} game */
export function keepGame(game) {
  const hasContent = game.lines.some((line) => line.length > 0) || Object.keys(game.remarks ?? {}).length > 0;
  if (hasContent) store(PREFIX + game.id, JSON.stringify(game));
}

/** @param {string} id */
export function deleteGame(id) {
  store(PREFIX + id, null);
}
