//! `review`: a record's mistakes.

use std::path::Path;

use super::{Context, REVIEW_TIME, print};
use crate::app::failure::Failure;
use crate::app::files::open_record;
use crate::app::json::{self, Reviewed};
use crate::app::timer::{Timer, progress_bar};
use crate::engine::{Engine, Review};
use crate::rules::History;

pub fn run(file: &Path, game: Option<&str>, context: &Context) -> Result<(), Failure> {
    let history = open_record(file, game, context.words)?.history;
    let review = context.review(&mut context.engine(), &history);
    if context.common.json {
        print(&json::line(&Reviewed::of(history.position(), &review)))
    } else {
        print(&context.page().review(&history, &review))
    }
}

impl Context {
    /// Reviews a game, with progress on a terminal.
    pub fn review(&self, engine: &mut Engine, history: &History) -> Review {
        let bar = progress_bar(history.moves().len() + 1, self.words.say("progress-left"));
        engine.review(history, || {
            bar.inc(1);
            Timer::start(self.time_or(REVIEW_TIME))
        })
    }
}
