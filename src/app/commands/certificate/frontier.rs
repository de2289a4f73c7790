//! `frontier`: the largest empty boards that can be proven within a time each.

use std::fs::File;
use std::io::{BufReader, Seek};
use std::time::Instant;

use indicatif::DecimalBytes;
use serde_json::json;

use super::refused;
use crate::app::cli::context::{Context, SOLVE_TIME};
use crate::app::commands::print;
use crate::app::failure::Failure;
use crate::app::system::interrupt;
use crate::app::system::timer::Timer;
use crate::certificate;
use crate::engine::Unproven;
use crate::rules::{Game, Position, Value};
use crate::service::answers;
use crate::service::words::args;

const USUAL_RUNS: [usize; 3] = [5, 6, 7];

/// A board with a certificate that the checker has accepted.
struct Proven {
    game: Game,
    value: Value,
    milliseconds: u64,
    bytes: u64,
}

/// For each height, it widens the square until a board is not proven, and prints the last that was.
pub fn run(runs: &[usize], context: &Context) -> Result<(), Failure> {
    let runs = if runs.is_empty() { &USUAL_RUNS } else { runs };
    runs.iter().try_for_each(|&run| Game::grid(run, run, run).map(drop))?;
    for &run in runs {
        // A board that holds one that was too hard is taken for too hard.
        let mut too_wide = usize::MAX;
        for height in run.. {
            let mut widest = None;
            for width in height..too_wide {
                let Ok(game) = Game::grid(width, height, run) else { break };
                match prove(game, context)? {
                    Some(proven) => widest = Some(proven),
                    None => {
                        too_wide = width;
                        break;
                    }
                }
            }
            let Some(proven) = widest else { break };
            print(&line(&proven, context))?;
        }
    }
    Ok(())
}

fn prove(game: Game, context: &Context) -> Result<Option<Proven>, Failure> {
    if interrupt::is_requested() {
        return Ok(None);
    }
    let mut file: File = tempfile::tempfile()?;
    let start = Instant::now();
    let label = format!("{game}  {}", context.words.say("progress-positions"));
    let timer = Timer::start(context.time_or(SOLVE_TIME)).with_progress(label);
    match context.engine().prove(&Position::new(game), &file, &timer) {
        Err(Unproven::Unwritable(error)) => return Err(error.into()),
        Err(_) => return Ok(None),
        Ok(_) => {}
    }
    let milliseconds = start.elapsed().as_millis() as u64;
    let bytes = file.stream_position()?;
    file.rewind()?;
    let claim = certificate::verify(BufReader::new(file), context.table_bytes());
    let value = claim.map_err(|refusal| refused(refusal, context.words))?.value;
    Ok(Some(Proven { game, value, milliseconds, bytes }))
}

fn line(&Proven { game, value, milliseconds, bytes }: &Proven, context: &Context) -> String {
    let game = game.to_string();
    if context.common.json {
        return answers::line(
            &json!({ "game": game, "value": value, "milliseconds": milliseconds, "bytes": bytes }),
        );
    }
    let value = context.words.say(&format!("value-{value}"));
    let seconds = format!("{:.1}", milliseconds as f64 / 1000.0);
    let size = DecimalBytes(bytes).to_string();
    context.words.format("frontier-board", args!(game, value, seconds, size))
}
