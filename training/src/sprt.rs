//! A sequential test at equal time, between two sets of weights or two builds.
//!
//! Each opening is played from both sides, and the pair counts as one trial. The log-likelihood
//! ratio is the usual normal approximation, with the variance of the trials so far.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use piskvorky::engine::Engine;
use piskvorky::fit::{Margins, Weights};
use piskvorky::rules::Game;

use crate::pairs::{Conditions, Players};
use crate::players::{Build, MEMORY, Player};
use crate::{Outcome, margins, weights};

/// For 5% of errors either way.
const BOUND: f64 = 2.944;
/// Before that, the variance is not known well enough.
const FEWEST_PAIRS: usize = 20;

#[derive(clap::Args)]
pub struct Options {
    candidate: PathBuf,
    current: PathBuf,
    /// The two are builds of pbrain-piskvorky, and no weights
    #[arg(long)]
    builds: bool,
    /// A file of margins for the candidate, as `tune` prints them
    #[arg(long, conflicts_with = "builds")]
    margins: Option<PathBuf>,
    /// The milliseconds that a build has for a whole game
    #[arg(long, requires = "builds")]
    clock: Option<u64>,
    /// The gain in Elo that is tested against none
    #[arg(long, default_value_t = 20.0)]
    gain: f64,
    #[arg(long, default_value_t = 2000)]
    most_pairs: usize,
    /// Plays all those pairs, for a score that the stop has not biased
    #[arg(long)]
    to_the_end: bool,
    #[command(flatten)]
    conditions: Conditions,
}

enum Entrant {
    Weights(Arc<Weights>, Box<Margins>),
    Build(PathBuf),
}

impl Entrant {
    fn player(&self, game: Game, seed: u64) -> Outcome<Box<dyn Player>> {
        Ok(match self {
            Entrant::Build(path) => Box::new(Build::start(path, game)?),
            Entrant::Weights(weights, margins) => Box::new(
                Engine::new(seed).with_memory(MEMORY).with_weights(weights.clone(), **margins),
            ),
        })
    }
}

fn mean_and_variance(trials: &[f64]) -> (f64, f64) {
    let count = trials.len() as f64;
    let mean = trials.iter().sum::<f64>() / count;
    (mean, trials.iter().map(|trial| (trial - mean).powi(2)).sum::<f64>() / count)
}

/// Half of the mean's 95% interval.
fn error(trials: &[f64]) -> f64 {
    1.96 * (mean_and_variance(trials).1 / trials.len() as f64).sqrt()
}

/// The trials' mean, and the log-likelihood ratio of a gain of so many Elo against none.
fn evidence(trials: &[f64], gain: f64) -> (f64, f64) {
    let count = trials.len() as f64;
    let (mean, variance) = mean_and_variance(trials);
    let better = 1.0 / (1.0 + 10f64.powf(-gain / 400.0));
    (mean, count * (better - 0.5) * (2.0 * mean - 0.5 - better) / (2.0 * variance.max(1e-3)))
}

pub fn run(options: &Options) -> Outcome<()> {
    let entrant = |path: &PathBuf, changes: Option<&Path>| -> Outcome<Entrant> {
        if options.builds {
            return Ok(Entrant::Build(path.clone()));
        }
        Ok(Entrant::Weights(Arc::new(weights(path)?), Box::new(margins::read(changes)?)))
    };
    let candidate = entrant(&options.candidate, options.margins.as_deref())?;
    let current = entrant(&options.current, None)?;
    let trial = |number: u64| {
        let players = |game: Game| -> Outcome<Players> {
            Ok([candidate.player(game, number)?, current.player(game, number)?])
        };
        options.conditions.pair(number, options.clock.map(Duration::from_millis), players)
    };
    options.conditions.run(trial, |results| {
        let mut trials = Vec::new();
        for trial in results {
            trials.push(trial?);
            let (mean, ratio) = evidence(&trials, options.gain);
            let is_decided = trials.len() >= FEWEST_PAIRS && ratio.abs() >= BOUND;
            let is_last = is_decided && !options.to_the_end || trials.len() >= options.most_pairs;
            if is_last || trials.len() % 25 == 0 {
                let games = 2 * trials.len();
                let [score, error] = [mean, error(&trials)].map(|share| 100.0 * share);
                println!(
                    "{games} games: {score:.1} ± {error:.1}%, log-likelihood ratio {ratio:.2}"
                );
            }
            if is_last && is_decided {
                return if ratio > 0.0 { Ok(()) } else { Err("the candidate is no better".into()) };
            } else if is_last {
                break;
            }
        }
        Err("the test is undecided".into())
    })
}

#[test]
fn the_ratio_is_that_of_two_normal_likelihoods() {
    let trials = [0.25, 0.5, 0.75, 1.0];
    // A gain of 400 log10(1.5) Elo is a score of 60%, and the variance is 5/64.
    let log_likelihood = |mean: f64| {
        trials.iter().map(|trial: &f64| -(trial - mean).powi(2) * 32.0 / 5.0).sum::<f64>()
    };
    let (mean, ratio) = evidence(&trials, 400.0 * 1.5f64.log10());
    assert!(mean == 0.625 && (ratio - log_likelihood(0.6) + log_likelihood(0.5)).abs() < 1e-9);
}
