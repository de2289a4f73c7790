//! Runs other people's programs, and referees their games.

mod dialogue;
pub mod fault;
mod lines;
pub mod process;
mod python;
pub mod referee;
mod runner;
pub mod submission;
mod workspace;
