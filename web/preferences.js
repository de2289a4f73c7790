// What the person has chosen, for this visit and the next.

import { loadJson, store } from "./storage.js";

/** @import {Player} from "./types.js" */

/**
 * @typedef {object} Preferences
 * @property {string} [language]
 * @property {Record<string, string>} [levels] By the game's family.
 * @property {boolean} [twoPeople]
 * @property {Player | "random"} [starter] Who starts new games.
 * @property {Record<string, boolean>} [stones] By the rule of five in a row: whether it has stones, not marks.
 * @property {number} [time] Milliseconds; the service's choice if absent.
 */

const KEY = "preferences";

/** An address may override these for one visit. @type {Preferences} */
export const preferences = { ...loadJson(KEY) };

/** @param {Preferences} changes */
export function prefer(changes) {
  Object.assign(preferences, changes);
  store(KEY, JSON.stringify({ ...loadJson(KEY), ...changes }));
}
