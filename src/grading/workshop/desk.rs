//! The teacher's side: files in, and reports out. No student's code runs here.

use std::io::{Cursor, Write};

use zip::write::{SimpleFileOptions, ZipWriter};

use super::Parts;
use crate::grading::class::{MOST_MEGABYTES_IN_ALL, Submission, Upload};
use crate::grading::fault::Forfeit;
use crate::grading::files::{File, extension};
use crate::grading::report::{feedback_names, html, sheet, summary};
use crate::service::answers;
use crate::service::words::Words;

/// The files that were dropped together.
#[derive(Default)]
pub struct Desk {
    files: Vec<File>,
}

#[derive(Clone, Copy, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Output {
    /// The table's headings and rows, as JSON.
    Table,
    Csv,
    Html,
    /// A zip of the students' pages.
    Feedback,
}

impl Desk {
    pub fn add(&mut self, file: File) {
        self.files.push(file);
    }

    /// A single zip is a class, and so are several files, as in a folder.
    pub fn into_submissions(self, words: &Words) -> Result<Vec<Submission>, Forfeit> {
        let mut upload = Upload::new(words.language);
        if let [File { name, bytes }] = &self.files[..]
            && extension(name) == "zip"
        {
            upload.unpack(bytes)?;
            let (upload, path) = upload.unwrapped(name);
            return Ok(upload.into_submissions(&path));
        }
        let too_large = |_| Forfeit::TooLarge { megabytes: MOST_MEGABYTES_IN_ALL };
        for file in self.files {
            if upload.admit(&file.name, file.bytes.len() as u64).map_err(too_large)? {
                upload.add(file).map_err(too_large)?;
            }
        }
        Ok(upload.into_submissions(&words.say("workshop-files")))
    }
}

impl Output {
    pub fn of(self, class: Vec<Parts>, words: &Words) -> std::io::Result<Vec<u8>> {
        let summary_rows = class.iter().map(|parts| parts.summary_row.clone()).collect();
        let text = match self {
            Output::Table => {
                let (keys, rows) = summary(summary_rows);
                let headings: Vec<String> = keys.iter().map(|key| words.say(key)).collect();
                answers::line(&serde_json::json!({ "headings": headings, "rows": rows }))
            }
            Output::Csv => {
                sheet::grades(class.into_iter().map(|parts| parts.sheet_row).collect(), words)
            }
            Output::Html => {
                let sections: Vec<String> = class.into_iter().map(|parts| parts.section).collect();
                html::class(summary_rows, &sections, words)
            }
            Output::Feedback => {
                let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
                let names = feedback_names(class.iter().map(|parts| &parts.student));
                for (name, parts) in names.into_iter().zip(&class) {
                    zip.start_file(name, SimpleFileOptions::default())?;
                    zip.write_all(parts.feedback.as_bytes())?;
                }
                return Ok(zip.finish()?.into_inner());
            }
        };
        Ok(text.into_bytes())
    }
}
