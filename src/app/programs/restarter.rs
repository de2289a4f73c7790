//! Starts a compiled program afresh for each game, from one process that is already confined.
//! Confining takes five times as long as such a game.
//!
//! The restarter shares the program's input and output. It reads a line that starts with `START`,
//! runs the program, and prints a note when that has started and another when it has ended.

use std::ffi::OsString;
use std::io::{self, BufRead, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, ExitStatus};
use std::sync::Arc;

use super::launch::SEED;

const START: &str = "\u{4}start ";
const NOTE: &[u8] = b"\0\x04note ";
const NOTE_LENGTH: usize = NOTE.len() + 12;

/// A program could forge one, so nothing is done to another process on its word.
pub enum Note {
    Started(u32),
    Ended(ExitStatus),
}

pub fn order(seed: u64, argument: Option<&str>) -> Vec<u8> {
    format!("\n{START}{seed} {}\n", argument.unwrap_or_default()).into()
}

/// Takes the first note out of a program's output, looking from this place on.
pub fn take_note(bytes: &mut Vec<u8>, from: usize) -> Option<Note> {
    let from = from.saturating_sub(NOTE_LENGTH).min(bytes.len());
    let start =
        from + bytes[from..].windows(NOTE_LENGTH).position(|window| window.starts_with(NOTE))?;
    let note: Vec<u8> = bytes.drain(start..start + NOTE_LENGTH).skip(NOTE.len()).collect();
    let number: i32 = str::from_utf8(&note[1..]).ok()?.trim().parse().ok()?;
    Some(if note[0] == b's' {
        Note::Started(number as u32)
    } else {
        Note::Ended(ExitStatus::from_raw(number))
    })
}

fn tell(kind: char, number: i32) -> io::Result<()> {
    let mut output = io::stdout();
    output.write_all(&[NOTE, format!("{kind}{number:11}").as_bytes()].concat())?;
    output.flush()
}

pub fn serve(program: &OsString, arguments: &[OsString]) -> io::Result<()> {
    // A game is ended by this signal to the whole group.
    signal_hook::flag::register(signal_hook::consts::SIGTERM, Arc::default())?;
    for line in io::stdin().lock().split(b'\n') {
        let line = line?;
        // Other lines are what the last game left unread.
        let Some((seed, argument)) =
            str::from_utf8(&line).ok().and_then(|line| line.strip_prefix(START)?.split_once(' '))
        else {
            continue;
        };
        let mut command = Command::new(program);
        command.args(arguments).args(argument.split_whitespace()).env(SEED, seed);
        let mut attempts = 0..100;
        let mut game = loop {
            match command.spawn() {
                // Another thread's child may still hold the copy open from while it was written.
                Err(error)
                    if error.kind() == io::ErrorKind::ExecutableFileBusy
                        && attempts.next().is_some() =>
                {
                    std::thread::sleep(std::time::Duration::from_millis(10));
                }
                started => break started?,
            }
        };
        tell('s', game.id() as i32)?;
        tell('e', game.wait()?.into_raw())?;
    }
    Ok(())
}
