//! A node's moves: their order, which are left out, and how deeply the others are searched.

use super::history::Continuations;
use super::node::{Node, Search};
use super::{DECISIVE, PLY, WIN, logarithm};
use crate::search::board::Board;
use crate::search::board::moves::each_plausible;
use crate::search::board::pattern::Threat;
use crate::search::board::point::{NO_POINT, Point};
use crate::search::limits::clock::Stopped;
use crate::search::network::Candidate;

/// Above this, a bound is enough for a node whose likely moves all lose.
const HOPELESS: i32 = -1_000;

/// The policy gap at which a move is half as likely.
const HALVING: i32 = 139;
const USUAL_SPREAD: i32 = 160;

/// One of a node's moves.
#[derive(Clone, Copy)]
struct Attempt {
    point: Point,
    /// How many come before it.
    tried: usize,
    policy_gap: i32,
    /// The node's, beyond the usual.
    spread: i32,
}

/// How a node stands after the moves so far.
#[derive(Clone, Copy)]
struct Standing {
    alpha: i32,
    beta: i32,
    score: i32,
    best: Point,
    /// Where its moves start in `candidates`.
    start: usize,
}

/// Minus the log of the likeliest move's chance: nothing if it is forced, and more among many.
fn spread(candidates: &[Candidate]) -> i32 {
    let best = candidates.iter().map(|candidate| candidate.order).max().unwrap_or(0);
    // In sixteenths of a halving, and linear within one.
    let odds = |candidate: &Candidate| {
        let gap = ((best - candidate.order) * 16 / HALVING).min(255);
        (32 - gap % 16) << 10 >> (gap / 16)
    };
    let total = candidates.iter().map(odds).sum::<i32>() >> 11;
    (logarithm(total as usize) - logarithm(16)) * HALVING / 16
}

fn by_threat(board: &Board, point: Point, for_three: i32, for_four: i32) -> i32 {
    match board.threat(board.mover(), point) {
        threat if threat >= Threat::Four => for_four,
        threat if threat >= Threat::OpenThree => for_three,
        _ => 0,
    }
}

