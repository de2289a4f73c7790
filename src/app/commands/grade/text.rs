//! The grades for a terminal: each submission's details, and then a table of all.

use super::report::{Report, SUMMARY};
use crate::app::terminal::Printout;

fn details(report: &Report, printout: Printout) -> String {
    let inner =
        Printout { columns: printout.columns.map(|columns| columns.saturating_sub(2)), ..printout };
    let mut parts: Vec<String> =
        report.sentences().map(|sentence| inner.paragraph(sentence)).collect();
    for exhibit in report.exhibits() {
        let board = inner.board(exhibit.history.position(), None, None);
        parts.extend([
            format!("\n{board}"),
            inner.paragraph(&exhibit.reason),
            exhibit.link.clone(),
        ]);
    }
    format!(
        "{}: {}\n{}\n\n",
        report.name,
        report.grade_in_words(printout.words),
        textwrap::indent(&parts.join("\n"), "  ")
    )
}

pub fn describe(reports: &[Report], printout: Printout) -> String {
    let rows = reports.iter().map(|report| report.summary(printout.words)).collect();
    let details: String = reports.iter().map(|report| details(report, printout)).collect();
    let legend = printout.paragraph(&printout.words.say("grade-legend"));
    format!("{details}{}\n{legend}", printout.unwrapped().table(&SUMMARY, rows))
}
