//! `prove` and `verify`: writing a certificate, and checking one.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use serde_json::json;

use super::print;
use crate::app::cli::arguments::Prove;
use crate::app::cli::context::Context;
use crate::app::failure::Failure;
use crate::app::system::claim;
use crate::app::system::timer::Timer;
use crate::engine::Unproven;
use crate::proof::{self, Claim, Flaw, Refusal};
use crate::service::words::{Words, args};
use crate::service::{answers, setup};

pub fn prove(options: &Prove, context: &Context) -> Result<(), Failure> {
    let history = setup::history(
        options.game.parse()?,
        options.picture.as_deref(),
        options.moves.as_deref(),
    )?;
    let mut file = claim::Claim::take(&options.certificate_to_write)?;
    file.expect(|start| start.starts_with(proof::HEADING), Failure::FileExists)?;
    let claim = file.replace_unless_failed(|output| {
        let timer =
            Timer::start(context.time_or(0)).with_progress(context.words.say("progress-positions"));
        context.engine().prove(history.position(), output, &timer).map_err(
            |unproven| match unproven {
                Unproven::Treblecross => Failure::NoCertificates,
                Unproven::Stopped => Failure::ProofUnfinished,
                Unproven::Undecided | Unproven::Flawed(_) => Failure::NoProof,
                Unproven::Unwritable(error) => error.into(),
            },
        )
    })?;
    announce(&claim, "proof-written", context)
}

pub fn verify(path: &Path, context: &Context) -> Result<(), Failure> {
    let input: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin().lock())
    } else {
        Box::new(File::open(path).map_err(|error| Failure::reading(error).in_file(path))?)
    };
    let claim = proof::verify(BufReader::new(input), context.table_bytes());
    announce(
        &claim.map_err(|refusal| refused(refusal, context.words).in_file(path))?,
        "proof-verified",
        context,
    )
}

fn refused(Refusal { flaw, byte, moves }: Refusal, words: &Words) -> Failure {
    let key = format!("flaw-{}", <&str>::from(&flaw));
    let reason = match flaw {
        Flaw::Unreadable(error) => return Failure::reading(error),
        Flaw::Rule(error) => return error.into(),
        Flaw::Treblecross => return Failure::NoCertificates,
        Flaw::Unanswered(cell) => {
            let cell = cell.to_string();
            words.format(&key, args!(cell))
        }
        _ => words.say(&key),
    };
    let moves: Vec<String> =
        moves.iter().map(|cell| cell.map_or("-".to_owned(), |cell| cell.to_string())).collect();
    if moves.is_empty() {
        Failure::FlawAtByte { byte, reason }
    } else {
        Failure::FlawAfterMoves { byte, moves: moves.join(" "), reason }
    }
}

fn announce(
    Claim { position, value }: &Claim,
    key: &str,
    context: &Context,
) -> Result<(), Failure> {
    let (game, mark, picture) =
        (position.game().to_string(), position.mover().to_string(), position.to_string());
    if context.common.json {
        return print(&answers::line(
            &json!({ "game": game, "position": picture, "value": value }),
        ));
    }
    let value = context.words.say(&format!("value-{value}"));
    print(&context.words.format(key, args!(game, picture, mark, value)))
}
