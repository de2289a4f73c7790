//! Who plays a game: people, or the computer at one of its levels.

mod level;

pub use self::level::Level;
use crate::rules::Seat;

/// Who plays a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Players {
    /// A person and the computer.
    AgainstComputer {
        /// Where the person sits.
        human: Seat,
        /// How well the computer plays.
        level: Level,
    },
    /// Two people at one keyboard.
    TwoPeople,
    /// Others: whoever opens the game has not played it.
    Others,
}

impl Players {
    /// Where the person sits, in a game against the computer.
    pub fn human(self) -> Option<Seat> {
        match self {
            Players::AgainstComputer { human, .. } => Some(human),
            Players::TwoPeople | Players::Others => None,
        }
    }

    /// The computer's level, if it plays.
    pub fn level(self) -> Option<Level> {
        match self {
            Players::AgainstComputer { level, .. } => Some(level),
            Players::TwoPeople | Players::Others => None,
        }
    }
}

/// Who starts if the person has this seat, in the word that saves, options and the page use.
pub(crate) fn starter(human: Seat) -> &'static str {
    match human {
        Seat::First => "human",
        Seat::Second => "computer",
    }
}

/// The person's seat, from the word for who starts.
pub(crate) fn human_seat(word: &str) -> Option<Seat> {
    Seat::BOTH.into_iter().find(|&seat| starter(seat).eq_ignore_ascii_case(word))
}
