//! `grade`: a class's programs, by the exercise's rubric.

mod html;
mod report;
mod sheet;
mod text;

use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use self::report::{Graded, Report};
use super::print;
use crate::app::arena::submission::{Submission, Terms, is_clutter};
use crate::app::cli::arguments::Grade;
use crate::app::cli::context::Context;
use crate::app::cli::terms;
use crate::app::failure::{Failure, Misuse};
use crate::app::grader::{Assessment, Syllabus};
use crate::app::system::claim::{Claim, resolved};
use crate::app::system::interrupt;
use crate::app::system::timer::progress_bar;
use crate::rules::GameName;
use crate::service::answers;
use crate::service::words::{Language, Words};

/// Fixed, so that a student sees at home the grade that the teacher will see.
const USUAL_SEED: u64 = 1;
/// A submission's games may take as long as so many of its slowest moves.
const MOVES_IN_ALL: u32 = 10;
const LEAST_TIME_IN_ALL: Duration = Duration::from_secs(20);

pub fn run(options: &Grade, context: &Context) -> Result<(), Failure> {
    let name: GameName = options.graded_game.parse()?;
    let syllabus = Syllabus::of(name).ok_or(Misuse::NotGraded { game: name.game() })?;
    let outputs: Vec<PathBuf> =
        options.csv.iter().chain(&options.html).map(|path| resolved(path)).collect();
    if matches!(&outputs[..], [csv, html] if csv == html) {
        return Err(Failure::SameFile { argument: "--csv", other: "--html" });
    }
    let csv = options.csv.as_deref().map(|path| claim(path, sheet::is_ours)).transpose()?;
    let html = options.html.as_deref().map(|path| claim(path, html::is_ours)).transpose()?;
    let mut paths = submissions(&options.paths)?;
    paths.retain(|path| !outputs.contains(&resolved(path)));
    if paths.is_empty() {
        return Err(Failure::NoSubmissions);
    }
    let terms = terms::for_submissions(
        &options.programs,
        &paths,
        context.common.seed.unwrap_or(USUAL_SEED),
        context,
    )?;
    // On Ctrl-C the programs are ended, and the grades so far are printed.
    interrupt::deferred(|| {
        let graded = grade_all(&paths, name, &syllabus, &terms, context);
        let reports = |words: &Words| {
            graded
                .iter()
                .map(|graded| Report::of(graded, &options.page, words))
                .collect::<Vec<Report>>()
        };
        let worded = reports(context.words);
        // A whole report from an earlier run is worth more than a part of this one.
        if !interrupt::is_requested() {
            csv.map(|mut claim| claim.replace(|file| sheet::write(&worded, context.words, file)))
                .transpose()?;
            html.map(|mut claim| claim.replace(|file| html::write(&worded, context.words, file)))
                .transpose()?;
        }
        if context.common.json {
            reports(Words::of(Language::En))
                .iter()
                .try_for_each(|report| print(&answers::line(report)))
        } else {
            print(&text::describe(&worded, context.printout()))
        }
    })
}

/// Fails before the work if the file cannot be written, or holds something other than a report.
fn claim(path: &Path, is_ours: fn(&str) -> bool) -> Result<Claim, Failure> {
    let claim = Claim::take(path)?;
    claim.expect(is_ours, Failure::NotAReport)?;
    Ok(claim)
}

/// Each file that is named, and each file or student's folder in a folder that is.
fn submissions(named: &[PathBuf]) -> Result<Vec<PathBuf>, Failure> {
    let list = |path: &Path| -> std::io::Result<Vec<PathBuf>> {
        if !path.metadata()?.is_dir() {
            return Ok(vec![path.to_owned()]);
        }
        let mut entries = path
            .read_dir()?
            .map(|entry| Ok(entry?.path()))
            .collect::<std::io::Result<Vec<PathBuf>>>()?;
        entries.retain(|entry| !is_clutter(entry));
        entries.sort();
        Ok(entries)
    };
    let lists =
        named.iter().map(|path| list(path).map_err(|error| Failure::reading(error).in_file(path)));
    Ok(lists.collect::<Result<Vec<_>, _>>()?.concat())
}

fn grade_one(path: &Path, name: GameName, syllabus: &Syllabus, terms: &Terms) -> Graded {
    let time = LEAST_TIME_IN_ALL.max(terms.time * MOVES_IN_ALL);
    let (calling, assessment) = match Submission::open(path, name.game(), terms) {
        Ok(Submission { calling, mut entrant }) => {
            (Some(calling), Assessment::of(&mut *entrant, syllabus, terms.seed, time))
        }
        Err(fault) => (None, Assessment::unloaded(fault)),
    };
    Graded { path: path.to_owned(), game: name.game(), calling, assessment }
}

/// In the order given. After Ctrl-C, only those that were finished.
fn grade_all(
    paths: &[PathBuf],
    name: GameName,
    syllabus: &Syllabus,
    terms: &Terms,
    context: &Context,
) -> Vec<Graded> {
    let bar = progress_bar(paths.len(), context.words.say("progress-left"));
    bar.tick();
    let results: Vec<OnceLock<Graded>> = paths.iter().map(|_| OnceLock::new()).collect();
    let next = AtomicUsize::new(0);
    let work = || {
        while let index = next.fetch_add(1, Relaxed)
            && let Some(path) = paths.get(index)
        {
            let graded = grade_one(path, name, syllabus, terms);
            if interrupt::is_requested() {
                break;
            }
            results[index].get_or_init(|| graded);
            bar.inc(1);
        }
    };
    std::thread::scope(|scope| {
        for _ in 1..context.threads {
            // Without helpers, this thread does it all.
            let _ = std::thread::Builder::new().spawn_scoped(scope, work);
        }
        work();
    });
    results.into_iter().filter_map(OnceLock::into_inner).collect()
}
