//! How a caller limits a search. The engine itself never reads the time.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::threads::locked;

/// The engine's signal to stop, polled several times a millisecond, from any of its threads.
pub trait Clock: Sync {
    /// The share of the allowance that is used up. At 1 or more the search stops.
    fn spent(&self) -> f64;

    /// Told now and then how many more positions were searched, for a progress display.
    fn searched(&self, _positions: u64) {}

    /// The share of the allowance that an ordinary move should take, where the rest is saved for
    /// later moves. The choice of a move takes less if it is plain, and more if it is hard.
    fn usual_share(&self) -> f64 {
        1.0
    }
}

impl<C: Clock + ?Sized> Clock for Box<C> {
    fn spent(&self) -> f64 {
        (**self).spent()
    }

    fn searched(&self, positions: u64) {
        (**self).searched(positions);
    }

    fn usual_share(&self) -> f64 {
        (**self).usual_share()
    }
}

/// A clock that never runs out.
#[derive(Clone, Copy, Debug)]
pub struct Unlimited;

impl Clock for Unlimited {
    fn spent(&self) -> f64 {
        0.0
    }
}

/// Passes the counts of positions on to another clock, but never runs out.
pub struct Untimed<'a>(pub &'a dyn Clock);

impl Clock for Untimed<'_> {
    fn spent(&self) -> f64 {
        0.0
    }

    fn searched(&self, positions: u64) {
        self.0.searched(positions);
    }
}

/// A clock that counts positions, and so runs out at the same point on every machine.
pub(crate) struct Positions {
    most: u64,
    searched: AtomicU64,
}

impl Positions {
    pub(crate) fn up_to(most: u64) -> Positions {
        Positions { most, searched: AtomicU64::new(0) }
    }
}

impl Clock for Positions {
    fn spent(&self) -> f64 {
        self.searched.load(Relaxed) as f64 / self.most as f64
    }

    fn searched(&self, positions: u64) {
        self.searched.fetch_add(positions, Relaxed);
    }
}

/// A clock that runs out after a share of the time that another has left.
pub struct Portion<'a> {
    whole: &'a dyn Clock,
    start: f64,
    length: f64,
}

impl<'a> Portion<'a> {
    pub fn of(whole: &'a dyn Clock, share: f64) -> Portion<'a> {
        let start = whole.spent().min(1.0);
        Portion { whole, start, length: (1.0 - start) * share }
    }
}

impl Clock for Portion<'_> {
    fn spent(&self) -> f64 {
        if self.length > 0.0 { (self.whole.spent() - self.start) / self.length } else { 1.0 }
    }

    fn searched(&self, positions: u64) {
        self.whole.searched(positions);
    }
}

/// A clock that lasts as long as some number of others, each started when the last has run out.
pub struct Relay<C, F> {
    length: f64,
    legs: Mutex<Legs<C, F>>,
}

struct Legs<C, F> {
    finished: f64,
    running: C,
    start: F,
}

impl<C, F: FnMut() -> C> Relay<C, F> {
    pub fn new(length: f64, mut start: F) -> Relay<C, F> {
        Relay { length, legs: Mutex::new(Legs { finished: 0.0, running: start(), start }) }
    }
}

impl<C: Clock + Send, F: FnMut() -> C + Send> Clock for Relay<C, F> {
    fn spent(&self) -> f64 {
        let mut legs = locked(&self.legs);
        let running = legs.running.spent();
        let spent = legs.finished + running;
        if running >= 1.0 && spent < self.length {
            legs.finished = spent;
            legs.running = (legs.start)();
        }
        spent / self.length
    }

    fn searched(&self, positions: u64) {
        locked(&self.legs).running.searched(positions);
    }
}

/// A clock that runs out with another, or when one of the threads that share it is done.
pub struct SharedStop<'a> {
    clock: &'a dyn Clock,
    is_over: AtomicBool,
}

impl<'a> SharedStop<'a> {
    pub fn within(clock: &'a dyn Clock) -> SharedStop<'a> {
        SharedStop { clock, is_over: AtomicBool::new(false) }
    }

    pub fn end(&self) {
        self.is_over.store(true, Relaxed);
    }
}

impl Clock for SharedStop<'_> {
    fn spent(&self) -> f64 {
        if self.is_over.load(Relaxed) { 1.0 } else { self.clock.spent() }
    }

    fn searched(&self, positions: u64) {
        self.clock.searched(positions);
    }
}

/// The search ran out of time or nodes before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stopped;

/// Counts one thread's nodes against a cap and a clock.
pub struct Budget<'a> {
    clock: &'a dyn Clock,
    cap: u64,
    used: u64,
}

impl<'a> Budget<'a> {
    const NODES_PER_POLL: u64 = 128;

    pub fn new(clock: &'a dyn Clock, nodes: u64) -> Budget<'a> {
        Budget { clock, cap: nodes, used: 0 }
    }

    pub fn used(&self) -> u64 {
        self.used
    }

    /// Tells the clock of the nodes since the last poll, which may be all of a short search's.
    pub fn report_the_rest(&self) {
        self.clock.searched(self.used % Self::NODES_PER_POLL);
    }

    pub fn clock(&self) -> &'a dyn Clock {
        self.clock
    }

    /// Its clock, if nothing else limits it.
    pub fn only_clock(&self) -> Option<&'a dyn Clock> {
        (self.cap == u64::MAX).then_some(self.clock)
    }

    /// For a clock that was seen to run out elsewhere.
    pub fn run_out(&mut self) -> Stopped {
        self.cap = 0;
        Stopped
    }

    /// Lets it go on, up to so many nodes in all, after a clock that had run out has time again.
    pub fn renew(&mut self, nodes: u64) {
        self.cap = nodes;
    }

    /// Accounts for one node. Once it fails, it fails until it is renewed.
    #[inline]
    pub fn spend(&mut self) -> Result<(), Stopped> {
        if self.used >= self.cap {
            return Err(Stopped);
        }
        self.used += 1;
        if self.used.is_multiple_of(Self::NODES_PER_POLL) {
            self.clock.searched(Self::NODES_PER_POLL);
            if self.clock.spent() >= 1.0 {
                self.cap = 0;
            }
        }
        Ok(())
    }

    /// Runs a job on at most `nodes` of this budget. Gives `None` if only those ran out.
    pub fn within<T>(
        &mut self,
        nodes: u64,
        job: impl FnOnce(&mut Self) -> Result<T, Stopped>,
    ) -> Result<Option<T>, Stopped> {
        let whole = self.cap;
        self.cap = whole.min(self.used.saturating_add(nodes));
        let result = job(self);
        if self.cap > 0 {
            self.cap = whole;
        }
        match result {
            Ok(answer) => Ok(Some(answer)),
            Err(Stopped) if self.used < self.cap => Ok(None),
            Err(Stopped) => Err(Stopped),
        }
    }
}
