//! Running the programs, and making positions and files.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use piskvorky::engine::Clock;
use piskvorky::players::Players;
use piskvorky::record::{Format, Record};
use piskvorky::rules::{Cell, History, Position};
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use serde_json::Value as Json;

pub const PISKVORKY: &str = env!("CARGO_BIN_EXE_piskvorky");
pub const BRAIN: &str = env!("CARGO_BIN_EXE_pbrain-piskvorky");

#[derive(Debug, PartialEq)]
pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn json(&self) -> Json {
        assert_eq!(self.status, 0, "{}", self.err);
        serde_json::from_str(&self.out).unwrap()
    }

    #[track_caller]
    pub fn fails(&self, status: i32, cause: &str) {
        assert_eq!(self.status, status, "{self:?}");
        assert!(self.err.contains(cause), "no {cause:?} in {self:?}");
    }
}

/// Splits at spaces, except between double quotes.
pub fn words(line: &str) -> Vec<&str> {
    let pieces = line.split('"').enumerate();
    pieces
        .flat_map(
            |(index, piece)| {
                if index % 2 == 1 { vec![piece] } else { piece.split_whitespace().collect() }
            },
        )
        .collect()
}

pub fn command(program: &str, folder: &Path, line: &str) -> Command {
    let mut command = Command::new(program);
    command
        .args(words(line))
        .current_dir(folder)
        .env("LANGUAGE", "en")
        .env("LC_ALL", "en_US.UTF-8");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

pub fn finish(mut command: Command, input: impl AsRef<[u8]>) -> Ran {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let input = input.as_ref().to_vec();
    // The program need not read all of its input.
    let writer = std::thread::spawn(move || _ = stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    writer.join().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

pub fn run_in(folder: &Path, line: &str, input: impl AsRef<[u8]>) -> Ran {
    finish(command(PISKVORKY, folder, line), input)
}

pub fn feed(line: &str, input: impl AsRef<[u8]>) -> Ran {
    run_in(Path::new("."), line, input)
}

pub fn run(line: &str) -> Ran {
    feed(line, "")
}

pub fn history(game: &str, moves: &str) -> History {
    History::from_move_list(game.parse().unwrap(), moves).unwrap()
}

pub fn position(game: &str, moves: &str) -> Position {
    history(game, moves).position().clone()
}

pub fn names(cells: impl IntoIterator<Item = Cell>) -> String {
    cells.into_iter().map(|cell| cell.to_string()).collect::<Vec<_>>().join(" ")
}

/// A random unfinished position with so many free cells.
pub fn random_position(game: &str, free: usize, random: &mut ChaCha8Rng) -> Position {
    'attempt: loop {
        let mut position = position(game, "");
        while position.free_count() > free {
            let wins = position.winning_moves(position.mover());
            let Some(cell) =
                position.legal_moves().filter(|cell| !wins.contains(cell)).choose(random)
            else {
                continue 'attempt;
            };
            position.play(cell).unwrap();
        }
        return position;
    }
}

/// Plays a line, which must be legal.
pub fn after_line(position: &Position, line: &[Cell]) -> Position {
    line.iter().fold(position.clone(), |position, &cell| position.after(cell).unwrap())
}

/// A clock that counts positions, so that tests do not depend on the machine's speed.
pub struct Nodes {
    limit: u64,
    used: AtomicU64,
}

pub fn nodes(limit: u64) -> Nodes {
    Nodes { limit, used: AtomicU64::new(0) }
}

impl Nodes {
    pub fn used(&self) -> u64 {
        self.used.load(Relaxed)
    }
}

impl Clock for Nodes {
    fn spent(&self) -> f64 {
        self.used() as f64 / self.limit as f64
    }

    fn searched(&self, positions: u64) {
        self.used.fetch_add(positions, Relaxed);
    }
}

/// A game between strangers as a record of this format.
pub fn written(history: &History, format: Format) -> String {
    Record::new(history.clone(), Players::Others).write(format).unwrap()
}

/// A text as people and their editors save it.
pub fn as_saved(text: &str) -> Vec<Vec<u8>> {
    let windows = text.replace('\n', "\r\n");
    let utf16 =
        |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect();
    let texts = [
        format!("\u{feff}{text}"),
        text.replace('\n', "\r"),
        text.trim_end().to_owned(),
        text.to_uppercase(),
        text.to_lowercase(),
        format!("\n  {}\n", text.replace('\n', " \t\n\n ")),
    ];
    let mut forms: Vec<Vec<u8>> = texts.map(String::into_bytes).into();
    forms.push(utf16(&format!("\u{feff}{windows}"), u16::to_le_bytes));
    forms.push(utf16(&format!("\u{feff}{text}"), u16::to_be_bytes));
    forms.push(windows.into_bytes());
    forms
}
