//! Which move the search tries first. Nothing here can change an answer.

use super::bits::Bits;
use super::lines::{Lines, Survey};
use super::role::Role::{self, Attacker, Defender};
use super::rough;

/// By mover: how much a cell's weight on the attacker's lines counts, and on the defender's.
const LINE_FACTORS: [[u32; 2]; 2] = [[5, 2], [4, 3]];
/// By mover: for the move that last settled a node at the same depth.
const KILLER_BONUS: [u32; 2] = [700, 250];
/// For a defence that makes a threat, since it leaves the attacker one reply to search.
const COUNTER_THREAT_BONUS: u32 = 400;
/// In parts of `Survey::CERTAIN`, for each cell that a pairing is short of.
const SHORTFALL_PRESSURE: u32 = 18;
/// With so much more pressure, a defence takes about e times the nodes.
const PRESSURE_SCALE: f32 = 50.0;
/// The pressure where the attacker wins.
pub(super) const HOPELESS: u32 = 30_000;

/// Rates each cell as a move: the higher, the sooner it is tried.
pub(super) fn merit<B: Bits>(
    lines: &Lines<B>,
    survey: &Survey<B>,
    mover: Role,
    killer: B,
) -> impl Fn(usize) -> u32 {
    let counter_threats =
        if mover == Defender { lines.threatening_cells(Defender) } else { B::NONE };
    let factors = LINE_FACTORS[mover];
    move |cell| {
        let weight = |role: Role| factors[role] * survey.weights[role][cell];
        let bonus = |cells: B, points: u32| u32::from(cells.meets(B::single(cell))) * points;
        weight(Attacker)
            + weight(Defender)
            + bonus(killer, KILLER_BONUS[mover])
            + bonus(counter_threats, COUNTER_THREAT_BONUS)
    }
}

/// How far a node is from a defence that needs no search.
pub(super) fn pressure<B>(survey: &Survey<B>, shortfall: u32) -> u32 {
    (survey.potentials[Attacker] + SHORTFALL_PRESSURE * shortfall).min(HOPELESS)
}

/// The largest with which the pressure stays within a ceiling.
pub(super) fn shortfall_within<B>(survey: &Survey<B>, ceiling: u32) -> u32 {
    ceiling.saturating_sub(survey.potentials[Attacker]) / SHORTFALL_PRESSURE
}

/// That of one node which takes as long as all of these.
pub(super) fn joint_pressure(pressures: &[u32]) -> u32 {
    let Some(&most) = pressures.iter().max().filter(|&&most| most > 0) else { return 0 };
    let share = |&pressure: &u32| rough::exp(-((most - pressure) as f32) / PRESSURE_SCALE);
    (most + (rough::ln(pressures.iter().map(share).sum()) * PRESSURE_SCALE) as u32).min(HOPELESS)
}
