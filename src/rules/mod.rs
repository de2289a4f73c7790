//! Games, positions, cells and their notation. Knows no clock, language or I/O.

mod cell;
mod error;
mod game;
mod history;
mod picture;
mod position;
mod rule;
mod seat;
pub(crate) mod typed;

pub use cell::Cell;
pub use error::RuleError;
pub(crate) use game::DIRECTIONS;
pub use game::{Game, GameName};
pub use history::History;
pub use position::{Mark, Position, Status};
pub use rule::Rule;
pub(crate) use rule::{Family, Layout};
pub(crate) use seat::indexes_pairs;
pub use seat::{Action, Seat, Turn};
