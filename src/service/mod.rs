//! A typed request in, a typed reply with its sentences out.
//!
//! It knows no HTTP, command line, terminal, locale or system clock, so any front end can carry it.

pub mod answers;
#[cfg(test)]
mod page_types;
mod question;
mod refusal;
mod reply;
mod request;
pub mod setup;
pub mod training;
pub mod words;

pub use self::question::Options;
pub use self::refusal::Refusal;
use self::reply::{
    Acted, Collection, Described, Explained, Exported, Imported, Progress, Rated, Remarked, Valued,
};
pub use self::reply::{Refused, Reply};
use self::request::ReviewJob;
pub use self::request::{Effort, Request};
use self::training::{Judged, Pondered, Posed};
use self::words::Words;
use crate::engine::puzzle::{Puzzle, Quest};
use crate::engine::{Clock, Engine};
use crate::record;

/// Milliseconds for each position, unless the user says otherwise.
pub const USUAL_TIME: u64 = 1_000;
pub const REVIEW_TIME: u64 = 250;
/// How many moves an analysis of a large board names.
pub const BEST_FEW: usize = 4;
/// The moves of a first puzzle.
pub const USUAL_PUZZLE: u8 = 3;
/// Milliseconds for the first step of an endless analysis.
const PONDERING_STEP: u64 = 100;
/// The most milliseconds for one position, and for a whole review.
pub const LONGEST_SEARCH: u64 = 10_000;
const LONGEST_REVIEW: u64 = 60_000;

/// What the service needs of the place where it runs.
pub trait Host {
    /// A clock that runs out after so many milliseconds, or once nobody waits for the reply.
    fn clock(&self, milliseconds: u64) -> Box<dyn Clock>;

    /// The milliseconds for a search that asks for none.
    fn usual_time(&self) -> u64 {
        USUAL_TIME
    }
}

/// A reply, and whatever of the request is still to be answered.
pub struct Step {
    pub reply: Reply,
    pub rest: Option<Request>,
}

fn limited(milliseconds: u64) -> u64 {
    if milliseconds == 0 { LONGEST_SEARCH } else { milliseconds.min(LONGEST_SEARCH) }
}

/// A share of so many milliseconds, where 0 stays no limit.
pub fn share_of(milliseconds: u64, share: f64) -> u64 {
    (milliseconds as f64 * share).ceil() as u64
}

/// Answers a request, or the next part of a long one. Any engine can take the rest.
pub fn answer(
    request: Request,
    engine: &mut Engine,
    words: &Words,
    host: &dyn Host,
) -> Result<Step, Refusal> {
    let clock = |time: Option<u64>| host.clock(limited(time.unwrap_or(host.usual_time())));
    let reply = match request {
        Request::Describe { history, problems } => {
            Reply::Position(Described::of(&history, &problems, words))
        }
        Request::Rate { position } => Reply::Ratings(Rated::of(&position)),
        Request::Move { history, level, time } => {
            Reply::Move(Acted::of(&history, engine.act(&history, level, &*clock(time)), words))
        }
        Request::Solve { position, time } => {
            let solution = engine.solve(&position, &*clock(time));
            Reply::Solution(Explained::of(&position, &solution, words))
        }
        Request::Analyze { position, time } => {
            let analysis = engine.analyze(&position, &*clock(time));
            Reply::Analysis(Valued::of(&position, &analysis, words))
        }
        Request::Review(job) => return Ok(review(job, engine, words, host)),
        Request::Ponder(mut pondering) => {
            pondering.step(engine, &*clock(Some(PONDERING_STEP * pondering.next_step())));
            let reply = Reply::Thought(Pondered::of(&pondering, words));
            return Ok(Step {
                reply,
                rest: (!pondering.is_done()).then_some(Request::Ponder(pondering)),
            });
        }
        Request::FindPuzzle { quest } => return find_puzzle(quest, words, host),
        Request::Pose { history, most_moves: most } => {
            let puzzle = Puzzle::of(&history, most, &*host.clock(LONGEST_SEARCH));
            Reply::Puzzle(Posed::of(&puzzle.ok_or(Refusal::NoShortWin { most })?, words))
        }
        Request::Attempt { position, win_in, cell } => {
            let judgement = engine.attempt(&position, win_in, cell, &*host.clock(LONGEST_SEARCH));
            Reply::Attempt(Judged::of(
                &position,
                cell,
                win_in,
                &judgement.ok_or(Refusal::OutOfTime)?,
                words,
            ))
        }
        Request::ExportTree { game, tree, names } => {
            Reply::Export(Exported { text: record::write_tree(game, &tree, &names)? })
        }
        Request::List { bytes, game, search } => {
            Reply::List(Collection::of(record::list(&bytes, game)?, &search))
        }
        Request::Import { bytes, game, number } => {
            let record = match number {
                Some(number) => record::read_numbered(&bytes, game, number)?,
                None => record::read(&bytes, game)?,
            };
            setup::fit_for_page(record.history.game())?;
            Reply::Import(Imported::of(&record, words))
        }
        Request::Export { history, players, names, format } => Reply::Export(Exported {
            text: record::write_played_by(&history, players, &names, format)?,
        }),
    };
    Ok(Step { reply, rest: None })
}

/// Tells how many games have been tried, until one has a puzzle.
fn find_puzzle(mut quest: Quest, words: &Words, host: &dyn Host) -> Result<Step, Refusal> {
    if let Some(puzzle) = quest.step(&*host.clock(LONGEST_SEARCH)) {
        return Ok(Step { reply: Reply::Puzzle(Posed::of(&puzzle, words)), rest: None });
    }
    if quest.has_failed() {
        return Err(Refusal::NoPuzzleFound { game: quest.game() });
    }
    let (done, total) = quest.progress();
    Ok(Step {
        reply: Reply::Progress(Progress { done, total }),
        rest: Some(Request::FindPuzzle { quest }),
    })
}

/// Tells how far the review is, before each of its searches; then gives the review.
fn review(mut job: Box<ReviewJob>, engine: &mut Engine, words: &Words, host: &dyn Host) -> Step {
    let total = job.history.moves().len() - job.history.set_up() + 1;
    if std::mem::replace(&mut job.has_begun, true) {
        let time = limited(job.time.unwrap_or(REVIEW_TIME)).min(LONGEST_REVIEW / total as u64);
        let time = limited(share_of(time, job.reviewing.next_share()));
        job.reviewing.step(engine, &*host.clock(time));
    }
    match job.reviewing.positions_left() {
        0 => {
            let remarked = Remarked::of(&job.history, &job.reviewing.finish(), job.first, words);
            Step { reply: Reply::Review(remarked), rest: None }
        }
        left => {
            let reply = Reply::Progress(Progress { done: total - left, total });
            Step { reply, rest: Some(Request::Review(job)) }
        }
    }
}
