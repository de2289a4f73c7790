//! The parameters as the engine's file of weights, and back.

use bytemuck::Pod;
use piskvorky::fit::Weights;
use piskvorky::fit::layout::{
    ACTIVATION_BITS, FACTORS, NEARNESS_CLASSES, ROW_BITS, WEIGHT_BITS, heading,
};

use super::parameters::{
    Parameters, Traits, add_to, add_traits, line_traits, numbers_mut, ray_traits,
};
use super::tables::{GATE_SCALE, GATE_STEPS};
use crate::Outcome;

impl Parameters {
    /// Visits the numbers in the file's order, each with how many whole ones make 1.
    fn each_in_file(&mut self, mut visit: impl FnMut(&mut f32, f32)) {
        let mut part = |numbers: &mut [f32], steps: f32| {
            numbers.iter_mut().for_each(|number| visit(number, steps));
        };
        let [row_steps, weight_steps, activation_steps] =
            [ROW_BITS, WEIGHT_BITS, ACTIVATION_BITS].map(|bits| (1 << bits) as f32);
        for row in self.lines.iter_mut().chain(&mut self.factors).chain(&mut self.cell_biases) {
            part(&mut row.own.0, row_steps);
            part(&mut row.message.0, row_steps);
        }
        part(numbers_mut(&mut self.gates), GATE_SCALE * GATE_STEPS);
        let head = &mut self.head;
        part(&mut head.role_biases.0, row_steps);
        part(numbers_mut(&mut head.first), weight_steps);
        part(numbers_mut(&mut head.first_biases), activation_steps);
        part(numbers_mut(&mut head.second), weight_steps);
        part(numbers_mut(&mut head.second_biases), activation_steps);
        part(numbers_mut(&mut head.value), weight_steps);
        part(numbers_mut(&mut head.doubt), weight_steps);
        part(numbers_mut(&mut head.attention), weight_steps);
        part(&mut head.attention_bias.0, activation_steps);
        part(self.policy[..FACTORS].as_flattened_mut(), activation_steps);
        part(&mut head.nearness.0[..2 * NEARNESS_CLASSES], activation_steps);
    }

    pub fn export(&self) -> Vec<u8> {
        let mut whole: Box<Parameters> = bytemuck::zeroed_box();
        add_to(&mut *whole, self, 1.0);
        add_traits(&mut whole.lines, &self.line_traits, &line_traits());
        add_traits(&mut whole.gates, &self.gate_traits, &ray_traits());
        let mut file = heading().into_bytes();
        whole.each_in_file(|number, steps| {
            file.extend(((*number * steps).round_ties_even() as i16).to_le_bytes());
        });
        file.extend(crc32fast::hash(&file).to_le_bytes());
        file
    }

    pub fn import(file: &[u8]) -> Outcome<Box<Parameters>> {
        Weights::read(file)?;
        let mut read = file[heading().len()..].as_chunks().0.iter();
        let mut parameters: Box<Parameters> = bytemuck::zeroed_box();
        parameters.each_in_file(|number, steps| {
            *number =
                read.next().map_or(0.0, |&bytes| f32::from(i16::from_le_bytes(bytes)) / steps);
        });
        share_out(&mut parameters.lines, &mut parameters.line_traits, &line_traits());
        share_out(&mut parameters.gates, &mut parameters.gate_traits, &ray_traits());
        Ok(parameters)
    }
}

/// A file has whole rows. What they share goes back to their traits.
fn share_out<T: Pod>(rows: &mut [T], shared: &mut [T], traits: &Traits) {
    const SWEEPS: usize = 10;
    for one in (0..shared.len()).cycle().take(SWEEPS * shared.len()) {
        let uses = |traits: &[usize; 3]| traits.iter().filter(|&&other| other == one).count();
        let users: Vec<(usize, f32)> = (traits.iter().map(uses).enumerate())
            .filter_map(|(row, uses)| (uses > 0).then_some((row, uses as f32)))
            .collect();
        let weight: f32 = users.iter().map(|(_, uses)| uses * uses).sum();
        let mut mean = T::zeroed();
        users.iter().for_each(|&(row, uses)| add_to(&mut mean, &rows[row], uses / weight));
        users.iter().for_each(|&(row, uses)| add_to(&mut rows[row], &mean, -uses));
        add_to(&mut shared[one], &mean, 1.0);
    }
}
