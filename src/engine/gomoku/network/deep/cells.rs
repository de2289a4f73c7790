//! The network's layers over the board, kept up to date in whole numbers.
//!
//! The rows of a cell's lines and patterns add up to its own features and to a message. Each cell
//! adds its eight neighbours' messages to its features, and what is then above zero is summed over
//! the board for the `head`. A cell that is taken, or on no open line with a stone, is silent.
//!
//! `pulp` supplies the vectors of the instruction set that is found at run time. Only
//! `#[inline(always)]` code is compiled for it.

use bytemuck::{Zeroable, cast_slice, cast_slice_mut};
use pulp::{Arch, Simd, WithSimd};

use super::head::{Head, Sums};
use super::inputs::{goals, rows};
use super::weights::{Both, FEATURES, ROWS, Row, Weights};
use crate::engine::gomoku::board::Board;
use crate::engine::gomoku::network::Candidate;
use crate::engine::gomoku::point::{POINTS, Point, STRIDE, slot};
use crate::engine::side::Side;

/// Features and messages are in 256ths.
pub(super) const LARGEST_FEATURE: i16 = 8 << 8;
const LARGEST_MESSAGE: i16 = 4 << 8;
/// No messages can lift this above zero.
const SILENCE: i16 = -(64 << 8);

/// A cell and its neighbours: each one's offset, and the part of a `Voice` that it hears.
const HEARERS: [(isize, usize); 9] = {
    let down = STRIDE as isize;
    [
        (-down - 1, 2),
        (-down, 1),
        (1 - down, 2),
        (-1, 1),
        (0, 0),
        (1, 1),
        (down - 1, 2),
        (down, 1),
        (down + 1, 2),
    ]
};
/// `totals` has so many spare cells at each end, so that every cell has neighbours.
const MARGIN: usize = STRIDE + 1;

/// What a cell adds to itself, to a straight neighbour, and to a diagonal one.
type Voice = [Both; 3];

const SILENT: Voice =
    [Both([[SILENCE; FEATURES]; 2]), Both([[0; FEATURES]; 2]), Both([[0; FEATURES]; 2])];

/// What to go back to, when the moves of one update are taken back.
struct Update {
    progress: usize,
    changes: usize,
    sums: Sums,
}

pub(in crate::engine::gomoku) struct View<'a> {
    arch: Arch,
    weights: &'a Weights,
    goals: [usize; 2],
    bias: Row,
    hearing: [Both; 2],
    voices: Box<[Voice; POINTS]>,
    /// All that each cell hears, itself included.
    totals: Box<[Both; POINTS + 2 * MARGIN]>,
    sums: Sums,
    /// The board's, when it was last looked at.
    progress: usize,
    updates: Vec<Update>,
    /// The cells whose voices have changed, and by how much.
    changed: Vec<Point>,
    changes: Vec<Voice>,
}

/// One of the vectors that some features fill.
#[inline(always)]
fn vector<S: Simd>(features: &Both, part: usize) -> S::i16s {
    cast_slice(std::slice::from_ref(features))[part]
}

#[inline(always)]
fn vector_mut<S: Simd>(features: &mut Both, part: usize) -> &mut S::i16s {
    &mut cast_slice_mut(std::slice::from_mut(features))[part]
}

#[inline(always)]
fn rectified<S: Simd>(simd: S, values: S::i16s, most: i16) -> S::i16s {
    simd.min_i16s(simd.max_i16s(values, simd.splat_i16s(0)), simd.splat_i16s(most))
}

// `pulp` has neither of the next two. The optimiser finds them, if `black_box` keeps it from taking
// their arguments apart.

#[inline(always)]
fn multiply_high(one: &Both, other: &Both) -> Both {
    let mut products = Both::zeroed();
    for side in 0..2 {
        for lane in 0..FEATURES {
            products.0[side][lane] =
                ((i32::from(one.0[side][lane]) * i32::from(other.0[side][lane])) >> 16) as i16;
        }
    }
    products
}

#[inline(always)]
fn widened_sums(sums: &Sums, terms: &Both) -> Sums {
    let mut sums = *sums;
    for (sum, &term) in sums.iter_mut().zip(terms.0.as_flattened()) {
        *sum += i32::from(term);
    }
    sums
}

/// What is asked of a view, as a job that `pulp` compiles for each instruction set.
struct Job<'j, 'a, W>(&'j mut View<'a>, W);

struct Start<'j>(&'j Board);
struct Score<'j>(&'j Board);
struct Promises<'j>(&'j Board, &'j mut [Candidate]);
struct Rewind(usize);

impl WithSimd for Job<'_, '_, Start<'_>> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let Job(view, Start(board)) = self;
        for point in board.free_points().filter(|&point| board.is_candidate(point)) {
            view.look_at(simd, board, point);
        }
    }
}

impl WithSimd for Job<'_, '_, Score<'_>> {
    type Output = i32;

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) -> i32 {
        let Job(view, Score(board)) = self;
        view.head(simd, board).score()
    }
}

impl WithSimd for Job<'_, '_, Promises<'_>> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let Job(view, Promises(board, candidates)) = self;
        let attention = view.head(simd, board).attention();
        for candidate in candidates {
            candidate.order += attention.promise(
                board,
                candidate.point,
                &view.totals[MARGIN + slot(candidate.point)],
            );
        }
    }
}

