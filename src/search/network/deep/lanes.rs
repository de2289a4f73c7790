//! Short arrays of whole numbers, as the vectors of whichever instruction set is at hand.

use bytemuck::{Pod, Zeroable, cast_slice, cast_slice_mut};
use pulp::Simd;

/// How many features a side has in each cell.
pub const FEATURES: usize = 16;

/// Two lanes of features, which fill the widest vector.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Lanes(pub(super) [[i16; FEATURES]; 2]);

impl Lanes {
    /// How many vectors they fill.
    #[inline(always)]
    pub(super) fn parts<S: Simd>() -> usize {
        2 * FEATURES / S::I16_LANES
    }
}

#[inline(always)]
pub(super) fn vector<S: Simd>(lanes: &Lanes, part: usize) -> S::i16s {
    cast_slice(std::slice::from_ref(lanes))[part]
}

#[inline(always)]
pub(super) fn vector_mut<S: Simd>(lanes: &mut Lanes, part: usize) -> &mut S::i16s {
    &mut cast_slice_mut(std::slice::from_mut(lanes))[part]
}
