//! The search's part in Swap2: how even a position is, and which stone makes it so.

use rand::Rng;
use rand::seq::SliceRandom;

use super::{Searcher, estimated};
use crate::rules::Cell;
use crate::search::Clock;
use crate::search::alpha_beta::SearchLimits;
use crate::search::alpha_beta::root::{Plan, rank};
use crate::search::board::moves::root_moves;
use crate::search::board::point::Point;
use crate::search::limits::clock::Portion;

/// Rounds of ever fewer candidates: how many, how deep at most, and the share of the time left.
const ROUNDS: [(usize, i32, f64); 3] = [(60, 4, 0.2), (12, 10, 0.4), (4, 64, 1.0)];

impl Searcher<'_> {
    /// The estimated score of the side to move, from 0 to 1.
    pub fn outlook(&self, limits: SearchLimits, clock: &dyn Clock) -> f64 {
        let ranked =
            rank(&self.board, root_moves(&self.board), Plan { limits, ..self.plan() }, clock);
        estimated(ranked.first().map_or(0, |best| best.score)).score()
    }

    /// Of some legal cells, the one after which the game looks most even.
    pub fn balance(
        &self,
        cells: &[Cell],
        limits: SearchLimits,
        random: &mut impl Rng,
        clock: &dyn Clock,
    ) -> Option<Cell> {
        let mut points: Vec<Point> = cells.iter().map(|&cell| self.board.point(cell)).collect();
        points.shuffle(random);
        for (lines, depth, share) in ROUNDS {
            points.truncate(lines);
            let limits = SearchLimits { depth: depth.min(limits.depth), ..limits };
            let mut ranked = rank(
                &self.board,
                points,
                Plan { limits, lines, ..self.plan() },
                &Portion::of(clock, share),
            );
            ranked.sort_by_key(|scored| scored.score.abs());
            points = ranked.iter().map(|scored| scored.point).collect();
        }
        points.first().map(|&point| self.board.cell(point))
    }
}
