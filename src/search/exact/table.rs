//! What the prover has settled. Entries hold their whole key, so a collision changes no proof.
//!
//! Beside them are notes of the work that moves have left. Those only steer, so a hash names them.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use bytemuck::Zeroable;

use super::bits::Bits;
use super::proof_numbers::ProofNumbers;
use crate::search::limits::memory;
use crate::search::limits::threads::locked;

/// Names a position. The live lines are those that lie within the free cells and their owner's
/// marks, so the three sets say all there is to it.
#[derive(Clone, Copy, PartialEq, Eq, Zeroable)]
pub(super) struct Key<B> {
    pub(super) free: B,
    /// The attacker's marks and the defender's, as far as they are on live lines.
    pub(super) marks: [B; 2],
}

impl<B: Bits> Key<B> {
    #[inline]
    pub(super) fn hash(&self) -> u64 {
        [self.free, self.marks[0], self.marks[1]].map(B::folded).into_iter().fold(1, mixed)
    }
}

/// Names a move among the notes and among the threads, by its node's hash.
#[inline]
pub(super) fn move_name<B: Bits>(hash: u64, cell: B) -> u64 {
    mixed(hash, cell.first() as u64)
}

#[inline]
pub(super) fn mixed(hash: u64, more: u64) -> u64 {
    let product = u128::from(hash ^ more) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}

#[derive(Clone, Copy, Zeroable)]
pub(super) struct Entry<B> {
    key: Key<B>,
    /// The cells that the attacker's win needs or, if there is no win, that the defence can spare.
    pub(super) zone: B,
    /// Who attacks, who moves and under which rules. It is never 0, as in an empty entry.
    question: u8,
    /// The attacker wins with this many moves; 0 if that is unknown.
    pub(super) enough: u8,
    /// The attacker does not win with this many.
    pub(super) too_few: u8,
    /// One more than the move with which the mover last got its way; 0 if there is none.
    pub(super) good_cell: u16,
    /// The logarithm of the nodes that it took.
    pub(super) effort: u8,
}

impl<B: Bits> Entry<B> {
    fn is_for(&self, key: &Key<B>, question: u8) -> bool {
        self.key == *key && self.question == question
    }
}

const WAYS: usize = 3;
const NOTES_PER_BUCKET: usize = 4;
/// With so many, the table grows. Fresh memory costs more than the cheap entries that are lost.
const UPDATES_PER_BUCKET: usize = 3;
/// After so many, a thread counts its new entries in and looks whether the table has grown.
const UPDATES_PER_REPORT: usize = 64;

/// The lock lies beside its entries, so that it costs no trip to memory of its own.
#[repr(align(128))]
struct Bucket<B>(Mutex<[Entry<B>; WAYS]>);

impl<B: Bits> Bucket<B> {
    fn empty() -> Bucket<B> {
        Bucket(Mutex::new(Zeroable::zeroed()))
    }
}

struct Store<B> {
    buckets: Vec<Bucket<B>>,
    /// Each has the lowest bits of its name above its work.
    notes: Vec<AtomicU64>,
}

/// Where a hash belongs. In a table four times as long, that is one of four neighbours.
#[inline]
fn place<T>(items: &[T], hash: u64) -> &T {
    &items[((u128::from(hash) * items.len() as u128) >> 64) as usize]
}

/// What the threads agree on.
struct Latest<B> {
    store: Arc<Store<B>>,
    most_buckets: usize,
    updates: usize,
}

/// Starts small, since most positions need little, and grows up to its limit. A clone is another
/// thread's way to the same entries.
#[derive(Clone)]
pub(super) struct Table<B> {
    store: Arc<Store<B>>,
    latest: Arc<Mutex<Latest<B>>>,
    unreported: usize,
}

/// The question's entry, or else the one that is cheapest to lose.
fn slot<'a, B: Bits>(
    entries: &'a mut [Entry<B>; WAYS],
    key: &Key<B>,
    question: u8,
) -> &'a mut Entry<B> {
    let worth =
        |entry: &Entry<B>| (!entry.is_for(key, question), entry.question != 0, entry.effort);
    let way = (0..WAYS).min_by_key(|&way| worth(&entries[way])).unwrap_or(0);
    &mut entries[way]
}

