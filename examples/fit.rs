//! Fits the gomoku weights to the engine's own games; docs/gomoku.md tells how to use it.

use std::error::Error;
use std::io;

use piskvorky::engine::fit::{fit, opening, self_play};

const USAGE: &str = "usage: fit play FIRST_SEED GAMES NODES > games.txt
       fit learn EPOCHS < games.txt > weights.txt
       fit openings COUNT > openings.txt";

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let command = arguments.next().unwrap_or_default();
    let numbers = arguments.map(|word| word.parse()).collect::<Result<Vec<u64>, _>>()?;
    match (command.as_str(), numbers.as_slice()) {
        ("play", &[first, games, nodes]) => {
            (first..first + games).for_each(|seed| println!("{}", self_play(seed, nodes)));
        }
        ("learn", &[epochs]) => {
            let report = |[estimate, promise]: [f32; 2]| {
                eprintln!("held-out loss: estimate {estimate:.5}, promise {promise:.4}")
            };
            print!("{}", fit(&io::read_to_string(io::stdin())?, epochs as usize, report));
        }
        ("openings", &[count]) => {
            for seed in 0..count {
                let history = opening(u64::MAX - seed, 30_000, 100);
                println!("{}", history.moves().iter().map(ToString::to_string).collect::<String>());
            }
        }
        _ => {
            eprintln!("{USAGE}");
            std::process::exit(2);
        }
    }
    Ok(())
}
