//! The search for deep wins as the guide of a certificate's writer.

use std::cmp::Reverse;

use super::Guide;
use crate::certificate::set::Set;
use crate::certificate::state::{Party, State};
use crate::search::Clock;
use crate::search::board::point::Point;
use crate::search::deep_wins::DeepWins;
use crate::search::limits::clock::{Budget, Stopped};
use crate::search::network::sort_by_policy;
use crate::search::threats::ThreatSearch;

const MOST_THREATS: u8 = 8;
const NODES_FOR_THREATS: u64 = 20_000;

pub struct DeepGuide<'a> {
    search: &'a mut DeepWins<'static>,
    budget: Budget<'a>,
}

impl<'a> DeepGuide<'a> {
    pub fn new(search: &'a mut DeepWins<'static>, clock: &'a dyn Clock) -> DeepGuide<'a> {
        DeepGuide { search, budget: Budget::new(clock, u64::MAX) }
    }

    /// In renju and caro a quiet move needs a case for every reply, so threats are worth a search first.
    fn by_threats(&mut self) -> Result<Option<Point>, Stopped> {
        let mut board = self.search.board().clone();
        let search =
            |budget: &mut Budget| ThreatSearch::new().by_threats(&mut board, MOST_THREATS, budget);
        Ok(self.budget.within(NODES_FOR_THREATS, search)?.flatten().and_then(|mut line| line.pop()))
    }

    fn point(&self, cell: usize) -> Point {
        let board = self.search.board();
        board.point(board.game().cell(cell))
    }

    fn number(&self, point: Point) -> Option<usize> {
        let board = self.search.board();
        board.game().index(board.cell(point))
    }
}

impl<const N: usize> Guide<N> for DeepGuide<'_> {
    fn play(&mut self, _: Party, cell: Option<usize>) {
        self.search.enter(cell.map(|cell| self.point(cell)));
    }

    fn undo(&mut self) {
        self.search.leave();
    }

    fn our_move(&mut self, _: &State<N>) -> Result<Option<usize>, Stopped> {
        let mut first = self.search.known_win(&mut self.budget)?;
        if first.is_none() && !self.search.board().has_plain_rule() {
            first = self.by_threats()?;
        }
        if first.is_none() {
            first = self.search.with_a_look(&mut self.budget, DeepWins::new_win)?;
        }
        Ok(first.and_then(|point| self.number(point)))
    }

    fn has_threat(&mut self, _: &State<N>) -> Result<bool, Stopped> {
        self.search.enter(None);
        let first = self.search.known_win(&mut self.budget);
        self.search.leave();
        Ok(first?.is_some())
    }

    fn follows_zones(&self) -> bool {
        true
    }

    fn their_moves(&mut self, _: &State<N>, open: Set<N>) -> Result<Vec<usize>, Stopped> {
        let mut points: Vec<Point> = open.iter().map(|cell| self.point(cell)).collect();
        sort_by_policy(self.search.board(), &mut points);
        // The replies with proofs of their own answer the others, mirror images among them.
        points.sort_by_cached_key(|&reply| Reverse(self.search.has_case(reply)));
        Ok(points.into_iter().filter_map(|point| self.number(point)).collect())
    }
}
