//! Writes a strategy down, step by step. A search advises, and the checker's own rules say which
//! moves are still to be answered, so what is written is known to pass.

use std::io::{BufWriter, Write};

use super::Unproven;
use crate::certificate::Flaw;
use crate::certificate::check::MOST_MOVES;
use crate::certificate::memory::{Marks, Memory};
use crate::certificate::set::Set;
use crate::certificate::state::Party::{self, Them, Us};
use crate::certificate::state::{State, Task};
use crate::certificate::step::Step;
use crate::certificate::turn::{Proven, Reply, Turn};
use crate::search::limits::clock::Stopped;

/// A shorter proof is cheaper to repeat than to keep.
const FEWEST_STEPS_KEPT: u64 = 60;
const FEWEST_STEPS_NOTED: u64 = 20;
/// A number may have just one byte.
const MOST_NOTES_TRIED: usize = 256;
/// After more moves, a position is seldom symmetric.
const MOST_MOVES_FOR_IMAGES: usize = 6;

/// A search that has proven the task, and follows the writer from move to move.
pub trait Guide<const N: usize> {
    /// `None` is a pass.
    fn play(&mut self, side: Party, cell: Option<usize>);
    fn undo(&mut self);
    /// A move that fulfils the task.
    fn our_move(&mut self, state: &State<N>) -> Result<Option<usize>, Stopped>;
    /// Whether we would plainly win if they passed.
    fn has_threat(&mut self, state: &State<N>) -> Result<bool, Stopped>;
    /// Their `open` moves, the most dangerous first. It may leave out dominated ones.
    fn their_moves(&mut self, state: &State<N>, open: Set<N>) -> Result<Vec<usize>, Stopped>;
    /// Pairs that stop all their lines or, when it is first asked, all that have no twins.
    fn pairing(&mut self, _state: &State<N>) -> Option<Vec<[usize; 2]>> {
        None
    }
    /// Whether it plays alike wherever a zone allows, so that one turn's proof will serve others.
    fn follows_zones(&self) -> bool {
        false
    }
    /// Whether we hold without lines of our own.
    fn only_blocks(&self) -> bool {
        false
    }
}

/// Where a strategy, or a part of one, begins.
pub(super) struct Start<const N: usize> {
    pub(super) state: State<N>,
    pub(super) mover: Party,
    /// Those made since the claim's position.
    pub(super) moves: usize,
}

pub(super) struct Writer<'a, const N: usize> {
    task: &'a Task<'a, N>,
    guide: &'a mut dyn Guide<N>,
    output: BufWriter<&'a mut dyn Write>,
    memory: Memory<N>,
    marks: Marks<N>,
    steps: u64,
    moves: usize,
    /// Of theirs, among those moves.
    passes: usize,
    /// A part cannot know what the checker has kept from other parts.
    must_forget: bool,
}

impl<'a, const N: usize> Writer<'a, N> {
    /// The checker will need at most `bytes` too.
    pub(super) fn write(
        task: &'a Task<'a, N>,
        Start { state, mover, moves }: Start<N>,
        guide: &'a mut dyn Guide<N>,
        bytes: usize,
        output: &'a mut dyn Write,
    ) -> Result<(), Unproven> {
        let memory = Memory::new(task.board.game, bytes);
        let must_forget = moves > 0;
        let output = BufWriter::new(output);
        let marks = if guide.follows_zones() { Marks::start(task) } else { Marks::UNTOLD };
        let mut writer =
            Writer { task, guide, output, memory, marks, steps: 0, moves, passes: 0, must_forget };
        if mover == Us { writer.ours(state) } else { writer.theirs(state) }?;
        Ok(writer.output.flush()?)
    }

    fn put(&mut self, step: Step) -> Result<(), Unproven> {
        self.steps += 1;
        Ok(step.write(&mut self.output, self.task.board.game)?)
    }

    fn after<T>(
        &mut self,
        side: Party,
        cell: Option<usize>,
        job: impl FnOnce(&mut Self) -> Result<T, Unproven>,
    ) -> Result<T, Unproven> {
        self.moves += 1;
        Flaw::TooDeep.unless(self.moves < MOST_MOVES)?;
        self.guide.play(side, cell);
        let marks = self.marks;
        self.marks = marks.after(side, cell);
        let result = job(self)?;
        self.marks = marks;
        self.guide.undo();
        self.moves -= 1;
        Ok(result)
    }

