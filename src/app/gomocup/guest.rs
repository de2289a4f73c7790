//! Someone else's Gomocup engine, run for one game of a match.

use std::io::{self, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use serde::Serialize;

use super::{keyword, numbers};
use crate::app::system::input::Lines;
use crate::app::system::interrupt;
use crate::rules::{History, Rule, typed};

/// As at Gomocup, a move may come this much late.
const TOLERANCE: Duration = Duration::from_secs(1);
const TIME_TO_START: Duration = Duration::from_secs(10);
/// The protocol's "unlimited", in milliseconds.
const UNLIMITED: u64 = i32::MAX as u64;

/// Why an engine loses a game without being beaten.
#[derive(Debug, Serialize, strum::VariantNames)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Forfeit {
    Crashed,
    TimedOut { milliseconds: u64 },
    Unreadable { text: String },
    Refused { text: String },
    IllegalMove { text: String },
}

pub struct Guest {
    process: Child,
    lines: Receiver<String>,
    milliseconds: u64,
    has_moved: bool,
    /// The last line that it was sent.
    pub command: String,
}

impl Guest {
    /// Starts the program, which gets this long for a move; 0 is no limit. Its standard
    /// error stays ours, so that its author sees why it crashed.
    pub fn launch(path: &Path, milliseconds: u64) -> io::Result<Guest> {
        let mut process =
            Command::new(path).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let mut output =
            Lines::new(BufReader::new(process.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?));
        let (sender, lines) = mpsc::sync_channel(64);
        let milliseconds = if milliseconds == 0 { UNLIMITED } else { milliseconds.min(UNLIMITED) };
        let guest =
            Guest { process, lines, milliseconds, has_moved: false, command: String::new() };
        std::thread::Builder::new().spawn(move || {
            while let Ok(Some(line)) = output.read()
                && sender.send(typed::excerpt(&line.text().unwrap_or_default())).is_ok()
            {
            }
        })?;
        Ok(guest)
    }

    /// A game's commands are a few kilobytes, so the pipe takes them even if nobody reads it.
    fn send(&mut self, text: &str) -> Result<(), Forfeit> {
        text.clone_into(&mut self.command);
        let input = self.process.stdin.as_mut().ok_or(Forfeit::Crashed)?;
        input.write_all(format!("{text}\n").as_bytes()).map_err(|_| Forfeit::Crashed)
    }

    /// Waits for a line that `is_answer`. As at Gomocup, other chatter is skipped, but
    /// if no answer follows, it was probably meant as one.
    fn receive(
        &self,
        limit: Duration,
        is_answer: impl Fn(&str) -> bool,
    ) -> Result<String, Forfeit> {
        let deadline = Instant::now() + limit;
        let mut if_late = Forfeit::TimedOut { milliseconds: limit.as_millis() as u64 };
        loop {
            let Some(left) = deadline.checked_duration_since(Instant::now()) else {
                return Err(if_late);
            };
            match self.lines.recv_timeout(left.min(Duration::from_millis(25))) {
                Err(RecvTimeoutError::Timeout) if interrupt::is_requested() => return Err(if_late),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return Err(Forfeit::Crashed),
                Ok(text) if matches!(keyword(&text).0.as_str(), "ERROR" | "UNKNOWN") => {
                    return Err(Forfeit::Refused { text });
                }
                Ok(text) if is_answer(&text) => return Ok(text),
                Ok(text) if matches!(keyword(&text).0.as_str(), "" | "MESSAGE" | "DEBUG") => {}
                Ok(text) => if_late = Forfeit::Unreadable { text },
            }
        }
    }

    /// Asks for a move and plays it.
    pub fn take_turn(&mut self, history: &mut History) -> Result<(), Forfeit> {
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
                    Rule::Freestyle | Rule::Treblecross => 0,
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

impl Drop for Guest {
    fn drop(&mut self) {
        let _ = self.send("END");
        drop(self.process.stdin.take());
        // It has half a second to leave, which shows as the end of its output.
        let _ = self.receive(Duration::from_millis(500), |_| false);
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
