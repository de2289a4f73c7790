//! From the features pooled over the board to a score with its doubt, and to the moves' policy.

use bytemuck::cast_ref;
use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16};

use super::cells::FEATURE_BITS;
use super::lanes::Lanes;
use super::weights::{HIDDEN, Layer, Weights};
use crate::search::board::Board;
use crate::search::board::pattern::PATTERN_SLOTS;
use crate::search::board::point::{Point, nearness};
use crate::search::network::{Opinion, SCALE};
use crate::search::side::Side;

/// Activations and biases are in 256ths, and the layers' weights in 1,024ths.
pub const ACTIVATION_BITS: u32 = 8;
pub const WEIGHT_BITS: u32 = 10;
const LARGEST_ACTIVATION: i16 = 32 << ACTIVATION_BITS;
/// The sums enter as eighths, so the largest `i16` makes the largest activation.
const SUM_BITS: u32 = 3 + FEATURE_BITS - ACTIVATION_BITS;

const LARGEST_DOUBT: i32 = 500;

/// Each feature's sum over the board, and its highest value.
pub(super) struct Pooled {
    pub(super) sums: Lanes,
    pub(super) peaks: Lanes,
}

/// The first layer, which the score and the policies share.
#[derive(Clone, Copy)]
pub(super) struct Head<'a> {
    weights: &'a Weights,
    pub(super) mover: Side,
    goal: usize,
    hidden: Lanes,
}

/// What each of a cell's features counts for in this position; X's, then O's.
pub(super) struct Attention<'a> {
    weights: &'a Weights,
    by_feature: Lanes,
}

/// The outputs of some layers together, each between `least` and the largest activation.
#[inline(always)]
fn apply<S: Simd>(simd: S, layers: &[(&Layer, &Lanes)], biases: &Lanes, least: i16) -> Lanes {
    let mut sums = [i32x16::splat(simd, 0); 2];
    for &(layer, inputs) in layers {
        for (&two, weights) in cast_ref::<Lanes, [i32; HIDDEN / 2]>(inputs).iter().zip(layer) {
            let two: i16x32<S> = i32x16::splat(simd, two).bitcast();
            sums[0] += two.pairwise_dot_product(weights[0].whole(simd));
            sums[1] += two.pairwise_dot_product(weights[1].whole(simd));
        }
    }
    let sums = (sums[0] >> WEIGHT_BITS).saturating_narrow(sums[1] >> WEIGHT_BITS);
    Lanes(sums.saturating_add(biases.whole(simd)).max(least).min(LARGEST_ACTIVATION).to_array())
}

#[inline(always)]
fn dot<S: Simd>(simd: S, one: &Lanes, other: &Lanes) -> i32 {
    one.whole(simd).pairwise_dot_product(other.whole(simd)).reduce_sum()
}

/// The weighted sum of both layers, as a score.
#[inline(always)]
fn output<S: Simd>(simd: S, layers: [&Lanes; 2], weights: &[Lanes; 2]) -> i32 {
    let log_odds =
        dot(simd, layers[0], &weights[0]).wrapping_add(dot(simd, layers[1], &weights[1]));
    ((log_odds >> WEIGHT_BITS) * SCALE as i32) >> ACTIVATION_BITS
}

/// From X's lane and O's to the mover's and the opponent's, or back.
#[inline(always)]
fn as_seen_by(mover: Side, lanes: Lanes) -> Lanes {
    if mover == Side::X { lanes } else { lanes.turned() }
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
        let sums = pooled.sums.whole(simd) >> SUM_BITS;
        let peaks = pooled.peaks.whole(simd) << (ACTIVATION_BITS - FEATURE_BITS);
        let sums = as_seen_by(mover, Lanes(sums.to_array()));
        let peaks = as_seen_by(mover, Lanes(peaks.to_array()));
        let layers = [(&weights.first[0], &sums), (&weights.first[1], &peaks)];
        let hidden = apply(simd, &layers, &weights.first_biases[goal], 0);
        Head { weights, mover, goal, hidden }
    }

    #[inline(always)]
    pub(super) fn opinion<S: Simd>(&self, simd: S) -> Opinion {
        let Head { weights, hidden, goal, .. } = self;
        let second = apply(simd, &[(&weights.second, hidden)], &weights.second_biases[*goal], 0);
        Opinion {
            score: output(simd, [hidden, &second], &weights.value)
                .clamp(i16::MIN.into(), i16::MAX.into()),
            doubt: output(simd, [hidden, &second], &weights.doubt).clamp(0, LARGEST_DOUBT),
        }
    }

    #[inline(always)]
    pub(super) fn attention<S: Simd>(&self, simd: S) -> Attention<'a> {
        let Head { weights, ref hidden, mover, .. } = *self;
        let layers = [(&weights.attention, hidden)];
        let by_feature = apply(simd, &layers, &weights.attention_bias, -LARGEST_ACTIVATION);
        Attention { weights, by_feature: as_seen_by(mover, by_feature) }
    }
}

impl Attention<'_> {
    #[inline(always)]
    pub(super) fn policy<S: Simd>(
        &self,
        simd: S,
        board: &Board,
        point: Point,
        features: &Lanes,
    ) -> i32 {
        let mut log_odds = dot(simd, features, &self.by_feature) >> FEATURE_BITS;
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
