//! Short arrays of whole numbers, as the vectors of whichever instruction set is at hand.
//!
//! `pulp` supplies the vectors of the instruction set that is found at run time. Only
//! `#[inline(always)]` code is compiled for it.

use bytemuck::{Pod, Zeroable, cast_slice, cast_slice_mut, try_cast_slice_mut};
use pulp::Simd;

/// How many features a side has in each cell.
pub const FEATURES: usize = 16;

/// One side's.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(32))]
pub(super) struct Lane(pub(super) [i16; FEATURES]);

/// Two of them, which fill the widest vector.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Lanes(pub(super) [Lane; 2]);

impl Lanes {
    pub(super) const ZERO: Lanes = Lanes([Lane([0; FEATURES]); 2]);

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

/// The part that has the same features of the other side. The widest vector has both sides.
#[inline(always)]
pub(super) fn opposite<S: Simd>(part: usize) -> usize {
    (part + Lanes::parts::<S>() / 2) % Lanes::parts::<S>()
}

/// With its sides changed over, if it has both.
#[inline(always)]
pub(super) fn turned<S: Simd>(numbers: S::i16s) -> S::i16s {
    let mut turned = [numbers];
    if let Ok([own, other]) = try_cast_slice_mut::<S::i16s, [i16; FEATURES]>(&mut turned) {
        std::mem::swap(own, other);
    }
    turned[0]
}

/// Each number cut to between 0 and `most`, and then without its lowest `bits`.
#[inline(always)]
pub(super) fn rectified<S: Simd>(simd: S, numbers: S::i16s, most: i16, bits: u32) -> S::i16s {
    let mut cut =
        [simd.min_i16s(simd.max_i16s(numbers, simd.splat_i16s(0)), simd.splat_i16s(most))];
    // `pulp` has no shift for these, but the optimiser makes one of this.
    for number in cast_slice_mut::<S::i16s, i16>(&mut cut) {
        *number >>= bits;
    }
    cut[0]
}
