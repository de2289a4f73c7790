//! Alpha-beta's appraisals of the positions that take long.
//!
//! The network of proofs has seen only leads, so it can rate a win that has slipped away as cheap.
//! The search would find that out only after millions of positions, and alpha-beta does in thousands.

use super::tree::{Appraisal, Attack, Try};
use super::{DeepWins, Guidance};
use crate::search::Clock;
use crate::search::alpha_beta::root::{Plan, Scored, rank};
use crate::search::alpha_beta::{SearchContext, SearchLimits, Table};
use crate::search::board::moves::root_moves;
use crate::search::board::pattern::Threat;
use crate::search::network::Network;

/// An appraisal is due after so much work, and again whenever the work has grown by the factor.
const FIRST_WORK: u64 = 4_000;
const GROWTH_OF_WORK: u64 = 4;
/// Alpha-beta's positions grow more slowly than the work, since each turn of a line has its own.
const FIRST_NODES: f32 = 3_000.0;
const POWER_OF_WORK: f32 = 0.6;
/// The natural logarithm of an even position's cost, and the score that lowers it by one.
const LOG_OF_AN_EVEN_COST: f32 = 22.0;
const SCORE_STEP: f32 = 70.0;
/// A short search can miss a win, and must not bar it for good.
const MOST_COST_PER_WORK: f32 = 300.0;

impl DeepWins<'_> {
    /// At the attacker's turn, gets an appraisal if one is due. Gives the work until the next.
    pub(super) fn consult(&self, node: &mut Attack, clock: &dyn Clock) -> u64 {
        let Guidance::Appraisals(table) = &self.guidance else { return u64::MAX };
        let board = self.board();
        if [board.mover(), !board.mover()].iter().any(|&side| board.count(side, Threat::Five) > 0) {
            return u64::MAX;
        }
        let work = node.work();
        if work >= due(node) {
            let nodes = FIRST_NODES * (work as f32 / FIRST_WORK as f32).powf(POWER_OF_WORK);
            let Some(best) = self.best_move(table, nodes as u64, clock) else { return u64::MAX };
            let cost = (LOG_OF_AN_EVEN_COST - best.score as f32 / SCORE_STEP).exp();
            let least_cost = cost.min(MOST_COST_PER_WORK * work as f32);
            node.appraisal = Some(Appraisal { best: best.point, least_cost, work });
            if node.tries.iter().all(|one| one.point != best.point) {
                node.tries.push(Try::new(best.point, node.guess));
            }
        }
        due(node) - work
    }

    /// By alpha-beta, with the network of play.
    pub(super) fn best_move(&self, table: &Table, nodes: u64, clock: &dyn Clock) -> Option<Scored> {
        let board = self.board();
        let context = SearchContext::new(Network::of_play(board.game()), table);
        let limits = SearchLimits { nodes, ..SearchLimits::FULL };
        let plan = Plan { confirmations: 0, ..Plan::new(context, limits) };
        rank(board, root_moves(board), plan, clock).first().copied()
    }
}

fn due(node: &Attack) -> u64 {
    node.appraisal.as_ref().map_or(FIRST_WORK, |appraisal| GROWTH_OF_WORK * appraisal.work)
}
