// Lists of steps: the moves, among the words of an opening or a set-up.

/** @import {Position} from "../types.js" */

export const OPENINGS = ["swap2", "pro", "long-pro", "taraguchi10", "soosyrv8"];
export const OFFER = "offer-";
export const FIFTHS = "fifths";

/** @type {(line: string[], start: string[]) => boolean} */
export const startsWith = (line, start) => start.every((step, index) => line[index] === step);

/** @type {(one: string[], other: string[]) => boolean} */
export const isSameLine = (one, other) => one.length === other.length && startsWith(one, other);

/** @type {(step: string) => boolean} */
export const isStone = (step) => /^[a-z]?\d+$/.test(step);

/** @type {(line: string[]) => number} */
export const stonesIn = (line) => line.filter(isStone).length;

/** The steps before the stone at this index. @type {(line: string[], index: number) => string[]} */
export function stepsBefore(line, index) {
  const stone = line.filter(isStone)[index];
  return stone ? line.slice(0, line.indexOf(stone)) : line;
}

/** The opening rule that a line names, if any. @type {(line: string[]) => string} */
export const openingOf = (line) => OPENINGS.find((opening) => opening === line[0]) ?? "";

/** How many of a position's steps nobody took. @type {(position: Position) => number} */
export const givenSteps = (position) => position.steps_by.lastIndexOf(null) + 1;

/** How many of its stones, from the first, were set up. @type {(position: Position) => number} */
export const givenStones = (position) => stonesIn(position.steps.slice(0, givenSteps(position)));
