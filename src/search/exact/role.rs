//! The two parts in a question to the prover.

use std::ops::Not;

use crate::rules::indexes_pairs;
use crate::search::side::Side;

/// `!role` is the other one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Needs a win.
    Attacker,
    /// Is content with a draw.
    Defender,
}

indexes_pairs!(Role);

impl Role {
    pub const BOTH: [Role; 2] = [Role::Attacker, Role::Defender];

    pub fn of(side: Side, attacker: Side) -> Role {
        if side == attacker { Role::Attacker } else { Role::Defender }
    }
}

impl Not for Role {
    type Output = Role;

    #[inline(always)]
    fn not(self) -> Role {
        match self {
            Role::Attacker => Role::Defender,
            Role::Defender => Role::Attacker,
        }
    }
}
