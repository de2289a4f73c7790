//! The search's part in Swap2: how even a position is, and which stone makes it so.

use rand::Rng;
use rand::seq::SliceRandom;

use super::deepen::{Plan, rank, root_moves};
use super::point::Point;
use super::{Searcher, Sight, estimated};
use crate::engine::clock::{Clock, Portion};
use crate::rules::Cell;

/// Rounds of ever fewer candidates: how many, how deep at most, and the share of the time left.
const ROUNDS: [(usize, i32, f64); 3] = [(60, 4, 0.2), (12, 10, 0.4), (4, 64, 1.0)];

impl Searcher<'_> {
    /// The estimated score of the side to move, from 0 to 1.
    pub(in crate::engine) fn outlook(&self, sight: Sight, clock: &dyn Clock) -> f64 {
        let ranked =
            rank(&self.board, root_moves(&self.board), Plan { sight, ..self.plan() }, clock);
        estimated(ranked.first().map_or(0, |best| best.score)).score()
    }

    /// Of some legal cells, the one after which the game looks most even.
    pub(in crate::engine) fn balance(
        &self,
        cells: &[Cell],
        sight: Sight,
        random: &mut impl Rng,
        clock: &dyn Clock,
    ) -> Option<Cell> {
        let mut points: Vec<Point> = cells.iter().map(|&cell| self.board.point(cell)).collect();
        points.shuffle(random);
        for (lines, depth, share) in ROUNDS {
            points.truncate(lines);
            let sight = Sight { depth: depth.min(sight.depth), ..sight };
            let mut ranked = rank(
                &self.board,
                points,
                Plan { sight, lines, ..self.plan() },
                &Portion::of(clock, share),
            );
            ranked.sort_by_key(|scored| scored.score.abs());
            points = ranked.iter().map(|scored| scored.point).collect();
        }
        points.first().map(|&point| self.board.cell(point))
    }
}
