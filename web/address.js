// The game in the page's address.

import { browserLanguage, isLanguage } from "./words.js";

/** @import {Setup} from "./types.js" */
/** @import {Player} from "./wire.js" */

const AIDS = ["values", "ratings", "why", "numbers"];

/**
 * What the address asks for. The engine checks the game, the moves and the level later.
 * @returns {{language: string, setup: Partial<Setup> & {game: string}, aids: string[], bad: {name: string, text: string}[]}}
 */
export function readAddress() {
  const parts = [...new URLSearchParams(location.search)];
  const parameters = new URLSearchParams(parts.map((part) => part.map((text) => text.trim().toLowerCase())));
  const get = (/** @type {string} */ name) => parameters.get(name) ?? "";
  /** @type {{name: string, text: string}[]} */
  const bad = [];
  /** @type {(name: string, isGood: (text: string) => boolean) => string} */
  const checked = (name, isGood) => {
    const text = get(name);
    if (!text || isGood(text)) return text;
    bad.push({ name, text: text.slice(0, 40) });
    return "";
  };
  /** @type {(name: string) => Player | undefined} */
  const player = (name) => {
    const text = checked(name, (text) => ["human", "computer", "random"].includes(text));
    return text === "human" || text === "computer" ? text : undefined;
  };
  const [first, starter] = [player("first"), player("starter")];
  /** @type {Partial<Setup> & {game: string}} */
  const setup = {
    game: get("game") || "tictactoe",
    moves: get("moves") ? [get("moves")] : [],
    twoPeople: checked("opponent", (text) => ["human", "computer"].includes(text)) === "human",
    time: Number(checked("time", (text) => /^[1-9]\d{0,4}$/.test(text))) || undefined,
    ...(get("level") && { level: get("level") }),
    ...(first && { first }),
    ...(starter && { starter }),
  };
  const words = (/** @type {string} */ text) => text.split(/[\s,]+/).filter(Boolean);
  const aids = words(checked("aids", (text) => words(text).every((aid) => AIDS.includes(aid))));
  return { language: checked("lang", isLanguage) || browserLanguage(), setup, aids, bad };
}

/** @type {(setup: Setup, aids: string[]) => void} */
export function writeAddress({ game, level, first, starter, twoPeople, time, moves }, aids) {
  const parameters = new URLSearchParams({ game, lang: document.documentElement.lang, level, first });
  if (starter !== "random") parameters.set("starter", starter);
  if (twoPeople) parameters.set("opponent", "human");
  if (time) parameters.set("time", String(time));
  if (moves.length > 0) parameters.set("moves", moves.join(","));
  if (aids.length > 0) parameters.set("aids", aids.join(","));
  const search = `?${parameters}`.replaceAll("%2C", ",").replaceAll("%3A", ":");
  if (search !== location.search) history.replaceState(null, "", search);
}
