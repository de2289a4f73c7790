//! Students' programs as entrants.

use std::path::Path;

use super::MatchError;
use super::results::Dropped;
use crate::app::classroom::{Classroom, failure_of};
use crate::app::failure::Failure;
use crate::app::referee::Entrant;
use crate::grading::calling::{Finding, Search};
use crate::grading::class::Submission;
use crate::grading::contestant::Contestant;
use crate::grading::fault::{Fault, Forfeit};
use crate::grading::{Grade, Graded, main_hindrance};
use crate::rules::{Game, History, Seat};
use crate::service::words::Words;

/// A submission that did not load, and so forfeits every game.
struct Unloaded(Fault);

impl Entrant for Unloaded {
    fn act(&mut self, _history: &mut History) -> Result<(), Fault> {
        Err(self.0.clone())
    }
}

/// `graded` says which way of calling to take, or that the program is to be left out.
pub fn enter(
    submission: &Submission,
    graded: Option<&Graded>,
    game: Game,
    classroom: &Classroom,
    seed: u64,
) -> Result<Result<Box<dyn Entrant>, Dropped>, Failure> {
    let dropped = |grade: Grade, fault: Fault| {
        Ok(Err(Dropped { player: submission.path.clone(), grade, fault }))
    };
    if let Some(assessment) = graded.map(|graded| &graded.assessment) {
        let breakdown = assessment.breakdown.as_ref().map(|breakdown| &breakdown.fault);
        if let Some(fault) = assessment.hindrance.as_ref().or(breakdown) {
            return dropped(assessment.grade(), fault.clone());
        }
    }
    let search = Search { needs_both_seats: true, ..classroom.search(submission, game) };
    let Finding { candidates, tried, load_fault } =
        search.find(submission).map_err(|reason| failure_of(reason, submission))?;
    match (candidates.into_iter().nth(graded.map_or(0, |graded| graded.candidate)), load_fault) {
        (Some(candidate), _) => {
            Ok(Ok(Box::new(Contestant::new(candidate.player, game, seed >> 36))))
        }
        (None, Some(fault)) => dropped(Grade::Broken, fault),
        (None, None) => dropped(Grade::Ungraded, main_hindrance(&tried)),
    }
}

impl Dropped {
    /// In a match of two, nobody can be left out. Only a program's own fault loses it the games.
    pub fn into_entrant(self, words: &Words) -> Result<Box<dyn Entrant>, Failure> {
        if self.grade == Grade::Broken {
            return Ok(Box::new(Unloaded(self.fault)));
        }
        Err(Failure::from(MatchError::CannotEnter { why: self.fault.describe(words) })
            .in_file(Path::new(&self.player)))
    }
}

impl Entrant for Contestant {
    fn takes(&self, seat: Seat) -> bool {
        self.seats[seat]
    }

    fn begin(&mut self, history: &History, seat: Seat) -> Result<(), Fault> {
        self.sit(history.game(), seat)
    }

    fn act(&mut self, history: &mut History) -> Result<(), Fault> {
        let cell = self.choose(history)?;
        Ok(history.play(cell).map_err(|_| Forfeit::Crashed)?)
    }

    fn end(&mut self, history: &History) -> Result<(), Fault> {
        self.player.end(history)
    }
}
