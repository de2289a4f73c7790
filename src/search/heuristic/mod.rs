//! Alpha-beta and the searches for proofs together, for grids that are too large to solve.
//!
//! Alpha-beta finds the move and an estimate. Where it sees a clear lead, `proving` tries to make a
//! win of that.

mod balance;
#[cfg(feature = "service")]
pub mod deepening;
mod pace;
mod proving;
#[cfg(feature = "app")]
pub mod thinking;

use std::sync::Mutex;

use rand::Rng;

use self::pace::Pace;
pub use self::proving::likely_value;
use super::alpha_beta::root::{Plan, Scored, expected_line, rank};
use super::alpha_beta::{DECISIVE, SearchContext, SearchLimits};
use super::board::Board;
use super::board::moves::{root_moves, shuffled_root_moves};
use super::board::pattern::Threat;
use super::board::point::Point;
use super::limits::clock::{Portion, SharedStop};
use super::limits::threads::{Helpers, locked};
use super::threats::ThreatSearch;
use super::{Clock, Estimate, Finding, MoveValue, Verdict, network};
use crate::rules::{Cell, Position, Value};

// Each of these is a share of the time that is then left.
/// In valuing moves: a look at each, a search of the best few, and the proof of one of those.
const GLANCE_AT_MOVES: f64 = 0.2;
const BEST_FEW_MOVES: f64 = 0.7;
const PROOF_OF_ONE_MOVE: f64 = 0.4;

/// Searches one position, in which a move is due. No move given to it may win at once.
pub struct Searcher<'a> {
    position: Position,
    board: Board,
    context: SearchContext<'a>,
    helpers: &'a Helpers,
    /// For a search for deep wins.
    proof_bytes: usize,
}

fn estimated(score: i32) -> Verdict {
    Verdict::Estimated(Estimate::from_log_odds(f64::from(score) / f64::from(network::SCALE)))
}

impl<'a> Searcher<'a> {
    pub fn new(
        position: &Position,
        context: SearchContext<'a>,
        helpers: &'a Helpers,
        proof_bytes: usize,
    ) -> Searcher<'a> {
        let board = Board::new(position);
        Searcher { position: position.clone(), board, context, helpers, proof_bytes }
    }

    fn plan(&self) -> Plan<'a> {
        Plan { helpers: self.helpers, ..Plan::new(self.context, SearchLimits::FULL) }
    }

    fn guessed(&self, scored: Scored) -> Finding {
        let line = self.board.cells(&expected_line(&self.board, self.context.table, scored.point));
        Finding { verdict: estimated(scored.score), line }
    }

    /// The move to play.
    pub fn choose(&self, random: &mut impl Rng, clock: &dyn Clock) -> Cell {
        let points = shuffled_root_moves(&self.board, random);
        if let [only] = points[..] {
            return self.board.cell(only);
        }
        let stop = SharedStop::within(clock);
        let pace = Mutex::new(Pace::default());
        let listener = |_: i32, best: &[Scored]| {
            let worth = locked(&pace).after(best[0]);
            if clock.usual_share() < 1.0 && clock.spent() > worth * clock.usual_share() {
                stop.end();
            }
        };
        let plan = Plan { listener: Some(&listener), ..self.plan() };
        self.board.cell(rank(&self.board, points, plan, &stop)[0].point)
    }

    /// The best move but for some; `None` if every other loses to a five or an open four.
    pub fn best_except(&self, cells: &[Cell], clock: &dyn Clock) -> Option<Finding> {
        let attacker = !self.board.mover();
        let is_forced = self.board.has_spare_moves(!attacker)
            && [Threat::Five, Threat::OpenFour]
                .iter()
                .any(|&threat| self.board.count(attacker, threat) > 0);
        let mut points =
            if is_forced { root_moves(&self.board) } else { self.board.legal_points().collect() };
        points.retain(|&point| !cells.contains(&self.board.cell(point)));
        rank(&self.board, points, self.plan(), clock).first().map(|&best| self.guessed(best))
    }

    /// A short look at each move, the best first.
    fn glance(&self, cells: &[Cell], clock: &dyn Clock) -> Vec<Scored> {
        let points: Vec<Point> = cells.iter().map(|&cell| self.board.point(cell)).collect();
        let glance = Plan {
            lines: points.len(),
            ..Plan::new(self.context, SearchLimits { depth: 3, ..SearchLimits::FULL })
        };
        rank(&self.board, points, glance, clock)
    }

    /// Values moves by a short look alone.
    pub fn estimates(&self, cells: &[Cell], clock: &dyn Clock) -> Vec<MoveValue> {
        let valued =
            |scored: Scored| MoveValue::new(self.board.cell(scored.point), estimated(scored.score));
        if cells.is_empty() {
            Vec::new()
        } else {
            self.glance(cells, clock).into_iter().map(valued).collect()
        }
    }

    /// Values moves: a short look at each, a full search of so many best `lines`, and proofs where found.
    pub fn assess(&mut self, cells: &[Cell], lines: usize, clock: &dyn Clock) -> Vec<MoveValue> {
        let mut ranked = self.glance(cells, &Portion::of(clock, GLANCE_AT_MOVES));
        let plan = Plan { lines, ..self.plan() };
        let contenders = ranked.iter().take(40).map(|scored| scored.point).collect();
        let mut best_few = rank(&self.board, contenders, plan, &Portion::of(clock, BEST_FEW_MOVES));
        best_few.truncate(lines);
        ranked.retain(|scored| best_few.iter().all(|best| best.point != scored.point));
        // The deeper search found the rest no better than the last of the best few.
        let ceiling = best_few.iter().map(|best| best.score).min().unwrap_or(0);
        let mut search = ThreatSearch::new();
        let mut values = Vec::new();
        for (place, &scored) in best_few.iter().chain(&ranked).enumerate() {
            let is_among_best = place < best_few.len();
            let value = if scored.score > 0 { Value::Win } else { Value::Loss };
            let is_forcing =
                self.board.threat(self.board.mover(), scored.point) >= Threat::OpenThree;
            let mut proven = None;
            if clock.spent() < 1.0
                && (scored.score.abs() >= DECISIVE || is_forcing || ceiling <= -DECISIVE)
            {
                proven = self.move_by_threats(scored.point, value, &mut search, clock);
                if proven.is_none() && is_among_best && scored.score.abs() >= DECISIVE {
                    let portion = Portion::of(clock, PROOF_OF_ONE_MOVE);
                    proven = self.prove(Some(scored.point), value, &portion);
                }
            }
            let score = if is_among_best { scored.score } else { scored.score.min(ceiling - 1) };
            let Finding { verdict, mut line } =
                proven.unwrap_or_else(|| self.guessed(Scored { score, ..scored }));
            if !is_among_best && verdict.value() != Some(Value::Win) {
                line.clear();
            }
            values.push(MoveValue { cell: self.board.cell(scored.point), verdict, line });
        }
        values
    }
}
