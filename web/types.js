// The page's names for the service's replies, and its own state. Only the type checker reads this.

/** @typedef {import("./wire.js").PositionReply} Position */
/** @typedef {import("./wire.js").AnalysisReply} Analysis */
/** @typedef {import("./wire.js").RatingsReply} Ratings */
/** @typedef {import("./wire.js").ReviewReply} Review */
/** @import {ImportReply, Remark, Seat} from "./wire.js" */
/** @typedef {NonNullable<ImportReply["first"]>} Player */
/** @typedef {ImportReply["opponent"]} Opponent */

/**
 * A game as "My games" keeps it. Browsers hold these, so every later release must read them.
 * It is never changed in place.
 * @typedef {object} Game
 * @property {string} id
 * @property {"played" | "linked" | "imported" | "retried" | "set-up"} origin
 * @property {string} game The game's name.
 * @property {string[]} moves Those on the board, among the steps of any opening, such as "swap2" and "black".
 * @property {string[][]} lines Every line of play that it has had, each to its last move. The first is the main line.
 * @property {Record<string, Remark>} [remarks] By the steps that lead to a position, with spaces between.
 * @property {boolean} [isArranged] Whether its lines have been worked on at the analysis board.
 * @property {number} line The one that Redo follows.
 * @property {Opponent} opponent
 * @property {string} level The computer's; empty until the service has said which is usual.
 * @property {Player} first Who makes the first move, against the computer.
 * @property {boolean} [byCoin] Whether a coin chose that.
 * @property {boolean} [isUntouched] Whether nobody but the computer has done anything in it.
 * @property {boolean} [counts] Whether its result is still to be added to the score.
 * @property {string[]} [faced] Each level that has made a move in it, or "human" for a second person.
 * @property {{id: string, index: number}} [retryOf] The game and the move that this one tries anew.
 * @property {{moves: string[], found: Review}} [review]
 * @property {Record<string, string[]>} [notes] What was assumed in reading its record, by language.
 * @property {[string, string]} [names] The players', by seat.
 * @property {Summary} [summary]
 */

/**
 * What the list of games shows without asking the service.
 * @typedef {{changed: number, isOver: boolean, winner: Seat | null}} Summary
 */

/**
 * A look back at the position before the stone at `index`, or after the moves `ahead` from there.
 * @typedef {{index: number, ahead?: string[]}} Look
 */

/** @typedef {"play" | "analysis" | "puzzles"} Mode */

/**
 * What a request is about.
 * @typedef {Pick<Game, "game" | "moves">} Subject
 */

export {};
