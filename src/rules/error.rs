//! Why a game, a position or a move is refused.

use std::fmt;

use serde::Serialize;

use super::{Cell, Game};

/// A refusal as data, for a front end to word. It displays as its variant and fields.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::VariantNames)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum RuleError {
    /// `text` names no game.
    UnknownGame { text: String },
    /// A Treblecross row must have `least` to `most` cells.
    RowLength { least: usize, most: usize },
    /// A grid's sides must be 1 to `most` cells long.
    SideLength { most: usize },
    /// K must be from `least` to `most`.
    RunLength { least: usize, most: usize },
    /// A run of `run` marks does not fit along the longer `side`.
    RunDoesNotFit { run: usize, side: usize },
    /// `text` is not the name of a cell.
    NotACell { text: String },
    /// The board of `game` has no such `cell`.
    OffBoard { cell: Cell, game: Game },
    /// `cell` is marked already.
    Occupied { cell: Cell },
    /// `cell` was played after the result.
    GameOver { cell: Cell },
    /// The move of this `number`, from 1, is refused for a `cause`.
    BadMove { number: usize, cause: Box<RuleError> },
    /// A picture holds a `symbol` that is no mark of its game.
    BadSymbol { symbol: String },
    /// A picture has `found` rows where the board has `expected`.
    RowCount { found: usize, expected: usize },
    /// This `row` of a picture, from 1 at the top, has `found` cells where `expected` are due.
    RowWidth { row: usize, found: usize, expected: usize },
    /// Taking turns cannot give these numbers of marks.
    MarkCounts { crosses: usize, noughts: usize },
    /// Both sides have a winning run.
    BothWon,
    /// No single last move can have made the winning runs.
    PlayedOn,
}

impl fmt::Display for RuleError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, formatter)
    }
}

impl std::error::Error for RuleError {}
