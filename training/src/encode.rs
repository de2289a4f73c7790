//! Games as arrays of little-endian `u16`. `cells.bin` has each position's cells, and
//! `positions.bin` for each position its number of cells, both sides' goals, its target in 65,535ths,
//! and whether it is held out.

use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::PathBuf;

use piskvorky::fit::{Guess, Network, Sample, layout, samples};

use crate::{Outcome, weights};

/// One game in so many is held out. It is prime, so that those are of every rule.
const HELD_OUT: usize = 53;

#[derive(clap::Args)]
pub struct Options {
    /// Prints these weights' losses on the games that are held out
    #[arg(long)]
    weights: Option<PathBuf>,
    /// The folder to write
    #[arg(long, required_unless_present = "weights")]
    output: Option<PathBuf>,
    #[arg(required = true)]
    shards: Vec<PathBuf>,
}

fn write(file: &mut impl Write, numbers: &[u16]) -> Outcome<()> {
    Ok(file
        .write_all(&numbers.iter().flat_map(|number| number.to_le_bytes()).collect::<Vec<u8>>())?)
}

fn mean(values: &[f32]) -> f64 {
    values.iter().map(|&value| f64::from(value)).sum::<f64>() / values.len() as f64
}

pub fn run(options: &Options) -> Outcome<()> {
    let weights = options.weights.as_deref().map(weights).transpose()?;
    let mut files = Vec::new();
    if let Some(folder) = &options.output {
        fs::create_dir_all(folder)?;
        fs::write(folder.join("layout.json"), layout())?;
        files = vec![
            BufWriter::new(File::create(folder.join("cells.bin"))?),
            BufWriter::new(File::create(folder.join("positions.bin"))?),
        ];
    }
    let mut errors = Vec::new();
    let mut surprises = Vec::new();
    for shard in &options.shards {
        let games =
            fs::read_to_string(shard).map_err(|error| format!("{}: {error}", shard.display()))?;
        // A shard that is still being played may end in half a line.
        for (index, line) in
            games.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n')).enumerate()
        {
            let is_held_out = index % HELD_OUT == 0;
            if !is_held_out && files.is_empty() {
                continue;
            }
            let found = samples(line, weights.as_ref().filter(|_| is_held_out).map(Network::Deep));
            for Sample { cells, goals, target, guess } in found
                .ok_or_else(|| format!("{}: line {} is damaged", shard.display(), index + 1))?
            {
                if let [cell_file, position_file] = &mut files[..] {
                    write(cell_file, cells.as_flattened())?;
                    write(
                        position_file,
                        &[
                            cells.len() as u16,
                            goals[0],
                            goals[1],
                            (target * 65_535.0) as u16,
                            is_held_out.into(),
                        ],
                    )?;
                }
                if let Some(Guess { log_odds, surprise }) = guess {
                    errors.push((1.0 / (1.0 + (-log_odds).exp()) - target).powi(2));
                    surprises.extend(surprise);
                }
            }
        }
    }
    files.iter_mut().try_for_each(Write::flush)?;
    if let Some(path) = &options.weights {
        println!(
            "{}: held-out loss {:.5} for the value, {:.4} for the move",
            path.display(),
            mean(&errors),
            mean(&surprises)
        );
    }
    Ok(())
}
