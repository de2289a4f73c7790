//! Helper threads, which a search can do without.

use std::panic::AssertUnwindSafe;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread::{Builder, Scope};

use rayon_core::{ThreadPool, ThreadPoolBuilder};

/// Starts a helper, unless the system has no thread to give. So the caller's own thread must be
/// able to finish the work alone.
pub fn start_helper<'scope>(scope: &'scope Scope<'scope, '_>, job: impl FnOnce() + Send + 'scope) {
    let _ = Builder::new().spawn_scoped(scope, job);
}

/// Threads that wait between searches. They are started when the first search wants them.
pub struct Helpers {
    count: usize,
    /// A job that panics leaves nothing behind in it.
    pool: AssertUnwindSafe<OnceLock<Option<ThreadPool>>>,
}

impl Helpers {
    pub const fn new(count: usize) -> Helpers {
        Helpers { count, pool: AssertUnwindSafe(OnceLock::new()) }
    }

    fn pool(&self) -> Option<&ThreadPool> {
        // The page has no threads, and so need not carry their code.
        let can_help = self.count > 0 && !cfg!(target_family = "wasm");
        let start = || ThreadPoolBuilder::new().num_threads(self.count).build().ok();
        if can_help { self.pool.get_or_init(start).as_ref() } else { None }
    }

    /// Runs a job on this thread and on each helper, and gives this thread's result.
    pub fn join_in<T>(&self, job: impl Fn() -> T + Sync) -> T {
        let Some(pool) = self.pool() else { return job() };
        pool.in_place_scope(|scope| {
            scope.spawn_broadcast(|_, _| drop(job()));
            job()
        })
    }
}

/// A thread that panics ends its whole search, so a poisoned lock needs no care of its own.
#[inline]
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
