//! One of the independent pieces of a long proof, and the search that does it.

use std::fmt;
use std::io::Write;

use super::Unproven;
use super::prover_guide::ProverGuide;
use super::writer::{Start, Writer};
use crate::certificate::board::{Board, with_words};
use crate::certificate::check::MOST_MOVES;
use crate::certificate::state::Task;
use crate::engine::Engine;
use crate::rules::{Cell, Mark, Position};
use crate::search::exact::Prover;
#[cfg(feature = "app")]
use crate::search::limits::clock::Budget;
use crate::search::{Clock, Method};

/// Asks whether the attacker wins after some moves. It displays as its name, such as `X-d4-e5-c3`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Job {
    pub(super) attacker: Mark,
    pub(super) moves: Vec<Cell>,
}

impl fmt::Display for Job {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{}", self.attacker)?;
        self.moves.iter().try_for_each(|cell| write!(formatter, "-{cell}"))
    }
}

impl Job {
    /// `None` unless it is a job of this position.
    #[cfg(feature = "app")]
    pub(crate) fn named(name: &str, position: &Position) -> Option<Job> {
        let mut words = name.trim().split('-');
        let attacker = words.next()?.to_uppercase();
        let attacker = [Mark::X, Mark::O].into_iter().find(|mark| mark.to_string() == attacker)?;
        let moves = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
        let job = Job { attacker, moves };
        let is_playable = with_words!(position.game(), N => {
            job.start(&job.task(&Board::<N>::new(position.game()), false), position).is_some()
        });
        is_playable.then_some(job)
    }

    /// That with no moves.
    pub(super) fn whole(attacker: Mark) -> Job {
        Job { attacker, moves: Vec::new() }
    }

    #[cfg(feature = "app")]
    pub(super) fn then(&self, cell: Cell) -> Job {
        Job { attacker: self.attacker, moves: [&self.moves[..], &[cell]].concat() }
    }

    /// The attacker's, which must win, or the defender's, which must hold.
    pub(super) fn task<'a, const N: usize>(&self, board: &'a Board<N>, wins: bool) -> Task<'a, N> {
        let us = if wins { self.attacker } else { self.attacker.other() };
        Task { board, marks: [us, us.other()], must_win: wins }
    }

    /// Where the checker stands after the moves; `None` if it refuses one, or one ends the game.
    pub(super) fn start<const N: usize>(
        &self,
        task: &Task<N>,
        position: &Position,
    ) -> Option<Start<N>> {
        let mut state = task.start(position);
        let mut mover = task.party(position.mover());
        for &cell in &self.moves {
            let cell = position.game().index(cell)?;
            if !task.is_legal(&state, mover, cell) || task.completed(&state, mover, cell).is_some()
            {
                return None;
            }
            state = task.after(state, mover, cell);
            mover = mover.other();
        }
        let moves = self.moves.len();
        (moves < MOST_MOVES).then_some(Start { state, mover, moves })
    }
}

/// Does the jobs of one position, and keeps its table from one to the next.
pub(crate) struct Worker {
    pub(super) position: Position,
    pub(super) prover: Prover,
    /// For the writer, and so for the checker.
    pub(super) bytes: usize,
}

impl Engine {
    /// One with all the threads; `None` for a position that only the threat search could prove.
    pub(crate) fn worker(&self, position: &Position) -> Option<Worker> {
        let bytes = self.prover_bytes(position) / 4 * 3;
        if position.is_over() || !Method::of(position).uses_prover() {
            return None;
        }
        let prover = Prover::new(position, bytes)?.with_threads(self.threads);
        Some(Worker { position: position.clone(), prover, bytes: self.memory / 4 })
    }
}

impl Worker {
    /// Workers on one thread each, with one table.
    #[cfg(feature = "app")]
    pub(crate) fn divided(mut self, count: usize) -> Vec<Worker> {
        let position = self.position;
        let bytes = self.bytes / count;
        let worker = || Worker { position: position.clone(), prover: self.prover.fork(), bytes };
        std::iter::repeat_with(worker).take(count).collect()
    }

    #[cfg(feature = "app")]
    pub(crate) fn attacker_wins(&mut self, job: &Job, clock: &dyn Clock) -> Result<bool, Unproven> {
        Ok(self.prover.wins_after(&job.moves, job.attacker, &mut Budget::new(clock, u64::MAX))?)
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
            let task = job.task(&board, wins);
            let start = job.start(&task, &self.position).ok_or(Unproven::Undecided)?;
            let mut guide = ProverGuide::new(&mut self.prover, &task, &job.moves, clock)?;
            Writer::write(&task, start, &mut guide, self.bytes, output)
        })
    }
}
