//! Whether a side wins within so many of its own moves, exactly: quiet moves count for both sides.
//!
//! A win is proven against every reply. In showing that there is none, a move is left out only if
//! it lies on no line that either side could bring to a four in time. Such a move is as good as a
//! pass, and a pass cannot win in n moves where n - 1 were too few.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::{MOST_REMEMBERED, WinInN};
use crate::rules::{Cell, Position, Rule};
use crate::search::board::Board;
use crate::search::board::moves::defences_to_open_three;
use crate::search::board::pattern::Threat;
use crate::search::board::point::{NO_POINT, POINTS, Point, nearness};
use crate::search::board::shape::Shape;
use crate::search::forcing::{ByFours, is_threatened};
use crate::search::limits::clock::{Budget, Stopped};
use crate::search::network::sort_by_policy;
use crate::search::side::Side;

/// The stones since the root, each with its side, in rising order. No hash stands in for them.
type Key = Vec<Point>;

/// Which of the attacker's moves are tried.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Attacks {
    All,
    /// Those that threaten five or a win by fours.
    Threats,
    /// Threes and fours. That is quick and its wins are real, but a quiet move may win sooner.
    Forcing,
}

pub struct GridWinInN {
    board: Board,
    attacker: Side,
    attacks: Attacks,
    path: Vec<Point>,
    known: HashMap<(Key, u8), bool>,
    /// By ply, the move that decided a position last.
    killers: Vec<Point>,
    fours: ByFours,
}

impl WinInN for GridWinInN {
    fn wins(&mut self, line: &[Cell], moves: u8, budget: &mut Budget) -> Result<bool, Stopped> {
        self.go_to(line);
        if self.board.mover() == self.attacker {
            self.attack(moves, budget)
        } else {
            self.defend(moves, budget)
        }
    }

    fn moves(&mut self, line: &[Cell]) -> Vec<Cell> {
        self.go_to(line);
        let mut points: Vec<Point> = self.board.legal_points().collect();
        sort_by_policy(&self.board, &mut points);
        points.sort_by_key(|&point| self.board.threat(!self.board.mover(), point) != Threat::Five);
        self.board.cells(&points)
    }
}

impl GridWinInN {
    pub fn new(position: &Position, attacks: Attacks) -> GridWinInN {
        let board = Board::new(position);
        GridWinInN {
            attacker: board.mover(),
            board,
            attacks,
            path: Vec::new(),
            known: HashMap::new(),
            killers: vec![NO_POINT; POINTS],
            fours: ByFours::new(),
        }
    }

    fn go_to(&mut self, line: &[Cell]) {
        let shared = self
            .path
            .iter()
            .zip(line)
            .take_while(|&(&point, &cell)| point == self.board.point(cell))
            .count();
        self.path.drain(shared..).for_each(|_| self.board.undo());
        for &cell in &line[shared..] {
            self.path.push(self.board.point(cell));
            self.board.play(self.board.point(cell));
        }
    }

    /// Whether the attacker wins after this move, which counts among `moves` if it is its own.
    fn wins_after(
        &mut self,
        point: Point,
        moves: u8,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        budget.spend()?;
        self.path.push(point);
        self.board.play(point);
        let wins = if self.board.mover() == self.attacker {
            self.attack(moves, budget)
        } else {
            self.defend(moves - 1, budget)
        };
        self.board.undo();
        self.path.pop();
        wins
    }

