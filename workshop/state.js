// The workshop's one state. Whatever changes it has it drawn.

import { Crash } from "./runs.js";
import { say } from "../web/words.js";

/** @import {Exercise, Order, Reply, State} from "./types.js" */
/** @import {News} from "./sandbox/worker.js" */
/** @import {Run} from "./runs.js" */

/** The board on which each is played, where the grade may come from several. @type {Record<Exercise, string>} */
export const GAMES = { treblecross: "treblecross:26", tictactoe: "tictactoe", row: "row:20" };
export const LANGUAGES = ["cs", "ru", "en"];

/** @type {State} */
export const state = {
  language: "en",
  exercise: "treblecross",
  dialect: "python",
  screen: "student",
  table: { game: GAMES.treblecross, moves: [] },
  printed: "",
  pupils: [],
  matches: [],
};

let draw = () => {};
let isDue = false;

/** @param {() => void} view */
export const drawWith = (view) => (draw = view);

/** @param {Partial<State>} changes */
export function update(changes) {
  Object.assign(state, changes);
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    draw();
  });
}

/** A failure of the browser's is a reply too, and never the program's fault. @type {(run: Run, order: Order) => Promise<Reply & News>} */
export async function ask(run, order) {
  try {
    return await run.ask(order);
  } catch (error) {
    if (!(error instanceof Crash)) throw error;
    const why = Object.fromEntries(LANGUAGES.map((language) => [language, say("workshop-crash", {}, language)]));
    return { kind: "failed", why, place: null, printed: "" };
  }
}

/** Runs a job that another may cut short. @param {() => Promise<void>} job */
export async function interruptibly(job) {
  try {
    await job();
  } catch (error) {
    if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
  }
}
