//! What an entrant's name on the command line stands for.

use std::path::Path;

use crate::app::arena::fault::Fault;
use crate::app::arena::referee::{Computer, Entrant};
use crate::app::arena::submission::{Submission, is_python};
use crate::app::cli::arguments::Programs;
use crate::app::cli::context::Context;
use crate::app::cli::terms;
use crate::app::failure::{Failure, Misuse};
use crate::app::gomocup::guest::Guest;
use crate::engine::Level;
use crate::rules::{Family, Game, History};
use crate::service::{Refusal, USUAL_TIME, setup};

pub struct Contestant {
    pub entrant: Box<dyn Entrant>,
    /// What a saved game names as its level.
    pub level: Level,
}

/// A submission that did not load, and so forfeits every game.
struct Unloaded(Fault);

impl Entrant for Unloaded {
    fn act(&mut self, _history: &mut History) -> Result<(), Fault> {
        Err(self.0.clone())
    }
}

#[cfg(unix)]
fn is_executable(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    path.metadata().is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0)
}

#[cfg(not(unix))]
fn is_executable(path: &Path) -> bool {
    path.is_file() && !is_python(path)
}

fn program(
    path: &Path,
    game: Game,
    programs: &Programs,
    context: &Context,
) -> Result<Box<dyn Entrant>, Failure> {
    let is_five_in_a_row = game.family() == Family::Gomoku;
    let is_named_as_engine =
        path.file_name().is_some_and(|name| name.to_string_lossy().starts_with("pbrain"));
    if is_named_as_engine && !is_five_in_a_row {
        return Err(Failure::EngineUnfit { game });
    }
    let cannot_start =
        |error: std::io::Error| Failure::CannotStart { cause: error.into() }.in_file(path);
    path.metadata().map_err(cannot_start)?;
    if is_five_in_a_row && (is_executable(path) || !path.is_dir() && !is_python(path)) {
        // A bare file name would be looked up in PATH.
        let guest = Guest::launch(Path::new(".").join(path), context.time_or(USUAL_TIME));
        return Ok(Box::new(guest.map_err(cannot_start)?));
    }
    let terms = terms::for_submissions(programs, &[path.to_owned()], context.seed, context)?;
    Ok(Submission::open(path, game, &terms).map_or_else(
        |fault| Box::new(Unloaded(fault)) as Box<dyn Entrant>,
        |loaded| loaded.entrant,
    ))
}

impl Contestant {
    /// `number` counts the entrants from 0, and gives each its own seed.
    pub fn named(
        name: &str,
        number: usize,
        game: Game,
        programs: &Programs,
        context: &Context,
    ) -> Result<Contestant, Failure> {
        let path = Path::new(name);
        match setup::level(Some(name), game) {
            Ok(level) => {
                let seed =
                    [context.seed, !context.seed][number % 2].wrapping_add(number as u64 / 2);
                let engine = Context { seed, ..*context }.engine();
                Ok(Contestant {
                    entrant: Box::new(Computer {
                        engine,
                        level,
                        milliseconds: context.time_or(USUAL_TIME),
                    }),
                    level,
                })
            }
            Err(Refusal::UnknownLevel { .. }) if path.exists() || path.components().count() > 1 => {
                Ok(Contestant {
                    entrant: program(path, game, programs, context)?,
                    level: Level::default(),
                })
            }
            Err(Refusal::UnknownLevel { text }) => Err(Misuse::UnknownEntrant { text }.into()),
            Err(refusal) => Err(refusal.into()),
        }
    }
}
