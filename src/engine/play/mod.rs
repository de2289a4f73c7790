//! The move that each level plays.

mod opening;

use std::cmp::Reverse;

use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::Engine;
use super::solve::treblecross::Row;
use super::solve::two_mark_row;
use crate::players::Level;
use crate::rules::{Cell, Game, Position, Value};
use crate::search::alpha_beta::{SearchLimits, Table};
use crate::search::handicapped::{self, Handicap};
#[cfg(feature = "app")]
use crate::search::heuristic::thinking::{ThinkingLimits, Thought};
use crate::search::limits::clock::{Budget, Portion};
use crate::search::shallow::rating;
use crate::search::shallow::tactics::{parries, sensible_choices, urgent_moves};
use crate::search::{Clock, Method};

const CASUAL: Handicap =
    Handicap { limits: SearchLimits { depth: 1, nodes: 2_000 }, fours: 0, eval_noise: 80 };
const CLUB: Handicap =
    Handicap { limits: SearchLimits { depth: 3, nodes: 2_000 }, fours: 1, eval_noise: 70 };
const EXPERT: Handicap =
    Handicap { limits: SearchLimits { depth: 8, nodes: 8_000 }, fours: 6, eval_noise: 25 };
const HANDICAPPED_TABLE_BYTES: usize = 1 << 18;

impl Engine {
    /// The move that a level plays; `None` if the game is over or the level does not play it.
    /// Only [`Level::Best`] on a grid looks at the clock.
    pub fn choose(&mut self, position: &Position, level: Level, clock: &dyn Clock) -> Option<Cell> {
        if position.is_over() || !level.plays(position.game()) {
            return None;
        }
        match level {
            Level::Random => self.any_of(position.legal_moves().collect()),
            Level::Sensible => self.any_of(sensible_choices(position)),
            Level::Rating => self.any_of(rating::choices(position)),
            Level::Casual => self.choose_with(CASUAL, position, clock),
            Level::Club => self.choose_with(CLUB, position, clock),
            Level::Expert => self.choose_with(EXPERT, position, clock),
            Level::Best => match Method::of(position) {
                Method::SpragueGrundy => {
                    Row::new(position, &mut self.grundy, clock).choose(&mut self.random)
                }
                Method::Parts => two_mark_row::choose(position, &mut self.random),
                method @ (Method::Exact | Method::Mixed | Method::Endgame | Method::Heuristic) => {
                    self.choose_on_grid(position, method, clock)
                }
            },
        }
    }

    fn any_of(&mut self, cells: Vec<Cell>) -> Option<Cell> {
        cells.choose(&mut self.random).copied()
    }

    /// A win at once or a block, unless that is a matter for a search.
    fn urgent_move(&mut self, position: &Position) -> Option<Cell> {
        // Caro can leave a choice of two parries.
        if parries(position).len() > 1 && position.winning_moves(position.mover()).is_empty() {
            return None;
        }
        self.any_of(urgent_moves(position))
    }

    fn choose_with(
        &mut self,
        handicap: Handicap,
        position: &Position,
        clock: &dyn Clock,
    ) -> Option<Cell> {
        if let Some(cell) = self.urgent_move(position) {
            return Some(cell);
        }
        // A fresh table, so that what it sees does not depend on earlier searches.
        let table = Table::new(HANDICAPPED_TABLE_BYTES);
        Some(handicapped::choose(position, handicap, &table, &mut self.random.fork(), clock))
    }

    fn choose_on_grid(
        &mut self,
        position: &Position,
        method: Method,
        clock: &dyn Clock,
    ) -> Option<Cell> {
        if let Some(cell) = self.urgent_move(position) {
            return Some(cell);
        }
        if position.game() == Game::TICTACTOE
            && let Some(draws) = self.traps.best_draws(position)
        {
            return self.any_of(draws);
        }
        if let Some(mut prover) = self.prover(position, method) {
            let mut rated = rating::ratings(position);
            rated.shuffle(&mut self.random);
            // Of drawing moves, the one on the most promising lines gives the most room to err.
            let order = |value: Value| {
                if value != Value::Win {
                    rated.sort_by_key(|&(_, rating)| Reverse(rating));
                }
                rated.iter().map(|&(cell, _)| cell).collect()
            };
            // Less than in solving, since a move needs no proof but must be good without one.
            let portion = Portion::of(clock, if method == Method::Exact { 0.7 } else { 0.1 });
            if let Ok((_, cell)) = prover.best(order, &mut Budget::new(&portion, u64::MAX)) {
                return Some(cell);
            }
        }
        let mut random = self.random.fork();
        Some(self.searcher(position).choose(&mut random, clock))
    }

    /// As `choose` at full strength, by alpha-beta alone. It tells its lines as it goes.
    #[cfg(feature = "app")]
    pub(crate) fn think(
        &mut self,
        position: &Position,
        limits: ThinkingLimits,
        clock: &dyn Clock,
        hear: &(dyn Fn(Thought) + Sync),
    ) -> Option<Cell> {
        match position.winning_moves(position.mover()).first() {
            None if position.is_over() => None,
            None => self.searcher(position).think(limits, clock, hear),
            Some(&cell) => Some(cell),
        }
    }
}
