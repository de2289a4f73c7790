//! The replies: the commands' answers, with the sentences and facts that a page needs.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Refusal;
use super::answers::{AnalysisJson, EntryJson, Head, MoveJson, ReviewJson, SolutionJson};
use super::coaching::{PlayerReply, Summary, plain};
use super::exploring::ExploreReply;
use super::training::{AttemptReply, PuzzleReply, ThoughtReply};
use super::words::{Words, as_good};
use crate::engine::coaching::Digest;
use crate::engine::minimax::TreeNode;
use crate::engine::{Analysis, Review, Solution};
use crate::players::{self, Level, Players};
use crate::record::tree::Tree;
use crate::record::{Collection, Entry, Format, GameResult, Names, Note, Record};
use crate::rules::{
    Action, Cell, Family, Game, History, Layout, Mark, Position, Rule, RuleError, Seat, Step, Turn,
};
use crate::search::shallow::rating;
use crate::search::shallow::rating::RatedLine;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Reply {
    Position(PositionReply),
    Ratings(RatingsReply),
    Move(MoveReply),
    Solution(SolutionReply),
    Analysis(AnalysisReply),
    Progress(ProgressReply),
    Review(ReviewReply),
    Thought(ThoughtReply),
    Puzzle(PuzzleReply),
    Attempt(AttemptReply),
    Worksheet {
        html: String,
    },
    Minimax {
        nodes: Vec<TreeNode>,
    },
    Import(ImportReply),
    List(ListReply),
    Player(PlayerReply),
    Digest(Digest),
    Summary(Summary),
    Explore(ExploreReply),
    Export(ExportReply),
    /// The request was turned down, for the reason in this sentence.
    Error {
        error: String,
    },
}

impl Reply {
    pub fn error(failure: &impl Serialize, words: &Words) -> Reply {
        Reply::Error { error: words.failure_in_page(failure) }
    }
}

/// All that it takes to draw a position and go on from it without knowing the rules.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PositionReply {
    #[serde(flatten)]
    head: Head,
    played: Vec<Cell>,
    /// Whose mark each of those moves is.
    played_by: Vec<Seat>,
    /// The moves among the steps of the opening, as a move list has them.
    steps: Vec<Step>,
    /// Who took each step; nobody took those that were given.
    steps_by: Vec<Option<Seat>>,
    /// What the opening asks for, and the answers if that is a choice.
    task: Option<String>,
    choices: Vec<Step>,
    /// The only cells that the opening allows, where it limits them.
    allowed: Option<Vec<Cell>>,
    /// The fifth moves on offer, until one is kept.
    offered: Vec<Cell>,
    /// Who has X, once no swap can change that.
    crosses: Option<Seat>,
    /// One of renju's 26, as a sentence.
    opening_name: Option<String>,
    /// The cells that the side to move may not take, with the reason.
    forbidden: BTreeMap<Cell, String>,
    turn: Option<Turn>,
    winner: Option<Seat>,
    /// What to call each seat.
    names: BySeat,
    width: usize,
    height: usize,
    run: usize,
    /// In the picture's order.
    cells: Vec<Cell>,
    mover: Mark,
    family: Family,
    layout: Layout,
    variant: Rule,
    levels: Vec<Level>,
    usual_level: Level,
    formats: Vec<Format>,
    /// As a sentence.
    rule: String,
    /// What had to be left out of a link.
    problems: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BySeat {
    first: String,
    second: String,
}

/// The opponent for someone who has not chosen one.
fn usual_level(game: Game) -> Level {
    match game.family() {
        Family::Gomoku => Level::Casual,
        Family::Treblecross | Family::Row | Family::TicTacToe | Family::Mnk => Level::Best,
    }
}

fn played_by(history: &History) -> Vec<Seat> {
    (0..history.moves().len()).map(|index| history.seat_of_move(index)).collect()
}

