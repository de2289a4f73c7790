//! Games, positions, cells and their notation. Knows no clock, language or I/O.

mod cell;
mod error;
mod game;
mod history;
mod picture;
mod position;
pub(crate) mod typed;

pub use cell::Cell;
pub use error::RuleError;
pub(crate) use game::DIRECTIONS;
pub use game::{Game, GameName};
pub use history::History;
pub use position::{Mark, Position, Status};
