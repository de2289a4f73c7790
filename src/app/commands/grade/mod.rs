//! `grade`: a class's programs, by the exercise's rubric.

mod text;

use std::path::PathBuf;

use super::print;
use crate::app::classroom::collecting::Collector;
use crate::app::classroom::{ClassError, Classroom, report_file};
use crate::app::cli::arguments::Grade;
use crate::app::cli::context::Context;
use crate::app::failure::{Failure, Misuse};
use crate::app::system::interrupt;
use crate::app::system::locked_file::resolved;
use crate::grading::class::Submission;
use crate::grading::report::{Report, Style, feedback_names, html, sheet};
use crate::grading::{Syllabus, USUAL_SEED};
use crate::rules::GameName;
use crate::service::answers;
use crate::service::words::{Language, Words};

fn sheet_of(reports: &[Report], words: &Words) -> String {
    sheet::grades(reports.iter().map(|report| sheet::row(report, words)).collect(), words)
}

fn page_of(reports: &[Report], words: &Words) -> String {
    let rows = reports.iter().map(|report| report.summary_row(words)).collect();
    let sections: Vec<String> = reports.iter().map(|report| html::section(report, words)).collect();
    html::class(rows, &sections, words)
}

pub fn run(options: &Grade, context: &Context) -> Result<(), Failure> {
    let name: GameName = options.graded_game.parse()?;
    let syllabus = Syllabus::of(name).ok_or(Misuse::NotGraded { game: name.game() })?;
    let outputs = [&options.csv, &options.html, &options.feedback].into_iter().flatten();
    let named: Vec<PathBuf> = outputs.chain(&options.paths).map(|path| resolved(path)).collect();
    let collector = Collector { language: context.words.language, named: &named };
    let mut submissions = Vec::new();
    for path in &options.paths {
        submissions.extend(collector.collect(path)?.into_submissions());
    }
    let submissions: Vec<&Submission> = submissions.iter().collect();
    if submissions.is_empty() {
        return Err(ClassError::NoSubmissions.into());
    }
    let mut pages = Vec::new();
    if let Some(folder) = &options.feedback {
        std::fs::create_dir_all(folder).map_err(|error| Failure::from(error).in_file(folder))?;
        let names = feedback_names(submissions.iter().map(|submission| &submission.student));
        pages = names.iter().map(|name| folder.join(name)).collect();
    }
    let files = options
        .csv
        .iter()
        .map(|path| ("--csv", path))
        .chain(options.html.iter().map(|path| ("--html", path)));
    report_file::check(files.chain(pages.iter().map(|path| ("--feedback", path))))?;
    let classroom = Classroom::new(&options.programs, &submissions, context)?;
    // On Ctrl-C the programs are ended, and the grades so far are printed.
    interrupt::deferred(|| {
        interrupt::listen_for_termination();
        let seed = context.common.seed.unwrap_or(USUAL_SEED);
        let (graded, failure) = classroom.grade_all(&submissions, &syllabus, seed);
        let style = Style {
            words: context.words,
            points: options.points.unwrap_or_default(),
            page: options.page.as_deref(),
        };
        let reports = |style: Style| {
            graded.iter().map(|graded| Report::of(graded, style)).collect::<Vec<Report>>()
        };
        let worded = reports(style);
        let mut written = Ok(());
        // A whole report from an earlier run is worth more than a part of this one.
        if graded.len() == submissions.len() {
            let csv = options.csv.iter().map(|path| (path, sheet_of(&worded, context.words)));
            let html = options.html.iter().map(|path| (path, page_of(&worded, context.words)));
            let feedback =
                pages.iter().zip(worded.iter().map(|report| html::feedback(report, style)));
            written = report_file::write_all(csv.chain(html).chain(feedback), context.words);
        }
        let printed = if context.common.json {
            let english = reports(Style { words: Words::of(Language::En), ..style });
            english.iter().try_for_each(|report| print(&answers::line(report)))
        } else {
            print(&text::describe(&worded, context.printout()))
        };
        failure.map_or(written, Err).and(printed)
    })
}
