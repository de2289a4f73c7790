//! The root of the alpha-beta search: iterative deepening, several best lines, and threads.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use super::board::Board;
use super::moves::each_plausible;
use super::network::{Candidate, Evaluation};
use super::pattern::Threat;
use super::point::{NO_POINT, Point, nearness};
use super::search::{DECISIVE, Knowledge, Search, Sight, WIN};
use super::table::Table;
use crate::engine::clock::{Budget, Clock, Stopped};
use crate::engine::threads::start_helper;

/// A move at the root with its latest score.
#[derive(Clone, Copy)]
pub(super) struct Scored {
    pub(super) point: Point,
    pub(super) score: i32,
}

/// One search's terms.
#[derive(Clone, Copy)]
pub(super) struct Plan<'a> {
    pub(super) knowledge: Knowledge<'a>,
    pub(super) sight: Sight,
    pub(super) blur_seed: u64,
    pub(super) threads: usize,
    /// How many of the best moves get a true score, rather than a bound.
    pub(super) lines: usize,
    pub(super) first_depth: i32,
    /// Further rounds once a forced result shows: for a shorter win, or an escape that pruning hid.
    pub(super) confirmations: u32,
    /// Hears of each depth that is finished, with the best moves.
    pub(super) listener: Option<Listener<'a>>,
}

pub(super) type Listener<'a> = &'a (dyn Fn(i32, &[Scored]) + Sync);

impl<'a> Plan<'a> {
    pub(super) fn new(knowledge: Knowledge<'a>, sight: Sight) -> Plan<'a> {
        Plan {
            knowledge,
            sight,
            blur_seed: 0,
            threads: 1,
            lines: 1,
            first_depth: 1,
            confirmations: 3,
            listener: None,
        }
    }
}

/// The moves worth a search at the root; at least one if any is legal.
pub(super) fn root_moves(board: &Board) -> Vec<Point> {
    let (mover, opponent) = (board.mover(), !board.mover());
    if board.count(mover, Threat::Five) > 0 {
        return vec![board.find_threat(mover, Threat::Five)];
    }
    if board.count(opponent, Threat::Five) > 0 {
        let parries: Vec<Point> = board.parries().collect();
        let in_vain =
            [board.find_threat(opponent, Threat::Five)].into_iter().chain(board.free_points());
        return if parries.is_empty() {
            in_vain.filter(|&point| board.is_legal(point)).take(1).collect()
        } else {
            parries
        };
    }
    if board.count(mover, Threat::OpenFour) > 0 {
        return vec![board.find_threat(mover, Threat::OpenFour)];
    }
    let mut points = Vec::new();
    each_plausible(board, |point| points.push(point));
    if points.is_empty() {
        // Lost anyway: at least stand in the way.
        board.each_threat(opponent, Threat::OpenFour, |point| points.push(point));
        points.retain(|&point| board.is_legal(point));
    }
    if points.is_empty() {
        let game = board.game();
        let centre = board.point(game.cell(game.height() / 2 * game.width() + game.width() / 2));
        points.extend(board.legal_points());
        points.sort_by_key(|&point| nearness(point, centre));
        points.truncate(9);
    }
    points
}

/// The moves by their promise, each with the position's own score.
pub(super) fn unsearched(board: &Board, points: Vec<Point>, knowledge: Knowledge) -> Vec<Scored> {
    let mut evaluation = Evaluation::new(knowledge.weights, board);
    let mut candidates: Vec<Candidate> =
        points.into_iter().map(|point| Candidate { point, order: 0 }).collect();
    evaluation.add_promises(board, &mut candidates);
    candidates.sort_by_key(|candidate| -candidate.order);
    let score = evaluation.score(board);
    candidates.into_iter().map(|Candidate { point, .. }| Scored { point, score }).collect()
}

/// Scores the moves, which must not make five, and returns them best first.
pub(super) fn rank(
    board: &Board,
    points: Vec<Point>,
    plan: Plan,
    clock: &dyn Clock,
) -> Vec<Scored> {
    rank_again(board, unsearched(board, points, plan.knowledge), plan, clock)
}

/// As `rank`, from an order and scores that are known.
pub(super) fn rank_again(
    board: &Board,
    start: Vec<Scored>,
    plan: Plan,
    clock: &dyn Clock,
) -> Vec<Scored> {
    let run = |plan: Plan, clock: &dyn Clock, depth_step: i32| {
        let budget = Budget::new(clock, plan.sight.nodes);
        let mut search =
            Search::new(board.clone(), plan.knowledge, budget, plan.sight, plan.blur_seed);
        let mut moves = start.clone();
        // Running out of time leaves the moves in their latest order.
        let _: Result<(), Stopped> = deepen(&mut search, &mut moves, plan, depth_step);
        moves
    };
    let helpers_clock = UntilDone { clock, done: AtomicBool::new(false) };
    std::thread::scope(|scope| {
        // Helpers only fill the shared table, every other one at even depths, ahead of the rest.
        for helper in 1..plan.threads {
            let (run, helpers_clock) = (&run, &helpers_clock);
            start_helper(scope, move || {
                _ = run(Plan { listener: None, ..plan }, helpers_clock, 1 + helper as i32 % 2)
            });
        }
        let moves = run(plan, clock, 1);
        helpers_clock.done.store(true, Relaxed);
        moves
    })
}

struct UntilDone<'a> {
    clock: &'a dyn Clock,
    done: AtomicBool,
}

