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
    /// The path is `-`.
    StandardOutput,
}

/// Whether what is written to the path would be mixed with what is printed.
pub fn is_standard_output(path: &Path) -> bool {
    // Opening a pipe to compare it could wait for ever.
    ["-", "/dev/stdout", "/dev/fd/1"].iter().any(|name| path == Path::new(name))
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
    if is_taken {
        return Err(FileError::FileInUse.into());
    }
    expect_at(&file, path).map(|()| file)
}

fn expect_at(file: &File, path: &Path) -> Result<(), Failure> {
    let is_there = Handle::from_path(path).ok() == Some(Handle::from_file(file.try_clone()?)?);
    if is_there { Ok(()) } else { Err(FileError::FileInUse.into()) }
}

/// On NFS, only a file that is open for writing can have an exclusive lock.
fn open_to_lock(path: &Path) -> io::Result<File> {
    File::options().read(true).write(true).open(path)
}

/// Removes the draft that a killed run left behind.
fn clear_draft(draft: &Path) -> Result<(), Failure> {
    if let Ok(file) = open_to_lock(draft) {
        let _locked = lock(file, draft)?;
        let _ = fs::remove_file(draft);
    }
    Ok(())
}

/// Enough of a file to tell what it is.
pub fn start_of(file: &File) -> io::Result<String> {
    let mut start = Vec::new();
    file.take(1_024).read_to_end(&mut start)?;
    Ok(String::from_utf8_lossy(&start).into_owned())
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
                _ if is_standard_output(path) => return Ok(Content::StandardOutput),
                Err(error) if error.kind() == ErrorKind::NotFound => Content::Absent,
                Ok(found) if !found.is_file() && !found.is_dir() => return Ok(Content::Stream),
                _ => {
                    let file = open_to_lock(path).or_else(|_| File::open(path));
                    Content::Locked(lock(file.map_err(Failure::reading)?, path)?)
                }
            };
            clear_draft(&draft_of(&resolved(path)))?;
            // Another run lets go of the file just before its draft takes the file's place.
            if let Content::Locked(file) = &content {
                expect_at(file, path)?;
            }
            Ok(content)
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
            Content::Absent | Content::Stream | Content::StandardOutput => None,
        }
    }

    pub fn is_stream(&self) -> bool {
        matches!(self.content, Content::Stream | Content::StandardOutput)
    }

    /// Fails now, before any long work, if the file has no folder to go to, or if it would replace
    /// something whose start `is_ours` does not know.
    pub fn expect(
        &self,
        is_ours: impl Fn(&str) -> bool,
        otherwise: impl Cause,
    ) -> Result<(), Failure> {
        let check = || -> Result<(), Failure> {
            let folder = self.path.parent().filter(|folder| !folder.as_os_str().is_empty());
            if let Some(folder) = folder {
                folder.metadata()?;
            }
            let start = self.file().map_or(Ok(String::new()), start_of)?;
            if start.is_empty() || is_ours(&start) { Ok(()) } else { Err(otherwise.into()) }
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
        match self.content {
            Content::Stream => return fill(&mut File::options().write(true).open(&self.path)?),
            Content::StandardOutput => {
                let result = fill(&mut io::stdout())?;
                return Ok(io::stdout().flush().map(|()| result)?);
            }
            Content::Absent | Content::Locked(_) => {}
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
            .and_then(|result| self.give_way(&name, &target).map(|()| result));
        match written {
            Ok(_) => self.content = Content::Locked(draft),
            Err(_) => _ = fs::remove_file(&name),
        }
        written
    }

    /// Renames the draft. Some Windows volumes refuse that while the old file is open.
    fn give_way(&mut self, draft: &Path, target: &Path) -> Result<(), Failure> {
        let was_there = self.file().is_some();
        self.content = Content::Absent;
        let renamed = fs::rename(draft, target);
        if renamed.is_err() && was_there {
            self.content = Content::Locked(lock(open_to_lock(target)?, target)?);
        }
        Ok(renamed?)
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
