//! The replies for the analysis board and for puzzles.

use serde::Serialize;

use super::answers::{MoveValueJson, PuzzleJson};
use super::words::{Hint, Words};
use crate::engine::WinBy;
use crate::engine::pondering::Pondering;
use crate::engine::puzzle::{Judgement, Puzzle, Task};
use crate::rules::{Cell, Position, Step};

/// An endless analysis as it stands.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ThoughtReply {
    /// In plies, of the lines that are estimates.
    depth: i32,
    /// Whether nothing more will come.
    is_done: bool,
    /// The best first.
    lines: Vec<MoveValueJson>,
    /// Each one's value in words.
    verdicts: Vec<String>,
    /// The reasons for the position's value, once that is proven.
    text: Vec<String>,
}

impl ThoughtReply {
    pub(super) fn of(pondering: &Pondering, words: &Words) -> ThoughtReply {
        let position = pondering.position();
        let lines = pondering.lines();
        ThoughtReply {
            depth: pondering.depth(),
            is_done: pondering.is_done(),
            verdicts: lines
                .iter()
                .map(|found| words.verdict(found.verdict, position.mover()))
                .collect(),
            lines: lines.iter().map(|found| MoveValueJson::of(found, None)).collect(),
            text: pondering
                .solution()
                .map(|solution| words.reasons(position, solution))
                .unwrap_or_default(),
        }
    }
}

/// What is left to do in a puzzle.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Due {
    win_in: u8,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    by: Option<WinBy>,
    line: Vec<Cell>,
    /// From the idea to the cell.
    hints: Vec<Hint>,
}

impl Due {
    fn of(task: &Task, words: &Words) -> Due {
        Due { win_in: task.win_in, by: task.by, line: task.line.clone(), hints: words.hints(task) }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PuzzleReply {
    #[serde(flatten)]
    json: PuzzleJson,
    steps: Vec<Step>,
    hints: Vec<Hint>,
    /// The same for a puzzle and its mirror images.
    likeness: String,
}

impl PuzzleReply {
    pub(super) fn of(puzzle: &Puzzle, words: &Words) -> PuzzleReply {
        PuzzleReply {
            json: PuzzleJson::of(puzzle, None),
            steps: puzzle.history.bare_steps(),
            hints: words.hints(&puzzle.task),
            likeness: puzzle.task.position.likeness(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PuzzleOutcome"))]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    Solved,
    Right,
    Slower,
    Wrong,
}

/// The answer to a move in a puzzle.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AttemptReply {
    outcome: Outcome,
    /// The defence, or the refutation.
    reply: Option<Cell>,
    /// After a right move and the reply.
    due: Option<Due>,
    text: Vec<String>,
}

impl AttemptReply {
    pub(super) fn of(
        position: &Position,
        cell: Cell,
        win_in: u8,
        judgement: &Judgement,
        words: &Words,
    ) -> AttemptReply {
        let (outcome, reply, due) = match judgement {
            Judgement::Solved => (Outcome::Solved, None, None),
            Judgement::Right { reply, rest } => {
                (Outcome::Right, Some(*reply), Some(Due::of(rest, words)))
            }
            Judgement::Slower { reply } | Judgement::LikelySlower { reply } => {
                (Outcome::Slower, Some(*reply), None)
            }
            Judgement::Wrong(defence) => (Outcome::Wrong, defence.best_move(), None),
            Judgement::NoSuchWin { .. } => (Outcome::Wrong, None, None),
        };
        AttemptReply {
            outcome,
            reply,
            due,
            text: words.judgement(position, cell, win_in, judgement),
        }
    }
}
