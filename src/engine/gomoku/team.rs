//! The threads of one alpha-beta search.
//!
//! All search the same tree and share its table. Each puts off the moves that another is busy with,
//! and by the time that it comes back to them the table has their scores. Whichever finishes a
//! depth first speaks for the team, and the others then go on to the next.

use std::sync::atomic::{AtomicBool, AtomicI32, AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::deepen::Scored;
use crate::engine::clock::Clock;

const BUSY_SLOTS: usize = 512;

/// By hash, the positions that some thread is searching.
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
    /// Whether the next depth has since put another move first.
    is_improved: bool,
}

/// As a clock, it also runs out when any of its threads is done.
pub(super) struct Team<'a> {
    clock: &'a dyn Clock,
    is_done: AtomicBool,
    deepest: Mutex<Ranking>,
    /// That of `deepest`, to be read without a lock.
    depth: AtomicI32,
}

impl<'a> Team<'a> {
    pub(super) fn new(clock: &'a dyn Clock, finished_depth: i32) -> Team<'a> {
        let deepest =
            Mutex::new(Ranking { depth: finished_depth, moves: Vec::new(), is_improved: false });
        Team {
            clock,
            is_done: AtomicBool::new(false),
            deepest,
            depth: AtomicI32::new(finished_depth),
        }
    }

    fn deepest(&self) -> MutexGuard<'_, Ranking> {
        self.deepest.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Takes a thread's moves as they stand after a depth. If no other has finished that, they are
    /// announced; else they give way to that thread's. Gives the team's depth.
    pub(super) fn compare(
        &self,
        depth: i32,
        moves: &mut [Scored],
        announce: impl FnOnce(&[Scored]),
    ) -> i32 {
        let mut deepest = self.deepest();
        if depth > deepest.depth {
            *deepest = Ranking { depth, moves: moves.to_vec(), is_improved: false };
            self.depth.store(depth, Relaxed);
            announce(moves);
        } else {
            moves.copy_from_slice(&deepest.moves);
        }
        deepest.depth
    }

    /// Takes a thread's moves as they stand within the depth after `finished`, and stops the others.
    pub(super) fn leave(&self, finished: i32, moves: Vec<Scored>) {
        self.is_done.store(true, Relaxed);
        let mut deepest = self.deepest();
        let (ours, theirs) = (moves.first(), deepest.moves.first());
        let differs = ours.zip(theirs).is_some_and(|(ours, theirs)| ours.point != theirs.point);
        let is_higher = ours.map(|best| best.score) > theirs.map(|best| best.score);
        if finished == deepest.depth && (!deepest.is_improved || differs && is_higher) {
            *deepest = Ranking { depth: finished, moves, is_improved: differs };
        }
    }

    /// The moves, best first, once every thread has left.
    pub(super) fn ranking(&self) -> Vec<Scored> {
        std::mem::take(&mut self.deepest().moves)
    }
}

/// One thread's clock, which also runs out when another has finished the depth that it is at.
pub(super) struct Member<'a> {
    pub(super) team: &'a Team<'a>,
    depth: AtomicI32,
}

impl<'a> Member<'a> {
    pub(super) fn of(team: &'a Team<'a>) -> Member<'a> {
        Member { team, depth: AtomicI32::new(i32::MAX) }
    }

    pub(super) fn start(&self, depth: i32) {
        self.depth.store(depth, Relaxed);
    }

    pub(super) fn is_overtaken(&self) -> bool {
        self.team.depth.load(Relaxed) >= self.depth.load(Relaxed)
    }
}

impl Clock for Member<'_> {
    fn spent(&self) -> f64 {
        if self.is_overtaken() { 1.0 } else { self.team.spent() }
    }

    fn searched(&self, positions: u64) {
        self.team.searched(positions);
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
