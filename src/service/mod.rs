//! The one way to the engine's answers, for the commands, the dialogue and the page.
//!
//! A [`Service`] has a method for each thing that can be asked. The page's questions come as JSON,
//! become a [`Request`], and get a [`Reply`] with its sentences. Nothing here knows HTTP, a command
//! line, a terminal, a locale or the system's clock.

mod answering;
pub mod answers;
pub mod coaching;
mod exploring;
mod importing;
#[cfg(test)]
mod page_types;
mod question;
mod refusal;
mod reply;
mod request;
pub mod setup;
pub mod training;
pub mod words;
pub mod worksheet;

pub use self::answering::Answer;
pub use self::question::Options;
pub use self::refusal::Refusal;
pub use self::reply::Reply;
pub use self::request::{Effort, Problem, Request};
use crate::engine::puzzle::{Judgement, Puzzle, PuzzleSearch};
use crate::engine::{Analysis, Clock, Engine, Reviewing, RowAnalysis, Solution, WinBy};
use crate::players::Level;
use crate::rules::{Cell, History, Position, Step};

/// Milliseconds for each position, unless the user says otherwise.
pub const USUAL_TIME: u64 = 1_000;
pub const REVIEW_TIME: u64 = 250;
/// The most moves that an analysis names.
pub const MOST_LINES: usize = 10;
/// The moves of a first puzzle.
pub const USUAL_PUZZLE: u8 = 3;
/// The most milliseconds for one of the page's searches, and for one question about a puzzle.
pub const LONGEST_SEARCH: u64 = 10_000;

/// What the service needs of the place where it runs.
pub trait Host: Sync {
    /// A clock that runs out after so many milliseconds, where 0 is no limit. It says infinity
    /// once nobody waits for the answer.
    fn clock(&self, milliseconds: u64) -> Box<dyn Clock + Send>;

    /// The milliseconds for a request that names none.
    fn usual_time(&self) -> u64 {
        USUAL_TIME
    }
}

/// An engine, and the host that times it. Every `time` is in milliseconds for one position.
pub struct Service<H> {
    engine: Engine,
    host: H,
}

impl<H: Host> Service<H> {
    pub fn new(engine: Engine, host: H) -> Service<H> {
        Service { engine, host }
    }

    /// For a host that lends its engines out.
    pub fn into_engine(self) -> Engine {
        self.engine
    }

    /// What a level does at its turn, in an opening too; `None` once the game is over.
    pub fn act(&mut self, history: &History, level: Level, time: u64) -> Option<Step> {
        self.engine.act(history, level, &self.host.clock(time))
    }

    /// It leaves the proof of the shortest win to `shortest`.
    pub fn solve(&mut self, position: &Position, problem: Problem, time: u64) -> Solution {
        self.engine.solve_problem(position, problem.by, &self.host.clock(time))
    }

    pub fn analyze(&mut self, position: &Position, problem: Problem, time: u64) -> Analysis {
        self.engine.analyze_problem(position, problem.by, problem.lines, &self.host.clock(time))
    }

    pub fn shortest(
        &self,
        position: &Position,
        solution: Solution,
        by: Option<WinBy>,
        time: u64,
    ) -> Solution {
        Engine::shortest(position, solution, by, &self.host.clock(time))
    }

    /// As `analyze`, in a form that is small enough for the longest row of Treblecross.
    pub fn analyze_row(&mut self, position: &Position) -> RowAnalysis {
        self.engine.analyze_row(position, &self.host.clock(0))
    }

    /// Takes a review one search further.
    pub fn review(&mut self, reviewing: &mut Reviewing, time: u64) {
        let host = &self.host;
        reviewing.step(&mut self.engine, || host.clock(time));
    }

    /// Looks through one more game, and gives its puzzle if it has one.
    pub fn find_puzzle(&self, search: &mut PuzzleSearch) -> Result<Option<Puzzle>, Refusal> {
        if search.has_failed() {
            return Err(Refusal::NoPuzzleFound { game: search.game() });
        }
        Ok(search.step(&self.host.clock(LONGEST_SEARCH)))
    }

    /// Judges a legal move of a side that is to win `by` some means, or else within `win_in` moves.
    pub fn attempt(
        &mut self,
        position: &Position,
        win_in: u8,
        by: Option<WinBy>,
        cell: Cell,
    ) -> Result<Judgement, Refusal> {
        let clock = self.host.clock(LONGEST_SEARCH);
        let judgement = match by {
            Some(by) => Engine::attempt_by(position, by, cell, &clock),
            None => self.engine.attempt(position, win_in, cell, &clock),
        };
        judgement.ok_or(Refusal::OutOfTime)
    }
}
