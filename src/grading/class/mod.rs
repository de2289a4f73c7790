//! Sorts what a course's system hands over into one submission for each student.

mod archive;
mod student;

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

pub use self::archive::{MOST_FILES, MOST_MEGABYTES_IN_ALL, TooMuch, name_in};
use self::student::Prefix;
pub use self::student::Student;
use super::fault::Forfeit;
use super::files::{File, Language, MOST_MEGABYTES, file_name, is_paperwork};
use super::program::Source;
use crate::service::words;

/// Folders that belong to a program, and are no students' names.
const PROJECT_FOLDERS: [&str; 6] = ["src", "source", "lib", "libs", "include", "piskvorky"];

/// One student's work.
#[derive(Deserialize, Serialize)]
pub struct Submission {
    /// As the teacher would name it on the command line, with `/` into a zip.
    pub path: String,
    pub student: Student,
    pub files: Vec<File>,
    /// The file that is the program, where the others only lay beside it.
    pub main: Option<String>,
    /// Why some of its files are missing.
    pub problem: Option<Forfeit>,
}

impl Submission {
    pub fn new(path: &str, files: Vec<File>, problem: Option<Forfeit>) -> Submission {
        let student = Student::of(file_name(path));
        let mut submission =
            Submission { path: path.to_owned(), student, files, main: None, problem };
        let size: usize = submission.files.iter().map(|file| file.bytes.len()).sum();
        if size as u64 > MOST_MEGABYTES * 1_000_000 {
            submission.files.clear();
            submission.problem = Some(Forfeit::TooLarge { megabytes: MOST_MEGABYTES });
        }
        submission
    }

    /// A file that was named by itself, with those of its `neighbours` that it imports. One that has
    /// the assignment's function is a classmate's, and is left out.
    pub fn of_file(path: &str, file: File, neighbours: &[File]) -> Submission {
        let mut sources = Source::all(neighbours);
        let mut files = vec![file.clone()];
        if let Some(main) = Source::all([&file]).first() {
            let is_classmates = |source: &Source| {
                source.is_rival_of(main)
                    || source.has_assigned_function() && !main.has_assigned_function()
            };
            sources.retain(|source| !is_classmates(source) && source.file.name != file.name);
            files.extend(main.with_imports(&sources)[1..].iter().map(|source| source.file.clone()));
            files.extend(
                neighbours.iter().filter(|other| other.is_header() && main.imports(other)).cloned(),
            );
        }
        Submission { main: Some(file.name), ..Submission::new(path, files, None) }
    }

    pub fn name(&self) -> &str {
        file_name(&self.path)
    }

    /// Whether the teacher means it by this name.
    pub fn answers_to(&self, name: &str) -> bool {
        let names = [&self.path, self.name(), &self.student.name];
        names.contains(&name.trim_end_matches('/')) || self.student.number.as_deref() == Some(name)
    }

    pub fn has_player(&self) -> bool {
        Source::all(&self.files).iter().any(Source::is_player)
    }
}

/// The files of a folder or a zip.
#[derive(Clone)]
pub struct Upload {
    files: Vec<File>,
    /// Files that could not be read, by their names.
    problems: Vec<(String, Forfeit)>,
    /// Folders and links at the top, so that a student who handed in nothing usable is still listed.
    entries: Vec<String>,
    language: words::Language,
    count: usize,
    bytes: u64,
}

fn top_entry(path: &str) -> &str {
    path.split('/').next().unwrap_or(path)
}

/// Whether each Java class uses another, or is used by one.
fn are_linked(classes: &[Source]) -> bool {
    classes
        .iter()
        .all(|class| classes.iter().any(|other| class.uses_class(other) || other.uses_class(class)))
}

impl Upload {
    /// The `language` is the teacher's, which decides how file names from Windows are read.
    pub fn new(language: words::Language) -> Upload {
        Upload {
            files: Vec::new(),
            problems: Vec::new(),
            entries: Vec::new(),
            language,
            count: 0,
            bytes: 0,
        }
    }

    pub fn add_problem(&mut self, name: String, problem: Forfeit) {
        self.problems.push((name, problem));
    }

    pub fn add_entry(&mut self, name: String) {
        self.entries.push(name);
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        let problems = self.problems.iter().map(|(name, _)| name.as_str());
        self.files.iter().map(|file| file.name.as_str()).chain(problems)
    }

    fn top_entries(&self) -> Vec<&str> {
        self.names()
            .chain(self.entries.iter().map(String::as_str))
            .map(top_entry)
            .collect::<BTreeSet<&str>>()
            .into_iter()
            .collect()
    }

