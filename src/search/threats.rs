//! The threat search, which proves forced wins on large boards.
//!
//! The attacker's moves are the likeliest threats. The defender's are exhaustive, but for those
//! shown to lose. So a wrong guess or a hash collision can cost a proof, but never make a false one.

use std::collections::HashMap;

use super::board::Board;
use super::board::moves::{PointSet, defences_to_open_three, root_moves};
use super::board::pattern::{Legality, Threat};
use super::board::point::{NO_POINT, Point};
use super::board::shape::Shape;
use super::fours::{Care, Fours};
use super::limits::clock::{Budget, Stopped};
use super::network::sort_by_policy;
use super::side::Side;
use crate::rules::Rule;

/// A won game against the longest defence found, from the five backwards; `None` if unproven.
pub type Outcome = Result<Option<Vec<Point>>, Stopped>;

pub struct ThreatSearch {
    fours: Fours,
    /// The moves since the root, each with its side in the top bit.
    path: Vec<Point>,
    /// Wins for the side to move, keyed by the sorted path itself and not by a hash.
    won: HashMap<Vec<Point>, Vec<Point>>,
    /// By hash, the most threats that were not enough.
    failed: HashMap<u64, u8>,
    /// By ply, the attack that worked last.
    killers: [Point; 64],
}

impl ThreatSearch {
    const MOST_REMEMBERED: usize = 20_000;
    const NODES_FOR_FOURS: u64 = 400;

    pub fn new() -> ThreatSearch {
        ThreatSearch {
            fours: Fours::new(Care::Thorough),
            path: Vec::new(),
            won: HashMap::new(),
            failed: HashMap::new(),
            killers: [NO_POINT; 64],
        }
    }

