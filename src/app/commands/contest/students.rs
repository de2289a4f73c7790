//! Students' programs as entrants.

use std::path::Path;

use super::MatchError;
use super::results::Dropped;
use crate::app::classroom::{Classroom, failure_of};
use crate::app::failure::Failure;
use crate::app::referee::Entrant;
use crate::grading::calling::{Finding, Search};
use crate::grading::class::Submission;
use crate::grading::fault::{Fault, Forfeit};
use crate::grading::player::Player;
use crate::grading::{Grade, Graded, main_hindrance};
use crate::rules::{Game, History, Seat};
use crate::service::words::Words;

/// A fair coin gives the wanted starter within so many tosses.
const TOSSES: usize = 30;

pub struct Student {
    player: Box<dyn Player>,
    seed: u64,
    /// By seat, whether its dialogue lets it take that.
    seats: [bool; 2],
}

/// A submission that did not load, and so forfeits every game.
struct Unloaded(Fault);

impl Entrant for Unloaded {
    fn act(&mut self, _history: &mut History) -> Result<(), Fault> {
        Err(self.0.clone())
    }
}

impl Student {
    fn new(player: Box<dyn Player>, game: Game, seed: u64) -> Student {
        let mut student = Student { player, seed: seed >> 36, seats: [true; 2] };
        let history = History::new(game);
        student.seats = Seat::BOTH.map(|seat| {
            !student.begin(&history, seat).is_err_and(|fault| fault.reason == Forfeit::Inflexible)
        });
        student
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
        match (candidates.into_iter().nth(graded.map_or(0, |graded| graded.candidate)), load_fault)
        {
            (Some(candidate), _) => Ok(Ok(Box::new(Student::new(candidate.player, game, seed)))),
            (None, Some(fault)) => dropped(Grade::Broken, fault),
            (None, None) => dropped(Grade::Ungraded, main_hindrance(&tried)),
        }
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

impl Entrant for Student {
    fn takes(&self, seat: Seat) -> bool {
        self.seats[seat]
    }

    fn begin(&mut self, history: &History, seat: Seat) -> Result<(), Fault> {
        let ways = self.player.ways();
        for attempt in 0..TOSSES * ways {
            self.seed += 1;
            if self.player.begin(history.game(), attempt % ways, self.seed)?
                == (history.game(), seat)
            {
                return Ok(());
            }
        }
        Err(Forfeit::Inflexible.into())
    }

    fn act(&mut self, history: &mut History) -> Result<(), Fault> {
        // Where it has called a dead game a draw, any move leads to that.
        let cell = self.player.choose(history)?.or_else(|| history.position().legal_moves().next());
        Ok(cell.and_then(|cell| history.play(cell).ok()).ok_or(Forfeit::Crashed)?)
    }

    fn end(&mut self, history: &History) -> Result<(), Fault> {
        self.player.end(history)
    }
}
