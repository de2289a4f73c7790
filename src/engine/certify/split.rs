//! After how many moves the jobs of a long proof start.

use std::collections::HashSet;

use super::decision::Round;
use super::{Job, Unproven, Worker};
use crate::search::Clock;
use crate::search::limits::clock::Positions;

/// Jobs start after the attacker's second move, which makes some hundreds of them.
const USUAL_MOVES: usize = 3;
/// A job of so many moves is not split again, since each move that is only hoped for may fail.
const MOST_MOVES: usize = 5;
/// About half a minute.
const MOST_POSITIONS: u64 = 10_000_000;

/// Unless the user says where, a deep win's job is split again once it takes too long. Its search
/// can cling for an hour to a move beside which alpha-beta's would be proven in minutes.
pub(crate) struct Split {
    pub(super) moves: usize,
    pub(super) is_fixed: bool,
    pub(super) too_hard: HashSet<Job>,
    most_positions: u64,
}

impl Split {
    pub(crate) fn after(moves: Option<usize>) -> Split {
        Split {
            moves: moves.unwrap_or(USUAL_MOVES),
            is_fixed: moves.is_some(),
            too_hard: HashSet::new(),
            most_positions: MOST_POSITIONS,
        }
    }

    /// Whether the attacker wins a job; `None` if that is better split again.
    pub(crate) fn attempt(
        &self,
        job: &Job,
        worker: &mut Worker,
        clock: &dyn Clock,
    ) -> Result<Option<bool>, Unproven> {
        // One that is listed although it is too hard cannot be split.
        let is_last = job.moves.len() >= MOST_MOVES || self.too_hard.contains(job);
        if self.is_fixed || worker.is_exact() || is_last {
            return worker.attacker_wins(job, clock).map(Some);
        }
        match worker.attacker_wins(job, &Round(clock, Positions::up_to(self.most_positions))) {
            Err(Unproven::Stopped) if clock.spent() < 1.0 => Ok(None),
            outcome => outcome.map(Some),
        }
    }

    pub(crate) fn again(&mut self, jobs: Vec<Job>) {
        self.too_hard.extend(jobs);
    }
}

#[test]
fn only_the_usual_split_divides_a_hard_job_and_a_later_run_goes_on_with_its_parts() {
    use super::{Plan, Results, plan};
    use crate::engine::{Engine, Unlimited};
    use crate::rules::{Game, Position};

    let position = Position::new(Game::GOMOKU);
    let hard = Job::named("X-h8-g9", &position).unwrap();
    let parts = |split: &Split, results: &Results| {
        let Ok(Plan::Open(jobs)) = plan(&position, split, results) else { panic!("none is open") };
        Vec::from_iter(jobs.into_iter().filter(|job| job.moves.starts_with(&hard.moves)))
    };
    let mut split = Split { most_positions: 1_000, ..Split::after(None) };
    assert_eq!(parts(&split, &Results::new()), std::slice::from_ref(&hard));
    let mut worker = Engine::new(1).with_memory(1 << 24).worker(&position).unwrap();
    assert_eq!(split.attempt(&hard, &mut worker, &Unlimited).unwrap(), None);

    split.again(vec![hard.clone()]);
    let listed = parts(&split, &Results::new());
    assert!(listed.len() > 100 && listed.iter().all(|job| job.moves.len() == 4), "{listed:?}");
    let done = Results::from([(listed[0].clone(), true)]);
    assert_eq!(parts(&Split::after(None), &done).len(), listed.len() - 1);
    assert_eq!(parts(&Split::after(Some(3)), &done), std::slice::from_ref(&hard));
}
