// The shapes of the engine's answers and of the page's own state. Only the type checker reads this.

/** @typedef {"win" | "draw" | "loss" | "unknown"} Value */
/** @typedef {"human" | "computer"} Player */

/**
 * @typedef {object} Position
 * @property {string} game
 * @property {string} position The picture.
 * @property {"playing" | "won" | "drawn"} status
 * @property {string[]} [winning_cells]
 * @property {string[]} played
 * @property {number} width
 * @property {number} height
 * @property {number} run
 * @property {string[]} cells In the picture's order.
 * @property {"X" | "O"} mover
 * @property {string[]} levels
 * @property {string[]} formats
 * @property {string} rule
 */

/**
 * @typedef {object} Reason
 * @property {string} kind
 * @property {string} [cell]
 * @property {string[]} [cells]
 * @property {string} [at]
 * @property {[string, string][]} [pairs]
 * @property {string[]} [poisoned]
 * @property {{first: string, last: string, grundy: number}[]} [segments]
 */

/**
 * @typedef {object} Analysis
 * @property {string | null} move
 * @property {Reason} reason
 * @property {Reason[]} [notes]
 * @property {{cell: string, value: Value, estimate?: number, plies?: number, line?: string[]}[]} moves
 * @property {string[]} verdicts Each move's value in words.
 * @property {string[]} as_good The moves that equal the best, if they are few.
 * @property {string | null} misleading_rating
 * @property {string[]} theory
 * @property {string[]} text
 */

/**
 * @typedef {object} Ratings
 * @property {[string, number][]} ratings
 * @property {{cells: string[], sum: number, rating: number}[]} lines
 */

/**
 * @typedef {object} ReviewedMove
 * @property {string} cell
 * @property {Value} after
 * @property {number} [estimate_after]
 * @property {"proven" | "likely"} [mistake]
 * @property {string} [better]
 * @property {string[]} [missed_win]
 */

/**
 * @typedef {object} Review
 * @property {ReviewedMove[]} moves
 * @property {number} [losing_move]
 * @property {number} [turning_point]
 * @property {string[]} sides The first player's name and the second's.
 * @property {string[]} [refutation]
 * @property {(string | null)[]} comments
 * @property {string[]} text
 */

/**
 * @typedef {object} Imported
 * @property {string} game
 * @property {string[]} played
 * @property {Player | null} first
 * @property {string | null} level
 * @property {string[]} text
 */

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
