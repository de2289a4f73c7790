// The moves that a collection's games made from a position, or from a mirror image of it.

import * as engine from "../service/engine.js";
import { gamesInFile, withFile } from "./files.js";

/** @import {Position, Question, State} from "../types.js" */
/** @import {ExploreReply} from "../wire.js" */
/** @typedef {{cell: string, games: number, crosses: number, draws: number, noughts: number}} Continuation */

/** A stone's character is this, plus twice its cell's index, plus one for an O. */
const FIRST_CHARACTER = "0".charCodeAt(0);
/** @type {Record<string, "crosses" | "draws" | "noughts">} */
const RESULTS = { X: "crosses", "=": "draws", O: "noughts" };

/** @type {(state: State) => Question<ExploreReply> | undefined} */
export function exploreQuestion(state) {
  const { file, tab } = state;
  if (!file || file.explored || tab.screen !== "analysis" || gamesInFile(state) < 2) return undefined;
  return {
    key: `explore ${file.id}`,
    ask: (signal) => engine.explore(file.content, signal),
    onAnswer: (now, explored) => withFile(now, { explored }),
  };
}

/** The commonest first. @type {(explored: ExploreReply, position: Position) => Continuation[]} */
function lookUp(explored, { width, height, position, cells, mover }) {
  const { symmetries = [], games = [] } = explored.boards[`${width}x${height}`] ?? {};
  const marks = [...position.replaceAll("/", "")];
  const stones = marks.filter((mark) => mark !== ".").length;
  /** By a stone's code, a bit for each symmetry that puts it on a stone of the position. */
  const fits = new Uint8Array(2 * cells.length).map((_, code) => {
    const mark = code % 2 === 0 ? "X" : "O";
    return symmetries.reduce((bits, images, bit) => bits | (Number(marks[images[code >> 1] ?? 0] === mark) << bit), 0);
  });
  /** @type {Map<number, Continuation>} */
  const found = new Map();
  for (const game of games) {
    if (game.length <= stones + 1) continue;
    let bits = 2 ** symmetries.length - 1;
    for (let ply = 1; ply <= stones && bits !== 0; ply += 1) bits &= fits[game.charCodeAt(ply) - FIRST_CHARACTER] ?? 0;
    const next = game.charCodeAt(stones + 1) - FIRST_CHARACTER;
    if (bits === 0 || next % 2 !== Number(mover === "O")) continue;
    // Moves that are mirror images of each other here count as the first of them.
    let index = cells.length;
    for (let bit = 0; bit < symmetries.length; bit += 1) {
      if ((bits >> bit) & 1) index = Math.min(index, symmetries[bit]?.[next >> 1] ?? index);
    }
    const continuation = found.get(index) ?? { cell: cells[index] ?? "", games: 0, crosses: 0, draws: 0, noughts: 0 };
    found.set(index, continuation);
    continuation.games += 1;
    const result = RESULTS[game.charAt(0)];
    if (result) continuation[result] += 1;
  }
  return [...found.values()].sort((one, other) => other.games - one.games);
}

/** The page is drawn many times for one position. @type {{explored?: ExploreReply, position?: Position, found: Continuation[]}} */
let latest = { found: [] };

/** @type {typeof lookUp} */
export function continuations(explored, position) {
  if (explored !== latest.explored || position !== latest.position)
    latest = { explored, position, found: lookUp(explored, position) };
  return latest.found;
}
