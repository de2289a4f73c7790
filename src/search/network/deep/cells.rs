//! The network's layers over the board, kept up to date in whole numbers.
//!
//! The rows of a cell's lines and patterns add up to its *voice*: its own features, and a message.
//! Each cell adds the messages of the nine cells around it to its features, and what is then above
//! zero is summed over the board for the `head`. A cell that is taken, or on no open line with a
//! stone, is silent. A move changes only the voices in line with it.
//!
//! `pulp` supplies the vectors of the instruction set that is found at run time. Only
//! `#[inline(always)]` code is compiled for it.

use bytemuck::Zeroable;
use pulp::{Arch, Simd, WithSimd};

use super::head::{Head, LARGEST_SUM};
use super::inputs::{goals, rows};
use super::lanes::{FEATURES, Lanes, vector, vector_mut};
use super::weights::{ROWS, Weights};
use crate::search::board::Board;
use crate::search::board::point::{POINTS, Point, STRIDE, slot};
use crate::search::network::Candidate;
use crate::search::side::Side;

/// Features and messages are in 128ths.
pub(super) const FEATURE_BITS: u32 = 7;
const LARGEST_FEATURE: i16 = 8 << FEATURE_BITS;
const LARGEST_MESSAGE: i16 = 2 << FEATURE_BITS;
/// No messages can lift this above zero.
const SILENCE: i16 = -(64 << FEATURE_BITS);

const KNOWN_SCORES: usize = 1 << 14;

/// The least and the most of one side's features and message. The first half of a message excites,
/// and the second inhibits.
const LIMITS: [Lanes; 2] = {
    let mut limits = [
        Lanes([[i16::MIN; FEATURES], [0; FEATURES]]),
        Lanes([[i16::MAX; FEATURES], [0; FEATURES]]),
    ];
    let mut lane = 0;
    while lane < FEATURES / 2 {
        limits[1].0[1][lane] = LARGEST_MESSAGE;
        limits[0].0[1][lane + FEATURES / 2] = -LARGEST_MESSAGE;
        lane += 1;
    }
    limits
};

/// Each part has X's lane, then O's.
#[derive(Clone, Copy)]
struct Voice {
    own: Lanes,
    message: Lanes,
}

const SILENT: Voice =
    Voice { own: Lanes([[SILENCE; FEATURES]; 2]), message: Lanes([[0; FEATURES]; 2]) };

/// By row, a bit for each cell that is not silent.
type Speakers = [u32; POINTS / STRIDE];

/// What to go back to, when the moves of one update are taken back.
struct Update {
    progress: usize,
    replaced: usize,
    speakers: Speakers,
}

pub struct View<'a> {
    arch: Arch,
    weights: &'a Weights,
    goals: [usize; 2],
    /// Row after row, with a silent border. They stand closer than points do, to fit the cache.
    voices: Vec<Voice>,
    pitch: usize,
    speakers: Speakers,
    /// The board's, when it was last looked at.
    progress: usize,
    updates: Vec<Update>,
    /// The earlier voices of the cells that the updates have changed, with their places.
    replaced: Vec<Voice>,
    places: Vec<usize>,
    /// The head for the voices as they are, once it has been asked for.
    head: Option<Head<'a>>,
    /// By hash, the scores of positions seen before, each under the hash's upper bits.
    scores: Box<[u64; KNOWN_SCORES]>,
    /// Room for the features of the moves that are rated.
    rated: Vec<Lanes>,
}

#[inline(always)]
fn rectified<S: Simd>(simd: S, features: S::i16s) -> S::i16s {
    simd.min_i16s(simd.max_i16s(features, simd.splat_i16s(0)), simd.splat_i16s(LARGEST_FEATURE))
}

/// The sum of the messages in one column of three rows.
#[inline(always)]
fn column<S: Simd>(simd: S, rows: [&[Voice]; 3], x: usize, part: usize) -> S::i16s {
    let upper = simd
        .add_i16s(vector::<S>(&rows[0][x].message, part), vector::<S>(&rows[1][x].message, part));
    simd.add_i16s(upper, vector::<S>(&rows[2][x].message, part))
}

