//! The alpha-beta search's transposition table, shared by its threads.
//!
//! Entries can collide, which is fine for estimates. No proof depends on them.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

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
pub(in crate::engine) struct Table {
    words: Vec<AtomicU64>,
    age: u64,
}

const WAYS: usize = 4;

impl Table {
    pub(in crate::engine) fn new(bytes: usize) -> Table {
        Table { words: memory::table(bytes / 8, WAYS), age: 0 }
    }

    /// Lets the next search's entries replace the present ones first.
    pub(in crate::engine) fn grow_older(&mut self) {
        self.age = (self.age + 1) % 16;
    }

    fn bucket(&self, hash: u64) -> &[AtomicU64; WAYS] {
        let buckets = self.words.as_chunks().0;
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
