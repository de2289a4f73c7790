//! What can go wrong with the server or a request to it.

use serde::Serialize;

use crate::app::failure::{Cause, Trouble};
use crate::service::Refusal;

#[derive(Debug, Serialize, strum::VariantNames)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum ServerError {
    CannotListen { address: String, cause: Trouble },
    RequestTooLarge { kibibytes: usize },
    RequestStalled,
    ForeignRequest,
    WrongMethod,
    ServerBusy,
    Refused { cause: Refusal },
}

impl Cause for ServerError {}

impl From<Refusal> for ServerError {
    fn from(cause: Refusal) -> ServerError {
        ServerError::Refused { cause }
    }
}
