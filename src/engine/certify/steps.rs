//! Choosing and spelling the steps that the writer and the outline share.

use std::io::{self, Write};
use std::ops::Sub;

use crate::certificate::state::Party::Them;
use crate::certificate::step::{NEAR_PAIR, Step, width};
use crate::certificate::turn::Turn;
use crate::rules::Game;

impl Step {
    pub(crate) fn write(self, output: &mut impl Write, game: Game) -> io::Result<()> {
        let (letter, numbers): (_, &[usize]) = match self {
            Step::CountOverlines => (b"v", &[]),
            Step::Play(cell) => (b"x", &[cell]),
            Step::Rest => (b"r", &[]),
            Step::Forget => (b"f", &[]),
            Step::Block => (b"b", &[]),
            Step::Pair(one, other) => match u8::try_from(one.abs_diff(other)) {
                Ok(gap @ ..NEAR_PAIR) => (&[NEAR_PAIR + gap], &[one.min(other)]),
                _ => (b"p", &[one, other]),
            },
            Step::Unpair(cell) => (b"d", &[cell]),
            Step::Again => (b"a", &[]),
            Step::AllStandIns => (b"z", &[]),
            Step::StandIn(pair, cell) => (b"s", &[pair, cell]),
            Step::Potential => (b"e", &[]),
            Step::Recall => (b"c", &[]),
            Step::Move(cell) => (b"o", &[cell]),
            Step::Pass => (b"-", &[]),
            Step::Narrow => (b"n", &[]),
            Step::Wide => (b"w", &[]),
            Step::Like(cell, better) => (b"l", &[cell, better]),
            Step::Mirror(cell, symmetry) => (b"y", &[cell, symmetry]),
            Step::End => (b".", &[]),
            Step::Keep => (b"k", &[]),
            Step::Note => (b"m", &[]),
            Step::Use(age) => (b"u", &[age]),
        };
        output.write_all(letter)?;
        numbers.iter().try_for_each(|number| output.write_all(&number.to_le_bytes()[..width(game)]))
    }
}

impl<const N: usize> Turn<'_, N> {
    /// Whether each of their lines holds one of the pairs that are free.
    pub(super) fn is_stopped_by(&self, pairs: &[[usize; 2]]) -> bool {
        let through = &self.task.board.through;
        let free = pairs.iter().filter(|pair| pair.iter().all(|&cell| self.state.free.has(cell)));
        let stopped = free.map(|&[one, other]| through[one] & through[other]);
        stopped.fold(self.state.lines[Them], Sub::sub).is_empty()
    }

    /// Answers a move by its mirror image, if that is answered.
    pub(super) fn try_mirror(&mut self, cell: usize) -> Option<Step> {
        let symmetries = 1..self.task.board.symmetries.len();
        let symmetry =
            symmetries.into_iter().find(|&symmetry| self.mirror(cell, symmetry).is_ok())?;
        Some(Step::Mirror(cell, symmetry))
    }

    /// Answers a move by a better one, if one is answered.
    pub(super) fn try_like(&mut self, cell: usize) -> Option<Step> {
        let better = self.covered.iter().find(|&better| self.is_dominated(cell, better))?;
        self.like(cell, better).ok().map(|()| Step::Like(cell, better))
    }
}
