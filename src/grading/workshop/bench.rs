//! One submission in its worker: graded, or played move by move.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Checked, Example, Parts, Translations, Worded};
use crate::grading::assessment::Assessment;
use crate::grading::calling::{Calling, Finding, Hints, Search};
use crate::grading::class::Submission;
use crate::grading::contestant::Contestant;
use crate::grading::fault::{Fault, Forfeit, Place};
use crate::grading::judge::Scene;
use crate::grading::player::View;
use crate::grading::report::{Exhibit, GameStart, Points, Report, Style, html, sheet};
use crate::grading::runner::Machine;
use crate::grading::{Graded, Limits, Syllabus, USUAL_SEED, grade, main_hindrance, replay};
use crate::rules::{Cell, Game, GameName, History, Seat};
use crate::service::answers;
use crate::service::words::{Language, Words};

/// The class's page is meant to lie beside this one.
const GAME_PAGE: &str = "piskvorky.html";

#[derive(Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Order {
    Check {
        game: String,
    },
    /// Finds out how the program is called, with so many milliseconds for a move.
    Enter {
        game: String,
        candidate: usize,
        milliseconds: u64,
        seed: u64,
    },
    /// Its next move in the game that it sits at. With `seat`, that is a new game.
    Move {
        game: String,
        moves: String,
        seat: Option<Seat>,
    },
    /// Its move in an example's position.
    Again {
        game: String,
        moves: String,
        start: GameStart,
    },
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Reply {
    Checked(Checked),
    /// By seat, whether it can take that.
    Entered {
        seats: [bool; 2],
    },
    /// A program with a dialogue may leave an example's game early, after fewer `moves`.
    Moved {
        moves: Vec<Cell>,
        cell: Option<Cell>,
    },
    Failed {
        why: Translations<String>,
        place: Option<Place>,
    },
}

pub struct Bench<M> {
    machine: M,
    submission: Submission,
    /// With whether it can be asked about any position, as a function can.
    contestant: Option<(Contestant, bool)>,
}

fn garbled(error: impl ToString) -> Fault {
    Forfeit::GraderFailed { text: error.to_string() }.into()
}

fn history(game: &str, moves: &str) -> Result<History, Fault> {
    History::from_move_list(game.parse().map_err(garbled)?, moves).map_err(garbled)
}

fn worded(graded: &Graded, words: &Words) -> Worded {
    let style = Style { words, points: Points::default(), page: Some(GAME_PAGE) };
    let report = Report::of(graded, style);
    let example = |exhibit: &Exhibit| Example {
        game: exhibit.history.game(),
        moves: exhibit.moves.clone(),
        played: exhibit.played,
        better: exhibit.better,
        given: exhibit.given.clone(),
        reason: exhibit.reason.clone(),
        start: exhibit.start,
    };
    Worded {
        verdict: report.verdict(words),
        sentences: report.sentences().cloned().collect(),
        advice: report.advice.clone(),
        examples: report.exhibits().map(example).collect(),
        parts: Parts {
            student: report.student.clone(),
            summary_row: report.summary_row(words),
            sheet_row: sheet::row(&report, words),
            section: html::section(&report, words),
            feedback: html::feedback(&report, Style { page: None, ..style }),
        },
    }
}

fn checked(graded: &Graded) -> Reply {
    let style = Style { words: Words::of(Language::En), points: Points::default(), page: None };
    let Report { grade, fault, .. } = Report::of(graded, style);
    Reply::Checked(Checked {
        grade,
        candidate: graded.candidate,
        place: fault.and_then(|fault| fault.place),
        words: Words::in_every_language(|words| worded(graded, words)),
    })
}

