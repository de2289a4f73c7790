// What games, studies and their files are called.

import { ownSeat } from "../state/entry.js";
import { say } from "../words.js";

/** @import {Entry, Game} from "../types.js" */

/** `mnk:6,5,4` is "4 in a row, 6×5". @type {(game: string) => string} */
export function gameTitle(game) {
  const [name = "", size = ""] = game.split(":");
  const [width = "", height = width, run = ""] = size.split(",");
  if (!size) return say(`page-${name}`);
  return say(`page-title-${name}`, { width, height, run, count: width });
}

/** @type {(game: Game) => string} */
export function playersOf({ opponent, level, names }) {
  if (opponent === "computer") return level ? say("page-against", { level: say(`level-${level}`) }) : "";
  if (names) return names.map((name) => name || "?").join(" – ");
  return say(opponent === "human" ? "page-two-people" : "page-other-people");
}

/** @type {(game: Game) => string} */
export function resultOf(game) {
  if (!game.result) return say("page-unfinished");
  const { winner } = game.result;
  if (!winner) return say("page-drawn");
  if (game.opponent === "computer") return say(winner === ownSeat(game) ? "page-won" : "page-lost");
  const player = game.names?.[winner === "first" ? 0 : 1];
  return player ? say("page-won-by", { player }) : say(`page-${winner}-won`);
}

/** @type {(entry: Entry) => string} */
export const titleOf = (entry) => (entry.kind === "study" && entry.name) || gameTitle(entry.game);

/** Without what a file's name may not have. @type {(text: string) => string} */
export const safeName = (text) =>
  text
    .replace(/[\\/:*?"<>|\p{C}\s]+/gu, " ")
    .replace(/^[. ]+/, "")
    .slice(0, 100)
    .trim();

/** As 2026-12-31, where the person is. @type {(date: number) => string} */
export const dayOf = (date) => new Date(date).toLocaleDateString("sv");

/** @type {(entry: Entry) => string} */
export function fileName(entry) {
  const players = entry.kind === "game" ? playersOf(entry) : "";
  return safeName([dayOf(entry.date), titleOf(entry), players].join(" "));
}
