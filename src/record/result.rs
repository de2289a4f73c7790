//! How a game ended, which its moves alone may not show.

use serde::{Deserialize, Serialize};

use crate::rules::{History, Mark, Seat, Status};

/// Why a game ended.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Ending {
    /// A winning run is on the board.
    Five,
    /// The side to move has no legal move.
    FullBoard,
    /// The loser gave up.
    Resignation,
    /// The loser broke the rules, or its program failed.
    Forfeit,
    /// The loser's time ran out.
    Time,
    /// The players agreed on a draw.
    Agreement,
    /// The record gives the result, but no cause.
    Stated,
}

/// Who won, if anyone did.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display, strum::EnumString,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[strum(ascii_case_insensitive)]
pub enum Outcome {
    /// In Treblecross, the first seat.
    X,
    /// In Treblecross, the second seat.
    O,
    /// Nobody.
    #[serde(rename = "draw")]
    #[strum(serialize = "draw")]
    Draw,
}

impl Outcome {
    pub(crate) fn won_by(mark: Mark) -> Outcome {
        match mark {
            Mark::X => Outcome::X,
            Mark::O => Outcome::O,
        }
    }

    pub(crate) fn won_from(seat: Seat, history: &History) -> Outcome {
        if history.seat_of_mark(Mark::X) == seat { Outcome::X } else { Outcome::O }
    }

    /// The winner's mark.
    pub fn winner(self) -> Option<Mark> {
        match self {
            Outcome::X => Some(Mark::X),
            Outcome::O => Some(Mark::O),
            Outcome::Draw => None,
        }
    }
}

/// The result of a game that is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameResult {
    /// Who won.
    #[serde(rename = "result")]
    pub outcome: Outcome,
    /// And why.
    pub ending: Ending,
}

impl GameResult {
    /// The result that the moves themselves show.
    pub fn on_board(history: &History) -> Option<GameResult> {
        if let Some(seat) = history.winner() {
            let outcome = Outcome::won_from(seat, history);
            return Some(GameResult { outcome, ending: Ending::Five });
        }
        let is_drawn = history.position().status() == Status::Drawn;
        is_drawn.then_some(GameResult { outcome: Outcome::Draw, ending: Ending::FullBoard })
    }
}

/// Whom a file names as the winner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Winner {
    Nobody,
    Mark(Mark),
    Seat(Seat),
    /// The side that is not to move.
    LastMover,
}

/// A result as a file gives it, before the moves are played.
#[derive(Clone, Copy)]
pub(super) struct Stated {
    pub(super) winner: Winner,
    pub(super) ending: Ending,
}

impl Stated {
    pub(super) fn without_cause(winner: Winner) -> Stated {
        Stated { winner, ending: Ending::Stated }
    }

    pub(super) fn of(self, history: &History) -> GameResult {
        let outcome = match self.winner {
            Winner::Nobody => Outcome::Draw,
            Winner::Mark(mark) => Outcome::won_by(mark),
            Winner::Seat(seat) => Outcome::won_from(seat, history),
            Winner::LastMover => Outcome::won_from(history.next_seat().other(), history),
        };
        GameResult { outcome, ending: self.ending }
    }
}

/// The winner in a score such as `1-0`, where the `first` of two is named first.
pub(super) fn score(text: &str, [first, second]: [Winner; 2]) -> Option<Winner> {
    match text.split_once(['-', ':', '–'])? {
        ("1", "0") => Some(first),
        ("0", "1") => Some(second),
        ("1/2", "1/2") | ("½", "½") | ("0.5", "0.5") | ("0,5", "0,5") => Some(Winner::Nobody),
        _ => None,
    }
}

pub(super) const COLOURS: [Winner; 2] = [Winner::Mark(Mark::X), Winner::Mark(Mark::O)];
pub(super) const SEATS: [Winner; 2] = [Winner::Seat(Seat::First), Winner::Seat(Seat::Second)];