    /// Whether one of these moves gets the side to move what it wants.
    fn any_succeeds(
        &mut self,
        points: impl IntoIterator<Item = Point>,
        moves: u8,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        let wanted = self.board.mover() == self.attacker;
        for point in points {
            if self.board.is_free(point)
                && self.board.is_legal(point)
                && self.wins_after(point, moves, budget)? == wanted
            {
                self.killers[self.path.len()] = point;
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn attack(&mut self, moves: u8, budget: &mut Budget) -> Result<bool, Stopped> {
        let board = &self.board;
        let attacker = self.attacker;
        if moves <= 1 || board.count(attacker, Threat::Five) > 0 {
            return Ok(moves > 0 && board.count(attacker, Threat::Five) > 0);
        }
        if board.count(!attacker, Threat::Five) > 0 {
            return self.any_succeeds(board.parries(), moves, budget);
        }
        let has_fork = board.count(attacker, Threat::OpenFour) > 0;
        if board.has_plain_rule() && (has_fork || moves == 2) {
            return Ok(has_fork);
        }
        let key = (self.key(), moves);
        if let Some(&wins) = self.known.get(&key) {
            return Ok(wins);
        }
        let wins = self.attack(moves - 1, budget)?
            || self.any_succeeds(self.attacks_worth_trying(moves), moves, budget)?;
        if self.known.len() == MOST_REMEMBERED {
            self.known.clear();
        }
        self.known.insert(key, wins);
        Ok(wins)
    }

    fn key(&self) -> Key {
        let with_side = |(ply, &point): (usize, &Point)| point << 1 | (ply % 2) as Point;
        let mut key: Key = self.path.iter().enumerate().map(with_side).collect();
        key.sort_unstable();
        key
    }

    /// Given that fewer moves do not win, and that nobody can make five.
    fn attacks_worth_trying(&self, moves: u8) -> Vec<Point> {
        let board = &self.board;
        let attacker = self.attacker;
        let mut points = Vec::new();
        let mut add = |point: Point| points.push(point);
        if board.count(!attacker, Threat::OpenFour) > 0 && board.has_spare_moves(attacker) {
            defences_to_open_three(board).iter().for_each(add);
        } else if self.attacks == Attacks::Forcing {
            board.each_threat(attacker, Threat::OpenThree, add);
        } else if moves == 3 && board.has_plain_rule() {
            self.each_last_preparation(add);
        } else {
            board.free_points().filter(|&point| self.matters(point, moves)).for_each(&mut add);
        }
        let killer = self.killers[self.path.len()];
        points.sort_by_key(|&point| Reverse((point == killer, board.threat(attacker, point))));
        points
    }

    /// Whether a stone here can take part in a four of the attacker's, or stop one of the defender's.
    fn matters(&self, point: Point, moves: u8) -> bool {
        let makes = |side: Side, least: Shape| {
            self.board.shapes_in(side, point).iter().any(|&shape| shape >= least)
        };
        let attacker = self.attacker;
        let rule = self.board.game().rule();
        match moves {
            2 => makes(attacker, Shape::Four),
            // Under the other rules, a stone also acts on lines that it only touches.
            _ if rule != Rule::Freestyle && (rule == Rule::Caro || !self.board.is_roomy()) => true,
            3 => makes(attacker, Shape::Three) || makes(!attacker, Shape::Three),
            4 if rule == Rule::Renju => {
                makes(attacker, Shape::Two) || makes(!attacker, Shape::Three)
            }
            4 => makes(attacker, Shape::Two) || makes(!attacker, Shape::Four),
            _ => true,
        }
    }

    /// Visits the moves that might leave an open four to be made, whatever the reply.
    fn each_last_preparation(&self, mut visit: impl FnMut(Point)) {
        let board = &self.board;
        let attacker = self.attacker;
        let mut fours = Vec::new();
        board.each_threat(attacker, Threat::Four, |point| fours.push(point));
        let least = if fours.is_empty() { Threat::OpenThree } else { Threat::Two };
        board.each_threat(attacker, least, |point| {
            let best = board.shapes_in(attacker, point).into_iter().max().unwrap_or_default();
            // Where a three crosses the cell of a four, that cell makes two fours.
            let may_cross = || fours.iter().any(|&four| nearness(point, four) % 2 == 1);
            if board.threat(attacker, point) >= Threat::DoubleThree
                || best >= Shape::WideOpenThree
                || best >= Shape::Three && may_cross()
            {
                visit(point);
            }
        });
    }

    /// Whether every move loses, if the attacker has so many left.
    fn defend(&mut self, moves: u8, budget: &mut Budget) -> Result<bool, Stopped> {
        let board = &self.board;
        let attacker = self.attacker;
        if moves == 0
            || board.count(!attacker, Threat::Five) > 0
            || board.legal_points().next().is_none()
        {
            return Ok(false);
        }
        if board.count(attacker, Threat::Five) > 0 {
            return Ok(!self.any_succeeds(board.parries(), moves, budget)?);
        }
        if moves == 1 || board.count(!attacker, Threat::OpenFour) > 0 {
            return Ok(false);
        }
        let has_fork = board.count(attacker, Threat::OpenFour) > 0;
        if has_fork && board.has_spare_moves(!attacker) {
            let mut defences = Vec::new();
            defences_to_open_three(board).iter().for_each(|point| defences.push(point));
            self.sort_defences(&mut defences);
            return Ok(!self.any_succeeds(defences, moves, budget)?);
        }
        if self.attacks == Attacks::Forcing && !has_fork || moves == 2 && board.has_plain_rule() {
            return Ok(false);
        }
        if self.attacks == Attacks::Threats
            && !is_threatened(&mut self.board, &mut self.fours, budget)?
        {
            return Ok(false);
        }
        let board = &self.board;
        // A counter-threat leaves the attacker the fewest moves to try.
        let mut counter = (Threat::Nothing, NO_POINT);
        board.each_threat(!attacker, Threat::OpenThree, |point| {
            counter = counter.max((board.threat(!attacker, point), point))
        });
        if self.any_succeeds([counter.1, self.killers[self.path.len()]], moves, budget)? {
            return Ok(false);
        }
        let mut replies: Vec<Point> = self.board.free_points().collect();
        self.sort_defences(&mut replies);
        Ok(!self.any_succeeds(replies, moves, budget)?)
    }

    fn sort_defences(&self, points: &mut [Point]) {
        points.sort_by_cached_key(|&point| {
            let [blocked, made] =
                [self.attacker, !self.attacker].map(|side| self.board.threat(side, point));
            Reverse((made >= Threat::Four, blocked.max(made), blocked.min(made)))
        });
    }
}
