//! Every chain of fours, of any length. The quick search in `fours` leaves some out.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::{Outcome, key_of, stone};
use crate::search::board::Board;
use crate::search::board::pattern::Threat;
use crate::search::board::point::{NO_POINT, Point, nearness};
use crate::search::limits::clock::Budget;

/// Some 80 MB.
const MOST_REMEMBERED: usize = 500_000;

pub struct ByFours {
    /// The stones since the root.
    path: Vec<Point>,
    /// By the position, the most moves that were not enough.
    failed: HashMap<Box<[Point]>, u16>,
}

impl ByFours {
    pub const ANY_LENGTH: u16 = u16::MAX;

    pub fn new() -> ByFours {
        ByFours { path: Vec::new(), failed: HashMap::new() }
    }

    /// A win of the side to move within so many of its moves, the five included.
    pub fn win(&mut self, board: &mut Board, moves: u16, budget: &mut Budget) -> Outcome {
        self.forget();
        self.attack(board, moves, budget)
    }

    /// The same for the side that has just moved, which must have made a four.
    pub fn win_after_four(&mut self, board: &mut Board, budget: &mut Budget) -> Outcome {
        self.forget();
        if board.count(board.mover(), Threat::Five) > 0 {
            return Ok(None);
        }
        self.defend(board, Self::ANY_LENGTH, budget)
    }

    /// Clearing a large table for each of many small searches would take most of the time.
    fn forget(&mut self) {
        self.failed.clear();
        self.failed.shrink_to(64);
    }

    fn after(
        &mut self,
        board: &mut Board,
        point: Point,
        job: impl FnOnce(&mut Self, &mut Board) -> Outcome,
    ) -> Outcome {
        self.path.push(stone(point, board.mover()));
        let outcome = board.after(point, |board| job(self, board));
        self.path.pop();
        Ok(outcome?.map(|mut line| {
            line.push(point);
            line
        }))
    }

    fn attack(&mut self, board: &mut Board, moves: u16, budget: &mut Budget) -> Outcome {
        let attacker = board.mover();
        if board.count(attacker, Threat::Five) > 0 {
            return Ok(Some(vec![board.find_threat(attacker, Threat::Five)]));
        }
        if moves < 2 || !board.can_make_four(attacker) {
            return Ok(None);
        }
        let fours = self.fours(board);
        if fours.is_empty() {
            return Ok(None);
        }
        let key = key_of(&self.path);
        if self.failed.get(&key).is_some_and(|&tried| tried >= moves) {
            return Ok(None);
        }
        let left = if moves == Self::ANY_LENGTH { moves } else { moves - 1 };
        for four in fours {
            budget.spend()?;
            let line =
                self.after(board, four, |search, board| search.defend(board, left, budget))?;
            if line.is_some() {
                return Ok(line);
            }
        }
        if self.failed.len() == MOST_REMEMBERED {
            self.failed.clear();
        }
        self.failed.insert(key, moves);
        Ok(None)
    }

    /// The legal ones. Those that win at once come first, then those that build on the last.
    fn fours(&self, board: &Board) -> Vec<Point> {
        let attacker = board.mover();
        let mut fours = Vec::new();
        if board.count(!attacker, Threat::Five) > 0 {
            fours.extend(board.parries());
            fours.retain(|&parry| board.threat(attacker, parry) >= Threat::Four);
            return fours;
        }
        board.each_threat(attacker, Threat::Four, |point| fours.push(point));
        fours.retain(|&point| board.is_legal(point));
        let previous = if self.path.len() < 2 { NO_POINT } else { board.recent_moves()[1] };
        fours.sort_by_key(|&point| {
            let threat = board.threat(attacker, point);
            let is_in_line = matches!(nearness(point, previous), 3 | 5 | 7 | 9);
            Reverse((threat >= Threat::FourThree, threat >= Threat::OpenFour, is_in_line, threat))
        });
        fours
    }

    /// The side to move has no five to make.
    fn defend(&mut self, board: &mut Board, moves: u16, budget: &mut Budget) -> Outcome {
        let attacker = !board.mover();
        if board.count(attacker, Threat::Five) == 0 {
            return Ok(None);
        }
        let mut longest: Option<Vec<Point>> = None;
        for reply in replies_to_four(board) {
            let outcome =
                self.after(board, reply, |search, board| search.attack(board, moves, budget));
            let Some(line) = outcome? else { return Ok(None) };
            if longest.as_ref().is_none_or(|longest| line.len() > longest.len()) {
                longest = Some(line);
            }
        }
        Ok(longest)
    }
}

/// The parries or, without any, one move that shows how the game ends. With none, it is drawn.
pub(super) fn replies_to_four(board: &Board) -> impl Iterator<Item = Point> + use<> {
    let parries = board.parries();
    let mut in_vain = None;
    if board.parries().next().is_none() {
        let block = board.find_threat(!board.mover(), Threat::Five);
        in_vain =
            [block].into_iter().chain(board.free_points()).find(|&point| board.is_legal(point));
    }
    parries.chain(in_vain)
}
