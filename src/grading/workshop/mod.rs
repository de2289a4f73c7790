//! Grading as the workshop in a browser needs it. Its page holds the `Desk`, and each program has
//! a worker with a `Bench`. Whatever passes between them is JSON.

mod bench;
mod desk;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use self::bench::{Bench, Order, ungraded};
pub use self::desk::{Desk, Output};
use super::Grade;
use super::class::Student;
use super::fault::Place;
use super::report::GameStart;
use crate::rules::{Cell, Game};

/// By a language's tag. A worker is gone by the time that someone chooses another.
type Translations<T> = BTreeMap<String, T>;

/// A position that shows something about a program.
#[derive(Serialize)]
struct Example {
    game: Game,
    moves: Vec<Cell>,
    played: Option<Cell>,
    better: Option<Cell>,
    given: String,
    reason: String,
    start: GameStart,
}

/// A submission's parts of a class's reports.
#[derive(Deserialize, Serialize)]
pub struct Parts {
    student: Student,
    summary_row: Vec<String>,
    sheet_row: Vec<String>,
    section: String,
    feedback: String,
}

#[derive(Serialize)]
struct Worded {
    verdict: String,
    sentences: Vec<String>,
    advice: Option<String>,
    examples: Vec<Example>,
    parts: Parts,
}

#[derive(Serialize)]
struct Checked {
    grade: Grade,
    /// Which way of calling gave that grade.
    candidate: usize,
    /// The student's line that failed.
    place: Option<Place>,
    words: Translations<Worded>,
}
