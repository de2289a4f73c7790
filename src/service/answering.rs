//! Answers the page's requests. A long one goes a step at a time, so that many can share an engine.

use super::coaching::{PlayerReply, Pupil, Summary};
use super::exploring::ExploreReply;
use super::reply::{
    AnalysisReply, ExportReply, ImportReply, ListReply, MoveReply, PositionReply, ProgressReply,
    RatingsReply, ReviewReply, SolutionReply,
};
use super::request::ReviewJob;
use super::training::{AttemptReply, PuzzleReply, ThoughtReply};
use super::words::Words;
use super::{
    Host, LONGEST_SEARCH, REVIEW_TIME, Refusal, Reply, Request, Service, setup, worksheet,
};
use crate::engine::minimax::{MOST_FREE_CELLS, game_tree};
use crate::engine::pondering::Pondering;
use crate::engine::puzzle::{LONGEST_PUZZLE, Puzzle, PuzzleSearch};
use crate::record::Collection;

/// Milliseconds for the first step of an endless analysis.
const PONDERING_STEP: u64 = 100;
/// The most milliseconds for a whole review.
const LONGEST_REVIEW: u64 = 60_000;

/// A reply, and whatever of the request is still to be answered.
pub struct Answer {
    pub reply: Reply,
    pub rest: Option<Request>,
}

fn limited(milliseconds: u64) -> u64 {
    if milliseconds == 0 { LONGEST_SEARCH } else { milliseconds.min(LONGEST_SEARCH) }
}

impl<H: Host> Service<H> {
    /// Answers a request, or the next part of a long one. Any service can take the rest.
    pub fn answer(&mut self, request: Request, words: &Words) -> Result<Answer, Refusal> {
        let usual_time = self.host.usual_time();
        let allowed = |time: Option<u64>| limited(time.unwrap_or(usual_time));
        let reply = match request {
            Request::Review(job) => return Ok(self.answer_review(job, words)),
            Request::Ponder(pondering) => return Ok(self.ponder(pondering, words)),
            Request::FindPuzzle { search } => return self.answer_puzzle(search, words),
            Request::Describe { history, problems } => {
                Reply::Position(PositionReply::of(&history, &problems, words))
            }
            Request::Rate { position } => Reply::Ratings(RatingsReply::of(&position)),
            Request::Move { history, level, time } => {
                let step = self.act(&history, level, allowed(time));
                Reply::Move(MoveReply::of(&history, step, words))
            }
            Request::Solve { position, problem, is_shortest, time } => {
                let mut solution = self.solve(&position, problem, allowed(time));
                if is_shortest {
                    solution = self.shortest(&position, solution, problem.by, LONGEST_SEARCH);
                }
                Reply::Solution(SolutionReply::of(&position, &solution, words))
            }
            Request::Analyze { history, problem, time } => {
                let analysis = self.analyze(history.position(), problem, allowed(time));
                Reply::Analysis(AnalysisReply::of(&history, &analysis, problem.lines, words))
            }
            Request::Pose { history, most_moves } => {
                let clock = self.host.clock(LONGEST_SEARCH);
                let puzzle = match most_moves {
                    Some(most) => Puzzle::of(&history, most, &clock),
                    None => Puzzle::composed(&history, &clock),
                };
                let most = most_moves.unwrap_or(LONGEST_PUZZLE);
                Reply::Puzzle(PuzzleReply::of(&puzzle.ok_or(Refusal::NoShortWin { most })?, words))
            }
            Request::Worksheet { histories } => {
                let clock = self.host.clock(LONGEST_SEARCH);
                let most = LONGEST_PUZZLE;
                let puzzles = histories.iter().map(|history| Puzzle::of(history, most, &clock));
                let puzzles: Option<Vec<Puzzle>> = puzzles.collect();
                let puzzles = puzzles.ok_or(Refusal::NoShortWin { most })?;
                Reply::Worksheet { html: worksheet::content(&puzzles, words).into_string() }
            }
            Request::Minimax { position } => {
                let too_large = Refusal::TreeTooLarge { most: MOST_FREE_CELLS };
                Reply::Minimax { nodes: game_tree(&position).ok_or(too_large)? }
            }
            Request::Attempt { position, win_in, by, cell } => {
                let judgement = self.attempt(&position, win_in, by, cell)?;
                Reply::Attempt(AttemptReply::of(&position, cell, win_in, &judgement, words))
            }
            Request::List { bytes, game, search } => {
                Reply::List(ListReply::of(&Collection::open(&bytes, game)?, &search, words))
            }
            Request::Import { bytes, game, usual, number } => {
                let record = super::importing::open(&bytes, game, usual, number)?;
                setup::fit_for_page(record.history.game())?;
                Reply::Import(ImportReply::of(&record, words))
            }
            Request::Player { bytes, name } => {
                Reply::Player(PlayerReply::of(&Collection::open(&bytes, None)?, &name, words)?)
            }
            Request::Digest { bytes, name, number } => {
                let record = Collection::open(&bytes, None)?.game(number)?;
                setup::fit_for_page(record.history.game())?;
                let pupil = Pupil::in_record(&record, &name)?;
                let mut job = ReviewJob::new(record.history, None, None);
                job.pupil = Some(pupil);
                return Ok(self.answer_review(job, words));
            }
            Request::Summary { digests } => Reply::Summary(Summary::of(&digests, words)),
            Request::Explore { bytes } => Reply::Explore(ExploreReply::of(
                &Collection::open(&bytes, None)?,
                &self.host.clock(0),
            )),
            Request::Export { record, format } => {
                Reply::Export(ExportReply { text: record.write(format)? })
            }
        };
        Ok(Answer { reply, rest: None })
    }

