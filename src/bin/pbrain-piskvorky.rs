//! The gomoku engine, speaking the Gomocup protocol on standard input and output.

fn main() -> std::process::ExitCode {
    piskvorky::app::brain_main()
}
