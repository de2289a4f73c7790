//! One file for each command, or family of commands.

mod ask;
mod contest;
mod grundy;
pub mod grundy_file;
mod grundy_plot;
mod play;
mod review;

use std::io::{self, IsTerminal, Write};
use std::num::NonZero;

use self::ask::Ask;
use super::arguments::{Arguments, Command, Common, Play, PlayOptions};
use super::failure::{Failure, Misuse};
use super::wording::{Page, Words};
use super::{setup, usage, web};
use crate::engine::Engine;
use crate::rules::{Game, RuleError, typed};

/// Milliseconds for each position, unless `--time` says otherwise.
pub const USUAL_TIME: u64 = 1_000;
pub const REVIEW_TIME: u64 = 250;
const SOLVE_TIME: u64 = 60_000;
const DEFAULT_MEMORY: usize = 1_024;

/// The options that every command shares, with their defaults filled in.
pub struct Context {
    pub words: &'static Words,
    pub common: Common,
    pub seed: u64,
    pub threads: usize,
}

impl Context {
    pub fn engine(&self) -> Engine {
        // The rest is for the program itself and the searches' stacks.
        let tables = self.common.memory.unwrap_or(DEFAULT_MEMORY).saturating_sub(8).max(1);
        Engine::new(self.seed)
            .with_threads(self.threads)
            .with_memory(tables.saturating_mul(1_000_000))
    }

    pub fn time_or(&self, default: u64) -> u64 {
        self.common.time.unwrap_or(default)
    }

    /// How to lay text out for standard output.
    pub fn page(&self) -> Page {
        Page::new(self.words, io::stdout().is_terminal())
    }
}

pub fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, NonZero::get)
}

pub fn run(arguments: Arguments, words: &'static Words) -> Result<(), Failure> {
    let Arguments { cells, play, common, command, .. } = arguments;
    let seed = common.seed.unwrap_or_else(setup::fresh_seed);
    let context = Context { words, common, seed, threads: common.threads.unwrap_or_else(cores) };
    let command = match command {
        None => Command::Play(Play {
            game: Some(bare_game(cells)?),
            resume: None,
            record_game: None,
            options: play,
        }),
        Some(command) if cells.is_none() && play == PlayOptions::default() => command,
        Some(_) => return Err(Misuse::BeforeCommand.into()),
    };
    match command {
        Command::Play(play) => play::run(play, &context),
        Command::Web(options) => web::run(&options, &context),
        Command::Analyze(question) => ask::run(&question, Ask::Analyze, &context),
        Command::Solve(question) => ask::run(&question, Ask::Solve, &context),
        Command::Move { question, level } => {
            let level = setup::level(level.as_deref(), question.game.parse()?)?;
            ask::run(&question, Ask::Move(level), &context)
        }
        Command::Review { file, record_game } => {
            review::run(&file, record_game.as_deref(), &context)
        }
        Command::Match(options) => contest::run(&options, &context),
        Command::Grundy(options) => grundy::run(&options, &context),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut usage::command(words), "piskvorky", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
        Command::Man => Ok(super::manual::write(usage::command(words), &mut io::stdout())?),
    }
}

/// The game that `piskvorky [N]` plays. A game's name works in place of N.
fn bare_game(cells: Option<String>) -> Result<String, Failure> {
    match cells {
        None => Ok("treblecross".to_owned()),
        Some(cells) if typed::number(&cells).is_some() => Ok(format!("treblecross:{cells}")),
        Some(name) => match name.parse::<Game>() {
            Err(RuleError::UnknownGame { text }) => Err(Misuse::UnknownCommand { text }.into()),
            _ => Ok(name),
        },
    }
}

/// Writes text and a line end to standard output, at once.
fn print(text: &str) -> Result<(), Failure> {
    let mut output = anstream::stdout().lock();
    writeln!(output, "{text}")?;
    Ok(output.flush()?)
}
