//! Tells a file's format by its content, finds its games, and reads them one at a time.

use std::borrow::Cow;
use std::ops::Range;

use serde::Serialize;

use super::import::read_plain_list;
use super::text::{self, Span};
use super::{
    Format, LARGEST_RECORD, Names, Note, Record, RecordError, list, openings, points, psq, renlib,
    rif, save, sgf,
};
use crate::rules::{GameName, Layout, typed};

/// What a collection says of one of its games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Entry {
    /// Black's and white's, or in PlayOK's text the seats'.
    pub names: Names,
    /// In the file's own words; empty if it gives none.
    pub result: String,
}

/// Where one game is in a file.
#[derive(Default)]
pub(super) struct Slot {
    pub(super) entry: Entry,
    pub(super) range: Range<usize>,
    /// The number of its first line.
    pub(super) line: usize,
    /// The name of its rule, if the file has that apart from the game.
    pub(super) rule: Option<String>,
}

/// The games of a file. One that is damaged does not keep the others from being read.
pub struct Collection<'a> {
    bytes: &'a [u8],
    text: Cow<'a, str>,
    chosen: Option<GameName>,
    format: Format,
    slots: Vec<Slot>,
}

/// Reads the first game of a file in any format. `chosen` names the game where the file does not.
///
/// ```
/// let record = piskvorky::record::read(b"(;GM[4]SZ[15];B[hh];W[ig])", None)?;
/// assert_eq!(record.history.moves()[1].to_string(), "i9");
/// # Ok::<(), piskvorky::record::RecordError>(())
/// ```
///
/// # Errors
/// If the bytes are no record, or that game is damaged or breaks the rules.
pub fn read(bytes: &[u8], chosen: Option<GameName>) -> Result<Record, RecordError> {
    Collection::open(bytes, chosen)?.first()
}

fn format_of(text: &str, chosen: Option<GameName>) -> Result<Format, RecordError> {
    let (_, first_line) = text::lines(text).next().ok_or(RecordError::Empty)?;
    Ok(if save::is_header(first_line) {
        Format::Save
    } else if psq::is_header(first_line) {
        Format::Psq
    } else if rif::is_header(first_line) {
        Format::Rif
    } else if !list::is_tag(first_line) && sgf::is_sgf(text) {
        Format::Sgf
    } else if is_row(chosen) {
        Format::MoveList
    } else if points::read_rec(text).is_some() {
        Format::Rec
    } else if points::read_sav(text).is_some() {
        Format::Sav
    } else if let Some(count) = openings::count(text) {
        return Err(RecordError::Openings { count });
    } else {
        Format::MoveList
    })
}

fn is_row(chosen: Option<GameName>) -> bool {
    chosen.is_some_and(|name| name.game().layout() == Layout::Row)
}

impl<'a> Collection<'a> {
    /// Finds the games, without reading their moves. `chosen` names the game where the file does not.
    ///
    /// # Errors
    /// If the bytes are no record, or are more than [`LARGEST_RECORD`].
    pub fn open(bytes: &'a [u8], chosen: Option<GameName>) -> Result<Collection<'a>, RecordError> {
        if bytes.len() > LARGEST_RECORD {
            return Err(RecordError::TooLarge { mebibytes: LARGEST_RECORD >> 20 });
        }
        let (format, text) = if renlib::is_library(bytes) {
            (Format::Lib, Cow::default())
        } else if renlib::is_position(bytes) {
            (Format::Pos, Cow::default())
        } else {
            let declared = ["encoding=", "CA["].map(|start| text::declared_after(start, bytes));
            let (text, _) = text::decode(bytes, declared.into_iter().flatten().next());
            let text = list::with_links_unpacked(text)?;
            (format_of(&text, chosen)?, text)
        };
        let slots = match format {
            Format::Sgf => sgf::slots(&text),
            Format::Rif => rif::slots(&text),
            Format::MoveList if !is_row(chosen) => list::slots(&text),
            _ => vec![Slot { range: 0..text.len(), line: 1, ..Slot::default() }],
        };
        if slots.is_empty() {
            let first_line = text::lines(&text).next().map_or("", |(_, line)| line);
            return Err(RecordError::Unrecognised { text: typed::excerpt(first_line) });
        }
        let mut collection = Collection { bytes, text, chosen, format, slots };
        if matches!(format, Format::Save | Format::Psq | Format::Rec) {
            collection.slots[0].entry.names = collection.game(1)?.names;
        }
        Ok(collection)
    }

    /// One for each game, of which there is at least one.
    pub fn entries(&self) -> impl ExactSizeIterator<Item = &Entry> {
        self.slots.iter().map(|slot| &slot.entry)
    }

    /// The game of this number, from 1.
    ///
    /// # Errors
    /// If there is none, or it is damaged or breaks the rules.
    pub fn game(&self, number: usize) -> Result<Record, RecordError> {
        let count = self.slots.len();
        let slot = number.checked_sub(1).and_then(|index| self.slots.get(index));
        let slot = slot.ok_or(RecordError::NoSuchGame { number, count })?;
        let span = Span { text: &self.text[slot.range.clone()], line: slot.line };
        let import = match self.format {
            Format::Save => return save::read(span.text, self.chosen),
            Format::MoveList if is_row(self.chosen) => {
                return read_plain_list(span.text, self.chosen);
            }
            Format::MoveList | Format::PlayOk => list::read(span, self.chosen)?,
            Format::Psq => psq::read(span.text)?,
            Format::Sgf => sgf::read(span)?,
            Format::Rif => rif::read(span, slot)?,
            Format::Rec => points::read_rec(span.text).ok_or(RecordError::Empty)??,
            Format::Sav => points::read_sav(span.text).ok_or(RecordError::Empty)??,
            Format::Lib => renlib::read_library(self.bytes)?,
            Format::Pos => renlib::read_position(self.bytes),
        };
        import.into_record(self.chosen)
    }

    /// The first game, with word of any others.
    ///
    /// # Errors
    /// As [`Collection::game`].
    pub fn first(&self) -> Result<Record, RecordError> {
        let count = self.slots.len();
        if count == 1 {
            return self.game(1);
        }
        let among_others = |cause| RecordError::InFirstGame { count, cause: Box::new(cause) };
        let mut record = self.game(1).map_err(among_others)?;
        record.notes.push(Note::MoreGames { count });
        Ok(record)
    }
}
