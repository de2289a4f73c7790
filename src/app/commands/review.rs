//! `review`: a record's mistakes.

use std::io::{self, BufWriter, Write};

use serde::Serialize;

use super::print;
use crate::app::cli::arguments::Review;
use crate::app::cli::context::Context;
use crate::app::failure::Failure;
use crate::app::system::files::RecordFile;
use crate::app::system::interrupt;
use crate::record::{GameResult, Note, Record, by_mark};
use crate::rules::Cell;
use crate::service::answers::{self, EntryJson, ReviewJson};
use crate::service::words::args;
use crate::{engine, players};

#[derive(Serialize)]
pub(super) struct Named<'a> {
    #[serde(flatten)]
    review: ReviewJson,
    #[serde(skip_serializing_if = "Option::is_none")]
    names: Option<[&'a str; 2]>,
    #[serde(flatten)]
    result: Option<GameResult>,
    /// The moves after which the record says that colours were swapped.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    swaps: Vec<usize>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    offered: Vec<Cell>,
}

impl<'a> Named<'a> {
    pub(super) fn of(record: &'a Record, review: &engine::Review) -> Named<'a> {
        let Record { history, names, result, notes, .. } = record;
        let mut named = Named {
            review: ReviewJson::of(history, review),
            names: Some(by_mark(history, names)).filter(|names| *names != ["", ""]),
            result: *result,
            swaps: Vec::new(),
            offered: history.progress().offered,
        };
        for note in notes {
            match note {
                Note::Swaps { moves } => named.swaps.clone_from(moves),
                Note::Offered { cells } => named.offered.clone_from(cells),
                _ => {}
            }
        }
        named
    }
}

pub fn run(options: &Review, context: &Context) -> Result<(), Failure> {
    let file = RecordFile::open(&options.file)?;
    let game = options.record_game.as_deref();
    if options.list {
        let mut output = BufWriter::new(io::stdout().lock());
        let collection = file.collection(game)?;
        for (number, entry) in (1..).zip(collection.entries()) {
            let error = collection.game(number).err().map(|error| context.words.failure(&error));
            let line = if context.common.json {
                answers::line(&EntryJson { number, entry: entry.clone(), error })
            } else {
                context.words.entry(number, entry, error.as_deref())
            };
            writeln!(output, "{line}")?;
        }
        return Ok(output.flush()?);
    }
    let record = file.record(game, options.number, context.words)?;
    drop(file);
    // On Ctrl-C, the moves that were reviewed are still printed.
    interrupt::deferred(|| report(&record, context))
}

fn report(record: &Record, context: &Context) -> Result<(), Failure> {
    let Record { history, players, names, .. } = record;
    let review = context.review(&mut context.service(), history);
    if context.common.json {
        return print(&answers::line(&Named::of(record, &review)));
    }
    if let Some(heading) = context.words.players(history, names) {
        print(&heading)?;
    }
    context.words.opening_notes(record).iter().try_for_each(|note| print(note))?;
    if let Some(result) = record.result_off_board() {
        print(&context.words.result(history, result))?;
    }
    print(&context.printout().review(history, &review, players.human()))?;
    let Some(index) = review.turning_point() else { return Ok(()) };
    let game = history.game();
    let number = index + 1;
    let first = players::starter(history.seat_of_move(index));
    let moves = history.up_to(index).step_list();
    let advice = context.words.format("review-play-on", args!(number));
    print(&format!("\n{advice}\npiskvorky play {game} --first {first} --moves \"{moves}\""))
}
