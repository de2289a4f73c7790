//! Listens to a submission until it waits for input, and times it by its own processor time.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use super::activity;
use super::process::{Deadline, Process};
#[cfg(target_os = "linux")]
use super::restarter::{Note, take_note};
use crate::grading::fault::Forfeit;
use crate::grading::runner::{Allowance, RunState, Until};

const FIRST_POLL: Duration = Duration::from_micros(100);
const LONGEST_POLL: Duration = Duration::from_millis(5);
/// Looking at all of a program's processes is slow, so it is done only so often.
const SURVEY_EVERY: Duration = Duration::from_millis(100);
/// Where the system does not show that a program reads, it is taken to wait after so long without work.
const QUIET: Duration = Duration::from_millis(700);
/// The same, after a question at which it has waited before.
const QUIET_AFTER_PROMPT: Duration = Duration::from_millis(10);
/// A shorter answer is counted with the next long one.
const WORTH_TIMING: Duration = Duration::from_millis(10);

/// What is known of a program from one answer to the next.
#[derive(Default)]
pub struct Listener {
    /// The last lines at which it has waited.
    prompts: HashSet<Vec<u8>>,
    /// Of the present process: the threads that may be the one that reads, and its time so far.
    members: Vec<u32>,
    counted: Duration,
    /// For a restarter, whether its program is running.
    is_in_game: Option<bool>,
}

/// The program's work since the first survey of this answer.
struct Watch {
    first: Option<Duration>,
    latest: Duration,
    surveyed: Instant,
    idle_since: Instant,
    /// In all, so that a program which wakes now and then cannot go on for ever.
    asleep: Duration,
}

fn last_line(bytes: &[u8]) -> &[u8] {
    bytes.trim_ascii_end().rsplit(|&byte| byte == b'\n').next().unwrap_or_default()
}

fn repeats_itself(bytes: &[u8]) -> bool {
    const LENGTH: usize = 4_000;
    let Some(end) = bytes.len().checked_sub(2 * LENGTH).map(|start| &bytes[start..]) else {
        return false;
    };
    (0..LENGTH).any(|start| end[start..start + LENGTH] == end[LENGTH..])
}

impl Listener {
    pub fn new_process(&mut self, process: &Process, restarts: bool) {
        self.members = if restarts { Vec::new() } else { vec![process.id()] };
        self.counted = Duration::ZERO;
        self.is_in_game = restarts.then_some(false);
    }

    pub fn is_between_games(&self) -> bool {
        self.is_in_game == Some(false)
    }

    /// Ends a restarter's program. False if that does not go at once.
    #[cfg(target_os = "linux")]
    pub fn end_game(&mut self, process: &mut Process) -> bool {
        let mut bytes = Vec::new();
        if !self.is_between_games() {
            process.terminate_group();
        }
        while !self.is_between_games() {
            let Ok(more) = process.bytes(Deadline::after(SURVEY_EVERY)) else { return false };
            self.receive(more, &mut bytes, process);
        }
        process.forget_errors();
        self.is_in_game = Some(true);
        self.counted = Duration::ZERO;
        true
    }

    /// Adds to the output, and gives the state if a restarter says that its program has ended.
    #[cfg_attr(not(target_os = "linux"), expect(unused_variables, reason = "only Linux restarts"))]
    fn receive(
        &mut self,
        more: Vec<u8>,
        bytes: &mut Vec<u8>,
        process: &Process,
    ) -> Option<RunState> {
        let known = bytes.len();
        bytes.extend(more);
        #[cfg(target_os = "linux")]
        while self.is_in_game.is_some()
            && let Some(note) = take_note(bytes, known)
        {
            match note {
                Note::Started(id) => self.members = vec![id],
                Note::Ended(status) => {
                    self.members.clear();
                    self.is_in_game = Some(false);
                    return Some(process.failure(status).map_or(RunState::Ended, RunState::Failed));
                }
            }
        }
        None
    }

