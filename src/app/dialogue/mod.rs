//! A game against the computer, as a dialogue on a terminal or through a pipe.

mod console;
mod lessons;
mod prompt;
mod puzzles;
#[cfg(test)]
mod tests;

use std::io::{BufRead, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use self::console::Console;
use self::prompt::Request;
pub use self::puzzles::PuzzleDialogue;
use crate::app::cli::arguments::Opening;
use crate::app::cli::context::Context;
use crate::app::commands::opened;
use crate::app::failure::Failure;
use crate::app::system::autosave::Autosave;
use crate::app::system::timer::Timer;
use crate::app::system::warn;
use crate::app::terminal::Printout;
use crate::engine::{Analysis, Engine, Level, Review};
use crate::record::{Names, Player, Players, Seats};
use crate::rules::{Action, History, Position, RuleError, Seat, Step};
use crate::service::Refusal;
use crate::service::USUAL_TIME;
use crate::service::words::args;

/// How a dialogue begins.
pub struct Start {
    pub history: History,
    pub names: Names,
    pub level: Level,
    /// Who made or makes the first move; `None` leaves it to the coin.
    pub first: Option<Player>,
    /// The same for later games.
    pub later_first: Option<Player>,
    pub autosave: Option<Autosave>,
    /// The least time that the computer takes for a move.
    pub delay: Duration,
    pub on_terminal: bool,
    pub company: Company,
}

/// Whom the person at the keyboard plays.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Company {
    Computer,
    SecondPerson,
    /// The moves so far are other people's. From the next one on, it is the computer.
    Others,
}

/// Picks the computer's move.
type Opponent<'a> = Box<dyn FnMut(&mut Engine, &History) -> Option<Step> + 'a>;

pub struct Dialogue<'a, R, W> {
    context: &'a Context,
    console: Console<R, W>,
    engine: Engine,
    opponent: Opponent<'a>,
    coin: ChaCha8Rng,
    history: History,
    names: Names,
    seats: Seats,
    later_first: Option<Player>,
    autosave: Option<Autosave>,
    has_failed_to_save: bool,
    delay: Duration,
    on_terminal: bool,
    company: Company,
    has_told_theory: bool,
    latest_review: Option<(History, Review)>,
    latest_analysis: Option<(Position, Analysis)>,
}

fn toss(coin: &mut ChaCha8Rng) -> Player {
    if coin.random() { Player::Human } else { Player::Computer }
}

impl<'a, R: BufRead, W: Write> Dialogue<'a, R, W> {
    pub fn new(start: Start, context: &'a Context, input: R, output: W) -> Self {
        let Start {
            history,
            names,
            level,
            first,
            later_first,
            autosave,
            delay,
            on_terminal,
            company,
        } = start;
        let mut coin = ChaCha8Rng::seed_from_u64(!context.seed);
        let seats = Seats { first: first.unwrap_or_else(|| toss(&mut coin)), level };
        let time = context.time_or(USUAL_TIME);
        let opponent: Opponent =
            Box::new(move |engine, history| engine.act(history, level, &Timer::start(time)));

        Dialogue {
            context,
            console: Console::new(input, output),
            engine: context.engine(),
            opponent,
            coin,
            history,
            names,
            seats,
            later_first,
            autosave,
            has_failed_to_save: false,
            delay,
            on_terminal,
            company,
            has_told_theory: false,
            latest_review: None,
            latest_analysis: None,
        }
    }

    /// Gives the prompt line editing and a history, if the terminal allows that.
    pub fn with_editing(mut self) -> Self {
        if self.on_terminal {
            self.console.start_editing();
        }
        self
    }

    pub fn run(mut self) -> Result<(), Failure> {
        let players = self.players();
        if let Some(autosave) = &mut self.autosave {
            autosave.begin(&self.history, players, &self.names)?;
        }
        if self.on_terminal {
            let rule = self.context.words.rule(self.history.game());
            let opening = self.context.words.format("dialogue-opening", args!(rule));
            self.print(&self.printout().fitted(&opening))?;
            if self.company == Company::Others && self.autosave.is_none() {
                self.say("dialogue-unsaved")?;
            }
        }
        if let Some(players) = self.context.words.players(&self.history, &self.names) {
            self.print(&players)?;
        }
        while self.turn()? {}
        self.console.output.flush()?;
        if self.has_failed_to_save { Err(Failure::AlreadyReported) } else { Ok(()) }
    }