    fn winning_cell(&self, state: &State<N>) -> Option<usize> {
        let needs = self.task.begun(state, Us).iter().map(|line| self.task.need(state, line));
        needs.filter(|need| need.len() == 1).find_map(|need| need.iter().next())
    }

    fn ours(&mut self, state: State<N>) -> Result<Proven<N>, Unproven> {
        if state.lines[Them].is_empty() && !self.task.must_win {
            self.put(Step::Rest)?;
            return self.after(Us, None, |writer| writer.theirs(writer.task.blocking(state)?));
        }
        let cell = match self.winning_cell(&state) {
            Some(cell) => cell,
            None => self.guide.our_move(&state)?.ok_or(Unproven::Undecided)?,
        };
        self.put(Step::Play(cell))?;
        Ok(match self.task.our_move(&state, cell)? {
            Reply::Wins(zone) => Some(zone),
            Reply::GoesOn(next) => self
                .after(Us, Some(cell), |writer| writer.theirs(next))?
                .map(|zone| self.task.before_our_move(&state, cell, zone)),
        })
    }

    fn theirs(&mut self, mut state: State<N>) -> Result<Proven<N>, Unproven> {
        if std::mem::take(&mut self.must_forget) || self.memory.is_full() {
            self.memory.forget();
            self.put(Step::Forget)?;
        }
        let pairs_need_blocking = !state.is_monotone && !self.task.must_win;
        let pairing = if pairs_need_blocking { self.guide.pairing(&state) } else { None };
        let is_blocking = state.lines[Us].is_empty() && state.is_monotone;
        if !is_blocking && (self.guide.only_blocks() || pairing.is_some()) {
            state = self.task.blocking(state)?;
            self.put(Step::Block)?;
        }
        let mut turn = Turn::new(self.task, state);
        if !self.task.must_win && state.is_monotone {
            self.write_pairs(&mut turn, pairing)?;
        }
        let recalled = || Some((Step::Recall, self.memory.recall(&turn.state).ok()?));
        let by_potential = turn.by_potential().ok().map(|proven| (Step::Potential, proven));
        let (step, ending) = match by_potential.or_else(recalled).or_else(|| self.noted()) {
            Some(ending) => ending,
            None => self.cases(&mut turn)?,
        };
        self.put(step)?;
        Ok(turn.with_pairs(ending)?)
    }

    /// The ending by a noted turn whose zone bears their further marks. After a pass there must be
    /// none, since they would use up the zone that the proof is wanted for.
    fn noted(&self) -> Option<(Step, Proven<N>)> {
        let mut notes = self.memory.notes(self.marks).take(MOST_NOTES_TRIED);
        let age = notes.position(|(zone, further)| {
            further.is_empty() || self.passes == 0 && zone.bears(further)
        })?;
        Some((Step::Use(age), self.memory.use_note(self.marks, age).ok()?))
    }

    fn put_pairs(&mut self, turn: &mut Turn<N>, step: Step) -> Result<(), Unproven> {
        turn.take_pairs(step, &mut self.memory.partners)?;
        self.put(step)
    }

    /// A whole pairing if there is one, and else the pairs that cost nothing.
    fn write_pairs(
        &mut self,
        turn: &mut Turn<N>,
        pairing: Option<Vec<[usize; 2]>>,
    ) -> Result<(), Unproven> {
        let mut pairing = pairing.or_else(|| self.guide.pairing(&turn.state));
        if !pairing.as_ref().is_some_and(|pairs| turn.is_stopped_by(pairs)) {
            let before = self.steps;
            while let Some([one, other]) = self.twins(&turn.state) {
                self.put_pairs(turn, Step::Pair(one, other))?;
            }
            let is_due = match &pairing {
                Some(pairs) => !turn.is_stopped_by(pairs),
                None => self.steps > before,
            };
            if is_due {
                pairing = self.guide.pairing(&turn.state);
            }
        }
        if let Some(pairing) = pairing {
            self.write_changes(turn, &pairing)?;
        }
        turn.tidy()?;
        if turn.state.lines[Them].is_empty() {
            turn.take_stand_ins(Step::AllStandIns)?;
            self.put(Step::AllStandIns)?;
        }
        Ok(())
    }

