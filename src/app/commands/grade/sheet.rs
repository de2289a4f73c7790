//! The grades as CSV, in the form that a Czech or Russian Excel opens by a double click.

use std::io::{self, Write};

use super::report::{Report, SUMMARY};
use crate::service::words::{Language, Words};

/// Without it, Excel would not take the file for UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
const DETAILS: [&str; 7] = [
    "table-obstacle",
    "table-board",
    "table-played",
    "table-better",
    "table-link",
    "table-called",
    "table-findings",
];

pub fn is_ours(start: &str) -> bool {
    let heading =
        |language: &Language| format!("{BYTE_ORDER_MARK}{};", Words::of(*language).say(SUMMARY[0]));
    <Language as strum::VariantArray>::VARIANTS
        .iter()
        .any(|language| start.starts_with(&heading(language)))
}

/// Keeps a spreadsheet from taking a student's text for a formula, a number or a date.
fn as_text(text: &str) -> String {
    if text.starts_with(char::is_alphabetic) || text.is_empty() {
        text.to_owned()
    } else {
        format!("'{text}")
    }
}

pub fn write(reports: &[Report], words: &Words, output: &mut dyn Write) -> io::Result<()> {
    output.write_all(BYTE_ORDER_MARK.as_bytes())?;
    let mut sheet = csv::WriterBuilder::new()
        .delimiter(b';')
        .terminator(csv::Terminator::CRLF)
        .from_writer(output);
    sheet.write_record(SUMMARY.iter().chain(&DETAILS).map(|key| words.say(key)))?;
    for report in reports {
        let example = report.example.as_ref();
        let [kept, chance] = report
            .percentages()
            .map_or_else(Default::default, |both| both.map(|percent| format!("{percent}%")));
        let [played, better] = [
            example.and_then(|example| example.played),
            example.and_then(|example| example.better),
        ]
        .map(|cell| cell.map(|cell| cell.to_string()).unwrap_or_default());
        sheet.write_record([
            as_text(&report.name),
            report.grade_in_words(words),
            report.positions.to_string(),
            kept,
            chance,
            as_text(&report.obstacle),
            example.map(|example| example.position.clone()).unwrap_or_default(),
            played,
            better,
            as_text(example.map_or("", |example| &example.link)),
            as_text(&report.how_called),
            as_text(&report.text.join(" ")),
        ])?;
    }
    sheet.flush()
}
