//! A game against the computer, as a dialogue on a terminal or through a pipe.

mod console;
mod error;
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
pub use self::error::PlayError;
use self::prompt::Request;
pub use self::puzzles::PuzzleDialogue;
use crate::app::cli::context::{Context, TerminalHost};
use crate::app::failure::Failure;
use crate::app::system::autosave::Autosave;
use crate::app::system::warn;
use crate::app::terminal::Printout;
use crate::engine::{Analysis, Review};
use crate::players::{Level, Players};
use crate::record::{Names, Record};
use crate::rules::{Action, Cell, History, Position, RuleError, Seat, Step};
use crate::service::words::args;
use crate::service::{Refusal, Service, USUAL_TIME, setup};

/// How a dialogue begins.
pub struct Start {
    pub history: History,
    pub names: Names,
    pub level: Level,
    /// The person's seat; `None` leaves it to the coin.
    pub human: Option<Seat>,
    /// The same for later games.
    pub later_seat: Option<Seat>,
    pub autosave: Option<Autosave>,
    /// The least time that the computer takes for a move.
    pub delay: Duration,
    pub on_terminal: bool,
    /// Those of a game that is resumed. Other people's game goes on against the computer.
    pub players: Option<Players>,
}

/// Picks the computer's move.
type Strategy<'a> = Box<dyn FnMut(&mut Service<TerminalHost>, &History) -> Option<Step> + 'a>;

pub struct Dialogue<'a, R, W> {
    context: &'a Context,
    console: Console<R, W>,
    service: Service<TerminalHost>,
    strategy: Strategy<'a>,
    coin: ChaCha8Rng,
    history: History,
    names: Names,
    players: Players,
    /// These two hold once the computer plays.
    human: Seat,
    level: Level,
    later_seat: Option<Seat>,
    autosave: Option<Autosave>,
    has_failed_to_save: bool,
    delay: Duration,
    on_terminal: bool,
    has_told_theory: bool,
    latest_review: Option<(History, Review)>,
    latest_analysis: Option<(Position, Analysis)>,
}

fn toss(coin: &mut ChaCha8Rng) -> Seat {
    if coin.random() { Seat::First } else { Seat::Second }
}

