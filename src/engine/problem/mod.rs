//! A club player's questions: a win by fours or by threats, the shortest win, and every defence.

mod defences;
mod shortening;

use super::explain::explain;
use super::{Analysis, Engine, Reason, Solution};
use crate::rules::{Cell, Family, Position, Value};
use crate::search::forcing::{After, ForcingSearch, WinBy};
use crate::search::limits::clock::{Budget, Portion, Positions};
use crate::search::win_in_n::{Attacks, Solver};
use crate::search::{Clock, Estimate, Finding, Method, Verdict};

// Each of these is a share of the time that is then left.
const FOURS_FIRST: f64 = 0.5;
const SHORT_WIN_FIRST: f64 = 0.3;
/// In an analysis, for the position before its moves.
const POSITION: f64 = 0.5;

/// A win within so many moves is never missed for starting quietly.
const SHORT_WIN: u8 = 4;
/// This bounds the first looks where the clock does not.
const NODES_FOR_A_FIRST_LOOK: u64 = 5_000_000;
/// For the estimate beside an answer that is no win.
const NODES_FOR_AN_ESTIMATE: u64 = 10_000;

fn won(position: &Position, line: Vec<Cell>) -> Solution {
    explain(position, Finding { verdict: Verdict::proven(Value::Win), line })
}

/// Whether the searches here apply: a grid on which a move is due, and none wins at once.
fn is_open(position: &Position) -> bool {
    !position.is_over()
        && Method::of(position).uses_heuristics()
        && position.winning_moves(position.mover()).is_empty()
}

/// Whether it is five in a row, and too large for the exact searches.
fn is_club_players(position: &Position) -> bool {
    position.game().family() == Family::Gomoku
        && matches!(Method::of(position), Method::Heuristic | Method::Mixed)
}

/// A win by fours, or a short one. The general search can miss either.
fn first_looks(position: &Position, clock: &dyn Clock) -> Option<Solution> {
    if !is_open(position) || !is_club_players(position) {
        return None;
    }
    let portion = Portion::of(clock, FOURS_FIRST);
    let mut fours = ForcingSearch::new(position, position.mover(), WinBy::Fours);
    let budget = &mut Budget::new(&portion, NODES_FOR_A_FIRST_LOOK);
    if let Ok(Some(line)) = fours.win(After::Nothing, budget) {
        return Some(won(position, line));
    }
    let portion = Portion::of(clock, SHORT_WIN_FIRST);
    let mut solver =
        Solver::new(position, Attacks::All, Budget::new(&portion, NODES_FOR_A_FIRST_LOOK));
    let moves = solver.distance(&[], SHORT_WIN).ok()??;
    let line = solver.complete(Vec::new(), moves).ok()?;
    Some(shortening::proven_shortest(position, line, None))
}

impl Engine {
    /// As [`Engine::solve`], for someone who will read the answer: it looks harder for wins by
    /// fours and for short ones, and spends a modest time on shortening a win.
    ///
    /// With `by`, only a win of that kind counts, and all else is an estimate. That takes a grid.
    pub fn solve_problem(
        &mut self,
        position: &Position,
        by: Option<WinBy>,
        clock: &dyn Clock,
    ) -> Solution {
        let solution = match by.filter(|_| is_open(position)) {
            Some(by) => self.solve_by(position, by, clock),
            None => first_looks(position, clock).unwrap_or_else(|| self.solve(position, clock)),
        };
        shortening::modestly(position, solution, by, clock)
    }

    /// Shortens a win until it is proven to be the shortest of its kind, or the clock runs out.
    pub fn shortest(
        position: &Position,
        solution: Solution,
        by: Option<WinBy>,
        clock: &dyn Clock,
    ) -> Solution {
        shortening::within(position, solution, by, clock, u64::MAX)
    }

    fn solve_by(&mut self, position: &Position, by: WinBy, clock: &dyn Clock) -> Solution {
        let mut search = ForcingSearch::new(position, position.mover(), by);
        let reason = match search.win(After::Nothing, &mut Budget::new(clock, u64::MAX)) {
            Ok(Some(line)) => return won(position, line),
            Ok(None) => Reason::NoSuchWin { by },
            Err(_) => Reason::NoWinFound { by },
        };
        let clock = Positions::up_to(NODES_FOR_AN_ESTIMATE);
        let Finding { verdict, line } =
            self.searcher(position).best_except(&[], &clock).unwrap_or(Finding {
                verdict: Verdict::Estimated(Estimate::LEAST),
                line: position.legal_moves().take(1).collect(),
            });
        Solution::new(verdict, line, reason)
    }

    /// As [`Engine::analyze`], with the solution of [`Engine::solve_problem`]. So many `lines`,
    /// none a mirror image of another, get a full search.
    ///
    /// With `by`, the wins among the moves are those of that kind, and a note gives the defences.
    pub fn analyze_problem(
        &mut self,
        position: &Position,
        by: Option<WinBy>,
        lines: usize,
        clock: &dyn Clock,
    ) -> Analysis {
        if position.is_over() || !Method::of(position).uses_heuristics() {
            return self.analyze(position, clock);
        }
        let portion = Portion::of(clock, POSITION);
        if let Some(by) = by {
            let solution = self.solve_problem(position, Some(by), &portion);
            return self.analyze_by(position, solution, by, clock);
        }
        let win = first_looks(position, &portion)
            .map(|win| shortening::modestly(position, win, None, &portion));
        let mut analysis = self.analyze_grid(position, Method::of(position), Some(lines), clock);
        let solution = win.unwrap_or_else(|| {
            shortening::modestly(position, analysis.solution.clone(), None, clock)
        });
        analysis.take_up(solution);
        analysis
    }
}
