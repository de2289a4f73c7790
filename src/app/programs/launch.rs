//! Starts a submission or its compiler: in its copy, with a clean environment, and confined.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use serde::{Deserialize, Serialize};

use super::process::{Errors, Process};
use super::tools::Tool;

/// The first argument with which the program becomes a launcher. It is no API.
pub const ARGUMENT: &str = "--become-a-submission";
/// What the launcher's own errors start with.
pub const FAILURE: &str = "piskvorky could not start ";
/// Every process of a submission inherits this variable, even one that leaves its group.
pub const TAG: &str = "PISKVORKY_WORKSPACE";

/// Our stand-ins for C and Pascal seed their random numbers from this variable.
pub const SEED: &str = "PISKVORKY_SEED";

/// What a program may touch.
#[derive(Deserialize, Serialize)]
pub struct Cell {
    pub is_confined: bool,
    pub writable: PathBuf,
    /// Beside the system's libraries.
    pub readable: Vec<PathBuf>,
    /// In bytes.
    pub memory: Option<u64>,
    /// Whether the launcher stays, as a `restarter`.
    pub restarts: bool,
}

/// A tool with its further arguments.
#[derive(Clone, Default)]
pub struct Launch {
    pub tool: Tool,
    pub arguments: Vec<OsString>,
    /// Where it runs, within the copy.
    pub folder: String,
    /// Java and Node.js reserve far more than they use, and get a limit on their heap instead.
    pub limits_memory: bool,
    pub restarts: bool,
}

impl Launch {
    pub fn of(tool: &Tool, arguments: Vec<OsString>) -> Launch {
        Launch { tool: tool.clone(), arguments, limits_memory: true, ..Launch::default() }
    }
}

#[derive(Clone, Copy)]
pub struct Launcher {
    pub is_confined: bool,
    /// In bytes, for a submission.
    pub memory: u64,
}

/// The command that runs these words in a cell.
fn in_cell(cell: &Cell, words: &[OsString]) -> io::Result<Command> {
    if cfg!(target_os = "linux") {
        // This name stays good even if the program's file is replaced meanwhile.
        let mut command = Command::new("/proc/self/exe");
        command.arg(ARGUMENT).arg(serde_json::to_string(cell)?).args(words);
        return Ok(command);
    }
    let (program, arguments) =
        words.split_first().filter(|_| !cell.is_confined).ok_or(io::ErrorKind::Unsupported)?;
    let mut command = Command::new(program);
    command.args(arguments);
    Ok(command)
}

/// Whether this system can confine a program.
pub fn can_confine() -> bool {
    let cell = Cell {
        is_confined: true,
        writable: PathBuf::from("/dev/null"),
        readable: Vec::new(),
        memory: None,
        restarts: false,
    };
    in_cell(&cell, &[])
        .and_then(|mut command| command.output())
        .is_ok_and(|output| output.status.success())
}

/// Whether every confined program could read what is at this path, since it lies among the system's libraries.
pub fn exposes(path: &Path) -> bool {
    #[cfg(target_os = "linux")]
    if let Some(real) = path.ancestors().find_map(|part| part.canonicalize().ok()) {
        return super::confinement::SYSTEM.iter().any(|folder| real.starts_with(folder));
    }
    let _ = path;
    false
}

impl Launcher {
    /// Runs it in the copy at `root`.
    pub fn start(self, launch: &Launch, root: &Path, seed: u64) -> io::Result<Process> {
        let Launch { tool, arguments, folder, limits_memory, restarts } = launch;
        let cell = Cell {
            is_confined: self.is_confined,
            writable: root.to_owned(),
            readable: tool.readable.clone(),
            memory: limits_memory.then_some(self.memory),
            restarts: *restarts,
        };
        let mut command = in_cell(&cell, &[&tool.command[..], &arguments[..]].concat())?;
        if self.is_confined {
            let bins = tool.readable.iter().filter(|folder| folder.ends_with("bin")).cloned();
            let path = std::env::join_paths(bins.chain(["/usr/bin".into(), "/bin".into()]));
            command.env_clear().env("PATH", path.map_err(io::Error::other)?);
            command.env("HOME", root).env("TMPDIR", root).env("LANG", "C.UTF-8");
            command.envs(tool.packages.iter().map(|folder| ("PYTHONPATH", folder)));
        }
        command.current_dir(root.join(folder)).env(TAG, root).env(SEED, seed.to_string());
        command.envs([
            ("PYTHONHASHSEED", "0"),
            ("PYTHONUTF8", "1"),
            ("PYTHONDONTWRITEBYTECODE", "1"),
            ("OPENBLAS_NUM_THREADS", "1"),
        ]);
        Process::start(command, Errors::Kept)
    }
}
