//! The answer to a move in a puzzle.

use super::{Attacks, Solver, Task};
use crate::engine::review::HOPELESS;
use crate::engine::{Engine, Reason, Solution};
use crate::rules::{Cell, Position, Status, Value};
use crate::search::Clock;
use crate::search::forcing::{After, ForcingSearch, WinBy};
use crate::search::limits::clock::{Budget, Portion, Stopped};
use crate::search::win_in_n::after;

/// The share of the time for the worth of a move that does not win in time.
const WRONG_MOVE: f64 = 0.08;

#[derive(Clone, Debug, PartialEq)]
pub enum Judgement {
    /// The move has won.
    Solved,
    /// It wins in time. After the longest defence, `reply`, this is left.
    Right { reply: Cell, rest: Task },
    /// It is proven to win, but not in time after `reply`.
    Slower { reply: Cell },
    /// As `Slower`, by the estimate alone.
    LikelySlower { reply: Cell },
    /// The defender's view of the position. Its best move is proven to stop a win in time.
    Wrong(Solution),
    /// It is proven that no win `by` these means follows it.
    NoSuchWin { by: WinBy },
}

impl Engine {
    /// Judges a legal move of a side that is to win within `win_in` moves, from 1 to the longest
    /// puzzle's. `None` if the clock runs out.
    pub(crate) fn attempt(
        &mut self,
        position: &Position,
        win_in: u8,
        cell: Cell,
        clock: &dyn Clock,
    ) -> Option<Judgement> {
        let next = position.after(cell).ok()?;
        match next.status() {
            Status::Won => Some(Judgement::Solved),
            Status::Drawn => Some(Judgement::Wrong(self.solve(&next, clock))),
            Status::Playing => {
                let mut solver = Solver::new(position, Attacks::All, Budget::new(clock, u64::MAX));
                self.judge_move(&mut solver, cell, win_in - 1, clock).ok()
            }
        }
    }

    /// The same for a side that is to win `by` some means, on a grid.
    pub(crate) fn attempt_by(
        position: &Position,
        by: WinBy,
        cell: Cell,
        clock: &dyn Clock,
    ) -> Option<Judgement> {
        match position.after(cell).ok()?.status() {
            Status::Won => return Some(Judgement::Solved),
            Status::Drawn => return Some(Judgement::NoSuchWin { by }),
            Status::Playing => {}
        }
        let mut search = ForcingSearch::new(position, position.mover(), by);
        let Some(line) = search.win(After::Move(cell), &mut Budget::new(clock, u64::MAX)).ok()?
        else {
            return Some(Judgement::NoSuchWin { by });
        };
        let rest = Task::new(after(position, &[cell, line[0]]), line[1..].to_vec());
        Some(Judgement::Right { reply: line[0], rest: Task { by: Some(by), ..rest } })
    }

    fn judge_move(
        &mut self,
        solver: &mut Solver,
        cell: Cell,
        left: u8,
        clock: &dyn Clock,
    ) -> Result<Judgement, Stopped> {
        if let Some(distance) = solver.distance(&[cell], left)? {
            let line = solver.complete(vec![cell], distance)?;
            let rest = Task::new(after(solver.root, &line[..2]), line[2..].to_vec());
            return Ok(Judgement::Right { reply: line[1], rest });
        }
        let next = after(solver.root, &[cell]);
        let mut solution = self.solve(&next, &Portion::of(clock, WRONG_MOVE));
        let best = solution.best_move().ok_or(Stopped)?;
        let holds = next.winning_moves(next.mover()).contains(&best)
            || !solver.wins(&[cell, best], left)?;
        let reply = if holds { best } else { solver.next_move(&[cell], left, false)? };
        Ok(match solution.verdict.value() {
            Some(Value::Loss) => Judgement::Slower { reply },
            None if solution.verdict.score() <= HOPELESS => Judgement::LikelySlower { reply },
            _ => {
                if !holds {
                    solution = Solution::new(
                        solution.verdict,
                        vec![reply],
                        Reason::Unproven { cell: reply },
                    );
                }
                Judgement::Wrong(solution)
            }
        })
    }
}
