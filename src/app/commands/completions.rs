//! `completions`: a script that completes commands, options, games and levels.

use std::io::{self, Write};

use clap::builder::PossibleValuesParser;
use clap::{Arg, Command, ValueHint};
use clap_complete::Shell;

use crate::players::Level;
use crate::rules::Game;

const GAMES: [&str; 8] =
    ["treblecross", "row", "tictactoe", "mnk:", "gomoku", "gomoku-exact", "renju", "caro"];

/// The real parser takes more than can be listed, so only the script is given these values.
fn with_suggestions(argument: Arg) -> Arg {
    let levels = Level::all_for(Game::GOMOKU).map(|level| level.to_string());
    match argument.get_id().as_str() {
        "game" | "record_game" => argument.value_parser(GAMES),
        "level" | "player" | "opponents" => {
            argument.value_parser(PossibleValuesParser::new(levels))
        }
        _ if argument.get_action().takes_values()
            && argument.get_value_hint() == ValueHint::Unknown =>
        {
            argument.value_hint(ValueHint::Other)
        }
        _ => argument,
    }
}

pub fn write(shell: Shell, command: Command, output: &mut impl Write) -> io::Result<()> {
    let mut command = command
        .mut_args(with_suggestions)
        .mut_subcommands(|subcommand| subcommand.mut_args(with_suggestions));
    // The generator panics on a failed write, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "piskvorky", &mut script);
    output.write_all(&script)
}
