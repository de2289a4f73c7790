//! A program's screen and keyboard, whether it runs by itself or inside a host.
//!
//! A host runs many games in one process. It gets a word and its details on a line, and answers
//! with a line of JSON. Python's host also keeps a copy of itself after a slow step, so games that
//! start alike share that work. No game can tell: each goes as it would in a fresh process.

use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::fault::{Fault, Forfeit, tame};
use super::program::Program;
use super::runner::{Allowance, Machine, Output, RunState, Runner, Until};
use super::{Limits, python};
use crate::service::answers;

/// The Python host stops a slow program itself, and can then name its line. This is for when it cannot.
const GRACE: Duration = Duration::from_secs(2);
const MOST_STRAY_LINES: usize = 100;
const MOST_BYTES_FOR_A_GUESS: usize = 20_000;
const TIME_FOR_A_HOST_TO_START: Duration = Duration::from_secs(30);

/// Where a Python program is started. By default, that is at its first line.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Entry {
    pub function: Option<String>,
    /// How many of the size and "the human starts" that function takes.
    pub arguments: usize,
    /// Of a notebook, whose earlier cells are run first without any input.
    pub cell: Option<usize>,
}

/// How a game is started.
#[derive(Clone, Default, PartialEq, Serialize)]
pub struct Start {
    pub seed: u64,
    pub entry: Entry,
    pub size: usize,
    /// Whether the size goes on its command line.
    pub takes_size: bool,
    pub human_starts: bool,
    pub seconds: f64,
}

/// What a program printed, up to its next question or its end.
#[derive(Clone)]
pub struct Screen {
    pub text: String,
    pub is_waiting: bool,
    pub fault: Option<Fault>,
    /// False only if it is known to have made no random choice.
    pub drew_lots: bool,
}

#[derive(Deserialize)]
struct HostScreen {
    text: String,
    state: String,
    fault: Option<Fault>,
    drew_lots: Option<bool>,
    #[serde(default)]
    is_kept: bool,
}

struct Step {
    typed: String,
    screen: Screen,
}

pub struct Console {
    runner: Box<dyn Runner>,
    pub program: Program,
    pub limits: Limits,
    may_draw_lots: bool,
    may_draw_unseeded_lots: bool,
    pub time_used: Duration,
    /// Whether what is typed may be wrong, which sends many a program into an endless complaint.
    pub is_guessing: bool,
    is_running: bool,
    start: Start,
    /// The latest game's steps. The first is its start, where nothing was typed.
    trail: Vec<Step>,
    /// The places in the trail at which the host has kept a copy of itself.
    checkpoints: Vec<usize>,
    /// While a game follows the trail without the host, how far it has come.
    followed: Option<usize>,
}

impl Console {
    pub fn open(
        machine: &dyn Machine,
        program: &Program,
        limits: Limits,
    ) -> Result<Console, Fault> {
        let mut program = program.clone();
        if program.language.is_python() {
            program.files.extend(python::harness());
        }
        let runner = machine.prepare(&program)?;
        program.files.clear();
        Ok(Console {
            runner,
            limits,
            may_draw_lots: program.may_draw_lots(),
            may_draw_unseeded_lots: program.may_draw_unseeded_lots(),
            program,
            time_used: Duration::ZERO,
            is_guessing: true,
            is_running: false,
            start: Start::default(),
            trail: Vec::new(),
            checkpoints: Vec::new(),
            followed: None,
        })
    }

    pub fn is_running(&self) -> bool {
        self.is_running
    }

    /// Whatever comes next gets a fresh process.
    pub fn restart(&mut self) {
        self.is_running = false;
        self.trail.clear();
        self.checkpoints.clear();
        self.followed = None;
    }

    /// Whether a step may have drawn lots, given what its host has `noticed`.
    pub fn drew_lots(&self, noticed: Option<bool>) -> bool {
        self.may_draw_unseeded_lots || noticed.unwrap_or(self.may_draw_lots)
    }

