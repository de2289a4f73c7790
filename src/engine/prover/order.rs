//! Which move the search tries first. Nothing here can change an answer.

use super::bits::Bits;
use super::lines::{Lines, Survey};
use super::role::Role::{self, Attacker, Defender};

/// By mover: how much a cell's weight on the attacker's lines counts, and on the defender's.
const LINE_FACTORS: [[u32; 2]; 2] = [[5, 3], [4, 4]];
/// By mover: for the move that last settled a node at the same depth.
const KILLER_BONUS: [u32; 2] = [500, 200];
/// For a defence that makes a threat, since it leaves the attacker one reply to search.
const COUNTER_THREAT_BONUS: u32 = 300;
/// In parts of `Survey::CERTAIN`, for each cell that a pairing is short of.
const SHORTFALL_PRESSURE: u32 = 18;

/// Rates each cell as a move: the higher, the sooner it is tried.
pub(super) fn merit<B: Bits>(
    lines: &Lines<B>,
    survey: &Survey<B>,
    mover: Role,
    killer: B,
) -> impl Fn(usize) -> u32 {
    let counter_threats =
        if mover == Defender { lines.threatening_cells(Defender) } else { B::NONE };
    move |cell| {
        let weight = |role: Role| LINE_FACTORS[mover][role] * survey.weights[role][cell];
        let bonus = |cells: B, points: u32| u32::from(cells.meets(B::single(cell))) * points;
        weight(Attacker)
            + weight(Defender)
            + bonus(killer, KILLER_BONUS[mover])
            + bonus(counter_threats, COUNTER_THREAT_BONUS)
    }
}

/// How far a node is from a defence that needs no search.
pub(super) fn pressure<B>(survey: &Survey<B>, shortfall: u32) -> u32 {
    survey.potential + SHORTFALL_PRESSURE * shortfall
}
