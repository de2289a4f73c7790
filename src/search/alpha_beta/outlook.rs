//! What a node makes of its evaluation and its entry in the table, before it tries a move.

use super::node::{LARGEST_SHORTFALL, Node, Search};
use super::table::Entry;
use super::{DECISIVE, LARGEST_EVALUATION, PLY};
use crate::search::board::point::Point;
use crate::search::side::Side;

impl Search<'_> {
    /// An entry's score, if it is deep enough, or so far from beta that more depth would not matter.
    #[inline(always)]
    pub(super) fn settled_by(
        &self,
        entry: Entry,
        beta: i32,
        depth: i32,
        ply: usize,
    ) -> Option<i32> {
        entry.settles(beta, depth, ply).or_else(|| {
            let margins = &self.margins;
            let score = i32::from(entry.score);
            let missing = depth - i32::from(entry.depth);
            let is_far = if score >= beta {
                score - beta >= margins.table_lead + margins.table_lead_per_ply * missing / PLY
            } else {
                beta - score > margins.table_lag + margins.table_lag_per_ply * missing / PLY
            };
            let is_estimate = score.abs() < DECISIVE && beta.abs() < DECISIVE;
            (is_far && is_estimate && entry.decides(score, beta)).then_some(score)
        })
    }

    /// What a node adds to its depth: more where its side of the window is in doubt, and else less.
    #[inline(always)]
    pub(super) fn deepening(&self, shortfall: i32, doubt: i32) -> i32 {
        let margins = &self.margins;
        let shortfall = shortfall.clamp(-LARGEST_SHORTFALL, LARGEST_SHORTFALL);
        let gradual = margins.deepening_per_hundred_doubt * doubt
            + margins.deepening_per_hundred_shortfall * shortfall.max(0)
            + margins.deepening_per_hundred_surplus * (-shortfall).max(0);
        margins.in_steps((margins.deepening + gradual / 100).min(margins.largest_deepening))
    }

    /// The evaluation, drawn towards what a shallower search has found.
    pub(super) fn estimate(&self, evaluation: i32, entry: Option<Entry>) -> i32 {
        let Some(entry) = entry else { return evaluation };
        let score = i32::from(entry.score);
        if score.abs() >= DECISIVE || !entry.decides(score, evaluation) {
            return evaluation;
        }
        evaluation + (score - evaluation) * self.margins.table_scores_share / 100
    }

    pub(super) fn futility(&self, node: Node) -> i32 {
        let margins = &self.margins;
        margins.futility
            + margins.futility_per_ply * node.depth / PLY
            + margins.futility_per_hundred_doubt * node.doubt / 100
            + margins.futility_in_danger * i32::from(node.in_danger)
            + margins.futility_when_improving * node.improving()
    }

    pub(super) fn razor(&self, node: Node) -> i32 {
        let margins = &self.margins;
        margins.razor
            + margins.razor_per_ply_squared * node.depth * node.depth / (PLY * PLY)
            + margins.razor_per_hundred_doubt * node.doubt / 100
    }

    pub(super) fn corrected(&self, evaluation: i32, mover: Side, recent: [Point; 2]) -> i32 {
        let [last, own] = self.history.errors(mover, recent);
        let correction =
            (last * self.margins.correction + own * self.margins.own_correction) / 4096;
        (evaluation + correction).clamp(-LARGEST_EVALUATION, LARGEST_EVALUATION)
    }
}
