//! The command line's grammar. Its help texts are in `locales/`, by command and argument name.

use std::path::PathBuf;

use clap::builder::PossibleValue;
use clap::{ArgAction, Args, Parser, Subcommand, ValueEnum};

use crate::engine::WinBy;
use crate::engine::puzzle::LONGEST_PUZZLE;
use crate::rules::{Game, Opening, typed};
use crate::service::MOST_LINES;
use crate::service::words::Language;

const MOST_GAMES: usize = 1_000_000_000;

/// Each two moves more make some fifty times the jobs, and all their names are held at once.
const DEEPEST_SPLIT: usize = 6;

fn positive(most: usize) -> impl Fn(&str) -> Result<usize, OutOfRange> + Clone {
    move |text| {
        typed::number(text).filter(|number| (1..=most).contains(number)).ok_or(OutOfRange { most })
    }
}

/// Carries a limit through the parser, for `usage` to word.
#[derive(Debug)]
pub struct OutOfRange {
    pub most: usize,
}

impl std::fmt::Display for OutOfRange {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "1..={}", self.most)
    }
}

impl std::error::Error for OutOfRange {}

impl ValueEnum for Language {
    fn value_variants<'a>() -> &'a [Language] {
        <Language as strum::VariantArray>::VARIANTS
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.to_string()))
    }
}

impl ValueEnum for Opening {
    fn value_variants<'a>() -> &'a [Opening] {
        <Opening as strum::VariantArray>::VARIANTS
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.to_string()))
    }
}

#[derive(Parser)]
#[command(
    name = "piskvorky",
    version,
    disable_help_flag = true,
    disable_version_flag = true,
    disable_help_subcommand = true
)]
pub struct Arguments {
    #[arg(value_name = "N")]
    pub cells: Option<String>,
    #[command(flatten)]
    pub play: PlayOptions,
    #[command(flatten)]
    pub common: Common,
    #[command(subcommand)]
    pub command: Option<Command>,
    #[arg(short, long, global = true, action = ArgAction::Help, display_order = 200)]
    help: Option<bool>,
    #[arg(short = 'V', long, action = ArgAction::Version, display_order = 201)]
    version: Option<bool>,
}

#[derive(Args, Clone, Copy, Default)]
#[command(next_display_order = 100)]
pub struct Common {
    #[arg(long, global = true, value_name = "cs|ru|en", ignore_case = true)]
    pub lang: Option<Language>,
    #[arg(long, global = true, value_name = "S")]
    pub seed: Option<u64>,
    #[arg(long, global = true, value_name = "MS")]
    pub time: Option<u64>,
    #[arg(long, global = true, value_name = "T", value_parser = positive(256))]
    pub threads: Option<usize>,
    #[arg(long, global = true, value_name = "MB", value_parser = positive(1 << 24))]
    pub memory: Option<usize>,
    #[arg(long, global = true)]
    pub json: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum First {
    Human,
    Computer,
    Random,
}

#[derive(Args, Default, PartialEq)]
pub struct PlayOptions {
    #[arg(long, value_name = "human|computer|random", ignore_case = true)]
    pub first: Option<First>,
    #[arg(long)]
    pub level: Option<String>,
    #[arg(long, value_name = "MS")]
    pub delay: Option<u64>,
    #[arg(long)]
    pub moves: Option<String>,
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
}

#[derive(Args)]
pub struct Play {
    #[arg(required_unless_present = "resume", conflicts_with = "resume")]
    pub game: Option<String>,
    #[arg(long, value_name = "FILE", conflicts_with_all = ["moves", "first"])]
    pub resume: Option<PathBuf>,
    #[arg(long = "game", value_name = "GAME", conflicts_with = "game")]
    pub record_game: Option<String>,
    #[arg(long, value_name = "N", requires = "resume", conflicts_with = "game", value_parser = positive(MOST_GAMES))]
    pub number: Option<usize>,
    #[arg(long, value_name = "RULE", ignore_case = true, conflicts_with = "resume")]
    pub opening: Option<Opening>,
    #[command(flatten)]
    pub options: PlayOptions,
}

#[derive(Args)]
pub struct Review {
    pub file: PathBuf,
    #[arg(long = "game", value_name = "GAME")]
    pub record_game: Option<String>,
    #[arg(long, value_name = "N", value_parser = positive(MOST_GAMES))]
    pub number: Option<usize>,
    #[arg(long, conflicts_with = "number")]
    pub list: bool,
    #[arg(long, conflicts_with_all = ["number", "list"])]
    pub all: bool,
    #[arg(long = "player", value_name = "NAME", requires = "all")]
    pub pupil: Option<String>,
}

#[derive(Args)]
pub struct Question {
    pub game: String,
    pub position: Option<String>,
    #[arg(long, conflicts_with = "position")]
    pub moves: Option<String>,
}

#[derive(Args)]
pub struct Prove {
    pub game: String,
    #[arg(value_name = "POSITION")]
    pub picture: Option<String>,
    #[arg(long, conflicts_with = "picture")]
    pub moves: Option<String>,
    #[arg(long = "output", value_name = "FILE", required_unless_present = "estimate")]
    pub certificate_to_write: Option<PathBuf>,
    #[arg(long, value_name = "N", value_parser = positive(DEEPEST_SPLIT))]
    pub split: Option<usize>,
    #[arg(long, conflicts_with_all = ["split", "list_jobs", "job"])]
    pub whole: bool,
    #[arg(long, conflicts_with = "job")]
    pub list_jobs: bool,
    #[arg(long, value_name = "NAME")]
    pub job: Option<String>,
    #[arg(long, conflicts_with_all = ["certificate_to_write", "split", "whole", "list_jobs", "job"])]
    pub estimate: bool,
}

#[derive(Args)]
pub struct Puzzles {
    pub game: String,
    #[arg(long, value_name = "N", value_parser = positive(LONGEST_PUZZLE.into()))]
    pub win_in: Option<usize>,
    #[arg(long, value_name = "N", value_parser = positive(MOST_GAMES))]
    pub count: Option<usize>,
    #[arg(long = "html", value_name = "FILE")]
    pub worksheet: Option<PathBuf>,
}

#[derive(Args)]
pub struct Web {
    #[arg(long, value_name = "P")]
    pub port: Option<u16>,
    #[arg(long, value_name = "ADDRESS")]
    pub host: Option<String>,
    #[arg(long)]
    pub no_open: bool,
}

#[derive(Args)]
pub struct Match {
    #[arg(display_order = 0)]
    pub game: String,
    #[arg(value_name = "A", display_order = 1)]
    pub player: String,
    #[arg(value_name = "B", display_order = 2)]
    pub opponents: Vec<String>,
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = positive(MOST_GAMES))]
    pub games: usize,
    #[arg(long = "save", value_name = "FILE")]
    pub save_games: Option<PathBuf>,
    #[arg(long, value_name = "RULE", ignore_case = true)]
    pub opening: Option<Opening>,
    #[arg(long, value_name = "FILE", conflicts_with = "opening")]
    pub openings: Option<PathBuf>,
    #[arg(long = "csv", value_name = "FILE")]
    pub table_csv: Option<PathBuf>,
    #[arg(long = "html", value_name = "FILE")]
    pub table_html: Option<PathBuf>,
    #[command(flatten)]
    pub programs: Programs,
}

