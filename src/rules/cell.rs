//! A cell and its name.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{RuleError, typed};

/// A cell by its name: `7` in Treblecross, `b2` on a grid, where `a1` is at the bottom left.
///
/// ```
/// use piskvorky::rules::Cell;
///
/// assert_eq!("2 B".parse::<Cell>()?.to_string(), "b2");
/// # Ok::<(), piskvorky::rules::RuleError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Cell {
    pub(super) column: u32,
    /// Counted from 1 at the bottom. Treblecross cells have row 0.
    pub(super) row: u8,
}

impl fmt::Display for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.row {
            0 => write!(formatter, "{}", self.column),
            row => write!(formatter, "{}{row}", char::from(b'a' + self.column as u8)),
        }
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Cell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Cell, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

impl FromStr for Cell {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let name: String = typed::trim(text).chars().map(typed::latin).collect();
        parse(&name).ok_or_else(|| RuleError::NotACell { text: typed::excerpt(text) })
    }
}

fn parse(name: &str) -> Option<Cell> {
    if let Some(number) = typed::number(name) {
        return Some(Cell { column: number.try_into().ok()?, row: 0 });
    }
    let is_letter = |character: char| character.is_ascii_lowercase();
    let digits = name.strip_prefix(is_letter).or_else(|| name.strip_suffix(is_letter))?;
    let row = u8::try_from(typed::number(digits)?).ok().filter(|&row| row > 0)?;
    let letter = name.bytes().find(u8::is_ascii_lowercase)?;
    Some(Cell { column: u32::from(letter - b'a'), row })
}
