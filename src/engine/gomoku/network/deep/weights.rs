//! The network's weights, and their file. `training/model.py` is the same network in real numbers.
//!
//! A file is a line with its version and sizes, then the fields of `Weights` in their order as
//! little-endian `i16`, then a CRC-32 of all that.

use std::array::from_fn;

use bytemuck::{Pod, Zeroable};
use strum::EnumCount;

use super::inputs::LINES;
use crate::engine::gomoku::pattern::{FACTORS, PATTERN_SLOTS, PATTERNS, factors};
use crate::engine::gomoku::point::NEARNESS_CLASSES;
use crate::engine::gomoku::shape::Five;

/// How many features a side has in each cell.
pub(in crate::engine::gomoku) const FEATURES: usize = 16;
pub(in crate::engine::gomoku) const HIDDEN: usize = 32;
/// Rounded up, so that a mask bounds an index.
pub(super) const ROWS: usize = 4096;
const VERSION: u32 = 1;

pub(super) type Lane = [i16; FEATURES];

/// X's lane, then O's.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(super) struct Both(pub(super) [Lane; 2]);

/// What a line or a pattern of one side adds to a cell's features, and to the message that the cell
/// sends to its neighbours.
pub(super) type Row = [Both; 2];

/// By input, its weight in each output.
pub(super) type Layer<const INPUTS: usize, const OUTPUTS: usize> = [[i32; OUTPUTS]; INPUTS];

/// The weights of the network for five in a row.
pub struct Weights {
    /// By side, the lines and then the patterns. The file has X's, with the patterns' factors.
    pub(super) rows: [Box<[Row; ROWS]>; 2],
    /// By what a side needs to win: the bias of its features, and of its messages.
    pub(super) cell_biases: [[Lane; 2]; Five::COUNT],
    /// Of a straight neighbour's message, and of a diagonal one's.
    pub(super) hearing: [Lane; 2],
    pub(super) first: Layer<{ 2 * FEATURES }, HIDDEN>,
    pub(super) first_biases: [[i32; HIDDEN]; Five::COUNT],
    pub(super) second: Layer<HIDDEN, HIDDEN>,
    pub(super) second_biases: [[i32; HIDDEN]; Five::COUNT],
    /// For the first layer, and for the second.
    pub(super) value: [[i32; HIDDEN]; 2],
    /// Gives each feature's weight in a move's promise.
    pub(super) attention: Layer<HIDDEN, { 2 * FEATURES }>,
    pub(super) attention_bias: [i32; 2 * FEATURES],
    /// By pattern, for the mover and for the opponent. The file has the factors again.
    pub(super) promises: Box<[[i16; 2]; PATTERN_SLOTS]>,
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

pub(in crate::engine::gomoku) fn heading() -> String {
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
        is_whole.then_some(weights).ok_or(BadWeights::Damaged)
    }

    fn take(numbers: &mut Numbers) -> Weights {
        let lines: Vec<[i16; 4 * FEATURES]> = (0..LINES).map(|_| numbers.list()).collect();
        let parts: [[i16; 4 * FEATURES]; FACTORS] = numbers.table();
        let mut rows: [Box<[Row; ROWS]>; 2] = [bytemuck::zeroed_box(), bytemuck::zeroed_box()];
        for (index, numbers) in
            lines.into_iter().chain(by_pattern(|factor| parts[factor])).enumerate()
        {
            let row: Row = bytemuck::cast(numbers);
            (rows[0][index], rows[1][index]) =
                (row, row.map(|Both([own, other])| Both([other, own])));
        }
        Weights {
            rows,
            cell_biases: from_fn(|_| numbers.table()),
            hearing: numbers.table(),
            first: numbers.table(),
            first_biases: numbers.table(),
            second: numbers.table(),
            second_biases: numbers.table(),
            value: numbers.table(),
            attention: numbers.table(),
            attention_bias: numbers.list(),
            promises: {
                let parts: [[i16; 2]; FACTORS] = numbers.table();
                let mut promises: Box<[[i16; 2]; PATTERN_SLOTS]> = bytemuck::zeroed_box();
                promises
                    .iter_mut()
                    .zip(by_pattern(|factor| parts[factor]))
                    .for_each(|(slot, sum)| *slot = sum);
                promises
            },
            nearness: numbers.table(),
        }
    }
}
