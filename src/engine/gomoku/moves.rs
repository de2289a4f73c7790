//! Which moves need a look: only the real defences when the opponent threatens to win.

use super::board::Board;
use super::network::Simple;
use super::pattern::Threat;
use super::point::{POINTS, Point};
use crate::rules::Rule;

/// A set of cells.
#[derive(Clone, Copy, Default)]
pub(super) struct PointSet([u64; POINTS / 64]);

impl PointSet {
    #[inline]
    pub(super) fn insert(&mut self, point: Point) {
        self.0[usize::from(point) % POINTS / 64] |= 1 << (point % 64);
    }

    pub(super) fn keep_only(&mut self, other: &PointSet) {
        self.0.iter_mut().zip(other.0).for_each(|(word, kept)| *word &= kept);
    }

    pub(super) fn each(&self, mut visit: impl FnMut(Point)) {
        for (index, mut word) in self.0.into_iter().enumerate() {
            while word != 0 {
                visit((index as u32 * 64 + word.trailing_zeros()) as Point);
                word &= word - 1;
            }
        }
    }
}

/// Every move that does not lose to an open four next, given that the opponent can make one and
/// neither side can make five. A stone stops one open four in its cell, or in one of its winning
/// cells if it has just two; it must stop them all, unless it is a four and so gains a move.
pub(super) fn defences_to_open_three(board: &Board) -> PointSet {
    let attacker = !board.mover();
    let mut defences = PointSet([u64::MAX; POINTS / 64]);
    board.each_threat(attacker, Threat::OpenFour, |point| {
        let (mut stops, mut completions) = (PointSet::default(), 0);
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
pub(super) fn each_plausible(board: &Board, mut visit: impl FnMut(Point)) {
    let visit = |point: Point| {
        if board.is_legal(point) {
            visit(point);
        }
    };
    if board.count(!board.mover(), Threat::OpenFour) > 0 {
        defences_to_open_three(board).each(visit);
    } else {
        board.each_candidate(visit);
    }
}

/// Puts the most promising moves first.
pub(super) fn sort_by_promise(board: &Board, points: &mut [Point]) {
    let network = Simple::fitted();
    points.sort_by_cached_key(|&point| -network.promise(board, point));
}
