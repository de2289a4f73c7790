//! Why a record is refused.

use serde::Serialize;

use super::Format;
use crate::rules::{Game, RuleError};

/// A refusal as data, for a front end to word. It displays as an English sentence.
/// Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::VariantNames, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum RecordError {
    /// The record is larger than so many `mebibytes`.
    #[error("the record is larger than the limit of {mebibytes} MiB")]
    TooLarge { mebibytes: usize },
    /// There is nothing but white space.
    #[error("the record is empty")]
    Empty,
    /// The content, which starts with `text`, is of no known format.
    #[error("a record that starts with “{text}” is of no known format")]
    Unrecognised { text: String },
    /// The save format's version `found` is newer than the `known` one.
    #[error("the game was saved in version {found}, and versions up to {known} are read")]
    NewerVersion { found: usize, known: usize },
    /// This `line` holds a `text` that does not belong there.
    #[error("line {line}: “{text}” does not belong here")]
    BadLine { line: usize, text: String },
    /// A saved game lacks the line for this `field`.
    #[error("the saved game lacks its “{field}:” line")]
    MissingField { field: String },
    /// The record stops short at this `line`.
    #[error("the record breaks off at line {line}")]
    Truncated { line: usize },
    /// What this `line` says breaks the rules.
    #[error("line {line}: {cause}")]
    AtLine { line: usize, cause: RuleError },
    /// A move list breaks the rules of the `game` that it was read as.
    #[error("{cause}, with the moves read as {game}")]
    InMoveList { game: Game, cause: RuleError },
    /// Play goes on after the move of this `number` made six or more in a row.
    #[error("play goes on after move {number} made six or more in a row")]
    LikelyExact { number: usize },
    /// The record is of this `game`, and not of the one chosen.
    #[error("the record is of {game}, not of the game chosen")]
    OtherGame { game: Game },
    /// The `text` in this `line` is no point of the board of `game`.
    #[error("line {line}: “{text}” is off the board of {game}")]
    BadPoint { line: usize, text: String, game: Game },
    /// SGF: the `text` in this `line` and `column` is against the grammar.
    #[error("line {line}, column {column}: SGF allows no “{text}” here")]
    SgfSyntax { line: usize, column: usize, text: String },
    /// SGF: variations nest deeper than `most`.
    #[error("the SGF nests deeper than the limit of {most} levels")]
    SgfTooDeep { most: usize },
    /// SGF: in this `line` a side moves twice running.
    #[error("line {line}: a side moves twice running")]
    OutOfTurn { line: usize },
    /// SGF: the stones set up in this `line` cannot have been played in turns.
    #[error("line {line}: the stones set up here cannot have been played in turns")]
    BadSetup { line: usize },
    /// This `format` cannot hold this `game`.
    #[error("the {format} format cannot hold {game}")]
    CannotHold { game: Game, format: Format },
    /// A binary file stops short at this `byte`.
    #[error("the file breaks off at byte {byte}")]
    CutOff { byte: usize },
    /// A game's tree has more nodes than `most`.
    #[error("the game has more than the limit of {most} nodes")]
    TooManyNodes { most: usize },
    /// In this `line` of a move list, the number `text` is not that of the move which is due.
    #[error("line {line}: “{text}” is neither a cell nor the number of the next move")]
    BadNumber { line: usize, text: String },
    /// The link in this `line` names a game, but does not hold its moves.
    #[error("line {line}: the link holds no moves")]
    EmptyLink { line: usize },
    /// The first of `count` games is refused for a `cause`.
    #[error("game 1 of {count}: {cause}")]
    InFirstGame { count: usize, cause: Box<RecordError> },
    /// The file is a list of `count` openings.
    #[error("this is a list of {count} openings, not a game")]
    Openings { count: usize },
    /// The file has `count` games, and so none of this `number`.
    #[error("there is no game {number} among {count}")]
    NoSuchGame { number: usize, count: usize },
    /// The XML is damaged in this `line`.
    #[error("line {line}: the XML is damaged")]
    BadXml { line: usize },
    /// A `.psq` cannot say that a side moves out of turn.
    #[error("a .psq cannot hold stones that were not played in turns")]
    UnevenStones,
}
