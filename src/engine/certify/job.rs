//! One of the independent pieces of a long proof.

use std::fmt;

use super::writer::Start;
use crate::certificate::board::Board;
#[cfg(feature = "app")]
use crate::certificate::board::with_words;
use crate::certificate::check::MOST_MOVES;
use crate::certificate::state::Task;
use crate::rules::{Cell, Mark, Position};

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
        Task { board, marks: [us, us.other()], must_win: wins, overlines_of: None }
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
