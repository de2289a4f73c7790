//! Unpacks a zip, and the zips within it, in memory and within limits.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::Upload;
use crate::grading::fault::{Forfeit, tame};
use crate::grading::files::{File, MOST_MEGABYTES, extension, is_clutter};
use crate::record::text::decode;
use crate::service::words::Language;

/// For a whole class.
pub const MOST_MEGABYTES_IN_ALL: u64 = 1_000;
pub const MOST_FILES: usize = 100_000;
/// Counting the outermost.
const MOST_NESTING: usize = 3;
const MEGABYTE: u64 = 1_000_000;

/// The class as a whole is past a limit.
#[derive(Debug)]
pub struct TooMuch;

/// A file's name. Windows writes one in the code page of its language, and does not say which.
pub fn name_in(bytes: &[u8], language: Language) -> String {
    match (str::from_utf8(bytes), language) {
        (Ok(name), _) => name.to_owned(),
        (Err(_), Language::Cs) => yore::code_pages::CP852.decode(bytes).into_owned(),
        (Err(_), Language::Ru) => yore::code_pages::CP866.decode(bytes).into_owned(),
        (Err(_), Language::En) => decode(bytes, None).0.into_owned(),
    }
}

/// The path without anything that could lead out of its folder; `None` for clutter.
fn enclosed(path: &str) -> Option<String> {
    let parts = path.split(['/', '\\']).filter(|part| !["", ".", ".."].contains(part));
    let parts: Vec<String> = parts.map(|part| part.replace([':', '\0'], "_")).collect();
    let is_wanted = !parts.is_empty() && !parts.iter().any(|part| is_clutter(part));
    is_wanted.then(|| parts.join("/"))
}

impl Upload {
    /// Counts a file against the limits, before it is read. False if it is too large for a student's.
    pub fn admit(&mut self, name: &str, size: u64) -> Result<bool, TooMuch> {
        self.count += 1;
        let is_small = size <= MOST_MEGABYTES * MEGABYTE;
        if is_small {
            self.bytes += size;
        } else {
            self.problems.push((name.to_owned(), Forfeit::TooLarge { megabytes: MOST_MEGABYTES }));
        }
        if self.count > MOST_FILES || self.bytes > MOST_MEGABYTES_IN_ALL * MEGABYTE {
            return Err(TooMuch);
        }
        Ok(is_small)
    }

    /// Adds a file that was admitted. A zip becomes a folder of its own name.
    pub fn add(&mut self, file: File) -> Result<(), TooMuch> {
        self.add_within(file, 1)
    }

    fn add_within(&mut self, file: File, nesting: usize) -> Result<(), TooMuch> {
        if extension(&file.name) != "zip" {
            self.files.push(file);
            return Ok(());
        }
        // One student's bomb must not use up the limits of the whole class.
        let mut inner = Upload::new(self.language);
        let problem = match inner.unpack_within(&file.bytes, MOST_MEGABYTES, nesting + 1) {
            Err(problem) => problem,
            Ok(()) if inner.files.is_empty() && inner.problems.is_empty() => Forfeit::NoProgram,
            Ok(()) => {
                for File { name, bytes } in inner.files {
                    let name = format!("{}/{name}", file.name);
                    self.admit(&name, bytes.len() as u64)?;
                    self.files.push(File { name, bytes });
                }
                let within = |(name, problem)| (format!("{}/{name}", file.name), problem);
                self.problems.extend(inner.problems.into_iter().map(within));
                return Ok(());
            }
        };
        self.problems.push((file.name, problem));
        Ok(())
    }

    /// Adds the files of a zip that holds a whole class, or one student's work.
    pub fn unpack(&mut self, zip: &[u8]) -> Result<(), Forfeit> {
        self.unpack_within(zip, MOST_MEGABYTES_IN_ALL, 1)
    }

    fn unpack_within(&mut self, zip: &[u8], megabytes: u64, nesting: usize) -> Result<(), Forfeit> {
        let damaged =
            |error: &dyn std::error::Error| Forfeit::BadArchive { text: tame(&error.to_string()) };
        let too_large = Forfeit::TooLarge { megabytes };
        let mut archive = ZipArchive::new(Cursor::new(zip)).map_err(|error| damaged(&error))?;
        if archive.len() > MOST_FILES || nesting > MOST_NESTING {
            return Err(too_large);
        }
        for index in 0..archive.len() {
            let entry = archive.by_index_raw(index).map_err(|error| damaged(&error))?;
            let size = entry.size();
            let name =
                enclosed(&name_in(entry.name_raw(), self.language)).filter(|_| entry.is_file());
            drop(entry);
            let Some(name) = name else { continue };
            if !self.admit(&name, size).map_err(|_| too_large.clone())? {
                continue;
            }
            if self.bytes > megabytes * MEGABYTE {
                return Err(too_large);
            }
            // No more is read than the entry claims to hold.
            let mut bytes = Vec::new();
            let read = match archive.by_index(index) {
                Ok(entry) => {
                    entry.take(size + 1).read_to_end(&mut bytes).map_err(|error| damaged(&error))
                }
                Err(error) => Err(damaged(&error)),
            };
            match read {
                Ok(length) if length as u64 > size => self.problems.push((name, too_large.clone())),
                Ok(_) => {
                    self.add_within(File { name, bytes }, nesting).map_err(|_| too_large.clone())?
                }
                Err(problem) => self.problems.push((name, problem)),
            }
        }
        Ok(())
    }
}
