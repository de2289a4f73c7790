//! Whether a guess at a program's keys and drawing explains what it printed.

use super::board::{Board, Marks, Reader, Seen, computers_move};
use crate::grading::fault::Fault;

/// A fresh game, up to the reply to our first move. Its texts are plain, since each is read many times.
pub struct Probe {
    /// The place of its key among the keys.
    pub key: usize,
    pub before: String,
    pub after: String,
    pub crash: Option<Fault>,
}

/// A probe's boards, as one guess reads them.
pub struct Exchange {
    key: usize,
    before: Board,
    after: Vec<Board>,
    has_crashed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    None,
    /// Our marks always show, and the computer never makes one.
    OneSided,
    /// Most probes are as they should be, and none has our mark in a wrong cell.
    Mostly,
    /// Each key has put our mark in its cell, and the computer has mostly added one of its own.
    Wholly,
}

pub fn is_start(board: &Board) -> bool {
    board.iter().filter(|&&seen| seen != Seen::Free).count() <= 1
}

/// The board before our first move. One that could not be that is an example among the instructions.
pub fn first_board(reader: &Reader, text: &str, marks: &Marks, size: usize) -> Board {
    let last = reader.boards(text, marks, size).pop();
    let start = last.filter(|board| is_start(board) && !board.contains(&Seen::Human));
    start.unwrap_or_else(|| vec![Seen::Free; size])
}

pub fn exchanges(probes: &[Probe], reader: &Reader, marks: &Marks, size: usize) -> Vec<Exchange> {
    let read = |probe: &Probe| Exchange {
        key: probe.key,
        has_crashed: probe.crash.is_some(),
        before: first_board(reader, &probe.before, marks, size),
        after: reader.boards(&probe.after, marks, size),
    };
    probes.iter().map(read).collect()
}

pub fn fit(exchanges: &[Exchange], marks: &Marks, cell_of: impl Fn(usize) -> usize) -> Fit {
    let ours = if marks.human == marks.computer { Seen::Computer } else { Seen::Human };
    let [mut tried, mut shown, mut answered, mut unanswered, mut crashed] = [0; 5];
    for Exchange { key, before, after, has_crashed } in exchanges {
        let cell = cell_of(*key);
        // If the computer has started there, anything may happen.
        if before.get(cell) != Some(&Seen::Free) {
            continue;
        }
        tried += 1;
        crashed += usize::from(*has_crashed && after.is_empty());
        let Some(last) = after.last() else { continue };
        if last.iter().enumerate().any(|(other, &seen)| other != cell && seen == Seen::Human) {
            return Fit::None;
        }
        let mut board = before.clone();
        board[cell] = ours;
        shown += usize::from(after.iter().any(|board| board[cell] == ours));
        answered += usize::from(computers_move(&board, last).is_some());
        unanswered += usize::from(board == *last);
    }
    if !marks.has_computer() {
        if unanswered == exchanges.len() { Fit::OneSided } else { Fit::None }
    } else if 2 * answered <= exchanges.len() {
        // A mistake in its indices makes a program crash on a whole row and column.
        if 3 * answered >= exchanges.len() && crashed > 0 && answered + crashed == tried {
            Fit::Mostly
        } else {
            Fit::None
        }
    } else if shown == tried {
        Fit::Wholly
    } else {
        Fit::Mostly
    }
}
