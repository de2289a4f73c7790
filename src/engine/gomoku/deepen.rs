//! The root of the alpha-beta search: iterative deepening, and several best lines.

use std::collections::VecDeque;

use super::board::Board;
use super::moves::each_plausible;
use super::network::Candidate;
use super::pattern::Threat;
use super::point::{NO_POINT, Point, nearness};
use super::search::{DECISIVE, Knowledge, Search, Sight, WIN};
use super::table::Table;
use super::team::{Member, Team};
use crate::engine::clock::{Budget, Clock, Stopped};
use crate::engine::threads::{Busy, Helpers};

pub(super) static ALONE: Helpers = Helpers::new(0);

/// A move at the root with its latest score.
#[derive(Clone, Copy)]
pub(super) struct Scored {
    pub(super) point: Point,
    pub(super) score: i32,
    /// How far its promise is below the best move's.
    pub(super) doubt: i32,
}

/// One search's terms.
#[derive(Clone, Copy)]
pub(super) struct Plan<'a> {
    pub(super) knowledge: Knowledge<'a>,
    pub(super) sight: Sight,
    pub(super) blur_seed: u64,
    pub(super) helpers: &'a Helpers,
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
            helpers: &ALONE,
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
fn unsearched(search: &mut Search, points: &[Point]) -> Vec<Scored> {
    let mut candidates: Vec<Candidate> =
        points.iter().map(|&point| Candidate { point, order: 0 }).collect();
    search.evaluation.add_promises(&search.board, &mut candidates);
    candidates.sort_by_key(|candidate| -candidate.order);
    let score = search.evaluation.score(&search.board);
    let scored = |&Candidate { point, order }: &Candidate| Scored {
        point,
        score,
        doubt: candidates[0].order - order,
    };
    candidates.iter().map(scored).collect()
}

/// Scores the moves, which must not make five, and returns them best first.
pub(super) fn rank(
    board: &Board,
    points: Vec<Point>,
    plan: Plan,
    clock: &dyn Clock,
) -> Vec<Scored> {
    rank_from(board, |search| unsearched(search, &points), plan, clock)
}

/// As `rank`, from an order and scores that are known.
pub(super) fn rank_again(
    board: &Board,
    start: &[Scored],
    plan: Plan,
    clock: &dyn Clock,
) -> Vec<Scored> {
    rank_from(board, |_| start.to_vec(), plan, clock)
}

fn rank_from(
    board: &Board,
    start: impl Fn(&mut Search) -> Vec<Scored> + Sync,
    plan: Plan,
    clock: &dyn Clock,
) -> Vec<Scored> {
    let (team, busy) =
        (Team::new(clock, plan.first_depth - 1), plan.helpers.are_at_hand().then(Busy::new));
    plan.helpers.join_in(|| {
        let member = Member::of(&team);
        let budget = Budget::new(&member, plan.sight.nodes);
        let mut search = Search::new(
            board.clone(),
            plan.knowledge,
            budget,
            plan.sight,
            plan.blur_seed,
            busy.as_ref(),
        );
        let mut moves = start(&mut search);
        let finished = deepen(&mut search, &mut moves, plan, &member);
        if plan.sight.blur > 0 {
            search.budget.report_the_rest();
        }
        team.leave(finished, moves);
    });
    team.ranking()
}

/// Gives the last depth that it finished. Running out of time leaves the moves in their latest order.
fn deepen(search: &mut Search, moves: &mut [Scored], plan: Plan, member: &Member) -> i32 {
    let lines = plan.lines.min(moves.len());
    let (mut finished, mut decided_rounds) = (plan.first_depth - 1, 0);
    while finished < plan.sight.depth && decided_rounds <= plan.confirmations {
        let depth = finished + 1;
        member.start(depth);
        if (0..lines).try_for_each(|line| aspire(search, &mut moves[line..], depth)).is_err() {
            if !member.is_overtaken() {
                break;
            }
            search.budget.renew(plan.sight.nodes);
        }
        moves[..lines].sort_by_key(|scored| -scored.score);
        finished = member.team.compare(depth, moves, |moves| {
            plan.listener.inspect(|listen| listen(depth, &moves[..lines]));
            plan.knowledge.table.grow_if_crowded();
        });
        let decided = moves[..lines].iter().all(|scored| scored.score.abs() >= DECISIVE);
        decided_rounds = if decided { decided_rounds + 1 } else { 0 };
    }
    finished
}

/// Brings the best move to the front, trying a narrow window around the last score first.
fn aspire(search: &mut Search, moves: &mut [Scored], depth: i32) -> Result<(), Stopped> {
    let mut guess = moves[0].score;
    let mut margin = if depth < 5 { 2 * WIN } else { search.margins.aspiration };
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
    let (mut best, mut put_off) = (-WIN, VecDeque::<(usize, Scored)>::new());
    let mut in_order = moves.iter().copied().enumerate().collect::<Vec<_>>().into_iter();
    while let Some((index, scored)) = in_order.next().or_else(|| put_off.pop_front()) {
        let (Scored { point, doubt, .. }, margins) = (scored, &search.margins);
        let mut score = alpha + 1;
        if index > 0 {
            if best > -DECISIVE && doubt > margins.doubt_at_root + margins.doubt_per_ply * depth {
                continue;
            }
            if in_order.len() > 0 && search.is_busy(point) {
                put_off.push_back((index, scored));
                continue;
            }
            let lateness = (index.ilog2() * depth.ilog2()) as i32 / 3;
            let reduction = lateness + doubt * margins.root_reduction_per_hundred_doubt / 100_000;
            let reduction = reduction.min(depth - 2).max(0);
            score = search.score_move(point, alpha, alpha + 1, depth - 1 - reduction, 0)?;
            if score > alpha && reduction > 0 {
                score = search.score_move(point, alpha, alpha + 1, depth - 1, 0)?;
            }
        }
        if score > alpha {
            score = search.score_move(point, alpha, beta, depth - 1, 0)?;
        }
        best = best.max(score);
        if (index == 0 || score > alpha)
            && let Some(place) = moves.iter().position(|scored| scored.point == point)
        {
            moves[place].score = score;
            moves[..=place].rotate_right(1);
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
