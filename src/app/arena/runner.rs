//! Starts a submission in its workspace, as often as it takes.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::process::Command;
use std::time::Duration;

use super::fault::{Fault, Forfeit, tame};
use super::process::{Errors, Process};
use super::python::{self, Order};
use super::workspace::{TAG, Workspace};

/// For a program to start and load, beyond the time for a move.
pub const TIME_TO_LOAD: Duration = Duration::from_secs(4);

/// How submissions are run.
#[derive(Clone)]
pub struct Terms {
    /// The command, as words.
    pub python: Vec<OsString>,
    pub function: Option<String>,
    /// For a move.
    pub time: Duration,
    /// In bytes.
    pub memory: u64,
    pub seed: u64,
}

pub struct Runner {
    /// Before the workspace, so that it ends before that is removed.
    running: Option<Process>,
    workspace: Workspace,
    command: Vec<OsString>,
    /// For Python, which runs inside our harness.
    pub order: Option<Order>,
    pub terms: Terms,
}

impl Runner {
    pub fn new(
        workspace: Workspace,
        command: Vec<OsString>,
        order: Option<Order>,
        terms: &Terms,
    ) -> Runner {
        Runner { running: None, workspace, command, order, terms: terms.clone() }
    }

    pub fn is_running(&self) -> bool {
        self.running.is_some()
    }

    pub fn stop(&mut self) {
        self.running = None;
    }

    /// Starts it anew. For Python, this says how the harness will call it.
    pub fn start(&mut self, argument: Option<String>) -> Result<Option<python::Ready>, Fault> {
        self.stop();
        let mut process = self.spawn(argument)?;
        process.limit(self.terms.memory);
        let ready = self.order.as_mut().map(|order| order.place(&mut process)).transpose()?;
        self.running = Some(process);
        Ok(ready)
    }

    /// The program, started if need be.
    pub fn process(&mut self) -> Result<&mut Process, Fault> {
        if !self.is_running() {
            self.start(None)?;
        }
        Ok(self.running.as_mut().ok_or(Forfeit::Crashed)?)
    }

    fn spawn(&self, argument: Option<String>) -> Result<Process, Forfeit> {
        let (program, arguments) = self.command.split_first().ok_or(Forfeit::NoProgram)?;
        let mut attempts = 0..100;
        loop {
            let mut command = Command::new(program);
            command.args(arguments).args(&argument).current_dir(self.workspace.path());
            command.env(TAG, self.workspace.path()).envs(python::ENVIRONMENT);
            match Process::start(command, Errors::Kept) {
                // Another thread's child may still hold the copy open from while it was written.
                Err(error)
                    if error.kind() == ErrorKind::ExecutableFileBusy
                        && attempts.next().is_some() =>
                {
                    std::thread::sleep(Duration::from_millis(10));
                }
                Err(error) => {
                    return Err(Forfeit::CannotStart {
                        text: tame(&format!("{}: {error}", program.display())),
                    });
                }
                Ok(process) => return Ok(process),
            }
        }
    }
}
