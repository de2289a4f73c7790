//! Ctrl-C. It ends the program at once, unless work is under way that should wind up first.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, LazyLock};
use std::time::Duration;

pub const EXIT_STATUS: u8 = 130;

static REQUESTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static DEFERRALS: AtomicUsize = AtomicUsize::new(0);

pub fn listen() {
    // Without a handler, Ctrl-C still ends the program; it only loses the partial answer.
    let _ = ctrlc::set_handler(|| {
        if REQUESTED.swap(true, SeqCst) || DEFERRALS.load(SeqCst) == 0 {
            std::process::exit(EXIT_STATUS.into());
        }
    });
}

/// From now on SIGTERM and SIGHUP count as a first Ctrl-C. It is for work that is [`deferred`].
pub fn listen_for_termination() {
    #[cfg(unix)]
    {
        use signal_hook::consts::{SIGHUP, SIGTERM};
        // Under nohup, a hang-up must stay ignored. SIGHUP is the lowest bit of that mask.
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        let ignored = status
            .lines()
            .find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
        let signals = if ignored.is_some_and(|mask| mask & 1 == 1) {
            &[SIGTERM][..]
        } else {
            &[SIGTERM, SIGHUP]
        };
        for &signal in signals {
            let _ = signal_hook::flag::register(signal, Arc::clone(&REQUESTED));
        }
    }
}

pub fn is_requested() -> bool {
    REQUESTED.load(SeqCst)
}

/// Runs a job during which a first Ctrl-C only sets [`is_requested`]. The program ends after it.
pub fn deferred<T>(job: impl FnOnce() -> T) -> T {
    DEFERRALS.fetch_add(1, SeqCst);
    let result = job();
    if DEFERRALS.fetch_sub(1, SeqCst) == 1 && is_requested() {
        std::process::exit(EXIT_STATUS.into());
    }
    result
}

/// Within [`deferred`], runs a job that may be slow to notice. If it has not wound up half a second
/// after Ctrl-C, the program ends with `last_words` instead.
pub fn with_last_words<T>(last_words: impl FnOnce() + Send, job: impl FnOnce() -> T) -> T {
    const POLL: Duration = Duration::from_millis(25);
    const GRACE: Duration = Duration::from_millis(500);
    let (running, ended) = mpsc::channel::<()>();
    let watch = move || {
        let goes_on = |wait: Duration| ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
        while goes_on(POLL) {
            if is_requested() && goes_on(GRACE) {
                last_words();
                std::process::exit(EXIT_STATUS.into());
            }
        }
    };
    std::thread::scope(|scope| {
        // Without the thread, a second Ctrl-C still ends the program.
        let _ = std::thread::Builder::new().spawn_scoped(scope, watch);
        let result = job();
        drop(running);
        result
    })
}
