//! From the features summed over the board to a score, and to the moves' promise.

use super::cells::LARGEST_FEATURE;
use super::weights::{Both, FEATURES, HIDDEN, Layer, Weights};
use crate::engine::gomoku::board::Board;
use crate::engine::gomoku::network::SCALE;
use crate::engine::gomoku::pattern::PATTERN_SLOTS;
use crate::engine::gomoku::point::{Point, nearness};
use crate::engine::side::Side;

/// X's, then O's.
pub(super) type Sums = [i32; 2 * FEATURES];

/// Activations and biases are in 256ths, and the layers' weights in 1,024ths.
const ACTIVATION_BITS: u32 = 8;
const WEIGHT_BITS: u32 = 10;
const LARGEST_ACTIVATION: i32 = 32 << ACTIVATION_BITS;
/// The sums enter as eighths.
const SUM_BITS: u32 = 3;

/// The first layer, which the score and the promises share.
pub(super) struct Head<'a> {
    weights: &'a Weights,
    mover: Side,
    goal: usize,
    hidden: [i32; HIDDEN],
}

/// What each of a cell's features counts for in this position; X's, then O's.
pub(super) struct Attention<'a> {
    weights: &'a Weights,
    by_feature: [i16; 2 * FEATURES],
}

#[inline(always)]
fn apply<const INPUTS: usize, const OUTPUTS: usize>(
    layer: &Layer<INPUTS, OUTPUTS>,
    biases: &[i32; OUTPUTS],
    inputs: &[i32; INPUTS],
) -> [i32; OUTPUTS] {
    let mut sums = [0i32; OUTPUTS];
    for (&input, weights) in inputs.iter().zip(layer) {
        // Else the optimiser would vectorise across the inputs, and gather.
        let weights = std::hint::black_box(weights);
        for index in 0..OUTPUTS {
            sums[index] = sums[index].wrapping_add(input.wrapping_mul(weights[index]));
        }
    }
    for index in 0..OUTPUTS {
        sums[index] = (sums[index] >> WEIGHT_BITS) + biases[index];
    }
    sums
}

#[inline(always)]
fn rectified<const N: usize>(mut values: [i32; N]) -> [i32; N] {
    for value in &mut values {
        *value = (*value).clamp(0, LARGEST_ACTIVATION);
    }
    values
}

/// Puts the mover's half first; or, done again, X's.
#[inline(always)]
fn turned<T: Copy>(values: [T; 2 * FEATURES], mover: Side) -> [T; 2 * FEATURES] {
    let mut turned = values;
    if mover == Side::O {
        turned[..FEATURES].copy_from_slice(&values[FEATURES..]);
        turned[FEATURES..].copy_from_slice(&values[..FEATURES]);
    }
    turned
}

impl<'a> Head<'a> {
    #[inline(always)]
    pub(super) fn new(weights: &'a Weights, sums: &Sums, mover: Side, goal: usize) -> Head<'a> {
        let mut inputs = turned(*sums, mover);
        for input in &mut inputs {
            *input >>= SUM_BITS;
        }
        let hidden =
            rectified(apply(&weights.first, &weights.first_biases[goal], &rectified(inputs)));
        Head { weights, mover, goal, hidden }
    }

    #[inline(always)]
    pub(super) fn score(&self) -> i32 {
        let weights = self.weights;
        let second =
            rectified(apply(&weights.second, &weights.second_biases[self.goal], &self.hidden));
        let mut log_odds = 0i32;
        for (activations, weights) in [&self.hidden, &second].into_iter().zip(&weights.value) {
            for (activation, weight) in activations.iter().zip(weights) {
                log_odds = log_odds.wrapping_add(activation.wrapping_mul(*weight));
            }
        }
        ((log_odds >> WEIGHT_BITS) * SCALE as i32) >> ACTIVATION_BITS
    }

    #[inline(always)]
    pub(super) fn attention(&self) -> Attention<'a> {
        let wide = turned(
            apply(&self.weights.attention, &self.weights.attention_bias, &self.hidden),
            self.mover,
        );
        let mut by_feature = [0; 2 * FEATURES];
        for (narrow, wide) in by_feature.iter_mut().zip(wide) {
            *narrow = wide.clamp(-LARGEST_ACTIVATION, LARGEST_ACTIVATION) as i16;
        }
        Attention { weights: self.weights, by_feature }
    }
}

impl Attention<'_> {
    #[inline(always)]
    pub(super) fn promise(&self, board: &Board, point: Point, totals: &Both) -> i32 {
        let mut seen = 0i32;
        for (&total, &weight) in totals.0.as_flattened().iter().zip(&self.by_feature) {
            seen =
                seen.wrapping_add(i32::from(total.clamp(0, LARGEST_FEATURE)) * i32::from(weight));
        }
        let mut log_odds = seen >> ACTIVATION_BITS;
        for (place, side) in [board.mover(), !board.mover()].into_iter().enumerate() {
            log_odds += i32::from(
                self.weights.promises[usize::from(board.pattern(side, point)) % PATTERN_SLOTS]
                    [place],
            );
            log_odds += i32::from(
                self.weights.nearness[place][nearness(point, board.recent_moves()[place])],
            );
        }
        (log_odds * SCALE as i32) >> ACTIVATION_BITS
    }
}
