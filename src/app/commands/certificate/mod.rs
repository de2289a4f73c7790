//! `prove` and `verify`: writing a certificate, and checking one.

mod error;
mod estimate;
pub mod frontier;
mod jobs;
mod parts;

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use serde_json::json;

pub use self::error::ProofError;
use self::jobs::Jobs;
use super::{print, print_beside};
use crate::app::cli::arguments::Prove;
use crate::app::cli::context::Context;
use crate::app::failure::{Failure, Misuse};
use crate::app::system::FileError;
use crate::app::system::locked_file::{LockedFile, is_standard_output, start_of};
use crate::app::system::timer::Timer;
use crate::certificate::{self, Claim, Flaw, Refusal};
use crate::engine::{Unproven, certify};
use crate::rules::Position;
use crate::service::words::{Words, args};
use crate::service::{answers, setup};

/// Jobs start after the attacker's second move, which makes some hundreds of them.
const DEFAULT_SPLIT: usize = 3;

impl From<Unproven> for Failure {
    fn from(unproven: Unproven) -> Failure {
        match unproven {
            Unproven::Treblecross => ProofError::NoCertificates.into(),
            Unproven::Uneven => ProofError::UnevenPosition.into(),
            Unproven::Stopped => ProofError::ProofUnfinished.into(),
            Unproven::Undecided | Unproven::Flawed(_) => ProofError::NoProof.into(),
            Unproven::Unwritable(error) => error.into(),
        }
    }
}

pub fn prove(options: &Prove, context: &Context) -> Result<(), Failure> {
    let history = setup::history(
        options.game.parse()?,
        options.picture.as_deref(),
        options.moves.as_deref(),
    )?;
    let position = history.position();
    certify::expect_provable(position)?;
    // The parser lets only `--estimate` do without a file.
    let Some(path) = &options.certificate_to_write else {
        return estimate::run(position, context);
    };
    let timer = Timer::start(context.time_or(0));
    let split = options.split.unwrap_or(DEFAULT_SPLIT);
    let jobs = || Jobs::of(position, path, split, &timer, context);
    let is_printed = is_standard_output(path);
    if is_printed && (options.job.is_some() || options.list_jobs) {
        let argument = if options.list_jobs { "--list-jobs" } else { "--job" }.to_owned();
        return Err(Misuse::Conflict { argument, other: "--output -".to_owned() }.into());
    }
    // Without a lock, since jobs run side by side.
    if !is_printed && path.is_file() {
        let start = File::open(path).and_then(|file| start_of(&file)).map_err(Failure::reading);
        start
            .and_then(|start| expect_own(&start, position))
            .map_err(|failure| failure.in_file(path))?;
    }
    if let Some(name) = &options.job {
        return jobs()?.run_one(name);
    } else if options.list_jobs {
        return jobs()?.list();
    }
    let mut file = LockedFile::take(path)?;
    file.expect(|start| expect_own(start, position).is_ok(), FileError::FileExists)?;
    // A device or a pipe has no place beside it for the jobs' files.
    let is_whole = options.whole || file.is_stream();
    let has_jobs = !is_whole && (options.split.is_some() || parts::folder(path).exists());
    let whole =
        if has_jobs { None } else { prove_whole(position, is_whole, &mut file, &timer, context)? };
    let claim = match whole {
        Some(claim) => claim,
        None => jobs()?.finish(&mut file)?,
    };
    print_beside(is_printed, &announcement(&claim, "proof-written", context))
}

/// A file may be replaced only if it is empty, or a certificate of the same position.
fn expect_own(start: &str, position: &Position) -> Result<(), Failure> {
    match Claim::read(&mut start.as_bytes()) {
        Ok((claim, _)) if claim.position == *position => Ok(()),
        _ if start.is_empty() => Ok(()),
        _ if start.starts_with(certificate::HEADING) => Err(ProofError::OtherCertificate.into()),
        _ => Err(FileError::FileExists.into()),
    }
}

/// `None`, with the file as it was, if the proof is better split.
fn prove_whole(
    position: &Position,
    is_patient: bool,
    file: &mut LockedFile,
    timer: &Timer,
    context: &Context,
) -> Result<Option<Claim>, Failure> {
    let timer = timer.clone().with_progress(context.words.say("progress-positions"));
    let mut is_too_hard = false;
    let written = file.replace_unless_failed(|output| {
        let claim = context.engine().prove_whole(position, is_patient, output, &timer)?;
        is_too_hard = claim.is_none();
        claim.ok_or(ProofError::ProofUnfinished.into())
    });
    if is_too_hard { Ok(None) } else { written.map(Some) }
}

pub fn verify(path: &Path, context: &Context) -> Result<(), Failure> {
    let input: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin().lock())
    } else {
        Box::new(File::open(path).map_err(|error| Failure::reading(error).in_file(path))?)
    };
    let claim = certificate::verify(BufReader::new(input), context.table_bytes());
    let claim = claim.map_err(|refusal| refused(refusal, context.words).in_file(path))?;
    print(&announcement(&claim, "proof-verified", context))
}

fn refused(Refusal { flaw, byte, moves }: Refusal, words: &Words) -> Failure {
    let key = format!("flaw-{}", <&str>::from(&flaw));
    let reason = match flaw {
        Flaw::Unreadable(error) => return Failure::reading(error),
        Flaw::Rule(error) => return error.into(),
        Flaw::Treblecross => return ProofError::NoCertificates.into(),
        Flaw::Unanswered(cell) => {
            let cell = cell.to_string();
            words.format(&key, args!(cell))
        }
        _ => words.say(&key),
    };
    let moves: Vec<String> =
        moves.iter().map(|cell| cell.map_or("-".to_owned(), |cell| cell.to_string())).collect();
    if moves.is_empty() {
        ProofError::FlawAtByte { byte, reason }.into()
    } else {
        ProofError::FlawAfterMoves { byte, moves: moves.join(" "), reason }.into()
    }
}

fn announcement(Claim { position, value }: &Claim, key: &str, context: &Context) -> String {
    let game = position.game().to_string();
    let mark = position.mover().to_string();
    let picture = position.to_string();
    if context.common.json {
        return answers::line(&json!({ "game": game, "position": picture, "value": value }));
    }
    let value = context.words.say(&format!("value-{value}"));
    context.words.format(key, args!(game, picture, mark, value))
}
