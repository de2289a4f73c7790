//! What was tried and found, as sentences.

use super::percent;
use crate::grading::assessment::{Assessment, Coverage};
use crate::grading::calling::Calling;
use crate::grading::evidence::{Record, Scope};
use crate::grading::fault::{Forfeit, tame};
use crate::grading::{Grade, Graded};
use crate::rules::Family;
use crate::service::words::{Words, args};

/// Rising numbers, with runs as ranges: "3–9, 11".
fn ranges(numbers: &[usize]) -> String {
    let range = |run: &[usize]| match run {
        [first, .., last] => format!("{first}–{last}"),
        _ => run[0].to_string(),
    };
    numbers.chunk_by(|one, next| one + 1 == *next).map(range).collect::<Vec<String>>().join(", ")
}

/// The sizes tried, or only those on which it gave nothing away.
pub fn sizes(assessment: &Assessment, only_flawless: bool) -> Vec<usize> {
    let sizes = assessment.judge.is_flawless.iter();
    sizes
        .filter(|&(_, &is_flawless)| is_flawless || !only_flawless)
        .map(|(&size, _)| size)
        .collect()
}

fn record(scope: Scope, record: Record, words: &Words) -> String {
    let count = record.positions;
    let kept = percent(record.share_kept());
    let chance = percent(record.share_by_chance());
    let scope = scope.to_string();
    words.format("grade-kept", args!(scope, count, kept, chance))
}

/// How well it keeps value, and why that does or does not earn the bonus.
fn strength(assessment: &Assessment, words: &Words) -> Vec<String> {
    let evidence = &assessment.judge.evidence;
    let overall = evidence.overall();
    let mut text = Vec::new();
    if assessment.grade() == Grade::Legal {
        return vec![words.say("grade-no-bonus-unless-sensible")];
    }
    if overall.positions > 0 {
        text.push(record(Scope::All, overall, words));
    }
    if let Some((scope, strongest)) = evidence.strongest().filter(|&(scope, _)| scope != Scope::All)
    {
        text.push(record(scope, strongest, words));
    }
    if assessment.grade() == Grade::Sensible {
        text.push(match evidence.share_needed().map(percent) {
            Some(needed) => words.format("grade-no-bonus", args!(needed)),
            None => words.say("grade-no-bonus-too-few"),
        });
    }
    let flawless = sizes(assessment, true);
    if !flawless.is_empty() && flawless.len() < sizes(assessment, false).len() {
        let sizes = ranges(&flawless);
        text.push(words.format("grade-flawless", args!(sizes)));
    }
    text
}

fn of_play(assessment: &Assessment, words: &Words) -> Vec<String> {
    let judge = &assessment.judge;
    let count = judge.positions();
    let sizes = ranges(&sizes(assessment, false));
    let is_walked = matches!(assessment.coverage, Coverage::Whole | Coverage::EveryReply);
    let tried = match assessment.game.family() {
        _ if is_walked => "grade-walked",
        Family::TicTacToe => "grade-sampled",
        _ => "grade-tried",
    };
    let mut text = vec![words.format(tried, args!(count, sizes))];
    if assessment.coverage == Coverage::CutShort {
        text.push(words.say("grade-cut-short"));
    }
    text.extend(strength(assessment, words));
    if assessment.grade() == Grade::Perfect && judge.not_sensible.count > 0 {
        text.push(words.say("grade-wins-later"));
    }
    if assessment.game.family() == Family::TicTacToe {
        if judge.off_rating.count == 0 {
            text.push(words.say("grade-follows-rating"));
        }
        if judge.losing.count == 0 {
            text.push(words.say("grade-never-lost"));
        }
    }
    for size in assessment.unfit_for.iter().map(|game| game.size()) {
        text.push(words.format("grade-unfit", args!(size)));
    }
    text
}

/// What the teacher can do about a program that we could not grade.
pub fn advice(reason: &Forfeit, name: &str, words: &Words) -> String {
    let key = match reason {
        Forfeit::NoTool { .. } | Forfeit::Python2 => "advice-install",
        Forfeit::NeedsTheCommand => "advice-command",
        Forfeit::MissingModule { .. } => "advice-module",
        Forfeit::NotCompiled { .. } => "advice-compile",
        Forfeit::NoProgram | Forfeit::TooLarge { .. } | Forfeit::BadArchive { .. } => "advice-ask",
        Forfeit::CannotStart { .. }
        | Forfeit::Hindered { .. }
        | Forfeit::NotReplayed
        | Forfeit::TooSlow
        | Forfeit::LostTrack { .. } => "advice-by-hand",
        _ => "advice-call",
    };
    words.format(key, args!(name))
}

pub fn sentences(graded: &Graded, words: &Words) -> Vec<String> {
    let assessment = &graded.assessment;
    let mut text = Vec::new();
    if let Some(Calling::Function { view, own, .. }) = &graded.calling
        && view != "as_is"
    {
        let own = tame(own);
        text.push(words.format(
            if graded.ways == 1 { "grade-second-only" } else { "grade-own-mark" },
            args!(own),
        ));
    }
    if !graded.other_files.is_empty() {
        let files = tame(&graded.other_files.join(", "));
        text.push(words.format("grade-other-files", args!(files)));
    }
    for attempt in &graded.tried {
        let file = tame(&attempt.file);
        let method = attempt.method.to_string();
        let why = attempt.fault.describe(words);
        text.push(words.format("grade-attempt", args!(file, method, why)));
    }
    if assessment.grade() >= Grade::Legal {
        text.extend(of_play(assessment, words));
    }
    if !assessment.is_settled() {
        text.push(words.say("grade-borderline"));
    }
    text
}
