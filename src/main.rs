//! The `piskvorky` program.

fn main() -> std::process::ExitCode {
    piskvorky::app::main()
}
