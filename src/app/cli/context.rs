//! What the commands, the dialogue and the server share: the language and the common options.

use std::io::{self, IsTerminal};

use crate::app::cli::arguments::Common;
use crate::app::system::timer::{Timer, progress_bar};
use crate::app::system::{fresh_seed, usable_threads};
use crate::app::terminal::Printout;
use crate::engine::{Clock, Engine, Review, Reviewing};
use crate::rules::History;
use crate::service::words::Words;
use crate::service::{Host, REVIEW_TIME, Service};

/// Milliseconds for `solve`, unless `--time` says otherwise.
pub const SOLVE_TIME: u64 = 60_000;
pub const DEFAULT_MEMORY: usize = 1_024;

/// Times the service's searches in real time.
pub struct TerminalHost {
    /// The label of a count of the positions searched, if that is to be shown.
    progress: Option<String>,
}

impl Host for TerminalHost {
    fn clock(&self, milliseconds: u64) -> Box<dyn Clock + Send> {
        let timer = Timer::start(milliseconds);
        match &self.progress {
            Some(label) => Box::new(timer.with_progress(label.clone())),
            None => Box::new(timer),
        }
    }
}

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

    pub fn service(&self) -> Service<TerminalHost> {
        Service::new(self.engine(), TerminalHost { progress: None })
    }

    /// One that counts its positions on a terminal.
    pub fn service_with_progress(&self) -> Service<TerminalHost> {
        let progress = Some(self.words.say("progress-positions"));
        Service::new(self.engine(), TerminalHost { progress })
    }

    pub fn time_or(&self, default: u64) -> u64 {
        self.common.time.unwrap_or(default)
    }

    /// How to lay text out for standard output.
    pub fn printout(&self) -> Printout {
        Printout::new(self.words, io::stdout().is_terminal())
    }

    /// Reviews a game, with progress on a terminal, as far as it gets before Ctrl-C.
    pub fn review(&self, service: &mut Service<TerminalHost>, history: &History) -> Review {
        let mut reviewing = Reviewing::new(history);
        let total = reviewing.positions_left();
        let bar = progress_bar(total, self.words.say("progress-left"));
        while !reviewing.is_done() {
            service.review(&mut reviewing, self.time_or(REVIEW_TIME));
            bar.set_position((total - reviewing.positions_left()) as u64);
        }
        reviewing.finish()
    }
}
