//! What a position seems to be worth, and which moves seem promising.
//!
//! At full strength, five in a row has the `deep` network. Other runs and the limited levels have
//! the `simple` one. Only alpha-beta pays for keeping either up to date.

pub mod deep;
mod simple;

use fearless_simd::Level;

use self::deep::View;
pub use self::deep::Weights;
pub use self::simple::Simple;
use self::simple::SimpleView;
use super::board::Board;
use super::board::moves::PointSet;
use super::board::point::Point;
use crate::rules::Game;

/// Scores and policies are log-odds times this.
pub const SCALE: f32 = 200.0;

/// Which network a search asks.
#[derive(Clone, Copy)]
pub enum Network<'a> {
    /// The small one, which serves any K.
    Simple,
    /// The trained one for five in a row, with these weights.
    Deep(&'a Weights),
}

impl Network<'static> {
    /// The one that plays a game at full strength.
    pub fn of_play(game: Game) -> Network<'static> {
        if game.run() == 5 { Network::Deep(Weights::trained()) } else { Network::Simple }
    }

    /// The one whose scores tell the sizes of a game's proofs.
    pub fn of_proofs(game: Game) -> Network<'static> {
        if game.run() == 5 { Network::Deep(Weights::of_proofs()) } else { Network::Simple }
    }
}

/// Puts the most promising moves first, by the simple network.
pub fn sort_by_policy(board: &Board, points: &mut [Point]) {
    let network = Simple::fitted();
    points.sort_by_cached_key(|&point| -network.policy(board, point));
}

/// A move, with the guess that orders it.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub point: Point,
    pub order: i32,
}

/// What a network makes of a position.
#[derive(Clone, Copy)]
pub struct Opinion {
    /// For the side to move.
    pub score: i32,
    /// How far it expects a short search to come out from that. The simple network cannot tell.
    pub doubt: i32,
}

/// A network's view of a board, kept up to date beside it.
pub enum Evaluation<'a> {
    Simple(SimpleView),
    Deep(Box<View<'a>>),
}

impl<'a> Evaluation<'a> {
    pub fn new(network: Network<'a>, board: &Board) -> Evaluation<'a> {
        Evaluation::on(Level::new(), network, board)
    }

    pub fn on(level: Level, network: Network<'a>, board: &Board) -> Evaluation<'a> {
        match network {
            Network::Deep(weights) => Evaluation::Deep(Box::new(View::new(level, weights, board))),
            Network::Simple => Evaluation::Simple(SimpleView::new(board)),
        }
    }

    /// Whether asking it costs more than asking the table, which then keeps its opinions too.
    #[inline]
    pub fn is_costly(&self) -> bool {
        matches!(self, Evaluation::Deep(_))
    }

    /// Takes in the move that was just played on the board.
    #[inline]
    pub fn follow(&mut self, board: &Board) {
        match self {
            Evaluation::Simple(view) => view.follow(board),
            // It catches up when it is asked, which many positions never do.
            Evaluation::Deep(_) => {}
        }
    }

    /// Forgets the move that was just taken back.
    #[inline]
    pub fn undo(&mut self, board: &Board) {
        match self {
            Evaluation::Simple(view) => view.undo(),
            Evaluation::Deep(view) => view.rewind(board),
        }
    }

    /// For the side to move.
    #[inline]
    pub fn score(&mut self, board: &Board) -> i32 {
        self.opinion(board).score
    }

    #[inline]
    pub fn opinion(&mut self, board: &Board) -> Opinion {
        match self {
            Evaluation::Simple(view) => Opinion { score: view.score(board.mover()), doubt: 0 },
            Evaluation::Deep(view) => view.opinion(board),
        }
    }

    /// The cells that have nearly all the good moves, if the network tells those apart.
    #[inline]
    pub fn likely_cells(&mut self, board: &Board) -> Option<PointSet> {
        match self {
            Evaluation::Simple(_) => None,
            Evaluation::Deep(view) => Some(view.speakers(board)).filter(|cells| !cells.is_empty()),
        }
    }

    /// Adds to each move's order the log-odds that it is the best, up to a constant.
    #[inline]
    pub fn add_policy(&mut self, board: &Board, candidates: &mut [Candidate]) {
        match self {
            Evaluation::Simple(_) => {
                let network = Simple::fitted();
                candidates.iter_mut().for_each(|candidate| {
                    candidate.order += network.policy(board, candidate.point)
                });
            }
            Evaluation::Deep(view) => view.add_policy(board, candidates),
        }
    }
}
