//! Lines to and from a person, or a pipe.

use std::io::{BufRead, ErrorKind, Write};

use rustyline::DefaultEditor;
use rustyline::error::ReadlineError;

use crate::app::failure::Failure;
use crate::app::system::input::Lines;

pub struct Console<R, W> {
    input: Lines<R>,
    /// Takes the place of `input` on a terminal.
    editor: Option<DefaultEditor>,
    pub output: W,
}

impl<R: BufRead, W: Write> Console<R, W> {
    pub fn new(input: R, output: W) -> Self {
        Console { input: Lines::new(input), editor: None, output }
    }

    /// Gives the prompt line editing and a history, if the terminal allows that.
    pub fn start_editing(&mut self) {
        self.editor = DefaultEditor::new().ok();
    }

    pub fn print(&mut self, text: &str) -> Result<(), Failure> {
        Ok(writeln!(self.output, "{text}")?)
    }

    /// The next line; `None` at the end of input.
    pub fn ask(&mut self, prompt: &str) -> Result<Option<String>, Failure> {
        let prompt = format!("{prompt} ");
        let Some(editor) = &mut self.editor else {
            write!(self.output, "{prompt}")?;
            self.output.flush()?;
            return Ok(self.input.read()?.map(|line| line.text().unwrap_or_default()));
        };
        self.output.flush()?;
        match editor.readline(&prompt) {
            Ok(line) => {
                let _ = editor.add_history_entry(&line);
                Ok(Some(line))
            }
            Err(ReadlineError::Interrupted) => Err(Failure::Interrupted),
            // Bytes that are no text are nonsense like any other.
            Err(ReadlineError::Io(error)) if error.kind() == ErrorKind::InvalidData => {
                Ok(Some(String::new()))
            }
            Err(ReadlineError::Io(error)) => Err(Failure::reading(error)),
            Err(_) => Ok(None),
        }
    }
}
