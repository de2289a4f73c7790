// Prints a sheet of puzzles.

import { byId } from "../dom.js";
import * as engine from "../service/engine.js";
import { reportFailure } from "./downloads.js";

const PUZZLES = 6;
/** A small board may have fewer. */
const MOST_TRIES = 40;

/** @type {(game: string, moves: number) => Promise<void>} */
export async function printWorksheet(game, moves) {
  const { signal } = new AbortController();
  /** By their likenesses. @type {Map<string, string[]>} */
  const puzzles = new Map();
  try {
    for (let tries = 0; tries < MOST_TRIES && puzzles.size < PUZZLES; tries += 1) {
      const { likeness, steps } = await engine.findPuzzle(game, Math.floor(Math.random() * 2 ** 32), moves, signal);
      puzzles.set(likeness, steps);
    }
    // The service's own markup, which holds no text of the person's.
    byId("worksheet").innerHTML = (await engine.worksheet(game, [...puzzles.values()], signal)).html;
  } catch (error) {
    return reportFailure(error);
  }
  addEventListener("afterprint", () => byId("worksheet").replaceChildren(), { once: true });
  print();
}
