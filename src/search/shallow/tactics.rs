//! What can be seen one move ahead, in any game.

use crate::rules::{Cell, Position, Rule, Status};
use crate::search::grundy::segments::safe_segments;

/// The cells in which the mover could win next after `cell`, if they are too many to block.
pub fn fork(position: &Position, cell: Cell) -> Option<Vec<Cell>> {
    let next = position.after(cell).ok()?;
    let threats = next.winning_moves(position.mover());
    (threats.len() > 1
        && next.winning_moves(next.mover()).is_empty()
        && !next.is_over()
        && parries(&next).is_empty())
    .then_some(threats)
}

/// The moves that win at once or, failing those, the moves that block such a win.
pub fn urgent_moves(position: &Position) -> Vec<Cell> {
    let wins = position.winning_moves(position.mover());
    if !wins.is_empty() {
        return wins;
    }
    let parries = parries(position);
    let mut blocks = position.winning_moves(position.opponent());
    blocks.retain(|&cell| position.after(cell).is_ok());
    if parries.is_empty() { blocks } else { parries }
}

/// Where the opponent threatens to win at once, the legal moves after which it no longer can.
pub fn parries(position: &Position) -> Vec<Cell> {
    let opponent = position.opponent();
    let threats = position.winning_moves(position.opponent());
    let stops = |&cell: &Cell| {
        position.after(cell).is_ok_and(|next| next.winning_moves(opponent).is_empty())
    };
    match position.game().rule() {
        _ if threats.is_empty() => threats,
        // A five can be shut as well as blocked.
        Rule::Caro => position.legal_moves().filter(stops).collect(),
        Rule::Renju => threats.into_iter().filter(stops).collect(),
        Rule::Freestyle | Rule::Exact | Rule::Row | Rule::Treblecross if threats.len() == 1 => {
            threats
        }
        Rule::Freestyle | Rule::Exact | Rule::Row | Rule::Treblecross => Vec::new(),
    }
}

/// Whether a line of play ends with a winning stone.
pub fn ends_in_a_win(position: &Position, line: &[Cell]) -> bool {
    let mut end = position.clone();
    line.iter().all(|&cell| end.play(cell).is_ok()) && end.status() == Status::Won
}

/// The moves among which the `sensible` level draws lots.
pub fn sensible_choices(position: &Position) -> Vec<Cell> {
    let game = position.game();
    let wins = position.winning_moves(position.mover());
    if !wins.is_empty() {
        return wins;
    }
    let choices = match game.rule() {
        Rule::Treblecross => {
            safe_segments(position).into_iter().flatten().map(|index| game.cell(index)).collect()
        }
        Rule::Freestyle | Rule::Exact | Rule::Row | Rule::Renju | Rule::Caro => parries(position),
    };
    if choices.is_empty() { position.legal_moves().collect() } else { choices }
}
