//! Finds a position's value, and the search whose proof is to be written.

use super::Unproven;
use super::job::Job;
use super::worker::Worker;
use crate::engine::{Engine, Solution};
use crate::rules::{Position, Rule, Value};
use crate::search::deep_wins::winner;
use crate::search::exact::Prover;
use crate::search::heuristic::likely_value;
use crate::search::limits::clock::{Budget, Positions};
use crate::search::{Clock, Method};

/// Each round of the two searches has twice the positions of the one before.
const FIRST_ROUND: u64 = 4_000;
/// The prover gets so many positions for each of the other searches', which cannot prove a draw.
const PROVERS_LEAD: u64 = 4;
/// A proof that is not found by a round of so many positions is worth splitting into jobs.
const LAST_ROUND_ALONE: u64 = 256_000;
/// The same on one thread, where jobs are slower and only keep a stop from losing over a minute.
const LAST_ROUND_ON_ONE_THREAD: u64 = 4_096_000;
/// But after this share of a time limit jobs must start, or no run with that limit would keep any.
const MOST_TIME_ALONE: f64 = 0.2;
/// After such a round, and while they see no lead, the other searches get so many times fewer
/// positions.
const LAST_FULL_ROUND: u64 = 16_000;
const QUIET_DIVISOR: u64 = 16;
/// Where a win is likely, since one search finds that far sooner than jobs do.
const LAST_ROUND_FOR_A_WIN: u64 = 32_000_000;
/// For proving a known win again, with the defender's overlines taken for wins.
const ROUND_WITH_OVERLINES: u64 = 2_000_000;

#[derive(Clone, Copy)]
pub(super) enum Decision {
    Proven(Value),
    /// A win or a loss that the search for deep wins has yet to prove.
    Likely(Value),
}

/// Runs out with another clock, or after some positions.
pub(super) struct Round<'a>(pub(super) &'a dyn Clock, pub(super) Positions);

impl Clock for Round<'_> {
    fn spent(&self) -> f64 {
        if self.0.spent() >= 1.0 { 1.0 } else { self.1.spent() }
    }

    fn searched(&self, positions: u64) {
        self.0.searched(positions);
        self.1.searched(positions);
    }
}

impl Worker {
    /// Whether so many positions prove the win or the loss. More may still do so.
    fn proves(&mut self, value: Value, most: u64, clock: &dyn Clock) -> Result<bool, Unproven> {
        let job = Job::whole(winner(&self.position, value));
        match self.attacker_wins(&job, &Round(clock, Positions::up_to(most))) {
            Err(Unproven::Stopped) if clock.spent() < 1.0 => Ok(false),
            outcome => outcome,
        }
    }

    /// Proves a likely value. Unless it `is_patient`, it gives up where jobs are better.
    pub(super) fn confirms(
        &mut self,
        value: Value,
        is_patient: bool,
        clock: &dyn Clock,
    ) -> Result<bool, Unproven> {
        self.proves(value, if is_patient { u64::MAX } else { LAST_ROUND_FOR_A_WIN }, clock)
    }
}

impl Engine {
    /// In exactly five, a proof is far smaller if it takes the defender's overlines for wins. But a
    /// win that is known may need one of them not to be.
    pub(super) fn worker_for_a_win(
        &self,
        position: &Position,
        decision: Decision,
        clock: &dyn Clock,
    ) -> Worker {
        let (Decision::Proven(value) | Decision::Likely(value)) = decision;
        if position.game().rule() == Rule::Exact && !position.is_over() {
            let mut worker = self.deep_worker(position, value, true);
            if matches!(decision, Decision::Likely(_))
                || worker.proves(value, ROUND_WITH_OVERLINES, clock).unwrap_or(false)
            {
                return worker;
            }
        }
        self.deep_worker(position, value, false)
    }

    /// The value. Either search may be far the quicker; the prover stays if the proof is its own.
    pub(super) fn decide(
        &mut self,
        position: &Position,
        prover: &mut Option<Prover>,
        is_patient: bool,
        clock: &dyn Clock,
    ) -> Result<Option<Decision>, Unproven> {
        if let Some(end) = Solution::of_finished(position) {
            return Ok(end.verdict.value().map(Decision::Proven));
        } else if !position.winning_moves(position.mover()).is_empty() {
            *prover = None;
            return Ok(Some(Decision::Proven(Value::Win)));
        }
        let mut positions = FIRST_ROUND;
        let mut has_lead = false;
        while clock.spent() < 1.0 {
            let round = Round(clock, Positions::up_to(PROVERS_LEAD.saturating_mul(positions)));
            let budget = &mut Budget::new(&round, u64::MAX);
            if let Some(Ok(value)) = prover.as_mut().map(|prover| prover.root_value(budget)) {
                return Ok(Some(Decision::Proven(value)));
            }
            if Method::of(position).uses_heuristics() {
                let is_quiet = prover.is_some() && !has_lead && positions > LAST_FULL_ROUND;
                let share = if is_quiet { positions / QUIET_DIVISOR } else { positions };
                let round = Round(clock, Positions::up_to(share));
                let verdict = self.searcher(position).solve(&round).verdict;
                if verdict.value().is_some() {
                    *prover = None;
                    return Ok(verdict.value().map(Decision::Proven));
                }
                let likely = likely_value(verdict.score());
                if prover.is_none() && positions >= LAST_ROUND_ALONE && likely.is_some() {
                    return Ok(likely.map(Decision::Likely));
                }
                has_lead = likely.is_some();
            }
            if let Some(prover) = prover.as_mut().filter(|_| !is_patient) {
                let last_round = if has_lead || prover.has_makers_win() {
                    LAST_ROUND_FOR_A_WIN
                } else if self.threads == 1 && clock.spent() < MOST_TIME_ALONE {
                    LAST_ROUND_ON_ONE_THREAD
                } else {
                    LAST_ROUND_ALONE
                };
                if positions >= last_round {
                    return Ok(None);
                }
            }
            positions = positions.checked_mul(2).ok_or(Unproven::Undecided)?;
        }
        Err(Unproven::Stopped)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Game;

    #[test]
    fn one_thread_leaves_some_of_a_short_limit_to_jobs() {
        let position = Position::new("mnk:8,8,5".parse::<Game>().unwrap());
        let clock = Positions::up_to(4_000_000);
        let claim = Engine::new(0).prove_whole(&position, false, &mut Vec::new(), &clock);
        assert!(claim.unwrap().is_none() && clock.spent() < 0.8);
    }
}
