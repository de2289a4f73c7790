//! The engine's clock in real time, and progress on a terminal.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use crate::app::system::interrupt;
use crate::engine::Clock;

/// Runs out at its limit, on Ctrl-C, or when it is cancelled.
#[derive(Clone)]
pub struct Timer {
    start: Instant,
    limit: Option<Duration>,
    cancelled: Option<Arc<AtomicBool>>,
    progress: Option<ProgressBar>,
}

impl Timer {
    /// Starts now. A limit of 0 is none.
    pub fn start(milliseconds: u64) -> Timer {
        let limit = (milliseconds > 0).then(|| Duration::from_millis(milliseconds));
        Timer { start: Instant::now(), limit, cancelled: None, progress: None }
    }

    pub fn cancelled_by(self, flag: Arc<AtomicBool>) -> Timer {
        Timer { cancelled: Some(flag), ..self }
    }

    /// Counts the positions searched on standard error, if that is a terminal.
    pub fn with_progress(self, label: String) -> Timer {
        let bar = styled(ProgressBar::no_length(), "{spinner} {elapsed_precise}  {msg} {pos}");
        Timer { progress: Some(bar.with_message(label)), ..self }
    }

    pub fn has_run_out(&self) -> bool {
        self.spent() >= 1.0
    }

    /// Those searched since `with_progress`.
    pub fn positions(&self) -> u64 {
        self.progress.as_ref().map_or(0, ProgressBar::position)
    }
}

impl Clock for Timer {
    fn spent(&self) -> f64 {
        if interrupt::is_requested()
            || self.cancelled.as_ref().is_some_and(|flag| flag.load(Relaxed))
        {
            return f64::INFINITY;
        }
        self.limit.map_or(0.0, |limit| self.start.elapsed().div_duration_f64(limit))
    }

    fn searched(&self, positions: u64) {
        if let Some(bar) = &self.progress {
            bar.inc(positions);
        }
    }
}

fn styled(bar: ProgressBar, template: &str) -> ProgressBar {
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    bar.with_style(style).with_finish(ProgressFinish::AndClear)
}

/// A bar with the time left, on standard error if that is a terminal. It goes when it is dropped.
pub fn progress_bar(steps: usize, label: String) -> ProgressBar {
    styled(ProgressBar::new(steps as u64), "{wide_bar} {pos}/{len}  {msg} {eta_precise}")
        .with_message(label)
}

/// As `progress_bar`, with the time so far and some steps done already.
pub fn counting_bar(done: usize, steps: usize) -> ProgressBar {
    let bar = ProgressBar::new(steps as u64).with_position(done as u64);
    let bar = styled(bar, "{elapsed_precise} {wide_bar} {pos}/{len} {msg}");
    // A step may take hours.
    bar.enable_steady_tick(Duration::from_secs(1));
    bar
}
