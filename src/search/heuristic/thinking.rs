//! A search within a manager's limits, which tells its best lines as it goes.

use super::Searcher;
use crate::rules::Cell;
use crate::search::Clock;
use crate::search::alpha_beta::root::{Plan, Scored, expected_line, rank};
use crate::search::alpha_beta::{DECISIVE, SearchLimits, WIN};
use crate::search::board::moves::root_moves;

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

impl Searcher<'_> {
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
