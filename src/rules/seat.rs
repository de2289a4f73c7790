//! Who acts, and what they may do.

use serde::{Deserialize, Serialize};

use super::{Cell, Choice, Opening, Step};

/// Lets an enum of two variants index a pair, such as `[T; 2]` with one item for each seat.
macro_rules! indexes_pairs {
    ($name:ty) => {
        impl<T> std::ops::Index<$name> for [T; 2] {
            type Output = T;

            #[inline(always)]
            fn index(&self, which: $name) -> &T {
                &self[which as usize]
            }
        }

        impl<T> std::ops::IndexMut<$name> for [T; 2] {
            #[inline(always)]
            fn index_mut(&mut self, which: $name) -> &mut T {
                &mut self[which as usize]
            }
        }
    };
}
pub(crate) use indexes_pairs;

/// One of a game's two players, whatever mark they play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Seat {
    /// Whoever begins the game.
    First,
    /// The other player.
    Second,
}

indexes_pairs!(Seat);

impl Seat {
    /// The first seat and the second.
    pub const BOTH: [Seat; 2] = [Seat::First, Seat::Second];

    /// The other seat.
    #[must_use]
    pub fn other(self) -> Seat {
        match self {
            Seat::First => Seat::Second,
            Seat::Second => Seat::First,
        }
    }

    /// The seat to move after so many moves made in turns.
    pub(crate) fn after(moves: usize) -> Seat {
        Seat::BOTH[moves % 2]
    }
}

/// What a player is asked to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Action {
    /// Put their own mark in a cell.
    Move,
    /// Place a stone of an opening, of whichever mark is due.
    Place,
    /// Answer three stones: choose a colour, or add two stones.
    ChooseOrAdd,
    /// Choose a colour.
    Choose,
    /// Answer four stones: choose a colour, or offer ten fifth moves.
    ChooseOrOffer,
    /// Say how many fifth moves are to be offered.
    Name,
    /// Offer one more fifth move.
    Offer,
    /// Keep one of the fifth moves on offer.
    Keep,
}

impl Action {
    /// What may be answered; nothing where a cell is due.
    pub fn answers(self) -> Vec<Step> {
        let choices: &[Choice] = match self {
            Action::Move | Action::Place | Action::Offer | Action::Keep => &[],
            Action::ChooseOrAdd => &[Choice::Black, Choice::White, Choice::Two],
            Action::ChooseOrOffer => &[Choice::Black, Choice::White, Choice::Ten],
            Action::Choose => &[Choice::Black, Choice::White],
            Action::Name => return (1..=Opening::MOST_NAMED).map(Step::Fifths).collect(),
        };
        choices.iter().copied().map(Step::Choice).collect()
    }

    /// The step that choosing a cell is.
    pub fn step_at(self, cell: Cell) -> Step {
        if self == Action::Offer { Step::Offer(cell) } else { Step::Stone(cell) }
    }
}

/// Who acts next, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Turn {
    /// Who.
    pub seat: Seat,
    /// How.
    pub action: Action,
}
