//! The rows that cells look up, which are sums of parameters.

use bytemuck::{Pod, Zeroable};
use piskvorky::fit::layout::{LINES, MESSAGE_BITS, RAYS, ROW_BITS, factors, opposite};

use super::parameters::{Parameters, Row, Traits, add_to, add_traits, line_traits, ray_traits};
use super::units::Units;

/// Up to 32 cells' messages add up, so gates are learned at a smaller scale than the rest.
pub const GATE_SCALE: f32 = 0.25;
pub const GATE_STEPS: f32 = (1 << (ROW_BITS - MESSAGE_BITS)) as f32;

/// Their values, or their slopes.
#[derive(Clone)]
pub struct Rows {
    /// The lines, then the patterns.
    pub voices: Vec<Row>,
    /// By ray.
    pub gates: Vec<Units>,
    /// By pattern.
    pub policy: Vec<[f32; 2]>,
}

pub struct Tables {
    pub rows: Rows,
    /// By ray.
    pub opposites: Vec<u16>,
    line_traits: Traits,
    ray_traits: Traits,
    factors: Vec<Vec<usize>>,
    /// Whether numbers are rounded as the engine rounds them. Slopes pass as if they were not.
    pub rounds: bool,
}

/// Adds each row's slopes to those of its own parameters, and of its traits.
fn hand_on<T: Pod>(rows: &[T], own: &mut [T], shared: &mut [T], traits: &Traits, times: f32) {
    for ((row, own), traits) in rows.iter().zip(own).zip(traits) {
        add_to(own, row, times);
        traits.iter().for_each(|&one| add_to(&mut shared[one], row, times));
    }
}

impl Tables {
    pub fn new() -> Tables {
        let factors = factors();
        let rows = Rows {
            voices: vec![Row::zeroed(); LINES + factors.len()],
            gates: vec![Units::ZERO; RAYS],
            policy: vec![[0.0; 2]; factors.len()],
        };
        Tables {
            rows,
            opposites: (0..RAYS).map(|ray| opposite(ray) as u16).collect(),
            line_traits: line_traits(),
            ray_traits: ray_traits(),
            factors,
            rounds: true,
        }
    }

    pub fn fill(&mut self, parameters: &Parameters) {
        let Rows { voices, gates, policy } = &mut self.rows;
        let (lines, patterns) = voices.split_at_mut(LINES);
        lines.copy_from_slice(&parameters.lines);
        add_traits(lines, &parameters.line_traits, &self.line_traits);
        gates.copy_from_slice(&parameters.gates);
        add_traits(gates, &parameters.gate_traits, &self.ray_traits);
        for gate in gates.iter_mut().flat_map(|gates| &mut gates.0) {
            *gate *= GATE_SCALE;
            if self.rounds {
                *gate = (*gate * GATE_STEPS).round_ties_even() / GATE_STEPS;
            }
        }
        for ((row, policy), factors) in patterns.iter_mut().zip(policy).zip(&self.factors) {
            (*row, *policy) = Zeroable::zeroed();
            for &factor in factors {
                add_to(row, &parameters.factors[factor], 1.0);
                add_to(policy, &parameters.policy[factor], 1.0);
            }
        }
    }

    /// Moves the slopes of the rows to the parameters that they are made of.
    pub fn hand_on(&self, rows: &mut Rows, slopes: &mut Parameters) {
        let Rows { voices, gates, policy } = rows;
        let (lines, patterns) = voices.split_at(LINES);
        hand_on(lines, &mut slopes.lines, &mut slopes.line_traits, &self.line_traits, 1.0);
        hand_on(gates, &mut slopes.gates, &mut slopes.gate_traits, &self.ray_traits, GATE_SCALE);
        for ((row, policy), factors) in patterns.iter().zip(&*policy).zip(&self.factors) {
            for &factor in factors {
                add_to(&mut slopes.factors[factor], row, 1.0);
                add_to(&mut slopes.policy[factor], policy, 1.0);
            }
        }
        rows.clear();
    }
}

impl Rows {
    pub fn clear(&mut self) {
        self.voices.fill(Row::zeroed());
        self.gates.fill(Units::ZERO);
        self.policy.fill([0.0; 2]);
    }
}
