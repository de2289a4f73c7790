//! What the network is told of a cell. The trainer is told the same.

use crate::search::board::Board;
use crate::search::board::point::Point;
use crate::search::board::shape::Five;
use crate::search::side::Side;

/// How many cells either way a cell hears along a line.
pub const REACH: usize = 4;
/// The halves that reach four cells.
pub const HALVES: usize = 31;
/// A line is an unordered pair of halves, and is straight or diagonal.
const PAIRS: usize = HALVES * (HALVES + 1) / 2;
pub const LINES: usize = 2 * PAIRS;

/// By two halves that reach up to five cells, the number of their pair.
static PAIR_NUMBERS: [[u16; 256]; 64] = {
    const fn number(half: usize) -> usize {
        if half > HALVES { (half % 16 + 16) - 1 } else { half.saturating_sub(1) }
    }
    let mut numbers = [[0; 256]; 64];
    let mut index = 0;
    while index < 64 * 64 {
        let one = number(index / 64);
        let other = number(index % 64);
        let (low, high) = if one < other { (one, other) } else { (other, one) };
        numbers[index / 64][index % 64] = (high * (high + 1) / 2 + low) as u16;
        index += 1;
    }
    numbers
};

/// One side's rows of the first layer: its four lines, then its pattern, numbered after the lines.
pub type Rows = [usize; 5];

#[inline(always)]
pub fn rows(board: &Board, side: Side, point: Point) -> Rows {
    let halves = board.halves(point);
    let line = |direction: usize| {
        let halves = usize::from(u16::from_le_bytes(halves[direction][side]));
        usize::from(PAIR_NUMBERS.as_flattened()[halves % (64 * 256)]) + direction / 2 * PAIRS
    };
    [line(0), line(1), line(2), line(3), LINES + usize::from(board.pattern(side, point))]
}

/// By side, the number of what it needs to win. That is how the network knows the rule.
pub fn goals(board: &Board) -> [usize; 2] {
    Five::under(board.game().rule()).map_or([0; 2], |fives| fives.map(|five| five as usize))
}
