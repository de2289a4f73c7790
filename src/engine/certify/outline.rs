//! The first moves of a long proof: which jobs it still needs, and how their steps fit together.
//!
//! Nothing is searched or stored here, so every process that sees the same results draws the same
//! outline. It hopes that the defender's likeliest move holds, and turns to the next if a job says no.
//! For a deep win it is the other way round, and the attacker has just one move.

use std::collections::{HashMap, HashSet};
use std::io::Write;

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use super::hopes::{hoped_move, hoped_value};
use super::job::Job;
use super::prover_guide::likeliest_moves;
use super::worker::jobs_count_overlines;
use super::writer::Start;
use super::{Unproven, packed};
use crate::certificate::Claim;
use crate::certificate::board::{Board, with_words};
use crate::certificate::state::Party::{Them, Us};
use crate::certificate::state::Task;
use crate::certificate::step::Step;
use crate::certificate::turn::Turn;
use crate::rules::{Mark, Position, Value};
use crate::search::Method;
use crate::search::exact::Prover;

/// Whether the attacker wins, for each job that is done.
pub(crate) type Results = HashMap<Job, bool>;

/// The jobs that are done, and all those that one of them is a part of.
struct Progress<'a> {
    results: &'a Results,
    begun: HashSet<Job>,
}

impl Progress<'_> {
    fn of(results: &Results) -> Progress<'_> {
        let starts = results.keys().flat_map(|job| {
            (1..=job.moves.len()).map(|moves| Job { moves: job.moves[..moves].to_vec(), ..*job })
        });
        Progress { results, begun: starts.collect() }
    }
}

enum Piece {
    Step(Step),
    Part(Job),
}

/// A whole certificate, but for the jobs' own steps.
pub(crate) struct Script {
    pub(crate) claim: Claim,
    pieces: Vec<Piece>,
}

pub(crate) enum Plan {
    /// Shuffled, so that those done are a fair sample, after those likeliest to change the plan.
    Open(Vec<Job>),
    Whole(Script),
}

/// A job that is not done.
struct Wanted {
    job: Job,
    is_main_line: bool,
}

enum Branch {
    Open(Vec<Wanted>),
    Proven { attacker_wins: bool, pieces: Vec<Piece> },
}

/// The moves at one point that need an answer each, the likeliest first, and the steps for the rest.
pub(super) struct Choice {
    pub(super) cells: Vec<usize>,
    shortcuts: Vec<Step>,
}

/// For one attacker. Its task is the defender's, so the attacker is `Them`.
pub(super) struct Outline<'a, const N: usize> {
    pub(super) task: Task<'a, N>,
    position: &'a Position,
    /// `None` for a deep win.
    prover: Option<Prover>,
}

impl<'a, const N: usize> Outline<'a, N> {
    pub(super) fn new(
        board: &'a Board<N>,
        position: &'a Position,
        attacker: Mark,
    ) -> Result<Self, Unproven> {
        let prover = match Method::of(position).uses_prover() {
            true => Some(Prover::new(position, 0).ok_or(Unproven::Undecided)?),
            false => None,
        };
        let mut task = Job::whole(attacker).task(board, false);
        task.overlines_of = jobs_count_overlines(position).then_some(attacker.other());
        Ok(Outline { task, position, prover })
    }

    pub(super) fn choice(&mut self, job: &Job, start: &Start<N>) -> Choice {
        let Start { state, mover, .. } = start;
        let likeliest = match &mut self.prover {
            Some(prover) => likeliest_moves(prover, &self.task, &job.moves, state, *mover),
            None if *mover == Us => Vec::new(),
            None => {
                let cell = hoped_move(self.position, &job.moves);
                let cells = Vec::from_iter(cell.and_then(|cell| self.position.game().index(cell)));
                return Choice { cells, shortcuts: Vec::new() };
            }
        };
        let mut turn = Turn::new(&self.task, start.state);
        let mut choice = Choice { cells: Vec::new(), shortcuts: Vec::new() };
        for cell in likeliest.into_iter().chain(start.state.free.iter()) {
            if turn.covered.has(cell) || !self.task.is_legal(state, *mover, cell) {
                continue;
            }
            match turn.try_like(cell).or_else(|| turn.try_mirror(cell)) {
                Some(step) => choice.shortcuts.push(step),
                None => {
                    turn.close_case(Some(cell), None, false);
                    choice.cells.push(cell);
                }
            }
        }
        choice
    }

    /// Where the moves are worth splitting by: not at the end of a game, nor after a threat.
    fn is_quiet(&self, start: &Start<N>) -> bool {
        let Start { state, .. } = start;
        let mut lines = (state.lines[Us] | state.lines[Them]).iter();
        let is_open = lines.all(|line| self.task.need(state, line).len() != 1);
        is_open && !state.lines[Them].is_empty()
    }

