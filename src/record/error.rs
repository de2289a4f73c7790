//! Why a record is refused.

use std::fmt;

use serde::Serialize;

use super::Format;
use crate::rules::{Game, RuleError};

/// A refusal as data, for a front end to word. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::VariantNames)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum RecordError {
    /// The record is larger than so many `mebibytes`.
    TooLarge { mebibytes: usize },
    /// There is nothing but white space.
    Empty,
    /// The content, which starts with `text`, is of no known format.
    Unrecognised { text: String },
    /// The save format's version `found` is newer than the `known` one.
    NewerVersion { found: usize, known: usize },
    /// This `line` holds a `text` that does not belong there.
    BadLine { line: usize, text: String },
    /// A saved game lacks the line for this `field`.
    MissingField { field: String },
    /// The record stops short at this `line`.
    Truncated { line: usize },
    /// What this `line` says breaks the rules.
    AtLine { line: usize, cause: RuleError },
    /// A move list breaks the rules of the `game` that it was read as.
    InMoveList { game: Game, cause: RuleError },
    /// Play goes on after the move of this `number` made six or more in a row.
    LikelyExact { number: usize },
    /// The record is of this `game`, and not of the one chosen.
    OtherGame { game: Game },
    /// The `text` in this `line` is no point of the board of `game`.
    BadPoint { line: usize, text: String, game: Game },
    /// SGF: the `text` in this `line` and `column` is against the grammar.
    SgfSyntax { line: usize, column: usize, text: String },
    /// SGF: variations nest deeper than `most`.
    SgfTooDeep { most: usize },
    /// SGF: in this `line` a side passes or moves twice running.
    OutOfTurn { line: usize },
    /// SGF: the stones set up in this `line` cannot have been played in turns.
    BadSetup { line: usize },
    /// This `format` cannot hold this `game`.
    CannotHold { game: Game, format: Format },
}

impl fmt::Display for RecordError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, formatter)
    }
}

impl std::error::Error for RecordError {}
