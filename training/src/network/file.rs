//! The parameters as the engine's file of weights, and back.

use bytemuck::Zeroable;
use piskvorky::fit::Weights;
use piskvorky::fit::layout::{ACTIVATION_BITS, NEARNESS_CLASSES, ROW_BITS, WEIGHT_BITS, heading};

use super::parameters::{Parameters, Row, add_to, numbers_mut, traits};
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
        for line in &mut self.lines {
            part(&mut line.extra, GATE_SCALE * GATE_STEPS);
        }
        let head = &mut self.head;
        part(numbers_mut(&mut head.first), weight_steps);
        part(numbers_mut(&mut head.first_biases), activation_steps);
        part(numbers_mut(&mut head.second), weight_steps);
        part(numbers_mut(&mut head.second_biases), activation_steps);
        part(numbers_mut(&mut head.value), weight_steps);
        part(numbers_mut(&mut head.doubt), weight_steps);
        part(numbers_mut(&mut head.attention), weight_steps);
        part(&mut head.attention_bias.0, activation_steps);
        for factor in &mut self.factors {
            part(&mut factor.extra[..2], activation_steps);
        }
        part(&mut head.nearness.0[..2 * NEARNESS_CLASSES], activation_steps);
    }

    pub fn export(&self) -> Vec<u8> {
        let mut whole: Box<Parameters> = bytemuck::zeroed_box();
        add_to(&mut *whole, self, 1.0);
        for (line, traits) in whole.lines.iter_mut().zip(traits()) {
            traits.iter().for_each(|&shared| add_to(line, &self.traits[shared], 1.0));
        }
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
        parameters.share_out();
        Ok(parameters)
    }

    /// A file has each line's whole row. What lines share goes back to their traits.
    fn share_out(&mut self) {
        const SWEEPS: usize = 10;
        let traits = traits();
        for shared in (0..self.traits.len()).cycle().take(SWEEPS * self.traits.len()) {
            let uses = |traits: &[usize; 3]| traits.iter().filter(|&&one| one == shared).count();
            let users: Vec<(usize, f32)> = (traits.iter().map(uses).enumerate())
                .filter_map(|(line, uses)| (uses > 0).then_some((line, uses as f32)))
                .collect();
            let weight: f32 = users.iter().map(|(_, uses)| uses * uses).sum();
            let mut mean = Row::zeroed();
            users
                .iter()
                .for_each(|&(line, uses)| add_to(&mut mean, &self.lines[line], uses / weight));
            users.iter().for_each(|&(line, uses)| add_to(&mut self.lines[line], &mean, -uses));
            add_to(&mut self.traits[shared], &mean, 1.0);
        }
    }
}
