//! The grades for a terminal: each submission's details, and then a table of all.

use crate::app::terminal::Printout;
use crate::grading::report::{Exhibit, Report, summary};
use crate::rules::Mark;

/// With the program's own marks, where they fit a cell.
fn board(exhibit: &Exhibit, printout: Printout) -> String {
    let own = |mark: Mark, usual: char| exhibit.symbol(mark).parse().unwrap_or(usual);
    let redraw = |symbol: char| match symbol {
        'X' => own(Mark::X, symbol),
        'O' => own(Mark::O, symbol),
        other => other,
    };
    printout.board(exhibit.history.position(), None, None).chars().map(redraw).collect()
}

fn details(report: &Report, printout: Printout) -> String {
    let words = printout.words;
    let inner =
        Printout { columns: printout.columns.map(|columns| columns.saturating_sub(2)), ..printout };
    let mut parts: Vec<String> = report
        .sentences()
        .chain(&report.advice)
        .map(|sentence| inner.paragraph(sentence))
        .collect();
    for (number, exhibit) in report.exhibits().enumerate() {
        parts.push(format!("\n{}", board(exhibit, inner)));
        parts.push(inner.paragraph(&exhibit.reason));
        // A whole screen for every example would bury the grades.
        if !exhibit.given.is_empty() && (number == 0 || !exhibit.given.contains('\n')) {
            parts.push(words.say("grade-given"));
            parts.push(textwrap::indent(&exhibit.given, "    "));
        }
        parts.push(exhibit.link.clone());
    }
    format!(
        "{}: {}\n{}\n\n",
        report.title(),
        report.verdict(words),
        textwrap::indent(&parts.join("\n"), "  ")
    )
}

pub fn describe(reports: &[Report], printout: Printout) -> String {
    let (headings, rows) =
        summary(reports.iter().map(|report| report.summary_row(printout.words)).collect());
    let details: String = reports.iter().map(|report| details(report, printout)).collect();
    let legend = printout.paragraph(&printout.words.say("grade-legend"));
    format!("{details}{}\n{legend}", printout.unwrapped().table(&headings, rows))
}
