//! The manager's lines, read on a thread of their own so that some can cut a search short.

use std::io::BufRead;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::SyncSender;
use std::time::{Duration, Instant};

use super::keyword;
use crate::app::failure::Failure;
use crate::app::system::input::Lines;
use crate::app::system::timer::Timer;
use crate::engine::Clock;
use crate::rules::typed;

/// Managers wait half a second after `END`. A script that is piped in whole still gets its moves.
const TIME_AFTER_END: Duration = Duration::from_millis(250);
/// No board has this many cells, so one of these lines is bound to be refused.
const LONGEST_BLOCK: usize = 1_000;

/// Commands of Yixin-Board's fork whose next line is a file's name.
const TAKE_A_FILE: [&str; 10] = [
    "YXSETDATABASE",
    "YXDBMERGE",
    "YXDBSPLIT",
    "YXDBTOPOS",
    "YXDBTOTXT",
    "YXDBTOTXTALL",
    "YXLIBTODB",
    "YXTXTTODB",
    "YXHASHDUMP",
    "YXHASHLOAD",
];

pub fn is_about_the_database(word: &str) -> bool {
    word.starts_with("YX") && (word.contains("DATABASE") || word.contains("DB"))
}

/// Whether lines up to `DONE` follow. Those of a command that is not known must not pass for commands.
fn has_a_block(word: &str) -> bool {
    const BLOCKS: [&str; 8] = [
        "BOARD",
        "SWAP2BOARD",
        "YXBOARD",
        "YXBLOCK",
        "YXBLOCKUNDO",
        "YXBLOCKPATH",
        "YXBLOCKPATHUNDO",
        "YXFORBID",
    ];
    BLOCKS.contains(&word)
        || word.starts_with("YXSOOSORVSTEP") && word != "YXSOOSORVSTEP1"
        || word.contains("DATABASE") && word.starts_with("YX") && word != "YXSAVEDATABASE"
}

pub struct Command {
    /// Commands are numbered from 1.
    pub number: usize,
    /// In upper case.
    pub word: String,
    pub rest: String,
    /// The lines up to `DONE`, for a command that has them.
    pub block: Vec<String>,
}

/// What has come after the command that is being obeyed.
#[derive(Default)]
pub struct Interruptions {
    latest_stop: AtomicUsize,
    end: OnceLock<Instant>,
}

/// Passes commands on until `END` or the end of input.
pub fn read(
    input: impl BufRead,
    commands: &SyncSender<Command>,
    interruptions: &Interruptions,
) -> Result<(), Failure> {
    let mut lines = Lines::new(input);
    let mut next = || -> Result<Option<String>, Failure> {
        let line = lines.read()?.map(|line| line.text().unwrap_or_else(|_| "?".to_owned()));
        let is_end = line.as_ref().is_some_and(|line| keyword(line).0 == "END");
        if is_end {
            interruptions.end.get_or_init(Instant::now);
        }
        Ok(line.filter(|_| !is_end))
    };
    for number in 1.. {
        let Some(line) = next()? else { break };
        let (word, rest) = keyword(&line);
        let mut block = Vec::new();
        match word.as_str() {
            "" => continue,
            "YXSTOP" | "STOP" => interruptions.latest_stop.store(number, Relaxed),
            word if TAKE_A_FILE.contains(&word) => _ = next()?,
            word if has_a_block(word) => loop {
                let Some(line) = next()? else { return Ok(()) };
                match keyword(&line).0.as_str() {
                    "DONE" => break,
                    word if word.is_empty() || block.len() == LONGEST_BLOCK => {}
                    _ => block.push(typed::excerpt(&line)),
                }
            },
            _ => {}
        }
        let rest = rest.chars().take(100).collect();
        if commands.send(Command { number, word, rest, block }).is_err() {
            break;
        }
    }
    Ok(())
}

/// The clock for the command of one number.
pub struct Thinking<'a> {
    pub timer: Timer,
    pub usual_share: f64,
    pub number: usize,
    pub interruptions: &'a Interruptions,
}

impl Clock for Thinking<'_> {
    fn spent(&self) -> f64 {
        let Interruptions { latest_stop, end } = self.interruptions;
        let is_stopped = latest_stop.load(Relaxed) > self.number
            || end.get().is_some_and(|end| end.elapsed() > TIME_AFTER_END);
        if is_stopped { f64::INFINITY } else { self.timer.spent() }
    }

    fn usual_share(&self) -> f64 {
        self.usual_share
    }
}