    /// Gives the host an order, and reads its answer or the program's fault.
    pub fn ask<T: DeserializeOwned>(&mut self, order: &str, limit: Duration) -> Result<T, Fault> {
        if !self.is_running {
            self.runner.start(0, None)?;
            self.is_running = true;
            // None of the student's code has run yet.
            let opened =
                self.ask::<Json>(&format!("open {}", self.program.main), TIME_FOR_A_HOST_TO_START);
            opened.map_err(|fault| match fault.reason {
                Forfeit::Raised { text } => Forfeit::GraderFailed { text },
                reason if reason.blames_program() => {
                    Forfeit::GraderFailed { text: format!("{reason:?}") }
                }
                reason => reason,
            })?;
        }
        self.runner.send(order);
        let mut strays = 0..MOST_STRAY_LINES;
        loop {
            let Output { text, state, time } =
                self.runner.listen(Until::Line, Allowance::of(limit + GRACE));
            // Other lines are a wrapper's, such as a container's greeting.
            let answer = text
                .lines()
                .rev()
                .find_map(|line| serde_json::from_str(line).ok().filter(Json::is_object));
            let seconds = answer.as_ref().and_then(|answer: &Json| answer["seconds"].as_f64());
            let own_time = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
            self.time_used += own_time.unwrap_or(time).min(limit);
            let reason = match (answer, state) {
                (Some(answer), _) => return read(answer),
                (None, RunState::Running) if strays.next().is_some() => continue,
                (None, RunState::Running) => Forfeit::Flooded,
                (None, RunState::Failed(Forfeit::Hung { .. })) => {
                    Forfeit::Hung { milliseconds: limit.as_millis() as u64 }
                }
                // What the program raises is caught, so this is the host's own error.
                (None, RunState::Failed(Forfeit::Raised { text })) => Forfeit::Hindered { text },
                (None, RunState::Failed(reason)) => reason,
                (None, RunState::Waiting | RunState::Ended) => Forfeit::Crashed,
            };
            self.restart();
            return Err(reason.into());
        }
    }

    fn host_step(&mut self, order: &str, typed: &str, limit: Duration) -> Screen {
        let screen = match self.ask::<HostScreen>(order, limit) {
            Ok(HostScreen { text, state, fault, drew_lots, is_kept }) => {
                if is_kept {
                    self.checkpoints.push(self.trail.len());
                }
                let fault = fault.map(Fault::of_program);
                Screen {
                    text,
                    is_waiting: state == "waiting",
                    fault,
                    drew_lots: self.drew_lots(drew_lots),
                }
            }
            Err(fault) => {
                self.restart();
                return Screen::failed(fault);
            }
        };
        self.trail.push(Step { typed: typed.to_owned(), screen: screen.clone() });
        screen
    }

    /// For a program without a host. Also says whether it may print more without being asked.
    pub fn listen(&mut self, until: Until, limit: Duration) -> (Screen, bool) {
        let bytes = if self.is_guessing { MOST_BYTES_FOR_A_GUESS } else { usize::MAX };
        let allowance = Allowance { time: limit, bytes };
        let Output { text, state, time } = self.runner.listen(until, allowance);
        self.time_used += time;
        self.is_running = matches!(state, RunState::Waiting | RunState::Running);
        let goes_on = state == RunState::Running;
        let is_waiting = state == RunState::Waiting;
        let fault = if let RunState::Failed(reason) = state { Some(reason.into()) } else { None };
        (Screen { text, is_waiting, fault, drew_lots: self.may_draw_lots }, goes_on)
    }

    /// For a program without a host, types a line and does not wait.
    pub fn send(&mut self, line: &str) {
        self.runner.send(line);
    }

