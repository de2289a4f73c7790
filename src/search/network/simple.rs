//! The simple network: an estimate and a move's policy from cell patterns alone. It serves any K
//! and orders the proofs' moves. Its weights are frozen, since the limited levels are made of them.
//!
//! Each pattern has a short vector of features. A side's vectors are summed over the free cells,
//! and a network of two small layers turns the two sums into a score. A pattern's numbers are
//! sums over its *factors* (its shapes, their pairs, its threat), so rare patterns need no data
//! of their own.

use std::sync::LazyLock;

use super::SCALE;
use crate::search::board::Board;
use crate::search::board::pattern::{
    FACTORS, NO_PATTERN, PATTERN_SLOTS, PATTERNS, Threat, factors,
};
use crate::search::board::point::{NEARNESS_CLASSES, Point, nearness};
use crate::search::side::Side;

const FEATURES: usize = 16;
const INPUTS: usize = 2 * FEATURES;
const HIDDEN: usize = 16;
/// The summed features are whole numbers, in this many parts of 1.
const FEATURE_UNIT: f32 = 256.0;
/// The weights file holds whole numbers, in this many parts of 1.
const FILE_UNIT: f32 = 4096.0;

/// Where each group of weights starts in the file.
mod layout {
    use super::{FACTORS, FEATURES, HIDDEN, INPUTS, NEARNESS_CLASSES, Threat};

    pub const EMBEDDING: usize = 0;
    pub const INPUT_BIAS: usize = EMBEDDING + FACTORS * FEATURES;
    pub const LAYER: usize = INPUT_BIAS + INPUTS;
    pub const HIDDEN_BIAS: usize = LAYER + INPUTS * HIDDEN;
    pub const OUTPUT: usize = HIDDEN_BIAS + HIDDEN;
    pub const BYPASS: usize = OUTPUT + HIDDEN;
    /// The move's factors for the mover, then for the opponent.
    pub const POLICY: [usize; 2] = [BYPASS + INPUTS, BYPASS + INPUTS + FACTORS];
    pub const THREAT_PAIR: usize = POLICY[1] + FACTORS;
    /// Nearness to the last move, then to the one before.
    pub const NEARNESS: [usize; 2] = {
        let start = THREAT_PAIR + Threat::COUNT * Threat::COUNT;
        [start, start + NEARNESS_CLASSES]
    };
}

type Features = [i16; FEATURES];

#[inline]
fn threat_pair(own: u16, other: u16) -> usize {
    PATTERNS.threat(own) as usize * Threat::COUNT + PATTERNS.threat(other) as usize
}

/// The weights after the summed features.
struct Head {
    input_bias: [f32; INPUTS],
    layer: [[f32; HIDDEN]; INPUTS],
    hidden_bias: [f32; HIDDEN],
    output: [f32; HIDDEN],
    bypass: [f32; INPUTS],
}

impl Head {
    fn new(weights: &[f32]) -> Head {
        use std::array::from_fn;
        Head {
            input_bias: from_fn(|i| weights[layout::INPUT_BIAS + i]),
            layer: from_fn(|i| from_fn(|h| weights[layout::LAYER + i * HIDDEN + h])),
            hidden_bias: from_fn(|h| weights[layout::HIDDEN_BIAS + h]),
            output: from_fn(|h| weights[layout::OUTPUT + h]),
            bypass: from_fn(|i| weights[layout::BYPASS + i]),
        }
    }

    /// The mover's log-odds.
    #[inline]
    fn forward(&self, inputs: &mut [f32; INPUTS]) -> f32 {
        let rectify = |value: f32| if value > 0.0 { value } else { 0.0 };
        for (input, bias) in inputs.iter_mut().zip(self.input_bias) {
            *input = rectify(*input + bias);
        }
        let mut sums = self.hidden_bias;
        for (&input, row) in inputs.iter().zip(&self.layer) {
            sums = std::array::from_fn(|h| sums[h] + input * row[h]);
        }
        let hidden = sums.map(rectify);
        let terms: [f32; HIDDEN] = std::array::from_fn(|h| {
            let bypass = |i: usize| inputs[i] * self.bypass[i];
            hidden[h] * self.output[h] + bypass(h) + bypass(h + FEATURES)
        });
        terms.iter().sum()
    }
}

