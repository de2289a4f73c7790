//! When alpha-beta prunes and reduces. Each network has its own figures, tuned by matches.
//!
//! Scores are in the networks' units. A move's *policy gap* is how far its policy is below the best
//! move's, and a node's *shortfall* how far its evaluation is below alpha.

use crate::search::network::Network;

/// For a limit that is never reached.
const NEVER: i32 = 1 << 20;

/// The figures of one network.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "one comment serves each group")]
pub struct Margins {
    /// A node is given up if its evaluation is above beta by these together.
    pub futility: i32,
    pub futility_per_ply: i32,
    pub futility_in_danger: i32,
    /// Only fours are searched if its shortfall is these together.
    pub razor: i32,
    pub razor_per_ply_squared: i32,

    /// In sixteenths, half of the moves that are tried.
    pub moves: i32,
    pub moves_per_ply: i32,
    /// Moves of more policy gap than these together are left out.
    pub policy_gap: i32,
    pub policy_gap_per_ply: i32,
    pub policy_gap_per_hundred_shortfall: i32,
    /// The same where every move so far loses, and at the root.
    pub policy_gap_when_losing: i32,
    pub policy_gap_at_root: i32,
    /// In hundredths, how much the policy of the table's move counts as the best one.
    pub table_moves_share: i32,

    /// A move is reduced by these together, in thousandths of a ply.
    pub reduction: i32,
    pub reduction_per_hundred_lateness: i32,
    pub reduction_per_hundred_policy_gap: i32,
    pub reduction_per_hundred_shortfall: i32,
    pub reduction_on_best_line: i32,
    pub reduction_in_danger: i32,
    pub reduction_of_three: i32,
    pub reduction_of_four: i32,
    pub root_reduction_per_hundred_policy_gap: i32,

    /// What is added to a move's policy for refuting a sibling; and, in 1,024ths, for its history.
    pub killer: i32,
    pub history: i32,
    /// Half of the root's first window.
    pub aspiration: i32,

    /// In 4,096ths, how much the evaluation's past errors after the same move count.
    pub correction: i32,
    /// A reduced move that beats alpha by more is searched again a ply deeper than usual.
    pub surprise: i32,
    /// In hundredths, how far a score above beta is drawn towards it. A deeper search is trusted more.
    pub cutoff_damping: i32,
}

impl Margins {
    /// Those that were tuned for a network.
    pub fn of(network: Network) -> &'static Margins {
        match network {
            Network::Simple => &Margins::SIMPLE,
            Network::Deep(_) => &Margins::DEEP,
        }
    }

    /// Each figure, with a change in it that a tuner can notice and the search can bear.
    #[cfg(feature = "fit")]
    pub fn with_steps(&mut self) -> [(&mut i32, i32); 28] {
        [
            (&mut self.futility, 15),
            (&mut self.futility_per_ply, 8),
            (&mut self.futility_in_danger, 60),
            (&mut self.razor, 20),
            (&mut self.razor_per_ply_squared, 16),
            (&mut self.moves, 6),
            (&mut self.moves_per_ply, 3),
            (&mut self.policy_gap, 60),
            (&mut self.policy_gap_per_ply, 22),
            (&mut self.policy_gap_per_hundred_shortfall, 20),
            (&mut self.policy_gap_when_losing, 80),
            (&mut self.policy_gap_at_root, 120),
            (&mut self.table_moves_share, 20),
            (&mut self.reduction, 200),
            (&mut self.reduction_per_hundred_lateness, 25),
            (&mut self.reduction_per_hundred_policy_gap, 50),
            (&mut self.reduction_per_hundred_shortfall, 50),
            (&mut self.reduction_on_best_line, 300),
            (&mut self.reduction_in_danger, 250),
            (&mut self.reduction_of_three, 250),
            (&mut self.reduction_of_four, 300),
            (&mut self.root_reduction_per_hundred_policy_gap, 40),
            (&mut self.killer, 50),
            (&mut self.history, 12),
            (&mut self.aspiration, 6),
            (&mut self.correction, 40),
            (&mut self.surprise, 25),
            (&mut self.cutoff_damping, 30),
        ]
    }

    const SIMPLE: Margins = Margins {
        futility: 0,
        futility_per_ply: 40,
        futility_in_danger: 180,
        razor: 0,
        razor_per_ply_squared: 60,
        moves: 32,
        moves_per_ply: 16,
        policy_gap: 850,
        policy_gap_per_ply: 135,
        policy_gap_per_hundred_shortfall: 0,
        policy_gap_when_losing: NEVER,
        policy_gap_at_root: NEVER,
        table_moves_share: 0,
        reduction: 100,
        reduction_per_hundred_lateness: 140,
        reduction_per_hundred_policy_gap: 140,
        reduction_per_hundred_shortfall: 0,
        reduction_on_best_line: -1500,
        reduction_in_danger: 0,
        reduction_of_three: 0,
        reduction_of_four: 0,
        root_reduction_per_hundred_policy_gap: 0,
        killer: 240,
        history: 32,
        aspiration: 30,
        correction: 0,
        surprise: NEVER,
        cutoff_damping: 0,
    };

    const DEEP: Margins = Margins {
        futility: -23,
        futility_per_ply: 39,
        futility_in_danger: 280,
        razor: -22,
        razor_per_ply_squared: 75,
        moves: 22,
        moves_per_ply: 13,
        policy_gap: 301,
        policy_gap_per_ply: 124,
        policy_gap_per_hundred_shortfall: -38,
        policy_gap_when_losing: 262,
        policy_gap_at_root: 642,
        table_moves_share: 51,
        reduction: 162,
        reduction_per_hundred_lateness: 100,
        reduction_per_hundred_policy_gap: 280,
        reduction_per_hundred_shortfall: 69,
        reduction_on_best_line: -1076,
        reduction_in_danger: -626,
        reduction_of_three: -201,
        reduction_of_four: 847,
        root_reduction_per_hundred_policy_gap: 72,
        killer: 182,
        history: 32,
        aspiration: 27,
        correction: 150,
        surprise: 80,
        cutoff_damping: 100,
    };
}
