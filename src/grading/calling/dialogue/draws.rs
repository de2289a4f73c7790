//! When a program may end a game as a draw before the board is full.

use super::text::tail;
use crate::grading::patterns::patterns;
use crate::rules::{Cell, Position};

patterns! {
    WINNER = r"\b(i|you|computer|[xo]) (wins?|won|los[et])\b|(победил|выиграл|проиграл)";
    DRAW = r"draw|\btie|\bcat|no ?(one|body)|stalemate|ничь|дружба|никто|rem\S{1,2}z";
}

/// With no more free cells than these, a person sees the draw too.
const FEW_CELLS: usize = 4;

/// Whether the last result that the screen names is a draw.
pub fn names_a_draw(screen: &str) -> bool {
    let text = tail(screen, 30);
    let result = text.lines().rfind(|line| DRAW.is_match(line) || WINNER.is_match(line));
    result.is_some_and(|line| DRAW.is_match(line))
}

/// Whether neither side has the moves left to complete a line.
fn is_dead(position: &Position) -> bool {
    let free = position.free_count();
    let sides = [(position.mover(), free.div_ceil(2)), (position.opponent(), free / 2)];
    let can_complete = |line: &Vec<Cell>| {
        sides.iter().any(|&(mark, moves)| {
            let needed = line.iter().filter(|&&cell| position.mark(cell) != Some(mark));
            needed.clone().count() <= moves
                && needed.into_iter().all(|&cell| position.mark(cell).is_none())
        })
    };
    !position.game().lines().any(|line| can_complete(&line))
}

/// For the side to move, with the best play: 1, 0 or -1.
fn value(position: &Position) -> i8 {
    if position.winning_run().is_some() {
        return -1;
    }
    let followers = position.legal_moves().filter_map(|cell| position.after(cell).ok());
    followers.map(|next| -value(&next)).max().unwrap_or(0)
}

/// Whether nobody can win any more, or nobody can force a win and the screen calls the draw.
pub fn may_end_as_a_draw(position: &Position, screen: &str) -> bool {
    let is_called =
        || position.free_count() <= FEW_CELLS && names_a_draw(screen) && value(position) == 0;
    !position.game().is_treblecross() && (is_dead(position) || is_called())
}
