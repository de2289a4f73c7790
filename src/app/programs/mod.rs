//! Runs other people's programs as processes on this computer.

mod activity;
mod building;
#[cfg(target_os = "linux")]
pub mod confinement;
mod java;
pub mod launch;
mod listening;
pub mod process;
#[cfg(target_os = "linux")]
mod restarter;
mod terminal;
pub mod tools;
mod workspace;

use std::time::Duration;

use self::building::Build;
use self::launch::Launcher;
use self::listening::Listener;
use self::process::Process;
use self::terminal::Terminal;
use self::tools::Tools;
use self::workspace::Workspace;
use crate::grading::fault::Forfeit;
use crate::grading::files::File;
use crate::grading::program::Program;
use crate::grading::runner::{Allowance, Machine, Output, RunState, Runner, Until};

pub struct Computer {
    pub tools: Tools,
    pub launcher: Launcher,
}

impl Machine for Computer {
    fn prepare(&self, program: &Program) -> Result<Box<dyn Runner>, Forfeit> {
        Ok(Box::new(Processes {
            running: None,
            build: self.build(program)?,
            launcher: self.launcher,
            listener: Listener::default(),
            originals: program.language.is_python().then(|| program.files.clone()),
            has_run: false,
            terminal: (!program.language.is_hosted()).then(Terminal::default),
        }))
    }
}

/// One program's, one after another.
struct Processes {
    /// Before the build, so that it ends before the copy is removed.
    running: Option<Process>,
    build: Build,
    launcher: Launcher,
    listener: Listener,
    /// Python reads its source at each start, so it gets a fresh copy too.
    originals: Option<Vec<File>>,
    has_run: bool,
    /// `None` where a host of ours speaks for the program.
    terminal: Option<Terminal>,
}

impl Processes {
    fn end_strays(&self) {
        if !self.launcher.is_confined {
            activity::end_strays(self.build.workspace.path());
        }
    }

    /// Has the restarter that is running start the next game. False if there is none.
    #[cfg(target_os = "linux")]
    fn restart(&mut self, seed: u64, argument: Option<&str>) -> bool {
        let Some(process) = self.running.as_mut().filter(|_| self.build.launch.restarts) else {
            return false;
        };
        let is_ready = self.listener.end_game(process);
        process.send(restarter::order(seed, argument));
        is_ready
    }

    #[cfg(not(target_os = "linux"))]
    fn restart(&mut self, _seed: u64, _argument: Option<&str>) -> bool {
        false
    }
}

impl Runner for Processes {
    fn start(&mut self, seed: u64, argument: Option<&str>) -> Result<(), Forfeit> {
        self.terminal = self.terminal.take().map(|_| Terminal::default());
        if self.restart(seed, argument) {
            return Ok(());
        }
        self.running = None;
        if let Some(files) = self.originals.as_ref().filter(|_| self.has_run) {
            self.end_strays();
            self.build.workspace = Workspace::holding(files)?;
        }
        self.has_run = true;
        let mut launch = self.build.launch.clone();
        launch.arguments.extend(argument.filter(|_| !launch.restarts).map(Into::into));
        let process = self.launcher.start(&launch, self.build.workspace.path(), seed)?;
        self.listener.new_process(&process, launch.restarts);
        self.running = Some(process);
        self.restart(seed, argument);
        Ok(())
    }

    fn send(&mut self, line: &str) {
        let line = format!("{line}\n");
        if let Some(terminal) = &mut self.terminal {
            terminal.echo(&line);
        }
        if let Some(process) = &mut self.running {
            process.send(self.build.encoding.encode(&line).0.into_owned());
        }
    }

    fn listen(&mut self, until: Until, allowance: Allowance) -> Output {
        let Some(process) = &mut self.running else {
            return Output { text: String::new(), state: RunState::Ended, time: Duration::ZERO };
        };
        let (bytes, state, time) = self.listener.listen(process, until, allowance);
        if matches!(state, RunState::Ended | RunState::Failed(_))
            && !self.listener.is_between_games()
        {
            self.running = None;
        }
        let mut text = self.build.encoding.decode_without_bom_handling(&bytes).0.into_owned();
        if let Some(terminal) = &mut self.terminal {
            text = terminal.show(text);
        }
        Output { text, state, time }
    }
}

impl Drop for Processes {
    fn drop(&mut self) {
        self.running = None;
        self.end_strays();
    }
}
