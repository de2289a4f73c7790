//! A search that does the jobs of one position, and keeps what it knows from one to the next.

use std::io::Write;

use super::Unproven;
use super::deep_guide::DeepGuide;
use super::job::Job;
use super::prover_guide::ProverGuide;
use super::writer::Writer;
use crate::certificate::board::{Board, with_words};
use crate::engine::Engine;
#[cfg(feature = "app")]
use crate::rules::Rule;
use crate::rules::{Position, Value};
use crate::search::deep_wins::{DeepWins, winner};
use crate::search::exact::Prover;
use crate::search::limits::clock::Budget;
use crate::search::side::Side;
use crate::search::{Clock, Method};

pub(super) enum Search {
    Exact(Box<Prover>),
    /// It can prove only that its attacker wins.
    Deep(Box<DeepWins<'static>>),
}

pub(crate) struct Worker {
    pub(super) position: Position,
    pub(super) search: Search,
    /// For the writer, and so for the checker.
    pub(super) bytes: usize,
}

/// Whether the jobs are those of a deep win that takes the defender's overlines for wins. Only so
/// has exactly five the zones that a long proof needs.
#[cfg(feature = "app")]
pub(super) fn jobs_count_overlines(position: &Position) -> bool {
    position.game().rule() == Rule::Exact && !Method::of(position).uses_prover()
}

/// Its search has twice the `bytes` of its writer.
fn deep_worker(
    position: &Position,
    attacker: Side,
    counts_overlines: bool,
    bytes: usize,
) -> Worker {
    let new_search = if counts_overlines { DeepWins::counting_overlines } else { DeepWins::of };
    let search = new_search(position, attacker, bytes.saturating_mul(2));
    Worker { position: position.clone(), search: Search::Deep(Box::new(search)), bytes }
}

impl Engine {
    /// The prover with all the threads; `None` for a position that is not its own.
    pub(super) fn prover_of_jobs(&self, position: &Position) -> Option<Prover> {
        if position.is_over() || !Method::of(position).uses_prover() {
            return None;
        }
        // The last quarter is the writer's.
        let quarter = self.prover_bytes(position) / 4;
        let mut prover = Prover::new(position, 2 * quarter)?.with_threads(self.threads);
        prover.solver().keep_answers(quarter);
        Some(prover)
    }

    pub(super) fn exact_worker(&self, position: &Position, prover: Prover) -> Worker {
        let search = Search::Exact(Box::new(prover));
        Worker { position: position.clone(), search, bytes: self.memory / 4 }
    }

    pub(super) fn deep_worker(
        &self,
        position: &Position,
        value: Value,
        counts_overlines: bool,
    ) -> Worker {
        deep_worker(position, winner(position, value).into(), counts_overlines, self.memory / 4)
    }

    /// `None` for a position that has no jobs.
    #[cfg(feature = "app")]
    pub(crate) fn worker(&self, position: &Position) -> Option<Worker> {
        match self.prover_of_jobs(position) {
            Some(prover) => Some(self.exact_worker(position, prover)),
            None => {
                let value = super::hopes::hoped_value(position)?;
                Some(self.deep_worker(position, value, jobs_count_overlines(position)))
            }
        }
    }
}

impl Worker {
    /// Whether it can prove draws too.
    #[cfg(feature = "app")]
    pub(crate) fn is_exact(&self) -> bool {
        matches!(self.search, Search::Exact(_))
    }

    /// Whether it takes the defender's overlines for wins, although the rule is exactly five.
    pub(super) fn counts_overlines(&self) -> bool {
        matches!(&self.search, Search::Deep(search) if search.counts_overlines())
    }

    /// Workers on one thread each. The prover's share one table.
    #[cfg(feature = "app")]
    pub(crate) fn divided(mut self, count: usize) -> Vec<Worker> {
        let position = self.position;
        let bytes = self.bytes / count;
        let worker = || match &mut self.search {
            Search::Exact(prover) => {
                let search = Search::Exact(Box::new(prover.fork()));
                Worker { position: position.clone(), search, bytes }
            }
            Search::Deep(search) => {
                deep_worker(&position, search.attacker(), search.counts_overlines(), bytes)
            }
        };
        std::iter::repeat_with(worker).take(count).collect()
    }

    pub(crate) fn attacker_wins(&mut self, job: &Job, clock: &dyn Clock) -> Result<bool, Unproven> {
        let budget = &mut Budget::new(clock, u64::MAX);
        match &mut self.search {
            Search::Exact(prover) => Ok(prover.wins_after(&job.moves, job.attacker, budget)?),
            Search::Deep(search) => {
                search.go_to(&job.moves);
                let wins = search.attacker() == job.attacker.into()
                    && search.with_a_look(budget, DeepWins::wins)?;
                // Its failure proves nothing.
                if wins { Ok(true) } else { Err(Unproven::Undecided) }
            }
        }
    }

    /// Writes the steps that prove what `attacker_wins` has found.
    pub(crate) fn write(
        &mut self,
        job: &Job,
        wins: bool,
        output: &mut dyn Write,
        clock: &dyn Clock,
    ) -> Result<(), Unproven> {
        with_words!(self.position.game(), N => {
            let board = Board::<N>::new(self.position.game());
            let mut task = job.task(&board, wins);
            if self.counts_overlines() {
                task = task.counting_their_overlines()?;
            }
            let start = job.start(&task, &self.position).ok_or(Unproven::Undecided)?;
            match &mut self.search {
                Search::Exact(prover) => {
                    let mut guide = ProverGuide::new(prover, &task, &job.moves, clock)?;
                    Writer::write(&task, start, &mut guide, self.bytes, output)
                }
                Search::Deep(search) => {
                    search.go_to(&job.moves);
                    Writer::write(&task, start, &mut DeepGuide::new(search, clock), self.bytes, output)
                }
            }
        })
    }
}
