// The game in the page's address.

import { isSwap2, openingSteps } from "./lines.js";
import { preferences } from "./preferences.js";
import { languageOf } from "./words.js";

/** @import {Game, Look, Mode} from "./types.js" */
/** @import {Opponent, Player} from "./types.js" */

/**
 * What an address asks for. The service checks the game, the moves and the level later.
 * @typedef {object} Link
 * @property {string} game
 * @property {string[]} moves
 * @property {string} [picture] Of the position that the moves start from.
 * @property {Mode} mode
 * @property {{steps: string[], seed?: number, moves?: number}} puzzle
 * @property {string} level
 * @property {Player} [first]
 * @property {Opponent} [opponent]
 * @property {Player | "random"} [starter]
 * @property {number} [time]
 * @property {string} [language]
 * @property {string[]} aids
 * @property {Look} [look]
 * @property {{name: string, text: string}[]} bad The parts that were left out.
 */

const AIDS = ["values", "ratings", "why", "numbers"];
const STARTERS = /** @type {const} */ (["human", "computer", "random"]);
export const MODES = /** @type {const} */ (["play", "analysis", "puzzles"]);
const OPPONENTS = /** @type {const} */ (["human", "computer", "none"]);

/** @type {(text: string) => string[]} */
const words = (text) => text.split(/[\s,;]+/).filter(Boolean);

/** @returns {Link} */
export function readAddress() {
  const parts = [...new URLSearchParams(location.search)];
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
  /** @type {<T>(choices: readonly T[]) => (text: string) => T | undefined} */
  const oneOf = (choices) => (text) => choices.find((choice) => choice === text);
  /** @type {(least: number) => (text: string) => number | undefined} */
  const numberFrom = (least) => (text) => (/^\d{1,5}$/.test(text) && Number(text) >= least ? Number(text) : undefined);
  const first = checked("first", oneOf(STARTERS));
  const index = checked("at", numberFrom(0));
  const moves = words(get("moves"));
  const opening = openingSteps(Boolean(checked("opening", oneOf(openingSteps(true)))) && !isSwap2(moves));
  return {
    game: get("game") || "tictactoe",
    picture: get("position") || undefined,
    mode: checked("mode", oneOf(MODES)) ?? "play",
    puzzle: {
      steps: words(get("puzzle")),
      seed: checked("seed", (text) => (/^\d{1,15}$/.test(text) ? Number(text) : undefined)),
      moves: checked("win-in", numberFrom(1)),
    },
    moves: [...opening, ...moves],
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

/** The game that this tab had on the board before a reload. A link brings none. @returns {string} */
export const tabsGame = () => String(history.state?.id ?? "");

/** @type {(game: Game, aids: string[], look: Look | undefined, mode: Mode) => void} */
export function writeAddress({ id, game, level, first, opponent, moves }, aids, look, mode) {
  const { starter = "random", time } = preferences;
  const parameters = new URLSearchParams({ game, lang: document.documentElement.lang, level, first });
  if (mode !== "play") parameters.set("mode", mode);
  if (starter !== "random") parameters.set("starter", starter);
  if (opponent !== "computer") parameters.set("opponent", opponent);
  if (time) parameters.set("time", String(time));
  if (moves.length > 0) parameters.set("moves", moves.join(","));
  if (aids.length > 0) parameters.set("aids", aids.join(","));
  if (look) parameters.set("at", String(look.index));
  if (look?.ahead) parameters.set("line", look.ahead.join(","));
  replaceAddress(parameters, id);
}

/** It has the puzzle's moves and not its seed, so that it outlives the engine that found it. @type {(game: Game, steps: string[]) => void} */
export function writePuzzleAddress({ id, game }, steps) {
  const parameters = new URLSearchParams({ game, lang: document.documentElement.lang, mode: "puzzles" });
  if (steps.length > 0) parameters.set("puzzle", steps.join(","));
  replaceAddress(parameters, id);
}

/** @type {(parameters: URLSearchParams, id: string) => void} */
function replaceAddress(parameters, id) {
  const search = `?${parameters}`.replaceAll("%2C", ",").replaceAll("%3A", ":");
  if (search === location.search && id === tabsGame()) return;
  try {
    history.replaceState({ id }, "", search);
  } catch {
    // Some browsers limit how often the address may change. The next change catches up.
  }
}
