//! `grundy`: the Grundy values of the empty Treblecross boards.

mod error;
pub mod file;
mod plot;

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

pub use self::error::GrundyError;
use self::file::{Appender, Saved};
use super::print_beside;
use crate::app::cli::arguments;
use crate::app::cli::context::Context;
use crate::app::failure::{Failure, Misuse};
use crate::app::system::locked_file::{LockedFile, is_standard_output, resolved};
use crate::app::system::timer::progress_bar;
use crate::app::system::{FileError, interrupt};
use crate::rules::typed;
use crate::search::grundy::{Grundy, Summary};
use crate::service::answers;
use crate::service::words::{Words, args};

/// Heaps are numbered in 32 bits.
const MOST_BOARDS: usize = 4_000_000_000;

pub fn run(options: &arguments::Grundy, context: &Context) -> Result<(), Failure> {
    let bad_count =
        || Misuse::BadValue { argument: "N".to_owned(), text: typed::excerpt(&options.boards) };
    let boards =
        typed::number(&options.boards).filter(|&boards| boards > 0).ok_or_else(bad_count)?;
    let mut grundy = Grundy::new(context.threads);
    if options.portable {
        grundy = grundy.portable();
    }
    reserve(&mut grundy, boards, context.common.memory)?;
    if options
        .plot
        .as_deref()
        .map(resolved)
        .is_some_and(|plot| options.output.as_deref().map(resolved) == Some(plot))
    {
        return Err(FileError::SameFile { argument: "--plot", other: "--output" }.into());
    }
    let picture = options.plot.as_deref().map(plot::lock).transpose()?;
    let is_table_printed = options.output.as_deref().is_some_and(is_standard_output);
    let is_plot_printed = options.plot.as_deref().is_some_and(is_standard_output);
    interrupt::deferred(|| {
        let reached = match &options.output {
            Some(_) if is_table_printed => stream(&mut grundy, boards, context)?,
            Some(path) => extend_file(path, &mut grundy, boards, context.words)?,
            None if options.summary || is_plot_printed => {
                compute(&mut grundy, 0, boards, context.words, |_, _| io::Result::Ok(()))?
            }
            None => stream(&mut grundy, boards, context)?,
        };
        if let Some(mut picture) = picture {
            picture
                .replace(|file| plot::draw(&grundy.values()[1..=reached], context.words, file))?;
        }
        let summary = match (options.summary, context.common.json) {
            (false, _) => return Ok(()),
            (true, true) => answers::line(&grundy.summary(reached)),
            (true, false) => describe(&grundy.summary(reached), context.words),
        };
        print_beside(is_table_printed || is_plot_printed, &summary)
    })
}

/// Goes on with the table in a file, and says how far it got. A file that is no such table, or
/// that has enough values, is left as it is.
fn extend_file(
    path: &Path,
    grundy: &mut Grundy,
    boards: usize,
    words: &Words,
) -> Result<usize, Failure> {
    let mut locked = LockedFile::take(path)?;
    let in_file = |failure: Failure| failure.in_file(path);
    let saved = locked.file().map(|file| Saved::read(io::BufReader::new(file), grundy));
    let saved = saved.transpose().map_err(in_file)?.unwrap_or_default();
    let compare = |first: usize, values: &[u16]| saved.compare(first, values);
    let known = compute(grundy, saved.vouched, boards.min(saved.count()), words, compare)
        .map_err(in_file)?;
    if known == boards || interrupt::is_requested() {
        return Ok(known);
    }
    let mut appender = Appender::begin(&mut locked, &saved, &grundy.values()[1..])?;
    let write = |first: usize, values: &[u16]| appender.write(first, values);
    compute(grundy, known, boards, words, write).map_err(|error| in_file(error.into()))
}

fn reserve(
    grundy: &mut Grundy,
    boards: usize,
    allowed_megabytes: Option<usize>,
) -> Result<(), Failure> {
    const MEGABYTE: u64 = 1_000_000;
    let needed = (grundy.bytes_for(boards) as u64).div_ceil(MEGABYTE);
    let mut system = sysinfo::System::new();
    system.refresh_memory();
    let in_container = system.cgroup_limits().map_or(u64::MAX, |limits| limits.total_memory);
    // Where the system does not tell, the allocation itself is the test.
    let free = Some(system.available_memory())
        .filter(|&bytes| bytes > 0)
        .unwrap_or(u64::MAX)
        .min(in_container)
        / MEGABYTE;
    let available = allowed_megabytes.map_or(free, |allowed| free.min(allowed as u64));
    if needed > available {
        Err(GrundyError::NotEnoughMemory { needed, available }.into())
    } else if boards > MOST_BOARDS {
        Err(GrundyError::TooManyValues { most: MOST_BOARDS }.into())
    } else if grundy.reserve(boards) {
        Ok(())
    } else {
        Err(GrundyError::MemoryRefused { needed }.into())
    }
}

/// Computes the boards after the first `done`, hands them on in chunks, and says how far it got.
fn compute<E>(
    grundy: &mut Grundy,
    mut done: usize,
    boards: usize,
    words: &Words,
    mut emit: impl FnMut(usize, &[u16]) -> Result<(), E>,
) -> Result<usize, E> {
    let bar = progress_bar(boards, words.say("progress-left")).with_position(done as u64);
    bar.reset_eta();
    while done < boards && !interrupt::is_requested() {
        let end = boards.min((done + 1).next_multiple_of(file::CHUNK));
        grundy.extend_to(end);
        let mut emit = || emit(done + 1, &grundy.values()[done + 1..=end]);
        if io::stdout().is_terminal() { bar.suspend(emit) } else { emit() }?;
        bar.set_position(end as u64);
        done = end;
    }
    Ok(done.min(boards))
}

fn stream(grundy: &mut Grundy, boards: usize, context: &Context) -> io::Result<usize> {
    let mut output = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    compute(grundy, 0, boards, context.words, |first, values| {
        if !context.common.json {
            return file::write_lines(&mut output, first, values);
        }
        (first..)
            .zip(values)
            .try_for_each(|(n, value)| writeln!(output, "{{\"n\":{n},\"grundy\":{value}}}"))?;
        output.flush()
    })
}

fn describe(summary: &Summary, words: &Words) -> String {
    let Summary { boards, largest, largest_at, rare_count, .. } = *summary;
    let list = summary.lost.iter().map(usize::to_string).collect::<Vec<String>>().join(", ");
    let count = summary.lost.len();
    let last = summary.last_rare.unwrap_or(0);
    let period = match summary.period {
        Some(period) => words.format("summary-period", args!(period)),
        None => words.say("summary-no-period"),
    };
    let lines = [
        words.format("summary-boards", args!(boards)),
        words.format("summary-largest", args!(largest, largest_at)),
        words.format("summary-lost", args!(count, list)),
        words.format("summary-rare", args!(rare_count, last)),
        period,
    ];
    lines.join("\n")
}
