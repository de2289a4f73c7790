//! What the network is told of a cell. The trainer is told the same.

use crate::search::board::Board;
use crate::search::board::point::Point;
use crate::search::board::shape::{Five, Shape};
use crate::search::side::Side;

/// How many cells either way a cell hears along a line.
pub const REACH: usize = 4;
/// The halves that reach four cells.
pub const HALVES: usize = 31;
/// A line is an unordered pair of halves, and is straight or diagonal.
const PAIRS: usize = HALVES * (HALVES + 1) / 2;
pub const LINES: usize = 2 * PAIRS;
/// A ray is a line as it is seen towards one of its halves.
pub const RAYS: usize = 2 * HALVES * HALVES;

/// What a cell's shapes must come to, over both sides and all lines, for it to speak.
const AUDIBLE: u8 = 4;

/// By two packed shapes.
static LOUDNESS: [u8; 256] = {
    const fn loudness(shape: usize) -> u8 {
        match shape {
            _ if shape < Shape::Two as usize => 0,
            _ if shape == Shape::Two as usize => AUDIBLE / 4,
            _ if shape == Shape::OpenTwo as usize => AUDIBLE / 2,
            _ => AUDIBLE,
        }
    }
    let mut sums = [0; 256];
    let mut packed = 0;
    while packed < 256 {
        sums[packed] = loudness(packed / 16) + loudness(packed % 16);
        packed += 1;
    }
    sums
};

/// By two halves that reach up to five cells, the numbers of their line and of the first one's ray.
static NUMBERS: [[[u16; 2]; 256]; 64] = {
    const fn number(half: usize) -> usize {
        if half > HALVES { (half % 16 + 16) - 1 } else { half.saturating_sub(1) }
    }
    let mut numbers = [[[0; 2]; 256]; 64];
    let mut index = 0;
    while index < 64 * 64 {
        let behind = number(index % 64);
        let ahead = number(index / 64);
        let (low, high) = if behind < ahead { (behind, ahead) } else { (ahead, behind) };
        numbers[index / 64][index % 64] =
            [(high * (high + 1) / 2 + low) as u16, (behind * HALVES + ahead) as u16];
        index += 1;
    }
    numbers
};

/// Whether the network looks at a cell. The half of the free cells in line with a stone that it
/// leaves out have only 2% of the best moves.
#[inline(always)]
pub fn speaks(board: &Board, point: Point) -> bool {
    let shapes = board.packed_shapes(point).map(u16::to_le_bytes);
    let loudness: u8 = shapes.as_flattened().iter().map(|&two| LOUDNESS[usize::from(two)]).sum();
    (loudness >= AUDIBLE) & board.is_free(point)
}

/// What one side has in a cell.
pub struct Inputs {
    /// Of the first layer: its four lines, then its pattern, numbered after the lines.
    pub rows: [u16; 5],
    /// By direction, the one that goes back.
    pub rays: [u16; 4],
}

impl Inputs {
    #[inline(always)]
    pub fn of(board: &Board, side: Side, point: Point) -> Inputs {
        let mut rows = [LINES as u16 + board.pattern(side, point); 5];
        let mut rays = [0; 4];
        for (direction, halves) in board.halves(point).iter().enumerate() {
            let halves = usize::from(u16::from_le_bytes(halves[side]));
            let [line, ray] = NUMBERS.as_flattened()[halves % (64 * 256)];
            rows[direction] = line + (direction / 2 * PAIRS) as u16;
            rays[direction] = ray + (direction / 2 * RAYS / 2) as u16;
        }
        Inputs { rows, rays }
    }
}

/// The same line, seen the other way.
#[inline(always)]
pub fn opposite(ray: usize) -> usize {
    let halves = ray % (RAYS / 2);
    ray - halves + halves % HALVES * HALVES + halves / HALVES
}

/// By side, the number of what it needs to win. That is how the network knows the rule.
pub fn goals(board: &Board) -> [usize; 2] {
    Five::under(board.game().rule()).map_or([0; 2], |fives| fives.map(|five| five as usize))
}
