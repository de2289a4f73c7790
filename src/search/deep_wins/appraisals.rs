//! Alpha-beta's appraisals of the positions that take long.
//!
//! The network of proofs has seen only leads, so it can rate a win that has slipped away as cheap.
//! The search would find that out only after millions of positions, and alpha-beta does in thousands.

use super::tree::{Appraisal, Attack, Try};
use super::{DeepWins, Guidance};
use crate::search::Clock;
use crate::search::alpha_beta::root::{Plan, Scored, rank};
use crate::search::alpha_beta::{SearchContext, SearchLimits, Table};
use crate::search::board::Board;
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
/// From so much work on, an appraisal names so many contenders, with so many times the positions.
const WORK_FOR_CONTENDERS: u64 = 1_000_000;
const MOST_CONTENDERS: usize = 4;
const EFFORT_FOR_CONTENDERS: f32 = 3.0;
/// A contender scores within the margin of the best move, or of a score that is sure enough.
const MARGIN: i32 = 200;
const SURE_SCORE: i32 = 1_000;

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
            let Some(appraisal) = self.appraise(work, table, clock) else { return u64::MAX };
            for &point in [appraisal.best].iter().chain(&appraisal.contenders) {
                if node.tries.iter().all(|one| one.point != point) {
                    node.tries.push(Try::new(point, node.guess));
                }
            }
            node.appraisal = Some(appraisal);
        }
        due(node) - work
    }

    /// `None` if the attacker has no move.
    fn appraise(&self, work: u64, table: &Table, clock: &dyn Clock) -> Option<Appraisal> {
        let is_long = work >= WORK_FOR_CONTENDERS;
        let (lines, effort) =
            if is_long { (MOST_CONTENDERS, EFFORT_FOR_CONTENDERS) } else { (1, 1.0) };
        let nodes = effort * FIRST_NODES * (work as f32 / FIRST_WORK as f32).powf(POWER_OF_WORK);
        let moves = best_moves(self.board(), lines, nodes as u64, table, clock);
        let best = *moves.first()?;
        let contends = |one: &&Scored| is_long && one.score > best.score.min(SURE_SCORE) - MARGIN;
        let cost = (LOG_OF_AN_EVEN_COST - best.score as f32 / SCORE_STEP).exp();
        Some(Appraisal {
            best: best.point,
            contenders: moves.iter().filter(contends).map(|one| one.point).collect(),
            least_cost: cost.min(MOST_COST_PER_WORK * work as f32),
            work,
        })
    }
}

/// So many `lines`, by alpha-beta with the network of play.
pub(super) fn best_moves(
    board: &Board,
    lines: usize,
    nodes: u64,
    table: &Table,
    clock: &dyn Clock,
) -> Vec<Scored> {
    let context = SearchContext::new(Network::of_play(board.game()), table);
    let limits = SearchLimits { nodes, ..SearchLimits::FULL };
    let plan = Plan { lines, confirmations: 0, ..Plan::new(context, limits) };
    let mut moves = rank(board, root_moves(board), plan, clock);
    moves.truncate(lines);
    moves
}

fn due(node: &Attack) -> u64 {
    node.appraisal.as_ref().map_or(FIRST_WORK, |appraisal| GROWTH_OF_WORK * appraisal.work)
}
