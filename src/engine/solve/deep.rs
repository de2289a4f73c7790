//! Wins that are too deep for alpha-beta to see, where it sees a clear lead.

use crate::engine::explain::explain;
use crate::engine::{Engine, Solution};
use crate::rules::{Position, Value};
use crate::search::alpha_beta::SearchLimits;
use crate::search::deep_wins::DeepWins;
use crate::search::limits::clock::{Budget, Portion};
use crate::search::{Clock, Finding, Verdict};

/// An estimate so far from even suggests a win for one side.
const CLEAR_LEAD: f64 = 0.4;
/// For that estimate: at most so many positions, and this share of the time.
const GLANCE: SearchLimits = SearchLimits { nodes: 100_000, ..SearchLimits::FULL };
const GLANCE_SHARE: f64 = 0.15;

/// A win or a loss, if the mover's estimated score suggests one.
pub(in crate::engine) fn likely_value(score: f64) -> Option<Value> {
    ((score - 0.5).abs() > CLEAR_LEAD).then_some(if score > 0.5 { Value::Win } else { Value::Loss })
}

impl Engine {
    /// The search that would prove a win or a loss of the side to move.
    pub(in crate::engine) fn deep_wins<'a>(
        &'a mut self,
        position: &Position,
        value: Value,
        clock: &'a dyn Clock,
    ) -> DeepWins<'a> {
        let attacker = if value == Value::Win { position.mover() } else { position.opponent() };
        let bytes = self.memory / 4;
        let context = self.resumed_searcher(position).context();
        DeepWins::new(position, attacker.into(), context, bytes, clock)
    }

    /// For a position in which no move wins at once. Without a clear lead, it takes little time.
    pub(in crate::engine) fn solve_deeply(
        &mut self,
        position: &Position,
        clock: &dyn Clock,
    ) -> Option<Solution> {
        let score = self.searcher(position).outlook(GLANCE, &Portion::of(clock, GLANCE_SHARE));
        let value = likely_value(score)?;
        let mut search = self.deep_wins(position, value, clock);
        search.wins(&mut Budget::new(clock, u64::MAX)).ok()?.then_some(())?;
        let line = search.line();
        let line = search.board().cells(&line);
        (!line.is_empty())
            .then(|| explain(position, Finding { verdict: Verdict::proven(value), line }))
    }
}
