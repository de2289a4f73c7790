//! The computer's part in a Swap2 opening.

use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::{CASUAL, CLUB, EXPERT};
use crate::engine::Engine;
use crate::players::Level;
use crate::rules::{Action, Cell, Choice, History, Position, Step};
use crate::search::Clock;
use crate::search::alpha_beta::SearchLimits;
use crate::search::limits::clock::Untimed;

/// With an estimate this near to a half, neither colour is worth choosing.
const TOO_CLOSE_TO_CALL: f64 = 0.04;

/// The legal cells within so many steps of a stone; on an empty board, all but the rim.
fn near_stones(position: &Position, most: usize) -> Vec<Cell> {
    let game = position.game();
    let stones: Vec<(usize, usize)> = game
        .cells()
        .filter(|&cell| position.mark(cell).is_some())
        .filter_map(|cell| game.coordinates(cell))
        .collect();
    let is_near = |(x, y): (usize, usize)| match stones[..] {
        [] => (1..game.width() - 1).contains(&x) && (1..game.height() - 1).contains(&y),
        _ => stones.iter().any(|stone| stone.0.abs_diff(x).max(stone.1.abs_diff(y)) <= most),
    };
    let near: Vec<Cell> = position
        .legal_moves()
        .filter(|&cell| game.coordinates(cell).is_some_and(is_near))
        .collect();
    if near.is_empty() { position.legal_moves().collect() } else { near }
}

impl Engine {
    /// What a level does at its turn: as [`Engine::choose`], and also through a Swap2 opening.
    pub fn act(&mut self, history: &History, level: Level, clock: &dyn Clock) -> Option<Step> {
        let action = history.turn()?.action;
        let position = history.position();
        let limits = match level {
            Level::Best => SearchLimits::FULL,
            Level::Expert => EXPERT.limits,
            Level::Club => CLUB.limits,
            // Those that do not search look as far as the weakest one that does.
            Level::Random | Level::Sensible | Level::Rating | Level::Casual => CASUAL.limits,
        };
        // Only the best level's play depends on the time.
        let clock = if level == Level::Best { clock } else { &Untimed(clock) };
        match action {
            Action::Move => self.choose(position, level, clock).map(Step::Stone),
            // The first stones make the opening varied, and the last one of an offer makes it even.
            Action::Place if level == Level::Random || ![2, 4].contains(&history.moves().len()) => {
                let reach = self.random.random_range(1..=3);
                near_stones(position, reach).into_iter().choose(&mut self.random).map(Step::Stone)
            }
            Action::Place => {
                let mut random = self.random.fork();
                self.searcher(position)
                    .balance(&near_stones(position, 5), limits, &mut random, clock)
                    .map(Step::Stone)
            }
            Action::ChooseOrAdd | Action::Choose if level == Level::Random => {
                action.choices().choose(&mut self.random).copied().map(Step::Choice)
            }
            Action::ChooseOrAdd | Action::Choose => {
                let for_white = self.searcher(position).outlook(limits, clock) - 0.5;
                Some(Step::Choice(match for_white {
                    _ if action == Action::ChooseOrAdd && for_white.abs() < TOO_CLOSE_TO_CALL => {
                        Choice::Two
                    }
                    0.0.. => Choice::White,
                    _ => Choice::Black,
                }))
            }
        }
    }
}
