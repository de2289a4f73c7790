//! A student's files, and what their names and contents say about them.

use serde::{Deserialize, Serialize};

use super::patterns::patterns;
use crate::record::text::decode;

/// The most that one student may hand in.
pub const MOST_MEGABYTES: u64 = 100;

#[derive(Clone, Deserialize, Serialize)]
pub struct File {
    /// A relative path with `/`, which has no `..`.
    pub name: String,
    pub bytes: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Language {
    Python,
    Python2,
    C,
    Cpp,
    Java,
    Pascal,
    JavaScript,
    Jar,
    /// It names its interpreter after `#!`.
    Script,
    Executable,
}

impl Language {
    pub fn is_python(self) -> bool {
        matches!(self, Language::Python | Language::Python2)
    }

    /// Whether one process of ours runs its games one after another, since it is slow to start.
    pub fn is_hosted(self) -> bool {
        self.is_python() || self == Language::Java
    }
}

patterns! {
    OLD_COPY = r"(^|[^a-z])(old|older|stare|stary|staré|starý|стар[а-я]*|backup|bak|z[aá]loha|kopie|копия|archiv[e]?|draft)([^a-z]|$)|[^a-z/]copy([^a-z]|$)|copy of| \(\d\)\.";
    PAPERS = r"(?i)^(read[ _-]?me|licen[cs]e|copying|makefile|cmakelists|requirements)(\.(md|txt|rst))?$";
    TEST = r"(^|/)(tests?/|test_[^/]*$|conftest\.py$|setup\.py$)|_?tests?\.(py|java)$";
    MAGIC = r"(?m)^(\s*)(%%?timeit|%%?time)[ \t]*|^(\s*)[%!].*$";
}

/// The last part of a path.
pub fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

/// In lower case.
pub fn extension(path: &str) -> String {
    file_name(path).rsplit_once('.').map(|(_, last)| last.to_lowercase()).unwrap_or_default()
}

/// What editors, archivers and build tools leave in a folder, and nobody means to hand in.
pub fn is_clutter(name: &str) -> bool {
    const NAMES: [&str; 7] = [
        "__pycache__",
        "__MACOSX",
        "node_modules",
        "site-packages",
        "CMakeFiles",
        "Thumbs.db",
        "desktop.ini",
    ];
    // A file may have been saved with nothing but its extension.
    let is_hidden = name.starts_with('.') && ![".py", ".c", ".cpp"].contains(&name);
    is_hidden || name.starts_with('~') || name.ends_with('~') || NAMES.contains(&name)
}

/// What goes with a project or a whole class, and is nobody's submission by itself.
pub fn is_paperwork(name: &str) -> bool {
    PAPERS.is_match(name)
}

#[derive(Deserialize)]
struct Notebook {
    cells: Vec<NotebookCell>,
}

#[derive(Deserialize)]
struct NotebookCell {
    cell_type: String,
    source: CellSource,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum CellSource {
    Lines(Vec<String>),
    Whole(String),
}

/// The code cells as a script, each after a comment that the harness looks for.
fn script_of(notebook: &str) -> Option<String> {
    let notebook: Notebook = serde_json::from_str(notebook).ok()?;
    let mut script = String::new();
    for cell in notebook.cells.into_iter().filter(|cell| cell.cell_type == "code") {
        let code = match cell.source {
            CellSource::Lines(lines) => lines.concat(),
            CellSource::Whole(code) => code,
        };
        script += &format!("# %% cell\n{}\n", MAGIC.replace_all(&code, "$1"));
    }
    Some(script)
}

impl File {
    pub fn folder(&self) -> &str {
        self.name.rsplit_once('/').map_or("", |(folder, _)| folder)
    }

    /// Its name without the folder and the extension.
    pub fn stem(&self) -> &str {
        let name = file_name(&self.name);
        name.rsplit_once('.').map_or(name, |(stem, _)| stem)
    }

    /// The words after `#!`, if it starts so.
    pub fn interpreter(&self) -> Option<Vec<String>> {
        let start = String::from_utf8_lossy(&self.bytes[..self.bytes.len().min(256)]);
        let command = start.trim_start_matches('\u{feff}').lines().next()?.strip_prefix("#!")?;
        let words = command.split_whitespace().skip_while(|word| file_name(word) == "env");
        Some(words.map(str::to_owned).collect())
    }

    /// `None` for data, documents and headers.
    pub fn language(&self) -> Option<Language> {
        const EXECUTABLE_STARTS: [&[u8]; 4] =
            [b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"];
        Some(match extension(&self.name).as_str() {
            "py" | "pyw" | "ipynb" => Language::Python,
            "c" => Language::C,
            "cpp" | "cc" | "cxx" | "c++" => Language::Cpp,
            "java" => Language::Java,
            "pas" | "pp" | "dpr" | "lpr" => Language::Pascal,
            "js" | "mjs" | "cjs" => Language::JavaScript,
            "jar" => Language::Jar,
            "class" | "o" | "obj" | "so" | "dll" => return None,
            _ if EXECUTABLE_STARTS.iter().any(|start| self.bytes.starts_with(start)) => {
                Language::Executable
            }
            _ if self.interpreter()?.first()?.contains("python") => Language::Python,
            _ => Language::Script,
        })
    }

    pub fn is_header(&self) -> bool {
        ["h", "hpp", "hh", "inc"].contains(&extension(&self.name).as_str())
    }

    pub fn is_source(&self) -> bool {
        let is_built = |language| matches!(language, Language::Jar | Language::Executable);
        self.is_header() || self.language().is_some_and(|language| !is_built(language))
    }

    /// Whether its name, or its folder's, calls it an old version or a copy.
    pub fn is_old_copy(&self) -> bool {
        OLD_COPY.is_match(&self.name.to_lowercase())
    }

    pub fn is_test(&self) -> bool {
        TEST.is_match(&self.name)
    }

    /// Its code, with LF at the ends of lines. It is empty for a file that is no source.
    pub fn code(&self) -> String {
        if !self.is_source() {
            return String::new();
        }
        let (text, _) = decode(&self.bytes, None);
        let code = if extension(&self.name) == "ipynb" {
            script_of(&text).unwrap_or_default()
        } else {
            text.into_owned()
        };
        code.replace("\r\n", "\n").replace('\r', "\n")
    }
}
