//! X against O on one row. Every value is exact, whatever the clock says.

use std::cmp::Reverse;

use rand::Rng;
use rand::seq::{IndexedRandom, SliceRandom};

use crate::engine::explain::{explain, win_at_once};
use crate::engine::{Analysis, Solution};
use crate::rules::{Cell, Position, Value};
use crate::search::exact::{Parts, Prover, SMALL};
use crate::search::limits::clock::{Budget, Positions};
use crate::search::shallow::rating;
use crate::search::shallow::tactics::urgent_moves;
use crate::search::shallow::ties::all_best;
use crate::search::{Finding, MoveValue, Unlimited, Verdict};

const TABLE_BYTES: usize = 16 << 20;
/// For the distance to the end and the line that leads there, which the parts do not give.
const NODES_FOR_DISTANCES: u64 = 100_000;

/// Every move's value, in the picture's order.
pub fn move_values(position: &Position) -> Vec<(Cell, Value)> {
    let mut parts = Parts::default();
    let valued = |cell: Cell| Some((cell, -parts.value(&position.after(cell).ok()?)));
    position.legal_moves().filter_map(valued).collect()
}

fn nodes(position: &Position) -> u64 {
    if position.free_count() <= SMALL { u64::MAX } else { NODES_FOR_DISTANCES }
}

fn budget(position: &Position) -> Budget<'static> {
    Budget::new(&Unlimited, nodes(position))
}

/// The moves that keep the value and, among those, are rated highest.
fn best_moves(position: &Position) -> (Value, Vec<Cell>) {
    let urgent = urgent_moves(position);
    let values = move_values(position);
    let value = values.iter().map(|&(_, value)| value).max().unwrap_or(Value::Draw);
    let merit = |((cell, value), (_, rating))| (cell, (value, urgent.contains(&cell), rating));
    (value, all_best(values.into_iter().zip(rating::ratings(position)).map(merit).collect()))
}

pub fn solve(position: &Position) -> Solution {
    win_at_once(position, &position.winning_moves(position.mover())).unwrap_or_else(|| {
        let found = Prover::new(position, TABLE_BYTES)
            .and_then(|mut prover| prover.solve(&mut budget(position)).ok());
        let by_parts = || {
            let (value, cells) = best_moves(position);
            Finding { verdict: Verdict::proven(value), line: cells[..1].to_vec() }
        };
        explain(position, found.unwrap_or_else(by_parts))
    })
}

pub fn analyze(position: &Position) -> Analysis {
    let solution = solve(position);
    let clock = Positions::up_to(nodes(position));
    let measured =
        Prover::new(position, TABLE_BYTES).map(|mut prover| prover.all_moves(Value::Win, &clock));
    let valued = |((cell, value), measured): ((Cell, Value), Option<Verdict>)| {
        let is_best = Some(cell) == solution.best_move();
        let verdict = match measured {
            Some(verdict) if verdict.plies().is_some() => verdict,
            _ if is_best => solution.verdict,
            _ => Verdict::proven(value),
        };
        let line = if is_best { solution.line.clone() } else { Vec::new() };
        MoveValue { cell, verdict, line }
    };
    let measured = measured.into_iter().flatten().chain(std::iter::repeat(None));
    let moves = move_values(position).into_iter().zip(measured).map(valued).collect();
    Analysis { solution, moves }
}

pub fn choose(position: &Position, random: &mut impl Rng) -> Option<Cell> {
    let mut rated = rating::ratings(position);
    rated.shuffle(random);
    rated.sort_by_key(|&(_, rating)| Reverse(rating));
    let order = |_| rated.iter().map(|&(cell, _)| cell).collect();
    let quickest = Prover::new(position, TABLE_BYTES)?.best(order, &mut budget(position));
    let is_measured = |(verdict, _): &(Verdict, Cell)| {
        verdict.plies().is_some() || verdict.value() == Some(Value::Draw)
    };
    quickest
        .ok()
        .filter(is_measured)
        .map(|(_, cell)| cell)
        .or_else(|| best_moves(position).1.choose(random).copied())
}
