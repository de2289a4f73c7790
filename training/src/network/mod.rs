//! The engine's deep network in real numbers, with its slopes.
//!
//! It is written out by hand, since a position's few hundred table rows are too small a job for a
//! tensor library on a CPU. A test compares every slope with a difference of losses.

mod file;
mod optimiser;
mod parameters;
mod pass;
mod tables;
#[cfg(test)]
mod tests;
mod units;

pub use self::optimiser::Optimiser;
pub use self::parameters::Parameters;
pub use self::pass::{Losses, Pass};
pub use self::tables::Tables;
