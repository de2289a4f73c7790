// Written from the Rust types by `UPDATE_TYPES=1 cargo test --lib page_types`.

export type Action = "move" | "place" | "choose_or_add" | "choose" | "choose_or_offer" | "name" | "offer" | "keep";

export type AnalysisReply = {
/**
 * Each move's value in words.
 */
verdicts: Array<string>,
/**
 * The moves that equal the best, if they are few.
 */
as_good: Array<Cell>,
/**
 * The moves worth a look, the best first.
 */
best_few: Array<Cell>, misleading_rating: string | null, moves: Array<MoveValueJson>,
/**
 * The best, where some number of them is asked for.
 */
lines?: Array<MoveValueJson>, defences?: Array<Cell>,
/**
 * The moves that may be defences too, if the time ran out.
 */
undecided?: Array<Cell>, opening?: NamedOpening, grundy?: number, move: Cell | null, line: Array<Cell>,
/**
 * Beside a win: whether it is proven that none of the kind asked for is shorter.
 */
shortest?: boolean, reason: Reason, notes?: Array<Reason>, forbidden?: Array<Cell>, game: Game, position: string, status: Status, winning_cells?: Array<Cell>, value: ValueName, estimate?: number, plies?: number, text: Array<string>, theory: Array<string>, };

export type AttemptReply = { outcome: PuzzleOutcome,
/**
 * The defence, or the refutation.
 */
reply: Cell | null,
/**
 * After a right move and the reply.
 */
due: Due | null, text: Array<string>, };

export type BySeat = { first: string, second: string, };

export type Cell = string;

export type Certainty = "proven" | "likely";

export type Choice = "black" | "white" | "two" | "ten";

export type Digest = { game: string, mark: Mark,
/**
 * One of renju's 26, by its number and name.
 */
opening: string | null,
/**
 * The player's: 1, a half or 0. Absent if the game has no result.
 */
points: number | null,
/**
 * The number of the move by which either side lost the game.
 */
turned_at: number | null, slips: Array<Slip>, };

export type Due = { win_in: number, by?: WinBy, line: Array<Cell>,
/**
 * From the idea to the cell.
 */
hints: Array<Hint>, };

export type Ending = "five" | "full_board" | "resignation" | "forfeit" | "time" | "agreement" | "stated";

export type EntryJson = {
/**
 * From 1.
 */
number: number,
/**
 * Why it cannot be read.
 */
error?: string,
/**
 * Black's and white's, or in PlayOK's text the seats'.
 */
names: [string, string],
/**
 * In the file's own words; empty if it gives none.
 */
result: string, };

export type Example = {
/**
 * The game's number, and the move's.
 */
number: number, move: number, text: string,
/**
 * The page's address from its question mark on. That of a missed win sets it as a puzzle.
 */
link: string, };

export type ExploreReply = {
/**
 * By their size, such as `15x15`.
 */
boards: { [key in string]: ExploredBoard }, };

export type ExploredBoard = {
/**
 * For each symmetry, every cell's image, by places in the picture's order.
 */
symmetries: Array<Array<number>>,
/**
 * Each is its result, as `X`, `O`, `=` or `?`, and then a character for each stone.
 */
games: Array<string>, };

export type ExportReply = { text: string, };

export type Family = "treblecross" | "row" | "tictactoe" | "gomoku" | "mnk";

export type Format = "save" | "psq" | "sgf" | "movelist" | "playok" | "rif" | "rec" | "sav" | "lib" | "pos";

export type Foul = "overline" | "double_four" | "double_three";

export type Game = string;

export type GameResult = {
/**
 * Who won.
 */
result: Outcome,
/**
 * And why.
 */
ending: Ending, };

export type Habit = { kind: SlipKind, text: string, examples: Array<Example>, };

export type Hint = { text: string,
/**
 * Where the move is.
 */
cells: Array<Cell>, };

export type ImportReply = { played: Array<Cell>, steps: Array<Step>,
/**
 * How many of those are a set-up.
 */
given: number, tree: Tree,
/**
 * Absent unless the game is over.
 */
result: GameResult | null, winner: Seat | null,
/**
 * By seat.
 */
names: [string, string],
/**
 * Whether the file holds other games too.
 */
has_more: boolean, first: "human" | "computer" | null, level: Level | null, opponent: "computer" | "human" | "none",
/**
 * What was assumed or left out.
 */
text: Array<string>,
/**
 * The same by language.
 */
notes: { [key in string]: Array<string> }, game: Game, position: string, status: Status, winning_cells?: Array<Cell>, };