    fn branch(
        &mut self,
        job: Job,
        is_main_line: bool,
        split: usize,
        progress: &Progress,
    ) -> Branch {
        if let Some(&attacker_wins) = progress.results.get(&job) {
            return Branch::Proven { attacker_wins, pieces: vec![Piece::Part(job)] };
        }
        // A move that is only hoped for is best left to a job's search, unless another follows it here.
        let hopeful = if self.prover.is_some() { Us } else { Them };
        let has_room = |start: &Start<N>| start.moves + usize::from(start.mover == hopeful) < split;
        let start = job.start(&self.task, self.position);
        let Some(start) = start.filter(|start| has_room(start) && self.is_quiet(start)) else {
            return Branch::Open(vec![Wanted { job, is_main_line }]);
        };
        let Choice { mut cells, shortcuts } = self.choice(&job, &start);
        if start.mover == hopeful {
            // Another release may have hoped for another move, and its work must not be lost.
            let game = self.position.game();
            let is_begun = |&cell: &usize| progress.begun.contains(&job.then(game.cell(cell)));
            let unlisted = |cell: &usize| is_begun(cell) && !cells.contains(cell);
            cells.extend(Vec::from_iter(start.state.free.iter().filter(unlisted)));
            cells.sort_by_cached_key(|cell| !is_begun(cell));
        }
        let is_attack = start.mover == Them;
        let mut open = Vec::new();
        let mut cases = Vec::new();
        for (rank, cell) in cells.into_iter().enumerate() {
            let next = job.then(self.position.game().cell(cell));
            match self.branch(next, rank == 0 && hopeful == Us, split, progress) {
                Branch::Proven { attacker_wins, mut pieces } if attacker_wins == is_attack => {
                    pieces.insert(0, Piece::Step(Step::Play(cell)));
                    return Branch::Proven { attacker_wins, pieces };
                }
                Branch::Proven { pieces, .. } => {
                    cases.push(Piece::Step(Step::Move(cell)));
                    cases.extend(pieces);
                    cases.push(Piece::Step(Step::Narrow));
                }
                Branch::Open(jobs) if start.mover != hopeful => open.extend(jobs),
                hoped_for => return hoped_for,
            }
        }
        if !open.is_empty() {
            return Branch::Open(open);
        }
        cases.extend(shortcuts.into_iter().chain([Step::End]).map(Piece::Step));
        Branch::Proven { attacker_wins: !is_attack, pieces: cases }
    }
}

/// For jobs that start after at most `split` moves.
pub(crate) fn plan(position: &Position, split: usize, results: &Results) -> Result<Plan, Unproven> {
    let progress = Progress::of(results);
    let branch = |attacker: Mark| {
        with_words!(position.game(), N => {
            let board = Board::<N>::new(position.game());
            let mut outline = Outline::new(&board, position, attacker)?;
            Ok::<_, Unproven>(outline.branch(Job::whole(attacker), true, split, &progress))
        })
    };
    let whole = |value: Value, mut pieces: Vec<Piece>| {
        if jobs_count_overlines(position) {
            pieces.insert(0, Piece::Step(Step::CountOverlines));
        }
        Plan::Whole(Script { claim: Claim { position: position.clone(), value }, pieces })
    };
    let hope = hoped_value(position);
    let unless_hopeless = |attacker: Mark, value: Value| match hope {
        Some(hope) if hope != value => Ok(Branch::Open(Vec::new())),
        _ => branch(attacker),
    };
    let movers = unless_hopeless(position.mover(), Value::Win)?;
    let opponents = unless_hopeless(position.opponent(), Value::Loss)?;
    Ok(match [movers, opponents] {
        [Branch::Proven { attacker_wins: true, pieces }, _] => whole(Value::Win, pieces),
        [_, Branch::Proven { attacker_wins: true, pieces }] => whole(Value::Loss, pieces),
        [Branch::Proven { pieces: opponents, .. }, Branch::Proven { pieces: movers, .. }] => {
            whole(Value::Draw, movers.into_iter().chain(opponents).collect())
        }
        branches => {
            let open = |branch| if let Branch::Open(jobs) = branch { jobs } else { Vec::new() };
            let mut wanted: Vec<Wanted> = branches.into_iter().flat_map(open).collect();
            wanted.shuffle(&mut ChaCha8Rng::seed_from_u64(0));
            wanted.sort_by_key(|wanted| !wanted.is_main_line);
            Plan::Open(wanted.into_iter().map(|wanted| wanted.job).collect())
        }
    })
}

impl Script {
    /// Writes the certificate. `copy` adds a job's steps.
    pub(crate) fn write<E: From<std::io::Error>>(
        &self,
        output: &mut dyn Write,
        mut copy: impl FnMut(&Job, &mut dyn Write) -> Result<(), E>,
    ) -> Result<(), E> {
        write!(output, "{}", self.claim)?;
        packed(output, self.claim.value != Value::Draw, |mut output| {
            self.pieces.iter().try_for_each(|piece| match piece {
                Piece::Step(step) => Ok(step.write(&mut output, self.claim.position.game())?),
                Piece::Part(job) => copy(job, output),
            })
        })
    }
}

#[test]
fn a_plan_goes_on_with_a_move_that_has_jobs_done_although_it_would_not_hope_for_it() {
    let position = Position::new("mnk:5,5,4".parse().unwrap());
    let done = Job::named("X-c3-e1-b2", &position).unwrap();
    let after_the_centre = |results: &Results| {
        let Ok(Plan::Open(jobs)) = plan(&position, 3, results) else { panic!("nothing is open") };
        Vec::from_iter(jobs.iter().map(Job::to_string).filter(|name| name.starts_with("X-c3")))
    };
    assert!(after_the_centre(&Results::new()).iter().all(|name| !name.starts_with("X-c3-e1")));
    let open = after_the_centre(&Results::from([(done, false)]));
    assert!(open.len() > 5 && open.iter().all(|name| name.starts_with("X-c3-e1")), "{open:?}");
}
