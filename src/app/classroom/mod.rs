//! What `grade` and `match` share: a class's files, the terms on which they run, and report files.

pub mod collecting;
mod error;
pub mod report_file;

use std::ffi::OsString;
use std::path::Path;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

pub use self::error::ClassError;
use super::cli::arguments::{ForOne, Programs};
use super::cli::context::{Context, DEFAULT_MEMORY};
use super::failure::{Failure, Misuse};
use super::programs::Computer;
use super::programs::launch::{Launcher, can_confine, exposes};
use super::programs::tools::{Tool, Tools};
use super::system::interrupt;
use super::system::timer::progress_bar;
use crate::grading::calling::{Hints, Search};
use crate::grading::class::Submission;
use crate::grading::fault::Forfeit;
use crate::grading::{Graded, Limits, Syllabus, grade};
use crate::rules::{Game, typed};

/// Milliseconds for a move. It is there to end a loop, and not to judge speed.
const MOVE_TIME: u64 = Limits::USUAL.per_move.as_millis() as u64;
const A_DAY: u64 = 86_400_000;

pub struct Classroom<'a> {
    computer: Computer,
    limits: Limits,
    options: &'a Programs,
    context: &'a Context,
}

/// On Windows a backslash is part of a path, and escapes nothing.
fn split_command(command: &str, is_windows: bool) -> Option<Vec<String>> {
    let command = if is_windows { &command.replace('\\', "\\\\") } else { command };
    shell_words::split(command).ok()
}

/// The words of `--python`.
fn python_command(command: &str) -> Result<Vec<OsString>, Failure> {
    let words = if Path::new(command).is_file() {
        Some(vec![command.to_owned()])
    } else {
        split_command(command, cfg!(windows))
    };
    let Some(words) = words.filter(|words| !words.is_empty()) else {
        return Err(Misuse::BadValue {
            argument: "--python".to_owned(),
            text: typed::excerpt(command),
        }
        .into());
    };
    let mut words: Vec<OsString> = words.into_iter().map(OsString::from).collect();
    // It will run in another folder.
    if Path::new(&words[0]).components().count() > 1 {
        words[0] = std::path::absolute(&words[0]).map_err(Failure::reading)?.into();
    }
    Ok(words)
}

/// The function that a call such as `best(board, mark)` names, and the call unless it is a bare name.
fn split_call(call: &str) -> (Option<String>, Option<String>) {
    let Some((start, _)) = call.split_once('(') else {
        return (Some(call.trim().to_owned()), None);
    };
    let name = start.rsplit(|one: char| !one.is_alphanumeric() && one != '_').next();
    (name.map(str::to_owned), Some(call.to_owned()))
}

impl<'a> Classroom<'a> {
    /// Fails before any work if the submissions cannot be run safely, or an option names nobody.
    pub fn new(
        options: &'a Programs,
        submissions: &[&Submission],
        context: &'a Context,
    ) -> Result<Classroom<'a>, Failure> {
        for ForOne { name, .. } in
            [&options.main_file, &options.call, &options.answers].into_iter().flatten()
        {
            if !submissions.iter().any(|submission| submission.answers_to(name)) {
                return Err(Misuse::UnknownSubmission { text: typed::excerpt(name) }.into());
            }
        }
        if !options.unconfined {
            if !can_confine() {
                return Err(ClassError::CannotConfine.into());
            }
            let places = submissions.iter().map(|submission| submission.path.clone().into());
            if let Some(place) = places.chain([std::env::temp_dir()]).find(|place| exposes(place)) {
                return Err(Failure::from(ClassError::AmongLibraries).in_file(&place));
            }
        }
        let mut tools = Tools::default();
        if let Some(command) = &options.python {
            let found = Tool::python(&python_command(command)?);
            let (version, python) =
                found.ok_or_else(|| ClassError::NoPython { command: typed::excerpt(command) })?;
            tools = Tools::with_python(version, python);
        }
        let time = match context.time_or(MOVE_TIME) {
            0 => A_DAY,
            time => time.min(A_DAY),
        };
        let megabytes = context.common.memory.unwrap_or(DEFAULT_MEMORY) as u64;
        let launcher = Launcher { is_confined: !options.unconfined, memory: megabytes * 1_000_000 };
        Ok(Classroom {
            computer: Computer { tools, launcher },
            limits: Limits { per_move: Duration::from_millis(time) },
            options,
            context,
        })
    }

    pub fn search(&self, submission: &Submission, game: Game) -> Search<'_> {
        let said = |list: &'a [ForOne]| {
            list.iter().rfind(|one| submission.answers_to(&one.name)).map(|one| one.value.as_str())
        };
        let call = said(&self.options.call).or(self.options.function.as_deref());
        let (function, expression) = call.map(split_call).unwrap_or_default();
        let hints = Hints {
            file: said(&self.options.main_file).map(|file| file.replace('\\', "/")),
            function,
            expression,
            answers: said(&self.options.answers)
                .map(|list| list.split(',').map(|answer| answer.trim().to_owned()).collect()),
        };
        Search {
            machine: &self.computer,
            game,
            limits: self.limits,
            hints,
            needs_both_seats: false,
        }
    }

    /// In the order given, on several threads. After Ctrl-C or a failure of the grader's own, the
    /// rest are not graded.
    pub fn grade_all(
        &self,
        submissions: &[&Submission],
        syllabus: &Syllabus,
        seed: u64,
    ) -> (Vec<Graded>, Option<Failure>) {
        let bar = progress_bar(submissions.len(), self.context.words.say("progress-left"));
        bar.tick();
        let results: Vec<OnceLock<Graded>> = submissions.iter().map(|_| OnceLock::new()).collect();
        let failure = OnceLock::new();
        let next = AtomicUsize::new(0);
        let work = || {
            while let index = next.fetch_add(1, Relaxed)
                && let Some(submission) = submissions.get(index).filter(|_| failure.get().is_none())
            {
                match grade(submission, &self.search(submission, syllabus.game), syllabus, seed) {
                    _ if interrupt::is_requested() => break,
                    Ok(graded) => _ = results[index].set(graded),
                    Err(reason) => _ = failure.set(failure_of(reason, submission)),
                }
                bar.inc(1);
            }
        };
        std::thread::scope(|scope| {
            for _ in 1..self.context.threads {
                // Without helpers, this thread does it all.
                let _ = std::thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        (results.into_iter().filter_map(OnceLock::into_inner).collect(), failure.into_inner())
    }
}

/// For a reason that ends the run.
pub fn failure_of(reason: Forfeit, submission: &Submission) -> Failure {
    match reason {
        Forfeit::GraderFailed { text } => {
            Failure::from(ClassError::GraderFailed { text }).in_file(Path::new(&submission.path))
        }
        _ => Failure::Interrupted,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_windows_path_keeps_its_backslashes() {
        let words = super::split_command(r#""C:\Program Files\python.exe" -X C:\a\b"#, true);
        assert_eq!(words.unwrap(), [r"C:\Program Files\python.exe", "-X", r"C:\a\b"]);
    }
}
