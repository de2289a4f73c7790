//! The network that `training/` trains: lines, cells that hear along those lines, and two heads.

pub mod cells;
pub mod head;
pub mod inputs;
pub mod lanes;
mod view;
pub mod weights;

pub(super) use self::view::View;
pub use self::weights::Weights;
