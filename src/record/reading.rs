//! Tells a record's format by its content, and hands it to that format's reader.

use super::import::{Import, read_plain_list};
use super::rif::Database;
use super::{
    Entry, LARGEST_RECORD, Note, Record, RecordError, openings, pasted, playok, points, psq, rif,
    save, sgf, text,
};
use crate::rules::{Game, GameName, Layout, Mark, Seat, typed};

/// Reads a record of any format, told by its content. `chosen` names the game where the record
/// does not.
///
/// ```
/// let record = piskvorky::record::read(b"(;GM[4]SZ[15];B[hh];W[ig])", None)?;
/// assert_eq!(record.history.moves()[1].to_string(), "i9");
/// # Ok::<(), piskvorky::record::RecordError>(())
/// ```
///
/// # Errors
/// If the bytes are no record, are damaged, or hold an illegal move before their last.
pub fn read(bytes: &[u8], chosen: Option<GameName>) -> Result<Record, RecordError> {
    let (entries, record) = open(bytes, chosen, 0)?;
    let mut record = record?;
    if entries.len() > 1 {
        let place =
            record.notes.iter().take_while(|note| matches!(note, Note::AssumedGame { .. })).count();
        record.notes.insert(place, Note::MoreGames { count: entries.len() });
    }
    Ok(record)
}

/// As [`read`], for the game of this number, from 1, in a collection.
///
/// # Errors
/// As [`read`], or if there is no such game.
pub fn read_numbered(
    bytes: &[u8],
    chosen: Option<GameName>,
    number: usize,
) -> Result<Record, RecordError> {
    let (entries, record) = open(bytes, chosen, number.saturating_sub(1))?;
    let count = entries.len();
    if (1..=count).contains(&number) {
        record
    } else {
        Err(RecordError::NoSuchGame { number, count })
    }
}

/// The games of a record. Those of a collection are not replayed, and may yet be refused.
///
/// # Errors
/// As [`read`].
pub fn list(bytes: &[u8], chosen: Option<GameName>) -> Result<Vec<Entry>, RecordError> {
    open(bytes, chosen, 0).map(|(entries, _)| entries)
}

/// A file's games, and the one that was wanted.
type Opened = (Vec<Entry>, Result<Record, RecordError>);

fn open(raw: &[u8], chosen: Option<GameName>, wanted: usize) -> Result<Opened, RecordError> {
    if raw.len() > LARGEST_RECORD {
        return Err(RecordError::TooLarge { mebibytes: LARGEST_RECORD >> 20 });
    }
    if raw.starts_with(b"\xffRenLib") {
        return Err(RecordError::UnreadFormat { name: "RenLib .lib".to_owned() });
    }
    let bytes = text::without_utf16_or_bom(raw);
    let content = String::from_utf8_lossy(&bytes);
    let (_, first_line) = text::lines(&content).next().ok_or(RecordError::Empty)?;
    let of_collection = |entries: Vec<Entry>, import: Result<Import, RecordError>| {
        let names = entries.get(wanted).map(|entry| entry.names.clone()).unwrap_or_default();
        (entries, import.and_then(|import| Import { names, ..import }.into_record(chosen)))
    };
    let record = if save::is_header(first_line) {
        save::read(&content, chosen)?
    } else if psq::is_header(first_line) {
        psq::read(&content)?.into_record(chosen)?
    } else if playok::is_header(first_line) {
        return Ok(of_collection(playok::entries(&content), playok::read(&content, wanted)));
    } else if rif::is_header(first_line) {
        let database = Database::read(&content, wanted)?;
        let import = database.import();
        let entries = database.entries();
        let unrecognised = RecordError::Unrecognised { text: typed::excerpt(first_line) };
        return if entries.is_empty() {
            Err(unrecognised)
        } else {
            Ok(of_collection(entries, import))
        };
    } else if sgf::find_tree(&bytes, 0).is_some() || first_line.starts_with('(') {
        drop(content);
        let (entries, import, nodes) = sgf::read(&bytes, wanted)?;
        let (entries, record) = of_collection(entries, Ok(import));
        let with_tree = |mut record: Record| {
            (record.tree, record.variations_left_out) = nodes.into_tree(&record.history);
            names_by_seat(record)
        };
        return Ok((entries, record.map(with_tree)));
    } else {
        let unread = || RecordError::UnreadFormat { name: ".pos".to_owned() };
        without_header(&content, chosen)
            .map_err(|error| if is_pos(raw) { unread() } else { error })?
    };
    Ok((vec![Entry { names: record.names.clone(), result: String::new() }], Ok(record)))
}

/// For a format that names black and white.
fn names_by_seat(mut record: Record) -> Record {
    if record.history.seat_of_mark(Mark::X) == Seat::Second {
        record.names.reverse();
    }
    record
}

/// A count and a byte for each stone, some of which no text has.
fn is_pos(bytes: &[u8]) -> bool {
    let [count, stones @ ..] = bytes else { return false };
    let is_binary = str::from_utf8(bytes).is_err() || *count < b' ';
    is_binary
        && usize::from(*count) == stones.len()
        && stones.iter().all(|&stone| usize::from(stone) < Game::GOMOKU.size())
}

fn without_header(content: &str, chosen: Option<GameName>) -> Result<Record, RecordError> {
    let game = chosen.map_or(Game::GOMOKU, GameName::game);
    if game.layout() == Layout::Row {
        return read_plain_list(content, chosen);
    }
    if let Some(import) = points::read_rec(content).or_else(|| points::read_sav(content)) {
        return import?.into_record(chosen);
    }
    if let Some(count) = openings::count(content) {
        return Err(RecordError::Openings { count });
    }
    match pasted::read_text(content, game)? {
        Some(import) => import.into_record(chosen),
        None => read_plain_list(content, chosen),
    }
}
