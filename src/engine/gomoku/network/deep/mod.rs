//! The network that `training/` trains: lines, cells that hear their neighbours, and two heads.

mod cells;
mod head;
pub(in crate::engine::gomoku) mod inputs;
pub(in crate::engine::gomoku) mod lanes;
pub(in crate::engine::gomoku) mod weights;

pub(super) use self::cells::View;
pub use self::weights::Weights;
