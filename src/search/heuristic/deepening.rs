//! A search that tells its best lines step by step.

use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

use super::Searcher;
use crate::rules::Cell;
use crate::search::alpha_beta::SearchLimits;
use crate::search::alpha_beta::root::{Plan, Scored, rank, rank_again};
use crate::search::board::moves::root_moves;
use crate::search::board::point::Point;
use crate::search::{Clock, Finding, MoveValue};

/// A search that is taken up again and again.
#[derive(Default)]
pub struct Deepening {
    /// The last one that was finished.
    pub depth: i32,
    pub lines: Vec<MoveValue>,
    ranked: Vec<Scored>,
}

impl Deepening {
    pub fn is_exhausted(&self) -> bool {
        self.depth >= SearchLimits::FULL.depth
    }
}

impl Searcher<'_> {
    /// Those of some moves that the search would consider, or all if they are not `enough`.
    fn worth_a_search(&self, cells: &[Cell], enough: usize) -> Vec<Point> {
        let mut points: Vec<Point> = cells.iter().map(|&cell| self.board.point(cell)).collect();
        let plausible = root_moves(&self.board);
        if points.iter().filter(|point| plausible.contains(point)).count() >= enough {
            points.retain(|point| plausible.contains(point));
        }
        points
    }

    /// Searches some moves further, for so many best `lines`.
    pub fn deepen(&self, so_far: &mut Deepening, cells: &[Cell], lines: usize, clock: &dyn Clock) {
        let mut moves = std::mem::take(&mut so_far.ranked);
        moves.retain(|scored| cells.contains(&self.board.cell(scored.point)));
        let starts_anew = moves.len() < lines.min(cells.len());
        if starts_anew {
            so_far.depth = 0;
        }
        let depth = AtomicI32::new(so_far.depth);
        let listener = |finished: i32, _: &[Scored]| depth.store(finished, Relaxed);
        let plan = Plan {
            lines,
            first_depth: so_far.depth + 1,
            confirmations: u32::MAX,
            listener: Some(&listener),
            ..self.plan()
        };
        so_far.ranked = if starts_anew {
            rank(&self.board, self.worth_a_search(cells, lines), plan, clock)
        } else {
            rank_again(&self.board, &moves, plan, clock)
        };
        if depth.load(Relaxed) > so_far.depth {
            let valued = |&scored: &Scored| {
                let Finding { verdict, line } = self.guessed(scored);
                MoveValue { cell: self.board.cell(scored.point), verdict, line }
            };
            so_far.lines = so_far.ranked.iter().take(lines).map(valued).collect();
        }
        so_far.depth = depth.into_inner();
    }
}
