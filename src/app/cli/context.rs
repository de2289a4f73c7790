//! What the commands, the dialogue and the server share: the language and the common options.

use std::io::{self, IsTerminal};

use crate::app::cli::arguments::Common;
use crate::app::system::timer::{Timer, progress_bar};
use crate::app::system::{fresh_seed, interrupt, usable_threads};
use crate::app::terminal::Printout;
use crate::engine::{Engine, Review, Reviewing};
use crate::rules::History;
use crate::service::words::Words;
use crate::service::{REVIEW_TIME, share_of};

/// Milliseconds for `solve`, unless `--time` says otherwise.
pub const SOLVE_TIME: u64 = 60_000;
pub const DEFAULT_MEMORY: usize = 1_024;

/// The options that every command shares, with their defaults filled in.
pub struct Context {
    pub words: &'static Words,
    pub common: Common,
    pub seed: u64,
    pub threads: usize,
}

impl Context {
    pub fn new(common: Common, words: &'static Words) -> Context {
        let seed = common.seed.unwrap_or_else(fresh_seed);
        Context {
            words,
            common,
            seed,
            threads: usable_threads(common.threads.unwrap_or(usize::MAX)),
        }
    }

    /// The rest of `--memory` is for the program itself and the searches' stacks.
    pub fn table_bytes(&self) -> usize {
        let megabytes = self.common.memory.unwrap_or(DEFAULT_MEMORY).saturating_sub(8).max(1);
        megabytes.saturating_mul(1_000_000)
    }

    pub fn engine(&self) -> Engine {
        Engine::new(self.seed).with_threads(self.threads).with_memory(self.table_bytes())
    }

    pub fn time_or(&self, default: u64) -> u64 {
        self.common.time.unwrap_or(default)
    }

    /// How to lay text out for standard output.
    pub fn printout(&self) -> Printout {
        Printout::new(self.words, io::stdout().is_terminal())
    }

    /// Reviews a game, with progress on a terminal, as far as it gets before Ctrl-C.
    pub fn review(&self, engine: &mut Engine, history: &History) -> Review {
        let mut reviewing = Reviewing::new(history);
        let total = reviewing.positions_left();
        let bar = progress_bar(total, self.words.say("progress-left"));
        while reviewing.positions_left() > 0 {
            let time = share_of(self.time_or(REVIEW_TIME), reviewing.next_share());
            reviewing.step(engine, &Timer::start(time));
            if interrupt::is_requested() {
                return reviewing.abandon();
            }
            bar.set_position((total - reviewing.positions_left()) as u64);
        }
        reviewing.finish()
    }
}
