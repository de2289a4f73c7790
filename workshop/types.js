// The workshop's state, and what passes to and from `src/grading/workshop`. Only the type checker reads this.

/** @import {Seat} from "../web/wire.js" */

/** @typedef {"treblecross" | "tictactoe" | "row"} Exercise */
/** @typedef {"python" | "javascript"} Dialect */
/** @typedef {{file: string, line: number, code: string}} Place */
/** @typedef {{seat: Seat, way: number, seed: number}} GameStart */

/**
 * @typedef {{kind: "check", game: string}
 *   | {kind: "enter", game: string, candidate: number, milliseconds: number, seed: number}
 *   | {kind: "move", game: string, moves: string, seat?: Seat}
 *   | {kind: "again", game: string, moves: string, start: GameStart}} Order
 */

/** @typedef {{game: string, moves: string[], played: string | null, better: string | null, given: string, reason: string, start: GameStart}} Example */
/** @typedef {{verdict: string, sentences: string[], advice: string | null, examples: Example[], parts: {summary_row: string[]}}} Worded */
/** @typedef {{kind: "checked", grade: string, candidate: number, place: Place | null, words: Record<string, Worded>}} Checked */
/** @typedef {{kind: "failed", why: Record<string, string>, place: Place | null}} Failed */
/** @typedef {{kind: "moved", moves: string[], cell: string | null}} Moved */
/** @typedef {Checked | Failed | Moved | {kind: "entered", seats: boolean[]}} Reply */

/**
 * What is on the board.
 * @typedef {object} Table
 * @property {string} game
 * @property {string[]} moves
 * @property {Seat} [programSeat] In a game against the person.
 * @property {boolean} [isHalted] Whether the program's fault has ended that game.
 * @property {number} [example] Which of the result's examples it is.
 * @property {string | null} [again] The move that the program has made there when it was run again.
 * @property {boolean} [hasLeft] Whether it then left the example's game earlier.
 */

/** @typedef {{name: string, submission: string, result?: Checked | Failed}} Pupil */
/** @typedef {{players: number[], moves: string[], winner: number | null, why?: Record<string, string>}} Match The players by seat, as indexes of pupils. */

/**
 * @typedef {object} State
 * @property {string} language
 * @property {Exercise} exercise
 * @property {Dialect} dialect
 * @property {"student" | "teacher"} screen
 * @property {Table} table
 * @property {"playing" | "checking" | "grading" | "competing"} [busy]
 * @property {Checked | Failed} [result] The student's.
 * @property {boolean} [isStale] Whether the code has changed since.
 * @property {string} printed
 * @property {{why: Record<string, string>, line?: number}} [error]
 * @property {Pupil[]} pupils
 * @property {number} [pupil] The one whose result is shown.
 * @property {Match[]} matches
 * @property {number} [plannedMatches]
 * @property {{match: number, moves: number, isRunning: boolean}} [replay]
 * @property {() => string} [notice]
 */

export {};
