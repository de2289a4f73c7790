//! Wins by fours or by threats, the shortest win, and the defences.

use super::board::Owner;
use super::inbox::Command;
use super::{Answer, Brain};
use crate::engine::{Analysis, Engine, Reason, Value, WinBy};
use crate::rules::Cell;

impl Brain<'_> {
    fn points(&mut self, cells: &[Cell]) -> Result<String, String> {
        let board = self.board()?;
        Ok(cells.iter().map(|&cell| format!(" {}", board.name(cell))).collect())
    }

    /// `SOLVE`, with `FOURS` or `THREATS`, and `SHORTEST`, if wanted. It makes no move.
    pub(super) fn solve(&mut self, command: &Command) -> Answer {
        let mut by = None;
        let mut is_shortest = false;
        for word in command.rest.split_whitespace() {
            if word.eq_ignore_ascii_case("shortest") {
                is_shortest = true;
            } else {
                by = Some(word.parse().map_err(|_| "SOLVE takes FOURS or THREATS, and SHORTEST")?);
            }
        }
        let position = self.position()?;
        let clock = self.clock(command, self.settings.move_time(position.free_count()));
        let mut solution = self.engine().solve_problem(&position, by, &clock);
        if is_shortest {
            solution = Engine::shortest(&position, solution, by, &clock);
        }
        let value = match solution.verdict.value() {
            Some(Value::Win) if solution.is_shortest() => "SHORTEST",
            Some(Value::Win) => "WIN",
            Some(Value::Draw) => "DRAW",
            Some(Value::Loss) => "LOSS",
            None if matches!(solution.reason, Reason::NoSuchWin { .. }) => {
                return Ok(Some("MESSAGE SOLVE NONE".to_owned()));
            }
            None => return Ok(Some("MESSAGE SOLVE UNKNOWN".to_owned())),
        };
        Ok(Some(format!("MESSAGE SOLVE {value}{}", self.points(&solution.line)?)))
    }

    fn analysis_by(&mut self, command: &Command, by: WinBy) -> Result<Analysis, String> {
        let position = self.position()?;
        let clock = self.clock(command, self.settings.move_time(position.free_count()));
        Ok(self.engine().analyze_problem(&position, Some(by), 1, &clock))
    }

    /// `DEFENCES FOURS` or `DEFENCES THREATS`. It makes no move.
    pub(super) fn list_defences(&mut self, command: &Command) -> Answer {
        let by = command.rest.parse().map_err(|_| "DEFENCES takes FOURS or THREATS")?;
        let notes = self.analysis_by(command, by)?.solution.notes;
        let Some(Reason::Defences { cells, undecided, .. }) = notes.last() else {
            return Err("the game is over".to_owned());
        };
        Ok(Some(format!(
            "MESSAGE DEFENCES{}\nMESSAGE UNDECIDED{}",
            self.points(cells)?,
            self.points(undecided)?
        )))
    }

    /// Marks the moves that lose to threats on Yixin-Board, and makes the best of the others.
    pub(super) fn search_defences(&mut self, command: &Command) -> Answer {
        let analysis = self.analysis_by(command, WinBy::Threats)?;
        let best = analysis
            .moves
            .iter()
            .max_by_key(|found| found.verdict.merit())
            .ok_or("the game is over")?;
        let board = self.board()?;
        let lost = analysis.moves.iter().filter(|found| found.verdict.value() == Some(Value::Loss));
        let marks: String = lost
            .map(|found| format!("MESSAGE REALTIME LOSE {}\n", board.name(found.cell)))
            .collect();
        board.put(best.cell, Owner::Brain)?;
        Ok(Some(marks + &board.name(best.cell)))
    }
}
