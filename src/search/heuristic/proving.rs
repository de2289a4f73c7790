//! Turns alpha-beta's estimates into proofs: by threats where those are enough, and else by the
//! search for deep wins.

use super::{Searcher, estimated};
use crate::rules::Value;
use crate::search::alpha_beta::root::{Plan, Scored, rank};
use crate::search::alpha_beta::{DECISIVE, SearchLimits};
use crate::search::board::moves::root_moves;
use crate::search::board::point::Point;
use crate::search::deep_wins::{DeepWins, winner};
use crate::search::limits::clock::{Budget, Portion};
use crate::search::threats::{Outcome, ThreatSearch};
use crate::search::{Clock, Finding, Verdict};

/// An estimate so far from even suggests a win for one side.
const CLEAR_LEAD: f64 = 0.4;
const FIRST_LOOK: SearchLimits = SearchLimits { nodes: 100_000, ..SearchLimits::FULL };
const NODES_FOR_THREATS: u64 = 200_000;
const NODES_FOR_A_MOVES_THREATS: u64 = 2_000;
/// About ten seconds.
const NODES_WITH_ADVICE: u64 = 4_000_000;

// Each of these is a share of the time that is then left.
const FIRST_LOOK_SHARE: f64 = 0.15;
const PROOF_OF_A_LEAD: f64 = 0.75;
const SEARCH_BEFORE_PROOF: f64 = 0.8;

/// A win or a loss, if the mover's estimated score suggests one.
pub fn likely_value(score: f64) -> Option<Value> {
    ((score - 0.5).abs() > CLEAR_LEAD).then_some(if score > 0.5 { Value::Win } else { Value::Loss })
}

impl Searcher<'_> {
    fn proven(&self, value: Value, outcome: Outcome) -> Option<Finding> {
        let mut line = outcome.ok().flatten()?;
        line.reverse();
        // No win takes one ply here, so these are the shortest possible.
        let plies = (line.len() <= 3).then_some(line.len() as u32);
        Some(Finding { verdict: Verdict::Proven { value, plies }, line: self.board.cells(&line) })
    }

    /// A win or a loss by threats alone, if `nodes` are enough to prove it.
    pub fn by_threats(&mut self, nodes: u64, clock: &dyn Clock) -> Option<Finding> {
        let mut search = ThreatSearch::new();
        let win = search.by_threats(&mut self.board, 8, &mut Budget::new(clock, nodes));
        self.proven(Value::Win, win).or_else(|| {
            let loss = search.defend(&mut self.board, 2, &mut Budget::new(clock, nodes));
            self.proven(Value::Loss, loss)
        })
    }

    /// That a move wins or loses, if a few threats prove it.
    pub(super) fn move_by_threats(
        &mut self,
        point: Point,
        value: Value,
        search: &mut ThreatSearch,
        clock: &dyn Clock,
    ) -> Option<Finding> {
        let budget = &mut Budget::new(clock, NODES_FOR_A_MOVES_THREATS);
        let outcome = search.after(&mut self.board, point, |search, board| match value {
            Value::Win => search.defend(board, 4, budget),
            Value::Draw | Value::Loss => search.by_threats(board, 4, budget),
        });
        self.proven(value, outcome)
    }

    /// Tries to prove a win or a loss that alpha-beta has seen: with a `first` move, or whatever is played.
    pub fn prove(&self, first: Option<Point>, value: Value, clock: &dyn Clock) -> Option<Finding> {
        let attacker = winner(&self.position, value).into();
        let mut search = DeepWins::of(&self.position, attacker, self.proof_bytes);
        search.take_advice(self.context.table);
        if first.is_some() {
            search.enter(first);
        }
        let budget = &mut Budget::new(clock, u64::MAX);
        search.advised_at_first(NODES_WITH_ADVICE, budget, DeepWins::wins).ok()?.then_some(())?;
        let line = [self.board.cells(first.as_slice()), search.line()].concat();
        (!line.is_empty()).then_some(Finding { verdict: Verdict::proven(value), line })
    }

    fn best(&self, limits: SearchLimits, clock: &dyn Clock) -> Scored {
        // Once it sees the end, the time is better spent on the proof.
        let plan = Plan { limits, confirmations: 0, ..self.plan() };
        rank(&self.board, root_moves(&self.board), plan, clock)[0]
    }

    fn prove_lead(&self, best: Scored, clock: &dyn Clock) -> Option<Finding> {
        let value = likely_value(estimated(best.score).score())?;
        self.prove(None, value, clock)
    }

    /// The position's value if a forced win can be proven, else an estimate.
    pub fn solve(&mut self, clock: &dyn Clock) -> Finding {
        let mut best = self.best(FIRST_LOOK, &Portion::of(clock, FIRST_LOOK_SHARE));
        if best.score.abs() < DECISIVE {
            // A proof often comes sooner than alpha-beta sees the end.
            if let Some(proven) = self.prove_lead(best, &Portion::of(clock, PROOF_OF_A_LEAD)) {
                return proven;
            }
            best = self.best(SearchLimits::FULL, &Portion::of(clock, SEARCH_BEFORE_PROOF));
        }
        let proven =
            self.prove_lead(best, clock).or_else(|| self.by_threats(NODES_FOR_THREATS, clock));
        proven.unwrap_or_else(|| self.guessed(best))
    }
}
