//! A program that reads a picture a line, and writes a cell a line.

use super::fault::{Fault, Forfeit, tame};
use super::process::Deadline;
use super::referee::Entrant;
use super::runner::{Runner, TIME_TO_LOAD};
use crate::rules::{Cell, Game, History, typed};

pub struct Filter(pub Runner);

/// What a line says as a move: `None` if it is no move at all, such as a stray print.
fn move_in(line: &str, game: Game) -> Option<Option<Cell>> {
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

impl Filter {
    fn ask(&mut self, picture: &str, history: &mut History) -> Result<(), Fault> {
        let limit =
            self.0.terms.time + if self.0.is_running() { Default::default() } else { TIME_TO_LOAD };
        let process = self.0.process()?;
        process.send(format!("{picture}\n"));
        let (deadline, mut stray) = (Deadline::after(limit), None);
        loop {
            let line = match (process.line(deadline), stray.take()) {
                (Err(Forfeit::TimedOut { .. }), Some(text)) => {
                    return Err(Forfeit::NoMove { text }.into());
                }
                (Err(forfeit), _) => return Err(process.explain(forfeit).into()),
                (Ok(line), earlier) => {
                    stray = Some(tame(&line)).filter(|line| !line.is_empty()).or(earlier);
                    line
                }
            };
            // A Python script's harness reports a crash with the student's line.
            if let Ok(fault) = serde_json::from_str::<Fault>(&line) {
                return Err(fault);
            }
            if let Some(cell) = move_in(typed::trim(&line), history.game()) {
                return Ok(cell
                    .and_then(|cell| history.play(cell).ok())
                    .ok_or(Forfeit::BadCell { text: tame(&line) })?);
            }
        }
    }
}

impl Entrant for Filter {
    fn act(&mut self, history: &mut History) -> Result<(), Fault> {
        let (picture, was_running) = (history.position().to_string(), self.0.is_running());
        let mut outcome = self.ask(&picture, history);
        // Some answer one picture and quit.
        if was_running && matches!(outcome, Err(Fault { reason: Forfeit::Crashed, .. })) {
            self.0.stop();
            outcome = self.ask(&picture, history);
        }
        outcome.map_err(|fault| {
            self.0.stop();
            fault.after(&picture)
        })
    }
}
