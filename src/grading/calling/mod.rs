//! Works out how a student's program is meant to be used. A way is accepted only on evidence.

mod dialogue;
mod function;
mod lines;
mod probes;

use serde::{Deserialize, Serialize};
use serde_json::json;

use self::dialogue::{Dialogue, has_levels};
use self::function::Function;
use self::lines::Lines;
use super::Limits;
use super::class::Submission;
use super::console::{Console, Entry};
use super::fault::{Fault, Forfeit};
use super::files::Language;
use super::player::Player;
use super::program::{ARGUMENTS, Program};
use super::runner::Machine;
use crate::rules::{Family, Game, Seat};

/// How a program is called.
#[derive(Clone, Debug, Deserialize, Serialize, strum::VariantNames)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Calling {
    /// A Python function, as in the `example`. It plays `own` or, with `view` "as_is", either mark.
    Function { file: String, example: String, view: String, own: String },
    /// A Python function that holds the dialogue.
    DialogueFunction { file: String, example: String },
    /// A whole program that does, after these `answers` to its opening questions.
    Dialogue { file: String, answers: String, first_cell: String },
    /// A picture a line in, a cell a line out.
    Lines { file: String },
}

/// What the teacher has said about how to call a submission.
#[derive(Clone, Default)]
pub struct Hints {
    pub file: Option<String>,
    pub function: Option<String>,
    /// A Python expression that calls that function.
    pub expression: Option<String>,
    /// To the opening questions of its dialogue.
    pub answers: Option<Vec<String>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, strum::Display)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Method {
    Load,
    Function,
    Dialogue,
    Lines,
}

/// Something that was tried, and why it led to no grade.
#[derive(Clone, Serialize)]
pub struct Attempt {
    pub file: String,
    pub method: Method,
    #[serde(flatten)]
    pub fault: Fault,
}

/// What could make a grade by this way of calling unfair.
#[derive(Clone, Copy, PartialEq)]
pub enum Doubt {
    None,
    /// The function may be only a part of the program, whose faults the rest would catch.
    MayBeAPart,
    /// The program has levels, and we may not have reached the hardest.
    MayBeEasyLevel,
}

/// A way of calling that works.
pub struct Candidate {
    pub calling: Calling,
    pub player: Box<dyn Player>,
    pub doubt: Doubt,
    /// The program's files.
    pub members: Vec<String>,
}

#[derive(Default)]
pub struct Finding {
    /// More than one only where the student has several games of equal standing, as in a notebook.
    pub candidates: Vec<Candidate>,
    pub tried: Vec<Attempt>,
    /// The program fails before any way of calling matters.
    pub load_fault: Option<Fault>,
}

#[derive(Deserialize)]
struct Inspection {
    entries: Vec<Entry>,
}

pub struct Search<'a> {
    pub machine: &'a dyn Machine,
    pub game: Game,
    pub limits: Limits,
    pub hints: Hints,
    /// Whether a function that always plays one mark also gets the other side, with the marks swapped.
    pub needs_both_seats: bool,
}

impl Search<'_> {
    /// Fails only for a reason that ends the run.
    pub fn find(&self, submission: &Submission) -> Result<Finding, Forfeit> {
        let wanted = self.hints.file.as_ref().or(submission.main.as_ref());
        let programs = Program::all(&submission.files, wanted.map(String::as_str));
        let mut finding = Finding::default();
        if programs.is_empty() {
            let absent = self.hints.file.clone().map(|name| Forfeit::NoSuchFile { name });
            let reason = submission.problem.clone().or(absent).unwrap_or(Forfeit::NoProgram);
            finding.tried.push(Attempt {
                file: submission.name().to_owned(),
                method: Method::Load,
                fault: reason.into(),
            });
        }
        for (rank, program) in programs.iter().enumerate() {
            let load_fault = self.inquire(program, &mut finding)?;
            // If the likeliest program cannot even load, a helper must not be graded in its place.
            let is_stuck =
                finding.tried.last().is_some_and(|attempt| attempt.method == Method::Load);
            if rank == 0 && submission.problem.is_none() {
                finding.load_fault = load_fault;
            }
            if !finding.candidates.is_empty() || is_stuck || finding.load_fault.is_some() {
                break;
            }
        }
        Ok(finding)
    }

    /// Gives the fault, if the program fails of itself before it reads anything.
    fn inquire(&self, program: &Program, finding: &mut Finding) -> Result<Option<Fault>, Forfeit> {
        let fault = Inquiry { search: self, program, finding }.run()?;
        if fault.is_none() || program.language != Language::Python2 {
            return Ok(fault);
        }
        // It may only look like Python 2.
        finding.tried.retain(|attempt| attempt.file != program.main);
        let program = &Program { language: Language::Python, ..program.clone() };
        let as_python_3 = Inquiry { search: self, program, finding }.run()?;
        Ok(as_python_3.and(fault))
    }
}

