//! Puzzles as a dialogue.

use std::io::{BufRead, Write};

use super::console::Console;
use super::prompt::Request;
use crate::app::cli::context::{Context, TerminalHost};
use crate::app::failure::Failure;
use crate::app::terminal::Printout;
use crate::engine::puzzle::{Judgement, Puzzle, Task};
use crate::record::text::move_list;
use crate::rules::{Cell, RuleError, Step};
use crate::service::Service;
use crate::service::words::args;

pub struct PuzzleDialogue<'a, R, W> {
    context: &'a Context,
    console: Console<R, W>,
    service: Service<TerminalHost>,
    on_terminal: bool,
}

/// One puzzle, as far as it has come.
struct Sitting {
    task: Task,
    last_move: Option<Cell>,
    hints: usize,
    /// Whether it has taken no hint and no wrong move.
    is_clean: bool,
}

impl<'a, R: BufRead, W: Write> PuzzleDialogue<'a, R, W> {
    pub fn new(context: &'a Context, input: R, output: W, on_terminal: bool) -> Self {
        let mut console = Console::new(input, output);
        if on_terminal {
            console.start_editing();
        }
        PuzzleDialogue { context, console, service: context.service(), on_terminal }
    }

    fn printout(&self) -> Printout {
        Printout::new(self.context.words, self.on_terminal)
    }

    pub fn tell(&mut self, text: &str) -> Result<(), Failure> {
        self.console.print(&self.printout().paragraph(text))
    }

    /// Sets a puzzle, and says whether it was solved without help; `None` if the player leaves.
    pub fn set(&mut self, puzzle: &Puzzle, seed: u64) -> Result<Option<bool>, Failure> {
        let words = self.context.words;
        let game = puzzle.history.game().to_string();
        let count = puzzle.task.win_in;
        let seed = seed.to_string();
        self.console
            .print(&format!("\n{}", words.format("puzzle-heading", args!(game, count, seed))))?;
        let last_move = puzzle.history.moves().last().copied();
        let mut sitting =
            Sitting { task: puzzle.task.clone(), last_move, hints: 0, is_clean: true };
        self.show(&sitting)?;
        loop {
            let Some(line) = self.console.ask(&words.say("dialogue-prompt"))? else {
                return Ok(None);
            };
            match Request::of(&line, false, words) {
                Request::Quit => return Ok(None),
                Request::New => return Ok(Some(false)),
                Request::Hint => self.hint(&mut sitting)?,
                Request::Why => {
                    let line = move_list(&sitting.task.line);
                    self.tell(&words.format("page-puzzle-solution", args!(line)))?;
                    sitting.is_clean = false;
                }
                Request::Move(Step::Stone(cell)) if self.play(&mut sitting, cell)? => {
                    let theme = words.say(&format!("page-theme-{}", puzzle.task.theme));
                    self.tell(&words.format("puzzle-solved", args!(theme)))?;
                    return Ok(Some(sitting.is_clean));
                }
                Request::Move(Step::Stone(_)) => {}
                _ => self.tell(&words.say("puzzle-help"))?,
            }
        }
    }

    fn show(&mut self, Sitting { task, last_move, .. }: &Sitting) -> Result<(), Failure> {
        self.console.print(&self.printout().board(&task.position, *last_move, None))?;
        self.tell(&self.context.words.puzzle_task(task))
    }

    fn hint(&mut self, sitting: &mut Sitting) -> Result<(), Failure> {
        let hints = self.context.words.hints(&sitting.task);
        sitting.hints = hints.len().min(sitting.hints + 1);
        sitting.is_clean = false;
        self.tell(&hints[sitting.hints - 1].text)
    }

    /// Says whether the move has won.
    fn play(&mut self, sitting: &mut Sitting, cell: Cell) -> Result<bool, Failure> {
        let words = self.context.words;
        let Task { position, win_in, .. } = &sitting.task;
        let next = match position.after(cell) {
            Ok(next) => next,
            Err(refusal @ RuleError::Forbidden { .. }) => {
                let cause = words.failure(&refusal);
                return self.tell(&words.format("dialogue-refused", args!(cause))).map(|()| false);
            }
            Err(_) => return self.tell(&words.say("dialogue-invalid")).map(|()| false),
        };
        let judgement = match self.service.attempt(position, *win_in, None, cell) {
            Ok(judgement) => judgement,
            Err(refusal) => return self.tell(&words.failure(&refusal)).map(|()| false),
        };
        if judgement == Judgement::Solved {
            return self
                .console
                .print(&self.printout().board(&next, Some(cell), None))
                .map(|()| true);
        }
        self.tell(&words.judgement(position, cell, *win_in, &judgement).join(" "))?;
        sitting.is_clean &= !matches!(judgement, Judgement::Wrong(_));
        match judgement {
            Judgement::Right { reply, rest } => {
                sitting.task = rest;
                sitting.last_move = Some(reply);
                sitting.hints = 0;
                self.show(sitting)?;
            }
            _ => self.tell(&words.say("puzzle-try-again"))?,
        }
        Ok(false)
    }
}
