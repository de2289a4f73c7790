//! Shares a grid position's time between the prover and the gomoku search.

use std::cmp::Reverse;

use rand::SeedableRng;
use rand::seq::{IndexedRandom, SliceRandom};

use super::answer::Finding;
use super::clock::{Budget, Clock, Portion, Untimed};
use super::explain::explain;
use super::gomoku::{Limits, Searcher, Sight, Table, Thought, Weights};
use super::prover::{Prover, SMALL};
use super::shares::{self, ProverShare};
use super::tactics::{parries, urgent_moves, win_at_once};
use super::{
    Analysis, Engine, Estimate, Level, MoveValue, Reason, Solution, Value, Verdict, rating,
};
use crate::rules::{Cell, Game, Position};

/// On a board that the prover takes from the start, it gets all other memory.
const LARGEST_TABLE_BESIDE_PROVER: usize = 32 << 20;
/// Enough for the forced wins that a person would see at a glance.
const NODES_FOR_A_GLANCE: u64 = 3_000;
/// For showing that the opponent cannot win, before the full proof is tried.
const NODES_FOR_OPPONENTS_BOUND: u64 = 5_000;
/// For the mover's bound, which the failed proof has most often left in the table.
const NODES_FOR_MOVERS_BOUND: u64 = 100;
const LIMITED_LEVELS_TABLE: usize = 1 << 18;

/// The prover's share of the time.
fn portion<'a>(share: ProverShare, prover: &Prover, clock: &'a dyn Clock) -> Portion<'a> {
    Portion::of(clock, share.given(prover.is_promising()))
}

/// Every method here takes a position in which a move is due.
impl Engine {
    fn table_bytes(&self, game: Game) -> usize {
        let is_provers = game.size() <= Prover::MANY_CELLS;
        (self.memory / 2).min(if is_provers { LARGEST_TABLE_BESIDE_PROVER } else { usize::MAX })
    }

    pub(super) fn prover_bytes(&self, position: &Position) -> usize {
        self.memory - self.table_bytes(position.game())
    }

    fn prover(&self, position: &Position) -> Option<Prover> {
        Some(Prover::new(position, self.prover_bytes(position))?.with_threads(self.threads))
    }

