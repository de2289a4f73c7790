//! What can go wrong with a game or a puzzle in the terminal.

use serde::Serialize;

use crate::app::failure::Cause;

#[derive(Debug, Serialize, strum::VariantNames)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum PlayError {
    PuzzlesUsedUp { count: usize },
    TooLongForDialogue { most: usize },
}

impl Cause for PlayError {}
