//! Each move's answer to one question: does it win by fours or by threats, or stop such a win?

use super::NODES_FOR_AN_ESTIMATE;
use crate::engine::{Analysis, Engine, Reason, Solution};
use crate::rules::{Cell, Position, Status, Value};
use crate::search::forcing::{After, ForcingSearch, WinBy};
use crate::search::limits::clock::{Budget, Portion, Positions, Stopped};
use crate::search::{Clock, MoveValue, Verdict};

/// For each move in the first round. Later rounds give those that are left ever more.
const FIRST_NODES: u64 = 2_000;
/// The share of the time that is left, for the opponent's threat, and then for the mover's wins.
const THREAT: f64 = 0.3;
const OWN_WINS: f64 = 0.5;

/// By legal move, the rest of the game that the attacker wins after it.
type Wins = Vec<(Cell, Result<Option<Vec<Cell>>, Stopped>)>;

fn after_each_move(position: &Position, search: &mut ForcingSearch, clock: &dyn Clock) -> Wins {
    let mut wins: Wins = Vec::new();
    for cell in position.legal_moves() {
        let goes_on = position.after(cell).is_ok_and(|next| next.status() == Status::Playing);
        wins.push((cell, if goes_on { Err(Stopped) } else { Ok(None) }));
    }
    let mut nodes = FIRST_NODES;
    while nodes > 0 && clock.spent() < 1.0 {
        let mut may_settle_more = false;
        for (cell, win) in wins.iter_mut().filter(|(_, win)| win.is_err()) {
            let budget = &mut Budget::new(clock, nodes);
            *win = search.win(After::Move(*cell), budget);
            budget.report_the_rest();
            // One that stops short has no memory left.
            may_settle_more |= win.is_err() && budget.used() == nodes;
            if clock.spent() >= 1.0 {
                break;
            }
        }
        nodes = if may_settle_more { nodes.saturating_mul(4) } else { 0 };
    }
    wins
}

impl Engine {
    pub(super) fn analyze_by(
        &mut self,
        position: &Position,
        mut solution: Solution,
        by: WinBy,
        clock: &dyn Clock,
    ) -> Analysis {
        let mut own_wins = Wins::new();
        if solution.verdict.value() == Some(Value::Win) {
            let mut search = ForcingSearch::new(position, position.mover(), by);
            own_wins = after_each_move(position, &mut search, &Portion::of(clock, OWN_WINS));
        }
        let mut search = ForcingSearch::new(position, position.opponent(), by);
        let threat =
            search.win(After::Pass, &mut Budget::new(&Portion::of(clock, THREAT), u64::MAX));
        let losses = after_each_move(position, &mut search, clock);
        let cells_with = |wanted: Result<Option<Vec<Cell>>, Stopped>| -> Vec<Cell> {
            losses.iter().filter(|(_, loss)| *loss == wanted).map(|&(cell, _)| cell).collect()
        };
        solution.notes.push(Reason::Defences {
            by,
            is_threatened: threat.as_ref().ok().map(Option::is_some),
            threat: threat.ok().flatten().unwrap_or_default(),
            cells: cells_with(Ok(None)),
            undecided: cells_with(Err(Stopped)),
        });

        let at_once = position.winning_moves(position.mover());
        let mut moves = Vec::new();
        for (index, (cell, loss)) in losses.into_iter().enumerate() {
            let own = own_wins.get(index).and_then(|(_, win)| win.clone().ok()?);
            let proven = |value: Value, rest: Vec<Cell>| MoveValue {
                cell,
                verdict: Verdict::proven(value),
                line: [vec![cell], rest].concat(),
            };
            match (own, loss) {
                _ if at_once.contains(&cell) => {
                    moves.push(MoveValue::new(cell, Verdict::WIN_AT_ONCE))
                }
                (Some(rest), _) => moves.push(proven(Value::Win, rest)),
                (None, Ok(Some(rest))) => moves.push(proven(Value::Loss, rest)),
                (None, _) => {}
            }
        }
        let open: Vec<Cell> = position
            .legal_moves()
            .filter(|&cell| moves.iter().all(|found| found.cell != cell))
            .collect();
        moves.extend(
            self.searcher(position).estimates(&open, &Positions::up_to(10 * NODES_FOR_AN_ESTIMATE)),
        );
        moves.sort_by_key(|found| position.game().index(found.cell));
        let mut analysis = Analysis { solution: solution.clone(), moves };
        analysis.take_up(solution);
        analysis
    }
}
