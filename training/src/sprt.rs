//! A sequential test between two sets of weights at equal time.
//!
//! Each opening is played from both sides, and the pair counts as one trial. The log-likelihood
//! ratio is the usual normal approximation, with the variance of the trials so far.

use std::path::PathBuf;
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use piskvorky::engine::{Clock, Engine};
use piskvorky::fit::{Network, Teacher, Weights, opening};
use piskvorky::players::Level;
use piskvorky::rules::{Game, Seat};

use crate::{Outcome, weights};

/// For 5% of errors either way.
const BOUND: f64 = 2.944;
/// Before that, the variance is not known well enough.
const FEWEST_PAIRS: usize = 20;
const LONGEST_GAME: usize = 150;
const OPENING_JUDGE: Teacher = Teacher { network: Network::Simple, nodes: 10_000 };
const OPENING_MARGIN: i32 = 100;

#[derive(clap::Args)]
pub struct Options {
    candidate: PathBuf,
    current: PathBuf,
    /// For each move
    #[arg(long, default_value_t = 50)]
    milliseconds: u64,
    /// The gain in Elo that is tested against none
    #[arg(long, default_value_t = 20.0)]
    gain: f64,
    #[arg(long, default_value_t = 2000)]
    most_pairs: usize,
    /// How many games are played at once
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..))]
    jobs: u64,
    /// They take turns
    #[arg(long, value_delimiter = ' ', default_value = "gomoku renju gomoku gomoku-exact")]
    games: Vec<Game>,
}

struct Timer(Instant, Duration);

impl Clock for Timer {
    fn spent(&self) -> f64 {
        self.0.elapsed().div_duration_f64(self.1)
    }
}

/// The first player's mean score over both sides of an opening.
fn pair(players: &[Arc<Weights>; 2], number: u64, options: &Options) -> f64 {
    // From the top, so that no shard has the same seeds.
    let start = opening(
        options.games[number as usize % options.games.len()],
        !number,
        OPENING_JUDGE,
        OPENING_MARGIN,
    );
    let score = |seat: Seat| {
        let mut engines = players
            .clone()
            .map(|weights| Engine::new(number).with_memory(16 << 20).with_weights(weights));
        let mut history = start.clone();
        while let Some(turn) = history.turn().filter(|_| history.moves().len() < LONGEST_GAME) {
            let timer = Timer(Instant::now(), Duration::from_millis(options.milliseconds));
            let cell = engines[usize::from(turn.seat != seat)].choose(
                history.position(),
                Level::Best,
                &timer,
            );
            history.play(cell.expect("a move is due")).expect("the engine's moves are legal");
        }
        history.winner().map_or(0.5, |winner| f64::from(winner == seat))
    };
    (score(Seat::First) + score(Seat::Second)) / 2.0
}

/// The trials' mean, and the log-likelihood ratio of a gain of so many Elo against none.
fn evidence(trials: &[f64], gain: f64) -> (f64, f64) {
    let count = trials.len() as f64;
    let mean = trials.iter().sum::<f64>() / count;
    let variance = trials.iter().map(|trial| (trial - mean).powi(2)).sum::<f64>() / count;
    let better = 1.0 / (1.0 + 10f64.powf(-gain / 400.0));
    (mean, count * (better - 0.5) * (2.0 * mean - 0.5 - better) / (2.0 * variance.max(1e-3)))
}

pub fn run(options: &Options) -> Outcome<()> {
    let players = [weights(&options.candidate)?, weights(&options.current)?].map(Arc::new);
    let (sender, results) = mpsc::channel();
    std::thread::scope(|scope| {
        for job in 0..options.jobs {
            let sender = sender.clone();
            let players = &players;
            let mut numbers = (job..).step_by(options.jobs as usize);
            scope.spawn(move || {
                numbers.try_for_each(|number| sender.send(pair(players, number, options)))
            });
        }
        let mut trials = Vec::new();
        for trial in results.into_iter().take(options.most_pairs) {
            trials.push(trial);
            let (mean, ratio) = evidence(&trials, options.gain);
            let is_decided = trials.len() >= FEWEST_PAIRS && ratio.abs() >= BOUND;
            if is_decided || trials.len() % 25 == 0 {
                println!(
                    "{} games: {:.1}%, log-likelihood ratio {ratio:.2}",
                    2 * trials.len(),
                    100.0 * mean
                );
            }
            if is_decided {
                return if ratio > 0.0 { Ok(()) } else { Err("the candidate is no better".into()) };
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
