//! The JSON that the commands print and the server sends.

use std::collections::HashMap;

use serde::Serialize;

use crate::engine::{self, Analysis, Certainty, Reason, Review, Solution, Verdict};
use crate::rules::{Cell, Game, Position, Status};

/// What every answer starts with.
#[derive(Serialize)]
pub struct Head {
    game: Game,
    position: String,
    status: Status,
    #[serde(skip_serializing_if = "Option::is_none")]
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
struct Worth {
    value: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    estimate: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    plies: Option<u32>,
}

fn value_name(verdict: Verdict) -> String {
    verdict.value().map_or_else(|| "unknown".to_owned(), |value| value.to_string())
}

fn estimate(verdict: Verdict) -> Option<f64> {
    verdict.value().is_none().then(|| verdict.score())
}

impl Worth {
    fn of(verdict: Verdict) -> Worth {
        Worth { value: value_name(verdict), estimate: estimate(verdict), plies: verdict.plies() }
    }
}

#[derive(Serialize)]
pub struct Moved {
    #[serde(flatten)]
    head: Head,
    r#move: Option<Cell>,
}

impl Moved {
    pub fn of(position: &Position, cell: Option<Cell>) -> Moved {
        Moved { head: Head::of(position), r#move: cell }
    }
}

#[derive(Serialize)]
pub struct Solved<'a> {
    #[serde(flatten)]
    head: Head,
    #[serde(flatten)]
    worth: Worth,
    #[serde(skip_serializing_if = "Option::is_none")]
    grundy: Option<u16>,
    r#move: Option<Cell>,
    line: &'a [Cell],
    reason: &'a Reason,
    #[serde(skip_serializing_if = "<[Reason]>::is_empty")]
    notes: &'a [Reason],
}

impl Solved<'_> {
    pub fn of<'a>(position: &Position, solution: &'a Solution) -> Solved<'a> {
        Solved {
            head: Head::of(position),
            worth: Worth::of(solution.verdict),
            grundy: solution.grundy,
            r#move: solution.best_move(),
            line: &solution.line,
            reason: &solution.reason,
            notes: &solution.notes,
        }
    }
}

#[derive(Serialize)]
struct AnalyzedMove<'a> {
    cell: Cell,
    #[serde(flatten)]
    worth: Worth,
    #[serde(skip_serializing_if = "Option::is_none")]
    rating: Option<u32>,
    #[serde(skip_serializing_if = "<[Cell]>::is_empty")]
    line: &'a [Cell],
}

#[derive(Serialize)]
pub struct Analyzed<'a> {
    #[serde(flatten)]
    solved: Solved<'a>,
    moves: Vec<AnalyzedMove<'a>>,
}

impl Analyzed<'_> {
    pub fn of<'a>(position: &Position, analysis: &'a Analysis) -> Analyzed<'a> {
        let ratings: HashMap<Cell, u32> = engine::ratings(position).into_iter().collect();
        let moves = analysis.moves.iter().map(|found| AnalyzedMove {
            cell: found.cell,
            worth: Worth::of(found.verdict),
            rating: ratings.get(&found.cell).copied(),
            line: &found.line,
        });
        Analyzed { solved: Solved::of(position, &analysis.solution), moves: moves.collect() }
    }
}

#[derive(Serialize)]
struct ReviewedMove<'a> {
    cell: Cell,
    before: String,
    after: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    estimate_before: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    estimate_after: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mistake: Option<Certainty>,
    #[serde(skip_serializing_if = "Option::is_none")]
    better: Option<Cell>,
    #[serde(skip_serializing_if = "<[Cell]>::is_empty")]
    missed_win: &'a [Cell],
}

#[derive(Serialize)]
pub struct Reviewed<'a> {
    #[serde(flatten)]
    head: Head,
    moves: Vec<ReviewedMove<'a>>,
    /// Counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    losing_move: Option<usize>,
    /// Counted from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    turning_point: Option<usize>,
    #[serde(skip_serializing_if = "<[Cell]>::is_empty")]
    refutation: &'a [Cell],
}

impl Reviewed<'_> {
    pub fn of<'a>(last: &Position, review: &'a Review) -> Reviewed<'a> {
        let moves = review.moves.iter().map(|played| ReviewedMove {
            cell: played.cell,
            before: value_name(played.before),
            after: value_name(played.after),
            estimate_before: estimate(played.before),
            estimate_after: estimate(played.after),
            mistake: played.mistake.as_ref().map(|mistake| mistake.certainty),
            better: played.mistake.as_ref().map(|mistake| mistake.better),
            missed_win: &played.missed_win,
        });
        let losing_move = review.losing_move.map(|index| index + 1);
        Reviewed {
            head: Head::of(last),
            moves: moves.collect(),
            losing_move,
            turning_point: review.turning_point().map(|index| index + 1),
            refutation: &review.refutation,
        }
    }
}

/// One object on one line, without the line end.
pub fn line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("answers have string keys and finite numbers")
}