export type Layout = "row" | "grid";

export type Level = "random" | "sensible" | "rating" | "casual" | "club" | "expert" | "best";

export type ListReply = {
/**
 * How many match.
 */
count: number, games: Array<EntryJson>, };

export type Mark = "X" | "O";

export type MoveReply = {
/**
 * In an opening: the step, and the same as a hint.
 */
opening?: [Step, string], move: Cell | null,
/**
 * Where an opening asks for one of these in place of a move.
 */
choice?: Choice, fifths?: number, offer?: Cell, game: Game, position: string, status: Status, winning_cells?: Array<Cell>, };

export type MoveValueJson = { cell: Cell, rating?: number, line?: Array<Cell>, value: ValueName, estimate?: number, plies?: number, };

export type NamedOpening = string;

export type NumberedDigest = {
/**
 * The game's, in its collection.
 */
number: number, digest: Digest, };

export type Outcome = "X" | "O" | "draw";

export type PlayerReply = { name: string, games: Array<PlayersGame>,
/**
 * Why each of the others cannot be read.
 */
errors: Array<string>, };

export type PlayersGame = { number: number, key: string, };

export type PositionReply = { played: Array<Cell>,
/**
 * Whose mark each of those moves is.
 */
played_by: Array<Seat>,
/**
 * The moves among the steps of the opening, as a move list has them.
 */
steps: Array<Step>,
/**
 * Who took each step; nobody took those that were given.
 */
steps_by: Array<Seat | null>,
/**
 * What the opening asks for, and the answers if that is a choice.
 */
task: string | null, choices: Array<Step>,
/**
 * The only cells that the opening allows, where it limits them.
 */
allowed: Array<Cell> | null,
/**
 * The fifth moves on offer, until one is kept.
 */
offered: Array<Cell>,
/**
 * Who has X, once no swap can change that.
 */
crosses: Seat | null,
/**
 * One of renju's 26, as a sentence.
 */
opening_name: string | null,
/**
 * The cells that the side to move may not take, with the reason.
 */
forbidden: { [key in Cell]: string }, turn: Turn | null, winner: Seat | null,
/**
 * What to call each seat.
 */
names: BySeat, width: number, height: number, run: number,
/**
 * In the picture's order.
 */
cells: Array<Cell>, mover: Mark, family: Family, layout: Layout, variant: Rule, levels: Array<Level>, usual_level: Level, formats: Array<Format>,
/**
 * As a sentence.
 */
rule: string,
/**
 * What had to be left out of a link.
 */
problems: Array<string>, game: Game, position: string, status: Status, winning_cells?: Array<Cell>, };

export type ProgressReply = { done: number, total: number, };

export type PuzzleOutcome = "solved" | "right" | "slower" | "wrong";

export type PuzzleReply = { steps: Array<Step>, hints: Array<Hint>,
/**
 * The same for a puzzle and its mirror images.
 */
likeness: string, win_in: number,
/**
 * If any win of this kind will do.
 */
by?: WinBy, theme: Theme, solutions: Array<Cell>, line: Array<Cell>,
/**
 * The game that led to the position.
 */
played: Array<Cell>, seed?: number, game: Game, position: string, status: Status, winning_cells?: Array<Cell>, };

export type Question = { "kind": "position", game: string, position?: string, moves?: string, } | { "kind": "link", game: string, position?: string, moves?: string, } | { "kind": "setup",
/**
 * Who is to move. The picture may then have any numbers of marks.
 */
mover?: Mark, game: string, position?: string, moves?: string, } | { "kind": "ratings", game: string, position?: string, moves?: string, } | { "kind": "move", level?: string, time?: number, game: string, position?: string, moves?: string, } | { "kind": "solve", by?: WinBy, shortest?: boolean, time?: number, game: string, position?: string, moves?: string, } | { "kind": "analyze", by?: WinBy, lines?: number, time?: number, game: string, position?: string, moves?: string, } | { "kind": "ponder", lines?: number, game: string, position?: string, moves?: string, } | { "kind": "review", time?: number, first?: string, game: string, position?: string, moves?: string, } | { "kind": "puzzle", seed?: number, win_in?: number, game: string, position?: string, moves?: string, } | { "kind": "pose", win_in?: number, game: string, position?: string, moves?: string, } | { "kind": "worksheet", game: string,
/**
 * Each one's moves.
 */
puzzles: Array<string>, } | { "kind": "minimax", game: string, position?: string, moves?: string, } | { "kind": "attempt", win_in?: number, by?: WinBy, cell: string, game: string, position?: string, moves?: string, } | { "kind": "summary", digests: Array<NumberedDigest>, } | { "kind": "export", format?: string, opponent?: string, level?: string, first?: string, names?: [string, string], tree?: Tree,
/**
 * Where the moves do not show it.
 */
result?: GameResult, game: string, position?: string, moves?: string, };

