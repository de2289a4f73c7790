//! The opponents, from the weakest to the strongest.

use serde::Serialize;

use super::gomoku::{self, Sight};
use super::rating;
use super::tactics::parries;
use super::treblecross::safe_segments;
use crate::rules::{Cell, Game, Position, Rule};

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
            Level::Rating => rating::applies_to(game.rule()),
            Level::Casual | Level::Club | Level::Expert => gomoku::is_sound_for(game.rule()),
        }
    }

    /// The limits of a level that is held back by what it sees, and not by the clock.
    pub(super) fn sight(self) -> Option<Sight> {
        match self {
            Level::Casual => Some(Sight { depth: 1, nodes: 2_000, fours: 0, blur: 80 }),
            Level::Club => Some(Sight { depth: 3, nodes: 2_000, fours: 1, blur: 70 }),
            Level::Expert => Some(Sight { depth: 8, nodes: 8_000, fours: 6, blur: 25 }),
            Level::Random | Level::Sensible | Level::Rating | Level::Best => None,
        }
    }
}

/// The moves among which the `sensible` level draws lots.
pub(crate) fn sensible_choices(position: &Position) -> Vec<Cell> {
    let game = position.game();
    let wins = position.winning_moves(position.mover());
    if !wins.is_empty() {
        return wins;
    }
    let choices = match game.rule() {
        Rule::Treblecross => {
            safe_segments(position).into_iter().flatten().map(|index| game.cell(index)).collect()
        }
        Rule::Freestyle | Rule::Exact | Rule::Row | Rule::Renju | Rule::Caro => parries(position),
    };
    if choices.is_empty() { position.legal_moves().collect() } else { choices }
}
