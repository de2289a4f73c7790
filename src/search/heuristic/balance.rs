//! The search's part in an opening: how even a position is, and which stone makes it so.

use rand::Rng;
use rand::seq::SliceRandom;

use super::{Searcher, estimated};
use crate::rules::Cell;
use crate::search::alpha_beta::SearchLimits;
use crate::search::alpha_beta::root::{Plan, Scored, rank};
use crate::search::board::moves::root_moves;
use crate::search::board::point::Point;
use crate::search::limits::clock::Portion;
use crate::search::{Clock, MoveValue};

/// Rounds of ever fewer candidates: how many, how deep at most, and the share of the time left.
const ROUNDS: [(usize, i32, f64); 4] = [(120, 3, 0.12), (24, 64, 0.3), (8, 64, 0.45), (3, 64, 1.0)];

impl Searcher<'_> {
    /// The estimated score of the side to move, from 0 to 1.
    pub fn outlook(&self, limits: SearchLimits, clock: &dyn Clock) -> f64 {
        let ranked =
            rank(&self.board, root_moves(&self.board), Plan { limits, ..self.plan() }, clock);
        estimated(ranked.first().map_or(0, |best| best.score)).score()
    }

    /// So many of the best of some legal cells, the best first.
    pub fn best_of(
        &self,
        cells: &[Cell],
        lines: usize,
        limits: SearchLimits,
        clock: &dyn Clock,
    ) -> Vec<MoveValue> {
        let points = cells.iter().map(|&cell| self.board.point(cell)).collect();
        let ranked = rank(&self.board, points, Plan { limits, lines, ..self.plan() }, clock);
        let valued =
            |best: &Scored| MoveValue::new(self.board.cell(best.point), estimated(best.score));
        ranked.iter().take(lines).map(valued).collect()
    }

    /// The mover's score after a move, by a search of that position alone.
    fn score_after(&self, point: Point, limits: SearchLimits, clock: &dyn Clock) -> i32 {
        let mut board = self.board.clone();
        board.play(point);
        let ranked = rank(&board, root_moves(&board), Plan { limits, ..self.plan() }, clock);
        ranked.first().map_or(0, |best| -best.score)
    }

    /// Of some legal cells, none of which wins at once, the one after which the score is nearest
    /// to the mover's `bias`. At 0 the game is even.
    pub fn balance(
        &self,
        cells: &[Cell],
        bias: i32,
        limits: SearchLimits,
        random: &mut impl Rng,
        clock: &dyn Clock,
    ) -> Option<Cell> {
        // Each with how far from even it has looked. One that only one round calls even is not.
        let mut candidates: Vec<(Point, i32)> =
            cells.iter().map(|&cell| (self.board.point(cell), 0)).collect();
        candidates.shuffle(random);
        for (count, depth, share) in ROUNDS {
            candidates.truncate(count);
            let count = candidates.len();
            let nodes = (limits.nodes / count.max(1) as u64).max(1);
            let limits = SearchLimits { depth: depth.min(limits.depth), nodes };
            let round = Portion::of(clock, share);
            for (done, (point, lead)) in candidates.iter_mut().enumerate() {
                let portion = Portion::of(&round, 1.0 / (count - done) as f64);
                *lead = *lead / 2 + (self.score_after(*point, limits, &portion) - bias).abs();
            }
            candidates.sort_by_key(|&(_, lead)| lead);
        }
        candidates.first().map(|&(point, _)| self.board.cell(point))
    }
}
