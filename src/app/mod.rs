//! The front ends, and the wording that they share.

mod arguments;
mod autosave;
mod commands;
mod context;
mod dialogue;
mod failure;
mod files;
mod gomocup;
mod input;
mod interrupt;
mod json;
mod setup;
mod timer;
mod usage;
mod web;
mod wording;

use std::ffi::OsString;
use std::io::{self, Write};
use std::process::ExitCode;

pub use self::commands::grundy_file::load as load_grundy_table;
use self::failure::Failure;
pub use self::gomocup::brain::serve as serve_gomocup;
use self::wording::{Language, Words};

/// Runs `piskvorky`.
pub fn main() -> ExitCode {
    interrupt::listen();
    let arguments: Vec<OsString> = std::env::args_os().collect();
    let words =
        Words::of(usage::language_asked_for(&arguments).unwrap_or_else(Language::of_system));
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
        let about = Words::of(Language::of_system()).say("about-brain");
        let (version, example) =
            (env!("CARGO_PKG_VERSION"), "piskvorky match gomoku ./pbrain-piskvorky club");
        writeln!(io::stdout(), "pbrain-piskvorky {version}\n{about}\n  {example}").is_ok()
    } else {
        serve_gomocup(io::stdin().lock(), io::stdout().lock())
    };
    if is_clean { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Writes a line to standard error. If that is closed there is nobody left to tell.
fn warn(message: &str) {
    let _ = writeln!(io::stderr(), "piskvorky: {message}");
}
