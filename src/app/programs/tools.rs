//! The interpreters and compilers on this machine, and the folders that each must read.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Mutex, PoisonError};

use crate::grading::fault::Forfeit;
use crate::grading::files::file_name;

/// What an installation keeps beside its `bin`. Its other folders may be the teacher's own.
const INSTALLED: [&str; 8] =
    ["bin", "lib", "lib64", "libexec", "include", "conf", "x86_64-conda-linux-gnu", "pyvenv.cfg"];
const DESCRIBE_PYTHON: &str = "import json, site, sys; print(json.dumps([sys.version_info[0], sys.executable, \
    [sys.prefix, getattr(sys, 'base_prefix', sys.prefix)], getattr(site, 'USER_SITE', None) or '']))";

#[derive(Clone, Default)]
pub struct Tool {
    /// As words.
    pub command: Vec<OsString>,
    pub readable: Vec<PathBuf>,
    /// Python's packages of the teacher's own.
    pub packages: Option<PathBuf>,
}

fn installed_under(prefix: &Path) -> impl Iterator<Item = PathBuf> {
    INSTALLED.iter().map(move |part| prefix.join(part))
}

impl Tool {
    fn on_path(name: &str) -> Option<Tool> {
        let path = which::which(name).ok()?;
        let real = path.canonicalize().ok()?;
        let prefix = real.parent().filter(|folder| folder.ends_with("bin")).and_then(Path::parent);
        let mut readable: Vec<PathBuf> = prefix.into_iter().flat_map(installed_under).collect();
        readable.push(real);
        Some(Tool { command: vec![path.into()], readable, packages: None })
    }

    /// The Python that these words start, with its major version.
    pub fn python(words: &[OsString]) -> Option<(u8, Tool)> {
        let (program, arguments) = words.split_first()?;
        // In the current folder, a student's json.py would be imported with the teacher's rights.
        let empty = tempfile::tempdir().ok()?;
        let mut command = Command::new(program);
        command.args(arguments).args(["-c", DESCRIBE_PYTHON]).current_dir(empty.path());
        let output = command
            .env_remove("PYTHONPATH")
            .stdin(Stdio::null())
            .stderr(Stdio::null())
            .output()
            .ok()?;
        let description = String::from_utf8_lossy(&output.stdout).lines().last()?.to_owned();
        let (version, executable, prefixes, packages): (u8, PathBuf, Vec<PathBuf>, PathBuf) =
            serde_json::from_str(&description).ok()?;
        let packages = Some(packages).filter(|folder| folder.is_dir());
        let mut readable: Vec<PathBuf> =
            prefixes.iter().flat_map(|prefix| installed_under(prefix)).collect();
        readable.extend(packages.clone());
        // A version manager's shim would need the teacher's home folder.
        let command = if arguments.is_empty() { vec![executable.into()] } else { words.to_vec() };
        Some((version, Tool { command, readable, packages }))
    }
}

/// Each is looked for when a submission first needs it.
#[derive(Default)]
pub struct Tools(Mutex<HashMap<String, Option<Tool>>>);

impl Tools {
    /// With the teacher's Python in place of the usual one of its version.
    pub fn with_python(version: u8, python: Tool) -> Tools {
        Tools(Mutex::new(HashMap::from([(format!("python{version}"), Some(python))])))
    }

    fn find(&self, key: &str, search: impl FnOnce() -> Option<Tool>) -> Option<Tool> {
        let mut known = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        known.entry(key.to_owned()).or_insert_with(search).clone()
    }

    /// The first of these that is on the PATH.
    pub fn named(&self, names: &[&str]) -> Result<Tool, Forfeit> {
        let found = self.find(names[0], || names.iter().find_map(|name| Tool::on_path(name)));
        found.ok_or_else(|| Forfeit::NoTool { name: names[0].to_owned() })
    }

    /// By its name alone, since the path after `#!` is of the student's machine.
    pub fn interpreter(&self, words: &[String]) -> Result<Tool, Forfeit> {
        let (program, arguments) = words.split_first().ok_or(Forfeit::NoProgram)?;
        let mut tool = self.named(&[file_name(program)])?;
        tool.command.extend(arguments.iter().map(OsString::from));
        Ok(tool)
    }

    pub fn python(&self, version: u8) -> Result<Tool, Forfeit> {
        let name = format!("python{version}");
        let commands = [
            name.clone(),
            "python".to_owned(),
            format!("python{version}.7"),
            format!("py -{version}"),
        ];
        let of_version = |command: &String| {
            let words: Vec<OsString> = command.split(' ').map(OsString::from).collect();
            Tool::python(&words).filter(|(found, _)| *found == version).map(|(_, python)| python)
        };
        let found = self.find(&name, || commands.iter().find_map(of_version));
        found.ok_or(if version == 2 { Forfeit::Python2 } else { Forfeit::NoTool { name } })
    }
}
