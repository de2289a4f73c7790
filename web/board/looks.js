// How a board looks: large or small, and with marks on squared paper or stones on the intersections.

/** @import {Position, Settings} from "../types.js" */

/** Pen strokes in a square of 100. @type {Record<string, string[]>} */
export const PEN = {
  X: ["M24 22Q47 47 77 79", "M76 21Q52 44 23 78"],
  O: ["M56 20C33 17 19 35 21 53C23 72 38 82 54 80C72 78 82 62 79 45C77 31 65 20 45 23"],
};

/** Too large for a value on every cell, or for a fingertip to be sure of one. @type {(position: Position) => boolean} */
export const isLarge = ({ layout, cells }) => layout === "grid" && cells.length > 64;

/** @type {(position: Position, settings: Settings) => boolean} */
export const hasStones = ({ family, variant }, { stones }) =>
  family === "gomoku" && (stones?.[variant] ?? variant === "renju");

/** Whether the cell at this place in the picture has a star point. @type {(position: Position, index: number) => boolean} */
export function isStar({ width, height }, index) {
  const x = index % width;
  const y = Math.floor(index / width);
  const inset = Math.min(width, height) >= 12 ? 3 : 2;
  const isInCorner = [inset, width - 1 - inset].includes(x) && [inset, height - 1 - inset].includes(y);
  return (isInCorner && Math.min(width, height) >= 9) || (2 * x + 1 === width && 2 * y + 1 === height);
}
