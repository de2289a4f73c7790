//! What a stone in a free cell would make along one line, by table look-up.
//!
//! Each side of the cell is a *half*: one bit for each own stone, nearest first, below a top bit
//! that stands for the first enemy stone or the edge. `_X.XO` seen from `_` is `0b1101`.

use std::sync::OnceLock;

use strum::EnumCount;

use crate::rules::{Game, Rule};

/// Which of a side's runs win. The search is sound for the rules that this describes.
#[derive(Clone, Copy, PartialEq, Eq, EnumCount)]
pub enum Five {
    OrMore,
    Exactly,
    /// X's in renju.
    WithoutFouls,
    /// As `OrMore`, but seen from as far as the other side's exact five. It is O's in renju.
    OrMoreFromAfar,
    /// In caro.
    Unshut,
}

impl Five {
    /// By side.
    pub fn of(game: Game) -> [Five; 2] {
        Five::under(game.rule()).expect("the engine sends only sound rules here")
    }

    /// By side.
    pub fn under(rule: Rule) -> Option<[Five; 2]> {
        match rule {
            Rule::Freestyle => Some([Five::OrMore; 2]),
            Rule::Exact => Some([Five::Exactly; 2]),
            Rule::Renju => Some([Five::WithoutFouls, Five::OrMoreFromAfar]),
            Rule::Caro => Some([Five::Unshut; 2]),
            // A row may be longer than this search's board.
            Rule::Treblecross | Rule::Row => None,
        }
    }
}

/// For each half, whether it ends at an enemy stone rather than at the edge. Only caro cares.
pub type Ends = [bool; 2];

/// How many own stones a half starts with.
pub fn adjacent(half: u8) -> usize {
    (half ^ 1 << half.ilog2()).trailing_ones() as usize
}

/// In caro, the offset of the free cell that would shut a five at its second end.
pub fn shutting_cell(halves: [u8; 2], ends: Ends) -> Option<isize> {
    let is_touched = |half: usize| adjacent(halves[half]) == halves[half].ilog2() as usize;
    [(0, -1), (1, 1)].into_iter().find_map(|(open, sign): (usize, isize)| {
        let shuts = !is_touched(open) && is_touched(1 - open) && ends[1 - open];
        shuts.then(|| sign * (adjacent(halves[open]) as isize + 1))
    })
}

/// A line's worth, named as for K = 5: a `Four` is one move from a win, whatever K is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
#[repr(u8)]
pub enum Shape {
    #[default]
    Dead,
    One,
    OpenOne,
    Two,
    OpenTwo,
    WideTwo,
    WidestTwo,
    Three,
    /// A closed three with more than two ways to make a four.
    WideThree,
    /// One move makes an open four.
    OpenThree,
    /// Two or more moves do.
    WideOpenThree,
    Four,
    /// Two or more moves win.
    OpenFour,
    Five,
    /// X's in renju: an overline, or two fours in this one line.
    Foul,
}

impl Shape {
    /// Those that patterns are made of.
    pub const ALL: &[Shape] =
        <Shape as strum::VariantArray>::VARIANTS.split_at(Shape::Foul as usize).0;

    /// The shapes that are packed one in each nibble, from the lowest.
    pub fn unpack(packed: u16) -> [Shape; 4] {
        let known = <Shape as strum::VariantArray>::VARIANTS;
        [0, 4, 8, 12]
            .map(|shift| known.get(usize::from(packed >> shift & 15)).copied().unwrap_or_default())
    }

    pub fn pack(shapes: [Shape; 4]) -> u16 {
        shapes.iter().rfold(0, |packed, &shape| packed << 4 | shape as u16)
    }

    /// Names a shape by the best one that a further stone makes of it, and in how many ways.
    fn one_move_before(best: Shape, ways: usize) -> Shape {
        use Shape::*;
        match (best, ways) {
            (Five, 1) => Four,
            (Five, _) => OpenFour,
            (OpenFour, 1) => OpenThree,
            (OpenFour, _) => WideOpenThree,
            (Four, ..=2) => Three,
            (Four, _) => WideThree,
            (OpenThree | WideOpenThree, ..=2) => OpenTwo,
            (OpenThree | WideOpenThree, 3) => WideTwo,
            (OpenThree | WideOpenThree, _) => WidestTwo,
            (Three | WideThree, _) => Two,
            (OpenTwo | WideTwo | WidestTwo, _) => OpenOne,
            (Two | OpenOne | One, _) => One,
            (Dead | Foul, _) => Dead,
        }
    }

    /// The narrowest shape of the same kind.
    pub fn kind(self) -> Shape {
        match self {
            Shape::WideTwo | Shape::WidestTwo => Shape::OpenTwo,
            Shape::WideThree => Shape::Three,
            Shape::WideOpenThree => Shape::OpenThree,
            other => other,
        }
    }
}

