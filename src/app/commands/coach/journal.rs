//! The reviews that `review --all` has finished, in a file beside the collection.

use std::collections::HashMap;
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::app::failure::Failure;
use crate::app::system::FileError;
use crate::app::system::locked_file::LockedFile;
use crate::engine::coaching::Digest;
use crate::service::answers;

const HEADER: &str = "piskvorky-reviews 1";
const EXTENSION: &str = "reviews";

/// One line of the file.
#[derive(Clone, Deserialize, Serialize)]
pub struct Reviewed {
    /// The game and the player's part in it.
    pub key: String,
    /// Milliseconds for each position.
    pub time: u64,
    pub digest: Digest,
    pub review: serde_json::Map<String, serde_json::Value>,
}

#[derive(Default)]
pub struct Journal {
    file: Option<LockedFile>,
    finished: HashMap<(String, u64), Reviewed>,
}

impl Journal {
    pub fn beside(collection: &Path) -> PathBuf {
        collection.with_added_extension(EXTENSION)
    }

    pub fn open(path: &Path) -> Result<Journal, Failure> {
        let mut locked = LockedFile::take(path)?;
        locked.expect(|start| start.lines().next() == Some(HEADER), FileError::FileExists)?;
        let mut bytes = Vec::new();
        if let Some(mut file) = locked.file() {
            let read = file.rewind().and_then(|()| file.read_to_end(&mut bytes));
            read.map_err(|error| Failure::reading(error).in_file(path))?;
        }
        if bytes.is_empty() {
            locked.replace(|output| write!(output, "{HEADER}"))?;
        }
        // A line that a stop has cut short is reviewed again.
        let lines = bytes
            .split(|&byte| byte == b'\n')
            .filter_map(|line| serde_json::from_slice::<Reviewed>(line).ok());
        let finished =
            lines.map(|reviewed| ((reviewed.key.clone(), reviewed.time), reviewed)).collect();
        Ok(Journal { file: Some(locked), finished })
    }

    pub fn find(&self, key: &str, time: u64) -> Option<Reviewed> {
        self.finished.get(&(key.to_owned(), time)).cloned()
    }

    pub fn add(&mut self, reviewed: &Reviewed) -> Result<(), Failure> {
        let Some((locked, mut file)) =
            self.file.as_ref().and_then(|locked| Some((locked, locked.file()?)))
        else {
            return Ok(());
        };
        let line = format!("\n{}", answers::line(reviewed));
        let written = file.seek(SeekFrom::End(0)).and_then(|_| file.write_all(line.as_bytes()));
        written.map_err(|error| Failure::from(error).in_file(locked.path()))
    }
}
