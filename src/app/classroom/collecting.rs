//! Reads submissions from files, folders and zips.

use std::fs;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::ClassError;
use crate::app::failure::Failure;
use crate::app::system::locked_file::resolved;
use crate::grading::class::{
    MOST_FILES, MOST_MEGABYTES_IN_ALL, Submission, TooMuch, Upload, name_in,
};
use crate::grading::fault::Forfeit;
use crate::grading::files::{File, MOST_MEGABYTES, extension, is_clutter};
use crate::grading::report::seal;
use crate::service::words::Language;

const DEEPEST_FOLDER: usize = 16;
/// A larger file beside a program is none of its modules.
const LARGEST_NEIGHBOUR: u64 = 1_000_000;

pub struct Collector<'a> {
    pub language: Language,
    /// The reports and the other submissions that were named. None is part of a student's work.
    pub named: &'a [PathBuf],
}

impl From<TooMuch> for Failure {
    fn from(_: TooMuch) -> Failure {
        ClassError::ClassTooLarge { megabytes: MOST_MEGABYTES_IN_ALL, files: MOST_FILES }.into()
    }
}

/// What was named on the command line.
pub enum Collected {
    File(Submission),
    /// With its path as it is shown.
    Folder(Upload, String),
}

impl Collected {
    pub fn into_submissions(self) -> Vec<Submission> {
        match self {
            Collected::File(submission) => vec![submission],
            Collected::Folder(upload, path) => upload.into_submissions(&path),
        }
    }
}

impl Collector<'_> {
    fn name_of(&self, path: &Path) -> String {
        let name = name_in(path.as_os_str().as_encoded_bytes(), self.language);
        if cfg!(windows) { name.replace('\\', "/") } else { name }
    }

    pub fn collect(&self, path: &Path) -> Result<Collected, Failure> {
        self.read(path).map_err(|failure| failure.in_file(path))
    }

    fn read(&self, path: &Path) -> Result<Collected, Failure> {
        let found = path.metadata().map_err(Failure::reading)?;
        // "." names no student.
        let whole = if path.file_name().is_some() { path.to_owned() } else { resolved(path) };
        let shown = self.name_of(&whole).trim_end_matches('/').to_owned();
        if found.is_dir() {
            return Ok(Collected::Folder(self.folder(path)?, shown));
        }
        let is_zip = extension(&shown) == "zip";
        let megabytes = if is_zip { MOST_MEGABYTES_IN_ALL } else { MOST_MEGABYTES };
        let problem =
            if found.is_file() { Forfeit::TooLarge { megabytes } } else { Forfeit::NoProgram };
        if !found.is_file() || found.len() > megabytes * 1_000_000 {
            return if is_zip {
                Err(TooMuch.into())
            } else {
                Ok(Collected::File(Submission::new(&shown, Vec::new(), Some(problem))))
            };
        }
        let bytes = fs::read(path).map_err(Failure::reading)?;
        if is_zip {
            let mut upload = Upload::new(self.language);
            return match upload.unpack(&bytes) {
                Ok(()) => {
                    let (upload, shown) = upload.unwrapped(&shown);
                    Ok(Collected::Folder(upload, shown))
                }
                Err(Forfeit::BadArchive { text }) => Err(ClassError::BadArchive { text }.into()),
                Err(_) => Err(TooMuch.into()),
            };
        }
        let file =
            File { name: self.name_of(Path::new(path.file_name().unwrap_or_default())), bytes };
        Ok(Collected::File(Submission::of_file(&shown, file, &self.neighbours(path))))
    }

    fn is_named(&self, path: &Path) -> bool {
        self.named
            .iter()
            .any(|named| named.file_name() == path.file_name() && *named == resolved(path))
    }

    /// The sources beside a file.
    fn neighbours(&self, path: &Path) -> Vec<File> {
        let read = |entry: DirEntry| {
            let mut file =
                File { name: self.name_of(Path::new(entry.file_name())), bytes: Vec::new() };
            let is_small = entry
                .metadata()
                .is_ok_and(|found| found.is_file() && found.len() <= LARGEST_NEIGHBOUR);
            if !is_small || !file.is_source() || self.is_named(entry.path()) {
                return None;
            }
            file.bytes = fs::read(entry.path()).ok()?;
            Some(file)
        };
        let folder = resolved(path).with_file_name("");
        WalkDir::new(folder)
            .min_depth(1)
            .max_depth(1)
            .sort_by_file_name()
            .into_iter()
            .flatten()
            .filter_map(read)
            .collect()
    }

    fn folder(&self, root: &Path) -> Result<Upload, Failure> {
        root.read_dir().map_err(Failure::reading)?;
        let is_wanted = |entry: &DirEntry| {
            let is_environment =
                entry.file_type().is_dir() && entry.path().join("pyvenv.cfg").exists();
            !is_clutter(&entry.file_name().to_string_lossy())
                && !is_environment
                && !self.is_named(entry.path())
        };
        let mut upload = Upload::new(self.language);
        let mut admitted = Vec::new();
        let name_within = |path: &Path| self.name_of(path.strip_prefix(root).unwrap_or(path));
        let walk = WalkDir::new(root).min_depth(1).max_depth(DEEPEST_FOLDER).sort_by_file_name();
        for entry in walk.into_iter().filter_entry(is_wanted) {
            let sized = entry.and_then(|entry| Ok((entry.metadata()?.len(), entry)));
            match sized {
                Err(error) => upload.add_problem(
                    name_within(error.path().unwrap_or(root)),
                    std::io::Error::from(error).into(),
                ),
                Ok((size, entry)) if entry.file_type().is_file() => {
                    if upload.admit(&name_within(entry.path()), size)? {
                        admitted.push(entry.into_path());
                    }
                }
                // A link is not followed, since it could lead to anyone's files. A student with an
                // empty folder is still listed.
                Ok((_, entry)) if entry.depth() == 1 => upload.add_entry(name_within(entry.path())),
                Ok(_) => {}
            }
        }
        for path in admitted {
            let name = name_within(&path);
            match fs::read(&path) {
                Ok(bytes)
                    if ["csv", "html"].contains(&extension(&name).as_str())
                        && seal::is_intact(&bytes) => {}
                Ok(bytes) => upload.add(File { name, bytes })?,
                Err(error) => upload.add_problem(name, error.into()),
            }
        }
        Ok(upload)
    }
}
