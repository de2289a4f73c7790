//! A shard of self-play: a file of games, one a line, that follow from its number alone.

use std::fs::OpenOptions;
use std::io::{Read, Write};
use std::path::PathBuf;

use piskvorky::fit::{Network, Teacher};

use crate::{Outcome, weights};

/// The games take turns in this order. A third are on 20×20, Gomocup's main board.
pub const GAMES: [&str; 6] = ["gomoku", "gomoku:20", "renju", "gomoku-exact", "gomoku:20", "caro"];
/// Now and then a move strays, since a search meets mostly poor positions.
pub const STRAYING: f64 = 0.04;

#[derive(clap::Args)]
pub struct Options {
    weights: PathBuf,
    /// Shards of different numbers have different games
    number: u32,
    output: PathBuf,
    #[arg(long, default_value_t = 1000)]
    games: u32,
    /// For each move
    #[arg(long, default_value_t = 500, value_parser = clap::value_parser!(u64).range(100..))]
    nodes: u64,
}

pub fn play(options: &Options) -> Outcome<()> {
    let weights = weights(&options.weights)?;
    let teacher = Teacher { network: Network::Deep(&weights), nodes: options.nodes };
    let mut file = OpenOptions::new().read(true).append(true).create(true).open(&options.output)?;
    file.try_lock()?;
    let mut played = String::new();
    file.read_to_string(&mut played)?;
    // A run that was killed may have left half a line.
    file.set_len(played.rfind('\n').map_or(0, |end| end as u64 + 1))?;
    for index in played.matches('\n').count() as u32..options.games {
        let game = GAMES[index as usize % GAMES.len()].parse()?;
        let seed = u64::from(options.number) << 32 | u64::from(index);
        let line = teacher.play(game, seed, STRAYING);
        file.write_all((line + "\n").as_bytes())?;
    }
    Ok(())
}

#[test]
fn a_shard_that_was_cut_off_goes_on_to_the_same_games() {
    let output = std::env::temp_dir().join(format!("piskvorky-shard-{}", std::process::id()));
    let options = Options {
        weights: "../src/search/network/deep/weights.bin".into(),
        number: 7,
        output: output.clone(),
        games: 6,
        nodes: 200,
    };
    play(&options).unwrap();
    let whole = std::fs::read_to_string(&output).unwrap();
    std::fs::write(&output, &whole[..whole.len() / 2]).unwrap();
    play(&options).unwrap();
    assert_eq!(std::fs::read_to_string(&output).unwrap(), whole);
    assert!(whole.lines().all(|line| {
        piskvorky::fit::samples(line, None).is_some_and(|samples| !samples.is_empty())
    }));
    std::fs::remove_file(output).unwrap();
}
