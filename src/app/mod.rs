//! The front ends, and what they share beside the service.

mod classroom;
mod cli;
mod commands;
mod dialogue;
mod failure;
mod gomocup;
#[cfg(test)]
mod message_tests;
mod programs;
mod referee;
mod system;
mod terminal;
mod web;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

use self::cli::usage;
pub use self::commands::grundy::file::load as load_grundy_table;
use self::failure::Failure;
pub use self::gomocup::brain::serve as serve_gomocup;
use self::system::{interrupt, warn};
pub use crate::search::grundy::Grundy;
use crate::service::words::Words;

/// Runs `piskvorky`.
pub fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    #[cfg(target_os = "linux")]
    programs::confinement::serve(&arguments);
    interrupt::listen();
    let words = Words::of(usage::language_asked_for(&arguments).unwrap_or_else(system::language));
    let outcome = usage::parse(arguments, words).and_then(|parsed| match parsed {
        Some(arguments) => commands::run(arguments, words),
        None => Ok(()),
    });
    let status = outcome.as_ref().map_or_else(Failure::exit_status, |()| 0);
    if let Err(failure) = outcome
        && !failure.is_silent()
    {
        warn(&words.failure(&failure));
    }
    ExitCode::from(if interrupt::is_requested() { interrupt::EXIT_STATUS } else { status })
}

/// Runs `pbrain-piskvorky`. Managers may pass arguments of their own, so unknown ones are ignored.
pub fn brain_main() -> ExitCode {
    let is_asked = |argument: OsString| {
        ["--help", "-h", "--version", "-V"].iter().any(|flag| argument == *flag)
    };
    let is_clean = if std::env::args_os().any(is_asked) {
        let about = Words::of(system::language()).say("about-brain");
        let version = env!("CARGO_PKG_VERSION");
        let example = "piskvorky match gomoku ./pbrain-piskvorky club";
        writeln!(io::stdout(), "pbrain-piskvorky {version}\n{about}\n  {example}").is_ok()
    } else {
        serve_gomocup(io::BufReader::new(io::stdin()), io::stdout())
    };
    if is_clean { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
