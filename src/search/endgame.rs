//! Exact values on a nearly full board, under any rule, by trying every move.
//!
//! It serves renju and caro, where a further stone can hurt its owner, so that none of the
//! prover's shortcuts holds.

use std::collections::HashMap;

use super::limits::clock::{Budget, Stopped};
use super::{Finding, MoveValue, Verdict};
use crate::rules::{Cell, Position, Status, Value};

/// The free cells that each side has taken, the mover's first.
type Taken = (u16, u16);

/// A win scores one more than the cells that are free after it, and a loss as much below 0.
type Score = i8;

pub struct Endgame {
    free: Vec<Cell>,
    /// The lowest and the highest score that each position can have.
    bounds: HashMap<Taken, (Score, Score)>,
}

impl Endgame {
    /// With more free cells it would seldom finish.
    pub const MOST_CELLS: usize = 12;

    pub fn new(position: &Position) -> Endgame {
        Endgame { free: position.free_cells().collect(), bounds: HashMap::new() }
    }

    /// The legal moves, each with what follows it.
    fn moves(&self, position: &Position, (own, others): Taken) -> Vec<(Cell, Position, Taken)> {
        let after = |(index, &cell): (usize, &Cell)| {
            let is_free = (own | others) >> index & 1 == 0;
            let next = if is_free { position.after(cell).ok()? } else { return None };
            Some((cell, next, (others, own | 1 << index)))
        };
        self.free.iter().enumerate().filter_map(after).collect()
    }

    fn score(
        &mut self,
        position: &Position,
        taken: Taken,
        (mut alpha, mut beta): (Score, Score),
        budget: &mut Budget,
    ) -> Result<Score, Stopped> {
        let free = position.free_count() as Score;
        let (lower, upper) = match position.status() {
            Status::Won => return Ok(-free - 1),
            Status::Drawn => return Ok(0),
            Status::Playing => self.bounds.get(&taken).copied().unwrap_or((1 - free, free)),
        };
        if upper <= alpha || lower == upper {
            return Ok(upper);
        } else if lower >= beta {
            return Ok(lower);
        }
        budget.spend()?;
        alpha = alpha.max(lower);
        beta = beta.min(upper);
        let mut moves = self.moves(position, taken);
        moves.sort_by_key(|(_, next, _)| next.status() != Status::Won);
        let mut best = Score::MIN;
        for (_, next, taken) in &moves {
            best = best.max(-self.score(next, *taken, (-beta, -alpha.max(best)), budget)?);
            if best >= beta {
                break;
            }
        }
        let lower = if best > alpha { best } else { lower };
        let upper = if best < beta { best } else { upper };
        self.bounds.insert(taken, (lower, upper));
        Ok(best)
    }

    /// The score of a move, from the position after it.
    fn exactly(
        &mut self,
        next: &Position,
        taken: Taken,
        budget: &mut Budget,
    ) -> Result<Score, Stopped> {
        Ok(-self.score(next, taken, (-Score::MAX, Score::MAX), budget)?)
    }

    /// Every move of the position that it was made for.
    pub fn all_moves(
        &mut self,
        root: &Position,
        budget: &mut Budget,
    ) -> Result<Vec<MoveValue>, Stopped> {
        let mut values = Vec::new();
        for (cell, next, taken) in self.moves(root, (0, 0)) {
            let score = self.exactly(&next, taken, budget)?;
            values.push(MoveValue::new(cell, verdict(root, score)));
        }
        Ok(values)
    }

    /// That position's value, with the best play to the game's end. A move must be due.
    pub fn solve(&mut self, root: &Position, budget: &mut Budget) -> Result<Finding, Stopped> {
        let mut position = root.clone();
        let mut taken = (0, 0);
        let score = -self.exactly(root, taken, budget)?;
        let mut line = Vec::new();
        let mut due = score;
        while !position.is_over() {
            for (cell, next, after) in self.moves(&position, taken) {
                if -self.score(&next, after, (-due, 1 - due), budget)? >= due {
                    line.push(cell);
                    position = next;
                    taken = after;
                    break;
                }
            }
            due = -due;
        }
        Ok(Finding { verdict: verdict(root, score), line })
    }
}

fn verdict(position: &Position, score: Score) -> Verdict {
    let plies = (position.free_count() + 1 - usize::from(score.unsigned_abs())) as u32;
    match score {
        0 => Verdict::proven(Value::Draw),
        1.. => Verdict::exactly(Value::Win, plies),
        _ => Verdict::exactly(Value::Loss, plies),
    }
}
