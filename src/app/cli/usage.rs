//! Help and usage errors in the user's language.

use std::error::Error;
use std::ffi::OsString;

use clap::error::{ContextKind, ErrorKind};
use clap::{Arg, Command, CommandFactory, FromArgMatches};

use crate::app::cli::arguments::{Arguments, OutOfRange};
use crate::app::failure::{Failure, Misuse};
use crate::rules::{Game, RuleError, typed};
use crate::service::words::{Language, Words};

/// Looks ahead for `--lang`, since the parser's own messages need it.
pub fn language_asked_for(arguments: &[OsString]) -> Option<Language> {
    let words: Vec<&str> = arguments.iter().filter_map(|argument| argument.to_str()).collect();
    let joined = words.iter().find_map(|word| word.strip_prefix("--lang="));
    let apart = words.windows(2).find_map(|pair| (pair[0] == "--lang").then_some(pair[1]));
    joined.or(apart)?.parse().ok()
}

/// The whole command line with its help texts.
pub fn command(words: &Words) -> Command {
    let describe = |command: Command| {
        let name = command.get_name().to_owned();
        let describe_argument = |argument: Arg| {
            let heading =
                words.say(if argument.is_positional() { "help-arguments" } else { "help-options" });
            let help =
                words.say(&format!("option-{}", argument.get_id().as_str().replace('_', "-")));
            // The help texts give these in their own language.
            let takes_values = argument.get_action().takes_values();
            argument
                .help(help)
                .help_heading(heading)
                .hide_possible_values(takes_values)
                .hide_default_value(takes_values)
        };
        let usage = words.say("help-usage");
        command
            .about(words.say(&format!("about-{name}")))
            .after_help(format!("{}:\n  {}", words.say("help-example"), example(&name)))
            .help_template(format!("{{about}}\n\n{usage}: {{usage}}\n\n{{all-args}}{{after-help}}"))
            .subcommand_help_heading(words.say("help-commands"))
            .max_term_width(100)
            .mut_args(describe_argument)
    };
    describe(Arguments::command()).mut_subcommands(describe)
}

fn example(command: &str) -> &'static str {
    match command {
        "play" => "piskvorky play tictactoe --level rating --first human",
        "web" => "piskvorky web --port 8080",
        "analyze" => "piskvorky analyze tictactoe X../.O./..X",
        "solve" => "piskvorky solve mnk:6,5,4",
        "move" => "piskvorky move gomoku --moves \"h8 i9\" --level club",
        "prove" => "piskvorky prove mnk:7,7,5 --output 775.proof",
        "verify" => "piskvorky verify 775.proof",
        "frontier" => "piskvorky frontier 6 --time 10000",
        "review" => "piskvorky review game.psq",
        "puzzle" => "piskvorky puzzle gomoku --win-in 4",
        "match" => "piskvorky match tictactoe best random --games 1000",
        "grade" => "piskvorky grade treblecross submissions --html report.html",
        "grundy" => "piskvorky grundy 10000 --summary",
        "completions" => "piskvorky completions bash > piskvorky.bash",
        "man" => "piskvorky man > piskvorky.1",
        _ => "piskvorky 15 --lang cs",
    }
}

/// The arguments; `None` if help or the version was asked for, and has been printed.
pub fn parse(mut arguments: Vec<OsString>, words: &Words) -> Result<Option<Arguments>, Failure> {
    if arguments.get(1).is_some_and(|first| first == "help") {
        arguments.remove(1);
        arguments.push("--help".into());
    }
    dot_leading_dashes(&mut arguments);
    let command = command(words);
    // Else a mistyped command would pass for N, and the word after it would get the blame.
    if let Some(first) = arguments.get(1).and_then(|first| first.to_str())
        && first.starts_with(char::is_alphabetic)
        && command.find_subcommand(first).is_none()
        && let Err(RuleError::UnknownGame { text }) = first.parse::<Game>()
    {
        return Err(Misuse::UnknownCommand { text }.into());
    }
    match command
        .try_get_matches_from(arguments)
        .and_then(|matches| Arguments::from_arg_matches(&matches))
    {
        Ok(arguments) => Ok(Some(arguments)),
        Err(error) if error.use_stderr() => Err(misuse(&error).into()),
        Err(shown) => Ok(shown.print().map(|()| None)?),
    }
}

/// A picture may start with `-` for a free cell, which the parser would take for an option.
fn dot_leading_dashes(arguments: &mut [OsString]) {
    let is_picture = |text: &str| {
        text.len() >= 3 && text.chars().all(|symbol| "-._/ xo0".contains(typed::latin(symbol)))
    };
    for argument in arguments {
        if let Some(rest) = argument
            .to_str()
            .filter(|text| is_picture(text))
            .and_then(|text| text.strip_prefix('-'))
        {
            *argument = format!(".{rest}").into();
        }
    }
}

fn misuse(error: &clap::Error) -> Misuse {
    let context = |kind: ContextKind| {
        error.get(kind).map(|value| typed::excerpt(&value.to_string())).unwrap_or_default()
    };
    let argument = context(ContextKind::InvalidArg);
    let text = context(ContextKind::InvalidValue);
    let other = context(ContextKind::PriorArg);
    if let Some(&OutOfRange { most }) = error.source().and_then(|cause| cause.downcast_ref()) {
        return Misuse::OutOfRange { argument, text, most };
    }
    match error.kind() {
        ErrorKind::UnknownArgument => Misuse::UnknownArgument { argument },
        ErrorKind::InvalidSubcommand => {
            Misuse::UnknownCommand { text: context(ContextKind::InvalidSubcommand) }
        }
        ErrorKind::MissingRequiredArgument => Misuse::MissingArgument { argument },
        ErrorKind::InvalidValue if text.is_empty() => Misuse::MissingArgument { argument },
        ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues => {
            Misuse::BadValue { argument, text }
        }
        ErrorKind::ArgumentConflict if argument == other => Misuse::RepeatedArgument { argument },
        ErrorKind::ArgumentConflict => Misuse::Conflict { argument, other },
        other => Misuse::Unparsed { detail: other.to_string() },
    }
}
