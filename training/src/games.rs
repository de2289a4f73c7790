//! The games of some shards. They stay text until they are needed, since a position's samples take 3 kB.

use std::path::PathBuf;

use piskvorky::fit::{Network, Sample, samples};

use crate::Outcome;

/// One game in so many is held out. It is prime, so that those are of every rule.
const HELD_OUT: usize = 53;

#[derive(Default)]
pub struct Games {
    pub training: Vec<String>,
    pub held_out: Vec<String>,
}

impl Games {
    pub fn read(shards: &[PathBuf]) -> Outcome<Games> {
        let mut games = Games::default();
        for shard in shards {
            let text = std::fs::read_to_string(shard)
                .map_err(|error| format!("{}: {error}", shard.display()))?;
            // A shard that is still being played may end in half a line.
            let lines = text.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n'));
            for (index, line) in lines.enumerate() {
                let list =
                    if index % HELD_OUT == 0 { &mut games.held_out } else { &mut games.training };
                list.push(line.to_owned());
            }
        }
        Ok(games)
    }
}

/// With a `network`, each has its guess.
pub fn encoded(games: &[String], network: Option<Network>) -> Outcome<Vec<Sample>> {
    let mut all = Vec::new();
    for game in games {
        all.extend(samples(game, network).ok_or_else(|| format!("this game is damaged: {game}"))?);
    }
    Ok(all)
}
