//! Goes through a program's moves, and keeps the smallest example of each thing that is wrong.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;

use super::evidence::{Choice, Evidence};
use super::player::View;
use crate::engine::Engine;
use crate::rules::{Cell, Family, Game, History, Position, Seat};
use crate::search::shallow::rating;
use crate::search::shallow::tactics::sensible_choices;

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

/// A game up to a move of the program's, with what it takes to play it again.
#[derive(Clone)]
pub struct Scene {
    pub history: History,
    pub seat: Seat,
    pub way: usize,
    pub seed: u64,
    /// Known once it has been replayed.
    pub view: View,
}

impl Scene {
    pub fn is_smaller_than(&self, other: &Scene) -> bool {
        let size = |scene: &Scene| (scene.history.game().size(), scene.history.moves().len());
        size(self) < size(other)
    }
}

#[derive(Clone)]
pub struct Example {
    pub scene: Scene,
    pub played: Cell,
    pub flaw: Flaw,
}

/// One kind of mistake.
#[derive(Default)]
pub struct Sightings {
    pub count: usize,
    pub smallest: Option<Example>,
}

impl Sightings {
    fn add(&mut self, scene: &Scene, played: Cell, flaw: Flaw) {
        self.count += 1;
        if self.smallest.as_ref().is_none_or(|kept| scene.is_smaller_than(&kept.scene)) {
            self.smallest = Some(Example { scene: scene.clone(), played, flaw });
        }
    }
}

/// The right moves in a position, by each measure.
struct Standard {
    /// How many other positions were seen before it.
    number: usize,
    sensible: Vec<Cell>,
    keeping: Vec<Cell>,
}

pub struct Judge {
    engine: Engine,
    seen: HashMap<Position, Standard>,
    /// By each size tried, whether the program never gave away a value on it.
    pub is_flawless: BTreeMap<usize, bool>,
    pub evidence: Evidence,
    pub not_sensible: Sightings,
    pub not_perfect: Sightings,
    /// These two are for tic-tac-toe. After the second kind, the opponent wins at once.
    pub off_rating: Sightings,
    pub losing: Sightings,
}

/// The moves that keep the position's value.
pub fn keeping_moves(position: &Position, engine: &mut Engine) -> Vec<Cell> {
    let values = engine.move_values(position);
    let best = values.iter().map(|&(_, value)| value).max();
    values.into_iter().filter(|&(_, value)| Some(value) == best).map(|(cell, _)| cell).collect()
}

impl Judge {
    pub fn new(game: Game) -> Judge {
        Judge {
            engine: Engine::new(0),
            seen: HashMap::new(),
            is_flawless: BTreeMap::new(),
            evidence: Evidence::for_game(game),
            not_sensible: Sightings::default(),
            not_perfect: Sightings::default(),
            off_rating: Sightings::default(),
            losing: Sightings::default(),
        }
    }

    pub fn positions(&self) -> usize {
        self.seen.len()
    }

    pub fn judge(&mut self, scene: &Scene, played: Cell) {
        let position = scene.history.position();
        let game = position.game();
        let seen_before = self.seen.len();
        let Standard { number, sensible, keeping } =
            self.seen.entry(position.clone()).or_insert_with(|| Standard {
                number: seen_before,
                sensible: sensible_choices(position),
                keeping: keeping_moves(position, &mut self.engine),
            });
        let is_kept = keeping.contains(&played);
        *self.is_flawless.entry(game.size()).or_insert(true) &= is_kept;
        if !sensible.contains(&played) {
            let could_win = !position.winning_moves(position.mover()).is_empty();
            self.not_sensible.add(
                scene,
                played,
                if could_win { Flaw::MissedWin } else { Flaw::HandedWin },
            );
        }
        if !is_kept {
            self.not_perfect.add(scene, played, Flaw::LostValue);
        }
        if game.family() == Family::TicTacToe {
            if !rating::choices(position).contains(&played) {
                self.off_rating.add(scene, played, Flaw::OffRating);
            }
            if position
                .after(played)
                .is_ok_and(|next| !next.is_over() && !next.winning_moves(next.mover()).is_empty())
            {
                self.losing.add(scene, played, Flaw::HandedWin);
            }
        }
        let keeping_moves = sensible.iter().filter(|cell| keeping.contains(cell)).count();
        if keeping_moves < sensible.len() {
            let choice = Choice {
                number: *number,
                game,
                seat: scene.seat,
                sensible_moves: sensible.len(),
                keeping_moves,
            };
            self.evidence.add(&choice, is_kept);
        }
    }
}