    /// Whether its files are the parts of one program, with perhaps old copies and tests.
    fn is_one_program(&self) -> bool {
        /// No beginner's program has more files, and comparing each with each takes time.
        const MOST_PARTS: usize = 40;
        let count = self.files.iter().filter(|file| file.is_source()).count();
        let entries = self.top_entries();
        if count > MOST_PARTS || entries.iter().any(|entry| Prefix::of(entry, &[]).is_some()) {
            return false;
        }
        let mut sources = Source::all(self.files.iter().filter(|file| file.is_source()));
        let is_imported = |file: &File| sources.iter().any(|source| source.imports(file));
        let is_copy = |file: &File| {
            let mut originals = sources.iter().map(|source| source.file).filter(|original| {
                original.name != file.name && file.stem().contains(original.stem())
            });
            // So `ai_2.py` is one, where the game imports `ai.py`.
            originals
                .any(|original| file.is_old_copy() || is_imported(original) && !is_imported(file))
        };
        let spare: Vec<&File> =
            sources.iter().map(|source| source.file).filter(|file| is_copy(file)).collect();
        sources.retain(|source| {
            !source.file.is_test() && spare.iter().all(|file| file.name != source.file.name)
        });
        let is_package = |folder: &str| {
            let imports = [format!("from {folder}."), format!("import {folder}.")];
            let mut beside = sources.iter().filter(|source| source.file.folder().is_empty());
            beside.any(|source| imports.iter().any(|import| source.code.contains(import)))
        };
        let is_at_home = |source: &Source| {
            let folder = top_entry(&source.file.name);
            source.file.folder().is_empty()
                || PROJECT_FOLDERS.contains(&folder)
                || is_package(folder)
                || source.is_in_its_package()
        };
        let Some(first) = sources.first().filter(|_| sources.iter().all(is_at_home)) else {
            return false;
        };
        if count == 1 {
            let is_quoted = |file: &File| {
                ['"', '\'']
                    .iter()
                    .any(|quote| first.code.contains(&format!("{quote}{}{quote}", file.name)))
            };
            return self.files.iter().any(|file| !file.is_source() && is_quoted(file));
        }
        if sources.iter().any(|source| source.language != first.language) {
            return false;
        }
        if !matches!(first.language, Language::Python | Language::JavaScript) {
            let starts = sources.iter().filter(|source| source.can_start()).count();
            return starts == 1 || first.language == Language::Java && are_linked(&sources);
        }
        sources.retain(|source| source.file.stem() != "__init__");
        let most_linked = sources.iter().map(|source| source.with_imports(&sources).len()).max();
        // A larger project may have a script or two beside the game.
        let is_most =
            |count: usize| count == sources.len() || count >= 3 && 3 * count > 2 * sources.len();
        let has_rivals =
            sources.iter().any(|one| sources.iter().any(|other| one.is_rival_of(other)));
        !has_rivals && most_linked.is_some_and(is_most)
    }

    /// Everything as one student's.
    pub fn into_submission(self, path: &str) -> Submission {
        let problem = self.problems.into_iter().next().map(|(_, problem)| problem);
        Submission::new(path, self.files, problem)
    }

    /// What is inside the only folder, if a zip wraps a whole class in one.
    pub fn unwrapped(self, path: &str) -> (Upload, String) {
        let [folder] = self.top_entries()[..] else { return (self, path.to_owned()) };
        if Prefix::of(folder, &[]).is_some() || self.names().any(|name| name == folder) {
            return (self, path.to_owned());
        }
        let mut inner = self.clone();
        let length = folder.len() + 1;
        inner.files.iter_mut().for_each(|file| _ = file.name.drain(..length));
        inner.problems.iter_mut().for_each(|(name, _)| _ = name.drain(..length));
        if inner.top_entries().len() < 2 || inner.is_one_program() {
            return (self, path.to_owned());
        }
        (inner, format!("{path}/{folder}"))
    }

    /// One for each file or folder at the top, or for each student's prefix; or just one, if the
    /// folder is itself one student's.
    pub fn into_submissions(self, path: &str) -> Vec<Submission> {
        if self.is_one_program() {
            return vec![self.into_submission(path)];
        }
        let entries: Vec<String> = self.top_entries().into_iter().map(str::to_owned).collect();
        let entries: Vec<&str> = entries.iter().map(String::as_str).collect();
        let prefixes: BTreeMap<&str, Prefix> = entries
            .iter()
            .filter_map(|&entry| Some((entry, Prefix::of(entry, &entries)?)))
            .collect();
        // The submission's name, and the file's within it.
        let place = |name: &str| {
            let entry = top_entry(name);
            let prefix = prefixes.get(entry).map_or(entry, |prefix| prefix.text);
            let within = name[prefix.len()..].trim_start_matches('/');
            let within = if within.is_empty() { name } else { within };
            (prefix.to_owned(), within.to_owned())
        };
        let mut groups: BTreeMap<String, (Vec<File>, Option<Forfeit>)> = BTreeMap::new();
        for File { name, bytes } in self.files {
            let (owner, name) = place(&name);
            groups.entry(owner).or_default().0.push(File { name, bytes });
        }
        for entry in &self.entries {
            groups.entry(place(entry).0).or_default();
        }
        for (name, problem) in self.problems {
            groups.entry(place(&name).0).or_default().1 = Some(problem);
        }
        if groups.keys().any(|owner| !is_paperwork(owner)) {
            groups.retain(|owner, _| !is_paperwork(owner));
        }
        let submission = |(owner, (files, problem)): (String, _)| {
            let is_entry = entries.contains(&owner.as_str());
            let name = if is_entry { &owner } else { owner.trim_end_matches(['-', '_', ' ']) };
            let mut submission = Submission::new(&format!("{path}/{name}"), files, problem);
            if let Some(prefix) = prefixes.values().find(|prefix| prefix.text == owner) {
                submission.student = prefix.student.clone();
            }
            submission
        };
        groups.into_iter().map(submission).collect()
    }
}
