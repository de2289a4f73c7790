//! What a game is made of: stones, the end of a set-up, and in five in a row the steps of Swap2.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Cell, Game, Layout, RuleError, typed};

/// An answer to an opening that Swap2 offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display, strum::EnumString)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Choice {
    /// Play X.
    Black,
    /// Play O, which moves next.
    White,
    /// Add an O and an X, and leave the choice to the other player.
    Two,
}

/// One entry of a move list. It parses from and displays as its word there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
#[non_exhaustive]
pub enum Step {
    /// A mark in this cell.
    Stone(Cell),
    /// `swap2`, first of all: the game opens by that rule.
    Swap2,
    /// `black`, `white` or `two`.
    Choice(Choice),
    /// `start`: the stones so far were set up or prescribed, not played.
    Start,
    /// `pass`: the same, and the other mark comes next.
    Pass,
    /// `skip`: the side to move passes, as clubs allow. It is a move of the game.
    Skip,
}

impl Step {
    /// The cell, if this is a stone.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Step::Stone(cell) => Some(cell),
            Step::Swap2 | Step::Choice(_) | Step::Start | Step::Pass | Step::Skip => None,
        }
    }

    pub(crate) fn is_move(self) -> bool {
        matches!(self, Step::Stone(_) | Step::Skip)
    }

    pub(crate) fn ends_set_up(self) -> bool {
        matches!(self, Step::Start | Step::Pass)
    }
}

impl fmt::Display for Step {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Step::Stone(cell) => cell.fmt(formatter),
            Step::Choice(choice) => choice.fmt(formatter),
            Step::Swap2 => formatter.write_str("swap2"),
            Step::Start => formatter.write_str("start"),
            Step::Pass => formatter.write_str("pass"),
            Step::Skip => formatter.write_str("skip"),
        }
    }
}

impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Step {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Step, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

impl FromStr for Step {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Step, RuleError> {
        match typed::trim(text).to_ascii_lowercase().as_str() {
            "swap2" => Ok(Step::Swap2),
            "start" => Ok(Step::Start),
            "pass" => Ok(Step::Pass),
            "skip" => Ok(Step::Skip),
            word => word.parse().map(Step::Choice).or_else(|_| text.parse().map(Step::Stone)),
        }
    }
}

/// The words of a move list, without move numbers, and with cells that run together taken apart.
pub(crate) fn step_names(list: &str, game: Game) -> impl Iterator<Item = &str> {
    let words = list.split(|c: char| typed::is_blank(c) || matches!(c, ',' | ';'));
    words.flat_map(move |word| {
        let mut rest = match word.split_once('.') {
            Some((count, rest))
                if game.layout() == Layout::Grid && typed::number(count).is_some() =>
            {
                rest
            }
            _ => word,
        };
        std::iter::from_fn(move || {
            let (name, tail) = rest.split_at(first_name_length(rest));
            rest = tail;
            (!name.is_empty()).then_some(name)
        })
    })
}

/// The length of a leading letter with its digits, or of the whole word if it starts otherwise.
fn first_name_length(word: &str) -> usize {
    let Some(after_letter) = word.strip_prefix(char::is_alphabetic) else { return word.len() };
    let tail = after_letter.trim_start_matches(|character: char| character.is_ascii_digit());
    if tail.len() == after_letter.len() { word.len() } else { word.len() - tail.len() }
}
