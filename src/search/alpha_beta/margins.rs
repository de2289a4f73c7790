//! When alpha-beta prunes, extends and reduces. Each network has its own figures, tuned by matches.
//!
//! Scores are in the networks' units, and depths in thousandths of a ply. A move's *policy gap* is how
//! far its policy is below the best move's. A node's *shortfall* is how far its estimate is below alpha,
//! its *surplus* how far above, and its *spread* how unlikely its likeliest move is.

use super::PLY;
use crate::search::network::Network;

/// For a limit that is never reached.
const NEVER: i32 = 1 << 20;

/// The figures of one network.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "one comment serves each group")]
pub struct Margins {
    /// A node is given up if its estimate is above beta by these together.
    pub futility: i32,
    pub futility_per_ply: i32,
    pub futility_per_hundred_doubt: i32,
    pub futility_in_danger: i32,
    pub futility_when_improving: i32,
    /// Only fours are searched if its shortfall is these together.
    pub razor: i32,
    pub razor_per_ply_squared: i32,
    pub razor_per_hundred_doubt: i32,
    /// A shallower entry settles a node if it is above beta, or below, by these for each missing ply.
    pub table_lead: i32,
    pub table_lead_per_ply: i32,
    pub table_lag: i32,
    pub table_lag_per_ply: i32,
    /// In hundredths, how much an entry's score counts in the estimate.
    pub table_scores_share: i32,
    /// A node adds these together to its depth, up to the largest.
    pub deepening: i32,
    pub deepening_per_hundred_doubt: i32,
    pub deepening_per_hundred_shortfall: i32,
    pub deepening_per_hundred_surplus: i32,
    pub largest_deepening: i32,
    /// It takes this off a large depth, if the table has no move.
    pub reduction_without_table_move: i32,
    /// Below this depth, the table's move is tried before the network is asked for the others.
    pub early_table_move_depth: i32,
    /// Below this one, only the cells that the network looks at are tried.
    pub wide_depth: i32,
    /// In sixteenths, half of the moves that are tried.
    pub moves: i32,
    pub moves_per_ply: i32,
    /// Moves of more policy gap than these together are left out.
    pub policy_gap: i32,
    pub policy_gap_per_ply: i32,
    pub policy_gap_per_hundred_shortfall: i32,
    pub policy_gap_per_hundred_spread: i32,
    pub policy_gap_per_hundred_doubt: i32,
    pub policy_gap_per_hundred_improvement: i32,
    /// The same where every move so far loses, and at the root.
    pub policy_gap_when_losing: i32,
    pub policy_gap_at_root: i32,
    /// In hundredths, how much the policy of the table's move counts as the best one.
    pub table_moves_share: i32,
    /// The first move is extended by these together.
    pub extension: i32,
    pub extension_per_hundred_spread: i32,
    pub extension_per_hundred_improvement: i32,
    pub extension_in_danger: i32,
    pub extension_of_every_other_defence: i32,
    pub extension_on_best_line: i32,
    pub extension_of_three: i32,
    pub extension_of_four: i32,
    /// Any other move is reduced by these together.
    pub reduction: i32,
    pub reduction_per_hundred_lateness: i32,
    pub reduction_per_hundred_policy_gap: i32,
    pub reduction_per_hundred_gap_and_doubling: i32,
    pub reduction_per_hundred_spread: i32,
    pub reduction_per_hundred_doubt: i32,
    pub reduction_per_hundred_improvement: i32,
    pub reduction_per_hundred_shortfall: i32,
    pub reduction_on_best_line: i32,
    pub reduction_when_improving: i32,
    pub reduction_in_danger: i32,
    pub reduction_of_three: i32,
    pub reduction_of_four: i32,
    pub root_reduction_per_hundred_lateness: i32,
    pub root_reduction_per_hundred_policy_gap: i32,
    /// What is added to a move's policy for refuting a sibling, or the same last move; and, in
    /// 1,024ths, for its history.
    pub killer: i32,
    pub counter: i32,
    pub history: i32,
    /// And for the threat that it makes.
    pub order_of_three: i32,
    pub order_of_four: i32,
    /// And, at most, for how it has done in each of its contexts.
    pub history_after_last: i32,
    pub history_after_own: i32,
    pub history_with_patterns: i32,
    /// What a refutation adds to those, of 2,048.
    pub reward: i32,
    pub reward_per_ply: i32,
    /// In hundredths of that: if it was the first move, and what each move before it loses.
    pub reward_of_first: i32,
    pub penalty: i32,
    /// Half of the root's first window.
    pub aspiration: i32,
    /// In 4,096ths, how much the evaluation's past errors count: after the same last move, and
    /// after the same move of the mover's.
    pub correction: i32,
    pub own_correction: i32,
    /// A reduced move that beats alpha by more is searched again a ply deeper than usual.
    pub surprise: i32,
    /// In hundredths, how far a score above beta is drawn towards it. A deeper search is trusted more.
    pub cutoff_damping: i32,
    /// Whether depths change by whole plies only.
    pub has_whole_plies: bool,
}

