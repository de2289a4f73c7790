//! The network's view of one board. It catches up with the moves only when it is asked.

use fearless_simd::{Level, Simd, dispatch};

use super::cells::{Cells, Mark};
use super::head::Head;
use super::inputs::goals;
use super::weights::Weights;
use crate::search::board::Board;
use crate::search::board::moves::PointSet;
use crate::search::board::point::Point;
use crate::search::network::{Candidate, Opinion};

pub struct View<'a> {
    level: Level,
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

impl<'a> View<'a> {
    pub fn new(level: Level, weights: &'a Weights, board: &Board) -> View<'a> {
        let mut cells = Cells::new(weights, board);
        let points: Vec<Point> = board.free_points().collect();
        dispatch!(level, simd => cells.look_at(simd, board, points.iter().copied()));
        View {
            level,
            weights,
            goals: goals(board),
            cells,
            progress: board.progress(),
            updates: Vec::new(),
            head: None,
        }
    }

    pub fn opinion(&mut self, board: &Board) -> Opinion {
        let level = self.level;
        let head = self.head(board);
        dispatch!(level, simd => head.opinion(simd))
    }

    pub fn add_policy(&mut self, board: &Board, candidates: &mut [Candidate]) {
        let head = *self.head(board);
        dispatch!(self.level, simd => {
            let attention = head.attention(simd);
            for Candidate { point, order } in candidates {
                *order += attention.policy(simd, board, *point, self.cells.features(*point));
            }
        });
    }

    /// The cells that it looks at.
    pub fn speakers(&mut self, board: &Board) -> PointSet {
        self.head(board);
        self.cells.speakers
    }

    /// Follows the board back. It must be called for each move that is taken back.
    #[inline]
    pub fn rewind(&mut self, board: &Board) {
        if self.progress > board.progress()
            && let Some((progress, mark)) = self.updates.pop()
        {
            self.progress = progress;
            self.head = None;
            dispatch!(self.level, _ => self.cells.go_back(mark));
        }
    }

    fn head(&mut self, board: &Board) -> &Head<'a> {
        let is_fresh = self.progress == board.progress();
        let head = match self.head.filter(|head| is_fresh && head.mover == board.mover()) {
            Some(head) => head,
            None => dispatch!(self.level, simd => self.catch_up(simd, board)),
        };
        self.head.insert(head)
    }

    #[inline(always)]
    fn catch_up<S: Simd>(&mut self, simd: S, board: &Board) -> Head<'a> {
        if self.progress < board.progress() {
            self.updates.push((self.progress, self.cells.mark()));
            self.cells.look_at(simd, board, board.touched_since(self.progress));
            self.progress = board.progress();
        }
        let mover = board.mover();
        Head::new(simd, self.weights, &self.cells.listen(simd, mover), mover, self.goals[mover])
    }
}
