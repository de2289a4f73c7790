//! The network that `training/` trains: lines, cells that hear their neighbours, and two heads.

mod cells;
mod head;
pub mod inputs;
pub mod lanes;
pub mod weights;

pub(super) use self::cells::View;
pub use self::weights::Weights;
