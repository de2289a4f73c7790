//! Runs searches off the request thread, a few at a time, and stops those that nobody waits for.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};

use tokio::sync::{Semaphore, mpsc};

use crate::app::context::Context;
use crate::app::failure::Failure;
use crate::engine::Engine;
use crate::rules::Position;

/// For each engine's tables, unless `--memory` gives a total.
const MEGABYTES_EACH: usize = 64;
const MOST_WAITING: usize = 256;

/// Engines that take turns at one kind of work.
struct Lane {
    running: Arc<Semaphore>,
    waiting: Semaphore,
    idle: Mutex<Vec<Engine>>,
}

/// Small boards have a lane of their own, so that they never wait behind a gomoku search.
pub struct Workers {
    quick: Arc<Lane>,
    slow: Arc<Lane>,
    /// The time for a search that does not ask for another.
    pub usual_time: Option<u64>,
}

/// A running job's lines of output. Dropping it, as happens when the client leaves, cancels it.
pub struct Job {
    pub lines: mpsc::UnboundedReceiver<String>,
    cancelled: Arc<AtomicBool>,
}

impl Drop for Job {
    fn drop(&mut self) {
        self.cancelled.store(true, Relaxed);
    }
}

/// What a job works with.
pub struct Bench<'a> {
    pub engine: &'a mut Engine,
    pub cancelled: Arc<AtomicBool>,
    pub lines: &'a mpsc::UnboundedSender<String>,
}

impl Workers {
    pub fn new(context: &Context) -> Workers {
        let (quick, slow) = (context.threads.min(4), (2 * context.threads).min(16));
        let megabytes =
            context.common.memory.map_or(MEGABYTES_EACH, |total| total / (quick + slow));
        let lane = |numbers: std::ops::Range<usize>| {
            let engine = |number: usize| {
                Engine::new(context.seed.wrapping_add(number as u64))
                    .with_memory(megabytes.saturating_mul(1_000_000))
            };
            let (running, waiting) =
                (Arc::new(Semaphore::new(numbers.len())), Semaphore::new(MOST_WAITING));
            Arc::new(Lane { running, waiting, idle: Mutex::new(numbers.map(engine).collect()) })
        };
        Workers {
            quick: lane(0..quick),
            slow: lane(quick..quick + slow),
            usual_time: context.common.time,
        }
    }

    /// Waits for an engine that suits games from this position, and starts the work on it.
    pub async fn start(
        &self,
        position: &Position,
        work: impl FnOnce(Bench) + Send + 'static,
    ) -> Result<Job, Failure> {
        let is_quick = position.game().is_treblecross() || position.free_count() <= 16;
        let lane = Arc::clone(if is_quick { &self.quick } else { &self.slow });
        let place_in_line = lane.waiting.try_acquire().map_err(|_| Failure::ServerBusy)?;
        let permit =
            Arc::clone(&lane.running).acquire_owned().await.map_err(|_| Failure::ServerBusy)?;
        drop(place_in_line);
        let (sender, lines) = mpsc::unbounded_channel();
        let cancelled = Arc::new(AtomicBool::new(false));
        let job = Job { lines, cancelled: Arc::clone(&cancelled) };
        tokio::task::spawn_blocking(move || {
            let idle = || lane.idle.lock().unwrap_or_else(PoisonError::into_inner);
            let mut engine = idle().pop().unwrap_or_else(|| Engine::new(0));
            work(Bench { engine: &mut engine, cancelled, lines: &sender });
            idle().push(engine);
            drop(permit);
        });
        Ok(job)
    }
}
