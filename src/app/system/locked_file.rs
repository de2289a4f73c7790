//! A file that only this run writes, and that is always whole, old or new.

use std::ffi::OsString;
use std::fs::{self, File, TryLockError};
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::{FileError, interrupt};
use crate::app::failure::{Cause, Failure};

/// The lock goes with the open file, so it ends with the run, however that ends.
pub struct LockedFile {
    /// As the user gave it.
    path: PathBuf,
    content: Content,
}

enum Content {
    Absent,
    Locked(File),
    /// A device or a pipe has nothing to keep, and must not be replaced.
    Stream,
}

/// Where a path leads, whether or not the file exists. A link should stay a link.
pub fn resolved(path: &Path) -> PathBuf {
    let in_folder = || {
        Some(
            fs::canonicalize(std::path::absolute(path).ok()?.parent()?)
                .ok()?
                .join(path.file_name()?),
        )
    };
    fs::canonicalize(path).ok().or_else(in_folder).unwrap_or_else(|| path.to_owned())
}

fn draft_of(target: &Path) -> PathBuf {
    let mut name = OsString::from(".");
    name.extend([target.file_name().unwrap_or_default(), ".piskvorky".as_ref()]);
    target.with_file_name(name)
}

/// Locks a file that was opened by this path, unless another run has it or has just replaced it.
fn lock(file: File, path: &Path) -> Result<File, Failure> {
    // Where the file system has no locks, it is better to go on than to refuse every file.
    let is_taken = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
    if is_taken || Handle::from_path(path).ok() != Some(Handle::from_file(file.try_clone()?)?) {
        return Err(FileError::FileInUse.into());
    }
    Ok(file)
}

/// Removes the draft that a killed run left behind.
fn clear_draft(draft: &Path) -> Result<(), Failure> {
    if let Ok(file) = File::open(draft) {
        let _locked = lock(file, draft)?;
        let _ = fs::remove_file(draft);
    }
    Ok(())
}

impl LockedFile {
    /// For a file that must not exist yet. That is checked when it is first written.
    pub fn of_new_file(path: PathBuf) -> LockedFile {
        LockedFile { path, content: Content::Absent }
    }

    /// For a file that may exist.
    pub fn take(path: &Path) -> Result<LockedFile, Failure> {
        let content = || -> Result<Content, Failure> {
            let content = match fs::metadata(path) {
                Err(error) if error.kind() == ErrorKind::NotFound => Content::Absent,
                Ok(found) if !found.is_file() && !found.is_dir() => return Ok(Content::Stream),
                _ => {
                    let writable = File::options().read(true).write(true).open(path);
                    let file = writable.or_else(|_| File::open(path)).map_err(Failure::reading)?;
                    Content::Locked(lock(file, path)?)
                }
            };
            clear_draft(&draft_of(&resolved(path))).map(|()| content)
        };
        Ok(LockedFile {
            path: path.to_owned(),
            content: content().map_err(|failure| failure.in_file(path))?,
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The file, if there is one: to read before it is replaced, or to add to after.
    pub fn file(&self) -> Option<&File> {
        match &self.content {
            Content::Locked(file) => Some(file),
            Content::Absent | Content::Stream => None,
        }
    }

    pub fn is_stream(&self) -> bool {
        matches!(self.content, Content::Stream)
    }

    /// Fails now, before any long work, if the file has no folder to go to, or if it would replace
    /// something whose start `is_ours` does not know.
    pub fn expect(&self, is_ours: fn(&str) -> bool, otherwise: impl Cause) -> Result<(), Failure> {
        let check = || -> Result<(), Failure> {
            let folder = self.path.parent().filter(|folder| !folder.as_os_str().is_empty());
            if let Some(folder) = folder {
                folder.metadata()?;
            }
            let mut start = Vec::new();
            if let Some(file) = self.file() {
                file.take(512).read_to_end(&mut start)?;
            }
            if start.is_empty() || is_ours(&String::from_utf8_lossy(&start)) {
                Ok(())
            } else {
                Err(otherwise.into())
            }
        };
        check().map_err(|failure| failure.in_file(&self.path))
    }

    /// Fails now, before any long work, if no draft can be made, or if the file is read-only.
    pub fn try_writing(&self) -> Result<(), Failure> {
        let attempt = || -> Result<(), Failure> {
            let target = resolved(&self.path);
            if target.metadata().is_ok_and(|old| old.permissions().readonly()) {
                return Err(io::Error::from(ErrorKind::PermissionDenied).into());
            }
            let draft = draft_of(&target);
            let written = File::create_new(&draft)?.write_all(b"\n");
            Ok(written.and(fs::remove_file(draft))?)
        };
        if self.is_stream() {
            Ok(())
        } else {
            attempt().map_err(|failure| failure.in_file(&self.path))
        }
    }

    /// Writes a draft beside the file and then renames it.
    pub fn replace(
        &mut self,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Failure> {
        self.replace_unless_failed(|output| Ok(fill(output)?))
    }

    /// As `replace`, for work that can fail in other ways too, and has a result.
    pub fn replace_unless_failed<T>(
        &mut self,
        fill: impl FnOnce(&mut dyn Write) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        interrupt::deferred(|| self.write(fill)).map_err(|failure| match failure {
            // The work has failed on another file.
            Failure::InFile { .. } => failure,
            _ => failure.in_file(&self.path),
        })
    }

    fn write<T>(
        &mut self,
        fill: impl FnOnce(&mut dyn Write) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        let target = resolved(&self.path);
        if self.is_stream() {
            return fill(&mut File::options().write(true).open(&self.path)?);
        }
        let name = draft_of(&target);
        clear_draft(&name)?;
        // The draft's lock also keeps two runs from making one new file.
        let draft = File::create_new(&name).map_err(|error| match error.kind() {
            ErrorKind::AlreadyExists => Failure::from(FileError::FileInUse),
            _ => error.into(),
        })?;
        let draft = lock(draft, &name)?;
        let written = self
            .fill(&draft, &target, fill)
            .and_then(|result| Ok(fs::rename(&name, &target).map(|()| result)?));
        match written {
            Ok(_) => self.content = Content::Locked(draft),
            Err(_) => _ = fs::remove_file(&name),
        }
        written
    }

    fn fill<T>(
        &self,
        draft: &File,
        target: &Path,
        fill: impl FnOnce(&mut dyn Write) -> Result<T, Failure>,
    ) -> Result<T, Failure> {
        match fs::symlink_metadata(target) {
            Ok(_) if self.file().is_none() => return Err(FileError::FileExists.into()),
            Ok(old) if old.permissions().readonly() => {
                return Err(io::Error::from(ErrorKind::PermissionDenied).into());
            }
            Ok(old) => draft.set_permissions(old.permissions())?,
            Err(_) => {}
        }
        let mut writer = BufWriter::new(draft);
        let result = fill(&mut writer)?;
        writer.flush()?;
        Ok(draft.sync_all().map(|()| result)?)
    }
}
