//! What can be seen one move ahead, in any game.

use super::{Reason, Solution, Verdict};
use crate::rules::{Cell, Position, Status};

/// The solution, if the mover has any of these `wins`.
pub(super) fn win_at_once(position: &Position, wins: &[Cell]) -> Option<Solution> {
    let cell = *wins.first()?;
    let reason = Reason::WinsNow { cell, cells: position.run_through(cell, position.mover())? };
    Some(Solution::new(Verdict::WIN_AT_ONCE, vec![cell], reason))
}

/// The cells in which the mover could win next after `cell`, if they are too many to block.
pub(super) fn fork(position: &Position, cell: Cell) -> Option<Vec<Cell>> {
    let next = position.after(cell).ok()?;
    let threats = next.winning_moves(position.mover());
    (threats.len() > 1 && next.winning_moves(next.mover()).is_empty()).then_some(threats)
}

/// The moves that win at once or, failing those, the moves that block such a win.
pub(super) fn urgent_moves(position: &Position) -> Vec<Cell> {
    let wins = position.winning_moves(position.mover());
    if wins.is_empty() { position.winning_moves(position.opponent()) } else { wins }
}

/// Whether a line of play ends with a winning stone.
pub(super) fn ends_in_a_win(position: &Position, line: &[Cell]) -> bool {
    let mut end = position.clone();
    line.iter().all(|&cell| end.play(cell).is_ok()) && end.status() == Status::Won
}
