//! The rules of inference: how one turn of theirs is shown to be harmless.
//!
//! `docs/certificates.md` proves each rule, under the name of its step.

use super::Flaw;
use super::partners::Partners;
use super::set::Set;
use super::state::Party::{Them, Us};
use super::state::{State, Task};
use super::step::Step;
use super::zone::Zone;
use crate::rules::Rule;

/// A strategy's zone; `None` if it is *rigid*, and works only in the very position that it is for.
pub(crate) type Proven<const N: usize> = Option<Zone<N>>;

/// A completed line's potential. Each free cell halves it.
const CERTAIN: usize = 1 << 8;
/// Room for so many saves allocations.
const USUAL_PAIRS: usize = 32;

struct Pair<const N: usize> {
    cells: Set<N>,
    /// Those of theirs that it stops.
    lines: Set<N>,
}

/// A turn of theirs whose proof is under way.
pub(crate) struct Turn<'a, const N: usize> {
    pub(crate) task: &'a Task<'a, N>,
    /// What is left to prove, once the pairs are set aside.
    pub(crate) state: State<N>,
    /// The cells that were free before that.
    free: Set<N>,
    pairs: Vec<Pair<N>>,
    /// A pair's number, and a cell that can stand in for one of its own.
    stand_ins: Vec<(usize, usize)>,
    /// The moves that are answered.
    pub(crate) covered: Set<N>,
    has_a_case: bool,
    zone: Proven<N>,
}

impl<const N: usize> Task<'_, N> {
    /// Our move in a cell: the state after it, or the zone with which it wins.
    pub(crate) fn our_move(&self, state: &State<N>, cell: usize) -> Result<Reply<N>, Flaw> {
        Flaw::Illegal.unless(self.is_legal(state, Us, cell))?;
        let Some(line) = self.completed(state, Us, cell) else {
            return Ok(Reply::GoesOn(self.after(*state, Us, cell)));
        };
        let mut zone = Zone::new(self.board.game.run()).with(cell);
        if self.board.game.rule() == Rule::Caro {
            zone.limit(0, self.board.lines[line].flanks & state.free);
        }
        zone.limit(self.board.game.run() - 1, self.cells_on(state.free, state.lines[Them]));
        for need in self.begun(state, Them).iter().map(|line| self.need(state, line)) {
            zone.limit(need.len().saturating_sub(1), need);
        }
        Ok(Reply::Wins(zone))
    }

    /// The zone before a move of ours that did not win, from the zone after it.
    pub(crate) fn before_our_move(&self, state: &State<N>, cell: usize, later: Zone<N>) -> Zone<N> {
        let mut zone = later.with(cell);
        // With further marks they could have completed such a line before we shut it.
        for line in (self.shut(state, cell) & state.lines[Them]).iter() {
            let need = self.need(state, line);
            zone.limit(need.len().saturating_sub(1), need);
        }
        zone
    }
}

/// What comes of a move of ours.
pub(crate) enum Reply<const N: usize> {
    Wins(Zone<N>),
    GoesOn(State<N>),
}

