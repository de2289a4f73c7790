// A game's lines of play. Going back and playing another move adds a line, and drops none.

/** @import {Game, Position} from "./types.js" */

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

/** A position's steps up to the stone at this index. @type {(position: Position, index: number) => string[]} */
export const stepsBefore = ({ steps, played }, index) =>
  index in played ? steps.slice(0, steps.indexOf(played[index] ?? "")) : steps;

/** @type {(line: string[]) => number} */
export const stonesIn = (line) => line.filter((step) => /^[a-z]?\d+$/.test(step)).length;

/** The steps that a new game begins with. @type {(bySwap2: boolean) => string[]} */
export const openingSteps = (bySwap2) => (bySwap2 ? ["swap2"] : []);

/** @type {(moves: string[]) => boolean} */
export const isSwap2 = (moves) => startsWith(moves, openingSteps(true));

/** How many of a position's steps nobody took. @type {(position: Position) => number} */
export const givenSteps = ({ steps_by: seats }) => seats.lastIndexOf(null) + 1;

/** How many of its stones, from the first, were set up. @type {(position: Position) => number} */
export const givenStones = (position) => stonesIn(position.steps.slice(0, givenSteps(position)));
