//! From the features pooled over the board to a score with its doubt, and to the moves' policy.

use bytemuck::{Zeroable, cast_slice, cast_slice_mut};
use pulp::Simd;

use super::cells::FEATURE_BITS;
use super::lanes::{FEATURES, Lanes};
use super::weights::{HIDDEN, Units, Weights};
use crate::search::board::Board;
use crate::search::board::pattern::PATTERN_SLOTS;
use crate::search::board::point::{Point, nearness};
use crate::search::network::{Opinion, SCALE};
use crate::search::side::Side;

/// Activations and biases are in 256ths, and the layers' weights in 1,024ths.
pub const ACTIVATION_BITS: u32 = 8;
pub const WEIGHT_BITS: u32 = 10;
const LARGEST_ACTIVATION: i32 = 32 << ACTIVATION_BITS;
/// The sums enter as eighths, so this one makes the largest activation.
pub(super) const LARGEST_SUM: i16 = i16::MAX;
const SUM_BITS: u32 = 3 + FEATURE_BITS - ACTIVATION_BITS;

const LARGEST_DOUBT: i32 = 500;

/// Each feature's sum over the board, and its highest value.
pub(super) struct Pooled {
    pub(super) sums: Lanes,
    pub(super) peaks: Lanes,
}

/// The first layer, which the score and the policies share.
pub(super) struct Head<'a> {
    weights: &'a Weights,
    pub(super) mover: Side,
    goal: usize,
    hidden: Units,
}

/// What each of a cell's features counts for in this position; X's, then O's.
pub(super) struct Attention<'a> {
    weights: &'a Weights,
    by_feature: Lanes,
}

/// A layer's outputs, each between `least` and the largest activation.
#[inline(always)]
fn apply<S: Simd>(simd: S, layer: &[Units], biases: &Units, inputs: &[i32], least: i32) -> Units {
    let mut outputs = [Units::zeroed()];
    let sums: &mut [S::i32s] = cast_slice_mut(&mut outputs);
    for (&input, weights) in inputs.iter().zip(layer) {
        for (sum, &weight) in
            sums.iter_mut().zip(cast_slice::<Units, S::i32s>(std::slice::from_ref(weights)))
        {
            *sum = simd.add_i32s(*sum, simd.mul_i32s(simd.splat_i32s(input), weight));
        }
    }
    for (output, bias) in outputs[0].0.iter_mut().zip(&biases.0) {
        *output = ((*output >> WEIGHT_BITS) + bias).max(least).min(LARGEST_ACTIVATION);
    }
    outputs[0]
}

/// The weighted sum of both layers, as a score.
#[inline(always)]
fn output(layers: [&Units; 2], weights: &[Units; 2]) -> i32 {
    let mut log_odds = 0i32;
    for (activations, weights) in layers.into_iter().zip(weights) {
        for unit in 0..HIDDEN {
            log_odds = log_odds.wrapping_add(activations.0[unit].wrapping_mul(weights.0[unit]));
        }
    }
    ((log_odds >> WEIGHT_BITS) * SCALE as i32) >> ACTIVATION_BITS
}

impl<'a> Head<'a> {
    #[inline(always)]
    pub(super) fn new<S: Simd>(
        simd: S,
        weights: &'a Weights,
        pooled: &Pooled,
        mover: Side,
        goal: usize,
    ) -> Head<'a> {
        let mut inputs = [0; 2 * HIDDEN];
        for (place, side) in [mover, !mover].into_iter().enumerate() {
            for feature in 0..FEATURES {
                let input = place * FEATURES + feature;
                inputs[input] = i32::from(pooled.sums.0[side].0[feature]) >> SUM_BITS;
                inputs[HIDDEN + input] =
                    i32::from(pooled.peaks.0[side].0[feature]) << (ACTIVATION_BITS - FEATURE_BITS);
            }
        }
        // The optimiser would take them out of their vectors one by one, which is slower than loading.
        let inputs = std::hint::black_box(&inputs);
        let hidden = apply(simd, &weights.first, &weights.first_biases[goal], inputs, 0);
        Head { weights, mover, goal, hidden }
    }

    #[inline(always)]
    pub(super) fn opinion<S: Simd>(&self, simd: S) -> Opinion {
        let weights = self.weights;
        let second =
            apply(simd, &weights.second, &weights.second_biases[self.goal], &self.hidden.0, 0);
        Opinion {
            score: output([&self.hidden, &second], &weights.value)
                .clamp(i16::MIN.into(), i16::MAX.into()),
            doubt: output([&self.hidden, &second], &weights.doubt).clamp(0, LARGEST_DOUBT),
        }
    }

    #[inline(always)]
    pub(super) fn attention<S: Simd>(&self, simd: S) -> Attention<'a> {
        let weights = self.weights;
        let wide = apply(
            simd,
            &weights.attention,
            &weights.attention_bias,
            &self.hidden.0,
            -LARGEST_ACTIVATION,
        );
        let mut by_feature = Lanes::zeroed();
        for (wide, side) in wide.0.chunks_exact(FEATURES).zip([self.mover, !self.mover]) {
            for (narrow, &wide) in by_feature.0[side].0.iter_mut().zip(wide) {
                *narrow = wide as i16;
            }
        }
        Attention { weights, by_feature }
    }
}

impl Attention<'_> {
    #[inline(always)]
    pub(super) fn policy(&self, board: &Board, point: Point, features: &Lanes) -> i32 {
        // `pulp` cannot multiply into wider sums. The optimiser can, in a loop of unknown length.
        let by_feature = std::hint::black_box(cast_slice::<_, i16>(&self.by_feature.0));
        let mut seen = 0i32;
        for (&feature, &weight) in cast_slice::<_, i16>(&features.0).iter().zip(by_feature) {
            seen = seen.wrapping_add(i32::from(feature) * i32::from(weight));
        }
        let mut log_odds = seen >> FEATURE_BITS;
        for (place, side) in [board.mover(), !board.mover()].into_iter().enumerate() {
            let pattern = usize::from(board.pattern(side, point)) % PATTERN_SLOTS;
            log_odds += i32::from(self.weights.policy[pattern][place]);
            log_odds += i32::from(
                self.weights.nearness[place][nearness(point, board.recent_moves()[place])],
            );
        }
        (log_odds * SCALE as i32) >> ACTIVATION_BITS
    }
}
