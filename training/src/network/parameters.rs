//! What is learned. Slopes and the optimiser's means have the same form.

use bytemuck::{Pod, Zeroable, cast_slice, cast_slice_mut};
use piskvorky::fit::layout::{FACTORS, GOALS, HALVES, LINES, NEARNESS_CLASSES, RAYS};
use rand::{Rng, RngExt};

use super::units::{UNITS, Units};

/// A line is a pair of halves, and is straight or diagonal.
const PAIRS: usize = LINES / 2;
const LINE_TRAITS: usize = HALVES + PAIRS;
const RAY_TRAITS: usize = 2 * HALVES + RAYS / 2;

/// What a line or a factor of one side adds to a cell.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Row {
    pub own: Units,
    pub message: Units,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Head {
    /// What is added to the mover's features, and to the opponent's.
    pub role_biases: Units,
    /// For the features' sums, then for their peaks.
    pub first: [Units; 2 * UNITS],
    pub first_biases: [Units; GOALS],
    pub second: [Units; UNITS],
    pub second_biases: [Units; GOALS],
    pub value: [Units; 2],
    pub doubt: [Units; 2],
    pub attention: [Units; UNITS],
    pub attention_bias: Units,
    /// By class, to the last move and then to the one before.
    pub nearness: Units,
}

const _: () = assert!(2 * NEARNESS_CLASSES <= UNITS);

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Parameters {
    /// What a line has beyond its traits.
    pub lines: [Row; LINES],
    /// The same for a ray's gates: the mover's, then the opponent's.
    pub gates: [Units; RAYS],
    /// What lines share, so that rare ones learn from common ones: their halves, and their pair.
    pub line_traits: [Row; LINE_TRAITS],
    pub gate_traits: [Units; RAY_TRAITS],
    pub factors: [Row; FACTORS],
    /// By factor, for the mover and for the opponent. It is rounded up to whole vectors.
    pub policy: [[f32; 2]; FACTORS.next_multiple_of(UNITS / 2)],
    pub cell_biases: [Row; GOALS],
    pub head: Head,
}

#[inline(always)]
pub fn numbers<T: Pod>(part: &T) -> &[f32] {
    cast_slice(std::slice::from_ref(part))
}

#[inline(always)]
pub fn numbers_mut<T: Pod>(part: &mut T) -> &mut [f32] {
    cast_slice_mut(std::slice::from_mut(part))
}

/// Adds so many times the `terms` to the `sums`.
#[inline(always)]
pub fn add_to<T: Pod>(sums: &mut T, terms: &T, times: f32) {
    for (sum, term) in numbers_mut(sums).iter_mut().zip(numbers(terms)) {
        *sum += times * term;
    }
}

/// By line or by ray, the numbers of what it shares with others.
pub type Traits = Vec<[usize; 3]>;

pub fn ray_traits() -> Traits {
    let traits = |pair: usize| [pair / HALVES, HALVES + pair % HALVES, 2 * HALVES + pair];
    (0..RAYS).map(|ray| traits(ray % (RAYS / 2))).collect()
}

pub fn line_traits() -> Traits {
    let pairs = (0..HALVES).flat_map(|high| (0..=high).map(move |low| (low, high)));
    let traits = pairs.enumerate().map(|(pair, (low, high))| [low, high, HALVES + pair]);
    traits.cycle().take(LINES).collect()
}

/// Adds to each row those of its traits.
pub fn add_traits<T: Pod>(rows: &mut [T], shared: &[T], traits: &Traits) {
    for (row, traits) in rows.iter_mut().zip(traits) {
        traits.iter().for_each(|&one| add_to(row, &shared[one], 1.0));
    }
}

impl Parameters {
    pub fn random(random: &mut impl Rng) -> Box<Parameters> {
        let mut parameters: Box<Parameters> = bytemuck::zeroed_box();
        let Parameters { line_traits, gate_traits, factors, head, .. } = &mut *parameters;
        let ranges = [
            (numbers_mut(line_traits), -0.02..0.02),
            (numbers_mut(gate_traits), -0.02..0.02),
            (numbers_mut(factors), -0.05..0.05),
            (numbers_mut(&mut head.first), -0.12..0.12),
            (numbers_mut(&mut head.first_biases), 0.1..0.3),
            (numbers_mut(&mut head.second), -0.25..0.25),
            (numbers_mut(&mut head.second_biases), 0.1..0.3),
            (numbers_mut(&mut head.value), -0.09..0.09),
            (numbers_mut(&mut head.attention), -0.03..0.03),
            (numbers_mut(&mut head.attention_bias), -0.3..0.3),
        ];
        for (part, range) in ranges {
            part.fill_with(|| random.random_range(range.clone()));
        }
        parameters
    }
}
