//! Fits the network to games of self-play.

use std::path::PathBuf;
use std::time::Instant;

use piskvorky::fit::Sample;
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use crate::Outcome;
use crate::games::{Games, encoded};
use crate::measure::summary;
use crate::network::{Optimiser, Parameters, Pass, Tables};

/// So many games are encoded and shuffled together, which takes about half a gigabyte.
const GAMES_AT_ONCE: usize = 4_000;
/// The share of the training in which the rate rises. It then falls to nothing.
const WARM_UP: f32 = 0.03;

#[derive(clap::Args)]
pub struct Options {
    /// Files of self-play
    #[arg(required = true)]
    shards: Vec<PathBuf>,
    /// The weights to write
    #[arg(long)]
    output: PathBuf,
    /// Weights to go on from
    #[arg(long)]
    start: Option<PathBuf>,
    #[arg(long, default_value_t = 2)]
    epochs: usize,
    #[arg(long, default_value_t = 0.005)]
    rate: f32,
    /// The positions in a step
    #[arg(long, default_value_t = 1024, value_parser = clap::value_parser!(u16).range(1..))]
    batch: u16,
    /// How many threads share a step
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    jobs: u16,
}

struct Trainer {
    parameters: Box<Parameters>,
    slopes: Box<Parameters>,
    tables: Tables,
    optimiser: Optimiser,
    passes: Vec<Pass>,
}

impl Trainer {
    fn new(parameters: Box<Parameters>, jobs: u16) -> Trainer {
        let tables = Tables::new();
        let passes = (0..jobs).map(|_| Pass::new(&tables)).collect();
        Trainer {
            parameters,
            slopes: bytemuck::zeroed_box(),
            tables,
            optimiser: Optimiser::new(),
            passes,
        }
    }

    fn step(&mut self, batch: &[Sample], rate: f32) {
        let Trainer { parameters, slopes, tables, optimiser, passes } = self;
        tables.fill(parameters);
        let shares = batch.chunks(batch.len().div_ceil(passes.len()));
        std::thread::scope(|scope| {
            for (pass, share) in passes.iter_mut().zip(shares) {
                let (parameters, tables) = (&**parameters, &*tables);
                scope.spawn(move || pass.run(parameters, tables, share));
            }
        });
        passes.iter_mut().for_each(|pass| pass.hand_over(tables, slopes));
        optimiser.step(parameters, slopes, rate);
    }
}

pub fn run(options: &Options) -> Outcome<()> {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let parameters = match &options.start {
        Some(path) => {
            let read = || Parameters::import(&std::fs::read(path)?);
            read().map_err(|error| format!("{}: {error}", path.display()))?
        }
        None => Parameters::random(&mut random),
    };
    let mut trainer = Trainer::new(parameters, options.jobs);
    let mut games = Games::read(&options.shards)?.training;
    let groups = games.len().div_ceil(GAMES_AT_ONCE);
    let start = Instant::now();
    for epoch in 0..options.epochs {
        games.shuffle(&mut random);
        for (group, games) in games.chunks(games.len().div_ceil(groups.max(1)).max(1)).enumerate() {
            let mut samples = encoded(games, None)?;
            samples.shuffle(&mut random);
            let batches = samples.chunks(options.batch.into());
            let steps = batches.len() as f32;
            for (step, batch) in batches.enumerate() {
                let groups_done = (epoch * groups + group) as f32 + step as f32 / steps;
                let done = groups_done / (options.epochs * groups) as f32;
                trainer.step(
                    batch,
                    options.rate * (done / WARM_UP).min((1.0 - done) / (1.0 - WARM_UP)),
                );
            }
        }
        let losses = summary(std::mem::take(&mut trainer.passes[0].losses));
        println!("epoch {}, {:.0} s: loss {losses}", epoch + 1, start.elapsed().as_secs_f32());
    }
    Ok(std::fs::write(&options.output, trainer.parameters.export())?)
}

#[test]
fn training_from_nothing_learns_a_game_by_heart() {
    use piskvorky::fit::{Network, Teacher, Weights};

    let teacher = Teacher { network: Network::Deep(Weights::trained()), nodes: 200 };
    let games = [teacher.play("gomoku".parse().unwrap(), 1, crate::shard::STRAYING)];
    let samples = encoded(&games, None).unwrap();
    let mut trainer = Trainer::new(Parameters::random(&mut ChaCha8Rng::seed_from_u64(1)), 2);
    (0..100).for_each(|_| trainer.step(&samples, 0.002));
    let weights = Weights::read(&trainer.parameters.export()).unwrap();
    let losses = crate::measure::losses(&encoded(&games, Some(Network::Deep(&weights))).unwrap());
    assert!(
        losses.squared_error < 0.005 * losses.positions && losses.surprise < 0.3 * losses.moves
    );
}
