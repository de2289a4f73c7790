//! What has been learned of a program's dialogue, and typing by it.

use std::time::Duration;

use super::board::{Marks, Reader};
use super::fitting::is_start;
use super::numbering::Keys;
use super::questions::{Answer, SIZE};
use super::text::{RESULT, is_pause, tail};
use crate::grading::console::{Console, Entry, Screen, Start};
use crate::rules::Game;

/// How a program takes moves and shows them.
#[derive(Clone, Debug)]
pub struct Manner {
    pub reader: Reader,
    pub keys: Keys,
    /// How often it waits for a key after each move, without saying so.
    pub blank_lines: usize,
    /// Of a row whose length is built in.
    pub size: Option<usize>,
}

/// One way through a program's opening questions.
#[derive(Clone, Debug)]
pub struct Opening {
    pub entry: Entry,
    pub human_starts: bool,
    pub answers: Vec<String>,
    /// How many lines it had printed up to the last answer.
    pub earlier_lines: usize,
    pub sets_level: bool,
    pub has_blind_answer: bool,
    /// `None` if it crashes before its first board.
    pub marks: Option<Marks>,
    pub has_started: bool,
    /// Its question for a move.
    pub prompt: String,
}

impl Opening {
    pub fn at(entry: Entry) -> Opening {
        Opening {
            entry,
            human_starts: true,
            answers: Vec::new(),
            earlier_lines: 0,
            sets_level: false,
            has_blind_answer: false,
            marks: None,
            has_started: false,
            prompt: String::new(),
        }
    }

    pub fn answered(&self, answer: &Answer, screen: &Screen) -> Opening {
        let mut next = self.clone();
        next.answers.push(answer.text.clone());
        next.earlier_lines = screen.text.matches('\n').count() + 1;
        next.sets_level |= answer.sets_level;
        next.has_blind_answer |= answer.is_blind;
        next
    }

    /// What it printed after the last answer.
    pub fn latest_text<'a>(&self, screen: &'a Screen) -> &'a str {
        screen.text.splitn(self.earlier_lines + 1, '\n').nth(self.earlier_lines).unwrap_or_default()
    }

    /// Whether the program has taken our last answer for a move.
    pub fn has_overshot(
        &self,
        screen: &Screen,
        reader: &Reader,
        marks: &Marks,
        size: usize,
    ) -> bool {
        let last = reader.boards(self.latest_text(screen), marks, size).pop();
        !self.answers.is_empty() && last.is_some_and(|board| !is_start(&board))
    }

    pub fn starts_like(&self, other: &Opening) -> bool {
        self.marks == other.marks && self.has_started == other.has_started
    }

    /// Whether the program may learn the size from us. A whole one gets it on its command line.
    pub fn passes_size(&self) -> bool {
        self.entry.function.is_none()
            || self.entry.arguments > 0
            || self.answers.iter().any(|answer| answer == SIZE)
    }
}

/// Starts a game and answers the opening questions. Gives all that was on the screen.
pub fn open(console: &mut Console, opening: &Opening, game: Game, seed: u64) -> Screen {
    let start = Start {
        seed,
        entry: opening.entry.clone(),
        size: game.width(),
        takes_size: game.is_treblecross(),
        human_starts: opening.human_starts,
        seconds: 0.0,
    };
    let mut screen = console.start(start);
    for answer in &opening.answers {
        if screen.is_waiting {
            let typed = answer.replace(SIZE, &game.width().to_string());
            screen.extend(&typed, console.type_in(&typed, console.limits.first_move()));
        }
    }
    screen
}

/// Types a move, and any keys that the program waits for after it. Gives what it printed.
pub fn enter_move(
    console: &mut Console,
    keys: &str,
    blank_lines: usize,
    limit: Duration,
) -> Screen {
    const MOST_PAUSES: usize = 3;
    let mut screen =
        Screen { text: String::new(), is_waiting: true, fault: None, drew_lots: false };
    for line in keys.split('\n').chain(std::iter::repeat_n("", blank_lines)) {
        if screen.is_waiting {
            screen.extend("", console.type_in(line, limit));
        }
    }
    for _ in 0..MOST_PAUSES {
        // After the result, a key would clear the last board or start another game.
        if screen.is_waiting && is_pause(&screen.text) && !RESULT.is_match(&tail(&screen.text, 4)) {
            screen.extend("", console.type_in("", limit));
        }
    }
    screen
}
