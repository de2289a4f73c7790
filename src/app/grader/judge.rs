//! Goes through a program's moves, and keeps the smallest example of each thing that is wrong.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;

use super::evidence::{Choice, Evidence};
use crate::engine::{Engine, rating_choices, sensible_choices};
use crate::rules::{Cell, Family, History, Position, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum Flaw {
    MissedWin,
    HandedWin,
    LostValue,
    /// Not the move of the lab's rating, which is no fault.
    OffRating,
}

pub struct Example {
    /// The game before the move.
    pub history: History,
    pub played: Cell,
    pub flaw: Flaw,
}

#[derive(Default)]
pub struct Judge {
    /// The moves seen in each position.
    seen: HashMap<Position, Vec<Cell>>,
    /// By each size tried, whether the program never gave away a value on it.
    pub is_flawless: BTreeMap<usize, bool>,
    pub evidence: Evidence,
    pub not_sensible: Option<Example>,
    pub not_perfect: Option<Example>,
    /// These two are for tic-tac-toe.
    pub off_rating: Option<Example>,
    pub shortest_loss: Option<History>,
}

fn keep_smaller(kept: &mut Option<Example>, found: Example) {
    let size = |example: &Example| (example.history.game().size(), example.history.moves().len());
    if kept.as_ref().is_none_or(|kept| size(&found) < size(kept)) {
        *kept = Some(found);
    }
}

impl Judge {
    pub fn positions(&self) -> usize {
        self.seen.len()
    }

    /// Takes in a game that the program played from this seat.
    pub fn watch(&mut self, game: &History, seat: Seat, engine: &mut Engine) {
        let mut history = game.up_to(0);
        for &played in game.moves() {
            if history.next_seat() == seat {
                self.judge(&history, played, engine);
            }
            if history.play(played).is_err() {
                break;
            }
        }
        let is_shorter = |kept: &History| game.moves().len() < kept.moves().len();
        if game.game().family() == Family::TicTacToe
            && game.winner() == Some(seat.other())
            && self.shortest_loss.as_ref().is_none_or(is_shorter)
        {
            self.shortest_loss = Some(game.clone());
        }
    }

    fn judge(&mut self, history: &History, played: Cell, engine: &mut Engine) {
        let (position, game) = (history.position(), history.game());
        let seen = self.seen.entry(position.clone()).or_default();
        if seen.contains(&played) {
            return;
        }
        seen.push(played);
        let is_new_position = seen.len() == 1;
        let (sensible, values) = (sensible_choices(position), engine.move_values(position));
        let best = values.iter().map(|&(_, value)| value).max();
        let keeping: Vec<Cell> = values
            .iter()
            .filter(|&&(_, value)| Some(value) == best)
            .map(|&(cell, _)| cell)
            .collect();
        let is_kept = keeping.contains(&played);
        let example = |flaw: Flaw| Example { history: history.clone(), played, flaw };

        *self.is_flawless.entry(game.size()).or_insert(true) &= is_kept;
        if !sensible.contains(&played) {
            let could_win = !position.winning_moves(position.mover()).is_empty();
            keep_smaller(
                &mut self.not_sensible,
                example(if could_win { Flaw::MissedWin } else { Flaw::HandedWin }),
            );
        }
        if !is_kept {
            keep_smaller(&mut self.not_perfect, example(Flaw::LostValue));
        }
        if game.family() == Family::TicTacToe && !rating_choices(position).contains(&played) {
            keep_smaller(&mut self.off_rating, example(Flaw::OffRating));
        }
        let keeping_moves = sensible.iter().filter(|cell| keeping.contains(cell)).count();
        if is_new_position && keeping_moves < sensible.len() {
            let choice = Choice {
                game,
                seat: history.next_seat(),
                sensible_moves: sensible.len(),
                keeping_moves,
            };
            self.evidence.add(&choice, is_kept);
        }
    }
}
