//! The threads of one alpha-beta search.
//!
//! All search the same tree and share its table. Each puts off the moves that another is busy with,
//! and by the time that it comes back to them the table has their scores. Whichever finishes a
//! depth first speaks for the team.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::deepen::Scored;
use crate::engine::clock::Clock;

const BUSY_SLOTS: usize = 512;

/// By hash, the positions that some thread is searching.
pub(super) struct Busy([AtomicU64; BUSY_SLOTS]);

impl Busy {
    /// A shallower search is over too soon to be worth sharing out.
    pub(super) const LEAST_DEPTH: i32 = 2;

    pub(super) fn new() -> Busy {
        Busy([const { AtomicU64::new(0) }; BUSY_SLOTS])
    }

    fn slot(&self, hash: u64) -> &AtomicU64 {
        &self.0[hash as usize % BUSY_SLOTS]
    }

    pub(super) fn has(&self, hash: u64) -> bool {
        self.slot(hash).load(Relaxed) == hash
    }

    pub(super) fn enter(&self, hash: u64) {
        self.slot(hash).store(hash, Relaxed);
    }

    pub(super) fn leave(&self, hash: u64) {
        self.slot(hash).store(0, Relaxed);
    }
}

/// The root's moves, as they stood when a depth was finished.
struct Ranking {
    depth: i32,
    moves: Vec<Scored>,
}

/// As a clock, it also runs out when any of its threads is done.
pub(super) struct Team<'a> {
    clock: &'a dyn Clock,
    is_done: AtomicBool,
    deepest: Mutex<Ranking>,
}

impl<'a> Team<'a> {
    pub(super) fn new(clock: &'a dyn Clock, finished_depth: i32) -> Team<'a> {
        let deepest = Mutex::new(Ranking { depth: finished_depth, moves: Vec::new() });
        Team { clock, is_done: AtomicBool::new(false), deepest }
    }

    fn deepest(&self) -> MutexGuard<'_, Ranking> {
        self.deepest.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Takes a thread's moves as they stand after a depth. If no other has finished that, they are
    /// announced; if one has gone deeper, they give way to its moves. Gives the team's depth.
    pub(super) fn compare(
        &self,
        depth: i32,
        moves: &mut [Scored],
        announce: impl FnOnce(&[Scored]),
    ) -> i32 {
        let mut deepest = self.deepest();
        if depth > deepest.depth {
            *deepest = Ranking { depth, moves: moves.to_vec() };
            announce(moves);
        } else if depth < deepest.depth {
            moves.copy_from_slice(&deepest.moves);
        }
        deepest.depth
    }

    pub(super) fn dismiss(&self) {
        self.is_done.store(true, Relaxed);
    }
}

impl Clock for Team<'_> {
    fn spent(&self) -> f64 {
        if self.is_done.load(Relaxed) { 1.0 } else { self.clock.spent() }
    }

    fn searched(&self, positions: u64) {
        self.clock.searched(positions);
    }
}
