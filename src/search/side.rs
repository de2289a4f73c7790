//! The two colours of a grid game, as the searches index their tables by them.

use std::ops::Not;

use crate::rules::{Mark, indexes_pairs};

/// `!side` is the other one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    X,
    O,
}

indexes_pairs!(Side);

impl Side {
    pub const BOTH: [Side; 2] = [Side::X, Side::O];
}

impl Not for Side {
    type Output = Side;

    #[inline(always)]
    fn not(self) -> Side {
        match self {
            Side::X => Side::O,
            Side::O => Side::X,
        }
    }
}

impl From<Mark> for Side {
    fn from(mark: Mark) -> Side {
        match mark {
            Mark::X => Side::X,
            Mark::O => Side::O,
        }
    }
}
