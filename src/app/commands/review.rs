//! `review`: a record's mistakes.

use std::path::Path;

use super::print;
use crate::app::context::Context;
use crate::app::failure::Failure;
use crate::app::files::open_record;
use crate::app::json::{self, Reviewed};

pub fn run(file: &Path, game: Option<&str>, context: &Context) -> Result<(), Failure> {
    let history = open_record(file, game, context.words)?.history;
    let review = context.review(&mut context.engine(), &history);
    if context.common.json {
        print(&json::line(&Reviewed::of(history.position(), &review)))
    } else {
        print(&context.printout().review(&history, &review))
    }
}
