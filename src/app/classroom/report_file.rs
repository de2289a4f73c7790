//! Files for reports. One is replaced only if it is still exactly as we wrote it.

use std::io::Read;
use std::path::{Path, PathBuf};

use super::ClassError;
use crate::app::failure::Failure;
use crate::app::system::locked_file::{LockedFile, resolved};
use crate::app::system::{FileError, warn};
use crate::grading::report::seal;
use crate::service::words::Words;

/// Far more than any report of ours.
const LARGEST_REPORT: u64 = 500_000_000;

fn lock(path: &Path) -> Result<LockedFile, Failure> {
    let locked = LockedFile::take(path)?;
    let mut old = Vec::new();
    if let Some(file) = locked.file() {
        file.take(LARGEST_REPORT)
            .read_to_end(&mut old)
            .map_err(|error| Failure::reading(error).in_file(path))?;
    }
    if old.is_empty() || seal::is_intact(&old) {
        Ok(locked)
    } else {
        Err(Failure::from(ClassError::NotAReport).in_file(path))
    }
}

/// Fails now, before any long work, unless each of these can be written and they are different files.
pub fn check<'a>(
    paths: impl IntoIterator<Item = (&'static str, &'a PathBuf)>,
) -> Result<(), Failure> {
    let mut checked: Vec<(&'static str, PathBuf)> = Vec::new();
    for (argument, path) in paths {
        let target = resolved(path);
        if let Some(&(other, _)) = checked.iter().find(|(_, other)| *other == target) {
            return Err(FileError::SameFile { argument: other, other: argument }.into());
        }
        lock(path)?.try_writing()?;
        checked.push((argument, target));
    }
    Ok(())
}

/// Writes each that can be written, and tells of the others.
pub fn write_all<'a>(
    reports: impl IntoIterator<Item = (&'a PathBuf, String)>,
    words: &Words,
) -> Result<(), Failure> {
    let mut outcome = Ok(());
    for (path, text) in reports {
        if let Err(failure) =
            lock(path).and_then(|mut locked| locked.replace(|file| file.write_all(text.as_bytes())))
        {
            warn(&words.failure(&failure));
            outcome = Err(Failure::AlreadyReported);
        }
    }
    outcome
}
