//! The search for grids that are too large to solve, whatever K is.
//!
//! `board` keeps `shape`s and `pattern`s up to date, and a `network` turns them into a guess.
//! `search` and `deepen` are the alpha-beta search; `fours` and `proof` prove forced wins.

mod balance;
mod board;
mod deepen;
mod experience;
#[cfg(feature = "fit")]
pub mod fit;
mod fours;
mod guide;
mod margins;
mod moves;
mod network;
mod pattern;
mod point;
mod proof;
mod race;
mod search;
mod shape;
mod table;
mod team;
#[cfg(test)]
mod tests;
mod thinking;
mod threats;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use self::board::Board;
use self::deepen::{ALONE, Plan, Scored, expected_line, rank, root_moves};
pub(super) use self::network::Weights;
use self::pattern::Threat;
use self::point::Point;
use self::proof::{Method, Outcome, Proof};
pub(super) use self::race::{Attacks, GridRace};
pub(super) use self::search::Sight;
use self::search::{DECISIVE, Knowledge};
pub(super) use self::table::Table;
pub(super) use self::thinking::Deepening;
pub(crate) use self::thinking::{Limits, Thought};
pub(super) use self::threats::{name_threats, threat_made};
use super::answer::Finding;
use super::clock::{Budget, Clock, Portion};
use super::threads::Helpers;
use super::{Estimate, MoveValue, Value, Verdict, shares};
use crate::rules::{Cell, Position, Rule};

/// Whether this search's shapes, and so its proofs, hold under a rule.
pub(super) fn is_sound_for(rule: Rule) -> bool {
    shape::Five::under(rule).is_some()
}

/// Searches one position, in which a move is due. No move given to it may win at once.
pub(super) struct Searcher<'a> {
    board: Board,
    knowledge: Knowledge<'a>,
    helpers: &'a Helpers,
}

fn estimated(score: i32) -> Verdict {
    Verdict::Estimated(Estimate::from_log_odds(f64::from(score) / f64::from(network::SCALE)))
}

impl<'a> Searcher<'a> {
    /// How many moves an analysis gives a full search and a line.
    const BEST_FEW: usize = 4;

