//! `prove --estimate`: what a draw's certificate would cost, from a random sample of its jobs.

use std::time::Instant;

use indicatif::DecimalBytes;
use serde_json::json;

use super::ProofError;
use crate::app::cli::context::{Context, SOLVE_TIME};
use crate::app::commands::print;
use crate::app::failure::Failure;
use crate::app::system::interrupt;
use crate::app::system::timer::Timer;
use crate::engine::Unproven;
use crate::engine::certify::{Sample, Worker};
use crate::rules::Position;
use crate::service::answers;
use crate::service::words::args;

const SECONDS_AN_HOUR: f64 = 3600.0;
/// With fewer, there is no spread to tell the error by.
const FEWEST_SAMPLES: usize = 2;
/// More would only fill the memory, on a board that is proven at once.
const MOST_SAMPLES: usize = 100_000;

pub fn run(position: &Position, context: &Context) -> Result<(), Failure> {
    context.engine().worker(position).filter(Worker::is_exact).ok_or(ProofError::NoEstimate)?;
    interrupt::deferred(|| {
        let mut engine = context.engine();
        let start = Instant::now();
        let timer = Timer::start(context.time_or(SOLVE_TIME))
            .with_progress(context.words.say("progress-positions"));
        let mut samples = Vec::new();
        while samples.len() < MOST_SAMPLES && !timer.has_run_out() {
            match engine.sample(position, &timer) {
                Err(Unproven::Stopped) => break,
                sample => samples.push(sample?),
            }
        }
        let seconds_a_position = start.elapsed().as_secs_f64() / timer.positions().max(1) as f64;
        drop(timer);
        report(&samples, seconds_a_position / SECONDS_AN_HOUR, context)
    })
}

fn report(samples: &[Sample], hours_a_position: f64, context: &Context) -> Result<(), Failure> {
    let count = samples.len();
    if count < FEWEST_SAMPLES {
        return Err(ProofError::TooFewSamples.into());
    }
    let mean = |of: &dyn Fn(&Sample) -> f64| samples.iter().map(of).sum::<f64>() / count as f64;
    let positions = mean(&|sample| sample.positions);
    let bytes = mean(&|sample| sample.bytes);
    let variance = mean(&|sample| (sample.positions - positions).powi(2)) / (count - 1) as f64;
    let [hours, error] = [positions, variance.sqrt()].map(|positions| positions * hours_a_position);
    let upsets = samples.iter().filter(|sample| sample.is_upset).count();
    if context.common.json {
        return print(&answers::line(&json!({
            "core_hours": hours,
            "standard_error": error,
            "positions": positions.round(),
            "bytes": bytes.round(),
            "samples": count,
            "upsets": upsets,
        })));
    }
    let decimals = if hours < 10.0 { 3 } else { 0 };
    let [hours, error] = [hours, error].map(|hours| format!("{hours:.decimals$}"));
    let size = DecimalBytes(bytes as u64).to_string();
    print(&context.words.format("proof-estimate", args!(hours, error, size, count)))?;
    if upsets > 0 {
        print(&context.words.format("proof-estimate-upsets", args!(upsets)))?;
    }
    Ok(())
}