/// The weights, spread out for look-up by pattern.
pub struct Simple {
    features: Box<[Features; PATTERN_SLOTS]>,
    policy: Box<[[i16; 2]; PATTERN_SLOTS]>,
    threat_pairs: [i16; Threat::COUNT * Threat::COUNT],
    nearness: [[i16; NEARNESS_CLASSES]; 2],
    head: Head,
}

impl Simple {
    pub fn fitted() -> &'static Simple {
        static FITTED: LazyLock<Simple> = LazyLock::new(|| {
            let weight =
                |word: &str| word.parse::<f32>().expect("the tests load these weights") / FILE_UNIT;
            Simple::new(
                &include_str!("simple.txt")
                    .split_ascii_whitespace()
                    .map(weight)
                    .collect::<Vec<f32>>(),
            )
        });
        &FITTED
    }

    fn new(weights: &[f32]) -> Simple {
        use std::array::from_fn;
        let scaled = |index: usize| (weights[index] * SCALE) as i16;
        let mut network = Simple {
            features: bytemuck::zeroed_box(),
            policy: bytemuck::zeroed_box(),
            threat_pairs: from_fn(|pair| scaled(layout::THREAT_PAIR + pair)),
            nearness: layout::NEARNESS.map(|start| from_fn(|class| scaled(start + class))),
            head: Head::new(weights),
        };
        for pattern in 0..PATTERNS.shapes.len() {
            let factors = factors(pattern as u16);
            let sum = |start: usize, stride: usize| -> f32 {
                factors.iter().map(|factor| weights[start + factor * stride]).sum()
            };
            network.features[pattern] =
                from_fn(|i| (sum(layout::EMBEDDING + i, FEATURES) * FEATURE_UNIT).round() as i16);
            network.policy[pattern] = layout::POLICY.map(|start| (sum(start, 1) * SCALE) as i16);
        }
        network
    }

    /// Updates a side's summed features for one cell whose pattern changed.
    #[inline(always)]
    fn exchange(&self, sum: &mut Features, old: u16, new: u16) {
        let [old, new] =
            [old, new].map(|pattern| &self.features[usize::from(pattern) % PATTERN_SLOTS]);
        *sum = std::array::from_fn(|i| sum[i].wrapping_add(new[i]).wrapping_sub(old[i]));
    }

    #[inline]
    fn evaluate(&self, own: &Features, other: &Features) -> i32 {
        let mut inputs = [0.0; INPUTS];
        for i in 0..FEATURES {
            inputs[i] = f32::from(own[i]) / FEATURE_UNIT;
            inputs[FEATURES + i] = f32::from(other[i]) / FEATURE_UNIT;
        }
        (self.head.forward(&mut inputs) * SCALE) as i32
    }

    /// The log-odds that a move is the best one, up to a constant for the position.
    #[inline]
    pub fn policy(&self, board: &Board, point: Point) -> i32 {
        let patterns = [board.mover(), !board.mover()].map(|side| board.pattern(side, point));
        let recent = board.recent_moves();
        // The mover's weights come first, then the opponent's.
        let term = |index: usize| {
            let pattern = self.policy[usize::from(patterns[index]) % PATTERN_SLOTS][index];
            i32::from(pattern) + i32::from(self.nearness[index][nearness(point, recent[index])])
        };
        term(0) + term(1) + i32::from(self.threat_pairs[threat_pair(patterns[0], patterns[1])])
    }
}

/// The simple network's view of a board.
pub struct SimpleView {
    /// Each side's features, summed over the free cells.
    sums: [Features; 2],
    earlier: Vec<[Features; 2]>,
}

impl SimpleView {
    pub fn new(board: &Board) -> SimpleView {
        let mut sums = [Features::default(); 2];
        for point in board.free_points() {
            for side in Side::BOTH {
                Simple::fitted().exchange(&mut sums[side], NO_PATTERN, board.pattern(side, point));
            }
        }
        SimpleView { sums, earlier: Vec::new() }
    }

    #[inline]
    pub fn follow(&mut self, board: &Board) {
        self.earlier.push(self.sums);
        // A copy, so that the sums stay in registers.
        let network = Simple::fitted();
        let mut sums = self.sums;
        board.each_change(|side, old, new| network.exchange(&mut sums[side], old, new));
        self.sums = sums;
    }

    #[inline]
    pub fn undo(&mut self) {
        self.sums = self.earlier.pop().unwrap_or(self.sums);
    }

    #[inline]
    pub fn score(&self, mover: Side) -> i32 {
        Simple::fitted().evaluate(&self.sums[mover], &self.sums[!mover])
    }
}
