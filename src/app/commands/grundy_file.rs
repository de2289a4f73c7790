//! A table of Grundy values in a file, as `n value` lines, and going on with one.

use std::fs::File;
use std::io::{self, BufRead, BufReader, ErrorKind, Write};
use std::path::Path;

use crate::app::failure::Failure;
use crate::app::system::files::{Existing, write_atomically};
use crate::app::system::input::Lines;
use crate::engine::Grundy;
use crate::rules::typed;

pub fn write_lines(output: &mut dyn Write, first: usize, values: &[u16]) -> io::Result<()> {
    (first..).zip(values).try_for_each(|(cells, value)| writeln!(output, "{cells} {value}"))?;
    output.flush()
}

/// Loads what the file holds into an empty table. Returns the file, ready for more lines, and
/// the number of its values. A file that is no such table is left as it is.
pub fn resume(path: &Path, grundy: &mut Grundy) -> Result<(File, usize), Failure> {
    let loaded = match File::open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(Failure::reading(error)),
        Ok(file) if file.metadata().is_ok_and(|metadata| !metadata.is_file()) => Ok(None),
        Ok(file) => load(BufReader::new(file), grundy).map(Some),
    };
    let comments = loaded.map_err(|failure| failure.in_file(path))?;
    let values = &grundy.values()[1..];
    if let Some(comments) = comments {
        // This drops a half-written line, and whatever an editor did to the encoding.
        write_atomically(path, Existing::Replace, |file| {
            file.write_all(comments.as_bytes())?;
            write_lines(file, 1, values)
        })?;
    }
    let file = File::options().create(true).append(true).open(path);
    Ok((file.map_err(|error| Failure::from(error).in_file(path))?, values.len()))
}

/// Fills an empty table. Returns the file's `#` comments, which b-files may have.
pub fn load(source: impl BufRead, grundy: &mut Grundy) -> Result<String, Failure> {
    let mut lines = Lines::new(source);
    let (mut comments, mut line) = (String::new(), 0);
    while let Some(read) = lines.read()? {
        line += 1;
        let text = read.text()?;
        let (text, cells) = (typed::trim(&text), grundy.values().len());
        if text.starts_with('#') {
            comments += &format!("{text}\n");
        } else if lines.is_finished() {
            // Without its line end the last line may be cut short, but it must fit its place.
            let start = text.split_whitespace().collect::<Vec<&str>>().join(" ");
            let fits = |value: &u16| format!("{cells} {value}").starts_with(&start);
            grundy.push_saved(
                grundy.by_definition(cells).filter(fits).ok_or(Failure::NoGrundyTable { line })?,
            );
        } else if !text.is_empty() {
            grundy.push_saved(value_of(text, cells).ok_or(Failure::NoGrundyTable { line })?);
        }
    }
    check_sample(grundy)?;
    Ok(comments)
}

fn value_of(text: &str, cells: usize) -> Option<u16> {
    let (number, value) = text.split_once(typed::is_blank)?;
    typed::number(number).filter(|&number| number == cells)?;
    typed::number(value)?.try_into().ok()
}

/// Recomputes the start in full, and by the definition the end and a spread of boards between.
fn check_sample(grundy: &Grundy) -> Result<(), Failure> {
    const START: usize = 20_000;
    let (saved, last) = (grundy.values(), grundy.values().len() - 1);
    let mut fresh = Grundy::new(1);
    fresh.extend_to(last.min(START));
    let wrong_start = fresh.values().iter().zip(saved).position(|(right, saved)| right != saved);
    let mut sample = (START..last).step_by(last / 100 + 1).chain(last.saturating_sub(20)..=last);
    match wrong_start
        .or_else(|| sample.find(|&cells| grundy.by_definition(cells) != saved.get(cells).copied()))
    {
        Some(cells) => Err(Failure::WrongGrundyValue { cells }),
        None => Ok(()),
    }
}
