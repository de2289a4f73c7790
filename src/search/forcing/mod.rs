//! Wins of one kind, as composed problems ask for them: by fours, or by threats.
//!
//! Both searches are complete, so they can also prove that there is no such win. Their tables
//! hold whole positions, and no hash stands in for one.

mod by_fours;
mod by_threats;

use serde::{Deserialize, Serialize};

pub use self::by_fours::ByFours;
use self::by_threats::ByThreats;
use super::board::Board;
use super::board::pattern::Threat;
use super::board::point::Point;
use super::limits::clock::{Budget, Stopped};
use super::side::Side;
use crate::rules::{Cell, Mark, Position};

/// The means to which a win is limited.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    strum::Display,
    strum::EnumString,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum WinBy {
    /// Each of the winner's moves threatens five.
    Fours,
    /// Each threatens five, or a win by fours, as an open three does.
    Threats,
}

/// A won game, from its five backwards; `None` if it is proven that there is none.
type Outcome = Result<Option<Vec<Point>>, Stopped>;

/// Which question about a position is asked.
#[derive(Clone, Copy)]
pub enum After {
    Nothing,
    Pass,
    /// It is legal, and makes no five.
    Move(Cell),
}

/// One side's wins of a kind, in a position and after its moves. A search that was stopped goes
/// on from where it was.
pub struct ForcingSearch {
    board: Board,
    attacker: Side,
    by: WinBy,
    fours: ByFours,
    threats: ByThreats,
}

impl ForcingSearch {
    /// For a grid on which a move is due.
    pub fn new(position: &Position, attacker: Mark, by: WinBy) -> ForcingSearch {
        let attacker = attacker.into();
        let threats = ByThreats::new(attacker);
        ForcingSearch { board: Board::new(position), attacker, by, fours: ByFours::new(), threats }
    }

    /// The rest of a game that the attacker wins; `None` if it is proven that there is none.
    pub fn win(&mut self, after: After, budget: &mut Budget) -> Result<Option<Vec<Cell>>, Stopped> {
        let mut board = self.board.clone();
        let mut first = None;
        match after {
            After::Nothing => {}
            After::Pass => board.pass(),
            After::Move(cell) => {
                first = Some(board.point(cell));
                board.play(board.point(cell));
            }
        }
        let line = match self.by {
            WinBy::Threats => self.threats.solve(&mut board, first, budget)?,
            WinBy::Fours if board.mover() == self.attacker => {
                self.fours.win(&mut board, ByFours::ANY_LENGTH, budget)?
            }
            WinBy::Fours => self.fours.win_after_four(&mut board, budget)?,
        };
        Ok(line.map(|line| line.iter().rev().map(|&point| board.cell(point)).collect()))
    }
}

/// Whether the side that has just moved threatens five, or a win by fours.
pub fn is_threatened(
    board: &mut Board,
    fours: &mut ByFours,
    budget: &mut Budget,
) -> Result<bool, Stopped> {
    if board.count(!board.mover(), Threat::Five) > 0 {
        return Ok(true);
    }
    board.pass();
    let outcome = fours.win(board, ByFours::ANY_LENGTH, budget);
    board.pass();
    Ok(outcome?.is_some())
}

/// The shortest win by fours of the side to move, if it takes at most so many of its moves.
pub fn shortest_by_fours(
    position: &Position,
    most: usize,
    budget: &mut Budget,
) -> Result<Option<Vec<Cell>>, Stopped> {
    let mut board = Board::new(position);
    let mut fours = ByFours::new();
    for moves in 1..=most {
        if let Some(line) = fours.win(&mut board, moves as u16, budget)? {
            return Ok(Some(line.iter().rev().map(|&point| board.cell(point)).collect()));
        }
    }
    Ok(None)
}

/// The stones that were added to a position, in an order of their own.
fn key_of(path: &[Point]) -> Box<[Point]> {
    let mut key: Box<[Point]> = path.into();
    key.sort_unstable();
    key
}

fn stone(point: Point, side: Side) -> Point {
    point << 1 | side as Point
}