/// The reply for a submission whose worker gave none, so that the class's reports still list it.
pub fn ungraded(submission: Submission, game: Game, text: String) -> String {
    answers::line(&checked(&Graded {
        path: submission.path,
        student: submission.student,
        calling: None,
        other_files: Vec::new(),
        tried: Vec::new(),
        assessment: Assessment::unplayed(game, Forfeit::GraderFailed { text }.into(), false),
        candidate: 0,
        ways: 0,
    }))
}

impl<M: Machine> Bench<M> {
    pub fn new(machine: M, submission: Submission) -> Bench<M> {
        Bench { machine, submission, contestant: None }
    }

    /// The reply as JSON.
    pub fn obey(&mut self, order: Order) -> String {
        let outcome = match order {
            Order::Check { game } => self.check(&game),
            Order::Enter { game, candidate, milliseconds, seed } => {
                let limits = Limits { per_move: Duration::from_millis(milliseconds) };
                history(&game, "")
                    .and_then(|start| self.enter(start.game(), candidate, limits, seed))
            }
            Order::Move { game, moves, seat } => {
                history(&game, &moves).and_then(|history| self.play(&history, seat))
            }
            Order::Again { game, moves, start } => {
                history(&game, &moves).and_then(|history| self.again(history, start))
            }
        };
        answers::line(&outcome.unwrap_or_else(|fault| Reply::Failed {
            why: Words::in_every_language(|words| fault.describe(words)),
            place: fault.place,
        }))
    }

    fn search(&self, game: Game, limits: Limits, needs_both_seats: bool) -> Search<'_> {
        Search { machine: &self.machine, game, limits, hints: Hints::default(), needs_both_seats }
    }

    fn check(&self, game: &str) -> Result<Reply, Fault> {
        let name: GameName = game.parse().map_err(garbled)?;
        let syllabus = Syllabus::of(name).ok_or_else(|| garbled(game))?;
        let search = self.search(name.game(), Limits::USUAL, false);
        let graded = grade(&self.submission, &search, &syllabus, USUAL_SEED)?;
        Ok(checked(&graded))
    }

    fn enter(
        &mut self,
        game: Game,
        number: usize,
        limits: Limits,
        seed: u64,
    ) -> Result<Reply, Fault> {
        let Finding { candidates, tried, load_fault } =
            self.search(game, limits, true).find(&self.submission)?;
        let Some(candidate) = candidates.into_iter().nth(number) else {
            return Err(load_fault.unwrap_or_else(|| main_hindrance(&tried)));
        };
        let takes_any_position =
            matches!(candidate.calling, Calling::Function { .. } | Calling::Lines { .. });
        let contestant = Contestant::new(candidate.player, game, seed);
        let seats = contestant.seats;
        self.contestant = Some((contestant, takes_any_position));
        Ok(Reply::Entered { seats })
    }

    fn play(&mut self, history: &History, seat: Option<Seat>) -> Result<Reply, Fault> {
        let (contestant, _) = self.contestant.as_mut().ok_or(Forfeit::NoProgram)?;
        if let Some(seat) = seat {
            // What it remembers of a position would hide its prints.
            contestant.player.restart();
            contestant.sit(history.game(), seat)?;
        }
        Ok(Reply::Moved {
            moves: history.moves().to_vec(),
            cell: Some(contestant.choose(history)?),
        })
    }

    fn again(&mut self, history: History, start: GameStart) -> Result<Reply, Fault> {
        let (contestant, takes_any_position) =
            self.contestant.as_mut().ok_or(Forfeit::NoProgram)?;
        let player = &mut *contestant.player;
        let GameStart { seat, way, seed } = start;
        let way = way.min(player.ways() - 1);
        let (reached, outcome) = if *takes_any_position {
            player.restart();
            player.begin(history.game(), way, seed)?;
            let outcome = player.choose(&history);
            (history, outcome)
        } else {
            replay::attempt(
                player,
                &Scene { history, seat, way, seed, view: View::default() },
                seed,
            )
        };
        Ok(Reply::Moved { moves: reached.moves().to_vec(), cell: outcome? })
    }
}