    /// Writes a pairing as a change from the last.
    fn write_changes(
        &mut self,
        turn: &mut Turn<N>,
        pairing: &[[usize; 2]],
    ) -> Result<(), Unproven> {
        let mut kept = Set::EMPTY;
        for &[one, other] in pairing {
            if self.memory.partners.of(one) == Some(other) {
                kept = kept.with(one).with(other);
            } else if turn.stops(one, other) {
                self.put_pairs(turn, Step::Pair(one, other))?;
            }
        }
        // A pair too many would make the zone larger.
        for cell in (turn.state.free - kept).iter() {
            if self.memory.partners.of(cell).is_some_and(|other| turn.stops(cell, other)) {
                self.put_pairs(turn, Step::Unpair(cell))?;
            }
        }
        self.put_pairs(turn, Step::Again)
    }

    /// Two cells on just the same lines, all of them theirs.
    fn twins(&self, state: &State<N>) -> Option<[usize; 2]> {
        let board = self.task.board;
        let lines = |cell: usize| (state.lines[Us] | state.lines[Them]) & board.through[cell];
        state.free.iter().find_map(|cell| {
            // A twin lies on the first line and on the last, which rules out most cells.
            let [first, last] = lines(cell).ends()?;
            let shared =
                (board.lines[first].cells & board.lines[last].cells & state.free).without(cell);
            let twin = shared.iter().find(|&other| lines(other) == lines(cell))?;
            lines(cell).is_within(state.lines[Them] - state.lines[Us]).then_some([cell, twin])
        })
    }

    /// Writes all but the last step, which it gives.
    fn cases(&mut self, turn: &mut Turn<N>) -> Result<(Step, Proven<N>), Unproven> {
        let state = turn.state;
        let start = self.steps;
        if self.winning_cell(&state).is_some()
            || !self.task.is_renju() && self.guide.has_threat(&state)?
        {
            self.case(turn, None)?;
        }
        let uncovered = turn.uncovered();
        let order = if uncovered.len() > 1 {
            self.guide.their_moves(&state, uncovered)?
        } else {
            Vec::new()
        };
        // The guide leaves out the dominated moves, so only those that follow can be such.
        let undominated = order.into_iter();
        let moves =
            undominated.map(|cell| (cell, false)).chain(uncovered.iter().map(|cell| (cell, true)));
        for (cell, may_be_dominated) in moves {
            if turn.covered.has(cell) {
                continue;
            }
            let mut shortcut = if may_be_dominated { turn.try_like(cell) } else { None };
            if shortcut.is_none() && self.moves <= MOST_MOVES_FOR_IMAGES {
                shortcut = turn.try_mirror(cell);
            }
            match shortcut {
                Some(step) => self.put(step)?,
                None => self.case(turn, Some(cell))?,
            }
        }
        let proven = turn.by_cases()?;
        let steps = if self.memory.is_full() { 0 } else { self.steps - start };
        Ok(if steps >= FEWEST_STEPS_NOTED && self.marks.are_told() && proven.is_some() {
            (Step::Note, self.memory.note(self.marks, proven)?)
        } else if steps >= FEWEST_STEPS_KEPT {
            (Step::Keep, self.memory.keep(state, proven)?)
        } else {
            (Step::End, proven)
        })
    }

    fn case(&mut self, turn: &mut Turn<N>, cell: Option<usize>) -> Result<(), Unproven> {
        self.put(cell.map_or(Step::Pass, Step::Move))?;
        let next = turn.case(cell)?;
        self.passes += usize::from(cell.is_none());
        let proven = self.after(Them, cell, |writer| writer.ours(next))?;
        self.passes -= usize::from(cell.is_none());
        // Widening uses up some of the zone, so it must bring something. After a pass, the zone is
        // all that a win is wanted for.
        let others = turn.state.free - turn.covered - cell.into_iter().collect();
        let is_wide = (cell.is_none() || self.passes == 0)
            && proven.as_ref().is_some_and(|zone| !others.is_within(zone.core()));
        turn.close_case(cell, proven, is_wide);
        self.put(if is_wide { Step::Wide } else { Step::Narrow })
    }
}
