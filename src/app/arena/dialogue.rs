//! A program that holds the Czech exercise's dialogue, more or less. We play its human.

use std::sync::LazyLock;
use std::time::Duration;

use regex_lite::Regex;
use serde::Deserialize;
use serde_json::json;

use super::fault::{Fault, Forfeit, tame};
use super::process::Deadline;
use super::python;
use super::referee::Entrant;
use super::runner::{Runner, TIME_TO_LOAD};
use crate::rules::{Game, History, Seat};

/// Accented letters match as `\S{1,2}`, since they may be missing or in any encoding.
macro_rules! phrases {
    ($($name:ident = $pattern:literal;)*) => {$(
        static $name: LazyLock<Regex> = LazyLock::new(|| Regex::new(concat!("(?i)", $pattern)).expect("a valid pattern"));
    )*};
}

phrases! {
    OF_THE_DIALOGUE = r"zadej|na tahu|zahr\S{1,2}l|your move";
    PROMPT = r"(zadej|tv\S{1,2}j tah|your move)[^\n]*\s*$";
    ABOUT_A_MOVE = r"tah|move|pozic";
    PLAYED = r"(?:zahr\S{1,2}l|hraje|plays|played)[^\d\n-]{0,30}(-?\d+)";
    RESULT = r"vyhr|v\S{1,2}hr|prohr|v\S{1,2}t\S{1,2}z|konec|win|won|los[te]|over";
    YOU_WON = r"vyhr\S{1,2}l jsi|you won";
    YOU_LOST = r"prohr\S{1,2}l jsi|you lost";
}

/// After so long without output, a program that has printed something is taken to wait for input.
const QUIET: Duration = Duration::from_millis(700);
/// A fair coin gives the wanted starter within so many tosses.
const TOSSES: usize = 30;

/// What a program printed, up to its next question or its end.
#[derive(Default, Deserialize)]
struct Said {
    text: String,
    is_waiting: bool,
}

impl Said {
    /// Each line that could be a board, as whether its cells are marked.
    fn boards(&self) -> impl Iterator<Item = Vec<bool>> {
        let cell = |symbol: char| {
            "Xx*".contains(symbol).then_some(true).or("._-".contains(symbol).then_some(false))
        };
        self.text.lines().filter_map(move |line| {
            let symbols =
                line.rsplit(':').next()?.chars().filter(|symbol| !" \t|[]',\"".contains(*symbol));
            symbols.map(cell).collect::<Option<Vec<bool>>>().filter(|cells| cells.len() >= 3)
        })
    }

    /// The cell that the program marked: by its fullest board or, failing that, by its words.
    fn move_after(&self, history: &History) -> Result<Option<String>, Forfeit> {
        let marks = history.position().marks();
        let added = |board: Vec<bool>| {
            (0..marks.len()).filter(|&cell| board[cell] && marks[cell].is_none()).collect()
        };
        let boards = self.boards().filter(|board| board.len() == marks.len());
        let cells: Vec<usize> = boards.map(added).max_by_key(Vec::len).unwrap_or_default();
        match cells[..] {
            [] => Ok(PLAYED.captures_iter(&self.text).last().map(|found| found[1].to_owned())),
            [cell] => Ok(Some(cell.to_string())),
            _ => Err(Forfeit::BadBoard { text: tame(&format!("{cells:?}")) }),
        }
    }
}

/// Whether a program that is given no input starts the dialogue.
pub fn is_held_by(runner: &mut Runner, game: Game) -> Result<bool, Fault> {
    runner.start(Some(game.size().to_string()))?;
    let (process, deadline) = (runner.process()?, Deadline::after(TIME_TO_LOAD));
    process.close_input();
    let talks = std::iter::from_fn(|| process.line(deadline).ok())
        .take(200)
        .any(|line| OF_THE_DIALOGUE.is_match(&line));
    runner.stop();
    Ok(talks)
}

pub struct Talker {
    runner: Runner,
    /// Whether it is a function, which takes the size as its argument.
    takes_size: bool,
    /// The game that it has started and that has not begun for the referee yet.
    offered: Option<(Game, Seat)>,
    seat: Seat,
    /// How many moves it knows of.
    heard: usize,
    said: Said,
}

impl Talker {
    pub fn new(runner: Runner, takes_size: bool) -> Talker {
        Talker {
            runner,
            takes_size,
            offered: None,
            seat: Seat::First,
            heard: 0,
            said: Said::default(),
        }
    }

    fn type_in(&mut self, text: &str) -> Result<(), Fault> {
        let time = self.runner.terms.time;
        if self.runner.order.is_some() {
            self.said = python::ask(self.runner.process()?, &json!({ "typed": text }), time)?;
            return Ok(());
        }
        self.runner.process()?.send(format!("{text}\n"));
        self.listen(time)
    }

