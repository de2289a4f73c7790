//! Sets of cells, or of lines, by their numbers.

use std::ops::{BitAnd, BitOr, Sub};

/// A set of numbers below `64 * N`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Set<const N: usize>([u64; N]);

impl<const N: usize> Set<N> {
    pub(crate) const EMPTY: Self = Set([0; N]);

    /// It takes any number.
    pub(crate) fn has(&self, number: usize) -> bool {
        self.0.get(number / 64).is_some_and(|word| word >> (number % 64) & 1 == 1)
    }

    fn single(number: usize) -> Self {
        Set(std::array::from_fn(|index| u64::from(index == number / 64) << (number % 64)))
    }

    pub(crate) fn with(self, number: usize) -> Self {
        self | Set::single(number)
    }

    pub(crate) fn without(self, number: usize) -> Self {
        self - Set::single(number)
    }

    pub(crate) fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub(crate) fn is_within(self, other: Self) -> bool {
        (self - other).is_empty()
    }

    /// In rising order.
    pub(crate) fn iter(mut self) -> impl Iterator<Item = usize> {
        let mut index = 0;
        std::iter::from_fn(move || {
            while *self.0.get(index)? == 0 {
                index += 1;
            }
            let bit = self.0[index].trailing_zeros() as usize;
            self.0[index] &= self.0[index] - 1;
            Some(64 * index + bit)
        })
    }

    /// The lowest and the highest.
    pub(crate) fn ends(self) -> Option<[usize; 2]> {
        let mut ends = [usize::MAX, 0];
        for (index, word) in self.0.into_iter().enumerate() {
            let lowest = ends[0].min(64 * index + word.trailing_zeros() as usize);
            let highest = 64 * index + (word | 1).ilog2() as usize;
            ends = std::hint::select_unpredictable(word == 0, ends, [lowest, highest]);
        }
        (!self.is_empty()).then_some(ends)
    }

    /// The lowest above a number.
    pub(crate) fn after(&self, number: usize) -> Option<usize> {
        let word = |index: usize| match index == number / 64 {
            true => self.0[index] & !1 << (number % 64),
            false => self.0[index],
        };
        let index = (number / 64..N).find(|&index| word(index) != 0)?;
        Some(64 * index + word(index).trailing_zeros() as usize)
    }

    /// The highest below a number.
    pub(crate) fn before(&self, number: usize) -> Option<usize> {
        let word = |index: usize| match index == number / 64 {
            true => self.0[index] & !(!0 << (number % 64)),
            false => self.0[index],
        };
        let index = (0..=number / 64).rfind(|&index| word(index) != 0)?;
        Some(64 * index + word(index).ilog2() as usize)
    }

    pub(crate) fn filter(self, keeps: impl Fn(usize) -> bool) -> Self {
        Set(std::array::from_fn(|index| {
            let bits = Set([self.0[index]]).iter();
            bits.fold(0, |word, bit| word | u64::from(keeps(64 * index + bit)) << bit)
        }))
    }

    fn combine(self, other: Self, words: impl Fn(u64, u64) -> u64) -> Self {
        Set(std::array::from_fn(|index| words(self.0[index], other.0[index])))
    }
}

impl<const N: usize> FromIterator<usize> for Set<N> {
    fn from_iter<I: IntoIterator<Item = usize>>(numbers: I) -> Self {
        numbers.into_iter().fold(Set::EMPTY, Set::with)
    }
}

impl<const N: usize> BitAnd for Set<N> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combine(other, |one, other| one & other)
    }
}

impl<const N: usize> BitOr for Set<N> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combine(other, |one, other| one | other)
    }
}

impl<const N: usize> Sub for Set<N> {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, |one, other| one & !other)
    }
}