    fn ponder(&mut self, mut pondering: Box<Pondering>, words: &Words) -> Answer {
        let clock = self.host.clock(limited(PONDERING_STEP * pondering.next_step()));
        pondering.step(&mut self.engine, &clock);
        let reply = Reply::Thought(ThoughtReply::of(&pondering, words));
        let rest = if pondering.is_done() { None } else { Some(Request::Ponder(pondering)) };
        Answer { reply, rest }
    }

    /// Tells how many games have been tried, until one has a puzzle.
    fn answer_puzzle(&self, mut search: PuzzleSearch, words: &Words) -> Result<Answer, Refusal> {
        if let Some(puzzle) = self.find_puzzle(&mut search)? {
            let reply = Reply::Puzzle(PuzzleReply::of(&puzzle, words));
            return Ok(Answer { reply, rest: None });
        }
        let (done, total) = search.progress();
        let reply = Reply::Progress(ProgressReply { done, total });
        Ok(Answer { reply, rest: Some(Request::FindPuzzle { search }) })
    }

    /// Tells how far the review is, before each of its searches; then gives the review.
    fn answer_review(&mut self, mut job: Box<ReviewJob>, words: &Words) -> Answer {
        let total = job.history.moves().len() - job.history.set_up() + 1;
        if job.has_begun {
            let time = limited(job.time.unwrap_or(REVIEW_TIME)).min(LONGEST_REVIEW / total as u64);
            self.review(&mut job.reviewing, time);
        }
        job.has_begun = true;
        if job.reviewing.is_done() {
            let review = job.reviewing.finish();
            let reply = match job.pupil {
                Some(pupil) => Reply::Digest(pupil.digest(&job.history, &review)),
                None => Reply::Review(ReviewReply::of(&job.history, &review, job.human, words)),
            };
            return Answer { reply, rest: None };
        }
        let done = total - job.reviewing.positions_left();
        let reply = Reply::Progress(ProgressReply { done, total });
        Answer { reply, rest: Some(Request::Review(job)) }
    }
}
