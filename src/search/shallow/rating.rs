//! The classroom method: rate each line by the marks on it, and a cell by the lines through it.

use std::cmp::Reverse;

use serde::Serialize;

use crate::rules::{Cell, Game, Position};

/// A line of K cells with a free one among them, as the side to move sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct RatedLine {
    /// From one end to the other.
    pub cells: Vec<Cell>,
    /// 100 for each of the mover's marks, 10 for each of the opponent's and 1 for each free cell.
    pub sum: u32,
    /// What the line adds to each of its free cells.
    pub rating: u32,
}

/// For K = 3 this is the classroom table: 3, 7, 20, 50, 100, 1000. For a larger K, each further
/// mark on the way is worth six times more, which keeps the order.
fn line_rating(own: u32, others: u32, run: u32) -> u32 {
    let opposing = |marks: u32| if marks == 1 { 20 } else { 100 * 6u32.pow(marks - 2) };
    match (own, others) {
        (0, 0) => 7,
        (1, 0) => 50,
        (0, _) => opposing(others),
        (_, 0) if own == run - 1 => 10 * opposing(own),
        (_, 0) => 3 * opposing(own),
        _ => 3,
    }
}

/// Every line of a grid that has a free cell. Treblecross has no rating, and so no lines.
pub fn rated_lines(position: &Position) -> Vec<RatedLine> {
    let game = position.game();
    if !game.rule().has_two_marks() {
        return Vec::new();
    }
    let rate = |cells: Vec<Cell>| {
        let count = |mark| cells.iter().filter(|&&cell| position.mark(cell) == mark).count() as u32;
        let [own, others, free] =
            [Some(position.mover()), Some(position.opponent()), None].map(count);
        let sum = 100 * own + 10 * others + free;
        (free > 0).then(|| RatedLine {
            cells,
            sum,
            rating: line_rating(own, others, game.run() as u32),
        })
    };
    game.lines().filter_map(rate).collect()
}

/// Each legal move of a grid with its rating, in the picture's order. Empty in Treblecross.
pub fn ratings(position: &Position) -> Vec<(Cell, u32)> {
    let game = position.game();
    if !game.rule().has_two_marks() {
        return Vec::new();
    }
    let mut totals = vec![0; game.size()];
    for line in rated_lines(position) {
        line.cells
            .iter()
            .filter_map(|&cell| game.index(cell))
            .for_each(|index| totals[index] += line.rating);
    }
    position.legal_moves().filter_map(|cell| Some((cell, totals[game.index(cell)?]))).collect()
}

/// The legal moves: any block first, then the highest rated.
pub fn ranked(position: &Position) -> Vec<Cell> {
    let mut rated = ratings(position);
    let threats = position.winning_moves(position.opponent());
    rated.sort_by_key(|&(cell, rating)| Reverse((threats.contains(&cell), rating)));
    rated.into_iter().map(|(cell, _)| cell).collect()
}

/// The moves among which the `rating` level draws lots.
pub(crate) fn choices(position: &Position) -> Vec<Cell> {
    let mut rated = ratings(position);
    // Tic-tac-toe goes by the sums alone, as taught. Elsewhere many lines could outweigh a win.
    if position.game() != Game::TICTACTOE {
        let urgent = super::tactics::urgent_moves(position);
        rated.retain(|(cell, _)| urgent.is_empty() || urgent.contains(cell));
    }
    super::ties::all_best(rated)
}
