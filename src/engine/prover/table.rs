//! What the prover has settled. Entries hold their whole key, so a collision changes no proof.

use bytemuck::Zeroable;

use super::bits::Bits;
use crate::engine::memory;

/// Names a question. The live lines are those that lie within the free cells and their owner's
/// marks, so the three sets say all there is to a position.
#[derive(Clone, Copy, PartialEq, Eq, Zeroable)]
pub(super) struct Key<B> {
    pub(super) free: B,
    /// The attacker's marks and the defender's, as far as they are on live lines.
    pub(super) marks: [B; 2],
}

#[derive(Clone, Copy, Zeroable)]
pub(super) struct Entry<B> {
    pub(super) key: Key<B>,
    /// The cells that the attacker's win needs.
    pub(super) zone: B,
    /// Who attacks, who moves and under which rules. It is never 0, as in an empty entry.
    pub(super) question: u8,
    /// The attacker wins with this many moves; 0 if that is unknown.
    pub(super) enough: u8,
    /// The attacker does not win with this many.
    pub(super) too_few: u8,
    /// One more than the move with which the mover gets its way; 0 if that is unknown.
    pub(super) good_cell: u8,
    /// The logarithm of the nodes that it took.
    pub(super) effort: u8,
}

const WAYS: usize = 4;

/// Starts small, since most positions need little, and grows up to its limit.
pub(super) struct Table<B> {
    buckets: Vec<[Entry<B>; WAYS]>,
    most_buckets: usize,
    filled: usize,
}

impl<B: Bits> Table<B> {
    pub(super) fn new(bytes: usize) -> Table<B> {
        // While it grows, the old table of a quarter of the size exists beside the new one.
        let most_buckets = (bytes / 5 * 4 / size_of::<[Entry<B>; WAYS]>()).max(1);
        let mut buckets = most_buckets;
        while buckets > 128 {
            buckets /= 4;
        }
        Table { buckets: bytemuck::zeroed_vec(buckets), most_buckets, filled: 0 }
    }

    #[inline]
    fn place(&self, key: &Key<B>) -> usize {
        let mix = |hash: u64, set: B| {
            let product = u128::from(hash ^ set.folded()) * 0x9e37_79b9_7f4a_7c15;
            product as u64 ^ (product >> 64) as u64
        };
        let hash = key.marks.into_iter().fold(mix(1, key.free), mix);
        ((u128::from(hash) * self.buckets.len() as u128) >> 64) as usize
    }

    #[inline]
    pub(super) fn get(&self, key: &Key<B>, question: u8) -> Option<&Entry<B>> {
        self.buckets[self.place(key)]
            .iter()
            .find(|entry| entry.key == *key && entry.question == question)
    }

    pub(super) fn put(&mut self, entry: Entry<B>) {
        if self.filled > self.buckets.len() * WAYS / 2
            && self.buckets.len() * 4 <= self.most_buckets
        {
            self.grow();
        }
        let place = self.place(&entry.key);
        let worth = |old: &&mut Entry<B>| {
            let is_same = old.key == entry.key && old.question == entry.question;
            (!is_same, old.question != 0, old.effort)
        };
        if let Some(slot) = self.buckets[place].iter_mut().min_by_key(worth) {
            self.filled += usize::from(slot.question == 0);
            *slot = entry;
        }
    }

    fn grow(&mut self) {
        let Some(larger) = memory::try_table(self.buckets.len() * 4) else {
            self.most_buckets = self.buckets.len();
            return;
        };
        let old = std::mem::replace(&mut self.buckets, larger);
        self.filled = 0;
        old.into_iter()
            .flatten()
            .filter(|entry| entry.question != 0)
            .for_each(|entry| self.put(entry));
    }
}
