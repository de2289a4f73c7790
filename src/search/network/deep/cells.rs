//! The network's layers over the board, in whole numbers.
//!
//! The rows of a cell's lines and patterns add up to its *voice*: its own features, and a message.
//! Along each of its eight rays a cell hears the messages of four cells, multiplied by that ray's
//! *gate*. So it learns what a stone there would join up with. What is then above zero are its
//! features. A cell that is taken, or in which a stone would make little, is silent.

use bytemuck::Zeroable;
use fearless_simd::prelude::*;
use fearless_simd::{i16x16, u8x32, u16x16};

use super::head::Pooled;
use super::inputs::{Inputs, REACH, goals, speaks};
use super::lanes::{FEATURES, Lanes, rectified};
use super::weights::{RAY_SLOTS, ROWS, Weights};
use crate::rules::DIRECTIONS;
use crate::search::board::Board;
use crate::search::board::moves::PointSet;
use crate::search::board::point::{POINTS, Point, STRIDE, slot};
use crate::search::side::Side;

/// Rows are in 1,024ths, as are messages times gates.
pub const ROW_BITS: u32 = 10;
pub const MESSAGE_BITS: u32 = 4;
pub const FEATURE_BITS: u32 = 7;
/// Of a message, and of a feature.
pub const LARGEST_FEATURE: i16 = 8;
const LARGEST: i16 = LARGEST_FEATURE << ROW_BITS;

/// Rows of an odd length spread a column over the cache.
const PITCH: usize = STRIDE - 1;
/// The silent places before the first cell, and after the last.
const MARGIN: usize = REACH * (PITCH + 1);

/// Both sides' in one vector: by feature, X's byte and O's. What a ray hears stops at a full byte.
#[derive(Clone, Copy, Zeroable)]
#[repr(C, align(32))]
struct Message([u8; 2 * FEATURES]);

/// By side and direction.
type Rays = [[u16; 4]; 2];

/// A cell as it was before a change.
#[derive(Clone, Copy)]
struct Replaced {
    own: Lanes,
    message: Message,
    rays: Rays,
    point: Point,
}

/// What to go back to.
pub(super) struct Mark {
    replaced: usize,
    speakers: PointSet,
}

/// By place. Lanes are X's, then O's. Of a silent cell, only the message counts.
#[derive(Zeroable)]
struct Grid {
    own: [Lanes; POINTS],
    messages: [Message; POINTS + 2 * MARGIN],
    rays: [Rays; POINTS],
    /// As of the last `listen`.
    features: [Lanes; POINTS],
}

pub(super) struct Cells<'a> {
    weights: &'a Weights,
    goals: [usize; 2],
    grid: Box<Grid>,
    pub(super) speakers: PointSet,
    replaced: Vec<Replaced>,
    /// Room for the cells that `look_at` must change.
    changed: Vec<Point>,
}

#[inline(always)]
fn place(point: Point) -> usize {
    (slot(point) - slot(point) / STRIDE) % POINTS
}

