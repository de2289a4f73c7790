//! The prover as the guide of a certificate's writer. Its table still holds most of the proof.

use super::Prover;
use super::bits::Bits;
use super::lines::{Line, Lines};
use super::role::Role;
use super::search::{ANY_LENGTH, Answer, Rules, Standing};
use crate::engine::certificate::Guide;
use crate::engine::clock::{Budget, Clock, Stopped};
use crate::engine::side::Side;
use crate::proof::set::Set;
use crate::proof::state::{State, THEM, Task, US};

pub(in crate::engine) struct ProverGuide<'a> {
    search: &'a mut dyn Answer,
    budget: Budget<'a>,
    /// By the prover's number, the certificate's; and by that, the set of just the cell.
    cells: Vec<usize>,
    singles: Vec<u128>,
    /// By the certificate's number.
    lines: Vec<Line<u128>>,
    /// Ours, and theirs.
    roles: [Role; 2],
    attacker: Side,
    rules: Rules,
    /// By role, after each move so far.
    marks: Vec<[u128; 2]>,
}

impl Prover {
    /// For a task that follows from the root's value.
    pub(in crate::engine) fn guide<'a, const N: usize>(
        &'a mut self,
        task: &Task<N>,
        clock: &'a dyn Clock,
    ) -> Result<ProverGuide<'a>, Stopped> {
        let (game, mut budget) = (task.board.game, Budget::new(clock, u64::MAX));
        let role = if task.must_win { Role::Attacker } else { Role::Defender };
        let attacker = task.marks[if task.must_win { US } else { THEM }];
        let rules = self
            .defence(&self.root.clone(), attacker, ANY_LENGTH, &mut budget)?
            .unwrap_or(Rules::Real);
        let single = |cell| self.cells.binary_search(&cell).map_or(0, u128::single);
        let singles: Vec<u128> = game.cells().map(single).collect();
        let set = |cells: Set<N>| cells.iter().map(|cell| singles[cell]).sum();
        let lines = task
            .board
            .lines
            .iter()
            .map(|line| Line { cells: set(line.cells), flanks: set(line.flanks) });
        Ok(ProverGuide {
            cells: self.cells.iter().filter_map(|&cell| game.index(cell)).collect(),
            search: &mut *self.search,
            budget,
            lines: lines.collect(),
            singles,
            roles: [role, !role],
            attacker: attacker.into(),
            rules,
            marks: vec![[0; 2]],
        })
    }
}

impl ProverGuide<'_> {
    fn standing<const N: usize>(&self, state: &State<N>, mover: usize) -> Standing<u128> {
        let mut lines = Lines {
            free: state.free.iter().map(|cell| self.singles[cell]).sum(),
            ..Lines::default()
        };
        let has_flanks = !state.is_monotone && self.rules == Rules::Real;
        for side in [US, THEM] {
            let line = |number: usize| Line {
                flanks: if has_flanks { self.lines[number].flanks } else { 0 },
                ..self.lines[number]
            };
            lines.of[self.roles[side]] = state.lines[side].iter().map(line).collect();
        }
        if self.rules == Rules::MakerBreaker {
            lines.of[Role::Defender].clear();
        }
        let marks = self.marks[self.marks.len() - 1];
        Standing {
            lines,
            marks,
            mover: self.roles[mover],
            attacker: self.attacker,
            rules: self.rules,
        }
    }
}

impl<const N: usize> Guide<N> for ProverGuide<'_> {
    fn play(&mut self, side: usize, cell: Option<usize>) {
        let mut marks = self.marks[self.marks.len() - 1];
        marks[self.roles[side]] |= cell.map_or(0, |cell| self.singles[cell]);
        self.marks.push(marks);
    }

    fn undo(&mut self) {
        self.marks.pop();
    }

    fn our_move(&mut self, state: &State<N>) -> Result<Option<usize>, Stopped> {
        let standing = self.standing(state, US);
        Ok(self.search.good_move(&standing, &mut self.budget)?.map(|cell| self.cells[cell]))
    }

    fn has_threat(&mut self, state: &State<N>) -> Result<bool, Stopped> {
        Ok(self.roles[US] == Role::Attacker
            && state.is_monotone
            && self.search.has_chain(&self.standing(state, US)))
    }

    fn their_moves(&mut self, state: &State<N>) -> Vec<usize> {
        let standing = self.standing(state, THEM);
        self.search.moves(&standing).into_iter().map(|cell| self.cells[cell]).collect()
    }

    fn pairing(&mut self, state: &State<N>) -> Option<Vec<[usize; 2]>> {
        let pairs = self.search.pairs(&self.standing(state, THEM))?;
        Some(pairs.into_iter().map(|pair| pair.map(|cell| self.cells[cell])).collect())
    }

    fn only_blocks(&self) -> bool {
        self.rules == Rules::MakerBreaker
    }
}
