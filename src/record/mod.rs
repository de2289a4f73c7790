//! Games to and from bytes: the save format, `.psq`, SGF and plain move lists.

mod error;
mod import;
mod psq;
mod save;
mod sgf;
mod sgf_syntax;
pub(crate) mod text;

use serde::Serialize;

pub use self::error::RecordError;
use crate::engine::Level;
use crate::rules::{Family, Game, GameName, History, Seat, typed};

/// The largest record that is read, in bytes.
pub const LARGEST_RECORD: usize = 16 << 20;

/// A way to write a game down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display, strum::EnumString)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Format {
    /// This program's own, for every game. It alone holds the seats.
    Save,
    /// Piskvork's and Gomocup's, for five in a row.
    Psq,
    /// The Smart Game Format, for five in a row.
    Sgf,
    /// The cells' names alone.
    MoveList,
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

/// Who sits at one side of the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display, strum::EnumString)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Player {
    /// The person at the keyboard.
    Human,
    /// The engine.
    Computer,
}

impl Player {
    /// The other player.
    pub fn other(self) -> Player {
        if self == Player::Human { Player::Computer } else { Player::Human }
    }

    /// Who must have started, for the person to be the one to move after so many moves.
    pub fn starter_for_human_after(moves: usize) -> Player {
        Player::starter_for_human_in(Seat::after(moves))
    }

    /// Who must have started, for the person to sit in this seat.
    pub(crate) fn starter_for_human_in(seat: Seat) -> Player {
        Player::Human.and_other()[seat]
    }

    /// Where the person sits, if this player starts.
    pub(crate) fn seat_of_human(self) -> Seat {
        match self {
            Player::Human => Seat::First,
            Player::Computer => Seat::Second,
        }
    }

    /// The players by seat, if this one starts.
    pub(crate) fn and_other(self) -> [Player; 2] {
        [self, self.other()]
    }
}

/// What it takes to go on with a game against the computer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seats {
    /// Who made the first move.
    pub first: Player,
    /// The computer's level.
    pub level: Level,
}

impl Seats {
    /// Who sits in a seat.
    pub fn player(self, seat: Seat) -> Player {
        self.first.and_other()[seat]
    }

    /// Where the person sits.
    pub fn human(self) -> Seat {
        self.first.seat_of_human()
    }
}

/// Who plays a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Players {
    /// A person and the computer.
    AgainstComputer(Seats),
    /// Two people at one keyboard.
    TwoPeople,
    /// Others: whoever opens the game has not played it.
    Others,
}

impl Players {
    /// The seats, if the computer has one.
    pub fn seats(self) -> Option<Seats> {
        match self {
            Players::AgainstComputer(seats) => Some(seats),
            Players::TwoPeople | Players::Others => None,
        }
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
}

/// A game that was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The moves.
    pub history: History,
    /// The format that the content turned out to have.
    pub format: Format,
    /// Present in a save of a game against the computer.
    pub seats: Option<Seats>,
    /// Who played. Only the save format knows of any but others.
    pub players: Players,
    /// What was assumed or left out.
    pub notes: Vec<Note>,
}

/// Reads a record of any format, told by its content. `chosen` names the game where the record
/// does not.
///
/// ```
/// let record = piskvorky::record::read(b"(;GM[4]SZ[15];B[hh];W[ig])", None)?;
/// assert_eq!(record.history.moves()[1].to_string(), "i9");
/// # Ok::<(), piskvorky::record::RecordError>(())
/// ```
///
/// # Errors
/// If the bytes are no record, are damaged, or hold an illegal move.
pub fn read(bytes: &[u8], chosen: Option<GameName>) -> Result<Record, RecordError> {
    if bytes.len() > LARGEST_RECORD {
        return Err(RecordError::TooLarge { mebibytes: LARGEST_RECORD >> 20 });
    }
    let bytes = text::without_utf16_or_bom(bytes);
    let text = String::from_utf8_lossy(&bytes);
    let (_, first_line) = text::lines(&text).next().ok_or(RecordError::Empty)?;
    if save::is_header(first_line) {
        save::read(&text, chosen)
    } else if psq::is_header(first_line) {
        psq::read(&text)?.into_record(chosen)
    } else if sgf_syntax::find_tree(&bytes, 0).is_some() || typed::trim(&text).starts_with('(') {
        sgf::read(&bytes)?.into_record(chosen)
    } else {
        import::read_move_list(&text, chosen)
    }
}

/// Writes a game. Only [`Format::Save`] keeps the seats.
///
/// # Errors
/// [`RecordError::CannotHold`] for `.psq` or SGF and a game other than five in a row.
pub fn write(history: &History, seats: Seats, format: Format) -> Result<String, RecordError> {
    write_played_by(history, Players::AgainstComputer(seats), format)
}

/// As [`write()`], for any players.
///
/// # Errors
/// As [`write()`].
pub fn write_played_by(
    history: &History,
    players: Players,
    format: Format,
) -> Result<String, RecordError> {
    let game = history.game();
    match format {
        Format::Save => Ok(save::write(history, players)),
        Format::MoveList => Ok(text::move_list(history.moves()) + "\n"),
        _ if !format.holds(game) => Err(RecordError::CannotHold { game, format }),
        Format::Psq => Ok(psq::write(history)),
        Format::Sgf => Ok(sgf::write(history)),
    }
}