/// What is asked of a view, as a job that `pulp` compiles for each instruction set.
struct Job<'j, 'a, W>(&'j mut View<'a>, &'j Board, W);

struct Start;
struct Score;
struct Promises<'j>(&'j mut [Candidate]);

impl WithSimd for Job<'_, '_, Start> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let Job(view, board, Start) = self;
        view.look_at(simd, board, board.free_points().filter(|&point| board.is_candidate(point)));
    }
}

impl WithSimd for Job<'_, '_, Score> {
    type Output = i32;

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) -> i32 {
        let Job(view, board, Score) = self;
        view.head(simd, board).score(simd)
    }
}

impl WithSimd for Job<'_, '_, Promises<'_>> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let Job(view, board, Promises(candidates)) = self;
        let attention = view.head(simd, board).attention(simd);
        let mut rated = std::mem::take(&mut view.rated);
        rated.resize(rated.len().max(candidates.len()), Lanes::zeroed());
        for (candidate, features) in candidates.iter().zip(&mut rated) {
            let rows = view.around(view.place(candidate.point), 1);
            for part in 0..Lanes::parts::<S>() {
                let mut total = vector::<S>(&rows[1][1].own, part);
                for x in 0..3 {
                    total = simd.add_i16s(total, column(simd, rows, x, part));
                }
                *vector_mut::<S>(features, part) = rectified(simd, total);
            }
        }
        for (candidate, features) in candidates.iter_mut().zip(&rated) {
            candidate.order += attention.policy(board, candidate.point, features);
        }
        view.rated = rated;
    }
}

impl<'a> View<'a> {
    pub fn new(arch: Arch, weights: &'a Weights, board: &Board) -> View<'a> {
        let pitch = board.game().width() + 2;
        let mut view = View {
            arch,
            weights,
            goals: goals(board),
            voices: vec![SILENT; pitch * (board.game().height() + 2)],
            pitch,
            speakers: Speakers::default(),
            progress: board.progress(),
            updates: Vec::new(),
            replaced: Vec::new(),
            places: Vec::new(),
            head: None,
            scores: bytemuck::zeroed_box(),
            rated: Vec::new(),
        };
        arch.dispatch(Job(&mut view, board, Start));
        view.replaced.clear();
        view.places.clear();
        view
    }

    #[inline]
    pub fn known_score(&self, hash: u64) -> Option<i32> {
        let known = self.scores[hash as usize % KNOWN_SCORES];
        (known >> 16 == hash >> 16 && known != 0).then_some((known as i16).into())
    }

    pub fn score(&mut self, board: &Board) -> i32 {
        self.known_score(board.hash()).unwrap_or_else(|| {
            let score =
                self.arch.dispatch(Job(self, board, Score)).clamp(i16::MIN.into(), i16::MAX.into());
            self.scores[board.hash() as usize % KNOWN_SCORES] =
                board.hash() >> 16 << 16 | u64::from(score as u16);
            score
        })
    }

    pub fn add_policy(&mut self, board: &Board, candidates: &mut [Candidate]) {
        self.arch.dispatch(Job(self, board, Promises(candidates)));
    }

    /// Follows the board back. It must be called for each move that is taken back.
    #[inline]
    pub fn rewind(&mut self, board: &Board) {
        if self.progress > board.progress()
            && let Some(Update { progress, replaced, speakers }) = self.updates.pop()
        {
            self.progress = progress;
            self.speakers = speakers;
            self.head = None;
            for (&place, voice) in
                self.places[replaced..].iter().zip(&self.replaced[replaced..]).rev()
            {
                self.voices[place] = *voice;
            }
            self.places.truncate(replaced);
            self.replaced.truncate(replaced);
        }
    }

    #[inline(always)]
    fn place(&self, point: Point) -> usize {
        slot(point) / STRIDE * self.pitch + slot(point) % STRIDE + 1
    }

    /// Some cells of a row, and those above and below them, with one more at each end.
    #[inline(always)]
    fn around(&self, first: usize, count: usize) -> [&[Voice]; 3] {
        let row = |middle: usize| &self.voices[middle - 1..][..count + 2];
        [row(first - self.pitch), row(first), row(first + self.pitch)]
    }

    #[inline(always)]
    fn head<S: Simd>(&mut self, simd: S, board: &Board) -> &Head<'a> {
        if self.progress < board.progress() {
            let progress = self.progress;
            let replaced = self.places.len();
            let speakers = self.speakers;
            self.updates.push(Update { progress, replaced, speakers });
            self.look_at(simd, board, board.touched_since(progress));
            self.progress = board.progress();
            self.head = None;
        }
        let head = match self.head.take() {
            Some(head) => head,
            None => Head::new(
                simd,
                self.weights,
                &self.sums(simd, board),
                board.mover(),
                self.goals[board.mover()],
            ),
        };
        self.head.insert(head)
    }

