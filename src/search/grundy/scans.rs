//! The loops that compare many splits at once. They are plain Rust, which the compiler turns into
//! vector code once for each instruction set; the processor's best is chosen at run time.

use fearless_simd::{Level, dispatch};

use super::known::Part;

/// The heaps in a block.
pub(super) const LANES: usize = 32;
/// How many candidates each heap of a block tests in one pass over a list of parts.
pub(super) const CANDIDATES: usize = 4;

pub(super) type Lanes = [u16; LANES];

#[derive(Clone, Copy)]
pub(super) struct Scanner(Level);

impl Scanner {
    #[cfg(feature = "app")]
    pub(super) const PORTABLE: Scanner = Scanner(Level::baseline());

    pub(super) fn fastest() -> Scanner {
        Scanner(Level::new())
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
        dispatch!(self.0, _ => test(heaps, total, parts, *candidates))
    }

    /// Whether any split of `parts`, the first with the last and so on inwards, gives `wanted`.
    pub(super) fn finds(self, parts: &[u16], wanted: u16) -> bool {
        dispatch!(self.0, _ => finds(parts, wanted))
    }
}

#[inline(always)]
fn test(
    heaps: &[u16],
    total: usize,
    parts: &[Part],
    candidates: [Lanes; CANDIDATES],
) -> [Lanes; CANDIDATES] {
    let mut nearest = [[u16::MAX; LANES]; CANDIDATES];
    for part in parts {
        let others = &heaps[total - part.heap as usize..][..LANES];
        for (nearest, candidates) in nearest.iter_mut().zip(&candidates) {
            for lane in 0..LANES {
                nearest[lane] = nearest[lane].min(others[lane] ^ part.value ^ candidates[lane]);
            }
        }
    }
    nearest
}

#[inline(always)]
fn finds(parts: &[u16], wanted: u16) -> bool {
    const STRETCH: usize = 1024;
    let half = parts.len().div_ceil(2);
    let small = &parts[..half];
    let large = &parts[parts.len() - half..];
    for (small, large) in small.chunks(STRETCH).zip(large.rchunks(STRETCH)) {
        let mut nearest = u16::MAX;
        for (one, other) in small.iter().zip(large.iter().rev()) {
            nearest = nearest.min(one ^ other ^ wanted);
        }
        if nearest == 0 {
            return true;
        }
    }
    false
}