/// One of the margins.
#[cfg(feature = "fit")]
pub struct Figure<'a> {
    /// Its field's.
    pub name: &'static str,
    /// The field itself.
    pub value: &'a mut i32,
    /// A change that a tuner can notice and the search can bear.
    pub step: i32,
}

impl Margins {
    /// Those that were tuned for a network.
    pub fn of(network: Network) -> &'static Margins {
        match network {
            Network::Simple => &Margins::SIMPLE,
            Network::Deep(_) => &Margins::DEEP,
        }
    }

    /// Thousandths of a ply in the search's own units.
    #[inline(always)]
    pub(super) fn in_steps(&self, thousandths: i32) -> i32 {
        if self.has_whole_plies {
            thousandths / 1000 * PLY
        } else {
            (thousandths * PLY + 500).div_euclid(1000)
        }
    }

    /// Those that a tuner may change.
    #[cfg(feature = "fit")]
    pub fn figures(&mut self) -> [Figure<'_>; 72] {
        macro_rules! figures {
            ($($name:ident: $step:literal,)*) => {
                [$(Figure { name: stringify!($name), value: &mut self.$name, step: $step }),*]
            };
        }
        figures! {
        futility: 25,
        futility_per_ply: 14,
        futility_per_hundred_doubt: 35,
        futility_in_danger: 100,
        futility_when_improving: 30,
        razor: 30,
        razor_per_ply_squared: 28,
        razor_per_hundred_doubt: 35,
        table_lead: 40,
        table_lead_per_ply: 20,
        table_lag: 40,
        table_lag_per_ply: 25,
        table_scores_share: 40,
        deepening: 250,
        deepening_per_hundred_doubt: 350,
        deepening_per_hundred_shortfall: 200,
        deepening_per_hundred_surplus: 250,
        largest_deepening: 300,
        reduction_without_table_move: 600,
        early_table_move_depth: 1500,
        wide_depth: 1500,
        moves: 10,
        moves_per_ply: 5,
        policy_gap: 100,
        policy_gap_per_ply: 40,
        policy_gap_per_hundred_shortfall: 35,
        policy_gap_per_hundred_spread: 50,
        policy_gap_per_hundred_doubt: 90,
        policy_gap_per_hundred_improvement: 40,
        policy_gap_when_losing: 140,
        policy_gap_at_root: 220,
        table_moves_share: 40,
        extension: 200,
        extension_per_hundred_spread: 200,
        extension_per_hundred_improvement: 120,
        extension_in_danger: 300,
        extension_of_every_other_defence: 0,
        extension_on_best_line: 250,
        extension_of_three: 300,
        extension_of_four: 400,
        reduction: 350,
        reduction_per_hundred_lateness: 60,
        reduction_per_hundred_policy_gap: 100,
        reduction_per_hundred_gap_and_doubling: 150,
        reduction_per_hundred_spread: 300,
        reduction_per_hundred_doubt: 400,
        reduction_per_hundred_improvement: 200,
        reduction_per_hundred_shortfall: 200,
        reduction_on_best_line: 600,
        reduction_when_improving: 600,
        reduction_in_danger: 500,
        reduction_of_three: 600,
        reduction_of_four: 600,
        root_reduction_per_hundred_lateness: 15000,
        root_reduction_per_hundred_policy_gap: 100,
        killer: 90,
        counter: 120,
        history: 35,
        order_of_three: 90,
        order_of_four: 110,
        history_after_last: 130,
        history_after_own: 130,
        history_with_patterns: 130,
        reward: 100,
        reward_per_ply: 60,
        reward_of_first: 45,
        penalty: 50,
        aspiration: 20,
        correction: 110,
        own_correction: 110,
        surprise: 45,
        cutoff_damping: 55,
        }
    }

    const SIMPLE: Margins = Margins {
        futility: 0,
        futility_per_ply: 40,
        futility_per_hundred_doubt: 0,
        futility_in_danger: 180,
        futility_when_improving: 0,
        razor: 0,
        razor_per_ply_squared: 60,
        razor_per_hundred_doubt: 0,
        table_lead: NEVER,
        table_lead_per_ply: 0,
        table_lag: NEVER,
        table_lag_per_ply: 0,
        table_scores_share: 0,
        deepening: 0,
        deepening_per_hundred_doubt: 0,
        deepening_per_hundred_shortfall: 0,
        deepening_per_hundred_surplus: 0,
        largest_deepening: 0,
        reduction_without_table_move: 1000,
        early_table_move_depth: 0,
        wide_depth: 0,
        moves: 32,
        moves_per_ply: 16,
        policy_gap: 850,
        policy_gap_per_ply: 135,
        policy_gap_per_hundred_shortfall: 0,
        policy_gap_per_hundred_spread: 0,
        policy_gap_per_hundred_doubt: 0,
        policy_gap_per_hundred_improvement: 0,
        policy_gap_when_losing: NEVER,
        policy_gap_at_root: NEVER,
        table_moves_share: 0,
        extension: 0,
        extension_per_hundred_spread: 0,
        extension_per_hundred_improvement: 0,
        extension_in_danger: 0,
        extension_of_every_other_defence: 1000,
        extension_on_best_line: 0,
        extension_of_three: 0,
        extension_of_four: 0,
        reduction: 100,
        reduction_per_hundred_lateness: 140,
        reduction_per_hundred_policy_gap: 140,
        reduction_per_hundred_gap_and_doubling: 0,
        reduction_per_hundred_spread: 0,
        reduction_per_hundred_doubt: 0,
        reduction_per_hundred_improvement: 0,
        reduction_per_hundred_shortfall: 0,
        reduction_on_best_line: -1500,
        reduction_when_improving: 0,
        reduction_in_danger: 0,
        reduction_of_three: 0,
        reduction_of_four: 0,
        root_reduction_per_hundred_lateness: 33334,
        root_reduction_per_hundred_policy_gap: 0,
        killer: 240,
        counter: 0,
        history: 32,
        order_of_three: 0,
        order_of_four: 0,
        history_after_last: 0,
        history_after_own: 0,
        history_with_patterns: 0,
        reward: 0,
        reward_per_ply: 0,
        reward_of_first: 0,
        penalty: 0,
        aspiration: 30,
        correction: 0,
        own_correction: 0,
        surprise: NEVER,
        cutoff_damping: 0,
        has_whole_plies: true,
    };

    const DEEP: Margins = Margins {
        futility: 5,
        futility_per_ply: 34,
        futility_per_hundred_doubt: 32,
        futility_in_danger: 157,
        futility_when_improving: -6,
        razor: 25,
        razor_per_ply_squared: 48,
        razor_per_hundred_doubt: 74,
        table_lead: 63,
        table_lead_per_ply: 44,
        table_lag: 60,
        table_lag_per_ply: 51,
        table_scores_share: 84,
        deepening: -547,
        deepening_per_hundred_doubt: 699,
        deepening_per_hundred_shortfall: -190,
        deepening_per_hundred_surplus: -329,
        largest_deepening: 71,
        reduction_without_table_move: 1240,
        early_table_move_depth: 7633,
        wide_depth: 4863,
        moves: 36,
        moves_per_ply: 7,
        policy_gap: 563,
        policy_gap_per_ply: 66,
        policy_gap_per_hundred_shortfall: -83,
        policy_gap_per_hundred_spread: -165,
        policy_gap_per_hundred_doubt: 10,
        policy_gap_per_hundred_improvement: 15,
        policy_gap_when_losing: 304,
        policy_gap_at_root: 843,
        table_moves_share: 29,
        extension: 51,
        extension_per_hundred_spread: -682,
        extension_per_hundred_improvement: 193,
        extension_in_danger: 77,
        extension_of_every_other_defence: 0,
        extension_on_best_line: -180,
        extension_of_three: 183,
        extension_of_four: 667,
        reduction: -109,
        reduction_per_hundred_lateness: 125,
        reduction_per_hundred_policy_gap: 384,
        reduction_per_hundred_gap_and_doubling: 103,
        reduction_per_hundred_spread: 356,
        reduction_per_hundred_doubt: 89,
        reduction_per_hundred_improvement: -35,
        reduction_per_hundred_shortfall: 683,
        reduction_on_best_line: -838,
        reduction_when_improving: -1012,
        reduction_in_danger: 77,
        reduction_of_three: -173,
        reduction_of_four: 212,
        root_reduction_per_hundred_lateness: 42598,
        root_reduction_per_hundred_policy_gap: 166,
        killer: 21,
        counter: 121,
        history: 29,
        order_of_three: 93,
        order_of_four: 63,
        history_after_last: 266,
        history_after_own: 221,
        history_with_patterns: 178,
        reward: 122,
        reward_per_ply: 106,
        reward_of_first: 47,
        penalty: 90,
        aspiration: 52,
        correction: 271,
        own_correction: 233,
        surprise: 100,
        cutoff_damping: 122,
        has_whole_plies: false,
    };
}
