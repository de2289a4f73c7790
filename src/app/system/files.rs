//! Reading records and writing files whole.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::Path;

use crate::app::failure::Failure;
use crate::app::system::{interrupt, warn};
use crate::record::{self, Format, LARGEST_RECORD, Record};
use crate::service::words::Words;

/// Reads a record from a file, or from standard input for `-`, and passes its notes on.
pub fn open_record(path: &Path, game: Option<&str>, words: &Words) -> Result<Record, Failure> {
    let chosen = game.map(str::parse).transpose()?;
    let read = || -> Result<Record, Failure> {
        let source: Box<dyn Read> = if path == Path::new("-") {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path).map_err(Failure::reading)?)
        };
        let mut bytes = Vec::new();
        source.take(LARGEST_RECORD as u64 + 1).read_to_end(&mut bytes).map_err(Failure::reading)?;
        Ok(record::read(&bytes, chosen)?)
    };
    let record = read().map_err(|failure| failure.in_file(path))?;
    record.notes.iter().for_each(|note| warn(&words.data("note", note)));
    Ok(record)
}

/// The format that a file's name asks for.
pub fn format_of(path: &Path) -> Format {
    match path.extension().map(|extension| extension.to_ascii_lowercase()) {
        Some(extension) if extension == "psq" => Format::Psq,
        Some(extension) if extension == "sgf" => Format::Sgf,
        _ => Format::Save,
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Existing {
    Refuse,
    Replace,
}

/// Writes beside the file and then renames, so the file is always whole, old or new.
pub fn write_atomically(
    path: &Path,
    existing: Existing,
    fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> Result<(), Failure> {
    let write = || -> io::Result<()> {
        // A link should go on pointing at the file, and not be replaced by it.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        let old = fs::metadata(&target).ok();
        match &old {
            Some(_) if existing == Existing::Refuse => {
                return Err(io::ErrorKind::AlreadyExists.into());
            }
            Some(old) if old.permissions().readonly() => {
                return Err(io::ErrorKind::PermissionDenied.into());
            }
            // A device or a pipe has nothing to keep, and must not be replaced.
            Some(old) if !old.is_file() => {
                return fill(&mut File::options().write(true).open(&target)?);
            }
            _ => {}
        }
        let folder = target
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty())
            .unwrap_or(Path::new("."));
        let draft = tempfile::Builder::new()
            .prefix(".piskvorky")
            .make_in(folder, |draft| File::create_new(draft))?;
        let mut writer = BufWriter::new(draft.as_file());
        fill(&mut writer)?;
        writer.into_inner()?.sync_all()?;
        if let Some(old) = old {
            draft.as_file().set_permissions(old.permissions())?;
        }
        match existing {
            Existing::Refuse => draft.persist_noclobber(target)?,
            Existing::Replace => draft.persist(target)?,
        };
        Ok(())
    };
    interrupt::deferred(write).map_err(|error| Failure::from(error).in_file(path))
}
