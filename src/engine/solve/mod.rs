//! The value of a position and of its moves, by the method that the position calls for.

mod grid;
pub(super) mod treblecross;
pub(super) mod two_mark_row;

use self::treblecross::Row;
pub(crate) use self::treblecross::RowAnalysis;
use super::{Analysis, Engine, Solution};
use crate::rules::Position;
use crate::search::{Clock, Method};
#[cfg(feature = "grading")]
use crate::{
    rules::{Cell, Value},
    search::{MoveValue, Unlimited},
};

impl Engine {
    /// The position's value and a move that achieves it, or the best guess when the clock ends.
    /// Games on one row are always exact: the clock cannot stop them.
    pub fn solve(&mut self, position: &Position, clock: &dyn Clock) -> Solution {
        if let Some(solution) = Solution::of_finished(position) {
            return solution;
        }
        match Method::of(position) {
            Method::SpragueGrundy => Row::new(position, &mut self.grundy, clock).solve(),
            Method::Parts => two_mark_row::solve(position),
            method @ (Method::Exact | Method::Mixed | Method::Endgame | Method::Heuristic) => {
                self.solve_grid(position, method, clock)
            }
        }
    }

    /// As [`Engine::solve`], with the value of every move.
    pub fn analyze(&mut self, position: &Position, clock: &dyn Clock) -> Analysis {
        if let Some(solution) = Solution::of_finished(position) {
            return Analysis { solution, moves: Vec::new() };
        }
        match Method::of(position) {
            Method::SpragueGrundy => self.analyze_row(position, clock).into(),
            Method::Parts => two_mark_row::analyze(position),
            method @ (Method::Exact | Method::Mixed | Method::Endgame | Method::Heuristic) => {
                self.analyze_grid(position, method, None, clock)
            }
        }
    }

    /// As [`Engine::analyze`] in a byte a cell, for a Treblecross position in which a move is due.
    pub(crate) fn analyze_row(&mut self, position: &Position, clock: &dyn Clock) -> RowAnalysis {
        Row::new(position, &mut self.grundy, clock).analyze()
    }

    /// The proven value of each move, in the picture's order, without distances or reasons.
    #[cfg(feature = "grading")]
    pub(crate) fn move_values(&mut self, position: &Position) -> Vec<(Cell, Value)> {
        let proven = |found: MoveValue| Some((found.cell, found.verdict.value()?));
        match Method::of(position) {
            Method::SpragueGrundy => {
                self.analyze_row(position, &Unlimited).moves().filter_map(proven).collect()
            }
            Method::Parts => two_mark_row::move_values(position),
            Method::Exact | Method::Mixed | Method::Endgame | Method::Heuristic => {
                self.analyze(position, &Unlimited).moves.into_iter().filter_map(proven).collect()
            }
        }
    }
}
