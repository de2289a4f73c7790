//! Ways to choose a move that need no clock.

pub mod rating;
pub mod tactics;
pub mod ties;
pub mod traps;