    /// Looks for a win by fours and threes, with ever more threes up to `most`.
    pub fn by_threats(&mut self, board: &mut Board, most: u8, budget: &mut Budget) -> Outcome {
        for threats in 0..=most {
            if let Some(line) = self.attack(board, threats, budget)? {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    /// Runs a job after a move that makes no five, and adds the move to the line that it finds.
    pub fn after(
        &mut self,
        board: &mut Board,
        point: Point,
        job: impl FnOnce(&mut Self, &mut Board) -> Outcome,
    ) -> Outcome {
        self.path.push(point | (board.mover() as Point) << 15);
        let outcome = board.after(point, |board| job(self, board));
        self.path.pop();
        Ok(outcome?.map(|mut line| {
            line.push(point);
            line
        }))
    }

    /// Tries to prove that the side to move wins by threats, of which at `most` so many are not fours.
    fn attack(&mut self, board: &mut Board, most: u8, budget: &mut Budget) -> Outcome {
        budget.spend()?;
        if self.wins_by_fours(board, budget)? {
            return Ok(Some(self.fours.reversed_line.clone()));
        }
        let defender = !board.mover();
        if board.count(defender, Threat::Five) > 0 {
            let mut outcomes =
                board.parries().map(|parry| self.try_attack(board, parry, most, budget));
            return outcomes.find(|outcome| !matches!(outcome, Ok(None))).unwrap_or(Ok(None));
        }
        let mut key = self.path.clone();
        key.sort_unstable();
        if let Some(line) = self.won.get(&key) {
            return Ok(Some(line.clone()));
        }
        let line =
            if board.is_full() { None } else { self.attack_by_threats(board, most, budget)? };
        if self.won.len() + self.failed.len() / 8 > Self::MOST_REMEMBERED {
            self.won.clear();
            self.failed.clear();
        }
        if let Some(line) = &line {
            self.killers[self.path.len() % 64] = line[line.len() - 1];
            self.won.insert(key, line.clone());
        }
        Ok(line)
    }

    /// Tries the shortest chains first, since a person will read them.
    fn wins_by_fours(&mut self, board: &mut Board, budget: &mut Budget) -> Result<bool, Stopped> {
        let mut search = |most: usize| {
            budget.within(Self::NODES_FOR_FOURS, |budget| self.fours.wins(board, most, budget))
        };
        Ok(search(2)? == Some(true) || search(Fours::MOST)? == Some(true))
    }

    fn try_attack(
        &mut self,
        board: &mut Board,
        point: Point,
        most: u8,
        budget: &mut Budget,
    ) -> Outcome {
        self.after(board, point, |search, board| search.defend(board, most, budget))
    }

    fn attack_by_threats(&mut self, board: &mut Board, most: u8, budget: &mut Budget) -> Outcome {
        if most == 0 || self.failed.get(&board.hash()).is_some_and(|&tried| tried >= most) {
            return Ok(None);
        }
        let mut points = root_moves(board);
        let in_danger = board.count(!board.mover(), Threat::OpenFour) > 0;
        points
            .retain(|&point| in_danger || board.threat(board.mover(), point) >= Threat::DoubleTwo);
        sort_by_policy(board, &mut points);
        points.sort_by_key(|&point| point != self.killers[self.path.len() % 64]);
        for &point in points.iter().take(8) {
            if let Some(line) = self.try_attack(board, point, most - 1, budget)? {
                return Ok(Some(line));
            }
        }
        self.failed.insert(board.hash(), most);
        Ok(None)
    }

    /// Tries to prove that the side to move loses to such an attack.
    pub fn defend(&mut self, board: &mut Board, most: u8, budget: &mut Budget) -> Outcome {
        if board.count(board.mover(), Threat::Five) > 0 {
            return Ok(None);
        }
        let Some(mut replies) = self.real_defences(board, budget)? else { return Ok(None) };
        replies.retain(|&reply| board.is_legal(reply));
        if replies.is_empty() {
            // Any move shows how the game would end. With none, it is a draw.
            replies.extend(board.legal_points().next());
        }
        sort_by_policy(board, &mut replies);
        let mut longest: Option<Vec<Point>> = None;
        for reply in replies {
            let outcome =
                self.after(board, reply, |search, board| search.attack(board, most, budget));
            let Some(line) = outcome? else { return Ok(None) };
            if longest.as_ref().is_none_or(|longest| line.len() > longest.len()) {
                longest = Some(line);
            }
        }
        Ok(longest)
    }

    /// The moves that might stop the attacker's threat, at least one; `None` without a threat.
    fn real_defences(
        &mut self,
        board: &mut Board,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Point>>, Stopped> {
        let attacker = !board.mover();
        if board.count(attacker, Threat::Five) > 0 {
            return Ok(Some(root_moves(board)));
        }
        if board.count(attacker, Threat::OpenFour) == 0 {
            board.pass();
            let is_threatened = self.wins_by_fours(board, budget);
            board.pass();
            if !is_threatened? {
                return Ok(None);
            }
        }
        Ok(Some(spoilers(board, &self.fours.reversed_line)))
    }
}

/// The moves that might stop the opponent's open four or, without one, this win by fours.
pub fn spoilers(board: &Board, reversed_line: &[Point]) -> Vec<Point> {
    let defender = board.mover();
    let attacker = !board.mover();
    let mut defences = PointSet::default();
    let mut is_fragile = !board.has_spare_moves(defender);
    if board.count(attacker, Threat::OpenFour) > 0 {
        defences = defences_to_open_three(board);
        defences.insert(board.find_threat(attacker, Threat::OpenFour));
    } else {
        let mut passed = board.clone();
        passed.pass();
        // A stone spoils a chain of fours only by standing in it, or by making a four of its
        // own, now or together with the forced replies. Against any other the chain works.
        for (ply, &point) in reversed_line.iter().rev().enumerate() {
            passed.each_threat(defender, Threat::Four, |counter| defences.insert(counter));
            if passed.is_restricted(defender) {
                // A four that is forbidden only by then has no threat, but can be made now.
                let makes_four = |&free: &Point| {
                    passed.shapes_in(defender, free).iter().any(|&shape| shape >= Shape::Four)
                };
                passed
                    .free_points()
                    .filter(makes_four)
                    .for_each(|counter| defences.insert(counter));
            }
            is_fragile |= !passed.has_spare_moves(defender)
                || hangs_on_far_stones(&passed, point, ply % 2 == 0);
            defences.insert(point);
            passed.play(point);
        }
    }
    if is_fragile {
        return board.free_points().collect();
    }
    let mut replies = Vec::new();
    defences.iter().for_each(|point| replies.push(point));
    replies
}

/// Whether a stone outside a chain of fours could spoil this move of it. In caro one can shut a
/// five. In renju one can make a three true or false, and so allow X's block or forbid X's four.
fn hangs_on_far_stones(board: &Board, point: Point, is_attack: bool) -> bool {
    match board.game().rule() {
        Rule::Freestyle | Rule::Exact | Rule::Treblecross | Rule::Row => false,
        Rule::Caro => true,
        Rule::Renju if board.mover() == Side::O => false,
        Rule::Renju if is_attack => {
            Legality::of(board.shapes_in(Side::X, point)) == Legality::Doubtful
        }
        Rule::Renju => board.count(Side::O, Threat::Five) == 1 && board.parries().next().is_none(),
    }
}