    pub(super) fn new(
        position: &Position,
        weights: Option<&'a Weights>,
        table: &'a Table,
        helpers: &'a Helpers,
    ) -> Searcher<'a> {
        Searcher { board: Board::new(position), knowledge: Knowledge { weights, table }, helpers }
    }

    /// With the simple network on one thread, so that it sees the same in every release.
    pub(super) fn plain(position: &Position, table: &'a Table) -> Searcher<'a> {
        Searcher::new(position, None, table, &ALONE)
    }

    fn plan(&self) -> Plan<'a> {
        Plan { helpers: self.helpers, ..Plan::new(self.knowledge, Sight::FULL) }
    }

    fn proven(&self, value: Value, outcome: Outcome) -> Option<Finding> {
        let mut line = outcome.ok().flatten()?;
        line.reverse();
        // No win takes one ply here, so these are the shortest possible.
        let plies = (line.len() <= 3).then_some(line.len() as u32);
        Some(Finding { verdict: Verdict::Proven { value, plies }, line: self.board.cells(&line) })
    }

    fn guessed(&self, scored: Scored) -> Finding {
        let line =
            self.board.cells(&expected_line(&self.board, self.knowledge.table, scored.point));
        Finding { verdict: estimated(scored.score), line }
    }

    /// The move to play for a level that sees this much.
    pub(super) fn choose(&self, sight: Sight, random: &mut impl Rng, clock: &dyn Clock) -> Cell {
        let mut points = root_moves(&self.board);
        points.shuffle(random);
        let is_first_move = self.board.free_points().count() == self.board.game().size();
        let point = match points.choose(random) {
            Some(&any) if points.len() == 1 || is_first_move && self.board.game().size() > 100 => {
                any
            }
            _ => {
                let plan = Plan { sight, blur_seed: random.random(), ..self.plan() };
                rank(&self.board, points, plan, clock)[0].point
            }
        };
        self.board.cell(point)
    }

    /// A win or a loss by threats alone, if `nodes` are enough to prove it.
    pub(super) fn by_threats(&mut self, nodes: u64, clock: &dyn Clock) -> Option<Finding> {
        let mut proof = Proof::new(self.knowledge, clock);
        let win = proof.by_threats(&mut self.board, 8, &mut Budget::new(clock, nodes));
        self.proven(Value::Win, win).or_else(|| {
            let loss =
                proof.defend(&mut self.board, Method::Threats(2), &mut Budget::new(clock, nodes));
            self.proven(Value::Loss, loss)
        })
    }

    /// The position's value if a forced win can be proven, else an estimate.
    pub(super) fn solve(&mut self, clock: &dyn Clock) -> Finding {
        let points = root_moves(&self.board);
        let best = rank(
            &self.board,
            points,
            self.plan(),
            &Portion::of(clock, shares::SEARCH_BEFORE_PROOF),
        )[0];
        let proven = self.confirm(best, clock).or_else(|| self.by_threats(200_000, clock));
        proven.unwrap_or_else(|| self.guessed(best))
    }

    /// The best move but for some; `None` if every other loses to a five or an open four.
    pub(super) fn best_except(&self, cells: &[Cell], clock: &dyn Clock) -> Option<Finding> {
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

    /// Tries to prove the result that the search claims for its best move.
    fn confirm(&mut self, best: Scored, clock: &dyn Clock) -> Option<Finding> {
        if best.score >= DECISIVE {
            self.prove_move(
                best.point,
                Value::Win,
                Method::Guided,
                &mut Proof::new(self.knowledge, clock),
                clock,
            )
        } else if best.score <= -DECISIVE {
            self.prove_loss(clock)
        } else {
            None
        }
    }

    /// Tries to prove that every move loses.
    pub(super) fn prove_loss(&mut self, clock: &dyn Clock) -> Option<Finding> {
        let budget = &mut Budget::new(clock, u64::MAX);
        let loss =
            Proof::new(self.knowledge, clock).defend(&mut self.board, Method::Guided, budget);
        self.proven(Value::Loss, loss)
    }

    fn prove_move(
        &mut self,
        point: Point,
        value: Value,
        method: Method,
        proof: &mut Proof,
        clock: &dyn Clock,
    ) -> Option<Finding> {
        let nodes = if matches!(method, Method::Guided) { u64::MAX } else { 2_000 };
        let budget = &mut Budget::new(clock, nodes);
        let outcome = proof.after(&mut self.board, point, |proof, board| match (value, method) {
            (Value::Win, _) => proof.defend(board, method, budget),
            (_, Method::Threats(most)) => proof.by_threats(board, most, budget),
            (_, Method::Guided | Method::Replayed) => proof.attack(board, method, budget),
        });
        self.proven(value, outcome)
    }

    /// Values moves: a short look at each, a full search of the best few, and proofs where found.
    pub(super) fn assess(&mut self, cells: &[Cell], clock: &dyn Clock) -> Vec<MoveValue> {
        let points: Vec<Point> = cells.iter().map(|&cell| self.board.point(cell)).collect();
        let glance = Plan {
            lines: points.len(),
            ..Plan::new(self.knowledge, Sight { depth: 3, ..Sight::FULL })
        };
        let mut ranked =
            rank(&self.board, points, glance, &Portion::of(clock, shares::GLANCE_AT_MOVES));
        let plan = Plan { lines: Self::BEST_FEW, ..self.plan() };
        let contenders = ranked.iter().take(40).map(|scored| scored.point).collect();
        let mut best_few =
            rank(&self.board, contenders, plan, &Portion::of(clock, shares::BEST_FEW_MOVES));
        best_few.truncate(Self::BEST_FEW);
        ranked.retain(|scored| best_few.iter().all(|best| best.point != scored.point));
        // The deeper search found the rest no better than the last of the best few.
        let ceiling = best_few.iter().map(|best| best.score).min().unwrap_or(0);
        let mut proof = Proof::new(self.knowledge, clock);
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
                proven =
                    self.prove_move(scored.point, value, Method::Threats(4), &mut proof, clock);
                if proven.is_none() && is_among_best && scored.score.abs() >= DECISIVE {
                    let portion = Portion::of(clock, shares::PROOF_OF_ONE_MOVE);
                    let mut guided = Proof::new(self.knowledge, &portion);
                    proven =
                        self.prove_move(scored.point, value, Method::Guided, &mut guided, &portion);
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
