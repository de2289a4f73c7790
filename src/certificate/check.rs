//! Goes through a certificate's steps once, and applies the rule that each names.

use std::io::{BufRead, BufReader, Read};

use bzip2::bufread::BzDecoder;

use super::board::{Board, with_words};
use super::memory::{Marks, Memory};
use super::state::Party::{Them, Us};
use super::state::{State, Task};
use super::step::Step;
use super::turn::{Proven, Reply, Turn};
use super::{Claim, Flaw, Refusal};
use crate::rules::{Cell, Status, Value};

/// Of both sides, in one line of play. It bounds the checker's stack.
pub(crate) const MOST_MOVES: usize = 200;

struct Checker<'a, R, const N: usize> {
    input: &'a mut R,
    moves: &'a mut Vec<Option<Cell>>,
    task: &'a Task<'a, N>,
    memory: Memory<N>,
}

/// Checks a certificate, and gives what it proves. It remembers at most so many `bytes`.
///
/// # Errors
/// If it does not prove its claim, cannot be read, or needs more memory.
pub fn verify(input: impl BufRead, bytes: usize) -> Result<Claim, Refusal> {
    // The limits are never reached, but count the bytes.
    let mut input = input.take(u64::MAX);
    let heading = Claim::read(&mut input);
    let byte = u64::MAX - input.limit();
    let (claim, is_packed) = heading.map_err(|flaw| Refusal { flaw, byte, moves: Vec::new() })?;
    // Bzip2's blocks have at most 900 kB, so no stream can ask for more memory.
    let steps: Box<dyn Read> =
        if is_packed { Box::new(BzDecoder::new(&mut input)) } else { Box::new(&mut input) };
    let mut steps = BufReader::new(steps).take(u64::MAX);
    let mut moves = Vec::new();
    let mut outcome =
        with_words!(claim.position.game(), N => check::<N>(&claim, &mut steps, &mut moves, bytes));
    outcome = outcome.and_then(|()| expect_end(&mut steps));
    let byte = byte + (u64::MAX - steps.limit());
    drop(steps);
    outcome = outcome.and_then(|()| expect_end(&mut input));
    outcome.map(|()| claim).map_err(|flaw| Refusal { flaw, byte, moves })
}

fn expect_end(input: &mut impl BufRead) -> Result<(), Flaw> {
    Flaw::LeftOver.unless(input.fill_buf()?.is_empty())
}

pub(super) fn check<const N: usize>(
    claim: &Claim,
    input: &mut impl BufRead,
    moves: &mut Vec<Option<Cell>>,
    bytes: usize,
) -> Result<(), Flaw> {
    let position = &claim.position;
    let game = claim.position.game();
    match position.status() {
        Status::Won => Flaw::OtherResult.unless(claim.value == Value::Loss)?,
        Status::Drawn => Flaw::OtherResult.unless(claim.value == Value::Draw)?,
        Status::Playing => {}
    }
    for mut task in claim.tasks(&Board::<N>::new(game)) {
        let first = Step::read(&mut input.fill_buf()?, game);
        if matches!(first, Ok(Some(Step::CountOverlines))) {
            input.consume(1);
            task = task.counting_their_overlines()?;
        }
        let task = &task;
        let mut checker = Checker { input, moves, task, memory: Memory::new(game, bytes) };
        if task.marks[Us] == position.mover() {
            checker.ours(task.start(position), Marks::start(task))?;
        } else {
            checker.theirs(task.start(position), Marks::start(task))?;
        }
    }
    Ok(())
}

impl<R: BufRead, const N: usize> Checker<'_, R, N> {
    fn next(&mut self) -> Result<Step, Flaw> {
        Step::read(self.input, self.task.board.game)?.ok_or(Flaw::Misplaced)
    }

    fn enter(&mut self, cell: Option<usize>) -> Result<(), Flaw> {
        let game = self.task.board.game;
        Flaw::Illegal.unless(cell.is_none_or(|cell| cell < game.size()))?;
        self.moves.push(cell.map(|cell| game.cell(cell)));
        Flaw::TooDeep.unless(self.moves.len() <= MOST_MOVES)
    }

    fn ours(&mut self, state: State<N>, marks: Marks<N>) -> Result<Proven<N>, Flaw> {
        let proven = match self.next()? {
            Step::Play(cell) => {
                self.enter(Some(cell))?;
                match self.task.our_move(&state, cell)? {
                    Reply::Wins(zone) => Some(zone),
                    Reply::GoesOn(next) => {
                        let later = self.theirs(next, marks.after(Us, Some(cell)))?;
                        later.map(|zone| self.task.before_our_move(&state, cell, zone))
                    }
                }
            }
            Step::Rest => {
                self.enter(None)?;
                self.theirs(self.task.blocking(state)?, Marks::UNTOLD)?
            }
            _ => return Err(Flaw::Misplaced),
        };
        self.moves.pop();
        Ok(proven)
    }

    fn theirs(&mut self, mut state: State<N>, marks: Marks<N>) -> Result<Proven<N>, Flaw> {
        let mut step = self.next()?;
        if step == Step::Forget {
            self.memory.forget();
            step = self.next()?;
        }
        if step == Step::Block {
            state = self.task.blocking(state)?;
            step = self.next()?;
        }
        let mut turn = Turn::new(self.task, state);
        while turn.take_pairs(step, &mut self.memory.partners)? {
            step = self.next()?;
        }
        turn.tidy()?;
        while turn.take_stand_ins(step)? {
            step = self.next()?;
        }
        let marks = if turn.has_pairs() { Marks::UNTOLD } else { marks };
        let ending = match step {
            Step::Potential => turn.by_potential()?,
            Step::Recall => self.memory.recall(&turn.state)?,
            Step::Use(age) => self.memory.use_note(marks, age)?,
            _ => self.cases(&mut turn, marks, step)?,
        };
        turn.with_pairs(ending)
    }

    fn cases(
        &mut self,
        turn: &mut Turn<N>,
        marks: Marks<N>,
        mut step: Step,
    ) -> Result<Proven<N>, Flaw> {
        loop {
            match step {
                Step::Move(cell) => self.case(turn, marks, Some(cell))?,
                Step::Pass => self.case(turn, marks, None)?,
                Step::Like(cell, better) => turn.like(cell, better)?,
                Step::Mirror(cell, symmetry) => turn.mirror(cell, symmetry)?,
                Step::End => return turn.by_cases(),
                Step::Keep => return self.memory.keep(turn.state, turn.by_cases()?),
                Step::Note => return self.memory.note(marks, turn.by_cases()?),
                _ => return Err(Flaw::Misplaced),
            }
            step = self.next()?;
        }
    }

    fn case(
        &mut self,
        turn: &mut Turn<N>,
        marks: Marks<N>,
        cell: Option<usize>,
    ) -> Result<(), Flaw> {
        self.enter(cell)?;
        let proven = self.ours(turn.case(cell)?, marks.after(Them, cell))?;
        match self.next()? {
            Step::Narrow => turn.close_case(cell, proven, false),
            Step::Wide => turn.close_case(cell, proven, true),
            _ => return Err(Flaw::Misplaced),
        }
        self.moves.pop();
        Ok(())
    }
}
