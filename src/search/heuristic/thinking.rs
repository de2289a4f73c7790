//! Searches that tell their best lines as they go: within a manager's limits, or step by step.

use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

use super::Searcher;
use crate::rules::Cell;
use crate::search::Clock;
use crate::search::Finding;
use crate::search::MoveValue;
use crate::search::alpha_beta::SearchLimits;
use crate::search::alpha_beta::root::{Plan, Scored, expected_line, rank, rank_again};
use crate::search::alpha_beta::{DECISIVE, WIN};
use crate::search::board::moves::root_moves;
use crate::search::board::point::Point;

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct ThinkingLimits {
    pub depth: Option<u64>,
    pub nodes: Option<u64>,
    /// How many of the best moves get a line.
    pub lines: usize,
}

/// One of the best lines at a depth. The search prunes, so even its wins are estimates.
pub struct Thought {
    pub depth: i32,
    /// From 1.
    pub rank: usize,
    /// The mover's log-odds times 200.
    pub score: i32,
    /// Plies to a win that it sees or, if negative, to a loss.
    pub decided_in: Option<i32>,
    pub line: Vec<Cell>,
}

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

    pub fn think(
        &self,
        limits: ThinkingLimits,
        clock: &dyn Clock,
        hear: &(dyn Fn(Thought) + Sync),
    ) -> Option<Cell> {
        let listener = |depth: i32, best: &[Scored]| {
            for (rank, &Scored { point, score, .. }) in (1..).zip(best) {
                let line = self.board.cells(&expected_line(&self.board, self.context.table, point));
                let decided_in =
                    (score.abs() >= DECISIVE).then(|| score.signum() * (WIN - score.abs()));
                hear(Thought { depth, rank, score, decided_in, line });
            }
        };
        let mut points = root_moves(&self.board);
        if points.len() < limits.lines {
            points = self.board.legal_points().collect();
        }
        // A forced move needs only enough of a search to have a line.
        let deepest = if points.len() == 1 { 4 } else { SearchLimits::FULL.depth as u64 };
        let depth = limits.depth.map_or(deepest, |depth| depth.min(deepest)) as i32;
        let nodes = limits.nodes.unwrap_or(u64::MAX);
        let plan = Plan {
            limits: SearchLimits { depth, nodes },
            lines: limits.lines,
            listener: Some(&listener),
            ..self.plan()
        };
        rank(&self.board, points, plan, clock).first().map(|best| self.board.cell(best.point))
    }
}
