//! Grades a program by the moves that it makes in games against us.

pub mod evidence;
pub mod judge;
#[cfg(test)]
mod tests;
mod trials;

use std::time::Duration;

use serde::Serialize;

use self::judge::{Example, Flaw, Judge};
pub use self::trials::Syllabus;
use self::trials::Trials;
use super::arena::fault::Fault;
use super::arena::referee::Entrant;
use crate::rules::{Game, History};

/// The exercise's rubric, from the worst to the best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    Broken,
    Legal,
    Sensible,
    Intelligent,
    Perfect,
}

/// A fault, with the game up to it unless the program did not even load.
pub struct Breakdown {
    pub fault: Fault,
    pub history: Option<History>,
}

#[derive(Default)]
pub struct Assessment {
    pub breakdown: Option<Breakdown>,
    pub judge: Judge,
    /// Whether the program was too slow for all the games that were planned.
    pub is_cut_short: bool,
    /// Boards outside the grade on which it broke down.
    pub unfit_for: Vec<Game>,
}

impl Assessment {
    pub fn unloaded(fault: Fault) -> Assessment {
        Assessment { breakdown: Some(Breakdown { fault, history: None }), ..Assessment::default() }
    }

    /// Plays games until the syllabus is covered, the program breaks down, or the `time` is up.
    pub fn of(
        program: &mut dyn Entrant,
        syllabus: &Syllabus,
        seed: u64,
        time: Duration,
    ) -> Assessment {
        Trials::new(program, seed, time).run(syllabus)
    }

    pub fn grade(&self) -> Grade {
        match self.obstacle().map(|example| example.flaw) {
            _ if self.breakdown.is_some() => Grade::Broken,
            Some(Flaw::MissedWin | Flaw::HandedWin) => Grade::Legal,
            Some(_) if self.judge.evidence.strongest().is_some() => Grade::Intelligent,
            Some(_) => Grade::Sensible,
            None => Grade::Perfect,
        }
    }

    /// The smallest move that keeps a program which does not break down from the next grade.
    pub fn obstacle(&self) -> Option<&Example> {
        self.judge.not_sensible.as_ref().or(self.judge.not_perfect.as_ref())
    }
}
