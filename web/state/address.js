// The page's address, which can be shared: what it asks for, and what it says of a state.

import { languageOf } from "../words.js";
import { AIDS } from "./aids.js";
import { COURSES } from "./courses.js";
import { OPENINGS, openingOf } from "./steps.js";
import { isUnderWay, levelNow, place } from "./view.js";

/** @import {Look, Opponent, PuzzleLink, Screen, Starter, State} from "../types.js" */

/**
 * The service checks the game, the moves and the level later.
 * @typedef {object} Link
 * @property {string} game
 * @property {string[]} moves
 * @property {string} [picture] Of the position that the moves start from.
 * @property {Screen} screen
 * @property {PuzzleLink} puzzle
 * @property {string} [course]
 * @property {number} [step] From 1.
 * @property {string} level
 * @property {Starter} [first]
 * @property {Opponent} [opponent]
 * @property {Starter | "random"} [starter]
 * @property {number} [time]
 * @property {string} [language]
 * @property {string[]} aids
 * @property {Look} [look]
 * @property {{name: string, text: string}[]} bad The parts that were left out.
 */

export const SCREENS = /** @type {const} */ (["play", "analysis", "puzzles", "lessons", "games"]);
export const STARTERS = /** @type {const} */ (["human", "computer", "random"]);
const OPPONENTS = /** @type {const} */ (["human", "computer", "none"]);

/** @type {(text: string) => string[]} */
const words = (text) => text.split(/[\s,;]+/).filter(Boolean);

/** @type {<T>(choices: readonly T[]) => (text: string) => T | undefined} */
export const oneOf = (choices) => (text) => choices.find((choice) => choice === text);

/** @type {(least: number) => (text: string) => number | undefined} */
const numberFrom = (least) => (text) => (/^\d{1,5}$/.test(text) && Number(text) >= least ? Number(text) : undefined);

/** @type {(search: string) => Link} */
export function readAddress(search) {
  const parts = [...new URLSearchParams(search)];
  const parameters = new URLSearchParams(parts.map((part) => part.map((text) => text.trim().toLowerCase())));
  const get = (/** @type {string} */ name) => parameters.get(name) ?? "";
  /** @type {Link["bad"]} */
  const bad = [];
  /** @type {<T>(name: string, read: (text: string) => T | undefined, text?: string) => T | undefined} */
  const checked = (name, read, text = get(name)) => {
    const value = text ? read(text) : undefined;
    if (text && value === undefined) bad.push({ name, text: text.slice(0, 40) });
    return value;
  };
  const first = checked("first", oneOf(STARTERS));
  const index = checked("at", numberFrom(0));
  const moves = words(get("moves"));
  const opening = checked("opening", oneOf(OPENINGS));
  return {
    game: get("game") || "tictactoe",
    picture: get("position") || undefined,
    screen: checked("mode", oneOf(SCREENS)) ?? "play",
    puzzle: {
      steps: words(get("puzzle")),
      seed: checked("seed", (text) => (/^\d{1,15}$/.test(text) ? Number(text) : undefined)),
      moves: checked("win-in", numberFrom(1)),
    },
    moves: opening && !openingOf(moves) ? [opening, ...moves] : moves,
    course: checked("lesson", oneOf(Object.keys(COURSES))),
    step: checked("step", numberFrom(1)),
    level: get("level"),
    first: first === "random" ? undefined : first,
    opponent: checked("opponent", oneOf(OPPONENTS)),
    starter: checked("starter", oneOf(STARTERS)),
    time: checked("time", numberFrom(1)),
    language: checked("lang", languageOf),
    aids: words(get("aids")).flatMap((aid) => checked("aids", oneOf(AIDS), aid) ?? []),
    look: index === undefined ? undefined : { index, ahead: parameters.has("line") ? words(get("line")) : undefined },
    bad,
  };
}

/** From the question mark on. @type {(state: State) => string} */
export function addressOf(state) {
  const { screen, game, settings, aids, look, sitting, lesson } = state.tab;
  const here = place(state);
  const parameters = new URLSearchParams({ game, lang: settings.language });
  if (screen !== "play") parameters.set("mode", screen);
  // It has the puzzle's moves and not its seed, so that it outlives the engine that found it.
  if (screen === "puzzles" && sitting) parameters.set("puzzle", sitting.puzzle.steps.join(","));
  if (screen === "lessons" && lesson && !lesson.own) {
    parameters.set("lesson", lesson.course);
    parameters.set("step", String(lesson.step + 1));
  }
  if (screen === "play" && here?.entry.kind === "game" && state.board) {
    const { entry } = here;
    parameters.set("level", (!isUnderWay(entry) && entry.level) || levelNow(state, state.board));
    parameters.set("first", entry.first);
    if (settings.starter && settings.starter !== "random") parameters.set("starter", settings.starter);
    if (entry.opponent !== "computer") parameters.set("opponent", entry.opponent);
  }
  if (here) {
    if (settings.time) parameters.set("time", String(settings.time));
    if (here.path.length > 0) parameters.set("moves", here.path.join(","));
    if (aids.length > 0) parameters.set("aids", aids.join(","));
    if (look) parameters.set("at", String(look.index));
    if (look?.ahead) parameters.set("line", look.ahead.join(","));
  }
  return `?${parameters}`.replaceAll("%2C", ",").replaceAll("%3A", ":");
}

/** The address's part of a text that is a link to this page, or to any copy of it. @type {(text: string) => string | undefined} */
export const sharedAddress = (text) => /^\S*(\?game=\S+)$/.exec(text.trim())?.[1];
