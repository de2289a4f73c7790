//! Finds the reason that a player would give for what a search has found on a grid.

mod threats;

use std::collections::BTreeMap;

#[cfg(feature = "service")]
pub use self::threats::threat_made;
use super::{Reason, Solution};
use crate::rules::{Cell, Family, Game, Mark, Offence, Position, Value};
use crate::search::exact::{find_pairing, is_shut_out};
use crate::search::shallow::tactics::{ends_in_a_win, fork, parries};
use crate::search::{Finding, Verdict};

/// The solution, if the mover has any of these `wins`.
pub fn win_at_once(position: &Position, wins: &[Cell]) -> Option<Solution> {
    let cell = *wins.first()?;
    let reason = Reason::WinsNow { cell, cells: position.run_through(cell, position.mover())? };
    Some(Solution::new(Verdict::WIN_AT_ONCE, vec![cell], reason))
}

/// The moves that let the opponent fork, grouped by where.
fn allowed_forks(position: &Position) -> Vec<Reason> {
    let mut by_fork: BTreeMap<Cell, Vec<Cell>> = BTreeMap::new();
    for (cell, next) in
        position.legal_moves().filter_map(|cell| Some((cell, position.after(cell).ok()?)))
    {
        if let Some(at) = next.legal_moves().find(|&reply| fork(&next, reply).is_some()) {
            by_fork.entry(at).or_default().push(cell);
        }
    }
    by_fork.into_iter().map(|(at, cells)| Reason::AllowsFork { cells, at }).collect()
}

/// A pairing against the side whose chances a draw hangs on: the starter, while it has any.
fn pairing(position: &Position, best: Cell) -> Option<Reason> {
    let attacker = if is_shut_out(position, Mark::X) { Mark::O } else { Mark::X };
    let after = (position.mover() != attacker).then_some(best);
    let at_its_turn = after.map_or(Ok(position.clone()), |cell| position.after(cell)).ok()?;
    let pairs = find_pairing(&at_its_turn, attacker).filter(|pairs| !pairs.is_empty())?;
    Some(Reason::Pairing { attacker, pairs, after })
}

/// The first point along a line at which X must block and may not.
pub fn forbidden_block(start: &Position, line: &[Cell]) -> Option<Reason> {
    if start.game() != Game::RENJU {
        return None;
    }
    let mut position = start.clone();
    for &next in line {
        if position.mover() == Mark::X
            && let Some(&(cell, _)) = position
                .forbidden()
                .iter()
                .find(|(cell, _)| position.winning_moves(Mark::O) == [*cell])
        {
            let Offence { foul, lines } = position.offence(cell)?;
            return Some(Reason::ForbiddenBlock { cell, foul, lines });
        }
        position.play(next).ok()?;
    }
    None
}

/// Explains a finding whose line is not empty, in a position without a win at once.
pub fn explain(position: &Position, finding: Finding) -> Solution {
    /// Beyond this many free cells, listing the moves that allow a fork helps nobody.
    const FEW_CELLS: usize = 16;
    let Finding { verdict, line } = finding;
    let cell = line[0];
    let opponent = position.opponent();
    let threats = position.winning_moves(opponent);
    let is_whole = ends_in_a_win(position, &line);
    let mut reasons = Vec::new();
    let parries = parries(position);
    let trap = forbidden_block(position, &line);
    match threats[..] {
        [] => {}
        _ if !parries.is_empty() && parries != threats => {
            reasons.push(Reason::MustParry { cells: parries.clone() })
        }
        [_] if parries.is_empty() => {}
        [cell] => reasons.extend(
            position.run_through(cell, opponent).map(|cells| Reason::MustBlock { cell, cells }),
        ),
        _ => reasons.push(Reason::CannotBlock { cells: threats.clone() }),
    }
    match verdict.value() {
        Some(Value::Win) => reasons.push(match fork(position, cell) {
            Some(cells) => Reason::Fork { cell, cells },
            None if is_whole => Reason::ForcedWin { cells: line.clone() },
            None => Reason::KeepsWin { cell },
        }),
        Some(Value::Loss) if threats.len() > 1 && parries.is_empty() => {}
        Some(Value::Loss) if is_whole => reasons.push(Reason::ForcedLoss { cells: line.clone() }),
        Some(Value::Loss) => reasons.push(Reason::EveryMoveLoses),
        Some(Value::Draw)
            if is_shut_out(position, position.mover()) && is_shut_out(position, opponent) =>
        {
            reasons.push(Reason::AllLinesDead);
        }
        Some(Value::Draw) => {
            reasons.push(Reason::Balanced { cell });
            reasons.extend(pairing(position, cell));
        }
        None => reasons.push(Reason::Unproven { cell }),
    }
    reasons.extend(trap);
    for cell in position.free_cells() {
        if let Some(Offence { foul, lines }) =
            position.offence(cell).filter(|_| !threats.contains(&cell))
        {
            reasons.push(Reason::Forbidden { cell, foul, lines });
        }
    }
    if threats.is_empty()
        && position.free_count() <= FEW_CELLS
        && verdict.value() != Some(Value::Win)
    {
        reasons.extend(allowed_forks(position));
    }
    if position.game().family() == Family::Gomoku {
        reasons.extend(threats::name_threats(position, cell));
    }
    let reason = reasons.remove(0);
    Solution { notes: reasons, ..Solution::new(verdict, line, reason) }
}
