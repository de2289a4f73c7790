//! The threads of one alpha-beta search.
//!
//! All search the same tree and share its table. The tree is too narrow to be divided, and threads
//! at one depth would mostly repeat each other. So most search a few plies further than is due.
//! Whichever finishes a new depth speaks for the team, and those that it has overtaken start again.

use std::sync::Mutex;
use std::sync::atomic::{AtomicI32, AtomicUsize, Ordering::Relaxed};

use super::root::Scored;
use crate::search::Clock;
use crate::search::limits::clock::SharedStop;
use crate::search::limits::threads::locked;

/// By thread, in turn: how many plies it adds to the depth that is due.
const LEADS: [i32; 4] = [0, 3, 1, 2];

/// The root's moves, as they stood when a depth was finished.
struct Ranking {
    depth: i32,
    moves: Vec<Scored>,
    /// Whether a later depth has since put another move first.
    is_improved: bool,
}

pub struct Team<'a> {
    pub clock: SharedStop<'a>,
    deepest: Mutex<Ranking>,
    /// That of `deepest`, to be read without a lock.
    depth: AtomicI32,
    members: AtomicUsize,
}

impl<'a> Team<'a> {
    pub fn new(clock: &'a dyn Clock, finished_depth: i32) -> Team<'a> {
        let deepest =
            Mutex::new(Ranking { depth: finished_depth, moves: Vec::new(), is_improved: false });
        Team {
            clock: SharedStop::within(clock),
            deepest,
            depth: AtomicI32::new(finished_depth),
            members: AtomicUsize::new(0),
        }
    }

    /// Takes a thread's moves as they stand after a depth. If no other has finished that, they are
    /// announced; else they give way to that thread's. Gives the team's depth.
    pub fn compare(
        &self,
        depth: i32,
        moves: &mut [Scored],
        announce: impl FnOnce(&[Scored]),
    ) -> i32 {
        let mut deepest = locked(&self.deepest);
        if depth > deepest.depth {
            *deepest = Ranking { depth, moves: moves.to_vec(), is_improved: false };
            self.depth.store(depth, Relaxed);
            announce(moves);
        } else {
            moves.copy_from_slice(&deepest.moves);
        }
        deepest.depth
    }

    /// Takes a thread's moves as they stand within a depth after `finished`, and stops the others.
    pub fn leave(&self, finished: i32, moves: Vec<Scored>) {
        self.clock.end();
        let mut deepest = locked(&self.deepest);
        let ours = moves.first();
        let theirs = deepest.moves.first();
        let differs = ours.zip(theirs).is_some_and(|(ours, theirs)| ours.point != theirs.point);
        let is_higher = ours.map(|best| best.score) > theirs.map(|best| best.score);
        if finished == deepest.depth && (!deepest.is_improved || differs && is_higher) {
            *deepest = Ranking { depth: finished, moves, is_improved: differs };
        }
    }

    /// The moves, best first, once every thread has left.
    pub fn ranking(&self) -> Vec<Scored> {
        std::mem::take(&mut locked(&self.deepest).moves)
    }
}

/// One thread's clock, which also runs out when another has finished the depth that it is at.
pub struct Member<'a> {
    pub team: &'a Team<'a>,
    pub lead: i32,
    depth: AtomicI32,
}

impl<'a> Member<'a> {
    pub fn of(team: &'a Team<'a>) -> Member<'a> {
        let lead = LEADS[team.members.fetch_add(1, Relaxed) % LEADS.len()];
        Member { team, lead, depth: AtomicI32::new(i32::MAX) }
    }

    pub fn start(&self, depth: i32) {
        self.depth.store(depth, Relaxed);
    }

    pub fn is_overtaken(&self) -> bool {
        self.team.depth.load(Relaxed) >= self.depth.load(Relaxed)
    }
}

impl Clock for Member<'_> {
    fn spent(&self) -> f64 {
        if self.is_overtaken() { 1.0 } else { self.team.clock.spent() }
    }

    fn searched(&self, positions: u64) {
        self.team.clock.searched(positions);
    }
}
