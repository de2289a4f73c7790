//! Makes a proven win shorter, and proves that none is shorter still.

use super::{is_club_players, is_open, won};
use crate::engine::{Reason, Solution};
use crate::rules::{Cell, Position, Value};
use crate::search::forcing::{WinBy, shortest_by_fours};
use crate::search::limits::clock::{Budget, Portion, Stopped};
use crate::search::shallow::tactics::ends_in_a_win;
use crate::search::win_in_n::{Attacks, Solver};
use crate::search::{Clock, Verdict};

/// For each search, unless the shortest win is asked for: a few tenths of a second.
const MODEST_NODES: u64 = 1_000_000;
/// The share of the time that is left, for each of the two quick ways to a shorter win.
const QUICK_WAY: f64 = 0.25;

fn moves_in(line: &[Cell]) -> usize {
    line.len().div_ceil(2)
}

pub(super) fn proven_shortest(position: &Position, line: Vec<Cell>, by: Option<WinBy>) -> Solution {
    let moves = moves_in(&line);
    let mut solution = won(position, line);
    if by.is_none() {
        solution.verdict = Verdict::exactly(Value::Win, solution.line.len() as u32);
    }
    solution.notes.insert(0, Reason::Shortest { moves, by });
    solution
}

pub(super) fn modestly(
    position: &Position,
    solution: Solution,
    by: Option<WinBy>,
    clock: &dyn Clock,
) -> Solution {
    if by.is_none() && !is_club_players(position) {
        return solution;
    }
    within(position, solution, by, clock, MODEST_NODES)
}

fn shortest_line(
    position: &Position,
    attacks: Attacks,
    most: usize,
    budget: Budget,
) -> Result<Option<Vec<Cell>>, Stopped> {
    let mut solver = Solver::new(position, attacks, budget);
    let moves = solver.distance(&[], most.min(u8::MAX.into()) as u8)?;
    moves.map(|moves| solver.complete(Vec::new(), moves)).transpose()
}

/// Each search gets at most so many `nodes`.
pub(super) fn within(
    position: &Position,
    mut solution: Solution,
    by: Option<WinBy>,
    clock: &dyn Clock,
    nodes: u64,
) -> Solution {
    if !is_open(position) || solution.verdict.value() != Some(Value::Win) || solution.is_shortest()
    {
        return solution;
    }
    let any_length = position.free_count().div_ceil(2);
    let attacks = match by {
        None => Attacks::All,
        Some(WinBy::Threats) => Attacks::Threats,
        Some(WinBy::Fours) => {
            return match shortest_by_fours(position, any_length, &mut Budget::new(clock, nodes)) {
                Ok(Some(line)) => proven_shortest(position, line, by),
                Ok(None) | Err(Stopped) => solution,
            };
        }
    };
    let shorter =
        |line: &[Cell]| if ends_in_a_win(position, line) { moves_in(line) - 1 } else { any_length };
    let portion = Portion::of(clock, QUICK_WAY);
    let budget = &mut Budget::new(&portion, MODEST_NODES);
    if let Ok(Some(line)) = shortest_by_fours(position, shorter(&solution.line), budget) {
        solution = won(position, line);
    }
    let portion = Portion::of(clock, QUICK_WAY);
    let budget = Budget::new(&portion, MODEST_NODES);
    if let Ok(Some(line)) =
        shortest_line(position, Attacks::Forcing, shorter(&solution.line), budget)
    {
        solution = won(position, line);
    }
    match shortest_line(position, attacks, any_length, Budget::new(clock, nodes)) {
        Ok(Some(line)) => proven_shortest(position, line, by),
        Ok(None) | Err(Stopped) => solution,
    }
}
