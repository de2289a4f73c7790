//! The network's weights, and their file. `training/src/network/` has the same network in real numbers.
//!
//! A file is a line with its version and sizes, then the fields of `Weights` in their order as
//! little-endian `i16`, then a CRC-32 of all that.

use std::array::from_fn;
use std::sync::LazyLock;

use bytemuck::{Pod, Zeroable};
use pulp::Simd;
use strum::EnumCount;

use super::inputs::LINES;
use super::lanes::{FEATURES, Lanes, vector};
use crate::search::board::pattern::{FACTORS, PATTERN_SLOTS, PATTERNS, factors};
use crate::search::board::point::NEARNESS_CLASSES;
use crate::search::board::shape::Five;

/// Each layer of the head takes and gives as many numbers as a cell has features.
pub const HIDDEN: usize = 2 * FEATURES;
/// Rounded up, so that a mask bounds an index.
pub(super) const ROWS: usize = 4096;
/// Room for a gate at every `u16`, so that finding one takes no arithmetic.
const GATE_NUMBERS: usize = (1 << 16) + 2 * FEATURES;
const VERSION: u32 = 2;

/// One number for each unit of a layer.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Units(pub(super) [i32; HIDDEN]);

/// What a line, a pattern or the goal of one side adds to a cell's features, and to its message.
/// Each has that side's lane, then the other's.
type Row = [Lanes; 2];

/// Those past the last line's are shut.
#[derive(Zeroable)]
#[repr(C, align(64))]
pub(super) struct Gates([i16; GATE_NUMBERS]);

impl Gates {
    #[inline(always)]
    pub(super) const fn start_of(line: usize) -> u16 {
        (line * FEATURES) as u16
    }

    /// One part of X's and O's, by where they start.
    #[inline(always)]
    pub(super) fn at<S: Simd>(&self, starts: &[u16; 2], part: usize) -> S::i16s {
        // Narrow vectors are read in place, since a copy of both lanes would not stay in registers.
        if S::I16_LANES <= FEATURES {
            let first = part * S::I16_LANES;
            let start = usize::from(starts[first / FEATURES % 2]) + first % FEATURES;
            return bytemuck::pod_read_unaligned(bytemuck::cast_slice(
                &self.0[start..][..S::I16_LANES],
            ));
        }
        let mut lanes = Lanes::ZERO;
        for (lane, &start) in lanes.0.iter_mut().zip(starts) {
            lane.0.copy_from_slice(&self.0[start.into()..][..FEATURES]);
        }
        vector::<S>(&lanes, part)
    }
}

/// By input, its weight in each output.
type Layer = [Units; HIDDEN];

/// The weights of the network for five in a row.
pub struct Weights {
    /// The lines, then the patterns. The file has the patterns' factors.
    pub(super) rows: Box<[Row; ROWS]>,
    /// By what a side needs to win.
    pub(super) cell_biases: [Row; Five::COUNT],
    /// By a side's line, what multiplies the messages that its lane hears along it.
    pub(super) gates: Box<Gates>,
    /// For the features' sums, then for their peaks.
    pub(super) first: [Units; 2 * HIDDEN],
    pub(super) first_biases: [Units; Five::COUNT],
    pub(super) second: Layer,
    pub(super) second_biases: [Units; Five::COUNT],
    /// For the first layer, and for the second.
    pub(super) value: [Units; 2],
    pub(super) doubt: [Units; 2],
    /// Gives each feature's weight in a move's policy.
    pub(super) attention: Layer,
    pub(super) attention_bias: Units,
    /// By pattern, for the mover and for the opponent. The file has the factors again.
    pub(super) policy: Box<[[i16; 2]; PATTERN_SLOTS]>,
    /// To the last move, and to the one before.
    pub(super) nearness: [[i16; NEARNESS_CLASSES]; 2],
}

/// Why some bytes are no weights.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadWeights {
    /// The first line is another.
    #[error(
        "these are no weights of version {VERSION} with {FEATURES} features and {HIDDEN} hidden units"
    )]
    OtherKind,
    /// The checksum or the length is wrong.
    #[error("the weights are damaged")]
    Damaged,
}

/// A file's first line.
pub fn heading() -> String {
    format!("piskvorky-network {VERSION} {FEATURES} {HIDDEN}\n")
}

