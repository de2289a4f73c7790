//! What the outline of a deep win takes for granted: who wins, and with which first moves.
//!
//! Both come from a search of a fixed size in whole numbers, so that every machine hopes the same.

use crate::rules::{Cell, Position, Value};
use crate::search::alpha_beta::root::{Plan, rank};
use crate::search::alpha_beta::{SearchContext, SearchLimits, Table};
use crate::search::board::Board;
use crate::search::board::moves::root_moves;
use crate::search::network::Network;
use crate::search::{Method, Unlimited};

const LIMITS: SearchLimits = SearchLimits { nodes: 200_000, ..SearchLimits::FULL };
const TABLE_BYTES: usize = 4 << 20;
/// An estimate of about 80%.
const LEAST_LEAD: i32 = 280;

/// The best move with its score, for a position in which no move wins at once.
fn best(position: &Position) -> (Cell, i32) {
    let board = Board::new(position);
    let mut points = root_moves(&board);
    if position.free_count() == position.game().size() {
        // The centre has the most mirror images, and so the fewest jobs.
        points.truncate(1);
    }
    let table = Table::new(TABLE_BYTES);
    let context = SearchContext::new(Network::of_play(position.game()), &table);
    let best = rank(&board, points, Plan::new(context, LIMITS), &Unlimited)[0];
    (board.cell(best.point), best.score)
}

/// A win or a loss; `None` for a position that is the prover's, over, or too even.
pub(super) fn hoped_value(position: &Position) -> Option<Value> {
    if position.is_over() || Method::of(position).uses_prover() {
        return None;
    } else if !position.winning_moves(position.mover()).is_empty() {
        return Some(Value::Win);
    }
    let (_, score) = best(position);
    (score.abs() >= LEAST_LEAD).then_some(if score > 0 { Value::Win } else { Value::Loss })
}

/// The attacker's, after some moves. No move may win at once there.
pub(super) fn hoped_move(position: &Position, moves: &[Cell]) -> Option<Cell> {
    let position = moves.iter().try_fold(position.clone(), |at, &cell| at.after(cell).ok())?;
    (!position.is_over()).then(|| best(&position).0)
}
