// A game's lines as a tree. A node is named by the steps that lead to it.

import { atMoves, startsWith, withLine } from "./lines.js";

/** @import {Game} from "./types.js" */
/** @import {Remark, Tree} from "./wire.js" */

/** @type {(path: string[]) => string} */
export const keyOf = (path) => path.join(" ");

/** The steps that go on from a node, the main one first. @type {(lines: string[][], path: string[]) => string[]} */
export const stepsAfter = (lines, path) => [
  ...new Set(lines.flatMap((line) => (startsWith(line, path) && line[path.length]) || [])),
];

/** Whether a node is on the main line. @type {(game: Game, path: string[]) => boolean} */
export const isMain = ({ lines }, path) => startsWith(lines[0] ?? [], path);

/** The game with the node on the board on its main line. @type {(game: Game) => Game} */
export function promoted(game) {
  const isThrough = (/** @type {string[]} */ line) => startsWith(line, game.moves);
  return {
    ...game,
    lines: [...game.lines.filter(isThrough), ...game.lines.filter((line) => !isThrough(line))],
    line: 0,
    isArranged: true,
  };
}

/** The game without the node on the board, and all that follows it. @type {(game: Game) => Game} */
export function pruned(game) {
  const [path, parent] = [game.moves, game.moves.slice(0, -1)];
  const [sibling] = game.lines.filter((line) => startsWith(line, parent) && !startsWith(line, path));
  // What is left takes the place of the first line that goes, and so may stay the main line.
  const lines = [...new Set(game.lines.map((line) => (startsWith(line, path) ? (sibling ?? parent) : line)))];
  const remarks = Object.entries(game.remarks ?? {}).filter(([key]) => !startsWith(key.split(" "), path));
  return atMoves({ ...game, lines, line: 0, remarks: Object.fromEntries(remarks) }, parent);
}

/** @type {(remarks: Game["remarks"], path: string[], comment: string) => Record<string, Remark>} */
export const withComment = (remarks, path, comment) => ({
  ...remarks,
  [keyOf(path)]: { properties: [], ...remarks?.[keyOf(path)], comment },
});

/**
 * Each reviewed move that is still in the game, with the steps before it and what was said of it.
 * @param {Game} game
 */
export function reviewedMoves({ review, lines }) {
  const { comments = [] } = review?.found.languages[document.documentElement.lang] ?? {};
  const moves = (review?.found.moves ?? []).map((move, index) => {
    const before = review?.moves.slice(0, review.moves.indexOf(move.cell)) ?? [];
    return {
      ...move,
      before,
      path: [...before, move.cell],
      remark: move.role === "set_up" ? "" : (comments[index] ?? ""),
    };
  });
  return moves.filter(({ path }) => lines.some((line) => startsWith(line, path)));
}

/** All that an SGF is to hold: the lines and comments, and the review's. @type {(game: Game) => Tree} */
export function treeOf(game) {
  const current = game.lines[game.line] ?? [];
  // Whoever took a move back in play has played the new line, not the old.
  const isPlayedLine = game.origin !== "imported" && !game.isArranged;
  let lines = isPlayedLine ? [current, ...game.lines.filter((line) => line !== current)] : game.lines;
  let remarks = game.remarks ?? {};
  const remark = (/** @type {string[]} */ path, /** @type {string} */ text) => {
    const known = remarks[keyOf(path)]?.comment ?? "";
    if (!known.includes(text)) remarks = withComment(remarks, path, `${known}\n${text}`.trim());
  };
  const reviewed = reviewedMoves(game);
  for (const { before, path, remark: text, better_line: better, missed_win: missed } of reviewed) {
    remark(path, text);
    for (const line of [missed, better]) lines = line ? withLine(lines, [...before, ...line]) : lines;
  }
  const { found } = game.review ?? {};
  const [losing, last] = [reviewed[(found?.losing_move ?? 0) - 1], reviewed.at(-1)];
  const refutation = losing && found?.refutation ? [...losing.path, ...found.refutation] : [];
  // It must not pass for moves that were played after the game's end.
  if (last && !startsWith(refutation, last.path)) lines = withLine(lines, refutation);
  if (last) remark(last.path, found?.languages[document.documentElement.lang]?.text.join(" ") ?? "");
  return { lines, remarks };
}