/// The search within one program.
struct Inquiry<'a> {
    search: &'a Search<'a>,
    program: &'a Program,
    finding: &'a mut Finding,
}

impl Inquiry<'_> {
    fn failed(&mut self, method: Method, fault: Fault) -> Result<(), Forfeit> {
        if fault.reason.ends_the_run() {
            return Err(fault.reason);
        }
        let is_known = |attempt: &Attempt| {
            attempt.file == self.program.main
                && attempt.method == method
                && attempt.fault.reason == fault.reason
        };
        if !self.finding.tried.iter().any(is_known) {
            self.finding.tried.push(Attempt { file: self.program.main.clone(), method, fault });
        }
        Ok(())
    }

    fn accept(&mut self, calling: Calling, player: impl Player + 'static, doubt: Doubt) {
        let members = self.program.members.clone();
        self.finding.candidates.push(Candidate {
            calling,
            player: Box::new(player),
            doubt,
            members,
        });
    }

    fn console(&self) -> Result<Console, Fault> {
        Console::open(self.search.machine, self.program, self.search.limits)
    }

    /// The console, and the ways to start the program.
    fn load(&self) -> Result<(Console, Vec<Entry>), Fault> {
        let mut console = self.console()?;
        if !self.program.language.is_python() {
            return Ok((console, vec![Entry::default()]));
        }
        let limit = self.search.limits.first_move();
        let order = json!({ "family": self.search.game.family(), "seconds": limit.as_secs_f64() });
        let Inspection { entries } = console.ask(&format!("inspect {order}"), limit)?;
        Ok((console, entries))
    }

    /// Gives the fault, if the program fails of itself before it reads anything.
    fn run(&mut self) -> Result<Option<Fault>, Forfeit> {
        let (console, entries) = match self.load() {
            Ok(loaded) => loaded,
            Err(fault) => {
                self.failed(Method::Load, fault.clone())?;
                let is_its_own = match fault.reason {
                    // No other compiler would take it either.
                    Forfeit::NotCompiled { ref text } => {
                        self.program.has_unmatched_braces() || self.program.misdeclares(text)
                    }
                    ref reason => reason.blames_program() && self.program.language.is_python(),
                };
                return Ok(is_its_own.then_some(fault));
            }
        };
        let hints = &self.search.hints;
        let is_python = self.program.language.is_python();
        let is_named = hints.function.is_some() || self.program.has_assigned_function;
        // A program is best judged as its author runs it, unless a function was the task.
        let is_function_first = is_python && hints.answers.is_none() && is_named;
        let mut last_resort = None;
        if is_function_first {
            last_resort = self.try_function()?;
        }
        let is_function_wanted = is_python && hints.function.is_some();
        if self.finding.candidates.is_empty() && !is_function_wanted && !self.hangs_at_start() {
            self.try_whole_program(console, &entries)?;
        }
        let is_settled = self
            .finding
            .candidates
            .iter()
            .any(|candidate| candidate.doubt != Doubt::MayBeEasyLevel);
        if is_python
            && !is_function_first
            && !is_settled
            && !self.hangs_at_start()
            && self.fault_at_start().is_none()
        {
            last_resort = self.try_function()?;
        }
        if self.finding.candidates.is_empty() {
            self.finding.candidates.extend(last_resort);
        }
        Ok(self.fault_at_start())
    }

    /// The faults of its own with which it has failed before reading anything. A line that reads
    /// its command line may only lack an argument that we do not know of.
    fn faults_at_start(&self) -> impl Iterator<Item = &Attempt> {
        let is_own = |attempt: &&Attempt| {
            let is_plain = match attempt.fault.reason {
                Forfeit::Raised { .. } => attempt
                    .fault
                    .place
                    .as_ref()
                    .is_some_and(|place| !ARGUMENTS.is_match(&place.code)),
                Forfeit::Hung { .. } => true,
                _ => false,
            };
            attempt.file == self.program.main && is_plain
        };
        self.finding.tried.iter().filter(is_own)
    }

    fn hangs_at_start(&self) -> bool {
        self.faults_at_start().any(|attempt| attempt.fault.reason.is_slow_to_see())
    }

    /// The fault, if it fails of itself when it is started as its author would start it.
    fn fault_at_start(&self) -> Option<Fault> {
        // A notebook's cells may be meant for another order, and a window's loop never ends here.
        let is_fair = !self.program.main.ends_with(".ipynb") && !self.program.has_window();
        let first = self.finding.tried.iter().find(|attempt| attempt.file == self.program.main)?;
        let fails_first =
            self.faults_at_start().next().is_some_and(|attempt| std::ptr::eq(attempt, first));
        (is_fair && fails_first && self.finding.candidates.is_empty()).then(|| first.fault.clone())
    }

    /// Gives the assignment's function, if that fails however it is called.
    fn try_function(&mut self) -> Result<Option<Candidate>, Forfeit> {
        let Search { game, ref hints, needs_both_seats, .. } = *self.search;
        let has_levels = has_levels(&self.program.literals());
        let found =
            self.console().and_then(|console| Function::find(console, game, hints, has_levels));
        let (mut function, found, calling) = match found {
            Ok(found) => found,
            Err(fault) => return self.failed(Method::Function, fault).map(|()| None),
        };
        // In tic-tac-toe O moves second, and a function that only plays O need not know how to start.
        let plays_only_o = matches!(&calling, Calling::Function { view, .. } if view == "o");
        if plays_only_o && game.family() == Family::TicTacToe && !needs_both_seats {
            function.seats = vec![Seat::Second];
        }
        let is_named = hints.function.is_some() || self.program.has_assigned_function;
        let doubt = if has_levels && !is_named {
            Doubt::MayBeEasyLevel
        } else if found.is_main {
            Doubt::None
        } else {
            Doubt::MayBeAPart
        };
        self.accept(calling, function, doubt);
        Ok(if found.is_evident { None } else { self.finding.candidates.pop() })
    }

    fn try_whole_program(
        &mut self,
        mut console: Console,
        entries: &[Entry],
    ) -> Result<(), Forfeit> {
        let Search { game, ref hints, .. } = *self.search;
        let mut not_lines = None;
        if hints.answers.is_none() {
            match Lines::find(console, game) {
                Ok(lines) => {
                    self.accept(
                        Calling::Lines { file: self.program.main.clone() },
                        lines,
                        Doubt::None,
                    );
                    return Ok(());
                }
                Err(refused) if refused.1.reason.is_slow_to_see() => {
                    return self.failed(Method::Dialogue, refused.1);
                }
                Err(refused) => {
                    console = refused.0;
                    not_lines = Some(refused.1);
                }
            }
        }
        let has_dialogue =
            matches!(game.family(), Family::Treblecross | Family::Row | Family::TicTacToe);
        for entry in entries.iter().filter(|_| has_dialogue) {
            // Each of a notebook's cells may hold a game of its own.
            if entry.cell.is_none() && !self.finding.candidates.is_empty() {
                break;
            }
            console = match Dialogue::learn(console, game, entry, hints.answers.as_deref()) {
                Ok(dialogue) => {
                    let may_be_easy = dialogue.may_be_on_an_easy_level();
                    self.accept(
                        dialogue.calling(),
                        dialogue,
                        if may_be_easy { Doubt::MayBeEasyLevel } else { Doubt::None },
                    );
                    match entry.cell.map(|_| self.console()) {
                        Some(Ok(console)) => console,
                        _ => break,
                    }
                }
                Err(refused) => {
                    self.failed(Method::Dialogue, refused.1)?;
                    refused.0
                }
            };
        }
        not_lines.map_or(Ok(()), |fault| self.failed(Method::Lines, fault))
    }
}
