//! A network's view of a board, kept up to date beside it. Only alpha-beta pays for one.

use super::board::Board;
use super::network::{Features, Network};
use super::pattern::NO_PATTERN;
use crate::engine::side::Side;

pub(super) struct Evaluation<'a> {
    network: &'a Network,
    /// Each side's features, summed over the free cells.
    sums: [Features; 2],
    earlier: Vec<[Features; 2]>,
}

impl<'a> Evaluation<'a> {
    pub(super) fn new(network: &'a Network, board: &Board) -> Evaluation<'a> {
        let mut sums = [Features::default(); 2];
        for point in board.free_points() {
            for side in Side::BOTH {
                network.exchange(&mut sums[side], NO_PATTERN, board.pattern(side, point));
            }
        }
        Evaluation { network, sums, earlier: Vec::new() }
    }

    /// Takes in the move that was just played on the board.
    #[inline]
    pub(super) fn follow(&mut self, board: &Board) {
        self.earlier.push(self.sums);
        // A copy, so that the sums stay in registers.
        let mut sums = self.sums;
        board.each_change(|side, old, new| self.network.exchange(&mut sums[side], old, new));
        self.sums = sums;
    }

    #[inline]
    pub(super) fn undo(&mut self) {
        self.sums = self.earlier.pop().unwrap_or(self.sums);
    }

    /// The score for the side to move.
    #[inline]
    pub(super) fn score(&self, mover: Side) -> i32 {
        self.network.evaluate(&self.sums[mover], &self.sums[!mover])
    }
}
