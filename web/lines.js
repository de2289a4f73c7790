// A game's lines of play. Going back and playing another move adds a line, and drops none.

/** @import {Game} from "./types.js" */

/** @type {(line: string[], start: string[]) => boolean} */
export const startsWith = (line, start) => start.every((move, index) => line[index] === move);

/** @type {(one: string[], other: string[]) => boolean} */
export const isSameLine = (one, other) => one.length === other.length && startsWith(one, other);

/** @type {(lines: string[][], line: string[]) => string[][]} */
export function withLine(lines, line) {
  if (lines.some((known) => startsWith(known, line))) return lines;
  const shorter = lines.findIndex((known) => startsWith(line, known));
  return shorter < 0 ? [...lines, line] : lines.with(shorter, line);
}

/** The game with these moves on the board. @type {(game: Game, moves: string[]) => Game} */
export function atMoves(game, moves) {
  const lines = withLine(game.lines, moves);
  const staysOnLine = startsWith(lines[game.line] ?? [], moves);
  return { ...game, moves, lines, line: staysOnLine ? game.line : lines.findIndex((line) => startsWith(line, moves)) };
}

/** The move that Redo would make. @type {(game: Game) => string | undefined} */
export const nextMove = ({ lines, line, moves }) => lines[line]?.[moves.length];
