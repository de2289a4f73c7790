//! What renju and caro change on the search's board: which moves are legal, and which stop a five.

use super::pattern::{Legality, Threat};
use super::point::{NO_POINT, Point, along, slot};
use super::shape::{Ends, Five, Shape, Shapes, shutting_cell};
use super::{Board, Content};
use crate::rules::Rule;
use crate::search::side::Side;

/// With fewer free cells, X in renju might run out of legal moves, and so draw a lost game.
const ROOMY: usize = 100;

impl Board {
    /// Whether every free cell is a legal move, and a four has just one answer.
    #[inline]
    pub fn has_plain_rule(&self) -> bool {
        match self.game.rule() {
            Rule::Freestyle | Rule::Exact | Rule::Treblecross | Rule::Row => true,
            Rule::Renju | Rule::Caro => false,
        }
    }

    #[inline]
    pub fn is_restricted(&self, side: Side) -> bool {
        side == Side::X && self.game.rule() == Rule::Renju
    }

    /// Whether a further stone can never hurt this side.
    pub fn is_monotone(&self, side: Side) -> bool {
        // In renju, O's stone can make a forbidden point legal.
        matches!(self.goals[side], Five::OrMore | Five::OrMoreFromAfar)
            && self.game.rule() != Rule::Renju
    }

    /// Whether a side that cannot stop a threat is sure to have some other move, and so to lose.
    pub fn has_spare_moves(&self, side: Side) -> bool {
        !self.is_restricted(side) || self.is_roomy()
    }

    /// Whether there are moves far from all that matters.
    pub fn is_roomy(&self) -> bool {
        self.free >= ROOMY
    }

    /// Whether the side to move may take a free cell.
    #[inline]
    pub fn is_legal(&self, point: Point) -> bool {
        !self.is_restricted(self.mover) || !self.is_forbidden(point)
    }

    pub fn legal_points(&self) -> impl Iterator<Item = Point> {
        self.free_points().filter(|&point| self.is_legal(point))
    }

    /// Whether renju forbids X a free cell.
    pub fn is_forbidden(&self, point: Point) -> bool {
        // Every foul has a line with an open three or more.
        let packed = self.outlooks[slot(point)].shapes[Side::X];
        if [0, 4, 8, 12].iter().all(|shift| packed >> shift & 15 < Shape::OpenThree as u16) {
            return false;
        }
        match Legality::of(Shape::unpack(packed)) {
            Legality::Allowed => false,
            Legality::Forbidden => true,
            Legality::Doubtful => {
                (0..4).filter(|&direction| self.is_real_three(point, direction)).count() > 1
            }
        }
    }

    fn is_real_three(&self, point: Point, direction: usize) -> bool {
        let allows_straight_four = |fourth: Point| {
            // The first stone changes none of the fourth's other lines.
            let mut shapes = self.shapes_in(Side::X, fourth);
            shapes[direction] = Shape::OpenFour;
            match Legality::of(shapes) {
                Legality::Allowed => !shapes.contains(&Shape::Five),
                Legality::Forbidden => false,
                Legality::Doubtful => {
                    let mut after = self.clone();
                    after.place(point, Side::X);
                    !after.is_forbidden(fourth)
                }
            }
        };
        self.shape(Side::X, point, direction).kind() == Shape::OpenThree
            && self.straight_fours(point, direction).any(allows_straight_four)
    }

    /// The cells in which X would make a straight four in a line, after a stone in this one.
    pub fn straight_fours(&self, point: Point, direction: usize) -> impl Iterator<Item = Point> {
        let fours = self.next_stones(Side::X, point, direction);
        fours
            .filter(|&(_, shape)| shape == Shape::OpenFour)
            .map(move |(steps, _)| along(point, direction, steps))
    }

    #[inline(always)]
    fn ends(&self, side: Side, point: Point, direction: usize) -> Ends {
        let halves = self.outlooks[slot(point)].halves[direction][side];
        let is_shut = |half: u8, sign: isize| {
            let length = (half | 1).ilog2() as usize;
            let end = along(point, direction, sign * (length as isize + 1));
            (length < self.shapes[side].reach) & (self.contents[slot(end)] == Content::Stone)
        };
        [is_shut(halves[0], -1), is_shut(halves[1], 1)]
    }

    #[inline(always)]
    pub(super) fn table_for(&self, side: Side, point: Point, direction: usize) -> &'static Shapes {
        if self.game.rule() == Rule::Caro {
            let [behind, ahead] = self.ends(side, point, direction).map(usize::from);
            self.shapes_by_ends[side][ahead][behind]
        } else {
            self.shapes[side]
        }
    }

    /// Each free cell in line with this one, as its offset, with the shape that both would make.
    #[inline]
    pub(super) fn next_stones(
        &self,
        side: Side,
        point: Point,
        direction: usize,
    ) -> impl Iterator<Item = (isize, Shape)> {
        self.table_for(side, point, direction)
            .next_stones(self.outlooks[slot(point)].halves[direction][side])
    }

    /// The legal moves after which the opponent, who can make five, no longer can. There are two
    /// at most, since caro lets a five be shut as well as blocked.
    #[inline]
    pub fn parries(&self) -> impl Iterator<Item = Point> + use<> {
        let attacker = !self.mover;
        let mut parries = [NO_POINT; 2];
        if self.game.rule() == Rule::Caro {
            parries = self.parries_in_caro();
        } else if self.count(attacker, Threat::Five) == 1 {
            parries[0] = self.find_threat(attacker, Threat::Five);
        }
        parries
            .map(|point| (point != NO_POINT && self.is_legal(point)).then_some(point))
            .into_iter()
            .flatten()
    }

    fn parries_in_caro(&self) -> [Point; 2] {
        let attacker = !self.mover;
        let mut common = None::<[Point; 2]>;
        self.each_threat(attacker, Threat::Five, |point| {
            for direction in (0..4).filter(|&way| self.shape(attacker, point, way) == Shape::Five) {
                let halves = self.outlooks[slot(point)].halves[direction][attacker];
                let shutting = shutting_cell(halves, self.ends(attacker, point, direction));
                let stops =
                    [point, shutting.map_or(NO_POINT, |steps| along(point, direction, steps))];
                let kept = |stop: Point| if stops.contains(&stop) { stop } else { NO_POINT };
                common = Some(common.unwrap_or(stops).map(kept));
            }
        });
        common.unwrap_or_default()
    }

    /// In caro, visits the other cells in which an enemy stone would spoil a side's open four here.
    pub fn each_spoiler(&self, side: Side, point: Point, mut visit: impl FnMut(Point)) {
        for direction in (0..4).filter(|&way| self.shape(side, point, way) >= Shape::Four) {
            for (steps, _) in self.next_stones(side, point, direction) {
                let half = usize::from(steps > 0);
                let bit = 1 << (steps.abs() - 1);
                let mut halves = self.outlooks[slot(point)].halves[direction][side];
                let mut ends = self.ends(side, point, direction);
                let mut shapes = self.shapes_in(side, point);
                halves[half] = halves[half] & (bit - 1) | bit;
                ends[half] = true;
                shapes[direction] = self.shapes_by_ends[side][usize::from(ends[1])]
                    [usize::from(ends[0])]
                .get(halves);
                if self.patterns.threat(self.patterns.number(Shape::pack(shapes)).pattern())
                    < Threat::OpenFour
                {
                    visit(along(point, direction, steps));
                }
            }
        }
    }
}
