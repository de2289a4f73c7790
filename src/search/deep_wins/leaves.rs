//! Closes a position without a choice between moves: by a proof that is kept, by threats, or by
//! the moves that won against another defence. It works out the zones as it goes.

use std::collections::HashSet;

use super::proofs::{Proof, Proofs, Stones};
use super::turn::Turn;
use super::zone::Zone;
use crate::rules::Rule;
use crate::search::board::Board;
use crate::search::board::moves::root_moves;
use crate::search::board::pattern::{Legality, Threat};
use crate::search::board::point::Point;
use crate::search::limits::clock::{Budget, Stopped};
use crate::search::side::Side;
use crate::search::threats::{ThreatSearch, spoilers};

/// `None` if it is not proven.
pub type Outcome = Result<Option<Proof>, Stopped>;

const NODES_FOR_THREATS: u64 = 300;
const MOST_THREATS: u8 = 8;
const MOST_FAILURES_KEPT: usize = 1 << 18;

pub struct Leaves<'a> {
    pub board: Board,
    pub attacker: Side,
    pub threats: ThreatSearch<'a>,
    proofs: Proofs,
    /// At the root, and after each move since.
    path: Vec<Stones>,
    /// By hash, the positions that it could not close.
    failed: HashSet<u64>,
}

impl<'a> Leaves<'a> {
    pub fn new(board: Board, attacker: Side, threats: ThreatSearch<'a>, bytes: usize) -> Self {
        let proofs = Proofs::new(bytes, board.game().rule() == Rule::Freestyle);
        let path = vec![Stones::default()];
        Leaves { board, attacker, threats, proofs, path, failed: HashSet::new() }
    }

    pub fn stones(&self) -> &Stones {
        &self.path[self.ply()]
    }

    pub fn ply(&self) -> usize {
        self.path.len() - 1
    }

    /// Makes a move that is no five, or passes, until `leave` takes that back.
    pub fn enter(&mut self, point: Option<Point>) {
        let mut stones = *self.stones();
        let is_attack = self.board.mover() == self.attacker;
        let own = if is_attack { &mut stones.attackers } else { &mut stones.defenders };
        point.into_iter().for_each(|point| own.insert(point));
        stones.has_pass |= point.is_none();
        self.path.push(stones);
        self.threats.enter(&mut self.board, point);
    }

    pub fn leave(&mut self) {
        self.path.pop();
        self.threats.leave(&mut self.board);
    }

    pub fn after<T>(&mut self, point: Option<Point>, job: impl FnOnce(&mut Self) -> T) -> T {
        self.enter(point);
        let result = job(self);
        self.leave();
        result
    }

    /// At the attacker's turn, a proof that is kept.
    pub fn recall(&self) -> Option<Proof> {
        self.proofs.find(self.stones())
    }

    /// The proof before a move of the attacker's, from that after it.
    fn before(&self, point: Point, later: Proof) -> Proof {
        // A far stone could make a false three true, and so forbid the move.
        let is_doubtful = self.board.is_restricted(self.attacker)
            && Legality::of(self.board.shapes_in(self.attacker, point)) == Legality::Doubtful;
        let mut zone = later.zone.filter(|_| !is_doubtful);
        zone.iter_mut().for_each(|zone| zone.add_to_core(point));
        Proof { zone, plies: later.plies + 1, first: point }
    }

    /// As `before`, and keeps it.
    pub fn keep(&mut self, point: Point, later: Proof) -> Proof {
        let proof = self.before(point, later);
        let stones = *self.stones();
        self.proofs.keep(&stones, proof.clone());
        proof
    }

    /// At the attacker's turn.
    pub fn attack(&mut self, budget: &mut Budget) -> Outcome {
        budget.spend()?;
        if self.board.count(self.attacker, Threat::Five) > 0 {
            let first = self.board.find_threat(self.attacker, Threat::Five);
            // In caro, a stone beyond a five's end can shut it.
            let has_zone = self.board.game().rule() != Rule::Caro;
            let zone = has_zone.then(|| Zone::before_five(&self.board));
            return Ok(Some(self.before(first, Proof { zone, plies: 0, first })));
        }
        // A win by fours has the smallest zone, and the fewest replies.
        if let Some(&four) = self.threats.fours(&mut self.board, budget)?.and_then(<[_]>::last)
            && let Some(later) = self.after(Some(four), |leaves| leaves.defend(budget))?
        {
            return Ok(Some(self.before(four, later)));
        }
        if let Some(proof) = self.recall() {
            return Ok(Some(proof));
        }
        if self.board.is_full() || self.failed.contains(&self.board.hash()) {
            return Ok(None);
        }
        let proof = self.try_guesses(budget)?;
        if proof.is_none() {
            if self.failed.len() == MOST_FAILURES_KEPT {
                self.failed.clear();
            }
            self.failed.insert(self.board.hash());
        }
        Ok(proof)
    }

