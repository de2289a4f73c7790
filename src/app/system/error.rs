//! What can go wrong with a file or an input.

use serde::Serialize;

use crate::app::failure::Cause;

#[derive(Debug, Serialize, strum::VariantNames)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum FileError {
    FileExists,
    FileInUse,
    SameFile { argument: &'static str, other: &'static str },
    LineTooLong { mebibytes: usize },
}

impl Cause for FileError {}
