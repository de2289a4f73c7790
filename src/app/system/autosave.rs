//! Keeps each game of a dialogue or a match in a file.

use std::path::{Path, PathBuf};

use super::locked_file::LockedFile;
use crate::app::failure::Failure;
use crate::record::{Format, Record};

pub struct Autosave {
    /// The first game's file. Later games get numbered names beside it.
    base: PathBuf,
    current: LockedFile,
    /// The current file's.
    number: u64,
    format: Format,
}

/// The format that a file's name asks for.
fn format_of(path: &Path) -> Format {
    match path.extension().map(|extension| extension.to_ascii_lowercase()) {
        Some(extension) if extension == "psq" => Format::Psq,
        Some(extension) if extension == "sgf" => Format::Sgf,
        _ => Format::Save,
    }
}

impl Autosave {
    pub fn to_new_file(path: PathBuf) -> Autosave {
        Autosave {
            format: format_of(&path),
            current: LockedFile::of_new_file(path.clone()),
            base: path,
            number: 1,
        }
    }

    /// For a file in the save format, whatever its name.
    pub fn to_resumed_file(locked: LockedFile) -> Autosave {
        Autosave {
            format: Format::Save,
            base: locked.path().to_owned(),
            current: locked,
            number: 1,
        }
    }

    /// Makes a new file at once, so that a name that cannot be used is refused before the game.
    pub fn begin(&mut self, record: &Record) -> Result<(), Failure> {
        if self.current.file().is_none() { self.write(record) } else { Ok(()) }
    }

    pub fn write(&mut self, record: &Record) -> Result<(), Failure> {
        let text = record
            .write(self.format)
            .map_err(|error| Failure::from(error).in_file(self.current.path()))?;
        self.current.replace(|file| file.write_all(text.as_bytes()))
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
            self.current = LockedFile::of_new_file(numbered(free));
            self.number = free;
        }
    }
}
