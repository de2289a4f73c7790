//! What is left of a game, as seen by the side whose strategy is given: *we*, against *them*.

use self::Party::{Them, Us};
use super::Flaw;
use super::board::{Board, Symmetry};
use super::set::Set;
use crate::rules::{Mark, Position, Rule, indexes_pairs, is_forbidden};

/// The owner of the strategy, or its opponent. It indexes pairs, with ours first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Party {
    Us,
    Them,
}

indexes_pairs!(Party);

impl Party {
    pub(crate) fn other(self) -> Party {
        match self {
            Us => Them,
            Them => Us,
        }
    }
}

/// Each cell of a live line is free or counts as its owner's.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct State<const N: usize> {
    pub(crate) free: Set<N>,
    /// Our live lines, and theirs.
    pub(crate) lines: [Set<N>; 2],
    /// Whether a further mark can never hurt its owner.
    pub(crate) is_monotone: bool,
    /// In renju, X's stones, on which its forbidden moves depend.
    crosses: Set<N>,
}

/// What a strategy is to achieve, and where.
#[derive(Clone, Copy)]
pub(crate) struct Task<'a, const N: usize> {
    pub(crate) board: &'a Board<N>,
    /// Our mark, and theirs.
    pub(crate) marks: [Mark; 2],
    /// If not, it is enough that they do not.
    pub(crate) must_win: bool,
    /// The side whose new overlines are taken for wins, although the rule is exactly five.
    pub(crate) overlines_of: Option<Mark>,
}

impl<'a, const N: usize> Task<'a, N> {
    /// A harder task, in which a mark of theirs never hurts them.
    pub(crate) fn counting_their_overlines(self) -> Result<Task<'a, N>, Flaw> {
        Flaw::Misplaced.unless(self.board.game.rule() == Rule::Exact)?;
        Ok(Task { overlines_of: Some(self.marks[Them]), ..self })
    }

    /// In freestyle, and in exactly five where that is asked for.
    pub(crate) fn counts_their_overlines(&self) -> bool {
        self.board.game.rule() == Rule::Freestyle || self.overlines_of == Some(self.marks[Them])
    }

    pub(crate) fn start(&self, position: &Position) -> State<N> {
        // An overline that is on the board has not won, and must not be a live line.
        let as_ruled = Task { overlines_of: None, ..*self };
        let mut state = State {
            free: self.board.cells,
            lines: [(0..self.board.lines.len()).collect(); 2],
            is_monotone: false,
            crosses: Set::EMPTY,
        };
        for (cell, &mark) in position.marks().iter().enumerate() {
            if let Some(mark) = mark {
                as_ruled.put(&mut state, self.party(mark), cell);
            }
        }
        self.tidied(state)
    }

    pub(crate) fn party(&self, mark: Mark) -> Party {
        if mark == self.marks[Us] { Us } else { Them }
    }

    pub(crate) fn is_renju(&self) -> bool {
        self.board.game.rule() == Rule::Renju
    }

    /// The free cells of a line.
    pub(crate) fn need(&self, state: &State<N>, line: usize) -> Set<N> {
        self.board.lines[line].cells & state.free
    }

    /// A side's live lines that have a mark.
    pub(crate) fn begun(&self, state: &State<N>, side: Party) -> Set<N> {
        if state.lines[side].is_empty() {
            return Set::EMPTY;
        }
        let taken = (self.board.cells - state.free).iter();
        state.lines[side] & taken.fold(Set::EMPTY, |lines, cell| lines | self.board.through[cell])
    }

    /// Those of some cells that lie on one of the lines.
    pub(crate) fn cells_on(&self, cells: Set<N>, lines: Set<N>) -> Set<N> {
        if lines.is_empty() {
            return Set::EMPTY;
        }
        cells.filter(|cell| !(self.board.through[cell] & lines).is_empty())
    }

    /// Whether a side's mark in a free cell wins.
    pub(crate) fn completed(&self, state: &State<N>, side: Party, cell: usize) -> Option<usize> {
        let lines = state.lines[side] & self.board.through[cell];
        lines.iter().find(|&line| self.need(state, line).without(cell).is_empty())
    }

    /// The live lines that a side's own mark in a cell would make too long.
    pub(crate) fn spoilt(&self, state: &State<N>, side: Party, cell: usize) -> Set<N> {
        let can_spoil = !state.is_monotone && self.is_exact(side);
        if can_spoil { state.lines[side] & self.board.beside[cell] } else { Set::EMPTY }
    }

    fn is_exact(&self, side: Party) -> bool {
        let game = self.board.game;
        let mark = self.marks[side];
        !game.is_winning(mark, game.run() + 1, false) && self.overlines_of != Some(mark)
    }

    #[inline]
    pub(crate) fn is_legal(&self, state: &State<N>, side: Party, cell: usize) -> bool {
        let mark = |cell: usize| {
            (!state.free.has(cell)).then(|| if state.crosses.has(cell) { Mark::X } else { Mark::O })
        };
        let game = self.board.game;
        let is_judged = self.is_renju() && self.marks[side] == Mark::X;
        let is_foul =
            || is_forbidden(game, &Vec::from_iter((0..game.size()).map(mark)), game.cell(cell));
        state.free.has(cell) && !(is_judged && is_foul())
    }

    /// The state after a legal move that completes no line.
    pub(crate) fn after(&self, mut state: State<N>, side: Party, cell: usize) -> State<N> {
        let was_tidy = state.is_monotone;
        self.put(&mut state, side, cell);
        if was_tidy { self.tidied_around(state, cell) } else { self.tidied(state) }
    }

    /// In caro, the lines whose last free flank is this cell.
    pub(crate) fn shut(&self, state: &State<N>, cell: usize) -> Set<N> {
        if self.board.game.rule() != Rule::Caro || state.is_monotone {
            return Set::EMPTY;
        }
        self.board.beside[cell].filter(|line| {
            let flanks = self.board.lines[line].flanks;
            flanks.len() == 2 && (flanks & state.free).without(cell).is_empty()
        })
    }

    fn put(&self, state: &mut State<N>, side: Party, cell: usize) {
        state.free = state.free.without(cell);
        state.lines[side] = state.lines[side] - self.spoilt(state, side, cell);
        let stopped = self.board.through[cell] | self.shut(state, cell);
        state.lines[side.other()] = state.lines[side.other()] - stopped;
        if self.is_renju() && self.marks[side] == Mark::X {
            state.crosses = state.crosses.with(cell);
        }
    }

    /// We give up our own lines, and let their overlines count.
    pub(crate) fn blocking(&self, state: State<N>) -> Result<State<N>, Flaw> {
        Flaw::NoWin.unless(!self.must_win)?;
        Flaw::NotMonotone.unless(!self.is_renju())?;
        let lines = [Set::EMPTY, state.lines[Them]];
        Ok(self.tidied(State { lines, is_monotone: true, ..state }))
    }

    /// Once it is monotone, without the lines and the cells that do not matter.
    pub(crate) fn tidied(&self, mut state: State<N>) -> State<N> {
        let has_free_flank = |line: usize| !(self.board.lines[line].flanks & state.free).is_empty();
        let can_spoil =
            |side: Party| self.is_exact(side) && state.lines[side].iter().any(has_free_flank);
        state.is_monotone =
            state.is_monotone || !(self.is_renju() || can_spoil(Us) || can_spoil(Them));
        if state.is_monotone {
            state.lines = state.lines.map(|lines| self.without_supersets(&state, lines, lines));
            state.free = self.cells_on(state.free, state.lines[Us] | state.lines[Them]);
        }
        state
    }

    /// The same, more quickly, for a state that was tidy before a mark in this cell.
    fn tidied_around(&self, mut state: State<N>, cell: usize) -> State<N> {
        let changed = self.board.through[cell];
        let mut lost = changed;
        for side in [Us, Them] {
            let lines = state.lines[side];
            if lines.is_empty() {
                continue;
            }
            let next: Set<N> = changed.iter().filter_map(|line| lines.after(line)).collect();
            state.lines[side] = self.without_supersets(&state, lines, lines & changed | next);
            lost = lost | (lines - state.lines[side]);
        }
        let at_risk = lost.iter().fold(Set::EMPTY, |cells, line| cells | self.need(&state, line));
        let needed = self.cells_on(at_risk, state.lines[Us] | state.lines[Them]);
        state.free = state.free - (at_risk - needed);
        state
    }

    /// Drops each line that needs all that its neighbour in the list needs; of equals, the later.
    /// Only the `suspects` may be such a pair with the line before them.
    fn without_supersets(
        &self,
        state: &State<N>,
        mut lines: Set<N>,
        mut suspects: Set<N>,
    ) -> Set<N> {
        let mut next = suspects.iter().next();
        while let Some(line) = next {
            let need = self.need(state, line);
            while let Some(earlier) = lines.before(line) {
                let earlier_need = self.need(state, earlier);
                if earlier_need.is_within(need) {
                    lines = lines.without(line);
                    suspects = lines.after(line).map_or(suspects, |later| suspects.with(later));
                    break;
                } else if !need.is_within(earlier_need) {
                    break;
                }
                lines = lines.without(earlier);
            }
            next = suspects.after(line);
        }
        lines
    }
}

