//! What wins, and which family a game belongs to.
//!
//! Match these without `_`, so that the compiler lists every place that a new one must reach.

use serde::Serialize;

/// What it takes to win.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Rule {
    /// Both players mark X on one row, and three or more adjacent crosses win.
    Treblecross,
    /// K or more of one's own marks win.
    Freestyle,
    /// Exactly K win. A longer run is legal.
    Exact,
    /// X against O on one numbered row. Three or more of one's own marks win.
    Row,
    /// X wins with exactly five and may commit no [`Foul`](super::Foul). O wins with five or more.
    Renju,
    /// Exactly five win, unless the opponent's stones touch both ends.
    Caro,
}

impl Rule {
    /// Whether each player has a mark of their own.
    pub(crate) fn has_two_marks(self) -> bool {
        match self {
            Rule::Treblecross => false,
            Rule::Freestyle | Rule::Exact | Rule::Row | Rule::Renju | Rule::Caro => true,
        }
    }

    pub(crate) fn layout(self) -> Layout {
        match self {
            Rule::Treblecross | Rule::Row => Layout::Row,
            Rule::Freestyle | Rule::Exact | Rule::Renju | Rule::Caro => Layout::Grid,
        }
    }
}

/// How cells are named and drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Layout {
    /// One row, numbered from 0.
    Row,
    /// Columns with letters and rows with numbers.
    Grid,
}

/// Games that people think of as one, whatever the board's size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Family {
    Treblecross,
    Row,
    TicTacToe,
    /// Five in a row, with its named threats, its record formats and its protocol.
    Gomoku,
    /// Any other grid.
    Mnk,
}
