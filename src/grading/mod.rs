//! Grades a student's program by the moves that it makes in games against us.
//!
//! `class` sorts files into submissions, `calling` works out how to use one, `trials` plays against
//! it, `judge` rates its moves, `replay` confirms the examples, and `report` words the result.
//! Programs are run, and timed, by the `Machine` that is passed in.

pub mod assessment;
pub mod calling;
pub mod class;
mod console;
pub mod contestant;
pub mod evidence;
pub mod fault;
pub mod files;
pub mod judge;
mod opponents;
pub(crate) mod patterns;
pub mod player;
pub mod program;
pub mod python;
mod replay;
pub mod report;
pub mod runner;
#[cfg(test)]
mod tests;
mod trials;
mod walk;
pub mod workshop;

use std::time::Duration;

use serde::Serialize;

use self::assessment::Assessment;
use self::calling::{Attempt, Calling, Candidate, Doubt, Finding, Method, Search};
use self::class::{Student, Submission};
use self::fault::{Fault, Forfeit};
pub use self::trials::Syllabus;
use self::trials::Trials;
use crate::rules::History;

/// Fixed, so that a student sees at home the grade that the teacher will see.
pub const USUAL_SEED: u64 = 1;

/// The exercise's rubric, from the worst to the best.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, strum::Display, strum::EnumString,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Grade {
    /// We could not run the program. That says nothing about it.
    Ungraded,
    Broken,
    Legal,
    Sensible,
    Intelligent,
    Perfect,
}

/// Of a program's own processor time.
#[derive(Clone, Copy)]
pub struct Limits {
    pub per_move: Duration,
}

impl Limits {
    pub const USUAL: Limits = Limits { per_move: Duration::from_secs(10) };

    /// For loading, and for a game's first move, where a search is at its largest.
    pub fn first_move(self) -> Duration {
        6 * self.per_move
    }

    pub fn for_move(self, history: &History) -> Duration {
        if history.moves().len() < 2 { self.first_move() } else { self.per_move }
    }
}

/// All that was found out about one submission.
pub struct Graded {
    pub path: String,
    pub student: Student,
    pub calling: Option<Calling>,
    /// Its other programs, which were not graded.
    pub other_files: Vec<String>,
    pub tried: Vec<Attempt>,
    pub assessment: Assessment,
    /// Which of the ways of calling that were found gave this grade.
    pub candidate: usize,
    /// In how many ways it was started.
    pub ways: usize,
}

/// Plays the trials, and withdraws a grade that the way of calling leaves in doubt.
fn assess(
    candidate: &mut Candidate,
    syllabus: &Syllabus,
    seed: u64,
) -> Result<Assessment, Forfeit> {
    let mut assessment = Trials::run(&mut *candidate.player, syllabus, seed);
    if let Some(fault) = assessment.hindrance.take_if(|fault| fault.reason.ends_the_run()) {
        return Err(fault.reason);
    }
    match (candidate.doubt, assessment.grade(), &assessment.breakdown) {
        (_, Grade::Ungraded | Grade::Perfect, _)
        | (Doubt::None, ..)
        | (Doubt::MayBeAPart, _, None) => {}
        (Doubt::MayBeEasyLevel, ..) => assessment.hindrance = Some(Forfeit::UnknownLevel.into()),
        (Doubt::MayBeAPart, _, Some(breakdown)) => {
            let reason = Forfeit::Doubtful { cause: Box::new(breakdown.fault.reason.clone()) };
            assessment.hindrance = Some(Fault { reason, ..breakdown.fault.clone() });
        }
    }
    replay::confirm_examples(&mut *candidate.player, &mut assessment)?;
    Ok(assessment)
}

/// The reason that tells a teacher most: one that can be mended here, or else the first.
pub fn main_hindrance(tried: &[Attempt]) -> Fault {
    let is_vague = |attempt: &&Attempt| {
        matches!(
            attempt.fault.reason,
            Forfeit::NoMoveFunction | Forfeit::NoDialogue | Forfeit::NoLines
        ) || attempt.fault.reason.blames_program()
    };
    let attempt = tried.iter().find(|attempt| !is_vague(attempt)).or(tried.first());
    attempt.map_or_else(|| Forfeit::NoProgram.into(), |attempt| attempt.fault.clone())
}

/// Fails only on Ctrl-C, or if the grader itself does.
pub fn grade(
    submission: &Submission,
    search: &Search,
    syllabus: &Syllabus,
    seed: u64,
) -> Result<Graded, Forfeit> {
    let Finding { candidates, mut tried, load_fault } = search.find(submission)?;
    let mut best: Option<(Candidate, Assessment)> = None;
    let mut chosen = 0;
    for (index, mut candidate) in candidates.into_iter().enumerate() {
        let assessment = assess(&mut candidate, syllabus, seed)?;
        if let Some(fault) = &assessment.hindrance {
            let method = match candidate.calling {
                Calling::Function { .. } => Method::Function,
                Calling::DialogueFunction { .. } | Calling::Dialogue { .. } => Method::Dialogue,
                Calling::Lines { .. } => Method::Lines,
            };
            tried.insert(
                0,
                Attempt { file: candidate.members[0].clone(), method, fault: fault.clone() },
            );
        }
        let grade = assessment.grade();
        if best.as_ref().is_none_or(|(_, best)| grade > best.grade()) {
            chosen = index;
            best = Some((candidate, assessment));
        }
        if grade == Grade::Perfect {
            break;
        }
    }
    let (candidate, assessment) = best.unzip();
    let assessment = assessment.unwrap_or_else(|| match load_fault {
        Some(fault) => Assessment::unplayed(syllabus.game, fault, true),
        None => Assessment::unplayed(syllabus.game, main_hindrance(&tried), false),
    });
    if assessment.grade() != Grade::Ungraded {
        tried.clear();
    }
    let programs = submission
        .files
        .iter()
        .filter(|file| file.language().is_some())
        .map(|file| file.name.clone());
    let is_other = |name: &String| {
        candidate.as_ref().is_some_and(|candidate| !candidate.members.contains(name))
    };
    let other_files = programs.filter(is_other).collect();
    Ok(Graded {
        path: submission.path.clone(),
        student: submission.student.clone(),
        ways: candidate.as_ref().map_or(0, |candidate| candidate.player.ways()),
        calling: candidate.map(|candidate| candidate.calling),
        other_files,
        candidate: chosen,
        tried,
        assessment,
    })
}
