//! The grades as CSV, in the form that a Czech or Russian Excel opens by a double click.

use super::{LAB_COLUMNS, Report, number, seal};
use crate::rules::Cell;
use crate::service::words::Words;

/// Without it, Excel would not take the file for UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// New columns go last, so that a teacher's formulas keep theirs.
const HEADINGS: [&str; 15] = [
    "table-submission",
    "table-grade",
    "table-positions",
    "table-kept",
    "table-chance",
    "table-obstacle",
    "table-board",
    "table-played",
    "table-better",
    "table-link",
    "table-called",
    "table-findings",
    "table-student",
    "table-number",
    "table-marks",
];

/// Keeps a spreadsheet from taking a student's text for a formula, a number or a date.
pub fn as_text(text: &str) -> String {
    if text.starts_with(char::is_alphabetic) || text.is_empty() {
        text.to_owned()
    } else {
        format!("'{text}")
    }
}

/// A sealed file. The seal heads one more column, which is empty.
pub fn table(mut headings: Vec<String>, rows: Vec<Vec<String>>) -> String {
    let mut bytes = BYTE_ORDER_MARK.as_bytes().to_vec();
    let mut sheet = csv::WriterBuilder::new()
        .delimiter(b';')
        .terminator(csv::Terminator::CRLF)
        .from_writer(&mut bytes);
    headings.push(seal::BLANK.to_owned());
    let width = headings.len();
    for mut row in [headings].into_iter().chain(rows) {
        row.resize(width, String::new());
        sheet.write_record(row).expect("rows of one length go into memory");
    }
    drop(sheet);
    seal::sealed(&String::from_utf8_lossy(&bytes))
}

pub fn row(report: &Report, words: &Words) -> Vec<String> {
    let example = report.example.as_ref();
    let [kept, chance] = report
        .percentages()
        .map_or_else(Default::default, |both| both.map(|percent| format!("{percent}%")));
    let named = |cell: Option<Cell>| cell.map(|cell| cell.to_string()).unwrap_or_default();
    let student_number = report.student.number.as_deref().unwrap_or_default();
    // A spreadsheet would drop a number's leading zeros, and its digits past the fifteenth.
    let is_plain_number = !student_number.starts_with('0') && student_number.len() <= 15;
    let findings: Vec<&str> =
        report.text.iter().chain(&report.advice).map(String::as_str).collect();
    let mut row = vec![
        as_text(&report.name),
        report.grade_in_words(words),
        report.positions.to_string(),
        kept,
        chance,
        as_text(&report.obstacle),
        example.map(|example| example.position.clone()).unwrap_or_default(),
        named(example.and_then(|example| example.played)),
        named(example.and_then(|example| example.better)),
        as_text(example.map_or("", |example| &example.link)),
        as_text(&report.how_called),
        as_text(&findings.join(" ")),
        as_text(&report.student.name),
        if is_plain_number { student_number.to_owned() } else { as_text(student_number) },
        report.points.map(|points| number(points, words)).unwrap_or_default(),
    ];
    row.extend(report.lab_columns(words));
    row
}

pub fn grades(rows: Vec<Vec<String>>, words: &Words) -> String {
    let headings = HEADINGS.iter().chain(&LAB_COLUMNS).map(|key| words.say(key)).collect();
    table(headings, rows)
}
