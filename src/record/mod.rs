//! Games to and from bytes: the save format, `.psq`, SGF, move lists, and what clubs keep.

mod error;
mod import;

mod openings;
mod pasted;
mod playok;
mod points;
mod psq;
mod reading;
mod rif;
mod save;
mod sgf;
pub(crate) mod text;
pub(crate) mod tree;

use serde::Serialize;

pub use self::error::RecordError;
#[cfg(feature = "service")]
pub(crate) use self::import::by_mark;
pub use self::openings::read_openings;
pub use self::reading::{list, read, read_numbered};
use self::tree::Tree;
use crate::players::Players;
use crate::rules::{Cell, Family, Foul, Game, History, Mark, Step};

/// The largest record that is read, in bytes.
pub const LARGEST_RECORD: usize = 128 << 20;

/// A way to write a game down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display, strum::EnumString)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Format {
    /// This program's own, for every game. It alone holds the level.
    Save,
    /// Piskvork's and Gomocup's, for five in a row.
    Psq,
    /// The Smart Game Format, for five in a row.
    Sgf,
    /// The cells' names alone.
    MoveList,
    /// PlayOK's text. It is only read, as are those below.
    PlayOk,
    /// renju.net's database.
    Rif,
    /// Gomotur's.
    Rec,
    /// Yixin-Board's.
    Sav,
}

impl Format {
    /// The formats that can hold a game and say which game it is.
    pub fn all_for(game: Game) -> impl Iterator<Item = Format> {
        [Format::Save, Format::Psq, Format::Sgf]
            .into_iter()
            .filter(move |format| format.holds(game))
    }

    fn holds(self, game: Game) -> bool {
        game.family() == Family::Gomoku || matches!(self, Format::Save | Format::MoveList)
    }
}

/// Something that the reader of a record should be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::VariantNames)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Note {
    /// The record does not say which game it is, so it was read as `game`.
    AssumedGame { game: Game },
    /// Only the first of `count` games was read.
    MoreGames { count: usize },
    /// Only the main line was read.
    Variations,
    /// The move of this `number`, by `mark`, was left out: it was illegal, and lost the game.
    Forfeit { number: usize, mark: Mark, why: Illegality },
    /// The same for X's move in a `cell` that renju forbids.
    Foul { number: usize, cell: Cell, foul: Foul },
    /// The player of `mark` resigned.
    Resigned { mark: Mark },
}

/// What is wrong with a move that forfeits a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Illegality {
    /// The cell is taken.
    Taken,
    /// The board has no such cell.
    OffBoard,
}

/// The players' names by seat; empty where one is not known.
pub type Names = [String; 2];

/// What a collection says of one of its games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Entry {
    /// Black's and white's, or in PlayOK's text the seats'.
    pub names: Names,
    /// In the file's own words; empty if it gives none.
    pub result: String,
}

/// A game that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The moves.
    pub history: History,
    /// The format that the content turned out to have.
    pub format: Format,
    /// Who played. Only the save format knows of any but others.
    pub players: Players,
    /// What was assumed or left out.
    pub notes: Vec<Note>,
    /// Who sat in each seat.
    pub names: Names,
    /// The rule that the record names, if it is not played here and another was assumed.
    pub unknown_rule: Option<String>,
    /// The moves with any variations and comments.
    pub(crate) tree: Tree,
    /// How many variations that lacks, since they break the rules or are too many.
    pub(crate) variations_left_out: usize,
}

impl Record {
    fn of(history: History, format: Format, players: Players) -> Record {
        Record {
            tree: Tree::of(&history),
            variations_left_out: 0,
            history,
            format,
            players,
            notes: Vec::new(),
            names: Names::default(),
            unknown_rule: None,
        }
    }
}

/// Writes a game, with as much of its players and their names as the format holds.
///
/// # Errors
/// [`RecordError::CannotHold`] for `.psq` or SGF and a game other than five in a row.
pub fn write(
    history: &History,
    players: Players,
    names: &Names,
    format: Format,
) -> Result<String, RecordError> {
    let game = history.game();
    let names = &names.each_ref().map(|name| text::name(name));
    match format {
        Format::Save => Ok(save::write(history, players, names)),
        Format::MoveList => Ok(history.step_list() + "\n"),
        _ if !format.holds(game) => Err(RecordError::CannotHold { game, format }),
        Format::Psq if history.steps().iter().any(|&(step, _)| step == Step::Pass) => {
            Err(RecordError::UnevenStones)
        }
        Format::Psq => Ok(psq::write(history, names)),
        Format::Sgf => Ok(sgf::write(history, names, &Tree::of(history))),
        Format::PlayOk | Format::Rif | Format::Rec | Format::Sav => {
            Err(RecordError::CannotHold { game, format })
        }
    }
}

/// Writes five in a row as SGF, with its variations and comments.
#[cfg(feature = "service")]
pub(crate) fn write_tree(game: Game, tree: &Tree, names: &Names) -> Result<String, RecordError> {
    if !Format::Sgf.holds(game) {
        return Err(RecordError::CannotHold { game, format: Format::Sgf });
    }
    let main = tree.main_line(game).map_err(|cause| RecordError::InMoveList { game, cause })?;
    Ok(sgf::write(&main, &names.each_ref().map(|name| text::name(name)), tree))
}