/// Hands out a file's numbers, and zeros after them.
struct Numbers<'a> {
    all: &'a [[u8; 2]],
    taken: usize,
}

impl Numbers<'_> {
    fn list<T: From<i16>, const N: usize>(&mut self) -> [T; N] {
        from_fn(|_| {
            self.taken += 1;
            self.all.get(self.taken - 1).map_or(0, |&bytes| i16::from_le_bytes(bytes)).into()
        })
    }

    fn units<const ROWS: usize>(&mut self) -> [Units; ROWS] {
        self.table().map(Units)
    }

    fn table<T: From<i16>, const ROWS: usize, const N: usize>(&mut self) -> [[T; N]; ROWS] {
        from_fn(|_| self.list())
    }
}

/// For each pattern, the sum of its factors' numbers.
fn by_pattern<const N: usize>(
    number: impl Fn(usize) -> [i16; N],
) -> impl Iterator<Item = [i16; N]> {
    let add = move |sum: [i16; N], factor: usize| {
        let term = number(factor);
        from_fn(|index| sum[index].wrapping_add(term[index]))
    };
    (0..PATTERNS.shapes.len() as u16)
        .map(move |pattern| factors(pattern).into_iter().fold([0; N], &add))
}

impl Weights {
    /// Those that the program plays with.
    pub fn trained() -> &'static Weights {
        static TRAINED: LazyLock<Weights> = LazyLock::new(|| {
            Weights::read(include_bytes!("weights.bin")).expect("the tests load these weights")
        });
        &TRAINED
    }

    /// Those that guide the search for deep wins. Their score tells the size of a proof.
    pub fn of_proofs() -> &'static Weights {
        static TRAINED: LazyLock<Weights> = LazyLock::new(|| {
            Weights::read(include_bytes!("proofs.bin")).expect("the tests load these weights")
        });
        &TRAINED
    }

    /// Reads a file's bytes.
    ///
    /// # Errors
    /// If they are of another version or size, or damaged.
    pub fn read(bytes: &[u8]) -> Result<Weights, BadWeights> {
        let body = bytes.strip_prefix(heading().as_bytes()).ok_or(BadWeights::OtherKind)?;
        let (body, &checksum) = body.split_last_chunk().ok_or(BadWeights::Damaged)?;
        let mut numbers = Numbers { all: body.as_chunks().0, taken: 0 };
        let weights = Weights::take(&mut numbers);
        let is_whole = 2 * numbers.taken == body.len()
            && crc32fast::hash(&bytes[..bytes.len() - 4]) == u32::from_le_bytes(checksum);
        if is_whole { Ok(weights) } else { Err(BadWeights::Damaged) }
    }

    fn take(numbers: &mut Numbers) -> Weights {
        let lines: Vec<[i16; 4 * FEATURES]> = (0..LINES).map(|_| numbers.list()).collect();
        let parts: [[i16; 4 * FEATURES]; FACTORS] = numbers.table();
        let mut rows: Box<[Row; ROWS]> = bytemuck::zeroed_box();
        for (row, numbers) in
            rows.iter_mut().zip(lines.into_iter().chain(by_pattern(|factor| parts[factor])))
        {
            *row = bytemuck::cast(numbers);
        }
        let cell_biases = from_fn(|_| bytemuck::cast(numbers.list::<i16, { 4 * FEATURES }>()));
        let mut gates: Box<Gates> = bytemuck::zeroed_box();
        gates.0[..LINES * FEATURES].fill_with(|| numbers.list::<i16, 1>()[0]);
        Weights {
            rows,
            cell_biases,
            gates,
            first: numbers.units(),
            first_biases: numbers.units(),
            second: numbers.units(),
            second_biases: numbers.units(),
            value: numbers.units(),
            doubt: numbers.units(),
            attention: numbers.units(),
            attention_bias: Units(numbers.list()),
            policy: {
                let parts: [[i16; 2]; FACTORS] = numbers.table();
                let mut policy: Box<[[i16; 2]; PATTERN_SLOTS]> = bytemuck::zeroed_box();
                policy
                    .iter_mut()
                    .zip(by_pattern(|factor| parts[factor]))
                    .for_each(|(slot, sum)| *slot = sum);
                policy
            },
            nearness: numbers.table(),
        }
    }
}
