//! The fitted weights: a position's estimate and a move's promise, both from cell patterns.
//!
//! Each pattern has a short vector of features. A side's vectors are summed over the free cells,
//! and a network of two small layers turns the two sums into a score. A pattern's numbers are
//! sums over its *factors* (its shapes, their pairs, its threat), so rare patterns need no data
//! of their own.

use std::str::FromStr;
use std::sync::LazyLock;

use super::board::Board;
use super::pattern::{PATTERN_SLOTS, PATTERNS, Threat};
use super::point::{Point, nearness};
use super::shape::Shape;

pub(super) const FEATURES: usize = 16;
pub(super) const INPUTS: usize = 2 * FEATURES;
pub(super) const HIDDEN: usize = 16;
const SHAPES: usize = Shape::ALL.len();
const FACTORS: usize = SHAPES + SHAPES * (SHAPES + 1) / 2 + Threat::COUNT;
const NEARNESS_CLASSES: usize = 12;

/// Scores and promises are log-odds times this.
pub(super) const SCALE: f32 = 200.0;
/// The summed features are whole numbers, in this many parts of 1.
const FEATURE_UNIT: f32 = 256.0;
/// The weights file holds whole numbers, in this many parts of 1.
pub(super) const FILE_UNIT: f32 = 4096.0;

/// Where each group of weights starts in the file.
pub(super) mod layout {
    use super::{FACTORS, FEATURES, HIDDEN, INPUTS, NEARNESS_CLASSES, Threat};

    pub const EMBEDDING: usize = 0;
    pub const INPUT_BIAS: usize = EMBEDDING + FACTORS * FEATURES;
    pub const LAYER: usize = INPUT_BIAS + INPUTS;
    pub const HIDDEN_BIAS: usize = LAYER + INPUTS * HIDDEN;
    pub const OUTPUT: usize = HIDDEN_BIAS + HIDDEN;
    pub const BYPASS: usize = OUTPUT + HIDDEN;
    /// The move's factors for the mover, then for the opponent.
    pub const PROMISE: [usize; 2] = [BYPASS + INPUTS, BYPASS + INPUTS + FACTORS];
    pub const THREAT_PAIR: usize = PROMISE[1] + FACTORS;
    /// Nearness to the last move, then to the one before.
    pub const NEARNESS: [usize; 2] = {
        let start = THREAT_PAIR + Threat::COUNT * Threat::COUNT;
        [start, start + NEARNESS_CLASSES]
    };
    pub const END: usize = NEARNESS[1] + NEARNESS_CLASSES;
}

pub(super) type Features = [i16; FEATURES];

/// A pattern's factors. One that threatens nothing has none, so a board's size does not count.
pub(super) fn factors(pattern: u16) -> Vec<usize> {
    let threat = PATTERNS.threat(pattern);
    if threat == Threat::Nothing {
        return Vec::new();
    }
    let shapes = PATTERNS.shapes[usize::from(pattern)].map(|shape| shape as usize);
    let mut factors = Vec::with_capacity(11);
    factors.extend(shapes);
    for (place, &higher) in shapes.iter().enumerate() {
        factors.extend(shapes[..place].iter().map(|low| SHAPES + higher * (higher + 1) / 2 + low));
    }
    factors.push(FACTORS - Threat::COUNT + threat as usize);
    factors
}

#[inline]
pub(super) fn threat_pair(own: u16, other: u16) -> usize {
    PATTERNS.threat(own) as usize * Threat::COUNT + PATTERNS.threat(other) as usize
}

/// The weights after the summed features.
pub(super) struct Head {
    input_bias: [f32; INPUTS],
    layer: [[f32; HIDDEN]; INPUTS],
    hidden_bias: [f32; HIDDEN],
    output: [f32; HIDDEN],
    bypass: [f32; INPUTS],
}

impl Head {
    pub(super) fn new(weights: &[f32]) -> Head {
        use std::array::from_fn;
        Head {
            input_bias: from_fn(|i| weights[layout::INPUT_BIAS + i]),
            layer: from_fn(|i| from_fn(|h| weights[layout::LAYER + i * HIDDEN + h])),
            hidden_bias: from_fn(|h| weights[layout::HIDDEN_BIAS + h]),
            output: from_fn(|h| weights[layout::OUTPUT + h]),
            bypass: from_fn(|i| weights[layout::BYPASS + i]),
        }
    }

