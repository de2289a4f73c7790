//! Keeps each game of a dialogue or a match in a file.

use std::path::PathBuf;

use crate::app::failure::Failure;
use crate::app::system::files::{Existing, format_of, write_atomically};
use crate::record::{self, Format, Seats};
use crate::rules::History;

pub struct Autosave {
    /// The first game's file. Later games get numbered names beside it.
    base: PathBuf,
    current: PathBuf,
    /// The current file's.
    number: u64,
    format: Format,
    /// `Replace` once the current file is ours.
    existing: Existing,
}

impl Autosave {
    pub fn to_new_file(path: PathBuf) -> Autosave {
        Autosave {
            format: format_of(&path),
            current: path.clone(),
            base: path,
            number: 1,
            existing: Existing::Refuse,
        }
    }

    /// For a file in the save format, whatever its name.
    pub fn to_resumed_file(path: PathBuf) -> Autosave {
        Autosave {
            format: Format::Save,
            existing: Existing::Replace,
            ..Autosave::to_new_file(path)
        }
    }

    /// Claims a new file, so that a name that cannot be used is refused before the game.
    pub fn begin(&mut self, history: &History, seats: Seats) -> Result<(), Failure> {
        if self.existing == Existing::Refuse { self.write(history, seats) } else { Ok(()) }
    }

    pub fn write(&mut self, history: &History, seats: Seats) -> Result<(), Failure> {
        let text = record::write(history, seats, self.format)
            .map_err(|error| Failure::from(error).in_file(&self.current))?;
        write_atomically(&self.current, self.existing, |file| file.write_all(text.as_bytes()))?;
        self.existing = Existing::Replace;
        Ok(())
    }

    /// Moves on to the next free name of `game-2.txt`, `game-3.txt` and so on.
    pub fn next_file(&mut self) {
        let numbered = |number: u64| {
            let mut name = self.base.file_stem().unwrap_or_default().to_owned();
            name.push(format!("-{number}"));
            if let Some(extension) = self.base.extension() {
                name.push(".");
                name.push(extension);
            }
            self.base.with_file_name(name)
        };
        let is_free = |number: &u64| numbered(*number).symlink_metadata().is_err();
        if let Some(free) = (self.number + 1..u64::MAX).find(is_free) {
            (self.current, self.number, self.existing) = (numbered(free), free, Existing::Refuse);
        }
    }
}
