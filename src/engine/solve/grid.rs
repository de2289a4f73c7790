//! Shares a grid position's time between the prover and the heuristic searches.

use crate::engine::explain::{explain, win_at_once};
use crate::engine::{Analysis, Engine, Reason, Solution, USUAL_LINES};
use crate::rules::{Cell, Position, Value};
use crate::search::endgame::Endgame;
use crate::search::exact::{Prover, SMALL};
use crate::search::limits::clock::{Budget, Portion};
use crate::search::shallow::tactics::parries;
use crate::search::{Clock, Estimate, Finding, Method, MoveValue, Verdict};

/// Enough for the forced wins that a person would see at a glance.
const NODES_FOR_A_GLANCE: u64 = 3_000;
/// For showing that the opponent cannot win, before the full proof is tried.
const NODES_FOR_OPPONENTS_BOUND: u64 = 5_000;
/// For the mover's bound, which the failed proof has most often left in the table.
const NODES_FOR_MOVERS_BOUND: u64 = 100;

/// In an analysis, the share of the time for the position itself, before its moves.
const POSITION_WITH_PROVER: f64 = 0.6;
const POSITION_WITHOUT_PROVER: f64 = 0.35;
/// Where a block is forced, the position's value is that move's.
const POSITION_WITH_ONE_MOVE: f64 = 1.0;

/// The prover's share of the time that is left. The heuristic searches get the rest.
fn provers_portion(method: Method, clock: &dyn Clock) -> Portion<'_> {
    Portion::of(clock, if matches!(method, Method::Exact | Method::Endgame) { 0.85 } else { 0.3 })
}

/// Every method here takes a position in which a move is due.
impl Engine {
    pub(super) fn solve_grid(
        &mut self,
        position: &Position,
        method: Method,
        clock: &dyn Clock,
    ) -> Solution {
        let mut prover = self.prover(position, method);
        self.solve_with(position, method, prover.as_mut(), clock)
    }

    fn solve_with(
        &mut self,
        position: &Position,
        method: Method,
        prover: Option<&mut Prover>,
        clock: &dyn Clock,
    ) -> Solution {
        if let Some(solution) = win_at_once(position, &position.winning_moves(position.mover())) {
            return solution;
        }
        let mut finding = None;
        if method == Method::Endgame {
            finding = Endgame::new(position)
                .solve(position, &mut Budget::new(&provers_portion(method, clock), u64::MAX))
                .ok();
        }
        if method != Method::Exact && finding.is_none() {
            finding = self.searcher(position).by_threats(NODES_FOR_A_GLANCE, clock);
        }
        let mut bounds = Vec::new();
        if let (None, Some(prover)) = (&finding, prover) {
            // Most often it is far easier to show that the side not to move cannot win.
            let portion = provers_portion(method, clock);
            let opponent = position.opponent();
            if position.free_count() > SMALL
                && prover
                    .cannot_win(opponent, &mut Budget::new(&portion, NODES_FOR_OPPONENTS_BOUND))
            {
                bounds.push(opponent);
            }
            finding = prover.solve(&mut Budget::new(&portion, u64::MAX)).ok();
            if finding.is_none()
                && prover
                    .cannot_win(position.mover(), &mut Budget::new(clock, NODES_FOR_MOVERS_BOUND))
            {
                bounds.push(position.mover());
            }
        }
        let finding = finding.unwrap_or_else(|| self.searcher(position).solve(clock));
        let mut solution = explain(position, finding);
        if solution.verdict.value().is_none() {
            solution
                .notes
                .extend(bounds.into_iter().map(|attacker| Reason::CannotWin { attacker }));
        }
        solution
    }