    /// For a position in which no move wins at once.
    pub(super) fn searcher(&mut self, position: &Position) -> Searcher<'_> {
        if let Some((_, table)) = &mut self.table {
            table.grow_older();
        }
        self.resumed_searcher(position)
    }

    /// As `searcher`, for a search that goes on: what the table holds counts as its own.
    pub(super) fn resumed_searcher(&mut self, position: &Position) -> Searcher<'_> {
        // The table's hashes tell stones apart, but not rules.
        let (game, bytes) = (position.game(), self.table_bytes(position.game()));
        self.table.take_if(|(searched, _)| *searched != game);
        let (_, table) = self.table.get_or_insert_with(|| (game, Table::new(bytes)));
        let weights = (game.run() == 5)
            .then(|| self.candidate.as_deref().unwrap_or_else(|| Weights::trained()));
        Searcher::new(position, weights, table, &self.helpers)
    }

    pub(super) fn solve_grid(&mut self, position: &Position, clock: &dyn Clock) -> Solution {
        let mut prover = self.prover(position);
        self.solve_with(position, prover.as_mut(), clock)
    }

    fn solve_with(
        &mut self,
        position: &Position,
        prover: Option<&mut Prover>,
        clock: &dyn Clock,
    ) -> Solution {
        if let Some(solution) = win_at_once(position, &position.winning_moves(position.mover())) {
            return solution;
        }
        let mut finding = None;
        if prover.as_ref().is_none_or(|prover| !prover.is_promising()) {
            finding = self.searcher(position).by_threats(NODES_FOR_A_GLANCE, clock);
        }
        let mut bounds = Vec::new();
        if let (None, Some(prover)) = (&finding, prover) {
            // Most often it is far easier to show that the side not to move cannot win.
            let portion = portion(shares::PROVER_SOLVING, prover, clock);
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

    pub(super) fn analyze_grid(&mut self, position: &Position, clock: &dyn Clock) -> Analysis {
        let mut prover = self.prover(position);
        let [wins, threats] =
            [position.mover(), position.opponent()].map(|mark| position.winning_moves(mark));
        let parries = parries(position);
        let is_forced = wins.is_empty() && !threats.is_empty() && parries.len() < 2;
        let share = match prover {
            _ if is_forced => shares::POSITION_WITH_ONE_MOVE,
            Some(_) => shares::POSITION_WITH_PROVER,
            None => shares::POSITION_WITHOUT_PROVER,
        };
        let solution = self.solve_with(position, prover.as_mut(), &Portion::of(clock, share));
        let ceiling = solution.verdict.value().unwrap_or(Value::Win);
        let mut verdicts = match &mut prover {
            Some(prover) => {
                prover.all_moves(ceiling, &portion(shares::PROVER_SOLVING, prover, clock))
            }
            None => vec![None; position.free_count()],
        };
        drop(prover);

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
        let searched =
            if open.is_empty() { Vec::new() } else { self.searcher(position).assess(&open, clock) };
        let valued = |(cell, verdict): (Cell, Option<Verdict>)| {
            let found = searched.iter().find(|found| found.cell == cell).cloned();
            found.unwrap_or(MoveValue::new(
                cell,
                verdict.unwrap_or(Verdict::Estimated(Estimate::EVEN)),
            ))
        };
        reconcile(position, solution, position.legal_moves().zip(verdicts).map(valued).collect())
    }

    /// For the levels that search.
    pub(super) fn choose_on_grid(
        &mut self,
        position: &Position,
        level: Level,
        clock: &dyn Clock,
    ) -> Option<Cell> {
        let urgent = urgent_moves(position);
        // Caro can leave a choice of two parries, which is for the search.
        let has_choice =
            parries(position).len() > 1 && position.winning_moves(position.mover()).is_empty();
        if !urgent.is_empty() && !has_choice {
            return urgent.choose(&mut self.random).copied();
        }
        let Some(sight) = level.sight() else { return self.choose_best(position, clock) };
        // One thread and a fresh table, so that a limited level sees the same on every machine.
        let (table, mut random) = (Table::new(LIMITED_LEVELS_TABLE), self.random.fork());
        Some(Searcher::plain(position, &table).choose(sight, &mut random, &Untimed(clock)))
    }

    /// As `choose` at full strength, by the gomoku search alone. It tells its lines as it goes.
    pub(crate) fn think(
        &mut self,
        position: &Position,
        limits: Limits,
        clock: &dyn Clock,
        hear: &(dyn Fn(Thought) + Sync),
    ) -> Option<Cell> {
        match position.winning_moves(position.mover()).first() {
            None if position.is_over() => None,
            None => self.searcher(position).think(limits, clock, hear),
            Some(&cell) => Some(cell),
        }
    }

    fn choose_best(&mut self, position: &Position, clock: &dyn Clock) -> Option<Cell> {
        if position.game() == Game::TICTACTOE
            && let Some(draws) = self.traps.best_draws(position)
        {
            return draws.choose(&mut self.random).copied();
        }
        if let Some(mut prover) = self.prover(position) {
            let mut rated = rating::ratings(position);
            rated.shuffle(&mut self.random);
            // Of drawing moves, the one on the most promising lines gives the most room to err.
            let order = |value: Value| {
                rated.sort_by_key(|&(_, rating)| {
                    Reverse(if value == Value::Win { 0 } else { rating })
                });
                rated.iter().map(|&(cell, _)| cell).collect()
            };
            let portion = portion(shares::PROVER_PLAYING, &prover, clock);
            if let Ok((_, cell)) = prover.best(order, &mut Budget::new(&portion, u64::MAX)) {
                return Some(cell);
            }
        }
        let mut random = self.random.fork();
        Some(self.searcher(position).choose(Sight::FULL, &mut random, clock))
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
