// The page's state, and its names for the service's replies. Only the type checker reads this.

/** @import {Due, ExploreReply, GameResult, ImportReply, Mark, PlayerReply, PuzzleOutcome, PuzzleReply, Seat, Summary, Tree, WinBy} from "./wire.js" */
/** @typedef {import("./wire.js").PositionReply} Position */
/** @typedef {import("./wire.js").AnalysisReply} Analysis */
/** @typedef {import("./wire.js").ReviewReply} Review */
/** @typedef {NonNullable<ImportReply["first"]>} Starter */
/** @typedef {ImportReply["opponent"]} Opponent */

/**
 * What a question is about: a game's name, and the steps from the empty board.
 * @typedef {{game: string, moves: string[]}} Subject
 */

// What is kept. Browsers and backups hold these, so every later release must read them.

/**
 * What happened. Once it has a result, only its variations, comments and reviews can grow.
 * @typedef {object} Game
 * @property {"game"} kind
 * @property {string} id
 * @property {string} game The game's name.
 * @property {"played" | "linked" | "imported" | "retried" | "set-up"} origin
 * @property {number} date
 * @property {string[]} played The moves, among the steps of any opening or set-up.
 * @property {Tree} tree Those, and all else that was tried.
 * @property {Opponent} opponent
 * @property {Starter} first Who makes the first move, against the computer.
 * @property {string} level The computer's; empty before the first move.
 * @property {string[]} faced Each level that has moved in it, and "human" for a second person.
 * @property {boolean} counts Whether its result goes to the score.
 * @property {{moves: string[], found: Review}[]} reviews
 * @property {Result} [result]
 * @property {string[][]} [otherGuesses] Of a migrated game, the lines to take in turn until one has ended it.
 * @property {boolean} [isUnjudged] Whether the service has yet to say if the last move ended it.
 * @property {boolean} [byCoin] Whether a coin chose who starts.
 * @property {[string, string]} [names] The players', by seat.
 * @property {{id: string, index: number}} [retryOf] The game and the move that this one tries anew.
 * @property {Record<string, string[]>} [notes] What was assumed in reading its record, by language.
 */

/**
 * @typedef {object} Result
 * @property {Seat | null} winner
 * @property {GameResult} [stated] Where the moves do not show it.
 * @property {Scored} [scored]
 */

/** @typedef {{wins: number, draws: number, losses: number}} Score */

/**
 * How a game counts in the score against a level, or against "human".
 * @typedef {{rival: string, outcome: keyof Score}} Scored
 */

/**
 * A named tree, in which the computer never moves by itself.
 * @typedef {object} Study
 * @property {"study"} kind
 * @property {string} id
 * @property {string} game
 * @property {number} date
 * @property {string} name
 * @property {Tree} tree
 * @property {Record<string, string[]>} [notes]
 */

/** @typedef {Game | Study} Entry */

/**
 * What is left of a deleted entry, so that it stays in the score and no other tab writes it again.
 * @typedef {{kind: "deleted", id: string, game: string, date: number, result?: Result}} Tombstone
 */

/**
 * Each tab starts from those that were chosen last.
 * @typedef {object} Settings
 * @property {string} [language]
 * @property {Record<string, string>} [levels] By the game's family.
 * @property {boolean} [twoPeople]
 * @property {Starter | "random"} [starter]
 * @property {Record<string, boolean>} [stones] By the rule of five in a row: whether it has stones, not marks.
 * @property {number} [time] Milliseconds; the service's choice if absent.
 */

/**
 * @typedef {object} PuzzleResults
 * @property {number} difficulty Its whole part is the number of moves.
 * @property {number} solved Without a hint or a wrong move.
 * @property {number} tried
 * @property {boolean[]} recent The latest results, the last at the end.
 * @property {string[]} seen The likenesses of the latest puzzles that were set.
 * @property {string[]} judged Those of the latest that have a result.
 * @property {string[]} made_up The missed wins that have been found since.
 */

// What belongs to a tab, and outlives a reload.

/** @typedef {"play" | "analysis" | "puzzles" | "lessons" | "games"} Screen */

/**
 * A place in an entry. `line` goes through `path`, and is what Redo follows.
 * @typedef {{id: string, path: string[], line: string[]}} Cursor
 */

/**
 * A look back at the position before the stone at `index`, or after the moves `ahead` from there.
 * @typedef {{index: number, ahead?: string[]}} Look
 */

/** @typedef {{marks: Record<string, Mark>, mover: Mark, tool: Mark | "turns" | "eraser"}} SetUp */

/** @typedef {{by: WinBy | "any", isShortest: boolean}} Problem */

/** @typedef {{key: string, steps: string[]}} MissedWin */
/** @typedef {PuzzleReply & {missed?: MissedWin, numberInFile?: number}} Puzzle */
/** @typedef {{steps: string[], seed?: number, moves?: number}} PuzzleLink */

