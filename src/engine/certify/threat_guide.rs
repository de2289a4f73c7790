//! The threat search as the guide of a certificate's writer.

use super::Guide;
use crate::certificate::state::{Party, State};
use crate::search::Clock;
use crate::search::board::Board;
use crate::search::board::point::Point;
use crate::search::heuristic::Searcher;
use crate::search::limits::clock::{Budget, Stopped};
use crate::search::network::sort_by_policy;
use crate::search::threats::{Attack, ThreatSearch};

/// For the wins by threats alone, which are the shortest to write.
const NODES_FOR_THREATS: u64 = 2_000;
const MOST_THREATS: u8 = 8;

pub struct ThreatGuide<'a> {
    board: Board,
    search: ThreatSearch<'a>,
    budget: Budget<'a>,
}

impl<'a> ThreatGuide<'a> {
    pub fn new(searcher: Searcher<'a>, clock: &'a dyn Clock) -> ThreatGuide<'a> {
        let (board, search) = searcher.into_threat_search(clock);
        ThreatGuide { board, search, budget: Budget::new(clock, u64::MAX) }
    }

    fn point(&self, cell: usize) -> Point {
        self.board.point(self.board.game().cell(cell))
    }

    fn number(&self, point: Point) -> Option<usize> {
        self.board.game().index(self.board.cell(point))
    }
}

impl<const N: usize> Guide<N> for ThreatGuide<'_> {
    fn play(&mut self, _: Party, cell: Option<usize>) {
        let point = cell.map(|cell| self.point(cell));
        self.search.enter(&mut self.board, point);
    }

    fn undo(&mut self) {
        self.search.leave(&mut self.board);
    }

    fn our_move(&mut self, _: &State<N>) -> Result<Option<usize>, Stopped> {
        let ThreatGuide { board, search, budget } = self;
        let mut line = budget
            .within(NODES_FOR_THREATS, |budget| search.by_threats(board, MOST_THREATS, budget))?
            .flatten();
        if line.is_none() {
            line = search.attack(board, Attack::Guided, budget)?;
        }
        if line.is_none() {
            line = search.by_threats(board, MOST_THREATS, budget)?;
        }
        Ok(line.and_then(|line| self.number(*line.last()?)))
    }

    fn has_threat(&mut self, _: &State<N>) -> Result<bool, Stopped> {
        self.board.pass();
        let wins = self.search.wins_by_fours(&mut self.board, &mut self.budget);
        self.board.pass();
        wins
    }

    fn their_moves(&mut self, state: &State<N>) -> Vec<usize> {
        let mut points: Vec<Point> = state.free.iter().map(|cell| self.point(cell)).collect();
        sort_by_policy(&self.board, &mut points);
        points.into_iter().filter_map(|point| self.number(point)).collect()
    }
}
