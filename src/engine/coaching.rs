//! What a coach would keep of one player's reviewed game.

use serde::{Deserialize, Serialize};

use super::explain::forbidden_block;
use super::{Review, ReviewedMove};
use crate::rules::{Cell, Family, Game, History, Mark, Position, Role, Seat, Step, Value};
use crate::search::Unlimited;
use crate::search::board::Board;
use crate::search::board::pattern::Threat;
use crate::search::forcing::{After, ForcingSearch, WinBy};
use crate::search::limits::clock::Budget;

/// A win by fours that takes more of a search is not held against anyone.
const NODES_FOR_FOURS: u64 = 20_000;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display,
)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "kebab-case")]
pub enum SlipKind {
    /// There was a win by fours, and the move is not proven to win.
    MissedFours,
    /// The same for a win that takes more than fours.
    MissedWin,
    /// The opponent could make an open four, and still can, though a move would have stopped it.
    UnansweredThree,
    /// X lost by a block that was forbidden, or by playing on such a point.
    ForbiddenPoint,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Slip {
    pub kind: SlipKind,
    /// Of the move, from 1.
    pub number: usize,
    /// Up to the position before it.
    pub steps: Vec<Step>,
}

/// Files and browsers keep these, so every later release must read them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Digest {
    pub game: String,
    pub mark: Mark,
    /// One of renju's 26, by its number and name.
    pub opening: Option<String>,
    /// The player's: 1, a half or 0. Absent if the game has no result.
    pub points: Option<f64>,
    /// The number of the move by which either side lost the game.
    pub turned_at: Option<usize>,
    pub slips: Vec<Slip>,
}

fn wins_by_fours(position: &Position, after: After) -> bool {
    let mut search = ForcingSearch::new(position, position.mover(), WinBy::Fours);
    matches!(search.win(after, &mut Budget::new(&Unlimited, NODES_FOR_FOURS)), Ok(Some(_)))
}

/// Whether the side that has just moved, or passed, faces an open four and threatens nothing.
fn allows_open_four(board: &Board) -> bool {
    board.count(board.mover(), Threat::OpenFour) > 0
        && board.count(!board.mover(), Threat::Five) == 0
}

fn leaves_three(position: &Position, played: Cell) -> bool {
    let mut board = Board::new(position);
    if board.count(!board.mover(), Threat::Five) > 0
        || board.count(!board.mover(), Threat::OpenFour) == 0
    {
        return false;
    }
    let answers = |board: &mut Board, point| {
        board.after(point, |board| board.count(board.mover(), Threat::OpenFour) == 0)
    };
    let points: Vec<_> = board.legal_points().collect();
    let point = board.point(played);
    board.after(point, |board| allows_open_four(board))
        && points.into_iter().any(|point| answers(&mut board, point))
}

fn slip_in(position: &Position, played: &ReviewedMove) -> Option<SlipKind> {
    if played.after.value() == Some(Value::Win) {
        return None;
    }
    if position.game().family() == Family::Gomoku {
        if wins_by_fours(position, After::Nothing) {
            return (!wins_by_fours(position, After::Move(played.cell)))
                .then_some(SlipKind::MissedFours);
        }
        if leaves_three(position, played.cell) {
            return Some(SlipKind::UnansweredThree);
        }
    }
    (!played.missed_win.is_empty()).then_some(SlipKind::MissedWin)
}

impl Digest {
    /// `has_fouled` says that X lost by a move on a forbidden point, which the history lacks.
    pub fn of(
        history: &History,
        review: &Review,
        seat: Seat,
        points: Option<f64>,
        has_fouled: bool,
    ) -> Digest {
        let slip = |kind: SlipKind, index: usize| Slip {
            kind,
            number: index + 1,
            steps: history.up_to(index).bare_steps(),
        };
        let mut slips: Vec<Slip> = Vec::new();
        let mut previous = None;
        for (index, played) in review.moves.iter().enumerate() {
            if played.role != Role::Move || history.seat_of_move(index) != seat {
                continue;
            }
            let kind = slip_in(history.up_to(index).position(), played);
            // A win that stays on the board unseen is missed once.
            slips.extend(kind.filter(|_| kind != previous).map(|kind| slip(kind, index)));
            previous = kind;
        }
        let mark = if history.seat_of_mark(Mark::X) == seat { Mark::X } else { Mark::O };
        if history.game() == Game::RENJU && mark == Mark::X && points == Some(0.0) {
            let end = history.moves().len();
            let is_trapped = |index: usize, line: &[_]| {
                forbidden_block(history.up_to(index).position(), line).is_some()
            };
            let is_ending =
                is_trapped(end.saturating_sub(2), &history.moves()[end.saturating_sub(2)..]);
            match review.losing_move {
                _ if has_fouled => slips.push(slip(SlipKind::ForbiddenPoint, end)),
                Some(losing) if is_ending || is_trapped(losing + 1, &review.refutation) => {
                    slips.push(slip(SlipKind::ForbiddenPoint, losing));
                }
                _ => {}
            }
        }
        let turning_point = review
            .losing_move
            .filter(|_| !review.was_lost_in_the_opening())
            .and(review.turning_point());
        Digest {
            game: history.game().to_string(),
            mark,
            opening: history.named_opening().map(|opening| format!("{opening} {}", opening.name)),
            points,
            turned_at: turning_point.map(|index| index + 1),
            slips,
        }
    }
}
