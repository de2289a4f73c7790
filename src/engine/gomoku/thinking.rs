//! Searches that tell their best lines as they go: within a manager's limits, or step by step.

use std::sync::atomic::{AtomicI32, Ordering::Relaxed};

use super::deepen::{Plan, Scored, expected_line, rank, rank_again, root_moves};
use super::point::Point;
use super::search::{DECISIVE, WIN};
use super::{Searcher, Sight};
use crate::engine::MoveValue;
use crate::engine::answer::Finding;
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

/// A search that is taken up again and again.
#[derive(Default)]
pub(in crate::engine) struct Deepening {
    /// The last one that was finished.
    pub(in crate::engine) depth: i32,
    pub(in crate::engine) lines: Vec<MoveValue>,
    ranked: Vec<Scored>,
}

impl Deepening {
    pub(in crate::engine) fn is_exhausted(&self) -> bool {
        self.depth >= Sight::FULL.depth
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
    pub(in crate::engine) fn deepen(
        &self,
        so_far: &mut Deepening,
        cells: &[Cell],
        lines: usize,
        clock: &dyn Clock,
    ) {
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

    pub(in crate::engine) fn think(
        &self,
        limits: Limits,
        clock: &dyn Clock,
        hear: &(dyn Fn(Thought) + Sync),
    ) -> Option<Cell> {
        let listener = |depth: i32, best: &[Scored]| {
            for (rank, &Scored { point, score, .. }) in (1..).zip(best) {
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
