//! Someone else's Gomocup engine in a match. It is started anew for each game.

use std::io;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use super::{keyword, numbers};
use crate::app::arena::fault::{Fault, Forfeit};
use crate::app::arena::process::{Deadline, Errors, Process};
use crate::app::arena::referee::Entrant;
use crate::rules::{History, Rule, typed};

/// As at Gomocup, a move may come this much late.
const TOLERANCE: Duration = Duration::from_secs(1);
const TIME_TO_START: Duration = Duration::from_secs(10);
const TIME_TO_LEAVE: Duration = Duration::from_millis(500);
/// The protocol's "unlimited", in milliseconds.
const UNLIMITED: u64 = i32::MAX as u64;

pub struct Guest {
    path: PathBuf,
    milliseconds: u64,
    process: Option<Process>,
    has_moved: bool,
    /// The last line that it was sent.
    command: String,
}

impl Guest {
    /// Starts the program, which gets this long for a move; 0 is no limit.
    pub fn launch(path: PathBuf, milliseconds: u64) -> io::Result<Guest> {
        let milliseconds = if milliseconds == 0 { UNLIMITED } else { milliseconds.min(UNLIMITED) };
        let mut guest =
            Guest { path, milliseconds, process: None, has_moved: false, command: String::new() };
        guest.process()?;
        Ok(guest)
    }

    /// Its standard error stays ours, so that its author sees why it crashed.
    fn process(&mut self) -> io::Result<&mut Process> {
        let process = self
            .process
            .take()
            .map_or_else(|| Process::start(Command::new(&self.path), Errors::Shown), Ok)?;
        Ok(self.process.insert(process))
    }

    fn send(&mut self, text: &str) -> Result<(), Forfeit> {
        text.clone_into(&mut self.command);
        self.process()?.send(format!("{text}\n"));
        Ok(())
    }

    /// Waits for a line that `is_answer`. As at Gomocup, other chatter is skipped, but
    /// if no answer follows, it was probably meant as one.
    fn receive(
        &mut self,
        limit: Duration,
        is_answer: impl Fn(&str) -> bool,
    ) -> Result<String, Forfeit> {
        let (deadline, mut chatter) = (Deadline::after(limit), None);
        loop {
            let text = match (self.process()?.line(deadline), &chatter) {
                (Err(Forfeit::TimedOut { .. }), Some(text)) => {
                    return Err(Forfeit::Unreadable { text: String::clone(text) });
                }
                (line, _) => typed::trim(&line?).to_owned(),
            };
            match keyword(&text).0.as_str() {
                "ERROR" | "UNKNOWN" => {
                    return Err(Forfeit::Refused { text: typed::excerpt(&text) });
                }
                _ if is_answer(&text) => return Ok(typed::excerpt(&text)),
                "" | "MESSAGE" | "DEBUG" => {}
                _ => chatter = Some(typed::excerpt(&text)),
            }
        }
    }

    /// Asks for a move and plays it.
    fn take_turn(&mut self, history: &mut History) -> Result<(), Forfeit> {
        let game = history.game();
        let last_move = history.moves().last().and_then(|&cell| game.coordinates(cell));
        if !std::mem::replace(&mut self.has_moved, true) {
            let (width, height) = (game.width(), game.height());
            self.send(&if width == height {
                format!("START {width}")
            } else {
                format!("RECTSTART {width},{height}")
            })?;
            self.receive(TIME_TO_START, |text| text.eq_ignore_ascii_case("OK"))?;
            let (time, rule) = (
                self.milliseconds,
                match game.rule() {
                    Rule::Exact => 1,
                    Rule::Freestyle | Rule::Treblecross | Rule::Row => 0,
                },
            );
            let unlimited = [("timeout_match", 0), ("time_left", UNLIMITED)];
            let settings = [("timeout_turn", time), ("game_type", 1), ("rule", rule)];
            for (key, value) in unlimited.into_iter().chain(settings) {
                self.send(&format!("INFO {key} {value}"))?;
            }
        }
        // Matches start from the empty board, so the engine has seen all moves but the last.
        self.send(&last_move.map_or_else(|| "BEGIN".to_owned(), |(x, y)| format!("TURN {x},{y}")))?;
        let looks_like_a_move =
            |text: &str| text.starts_with(|first: char| first.is_ascii_digit() || first == '-');
        let text =
            self.receive(Duration::from_millis(self.milliseconds) + TOLERANCE, looks_like_a_move)?;
        let cell = numbers(&text).and_then(|[x, y]| game.cell_at(x, y));
        cell.and_then(|cell| history.play(cell).ok()).ok_or(Forfeit::IllegalMove { text })
    }
}

impl Entrant for Guest {
    fn act(&mut self, history: &mut History) -> Result<(), Fault> {
        self.take_turn(history).map_err(|forfeit| Fault::from(forfeit).after(&self.command))
    }

    fn end(&mut self, _history: &History) -> Result<(), Fault> {
        self.has_moved = false;
        if let Some(mut process) = self.process.take() {
            process.send("END\n".to_owned());
            process.close_input();
            // That it has left shows as the end of its output.
            let deadline = Deadline::after(TIME_TO_LEAVE);
            while process.bytes(deadline).is_ok() {}
        }
        Ok(())
    }
}
