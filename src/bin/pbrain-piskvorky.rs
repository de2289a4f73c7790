//! The gomoku engine, speaking the Gomocup protocol on standard input and output.

use std::io;
use std::process::ExitCode;

fn main() -> ExitCode {
    let is_clean = piskvorky::app::serve_gomocup(io::stdin().lock(), io::stdout().lock());
    if is_clean { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
