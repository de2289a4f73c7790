//! The threat search as the guide of a certificate's writer.

use super::Searcher;
use super::board::Board;
use super::moves::sort_by_promise;
use super::point::Point;
use super::proof::{Method, Proof};
use crate::engine::certificate::Guide;
use crate::engine::clock::{Budget, Clock, Stopped};
use crate::proof::state::State;

/// For the wins by threats alone, which are the shortest to write.
const NODES_FOR_THREATS: u64 = 2_000;
const MOST_THREATS: u8 = 8;

pub(in crate::engine) struct ThreatGuide<'a> {
    board: Board,
    proof: Proof<'a>,
    budget: Budget<'a>,
}

impl<'a> Searcher<'a> {
    pub(in crate::engine) fn guide(self, clock: &'a dyn Clock) -> ThreatGuide<'a> {
        let budget = Budget::new(clock, u64::MAX);
        ThreatGuide { board: self.board, proof: Proof::new(self.knowledge, clock), budget }
    }
}

impl ThreatGuide<'_> {
    fn point(&self, cell: usize) -> Point {
        self.board.point(self.board.game().cell(cell))
    }

    fn number(&self, point: Point) -> Option<usize> {
        self.board.game().index(self.board.cell(point))
    }
}

impl<const N: usize> Guide<N> for ThreatGuide<'_> {
    fn play(&mut self, _: usize, cell: Option<usize>) {
        let point = cell.map(|cell| self.point(cell));
        self.proof.enter(&mut self.board, point);
    }

    fn undo(&mut self) {
        self.proof.leave(&mut self.board);
    }

    fn our_move(&mut self, _: &State<N>) -> Result<Option<usize>, Stopped> {
        let ThreatGuide { board, proof, budget } = self;
        let mut line = budget
            .within(NODES_FOR_THREATS, |budget| proof.by_threats(board, MOST_THREATS, budget))?
            .flatten();
        if line.is_none() {
            line = proof.attack(board, Method::Guided, budget)?;
        }
        if line.is_none() {
            line = proof.by_threats(board, MOST_THREATS, budget)?;
        }
        Ok(line.and_then(|line| self.number(*line.last()?)))
    }

    fn has_threat(&mut self, _: &State<N>) -> Result<bool, Stopped> {
        self.board.pass();
        let wins = self.proof.wins_by_fours(&mut self.board, &mut self.budget);
        self.board.pass();
        wins
    }

    fn their_moves(&mut self, state: &State<N>) -> Vec<usize> {
        let mut points: Vec<Point> = state.free.iter().map(|cell| self.point(cell)).collect();
        sort_by_promise(&self.board, &mut points);
        points.into_iter().filter_map(|point| self.number(point)).collect()
    }
}
