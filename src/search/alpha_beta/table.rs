//! The alpha-beta search's transposition table, shared by its threads.
//!
//! Entries can collide, which is fine for estimates. No proof depends on them.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::{DECISIVE, PLY};
use crate::search::board::point::Point;
use crate::search::limits::memory;
use crate::search::network::Opinion;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    Upper = 1,
    Lower = 2,
    Exact = 3,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub best: Point,
    pub score: i16,
    pub depth: u8,
    pub bound: Bound,
}

/// The table counts a forced win's plies from its own position, the search from the root.
fn shift_decisive(score: i32, plies: i32) -> i32 {
    if score.abs() >= DECISIVE { score + score.signum() * plies } else { score }
}

impl Entry {
    /// What a search between `alpha` and `beta` has found, so many plies from the root.
    #[inline]
    pub fn new(best: Point, score: i32, alpha: i32, beta: i32, depth: i32, ply: usize) -> Entry {
        let bound = if score >= beta {
            Bound::Lower
        } else if score > alpha {
            Bound::Exact
        } else {
            Bound::Upper
        };
        let depth = depth.clamp(0, u8::MAX.into()) as u8;
        Entry { best, score: shift_decisive(score, ply as i32) as i16, depth, bound }
    }

    /// Its score, if that is all that a search of the narrowest window needs.
    #[inline]
    pub fn settles(self, beta: i32, depth: i32, ply: usize) -> Option<i32> {
        let score = shift_decisive(self.score.into(), -(ply as i32));
        let is_final = score.abs() >= DECISIVE && (score > 0) == (score >= beta);
        let is_deep_enough = i32::from(self.depth) >= depth || is_final;
        (is_deep_enough && self.decides(score, beta)).then_some(score)
    }

    /// Whether the true score is known to be on the same side of `beta` as `score` is.
    pub fn decides(self, score: i32, beta: i32) -> bool {
        self.bound != if score >= beta { Bound::Upper } else { Bound::Lower }
    }
}

/// An entry is one word, so no thread sees half of one. From the top: 24 bits of hash, 4 of age,
/// 2 of bound, 8 of depth, 10 of move and 16 of score.
///
/// A small table is the quicker one, so it starts as one part and doubles during long searches.
pub struct Table {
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
/// Changes a hash into that of the position's opinion, which has the same bucket.
const OPINION_KEY: u64 = 1 << 63;

/// A part has a bucket to spare, so that each can lie within one line of the cache.
#[inline]
fn buckets(part: &[AtomicU64]) -> &[[AtomicU64; WAYS]] {
    let start = part.as_ptr().addr().wrapping_neg() / size_of::<AtomicU64>() % WAYS;
    part[start..][..part.len() - WAYS].as_chunks().0
}

impl Table {
    /// One that may grow to so many bytes.
    pub fn new(bytes: usize) -> Table {
        let most_parts = 1 << (bytes / PART_BYTES).clamp(1, MOST_PARTS).ilog2();
        Table {
            first: memory::table((bytes.min(PART_BYTES) / 8).max(WAYS) + WAYS, 2 * WAYS),
            further: (1..most_parts).map(|_| OnceLock::new()).collect(),
            parts_in_use: AtomicUsize::new(1),
            age: 0,
        }
    }

    /// Doubles the table if this search has filled half of its newest part. Half of the entries
    /// are then in the wrong part, and lost.
    pub fn grow_if_crowded(&self) {
        let parts = self.parts_in_use.load(Relaxed);
        let is_fresh = |word: u64| word != 0 && word >> 36 & 15 == self.age;
        let sample = buckets(self.part(parts - 1)).as_flattened().iter().take(SAMPLE);
        if sample.filter(|word| is_fresh(word.load(Relaxed))).count() > SAMPLE / 2
            && let Some(added) = self.further.get(parts - 1..2 * parts - 1)
            && let Some(tables) = added
                .iter()
                .map(|_| memory::try_table(PART_BYTES / 8 + WAYS))
                .collect::<Option<Vec<_>>>()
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
    pub fn grow_older(&mut self) {
        self.age = (self.age + 1) % 16;
    }

    fn bucket(&self, hash: u64) -> &[AtomicU64; WAYS] {
        let buckets = buckets(self.part(hash as usize & (self.parts_in_use.load(Relaxed) - 1)));
        &buckets[((u64::from(hash as u32) * buckets.len() as u64) >> 32) as usize]
    }

    #[inline]
    pub fn get(&self, hash: u64) -> Option<Entry> {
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

    /// What the network has made of a position.
    #[inline]
    pub fn opinion(&self, hash: u64) -> Option<Opinion> {
        let Entry { best, score, .. } = self.get(hash ^ OPINION_KEY)?;
        Some(Opinion { score: score.into(), doubt: best.into() })
    }

    /// It is an entry of no depth, with the doubt in the move's place.
    pub fn put_opinion(&self, hash: u64, Opinion { score, doubt }: Opinion) {
        let entry =
            Entry { best: doubt as Point, score: score as i16, depth: 0, bound: Bound::Exact };
        self.put(hash ^ OPINION_KEY, entry);
    }

    pub fn put(&self, hash: u64, entry: Entry) {
        let worth = |slot: &&AtomicU64| {
            let word = slot.load(Relaxed);
            let searches_ago = (self.age.wrapping_sub(word >> 36) & 15) as i32;
            let is_same = (word ^ hash) >> 40 == 0;
            if is_same || word == 0 {
                i32::MIN
            } else {
                i32::from((word >> 26) as u8) - 4 * PLY * searches_ago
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
    let mut table = Table::new(5 * PART_BYTES);
    let entry = Entry { best: 77, score: -5, depth: 3, bound: Bound::Exact };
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

#[test]
fn a_positions_opinion_and_its_entry_leave_each_other_alone() {
    let table = Table::new(0);
    let hash = 0x1234_5678_9abc_def0;
    table.put_opinion(hash, Opinion { score: -700, doubt: 500 });
    assert!(table.get(hash).is_none());
    table.put(hash, Entry { best: 77, score: 5, depth: 3, bound: Bound::Lower });
    assert_eq!(table.opinion(hash).map(|known| (known.score, known.doubt)), Some((-700, 500)));
    assert_eq!(table.get(hash).map(|entry| (entry.best, entry.score)), Some((77, 5)));
}