impl<'a, R: BufRead, W: Write> Dialogue<'a, R, W> {
    pub fn new(start: Start, context: &'a Context, input: R, output: W) -> Self {
        let Start {
            history,
            names,
            players,
            level,
            human,
            later_seat,
            autosave,
            delay,
            on_terminal,
        } = start;
        let mut coin = ChaCha8Rng::seed_from_u64(!context.seed);
        let human = human.unwrap_or_else(|| toss(&mut coin));
        let players = match players {
            None | Some(Players::AgainstComputer { .. }) => {
                Players::AgainstComputer { human, level }
            }
            Some(without_computer) => without_computer,
        };
        let time = context.time_or(USUAL_TIME);
        let strategy: Strategy =
            Box::new(move |service, history| service.act(history, level, time));
        Dialogue {
            context,
            console: Console::new(input, output),
            service: context.service(),
            strategy,
            coin,
            history,
            names,
            players,
            human,
            level,
            later_seat,
            autosave,
            has_failed_to_save: false,
            delay,
            on_terminal,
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
        let record = self.record();
        if let Some(autosave) = &mut self.autosave {
            autosave.begin(&record)?;
        }
        if self.on_terminal {
            let rule = self.context.words.rule(self.history.game());
            let opening = self.context.words.format("dialogue-opening", args!(rule));
            self.print(&self.printout().fitted(&opening))?;
            if self.players == Players::Others && self.autosave.is_none() {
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

    fn record(&self) -> Record {
        let mut record = Record::new(self.history.clone(), self.players);
        record.names.clone_from(&self.names);
        record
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
        let is_offering = self
            .history
            .turn()
            .is_some_and(|turn| matches!(turn.action, Action::Offer | Action::Keep));
        let offered = self.history.progress().offered;
        let sign = |cell: Cell| offered.contains(&cell).then(|| "5".to_owned());
        let last = self.history.moves().last().copied();
        let board = self.printout().board(
            self.history.position(),
            last,
            if is_offering { Some(&sign) } else { None },
        );
        self.print(&board)?;
        let Some(turn) = self.history.turn() else {
            self.say(self.result())?;
            return if self.on_terminal { self.listen("dialogue-again") } else { Ok(false) };
        };
        if self.players == Players::TwoPeople {
            let player = &self.context.words.seats(&self.history)[turn.seat];
            self.print(&self.context.words.format("page-turn-of", args!(player)))?;
        } else if turn.seat == self.human {
            self.say("dialogue-turn-human")?;
        } else {
            self.say("dialogue-turn-computer")?;
            self.computer_moves()?;
            return Ok(true);
        }
        self.prompt(turn.action)
    }

    /// Says what an opening asks for and what renju forbids, and listens.
    fn prompt(&mut self, action: Action) -> Result<bool, Failure> {
        let words = self.context.words;
        let mut lines = Vec::from_iter(words.task(&self.history));
        match action {
            Action::ChooseOrAdd => lines.push(words.say("dialogue-choose-or-add")),
            Action::Choose => lines.push(words.say("dialogue-choose")),
            Action::ChooseOrOffer => lines.push(words.say("dialogue-choose-or-offer")),
            Action::Name => lines.push(words.say("dialogue-name-fifths")),
            Action::Move if self.history.opening().is_some() && self.history.moves().len() < 7 => {
                let mark = self.history.position().mover().to_string();
                lines.push(words.format("page-your-mark", args!(mark)));
            }
            Action::Move | Action::Place | Action::Offer | Action::Keep => {}
        }
        let forbidden: Vec<String> =
            self.history.position().forbidden().iter().map(|(cell, _)| cell.to_string()).collect();
        let cells = forbidden.join(", ");
        if !forbidden.is_empty() {
            lines.push(words.format("dialogue-forbidden", args!(cells)));
        }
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
            Err(
                RuleError::OffBoard { .. }
                | RuleError::Occupied { .. }
                | RuleError::OutOfPlace { .. }
                | RuleError::GameOver { .. },
            ) => self.say("dialogue-invalid"),
            Err(refusal) => {
                let cause = self.context.words.failure(&refusal);
                self.print(&self.context.words.format("dialogue-refused", args!(cause)))
            }
        }
    }

    /// Gives the person the seat in `human`. Other people's game so becomes the person's own.
    fn take_over(&mut self) {
        if self.players != Players::TwoPeople {
            self.players = Players::AgainstComputer { human: self.human, level: self.level };
        }
    }

    /// The message for a finished game.
    fn result(&self) -> &'static str {
        match self.history.winner() {
            None => "dialogue-drawn",
            Some(Seat::First) if self.players.human().is_none() => "dialogue-first-won",
            Some(Seat::Second) if self.players.human().is_none() => "dialogue-second-won",
            Some(seat) if seat == self.human => "dialogue-won",
            Some(_) => "dialogue-lost",
        }
    }

    fn computer_moves(&mut self) -> Result<(), Failure> {
        self.console.output.flush()?;
        let started = Instant::now();
        let chosen = (self.strategy)(&mut self.service, &self.history);
        let chosen = chosen.ok_or(Refusal::LevelUnfit { level: self.level })?;
        std::thread::sleep(self.delay.saturating_sub(started.elapsed()));
        self.history.take(chosen)?;
        self.save();
        self.print(&self.context.words.computers_step(chosen))
    }

    /// Prompts until the board is to be shown again. Says whether the dialogue goes on.
    fn listen(&mut self, prompt: &str) -> Result<bool, Failure> {
        loop {
            let Some(line) = self.console.ask(&self.context.words.say(prompt))? else {
                return Ok(false);
            };
            let is_over = self.history.position().is_over();
            let action = self.history.turn().map(|turn| turn.action);
            match Request::at(&line, action, self.context.words) {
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
                    let human = self.later_seat.unwrap_or_else(|| toss(&mut self.coin));
                    let history = setup::new_game(self.history.game(), self.history.opening())?;
                    self.names = Names::default();
                    self.start_from(history, human);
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
        let seat = (self.players != Players::TwoPeople).then_some(self.human);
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
    fn start_from(&mut self, history: History, human: Seat) {
        if let Some(autosave) = self.autosave.as_mut().filter(|_| !self.history.moves().is_empty())
        {
            autosave.next_file();
        }
        self.history = history;
        self.human = human;
        self.take_over();
        self.save();
    }

    /// Saves to a new file from now on, unless that cannot be written.
    fn save_to(&mut self, path: PathBuf) -> Result<(), Failure> {
        let mut autosave = Autosave::to_new_file(path);
        if let Err(failure) = autosave.write(&self.record()) {
            warn(&self.context.words.failure(&failure));
            return Ok(());
        }
        self.autosave = Some(autosave);
        self.say("dialogue-saved")
    }

    /// A failed save is reported, but the game goes on, and the next move tries again.
    fn save(&mut self) {
        let record = self.record();
        if let Some(autosave) = &mut self.autosave
            && let Err(failure) = autosave.write(&record)
        {
            warn(&self.context.words.failure(&failure));
            self.has_failed_to_save = true;
        }
    }
}