    fn try_guesses(&mut self, budget: &mut Budget) -> Outcome {
        if self.board.count(!self.attacker, Threat::Five) > 0 {
            let mut outcomes = self.board.parries().map(|parry| self.try_move(Some(parry), budget));
            return outcomes.find(|outcome| !matches!(outcome, Ok(None))).unwrap_or(Ok(None));
        }
        if let Some(proof) = self.by_threats(NODES_FOR_THREATS, budget)? {
            return Ok(Some(proof));
        }
        let precedent = self.proofs.precedent(self.stones());
        let is_playable = |&point: &Point| self.board.is_free(point) && self.board.is_legal(point);
        self.try_move(precedent.filter(is_playable), budget)
    }

    /// If the threat search finds a win within so many `nodes`.
    pub fn by_threats(&mut self, nodes: u64, budget: &mut Budget) -> Outcome {
        let line = budget.within(nodes, |budget| {
            self.threats.by_threats(&mut self.board, MOST_THREATS, budget)
        })?;
        self.try_move(line.flatten().and_then(|line| line.last().copied()), budget)
    }

    fn try_move(&mut self, point: Option<Point>, budget: &mut Budget) -> Outcome {
        let Some(point) = point else { return Ok(None) };
        let later = self.after(Some(point), |leaves| leaves.defend(budget))?;
        Ok(later.map(|later| self.keep(point, later)))
    }

    /// The defender's turn, if a pass would lose in a way that leaves only some replies open.
    pub fn threatened_turn(&mut self, budget: &mut Budget) -> Result<Option<Turn>, Stopped> {
        let Some(pass) = self.after(None, |leaves| leaves.attack(budget))? else { return Ok(None) };
        if pass.zone.is_some() {
            return Ok(Some(Turn::new(&self.board, Some(&pass))));
        }
        let replies = if self.board.count(self.attacker, Threat::Five) > 0 {
            Some(root_moves(&self.board))
        } else {
            let fours = self.after(None, |leaves| {
                Ok(leaves.threats.fours(&mut leaves.board, budget)?.map(<[_]>::to_vec))
            })?;
            fours.map(|line| spoilers(&self.board, &line))
        };
        Ok(replies.map(|replies| Turn::rigid(&self.board, replies, &pass)))
    }

    /// At the defender's turn.
    fn defend(&mut self, budget: &mut Budget) -> Outcome {
        if self.board.count(!self.attacker, Threat::Five) > 0 {
            return Ok(None);
        }
        let Some(mut turn) = self.threatened_turn(budget)? else { return Ok(None) };
        while let Some(&reply) = turn.open.first() {
            let Some(proof) = self.after(Some(reply), |leaves| leaves.attack(budget))? else {
                return Ok(None);
            };
            turn.take(Some(reply), &proof);
        }
        Ok(turn.finish(&self.board))
    }

    /// The play from a position that is proven, against the longest defence that is found again.
    pub fn line(&mut self, budget: &mut Budget) -> Vec<Point> {
        let next = if self.board.mover() == self.attacker {
            self.attack(budget).ok().flatten().map(|proof| proof.first)
        } else {
            self.longest_defence(budget)
        };
        match next {
            None => Vec::new(),
            Some(five) if self.board.threat(self.board.mover(), five) == Threat::Five => vec![five],
            Some(point) => [vec![point], self.after(next, |leaves| leaves.line(budget))].concat(),
        }
    }

    fn longest_defence(&mut self, budget: &mut Budget) -> Option<Point> {
        let mut length = |reply: Point, leaves: &mut Self| {
            let proof = leaves.after(Some(reply), |leaves| leaves.attack(budget));
            proof.ok().flatten().map(|proof| proof.plies)
        };
        root_moves(&self.board).into_iter().max_by_key(|&reply| length(reply, self))
    }
}
