//! How Treblecross falls apart into independent games.
//!
//! A cross within two cells of another lets the opponent win at once. So the game is really played
//! on the *safe* cells, whoever cannot move there loses, and their segments are independent.

use std::ops::Range;

use crate::rules::Position;

/// The runs of safe cells.
pub fn safe_segments(position: &Position) -> Vec<Range<usize>> {
    let size = position.game().size();
    let crosses =
        position.marks().iter().enumerate().filter_map(|(index, mark)| mark.map(|_| index));
    let mut segments = Vec::new();
    let mut start = 0;
    for cross in crosses.chain([size + 2]) {
        if start + 2 < cross {
            segments.push(start..cross - 2);
        }
        start = cross + 3;
    }
    segments
}

/// What is left of a segment on each side of a cross in it.
pub fn remains(segment: &Range<usize>, cell: usize) -> [Range<usize>; 2] {
    [segment.start..cell.saturating_sub(2), cell + 3..segment.end]
}
