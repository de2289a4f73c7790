//! Exact searches for a win within so many moves, where quiet moves count too.

mod grid;
mod row;
mod solver;

pub use self::grid::Attacks;
use self::grid::GridWinInN;
use self::row::RowWinInN;
pub use self::solver::Solver;
use super::Method;
use super::limits::clock::{Budget, Stopped};
use crate::rules::{Cell, Position};

/// Positions that a search remembers, in some 30 MB.
const MOST_REMEMBERED: usize = 200_000;

/// An exact search for wins of a limited length, by the side to move at its root.
pub trait WinInN {
    /// Whether that side wins within so many further moves after a line that wins for neither.
    fn wins(&mut self, line: &[Cell], moves: u8, budget: &mut Budget) -> Result<bool, Stopped>;

    /// The legal moves after a line, the most natural first.
    fn moves(&mut self, line: &[Cell]) -> Vec<Cell>;
}

/// The search for a position in which a move is due.
fn search_from(root: &Position, attacks: Attacks) -> Box<dyn WinInN> {
    if Method::of(root) == Method::SpragueGrundy {
        Box::new(RowWinInN::new(root))
    } else {
        Box::new(GridWinInN::new(root, attacks))
    }
}

/// The position after a line that a search has found, and which is therefore legal.
pub fn after(start: &Position, line: &[Cell]) -> Position {
    line.iter().fold(start.clone(), |position, &cell| position.after(cell).unwrap_or(position))
}
