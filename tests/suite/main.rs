//! Behaviour as a user of the programs or the library sees it. One binary, to link only once.

mod battery;
mod brain;
mod certificates;
mod classes;
mod club_records;
mod commands;
#[cfg(target_os = "linux")]
mod confinement;
mod dialogue;
mod explanations;
mod gomoku;
mod grading;
mod grundy;
mod jobs;
mod limits;
mod manual;
mod notation;
mod openings;
mod plain;
mod problems;
mod prover;
mod puzzles;
mod real_records;
mod records;
mod saving;
mod server;
mod signature;
mod students;
mod study;
mod support;
mod tictactoe;
mod treblecross;
mod variants;
mod whole_programs;