    /// The mover's log-odds. Leaves each layer's activations in `inputs` and `hidden`.
    #[inline]
    pub(super) fn forward(&self, inputs: &mut [f32; INPUTS], hidden: &mut [f32; HIDDEN]) -> f32 {
        let rectify = |value: f32| if value > 0.0 { value } else { 0.0 };
        for (input, bias) in inputs.iter_mut().zip(self.input_bias) {
            *input = rectify(*input + bias);
        }
        let mut sums = self.hidden_bias;
        for (&input, row) in inputs.iter().zip(&self.layer) {
            sums = std::array::from_fn(|h| sums[h] + input * row[h]);
        }
        *hidden = sums.map(rectify);
        let terms: [f32; HIDDEN] = std::array::from_fn(|h| {
            let bypass = |i: usize| inputs[i] * self.bypass[i];
            hidden[h] * self.output[h] + bypass(h) + bypass(h + FEATURES)
        });
        terms.iter().sum()
    }
}

/// The weights, spread out for look-up by pattern.
pub(in crate::engine) struct Network {
    features: Box<[Features; PATTERN_SLOTS]>,
    promises: Box<[[i16; 2]; PATTERN_SLOTS]>,
    threat_pairs: [i16; Threat::COUNT * Threat::COUNT],
    nearness: [[i16; NEARNESS_CLASSES]; 2],
    head: Head,
}

/// Why a text is no weights file.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadWeights {
    #[error("“{0}” is no weight")]
    Malformed(String),
    #[error("there are {0} weights where {due} are due", due = layout::END)]
    WrongSize(usize),
}

impl FromStr for Network {
    type Err = BadWeights;

    fn from_str(text: &str) -> Result<Network, BadWeights> {
        let weight = |word: &str| match word.parse::<i32>() {
            Ok(parts) => Ok(parts as f32 / FILE_UNIT),
            Err(_) => Err(BadWeights::Malformed(word.to_owned())),
        };
        let weights: Vec<f32> =
            text.split_ascii_whitespace().map(weight).collect::<Result<_, _>>()?;
        if weights.len() != layout::END {
            return Err(BadWeights::WrongSize(weights.len()));
        }
        Ok(Network::new(&weights))
    }
}

impl Network {
    /// The weights that the program plays with, as `examples/fit.rs` wrote them.
    pub(in crate::engine) fn fitted() -> &'static Network {
        static FITTED: LazyLock<Network> = LazyLock::new(|| {
            include_str!("weights.txt").parse().expect("the tests load these weights")
        });
        &FITTED
    }

    fn new(weights: &[f32]) -> Network {
        use std::array::from_fn;
        let scaled = |index: usize| (weights[index] * SCALE) as i16;
        let mut network = Network {
            features: bytemuck::zeroed_box(),
            promises: bytemuck::zeroed_box(),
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
            network.promises[pattern] = layout::PROMISE.map(|start| (sum(start, 1) * SCALE) as i16);
        }
        network
    }

    /// Updates a side's summed features for one cell whose pattern changed.
    #[inline(always)]
    pub(super) fn exchange(&self, sum: &mut Features, old: u16, new: u16) {
        let [old, new] =
            [old, new].map(|pattern| &self.features[usize::from(pattern) % PATTERN_SLOTS]);
        *sum = std::array::from_fn(|i| sum[i].wrapping_add(new[i]).wrapping_sub(old[i]));
    }

    #[inline]
    pub(super) fn evaluate(&self, own: &Features, other: &Features) -> i32 {
        let mut inputs = [0.0; INPUTS];
        for i in 0..FEATURES {
            inputs[i] = f32::from(own[i]) / FEATURE_UNIT;
            inputs[FEATURES + i] = f32::from(other[i]) / FEATURE_UNIT;
        }
        (self.head.forward(&mut inputs, &mut [0.0; HIDDEN]) * SCALE) as i32
    }

    /// The log-odds that a move is the best one, up to a constant for the position.
    #[inline]
    pub(super) fn promise(&self, board: &Board, point: Point) -> i32 {
        let patterns = [board.mover(), !board.mover()].map(|side| board.pattern(side, point));
        let recent = board.recent_moves();
        let by_side = |side: usize| {
            let pattern = self.promises[usize::from(patterns[side]) % PATTERN_SLOTS][side];
            i32::from(pattern) + i32::from(self.nearness[side][nearness(point, recent[side])])
        };
        by_side(0)
            + by_side(1)
            + i32::from(self.threat_pairs[threat_pair(patterns[0], patterns[1])])
    }
}
