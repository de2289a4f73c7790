//! Which search a position gets.

use super::endgame::Endgame;
use super::exact::{Layout, Prover};
use crate::rules::{Position, Rule};

/// How a position is valued.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Treblecross, by the Grundy values of its segments.
    SpragueGrundy,
    /// `row`, by the exact search on each of its independent parts.
    Parts,
    /// The exact search is likely to finish, and gets most of the time.
    Exact,
    /// The exact search may finish, but most of the time goes to the heuristic searches.
    Mixed,
    /// Renju or caro on a nearly full board, by trying every move.
    Endgame,
    /// Alpha-beta and the threat search alone.
    Heuristic,
}

impl Method {
    pub fn of(position: &Position) -> Method {
        match position.game().rule() {
            Rule::Treblecross => Method::SpragueGrundy,
            Rule::Row => Method::Parts,
            Rule::Renju | Rule::Caro if position.free_count() <= Endgame::MOST_CELLS => {
                Method::Endgame
            }
            Rule::Renju | Rule::Caro => Method::Heuristic,
            Rule::Freestyle | Rule::Exact => {
                let Some(layout) = Layout::of(position, Prover::MOST_CELLS) else {
                    return Method::Heuristic;
                };
                let cells = layout.cells.len();
                // Five in a row on a wide open board needs all the time for alpha-beta.
                let is_wide_open = cells > Prover::MANY_CELLS
                    && layout.lines.iter().any(|lines| lines.len() >= cells);
                if is_wide_open && position.game().run() == 5 {
                    Method::Heuristic
                } else if cells <= Prover::FEW_CELLS {
                    Method::Exact
                } else {
                    Method::Mixed
                }
            }
        }
    }

    /// Whether the exact search takes part.
    pub fn uses_prover(self) -> bool {
        matches!(self, Method::Parts | Method::Exact | Method::Mixed)
    }

    /// Whether alpha-beta and the threat search do.
    pub fn uses_heuristics(self) -> bool {
        matches!(self, Method::Exact | Method::Mixed | Method::Endgame | Method::Heuristic)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_empty_board_gets_the_search_that_the_manual_names() {
        let expected = [
            ("treblecross", Method::SpragueGrundy),
            ("row", Method::Parts),
            ("tictactoe", Method::Exact),
            ("mnk:12,12,4", Method::Mixed),
            ("gomoku", Method::Heuristic),
            ("renju", Method::Heuristic),
        ];
        for (game, method) in expected {
            assert_eq!(Method::of(&Position::new(game.parse().unwrap())), method, "{game}");
        }
    }
}
