//! Which moves need a look: only the real defences when the opponent threatens to win.

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::Board;
use super::pattern::Threat;
use super::point::{POINTS, Point, nearness};
use crate::rules::Rule;

/// A set of cells.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct PointSet([u64; POINTS / 64]);

impl PointSet {
    #[inline]
    pub fn insert(&mut self, point: Point) {
        self.0[usize::from(point) % POINTS / 64] |= 1 << (point % 64);
    }

    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        self.0[usize::from(point) % POINTS / 64] >> (point % 64) & 1 == 1
    }

    /// Puts a cell in or takes it out, and says whether it was in.
    #[inline]
    pub fn replace(&mut self, point: Point, is_in: bool) -> bool {
        let was_in = self.contains(point);
        self.0[usize::from(point) % POINTS / 64] ^= u64::from(was_in != is_in) << (point % 64);
        was_in
    }

    pub fn toggle(&mut self, point: Point) {
        self.0[usize::from(point) % POINTS / 64] ^= 1 << (point % 64);
    }

    pub fn without(mut self, other: &PointSet) -> PointSet {
        self.0.iter_mut().zip(other.0).for_each(|(word, dropped)| *word &= !dropped);
        self
    }

    pub fn is_empty(&self) -> bool {
        *self == PointSet::default()
    }

    pub fn keep_only(&mut self, other: &PointSet) {
        self.0.iter_mut().zip(other.0).for_each(|(word, kept)| *word &= kept);
    }

    #[inline(always)]
    pub fn iter(&self) -> impl Iterator<Item = Point> {
        let mut index = 0;
        let mut word = self.0[0];
        std::iter::from_fn(move || {
            while word == 0 {
                index += 1;
                word = *self.0.get(index)?;
            }
            let point = (index as u32 * 64 + word.trailing_zeros()) as Point;
            word &= word - 1;
            Some(point)
        })
    }
}

/// Every move that does not lose to an open four next, given that the opponent can make one and
/// neither side can make five. A stone stops one open four in its cell, or in one of its winning
/// cells if it has just two; it must stop them all, unless it is a four and so gains a move.
pub fn defences_to_open_three(board: &Board) -> PointSet {
    let attacker = !board.mover();
    let mut defences = PointSet([u64::MAX; POINTS / 64]);
    board.each_threat(attacker, Threat::OpenFour, |point| {
        let mut stops = PointSet::default();
        let mut completions = 0;
        if board.game().rule() == Rule::Caro {
            board.each_spoiler(attacker, point, |spoiler| stops.insert(spoiler));
        } else {
            board.each_completion(attacker, point, |completion| {
                stops.insert(completion);
                completions += 1;
            });
        }
        if completions > 2 {
            stops = PointSet::default();
        }
        stops.insert(point);
        defences.keep_only(&stops);
    });
    board.each_threat(board.mover(), Threat::Four, |point| defences.insert(point));
    defences
}

/// Visits the moves that the alpha-beta search considers where neither side can make five.
#[inline]
pub fn each_plausible(board: &Board, mut visit: impl FnMut(Point)) {
    let visit = |point: Point| {
        if board.is_legal(point) {
            visit(point);
        }
    };
    if board.count(!board.mover(), Threat::OpenFour) > 0 {
        defences_to_open_three(board).iter().for_each(visit);
    } else {
        board.each_candidate(visit);
    }
}

/// The moves worth a search at the root; at least one if any is legal.
pub fn root_moves(board: &Board) -> Vec<Point> {
    let mover = board.mover();
    let opponent = !board.mover();
    if board.count(mover, Threat::Five) > 0 {
        return vec![board.find_threat(mover, Threat::Five)];
    }
    if board.count(opponent, Threat::Five) > 0 {
        let parries: Vec<Point> = board.parries().collect();
        let in_vain =
            [board.find_threat(opponent, Threat::Five)].into_iter().chain(board.free_points());
        return if parries.is_empty() {
            in_vain.filter(|&point| board.is_legal(point)).take(1).collect()
        } else {
            parries
        };
    }
    if board.count(mover, Threat::OpenFour) > 0 {
        return vec![board.find_threat(mover, Threat::OpenFour)];
    }
    let mut points = Vec::new();
    each_plausible(board, |point| points.push(point));
    if points.is_empty() {
        // Lost anyway: at least stand in the way.
        board.each_threat(opponent, Threat::OpenFour, |point| points.push(point));
        points.retain(|&point| board.is_legal(point));
    }
    if points.is_empty() {
        let game = board.game();
        let centre = board.point(game.cell(game.height() / 2 * game.width() + game.width() / 2));
        points.extend(board.legal_points());
        points.sort_by_key(|&point| nearness(point, centre));
        points.truncate(9);
    }
    points
}

/// The same in a random order. Where no search is needed, only the move to make is left.
pub fn shuffled_root_moves(board: &Board, random: &mut impl Rng) -> Vec<Point> {
    let mut points = root_moves(board);
    points.shuffle(random);
    let size = board.game().size();
    let is_large_and_empty = size > 100 && board.free_points().count() == size;
    match points.choose(random) {
        Some(&any) if is_large_and_empty => vec![any],
        _ => points,
    }
}
