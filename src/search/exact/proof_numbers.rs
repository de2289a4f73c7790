//! Guesses at the work that a proof has left. Nothing here can change an answer.

use super::bits::Bits;
use super::lines::{Lines, Survey};
use super::role::Role::{self, Attacker, Defender};
use super::rough;

/// By role: what it takes to show that the role gets its way. These are the proof and the disproof
/// number.
#[derive(Clone, Copy)]
pub(super) struct ProofNumbers(pub(super) [f32; 2]);

/// The mover's, after a move that fails. Any real work stays far below it.
const FAILED: f32 = 1e30;
const MOST: f32 = 1e20;
/// By mover: how much the other side's work counts, beyond that in the hardest branch. Less than
/// all after an attack, since one defence tends to serve against several.
const FURTHER_BRANCHES: [f32; 2] = [0.7, 1.0];
/// Of the 32 bits of a number, a note keeps those after the sign, up to these.
const BITS_DROPPED: u32 = 11;

impl ProofNumbers {
    pub(super) const UNLIMITED: ProofNumbers = ProofNumbers([f32::INFINITY; 2]);
    /// The size of `packed`.
    pub(super) const BITS: u32 = 2 * (31 - BITS_DROPPED);

    fn by(mover: Role, movers: f32, others: f32) -> ProofNumbers {
        ProofNumbers(if mover == Attacker { [movers, others] } else { [others, movers] })
    }

    /// From the mover's least work in a branch, and the other side's in all and in the hardest.
    pub(super) fn of_node(mover: Role, least: f32, sum: f32, most: f32) -> ProofNumbers {
        let others = most + FURTHER_BRANCHES[mover] * (sum - most);
        ProofNumbers::by(mover, least.min(MOST), others.min(MOST))
    }

    /// A move that was searched comes before one that it has settled.
    pub(super) fn failed(mover: Role, was_searched: bool) -> ProofNumbers {
        ProofNumbers::by(mover, if was_searched { FAILED } else { 100.0 * FAILED }, 0.0)
    }

    pub(super) fn has_failed(self, mover: Role) -> bool {
        self.0[mover] >= FAILED
    }

    pub(super) fn reaches(self, limits: ProofNumbers) -> bool {
        Role::BOTH.into_iter().any(|role| self.0[role] >= limits.0[role])
    }

    /// It rounds up, so that work that has reached a limit stays there.
    pub(super) fn packed(self) -> u64 {
        let [low, high] = self.0.map(|work| u64::from(work.to_bits().div_ceil(1 << BITS_DROPPED)));
        high << (ProofNumbers::BITS / 2) | low
    }

    /// From the lowest `BITS` of a word.
    pub(super) fn unpacked(word: u64) -> ProofNumbers {
        let number = |bits: u64| (bits % (1 << (ProofNumbers::BITS / 2))) as u32;
        ProofNumbers(
            [word, word >> (ProofNumbers::BITS / 2)]
                .map(|bits| f32::from_bits(number(bits) << BITS_DROPPED)),
        )
    }
}

/// What each trait of a move adds to the logarithm of one side's work.
struct Weights {
    base: f32,
    /// For the logarithm of its place in the order.
    rank: f32,
    threat: f32,
    /// For a node in which the attacker threatens no chain.
    quiet: f32,
    ply: f32,
    /// For the attacker's potential after it, and the defender's.
    potentials: [f32; 2],
}

/// By mover, then by whose work it is. CMA-ES fitted them to the fewest nodes on boards of 8×4
/// to 12×4 with four in a row, and one win with five.
const WEIGHTS: [[Weights; 2]; 2] = [
    [
        Weights {
            base: 2.4,
            rank: 1.0,
            threat: 0.1,
            quiet: 0.0,
            ply: 0.0,
            potentials: [-1.6, 0.35],
        },
        Weights {
            base: 0.0,
            rank: -0.45,
            threat: -0.7,
            quiet: 0.0,
            ply: 0.0,
            potentials: [1.2, -0.55],
        },
    ],
    [
        Weights {
            base: 0.0,
            rank: -0.5,
            threat: -0.05,
            quiet: 0.9,
            ply: 0.035,
            potentials: [-1.5, 0.35],
        },
        Weights {
            base: 0.0,
            rank: 1.35,
            threat: 0.6,
            quiet: -0.6,
            ply: -0.05,
            potentials: [1.5, -1.15],
        },
    ],
];

/// What is known of a node before any of its moves is tried.
pub(super) struct Outset<'a, B> {
    survey: &'a Survey<B>,
    mover: Role,
    threats: B,
    /// By role: the part of the logarithm that all its moves share.
    common: [f32; 2],
}

impl<'a, B: Bits> Outset<'a, B> {
    const CERTAIN: f32 = Survey::<B>::CERTAIN as f32;

    pub(super) fn of(
        lines: &Lines<B>,
        survey: &'a Survey<B>,
        mover: Role,
        ply: usize,
        is_quiet: bool,
    ) -> Outset<'a, B> {
        let [attackers, defenders] = survey.potentials.map(|sum| sum as f32 / Self::CERTAIN);
        let common = WEIGHTS[mover].each_ref().map(|weights| {
            weights.base
                + weights.quiet * f32::from(is_quiet)
                + weights.ply * ply as f32
                + weights.potentials[Attacker] * attackers
                + weights.potentials[Defender] * defenders
        });
        Outset { survey, mover, threats: lines.threatening_cells(mover), common }
    }

    /// For a move that is not searched yet.
    pub(super) fn guess(&self, rank: usize, cell: B) -> ProofNumbers {
        let [own, other] = [self.mover, !self.mover];
        let share = |role: Role| self.survey.weights[role][cell.first()] as f32 / Self::CERTAIN;
        let rank = rough::ln((rank + 1) as f32);
        ProofNumbers(Role::BOTH.map(|role| {
            let weights = &WEIGHTS[own][role];
            let logarithm = self.common[role]
                + weights.rank * rank
                + weights.threat * f32::from(cell.meets(self.threats))
                + weights.potentials[own] * share(own)
                - weights.potentials[other] * share(other);
            rough::exp(logarithm)
        }))
    }
}
