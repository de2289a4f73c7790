//! The network's layers over the board, in whole numbers.
//!
//! The rows of a cell's lines and patterns add up to its *voice*: its own features, and a message.
//! Along each of its lines a cell hears the messages of four cells either way, multiplied by that
//! line's *gate*. So it learns what a stone there would join up with. What is then above zero are
//! its features. A cell that is taken, or on no open line with a stone, is silent.

use pulp::Simd;

use super::head::{LARGEST_SUM, Pooled};
use super::inputs::{LINES, REACH, Rows, goals, rows};
use super::lanes::{Lanes, opposite, rectified, turned, vector, vector_mut};
use super::weights::{Gates, ROWS, Weights};
use crate::search::board::Board;
use crate::search::board::point::{Point, STRIDE, slot};
use crate::search::side::Side;

/// Rows are in 1,024ths, as are messages times gates.
pub const ROW_BITS: u32 = 10;
pub const MESSAGE_BITS: u32 = 4;
pub const FEATURE_BITS: u32 = 7;
/// Of a message, and of a feature.
pub const LARGEST_FEATURE: i16 = 8;
const LARGEST: i16 = LARGEST_FEATURE << ROW_BITS;

/// By direction and side, where the line's gate starts.
type Lines = [[u16; 2]; 4];

/// Each part has X's lane, then O's.
#[derive(Clone, Copy)]
struct Voice {
    /// Less what it will hear of its own message, since the sums along its lines hold that too.
    own: Lanes,
    message: Lanes,
}

const SILENT: Voice = Voice { own: Lanes::ZERO, message: Lanes::ZERO };
const DEAF: Lines = [[Gates::start_of(LINES); 2]; 4];

/// By row, a bit for each cell that is not silent.
type Speakers = [u32; STRIDE];

/// What to go back to.
pub(super) struct Mark {
    replaced: usize,
    speakers: Speakers,
}

pub(super) struct Cells<'a> {
    weights: &'a Weights,
    biases: [Lanes; 2],
    width: usize,
    height: usize,
    /// Row after row, with silent cells between. They stand closer than points do, to fit the cache.
    voices: Vec<Voice>,
    lines: Vec<Lines>,
    /// As of the last `listen`.
    features: Vec<Lanes>,
    speakers: Speakers,
    /// By column and by either diagonal, the sum of the messages within reach of the row at hand.
    heard: [Vec<Lanes>; 3],
    /// What the cells that have changed were before.
    replaced_voices: Vec<Voice>,
    replaced_lines: Vec<(usize, Lines)>,
}

