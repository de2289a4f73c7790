//! The engine's answers, with their reasons as data.

#[cfg(feature = "service")]
use std::cmp::Reverse;

use serde::Serialize;

use crate::rules::{Cell, Foul, Mark, Position, Status, Value};
use crate::search::forcing::WinBy;
use crate::search::{MoveValue, Verdict};

/// A position's value, with a move that achieves it and the reason.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Solution {
    /// For the side to move.
    pub verdict: Verdict,
    /// The best play found. It starts with the best move, and is empty when the game is over.
    pub line: Vec<Cell>,
    /// The main reason for the verdict or the move.
    pub reason: Reason,
    /// Further things that a player should see.
    pub notes: Vec<Reason>,
    /// A Treblecross position's Grundy value, unless a win is at most one move away.
    pub grundy: Option<u16>,
}

impl Solution {
    pub(crate) fn new(verdict: Verdict, line: Vec<Cell>, reason: Reason) -> Solution {
        Solution { verdict, line, reason, notes: Vec::new(), grundy: None }
    }

    /// The solution of a game that is over.
    pub(crate) fn of_finished(position: &Position) -> Option<Solution> {
        let (verdict, reason) = match position.status() {
            Status::Playing => return None,
            Status::Drawn if position.free_count() > 0 => {
                (Verdict::proven(Value::Draw), Reason::NoLegalMove)
            }
            Status::Drawn => (Verdict::proven(Value::Draw), Reason::BoardFull),
            Status::Won => {
                (Verdict::exactly(Value::Loss, 0), Reason::Won { cells: position.winning_run()? })
            }
        };
        Some(Solution::new(verdict, Vec::new(), reason))
    }

    /// Whether it is a win, and proven that none of the kind asked for is shorter.
    pub fn is_shortest(&self) -> bool {
        let is_noted = self.notes.iter().any(|note| matches!(note, Reason::Shortest { .. }));
        self.verdict.value() == Some(Value::Win) && (is_noted || self.verdict.plies().is_some())
    }

    /// The best move, unless the game is over.
    pub fn best_move(&self) -> Option<Cell> {
        self.line.first().copied()
    }
}

/// A solution with the value of every move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Analysis {
    /// The position as a whole.
    pub solution: Solution,
    /// Every legal move in the picture's order; empty when the game is over.
    pub moves: Vec<MoveValue>,
}

impl Analysis {
    /// Takes a solution that was found apart, and gives its move the same value.
    pub(crate) fn take_up(&mut self, solution: Solution) {
        let best = self.moves.iter_mut().find(|found| Some(found.cell) == solution.best_move());
        if let Some(best) = best.filter(|_| solution.verdict.value() == Some(Value::Win)) {
            best.verdict = solution.verdict;
            best.line.clone_from(&solution.line);
        }
        self.solution = solution;
    }

    /// Up to `most` moves worth a look, the best first. A mirror image of one is none, nor is a
    /// move that is proven worse than the best by losing, or by losing at once.
    #[cfg(feature = "service")]
    pub(crate) fn best_few(&self, position: &Position, most: usize) -> Vec<&MoveValue> {
        let best = self.solution.best_move();
        let mut moves: Vec<&MoveValue> = self.moves.iter().collect();
        moves.sort_by_key(|found| {
            Reverse((Some(found.cell) == best, found.verdict.merit(), !found.line.is_empty()))
        });
        let doom = |found: &MoveValue| {
            (found.verdict.value() == Some(Value::Loss), found.verdict == Verdict::LOSS_AT_ONCE)
        };
        let least = moves.first().map(|found| doom(found));
        moves.retain(|found| Some(doom(found)) <= least);
        position.drop_mirror_images(&mut moves, |found| found.cell);
        moves.truncate(most);
        moves
    }
}

/// Adjacent safe cells in Treblecross: a game of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[non_exhaustive]
pub struct Segment {
    /// The leftmost cell.
    pub first: Cell,
    /// The rightmost cell.
    pub last: Cell,
    /// The number of cells.
    pub length: usize,
    /// The Grundy value.
    pub grundy: u16,
}

/// A threat by its name in gomoku.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
pub enum ThreatName {
    /// One move from an open four.
    OpenThree,
    /// Two open threes at once.
    DoubleThree,
    /// One move from five.
    Four,
    /// A four and an open three at once.
    FourThree,
    /// Two ways to make five: an open four, or two fours.
    OpenFour,
}

