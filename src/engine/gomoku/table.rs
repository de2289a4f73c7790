//! The alpha-beta search's transposition table, shared by its threads.
//!
//! Entries can collide, which is fine for estimates. No proof depends on them.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::point::Point;
use crate::engine::memory;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Bound {
    Upper = 1,
    Lower = 2,
    Exact = 3,
}

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) best: Point,
    pub(super) score: i16,
    pub(super) depth: u8,
    pub(super) bound: Bound,
}

impl Entry {
    /// Whether the true score is known to be on the same side of `beta` as `score` is.
    pub(super) fn decides(self, score: i32, beta: i32) -> bool {
        self.bound != if score >= beta { Bound::Upper } else { Bound::Lower }
    }
}

/// An entry is one word, so no thread sees half of one. From the top: 24 bits of hash, 4 of age,
/// 2 of bound, 8 of depth, 10 of move and 16 of score.
///
/// A small table is the quicker one, so it starts as one part and doubles during long searches.
pub(in crate::engine) struct Table {
    first: Vec<AtomicU64>,
    further: Vec<OnceLock<Vec<AtomicU64>>>,
    /// A power of two.
    parts_in_use: AtomicUsize,
    age: u64,
}

const WAYS: usize = 4;
const PART_BYTES: usize = 4 << 20;
/// The hash's lowest bits pick the part, and those above them the bucket.
const MOST_PARTS: usize = 1 << 12;
/// How many entries tell how full a part is.
const SAMPLE: usize = 256;

impl Table {
    /// One that may grow to so many bytes.
    pub(in crate::engine) fn new(bytes: usize) -> Table {
        let most_parts = 1 << (bytes / PART_BYTES).clamp(1, MOST_PARTS).ilog2();
        Table {
            first: memory::table(bytes.min(PART_BYTES) / 8, WAYS),
            further: (1..most_parts).map(|_| OnceLock::new()).collect(),
            parts_in_use: AtomicUsize::new(1),
            age: 0,
        }
    }

    /// Doubles the table if this search has filled half of its newest part. Half of the entries
    /// are then in the wrong part, and lost.
    pub(super) fn grow_if_crowded(&self) {
        let parts = self.parts_in_use.load(Relaxed);
        let is_fresh = |word: u64| word != 0 && word >> 36 & 15 == self.age;
        let sample = self.part(parts - 1).iter().take(SAMPLE);
        if sample.filter(|word| is_fresh(word.load(Relaxed))).count() > SAMPLE / 2
            && let Some(added) = self.further.get(parts - 1..2 * parts - 1)
            && let Some(tables) =
                added.iter().map(|_| memory::try_table(PART_BYTES / 8)).collect::<Option<Vec<_>>>()
        {
            // Another thread may have been first, which does as well.
            added.iter().zip(tables).for_each(|(part, table)| _ = part.set(table));
            self.parts_in_use.fetch_max(2 * parts, Relaxed);
        }
    }

    fn part(&self, number: usize) -> &[AtomicU64] {
        self.further.get(number.wrapping_sub(1)).and_then(OnceLock::get).unwrap_or(&self.first)
    }

    /// Lets the next search's entries replace the present ones first.
    pub(in crate::engine) fn grow_older(&mut self) {
        self.age = (self.age + 1) % 16;
    }

    fn bucket(&self, hash: u64) -> &[AtomicU64; WAYS] {
        let buckets =
            self.part(hash as usize & (self.parts_in_use.load(Relaxed) - 1)).as_chunks().0;
        &buckets[((u64::from(hash as u32) * buckets.len() as u64) >> 32) as usize]
    }

    pub(super) fn get(&self, hash: u64) -> Option<Entry> {
        let mut words = self.bucket(hash).iter().map(|word| word.load(Relaxed));
        let word = words.find(|word| (word ^ hash) >> 40 == 0)?;
        let bound = [None, Some(Bound::Upper), Some(Bound::Lower), Some(Bound::Exact)];
        Some(Entry {
            best: (word >> 16 & 1023) as Point,
            score: word as i16,
            depth: (word >> 26) as u8,
            bound: bound[(word >> 34 & 3) as usize]?,
        })
    }

    pub(super) fn put(&self, hash: u64, entry: Entry) {
        let worth = |slot: &&AtomicU64| {
            let word = slot.load(Relaxed);
            let searches_ago = (self.age.wrapping_sub(word >> 36) & 15) as i32;
            let is_same = (word ^ hash) >> 40 == 0;
            if is_same || word == 0 {
                i32::MIN
            } else {
                i32::from((word >> 26) as u8) - 4 * searches_ago
            }
        };
        let word = hash >> 40 << 40
            | self.age << 36
            | (entry.bound as u64) << 34
            | u64::from(entry.depth) << 26
            | u64::from(entry.best) << 16
            | u64::from(entry.score as u16);
        if let Some(slot) = self.bucket(hash).iter().min_by_key(worth) {
            slot.store(word, Relaxed);
        }
    }
}

#[test]
fn a_table_grows_with_one_long_search_up_to_its_limit_and_not_with_many_short_ones() {
    use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

    let hash = |number: u64| BuildHasherDefault::<DefaultHasher>::new().hash_one(number);
    let (mut table, entry) =
        (Table::new(5 * PART_BYTES), Entry { best: 77, score: -5, depth: 3, bound: Bound::Exact });
    let search = |table: &Table, numbers: std::ops::Range<u64>| {
        numbers.for_each(|number| table.put(hash(number), entry));
        table.grow_if_crowded();
        table.parts_in_use.load(Relaxed)
    };
    for round in 0..10 {
        table.grow_older();
        assert_eq!(search(&table, round * 100_000..(round + 1) * 100_000), 1);
    }
    let parts = [1, 2, 3, 4].map(|round| search(&table, round << 20..(round + 1) << 20));
    assert_eq!(parts, [2, 4, 4, 4]);
    (0..1_000).for_each(|number| table.put(hash(number), Entry { depth: 9, ..entry }));
    assert!((0..1_000).all(|number| table.get(hash(number)).is_some_and(|found| found.depth == 9)));
}
