//! Short arrays of whole numbers, which vectors load whole.
//!
//! `fearless_simd` supplies the vectors of the instruction set that is found at run time. Only
//! `#[inline(always)]` code is compiled for it.

use bytemuck::{Pod, Zeroable, cast};
use fearless_simd::prelude::*;
use fearless_simd::{i16x16, i16x32};

/// How many features a side has in each cell.
pub const FEATURES: usize = 16;

/// Those of two sides.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Lanes(pub(super) [i16; 2 * FEATURES]);

impl Lanes {
    pub(super) const ZERO: Lanes = Lanes([0; 2 * FEATURES]);

    #[inline(always)]
    pub(super) fn of<S: Simd>([first, second]: [i16x16<S>; 2]) -> Lanes {
        Lanes(first.combine(second).to_array())
    }

    #[inline(always)]
    pub(super) fn whole<S: Simd>(&self, simd: S) -> i16x32<S> {
        i16x32::load_array_ref(simd, &self.0)
    }

    #[inline(always)]
    pub(super) fn lane<S: Simd>(&self, simd: S, index: usize) -> i16x16<S> {
        i16x16::from_slice(simd, &self.0[index * FEATURES..][..FEATURES])
    }

    /// With its sides changed over.
    #[inline(always)]
    pub(super) fn turned(self) -> Lanes {
        let [first, second]: [[i16; FEATURES]; 2] = cast(self);
        cast([second, first])
    }
}

/// Each number cut to between 0 and `most`, and then without its lowest `bits`.
#[inline(always)]
pub(super) fn rectified<S: Simd>(numbers: i16x16<S>, most: i16, bits: u32) -> i16x16<S> {
    numbers.max(0).min(most) >> bits
}
