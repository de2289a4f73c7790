//! A program that reads a picture a line, and writes a cell a line.

use std::time::Duration;

use super::probes::{probes, trial_game};
use crate::grading::console::{Console, Screen, Start};
use crate::grading::fault::{Fault, Forfeit, tame};
use crate::grading::player::{Player, View};
use crate::grading::runner::Until;
use crate::rules::{Cell, Game, History, Position, Seat, typed};

pub struct Lines {
    console: Console,
    seed: u64,
    /// Whether a process waits for the next picture. One serves many games.
    is_ready: bool,
    picture: String,
    drew_lots: bool,
    hangs_at_start: bool,
}

/// What a line says as a move: `None` if it is no move at all, such as a stray print.
fn move_in(line: &str, game: Game) -> Option<Option<Cell>> {
    // A prompt may stand before it.
    let line = typed::trim(line.rsplit([':', '>', '?']).next()?);
    let words = line
        .trim_matches(['(', ')', '[', ']'])
        .split([' ', '\t', ',', ';'])
        .filter(|word| !word.is_empty());
    let number = |word: &str| {
        typed::number(word).or(word.strip_prefix('-').and_then(typed::number).map(|_| usize::MAX))
    };
    match words.map(number).collect::<Option<Vec<usize>>>().as_deref() {
        Some(&[index]) => Some((index < game.size()).then(|| game.cell(index))),
        Some(&[row, column]) if game.height() > 1 => Some(game.cell_at(column, row)),
        _ if game.height() > 1 => line.parse().ok().map(Some),
        _ => None,
    }
}

impl Lines {
    /// Gives the console back, unless the program answers most pictures with a free cell.
    pub fn find(console: Console, game: Game) -> Result<Lines, Box<(Console, Fault)>> {
        let mut lines = Lines {
            console,
            seed: 0,
            is_ready: false,
            picture: String::new(),
            drew_lots: false,
            hangs_at_start: false,
        };
        let probes = probes(trial_game(game));
        let mut legal = 0;
        let mut misses = 0;
        for probe in &probes {
            match lines.answer(&probe.position, lines.console.limits.per_move) {
                Ok(_) => legal += 1,
                Err(fault) if fault.reason.ends_the_run() || lines.hangs_at_start => {
                    return Err(Box::new((lines.console, fault)));
                }
                Err(Fault { reason: Forfeit::BadCell { .. }, .. }) => misses += 1,
                Err(_) if legal == 0 => break,
                Err(_) => misses += 1,
            }
            if 4 * misses > probes.len() {
                break;
            }
        }
        if 4 * legal < 3 * probes.len() {
            return Err(Box::new((lines.console, Forfeit::NoLines.into())));
        }
        lines.console.is_guessing = false;
        Ok(lines)
    }

    /// The last line that is a move, since a stray print would come before it.
    fn exchange(&mut self, game: Game, limit: Duration) -> Result<(String, Option<Cell>), Fault> {
        if !self.is_ready {
            let first = self.console.start(Start { seed: self.seed, ..Start::default() });
            // One that starts by printing a page holds a dialogue.
            let is_talking = self.console.is_guessing && first.text.trim().lines().count() > 2;
            self.hangs_at_start =
                matches!(first.fault, Some(Fault { reason: Forfeit::Hung { .. }, .. }));
            if !first.is_waiting || is_talking {
                return Err(first.fault.unwrap_or(Forfeit::Crashed.into()));
            }
        }
        let is_hosted = self.console.program.language.is_hosted();
        if !is_hosted {
            self.console.send(&self.picture);
        }
        let mut stray = String::new();
        // Each line starts the time anew, so their number is limited too.
        for _ in 0..if self.console.is_guessing { 100 } else { 100_000 } {
            let (screen, goes_on) = if is_hosted {
                (self.console.type_in(&self.picture, limit), false)
            } else {
                self.console.listen(Until::Either, limit)
            };
            let Screen { text, is_waiting, fault, drew_lots } = screen;
            self.is_ready = is_waiting || goes_on;
            self.drew_lots = drew_lots;
            let lines = text.lines().rev().filter(|line| !line.trim().is_empty());
            if let Some(found) =
                lines.clone().find_map(|line| Some((tame(line), move_in(line, game)?)))
            {
                return Ok(found);
            }
            stray = lines.map(tame).next().unwrap_or(stray);
            if !goes_on {
                let reason =
                    if is_waiting { Forfeit::NoMove { text: stray } } else { Forfeit::Crashed };
                return Err(fault.unwrap_or(reason.into()));
            }
        }
        Err(Forfeit::Flooded.into())
    }

    fn answer(&mut self, position: &Position, limit: Duration) -> Result<Cell, Fault> {
        self.picture = position.to_string();
        let was_ready = self.is_ready;
        let mut outcome = self.exchange(position.game(), limit);
        // Some answer one picture and quit.
        if was_ready && matches!(outcome, Err(Fault { reason: Forfeit::Crashed, .. })) {
            outcome = self.exchange(position.game(), limit);
        }
        let outcome = outcome.and_then(|(text, cell)| {
            Ok(cell
                .filter(|&cell| position.after(cell).is_ok())
                .ok_or(Forfeit::BadCell { text })?)
        });
        self.is_ready &= outcome.is_ok();
        outcome.map_err(|fault| fault.after(&self.picture))
    }
}

impl Player for Lines {
    fn begin(&mut self, game: Game, way: usize, seed: u64) -> Result<(Game, Seat), Fault> {
        self.seed = seed;
        self.drew_lots = false;
        Ok((game, Seat::BOTH[way]))
    }

    fn choose(&mut self, history: &History) -> Result<Option<Cell>, Fault> {
        self.answer(history.position(), self.console.limits.for_move(history)).map(Some)
    }

    fn drew_lots(&self) -> bool {
        self.drew_lots
    }

    fn view(&self) -> View {
        View { given: self.picture.clone(), marks: None }
    }

    fn restart(&mut self) {
        self.console.restart();
        self.is_ready = false;
    }

    fn time_used(&self) -> Duration {
        self.console.time_used
    }
}
