//! Fits the network's weights to the engine's own games. Not an API: `examples/fit.rs` runs it.

mod learn;
mod self_play;

pub use learn::fit;
pub use self_play::{opening, self_play};
