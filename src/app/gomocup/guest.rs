//! Someone else's Gomocup engine in a match. It is started anew for each game.

use std::io;
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use super::keyword;
use crate::app::programs::process::{Deadline, Errors, Process};
use crate::app::referee::Entrant;
use crate::grading::fault::{Fault, Forfeit};
use crate::rules::{Action, Cell, Choice, History, Rule, Step, typed};

/// As at Gomocup, a move may come this much late.
const TOLERANCE: Duration = Duration::from_secs(1);
const TIME_TO_START: Duration = Duration::from_secs(10);
/// Some engines drop a command that comes the instant after their own move.
const PAUSE: Duration = Duration::from_millis(10);
const TIME_TO_LEAVE: Duration = Duration::from_millis(500);
/// The protocol's "unlimited", in milliseconds.
const UNLIMITED: u64 = i32::MAX as u64;

pub struct Guest {
    path: PathBuf,
    milliseconds: u64,
    process: Option<Process>,
    is_started: bool,
    /// How many stones it has on its own board; `None` until it has made an ordinary move.
    known: Option<usize>,
    /// The last line that it was sent.
    command: String,
}

impl Guest {
    /// Starts the program, which gets this long for a move; 0 is no limit.
    pub fn launch(path: PathBuf, milliseconds: u64) -> io::Result<Guest> {
        let milliseconds = if milliseconds == 0 { UNLIMITED } else { milliseconds.min(UNLIMITED) };
        let mut guest = Guest {
            path,
            milliseconds,
            process: None,
            is_started: false,
            known: None,
            command: String::new(),
        };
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
        text.lines().next().unwrap_or_default().clone_into(&mut self.command);
        self.process()?.send((text.replace('\n', "\r\n") + "\r\n").into());
        Ok(())
    }

    /// Waits for a line that `is_answer`. As at Gomocup, other chatter is skipped, but
    /// if no answer follows, it was probably meant as one.
    fn receive(
        &mut self,
        limit: Duration,
        is_answer: impl Fn(&str) -> bool,
    ) -> Result<String, Forfeit> {
        let deadline = Deadline::after(limit);
        let mut chatter = None;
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

    fn start(&mut self, history: &History) -> Result<(), Forfeit> {
        let game = history.game();
        let width = game.width();
        let height = game.height();
        self.send(&if width == height {
            format!("START {width}")
        } else {
            format!("RECTSTART {width},{height}")
        })?;
        self.receive(TIME_TO_START, |text| text.eq_ignore_ascii_case("OK"))?;
        let rule = match game.rule() {
            Rule::Exact => 1,
            Rule::Renju => 4,
            Rule::Caro => 9,
            Rule::Freestyle | Rule::Treblecross | Rule::Row => 0,
        };
        let unlimited = [("timeout_match", 0), ("time_left", UNLIMITED)];
        let settings = [("timeout_turn", self.milliseconds), ("game_type", 1), ("rule", rule)];
        unlimited
            .into_iter()
            .chain(settings)
            .try_for_each(|(key, value)| self.send(&format!("INFO {key} {value}")))
    }

    fn question(&self, history: &History, action: Action) -> String {
        let moves = history.moves();
        let position = history.position();
        let point = |cell: Cell| {
            history.game().coordinates(cell).map(|(x, y)| format!("{x},{y}")).unwrap_or_default()
        };
        let owned = |cell: Cell| {
            format!(
                "{},{}",
                point(cell),
                1 + u8::from(position.mark(cell) != Some(position.mover()))
            )
        };
        let block = |word: &str, line: &dyn Fn(Cell) -> String| {
            format!(
                "{word}\n{}DONE",
                moves.iter().map(|&cell| line(cell) + "\n").collect::<String>()
            )
        };
        let has_only_stones = history.steps().len() == moves.len();
        let known = if self.known.is_none() && has_only_stones { Some(0) } else { self.known };
        match (known.map(|known| &moves[known..]), action) {
            (Some([]), Action::Move) => "BEGIN".to_owned(),
            (Some(&[cell]), Action::Move) => format!("TURN {}", point(cell)),
            (_, Action::Move) => block("BOARD", &owned),
            _ => block("SWAP2BOARD", &point),
        }
    }

    /// Asks for its move, or for its whole turn of Swap2, and plays that.
    fn take_turn(&mut self, history: &mut History) -> Result<(), Forfeit> {
        let Some(action) = history.turn().map(|turn| turn.action) else { return Ok(()) };
        if !std::mem::replace(&mut self.is_started, true) {
            self.start(history)?;
        }
        std::thread::sleep(PAUSE);
        self.send(&self.question(history, action))?;
        let limit = Duration::from_millis(self.milliseconds) + TOLERANCE;
        let is_swap = |text: &str| action != Action::Move && text.eq_ignore_ascii_case("SWAP");
        let is_suggestion =
            |text: &str| keyword(text).0 == "SUGGEST" && points(keyword(text).1).is_some();
        let mut text = self.receive(limit, |text| {
            points(text).is_some() || is_swap(text) || is_suggestion(text)
        })?;
        if is_suggestion(&text) {
            self.send(&format!("PLAY {}", keyword(&text).1))?;
            text = self.receive(limit, |text| points(text).is_some())?;
        }
        let game = history.game();
        let points = points(&text).unwrap_or_default();
        let choice = match (action, points.len()) {
            (Action::Move, 1) | (Action::Place, 3) => None,
            (Action::ChooseOrAdd | Action::Choose, 0) => Some(Choice::Black),
            (Action::ChooseOrAdd | Action::Choose, 1) => Some(Choice::White),
            (Action::ChooseOrAdd, 2) => Some(Choice::Two),
            _ => return Err(Forfeit::IllegalMove { text }),
        };
        let stones = points
            .iter()
            .map(|&[x, y]| game.cell_at(x.try_into().ok()?, y.try_into().ok()?).map(Step::Stone));
        choice
            .map(|choice| Some(Step::Choice(choice)))
            .into_iter()
            .chain(stones)
            .try_for_each(|step| history.take(step?).ok())
            .ok_or(Forfeit::IllegalMove { text })?;
        self.known = (action == Action::Move).then_some(history.moves().len());
        Ok(())
    }
}

/// A line that is nothing but points.
fn points(text: &str) -> Option<Vec<[i64; 2]>> {
    let tight = text.split(',').map(typed::trim).collect::<Vec<&str>>().join(",");
    let point = |word: &str| {
        word.split_once(',').and_then(|(x, y)| Some([x.parse().ok()?, y.parse().ok()?]))
    };
    tight
        .split_whitespace()
        .map(point)
        .collect::<Option<Vec<_>>>()
        .filter(|points| !points.is_empty())
}

impl Entrant for Guest {
    fn act(&mut self, history: &mut History) -> Result<(), Fault> {
        self.take_turn(history).map_err(|forfeit| Fault::from(forfeit).after(&self.command))
    }

    fn end(&mut self, _history: &History) -> Result<(), Fault> {
        self.is_started = false;
        self.known = None;
        if let Some(mut process) = self.process.take() {
            process.send("END\r\n".into());
            process.close_input();
            // That it has left shows as the end of its output.
            let deadline = Deadline::after(TIME_TO_LEAVE);
            while process.bytes(deadline).is_ok() {}
        }
        Ok(())
    }
}
