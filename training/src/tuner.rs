//! Tunes the search's margins by simultaneous perturbation (SPSA).
//!
//! Each pair of games is between two sets that lie a step to either side of the present one, in a
//! random direction. The present one then moves a little towards the winner.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};

use piskvorky::engine::Engine;
use piskvorky::fit::Margins;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::pairs::{Conditions, Players};
use crate::players::MEMORY;
use crate::{Outcome, margins, weights};

const PAIRS_PER_REPORT: u64 = 250;

#[derive(clap::Args)]
pub struct Options {
    weights: PathBuf,
    /// A file of margins to start from, as this prints them
    #[arg(long)]
    margins: Option<PathBuf>,
    /// Runs of different seeds have different openings
    #[arg(long, default_value_t = 1)]
    seed: u32,
    #[arg(long, default_value_t = 10_000)]
    pairs: u64,
    /// The share of a step that the first pair moves by, if one set wins both games
    #[arg(long, default_value_t = 0.06)]
    rate: f64,
    #[command(flatten)]
    conditions: Conditions,
}

/// By figure, how many of its steps it lies from where the tuning started.
#[derive(Clone)]
struct Offsets(Vec<f64>);

impl Offsets {
    fn random_direction(&self, seed: u64) -> Offsets {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        Offsets(self.0.iter().map(|_| if random.random() { 1.0 } else { -1.0 }).collect())
    }

    fn moved(&self, direction: &Offsets, steps: f64) -> Offsets {
        Offsets(self.0.iter().zip(&direction.0).map(|(own, way)| own + steps * way).collect())
    }

    fn applied_to(&self, mut margins: Margins) -> Margins {
        for (figure, offset) in margins.figures().into_iter().zip(&self.0) {
            *figure.value += (f64::from(figure.step) * offset).round() as i32;
        }
        margins
    }
}

/// Plays one pair, in which `score` gives that of the first of two sets, and learns from it.
fn learn(
    present: &Mutex<Offsets>,
    number: u64,
    rate: f64,
    score: impl FnOnce([Offsets; 2]) -> Outcome<f64>,
) -> Outcome<Offsets> {
    let lock = || present.lock().unwrap_or_else(PoisonError::into_inner);
    let start = lock().clone();
    let direction = start.random_direction(number);
    let lead = 2.0 * score([1.0, -1.0].map(|steps| start.moved(&direction, steps)))? - 1.0;
    let mut present = lock();
    *present = present.moved(&direction, rate * lead);
    Ok(present.clone())
}

pub fn run(options: &Options) -> Outcome<()> {
    let weights = Arc::new(weights(&options.weights)?);
    let mut start = margins::read(options.margins.as_deref())?;
    let present = Mutex::new(Offsets(vec![0.0; start.figures().len()]));
    let trial = |number: u64| {
        // It ends at a quarter, so that the last games' luck counts for little.
        let rate = options.rate / (1.0 + 3.0 * number as f64 / options.pairs as f64);
        let number = u64::from(options.seed) << 32 | number;
        learn(&present, number, rate, |sets| {
            let engine = |set: &Offsets| {
                let engine = Engine::new(number).with_memory(MEMORY);
                Box::new(engine.with_weights(weights.clone(), set.applied_to(start))) as _
            };
            options
                .conditions
                .pair(number, None, |_| -> Outcome<Players> { Ok(sets.each_ref().map(engine)) })
        })
    };
    options.conditions.run(trial, |results| {
        for (pairs, offsets) in (1..=options.pairs).zip(results) {
            let margins = offsets?.applied_to(start);
            if pairs % PAIRS_PER_REPORT == 0 || pairs == options.pairs {
                println!("after {pairs} pairs: {}", margins::text(margins));
            }
        }
        Ok(())
    })
}

#[test]
fn it_finds_the_top_of_a_hill_from_games_of_luck() {
    let top = [2.0, -3.0, 0.0];
    let height =
        |set: &Offsets| -set.0.iter().zip(top).map(|(at, top)| (at - top).powi(2)).sum::<f64>();
    let present = Mutex::new(Offsets(vec![0.0; 3]));
    let mut random = ChaCha8Rng::seed_from_u64(1);
    for number in 0..5_000 {
        learn(&present, number, 0.02, |[one, other]| {
            let chance = 1.0 / (1.0 + ((height(&other) - height(&one)) / 10.0).exp());
            Ok(f64::from(random.random_bool(chance)))
        })
        .unwrap();
    }
    assert!(height(&present.lock().unwrap()) > -1.0);
}
