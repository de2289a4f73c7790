//! Why a game, a position or a move is refused.

use serde::Serialize;

use super::{Cell, Foul, Game};

/// A refusal as data, for a front end to word. It displays as an English sentence.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::VariantNames, thiserror::Error)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum RuleError {
    /// `text` names no game.
    #[error("there is no game named “{text}”")]
    UnknownGame { text: String },
    /// A Treblecross row must have `least` to `most` cells.
    #[error("a row has {least} to {most} cells")]
    RowLength { least: usize, most: usize },
    /// A grid's sides must be 1 to `most` cells long.
    #[error("a grid's sides are 1 to {most} cells long")]
    SideLength { most: usize },
    /// K must be from `least` to `most`.
    #[error("the winning run must be {least} to {most} marks long")]
    RunLength { least: usize, most: usize },
    /// A run of `run` marks does not fit along the longer `side`.
    #[error("a run of {run} does not fit a board whose longer side is {side}")]
    RunDoesNotFit { run: usize, side: usize },
    /// `text` is not the name of a cell.
    #[error("“{text}” is not the name of a cell")]
    NotACell { text: String },
    /// The board of `game` has no such `cell`.
    #[error("{game} has no cell {cell}")]
    OffBoard { cell: Cell, game: Game },
    /// `cell` is marked already.
    #[error("the cell {cell} is taken")]
    Occupied { cell: Cell },
    /// `cell` was played after the result.
    #[error("{cell} comes after the end of the game")]
    GameOver { cell: Cell },
    /// The move of this `number`, from 1, is refused for a `cause`.
    #[error("move {number}: {cause}")]
    BadMove { number: usize, cause: Box<RuleError> },
    /// A picture holds a `symbol` that is no mark of its game.
    #[error("“{symbol}” cannot stand in this picture")]
    BadSymbol { symbol: String },
    /// A picture has `found` rows where the board has `expected`.
    #[error("the picture has {found} rows where the board has {expected}")]
    RowCount { found: usize, expected: usize },
    /// This `row` of a picture, from 1 at the top, has `found` cells where `expected` are due.
    #[error("row {row} of the picture has {found} cells where the board has {expected}")]
    RowWidth { row: usize, found: usize, expected: usize },
    /// Taking turns cannot give these numbers of marks.
    #[error("taking turns cannot give {crosses} crosses and {noughts} noughts")]
    MarkCounts { crosses: usize, noughts: usize },
    /// Both sides have a winning run.
    #[error("both sides have a winning run")]
    BothWon,
    /// No single last move can have made the winning runs.
    #[error("play went on after a win")]
    PlayedOn,
    /// Renju forbids X this `cell`, for a `foul`.
    #[error("{cell} is forbidden: {foul}")]
    Forbidden { cell: Cell, foul: Foul },
    /// Renju has one board.
    #[error("renju is played on 15×15 only")]
    RenjuSize,
    /// This `game` is not five in a row.
    #[error("an opening rule is for five in a row, not for {game}")]
    OpeningUnfit { game: Game },
    /// The opening rule needs a centre, and sides of at `least` so many cells.
    #[error("this opening rule needs sides of an odd length, at least {least}")]
    NoCentre { least: usize },
    /// The opening asks for a choice, not a stone.
    #[error("a choice is due")]
    ChoiceDue,
    /// It asks for an offer, not a stone.
    #[error("an offer of a fifth move is due")]
    OfferDue,
    /// It wants `cell` inside the central square of this `side`.
    #[error("{cell} lies outside the central {side}×{side}")]
    OutsideCentre { cell: Cell, side: usize },
    /// It wants `cell` outside that square.
    #[error("{cell} lies inside the central {side}×{side}")]
    InsideCentre { cell: Cell, side: usize },
    /// `cell` or a mirror image of it is on offer.
    #[error("{cell} or its mirror image is offered already")]
    OfferedAlready { cell: Cell },
    /// `cell` is none of the fifth moves on offer.
    #[error("{cell} was not offered")]
    NotOffered { cell: Cell },
    /// The step named by `text` has no place here.
    #[error("“{text}” has no place here")]
    OutOfPlace { text: String },
}
