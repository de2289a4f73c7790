//! What a position is worth, what to play, and why. Knows no language and does no I/O.

mod answer;
pub(crate) mod certify;
#[cfg(feature = "service")]
pub(crate) mod coaching;
mod explain;
#[cfg(feature = "service")]
pub(crate) mod minimax;
mod play;
#[cfg(feature = "service")]
pub(crate) mod pondering;
mod problem;
#[cfg(feature = "service")]
pub(crate) mod puzzle;
mod review;
mod solve;

use std::sync::Arc;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

pub use self::answer::{Analysis, Reason, Segment, Solution, ThreatName};
pub use self::certify::Unproven;
pub use self::review::{Certainty, Mistake, Review, ReviewedMove, Reviewing};
#[cfg(feature = "service")]
pub(crate) use self::solve::RowAnalysis;
pub use crate::rules::Value;
use crate::rules::{Game, Position};
use crate::search::Method;
use crate::search::alpha_beta::margins::Margins;
use crate::search::alpha_beta::{SearchContext, Table};
use crate::search::exact::Prover;
pub use crate::search::forcing::WinBy;
use crate::search::grundy::Grundy;
use crate::search::heuristic::Searcher;
use crate::search::limits::threads::Helpers;
use crate::search::network::{Network, Weights};
pub use crate::search::shallow::rating::ratings;
use crate::search::shallow::traps::Traps;
pub use crate::search::{Clock, Estimate, MoveValue, Unlimited, Verdict};

/// How many moves an analysis gives a full search and a line, unless more are asked for.
pub(crate) const USUAL_LINES: usize = 4;

/// On a board that the prover takes from the start, it gets all other memory.
const LARGEST_TABLE_BESIDE_PROVER: usize = 32 << 20;

/// Plays and solves every game. It keeps its tables between calls, so reuse it.
pub struct Engine {
    random: ChaCha8Rng,
    threads: usize,
    memory: usize,
    grundy: Grundy,
    traps: Traps,
    table: Option<(Game, Table)>,
    helpers: Helpers,
    /// The trainer's weights and margins, in place of the built-in ones.
    candidate: Option<(Arc<Weights>, Margins)>,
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

    /// Searches with these weights and margins, so that two can meet in one process.
    #[cfg(feature = "fit")]
    #[doc(hidden)]
    pub fn with_weights(self, weights: Arc<Weights>, margins: Margins) -> Engine {
        Engine { candidate: Some((weights, margins)), table: None, ..self }
    }

    /// The move of alpha-beta alone. In a test's quick games, the other searches' first look would
    /// take a fifth of the time.
    #[cfg(feature = "fit")]
    #[doc(hidden)]
    pub fn choose_by_alpha_beta(
        &mut self,
        position: &Position,
        clock: &dyn Clock,
    ) -> crate::rules::Cell {
        let mut random = self.random.fork();
        self.searcher(position).choose(&mut random, clock)
    }

    fn table_bytes(&self, game: Game) -> usize {
        let is_provers = game.size() <= Prover::MANY_CELLS;
        (self.memory / 2).min(if is_provers { LARGEST_TABLE_BESIDE_PROVER } else { usize::MAX })
    }

    fn prover_bytes(&self, position: &Position) -> usize {
        self.memory - self.table_bytes(position.game())
    }

    /// `None` for a position that is not the prover's.
    fn prover(&self, position: &Position, method: Method) -> Option<Prover> {
        if !method.uses_prover() {
            return None;
        }
        Some(Prover::new(position, self.prover_bytes(position))?.with_threads(self.threads))
    }

    /// For a position in which no move wins at once.
    fn searcher(&mut self, position: &Position) -> Searcher<'_> {
        if let Some((_, table)) = &mut self.table {
            table.grow_older();
        }
        self.resumed_searcher(position)
    }

    /// As `searcher`, for a search that goes on: what the table holds counts as its own.
    fn resumed_searcher(&mut self, position: &Position) -> Searcher<'_> {
        // The table's hashes tell stones apart, but not rules.
        let game = position.game();
        let bytes = self.table_bytes(position.game());
        self.table.take_if(|(searched, _)| *searched != game);
        let (_, table) = self.table.get_or_insert_with(|| (game, Table::new(bytes)));
        let context = match self.candidate.as_ref().filter(|_| game.run() == 5) {
            Some((weights, margins)) => {
                SearchContext { network: Network::Deep(weights), margins, table }
            }
            None => SearchContext::new(Network::of_play(game), table),
        };
        Searcher::new(position, context, &self.helpers, self.memory / 4)
    }
}