impl<'a> Cells<'a> {
    /// All silent.
    pub(super) fn new(weights: &'a Weights, board: &Board) -> Cells<'a> {
        Cells {
            weights,
            goals: goals(board),
            grid: bytemuck::zeroed_box(),
            speakers: PointSet::default(),
            replaced: Vec::new(),
            changed: Vec::new(),
        }
    }

    #[inline(always)]
    pub(super) fn features(&self, point: Point) -> &Lanes {
        if self.speakers.contains(point) { &self.grid.features[place(point)] } else { &Lanes::ZERO }
    }

    pub(super) fn mark(&self) -> Mark {
        Mark { replaced: self.replaced.len(), speakers: self.speakers }
    }

    #[inline(always)]
    pub(super) fn go_back(&mut self, Mark { replaced, speakers }: Mark) {
        self.speakers = speakers;
        for earlier in self.replaced[replaced..].iter().rev() {
            let place = place(earlier.point);
            self.grid.own[place] = earlier.own;
            self.grid.messages[MARGIN + place] = earlier.message;
            self.grid.rays[place] = earlier.rays;
        }
        self.replaced.truncate(replaced);
    }

    /// Gives some cells their present voices.
    #[inline(always)]
    pub(super) fn look_at<S: Simd>(
        &mut self,
        simd: S,
        board: &Board,
        points: impl ExactSizeIterator<Item = Point>,
    ) {
        // Which cells stay silent is hard to predict, so they are dropped without a branch.
        self.changed.resize(self.changed.len().max(points.len()), 0);
        let mut count = 0;
        for point in points {
            let speaks = speaks(board, point);
            self.changed[count] = point;
            count += usize::from(self.speakers.replace(point, speaks) | speaks);
        }
        for &point in &self.changed[..count] {
            let place = place(point);
            let Grid { own, messages, rays, .. } = &mut *self.grid;
            let message = &mut messages[MARGIN + place];
            self.replaced.push(Replaced {
                own: own[place],
                message: *message,
                rays: rays[place],
                point,
            });
            if self.speakers.contains(point) {
                let inputs = [Inputs::of(board, Side::X, point), Inputs::of(board, Side::O, point)];
                let [crosses, noughts] = sum_of_rows(simd, self.weights, self.goals, &inputs, 1);
                let bytes = rectified(crosses, LARGEST, ROW_BITS - MESSAGE_BITS)
                    | rectified(noughts, LARGEST, ROW_BITS - MESSAGE_BITS) << 8;
                *message = Message(bytes.to_bytes().to_array());
                own[place] = Lanes::of(sum_of_rows(simd, self.weights, self.goals, &inputs, 0));
                rays[place] = [inputs[0].rays, inputs[1].rays];
            } else {
                *message = Message::zeroed();
            }
        }
    }

    /// Works out every cell's features.
    #[inline(always)]
    pub(super) fn listen<S: Simd>(&mut self, simd: S, mover: Side) -> Pooled {
        let roles = Side::BOTH.map(|side| usize::from(side != mover));
        let gates = roles.map(|role| &self.weights.gates[role]);
        let Grid { own, messages, rays, features } = &mut *self.grid;
        let mut sums = [i16x16::splat(simd, 0); 2];
        let mut peaks = sums;
        for point in self.speakers.iter() {
            let place = place(point);
            let around = &messages[place..][..=2 * MARGIN];
            let mut levels = sums;
            for side in 0..2 {
                levels[side] =
                    own[place].lane(simd, side) + self.weights.role_biases.lane(simd, roles[side]);
            }
            // The compiler for WebAssembly would not unroll a loop over these.
            hear::<S, 0>(around, gates, &rays[place], &mut levels);
            hear::<S, 1>(around, gates, &rays[place], &mut levels);
            hear::<S, 2>(around, gates, &rays[place], &mut levels);
            hear::<S, 3>(around, gates, &rays[place], &mut levels);
            for side in 0..2 {
                levels[side] = rectified(levels[side], LARGEST, ROW_BITS - FEATURE_BITS);
                sums[side] = sums[side].saturating_add(levels[side]);
                peaks[side] = peaks[side].max(levels[side]);
            }
            features[place] = Lanes::of(levels);
        }
        Pooled { sums: Lanes::of(sums), peaks: Lanes::of(peaks) }
    }
}

/// X's lane and O's, of the features or of the message, by their place in a row.
#[inline(always)]
fn sum_of_rows<S: Simd>(
    simd: S,
    weights: &Weights,
    goals: [usize; 2],
    inputs: &[Inputs; 2],
    kind: usize,
) -> [i16x16<S>; 2] {
    let mut sums = [
        weights.cell_biases[goals[0]][kind].whole(simd),
        weights.cell_biases[goals[1]][kind].whole(simd),
    ];
    for (sum, inputs) in sums.iter_mut().zip(inputs) {
        for row in inputs.rows {
            *sum += weights.rows[usize::from(row) % ROWS][kind].whole(simd);
        }
    }
    // A row has its owner's lane first.
    let [crosses, noughts] = [sums[0].split(), sums[1].split()];
    [crosses.0 + noughts.1, crosses.1 + noughts.0]
}

/// Adds to each side's level what the middle of some messages hears along one line.
#[inline(always)]
fn hear<S: Simd, const DIRECTION: usize>(
    around: &[Message],
    gates: [&[Lanes; RAY_SLOTS]; 2],
    rays: &Rays,
    levels: &mut [i16x16<S>; 2],
) {
    let simd = levels[0].simd;
    let (right, down) = DIRECTIONS[DIRECTION];
    let step = down * PITCH as isize + right;
    for (way, step) in [-step, step].into_iter().enumerate() {
        let heard = along(simd, around, step);
        for side in 0..2 {
            let gates = &gates[side][usize::from(rays[side][DIRECTION]) % RAY_SLOTS];
            levels[side] += heard[side] * gates.lane(simd, way);
        }
    }
}

/// By side, what the middle of some messages hears along a ray.
#[inline(always)]
fn along<S: Simd>(simd: S, around: &[Message], step: isize) -> [i16x16<S>; 2] {
    let mut sum = u8x32::splat(simd, 0);
    for steps in 1..=REACH as isize {
        let message = &around[MARGIN.wrapping_add_signed(steps * step)];
        sum = sum.saturating_add(u8x32::load_array_ref(simd, &message.0));
    }
    let both: u16x16<S> = sum.bitcast();
    [(both & 0xff).bitcast(), (both >> 8).bitcast()]
}
