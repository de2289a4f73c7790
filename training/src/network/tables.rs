//! The rows that cells look up, which are sums of parameters.

use bytemuck::Zeroable;
use piskvorky::fit::layout::{LINES, MESSAGE_BITS, ROW_BITS, factors};

use super::parameters::{Parameters, Row, add_to, traits};

/// Up to 32 cells' messages add up, so gates are learned at a smaller scale than the rest.
pub const GATE_SCALE: f32 = 0.25;
pub const GATE_STEPS: f32 = (1 << (ROW_BITS - MESSAGE_BITS)) as f32;

pub struct Tables {
    /// The lines, then the patterns.
    pub rows: Vec<Row>,
    traits: Vec<[usize; 3]>,
    factors: Vec<Vec<usize>>,
    /// Whether numbers are rounded as the engine rounds them. Slopes pass as if they were not.
    pub rounds: bool,
}

impl Tables {
    pub fn new() -> Tables {
        let factors = factors();
        let rows = vec![Row::zeroed(); LINES + factors.len()];
        Tables { rows, traits: traits(), factors, rounds: true }
    }

    pub fn fill(&mut self, parameters: &Parameters) {
        let (lines, patterns) = self.rows.split_at_mut(LINES);
        for ((row, own), traits) in lines.iter_mut().zip(&parameters.lines).zip(&self.traits) {
            *row = *own;
            traits.iter().for_each(|&shared| add_to(row, &parameters.traits[shared], 1.0));
            for gate in &mut row.extra {
                *gate *= GATE_SCALE;
                if self.rounds {
                    *gate = (*gate * GATE_STEPS).round_ties_even() / GATE_STEPS;
                }
            }
        }
        for (row, factors) in patterns.iter_mut().zip(&self.factors) {
            *row = Row::zeroed();
            factors.iter().for_each(|&factor| add_to(row, &parameters.factors[factor], 1.0));
        }
    }

    /// Moves the slopes of the rows to the parameters that they are made of.
    pub fn hand_on(&self, rows: &mut [Row], slopes: &mut Parameters) {
        let (lines, patterns) = rows.split_at_mut(LINES);
        for ((row, own), traits) in lines.iter_mut().zip(&mut slopes.lines).zip(&self.traits) {
            row.extra = row.extra.map(|slope| slope * GATE_SCALE);
            add_to(own, row, 1.0);
            traits.iter().for_each(|&shared| add_to(&mut slopes.traits[shared], row, 1.0));
        }
        for (row, factors) in patterns.iter().zip(&self.factors) {
            factors.iter().for_each(|&factor| add_to(&mut slopes.factors[factor], row, 1.0));
        }
        rows.fill(Row::zeroed());
    }
}