export type RatedLine = {
/**
 * From one end to the other.
 */
cells: Array<Cell>,
/**
 * 100 for each of the mover's marks, 10 for each of the opponent's and 1 for each free cell.
 */
sum: number,
/**
 * What the line adds to each of its free cells.
 */
rating: number, };

export type RatingsReply = { lines: Array<RatedLine>, ratings: Array<[Cell, number]>, game: Game, position: string, status: Status, winning_cells?: Array<Cell>, };

export type Reason = { "kind": "won", cells: Array<Cell>, } | { "kind": "board_full" } | { "kind": "wins_now", cell: Cell, cells: Array<Cell>, } | { "kind": "must_block", cell: Cell, cells: Array<Cell>, } | { "kind": "cannot_block", cells: Array<Cell>, } | { "kind": "fork", cell: Cell, cells: Array<Cell>, } | { "kind": "allows_fork", cells: Array<Cell>, at: Cell, } | { "kind": "all_lines_dead" } | { "kind": "pairing", attacker: Mark, pairs: Array<[Cell, Cell]>, after: Cell | null, } | { "kind": "forced_win", cells: Array<Cell>, } | { "kind": "forced_loss", cells: Array<Cell>, } | { "kind": "balanced", cell: Cell, } | { "kind": "unproven", cell: Cell, } | { "kind": "cannot_win", attacker: Mark, } | { "kind": "threatens", cell: Cell, threat: ThreatName, cells: Array<Cell>, } | { "kind": "faces", threat: ThreatName, cells: Array<Cell>, } | { "kind": "looms", threat: ThreatName, cells: Array<Cell>, } | { "kind": "no_safe_cell", poisoned: Array<Cell>, } | { "kind": "nim_sum", poisoned: Array<Cell>, segments: Array<Segment>, nim_sum: number, cell: Cell, split: Segment, left: Array<Segment>, } | { "kind": "keeps_win", cell: Cell, } | { "kind": "every_move_loses" } | { "kind": "no_legal_move" } | { "kind": "forbidden", cell: Cell, foul: Foul, lines: Array<Array<Cell>>, } | { "kind": "forbidden_block", cell: Cell, foul: Foul, lines: Array<Array<Cell>>, } | { "kind": "must_parry", cells: Array<Cell>, } | { "kind": "no_such_win", by: WinBy, } | { "kind": "no_win_found", by: WinBy, } | { "kind": "shortest", moves: number, by?: WinBy, } | { "kind": "defences", by: WinBy, is_threatened: boolean | null, threat: Array<Cell>, cells: Array<Cell>, undecided: Array<Cell>, };

export type Remark = { comment: string,
/**
 * Texts that are shown on the board.
 */
labels: Array<[Cell, string]>,
/**
 * Those of SGF that have no meaning here, such as a date, each with one value.
 */
properties: Array<[string, string]>, };

export type Remarks = { text: Array<string>,
/**
 * What was wrong with each move.
 */
comments: Array<string | null>,
/**
 * What to call the first seat and the second.
 */
sides: [string, string], };

export type Reply = { "kind": "position" } & PositionReply | { "kind": "ratings" } & RatingsReply | { "kind": "move" } & MoveReply | { "kind": "solution" } & SolutionReply | { "kind": "analysis" } & AnalysisReply | { "kind": "progress" } & ProgressReply | { "kind": "review" } & ReviewReply | { "kind": "thought" } & ThoughtReply | { "kind": "puzzle" } & PuzzleReply | { "kind": "attempt" } & AttemptReply | { "kind": "worksheet", html: string, } | { "kind": "minimax", nodes: Array<TreeNode>, } | { "kind": "import" } & ImportReply | { "kind": "list" } & ListReply | { "kind": "player" } & PlayerReply | { "kind": "digest" } & Digest | { "kind": "summary" } & Summary | { "kind": "explore" } & ExploreReply | { "kind": "export" } & ExportReply | { "kind": "error", error: string, };

