//! Threats by their names, for explanations.

use crate::engine::{Reason, ThreatName};
use crate::rules::{Cell, Position};
use crate::search::board::Board;
use crate::search::board::pattern::Threat;
use crate::search::board::point::Point;
use crate::search::board::shape::Shape;
use crate::search::side::Side;

/// What the opponent threatens in a game of five in a row, and what the mover's `best` does.
pub fn name_threats(position: &Position, best: Cell) -> Vec<Reason> {
    let board = Board::new(position);
    let mover = board.mover();
    let opponent = !board.mover();
    let mut reasons = Vec::new();
    let standing = [(Threat::Five, Shape::Five), (Threat::OpenFour, Shape::OpenFour)];
    for (threat, shape) in standing {
        let mut points = Vec::new();
        board.each_threat(opponent, threat, |point| points.push(point));
        let mut lines = lines_of(&board, opponent, &points, shape);
        if threat == Threat::OpenFour {
            lines.retain(|stones| is_three(&board, stones));
        }
        let threat = match (threat, points.len(), lines.len()) {
            (_, _, 0) => continue,
            (Threat::Five, 1, _) => ThreatName::Four,
            (Threat::Five, _, _) => ThreatName::OpenFour,
            (_, _, 1) => ThreatName::OpenThree,
            _ => ThreatName::DoubleThree,
        };
        reasons.push(Reason::Faces { threat, cells: merged(lines) });
        break;
    }
    if reasons.is_empty() {
        for looming in [Threat::OpenFour, Threat::FourThree, Threat::DoubleThree] {
            let points =
                board.free_points().filter(|&point| board.threat(opponent, point) == looming);
            let cells: Vec<Cell> = points.map(|point| board.cell(point)).collect();
            if let (Some(threat), false) = (name(looming), cells.is_empty()) {
                reasons.push(Reason::Looms { threat, cells });
            }
        }
    }
    let point = board.point(best);
    if let Some(threat) = name_of_move(&board, point) {
        let mut lines = lines_of(&board, mover, &[point], Shape::OpenThree);
        lines.push(vec![best]);
        reasons.push(Reason::Threatens { cell: best, threat, cells: merged(lines) });
    }
    reasons
}

/// The name of what the mover's stone in a free cell would make.
#[cfg(feature = "service")]
pub fn threat_made(position: &Position, cell: Cell) -> Option<ThreatName> {
    let board = Board::new(position);
    name_of_move(&board, board.point(cell))
}

/// Whether one more stone can make these an unbroken four. In `X.X.X.X` it makes two fours
/// instead, which wins as surely, but nobody calls that a three.
fn is_three(board: &Board, stones: &[Cell]) -> bool {
    let points: Vec<(usize, usize)> =
        stones.iter().filter_map(|&cell| board.game().coordinates(cell)).collect();
    let is_within_four = |&(x, y): &(usize, usize)| {
        let follows = |&&(to_x, to_y): &&(usize, usize)| {
            (to_x, to_y) >= (x, y) && to_x.abs_diff(x).max(to_y.abs_diff(y)) < 4
        };
        points.iter().filter(follows).count() >= 3
    };
    points.iter().any(is_within_four)
}

/// `None` too where the name would call something a three that is none.
fn name_of_move(board: &Board, point: Point) -> Option<ThreatName> {
    let mover = board.mover();
    let name = name(board.threat(mover, point))?;
    let is_named_rightly = |direction: usize| {
        let stones = board.own_stones(mover, point, direction).chain([point]);
        let stones: Vec<Cell> = stones.map(|stone| board.cell(stone)).collect();
        board.shape(mover, point, direction) != Shape::OpenThree || is_three(board, &stones)
    };
    let names_no_three = matches!(name, ThreatName::Four | ThreatName::OpenFour);
    (names_no_three || (0..4).all(is_named_rightly)).then_some(name)
}

fn name(threat: Threat) -> Option<ThreatName> {
    match threat {
        Threat::OpenThree | Threat::ThreePlus => Some(ThreatName::OpenThree),
        Threat::DoubleThree => Some(ThreatName::DoubleThree),
        Threat::Four | Threat::FourPlus => Some(ThreatName::Four),
        Threat::FourThree => Some(ThreatName::FourThree),
        Threat::OpenFour => Some(ThreatName::OpenFour),
        Threat::Nothing | Threat::Two | Threat::DoubleTwo | Threat::Five => None,
    }
}

/// The stones of each distinct line in which one of the points gives a side at least this shape.
fn lines_of(board: &Board, side: Side, points: &[Point], least: Shape) -> Vec<Vec<Cell>> {
    let mut lines: Vec<Vec<Cell>> = Vec::new();
    for (&point, direction) in points.iter().flat_map(|point| (0..4).map(move |way| (point, way))) {
        if board.shape(side, point, direction) >= least {
            let stones: Vec<Cell> =
                board.own_stones(side, point, direction).map(|stone| board.cell(stone)).collect();
            let shared =
                |line: &Vec<Cell>| line.iter().filter(|cell| stones.contains(cell)).count();
            if lines.iter().all(|line| shared(line) < 2) {
                lines.push(stones);
            }
        }
    }
    lines
}

fn merged(lines: Vec<Vec<Cell>>) -> Vec<Cell> {
    let mut cells = lines.concat();
    cells.sort_unstable();
    cells.dedup();
    cells
}