impl WithSimd for Job<'_, '_, Rewind> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let Job(view, Rewind(first)) = self;
        for (&point, change) in view.changed[first..].iter().zip(&view.changes[first..]) {
            for part in 0..2 * FEATURES / S::I16_LANES {
                let change = [
                    vector::<S>(&change[0], part),
                    vector::<S>(&change[1], part),
                    vector::<S>(&change[2], part),
                ];
                for (voice, change) in view.voices[slot(point)].iter_mut().zip(change) {
                    *vector_mut::<S>(voice, part) = simd.sub_i16s(vector::<S>(voice, part), change);
                }
                for (offset, heard) in HEARERS {
                    let total = vector_mut::<S>(
                        &mut view.totals[slot(point) + MARGIN.wrapping_add_signed(offset)],
                        part,
                    );
                    *total = simd.sub_i16s(*total, change[heard]);
                }
            }
        }
        view.changed.truncate(first);
    }
}

impl<'a> View<'a> {
    pub(in crate::engine::gomoku) fn new(
        arch: Arch,
        weights: &'a Weights,
        board: &Board,
    ) -> View<'a> {
        let goals = goals(board);
        let mut view = View {
            arch,
            weights,
            goals,
            bias: [0, 1].map(|part| Both(goals.map(|goal| weights.cell_biases[goal][part]))),
            hearing: weights.hearing.map(|lane| Both([lane; 2])),
            voices: bytemuck::zeroed_box(),
            totals: bytemuck::zeroed_box(),
            sums: [0; 2 * FEATURES],
            progress: board.progress(),
            updates: Vec::new(),
            changed: Vec::new(),
            changes: Vec::new(),
        };
        view.voices.fill(SILENT);
        view.totals.fill(SILENT[0]);
        arch.dispatch(Job(&mut view, Start(board)));
        view.changed.clear();
        view
    }

    pub(in crate::engine::gomoku) fn score(&mut self, board: &Board) -> i32 {
        self.arch.dispatch(Job(self, Score(board)))
    }

    pub(in crate::engine::gomoku) fn add_promises(
        &mut self,
        board: &Board,
        candidates: &mut [Candidate],
    ) {
        self.arch.dispatch(Job(self, Promises(board, candidates)));
    }

    /// Follows the board back. It must be called for each move that is taken back.
    #[inline]
    pub(in crate::engine::gomoku) fn rewind(&mut self, board: &Board) {
        if self.progress > board.progress()
            && let Some(update) = self.updates.pop()
        {
            (self.progress, self.sums) = (update.progress, update.sums);
            self.arch.dispatch(Job(self, Rewind(update.changes)));
        }
    }

    #[inline(always)]
    fn head<S: Simd>(&mut self, simd: S, board: &Board) -> Head<'a> {
        if self.progress < board.progress() {
            self.updates.push(Update {
                progress: self.progress,
                changes: self.changed.len(),
                sums: self.sums,
            });
            for point in board.touched_since(self.progress) {
                self.look_at(simd, board, point);
            }
            self.progress = board.progress();
        }
        Head::new(self.weights, &self.sums, board.mover(), self.goals[board.mover()])
    }

    #[inline(always)]
    fn look_at<S: Simd>(&mut self, simd: S, board: &Board, point: Point) {
        let index = self.changed.len();
        self.changed.push(point);
        if self.changes.len() == index {
            self.changes.resize(2 * index + 64, Voice::zeroed());
        }
        let change = &mut self.changes[index];
        if board.is_candidate(point) {
            let mut message = Both::zeroed();
            let rows = [rows(board, Side::X, point), rows(board, Side::O, point)];
            for part in 0..2 * FEATURES / S::I16_LANES {
                let mut sums = [vector::<S>(&self.bias[0], part), vector::<S>(&self.bias[1], part)];
                for (table, rows) in self.weights.rows.iter().zip(&rows) {
                    for &row in rows {
                        let [own, message] = &table[usize::from(row) % ROWS];
                        sums = [
                            simd.add_i16s(sums[0], vector::<S>(own, part)),
                            simd.add_i16s(sums[1], vector::<S>(message, part)),
                        ];
                    }
                }
                *vector_mut::<S>(&mut change[0], part) = sums[0];
                // The weights are in 4,096ths, and only the products' upper halves are kept.
                *vector_mut::<S>(&mut message, part) =
                    simd.mul_i16s(rectified(simd, sums[1], LARGEST_MESSAGE), simd.splat_i16s(16));
            }
            for (heard, weights) in change[1..].iter_mut().zip(&self.hearing) {
                *heard = multiply_high(std::hint::black_box(&message), weights);
            }
        } else {
            *change = SILENT;
        }
        self.speak(simd, point, index);
    }

    /// Gives a cell the voice that is at this index of `changes`, and leaves the change there.
    #[inline(always)]
    fn speak<S: Simd>(&mut self, simd: S, point: Point, index: usize) {
        let (voice, change, mut gains) =
            (&mut self.voices[slot(point)], &mut self.changes[index], Both::zeroed());
        for part in 0..2 * FEATURES / S::I16_LANES {
            let mut by = [simd.splat_i16s(0); 3];
            for heard in 0..3 {
                let new = vector::<S>(&change[heard], part);
                by[heard] = simd.sub_i16s(
                    new,
                    std::mem::replace(vector_mut::<S>(&mut voice[heard], part), new),
                );
                *vector_mut::<S>(&mut change[heard], part) = by[heard];
            }
            let mut gain = simd.splat_i16s(0);
            for (offset, heard) in HEARERS {
                let total = vector_mut::<S>(
                    &mut self.totals[slot(point) + MARGIN.wrapping_add_signed(offset)],
                    part,
                );
                gain = simd.sub_i16s(gain, rectified(simd, *total, LARGEST_FEATURE));
                *total = simd.add_i16s(*total, by[heard]);
                gain = simd.add_i16s(gain, rectified(simd, *total, LARGEST_FEATURE));
            }
            *vector_mut::<S>(&mut gains, part) = gain;
        }
        self.sums = widened_sums(&self.sums, std::hint::black_box(&gains));
    }
}