    /// Starts a game, and waits for the program's first question.
    pub fn start(&mut self, mut start: Start) -> Screen {
        let limit = self.limits.first_move();
        start.seconds = limit.as_secs_f64();
        if !self.program.language.is_hosted() {
            let size = start.size.to_string();
            return match self.runner.start(start.seed, start.takes_size.then_some(&size)) {
                Ok(()) => self.listen(Until::Waiting, limit).0,
                Err(reason) => Screen::failed(reason.into()),
            };
        }
        let is_alike = self.start == Start { seed: self.start.seed, ..start.clone() };
        let is_valid = |step: &&Step| {
            !step.screen.drew_lots || start.seed == self.start.seed && !self.may_draw_unseeded_lots
        };
        let valid = if is_alike { self.trail.iter().take_while(is_valid).count() } else { 0 };
        self.start = start;
        if let Some(&checkpoint) = self.checkpoints.iter().rfind(|&&place| place < valid) {
            self.trail.truncate(checkpoint + 1);
            self.followed = Some(1);
            return self.trail[0].screen.clone();
        }
        self.rewind(0).unwrap_or_else(Screen::failed)
    }

    /// Brings the host to where it stood after so many steps of the trail, or else after its start.
    fn rewind(&mut self, steps: usize) -> Result<Screen, Fault> {
        let limit = self.limits.first_move();
        self.followed = None;
        while self.checkpoints.pop_if(|place| *place >= steps).is_some() {
            self.ask::<Json>("drop", limit)?;
        }
        let kept = self.checkpoints.last().map_or(0, |place| place + 1);
        let typed: Vec<String> =
            self.trail[..steps].iter().skip(kept.max(1)).map(|step| step.typed.clone()).collect();
        self.trail.truncate(kept);
        let mut screen = match self.trail.last().map(|step| step.screen.clone()) {
            None => self.host_step(&format!("start {}", answers::line(&self.start)), "", limit),
            Some(screen) => {
                self.ask::<Json>("back", limit)?;
                if self.trail.iter().all(|step| !step.screen.drew_lots) {
                    self.ask::<Json>(&format!("seed {}", self.start.seed), limit)?;
                }
                screen
            }
        };
        for line in typed {
            if !screen.is_waiting {
                break;
            }
            screen = self.type_in(&line, limit);
        }
        Ok(screen)
    }

    /// Types a line for a program that is waiting, and waits for its next question.
    pub fn type_in(&mut self, line: &str, limit: Duration) -> Screen {
        if !self.program.language.is_hosted() {
            self.runner.send(line);
            return self.listen(Until::Waiting, limit).0;
        }
        if let Some(steps) = self.followed {
            if let Some(step) = self.trail.get(steps).filter(|step| step.typed == line) {
                self.followed = Some(steps + 1);
                return step.screen.clone();
            }
            match self.rewind(steps) {
                Ok(screen) if screen.is_waiting => {}
                Ok(screen) => return screen,
                Err(fault) => return Screen::failed(fault),
            }
        }
        self.host_step(&format!("type {} {line}", limit.as_secs_f64()), line, limit)
    }
}

fn read<T: DeserializeOwned>(answer: Json) -> Result<T, Fault> {
    let garbled = |error: serde_json::Error| {
        Fault::from(Forfeit::Hindered { text: tame(&error.to_string()) })
    };
    if answer.get("reason").is_some() {
        return Err(Fault::deserialize(answer).map_err(garbled)?.of_program());
    }
    T::deserialize(answer).map_err(garbled)
}

impl Screen {
    fn failed(fault: Fault) -> Screen {
        Screen { text: String::new(), is_waiting: false, fault: Some(fault), drew_lots: true }
    }

    /// Adds what came after a line that was typed.
    pub fn extend(&mut self, typed: &str, next: Screen) {
        self.text = format!("{}{typed}\n{}", self.text, next.text);
        self.is_waiting = next.is_waiting;
        self.fault = next.fault;
        self.drew_lots |= next.drew_lots;
    }
}
