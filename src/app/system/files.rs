//! Reading records.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::warn;
use crate::app::failure::Failure;
use crate::record::{self, LARGEST_RECORD, Record};
use crate::service::words::Words;

/// Reads a record from a file, or from standard input for `-`, and passes its notes on.
pub fn open_record(path: &Path, game: Option<&str>, words: &Words) -> Result<Record, Failure> {
    if path == Path::new("-") {
        return read_record(io::stdin(), path, game, words);
    }
    let file = File::open(path).map_err(|error| Failure::reading(error).in_file(path))?;
    read_record(file, path, game, words)
}

/// The same for a file that is open.
pub fn read_record(
    source: impl Read,
    path: &Path,
    game: Option<&str>,
    words: &Words,
) -> Result<Record, Failure> {
    let chosen = game.map(str::parse).transpose()?;
    let read = || -> Result<Record, Failure> {
        let mut bytes = Vec::new();
        source.take(LARGEST_RECORD as u64 + 1).read_to_end(&mut bytes).map_err(Failure::reading)?;
        Ok(record::read(&bytes, chosen)?)
    };
    let record = read().map_err(|failure| failure.in_file(path))?;
    record.notes.iter().for_each(|note| warn(&words.data("note", note)));
    Ok(record)
}
