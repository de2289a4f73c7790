//! What the entrants' names on the command line stand for.

use std::path::{Path, PathBuf};

use super::MatchError;
use super::results::Dropped;
use super::students;
use crate::app::classroom::Classroom;
use crate::app::classroom::collecting::{Collected, Collector};
use crate::app::cli::arguments::Match;
use crate::app::cli::context::Context;
use crate::app::failure::{Failure, Misuse};
use crate::app::gomocup::guest::Guest;
use crate::app::referee::{Computer, Entrant};
use crate::app::system::interrupt;
use crate::app::system::locked_file::resolved;
use crate::grading::class::Submission;
use crate::grading::files::extension;
use crate::grading::{Syllabus, USUAL_SEED};
use crate::players::Level;
use crate::rules::{Family, Game, Opening};
use crate::service::{Refusal, USUAL_TIME, setup};

pub struct Contestant {
    pub name: String,
    pub entrant: Box<dyn Entrant>,
    /// What a saved game names as its level.
    pub level: Level,
}

enum Named {
    Level(String, Level),
    Engine(String),
    Submission(Submission),
}

#[cfg(unix)]
fn is_executable(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    path.metadata().is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}

#[cfg(not(unix))]
fn is_executable(_path: &Path) -> bool {
    false
}

fn cannot_start(error: std::io::Error, name: &str) -> Failure {
    Failure::from(MatchError::CannotStart { cause: error.into() }).in_file(Path::new(name))
}

/// A folder is a class's if it holds several players, and else one student's.
fn submissions_in(name: &str, collector: &Collector) -> Result<Vec<Submission>, Failure> {
    let mut whole = match collector.collect(Path::new(name))? {
        Collected::File(submission) => submission,
        Collected::Folder(upload, path) => {
            let parts = upload.clone().into_submissions(&path);
            if parts.iter().filter(|part| part.has_player()).count() > 1 {
                return Ok(parts);
            }
            upload.into_submission(&path)
        }
    };
    name.clone_into(&mut whole.path);
    Ok(vec![whole])
}

fn resolve(name: &str, game: Game, collector: &Collector) -> Result<Vec<Named>, Failure> {
    let path = Path::new(name);
    match setup::level(Some(name), game) {
        Ok(level) => return Ok(vec![Named::Level(name.to_owned(), level)]),
        Err(Refusal::UnknownLevel { .. }) if path.exists() || path.components().count() > 1 => {}
        Err(Refusal::UnknownLevel { text }) => return Err(Misuse::UnknownEntrant { text }.into()),
        Err(refusal) => return Err(refusal.into()),
    }
    let is_five_in_a_row = game.family() == Family::Gomoku;
    let is_named_as_engine =
        path.file_name().is_some_and(|name| name.to_string_lossy().starts_with("pbrain"));
    if is_named_as_engine && !is_five_in_a_row {
        return Err(Misuse::EngineUnfit { game }.into());
    }
    path.metadata().map_err(|error| cannot_start(error, name))?;
    let is_students = path.is_dir()
        || ["py", "pyw", "ipynb", "zip", "c", "cpp", "java", "pas"]
            .contains(&extension(name).as_str());
    if is_five_in_a_row && (is_executable(path) || !is_students) {
        return Ok(vec![Named::Engine(name.to_owned())]);
    }
    Ok(submissions_in(name, collector)?.into_iter().map(Named::Submission).collect())
}

/// Those who play, and the submissions that were left out of a tournament.
pub fn assemble(
    options: &Match,
    game: Game,
    context: &Context,
) -> Result<(Vec<Contestant>, Vec<Dropped>), Failure> {
    let names = [&options.player].into_iter().chain(&options.opponents);
    let outputs =
        [&options.table_csv, &options.table_html].into_iter().flatten().map(PathBuf::as_path);
    let paths: Vec<PathBuf> = names.clone().map(Path::new).chain(outputs).map(resolved).collect();
    let collector = Collector { language: context.words.language, named: &paths };
    let mut all = Vec::new();
    for name in names {
        all.extend(resolve(name, game, &collector)?);
    }
    if all.len() < 2 {
        return Err(Misuse::MissingArgument { argument: "<B>...".to_owned() }.into());
    }
    let submissions: Vec<&Submission> = all
        .iter()
        .filter_map(|named| if let Named::Submission(one) = named { Some(one) } else { None })
        .collect();
    let classroom = if submissions.is_empty() {
        None
    } else {
        Some(Classroom::new(&options.programs, &submissions, context)?)
    };
    // A tournament grades its entrants first, so that a broken one does not forfeit a thousand games.
    let is_tournament = all.len() > 2;
    let mut graded = Vec::new();
    if let Some((classroom, syllabus)) =
        classroom.as_ref().zip(Syllabus::for_board(game)).filter(|_| is_tournament)
    {
        let failure;
        (graded, failure) = classroom.grade_all(&submissions, &syllabus, USUAL_SEED);
        if let Some(failure) = failure {
            return Err(failure);
        }
        if interrupt::is_requested() {
            return Err(Failure::Interrupted);
        }
    }
    let mut graded = graded.iter();
    let mut contestants = Vec::new();
    let mut dropped = Vec::new();
    for (number, named) in all.iter().enumerate() {
        let seed = [context.seed, !context.seed][number % 2].wrapping_add(number as u64 / 2);
        let milliseconds = context.time_or(USUAL_TIME);
        let (name, entrant, level): (&String, Box<dyn Entrant>, Level) = match (named, &classroom) {
            (&Named::Level(ref name, level), _) => {
                let engine = Context { seed, ..*context }.engine();
                (name, Box::new(Computer { engine, level, milliseconds }), level)
            }
            (Named::Engine(name), _) => {
                if let Some(opening) = options.opening.filter(|&opening| opening != Opening::Swap2)
                {
                    return Err(Failure::from(MatchError::OpeningUnknownToEngine { opening })
                        .in_file(Path::new(name)));
                }
                // A bare file name would be looked up in PATH.
                let guest = Guest::launch(Path::new(".").join(name), milliseconds);
                (
                    name,
                    Box::new(guest.map_err(|error| cannot_start(error, name))?),
                    Level::default(),
                )
            }
            (Named::Submission(submission), Some(classroom)) => {
                let entrant =
                    match students::enter(submission, graded.next(), game, classroom, seed)? {
                        Ok(entrant) => entrant,
                        Err(left_out) if !is_tournament => left_out.into_entrant(context.words)?,
                        Err(left_out) => {
                            dropped.push(left_out);
                            continue;
                        }
                    };
                (&submission.path, entrant, Level::default())
            }
            (Named::Submission(_), None) => continue,
        };
        contestants.push(Contestant { name: name.clone(), entrant, level });
    }
    Ok((contestants, dropped))
}
