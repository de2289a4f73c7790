//! The search for a win by continuous fours. Every reply is forced, so what it finds is a proof.

use super::board::Board;
use super::board::pattern::Threat;
use super::board::point::{NO_POINT, Point, nearness};
use super::limits::clock::{Budget, Stopped};

/// How hard to look.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Care {
    /// Only fours that build something else too, each in line with the one before.
    Quick,
    /// Every four.
    Thorough,
}

pub struct Fours {
    care: Care,
    /// Hashes of positions without a win. A collision can hide a win, but never invent one.
    barren: Vec<u64>,
    stack: Vec<Point>,
    /// The last win found, from its five back to its first move.
    pub reversed_line: Vec<Point>,
}

impl Fours {
    const BARREN_SLOTS: usize = 1 << 13;
    /// More fours than any real sequence has, and few enough for the call stack.
    pub const MOST: usize = 40;

    pub fn new(care: Care) -> Fours {
        let barren = vec![0; Self::BARREN_SLOTS];
        Fours { care, barren, stack: Vec::new(), reversed_line: Vec::new() }
    }

    /// Whether the side to move wins with at most `most` plain fours before the winning blow.
    pub fn wins(
        &mut self,
        board: &mut Board,
        most: usize,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        self.stack.clear();
        self.reversed_line.clear();
        if board.count(board.mover(), Threat::Five) > 0 {
            self.reversed_line.push(board.find_threat(board.mover(), Threat::Five));
            return Ok(true);
        }
        self.search(board, NO_POINT, most, budget)
    }

    fn search(
        &mut self,
        board: &mut Board,
        previous: Point,
        most: usize,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        let attacker = board.mover();
        let defender = !board.mover();
        if board.count(defender, Threat::Five) > 0 {
            for parry in board.parries() {
                if self.try_four(board, parry, most, budget)? {
                    return Ok(true);
                }
            }
            return Ok(false);
        }
        if board.count(attacker, Threat::OpenFour) > 0 {
            return self.try_four(
                board,
                board.find_threat(attacker, Threat::OpenFour),
                most,
                budget,
            );
        }
        // In renju, any four wins whose block is forbidden.
        let may_trap = board.is_restricted(defender);
        let least =
            if self.care == Care::Quick && !may_trap { Threat::FourPlus } else { Threat::Four };
        let available = [Threat::Four, Threat::FourPlus, Threat::FourThree];
        let has_any =
            available.iter().any(|&four| four >= least && board.count(attacker, four) > 0);
        // A short search's failure says nothing about a long one.
        let key = board.hash() ^ most.min(8) as u64;
        let slot = key as usize % Self::BARREN_SLOTS;
        if most == 0 || !has_any || self.barren[slot] == key {
            return Ok(false);
        }
        let start = self.stack.len();
        board.each_threat(attacker, least, |point| {
            let in_line =
                previous == NO_POINT || matches!(nearness(point, previous), 3 | 5 | 7 | 9);
            let strongest = board.threat(attacker, point) == Threat::FourThree;
            let mut traps = false;
            if may_trap {
                board.each_completion(attacker, point, |block| traps |= board.is_forbidden(block));
            }
            let builds = board.threat(attacker, point) >= Threat::FourPlus;
            if in_line && builds || strongest || traps || self.care == Care::Thorough {
                self.stack.push(point);
            }
        });
        self.stack[start..]
            .sort_unstable_by_key(|&point| std::cmp::Reverse(board.threat(attacker, point)));
        for index in start..self.stack.len() {
            if self.try_four(board, self.stack[index], most, budget)? {
                return Ok(true);
            }
        }
        self.stack.truncate(start);
        self.barren[slot] = key;
        Ok(false)
    }

    fn try_four(
        &mut self,
        board: &mut Board,
        four: Point,
        most: usize,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        let attacker = board.mover();
        let mut completions = [NO_POINT; 2];
        board.each_completion(attacker, four, |point| completions = [point, completions[0]]);
        let [reply, five] = completions;
        if reply != NO_POINT && !board.has_plain_rule() {
            return self.try_four_by_playing(board, four, most, budget);
        }
        if five != NO_POINT {
            self.reversed_line.extend([five, reply, four]);
            return Ok(true);
        }
        if reply == NO_POINT || most == 0 {
            return Ok(false);
        }
        budget.spend()?;
        let wins = board.after(four, |board| {
            board.after(reply, |board| self.search(board, four, most - 1, budget))
        })?;
        if wins {
            self.reversed_line.extend([reply, four]);
        }
        Ok(wins)
    }

    /// For renju and caro, where the shapes alone do not say how a four can be answered.
    fn try_four_by_playing(
        &mut self,
        board: &mut Board,
        four: Point,
        most: usize,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        if !board.is_legal(four) {
            return Ok(false);
        }
        budget.spend()?;
        let wins = board.after(four, |board| {
            if board.parries().next().is_none() {
                return Ok(self.note_last_moves(board));
            }
            for reply in board.parries() {
                self.reversed_line.clear();
                if most == 0
                    || !board.after(reply, |board| self.search(board, four, most - 1, budget))?
                {
                    return Ok(false);
                }
                self.reversed_line.push(reply);
            }
            Ok(true)
        })?;
        if wins {
            self.reversed_line.push(four);
        }
        Ok(wins)
    }

    /// Ends the line where the side to move cannot stop a five. With no legal move, it draws.
    fn note_last_moves(&mut self, board: &mut Board) -> bool {
        let attacker = !board.mover();
        let block =
            Some(board.find_threat(attacker, Threat::Five)).filter(|&point| board.is_legal(point));
        let Some(reply) = block.or_else(|| board.legal_points().next()) else { return false };
        let five = board.after(reply, |board| board.find_threat(attacker, Threat::Five));
        self.reversed_line.extend([five, reply]);
        true
    }
}
