//! One file for each command, or family of commands.

mod ask;
pub mod certificate;
mod coach;
mod completions;
pub mod contest;
mod grade;
pub mod grundy;
mod man;
mod play;
mod puzzle;
mod review;

use std::io::{self, Write};

use self::ask::Ask;
use crate::app::cli::arguments::{Arguments, Command, Play, PlayOptions};
use crate::app::cli::context::Context;
use crate::app::cli::usage;
use crate::app::failure::{Failure, Misuse};
use crate::app::web;
use crate::rules::{Game, RuleError, typed};
use crate::service::words::Words;
use crate::service::{Problem, setup};

pub fn run(arguments: Arguments, words: &'static Words) -> Result<(), Failure> {
    let Arguments { cells, play, common, command, .. } = arguments;
    let context = Context::new(common, words);
    let command = match command {
        None => Command::Play(Play {
            game: Some(bare_game(cells)?),
            resume: None,
            record_game: None,
            number: None,
            opening: None,
            options: play,
        }),
        Some(command) if cells.is_none() && play == PlayOptions::default() => command,
        Some(_) => return Err(Misuse::BeforeCommand.into()),
    };
    match command {
        Command::Play(play) => play::run(play, &context),
        Command::Web(options) => web::run(&options, &context),
        Command::Analyze { question, by, lines } => {
            let problem = Problem::new(question.game.parse()?, by, lines)?;
            ask::run(&question, Ask::Analyze { problem, lists_lines: lines.is_some() }, &context)
        }
        Command::Solve { question, by, shortest } => {
            let problem = Problem::new(question.game.parse()?, by, None)?;
            ask::run(&question, Ask::Solve { problem, is_shortest: shortest }, &context)
        }
        Command::Move { question, level } => {
            let level = setup::level(level.as_deref(), question.game.parse()?)?;
            ask::run(&question, Ask::Move(level), &context)
        }
        Command::Prove(options) => certificate::prove(&options, &context),
        Command::Verify { certificate } => certificate::verify(&certificate, &context),
        Command::Frontier { runs } => certificate::frontier::run(&runs, &context),
        Command::Review(options) if options.all => coach::run(&options, &context),
        Command::Review(options) => review::run(&options, &context),
        Command::Puzzle(options) => puzzle::run(&options, &context),
        Command::Match(options) => contest::run(&options, &context),
        Command::Grade(options) => grade::run(&options, &context),
        Command::Grundy(options) => grundy::run(&options, &context),
        Command::Completions { shell } => {
            Ok(completions::write(shell, usage::command(words), &mut io::stdout())?)
        }
        Command::Man => Ok(man::write(words, &mut io::stdout())?),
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

/// Prints a remark, but on standard error if standard output holds a file's content.
fn print_beside(is_output_taken: bool, text: &str) -> Result<(), Failure> {
    if is_output_taken { Ok(writeln!(std::io::stderr(), "{text}")?) } else { print(text) }
}
