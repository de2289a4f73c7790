//! What can go wrong with a match's entrant.

use serde::Serialize;

use crate::app::failure::{Cause, Trouble};
use crate::rules::Opening;

#[derive(Debug, Serialize, strum::VariantNames)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum MatchError {
    CannotStart { cause: Trouble },
    CannotEnter { why: String },
    OpeningUnknownToEngine { opening: Opening },
}

impl Cause for MatchError {}
