// The running score for each game and level, kept in the browser.

/** @import {Setup} from "./types.js" */
/** @typedef {{wins: number, draws: number, losses: number}} Score */

/** Stands in where the browser refuses storage. @type {Map<string, string>} */
const unsaved = new Map();

/** @type {(setup: Setup) => string} */
const keyOf = (setup) => `score ${setup.game} ${setup.twoPeople ? "human" : setup.level}`;

/** @type {(setup: Setup) => Score} */
export function scoreOf(setup) {
  let text = unsaved.get(keyOf(setup)) ?? "";
  try {
    text ||= localStorage.getItem(keyOf(setup)) ?? "";
  } catch {
    // The score then lasts as long as the page.
  }
  const [wins = 0, draws = 0, losses = 0] = text.split(" ").map((count) => Number(count) || 0);
  return { wins, draws, losses };
}

/** @type {(setup: Setup, result: keyof Score) => void} */
export function addToScore(setup, result) {
  const score = scoreOf(setup);
  score[result] += 1;
  const text = `${score.wins} ${score.draws} ${score.losses}`;
  try {
    localStorage.setItem(keyOf(setup), text);
  } catch {
    unsaved.set(keyOf(setup), text);
  }
}
