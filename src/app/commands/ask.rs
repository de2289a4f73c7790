//! `analyze`, `solve` and `move`: one question about one position, or about each line of input.

use std::io::{self, BufWriter, Write};

use serde_json::json;

use super::print;
use crate::app::cli::arguments::Question;
use crate::app::cli::context::{Context, SOLVE_TIME, TerminalHost};
use crate::app::failure::Failure;
use crate::app::system::input::Lines;
use crate::app::system::{interrupt, warn};
use crate::engine::Solution;
use crate::players::Level;
use crate::rules::{Family, GameName, History, Position, typed};
use crate::service::answers::{self, AnalysisJson, MoveJson, RowAnalysisJson, SolutionJson};
use crate::service::words::{Language, Words};
use crate::service::{Problem, Service, USUAL_TIME, setup};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ask {
    Analyze { problem: Problem, lists_lines: bool },
    Solve { problem: Problem, is_shortest: bool },
    Move(Level),
}

pub fn run(question: &Question, ask: Ask, context: &Context) -> Result<(), Failure> {
    let name: GameName = question.game.parse()?;
    let is_batch = question.position.as_deref() == Some("-");
    let mut answerer =
        Answerer { service: context.service_with_progress(), ask, context, is_batch };
    if !is_batch {
        let history =
            setup::history(name, question.position.as_deref(), question.moves.as_deref())?;
        return answerer.answer(&history);
    }
    let mut lines = Lines::new(io::stdin().lock());
    let mut line = 0;
    let mut outcome = Ok(());
    while let Some(read) = lines.read()? {
        line += 1;
        let picture = read.text();
        if picture.as_ref().is_ok_and(|picture| typed::trim(picture).is_empty()) {
            continue;
        }
        match picture.and_then(|picture| Ok(setup::history(name, Some(&picture), None)?)) {
            Ok(history) => answerer.answer(&history)?,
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
    service: Service<TerminalHost>,
    ask: Ask,
    context: &'a Context,
    is_batch: bool,
}

impl Answerer<'_> {
    fn answer(&mut self, history: &History) -> Result<(), Failure> {
        let position = history.position();
        match position.game().family() {
            Family::Treblecross
                if matches!(self.ask, Ask::Analyze { .. }) && !position.is_over() =>
            {
                self.stream_row(position)
            }
            Family::Treblecross | Family::Row => print(&self.text(history)),
            // On Ctrl-C the search stops, and what it knows is still printed.
            Family::TicTacToe | Family::Gomoku | Family::Mnk => {
                interrupt::deferred(|| print(&self.text(history)))
            }
        }
    }

    /// What follows an analysis in words.
    fn ending(&self, solution: &Solution) -> String {
        if self.is_batch { "\n".to_owned() } else { self.context.printout().theory(solution) }
    }

    /// The longest row's analysis is far larger than what it takes to work it out.
    fn stream_row(&mut self, position: &Position) -> Result<(), Failure> {
        let row = self.service.analyze_row(position);
        let mut output = BufWriter::new(anstream::stdout().lock());
        if self.context.common.json {
            serde_json::to_writer(&mut output, &RowAnalysisJson::of(position, &row))
                .map_err(io::Error::from)?;
        } else {
            self.context.printout().write_row(position, &row, &mut output)?;
            write!(output, "{}", self.ending(&row.solution))?;
        }
        writeln!(output)?;
        Ok(output.flush()?)
    }

    fn text(&mut self, history: &History) -> String {
        let position = history.position();
        let context = self.context;
        let printout = context.printout();
        match self.ask {
            Ask::Analyze { problem, lists_lines } => {
                let analysis = self.service.analyze(position, problem, context.time_or(USUAL_TIME));
                let lines = lists_lines.then_some(problem.lines);
                if context.common.json {
                    return answers::line(&AnalysisJson::of(history, &analysis, lines));
                }
                let opening =
                    context.words.opening_name(history).map(|name| name + "\n").unwrap_or_default();
                opening
                    + &printout.analysis(position, &analysis, true, lines)
                    + &self.ending(&analysis.solution)
            }
            Ask::Solve { problem, is_shortest } => {
                let mut solution =
                    self.service.solve(position, problem, context.time_or(SOLVE_TIME));
                if is_shortest {
                    solution =
                        self.service.shortest(position, solution, problem.by, context.time_or(0));
                }
                if context.common.json {
                    answers::line(&SolutionJson::of(position, &solution))
                } else if self.is_batch {
                    context.words.conclusion(position, &solution)
                } else {
                    printout.solution(position, &solution) + &printout.theory(&solution)
                }
            }
            Ask::Move(level) => match self.service.act(history, level, context.time_or(USUAL_TIME))
            {
                step if context.common.json => answers::line(&MoveJson::of(position, step)),
                Some(step) => step.to_string(),
                None => context.words.say("game-is-over"),
            },
        }
    }
}
