//! What can go wrong with a match's entrant.

use serde::Serialize;

use crate::app::failure::{Cause, Trouble};

#[derive(Debug, Serialize, strum::VariantNames)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum MatchError {
    CannotStart { cause: Trouble },
    CannotEnter { why: String },
}

impl Cause for MatchError {}