/**
 * A puzzle as far as it has come.
 * @typedef {object} Sitting
 * @property {Puzzle} puzzle
 * @property {string[]} steps Up to the move that is due.
 * @property {Due} due
 * @property {string} language That of `due`.
 * @property {string[]} tried A move that is being judged, or one that did not lead on, with any reply.
 * @property {PuzzleOutcome} [outcome] That move's.
 * @property {string[]} text
 * @property {number} hints How many are shown.
 * @property {boolean} [showsSolution]
 * @property {boolean} hasResult
 */

/**
 * A lesson's step as far as it has come.
 * @typedef {object} Lesson
 * @property {string} course
 * @property {number} step
 * @property {Subject} [own] The root of a tree that comes from the analysis board.
 * @property {Subject} [board]
 * @property {string[]} moves The pupil's and the replies.
 * @property {string[]} chosen Cells.
 * @property {"right" | "wrong" | "lost" | "shown"} [verdict]
 * @property {number[]} shown The tree's nodes that are unfolded.
 * @property {number} at The one on the board.
 * @property {number} valued How many values the pupil has backed up.
 * @property {number[]} [known] The nodes of one's own tree whose values are shown.
 * @property {boolean} [showsCuts]
 */

/**
 * @typedef {object} Tab
 * @property {Screen} screen
 * @property {string} game The one that is chosen.
 * @property {string} opening The opening rule of new games, if any.
 * @property {boolean} [isCustom] A custom board keeps its tab even at a size that has a name.
 * @property {Settings & {language: string}} settings
 * @property {Cursor} [play]
 * @property {Cursor} [analysis]
 * @property {Entry[]} drafts Those that nobody has touched, which are not kept.
 * @property {boolean} [hasSetAside] Whether the draft in play took the place of an unfinished game.
 * @property {string[]} aids
 * @property {Look} [look]
 * @property {boolean} [awaitsReview] Whether to turn to the review once it is made.
 * @property {boolean} [isResting] Whether the engine at the analysis board was stopped.
 * @property {number} [lineCount] How many lines it shows.
 * @property {Problem} [problem]
 * @property {SetUp} [setUp]
 * @property {Sitting} [sitting]
 * @property {{link?: PuzzleLink, numberInFile?: number, isOwnDue: boolean, id: string}} [nextPuzzle]
 * @property {Lesson} [lesson]
 * @property {number} puzzleLength 0 to go by the results.
 */

// What lasts as long as the page.

/**
 * A change to one kept value. It is made again to whatever the browser holds when it is saved.
 * @typedef {{key: string, change: (old: any) => any, before?: unknown}} Edit
 */

/** @typedef {(state: State) => State} Action */

/**
 * Something to ask the service. Its answer goes to `onAnswer` or, without that, to `State.answers`.
 * @template [Reply=any]
 * @typedef {object} Question
 * @property {string} key
 * @property {(signal: AbortSignal, onLine: (line: any) => void) => Promise<Reply>} ask
 * @property {(state: State, reply: Reply) => State} [onAnswer]
 * @property {(state: State) => State} [onRefusal]
 * @property {boolean} [isFinal] Whether a refusal would only be repeated.
 */

/** @typedef {{reply: any, isDone: boolean}} Answer */
/** @typedef {{refusal?: string, isFinal?: boolean, isDismissed?: boolean}} Failure Without a refusal, no answer came. */

/**
 * The file that was opened last.
 * @typedef {object} OpenFile
 * @property {string} id
 * @property {Blob} content
 * @property {string} name
 * @property {string} readAs
 * @property {number} [number] Of the game in a collection.
 * @property {string} [entry] The id of the entry that it gave.
 * @property {boolean} [mayHoldMore]
 * @property {string} search
 * @property {ExploreReply} [explored]
 * @property {Coaching} [coaching]
 */

/**
 * The review of one player's games.
 * @typedef {object} Coaching
 * @property {string} search
 * @property {boolean} isStopped
 * @property {PlayerReply} [player]
 * @property {Summary} [summary]
 * @property {string} [summed] The key of the question that gave the summary.
 */

/**
 * @typedef {object} State
 * @property {Record<string, any>} kept What the browser keeps, with the `edits` made.
 * @property {Edit[]} edits Those that are not saved yet.
 * @property {number} failedEdits How many of them could not be.
 * @property {Tab} tab
 * @property {Map<string, Answer>} answers By the question's key.
 * @property {Record<string, Failure>} failures The same.
 * @property {Position} [board] The latest position that was to be shown and is known.
 * @property {Question} [request] Something to open once the service has accepted it.
 * @property {boolean} [isArriving] Whether that is the address.
 * @property {OpenFile} [file]
 * @property {{text: () => string, undo?: Action}} [notice]
 * @property {string} [tapped] The cell that awaits a second tap.
 * @property {string} [refused] The forbidden cell that was tried.
 * @property {string} [pointed] The cell whose rating is explained.
 * @property {{row: number, length?: number}} [pointedLine]
 * @property {boolean} [wantsHint]
 * @property {{search: string, shown: number, deleted: Entry[]}} list Of "My games".
 */

export {};
