//! As many real numbers as a cell has features, and as a layer has units.

use std::ops::{Add, AddAssign, Mul};

use bytemuck::{Pod, Zeroable};
use piskvorky::fit::layout::FEATURES;

pub const UNITS: usize = 2 * FEATURES;

/// One side's features.
pub type Lane = [f32; FEATURES];

/// For a cell's features, the first half is the mover's. In a row, it is the owner's.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Units(pub [f32; UNITS]);

impl Units {
    pub const ZERO: Units = Units([0.0; UNITS]);

    #[inline(always)]
    pub fn of(first: &Lane, second: &Lane) -> Units {
        bytemuck::cast([*first, *second])
    }

    #[inline(always)]
    pub fn lane(&self, index: usize) -> &Lane {
        &self.0.as_chunks().0[index]
    }

    #[inline(always)]
    pub fn lane_mut(&mut self, index: usize) -> &mut Lane {
        &mut self.0.as_chunks_mut().0[index]
    }

    /// With the two sides changed over.
    #[inline(always)]
    pub fn turned(self) -> Units {
        Units::of(self.lane(1), self.lane(0))
    }

    #[inline(always)]
    pub fn zip(mut self, other: Units, join: impl Fn(f32, f32) -> f32) -> Units {
        for unit in 0..UNITS {
            self.0[unit] = join(self.0[unit], other.0[unit]);
        }
        self
    }

    #[inline(always)]
    pub fn max(self, other: Units) -> Units {
        self.zip(other, |one, other| if one > other { one } else { other })
    }

    /// Cut to between 0 and `most`.
    #[inline(always)]
    pub fn rectified(self, most: f32) -> Units {
        self.max(Units::ZERO).zip(self, |value, _| if value < most { value } else { most })
    }

    /// These slopes where `outputs` were not cut, and else zero.
    #[inline(always)]
    pub fn through(self, outputs: Units, most: f32) -> Units {
        self.zip(
            outputs,
            |slope, output| if (output > 0.0) & (output < most) { slope } else { 0.0 },
        )
    }

    /// Rounded down to whole steps, of which so many make 1.
    #[inline(always)]
    pub fn stepped(self, steps: f32) -> Units {
        self.zip(self, |value, _| (value * steps).floor() * steps.recip())
    }

    #[inline(always)]
    pub fn dot(self, other: Units) -> f32 {
        let mut terms = (self * other).0;
        for half in [16, 8, 4, 2, 1] {
            for unit in 0..half {
                terms[unit] += terms[unit + half];
            }
        }
        terms[0]
    }
}

impl Add for Units {
    type Output = Units;

    #[inline(always)]
    fn add(self, other: Units) -> Units {
        self.zip(other, |one, other| one + other)
    }
}

impl AddAssign for Units {
    #[inline(always)]
    fn add_assign(&mut self, other: Units) {
        *self = *self + other;
    }
}

impl Mul for Units {
    type Output = Units;

    #[inline(always)]
    fn mul(self, other: Units) -> Units {
        self.zip(other, |one, other| one * other)
    }
}

impl Mul<f32> for Units {
    type Output = Units;

    #[inline(always)]
    fn mul(self, factor: f32) -> Units {
        self.zip(self, |value, _| value * factor)
    }
}
