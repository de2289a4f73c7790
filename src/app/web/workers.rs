//! Runs requests off the server's thread, a few at a time, and stops those that nobody waits for.

use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, PoisonError};
use std::task::{self, Poll};

use tokio::sync::{Semaphore, mpsc, oneshot};

use super::ServerError;
use crate::app::cli::context::Context;
use crate::app::system::timer::Timer;
use crate::engine::{Clock, Engine};
use crate::service::words::Words;
use crate::service::{Answer, Effort, Host, Refusal, Reply, Request, Service, USUAL_TIME};

/// For each engine's tables, unless `--memory` gives a total.
const MEGABYTES_EACH: usize = 64;
const MOST_WAITING: usize = 256;

/// Engines that take turns at steps of one effort, in the order of arrival.
struct Lane {
    running: Semaphore,
    admitted: Arc<Semaphore>,
    idle: Arc<Mutex<Vec<Engine>>>,
}

/// A lane for each effort, so that a move never waits behind a review, nor a small board behind
/// a gomoku search.
pub struct Workers {
    light: Lane,
    search: Lane,
    series: Lane,
    usual_time: u64,
}

/// A request's replies as they come. Dropping it, as happens when the client leaves, cancels it.
pub struct Job {
    replies: mpsc::UnboundedReceiver<Result<Reply, Refusal>>,
    cancelled: Arc<AtomicBool>,
}

impl Drop for Job {
    fn drop(&mut self) {
        self.cancelled.store(true, Relaxed);
    }
}

impl tokio_stream::Stream for Job {
    type Item = Result<Reply, Refusal>;

    fn poll_next(
        mut self: Pin<&mut Self>,
        context: &mut task::Context<'_>,
    ) -> Poll<Option<Self::Item>> {
        self.replies.poll_recv(context)
    }
}

#[derive(Clone)]
struct JobHost {
    cancelled: Arc<AtomicBool>,
    usual_time: u64,
}

impl Host for JobHost {
    fn clock(&self, milliseconds: u64) -> Box<dyn Clock + Send> {
        Box::new(Timer::start(milliseconds).cancelled_by(Arc::clone(&self.cancelled)))
    }

    fn usual_time(&self) -> u64 {
        self.usual_time
    }
}

impl Workers {
    pub fn new(context: &Context) -> Workers {
        let counts =
            [context.threads.min(4), (2 * context.threads).min(16), context.threads.min(8)];
        let engines: usize = counts.iter().sum();
        let megabytes = context.common.memory.map_or(MEGABYTES_EACH, |total| total / engines);
        let mut seeds = (0..).map(|number| context.seed.wrapping_add(number));
        let engine = |seed: u64| Engine::new(seed).with_memory(megabytes.saturating_mul(1_000_000));
        let [light, search, series] = counts.map(|count| Lane {
            running: Semaphore::new(count),
            admitted: Arc::new(Semaphore::new(count + MOST_WAITING)),
            idle: Arc::new(Mutex::new(seeds.by_ref().take(count).map(engine).collect())),
        });
        Workers { light, search, series, usual_time: context.time_or(USUAL_TIME) }
    }

    fn lane(&self, effort: Effort) -> &Lane {
        match effort {
            Effort::Light => &self.light,
            Effort::Search => &self.search,
            Effort::Series => &self.series,
        }
    }

    /// Queues a request. After each step it goes to the back of the line.
    pub fn start(
        self: Arc<Self>,
        request: Request,
        words: &'static Words,
    ) -> Result<Job, ServerError> {
        let admitted = Arc::clone(&self.lane(request.effort()).admitted);
        let admission = admitted.try_acquire_owned().map_err(|_| ServerError::ServerBusy)?;
        let (sender, replies) = mpsc::unbounded_channel();
        let job = Job { replies, cancelled: Arc::default() };
        let host = JobHost { cancelled: Arc::clone(&job.cancelled), usual_time: self.usual_time };
        tokio::spawn(async move {
            let mut next = Some(request);
            while let Some(request) = next.take()
                && let Some(outcome) = self.step(request, words, host.clone()).await
            {
                let _ = sender.send(outcome.map(|answer| {
                    next = answer.rest;
                    answer.reply
                }));
            }
            drop(admission);
        });
        Ok(job)
    }

    /// Waits for an engine and takes one step on it, unless the job is cancelled by then.
    async fn step(
        &self,
        request: Request,
        words: &'static Words,
        host: JobHost,
    ) -> Option<Result<Answer, Refusal>> {
        let lane = self.lane(request.effort());
        let _running =
            lane.running.acquire().await.ok().filter(|_| !host.cancelled.load(Relaxed))?;
        let idle = Arc::clone(&lane.idle);
        let (sender, outcome) = oneshot::channel();
        let work = move || {
            let idle = || idle.lock().unwrap_or_else(PoisonError::into_inner);
            let engine = idle().pop().unwrap_or_else(|| Engine::new(0));
            let mut service = Service::new(engine, host);
            let outcome = service.answer(request, words);
            idle().push(service.into_engine());
            let _ = sender.send(outcome);
        };
        // Tokio's own pool would panic or hang where the system refuses a thread.
        std::thread::Builder::new().spawn(work).ok()?;
        outcome.await.ok()
    }
}
