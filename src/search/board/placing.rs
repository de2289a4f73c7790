//! What a new stone changes in the free cells in line with it.
//!
//! Which of them are taken or hidden is hard to predict, so nothing here branches on that.

use std::hint::select_unpredictable;

use super::pattern::Rated;
use super::point::{Point, along, slot, stone_key};
use super::{Board, Content, tally};
use crate::rules::Rule;
use crate::search::side::Side;

/// Eight rays of at most seven cells, rounded up so that a mask bounds an index.
const MOST_NEIGHBOURS: usize = 64;

/// A free cell in line with the stone.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
struct Neighbour {
    point: Point,
    direction: u16,
    /// In its two halves of that line: the stone's bit, and the bits beyond it.
    bit: u16,
    beyond: u16,
}

impl Board {
    pub(super) fn place(&mut self, point: Point, owner: Side) {
        let outlook = &mut self.outlooks[slot(point)];
        self.trail.push(*outlook);
        for side in Side::BOTH {
            self.totals.tallies[side] -= tally(outlook.patterns[side]);
            outlook.patterns[side] = Rated::default();
            self.threats[side][slot(point)] = 0;
        }
        self.contents[slot(point)] = Content::Stone;
        self.totals.hash ^= stone_key(point, owner);
        self.free -= 1;
        let mut neighbours = [Neighbour::default(); MOST_NEIGHBOURS];
        let count = match self.shapes[owner].reach {
            // With a constant, the usual cases are unrolled.
            4 => self.find_neighbours(point, 4, &mut neighbours),
            5 => self.find_neighbours(point, 5, &mut neighbours),
            reach => self.find_neighbours(point, reach, &mut neighbours),
        };
        let neighbours = &neighbours[..count];
        self.trail.extend(neighbours.iter().map(|neighbour| self.outlooks[slot(neighbour.point)]));
        if self.game.rule() == Rule::Caro {
            self.tell::<true, true>(neighbours, owner);
            self.tell::<false, true>(neighbours, !owner);
        } else {
            self.tell::<true, false>(neighbours, owner);
            self.tell::<false, false>(neighbours, !owner);
        }
    }

    #[inline(always)]
    fn find_neighbours(
        &self,
        stone: Point,
        reach: usize,
        found: &mut [Neighbour; MOST_NEIGHBOURS],
    ) -> usize {
        let mut count = 0;
        for direction in 0..4 {
            // A neighbour ahead has the stone in its half behind, and the other way round.
            for (sign, half) in [(1, 0x00ff), (-1, 0xff00)] {
                let mut is_on_board = true;
                for gap in 0..reach {
                    let point = along(stone, direction, sign * (gap as isize + 1));
                    let bit = 0x0101 << gap & half;
                    let beyond = (half << 1 << gap) & half;
                    found[count % MOST_NEIGHBOURS] =
                        Neighbour { point, direction: direction as u16, bit, beyond };
                    // Five steps cannot cross the edge and come back on the other side.
                    is_on_board &= reach <= 5 || self.contents[slot(point)] != Content::Edge;
                    count += usize::from(is_on_board & self.is_free(point));
                }
            }
        }
        count
    }

    /// Brings one side's halves, shapes and patterns up to date.
    #[inline(always)]
    fn tell<const IS_OWNER: bool, const IS_CARO: bool>(
        &mut self,
        neighbours: &[Neighbour],
        side: Side,
    ) {
        let shapes = self.shapes[side];
        let numbering = self.numbering[side];
        let mut total = self.totals.tallies[side];
        for &Neighbour { point, direction, bit, beyond } in neighbours {
            let direction = usize::from(direction) % 4;
            let outlook = &mut self.outlooks[slot(point)];
            let old = u16::from_le_bytes(outlook.halves[direction][side]);
            let new = if IS_OWNER { old | bit } else { old & !beyond | bit };
            // Beyond an enemy stone, nothing counts.
            let halves = select_unpredictable(old & beyond == 0, old, new).to_le_bytes();
            outlook.halves[direction][side] = halves;
            let table = if IS_CARO { self.table_for(side, point, direction) } else { shapes };
            let outlook = &mut self.outlooks[slot(point)];
            let shift = 4 * direction;
            outlook.shapes[side] =
                outlook.shapes[side] & !(15 << shift) | (table.get(halves) as u16) << shift;
            let pattern = numbering.number(outlook.shapes[side]);
            total = total + tally(pattern)
                - tally(std::mem::replace(&mut outlook.patterns[side], pattern));
            self.threats[side][slot(point)] = pattern.level();
        }
        self.totals.tallies[side] = total;
    }
}