    /// For a program outside the harness, where only its words show that it waits.
    fn listen(&mut self, time: Duration) -> Result<(), Fault> {
        let (process, deadline, mut bytes) =
            (self.runner.process()?, Deadline::after(time), Vec::new());
        loop {
            let text = String::from_utf8_lossy(&bytes[bytes.len().saturating_sub(200)..]);
            let may_be_prompt = text.trim_end_matches(' ').ends_with([':', '?', '>']);
            let more = if PROMPT.is_match(&text) {
                None
            } else {
                Some(process.bytes(if may_be_prompt { Deadline::after(QUIET) } else { deadline }))
            };
            let is_waiting = match more {
                Some(Ok(more)) => {
                    bytes.extend(more);
                    continue;
                }
                None => true,
                Some(Err(Forfeit::TimedOut { .. })) if may_be_prompt => true,
                Some(Err(Forfeit::Crashed)) => false,
                Some(Err(forfeit)) => return Err(forfeit.into()),
            };
            self.said = Said { text: String::from_utf8_lossy(&bytes).into_owned(), is_waiting };
            return Ok(());
        }
    }

    fn start(&mut self, game: Game, seat: Seat) -> Result<(Game, Seat), Fault> {
        let (size, time) = (game.size(), self.runner.terms.time);
        if self.runner.order.is_none() {
            self.runner.start(Some(size.to_string()))?;
            self.listen(time + TIME_TO_LOAD)?;
        } else {
            if self.said.is_waiting {
                self.runner.stop();
            }
            let order = json!({ "size": size, "human_starts": seat == Seat::Second });
            self.said = python::ask(self.runner.process()?, &order, time)?;
        }
        let asks_for_size = self.said.boards().next().is_none()
            && !ABOUT_A_MOVE
                .is_match(self.said.text.trim().lines().next_back().unwrap_or_default());
        if !self.takes_size && self.said.is_waiting && asks_for_size {
            self.type_in(&size.to_string())?;
        }
        // Unless some board has the size asked for, the program has its own.
        let lengths: Vec<usize> = self.said.boards().map(|board| board.len()).collect();
        let own = lengths.last().filter(|_| !self.takes_size && !lengths.contains(&size));
        let game = own.and_then(|&length| Game::treblecross(length).ok()).unwrap_or(game);
        let has_moved = self.said.move_after(&History::new(game))?.is_some();
        Ok((game, if has_moved { Seat::First } else { Seat::Second }))
    }

    /// Types the human's latest move, if the program has not heard it.
    fn catch_up(&mut self, history: &History) -> Result<(), Fault> {
        let Some(cell) = history.moves().get(self.heard) else { return Ok(()) };
        self.expect_to_go_on()?;
        self.heard += 1;
        self.type_in(&cell.to_string())
    }

    fn expect_to_go_on(&mut self) -> Result<(), Fault> {
        if self.said.is_waiting {
            return Ok(());
        }
        Err(match self.runner.process()?.explain(Forfeit::Crashed) {
            Forfeit::Crashed => Forfeit::QuitEarly.into(),
            explained => explained.into(),
        })
    }

    fn reply(&mut self, history: &mut History) -> Result<(), Fault> {
        self.catch_up(history)?;
        let Some(text) = self.said.move_after(history)? else {
            self.expect_to_go_on()?;
            return Err(Forfeit::NoMove { text: tame(&self.said.text) }.into());
        };
        text.parse()
            .ok()
            .and_then(|cell| history.play(cell).ok())
            .ok_or(Forfeit::BadCell { text })?;
        self.heard += 1;
        Ok(())
    }

    fn conclude(&mut self, history: &History) -> Result<(), Fault> {
        self.catch_up(history)?;
        let (has_won, text) = (history.winner() == Some(self.seat), &self.said.text);
        let [wrong, right] = if has_won { [&YOU_WON, &YOU_LOST] } else { [&YOU_LOST, &YOU_WON] };
        if wrong.is_match(text) && !right.is_match(text) {
            return Err(Forfeit::WrongResult.into());
        }
        if self.said.is_waiting && !RESULT.is_match(text) {
            return Err(Forfeit::MissedTheEnd.into());
        }
        Ok(())
    }

    /// After a fault, nobody knows what state the program is in.
    fn guarded<T>(
        &mut self,
        command: String,
        step: impl FnOnce(&mut Talker) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        step(self).map_err(|fault| {
            self.runner.stop();
            fault.after(&command)
        })
    }
}

impl Entrant for Talker {
    fn offer(&mut self, game: Game, seat: Seat) -> Result<(Game, Seat), Fault> {
        let taken = self.guarded(game.size().to_string(), |talker| talker.start(game, seat))?;
        self.offered = Some(taken);
        Ok(taken)
    }

    fn begin(&mut self, history: &History, seat: Seat) -> Result<(), Fault> {
        for _ in 0..TOSSES {
            match self.offered.take() {
                Some(taken) if taken == (history.game(), seat) && history.moves().is_empty() => {
                    (self.seat, self.heard) = (seat, 0);
                    return Ok(());
                }
                Some((game, _)) if game != history.game() => break,
                _ => _ = self.offer(history.game(), seat)?,
            }
        }
        Err(Forfeit::Inflexible.into())
    }

    fn act(&mut self, history: &mut History) -> Result<(), Fault> {
        self.guarded(history.position().to_string(), |talker| talker.reply(history))
    }

    fn end(&mut self, history: &History) -> Result<(), Fault> {
        if !history.position().is_over() {
            return Ok(());
        }
        self.guarded(history.position().to_string(), |talker| talker.conclude(history))
    }
}
