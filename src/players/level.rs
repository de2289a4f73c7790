//! The opponents, from the weakest to the strongest.

use serde::Serialize;

use crate::rules::{Game, Layout};

/// How well the computer plays. It parses from and displays as its name in lower case.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Level {
    /// Any free cell.
    Random,
    /// Wins at once if it can, else allows no win at once if it can, else plays at random.
    Sensible,
    /// The classroom rating of lines. Grids only.
    Rating,
    /// Looks a move or two ahead. Grids only.
    Casual,
    /// Sees short combinations. Grids only.
    Club,
    /// Sees all but the deep ones. Grids only.
    Expert,
    /// Perfect where it can prove the value in its time, and as strong as it can be elsewhere.
    #[default]
    Best,
}

impl Level {
    /// The levels that play a game, the weakest first.
    pub fn all_for(game: Game) -> impl Iterator<Item = Level> {
        <Level as strum::VariantArray>::VARIANTS
            .iter()
            .copied()
            .filter(move |level| level.plays(game))
    }

    /// Whether the level has a meaning in a game.
    pub fn plays(self, game: Game) -> bool {
        match self {
            Level::Random | Level::Sensible | Level::Best => true,
            Level::Rating => game.rule().has_two_marks(),
            Level::Casual | Level::Club | Level::Expert => game.layout() == Layout::Grid,
        }
    }
}
