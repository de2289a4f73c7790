//! Whether the side to move wins Treblecross within so many moves.
//!
//! Whoever takes the last safe cell makes three a move later. So the question is whether the solver
//! can use up the safe cells within so many plies, with the last of them its own.

use std::collections::HashMap;

use super::{MOST_REMEMBERED, WinInN, after};
use crate::rules::{Cell, Mark, Position};
use crate::search::grundy::segments::{remains, safe_segments};
use crate::search::limits::clock::{Budget, Stopped};

/// One cross takes away at most so many safe cells.
const REACH: usize = 5;

pub struct RowWinInN {
    root: Position,
    /// By the segments' sorted lengths and the plies left.
    known: HashMap<(Vec<usize>, u8), bool>,
}

impl RowWinInN {
    pub fn new(root: &Position) -> RowWinInN {
        RowWinInN { root: root.clone(), known: HashMap::new() }
    }

    /// The solver is to move if `plies` is odd.
    fn ends_within(
        &mut self,
        mut lengths: Vec<usize>,
        plies: u8,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        let is_solvers_turn = plies % 2 == 1;
        lengths.retain(|&length| length > 0);
        if lengths.is_empty() {
            return Ok(!is_solvers_turn);
        }
        if lengths.iter().map(|length| length.div_ceil(REACH)).sum::<usize>() > plies.into() {
            return Ok(false);
        }
        budget.spend()?;
        lengths.sort_unstable();
        let key = (lengths, plies);
        if let Some(&wins) = self.known.get(&key) {
            return Ok(wins);
        }
        let mut wins = !is_solvers_turn;
        let cells =
            key.0.iter().enumerate().flat_map(|(index, &length)| {
                (0..length.div_ceil(2)).map(move |cell| (index, cell))
            });
        for (index, cell) in cells {
            let mut rest = key.0.clone();
            let split = rest.swap_remove(index);
            rest.extend(remains(&(0..split), cell).map(|part| part.len()));
            if self.ends_within(rest, plies - 1, budget)? == is_solvers_turn {
                wins = is_solvers_turn;
                break;
            }
        }
        if self.known.len() == MOST_REMEMBERED {
            self.known.clear();
        }
        self.known.insert(key, wins);
        Ok(wins)
    }
}

impl WinInN for RowWinInN {
    fn wins(&mut self, line: &[Cell], moves: u8, budget: &mut Budget) -> Result<bool, Stopped> {
        let position = after(&self.root, line);
        let is_solvers_turn = line.len().is_multiple_of(2);
        if !position.winning_moves(Mark::X).is_empty() {
            return Ok(is_solvers_turn && moves > 0);
        }
        // The last two plies are a poisoned cell and the third cross.
        let Some(plies) = (2 * moves).checked_sub(2 + u8::from(is_solvers_turn)) else {
            return Ok(false);
        };
        self.ends_within(
            safe_segments(&position).iter().map(|segment| segment.len()).collect(),
            plies,
            budget,
        )
    }

    fn moves(&mut self, line: &[Cell]) -> Vec<Cell> {
        let position = after(&self.root, line);
        let game = position.game();
        let safe = safe_segments(&position);
        let mut cells: Vec<Cell> = position.legal_moves().collect();
        cells.sort_by_cached_key(|&cell| {
            !game
                .index(cell)
                .is_some_and(|index| safe.iter().any(|segment| segment.contains(&index)))
        });
        cells
    }
}