    fn printout(&self) -> Printout {
        Printout::new(self.context.words, self.on_terminal)
    }

    fn print(&mut self, text: &str) -> Result<(), Failure> {
        self.console.print(text)
    }

    fn say(&mut self, key: &str) -> Result<(), Failure> {
        self.print(&self.printout().fitted(&self.context.words.say(key)))
    }

    /// Shows the board and does what is due. Says whether the dialogue goes on.
    fn turn(&mut self) -> Result<bool, Failure> {
        let board = self.printout().board(
            self.history.position(),
            self.history.moves().last().copied(),
            None,
        );
        self.print(&board)?;
        let Some(turn) = self.history.turn() else {
            self.say(self.result())?;
            return if self.on_terminal { self.listen("dialogue-again") } else { Ok(false) };
        };
        match self.seats.player(turn.seat) {
            _ if self.company == Company::SecondPerson => {
                let player = &self.context.words.seats(&self.history)[turn.seat];
                self.print(&self.context.words.format("page-turn-of", args!(player)))?;
                self.prompt(turn.action)
            }
            Player::Human => {
                self.say("dialogue-turn-human")?;
                self.prompt(turn.action)
            }
            Player::Computer => {
                self.say("dialogue-turn-computer")?;
                self.computer_moves().map(|()| true)
            }
        }
    }

    /// Says what Swap2 asks for and what renju forbids, and listens.
    fn prompt(&mut self, action: Action) -> Result<bool, Failure> {
        let words = self.context.words;
        let mut lines = Vec::from_iter(words.task(&self.history));
        match action {
            Action::ChooseOrAdd => lines.push(words.say("dialogue-choose-or-add")),
            Action::Choose => lines.push(words.say("dialogue-choose")),
            Action::Move if self.history.is_swap2() && self.history.moves().len() < 7 => {
                let mark = self.history.position().mover().to_string();
                lines.push(words.format("page-your-mark", args!(mark)));
            }
            Action::Move | Action::Place => {}
        }
        let forbidden: Vec<String> =
            self.history.position().forbidden().iter().map(|(cell, _)| cell.to_string()).collect();
        let cells = forbidden.join(", ");
        lines.extend(
            (!forbidden.is_empty()).then(|| words.format("dialogue-forbidden", args!(cells))),
        );
        lines.iter().try_for_each(|line| self.print(&self.printout().fitted(line)))?;
        self.listen("dialogue-prompt")
    }

    fn take(&mut self, step: Step) -> Result<(), Failure> {
        match self.history.take(step) {
            Ok(()) => {
                self.take_over();
                self.save();
                Ok(())
            }
            Err(refusal @ (RuleError::Forbidden { .. } | RuleError::ChoiceDue)) => {
                let cause = self.context.words.failure(&refusal);
                self.print(&self.context.words.format("dialogue-refused", args!(cause)))
            }
            Err(_) => self.say("dialogue-invalid"),
        }
    }

    fn players(&self) -> Players {
        match self.company {
            Company::Computer => Players::AgainstComputer(self.seats),
            Company::SecondPerson => Players::TwoPeople,
            Company::Others => Players::Others,
        }
    }

    /// Makes other people's game the player's own.
    fn take_over(&mut self) {
        if self.company == Company::Others {
            self.company = Company::Computer;
        }
    }

