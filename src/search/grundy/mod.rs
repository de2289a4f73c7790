//! The Grundy values of Treblecross, which is the octal game 0.007.
//!
//! A board of n cells is the *heap* n + 2. A heap's value is the least number that is not
//! `value(a) ^ value(b)` for any split `a + b = heap - 3`. `block` finds it without trying most
//! splits; this file shares the blocks between threads.

mod block;
mod known;
mod scans;
pub mod segments;
#[cfg(feature = "app")]
mod summary;

use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU16, AtomicUsize};

use self::block::Block;
use self::known::Known;
use self::scans::{LANES, Scanner};
#[cfg(feature = "app")]
pub use self::summary::Summary;
use super::limits::threads::start_helper;

/// A value is *rare* if it has an even number of these bits. Any mask gives the same values.
const RARE_MASK: u16 = 0x7b8;
/// Up to here, trying every split is as quick, and the blocks need a start to build on.
const PLAIN_HEAPS: usize = 1_280;
/// Each thread holds a copy of the values, and the blocks end one after another anyway.
const MOST_THREADS: usize = 8;

/// The Grundy values of the empty Treblecross boards, computed as far as asked.
pub struct Grundy {
    /// One for each thread. The first is always up to date.
    copies: Vec<Known>,
    scanner: Scanner,
}

/// The values that one call adds, as the threads hand them to each other.
struct Batch {
    start: usize,
    values: Vec<AtomicU16>,
    finished: AtomicUsize,
}

impl Grundy {
    /// An empty table that computes on up to this many threads, with the processor's best
    /// vector instructions.
    pub fn new(threads: usize) -> Grundy {
        Grundy::with_mask(threads, RARE_MASK)
    }

    fn with_mask(threads: usize, mask: u16) -> Grundy {
        Grundy {
            copies: vec![Known::new(mask); threads.clamp(1, MOST_THREADS)],
            scanner: Scanner::fastest(),
        }
    }

    /// Uses only the instructions that every processor of this architecture has.
    #[must_use]
    #[cfg(feature = "app")]
    pub fn portable(self) -> Grundy {
        Grundy { scanner: Scanner::PORTABLE, ..self }
    }

    /// The values by the board's length, from 0 cells.
    pub fn values(&self) -> &[u16] {
        &self.copies[0].heaps()[2..]
    }

    /// The bytes that the table takes when it reaches a board of this many cells.
    #[cfg(feature = "app")]
    pub fn bytes_for(&self, cells: usize) -> usize {
        cells.saturating_mul(size_of::<u16>() * self.copies.len())
    }

    /// Sets aside the memory for boards of up to this many cells. Says whether it was there.
    #[cfg(feature = "app")]
    pub fn reserve(&mut self, cells: usize) -> bool {
        cells < u32::MAX as usize - 2 && self.copies.iter_mut().all(|copy| copy.reserve(cells + 3))
    }

    /// Takes the next board's value on trust, from a saved table.
    #[cfg(feature = "app")]
    pub fn push_saved(&mut self, value: u16) {
        self.copies[0].push(value);
    }

    /// A board's value worked out afresh from the smaller boards', if the table has them all.
    #[cfg(feature = "app")]
    pub fn by_definition(&self, cells: usize) -> Option<u16> {
        self.copies[0].heaps().get(..cells.checked_add(2)?).map(by_definition)
    }

    /// Computes the values up to a board of this many cells.
    pub fn extend_to(&mut self, cells: usize) {
        const BATCH: usize = 1 << 16;
        let end = cells + 3;
        let scanner = self.scanner;
        let Some((main, helpers)) = self.copies.split_first_mut() else { return };
        while main.heaps().len() < end.min(PLAIN_HEAPS) {
            main.push(by_definition(main.heaps()));
        }
        while main.heaps().len() < end {
            let start = main.heaps().len();
            let values = bytemuck::zeroed_vec(BATCH.min(end - start));
            let batch = &Batch { start, values, finished: AtomicUsize::new(0) };
            let next_block = &AtomicUsize::new(0);
            std::thread::scope(|scope| {
                for helper in helpers.iter_mut() {
                    main.heaps()[helper.heaps().len()..]
                        .iter()
                        .for_each(|&value| helper.push(value));
                    start_helper(scope, move || batch.work(helper, next_block, scanner));
                }
                batch.work(main, next_block, scanner);
            });
            batch.catch_up(main);
        }
    }
}

impl Batch {
    /// Takes blocks in turn. The bulk of a block's work needs none of the blocks just before it.
    fn work(&self, known: &mut Known, next_block: &AtomicUsize, scanner: Scanner) {
        let mut block = Block::new(scanner);
        loop {
            let offset = next_block.fetch_add(LANES, Relaxed);
            if offset >= self.values.len() {
                return;
            }
            self.catch_up(known);
            block.prepare(known, self.start + offset);
            while self.finished.load(Acquire) < offset {
                std::thread::yield_now();
            }
            self.catch_up(known);
            let end = self.values.len().min(offset + LANES);
            for shared in &self.values[offset..end] {
                let value = block.finish_next(known);
                known.push(value);
                shared.store(value, Relaxed);
            }
            self.finished.store(end, Release);
        }
    }

    fn catch_up(&self, known: &mut Known) {
        let missing = &self.values[known.heaps().len() - self.start..self.finished.load(Acquire)];
        missing.iter().for_each(|value| known.push(value.load(Relaxed)));
    }
}

/// The value of the heap after these, by trying every split.
fn by_definition(heaps: &[u16]) -> u16 {
    let parts = &heaps[..heaps.len().saturating_sub(2)];
    let bits = parts.iter().fold(0, |bits, value| bits | value);
    let mut reached = vec![false; usize::from(bits) + 1];
    for (one, other) in parts.iter().zip(parts.iter().rev()).take(parts.len().div_ceil(2)) {
        reached[usize::from(one ^ other)] = true;
    }
    reached.iter().take_while(|&&reached| reached).count() as u16
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_path_follows_the_definition_whatever_the_mask() {
        const CELLS: usize = 6_000;
        let mut expected = Vec::new();
        while expected.len() < CELLS + 3 {
            expected.push(by_definition(&expected));
        }
        for mask in [RARE_MASK, 0, 1, 0x55, 0xffff] {
            for (threads, portable) in [(1, false), (1, true), (2, false), (3, true)] {
                let mut grundy = Grundy::with_mask(threads, mask);
                if portable {
                    grundy = grundy.portable();
                }
                for cells in [5, 1_301, 1_302, 4_099, CELLS] {
                    grundy.extend_to(cells);
                    assert_eq!(
                        grundy.values(),
                        &expected[2..cells + 3],
                        "mask {mask:#x}, {threads} threads"
                    );
                }
            }
        }
    }
}
