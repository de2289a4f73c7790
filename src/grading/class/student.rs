//! Whose a file or folder is, by the name that a course's system gave it.

use serde::{Deserialize, Serialize};

use crate::grading::files::{File, extension};
use crate::grading::patterns::patterns;

patterns! {
    MOODLE = r"^(.+?)_(\d+)_assignsubmission_[a-z]+_?";
    CANVAS = r"^([a-z]+)(?:_late)?_(\d{4,})_\d{4,}_";
    NUMBER_FIRST = r"^(\d{5,})([-_ ])(.+)";
    DATE = r"^20\d\d[01]\d[0-3]\d$";
}

#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Student {
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub number: Option<String>,
}

/// The part of a file's name that the course's system has put before the student's own.
pub struct Prefix<'a> {
    pub student: Student,
    pub text: &'a str,
}

fn without_extension(entry: &str) -> &str {
    let is_known = File { name: entry.to_owned(), bytes: Vec::new() }.language().is_some();
    match entry.rsplit_once('.') {
        Some((stem, _)) if is_known || extension(entry) == "zip" => stem,
        _ => entry,
    }
}

impl<'a> Prefix<'a> {
    /// `siblings` are all the names in the entry's folder.
    pub fn of(entry: &'a str, siblings: &[&str]) -> Option<Prefix<'a>> {
        let prefix = |name: &str, number: &str, length: usize| {
            let student = Student { name: name.replace('_', " "), number: Some(number.to_owned()) };
            Some(Prefix { student, text: &entry[..length] })
        };
        if let Some(found) = MOODLE.captures(entry).or_else(|| CANVAS.captures(entry)) {
            return prefix(&found[1], &found[2], found[0].len());
        }
        let found = NUMBER_FIRST.captures(entry).filter(|found| !DATE.is_match(&found[1]))?;
        let number = &found[1];
        let separator = &found[2];
        let start = number.len() + separator.len();
        let own: Vec<&&str> =
            siblings.iter().filter(|other| other.starts_with(&entry[..start])).collect();
        // The name ends at the last separator that all of this student's files share.
        let mut ends =
            entry.match_indices(separator).map(|(at, _)| at + 1).filter(|&end| end > start);
        let is_shared = |end: &usize| own.iter().all(|other| other.starts_with(&entry[..*end]));
        let end = if own.len() > 1 || separator == "_" {
            ends.filter(is_shared).last()
        } else {
            ends.next()
        };
        match end {
            Some(end) => prefix(&entry[start..end - 1], number, end),
            None => prefix(without_extension(&found[3]), number, entry.len()),
        }
    }
}

impl Student {
    /// Of a file or a folder by itself.
    pub fn of(entry: &str) -> Student {
        match Prefix::of(entry, &[]) {
            Some(prefix) => prefix.student,
            None => Student { name: without_extension(entry).to_owned(), number: None },
        }
    }
}
