//! The root of the alpha-beta search: iterative deepening, and several best lines.

use super::node::Search;
use super::table::Table;
use super::team::{Member, Team};
use super::{DECISIVE, PLY, SearchContext, SearchLimits, WIN};
use crate::search::Clock;
use crate::search::board::Board;
use crate::search::board::moves::root_moves;
use crate::search::board::pattern::Threat;
use crate::search::board::point::{NO_POINT, Point};
use crate::search::limits::clock::{Budget, Stopped};
use crate::search::limits::threads::Helpers;
use crate::search::network::Candidate;

static ALONE: Helpers = Helpers::new(0);

/// A move at the root with its latest score.
#[derive(Clone, Copy)]
pub struct Scored {
    pub point: Point,
    pub score: i32,
    /// How far its policy is below the best move's.
    pub policy_gap: i32,
}

/// What one search is to do.
#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub context: SearchContext<'a>,
    pub limits: SearchLimits,
    pub helpers: &'a Helpers,
    /// How many of the best moves get a true score, rather than a bound.
    pub lines: usize,
    pub first_depth: i32,
    /// Further rounds once a forced result shows: for a shorter win, or an escape that pruning hid.
    pub confirmations: u32,
    /// Hears of each new depth that is finished, with the best moves. Threads skip some.
    pub listener: Option<Listener<'a>>,
}

pub type Listener<'a> = &'a (dyn Fn(i32, &[Scored]) + Sync);

impl<'a> Plan<'a> {
    pub fn new(context: SearchContext<'a>, limits: SearchLimits) -> Plan<'a> {
        Plan {
            context,
            limits,
            helpers: &ALONE,
            lines: 1,
            first_depth: 1,
            confirmations: 3,
            listener: None,
        }
    }
}

/// The moves by their policy, each with the position's own score.
fn unsearched(search: &mut Search, points: &[Point]) -> Vec<Scored> {
    let mut candidates: Vec<Candidate> =
        points.iter().map(|&point| Candidate { point, order: 0 }).collect();
    search.evaluation.add_policy(&search.board, &mut candidates);
    candidates.sort_by_key(|candidate| -candidate.order);
    let score = search.evaluation.score(&search.board);
    let scored = |&Candidate { point, order }: &Candidate| Scored {
        point,
        score,
        policy_gap: candidates[0].order - order,
    };
    candidates.iter().map(scored).collect()
}

/// Scores the moves, which must not make five, and returns them best first.
pub fn rank(board: &Board, points: Vec<Point>, plan: Plan, clock: &dyn Clock) -> Vec<Scored> {
    rank_from(board, |search| unsearched(search, &points), plan, clock)
}

/// As `rank`, from an order and scores that are known.
#[cfg(feature = "service")]
pub fn rank_again(board: &Board, start: &[Scored], plan: Plan, clock: &dyn Clock) -> Vec<Scored> {
    rank_from(board, |_| start.to_vec(), plan, clock)
}

fn rank_from(
    board: &Board,
    start: impl Fn(&mut Search) -> Vec<Scored> + Sync,
    plan: Plan,
    clock: &dyn Clock,
) -> Vec<Scored> {
    let team = Team::new(clock, plan.first_depth - 1);
    plan.helpers.join_in(|| {
        let member = Member::of(&team);
        let budget = Budget::new(&member, plan.limits.nodes);
        let mut search = Search::new(board.clone(), plan.context, budget);
        let mut moves = start(&mut search);
        let finished = deepen(&mut search, &mut moves, plan, &member);
        team.leave(finished, moves);
    });
    team.ranking()
}

/// Gives the last depth that it finished. Running out of time leaves the moves in their latest order.
fn deepen(search: &mut Search, moves: &mut [Scored], plan: Plan, member: &Member) -> i32 {
    let lines = plan.lines.min(moves.len());
    let mut finished = plan.first_depth - 1;
    let mut decided_rounds = 0;
    while finished < plan.limits.depth && decided_rounds <= plan.confirmations {
        let depth = (finished + 1 + member.lead).min(plan.limits.depth);
        member.start(depth);
        if (0..lines).try_for_each(|line| aspire(search, &mut moves[line..], depth)).is_err() {
            if !member.is_overtaken() {
                break;
            }
            search.budget.renew(plan.limits.nodes);
        }
        moves[..lines].sort_by_key(|scored| -scored.score);
        finished = member.team.compare(depth, moves, |moves| {
            if let Some(listen) = plan.listener {
                listen(depth, &moves[..lines]);
            }
            plan.context.table.grow_if_crowded();
        });
        let decided = moves[..lines].iter().all(|scored| scored.score.abs() >= DECISIVE);
        decided_rounds = if decided { decided_rounds + 1 } else { 0 };
    }
    finished
}

/// Brings the best move to the front, trying a narrow window around the last score first.
fn aspire(search: &mut Search, moves: &mut [Scored], depth: i32) -> Result<(), Stopped> {
    let mut guess = moves[0].score;
    let mut margin = if depth < 5 { 2 * WIN } else { search.margins.aspiration.max(1) };
    let mut alpha = (guess - margin).max(-WIN);
    let mut beta = (guess + margin).min(WIN);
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
    let next = (depth - 1) * PLY;
    let mut best = -WIN;
    for index in 0..moves.len() {
        let Scored { point, policy_gap, .. } = moves[index];
        let margins = &search.margins;
        let mut score = alpha + 1;
        if index > 0 {
            if best > -DECISIVE
                && policy_gap > margins.policy_gap_at_root + margins.policy_gap_per_ply * depth
            {
                continue;
            }
            let lateness = (index.ilog2() * depth.ilog2()) as i32
                * margins.root_reduction_per_hundred_lateness
                / 100_000;
            let reduction =
                lateness + policy_gap * margins.root_reduction_per_hundred_policy_gap / 100_000;
            let reduction = reduction.min(depth - 2).max(0) * PLY;
            score = search.score_move(point, alpha, alpha + 1, next - reduction, 0)?;
            if score > alpha && reduction > 0 {
                score = search.score_move(point, alpha, alpha + 1, next, 0)?;
            }
        }
        if score > alpha {
            score = search.score_move(point, alpha, beta, next, 0)?;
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
pub fn expected_line(board: &Board, table: &Table, first: Point) -> Vec<Point> {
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
