//! Rough powers and logarithms, read off a number's bits. Unlike the system's, they are the same on
//! every machine, and so is the search that they steer.

use std::f32::consts::{LN_2, LOG2_E};

/// The bits of 1, and how they rise with each doubling.
const ONE: f32 = 1.0_f32.to_bits() as f32;
const DOUBLING: f32 = (2.0_f32.to_bits() - 1.0_f32.to_bits()) as f32;
/// Far from where the numbers end.
const LARGEST_POWER: f32 = 40.0;

/// Within 7%.
#[inline]
pub(super) fn exp(power: f32) -> f32 {
    f32::from_bits((ONE + power.clamp(-LARGEST_POWER, LARGEST_POWER) * LOG2_E * DOUBLING) as u32)
}

/// The inverse of `exp`.
#[inline]
pub(super) fn ln(number: f32) -> f32 {
    (number.to_bits() as f32 - ONE) / DOUBLING * LN_2
}
