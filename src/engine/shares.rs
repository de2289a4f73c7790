//! How a position's time is divided. Each figure is a share of the time that is then left.

/// The prover's, where a proof is likely and where it is not. The gomoku search gets the rest.
#[derive(Clone, Copy)]
pub(super) struct ProverShare {
    promising: f64,
    doubtful: f64,
}

impl ProverShare {
    pub(super) fn given(self, is_promising: bool) -> f64 {
        if is_promising { self.promising } else { self.doubtful }
    }
}

pub(super) const PROVER_SOLVING: ProverShare = ProverShare { promising: 0.85, doubtful: 0.3 };
/// Less, since a move needs no proof but must be good without one.
pub(super) const PROVER_PLAYING: ProverShare = ProverShare { promising: 0.7, doubtful: 0.1 };

/// In an analysis, for the position itself before its moves, with a prover and without.
pub(super) const POSITION_WITH_PROVER: f64 = 0.6;
pub(super) const POSITION_WITHOUT_PROVER: f64 = 0.35;
/// Where a block is forced, the position's value is that move's.
pub(super) const POSITION_WITH_ONE_MOVE: f64 = 1.0;

/// Alpha-beta's, before the attempt to prove what it claims.
pub(super) const SEARCH_BEFORE_PROOF: f64 = 0.8;

/// In valuing moves: a look at each, a search of the best few, and the proof of one of those.
pub(super) const GLANCE_AT_MOVES: f64 = 0.2;
pub(super) const BEST_FEW_MOVES: f64 = 0.7;
pub(super) const PROOF_OF_ONE_MOVE: f64 = 0.4;

/// In a review, for finding a move other than the one played. The rest goes to the position after it.
pub(super) const OTHER_MOVE: f64 = 0.35;

/// In a puzzle, for the worth of a move that does not win in time.
pub(super) const WRONG_MOVE: f64 = 0.08;
