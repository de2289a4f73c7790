//! Whole lines from an exact search.

use super::{Attacks, WinInN, after, search_from};
use crate::rules::{Cell, Position};
use crate::search::limits::clock::{Budget, Stopped};

/// A search with its root, for questions that concern whole lines.
pub struct Solver<'a> {
    pub root: &'a Position,
    search: Box<dyn WinInN>,
    budget: Budget<'a>,
}

impl<'a> Solver<'a> {
    /// For Treblecross or a grid, where a move is due.
    pub fn new(root: &'a Position, attacks: Attacks, budget: Budget<'a>) -> Solver<'a> {
        Solver { root, search: search_from(root, attacks), budget }
    }

    pub fn wins(&mut self, line: &[Cell], moves: u8) -> Result<bool, Stopped> {
        self.search.wins(line, moves, &mut self.budget)
    }

    /// The fewest further moves in which the solver wins after a line, if `most` are enough.
    pub fn distance(&mut self, line: &[Cell], most: u8) -> Result<Option<u8>, Stopped> {
        for moves in 1..=most {
            if self.wins(line, moves)? {
                return Ok(Some(moves));
            }
        }
        Ok(None)
    }

    /// The first move after a line with which the answer to `wins` is the one `wanted`.
    pub fn next_move(&mut self, line: &[Cell], moves: u8, wanted: bool) -> Result<Cell, Stopped> {
        for cell in self.search.moves(line) {
            if self.wins(&[line, &[cell]].concat(), moves)? == wanted {
                return Ok(cell);
            }
        }
        Err(Stopped)
    }

    /// Goes on with a line after which the solver needs exactly `moves`, against the longest defence.
    pub fn complete(&mut self, mut line: Vec<Cell>, mut moves: u8) -> Result<Vec<Cell>, Stopped> {
        loop {
            if line.len() % 2 == 1 {
                line.push(self.next_move(&line, moves - 1, false)?);
            } else if moves > 1 {
                moves -= 1;
                line.push(self.next_move(&line, moves, true)?);
            } else {
                let last = after(self.root, &line);
                line.extend(last.winning_moves(last.mover()).first());
                return Ok(line);
            }
        }
    }

    /// The first moves that win in exactly `moves`, unless they are more than `most`.
    #[cfg(feature = "service")]
    pub fn solutions(&mut self, moves: u8, most: usize) -> Result<Option<Vec<Cell>>, Stopped> {
        let mut found = self.root.winning_moves(self.root.mover());
        for cell in self.search.moves(&[]).into_iter().take_while(|_| moves > 1) {
            if self.wins(&[cell], moves - 1)? {
                found.push(cell);
            }
            if found.len() > most {
                break;
            }
        }
        found.sort_by_key(|&cell| self.root.game().index(cell));
        Ok((found.len() <= most).then_some(found))
    }
}