    /// Where so many `lines` are asked for, mirror images share one search.
    pub(in crate::engine) fn analyze_grid(
        &mut self,
        position: &Position,
        method: Method,
        lines: Option<usize>,
        clock: &dyn Clock,
    ) -> Analysis {
        let mut prover = self.prover(position, method);
        let [wins, threats] =
            [position.mover(), position.opponent()].map(|mark| position.winning_moves(mark));
        let parries = parries(position);
        let is_forced = wins.is_empty() && !threats.is_empty() && parries.len() < 2;
        let share = match prover {
            _ if is_forced => POSITION_WITH_ONE_MOVE,
            Some(_) => POSITION_WITH_PROVER,
            None => POSITION_WITHOUT_PROVER,
        };
        let solution =
            self.solve_with(position, method, prover.as_mut(), &Portion::of(clock, share));
        let ceiling = solution.verdict.value().unwrap_or(Value::Win);
        let mut verdicts = match &mut prover {
            Some(prover) => prover.all_moves(ceiling, &provers_portion(method, clock)),
            None => vec![None; position.free_count()],
        };
        drop(prover);
        if method == Method::Endgame {
            let portion = provers_portion(method, clock);
            let budget = &mut Budget::new(&portion, u64::MAX);
            if let Ok(moves) = Endgame::new(position).all_moves(position, budget) {
                verdicts = moves.into_iter().map(|found| Some(found.verdict)).collect();
            }
        }

        for (cell, verdict) in position.legal_moves().zip(&mut verdicts) {
            if wins.contains(&cell) {
                *verdict = Some(Verdict::WIN_AT_ONCE);
            } else if !threats.is_empty() && !parries.contains(&cell) {
                *verdict = Some(Verdict::LOSS_AT_ONCE);
            } else if verdict.is_none() && ceiling == Value::Loss {
                *verdict = Some(Verdict::proven(Value::Loss));
            } else if verdict.is_none() && is_forced {
                *verdict = Some(solution.verdict);
            }
        }
        let open = position.legal_moves().zip(&verdicts).filter(|(_, verdict)| verdict.is_none());
        let open: Vec<Cell> = open.map(|(cell, _)| cell).collect();
        let searched = self.assess(position, open, lines, clock);
        let valued = |(cell, verdict): (Cell, Option<Verdict>)| {
            let found = searched.iter().find(|found| found.cell == cell).cloned();
            found.unwrap_or(MoveValue::new(
                cell,
                verdict.unwrap_or(Verdict::Estimated(Estimate::EVEN)),
            ))
        };
        reconcile(position, solution, position.legal_moves().zip(verdicts).map(valued).collect())
    }

    fn assess(
        &mut self,
        position: &Position,
        mut cells: Vec<Cell>,
        lines: Option<usize>,
        clock: &dyn Clock,
    ) -> Vec<MoveValue> {
        if cells.is_empty() {
            return Vec::new();
        }
        let Some(lines) = lines else {
            return self.searcher(position).assess(&cells, USUAL_LINES, clock);
        };
        position.drop_mirror_images(&mut cells, |&cell| cell);
        let mut values = self.searcher(position).assess(&cells, lines, clock);
        let game = position.game();
        let searched = values.clone();
        for images in position.symmetries() {
            let image =
                |&cell: &Cell| game.index(cell).map_or(cell, |index| game.cell(images[index]));
            values.extend(searched.iter().map(|found| MoveValue {
                cell: image(&found.cell),
                verdict: found.verdict,
                line: found.line.iter().map(image).collect(),
            }));
        }
        values
    }
}

/// Makes the solution and the moves agree, each taking what the other has proven.
fn reconcile(position: &Position, mut solution: Solution, mut moves: Vec<MoveValue>) -> Analysis {
    let is_best = |found: &MoveValue| {
        Some(found.cell) == solution.best_move() && found.verdict == solution.verdict
    };
    let is_only_move =
        moves.iter().all(|found| is_best(found) || found.verdict.value() == Some(Value::Loss))
            && moves.iter().any(is_best);
    if solution.verdict.value().is_some() || is_only_move {
        if let Some(best) = moves.iter_mut().find(|found| Some(found.cell) == solution.best_move())
        {
            if best.verdict.plies().is_none() {
                best.verdict = solution.verdict;
            }
            best.line.clone_from(&solution.line);
        }
    } else if let Some(best) =
        moves.iter().max_by_key(|found| (found.verdict.merit(), !found.line.is_empty()))
    {
        let all_proven = moves.iter().all(|found| found.verdict.value().is_some());
        let verdict = match best.verdict.value() {
            Some(value) if all_proven || value == Value::Win => Verdict::proven(value),
            Some(_) => Verdict::Estimated(Estimate::EVEN),
            None => best.verdict,
        };
        let line = if best.line.is_empty() { vec![best.cell] } else { best.line.clone() };
        let bounds =
            solution.notes.into_iter().filter(|note| matches!(note, Reason::CannotWin { .. }));
        solution = explain(position, Finding { verdict, line });
        solution.notes.extend(bounds.filter(|_| verdict.value().is_none()));
    }
    Analysis { solution, moves }
}
