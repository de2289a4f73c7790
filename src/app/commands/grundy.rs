//! `grundy`: the Grundy values of the empty Treblecross boards.

use std::io::{self, BufWriter, IsTerminal, Write};

use super::{grundy_file, grundy_plot, print};
use crate::app::cli::arguments;
use crate::app::cli::context::Context;
use crate::app::failure::{Failure, Misuse};
use crate::app::system::files::{Existing, write_atomically};
use crate::app::system::interrupt;
use crate::app::system::timer::progress_bar;
use crate::engine::{Grundy, Summary};
use crate::rules::typed;
use crate::service::answers;
use crate::service::words::{Words, args};

/// The values computed between two writes: about a twentieth of a second's worth.
const CHUNK: usize = 4_096;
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
    let plot = |values: &[u16]| match &options.plot {
        Some(path) => write_atomically(path, Existing::Replace, |file| {
            grundy_plot::draw(values, context.words, file)
        }),
        None => Ok(()),
    };
    if let Some(path) = &options.plot {
        grundy_plot::check_target(path).map_err(|failure| failure.in_file(path))?;
    }
    interrupt::deferred(|| {
        let reached = match &options.output {
            Some(path) => {
                let (file, saved) = grundy_file::resume(path, &mut grundy)?;
                let mut file = BufWriter::new(file);
                let write = |first: usize, values: &[u16]| {
                    grundy_file::write_lines(&mut file, first, values)
                };
                compute(&mut grundy, saved, boards, context.words, write)
                    .map_err(|error| Failure::from(error).in_file(path))?
            }
            None if options.summary => {
                compute(&mut grundy, 0, boards, context.words, |_, _| Ok(()))?
            }
            None => stream(&mut grundy, boards, context)?,
        };
        plot(&grundy.values()[1..=reached])?;
        match (options.summary, context.common.json) {
            (false, _) => Ok(()),
            (true, true) => print(&answers::line(&grundy.summary(reached))),
            (true, false) => print(&describe(&grundy.summary(reached), context.words)),
        }
    })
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
        Err(Failure::NotEnoughMemory { needed, available })
    } else if boards > MOST_BOARDS {
        Err(Failure::TooManyValues { most: MOST_BOARDS })
    } else if grundy.reserve(boards) {
        Ok(())
    } else {
        Err(Failure::MemoryRefused { needed })
    }
}

/// Computes the boards after the first `done`, hands them on in chunks, and says how far it got.
fn compute(
    grundy: &mut Grundy,
    mut done: usize,
    boards: usize,
    words: &Words,
    mut emit: impl FnMut(usize, &[u16]) -> io::Result<()>,
) -> io::Result<usize> {
    let bar = progress_bar(boards, words.say("progress-left")).with_position(done as u64);
    bar.reset_eta();
    while done < boards && !interrupt::is_requested() {
        let end = boards.min(done + CHUNK);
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
            return grundy_file::write_lines(&mut output, first, values);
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
    let (count, last) = (summary.lost.len(), summary.last_rare.unwrap_or(0));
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