impl Clock for UntilDone<'_> {
    fn spent(&self) -> f64 {
        if self.done.load(Relaxed) { 1.0 } else { self.clock.spent() }
    }

    fn searched(&self, positions: u64) {
        self.clock.searched(positions);
    }
}

fn deepen(search: &mut Search, moves: &mut [Scored], plan: Plan, step: i32) -> Result<(), Stopped> {
    let lines = plan.lines.min(moves.len());
    let mut decided_rounds = 0;
    for depth in (plan.first_depth + step - 1..=plan.sight.depth).step_by(step as usize) {
        for line in 0..lines {
            aspire(search, &mut moves[line..], depth)?;
        }
        moves[..lines].sort_by_key(|scored| -scored.score);
        plan.listener.inspect(|listen| listen(depth, &moves[..lines]));
        let decided = moves[..lines].iter().all(|scored| scored.score.abs() >= DECISIVE);
        decided_rounds = if decided { decided_rounds + 1 } else { 0 };
        if decided_rounds > plan.confirmations {
            break;
        }
    }
    Ok(())
}

/// Brings the best move to the front, trying a narrow window around the last score first.
fn aspire(search: &mut Search, moves: &mut [Scored], depth: i32) -> Result<(), Stopped> {
    let mut guess = moves[0].score;
    let mut margin = if depth < 5 { 2 * WIN } else { 30 };
    let (mut alpha, mut beta) = ((guess - margin).max(-WIN), (guess + margin).min(WIN));
    loop {
        guess = search_root(search, moves, alpha, beta, depth)?;
        margin = if guess.abs() >= DECISIVE { 2 * WIN } else { 2 * margin };
        if guess <= alpha && alpha > -WIN {
            alpha = (guess - margin).max(-WIN);
        } else if guess >= beta && beta < WIN {
            beta = (guess + margin).min(WIN);
        } else {
            return Ok(());
        }
    }
}

fn search_root(
    search: &mut Search,
    moves: &mut [Scored],
    mut alpha: i32,
    beta: i32,
    depth: i32,
) -> Result<i32, Stopped> {
    let mut best = -WIN;
    for index in 0..moves.len() {
        let point = moves[index].point;
        let mut score = alpha + 1;
        if index > 0 {
            let reduction = if depth < 3 {
                0
            } else {
                ((index.ilog2() * depth.ilog2()) as i32 / 3).min(depth - 2)
            };
            score = search.score_move(point, alpha, alpha + 1, depth - 1 - reduction, 0)?;
            if score > alpha && reduction > 0 {
                score = search.score_move(point, alpha, alpha + 1, depth - 1, 0)?;
            }
        }
        if score > alpha {
            score = search.score_move(point, alpha, beta, depth - 1, 0)?;
        }
        best = best.max(score);
        if index == 0 || score > alpha {
            moves[index].score = score;
            moves[..=index].rotate_right(1);
        }
        alpha = alpha.max(score);
        if score >= beta {
            break;
        }
    }
    Ok(best)
}

/// The play that the table expects after a move, that move included.
pub(super) fn expected_line(board: &Board, table: &Table, first: Point) -> Vec<Point> {
    const LONGEST: usize = 12;
    let mut board = board.clone();
    let mut line = Vec::new();
    let mut next = first;
    while board.is_free(next) && board.is_legal(next) && line.len() < LONGEST {
        line.push(next);
        if board.threat(board.mover(), next) == Threat::Five {
            break;
        }
        board.play(next);
        next = match root_moves(&board)[..] {
            [forced] => forced,
            _ => table.get(board.hash()).map_or(NO_POINT, |entry| entry.best),
        };
    }
    line
}
