//! Games to and from bytes: the save format, `.psq`, SGF, move lists, and what clubs keep.

mod collection;
mod draft;
mod error;
mod import;
mod list;
mod openings;
mod points;
mod psq;
mod renlib;
mod result;
mod rif;
mod save;
mod sgf;
pub(crate) mod text;
pub(crate) mod tree;

use serde::Serialize;

pub use self::collection::{Collection, Entry, read};
pub use self::error::RecordError;
#[cfg(feature = "service")]
pub(crate) use self::import::by_mark;
pub use self::openings::read_openings;
pub use self::result::{Ending, GameResult, Outcome};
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
    /// RenLib's library of lines.
    Lib,
    /// RenLib's single position.
    Pos,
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
#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::VariantNames)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Note {
    /// The record does not say which game it is, so it was read as `game`.
    AssumedGame { game: Game },
    /// It names a `rule` that is not played here, so it was read as `game`.
    UnknownRule { rule: String, game: Game },
    /// This `text` names a cell, but was taken for a title.
    Title { text: String },
    /// The result that it states is not the one that its moves show, which counts.
    ResultDiffers,
    /// Only the first of `count` games was read.
    MoreGames { count: usize },
    /// Only the main line was read.
    Variations,
    /// So many variations break the rules or change the set-up.
    VariationsLeftOut { count: usize },
    /// The move of this `number`, by `mark`, was left out: it was illegal, and lost the game.
    Forfeit { number: usize, mark: Mark, why: Illegality },
    /// The same for X's move in a `cell` that renju forbids.
    Foul { number: usize, cell: Cell, foul: Foul },
    /// The players swapped colours after each of these `moves`.
    Swaps { moves: Vec<usize> },
    /// Beside the fifth move that was played, these `cells` were offered.
    Offered { cells: Vec<Cell> },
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

/// A game with all that is written down about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The moves.
    pub history: History,
    /// `None` while the game is not over.
    pub result: Option<GameResult>,
    /// The format that the content turned out to have.
    pub format: Format,
    /// Who played. Only the save format knows of any but others.
    pub players: Players,
    /// What was assumed or left out.
    pub notes: Vec<Note>,
    /// Who sat in each seat.
    pub names: Names,
    /// The variations and comments. It may lack the moves themselves.
    pub(crate) tree: Tree,
}

impl Record {
    /// A game without names, whose result is the one that its moves show.
    pub fn new(history: History, players: Players) -> Record {
        Record {
            result: GameResult::on_board(&history),
            history,
            format: Format::Save,
            players,
            notes: Vec::new(),
            names: Names::default(),
            tree: Tree::default(),
        }
    }

    /// The result, unless the moves show the same.
    pub fn result_off_board(&self) -> Option<GameResult> {
        self.result.filter(|&result| Some(result) != GameResult::on_board(&self.history))
    }

    /// Writes as much of the game as the format holds.
    ///
    /// # Errors
    /// If the format cannot hold its moves, as `.psq` and SGF hold only five in a row.
    pub fn write(&self, format: Format) -> Result<String, RecordError> {
        let game = self.history.game();
        let names = &self.names.each_ref().map(|name| text::name(name));
        let is_pass = |&(step, _): &(Step, _)| matches!(step, Step::Pass | Step::Skip);
        match format {
            Format::Save => Ok(save::write(self, names)),
            Format::MoveList => Ok(self.history.step_list() + "\n"),
            Format::Psq if format.holds(game) => {
                if self.history.steps().iter().any(is_pass) {
                    return Err(RecordError::UnevenStones);
                }
                Ok(psq::write(self, names))
            }
            Format::Sgf if format.holds(game) => {
                sgf::write(self, names).map_err(|cause| RecordError::InMoveList { game, cause })
            }
            _ => Err(RecordError::CannotHold { game, format }),
        }
    }
}
