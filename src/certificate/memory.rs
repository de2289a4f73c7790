//! The turns that are proven, for later steps to refer to.

use std::collections::HashMap;

use super::Flaw;
use super::partners::Partners;
use super::set::Set;
use super::state::Party::{self, Them, Us};
use super::state::{State, Task};
use super::turn::Proven;
use super::zone::Zone;
use crate::rules::Game;

/// Each side's marks since the strategy's start, where they alone tell the game that is left: in a
/// win in which their overlines count, with no pair set aside.
#[derive(Clone, Copy)]
pub(crate) struct Marks<const N: usize>(Option<[Set<N>; 2]>);

impl<const N: usize> Marks<N> {
    pub(crate) const UNTOLD: Self = Marks(None);

    pub(crate) fn start(task: &Task<N>) -> Self {
        let tell = task.must_win && task.counts_their_overlines();
        Marks(tell.then_some([Set::EMPTY; 2]))
    }

    pub(crate) fn are_told(self) -> bool {
        self.0.is_some()
    }

    /// After a move on the board, or a pass.
    pub(crate) fn after(mut self, side: Party, cell: Option<usize>) -> Self {
        if let (Some(marks), Some(cell)) = (&mut self.0, cell) {
            marks[side] = marks[side].with(cell);
        }
        self
    }
}

/// A turn that is proven, under our marks in it.
struct Note<const N: usize> {
    theirs: Set<N>,
    zone: Zone<N>,
}

pub(crate) struct Memory<const N: usize> {
    turns: HashMap<State<N>, Proven<N>>,
    notes: HashMap<Set<N>, Vec<Note<N>>>,
    /// Of turns and notes together.
    count: usize,
    most: usize,
    /// The latest pairs.
    pub(crate) partners: Partners,
}

impl<const N: usize> Memory<N> {
    pub(crate) fn new(game: Game, bytes: usize) -> Memory<N> {
        // A table that grows is twice as large as it need be, beside the old one.
        let each = 3 * size_of::<(State<N>, Proven<N>)>() + game.run() * size_of::<Set<N>>();
        let partners = Partners::none(game.size());
        let (turns, notes) = Default::default();
        Memory { turns, notes, count: 0, most: bytes / each, partners }
    }

    pub(crate) fn is_full(&self) -> bool {
        self.count >= self.most
    }

    pub(crate) fn keep(&mut self, state: State<N>, proven: Proven<N>) -> Result<Proven<N>, Flaw> {
        Flaw::Memory.unless(!self.is_full() && self.turns.try_reserve(1).is_ok())?;
        self.count += usize::from(self.turns.insert(state, proven.clone()).is_none());
        Ok(proven)
    }

    pub(crate) fn recall(&self, state: &State<N>) -> Result<Proven<N>, Flaw> {
        self.turns.get(state).cloned().ok_or(Flaw::Unproven)
    }

    pub(crate) fn note(&mut self, marks: Marks<N>, proven: Proven<N>) -> Result<Proven<N>, Flaw> {
        let (Some(marks), Some(zone)) = (marks.0, proven.clone()) else {
            return Err(Flaw::Misplaced);
        };
        Flaw::Memory.unless(!self.is_full() && self.notes.try_reserve(1).is_ok())?;
        self.notes.entry(marks[Us]).or_default().push(Note { theirs: marks[Them], zone });
        self.count += 1;
        Ok(proven)
    }

    /// The notes that have just our marks, the newest first, each with their further marks here.
    pub(crate) fn notes(&self, marks: Marks<N>) -> impl Iterator<Item = (&Zone<N>, Set<N>)> {
        let [ours, theirs] = marks.0.unwrap_or([Set::EMPTY; 2]);
        let notes = self.notes.get(&ours).filter(|_| marks.0.is_some());
        notes.into_iter().flatten().rev().map(move |note| (&note.zone, theirs - note.theirs))
    }

    /// Ends a turn by one of those.
    pub(crate) fn use_note(&self, marks: Marks<N>, age: usize) -> Result<Proven<N>, Flaw> {
        let zone = self.notes(marks).nth(age).and_then(|(zone, further)| zone.after(further));
        zone.map(Some).ok_or(Flaw::Unproven)
    }

    pub(crate) fn forget(&mut self) {
        self.turns.clear();
        self.notes.clear();
        self.count = 0;
        self.partners.clear();
    }
}
