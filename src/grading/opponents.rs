//! Who plays against a program on a board that is too large to walk.

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use crate::rules::{Cell, Position};
use crate::search::shallow::tactics::sensible_choices;

#[derive(Clone, Copy)]
pub enum Opponent {
    /// Mostly sensible, so that games are long and the program often has a won position.
    Careful,
    /// Makes threats and never carries them out. Some faults show only with several on the board.
    Overlooking,
    Random,
}

/// How often the careful one makes any move, so that the program has wins to take.
const CARELESSNESS: f64 = 0.08;

impl Opponent {
    pub fn of_round(round: usize) -> Opponent {
        use Opponent::*;
        [Careful, Overlooking, Careful, Random, Careful][round % 5]
    }

    pub fn choose(self, position: &Position, random: &mut ChaCha8Rng) -> Option<Cell> {
        let all: Vec<Cell> = position.legal_moves().collect();
        let mover = position.mover();
        let choices = match self {
            Opponent::Careful if !random.random_bool(CARELESSNESS) => sensible_choices(position),
            Opponent::Careful | Opponent::Random => Vec::new(),
            Opponent::Overlooking => {
                let wins = position.winning_moves(mover);
                let threatens = |cell: Cell| {
                    position
                        .after(cell)
                        .is_ok_and(|next| next.winning_moves(mover).len() > wins.len())
                };
                let mut quiet: Vec<Cell> =
                    all.iter().copied().filter(|cell| !wins.contains(cell)).collect();
                let blocks: Vec<Cell> = position
                    .winning_moves(mover.other())
                    .into_iter()
                    .filter(|cell| quiet.contains(cell))
                    .collect();
                if !blocks.is_empty() && random.random_bool(0.5) {
                    quiet = blocks;
                } else if random.random_bool(0.5) && quiet.iter().any(|&cell| threatens(cell)) {
                    quiet.retain(|&cell| threatens(cell));
                }
                quiet
            }
        };
        choices.choose(random).or_else(|| all.choose(random)).copied()
    }
}
