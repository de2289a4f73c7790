//! A node's moves: their order, which are left out, and how deeply the others are searched.

use super::node::{Node, Search};
use super::{DECISIVE, WIN};
use crate::search::board::moves::each_plausible;
use crate::search::board::pattern::Threat;
use crate::search::board::point::{NO_POINT, Point};
use crate::search::limits::clock::Stopped;
use crate::search::network::Candidate;

/// Above this, a bound is enough for a node whose likely moves all lose.
const HOPELESS: i32 = -1_000;

/// With a larger shortfall, a node's first move is unlikely to spare it the others.
const LIKELY_TO_FAIL: i32 = 30;

/// One of a node's moves.
#[derive(Clone, Copy)]
pub struct Attempt {
    point: Point,
    /// How many come before it.
    tried: usize,
    policy_gap: i32,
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

impl Search<'_> {
    /// The node's score, and its best move.
    pub fn try_moves(
        &mut self,
        node: Node,
        alpha: i32,
        beta: i32,
    ) -> Result<(i32, Point), Stopped> {
        let Node { depth, ply, .. } = node;
        let start = self.candidates.len();
        let mut standing = Standing { alpha, beta, score: -WIN, best: node.table_move, start };
        let is_tried_early = self.evaluation.is_costly()
            && self.board.is_free(node.table_move)
            && self.board.is_legal(node.table_move);
        if is_tried_early {
            let attempt = Attempt { point: node.table_move, tried: 0, policy_gap: 0 };
            self.candidates.push(Candidate { point: attempt.point, order: 0 });
            if self.refutes(node, attempt, &mut standing)? {
                return Ok((standing.score, standing.best));
            }
            self.candidates.pop();
        }
        let table_moves_order = self.push_candidates(node);
        let end = self.candidates.len();
        if start == end {
            let lost = -(WIN - ply as i32 - 4);
            return Ok((if node.in_danger { lost } else { 0 }, NO_POINT));
        }
        let margins = &self.margins;
        let most_moves =
            (margins.moves + margins.moves_per_ply * depth) * (2 + i32::from(node.improving)) / 16;
        let most_policy_gap = margins.policy_gap
            + margins.policy_gap_per_ply * depth
            + margins.policy_gap_per_hundred_shortfall * node.shortfall / 100;
        let mut first_order = 0;
        let put_off = self.put_off.len();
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
            let attempt = Attempt { point, tried, policy_gap };
            if (tried > 0 || node.shortfall > LIKELY_TO_FAIL) && self.is_busy(point) {
                self.put_off.push(attempt);
            } else if self.refutes(node, attempt, &mut standing)? {
                return Ok((standing.score, standing.best));
            }
        }
        for index in put_off..self.put_off.len() {
            if self.refutes(node, self.put_off[index], &mut standing)? {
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
        // The best defence to an open three is nearly forced, so every other one is free.
        let next = node.depth - 1 + i32::from(node.in_danger && tried == 0 && ply % 4 < 2);
        if tried > 0 {
            let reduced = (next - self.reduction(node, attempt)).clamp(0, next);
            score = self.score_move(point, alpha, alpha + 1, reduced, ply)?;
            if score > alpha && reduced < next {
                let deeper = next + i32::from(score > alpha + self.margins.surprise);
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

    /// Late and unpromising moves are searched less deeply.
    fn reduction(&self, node: Node, Attempt { point, tried, policy_gap }: Attempt) -> i32 {
        let margins = &self.margins;
        let lateness =
            self.logarithms[node.depth.min(63) as usize] * self.logarithms[(tried + 1).min(63)];
        let gradual = margins.reduction_per_hundred_lateness * lateness
            + margins.reduction_per_hundred_policy_gap * policy_gap
            + margins.reduction_per_hundred_shortfall * node.shortfall;
        let for_threat = match self.board.threat(self.board.mover(), point) {
            threat if threat >= Threat::Four => margins.reduction_of_four,
            threat if threat >= Threat::OpenThree => margins.reduction_of_three,
            _ => 0,
        };
        let for_node = margins.reduction_on_best_line * i32::from(node.is_pv)
            + margins.reduction_in_danger * i32::from(node.in_danger);
        (margins.reduction + gradual / 100 + for_threat + for_node) / 1000
    }

    /// Puts the table's move first, and gives the order that it had.
    fn push_candidates(&mut self, node: Node) -> i32 {
        let board = &self.board;
        let killer = self.frames[node.ply].killer;
        let start = self.candidates.len();
        each_plausible(board, |point| {
            let learned = self.history.history(board.mover(), point) * self.margins.history / 1024
                + self.margins.killer * i32::from(point == killer);
            self.candidates.push(Candidate { point, order: learned });
        });
        self.evaluation.add_policy(board, &mut self.candidates[start..]);
        let first = self.candidates[start..]
            .iter_mut()
            .find(|candidate| candidate.point == node.table_move);
        first.map_or(i32::MIN, |first| std::mem::replace(&mut first.order, i32::MAX))
    }

    /// Selection sort, since most nodes try only a few moves.
    fn take_next(&mut self, from: usize, end: usize) -> Candidate {
        let rest = &mut self.candidates[from..end];
        let best = (0..rest.len()).max_by_key(|&index| rest[index].order).unwrap_or(0);
        rest.swap(0, best);
        rest[0]
    }

    /// Favours the move that refuted a node over those tried before it.
    fn reward(&mut self, node: Node, start: usize, tried: usize) {
        for (index, candidate) in self.candidates[start..=start + tried].iter().enumerate() {
            self.history.note_attempt(
                self.board.mover(),
                candidate.point,
                node.depth,
                index == tried,
            );
        }
        if !node.in_danger {
            self.frames[node.ply].killer = self.candidates[start + tried].point;
        }
    }
}