export type ReviewReply = {
/**
 * The remarks by language, since a review is kept and is slow to make again.
 */
languages: { [key in string]: Remarks }, played_by: Array<Seat>,
/**
 * Whether the person had no chance against correct play.
 */
lost_from_the_start: boolean, moves: Array<ReviewedMoveJson>,
/**
 * Counted from 1.
 */
losing_move?: number,
/**
 * Counted from 1.
 */
turning_point?: number, refutation?: Array<Cell>, winning_reply?: Cell,
/**
 * How many moves, from the first, a review that was stopped did not come to.
 */
unreviewed?: number, opening?: NamedOpening, game: Game, position: string, status: Status, winning_cells?: Array<Cell>, text: Array<string>,
/**
 * What was wrong with each move.
 */
comments: Array<string | null>,
/**
 * What to call the first seat and the second.
 */
sides: [string, string], };

export type ReviewedMoveJson = { cell: Cell, before: ValueName, after: ValueName, estimate_before?: number, estimate_after?: number, mistake?: Certainty, better?: Cell, better_line?: Array<Cell>, missed_win?: Array<Cell>,
/**
 * Unless it is an ordinary move.
 */
role?: Role, };

export type Role = "move" | "balancing" | "restricted" | "set_up";

export type Rule = "treblecross" | "freestyle" | "exact" | "row" | "renju" | "caro";

export type Seat = "first" | "second";

export type Segment = {
/**
 * The leftmost cell.
 */
first: Cell,
/**
 * The rightmost cell.
 */
last: Cell,
/**
 * The number of cells.
 */
length: number,
/**
 * The Grundy value.
 */
grundy: number, };

export type Slip = { kind: SlipKind,
/**
 * Of the move, from 1.
 */
number: number,
/**
 * Up to the position before it.
 */
steps: Array<Step>, };

export type SlipKind = "missed_fours" | "missed_win" | "unanswered_three" | "forbidden_point";

export type SolutionReply = { grundy?: number, move: Cell | null, line: Array<Cell>,
/**
 * Beside a win: whether it is proven that none of the kind asked for is shorter.
 */
shortest?: boolean, reason: Reason, notes?: Array<Reason>, forbidden?: Array<Cell>, game: Game, position: string, status: Status, winning_cells?: Array<Cell>, value: ValueName, estimate?: number, plies?: number, text: Array<string>, theory: Array<string>, };

export type Status = "playing" | "won" | "drawn";

export type Step = string;

export type Summary = { games: number, by_colour: { [key in string]: Tally }, by_opening: { [key in string]: Tally },
/**
 * The numbers of the moves at which games turned, in rising order.
 */
won_at: Array<number>, lost_at: Array<number>,
/**
 * The commonest first.
 */
mistakes: Array<Habit>,
/**
 * All but the mistakes, as sentences.
 */
text: Array<string>, };

export type Tally = { wins: number, draws: number, losses: number, };

export type Theme = "win_at_once" | "nim_sum" | "forbidden_point" | "chain_of_fours" | "four_three" | "fork";

export type ThoughtReply = {
/**
 * In plies, of the lines that are estimates.
 */
depth: number,
/**
 * Whether nothing more will come.
 */
is_done: boolean,
/**
 * The best first.
 */
lines: Array<MoveValueJson>,
/**
 * Each one's value in words.
 */
verdicts: Array<string>,
/**
 * The reasons for the position's value, once that is proven.
 */
text: Array<string>, };

export type ThreatName = "open_three" | "double_three" | "four" | "four_three" | "open_four";

export type Tree = {
/**
 * Each one's parent, and the step that leads to it.
 */
nodes: Array<[number, Step]>,
/**
 * By the nodes' numbers. They are text, as JSON's keys are.
 */
remarks: { [key in string]: Remark }, };

export type TreeNode = {
/**
 * The move that leads here.
 */
cell: Cell | null, position: string, children: Array<number>,
/**
 * For the side that moves at the root: 1 for a win, 0 for a draw and -1 for a loss.
 */
value: number,
/**
 * Whether that side moves here.
 */
is_max: boolean,
/**
 * Whether alpha-beta comes here too.
 */
is_visited: boolean, };

export type Turn = {
/**
 * Who.
 */
seat: Seat,
/**
 * How.
 */
action: Action, };

export type ValueName = "win" | "draw" | "loss" | "unknown";

export type WinBy = "fours" | "threats";
