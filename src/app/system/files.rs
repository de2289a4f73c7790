//! Reading records.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::warn;
use crate::app::failure::Failure;
use crate::record::{self, Collection, LARGEST_RECORD, Note, Record};
use crate::rules::{Game, History};
use crate::service::words::Words;

/// How many of a collection's games are named, where none was picked.
const SAMPLE: usize = 10;

/// A file of games, read whole.
pub struct RecordFile<'a> {
    path: &'a Path,
    bytes: Vec<u8>,
}

impl<'a> RecordFile<'a> {
    /// `-` is standard input.
    pub fn open(path: &'a Path) -> Result<RecordFile<'a>, Failure> {
        if path == Path::new("-") {
            return RecordFile::read(io::stdin(), path);
        }
        RecordFile::read(
            File::open(path).map_err(|error| Failure::reading(error).in_file(path))?,
            path,
        )
    }

    /// For a file that is open.
    pub fn read(source: impl Read, path: &'a Path) -> Result<RecordFile<'a>, Failure> {
        let mut bytes = Vec::new();
        let read = source.take(LARGEST_RECORD as u64 + 1).read_to_end(&mut bytes);
        read.map_err(|error| Failure::reading(error).in_file(path))
            .map(|_| RecordFile { path, bytes })
    }

    fn blame(&self, error: record::RecordError) -> Failure {
        Failure::from(error).in_file(self.path)
    }

    pub fn collection(&self, game: Option<&str>) -> Result<Collection<'_>, Failure> {
        let chosen = game.map(str::parse).transpose()?;
        Collection::open(&self.bytes, chosen).map_err(|error| self.blame(error))
    }

    pub fn openings(&self, game: Game) -> Result<Vec<History>, Failure> {
        record::read_openings(&self.bytes, game).map_err(|error| self.blame(error))
    }

    /// The game of this number, or else the first. Its notes are passed on.
    pub fn record(
        &self,
        game: Option<&str>,
        number: Option<usize>,
        words: &Words,
    ) -> Result<Record, Failure> {
        let collection = self.collection(game)?;
        let record = match number {
            Some(number) => collection.game(number),
            None => collection.first(),
        };
        let record = record.map_err(|error| self.blame(error))?;
        words.notes(&record).iter().for_each(|note| warn(note));
        if record.notes.iter().any(|note| matches!(note, Note::MoreGames { .. })) {
            let sample = (1..=SAMPLE)
                .zip(collection.entries())
                .map(|(number, entry)| words.entry(number, entry, None));
            warn(&format!(
                "{}\n  {}",
                words.say("note-pick-a-game"),
                sample.collect::<Vec<String>>().join("\n  ")
            ));
        }
        Ok(record)
    }
}
