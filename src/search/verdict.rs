//! What a position or a move is worth. A proof and an estimate are different types.

use crate::rules::{Cell, Value};

/// A search's guess at one side's score. It is never quite 0 or 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Estimate {
    thousandths: u16,
}

impl Estimate {
    pub(crate) const EVEN: Estimate = Estimate { thousandths: 500 };
    pub(crate) const LEAST: Estimate = Estimate { thousandths: 1 };

    pub(crate) fn from_log_odds(log_odds: f64) -> Estimate {
        let thousandths = (1000.0 / (1.0 + (-log_odds).exp())).round().clamp(1.0, 999.0) as u16;
        Estimate { thousandths }
    }

    /// The expected score, where a loss is 0 and a win is 1.
    pub fn score(self) -> f64 {
        f64::from(self.thousandths) / 1000.0
    }
}

/// What the engine knows of a position or a move, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Every defence was refuted.
    Proven {
        /// The result under best play.
        value: Value,
        /// Moves by both sides to the end of a won or lost game, if known exactly.
        plies: Option<u32>,
    },
    /// The opinion of a search that left moves out.
    Estimated(Estimate),
}

impl Verdict {
    pub(crate) const WIN_AT_ONCE: Verdict = Verdict::Proven { value: Value::Win, plies: Some(1) };
    /// Of a move that the opponent answers with the winning one.
    pub(crate) const LOSS_AT_ONCE: Verdict = Verdict::Proven { value: Value::Loss, plies: Some(2) };

    pub(crate) fn proven(value: Value) -> Verdict {
        Verdict::Proven { value, plies: None }
    }

    pub(crate) fn exactly(value: Value, plies: u32) -> Verdict {
        Verdict::Proven { value, plies: Some(plies) }
    }

    /// The value, if it is proven.
    pub fn value(self) -> Option<Value> {
        match self {
            Verdict::Proven { value, .. } => Some(value),
            Verdict::Estimated(_) => None,
        }
    }

    /// Moves by both sides to the end, if known exactly.
    pub fn plies(self) -> Option<u32> {
        match self {
            Verdict::Proven { plies, .. } => plies,
            Verdict::Estimated(_) => None,
        }
    }

    /// The score from 0 to 1, proven or estimated.
    pub fn score(self) -> f64 {
        match self {
            Verdict::Proven { value, .. } => f64::from(value as u8) / 2.0,
            Verdict::Estimated(estimate) => estimate.score(),
        }
    }

    /// The verdict on the move that led here, for the side that made it.
    pub(crate) fn one_ply_earlier(self) -> Verdict {
        match self {
            Verdict::Proven { value, plies } => {
                Verdict::Proven { value: -value, plies: plies.map(|plies| plies + 1) }
            }
            Verdict::Estimated(Estimate { thousandths }) => {
                Verdict::Estimated(Estimate { thousandths: 1000 - thousandths })
            }
        }
    }

    /// Rises with the score, then with a quicker win or a slower loss.
    pub(crate) fn merit(self) -> (u32, i64) {
        let plies = self.plies().map_or(i64::from(u32::MAX), i64::from);
        let haste = if self.value() == Some(Value::Win) { -plies } else { plies };
        ((self.score() * 1000.0).round() as u32, haste)
    }
}

/// One move's worth to the side that makes it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct MoveValue {
    /// The move.
    pub cell: Cell,
    /// Its plies count the move itself.
    pub verdict: Verdict,
    /// The expected play from this move on, for the best few moves of a search; else empty.
    pub line: Vec<Cell>,
}

impl MoveValue {
    pub(crate) fn new(cell: Cell, verdict: Verdict) -> MoveValue {
        MoveValue { cell, verdict, line: Vec::new() }
    }
}

/// What a search found, before it is explained.
#[derive(Clone, Debug)]
pub struct Finding {
    pub verdict: Verdict,
    pub line: Vec<Cell>,
}
