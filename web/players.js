// Who sits where.

/** @import {Game} from "./types.js" */
/** @import {Player} from "./types.js" */
/** @import {Seat} from "./wire.js" */

/** Where the person sits against the computer. @type {(game: Game) => Seat} */
export const ownSeat = (game) => (game.first === "human" ? "first" : "second");

/** @type {(game: Game, seat: Seat | undefined) => boolean} */
export const isComputers = (game, seat) => game.opponent === "computer" && seat !== undefined && seat !== ownSeat(game);

/** Who must have started, for a person to sit in this seat. @type {(seat: Seat | undefined) => Player} */
export const starterForHumanIn = (seat) => (seat === "second" ? "computer" : "human");