impl<const N: usize> State<N> {
    pub(crate) fn is_symmetric(&self, symmetry: &Symmetry) -> bool {
        let keeps =
            |set: Set<N>, images: &[usize]| set.iter().all(|number| set.has(images[number]));
        [self.free, self.crosses].iter().all(|&cells| keeps(cells, &symmetry.cells))
            && self.lines.iter().all(|&lines| keeps(lines, &symmetry.lines))
    }
}

#[test]
fn tidying_around_a_move_is_tidying_as_the_manual_has_it() {
    use rand::SeedableRng;
    use rand::seq::IteratorRandom;

    let mut random = rand::rngs::ChaCha8Rng::seed_from_u64(1);
    for game in ["mnk:9,9,5", "mnk:7,4,4", "mnk:5,5,3"].repeat(100) {
        let board = Board::<4>::new(game.parse().unwrap());
        let task =
            Task { board: &board, marks: [Mark::X, Mark::O], must_win: true, overlines_of: None };
        let mut state = task.start(&Position::new(board.game));
        let mut side = Us;
        while let Some(cell) = state.free.iter().choose(&mut random)
            && task.completed(&state, side, cell).is_none()
        {
            let mut plain = state;
            task.put(&mut plain, side, cell);
            let need = |line: usize| board.lines[line].cells & plain.free;
            let lines = plain.lines.map(|lines| {
                let mut kept: Vec<usize> = Vec::new();
                for line in lines.iter() {
                    if !kept.last().is_some_and(|&last| need(last).is_within(need(line))) {
                        while kept.pop_if(|last| need(line).is_within(need(*last))).is_some() {}
                        kept.push(line);
                    }
                }
                Set::from_iter(kept)
            });
            let free = (lines[0] | lines[1]).iter().flat_map(|line| need(line).iter()).collect();
            state = task.after(state, side, cell);
            assert!(state.lines == lines && state.free == free, "{game}");
            side = side.other();
        }
    }
}
