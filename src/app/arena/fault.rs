//! Why a program loses a game without being beaten.

use serde::{Deserialize, Serialize};

use crate::service::words::{Words, args};

#[derive(Clone, Debug, Deserialize, Serialize, strum::VariantNames)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Forfeit {
    Crashed,
    TimedOut {
        milliseconds: u64,
    },
    Unreadable {
        text: String,
    },
    Refused {
        text: String,
    },
    IllegalMove {
        text: String,
    },
    Flooded,
    /// By Ctrl-C, which is nobody's fault.
    Stopped,
    CannotStart {
        text: String,
    },
    TooLarge {
        megabytes: u64,
    },
    NoProgram,
    NoSuchFunction {
        name: String,
    },
    Python2,
    Raised {
        text: String,
    },
    Hung {
        milliseconds: u64,
    },
    NoMove {
        text: String,
    },
    BadCell {
        text: String,
    },
    BadBoard {
        text: String,
    },
    AskedForInput,
    QuitEarly,
    MissedTheEnd,
    WrongResult,
    Inflexible,
}

/// A line of the student's own.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Place {
    pub file: String,
    pub line: usize,
    pub code: String,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Fault {
    /// What the program was last sent.
    #[serde(default)]
    pub command: String,
    pub reason: Forfeit,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<Place>,
}

impl From<Forfeit> for Fault {
    fn from(reason: Forfeit) -> Fault {
        Fault { command: String::new(), reason, place: None }
    }
}

/// A program's text, safe to show: not too long, and without control characters.
pub fn tame(text: &str) -> String {
    const LONGEST: usize = 200;
    let shown = text.trim().chars().take(LONGEST);
    shown.map(|character| if character.is_control() { ' ' } else { character }).collect()
}

impl Fault {
    pub fn after(self, command: &str) -> Fault {
        Fault { command: tame(command), ..self }
    }

    pub fn describe(&self, words: &Words) -> String {
        let why = words.data("forfeit", &self.reason).replace(char::is_control, " ");
        let Some(Place { file, line, code }) = &self.place else { return why };
        let (file, line, code) = (tame(file), *line, tame(code));
        words.format("forfeit-place", args!(why, file, line, code))
    }
}