impl<'a> Cells<'a> {
    /// All silent.
    pub(super) fn new(weights: &'a Weights, board: &Board) -> Cells<'a> {
        let [width, height] = [board.game().width(), board.game().height()];
        let places = (width + REACH) * height + REACH;
        let [crosses, noughts] = goals(board).map(|goal| weights.cell_biases[goal]);
        let mut biases = crosses;
        for (part, own) in biases.iter_mut().zip(noughts) {
            for (lane, added) in part.0.iter_mut().zip(own.0.iter().rev()) {
                lane.0
                    .iter_mut()
                    .zip(added.0)
                    .for_each(|(sum, term)| *sum = sum.wrapping_add(term));
            }
        }
        Cells {
            weights,
            biases,
            width,
            height,
            voices: vec![SILENT; places],
            lines: vec![DEAF; places],
            features: vec![Lanes::ZERO; places],
            speakers: Speakers::default(),
            heard: [width, width + height, width + height].map(|count| vec![Lanes::ZERO; count]),
            replaced_voices: Vec::new(),
            replaced_lines: Vec::new(),
        }
    }

    #[inline(always)]
    fn place(&self, x: usize, y: usize) -> usize {
        y * (self.width + REACH) + REACH + x
    }

    #[inline(always)]
    pub(super) fn features(&self, board: &Board, point: Point) -> &Lanes {
        let place = self.place(slot(point) % STRIDE, slot(point) / STRIDE - 1);
        if board.is_candidate(point) { &self.features[place] } else { &Lanes::ZERO }
    }

    pub(super) fn mark(&self) -> Mark {
        Mark { replaced: self.replaced_lines.len(), speakers: self.speakers }
    }

    #[inline(always)]
    pub(super) fn go_back(&mut self, Mark { replaced, speakers }: Mark) {
        self.speakers = speakers;
        let earlier = self.replaced_lines[replaced..].iter().zip(&self.replaced_voices[replaced..]);
        for (&(place, lines), voice) in earlier.rev() {
            self.voices[place] = *voice;
            self.lines[place] = lines;
        }
        self.replaced_lines.truncate(replaced);
        self.replaced_voices.truncate(replaced);
    }

    /// Gives some cells their present voices.
    #[inline(always)]
    pub(super) fn look_at<S: Simd>(
        &mut self,
        simd: S,
        board: &Board,
        points: impl Iterator<Item = Point>,
    ) {
        for point in points {
            let [x, y] = [slot(point) % STRIDE, slot(point) / STRIDE - 1];
            let place = self.place(x, y);
            let speaks = board.is_candidate(point);
            self.replaced_lines.push((place, self.lines[place]));
            self.replaced_voices.extend_from_slice(&self.voices[place..=place]);
            let speakers = &mut self.speakers[y % STRIDE];
            *speakers = *speakers & !(1 << x) | u32::from(speaks) << x;
            (self.voices[place], self.lines[place]) =
                if speaks { self.voice(simd, board, point) } else { (SILENT, DEAF) };
        }
    }

    #[inline(always)]
    fn voice<S: Simd>(&self, simd: S, board: &Board, point: Point) -> (Voice, Lines) {
        let [crosses, noughts] = [rows(board, Side::X, point), rows(board, Side::O, point)];
        let lines: Lines = std::array::from_fn(|line| {
            [Gates::start_of(crosses[line]), Gates::start_of(noughts[line])]
        });
        let mut voice = SILENT;
        for part in 0..Lanes::parts::<S>() {
            let own = self.sum_of_rows(simd, [&crosses, &noughts], 0, part);
            let message = self.sum_of_rows(simd, [&crosses, &noughts], 1, part);
            let message = rectified(simd, message, LARGEST, ROW_BITS - MESSAGE_BITS);
            let mut gates = simd.splat_i16s(0);
            for line in &lines {
                gates = simd.add_i16s(gates, self.weights.gates.at::<S>(line, part));
            }
            *vector_mut::<S>(&mut voice.own, part) =
                simd.sub_i16s(own, simd.mul_i16s(message, gates));
            *vector_mut::<S>(&mut voice.message, part) = message;
        }
        (voice, lines)
    }

    /// Of the features or of the message, by their place in a row.
    #[inline(always)]
    fn sum_of_rows<S: Simd>(
        &self,
        simd: S,
        [crosses, noughts]: [&Rows; 2],
        kind: usize,
        part: usize,
    ) -> S::i16s {
        let rows = &*self.weights.rows;
        let mut sum = vector::<S>(&self.biases[kind], part);
        // A row has its owner's lane first, so O's are summed apart and then turned round.
        let mut apart = simd.splat_i16s(0);
        for (cross, nought) in crosses.iter().zip(noughts) {
            sum = simd.add_i16s(sum, vector::<S>(&rows[cross % ROWS][kind], part));
            apart =
                simd.add_i16s(apart, vector::<S>(&rows[nought % ROWS][kind], opposite::<S>(part)));
        }
        simd.add_i16s(sum, turned::<S>(apart))
    }

    /// The first of a row's cells that speaks, and how many there are up to the last.
    #[inline(always)]
    fn span(&self, y: usize) -> Option<(usize, usize)> {
        let speakers = *self.speakers.get(y)?;
        let last = speakers.checked_ilog2()? as usize;
        let first = speakers.trailing_zeros() as usize;
        Some((first, last + 1 - first))
    }

    /// Brings a row's messages within reach, or takes them out of it.
    #[inline(always)]
    fn shift_reach<S: Simd, const ENTERS: bool>(&mut self, simd: S, y: usize) {
        let Some((first, count)) = self.span(y) else { return };
        let voices = &self.voices[self.place(first, y)..][..count];
        let [columns, falling, rising] = &mut self.heard;
        let columns = &mut columns[first..][..count];
        let falling = &mut falling[first + self.height - y..][..count];
        let rising = &mut rising[first + y..][..count];
        for x in 0..count {
            for part in 0..Lanes::parts::<S>() {
                let message = vector::<S>(&voices[x].message, part);
                for sums in [&mut columns[x], &mut falling[x], &mut rising[x]] {
                    let sum = vector_mut::<S>(sums, part);
                    *sum = if ENTERS {
                        simd.add_i16s(*sum, message)
                    } else {
                        simd.sub_i16s(*sum, message)
                    };
                }
            }
        }
    }

    /// Works out a row's features, and adds them to the pool.
    #[inline(always)]
    fn listen_in_row<S: Simd>(&mut self, simd: S, y: usize, pooled: &mut Pooled) {
        let Some((first, count)) = self.span(y) else { return };
        let place = self.place(first, y);
        let voices = &self.voices[place - REACH..][..count + 2 * REACH];
        let lines = &self.lines[place..][..count];
        let features = &mut self.features[place..][..count];
        let [columns, falling, rising] = &self.heard;
        let columns = &columns[first..][..count];
        let falling = &falling[first + self.height - y..][..count];
        let rising = &rising[first + y..][..count];
        let gates = &*self.weights.gates;
        // One part at a time, so that its sums stay in registers however narrow the vectors are.
        for part in 0..Lanes::parts::<S>() {
            let mut across = simd.splat_i16s(0);
            for voice in &voices[REACH..2 * REACH] {
                across = simd.add_i16s(across, vector::<S>(&voice.message, part));
            }
            let mut sum = simd.splat_i16s(0);
            let mut peak = vector::<S>(&pooled.peaks, part);
            for x in 0..count {
                let in_row =
                    simd.add_i16s(across, vector::<S>(&voices[x + 2 * REACH].message, part));
                across = simd.sub_i16s(in_row, vector::<S>(&voices[x].message, part));
                let heard = [
                    in_row,
                    vector::<S>(&columns[x], part),
                    vector::<S>(&falling[x], part),
                    vector::<S>(&rising[x], part),
                ];
                let mut total = vector::<S>(&voices[x + REACH].own, part);
                for direction in 0..4 {
                    let gate = gates.at::<S>(&lines[x][direction], part);
                    total = simd.add_i16s(total, simd.mul_i16s(heard[direction], gate));
                }
                let feature = rectified(simd, total, LARGEST, ROW_BITS - FEATURE_BITS);
                *vector_mut::<S>(&mut features[x], part) = feature;
                sum = simd.add_i16s(sum, feature);
                peak = simd.max_i16s(peak, feature);
            }
            *vector_mut::<S>(&mut pooled.peaks, part) = peak;
            // A row's sum fits, and the whole board's stops at its limit.
            let total = vector_mut::<S>(&mut pooled.sums, part);
            let room = simd.sub_i16s(simd.splat_i16s(LARGEST_SUM), *total);
            *total = simd.add_i16s(*total, simd.min_i16s(sum, room));
        }
    }

    /// Works out every cell's features.
    #[inline(always)]
    pub(super) fn listen<S: Simd>(&mut self, simd: S) -> Pooled {
        let mut pooled = Pooled { sums: Lanes::ZERO, peaks: Lanes::ZERO };
        for sums in &mut self.heard {
            sums.fill(Lanes::ZERO);
        }
        let rows = self.speakers.iter().rposition(|&row| row != 0).map_or(0, |last| last + 1);
        for y in 0..REACH {
            self.shift_reach::<S, true>(simd, y);
        }
        for y in 0..rows {
            self.shift_reach::<S, true>(simd, y + REACH);
            self.shift_reach::<S, false>(simd, y.wrapping_sub(REACH + 1));
            self.listen_in_row(simd, y, &mut pooled);
        }
        pooled
    }
}