/// Why, as data for a front end to word. `cell` is always a move of the side to move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, strum::VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's line explains its fields")]
pub enum Reason {
    /// The run of `cells` has won.
    Won { cells: Vec<Cell> },
    /// The game ended without a winner.
    BoardFull,
    /// `cell` completes the run of `cells`.
    WinsNow { cell: Cell, cells: Vec<Cell> },
    /// The opponent would complete the run of `cells` in `cell`.
    MustBlock { cell: Cell, cells: Vec<Cell> },
    /// The opponent can win in any of `cells`, and only one can be blocked.
    CannotBlock { cells: Vec<Cell> },
    /// `cell` threatens to win in any of `cells`.
    Fork { cell: Cell, cells: Vec<Cell> },
    /// Each move of `cells` lets the opponent make a fork in the cell `at`.
    AllowsFork { cells: Vec<Cell>, at: Cell },
    /// No line can be completed any more.
    AllLinesDead,
    /// Every line that `attacker` could complete holds one of the disjoint `pairs`, so answering
    /// a move in a pair with its partner stops them all. If `attacker` is not to move, this
    /// holds `after` the best move.
    Pairing { attacker: Mark, pairs: Vec<[Cell; 2]>, after: Option<Cell> },
    /// The side to move wins against every defence; `cells` is one such game, to the winning stone.
    ForcedWin { cells: Vec<Cell> },
    /// The opponent wins against every defence; `cells` is one such game, to the winning stone.
    ForcedLoss { cells: Vec<Cell> },
    /// Neither side can force a win; `cell` keeps the draw.
    Balanced { cell: Cell },
    /// Nothing is proven; `cell` looks best.
    Unproven { cell: Cell },
    /// It is proven that `attacker` cannot force a win.
    CannotWin { attacker: Mark },
    /// `cell` makes a named `threat`, of the stones in `cells`.
    Threatens { cell: Cell, threat: ThreatName, cells: Vec<Cell> },
    /// The opponent has a named `threat` of the stones in `cells` on the board.
    Faces { threat: ThreatName, cells: Vec<Cell> },
    /// The opponent could make a named `threat` in any of `cells`.
    Looms { threat: ThreatName, cells: Vec<Cell> },
    /// Treblecross: every free cell is `poisoned`, within two of a cross.
    NoSafeCell { poisoned: Vec<Cell> },
    /// Treblecross: the cells that are not `poisoned` form `segments`, whose Grundy values have
    /// this `nim_sum`. The move `cell` turns the segment `split` into the segments `left`.
    NimSum {
        poisoned: Vec<Cell>,
        segments: Vec<Segment>,
        nim_sum: u16,
        cell: Cell,
        split: Segment,
        left: Vec<Segment>,
    },
    /// `cell` is proven to keep a won position won, but no game was worked out to its end.
    KeepsWin { cell: Cell },
    /// Every move is proven to lose, but no game was worked out to its end.
    EveryMoveLoses,
    /// Renju: every free cell is forbidden, so the game is drawn.
    NoLegalMove,
    /// Renju: X may not take `cell`, for the `foul` of the stones in `lines`.
    Forbidden { cell: Cell, foul: Foul, lines: Vec<Vec<Cell>> },
    /// Renju: now or at the end of the best line, X's only block, `cell`, is such a foul.
    ForbiddenBlock { cell: Cell, foul: Foul, lines: Vec<Vec<Cell>> },
    /// Caro: the opponent threatens five, which each of `cells` blocks or shuts.
    MustParry { cells: Vec<Cell> },
    /// It is proven that the side to move has no win `by` these means.
    NoSuchWin { by: WinBy },
    /// The time ran out before such a win was found or ruled out.
    NoWinFound { by: WinBy },
    /// It is proven that no win, or none `by` these means, takes fewer than these `moves`.
    Shortest {
        moves: usize,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        by: Option<WinBy>,
    },
    /// After each of `cells` the opponent has no win `by` these means, and after any move that is
    /// not among those or the `undecided` it has one. Whether a pass would allow such a win,
    /// `is_threatened`, may be unknown; `threat` is that win.
    Defences {
        by: WinBy,
        is_threatened: Option<bool>,
        threat: Vec<Cell>,
        cells: Vec<Cell>,
        undecided: Vec<Cell>,
    },
}