impl Search<'_> {
    /// The node's score, and its best move.
    pub fn try_moves(
        &mut self,
        node: Node,
        alpha: i32,
        beta: i32,
    ) -> Result<(i32, Point), Stopped> {
        let start = self.candidates.len();
        let outcome = self.try_in_order(node, alpha, beta);
        self.candidates.truncate(start);
        outcome
    }

    #[inline(always)]
    fn try_in_order(&mut self, node: Node, alpha: i32, beta: i32) -> Result<(i32, Point), Stopped> {
        let Node { depth, ply, .. } = node;
        let start = self.candidates.len();
        let mut standing = Standing { alpha, beta, score: -WIN, best: node.table_move, start };
        let is_tried_early = depth < self.margins.in_steps(self.margins.early_table_move_depth)
            && self.board.is_free(node.table_move)
            && self.board.is_legal(node.table_move);
        if is_tried_early {
            let attempt = Attempt { point: node.table_move, tried: 0, policy_gap: 0, spread: 0 };
            self.candidates.push(Candidate { point: attempt.point, order: 0 });
            if self.refutes(node, attempt, &mut standing)? {
                return Ok((standing.score, standing.best));
            }
            self.candidates.pop();
        }
        self.push_candidates(node);
        // Only the deep network's margins count it.
        let spread = if self.evaluation.is_costly() {
            spread(&self.candidates[start..]) - USUAL_SPREAD
        } else {
            0
        };
        let table_moves_order = self.put_first(start, node.table_move);
        let end = self.candidates.len();
        if start == end {
            let lost = -(WIN - ply as i32 - 4);
            return Ok((if node.in_danger { lost } else { 0 }, NO_POINT));
        }
        let margins = &self.margins;
        let most_moves =
            (margins.moves + margins.moves_per_ply * depth / PLY) * (2 + node.improving()) / 16;
        let most_policy_gap = margins.policy_gap
            + margins.policy_gap_per_ply * depth / PLY
            + margins.policy_gap_per_hundred_doubt * node.doubt / 100
            + margins.policy_gap_per_hundred_improvement * node.improvement / 100
            + margins.policy_gap_per_hundred_spread * spread / 100
            + margins.policy_gap_per_hundred_shortfall * node.shortfall / 100;
        let mut first_order = 0;
        for tried in 0..end - start {
            let Candidate { point, order } = self.take_next(start + tried, end);
            if tried == 0 || first_order == i32::MAX {
                let lead = table_moves_order.saturating_sub(order).max(0);
                first_order = order + lead * self.margins.table_moves_share / 100;
            }
            if is_tried_early && point == node.table_move {
                continue;
            }
            let policy_gap = if order == i32::MAX { 0 } else { first_order - order };
            if standing.score > -DECISIVE {
                if tried as i32 >= most_moves || policy_gap > most_policy_gap {
                    break;
                }
            } else if standing.alpha >= HOPELESS
                && policy_gap > most_policy_gap + self.margins.policy_gap_when_losing
            {
                standing.score = HOPELESS;
                break;
            }
            let attempt = Attempt { point, tried, policy_gap, spread };
            if self.refutes(node, attempt, &mut standing)? {
                break;
            }
        }
        Ok((standing.score, standing.best))
    }

    /// Searches one move, and says whether it reaches beta.
    #[inline(always)]
    fn refutes(
        &mut self,
        node: Node,
        attempt: Attempt,
        standing: &mut Standing,
    ) -> Result<bool, Stopped> {
        let Attempt { point, tried, .. } = attempt;
        let Standing { alpha, beta, .. } = *standing;
        let ply = node.ply;
        let mut score = alpha + 1;
        let extension = if tried == 0 { self.extension(node, attempt) } else { 0 };
        let next = (node.depth - PLY + extension).min(node.given_depth);
        if tried > 0 {
            let reduced = (next - self.reduction(node, attempt)).max(0).min(next);
            score = self.score_move(point, alpha, alpha + 1, reduced, ply)?;
            if score > alpha && reduced < next {
                let deeper = next + PLY * i32::from(score > alpha + self.margins.surprise);
                score = self.score_move(point, alpha, alpha + 1, deeper, ply)?;
            }
        }
        if tried == 0 || score > alpha && score < beta {
            score = self.score_move(point, alpha, beta, next, ply)?;
        }
        standing.score = standing.score.max(score);
        if score > alpha {
            standing.alpha = score;
            standing.best = point;
        }
        if score >= beta {
            self.reward(node, standing.start, tried);
        }
        Ok(score >= beta)
    }

    /// The first move is searched deeper where it is nearly forced.
    fn extension(&self, node: Node, Attempt { point, spread, .. }: Attempt) -> i32 {
        let margins = &self.margins;
        let in_danger = margins.extension_in_danger
            + margins.extension_of_every_other_defence * i32::from(node.ply % 4 < 2);
        let for_threat =
            by_threat(&self.board, point, margins.extension_of_three, margins.extension_of_four);
        let for_node = in_danger * i32::from(node.in_danger)
            + margins.extension_on_best_line * i32::from(node.is_pv);
        let gradual = (margins.extension_per_hundred_spread * spread
            + margins.extension_per_hundred_improvement * node.improvement)
            / 100;
        margins.in_steps(margins.extension + gradual + for_threat + for_node)
    }

    /// Late and unpromising moves are searched less deeply.
    fn reduction(&self, node: Node, attempt: Attempt) -> i32 {
        let Attempt { point, tried, policy_gap, spread } = attempt;
        let margins = &self.margins;
        let log_of_depth = logarithm(node.depth.max(PLY) as usize) - logarithm(PLY as usize);
        let lateness = log_of_depth * logarithm((tried + 1).min(63));
        let gradual = margins.reduction_per_hundred_lateness * lateness
            + margins.reduction_per_hundred_policy_gap * policy_gap
            + margins.reduction_per_hundred_gap_and_doubling * policy_gap * (log_of_depth - 24)
                / 16
            + margins.reduction_per_hundred_spread * spread
            + margins.reduction_per_hundred_improvement * node.improvement
            + margins.reduction_per_hundred_doubt * node.doubt
            + margins.reduction_per_hundred_shortfall * node.shortfall;
        let for_threat =
            by_threat(&self.board, point, margins.reduction_of_three, margins.reduction_of_four);
        let for_node = margins.reduction_on_best_line * i32::from(node.is_pv)
            + margins.reduction_when_improving * node.improving()
            + margins.reduction_in_danger * i32::from(node.in_danger);
        margins.in_steps(margins.reduction + gradual / 100 + for_threat + for_node)
    }

    fn push_candidates(&mut self, node: Node) {
        let board = &self.board;
        let killer = self.frames[node.ply].killer;
        let counter = self.history.counter(board.mover(), board.recent_moves()[0]);
        let start = self.candidates.len();
        let is_narrow =
            !node.in_danger && node.depth < self.margins.in_steps(self.margins.wide_depth);
        let likely = if is_narrow { self.evaluation.likely_cells(board) } else { None };
        let push = |point| {
            let [after_last, after_own, with_patterns] = self.continuations.of(board, point);
            let in_context = after_last * self.margins.history_after_last
                + after_own * self.margins.history_after_own
                + with_patterns * self.margins.history_with_patterns;
            let learned = in_context / Continuations::LIMIT
                + self.history.history(board.mover(), point) * self.margins.history / 1024
                + self.margins.killer * i32::from(point == killer)
                + self.margins.counter * i32::from(point == counter);
            let for_threat =
                by_threat(board, point, self.margins.order_of_three, self.margins.order_of_four);
            self.candidates.push(Candidate { point, order: learned + for_threat });
        };
        match likely {
            Some(cells) => cells.iter().filter(|&point| board.is_legal(point)).for_each(push),
            None => each_plausible(board, push),
        }
        self.evaluation.add_policy(board, &mut self.candidates[start..]);
    }

    /// Gives the order that the move had among the candidates from `start`.
    fn put_first(&mut self, start: usize, point: Point) -> i32 {
        let first = self.candidates[start..].iter_mut().find(|candidate| candidate.point == point);
        first.map_or(i32::MIN, |first| std::mem::replace(&mut first.order, i32::MAX))
    }

    /// Selection sort, since most nodes try only a few moves.
    fn take_next(&mut self, from: usize, end: usize) -> Candidate {
        let rest = &mut self.candidates[from..end];
        // The highest order alone is found with vectors.
        let highest = rest.iter().map(|candidate| candidate.order).max();
        let best = rest.iter().rposition(|candidate| Some(candidate.order) == highest).unwrap_or(0);
        rest.swap(0, best);
        rest[0]
    }

    /// Favours the move that refuted a node over those tried before it.
    fn reward(&mut self, node: Node, start: usize, tried: usize) {
        let margins = &self.margins;
        let weight = margins.reward + margins.reward_per_ply * node.depth / PLY;
        let reward = if tried == 0 { weight * margins.reward_of_first / 100 } else { weight };
        let penalty = weight * margins.penalty / 100;
        for (index, candidate) in self.candidates[start..=start + tried].iter().enumerate() {
            let term = if index == tried { reward } else { -penalty };
            self.continuations.add(&self.board, candidate.point, term);
            self.history.note_attempt(
                self.board.mover(),
                candidate.point,
                (node.depth + PLY - 1) / PLY,
                index == tried,
            );
        }
        let refutation = self.candidates[start + tried].point;
        self.history.note_counter(self.board.mover(), self.board.recent_moves()[0], refutation);
        if !node.in_danger {
            self.frames[node.ply].killer = refutation;
        }
    }
}
