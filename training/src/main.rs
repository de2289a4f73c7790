//! The parts of a round of training. `round.sh` puts them together.

mod calibration;
mod games;
mod margins;
mod measure;
mod network;
mod pairs;
mod players;
mod shard;
mod sprt;
mod teach;
mod train;
mod tuner;

use std::error::Error;
use std::path::Path;

use clap::Parser;
use piskvorky::fit::Weights;

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

#[derive(Parser)]
enum Command {
    /// Plays one shard of self-play, or what is left of it
    Play(shard::Options),
    /// Writes one shard of lessons on the sizes of proofs
    Teach(teach::Options),
    /// Fits the network to some shards, and writes its weights
    Train(train::Options),
    /// Prints some weights' losses on the games that training holds out
    Measure(measure::Options),
    /// Plays games in which no move strays, and prints how they ended by the search's estimate
    Calibration(calibration::Options),
    /// Plays pairs of games until it is clear whether the candidate is better; fails if it is not
    Test(sprt::Options),
    /// Tunes the search's margins for some weights, and prints them
    Tune(tuner::Options),
}

fn weights(path: &Path) -> Outcome<Weights> {
    let read = || -> Outcome<Weights> { Ok(Weights::read(&std::fs::read(path)?)?) };
    let named = |error| format!("{}: {error}", path.display()).into();
    read().map_err(named)
}

fn main() -> std::process::ExitCode {
    let outcome = match Command::parse() {
        Command::Play(options) => shard::play(&options),
        Command::Teach(options) => teach::run(&options),
        Command::Train(options) => train::run(&options),
        Command::Measure(options) => measure::run(&options),
        Command::Calibration(options) => calibration::run(&options),
        Command::Test(options) => sprt::run(&options),
        Command::Tune(options) => tuner::run(&options),
    };
    outcome.map_or_else(
        |error| {
            eprintln!("{error}");
            std::process::ExitCode::FAILURE
        },
        |()| std::process::ExitCode::SUCCESS,
    )
}
