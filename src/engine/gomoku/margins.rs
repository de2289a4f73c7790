//! When alpha-beta prunes and reduces. Each network has its own figures, tuned by matches.
//!
//! Scores are in the networks' units. A move's *doubt* is how far its promise is below the best
//! move's, and a node's *shortfall* how far its evaluation is below alpha.

/// For a limit that is never reached.
const NEVER: i32 = 1 << 20;

#[derive(Clone, Copy)]
pub(super) struct Margins {
    /// A node is given up if its evaluation is above beta by these together.
    pub(super) futility: i32,
    pub(super) futility_per_ply: i32,
    pub(super) futility_in_danger: i32,
    /// Only fours are searched if its shortfall is these together.
    pub(super) razor: i32,
    pub(super) razor_per_ply_squared: i32,

    /// In sixteenths, half of the moves that are tried.
    pub(super) moves: i32,
    pub(super) moves_per_ply: i32,
    /// Moves of more doubt than these together are left out.
    pub(super) doubt: i32,
    pub(super) doubt_per_ply: i32,
    pub(super) doubt_per_hundred_shortfall: i32,
    /// The same where every move so far loses, and at the root.
    pub(super) doubt_when_losing: i32,
    pub(super) doubt_at_root: i32,
    /// In hundredths, how much the promise of the table's move counts as the best one.
    pub(super) table_moves_share: i32,

    /// A move is reduced by these together, in thousandths of a ply.
    pub(super) reduction: i32,
    pub(super) reduction_per_hundred_lateness: i32,
    pub(super) reduction_per_hundred_doubt: i32,
    pub(super) reduction_per_hundred_shortfall: i32,
    pub(super) reduction_on_best_line: i32,
    pub(super) reduction_in_danger: i32,
    pub(super) reduction_of_three: i32,
    pub(super) reduction_of_four: i32,
    pub(super) root_reduction_per_hundred_doubt: i32,

    /// What is added to a move's promise for refuting a sibling; and, in 1,024ths, for its history.
    pub(super) killer: i32,
    pub(super) history: i32,
    /// Half of the root's first window.
    pub(super) aspiration: i32,

    /// In 4,096ths, how much the evaluation's past errors after the same move count.
    pub(super) correction: i32,
    /// A reduced move that beats alpha by more is searched again a ply deeper than usual.
    pub(super) surprise: i32,
    /// Whether a score above beta is drawn towards it, the more the shallower its search was.
    pub(super) tempers_cutoffs: bool,
    /// Whether the table is asked first, where that can save the network's work: at the horizon,
    /// and for a move to try before the others are rated.
    pub(super) spares_network: bool,
}

impl Margins {
    /// Frozen, since the limited levels are made of them.
    pub(super) const SIMPLE: Margins = Margins {
        futility: 0,
        futility_per_ply: 40,
        futility_in_danger: 180,
        razor: 0,
        razor_per_ply_squared: 60,
        moves: 32,
        moves_per_ply: 16,
        doubt: 850,
        doubt_per_ply: 135,
        doubt_per_hundred_shortfall: 0,
        doubt_when_losing: NEVER,
        doubt_at_root: NEVER,
        table_moves_share: 0,
        reduction: 100,
        reduction_per_hundred_lateness: 140,
        reduction_per_hundred_doubt: 140,
        reduction_per_hundred_shortfall: 0,
        reduction_on_best_line: -1500,
        reduction_in_danger: 0,
        reduction_of_three: 0,
        reduction_of_four: 0,
        root_reduction_per_hundred_doubt: 0,
        killer: 240,
        history: 32,
        aspiration: 30,
        correction: 0,
        surprise: NEVER,
        tempers_cutoffs: false,
        spares_network: false,
    };

    pub(super) const DEEP: Margins = Margins {
        futility: -23,
        futility_per_ply: 39,
        futility_in_danger: 280,
        razor: -22,
        razor_per_ply_squared: 75,
        moves: 22,
        moves_per_ply: 13,
        doubt: 301,
        doubt_per_ply: 124,
        doubt_per_hundred_shortfall: -38,
        doubt_when_losing: 262,
        doubt_at_root: 642,
        table_moves_share: 51,
        reduction: 162,
        reduction_per_hundred_lateness: 100,
        reduction_per_hundred_doubt: 280,
        reduction_per_hundred_shortfall: 69,
        reduction_on_best_line: -1076,
        reduction_in_danger: -626,
        reduction_of_three: -201,
        reduction_of_four: 847,
        root_reduction_per_hundred_doubt: 72,
        killer: 182,
        history: 32,
        aspiration: 27,
        correction: 150,
        surprise: 80,
        tempers_cutoffs: true,
        spares_network: true,
    };
}