    /// The message for a finished game.
    fn result(&self) -> &'static str {
        match self.history.winner() {
            None => "dialogue-drawn",
            Some(Seat::First) if self.company != Company::Computer => "dialogue-first-won",
            Some(Seat::Second) if self.company != Company::Computer => "dialogue-second-won",
            Some(seat) if seat == self.seats.human() => "dialogue-won",
            Some(_) => "dialogue-lost",
        }
    }

    fn computer_moves(&mut self) -> Result<(), Failure> {
        self.console.output.flush()?;
        let started = Instant::now();
        let chosen = (self.opponent)(&mut self.engine, &self.history);
        let chosen = chosen.ok_or(Refusal::LevelUnfit { level: self.seats.level })?;
        std::thread::sleep(self.delay.saturating_sub(started.elapsed()));
        self.history.take(chosen)?;
        self.save();
        let (cell, choice) = (chosen.to_string(), chosen.to_string());
        self.print(&match chosen {
            Step::Choice(_) => self.context.words.format("swap2-computer-chose", args!(choice)),
            _ => self.context.words.format("dialogue-played", args!(cell)),
        })
    }

    /// Prompts until the board is to be shown again. Says whether the dialogue goes on.
    fn listen(&mut self, prompt: &str) -> Result<bool, Failure> {
        loop {
            let Some(line) = self.console.ask(&self.context.words.say(prompt))? else {
                return Ok(false);
            };
            let is_over = self.history.position().is_over();
            match Request::of(&line, is_over, self.context.words) {
                Request::Quit => return Ok(false),
                Request::Help => self.say("dialogue-help")?,
                Request::Review => self.review()?,
                Request::Hint if !is_over => self.hint()?,
                Request::Why | Request::Hint => self.why()?,
                Request::Undo if self.undo() => return Ok(true),
                Request::Undo => self.say("dialogue-nothing-to-undo")?,
                Request::Retry(number) if self.retry(number) => return Ok(true),
                Request::Retry(_) => self.say("dialogue-nothing-to-retry")?,
                Request::Save(None) => self.say("dialogue-save-where")?,
                Request::Save(Some(path)) => self.save_to(path)?,
                Request::New => {
                    let first = self.later_first.unwrap_or_else(|| toss(&mut self.coin));
                    let opening = self.history.is_swap2().then_some(Opening::Swap2);
                    self.names = Names::default();
                    self.start_from(opened(self.history.game(), opening)?, first);
                    return Ok(true);
                }
                Request::Move(_) | Request::Nonsense if is_over => {}
                Request::Move(step) => return self.take(step).map(|()| true),
                Request::Nonsense => return self.say("dialogue-invalid").map(|()| true),
            }
        }
    }

    /// Goes back to the player's previous turn, if there was one. A finished game keeps its file.
    fn undo(&mut self) -> bool {
        let seat = (self.company != Company::SecondPerson).then(|| self.seats.human());
        let Some(earlier) = self.history.before_turn_of(seat) else { return false };
        if let Some(autosave) = self.autosave.as_mut().filter(|_| self.history.position().is_over())
        {
            autosave.next_file();
        }
        self.history = earlier;
        self.save();
        true
    }

    /// Begins another game. The one so far keeps its file.
    fn start_from(&mut self, history: History, first: Player) {
        if let Some(autosave) = self.autosave.as_mut().filter(|_| !self.history.moves().is_empty())
        {
            autosave.next_file();
        }
        (self.history, self.seats.first) = (history, first);
        self.take_over();
        self.save();
    }

    /// Saves to a new file from now on, unless that cannot be written.
    fn save_to(&mut self, path: PathBuf) -> Result<(), Failure> {
        let mut autosave = Autosave::to_new_file(path);
        if let Err(failure) = autosave.write(&self.history, self.players(), &self.names) {
            warn(&self.context.words.failure(&failure));
            return Ok(());
        }
        self.autosave = Some(autosave);
        self.say("dialogue-saved")
    }

    /// A failed save is reported, but the game goes on, and the next move tries again.
    fn save(&mut self) {
        let players = self.players();
        if let Some(Err(failure)) = self
            .autosave
            .as_mut()
            .map(|autosave| autosave.write(&self.history, players, &self.names))
        {
            warn(&self.context.words.failure(&failure));
            self.has_failed_to_save = true;
        }
    }
}
