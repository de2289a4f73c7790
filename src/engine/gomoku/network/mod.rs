//! What a position seems to be worth, and which moves seem promising.
//!
//! At full strength, five in a row has the `deep` network. Other runs and the limited levels have
//! the `simple` one. Only alpha-beta pays for keeping either up to date.

pub(super) mod deep;
mod simple;

use pulp::Arch;

use self::deep::View;
pub use self::deep::Weights;
pub(in crate::engine) use self::simple::Simple;
use self::simple::SimpleView;
use super::board::Board;
use super::point::Point;

/// Scores and promises are log-odds times this.
pub(super) const SCALE: f32 = 200.0;

/// A move, with the guess that orders it.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) point: Point,
    pub(super) order: i32,
}

/// A network's view of a board, kept up to date beside it.
pub(super) enum Evaluation<'a> {
    Simple(SimpleView),
    Deep(Box<View<'a>>),
}

impl<'a> Evaluation<'a> {
    /// Without weights, the simple network's.
    pub(super) fn new(weights: Option<&'a Weights>, board: &Board) -> Evaluation<'a> {
        Evaluation::on(Arch::new(), weights, board)
    }

    pub(super) fn on(arch: Arch, weights: Option<&'a Weights>, board: &Board) -> Evaluation<'a> {
        match weights {
            Some(weights) => Evaluation::Deep(Box::new(View::new(arch, weights, board))),
            None => Evaluation::Simple(SimpleView::new(board)),
        }
    }

    /// Takes in the move that was just played on the board.
    #[inline]
    pub(super) fn follow(&mut self, board: &Board) {
        match self {
            Evaluation::Simple(view) => view.follow(board),
            // It catches up when it is asked, which many positions never do.
            Evaluation::Deep(_) => {}
        }
    }

    /// Forgets the move that was just taken back.
    #[inline]
    pub(super) fn undo(&mut self, board: &Board) {
        match self {
            Evaluation::Simple(view) => view.undo(),
            Evaluation::Deep(view) => view.rewind(board),
        }
    }

    /// For the side to move.
    #[inline]
    pub(super) fn score(&mut self, board: &Board) -> i32 {
        match self {
            Evaluation::Simple(view) => view.score(board.mover()),
            Evaluation::Deep(view) => view.score(board),
        }
    }

    /// The `score` of a position with this hash, if it is remembered.
    #[inline]
    pub(super) fn known_score(&self, hash: u64) -> Option<i32> {
        match self {
            Evaluation::Simple(_) => None,
            Evaluation::Deep(view) => view.known_score(hash),
        }
    }

    /// Adds to each move's order the log-odds that it is the best, up to a constant.
    #[inline]
    pub(super) fn add_promises(&mut self, board: &Board, candidates: &mut [Candidate]) {
        match self {
            Evaluation::Simple(_) => {
                let network = Simple::fitted();
                candidates.iter_mut().for_each(|candidate| {
                    candidate.order += network.promise(board, candidate.point)
                });
            }
            Evaluation::Deep(view) => view.add_promises(board, candidates),
        }
    }
}
