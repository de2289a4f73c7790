//! How a command fails, as data for the service's `words`. Each part of the program lists its own
//! failures in its `error.rs`.

use std::io::{self, ErrorKind};
use std::path::Path;

use serde::Serialize;

use super::system::FileError;
use crate::record::RecordError;
use crate::rules::{Game, RuleError};
use crate::service::Refusal;

#[derive(Debug, Serialize, strum::VariantNames)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Failure {
    /// The reader of standard output has gone, which is its right.
    OutputClosed,
    /// Each cause was reported when it arose.
    AlreadyReported,
    /// Ctrl-C at a prompt, where it is a key and no signal.
    Interrupted,
    Usage {
        cause: Misuse,
    },
    Refused {
        cause: Refusal,
    },
    InFile {
        path: String,
        cause: Box<Failure>,
    },
    InInputLine {
        line: usize,
        cause: Box<Failure>,
    },
    CannotRead {
        cause: Trouble,
    },
    CannotWrite {
        cause: Trouble,
    },
    /// One that a part of the program has of its own, as that part's [`Cause`] serialises.
    Own {
        cause: serde_json::Value,
    },
}

/// An enum of the failures that one part of the program has. Each has the message `error-kind`.
pub trait Cause: Serialize {}

impl<C: Cause> From<C> for Failure {
    fn from(cause: C) -> Failure {
        Failure::Own { cause: serde_json::to_value(cause).unwrap_or_default() }
    }
}

/// Wrong usage of the command line.
#[derive(Debug, Serialize, strum::VariantNames)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Misuse {
    UnknownArgument { argument: String },
    UnknownCommand { text: String },
    Refused { cause: Refusal },
    UnknownEntrant { text: String },
    UnknownSubmission { text: String },
    MissingArgument { argument: String },
    BadValue { argument: String, text: String },
    OutOfRange { argument: String, text: String, most: usize },
    Conflict { argument: String, other: String },
    RepeatedArgument { argument: String },
    BeforeCommand,
    OpeningsUnfit { game: Game },
    EngineUnfit { game: Game },
    NotGraded { game: Game },
    Unparsed { detail: String },
}

/// Why the system refused.
#[derive(Debug, Serialize, strum::VariantNames)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Trouble {
    NotFound,
    NotAllowed,
    IsFolder,
    DiskFull,
    OutOfMemory,
    PortBusy,
    System { detail: String },
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Trouble {
        match error.kind() {
            ErrorKind::NotFound => Trouble::NotFound,
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => Trouble::NotAllowed,
            ErrorKind::IsADirectory => Trouble::IsFolder,
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Trouble::DiskFull,
            ErrorKind::OutOfMemory => Trouble::OutOfMemory,
            ErrorKind::AddrInUse => Trouble::PortBusy,
            _ => Trouble::System { detail: error.to_string() },
        }
    }
}

impl Failure {
    pub fn reading(error: io::Error) -> Failure {
        Failure::CannotRead { cause: error.into() }
    }

    pub fn in_file(self, path: &Path) -> Failure {
        let path = path.display().to_string().replace(char::is_control, "\u{fffd}");
        Failure::InFile { path, cause: Box::new(self) }
    }

    pub fn is_silent(&self) -> bool {
        matches!(self, Failure::OutputClosed | Failure::AlreadyReported | Failure::Interrupted)
    }

    pub fn exit_status(&self) -> u8 {
        match self {
            Failure::OutputClosed => 0,
            Failure::Interrupted => super::system::interrupt::EXIT_STATUS,
            Failure::Usage { .. } => 2,
            Failure::Refused {
                cause:
                    Refusal::LevelUnfit { .. } | Refusal::Rules { cause: RuleError::UnknownGame { .. } },
            } => 2,
            _ => 1,
        }
    }
}

/// An I/O error passed up by `?` is a failed write; reads go through [`Failure::reading`].
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        match error.kind() {
            ErrorKind::BrokenPipe => Failure::OutputClosed,
            ErrorKind::AlreadyExists => FileError::FileExists.into(),
            _ => Failure::CannotWrite { cause: error.into() },
        }
    }
}

impl From<RuleError> for Failure {
    fn from(cause: RuleError) -> Failure {
        Refusal::from(cause).into()
    }
}

impl From<RecordError> for Failure {
    fn from(cause: RecordError) -> Failure {
        Refusal::from(cause).into()
    }
}

impl From<Misuse> for Failure {
    fn from(cause: Misuse) -> Failure {
        Failure::Usage { cause }
    }
}

impl From<Refusal> for Failure {
    fn from(cause: Refusal) -> Failure {
        match cause {
            Refusal::UnknownLevel { .. } => Misuse::Refused { cause }.into(),
            _ => Failure::Refused { cause },
        }
    }
}
