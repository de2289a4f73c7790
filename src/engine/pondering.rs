//! An analysis that goes on until it is stopped, or has proven all that it shows.
//!
//! It works in short steps, so that many can take turns on one engine. Most steps deepen the
//! alpha-beta search; some, ever rarer and longer, look for proofs.

use std::cmp::Reverse;

use super::review::HOPELESS;
use super::{Engine, Solution};
use crate::rules::{Cell, Position, Value};
use crate::search::heuristic::deepening::Deepening;
use crate::search::{Clock, Method, MoveValue};

const LONGEST_LINE: usize = 15;
/// In units of the first step's time.
const USUAL_STEP: u64 = 5;
const LONGEST_STEP: u64 = 20;
/// On a board that is too large for the prover.
const MOST_PROOF_ATTEMPTS: u32 = 8;

/// The last takes a longest step.
const MOST_SHORTENINGS: u32 = 3;

pub struct Pondering {
    position: Position,
    /// How many it shows.
    lines: usize,
    shortenings: u32,
    steps: u32,
    /// The time for the next step that deepens, which grows while no depth is finished.
    patience: u64,
    proof_attempts: u32,
    /// Whether the prover may settle more, given more time.
    has_hope: bool,
    /// The position's, once it is proven.
    solution: Option<Solution>,
    proven: Vec<MoveValue>,
    deepening: Deepening,
}

impl Pondering {
    pub fn new(position: Position, lines: usize) -> Pondering {
        Pondering {
            position,
            lines,
            shortenings: 0,
            steps: 0,
            patience: 1,
            proof_attempts: 0,
            has_hope: true,
            solution: None,
            proven: Vec::new(),
            deepening: Deepening::default(),
        }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn solution(&self) -> Option<&Solution> {
        self.solution.as_ref()
    }

    /// In plies, of the lines that are estimates.
    pub fn depth(&self) -> i32 {
        self.deepening.depth
    }

    /// The best first. A move that is proven to lose is none of them, unless all do.
    pub fn lines(&self) -> Vec<&MoveValue> {
        let is_open =
            |found: &&MoveValue| self.proven.iter().all(|proven| proven.cell != found.cell);
        let mut lines: Vec<&MoveValue> =
            self.proven.iter().chain(self.deepening.lines.iter().filter(is_open)).collect();
        let best = self.solution.as_ref().and_then(Solution::best_move);
        lines.sort_by_key(|found| Reverse((Some(found.cell) == best, found.verdict.merit())));
        let is_lost = |found: &MoveValue| found.verdict.value() == Some(Value::Loss);
        let has_better = lines.first().is_some_and(|best| !is_lost(best));
        lines.retain(|found| !has_better || !is_lost(found));
        self.position.drop_mirror_images(&mut lines, |found| found.cell);
        lines.truncate(self.lines);
        lines
    }

    fn wants_shorter_win(&self) -> bool {
        let may_shorten = |solution: &Solution| {
            solution.verdict.value() == Some(Value::Win) && !solution.is_shortest()
        };
        let is_grid = Method::of(&self.position).uses_heuristics();
        is_grid
            && self.shortenings < MOST_SHORTENINGS
            && self.solution.as_ref().is_some_and(may_shorten)
    }

    pub fn is_done(&self) -> bool {
        if self.wants_shorter_win() {
            return false;
        }
        let shows_proofs_only = self.lines().iter().all(|found| found.verdict.value().is_some());
        let is_settled = self.solution.is_some()
            && shows_proofs_only
            && (self.depth() > 0 || self.open_moves().is_empty());
        is_settled || self.deepening.is_exhausted() && !self.wants_proof()
    }

    fn open_moves(&self) -> Vec<Cell> {
        let mut cells: Vec<Cell> = self.position.legal_moves().collect();
        cells.retain(|&cell| self.proven.iter().all(|proven| proven.cell != cell));
        self.position.drop_mirror_images(&mut cells, |&cell| cell);
        cells
    }

    fn wants_proof(&self) -> bool {
        let looks_decided = |found: &&MoveValue| {
            found.verdict.value().is_none() && (found.verdict.score() - 0.5).abs() >= 0.5 - HOPELESS
        };
        self.has_hope
            || self.proof_attempts < MOST_PROOF_ATTEMPTS && self.lines().iter().any(looks_decided)
    }

    fn is_proof_due(&self) -> bool {
        self.wants_proof()
            && (self.deepening.is_exhausted() || self.steps >= 2 * self.proof_attempts.pow(2))
    }

    /// The time that the next step wants, in units of the first one's.
    pub fn next_step(&self) -> u64 {
        if self.wants_shorter_win() {
            return LONGEST_STEP >> (2 * (MOST_SHORTENINGS - 1 - self.shortenings));
        }
        if self.is_proof_due() { 1 << (2 * self.proof_attempts).min(6) } else { self.patience }
    }

    pub fn step(&mut self, engine: &mut Engine, clock: &dyn Clock) {
        if self.wants_shorter_win() {
            self.shorten(clock);
        } else if self.is_proof_due() {
            self.prove(engine, clock);
        } else {
            let depth = self.depth();
            let open = self.open_moves();
            engine.resumed_searcher(&self.position).deepen(
                &mut self.deepening,
                &open,
                self.lines,
                clock,
            );
            self.patience = (2 * self.patience).min(if self.depth() > depth {
                USUAL_STEP
            } else {
                LONGEST_STEP
            });
        }
        self.steps += 1;
    }

    fn shorten(&mut self, clock: &dyn Clock) {
        self.shortenings += 1;
        let Some(solution) = self.solution.take() else { return };
        let solution = Engine::shortest(&self.position, solution, None, clock);
        if let Some(cell) = solution.best_move() {
            self.proven.retain(|found| found.cell != cell);
            self.proven.push(MoveValue {
                cell,
                verdict: solution.verdict,
                line: solution.line.clone(),
            });
        }
        self.solution = Some(solution);
    }

    fn prove(&mut self, engine: &mut Engine, clock: &dyn Clock) {
        let analysis = engine.analyze_problem(&self.position, None, self.lines, clock);
        let (proven, open): (Vec<MoveValue>, _) =
            analysis.moves.into_iter().partition(|found| found.verdict.value().is_some());
        self.proof_attempts += 1;
        self.has_hope =
            !open.is_empty() && matches!(Method::of(&self.position), Method::Exact | Method::Mixed);
        for found in proven {
            if self.proven.iter().all(|known| known.cell != found.cell) {
                self.proven.push(found);
            }
        }
        if self.depth() == 0 {
            self.deepening.lines = open;
        }
        self.solution = self
            .solution
            .take()
            .or(Some(analysis.solution).filter(|solution| solution.verdict.value().is_some()));
        let shown: Vec<Cell> = self.lines().iter().map(|found| found.cell).collect();
        for found in self
            .proven
            .iter_mut()
            .filter(|found| shown.contains(&found.cell) && found.line.len() < 2)
        {
            found.line = engine.continued(&self.position, vec![found.cell], LONGEST_LINE);
        }
    }
}
