//! Formats that are bare numbers and have no header: Gomotur's `.rec` and Yixin-Board's `.sav`.

use super::import::{Import, Move, Place, TOO_MANY_STONES};
use super::{Format, RecordError, text};
use crate::rules::typed;

const GOMOTURS_SIDE: usize = 20;

fn numbers<const N: usize>(line: &str, separator: fn(char) -> bool) -> Option<[usize; N]> {
    let parts = line.split(separator).filter(|part| !part.is_empty()).take(N + 1);
    parts.map(typed::number).collect::<Option<Vec<usize>>>()?.try_into().ok()
}

fn bad_line((line, text): (usize, &str)) -> RecordError {
    RecordError::BadLine { line, text: typed::excerpt(text) }
}

/// Two names, then `x,y,ms` from 0, and perhaps an error code. `None` if it starts otherwise.
pub(super) fn read_rec(content: &str) -> Option<Result<Import, RecordError>> {
    let timed = |line: &str| numbers::<3>(line, |character| character == ',');
    let lines: Vec<(usize, &str)> = text::lines(content).take(TOO_MANY_STONES + 2).collect();
    let [(_, first), (_, second), moves @ ..] = &lines[..] else { return None };
    timed(moves.first()?.1).filter(|_| timed(second).is_none())?;
    let moves = match moves {
        [moves @ .., (_, code)] if code.parse::<i64>().is_ok() => moves,
        _ => moves,
    };
    let stone = |&(line, text): &(usize, &str)| {
        let [x, y, _] = timed(text).ok_or_else(|| bad_line((line, text)))?;
        Ok(Move::Stone { place: Place::at(x, y, text), line })
    };
    let names = [first, second].map(|name| text::name(name));
    let size = Some((GOMOTURS_SIDE, GOMOTURS_SIDE, 1));
    let moves: Result<Vec<Move>, RecordError> = moves.iter().map(stone).collect();
    Some(moves.map(|moves| Import { names, size, moves, ..Import::new(Format::Rec) }))
}

/// Height, width and the number of moves, then `row column` from 0. `None` if it starts otherwise.
pub(super) fn read_sav(content: &str) -> Option<Result<Import, RecordError>> {
    let mut lines = text::lines(content).peekable();
    let [height, width, count] =
        [(); 3].map(|()| lines.next().and_then(|(_, line)| typed::number(line)));
    let size = Some((width?, height?, 1));
    let count = count?;
    if lines.peek().map_or(count > 0, |(_, line)| numbers::<2>(line, typed::is_blank).is_none()) {
        return None;
    }
    let stone = |(line, text): (usize, &str)| {
        let [y, x] = numbers(text, typed::is_blank).ok_or_else(|| bad_line((line, text)))?;
        Ok(Move::Stone { place: Place::at(x, y, text), line })
    };
    let mut read = || {
        let moves: Vec<Move> =
            lines.by_ref().take(count.min(TOO_MANY_STONES)).map(stone).collect::<Result<_, _>>()?;
        match lines.next() {
            Some(extra) if moves.len() == count => Err(bad_line(extra)),
            None if moves.len() < count => Err(RecordError::Truncated { line: 3 + moves.len() }),
            _ => Ok(Import { size, moves, ..Import::new(Format::Sav) }),
        }
    };
    Some(read())
}
