//! A temporary copy of a submission, so that whatever it does to its files harms nothing.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::{fs, io};

use sysinfo::{ProcessRefreshKind, ProcessesToUpdate, System, UpdateKind};
use tempfile::TempDir;
use walkdir::WalkDir;

use super::fault::{Forfeit, tame};

const MOST_MEGABYTES: u64 = 100;
/// Every process of a submission inherits this variable, even one that leaves its group.
pub const TAG: &str = "PISKVORKY_WORKSPACE";

pub struct Workspace {
    folder: TempDir,
    /// Within the folder: the one file that was handed in, or all files of a student's folder.
    pub candidates: Vec<PathBuf>,
}

/// What editors, archivers and Python leave in a folder, and nobody means to hand in.
pub fn is_clutter(path: &Path) -> bool {
    const NAMES: [&str; 5] =
        ["__pycache__", "__MACOSX", "node_modules", "Thumbs.db", "desktop.ini"];
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || NAMES.contains(&&*name) || path.join("pyvenv.cfg").exists()
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension()
        .is_some_and(|found| extensions.iter().any(|wanted| found.eq_ignore_ascii_case(wanted)))
}

/// Python 3 refuses a file that is not in UTF-8.
fn as_utf8(source: &[u8]) -> String {
    let mut detector = chardetng::EncodingDetector::new();
    detector.feed(source, true);
    detector.guess(None, true).decode(source).0.into_owned()
}

impl From<io::Error> for Forfeit {
    fn from(error: io::Error) -> Forfeit {
        Forfeit::CannotStart { text: tame(&error.to_string()) }
    }
}

impl Workspace {
    /// Of a student's folder, or of a file with the modules beside it.
    pub fn copy(submission: &Path) -> Result<Workspace, Forfeit> {
        let is_folder = submission.is_dir();
        let whole = std::path::absolute(submission)?;
        let root = if is_folder { &whole } else { whole.parent().unwrap_or(&whole) };
        let folder = tempfile::Builder::new().prefix("piskvorky").tempdir()?;
        let (mut workspace, mut bytes) = (Workspace { folder, candidates: Vec::new() }, 0);
        let walk = WalkDir::new(root)
            .min_depth(1)
            .max_depth(if is_folder { 6 } else { 1 })
            .sort_by_file_name();
        for entry in walk
            .into_iter()
            .filter_entry(|entry| entry.path() == whole || !is_clutter(entry.path()))
            .flatten()
        {
            let (path, is_python) = (entry.path(), has_extension(entry.path(), &["py", "pyw"]));
            let is_candidate = is_folder || path == whole;
            if !path.is_file() || !is_candidate && !has_extension(path, &["py", "js", "mjs"]) {
                continue;
            }
            bytes += fs::metadata(path)?.len();
            if bytes > MOST_MEGABYTES * 1_000_000 {
                return Err(Forfeit::TooLarge { megabytes: MOST_MEGABYTES });
            }
            let name = path.strip_prefix(root).unwrap_or(path).to_owned();
            let copy = workspace.path().join(&name);
            copy.parent().map(fs::create_dir_all).transpose()?;
            let copied = if is_python {
                fs::read(path).and_then(|source| fs::write(copy, as_utf8(&source)))
            } else {
                fs::copy(path, copy).map(drop)
            };
            // A neighbour that cannot be read is no fault of this submission's.
            if is_candidate {
                copied?;
                workspace.candidates.push(name);
            }
        }
        Ok(workspace)
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

impl Drop for Workspace {
    /// Ends the processes that have left their group.
    fn drop(&mut self) {
        let tag: OsString =
            [OsStr::new(TAG), OsStr::new("="), self.path().as_os_str()].into_iter().collect();
        let mut system = System::new();
        let environments = ProcessRefreshKind::nothing().with_environ(UpdateKind::Always);
        system.refresh_processes_specifics(ProcessesToUpdate::All, true, environments);
        system
            .processes()
            .values()
            .filter(|process| process.environ().contains(&tag))
            .for_each(|process| _ = process.kill());
    }
}
