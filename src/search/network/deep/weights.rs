//! The network's weights, and their file. `training/src/network/` has the same network in real numbers.
//!
//! A file is a line with its version and sizes, then the fields of `Weights` in their order as
//! little-endian `i16`, then a CRC-32 of all that.

use std::array::from_fn;
use std::sync::LazyLock;

use strum::EnumCount;

use super::inputs::{LINES, RAYS, opposite};
use super::lanes::{FEATURES, Lanes};
use crate::search::board::pattern::{FACTORS, PATTERN_SLOTS, PATTERNS, factors};
use crate::search::board::point::NEARNESS_CLASSES;
use crate::search::board::shape::Five;

/// Each layer of the head takes and gives as many numbers as a cell has features.
pub const HIDDEN: usize = 2 * FEATURES;
/// Rounded up, so that a mask bounds an index.
pub(super) const ROWS: usize = 4096;
pub(super) const RAY_SLOTS: usize = RAYS.next_power_of_two();
const VERSION: u32 = 3;

/// What a line, a pattern or the goal of one side adds to a cell's features, and to its message.
/// Each has that side's lane, then the other's.
type Row = [Lanes; 2];

/// By two inputs and then by output, their two weights. The file has them by input.
pub(super) type Layer = [[Lanes; 2]; HIDDEN / 2];

/// The weights of the network for five in a row.
pub struct Weights {
    /// The lines, then the patterns. The file has the patterns' factors.
    pub(super) rows: Box<[Row; ROWS]>,
    /// By what a side needs to win.
    pub(super) cell_biases: [Row; Five::COUNT],
    /// For the mover and for the opponent, by its ray: what multiplies the messages that its lane
    /// hears along that, and along the opposite one. The file has each ray's two sides together.
    pub(super) gates: Box<[[Lanes; RAY_SLOTS]; 2]>,
    /// What is added to the mover's features, and to the opponent's.
    pub(super) role_biases: Lanes,
    /// For the features' sums, then for their peaks.
    pub(super) first: [Layer; 2],
    pub(super) first_biases: [Lanes; Five::COUNT],
    pub(super) second: Layer,
    pub(super) second_biases: [Lanes; Five::COUNT],
    /// For the first layer, and for the second.
    pub(super) value: [Lanes; 2],
    pub(super) doubt: [Lanes; 2],
    /// Gives each feature's weight in a move's policy.
    pub(super) attention: Layer,
    pub(super) attention_bias: Lanes,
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
    fn list<const N: usize>(&mut self) -> [i16; N] {
        from_fn(|_| {
            self.taken += 1;
            self.all.get(self.taken - 1).map_or(0, |&bytes| i16::from_le_bytes(bytes))
        })
    }

    fn table<const ROWS: usize, const N: usize>(&mut self) -> [[i16; N]; ROWS] {
        from_fn(|_| self.list())
    }

    fn lanes<const ROWS: usize>(&mut self) -> [Lanes; ROWS] {
        self.table().map(Lanes)
    }

    fn layer(&mut self) -> Layer {
        from_fn(|_| {
            let [one, other] = self.table::<2, HIDDEN>();
            bytemuck::cast::<[[i16; 2]; HIDDEN], _>(from_fn(|unit| [one[unit], other[unit]]))
        })
    }

    fn gates(&mut self) -> Box<[[Lanes; RAY_SLOTS]; 2]> {
        let mut gates: Box<[[Lanes; RAY_SLOTS]; 2]> = bytemuck::zeroed_box();
        for ray in 0..RAYS {
            for gates in gates.iter_mut() {
                let gate = self.list::<FEATURES>();
                gates[ray].0[..FEATURES].copy_from_slice(&gate);
                gates[opposite(ray)].0[FEATURES..].copy_from_slice(&gate);
            }
        }
        gates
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
        Weights {
            rows,
            cell_biases: from_fn(|_| numbers.lanes()),
            gates: numbers.gates(),
            role_biases: Lanes(numbers.list()),
            first: from_fn(|_| numbers.layer()),
            first_biases: numbers.lanes(),
            second: numbers.layer(),
            second_biases: numbers.lanes(),
            value: numbers.lanes(),
            doubt: numbers.lanes(),
            attention: numbers.layer(),
            attention_bias: Lanes(numbers.list()),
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
