//! Why a request is turned down, as data for `words`.

use serde::Serialize;

use crate::players::Level;
use crate::record::RecordError;
use crate::rules::{Game, RuleError};

#[derive(Debug, Serialize, strum::VariantNames)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    Rules { cause: RuleError },
    Record { cause: RecordError },
    UnknownLevel { text: String },
    LevelUnfit { level: Level },
    TooLongForPage { most: usize },
    NoPuzzles { game: Game },
    TooLongForPuzzles { most: usize },
    NoPuzzleFound { game: Game },
    NoShortWin { most: u8 },
    TreeTooLarge { most: usize },
    NoThreats { game: Game },
    NoSuchPlayer { text: String },
    SeveralPlayers { text: String, names: Vec<String> },
    OutOfTime,
    BadRequest { detail: String },
    NoSuchPage,
}

impl Refusal {
    pub fn bad_request(detail: impl ToString) -> Refusal {
        Refusal::BadRequest { detail: detail.to_string().chars().take(200).collect() }
    }
}

impl From<RuleError> for Refusal {
    fn from(cause: RuleError) -> Refusal {
        Refusal::Rules { cause }
    }
}

impl From<RecordError> for Refusal {
    fn from(cause: RecordError) -> Refusal {
        Refusal::Record { cause }
    }
}