impl<'a, const N: usize> Turn<'a, N> {
    pub(crate) fn new(task: &'a Task<'a, N>, state: State<N>) -> Turn<'a, N> {
        let zone = (!task.is_renju()).then(|| Zone::new(task.board.game.run()));
        let pairs = Vec::with_capacity(USUAL_PAIRS);
        let stand_ins = Vec::with_capacity(USUAL_PAIRS);
        Turn {
            task,
            state,
            free: state.free,
            pairs,
            stand_ins,
            covered: Set::EMPTY,
            has_a_case: false,
            zone,
        }
    }

    /// Takes a step if it is one about pairs, and says whether it was.
    pub(crate) fn take_pairs(&mut self, step: Step, partners: &mut Partners) -> Result<bool, Flaw> {
        match step {
            Step::Pair(one, other) => {
                self.pair(one, other)?;
                partners.join(one, other);
            }
            Step::Unpair(cell) => partners.part(cell),
            Step::Again => {
                for one in self.state.free.iter() {
                    if let Some(other) = partners.of(one).filter(|&other| self.stops(one, other)) {
                        self.pair(one, other)?;
                    }
                }
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Whether two cells are free, and on one of their lines.
    #[inline]
    pub(crate) fn stops(&self, one: usize, other: usize) -> bool {
        let through = &self.task.board.through;
        // One branch, since none of the three could be predicted.
        self.state.free.has(one)
            & self.state.free.has(other)
            & !(self.state.lines[Them] & through[one] & through[other]).is_empty()
    }

    /// We answer either cell with the other. Both then count as theirs.
    #[inline(always)]
    fn pair(&mut self, one: usize, other: usize) -> Result<(), Flaw> {
        let state = &mut self.state;
        let through = &self.task.board.through;
        Flaw::NotMonotone.unless(state.is_monotone)?;
        Flaw::Illegal.unless(state.free.has(one) && state.free.has(other) && one != other)?;
        let cells = Set::EMPTY.with(one).with(other);
        let touched = through[one] | through[other];
        let lines = state.lines[Them] & through[one] & through[other];
        state.free = state.free - cells;
        state.lines = [state.lines[Us] - touched, state.lines[Them] - lines];
        self.pairs.push(Pair { cells, lines });
        Ok(())
    }

    /// Takes a step if it is one about stand-ins, and says whether it was.
    pub(crate) fn take_stand_ins(&mut self, step: Step) -> Result<bool, Flaw> {
        match step {
            Step::StandIn(pair, cell) => self.stand_in(pair, cell)?,
            Step::AllStandIns => self.all_stand_ins()?,
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Goes through the pairs until no more of them has a cell outside the others to fall back on.
    fn all_stand_ins(&mut self) -> Result<(), Flaw> {
        let lines = &self.task.board.lines;
        let common = |pair: &Pair<N>| {
            // Lines that share two cells lie in one row, so the outermost tell what all share.
            let ends = pair.lines.ends();
            ends.map_or(self.free, |[first, last]| {
                self.free & lines[first].cells & lines[last].cells
            })
        };
        let mut choices: Vec<Set<N>> = self.pairs.iter().map(common).collect();
        let mut core = self.paired_cells();
        while let Some(pair) = choices.iter().position(|cells| !cells.is_within(core)) {
            let cell = (choices[pair] - core).iter().next().ok_or(Flaw::NoStandIn)?;
            self.stand_in(pair, cell)?;
            core = core - self.pairs[pair].cells;
            choices[pair] = Set::EMPTY;
        }
        Ok(())
    }

    fn paired_cells(&self) -> Set<N> {
        self.pairs.iter().fold(Set::EMPTY, |cells, pair| cells | pair.cells)
    }

    /// Notes a cell for a pair to fall back on. It is checked when the turn ends.
    fn stand_in(&mut self, pair: usize, cell: usize) -> Result<(), Flaw> {
        Flaw::NoStandIn
            .unless(pair < self.pairs.len() && self.stand_ins.len() < self.pairs.len())?;
        self.stand_ins.push((pair, cell));
        Ok(())
    }

    pub(crate) fn has_pairs(&self) -> bool {
        !self.pairs.is_empty()
    }

    /// After the last pair.
    pub(crate) fn tidy(&mut self) -> Result<(), Flaw> {
        if self.has_pairs() {
            // No later pair can stop a line that the earlier ones have completed.
            let is_open = |line: usize| !self.task.need(&self.state, line).is_empty();
            Flaw::TheyWin.unless(self.state.lines[Them].iter().all(is_open))?;
            self.state = self.task.tidied(self.state);
        }
        Ok(())
    }

    /// Ends by the potential of Erdős and Selfridge, which is nothing if they have no line.
    pub(crate) fn by_potential(&self) -> Result<Proven<N>, Flaw> {
        Flaw::NoWin.unless(!self.task.must_win)?;
        Flaw::NotMonotone.unless(!self.task.is_renju())?;
        let lines = self.state.lines[Them];
        let board = self.task.board;
        let need = |line: usize| self.task.need(&self.state, line);
        let weight = |lines: Set<N>| lines.iter().map(|line| CERTAIN >> need(line).len()).sum();
        let potential: usize = weight(lines);
        Flaw::Potential.unless(potential < CERTAIN)?;
        let cells = lines.iter().fold(Set::EMPTY, |cells, line| cells | need(line));
        let heaviest = cells.iter().map(|cell| weight(lines & board.through[cell])).max();
        Flaw::Potential.unless(potential + heaviest.unwrap_or(0) < CERTAIN)?;
        let mut zone = Zone::new(board.game.run());
        zone.limit(0, cells);
        Ok(Some(zone))
    }

    /// The state after their move, or after a pass.
    pub(crate) fn case(&self, cell: Option<usize>) -> Result<State<N>, Flaw> {
        let Some(cell) = cell else { return Ok(self.state) };
        Flaw::Illegal.unless(self.task.is_legal(&self.state, Them, cell))?;
        Flaw::TheyWin.unless(self.task.completed(&self.state, Them, cell).is_none())?;
        Ok(self.task.after(self.state, Them, cell))
    }

    /// Takes in a case that is proven. If it `is_wide`, it also answers the moves outside its core.
    pub(crate) fn close_case(&mut self, cell: Option<usize>, proven: Proven<N>, is_wide: bool) {
        let spoils = |cell: usize| !self.task.spoilt(&self.state, Them, cell).is_empty();
        let proven = proven.filter(|_| !cell.is_some_and(spoils));
        if proven.is_none() && cell.is_none() {
            return;
        }
        self.has_a_case = true;
        self.covered = cell.map_or(self.covered, |cell| self.covered.with(cell));
        if let Some(zone) = proven.as_ref().filter(|_| is_wide) {
            self.covered = self.covered | (self.state.free - zone.core());
        }
        match (&mut self.zone, proven) {
            (Some(zone), Some(later)) => zone.include(&later, usize::from(is_wide)),
            _ => self.zone = None,
        }
    }

    /// Whether every live line through one free cell holds another too.
    pub(crate) fn is_dominated(&self, cell: usize, by: usize) -> bool {
        let lines = self.state.lines[Us] | self.state.lines[Them];
        let through = &self.task.board.through;
        (lines & through[cell]).is_within(through[by])
    }

    /// Answers a move as a better one is answered, with the two cells changed over.
    pub(crate) fn like(&mut self, cell: usize, better: usize) -> Result<(), Flaw> {
        Flaw::NotMonotone.unless(self.state.is_monotone)?;
        Flaw::Illegal.unless(self.state.free.has(cell))?;
        Flaw::NotDominated.unless(self.covered.has(better) && self.is_dominated(cell, better))?;
        self.covered = self.covered.with(cell);
        self.zone.iter_mut().for_each(|zone| zone.limit(0, Set::EMPTY.with(better)));
        Ok(())
    }

    /// Answers a move as its image is answered, by the mirrored strategy.
    pub(crate) fn mirror(&mut self, cell: usize, symmetry: usize) -> Result<(), Flaw> {
        let symmetry = self.task.board.symmetries.get(symmetry).ok_or(Flaw::NotMirrored)?;
        Flaw::Illegal.unless(self.state.free.has(cell))?;
        let is_answered = self.covered.has(symmetry.cells[cell]);
        Flaw::NotMirrored.unless(is_answered && self.state.is_symmetric(symmetry))?;
        self.covered = self.covered.with(cell);
        self.zone.iter_mut().for_each(|zone| zone.include_image(&symmetry.cells));
        Ok(())
    }

    /// Their legal moves that have no answer yet.
    pub(crate) fn uncovered(&self) -> Set<N> {
        (self.state.free - self.covered).filter(|cell| self.task.is_legal(&self.state, Them, cell))
    }

    /// Ends by its cases.
    pub(crate) fn by_cases(&mut self) -> Result<Proven<N>, Flaw> {
        if let Some(cell) = self.uncovered().iter().next() {
            return Err(Flaw::Unanswered(self.task.board.game.cell(cell)));
        }
        // Whoever cannot move draws.
        let is_legal = |cell: usize| self.task.is_legal(&self.state, Them, cell);
        let can_move = self.has_a_case && self.state.free.iter().any(is_legal);
        Flaw::NoWin.unless(can_move || !self.task.must_win)?;
        Ok(self.zone.take().filter(|_| can_move))
    }

    /// The whole turn's zone, from that of its ending.
    pub(crate) fn with_pairs(&self, ending: Proven<N>) -> Result<Proven<N>, Flaw> {
        let Some(mut zone) = ending else { return Ok(None) };
        zone.limit(0, self.paired_cells());
        for &(pair, cell) in &self.stand_ins {
            let Pair { cells, lines } = self.pairs[pair];
            Flaw::NoStandIn.unless(self.free.has(cell) && !zone.core().has(cell))?;
            Flaw::NoStandIn.unless(lines.is_within(self.task.board.through[cell]))?;
            zone.spare(cells);
            zone.limit(1, Set::EMPTY.with(cell));
        }
        Ok(Some(zone))
    }
}
