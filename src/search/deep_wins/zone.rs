//! Which further stones of the defender's a proof can bear.
//!
//! These are the zones of `docs/certificates.md`, worked out from the board's shapes.

use std::sync::LazyLock;

use crate::search::board::Board;
use crate::search::board::moves::PointSet;
use crate::search::board::pattern::{Legality, PATTERNS, Threat};
use crate::search::board::point::{POINTS, Point, STRIDE, along, slot};
use crate::search::board::shape::{Five, Shape, Shapes};
use crate::search::side::Side;

/// No proof is trusted with more further stones, since five could be a line.
const MOST: u8 = 4;

/// By cell, its image.
pub type Symmetry = [Point; POINTS];

/// By cell, its level. A proof holds with further stones if, for each n, at most n of them have a
/// level of n or less. The cells of level 0 are its *core*.
#[derive(Clone)]
pub struct Zone(Box<[u8; POINTS]>);

/// How many further stones a line can take without being completed, by the shape of one of them.
fn room(shape: Shape) -> u8 {
    match shape.kind() {
        Shape::Five | Shape::Foul => 0,
        Shape::Four | Shape::OpenFour => 1,
        Shape::Three | Shape::OpenThree => 2,
        Shape::Two | Shape::OpenTwo => 3,
        _ => MOST,
    }
}

/// The same by pattern, for its strongest line.
static ROOMS: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let least = |shapes: &[Shape; 4]| shapes.iter().map(|&shape| room(shape)).fold(MOST, u8::min);
    PATTERNS.shapes.iter().map(least).collect()
});

impl Zone {
    pub fn widest() -> Zone {
        Zone(Box::new([MOST; POINTS]))
    }

    /// For a mover who makes five next: the defender must not have completed a line.
    pub fn before_five(board: &Board) -> Zone {
        let defender = !board.mover();
        let mut zone = Zone::widest();
        if board.is_restricted(defender) {
            // Renju's shapes leave out the lines that run through a foul, which further stones can undo.
            let shapes = Shapes::with_goal(board.game().run(), Five::Exactly, [false; 2]);
            for point in board.free_points() {
                let lines = board.halves(point).iter().map(|halves| shapes.get(halves[defender]));
                zone.0[slot(point)] = room(lines.max().unwrap_or_default());
            }
        } else {
            let rooms = &*ROOMS;
            board.each_threat(defender, Threat::Two, |point| {
                zone.0[slot(point)] = rooms[usize::from(board.pattern(defender, point))];
            });
        }
        zone
    }

    pub fn is_core(&self, point: Point) -> bool {
        self.0[slot(point)] == 0
    }

    pub fn core(&self) -> impl Iterator<Item = Point> {
        // Most rows have none of it.
        let rows = self.0.as_chunks::<STRIDE>().0.iter().enumerate();
        let rows =
            rows.filter(|(_, row)| row.iter().fold(MOST, |least, &level| least.min(level)) == 0);
        let points =
            rows.flat_map(|(row, _)| (row * STRIDE..(row + 1) * STRIDE).map(|at| at as Point));
        points.filter(|&point| self.is_core(point))
    }

    pub fn add_to_core(&mut self, point: Point) {
        self.0[slot(point)] = 0;
    }

    /// Takes on the limits of another, of which `spent` stones are used up.
    pub fn include(&mut self, other: &Zone, spent: u8) {
        for (level, other) in self.0.iter_mut().zip(other.0.iter()) {
            *level = other.saturating_sub(spent).min(*level);
        }
    }

    /// Takes on the limits of its mirror image.
    pub fn include_image(&mut self, images: &Symmetry) {
        let before = self.clone();
        for (level, &image) in self.0.iter_mut().zip(images) {
            *level = before.0[slot(image)].min(*level);
        }
    }

    /// What is left of it with these further stones; `None` if it does not bear them.
    pub fn with_stones(&self, stones: &PointSet) -> Option<Zone> {
        let mut rooms: [i32; MOST as usize + 1] = std::array::from_fn(|level| level as i32);
        stones.iter().for_each(|point| {
            rooms[self.0[slot(point)].into()..].iter_mut().for_each(|room| *room -= 1);
        });
        for level in (0..MOST.into()).rev() {
            rooms[level] = rooms[level].min(rooms[level + 1]);
        }
        (rooms[0] >= 0).then(|| Zone(Box::new(self.0.map(|level| rooms[usize::from(level)] as u8))))
    }

    /// With the cells in its core in which a stone could make a forbidden point legal. `None` if
    /// that hangs on a chain of false threes.
    pub fn keeping_forbidden(mut self, board: &Board, point: Point) -> Option<Zone> {
        self.add_lines_to_core(point);
        if Legality::of(board.shapes_in(Side::X, point)) == Legality::Forbidden {
            return Some(self);
        }
        for direction in 0..4 {
            for fourth in board.straight_fours(point, direction) {
                let mut shapes = board.shapes_in(Side::X, fourth);
                shapes[direction] = Shape::OpenFour;
                if Legality::of(shapes) == Legality::Doubtful {
                    return None;
                }
                self.add_lines_to_core(fourth);
            }
        }
        Some(self)
    }

    /// As far as renju's shapes reach.
    fn add_lines_to_core(&mut self, point: Point) {
        for direction in 0..4 {
            (-5..=5).for_each(|steps| self.add_to_core(along(point, direction, steps)));
        }
    }
}
