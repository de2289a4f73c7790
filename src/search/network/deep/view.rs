//! The network's view of one board. It catches up with the moves only when it is asked.

use pulp::{Arch, Simd, WithSimd};

use super::cells::{Cells, Mark};
use super::head::Head;
use super::inputs::goals;
use super::weights::Weights;
use crate::search::board::Board;
use crate::search::network::{Candidate, Opinion};

pub struct View<'a> {
    arch: Arch,
    weights: &'a Weights,
    goals: [usize; 2],
    cells: Cells<'a>,
    /// The board's, when it was last looked at.
    progress: usize,
    /// The progress and the cells before each time that it caught up.
    updates: Vec<(usize, Mark)>,
    /// The head for the cells as they are, once it has been asked for.
    head: Option<Head<'a>>,
}

/// What is asked of a view, as a job that `pulp` compiles for each instruction set.
struct Job<'j, 'a, W>(&'j mut View<'a>, &'j Board, W);

struct Start;
struct Rewind(Mark);
/// The opinion, or else the policy of some moves. One job serves both, to keep the code small.
struct Question<'j>(Option<&'j mut [Candidate]>);

impl WithSimd for Job<'_, '_, Start> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let Job(view, board, Start) = self;
        let speakers = board.free_points().filter(|&point| board.is_candidate(point));
        view.cells.look_at(simd, board, speakers);
    }
}

impl WithSimd for Job<'_, '_, Rewind> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, _: S) {
        let Job(view, _, Rewind(mark)) = self;
        view.cells.go_back(mark);
    }
}

impl WithSimd for Job<'_, '_, Question<'_>> {
    type Output = Opinion;

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) -> Opinion {
        let Job(view, board, Question(candidates)) = self;
        let head = view.head(simd, board);
        let Some(candidates) = candidates else { return head.opinion(simd) };
        let attention = head.attention(simd);
        for candidate in candidates {
            let features = view.cells.features(board, candidate.point);
            candidate.order += attention.policy(board, candidate.point, features);
        }
        Opinion { score: 0, doubt: 0 }
    }
}

impl<'a> View<'a> {
    pub fn new(arch: Arch, weights: &'a Weights, board: &Board) -> View<'a> {
        let mut view = View {
            arch,
            weights,
            goals: goals(board),
            cells: Cells::new(weights, board),
            progress: board.progress(),
            updates: Vec::new(),
            head: None,
        };
        arch.dispatch(Job(&mut view, board, Start));
        view
    }

    pub fn opinion(&mut self, board: &Board) -> Opinion {
        self.arch.dispatch(Job(self, board, Question(None)))
    }

    pub fn add_policy(&mut self, board: &Board, candidates: &mut [Candidate]) {
        self.arch.dispatch(Job(self, board, Question(Some(candidates))));
    }

    /// Follows the board back. It must be called for each move that is taken back.
    #[inline]
    pub fn rewind(&mut self, board: &Board) {
        if self.progress > board.progress()
            && let Some((progress, mark)) = self.updates.pop()
        {
            self.progress = progress;
            self.head = None;
            self.arch.dispatch(Job(self, board, Rewind(mark)));
        }
    }

    #[inline(always)]
    fn head<S: Simd>(&mut self, simd: S, board: &Board) -> &Head<'a> {
        if self.progress < board.progress() {
            self.updates.push((self.progress, self.cells.mark()));
            self.cells.look_at(simd, board, board.touched_since(self.progress));
            self.progress = board.progress();
            self.head = None;
        }
        let mover = board.mover();
        let head = match self.head.take().filter(|head| head.mover == mover) {
            Some(head) => head,
            None => {
                Head::new(simd, self.weights, &self.cells.listen(simd), mover, self.goals[mover])
            }
        };
        self.head.insert(head)
    }
}
