//! The loops that compare many splits at once. They are plain Rust, which the compiler turns into
//! vector code once for each instruction set; the processor's best is chosen at run time.

use pulp::{Arch, Simd, WithSimd};

use super::known::Part;

/// The heaps in a block.
pub(super) const LANES: usize = 32;
/// How many candidates each heap of a block tests in one pass over a list of parts.
pub(super) const CANDIDATES: usize = 4;

pub(super) type Lanes = [u16; LANES];

#[derive(Clone, Copy)]
pub(super) struct Scanner(Arch);

impl Scanner {
    #[cfg(feature = "app")]
    pub(super) const PORTABLE: Scanner = Scanner(Arch::Scalar);

    pub(super) fn fastest() -> Scanner {
        Scanner(Arch::new())
    }

    /// For each candidate, 0 if some part splits its heap into it. The first lane's two parts
    /// add up to `total`, and each further lane's to one more.
    pub(super) fn test(
        self,
        heaps: &[u16],
        total: usize,
        parts: &[Part],
        candidates: &[Lanes; CANDIDATES],
    ) -> [Lanes; CANDIDATES] {
        self.0.dispatch(Test { heaps, total, parts, candidates })
    }

    /// Whether any split of `parts`, the first with the last and so on inwards, gives `wanted`.
    pub(super) fn finds(self, parts: &[u16], wanted: u16) -> bool {
        self.0.dispatch(Find { parts, wanted })
    }
}

struct Test<'a> {
    heaps: &'a [u16],
    total: usize,
    parts: &'a [Part],
    candidates: &'a [Lanes; CANDIDATES],
}

impl WithSimd for Test<'_> {
    type Output = [Lanes; CANDIDATES];

    #[inline(always)]
    fn with_simd<S: Simd>(self, _: S) -> Self::Output {
        let candidates = *self.candidates;
        let mut nearest = [[u16::MAX; LANES]; CANDIDATES];
        for part in self.parts {
            let others = &self.heaps[self.total - part.heap as usize..][..LANES];
            for (nearest, candidates) in nearest.iter_mut().zip(&candidates) {
                for lane in 0..LANES {
                    nearest[lane] = nearest[lane].min(others[lane] ^ part.value ^ candidates[lane]);
                }
            }
        }
        nearest
    }
}

struct Find<'a> {
    parts: &'a [u16],
    wanted: u16,
}

impl WithSimd for Find<'_> {
    type Output = bool;

    #[inline(always)]
    fn with_simd<S: Simd>(self, _: S) -> bool {
        const STRETCH: usize = 1024;
        let half = self.parts.len().div_ceil(2);
        let small = &self.parts[..half];
        let large = &self.parts[self.parts.len() - half..];
        for (small, large) in small.chunks(STRETCH).zip(large.rchunks(STRETCH)) {
            let mut nearest = u16::MAX;
            for (one, other) in small.iter().zip(large.iter().rev()) {
                nearest = nearest.min(one ^ other ^ self.wanted);
            }
            if nearest == 0 {
                return true;
            }
        }
        false
    }
}
