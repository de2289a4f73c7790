//! A search within a manager's limits, which tells its best lines as it goes.

use super::deepen::{Plan, Scored, expected_line, rank, root_moves};
use super::search::{DECISIVE, WIN};
use super::{Searcher, Sight};
use crate::engine::clock::Clock;
use crate::rules::Cell;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Limits {
    pub(crate) depth: Option<u64>,
    pub(crate) nodes: Option<u64>,
    /// How many of the best moves get a line.
    pub(crate) lines: usize,
}

/// One of the best lines at a depth. The search prunes, so even its wins are estimates.
pub(crate) struct Thought {
    pub(crate) depth: i32,
    /// From 1.
    pub(crate) rank: usize,
    /// The mover's log-odds times 200.
    pub(crate) score: i32,
    /// Plies to a win that it sees or, if negative, to a loss.
    pub(crate) decided_in: Option<i32>,
    pub(crate) line: Vec<Cell>,
}

impl Searcher<'_> {
    pub(in crate::engine) fn think(
        &self,
        limits: Limits,
        clock: &dyn Clock,
        hear: &(dyn Fn(Thought) + Sync),
    ) -> Option<Cell> {
        let listener = |depth: i32, best: &[Scored]| {
            for (rank, &Scored { point, score }) in (1..).zip(best) {
                let line =
                    self.board.cells(&expected_line(&self.board, self.knowledge.table, point));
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
        let deepest = if points.len() == 1 { 4 } else { Sight::FULL.depth as u64 };
        let depth = limits.depth.map_or(deepest, |depth| depth.min(deepest)) as i32;
        let sight = Sight { depth, nodes: limits.nodes.unwrap_or(u64::MAX), ..Sight::FULL };
        let plan = Plan { sight, lines: limits.lines, listener: Some(&listener), ..self.plan() };
        rank(&self.board, points, plan, clock).first().map(|best| self.board.cell(best.point))
    }
}
