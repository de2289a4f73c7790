//! How well some weights, as the engine uses them, fit the games that are held out.

use std::path::PathBuf;

use piskvorky::fit::{Guess, Network, Sample};

use crate::games::{Games, encoded};
use crate::network::Losses;
use crate::{Outcome, weights};

#[derive(clap::Args)]
pub struct Options {
    weights: PathBuf,
    #[arg(required = true)]
    shards: Vec<PathBuf>,
}

/// Those of the guesses that the samples hold.
pub fn losses(samples: &[Sample]) -> Losses {
    let mut losses = Losses::default();
    for sample in samples {
        let Some(Guess { log_odds, surprise, .. }) = sample.guess else { continue };
        losses.positions += 1.0;
        let error = 1.0 / (1.0 + (-log_odds).exp()) - sample.target;
        let error = sample.lesson.map_or(error, |lesson| lesson.error(log_odds));
        losses.squared_error += f64::from(error * error);
        losses.moves += f64::from(surprise.is_some());
        losses.surprise += f64::from(surprise.unwrap_or_default());
    }
    losses
}

pub fn summary(losses: Losses) -> String {
    let [value, surprise] =
        [losses.squared_error / losses.positions, losses.surprise / losses.moves];
    format!("{value:.5} for the value, {surprise:.4} for the move")
}

pub fn run(options: &Options) -> Outcome<()> {
    let weights = weights(&options.weights)?;
    let held_out = encoded(&Games::read(&options.shards)?.held_out, Some(Network::Deep(&weights)))?;
    println!("{}: held-out loss {}", options.weights.display(), summary(losses(&held_out)));
    Ok(())
}
