//! Several threads in one proof.
//!
//! All search the same tree and share its table. Each puts off the moves that another is busy with,
//! and leaves a node as soon as another has settled it.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{Node, Outcome, Search};
use crate::search::exact::bits::Bits;
use crate::search::exact::table::Key;
use crate::search::limits::clock::{Budget, Stopped};

const NODES_PER_LOOK: u32 = 16;
const BUSY_SLOTS: usize = 512;

/// By hash, the moves that some thread is searching.
pub(super) struct Busy([AtomicU64; BUSY_SLOTS]);

impl Busy {
    pub(super) fn new() -> Busy {
        Busy([const { AtomicU64::new(0) }; BUSY_SLOTS])
    }

    fn slot(&self, hash: u64) -> &AtomicU64 {
        &self.0[hash as usize % BUSY_SLOTS]
    }

    pub(super) fn has(&self, hash: u64) -> bool {
        self.slot(hash).load(Relaxed) == hash
    }

    fn enter(&self, hash: u64) {
        self.slot(hash).store(hash, Relaxed);
    }

    fn leave(&self, hash: u64) {
        self.slot(hash).store(0, Relaxed);
    }
}

#[derive(Clone, Default)]
pub(super) struct Team<B> {
    pub(super) busy: Option<Arc<Busy>>,
    /// The nodes whose moves this thread is trying, from the root on.
    open: Vec<(Node<B>, Key<B>)>,
    entered: u32,
    /// While the search unwinds to a node that is settled: its ply, outcome and good cell.
    settled: Option<(usize, Outcome<B>, B)>,
}

impl<B: Bits> Team<B> {
    /// The moves that threads are in, if there is another.
    #[inline]
    pub(super) fn others(&self) -> Option<&Busy> {
        self.busy.as_ref().filter(|busy| Arc::strong_count(busy) > 1).map(Arc::as_ref)
    }

    pub(super) fn is_unwinding(&self) -> bool {
        self.settled.is_some()
    }
}

impl<B: Bits> Search<B> {
    /// As `play`, and lets the others see it under a name.
    #[inline]
    pub(super) fn play_in_sight(
        &mut self,
        node: Node<B>,
        cell: B,
        name: u64,
        budget: &mut Budget,
    ) -> Result<Outcome<B>, Stopped> {
        if let Some(busy) = self.team.others() {
            busy.enter(name);
        }
        let outcome = self.play(node, cell, budget);
        if let Some(busy) = &self.team.busy {
            busy.leave(name);
        }
        outcome
    }

    /// Searches a node's moves, unless another thread settles it, or one above it, first.
    #[inline]
    pub(super) fn beside_others(
        &mut self,
        node: Node<B>,
        key: Key<B>,
        search: impl FnOnce(&mut Self) -> Result<Outcome<B>, Stopped>,
    ) -> Result<Outcome<B>, Stopped> {
        if self.team.others().is_none() {
            return search(self);
        }
        self.team.entered = self.team.entered.wrapping_add(1);
        if self.team.entered.is_multiple_of(NODES_PER_LOOK) {
            self.team.settled = self.team.open.iter().find_map(|(node, key)| {
                let entry = self.table.get(key, self.question_at(*node))?;
                Some((node.ply, entry.outcome(*node)?, entry.good_cell()))
            });
            if self.team.settled.is_some() {
                return Err(Stopped);
            }
        }
        self.team.open.push((node, key));
        let result = search(self);
        self.team.open.pop();
        match self.team.settled.take_if(|(ply, ..)| *ply == node.ply) {
            Some((_, outcome, good_cell)) => {
                self.good_cell = good_cell;
                Ok(outcome)
            }
            None => result,
        }
    }
}
