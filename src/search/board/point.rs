//! Cells as the search numbers them.

use crate::rules::DIRECTIONS;
use crate::search::side::Side;

/// A cell as `(y + 1) * STRIDE + x`. The spare rows and columns are the edge.
pub type Point = u16;

pub const STRIDE: usize = 32;
pub const POINTS: usize = 1024;
/// Lies on the edge, so it is never a move.
pub const NO_POINT: Point = 0;

#[inline]
pub fn slot(point: Point) -> usize {
    usize::from(point) % POINTS
}

#[inline]
pub fn along(point: Point, direction: usize, steps: isize) -> Point {
    let (right, down) = DIRECTIONS[direction];
    point.wrapping_add_signed(((down * STRIDE as isize + right) * steps) as i16)
}

/// A stone's share of the hash, by the SplitMix64 finaliser.
#[inline]
pub fn stone_key(point: Point, side: Side) -> u64 {
    let mut key = (u64::from(point) * 2 + side as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    key = (key ^ key >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    key = (key ^ key >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    key ^ key >> 31
}

pub const NEARNESS_CLASSES: usize = 12;

/// How far apart two cells are, up to 5, and whether they share a line.
#[inline]
pub fn nearness(one: Point, other: Point) -> usize {
    const WIDE: usize = 2 * STRIDE;
    /// By the steps down and across from one cell to the other, each with `STRIDE` added.
    static CLASSES: [u8; WIDE * WIDE] = {
        let mut classes = [0; WIDE * WIDE];
        let mut index = 0;
        while index < WIDE * WIDE {
            let down = (index / WIDE).abs_diff(STRIDE);
            let across = (index % WIDE).abs_diff(STRIDE);
            let steps = if down > across { down } else { across };
            let aligned = across == 0 || down == 0 || across == down;
            classes[index] = if steps < 5 { 2 * steps as u8 } else { 10 } + aligned as u8;
            index += 1;
        }
        classes
    };
    let wide = |point: Point| slot(point) + slot(point) / STRIDE * STRIDE;
    let steps = wide(one) + (STRIDE * WIDE + STRIDE - wide(other));
    if other == NO_POINT { 0 } else { usize::from(CLASSES[steps % (WIDE * WIDE)]) }
}
