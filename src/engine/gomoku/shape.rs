//! What a stone in a free cell would make along one line, by table look-up.
//!
//! Each side of the cell is a *half*: one bit for each own stone, nearest first, below a top bit
//! that stands for the first enemy stone or the edge. `_X.XO` seen from `_` is `0b1101`.

use std::sync::OnceLock;

use strum::EnumCount;

use crate::rules::{Game, Rule};

/// Which runs win. The search is sound for the rules that this describes.
#[derive(Clone, Copy, PartialEq, Eq, EnumCount)]
pub(super) enum Five {
    OrMore,
    Exactly,
}

impl Five {
    pub(super) fn under(rule: Rule) -> Option<Five> {
        match rule {
            Rule::Freestyle => Some(Five::OrMore),
            Rule::Exact => Some(Five::Exactly),
            // A row may be longer than this search's board.
            Rule::Treblecross | Rule::Row => None,
        }
    }
}

/// A line's worth, named as for K = 5: a `Four` is one move from a win, whatever K is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, strum::VariantArray)]
#[repr(u8)]
pub(super) enum Shape {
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
}

impl Shape {
    pub(super) const ALL: &[Shape] = <Shape as strum::VariantArray>::VARIANTS;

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
            (Dead, _) => Dead,
        }
    }

    /// The narrowest shape of the same kind.
    pub(super) fn kind(self) -> Shape {
        match self {
            Shape::WideTwo | Shape::WidestTwo => Shape::OpenTwo,
            Shape::WideThree => Shape::Three,
            Shape::WideOpenThree => Shape::OpenThree,
            other => other,
        }
    }
}

/// The shape of every pair of halves, under one rule.
pub(super) struct Shapes {
    /// How far a cell's neighbours matter: K - 1, and one more where an overline does not win.
    pub(super) reach: usize,
    table: Box<[Shape; 1 << 16]>,
}

impl Shapes {
    pub(super) fn of(game: Game) -> &'static Shapes {
        static TABLES: [[OnceLock<Shapes>; Five::COUNT]; 9] =
            [const { [const { OnceLock::new() }; Five::COUNT] }; 9];
        let five = Five::under(game.rule()).expect("the engine sends only sound rules here");
        TABLES[game.run()][five as usize].get_or_init(|| Shapes::build(game.run(), five))
    }

    fn build(run: usize, five: Five) -> Shapes {
        let (reach, winning_lengths) = match five {
            Five::OrMore => (run - 1, run..=usize::MAX),
            Five::Exactly => (run, run..=run),
        };
        let mut shapes = Shapes { reach, table: Box::new([Shape::Dead; 1 << 16]) };
        let fullest = u8::MAX >> (7 - reach);
        let adjacent = |half: u8| (half ^ 1 << half.ilog2()).trailing_ones() as usize;
        // A further stone raises a half's number, so the shapes that one depends on are ready.
        for back in (1..=fullest).rev() {
            for on in (1..=fullest).rev() {
                let length = adjacent(back) + 1 + adjacent(on);
                shapes.table[key([back, on])] = if winning_lengths.contains(&length) {
                    Shape::Five
                } else {
                    let next = || shapes.next_stones([back, on]).map(|(_, shape)| shape.kind());
                    let best = next().max().unwrap_or(Shape::Dead);
                    Shape::one_move_before(best, next().filter(|&shape| shape == best).count())
                };
            }
        }
        shapes
    }

    #[inline]
    pub(super) fn get(&self, halves: [u8; 2]) -> Shape {
        self.table[key(halves)]
    }

    /// The halves without the own stones that add nothing to their shape, the farthest first.
    pub(super) fn without_bystanders(&self, mut halves: [u8; 2]) -> [u8; 2] {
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
    pub(super) fn next_stones(&self, halves: [u8; 2]) -> impl Iterator<Item = (isize, Shape)> {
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
