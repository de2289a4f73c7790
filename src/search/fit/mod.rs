//! What the trainer in `training/` needs of the search's insides. It is no API.

mod samples;
mod self_play;

pub use self::samples::{CELL_NUMBERS, Guess, Sample, layout, samples};
pub use self::self_play::{Teacher, opening};
pub use super::alpha_beta::margins::Margins;
pub use super::network::Network;
pub use super::network::deep::weights::{BadWeights, Weights};
