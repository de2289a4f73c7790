//! `analyze`, `solve` and `move`: one question about one position, or about each line of input.

use std::io;

use serde_json::json;

use super::print;
use crate::app::arguments::Question;
use crate::app::context::{Context, SOLVE_TIME, USUAL_TIME};
use crate::app::failure::Failure;
use crate::app::input::Lines;
use crate::app::json::{self, Analyzed, Moved, Solved};
use crate::app::timer::Timer;
use crate::app::wording::{Language, Words};
use crate::app::{interrupt, setup, warn};
use crate::engine::{Engine, Level};
use crate::rules::{GameName, Position, typed};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ask {
    Analyze,
    Solve,
    Move(Level),
}

pub fn run(question: &Question, ask: Ask, context: &Context) -> Result<(), Failure> {
    let name: GameName = question.game.parse()?;
    let is_batch = question.position.as_deref() == Some("-");
    let mut answerer = Answerer { engine: context.engine(), ask, context, is_batch };
    if !is_batch {
        return answerer.answer(&setup::position(
            name,
            question.position.as_deref(),
            question.moves.as_deref(),
        )?);
    }
    let mut lines = Lines::new(io::stdin().lock());
    let (mut line, mut outcome) = (0, Ok(()));
    while let Some(read) = lines.read()? {
        line += 1;
        let picture = read.text();
        if picture.as_ref().is_ok_and(|picture| typed::trim(picture).is_empty()) {
            continue;
        }
        match picture.and_then(|picture| setup::position(name, Some(&picture), None)) {
            Ok(position) => answerer.answer(&position)?,
            Err(failure) => {
                if context.common.json {
                    let error = Words::of(Language::En).failure(&failure);
                    print(&json::line(&json!({ "error": error, "input_line": line })))?;
                } else {
                    warn(
                        &context
                            .words
                            .failure(&Failure::InInputLine { line, cause: Box::new(failure) }),
                    );
                }
                outcome = Err(Failure::AlreadyReported);
            }
        }
    }
    outcome
}

struct Answerer<'a> {
    engine: Engine,
    ask: Ask,
    context: &'a Context,
    is_batch: bool,
}

impl Answerer<'_> {
    fn answer(&mut self, position: &Position) -> Result<(), Failure> {
        if position.game().is_treblecross() {
            return print(&self.text(position));
        }
        // On Ctrl-C the search stops, and what it knows is still printed.
        interrupt::deferred(|| print(&self.text(position)))
    }

    fn text(&mut self, position: &Position) -> String {
        let (context, printout) = (self.context, self.context.printout());
        let time = context.time_or(if self.ask == Ask::Solve { SOLVE_TIME } else { USUAL_TIME });
        let timer = Timer::start(time).with_progress(context.words.say("progress-positions"));
        match (self.ask, context.common.json) {
            (Ask::Analyze, true) => {
                json::line(&Analyzed::of(position, &self.engine.analyze(position, &timer)))
            }
            (Ask::Analyze, false) => {
                let analysis = self.engine.analyze(position, &timer);
                let ending = if self.is_batch {
                    "\n".to_owned()
                } else {
                    printout.theory(&analysis.solution)
                };
                printout.analysis(position, &analysis, true) + &ending
            }
            (Ask::Solve, true) => {
                json::line(&Solved::of(position, &self.engine.solve(position, &timer)))
            }
            (Ask::Solve, false) if self.is_batch => {
                context.words.conclusion(position, &self.engine.solve(position, &timer))
            }
            (Ask::Solve, false) => {
                let solution = self.engine.solve(position, &timer);
                printout.solution(position, &solution) + &printout.theory(&solution)
            }
            (Ask::Move(level), as_json) => match self.engine.choose(position, level, &timer) {
                cell if as_json => json::line(&Moved::of(position, cell)),
                Some(cell) => cell.to_string(),
                None => context.words.say("game-is-over"),
            },
        }
    }
}
