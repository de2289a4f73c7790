//! The methods that value positions. None knows what its answer is wanted for.
//!
//! [`Method::of`] says which of them a position gets. `docs/architecture.md` has a diagram.

pub mod alpha_beta;
pub mod board;
pub mod deep_wins;
pub mod endgame;
pub mod exact;
#[cfg(feature = "fit")]
pub mod fit;
pub mod forcing;
pub mod fours;
pub mod grundy;
pub mod handicapped;
pub mod heuristic;
pub mod limits;
mod method;
pub mod network;
pub mod shallow;
pub mod side;
#[cfg(test)]
mod tests;
pub mod threats;
mod verdict;
pub mod win_in_n;

pub use self::limits::clock::{Clock, Unlimited};
pub use self::method::Method;
pub use self::verdict::{Estimate, Finding, MoveValue, Verdict};