// How submissions are run.
#[derive(Args)]
pub struct Programs {
    #[arg(long, value_name = "COMMAND")]
    pub python: Option<String>,
    #[arg(long, value_name = "NAME")]
    pub function: Option<String>,
    #[arg(long = "file", value_name = "WHO=FILE")]
    pub main_file: Vec<ForOne>,
    #[arg(long, value_name = "WHO=CALL")]
    pub call: Vec<ForOne>,
    #[arg(long, value_name = "WHO=A,B")]
    pub answers: Vec<ForOne>,
    #[arg(long)]
    pub unconfined: bool,
}

/// A setting for the one submission of this name.
#[derive(Clone)]
pub struct ForOne {
    pub name: String,
    pub value: String,
}

impl std::str::FromStr for ForOne {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<ForOne, Self::Err> {
        let (name, value) = text.split_once('=').ok_or("no name")?;
        Ok(ForOne { name: name.to_owned(), value: value.to_owned() })
    }
}

#[derive(Args)]
pub struct Grade {
    #[arg(value_name = "GAME", display_order = 0)]
    pub graded_game: String,
    #[arg(value_name = "PATH", required = true, display_order = 1)]
    pub paths: Vec<PathBuf>,
    #[arg(long, value_name = "FILE")]
    pub csv: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    pub html: Option<PathBuf>,
    #[arg(long, value_name = "DIR")]
    pub feedback: Option<PathBuf>,
    #[arg(long, value_name = "GRADE=N,...")]
    pub points: Option<crate::grading::report::Points>,
    #[arg(long, value_name = "ADDRESS")]
    pub page: Option<String>,
    #[command(flatten)]
    pub programs: Programs,
}

#[derive(Args)]
pub struct Grundy {
    #[arg(value_name = "N")]
    pub boards: String,
    #[arg(long)]
    pub summary: bool,
    #[arg(long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    #[arg(long, value_name = "FILE.svg")]
    pub plot: Option<PathBuf>,
    #[arg(long)]
    pub portable: bool,
}

#[derive(Subcommand)]
pub enum Command {
    Play(Play),
    Web(Web),
    #[command(alias = "analyse")]
    Analyze {
        #[command(flatten)]
        question: Question,
        #[arg(long, value_name = "fours|threats")]
        by: Option<WinBy>,
        #[arg(long, value_name = "N", value_parser = positive(MOST_LINES))]
        lines: Option<usize>,
    },
    Solve {
        #[command(flatten)]
        question: Question,
        #[arg(long, value_name = "fours|threats")]
        by: Option<WinBy>,
        #[arg(long)]
        shortest: bool,
    },
    Move {
        #[command(flatten)]
        question: Question,
        #[arg(long)]
        level: Option<String>,
    },
    Prove(Prove),
    Verify {
        #[arg(value_name = "FILE")]
        certificate: PathBuf,
    },
    Frontier {
        #[arg(value_name = "K", value_parser = positive(Game::LONGEST_RUN))]
        runs: Vec<usize>,
    },
    Review(Review),
    Puzzle(Puzzles),
    Match(Match),
    Grade(Grade),
    Grundy(Grundy),
    Completions {
        shell: clap_complete::Shell,
    },
    Man,
}
