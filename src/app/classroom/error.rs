//! What can go wrong with a class's submissions.

use serde::Serialize;

use crate::app::failure::Cause;

#[derive(Debug, Serialize, strum::VariantNames)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum ClassError {
    NotAReport,
    NoPython { command: String },
    NoSubmissions,
    ClassTooLarge { megabytes: u64, files: usize },
    BadArchive { text: String },
    CannotConfine,
    AmongLibraries,
    GraderFailed { text: String },
}

impl Cause for ClassError {}