    pub fn listen(
        &mut self,
        process: &mut Process,
        until: Until,
        allowance: Allowance,
    ) -> (Vec<u8>, RunState, Duration) {
        let start = Instant::now();
        let mut bytes = Vec::new();
        let mut watch = Watch {
            first: None,
            latest: Duration::ZERO,
            surveyed: start,
            idle_since: start,
            asleep: Duration::ZERO,
        };
        let state = self.wait(process, until, allowance, &mut bytes, &mut watch);
        let mut time = watch.latest.saturating_sub(watch.first.unwrap_or_default());
        if let Some(&id) = self.members.first().filter(|_| start.elapsed() > WORTH_TIMING) {
            let own = activity::own_time(id).max(self.counted);
            time = time.max(own - self.counted);
            self.counted = own;
        }
        (bytes, state, time)
    }

    fn wait(
        &mut self,
        process: &mut Process,
        until: Until,
        allowance: Allowance,
        bytes: &mut Vec<u8>,
        watch: &mut Watch,
    ) -> RunState {
        let first_poll = if until == Until::Line { LONGEST_POLL } else { FIRST_POLL };
        let mut poll = first_poll;
        let mut heard = Instant::now();
        loop {
            match process.bytes(Deadline::after(poll)) {
                Ok(more) => {
                    if let Some(state) = self.receive(more, bytes, process) {
                        return state;
                    }
                    heard = Instant::now();
                    poll = first_poll;
                    if bytes.len() > allowance.bytes && repeats_itself(bytes) {
                        return RunState::Failed(Forfeit::Flooded);
                    }
                    if until != Until::Waiting && bytes.ends_with(b"\n") {
                        return RunState::Running;
                    }
                }
                Err(Forfeit::TimedOut { .. }) => poll = LONGEST_POLL.min(poll * 3 / 2),
                Err(Forfeit::Crashed) => {
                    return process.ending().map_or(RunState::Ended, RunState::Failed);
                }
                Err(reason) => return RunState::Failed(reason),
            }
            let may_wait = until != Until::Line && process.has_read_all();
            if may_wait
                && self.members.iter().any(|&id| activity::reads_input(id))
                && let Some(rest) = process.drain()
            {
                return self.receive(rest, bytes, process).unwrap_or(RunState::Waiting);
            }
            let is_at_prompt = may_wait && self.prompts.contains(last_line(bytes));
            if is_at_prompt && heard.elapsed() > QUIET_AFTER_PROMPT {
                return RunState::Waiting;
            }
            let is_due = watch.surveyed.elapsed() > SURVEY_EVERY;
            if is_due
                && let Some(state) =
                    self.survey(process, watch, allowance.time, may_wait && heard.elapsed() > QUIET)
            {
                if state == RunState::Waiting && !last_line(bytes).is_empty() {
                    self.prompts.insert(last_line(bytes).to_vec());
                }
                return state;
            }
        }
    }

    /// Gives a state if the program has used up its time, or has gone quiet.
    fn survey(
        &mut self,
        process: &Process,
        watch: &mut Watch,
        limit: Duration,
        may_wait: bool,
    ) -> Option<RunState> {
        let family = activity::of_family(process.id());
        if !family.is_busy {
            watch.asleep += SURVEY_EVERY;
        }
        watch.surveyed = Instant::now();
        if family.is_busy || family.time != watch.latest {
            watch.idle_since = watch.surveyed;
        }
        watch.latest = family.time;
        let used = family.time.saturating_sub(*watch.first.get_or_insert(family.time));
        let idle = watch.idle_since.elapsed();
        self.members = family.members;
        self.members.sort_unstable();
        // Between games, a restarter reads the input itself.
        self.members.retain(|&id| self.is_in_game.is_none() || id != process.id());
        if may_wait && idle > QUIET && !self.members.iter().any(|&id| activity::sleeps(id)) {
            return Some(RunState::Waiting);
        }
        let hung = Forfeit::Hung { milliseconds: limit.as_millis() as u64 };
        (used > limit || watch.asleep > limit + 2 * QUIET).then_some(RunState::Failed(hung))
    }
}