impl<B: Bits> Table<B> {
    pub(super) fn new(bytes: usize) -> Table<B> {
        // While it grows, the old table of a quarter of the size exists beside the new one.
        let each = size_of::<Bucket<B>>() + NOTES_PER_BUCKET * size_of::<AtomicU64>();
        let most_buckets = (bytes / 5 * 4 / each).max(1);
        let mut length = most_buckets;
        while length > 128 {
            length /= 4;
        }
        let buckets = (0..length).map(|_| Bucket::empty()).collect();
        let store =
            Arc::new(Store { buckets, notes: bytemuck::zeroed_vec(length * NOTES_PER_BUCKET) });
        let latest = Latest { store: store.clone(), most_buckets, updates: 0 };
        Table { store, latest: Arc::new(Mutex::new(latest)), unreported: 0 }
    }

    #[inline]
    pub(super) fn get(&self, key: &Key<B>, question: u8) -> Option<Entry<B>> {
        let entries = locked(&place(&self.store.buckets, key.hash()).0);
        entries.iter().find(|entry| entry.is_for(key, question)).copied()
    }

    /// Changes the question's entry, which may be blank.
    #[inline]
    pub(super) fn update(&mut self, key: Key<B>, question: u8, change: impl FnOnce(&mut Entry<B>)) {
        let mut entries = locked(&place(&self.store.buckets, key.hash()).0);
        let entry = slot(&mut entries, &key, question);
        if !entry.is_for(&key, question) {
            *entry = Entry { key, question, ..Entry::zeroed() };
        }
        change(entry);
        drop(entries);
        self.count_update();
    }

    #[inline]
    pub(super) fn noted(&self, name: u64) -> Option<ProofNumbers> {
        let note = place(&self.store.notes, name).load(Relaxed);
        is_note_of(note, name).then(|| ProofNumbers::unpacked(note))
    }

    #[inline]
    pub(super) fn note(&mut self, name: u64, work: ProofNumbers) {
        let note = place(&self.store.notes, name);
        let is_new = !is_note_of(note.load(Relaxed), name);
        note.store(name << ProofNumbers::BITS | work.packed(), Relaxed);
        if is_new {
            self.count_update();
        }
    }

    #[inline]
    fn count_update(&mut self) {
        self.unreported += 1;
        if self.unreported.is_multiple_of(UPDATES_PER_REPORT) {
            self.catch_up();
        }
    }

    /// Moves on to the latest store. What went into an outgrown one meanwhile is lost.
    pub(super) fn catch_up(&mut self) {
        // Rather than wait for a thread that grows it, this one goes on in the old store.
        let Ok(mut latest) = self.latest.try_lock() else { return };
        latest.updates = latest.updates.saturating_add(std::mem::take(&mut self.unreported));
        self.store = latest.store.clone();
        let length = latest.store.buckets.len();
        if latest.updates > length * UPDATES_PER_BUCKET && length * 4 <= latest.most_buckets {
            match latest.store.grown() {
                Some(larger) => latest.store = Arc::new(larger),
                None => latest.most_buckets = length,
            }
            self.store = latest.store.clone();
        }
    }
}

fn is_note_of(note: u64, name: u64) -> bool {
    note != 0 && (note ^ name << ProofNumbers::BITS) >> ProofNumbers::BITS == 0
}

impl<B: Bits> Store<B> {
    /// Four times as large, if the system has room.
    fn grown(&self) -> Option<Store<B>> {
        let buckets = memory::try_table_of(self.buckets.len() * 4, |_| Bucket::empty())?;
        let copy = |index: usize| AtomicU64::new(self.notes[index / 4].load(Relaxed));
        let notes = memory::try_table_of(self.notes.len() * 4, copy)?;
        let entries = self.buckets.iter().flat_map(|bucket| *locked(&bucket.0));
        for entry in entries.filter(|entry| entry.question != 0) {
            let mut bucket = locked(&place(&buckets, entry.key.hash()).0);
            *slot(&mut bucket, &entry.key, entry.question) = entry;
        }
        Some(Store { buckets, notes })
    }
}
