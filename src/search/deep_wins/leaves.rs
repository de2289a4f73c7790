//! Closes a position without a choice between moves: by a proof that is kept, or by fours. It works
//! out the zones as it goes.

use super::proofs::{Proof, Proofs, Stones};
use super::turn::Turn;
use super::zone::Zone;
use crate::rules::Rule;
use crate::search::board::Board;
use crate::search::board::moves::root_moves;
use crate::search::board::pattern::{Legality, Threat};
use crate::search::board::point::Point;
use crate::search::fours::{Care, Fours};
use crate::search::limits::clock::{Budget, Stopped};
use crate::search::side::Side;
use crate::search::threats::spoilers;

/// `None` if it is not proven.
pub type Outcome = Result<Option<Proof>, Stopped>;

const NODES_FOR_FOURS: u64 = 400;

pub struct Leaves {
    pub board: Board,
    pub attacker: Side,
    fours: Fours,
    proofs: Proofs,
    stones: Stones,
    /// Since the root. `None` is a pass.
    moves: Vec<Option<Point>>,
}

impl Leaves {
    pub fn new(board: Board, attacker: Side, bytes: usize) -> Leaves {
        Leaves {
            proofs: Proofs::new(bytes, board.is_monotone(!attacker)),
            board,
            attacker,
            fours: Fours::new(Care::Quick),
            stones: Stones::default(),
            moves: Vec::new(),
        }
    }

    pub fn stones(&self) -> &Stones {
        &self.stones
    }

    pub fn moves(&self) -> &[Option<Point>] {
        &self.moves
    }

    /// Makes a move that is no five, or passes, until `leave` takes that back.
    pub fn enter(&mut self, point: Option<Point>) {
        self.moves.push(point);
        self.stones.toggle(point, self.board.mover() == self.attacker);
        self.stones.passes += u8::from(point.is_none());
        match point {
            Some(point) => self.board.play(point),
            None => self.board.pass(),
        }
    }

    /// Gives the move that it took back.
    pub fn leave(&mut self) -> Option<Point> {
        let point = self.moves.pop()?;
        match point {
            Some(_) => self.board.undo(),
            None => self.board.pass(),
        }
        self.stones.toggle(point, self.board.mover() == self.attacker);
        self.stones.passes -= u8::from(point.is_none());
        point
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

    /// Whether the proof after a reply is kept, and is that reply's own.
    pub fn has_case(&self, reply: Point) -> bool {
        let mut stones = self.stones;
        stones.toggle(Some(reply), false);
        self.proofs.has(&stones)
    }

    /// The proof before a move of the attacker's, from that after it.
    fn before(&self, point: Point, later: Proof) -> Proof {
        // A far stone could make a false three true, and so forbid the move.
        let is_doubtful = self.board.is_restricted(self.attacker)
            && Legality::of(self.board.shapes_in(self.attacker, point)) == Legality::Doubtful;
        let mut zone = later.zone.filter(|_| !is_doubtful);
        zone.iter_mut().for_each(|zone| zone.add_to_core(point));
        Proof { zone, plies: later.plies + 1, size: later.size + 1.0, first: point }
    }

    /// As `before`, and keeps it.
    pub fn keep(&mut self, point: Point, later: Proof) -> Proof {
        let proof = self.before(point, later);
        self.proofs.keep(&self.stones, proof.clone());
        proof
    }

    /// At the attacker's turn. A win by fours has the smallest zone, and the fewest replies.
    pub fn attack(&mut self, budget: &mut Budget) -> Outcome {
        let line = self.chain_of_fours(budget)?;
        Ok(self.follow(&line, budget)?.or_else(|| self.recall()))
    }

    /// From its five backwards; empty if none is found. The short ones are tried first.
    pub(super) fn chain_of_fours(&mut self, budget: &mut Budget) -> Result<Vec<Point>, Stopped> {
        for most in [1, Fours::MOST] {
            let search = |budget: &mut Budget| self.fours.wins(&mut self.board, most, budget);
            if budget.within(NODES_FOR_FOURS, search)? == Some(true) {
                return Ok(self.fours.reversed_line.clone());
            }
        }
        Ok(Vec::new())
    }

    /// Proves what is left of a chain of fours.
    fn follow(&mut self, reversed_line: &[Point], budget: &mut Budget) -> Outcome {
        if self.board.count(self.attacker, Threat::Five) > 0 {
            return Ok(Some(self.five()));
        }
        let [rest @ .., block, four] = reversed_line else { return Ok(None) };
        let later = self.after(Some(*four), |leaves| {
            if leaves.board.count(!leaves.attacker, Threat::Five) > 0 {
                return Ok(None);
            }
            let Some(mut turn) = leaves.threatened_turn(budget)? else { return Ok(None) };
            while let Some(&reply) = turn.open.first() {
                let proof = leaves.after(Some(reply), |leaves| {
                    if reply == *block {
                        leaves.follow(rest, budget)
                    } else {
                        leaves.attack(budget)
                    }
                })?;
                let Some(proof) = proof else { return Ok(None) };
                turn.take(Some(reply), &proof);
            }
            Ok(turn.finish(&leaves.board))
        })?;
        Ok(later.map(|later| self.before(*four, later)))
    }

    fn five(&self) -> Proof {
        let first = self.board.find_threat(self.attacker, Threat::Five);
        // In caro, a stone beyond a five's end can shut it.
        let has_zone = self.board.game().rule() != Rule::Caro;
        let zone = has_zone.then(|| Zone::before_five(&self.board));
        self.before(first, Proof { zone, plies: 0, size: 0.0, first })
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
            let line = self.after(None, |leaves| leaves.chain_of_fours(budget))?;
            (!line.is_empty()).then(|| spoilers(&self.board, &line))
        };
        Ok(replies.map(|replies| Turn::rigid(&self.board, replies, &pass)))
    }
}