/// The shape of every pair of halves, under one rule.
pub struct Shapes {
    /// How far a cell's neighbours matter: K - 1, and one more where an overline does not win.
    pub reach: usize,
    table: Box<[Shape; 1 << 16]>,
}

impl Shapes {
    pub fn with_goal(run: usize, five: Five, ends: Ends) -> &'static Shapes {
        static TABLES: [[[OnceLock<Shapes>; 4]; Five::COUNT]; 9] =
            [const { [const { [const { OnceLock::new() }; 4] }; Five::COUNT] }; 9];
        let ends = ends.map(|is_enemy| is_enemy && five == Five::Unshut);
        let table = &TABLES[run][five as usize][usize::from(ends[0]) + 2 * usize::from(ends[1])];
        table.get_or_init(|| Shapes::build(run, five, ends))
    }

    fn build(run: usize, five: Five, ends: Ends) -> Shapes {
        let reach = if five == Five::OrMore { run - 1 } else { run };
        let mut shapes = Shapes { reach, table: Box::new([Shape::Dead; 1 << 16]) };
        let fullest = u8::MAX >> (7 - reach);
        // A further stone raises a half's number, so the shapes that one depends on are ready.
        for back in (1..=fullest).rev() {
            for on in (1..=fullest).rev() {
                shapes.table[key([back, on])] = shapes.work_out([back, on], run, five, ends);
            }
        }
        shapes
    }

    fn work_out(&self, halves: [u8; 2], run: usize, five: Five, ends: Ends) -> Shape {
        let length = adjacent(halves[0]) + 1 + adjacent(halves[1]);
        let room = (halves[0].ilog2() + 1 + halves[1].ilog2()) as usize;
        match five {
            Five::Unshut if room == run && ends == [true; 2] => return Shape::Dead,
            _ if length == run => return Shape::Five,
            Five::OrMore | Five::OrMoreFromAfar if length > run => return Shape::Five,
            Five::WithoutFouls if length > run => return Shape::Foul,
            _ => {}
        }
        let next = || {
            self.next_stones(halves)
                .map(|(_, shape)| shape.kind())
                .filter(|&shape| shape != Shape::Foul)
        };
        let best = next().max().unwrap_or(Shape::Dead);
        match (Shape::one_move_before(best, next().filter(|&shape| shape == best).count()), five) {
            (Shape::OpenFour, Five::WithoutFouls) if length != run - 1 => Shape::Foul,
            (Shape::OpenFour, Five::Unshut) if self.is_stoppable(halves, ends) => Shape::Four,
            (shape, _) => shape,
        }
    }

    /// In caro, whether one stone stops all fives that the halves threaten, by blocking or shutting.
    fn is_stoppable(&self, halves: [u8; 2], ends: Ends) -> bool {
        self.next_stones(halves).any(|(steps, _)| {
            let fives = self.next_stones(halves).filter(|&(_, shape)| shape == Shape::Five);
            fives.map(|(five, _)| five).all(|five| {
                let mut completed = halves;
                completed[usize::from(five > 0)] |= 1 << (five.abs() - 1);
                five == steps || shutting_cell(completed, ends) == Some(steps)
            })
        })
    }

    #[inline]
    pub fn get(&self, halves: [u8; 2]) -> Shape {
        self.table[key(halves)]
    }

    /// The halves without the own stones that add nothing to their shape, the farthest first.
    pub fn without_bystanders(&self, mut halves: [u8; 2]) -> [u8; 2] {
        let kind = self.get(halves).kind();
        for (gap, half) in (0..self.reach).rev().flat_map(|gap| [(gap, 0), (gap, 1)]) {
            let mut fewer = halves;
            fewer[half] &= !(1 << gap);
            let is_within_half = halves[half] >> gap > 1;
            if is_within_half && self.get(fewer).kind() == kind {
                halves = fewer;
            }
        }
        halves
    }

    /// Each free cell of the halves, as its offset, with the shape that a stone there gives.
    pub fn next_stones(&self, halves: [u8; 2]) -> impl Iterator<Item = (isize, Shape)> {
        [(0, -1), (1, 1)].into_iter().flat_map(move |(side, sign): (usize, isize)| {
            let free = (0..halves[side].ilog2()).filter(move |bit| halves[side] >> bit & 1 == 0);
            free.map(move |bit| {
                let mut next = halves;
                next[side] |= 1 << bit;
                (sign * (bit as isize + 1), self.get(next))
            })
        })
    }
}

#[inline]
fn key(halves: [u8; 2]) -> usize {
    usize::from(u16::from_le_bytes(halves))
}
