//! AdamW.

use super::parameters::{Parameters, numbers, numbers_mut};

const SLOPE_MEMORY: f32 = 0.9;
const SQUARE_MEMORY: f32 = 0.999;
const WEIGHT_DECAY: f32 = 0.03;
/// Higher, since a rare line's own row would learn the few games that have it by heart.
const LINE_DECAY: f32 = 0.25;
/// Keeps the means of unused rows from getting so small that arithmetic on them is slow.
const TINY: f32 = 1e-15;
/// So that no whole number of the engine's head overflows.
const LARGEST_WEIGHT: f32 = 3.99;

pub struct Optimiser {
    means: Box<Parameters>,
    squares: Box<Parameters>,
    steps: i32,
}

impl Optimiser {
    pub fn new() -> Optimiser {
        Optimiser { means: bytemuck::zeroed_box(), squares: bytemuck::zeroed_box(), steps: 0 }
    }

    /// Moves the parameters down the slopes, and clears those.
    pub fn step(&mut self, parameters: &mut Parameters, slopes: &mut Parameters, rate: f32) {
        self.steps += 1;
        let pace = rate * (1.0 - SQUARE_MEMORY.powi(self.steps)).sqrt()
            / (1.0 - SLOPE_MEMORY.powi(self.steps));
        let line_numbers = numbers(&parameters.lines).len() + numbers(&parameters.gates).len();
        let moments = numbers_mut(&mut *self.means).iter_mut().zip(numbers_mut(&mut *self.squares));
        let weights = numbers_mut(parameters).iter_mut().zip(numbers_mut(slopes));
        for (index, ((weight, slope), (mean, square))) in weights.zip(moments).enumerate() {
            let slope = std::mem::take(slope) + TINY;
            *mean = SLOPE_MEMORY * *mean + (1.0 - SLOPE_MEMORY) * slope;
            *square = SQUARE_MEMORY * *square + (1.0 - SQUARE_MEMORY) * slope * slope;
            let decay = if index < line_numbers { LINE_DECAY } else { WEIGHT_DECAY };
            *weight -= rate * decay * *weight + pace * *mean / (square.sqrt() + 1e-6);
        }
        for weight in numbers_mut(&mut parameters.head) {
            *weight = weight.clamp(-LARGEST_WEIGHT, LARGEST_WEIGHT);
        }
    }
}