    /// Gives some cells their present voices.
    #[inline(always)]
    fn look_at<S: Simd>(&mut self, simd: S, board: &Board, points: impl Iterator<Item = Point>) {
        let weights = self.weights;
        let biases = [weights.cell_biases[self.goals[0]], weights.cell_biases[self.goals[1]]];
        for point in points {
            let place = self.place(point);
            let is_heard = board.is_candidate(point);
            self.places.push(place);
            self.replaced.extend_from_slice(&self.voices[place..=place]);
            let speakers = &mut self.speakers[slot(point) / STRIDE];
            let bit = slot(point) % STRIDE;
            *speakers = *speakers & !(1 << bit) | u32::from(is_heard) << bit;
            if !is_heard {
                self.voices[place] = SILENT;
                continue;
            }
            let rows = [rows(board, Side::X, point), rows(board, Side::O, point)];
            let mut by_side = biases;
            for (side, sums) in by_side.iter_mut().enumerate() {
                for part in 0..Lanes::parts::<S>() {
                    let mut sum = vector::<S>(sums, part);
                    for (owner, rows) in rows.iter().enumerate() {
                        for &row in rows {
                            sum = simd.add_i16s(
                                sum,
                                vector::<S>(&weights.rows[row % ROWS][side ^ owner], part),
                            );
                        }
                    }
                    sum = simd.max_i16s(sum, vector::<S>(&LIMITS[0], part));
                    *vector_mut::<S>(sums, part) =
                        simd.min_i16s(sum, vector::<S>(&LIMITS[1], part));
                }
            }
            let [Lanes(crosses), Lanes(noughts)] = by_side;
            self.voices[place] = Voice {
                own: Lanes([crosses[0], noughts[0]]),
                message: Lanes([crosses[1], noughts[1]]),
            };
        }
    }

    /// Each feature, summed over the board.
    #[inline(always)]
    fn sums<S: Simd>(&self, simd: S, board: &Board) -> Lanes {
        let mut sums = Lanes::zeroed();
        for (y, &speakers) in self.speakers.iter().enumerate().take(board.game().height() + 1) {
            let Some(last) = speakers.checked_ilog2() else { continue };
            let first = speakers.trailing_zeros() as usize;
            let rows = self.around(y * self.pitch + first + 1, last as usize + 1 - first);
            for part in 0..Lanes::parts::<S>() {
                let mut left = column(simd, rows, 0, part);
                let mut middle = column(simd, rows, 1, part);
                let mut sum = simd.splat_i16s(0);
                for x in 2..rows[1].len() {
                    let right = column(simd, rows, x, part);
                    let near = simd.add_i16s(
                        simd.add_i16s(left, middle),
                        vector::<S>(&rows[1][x - 1].own, part),
                    );
                    sum = simd.add_i16s(sum, rectified(simd, simd.add_i16s(near, right)));
                    left = middle;
                    middle = right;
                }
                // A row's sum fits, and the whole board's stops at its limit.
                let total = vector_mut::<S>(&mut sums, part);
                *total = simd.add_i16s(
                    *total,
                    simd.min_i16s(sum, simd.sub_i16s(simd.splat_i16s(LARGEST_SUM), *total)),
                );
            }
        }
        sums
    }
}
