// The page's names for the service's replies, and its own state. Only the type checker reads this.

/** @typedef {import("./wire.js").Described} Position */
/** @typedef {import("./wire.js").Valued} Analysis */
/** @typedef {import("./wire.js").Rated} Ratings */
/** @typedef {import("./wire.js").Remarked} Review */
/** @import {Player} from "./wire.js" */

/**
 * What the address holds.
 * @typedef {object} Setup
 * @property {string} game
 * @property {string[]} moves
 * @property {string} level
 * @property {boolean} twoPeople
 * @property {Player} first Who made or makes this game's first move.
 * @property {Player | "random"} starter Who starts new games.
 * @property {number | undefined} time Milliseconds; the server's choice if absent.
 */

export {};
