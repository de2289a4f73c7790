//! What a game is made of: stones, the end of a set-up, and in five in a row the steps of an opening.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{Cell, Game, Layout, Opening, RuleError, typed};

/// An answer to the stones of an opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display, strum::EnumString)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Choice {
    /// Play X.
    Black,
    /// Play O.
    White,
    /// Add an O and an X, and leave the choice to the other player.
    Two,
    /// Keep X, and offer ten fifth moves.
    Ten,
}

/// One entry of a move list. It parses from and displays as its word there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
#[non_exhaustive]
pub enum Step {
    /// A mark in this cell.
    Stone(Cell),
    /// Such as `swap2`, first of all: the game opens by that rule.
    Opening(Opening),
    /// `black`, `white`, `two` or `ten`.
    Choice(Choice),
    /// Such as `fifths3`: so many fifth moves are to be offered.
    Fifths(u8),
    /// Such as `offer-g7`: a fifth move is offered. The one that is kept follows as a stone.
    Offer(Cell),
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
            _ => None,
        }
    }

    pub(crate) fn is_move(self) -> bool {
        matches!(self, Step::Stone(_) | Step::Skip)
    }

    /// Whether a player takes it in an opening, and it leaves the board as it is.
    pub(crate) fn is_decision(self) -> bool {
        matches!(self, Step::Choice(_) | Step::Fifths(_) | Step::Offer(_))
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
            Step::Opening(opening) => opening.fmt(formatter),
            Step::Fifths(count) => write!(formatter, "fifths{count}"),
            Step::Offer(cell) => write!(formatter, "offer-{cell}"),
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
        let word = typed::trim(text).to_ascii_lowercase();
        if let Some(cell) = word.strip_prefix("offer-") {
            return cell.parse().map(Step::Offer);
        }
        if let Some(Ok(count)) = word.strip_prefix("fifths").map(str::parse) {
            return Ok(Step::Fifths(count));
        }
        if let Ok(opening) = word.parse() {
            return Ok(Step::Opening(opening));
        }
        match word.as_str() {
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
