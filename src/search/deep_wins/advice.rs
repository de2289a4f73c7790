//! What alpha-beta has left in its table, read as advice for a proof.
//!
//! The network of proofs overlooks a win that does not look like one, and then rates it so dear
//! that the search never comes back. So an advised search believes the table first, and believes
//! the network's largest sizes only in part.

use std::borrow::Borrow;

use super::appraisals::best_moves;
use super::{DeepWins, Guidance};
use crate::search::Clock;
use crate::search::alpha_beta::table::{Bound, Entry};
use crate::search::alpha_beta::{DECISIVE, PLY, Table, WIN};
use crate::search::board::Board;
use crate::search::limits::clock::{Budget, Stopped};
use crate::search::network::Candidate;
use crate::search::side::Side;

/// Of the natural logarithm of a size: up to where it is believed, and what share of the rest is.
const BELIEVED: f32 = 8.0;
const SHARE_OF_THE_REST: f32 = 0.2;
/// What each ply of a win that alpha-beta has seen adds to that logarithm.
const PER_PLY: f32 = 0.2;
/// How far the table's move is put ahead of the network's best, if it wins and if it is only good.
const LEAD_OF_A_WIN: i32 = 200;
const LEAD_OF_A_GOOD_MOVE: i32 = 100;
const LEAST_DEPTH: i32 = 2 * PLY;

/// For a proof of any length: the positions before alpha-beta is asked, its own, and those that
/// follow its advice, by what it has seen.
const NODES_BEFORE_A_LOOK: u64 = 20_000;
const NODES_FOR_A_LOOK: u64 = 200_000;
const NODES_FOR_A_WIN: u64 = 2_000_000;
const NODES_FOR_A_LEAD: u64 = 200_000;
const BYTES_FOR_A_LOOK: usize = 1 << 21;

pub struct Advice<'a>(Box<dyn Borrow<Table> + Send + Sync + 'a>);

impl Advice<'_> {
    /// Lower than without advice, so that unlikely moves get their turn.
    pub const POWER_OF_ODDS: f32 = 0.5;

    /// The logarithm of a proof's size, from the network's guess at that.
    pub fn log_of_size(&self, board: &Board, attacker: Side, guess: f32) -> f32 {
        let believed = guess.min(BELIEVED + SHARE_OF_THE_REST * (guess - BELIEVED));
        match self.plies_to_win(board, attacker) {
            Some(plies) => believed.min(PER_PLY * plies as f32),
            None => believed,
        }
    }

    fn entry(&self, board: &Board) -> Option<Entry> {
        (*self.0).borrow().get(board.hash())
    }

    fn plies_to_win(&self, board: &Board, attacker: Side) -> Option<i32> {
        let entry = self.entry(board)?;
        let score = i32::from(entry.score);
        let attackers = if board.mover() == attacker { score } else { -score };
        (attackers >= DECISIVE && entry.decides(score, 0)).then_some(WIN - attackers)
    }

    /// At the attacker's turn, puts the table's move ahead of the others.
    pub fn favour(&self, board: &Board, moves: &mut [Candidate]) {
        let entry = self.entry(board).filter(|entry| entry.bound != Bound::Upper);
        let Some(entry) = entry else { return };
        let lead = if i32::from(entry.score) >= DECISIVE {
            LEAD_OF_A_WIN
        } else if i32::from(entry.depth) >= LEAST_DEPTH {
            LEAD_OF_A_GOOD_MOVE
        } else {
            return;
        };
        let best = moves.iter().map(|one| one.order).max().unwrap_or(0);
        if let Some(advised) = moves.iter_mut().find(|one| one.point == entry.best) {
            advised.order = best + lead;
        }
    }
}

impl<'a> DeepWins<'a> {
    /// Follows an alpha-beta search from now on.
    pub fn take_advice(&mut self, table: impl Borrow<Table> + Send + Sync + 'a) {
        self.guidance = Guidance::Advice(Advice(Box::new(table)));
    }

    /// Runs a search that may be short or long. If it does not end soon, it takes the advice of a
    /// look with alpha-beta, and goes on as `advised_at_first`.
    pub fn with_a_look<T>(
        &mut self,
        budget: &mut Budget,
        search: impl Fn(&mut Self, &mut Budget) -> Result<T, Stopped>,
    ) -> Result<T, Stopped> {
        if let Some(found) = budget.within(NODES_BEFORE_A_LOOK, |budget| search(self, budget))? {
            return Ok(found);
        }
        let nodes = if self.look(budget.clock()) { NODES_FOR_A_WIN } else { NODES_FOR_A_LEAD };
        self.advised_at_first(nodes, budget, search)
    }

    /// Follows the advice for so many positions, and then asks for appraisals instead. What it has
    /// proven by then is kept.
    pub fn advised_at_first<T>(
        &mut self,
        nodes: u64,
        budget: &mut Budget,
        search: impl Fn(&mut Self, &mut Budget) -> Result<T, Stopped>,
    ) -> Result<T, Stopped> {
        if let Some(found) = budget.within(nodes, |budget| search(self, budget))? {
            return Ok(found);
        }
        self.guidance = Guidance::Appraisals(Table::new(self.table_bytes));
        search(self, budget)
    }

    /// Takes the advice of a new search, and says whether that has seen the end.
    fn look(&mut self, clock: &dyn Clock) -> bool {
        let table = Table::new(BYTES_FOR_A_LOOK);
        let moves = best_moves(self.board(), 1, NODES_FOR_A_LOOK, &table, clock);
        self.take_advice(table);
        moves.first().is_some_and(|best| best.score.abs() >= DECISIVE)
    }
}
