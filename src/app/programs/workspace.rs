//! A temporary copy of a submission, so that whatever it does to its files harms nothing.

use std::path::{Component, Path};
use std::{fs, io};

use tempfile::TempDir;

use crate::grading::files::File;

pub struct Workspace(TempDir);

impl Workspace {
    /// Always a new folder, since a program that has run may have laid traps in its old one.
    pub fn holding(files: &[File]) -> io::Result<Workspace> {
        let folder = tempfile::Builder::new().prefix("piskvorky").tempdir()?;
        for file in files {
            if !Path::new(&file.name).components().all(|part| matches!(part, Component::Normal(_)))
            {
                return Err(io::ErrorKind::InvalidFilename.into());
            }
            let path = folder.path().join(&file.name);
            if let Some(parent) = path.parent() {
                fs::create_dir_all(parent)?;
            }
            fs::write(path, &file.bytes)?;
        }
        Ok(Workspace(folder))
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn make_executable(&self, name: &str) -> io::Result<()> {
        let path = self.path().join(name);
        let permissions = fs::symlink_metadata(&path)?.permissions();
        #[cfg(unix)]
        let permissions = {
            use std::os::unix::fs::PermissionsExt;
            fs::Permissions::from_mode(permissions.mode() | 0o500)
        };
        fs::set_permissions(path, permissions)
    }
}