impl PositionReply {
    pub(super) fn of(history: &History, problems: &[Refusal], words: &Words) -> PositionReply {
        let game = history.game();
        let position = history.position();
        let [first, second] = words.seats(history);
        let given = history.given_steps();
        let progress = history.progress();
        let is_opening = history.turn().is_some_and(|turn| turn.action != Action::Move);
        let refusal = |(cell, foul)| (cell, words.failure(&RuleError::Forbidden { cell, foul }));
        PositionReply {
            head: Head::of(position),
            played: history.moves().to_vec(),
            played_by: played_by(history),
            steps: history.bare_steps(),
            steps_by: (0..)
                .zip(history.steps())
                .map(|(index, &(_, seat))| (index >= given).then_some(seat))
                .collect(),
            task: words.task(history),
            choices: history.turn().map(|turn| turn.action.answers()).unwrap_or_default(),
            allowed: Some(history)
                .filter(|_| is_opening)
                .map(History::open_cells)
                .filter(|cells| cells.len() < position.legal_moves().count()),
            offered: if is_opening { progress.offered.clone() } else { Vec::new() },
            crosses: (!progress.may_swap()).then(|| history.seat_of_mark(Mark::X)),
            opening_name: words.opening_name(history),
            forbidden: position.forbidden().into_iter().map(refusal).collect(),
            turn: history.turn(),
            winner: history.winner(),
            names: BySeat { first, second },
            width: game.width(),
            height: game.height(),
            run: game.run(),
            cells: game.cells().collect(),
            mover: position.mover(),
            family: game.family(),
            layout: game.layout(),
            variant: game.rule(),

            levels: Level::all_for(game).collect(),
            usual_level: usual_level(game),
            formats: Format::all_for(game).collect(),
            rule: words.rule(game),
            problems: problems.iter().map(|problem| words.failure_in_page(problem)).collect(),
        }
    }
}

/// A level's turn. `move` is null where that is a choice.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MoveReply {
    #[serde(flatten)]
    json: MoveJson,
    /// In an opening: the step, and the same as a hint.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    opening: Option<(Step, String)>,
}

