//! From the options to the terms on which submissions run.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::arguments::Programs;
use super::context::{Context, DEFAULT_MEMORY};
use crate::app::arena::submission::{Terms, is_python};
use crate::app::failure::{Failure, Misuse};
use crate::rules::typed;

/// Milliseconds for a submission's move. It is generous, since the machine may be busy.
const MOVE_TIME: u64 = 2_000;
const A_DAY: u64 = 86_400_000;

fn python(given: Option<&str>) -> Result<Vec<OsString>, Failure> {
    let command = given.unwrap_or(if cfg!(windows) { "python" } else { "python3" });
    let words = if Path::new(command).is_file() {
        Some(vec![command.to_owned()])
    } else {
        shell_words::split(command).ok()
    };
    let bad =
        || Misuse::BadValue { argument: "--python".to_owned(), text: typed::excerpt(command) };
    let mut words: Vec<OsString> = words
        .filter(|words| !words.is_empty())
        .ok_or_else(bad)?
        .into_iter()
        .map(OsString::from)
        .collect();
    // It will run in another folder.
    if Path::new(&words[0]).components().count() > 1 {
        words[0] = std::path::absolute(&words[0]).map_err(Failure::reading)?.into();
    }
    Ok(words)
}

/// Fails if these submissions need a Python that is not there, which is no student's fault.
pub fn for_submissions(
    programs: &Programs,
    submissions: &[PathBuf],
    seed: u64,
    context: &Context,
) -> Result<Terms, Failure> {
    let python = python(programs.python.as_deref())?;
    let files =
        submissions.iter().flat_map(|path| walkdir::WalkDir::new(path).into_iter().flatten());
    if files.into_iter().any(|file| is_python(file.path())) {
        let trial = Command::new(&python[0])
            .args(&python[1..])
            .args(["-c", "pass"])
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .status();
        if !trial.is_ok_and(|status| status.success()) {
            return Err(Failure::NoPython {
                command: typed::excerpt(&python[0].to_string_lossy()),
            });
        }
    }
    let time =
        Some(context.time_or(MOVE_TIME)).filter(|&time| time > 0).unwrap_or(A_DAY).min(A_DAY);
    let megabytes = context.common.memory.unwrap_or(DEFAULT_MEMORY) as u64;
    Ok(Terms {
        python,
        function: programs.function.clone(),
        time: Duration::from_millis(time),
        memory: megabytes * 1_000_000,
        seed,
    })
}
