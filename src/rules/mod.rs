//! Games, positions, cells and their notation. Knows no clock, language or I/O.

mod cell;
mod error;
mod game;
mod history;
mod opening;
mod picture;
mod position;
mod renju;
#[cfg(feature = "service")]
mod renju_openings;
mod rule;
mod seat;
#[cfg(feature = "service")]
mod set_up;
mod step;
mod symmetry;
pub(crate) mod typed;
mod value;

pub use cell::Cell;
pub use error::RuleError;
pub(crate) use game::DIRECTIONS;
pub use game::{Game, GameName};
pub use history::{History, Role};
#[cfg(feature = "service")]
pub(crate) use opening::Area;
pub use opening::Opening;
pub use position::{Mark, Position, Status};
pub use renju::Foul;
pub(crate) use renju::{Offence, is_forbidden};
#[cfg(feature = "service")]
pub(crate) use renju_openings::NamedOpening;
pub use rule::Rule;
pub(crate) use rule::{Family, Layout};
pub(crate) use seat::indexes_pairs;
pub use seat::{Action, Seat, Turn};
pub(crate) use step::step_names;
pub use step::{Choice, Step};
pub use value::Value;
