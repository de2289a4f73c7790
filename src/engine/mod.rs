//! What a position is worth, what to play, and why. Knows no language and does no I/O.

mod answer;
pub(crate) mod certificate;
mod clock;
mod explain;
mod gomoku;
mod grid;
mod grundy;
mod level;
mod memory;
mod pondering;
mod prover;
pub(crate) mod puzzle;
mod rating;
mod review;
mod reviewing;
mod shares;
mod side;
mod swap2;
mod tactics;
mod threads;
mod ties;
mod traps;
mod treblecross;
mod two_mark_row;
mod verdict;

use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

pub use self::answer::{Analysis, MoveValue, Reason, Segment, Solution, ThreatName};
pub use self::certificate::Unproven;
pub use self::clock::{Clock, Unlimited};
#[cfg(feature = "fit")]
#[doc(hidden)]
pub use self::gomoku::fit;
#[cfg(feature = "app")]
pub(crate) use self::gomoku::{Limits, Thought};
pub use self::grundy::{Grundy, Summary};
pub use self::level::Level;
#[cfg(feature = "service")]
pub(crate) use self::pondering::Pondering;
pub use self::rating::{RatedLine, rated_lines, ratings};
pub use self::review::{Certainty, Mistake, Review, ReviewedMove};
/// For the benchmarks. It is no API.
#[doc(hidden)]
pub use self::reviewing::Reviewing;
pub(crate) use self::treblecross::RowAnalysis;
pub use self::verdict::{Estimate, Verdict};
use self::{gomoku::Weights, threads::Helpers, traps::Traps, treblecross::Row};
#[cfg(feature = "grading")]
pub(crate) use self::{level::sensible_choices, rating::choices as rating_choices};
pub use crate::rules::Value;
use crate::rules::{Cell, Game, Position, Rule};

/// Plays and solves every game. It keeps its tables between calls, so reuse it.
pub struct Engine {
    random: ChaCha8Rng,
    threads: usize,
    memory: usize,
    grundy: Grundy,
    traps: Traps,
    table: Option<(Game, gomoku::Table)>,
    helpers: Helpers,
    /// The trainer's weights, in place of the built-in ones.
    candidate: Option<Arc<Weights>>,
}

/// How the positions of a rule are valued.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Method {
    SpragueGrundy,
    Parts,
    /// By the prover and the gomoku search, as far as each is sound for the rule.
    Search,
}

impl Method {
    fn of(position: &Position) -> Method {
        match position.game().rule() {
            Rule::Treblecross => Method::SpragueGrundy,
            Rule::Row => Method::Parts,
            Rule::Freestyle | Rule::Exact | Rule::Renju | Rule::Caro => Method::Search,
        }
    }
}

impl Engine {
    /// An engine on one thread with up to 256 MiB for its tables. All its choices between equal
    /// moves follow from the seed.
    pub fn new(seed: u64) -> Engine {
        let random = ChaCha8Rng::seed_from_u64(seed);
        Engine {
            random,
            threads: 1,
            memory: 256 << 20,
            grundy: Grundy::new(1),
            traps: Traps::new(),
            table: None,
            helpers: Helpers::new(0),
            candidate: None,
        }
    }

    /// Searches on up to this many threads; at least one.
    #[must_use]
    pub fn with_threads(self, threads: usize) -> Engine {
        let helpers = Helpers::new(threads.saturating_sub(1));
        Engine { threads: threads.max(1), helpers, grundy: Grundy::new(threads), ..self }
    }

    /// Keeps the searches' tables within this many bytes.
    #[must_use]
    pub fn with_memory(self, bytes: usize) -> Engine {
        Engine { memory: bytes, table: None, ..self }
    }

    /// Evaluates with these weights, so that two can meet in one process.
    #[cfg(feature = "fit")]
    #[doc(hidden)]
    pub fn with_weights(self, weights: Arc<Weights>) -> Engine {
        Engine { candidate: Some(weights), table: None, ..self }
    }

    /// The position's value and a move that achieves it, or the best guess when the clock ends.
    /// Games on one row are always exact: the clock cannot stop them.
    pub fn solve(&mut self, position: &Position, clock: &dyn Clock) -> Solution {
        match (Solution::of_finished(position), Method::of(position)) {
            (Some(solution), _) => solution,
            (None, Method::SpragueGrundy) => Row::new(position, &mut self.grundy, clock).solve(),
            (None, Method::Parts) => two_mark_row::solve(position),
            (None, Method::Search) => self.solve_grid(position, clock),
        }
    }

    /// As [`Engine::solve`], with the value of every move.
    pub fn analyze(&mut self, position: &Position, clock: &dyn Clock) -> Analysis {
        match (Solution::of_finished(position), Method::of(position)) {
            (Some(solution), _) => Analysis { solution, moves: Vec::new() },
            (None, Method::SpragueGrundy) => self.analyze_row(position, clock).into(),
            (None, Method::Parts) => two_mark_row::analyze(position),
            (None, Method::Search) => self.analyze_grid(position, clock),
        }
    }

    /// As [`Engine::analyze`] in a byte a cell, for a Treblecross position in which a move is due.
    pub(crate) fn analyze_row(&mut self, position: &Position, clock: &dyn Clock) -> RowAnalysis {
        Row::new(position, &mut self.grundy, clock).analyze()
    }

    /// The proven value of each move, in the picture's order, without distances or reasons.
    pub(crate) fn move_values(&mut self, position: &Position) -> Vec<(Cell, Value)> {
        let proven = |found: MoveValue| Some((found.cell, found.verdict.value()?));
        match Method::of(position) {
            Method::SpragueGrundy => {
                self.analyze_row(position, &Unlimited).moves().filter_map(proven).collect()
            }
            Method::Parts => two_mark_row::move_values(position),
            Method::Search => {
                self.analyze(position, &Unlimited).moves.into_iter().filter_map(proven).collect()
            }
        }
    }

    /// The move that a level plays; `None` if the game is over or the level does not play it.
    /// Only [`Level::Best`] on a grid looks at the clock.
    pub fn choose(&mut self, position: &Position, level: Level, clock: &dyn Clock) -> Option<Cell> {
        if position.is_over() || !level.plays(position.game()) {
            return None;
        }
        let choices = match level {
            Level::Random => position.legal_moves().collect(),
            Level::Sensible => level::sensible_choices(position),
            Level::Rating => rating::choices(position),
            Level::Casual | Level::Club | Level::Expert | Level::Best => {
                return match Method::of(position) {
                    Method::SpragueGrundy => {
                        Row::new(position, &mut self.grundy, clock).choose(&mut self.random)
                    }
                    Method::Parts => two_mark_row::choose(position, &mut self.random),
                    Method::Search => self.choose_on_grid(position, level, clock),
                };
            }
        };
        choices.choose(&mut self.random).copied()
    }
}
