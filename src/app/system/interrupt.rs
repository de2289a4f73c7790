//! Ctrl-C. It ends the program at once, unless work is under way that should wind up first.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};

pub const EXIT_STATUS: u8 = 130;

static REQUESTED: AtomicBool = AtomicBool::new(false);
static DEFERRALS: AtomicUsize = AtomicUsize::new(0);

pub fn listen() {
    // Without a handler, Ctrl-C still ends the program; it only loses the partial answer.
    let _ = ctrlc::set_handler(|| {
        if REQUESTED.swap(true, SeqCst) || DEFERRALS.load(SeqCst) == 0 {
            std::process::exit(EXIT_STATUS.into());
        }
    });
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
