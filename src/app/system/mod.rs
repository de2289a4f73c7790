//! What the front ends need of the operating system.

pub mod autosave;
pub mod files;
pub mod input;
pub mod interrupt;
pub mod timer;

use std::io::{self, Write};
use std::num::NonZero;

use rand::RngExt;

use crate::service::words::Language;

pub fn language() -> Language {
    sys_locale::get_locale().and_then(|tag| Language::of_tag(&tag)).unwrap_or(Language::En)
}

/// A seed that differs from run to run.
pub fn fresh_seed() -> u64 {
    rand::make_rng::<rand::rngs::ChaCha8Rng>().random()
}

/// More threads than cores would only take memory and wait for each other.
pub fn usable_threads(wanted: usize) -> usize {
    std::thread::available_parallelism().map_or(1, NonZero::get).min(wanted).max(1)
}

/// Writes a line to standard error. If that is closed there is nobody left to tell.
pub fn warn(message: &str) {
    let _ = writeln!(io::stderr(), "piskvorky: {message}");
}
