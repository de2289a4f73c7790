//! A shard of lessons for the network of proofs, which follow from its number alone.

use std::path::PathBuf;

use piskvorky::fit::lessons;

use crate::{Outcome, weights};

/// The games take turns in this order.
const GAMES: [&str; 8] =
    ["gomoku", "renju", "gomoku", "gomoku-exact", "gomoku", "renju", "gomoku:20", "caro"];

#[derive(clap::Args)]
pub struct Options {
    /// Those of the network of proofs
    weights: PathBuf,
    /// Shards of different numbers have different positions
    number: u32,
    output: PathBuf,
    #[arg(long, default_value_t = 1000)]
    searches: u32,
    /// For each search
    #[arg(long, default_value_t = 50_000)]
    nodes: u64,
}

pub fn run(options: &Options) -> Outcome<()> {
    let weights = weights(&options.weights)?;
    let mut text = String::new();
    for index in 0..options.searches {
        let game = GAMES[index as usize % GAMES.len()].parse()?;
        let seed = u64::from(options.number) << 32 | u64::from(index);
        text += &lessons(game, seed, &weights, options.nodes);
    }
    Ok(std::fs::write(&options.output, text)?)
}

#[test]
fn the_network_of_proofs_knows_new_lessons_better_than_the_playing_one() {
    use piskvorky::fit::{Network, Weights};

    let of_game = |(seed, game): (u64, &str)| {
        lessons(game.parse().unwrap(), seed, Weights::of_proofs(), 10_000)
    };
    let text: String = (0..).zip(GAMES.repeat(3)).map(of_game).collect();
    let lines: Vec<String> = text.lines().map(str::to_owned).collect();
    let error = |weights: &Weights| {
        let samples = crate::games::encoded(&lines, Some(Network::Deep(weights))).unwrap();
        crate::measure::losses(&samples).squared_error
    };
    assert!(lines.len() > 200 && 2.0 * error(Weights::of_proofs()) < error(Weights::trained()));
}
