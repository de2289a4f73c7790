//! The JSON that the commands print. The service's replies are built on it.

use std::collections::HashMap;

use serde::Serialize;
#[cfg(feature = "app")]
use serde::Serializer;

#[cfg(feature = "app")]
use crate::engine::RowAnalysis;
use crate::engine::puzzle::{Puzzle, Theme};
use crate::engine::{
    Analysis, Certainty, MoveValue, Reason, Review, Solution, Value, Verdict, WinBy,
};
use crate::record::Entry;
use crate::rules::{
    Cell, Choice, Family, Game, History, NamedOpening, Position, Role, Status, Step,
};
use crate::search::shallow::rating;

/// What every answer starts with.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Head {
    game: Game,
    position: String,
    status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    winning_cells: Option<Vec<Cell>>,
}

impl Head {
    pub fn of(position: &Position) -> Head {
        Head {
            game: position.game(),
            position: position.to_string(),
            status: position.status(),
            winning_cells: position.winning_run(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Worth {
    value: ValueName,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    estimate: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    plies: Option<u32>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum ValueName {
    Win,
    Draw,
    Loss,
    Unknown,
}

impl ValueName {
    pub fn of(verdict: Verdict) -> ValueName {
        match verdict.value() {
            Some(Value::Win) => ValueName::Win,
            Some(Value::Draw) => ValueName::Draw,
            Some(Value::Loss) => ValueName::Loss,
            None => ValueName::Unknown,
        }
    }
}

fn estimate(verdict: Verdict) -> Option<f64> {
    verdict.value().is_none().then(|| verdict.score())
}

impl Worth {
    fn of(verdict: Verdict) -> Worth {
        Worth { value: ValueName::of(verdict), estimate: estimate(verdict), plies: verdict.plies() }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MoveJson {
    #[serde(flatten)]
    head: Head,
    r#move: Option<Cell>,
    /// Where an opening asks for one of these in place of a move.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    choice: Option<Choice>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    fifths: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    offer: Option<Cell>,
}

impl MoveJson {
    pub fn of(position: &Position, step: Option<Step>) -> MoveJson {
        let choice = if let Some(Step::Choice(choice)) = step { Some(choice) } else { None };
        let fifths = if let Some(Step::Fifths(count)) = step { Some(count) } else { None };
        let offer = if let Some(Step::Offer(cell)) = step { Some(cell) } else { None };
        MoveJson {
            head: Head::of(position),
            r#move: step.and_then(Step::cell),
            choice,
            fifths,
            offer,
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SolutionJson {
    #[serde(flatten)]
    head: Head,
    #[serde(flatten)]
    worth: Worth,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    grundy: Option<u16>,
    r#move: Option<Cell>,
    line: Vec<Cell>,
    /// Beside a win: whether it is proven that none of the kind asked for is shorter.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    shortest: Option<bool>,
    reason: Reason,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    notes: Vec<Reason>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    forbidden: Vec<Cell>,
}

impl SolutionJson {
    pub fn of(position: &Position, solution: &Solution) -> SolutionJson {
        SolutionJson {
            head: Head::of(position),
            worth: Worth::of(solution.verdict),
            grundy: solution.grundy,
            r#move: solution.best_move(),
            line: solution.line.clone(),
            shortest: (solution.verdict.value() == Some(Value::Win)
                && position.game().family() == Family::Gomoku)
                .then(|| solution.is_shortest()),
            reason: solution.reason.clone(),
            notes: solution.notes.clone(),
            forbidden: position.forbidden().into_iter().map(|(cell, _)| cell).collect(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MoveValueJson {
    cell: Cell,
    #[serde(flatten)]
    worth: Worth,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    rating: Option<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    line: Vec<Cell>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AnalysisJson {
    #[serde(flatten)]
    solution: SolutionJson,
    moves: Vec<MoveValueJson>,
    /// The best, where some number of them is asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    lines: Option<Vec<MoveValueJson>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    defences: Option<Vec<Cell>>,
    /// The moves that may be defences too, if the time ran out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    undecided: Vec<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    opening: Option<NamedOpening>,
}

impl MoveValueJson {
    pub(super) fn of(found: &MoveValue, rating: Option<u32>) -> MoveValueJson {
        MoveValueJson {
            cell: found.cell,
            worth: Worth::of(found.verdict),
            rating,
            line: found.line.clone(),
        }
    }
}

/// As [`AnalysisJson`], with the moves made one at a time while it is written.
#[derive(Serialize)]
#[cfg(feature = "app")]
pub(crate) struct RowAnalysisJson<'a> {
    #[serde(flatten)]
    solution: SolutionJson,
    #[serde(serialize_with = "each_move")]
    moves: &'a RowAnalysis,
}

#[cfg(feature = "app")]
fn each_move<S: Serializer>(row: &RowAnalysis, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(row.moves().map(|found| MoveValueJson::of(&found, None)))
}

#[cfg(feature = "app")]
impl RowAnalysisJson<'_> {
    pub(crate) fn of<'a>(position: &Position, row: &'a RowAnalysis) -> RowAnalysisJson<'a> {
        RowAnalysisJson { solution: SolutionJson::of(position, &row.solution), moves: row }
    }
}

impl AnalysisJson {
    pub fn of(history: &History, analysis: &Analysis, lines: Option<usize>) -> AnalysisJson {
        let position = history.position();
        let defences = analysis.solution.notes.iter().find_map(|note| match note {
            Reason::Defences { cells, undecided, .. } => Some((cells.clone(), undecided.clone())),
            _ => None,
        });
        let (defences, undecided) = defences.unzip();
        let best = |count: usize| {
            analysis
                .best_few(position, count)
                .into_iter()
                .map(|found| MoveValueJson::of(found, None))
                .collect()
        };
        let ratings: HashMap<Cell, u32> = rating::ratings(position).into_iter().collect();
        let moves = analysis
            .moves
            .iter()
            .map(|found| MoveValueJson::of(found, ratings.get(&found.cell).copied()));
        AnalysisJson {
            solution: SolutionJson::of(position, &analysis.solution),
            moves: moves.collect(),
            lines: lines.map(best),
            defences,
            undecided: undecided.unwrap_or_default(),
            opening: history.named_opening(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewedMoveJson {
    cell: Cell,
    before: ValueName,
    after: ValueName,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    estimate_before: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    estimate_after: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    mistake: Option<Certainty>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    better: Option<Cell>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    better_line: Vec<Cell>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    missed_win: Vec<Cell>,
    /// Unless it is an ordinary move.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    role: Option<Role>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewJson {
    #[serde(flatten)]
    head: Head,
    moves: Vec<ReviewedMoveJson>,
    /// Counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    losing_move: Option<usize>,
    /// Counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    turning_point: Option<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    refutation: Vec<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    winning_reply: Option<Cell>,
    /// How many moves, from the first, a review that was stopped did not come to.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    unreviewed: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    opening: Option<NamedOpening>,
}

impl ReviewJson {
    pub fn of(history: &History, review: &Review) -> ReviewJson {
        let moves = review.moves.iter().map(|played| ReviewedMoveJson {
            cell: played.cell,
            before: ValueName::of(played.before),
            after: ValueName::of(played.after),
            estimate_before: estimate(played.before).filter(|_| played.is_reviewed),
            estimate_after: estimate(played.after).filter(|_| played.is_reviewed),
            mistake: played.mistake.as_ref().map(|mistake| mistake.certainty),
            better: played.mistake.as_ref().map(|mistake| mistake.better),
            better_line: played
                .mistake
                .as_ref()
                .map(|mistake| mistake.line.clone())
                .unwrap_or_default(),
            missed_win: played.missed_win.clone(),
            role: Some(played.role).filter(|&role| role != Role::Move),
        });
        let losing_move = review.losing_move.map(|index| index + 1);
        ReviewJson {
            head: Head::of(history.position()),
            moves: moves.collect(),
            losing_move,
            turning_point: review.turning_point().map(|index| index + 1),
            refutation: review.refutation.clone(),
            winning_reply: review.winning_reply,
            unreviewed: review.unreviewed(),
            opening: history.named_opening(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzleJson {
    #[serde(flatten)]
    head: Head,
    win_in: u8,
    /// If any win of this kind will do.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    by: Option<WinBy>,
    theme: Theme,
    solutions: Vec<Cell>,
    line: Vec<Cell>,
    /// The game that led to the position.
    played: Vec<Cell>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    seed: Option<u64>,
}

impl PuzzleJson {
    pub fn of(Puzzle { history, task, solutions }: &Puzzle, seed: Option<u64>) -> PuzzleJson {
        PuzzleJson {
            head: Head::of(&task.position),
            win_in: task.win_in,
            by: task.by,
            theme: task.theme,
            solutions: solutions.clone(),
            line: task.line.clone(),
            played: history.moves().to_vec(),
            seed,
        }
    }
}

/// A game of a collection.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct EntryJson {
    /// From 1.
    pub number: usize,
    #[serde(flatten)]
    pub entry: Entry,
    /// Why it cannot be read.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub error: Option<String>,
}

/// One object on one line, without the line end.
pub fn line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("answers have string keys and finite numbers")
}
