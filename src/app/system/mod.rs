//! What the front ends need of the operating system.

pub mod autosave;
mod error;
pub mod files;
pub mod input;
pub mod interrupt;
pub mod locked_file;
pub mod timer;

use std::io::{self, Write};
use std::num::NonZero;

use rand::RngExt;

pub use self::error::FileError;
use crate::service::words::Language;

/// The first of the user's languages that the program speaks. The C locale asks for none.
pub fn language() -> Language {
    let mut tags = sys_locale::get_locales().take_while(|tag| tag != "C" && tag != "POSIX");
    tags.find_map(|tag| Language::of_tag(&tag)).unwrap_or(Language::En)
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
