//! Why a program's game ends without a result: by its own fault, or because we cannot run it.

use serde::{Deserialize, Serialize};

use crate::service::words::{Words, args};

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize, strum::VariantNames)]
#[serde(tag = "kind", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Forfeit {
    // The program's own faults.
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
    SkippedMove,
    TookMarkedCell,
    MovedTwice,
    ChangedMarks,
    QuitEarly,
    MissedTheEnd,
    WrongResult,

    // We could not run it here.
    CannotStart {
        text: String,
    },
    TooLarge {
        megabytes: u64,
    },
    BadArchive {
        text: String,
    },
    NoProgram,
    NoSuchFile {
        name: String,
    },
    NoTool {
        name: String,
    },
    Python2,
    NeedsTheCommand,
    NotCompiled {
        text: String,
    },
    MissingModule {
        name: String,
    },
    Hindered {
        text: String,
    },

    // We could not work out how to run it.
    NoSuchFunction {
        name: String,
    },
    NoMoveFunction,
    NoDialogue,
    NoLines,
    UnknownLevel,
    TooSlow,
    LostTrack {
        text: String,
    },
    Inflexible,
    Doubtful {
        cause: Box<Forfeit>,
    },
    NotReplayed,

    /// By Ctrl-C, which is nobody's fault.
    Stopped,
    /// Our own code or its sandbox failed, so no grade of this run can be trusted.
    GraderFailed {
        text: String,
    },
}

impl Forfeit {
    /// Whether it is evidence that the program fails.
    pub fn blames_program(&self) -> bool {
        use Forfeit::*;
        match self {
            Crashed
            | TimedOut { .. }
            | Unreadable { .. }
            | Refused { .. }
            | IllegalMove { .. }
            | Flooded
            | Raised { .. }
            | Hung { .. }
            | NoMove { .. }
            | BadCell { .. }
            | BadBoard { .. }
            | AskedForInput
            | SkippedMove
            | TookMarkedCell
            | MovedTwice
            | ChangedMarks
            | QuitEarly
            | MissedTheEnd
            | WrongResult => true,
            CannotStart { .. }
            | TooLarge { .. }
            | BadArchive { .. }
            | NoProgram
            | NoSuchFile { .. }
            | NoTool { .. }
            | Python2
            | NeedsTheCommand
            | NotCompiled { .. }
            | MissingModule { .. }
            | Hindered { .. }
            | NoSuchFunction { .. }
            | NoMoveFunction
            | NoDialogue
            | NoLines
            | UnknownLevel
            | TooSlow
            | LostTrack { .. }
            | Inflexible
            | Doubtful { .. }
            | NotReplayed
            | Stopped
            | GraderFailed { .. } => false,
        }
    }

    /// Whether nothing more should be tried, with this program or any other.
    pub fn ends_the_run(&self) -> bool {
        matches!(self, Forfeit::Stopped | Forfeit::GraderFailed { .. })
    }

    /// Whether each sighting of it costs a whole time limit.
    pub fn is_slow_to_see(&self) -> bool {
        matches!(self, Forfeit::Hung { .. } | Forfeit::TimedOut { .. } | Forfeit::Flooded)
    }
}

impl From<std::io::Error> for Forfeit {
    fn from(error: std::io::Error) -> Forfeit {
        Forfeit::CannotStart { text: tame(&error.to_string()) }
    }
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

/// As `tame`, for the end of a screen, whose lines are kept.
pub fn tame_screen(text: &str) -> String {
    const MOST_LINES: usize = 30;
    let printable = |line: &str| -> String {
        line.trim_end()
            .chars()
            .take(200)
            .map(|one| if one.is_control() { ' ' } else { one })
            .collect()
    };
    let lines: Vec<String> = text.trim_end().lines().map(printable).collect();
    lines[lines.len().saturating_sub(MOST_LINES)..].join("\n").trim_start_matches('\n').to_owned()
}

impl Fault {
    /// For one that a program's own process has reported. That cannot end the others' run.
    pub fn of_program(self) -> Fault {
        if self.reason.ends_the_run() { Forfeit::Crashed.into() } else { self }
    }

    pub fn after(self, command: &str) -> Fault {
        Fault { command: tame(command), ..self }
    }

    pub fn describe(&self, words: &Words) -> String {
        let why = words.data("forfeit", &self.reason).replace(char::is_control, " ");
        let Some(Place { file, line, code }) = &self.place else { return why };
        let file = tame(file);
        let line = *line;
        let code = tame(code);
        words.format("forfeit-place", args!(why, file, line, code))
    }
}
