//! The largest sets of cells, for which there is no machine word.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not};

use bytemuck::Zeroable;

use super::bits::Bits;

const HALF: usize = u128::CAPACITY;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Zeroable)]
pub struct Wide {
    pub low: u128,
    high: u128,
}

impl Bits for Wide {
    const CAPACITY: usize = 2 * HALF;
    const NONE: Wide = Wide { low: 0, high: 0 };

    #[inline]
    fn single(cell: usize) -> Wide {
        let bit = u128::single(cell % HALF);
        if cell < HALF { Wide { low: bit, high: 0 } } else { Wide { low: 0, high: bit } }
    }

    #[inline]
    fn narrowed(set: Wide) -> Wide {
        set
    }

    #[inline]
    fn count(self) -> u32 {
        self.low.count() + self.high.count()
    }

    #[inline]
    fn first(self) -> usize {
        if self.low == 0 { HALF + self.high.first() } else { self.low.first() }
    }

    #[inline]
    fn last(self) -> usize {
        if self.high == 0 { self.low.last() } else { HALF + self.high.last() }
    }

    #[inline]
    fn without_first(self) -> Wide {
        let high = if self.low == 0 { self.high.without_first() } else { self.high };
        Wide { low: self.low.without_first(), high }
    }

    #[inline]
    fn folded(self) -> u64 {
        self.low.folded() ^ self.high.folded().wrapping_mul(0xbf58_476d_1ce4_e5b9).rotate_left(32)
    }
}

impl BitAnd for Wide {
    type Output = Wide;

    #[inline]
    fn bitand(self, other: Wide) -> Wide {
        Wide { low: self.low & other.low, high: self.high & other.high }
    }
}

impl BitOr for Wide {
    type Output = Wide;

    #[inline]
    fn bitor(self, other: Wide) -> Wide {
        Wide { low: self.low | other.low, high: self.high | other.high }
    }
}

impl Not for Wide {
    type Output = Wide;

    #[inline]
    fn not(self) -> Wide {
        Wide { low: !self.low, high: !self.high }
    }
}

impl BitAndAssign for Wide {
    #[inline]
    fn bitand_assign(&mut self, other: Wide) {
        *self = *self & other;
    }
}

impl BitOrAssign for Wide {
    #[inline]
    fn bitor_assign(&mut self, other: Wide) {
        *self = *self | other;
    }
}
