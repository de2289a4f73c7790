//! `review`: a record's mistakes.

use std::path::Path;

use super::print;
use crate::app::cli::context::Context;
use crate::app::failure::Failure;
use crate::app::system::files::open_record;
use crate::app::system::interrupt;
use crate::record::text::move_list;
use crate::record::{Player, Record};
use crate::service::answers::{self, Reviewed};
use crate::service::words::args;

pub fn run(file: &Path, game: Option<&str>, context: &Context) -> Result<(), Failure> {
    let record = open_record(file, game, context.words)?;
    // On Ctrl-C, the moves that were reviewed are still printed.
    interrupt::deferred(|| report(&record, context))
}

fn report(Record { history, seats, .. }: &Record, context: &Context) -> Result<(), Failure> {
    let review = context.review(&mut context.engine(), history);
    if context.common.json {
        return print(&answers::line(&Reviewed::of(history.position(), &review)));
    }
    print(&context.printout().review(history, &review, seats.map(|seats| seats.first)))?;
    let Some(index) = review.turning_point() else { return Ok(()) };
    let (game, number) = (history.game(), index + 1);
    let (first, moves) = (
        Player::starter_for_human_in(history.seat_of_move(index)),
        move_list(&history.moves()[..index]),
    );
    let advice = context.words.format("review-play-on", args!(number));
    print(&format!("\n{advice}\npiskvorky play {game} --first {first} --moves \"{moves}\""))
}
