//! Works out what kind of program a student has handed in, and makes an entrant of it.

use std::ffi::OsString;
use std::fs::File;
use std::io::Read;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::dialogue::{self, Talker};
use super::fault::{Fault, Forfeit};
use super::lines::Filter;
use super::python::{self, Function, Order};
use super::referee::Entrant;
use super::runner::Runner;
pub use super::runner::Terms;
pub use super::workspace::is_clutter;
use super::workspace::{Workspace, has_extension};
use crate::rules::{Family, Game};

/// How a program is called.
#[derive(Clone, Debug, Deserialize, Serialize, strum::VariantNames)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Calling {
    /// A Python function, as in the `example`. It plays `own` or, with `view` "as_is", either mark.
    Function { file: String, example: String, view: String, own: String },
    /// A Python function that holds the dialogue.
    DialogueFunction { file: String, example: String },
    /// A whole program that does.
    Dialogue { file: String },
    /// A picture a line in, a cell a line out.
    Lines { file: String },
}

pub struct Submission {
    pub calling: Calling,
    pub entrant: Box<dyn Entrant>,
}

/// The command that runs a file of the workspace other than Python, if it is a program.
fn command_for(file: &Path, workspace: &Workspace) -> Option<Vec<OsString>> {
    const EXECUTABLE_STARTS: [&[u8]; 4] =
        [b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];
    let (path, mut start) = (workspace.path().join(file), Vec::new());
    File::open(&path).ok()?.take(256).read_to_end(&mut start).ok()?;
    // Read here, so that it works without the permission to execute, and with CR LF.
    let first_line = String::from_utf8_lossy(&start).lines().next().unwrap_or_default().to_owned();
    let interpreter = match first_line.trim_start_matches('\u{feff}').strip_prefix("#!") {
        Some(words) => words.split_whitespace().map(OsString::from).collect(),
        None if has_extension(file, &["js", "mjs", "cjs"]) => vec!["node".into()],
        None if has_extension(file, &["jar"]) => vec!["java".into(), "-jar".into()],
        None if EXECUTABLE_STARTS.iter().any(|magic| start.starts_with(magic))
            && !has_extension(file, &["class", "o", "so", "dll"]) =>
        {
            Vec::new()
        }
        None => return None,
    };
    Some([interpreter, vec![path.into()]].concat())
}

pub fn is_python(path: &Path) -> bool {
    has_extension(path, &["py", "pyw"])
}

impl Submission {
    /// Loads a file or a student's folder to play this game, or games like it.
    pub fn open(path: &Path, game: Game, terms: &Terms) -> Result<Submission, Fault> {
        let workspace = Workspace::copy(path)?;
        let (mut runner, calling);
        if workspace.candidates.iter().any(|file| is_python(file)) {
            let (command, order) =
                (python::install(&workspace, terms)?, Order::new(&workspace, game, terms));
            runner = Runner::new(workspace, command, Some(order), terms);
            calling = runner.start(None)?.ok_or(Forfeit::NoProgram)?.calling;
        } else {
            let runnable =
                |file: &Path| Some((file.display().to_string(), command_for(file, &workspace)?));
            let (file, command) = workspace
                .candidates
                .iter()
                .find_map(|file| runnable(file))
                .ok_or(Forfeit::NoProgram)?;
            runner = Runner::new(workspace, command, None, terms);
            let talks =
                game.family() == Family::Treblecross && dialogue::is_held_by(&mut runner, game)?;
            calling = if talks { Calling::Dialogue { file } } else { Calling::Lines { file } };
        }
        let entrant: Box<dyn Entrant> = match calling {
            Calling::Function { .. } => Box::new(Function(runner)),
            Calling::DialogueFunction { .. } => Box::new(Talker::new(runner, true)),
            Calling::Dialogue { .. } => Box::new(Talker::new(runner, false)),
            Calling::Lines { .. } => Box::new(Filter(runner)),
        };
        Ok(Submission { calling, entrant })
    }
}
