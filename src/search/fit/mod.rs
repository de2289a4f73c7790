//! What the trainer in `training/` needs of the search's insides. It is no API.

mod roots;
mod samples;
mod self_play;

pub use self::roots::lessons;
pub use self::samples::{CellSample, Guess, Lesson, MoveSample, Sample, samples};
pub use self::self_play::{Teacher, opening};
pub use super::alpha_beta::margins::{Figure, Margins};
pub use super::network::Network;
pub use super::network::deep::weights::{BadWeights, Weights};

/// The deep network's sizes and units, which the trainer's must share.
#[allow(missing_docs, reason = "each is explained where the network uses it")]
pub mod layout {
    use strum::EnumCount;

    use crate::search::board::pattern::PATTERNS;
    use crate::search::board::shape::Five;
    use crate::search::board::{pattern, point};
    pub use crate::search::network::deep::inputs::opposite;
    use crate::search::network::deep::{cells, head, inputs, lanes, weights};

    pub const ACTIVATION_BITS: u32 = head::ACTIVATION_BITS;
    pub const FACTORS: usize = pattern::FACTORS;
    pub const FEATURES: usize = lanes::FEATURES;
    pub const FEATURE_BITS: u32 = cells::FEATURE_BITS;
    pub const GOALS: usize = Five::COUNT;
    pub const HALVES: usize = inputs::HALVES;
    pub const LARGEST_FEATURE: f32 = cells::LARGEST_FEATURE as f32;
    pub const LINES: usize = inputs::LINES;
    pub const MESSAGE_BITS: u32 = cells::MESSAGE_BITS;
    pub const NEARNESS_CLASSES: usize = point::NEARNESS_CLASSES;
    pub const RAYS: usize = inputs::RAYS;
    pub const REACH: usize = inputs::REACH;
    pub const ROW_BITS: u32 = cells::ROW_BITS;
    pub const WEIGHT_BITS: u32 = head::WEIGHT_BITS;

    pub fn heading() -> String {
        weights::heading()
    }

    /// By pattern.
    pub fn factors() -> Vec<Vec<usize>> {
        (0..PATTERNS.shapes.len() as u16).map(pattern::factors).collect()
    }
}
