//! Sets of cells as machine words.

use std::hash::Hash;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not};

use super::wide::Wide;

/// A set of up to `CAPACITY` cells, numbered from 0.
pub trait Bits:
    Copy
    + Default
    + Eq
    + Hash
    + Send
    + Sync
    + 'static
    + bytemuck::Zeroable
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
    + BitAndAssign
    + BitOrAssign
{
    const CAPACITY: usize;
    const NONE: Self;

    fn single(cell: usize) -> Self;
    /// A set that fits.
    fn narrowed(set: Wide) -> Self;
    fn count(self) -> u32;
    /// The lowest cell of a set that is not empty.
    fn first(self) -> usize;
    /// Its highest.
    fn last(self) -> usize;
    fn without_first(self) -> Self;
    /// The set squeezed into 64 bits, for hashing.
    fn folded(self) -> u64;

    fn of(cells: impl IntoIterator<Item = usize>) -> Self {
        cells.into_iter().fold(Self::NONE, |set, cell| set | Self::single(cell))
    }

    #[inline]
    fn is_empty(self) -> bool {
        self == Self::NONE
    }

    #[inline]
    fn has_several(self) -> bool {
        !self.without_first().is_empty()
    }

    #[inline]
    fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    #[inline]
    fn is_within(self, other: Self) -> bool {
        !self.meets(!other)
    }

    /// Itself or nothing, without a branch.
    #[inline(always)]
    fn only_if(self, condition: bool) -> Self {
        std::hint::select_unpredictable(condition, self, Self::NONE)
    }

    #[inline]
    fn cells(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let cell = (!self.is_empty()).then(|| self.first());
            self = self.without_first();
            cell
        })
    }
}

macro_rules! implement_bits {
    ($($word:ty),*) => {$(
        impl Bits for $word {
            const CAPACITY: usize = <$word>::BITS as usize;
            const NONE: Self = 0;

            #[inline]
            fn single(cell: usize) -> Self {
                1 << cell
            }

            #[inline]
            fn narrowed(set: Wide) -> Self {
                set.low as Self
            }

            #[inline]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline]
            fn first(self) -> usize {
                self.trailing_zeros() as usize % Self::CAPACITY
            }

            #[inline]
            fn last(self) -> usize {
                (self | 1).ilog2() as usize
            }

            #[inline]
            fn without_first(self) -> Self {
                self & self.wrapping_sub(1)
            }

            #[inline]
            fn folded(self) -> u64 {
                let wide = u128::from(self);
                wide as u64 ^ ((wide >> 64) as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15)
            }
        }
    )*};
}

implement_bits!(u64, u128);
