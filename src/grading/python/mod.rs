//! The harness in which Python programs run.

use super::files::File;

/// Relative to the program's copy.
pub const HARNESS: &str = ".piskvorky/piskvorky_harness.py";

macro_rules! modules {
    ($($name:literal),*) => {
        [$((concat!(".piskvorky/", $name), include_str!($name))),*]
    };
}

/// The files to put beside the program's.
pub fn harness() -> impl Iterator<Item = File> {
    let modules = modules![
        "piskvorky_boards.py",
        "piskvorky_caller.py",
        "piskvorky_console.py",
        "piskvorky_dialogue.py",
        "piskvorky_finder.py",
        "piskvorky_guard.py",
        "piskvorky_harness.py",
        "piskvorky_loader.py",
        "piskvorky_lots.py",
        "piskvorky_stand_ins.py"
    ];
    modules.into_iter().map(|(name, text)| File { name: name.to_owned(), bytes: text.into() })
}
