//! A table of Grundy values in a file: `n value` lines, with checksums in comments between them.

use std::fs::File;
use std::io::{self, BufRead, BufWriter, Write};

use crc32fast::Hasher;

use super::GrundyError;
use crate::app::failure::Failure;
use crate::app::system::input::Lines;
use crate::app::system::locked_file::LockedFile;
use crate::rules::typed;
use crate::search::grundy::Grundy;

/// The values between two writes, and two checksums: about a twentieth of a second's worth.
pub const CHUNK: usize = 4_096;
const CHECKSUM: &str = "# crc32 up to";

pub fn write_lines(output: &mut dyn Write, first: usize, values: &[u16]) -> io::Result<()> {
    (first..).zip(values).try_for_each(|(cells, value)| writeln!(output, "{cells} {value}"))?;
    output.flush()
}

/// The checksum of all values so far, each as two bytes, the low one first.
#[derive(Default)]
struct Checksum(Hasher);

impl Checksum {
    fn add(&mut self, value: u16) {
        self.0.update(&value.to_le_bytes());
    }

    fn comment(&self, cells: usize) -> String {
        format!("{CHECKSUM} {cells}: {:08x}", self.0.clone().finalize())
    }

    /// Writes values and, if they end a chunk or may be the last, their checksum.
    fn write(
        &mut self,
        output: &mut dyn Write,
        first: usize,
        values: &[u16],
        may_be_last: bool,
    ) -> io::Result<()> {
        write_lines(output, first, values)?;
        values.iter().for_each(|&value| self.add(value));
        if may_be_last || values.len() == CHUNK {
            writeln!(output, "{}", self.comment(first + values.len() - 1))?;
        }
        output.flush()
    }
}

/// Adds values to a file.
pub struct Appender {
    output: BufWriter<File>,
    checksum: Checksum,
}

impl Appender {
    /// First writes the file anew, without a half-written line or what an editor did to it.
    pub fn begin(
        locked: &mut LockedFile,
        saved: &Saved,
        values: &[u16],
    ) -> Result<Appender, Failure> {
        let mut checksum = Checksum::default();
        locked.replace(|file| {
            file.write_all(saved.comments.as_bytes())?;
            let mut chunks = (1..).step_by(CHUNK).zip(values.chunks(CHUNK));
            chunks.try_for_each(|(first, chunk)| checksum.write(file, first, chunk, false))
        })?;
        let stream = || File::options().append(true).open(locked.path());
        let file = locked.file().map_or_else(stream, File::try_clone);
        let file = file.map_err(|error| Failure::from(error).in_file(locked.path()))?;
        Ok(Appender { output: BufWriter::new(file), checksum })
    }

    pub fn write(&mut self, first: usize, values: &[u16]) -> io::Result<()> {
        self.checksum.write(&mut self.output, first, values, true)
    }
}

/// What a file holds.
#[derive(Default)]
pub struct Saved {
    /// How many values a checksum vouches for.
    pub vouched: usize,
    /// The values after those, which must be worked out again.
    doubtful: Vec<u16>,
    /// Its other `#` comments, which b-files may have.
    comments: String,
}

impl Saved {
    /// Puts the values that are vouched for into an empty table.
    pub fn read(source: impl BufRead, grundy: &mut Grundy) -> Result<Saved, Failure> {
        let mut lines = Lines::new(source);
        let mut saved = Saved::default();
        let mut checksum = Checksum::default();
        let mut line = 0;
        while let Some(read) = lines.read()? {
            line += 1;
            let text = read.text()?;
            let text = typed::trim(&text);
            let plain = || text.split_whitespace().collect::<Vec<&str>>().join(" ").to_lowercase();
            if text.starts_with('#') {
                if plain() == checksum.comment(saved.count()) {
                    saved.vouched = saved.count();
                    saved.doubtful.drain(..).for_each(|value| grundy.push_saved(value));
                } else if !is_checksum(&plain(), lines.is_finished()) {
                    saved.comments += &format!("{text}\n");
                }
            } else if lines.is_finished() && is_start_of_line(&plain(), saved.count() + 1) {
                // Without its line end, the last line may be cut short.
            } else if !text.is_empty() {
                let value =
                    value_of(text, saved.count() + 1).ok_or(GrundyError::NoGrundyTable { line })?;
                checksum.add(value);
                saved.doubtful.push(value);
            }
        }
        check_sample(grundy)?;
        Ok(saved)
    }

    pub fn count(&self) -> usize {
        self.vouched + self.doubtful.len()
    }

    /// Compares doubtful values with the right ones, from the board of `first` cells on.
    pub fn compare(&self, first: usize, right: &[u16]) -> Result<(), Failure> {
        let saved = &self.doubtful[first - self.vouched - 1..];
        let wrong = right.iter().zip(saved).position(|(right, saved)| right != saved);
        wrong.map_or(Ok(()), |offset| {
            Err(GrundyError::WrongGrundyValue { cells: first + offset }.into())
        })
    }
}

/// Fills an empty table with all of a file's values, for the fuzzer.
pub fn load(source: impl BufRead, grundy: &mut Grundy) -> Result<(), Failure> {
    let saved = Saved::read(source, grundy)?;
    grundy.extend_to(saved.count());
    saved.compare(saved.vouched + 1, &grundy.values()[saved.vouched + 1..])
}

fn is_checksum(comment: &str, may_be_cut: bool) -> bool {
    comment.starts_with(CHECKSUM) || may_be_cut && CHECKSUM.starts_with(comment)
}

fn is_start_of_line(text: &str, cells: usize) -> bool {
    format!("{cells} ").starts_with(text) || value_of(text, cells).is_some()
}

fn value_of(text: &str, cells: usize) -> Option<u16> {
    let (number, value) = text.split_once(typed::is_blank)?;
    typed::number(number).filter(|&number| number == cells)?;
    typed::number(value)?.try_into().ok()
}

/// A checksum shows only that the values are as they were written, perhaps for another game. So
/// this recomputes the start in full, and by the definition the end and a spread of boards between.
fn check_sample(grundy: &Grundy) -> Result<(), Failure> {
    const START: usize = 20_000;
    let saved = grundy.values();
    let last = grundy.values().len() - 1;
    let mut fresh = Grundy::new(1);
    fresh.extend_to(last.min(START));
    let wrong_start = fresh.values().iter().zip(saved).position(|(right, saved)| right != saved);
    let mut sample = (START..last).step_by(last / 100 + 1).chain(last.saturating_sub(20)..=last);
    match wrong_start
        .or_else(|| sample.find(|&cells| grundy.by_definition(cells) != saved.get(cells).copied()))
    {
        Some(cells) => Err(GrundyError::WrongGrundyValue { cells }.into()),
        None => Ok(()),
    }
}
