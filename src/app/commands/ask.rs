//! `analyze`, `solve` and `move`: one question about one position, or about each line of input.

use std::io::{self, BufWriter, Write};

use serde_json::json;

use super::print;
use crate::app::cli::arguments::Question;
use crate::app::cli::context::{Context, SOLVE_TIME};
use crate::app::failure::Failure;
use crate::app::system::input::Lines;
use crate::app::system::timer::Timer;
use crate::app::system::{interrupt, warn};
use crate::engine::{Engine, Level, Solution};
use crate::rules::{Family, GameName, Position, typed};
use crate::service::USUAL_TIME;
use crate::service::answers::{self, Analyzed, AnalyzedRow, Moved, Solved};
use crate::service::setup;
use crate::service::words::{Language, Words};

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
        let history =
            setup::history(name, question.position.as_deref(), question.moves.as_deref())?;
        return answerer.answer(history.position());
    }
    let mut lines = Lines::new(io::stdin().lock());
    let (mut line, mut outcome) = (0, Ok(()));
    while let Some(read) = lines.read()? {
        line += 1;
        let picture = read.text();
        if picture.as_ref().is_ok_and(|picture| typed::trim(picture).is_empty()) {
            continue;
        }
        match picture.and_then(|picture| Ok(setup::history(name, Some(&picture), None)?)) {
            Ok(history) => answerer.answer(history.position())?,
            Err(failure) => {
                if context.common.json {
                    let error = Words::of(Language::En).failure(&failure);
                    print(&answers::line(&json!({ "error": error, "input_line": line })))?;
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
        match position.game().family() {
            Family::Treblecross if self.ask == Ask::Analyze && !position.is_over() => {
                self.stream_row(position)
            }
            Family::Treblecross | Family::Row => print(&self.text(position)),
            // On Ctrl-C the search stops, and what it knows is still printed.
            Family::TicTacToe | Family::Gomoku | Family::Mnk => {
                interrupt::deferred(|| print(&self.text(position)))
            }
        }
    }

    fn timer(&self) -> Timer {
        let time =
            self.context.time_or(if self.ask == Ask::Solve { SOLVE_TIME } else { USUAL_TIME });
        Timer::start(time).with_progress(self.context.words.say("progress-positions"))
    }

    /// What follows an analysis in words.
    fn ending(&self, solution: &Solution) -> String {
        if self.is_batch { "\n".to_owned() } else { self.context.printout().theory(solution) }
    }

    /// The longest row's analysis is far larger than what it takes to work it out.
    fn stream_row(&mut self, position: &Position) -> Result<(), Failure> {
        let row = self.engine.analyze_row(position, &self.timer());
        let mut output = BufWriter::new(anstream::stdout().lock());
        if self.context.common.json {
            serde_json::to_writer(&mut output, &AnalyzedRow::of(position, &row))
                .map_err(io::Error::from)?;
        } else {
            self.context.printout().write_row(position, &row, &mut output)?;
            write!(output, "{}", self.ending(&row.solution))?;
        }
        writeln!(output)?;
        Ok(output.flush()?)
    }

    fn text(&mut self, position: &Position) -> String {
        let (context, printout) = (self.context, self.context.printout());
        let timer = self.timer();
        match (self.ask, context.common.json) {
            (Ask::Analyze, true) => {
                answers::line(&Analyzed::of(position, &self.engine.analyze(position, &timer)))
            }
            (Ask::Analyze, false) => {
                let analysis = self.engine.analyze(position, &timer);
                printout.analysis(position, &analysis, true) + &self.ending(&analysis.solution)
            }
            (Ask::Solve, true) => {
                answers::line(&Solved::of(position, &self.engine.solve(position, &timer)))
            }
            (Ask::Solve, false) if self.is_batch => {
                context.words.conclusion(position, &self.engine.solve(position, &timer))
            }
            (Ask::Solve, false) => {
                let solution = self.engine.solve(position, &timer);
                printout.solution(position, &solution) + &printout.theory(&solution)
            }
            (Ask::Move(level), as_json) => match self.engine.choose(position, level, &timer) {
                cell if as_json => answers::line(&Moved::of(position, cell)),
                Some(cell) => cell.to_string(),
                None => context.words.say("game-is-over"),
            },
        }
    }
}