impl MoveReply {
    pub(super) fn of(history: &History, step: Option<Step>, words: &Words) -> MoveReply {
        let opening = step
            .filter(|_| words.task(history).is_some())
            .map(|step| (step, words.opening_hint(step)));
        MoveReply { json: MoveJson::of(history.position(), step), opening }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RatingsReply {
    #[serde(flatten)]
    head: Head,
    lines: Vec<RatedLine>,
    ratings: Vec<(Cell, u32)>,
}

impl RatingsReply {
    pub(super) fn of(position: &Position) -> RatingsReply {
        let lines = rating::rated_lines(position);
        let ratings = rating::ratings(position);
        RatingsReply { head: Head::of(position), lines, ratings }
    }
}

/// The conclusion with its reasons, and the theory behind them, as paragraphs.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Why {
    text: Vec<String>,
    theory: Vec<String>,
}

impl Why {
    fn of(position: &Position, solution: &Solution, reasons: Vec<String>, words: &Words) -> Why {
        let text = [vec![words.conclusion(position, solution)], reasons].concat();
        Why { text, theory: words.theory(solution) }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SolutionReply {
    #[serde(flatten)]
    json: SolutionJson,
    #[serde(flatten)]
    why: Why,
}

impl SolutionReply {
    pub(super) fn of(position: &Position, solution: &Solution, words: &Words) -> SolutionReply {
        let why = Why::of(position, solution, words.explanation(position, solution), words);
        SolutionReply { json: SolutionJson::of(position, solution), why }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AnalysisReply {
    #[serde(flatten)]
    json: AnalysisJson,
    #[serde(flatten)]
    why: Why,
    /// Each move's value in words.
    verdicts: Vec<String>,
    /// The moves that equal the best, if they are few.
    as_good: Vec<Cell>,
    /// The moves worth a look, the best first.
    best_few: Vec<Cell>,
    misleading_rating: Option<String>,
}

impl AnalysisReply {
    pub(super) fn of(
        history: &History,
        analysis: &Analysis,
        lines: usize,
        words: &Words,
    ) -> AnalysisReply {
        let position = history.position();
        let as_good = as_good(&analysis.solution, &analysis.moves);
        AnalysisReply {
            json: AnalysisJson::of(history, analysis, None),
            why: Why::of(
                position,
                &analysis.solution,
                words.analysis(position, &analysis.solution, &as_good),
                words,
            ),
            verdicts: analysis
                .moves
                .iter()
                .map(|found| words.verdict(found.verdict, position.mover()))
                .collect(),
            as_good,
            best_few: analysis.best_few(position, lines).iter().map(|found| found.cell).collect(),
            misleading_rating: words.misleading_rating(position, analysis),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ProgressReply {
    pub(super) done: usize,
    pub(super) total: usize,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Remarks {
    text: Vec<String>,
    /// What was wrong with each move.
    comments: Vec<Option<String>>,
    /// What to call the first seat and the second.
    sides: [String; 2],
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewReply {
    #[serde(flatten)]
    json: ReviewJson,
    #[serde(flatten)]
    remarks: Remarks,
    /// The remarks by language, since a review is kept and is slow to make again.
    languages: BTreeMap<String, Remarks>,
    played_by: Vec<Seat>,
    /// Whether the person had no chance against correct play.
    lost_from_the_start: bool,
}

impl ReviewReply {
    pub(super) fn of(
        history: &History,
        review: &Review,
        human: Option<Seat>,
        words: &Words,
    ) -> ReviewReply {
        let remarks = |words: &Words| Remarks {
            text: words.review_summary(history, review, human),
            comments: review
                .moves
                .iter()
                .map(|played| words.mistake(history.game(), played))
                .collect(),
            sides: words.sides(history, human),
        };
        let was_lost = |human: Seat| review.was_lost_from_the_start(history, human);
        ReviewReply {
            json: ReviewJson::of(history, review),
            remarks: remarks(words),
            languages: Words::in_every_language(remarks),
            played_by: played_by(history),
            lost_from_the_start: human.is_some_and(was_lost),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ImportReply {
    #[serde(flatten)]
    head: Head,
    played: Vec<Cell>,
    steps: Vec<Step>,
    /// How many of those are a set-up.
    given: usize,
    tree: Tree,
    /// Absent unless the game is over.
    result: Option<GameResult>,
    winner: Option<Seat>,
    /// By seat.
    names: Names,
    /// Whether the file holds other games too.
    has_more: bool,
    #[cfg_attr(test, ts(type = r#""human" | "computer" | null"#))]
    first: Option<&'static str>,
    level: Option<Level>,
    #[cfg_attr(test, ts(type = r#""computer" | "human" | "none""#))]
    opponent: &'static str,
    /// What was assumed or left out.
    text: Vec<String>,
    /// The same by language.
    notes: BTreeMap<String, Vec<String>>,
}

impl ImportReply {
    pub(super) fn of(record: &Record, words: &Words) -> ImportReply {
        let notes = |words: &Words| words.notes_in_page(record);
        let winner = record.result.and_then(|result| result.outcome.winner());
        ImportReply {
            head: Head::of(record.history.position()),
            played: record.history.moves().to_vec(),
            steps: record.history.bare_steps(),
            given: record.history.given_steps(),
            tree: record.tree.with_main_line(&record.history),
            result: record.result,
            winner: winner.map(|mark| record.history.seat_of_mark(mark)),
            names: record.names.clone(),
            has_more: record.notes.iter().any(|note| matches!(note, Note::MoreGames { .. })),
            first: record.players.human().map(players::starter),
            level: record.players.level(),
            opponent: match record.players {
                Players::AgainstComputer { .. } => "computer",
                Players::TwoPeople => "human",
                Players::Others => "none",
            },
            text: notes(words),
            notes: Words::in_every_language(notes),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ExportReply {
    pub(super) text: String,
}

/// The first of a file's games that match a search.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ListReply {
    /// How many match.
    count: usize,
    games: Vec<EntryJson>,
}

impl ListReply {
    const MOST: usize = 500;

    /// A game matches if its names hold every word of `search`, whatever the accents, or by its number.
    pub(super) fn of(collection: &Collection, search: &str, words: &Words) -> ListReply {
        let search = plain(search);
        let matches = |&(number, entry): &(usize, &Entry)| {
            let names = plain(&entry.names.join(" "));
            search.split_whitespace().all(|word| names.contains(word) || word.parse() == Ok(number))
        };
        let checked = |(number, entry): (usize, &Entry)| {
            let error = collection.game(number).err().map(|error| words.failure_in_page(&error));
            EntryJson { number, entry: entry.clone(), error }
        };
        let mut found = (1..).zip(collection.entries()).filter(matches);
        let games: Vec<EntryJson> = found.by_ref().take(ListReply::MOST).map(checked).collect();
        ListReply { count: games.len() + found.count(), games }
    }
}
