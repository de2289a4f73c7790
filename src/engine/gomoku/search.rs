//! Alpha-beta below the root. It prunes and reduces, so even its "wins" are only estimates.

use super::board::Board;
use super::fours::{Care, Fours};
use super::moves::each_plausible;
use super::network::{Candidate, Evaluation, Weights};
use super::pattern::Threat;
use super::point::{NO_POINT, POINTS, Point, stone_key};
use super::table::{Bound, Entry, Table};
use crate::engine::clock::{Budget, Stopped};
use crate::engine::side::Side;

/// The score of a five on the board. A win in n plies scores n less.
pub(super) const WIN: i32 = 30_000;
/// Scores from here up claim a forced win.
pub(super) const DECISIVE: i32 = 29_000;
const LARGEST_EVALUATION: i32 = 6_000;
const MAX_PLY: usize = 100;

// Margins, in the network's units, tuned by matches between builds of this engine.
const FUTILITY_PER_PLY: i32 = 40;
const FUTILITY_IN_DANGER: i32 = 180;
const RAZOR_PER_PLY_SQUARED: i32 = 60;
/// A move's *doubt* is how far its promise is below the best move's.
const DOUBT_TO_PRUNE: i32 = 850;
const DOUBT_PER_PLY: i32 = 135;
const KILLER_BONUS: i32 = 240;

/// What a level overlooks.
#[derive(Clone, Copy)]
pub(in crate::engine) struct Sight {
    pub(in crate::engine) depth: i32,
    pub(in crate::engine) nodes: u64,
    /// The longest chain of fours that it sees at the end of a line.
    pub(in crate::engine) fours: usize,
    /// Evaluations are off by up to this much, either way.
    pub(in crate::engine) blur: i32,
}

impl Sight {
    pub(in crate::engine) const FULL: Sight =
        Sight { depth: 64, nodes: u64::MAX, fours: Fours::MOST, blur: 0 };
}

/// What searches bring to a position: the weights, and what earlier searches found.
#[derive(Clone, Copy)]
pub(super) struct Knowledge<'a> {
    /// Without them, the simple network evaluates.
    pub(super) weights: Option<&'a Weights>,
    pub(super) table: &'a Table,
}

#[derive(Clone, Copy, Default)]
struct Frame {
    evaluation: i32,
    killer: Point,
}

/// What is known at a node before its moves are tried.
#[derive(Clone, Copy)]
struct Node {
    depth: i32,
    ply: usize,
    is_pv: bool,
    /// Whether the opponent threatens an open four.
    in_danger: bool,
    improving: bool,
    table_move: Point,
}

pub(super) struct Search<'a> {
    pub(super) board: Board,
    pub(super) budget: Budget<'a>,
    table: &'a Table,
    evaluation: Evaluation<'a>,
    sight: Sight,
    blur_seed: u64,
    fours: Fours,
    frames: [Frame; MAX_PLY + 2],
    candidates: Vec<Candidate>,
    history: [[i16; POINTS]; 2],
    logarithms: [i32; 64],
}

impl<'a> Search<'a> {
    pub(super) fn new(
        board: Board,
        Knowledge { weights, table }: Knowledge<'a>,
        budget: Budget<'a>,
        sight: Sight,
        blur_seed: u64,
    ) -> Search<'a> {
        Search {
            evaluation: Evaluation::new(weights, &board),
            board,
            budget,
            table,
            sight,
            blur_seed,
            fours: Fours::new(Care::Quick),
            frames: [Frame::default(); MAX_PLY + 2],
            candidates: Vec::new(),
            history: [[0; POINTS]; 2],
            // Sixteenths of log2, in whole numbers so that every machine searches alike.
            logarithms: std::array::from_fn(|n| (n.max(1) as u128).pow(16).ilog2() as i32),
        }
    }

    /// The mover's score for a move, searched `depth` plies beyond it.
    pub(super) fn score_move(
        &mut self,
        point: Point,
        alpha: i32,
        beta: i32,
        depth: i32,
        ply: usize,
    ) -> Result<i32, Stopped> {
        self.board.play(point);
        self.evaluation.follow(&self.board);
        let score = self.node(-beta, -alpha, depth, ply + 1);
        self.board.undo();
        self.evaluation.undo(&self.board);
        Ok(-score?)
    }

    fn node(&mut self, alpha: i32, beta: i32, depth: i32, ply: usize) -> Result<i32, Stopped> {
        // 1. Settle what the threats alone decide.
        self.budget.spend()?;
        let (mover, opponent) = (self.board.mover(), !self.board.mover());
        let win_in = |plies: usize| WIN - (ply + plies) as i32;
        if self.board.count(mover, Threat::Five) > 0 {
            return Ok(win_in(1));
        }
        if self.board.is_full() || ply >= MAX_PLY {
            return Ok(0);
        }
        match self.board.count(opponent, Threat::Five) {
            0 if self.board.count(mover, Threat::OpenFour) > 0 => return Ok(win_in(3)),
            0 => {}
            _ => return self.parry(alpha, beta, depth, ply),
        }
        let double = self.board.count(mover, Threat::FourThree)
            + self.board.count(mover, Threat::DoubleThree);
        // In renju, X's three may be false.
        let double = if self.board.is_restricted(mover) { 0 } else { double };
        if double > 0 && self.sight.fours > 0 && !self.board.can_make_four(opponent) {
            return Ok(win_in(5));
        }
        if win_in(5) <= alpha {
            return Ok(win_in(5));
        }

        // 2. At the horizon, only fours are searched.
        if depth <= 0 {
            let evaluation = self.evaluate();
            return if evaluation >= beta {
                Ok(evaluation)
            } else {
                self.or_fours(evaluation, ply)
            };
        }

        // 3. Use what the table knows.
        let is_pv = beta - alpha > 1;
        let entry = self.table.get(self.board.hash());
        if let Some(entry) = entry {
            let score = shift_decisive(entry.score.into(), -(ply as i32));
            let deep_enough = i32::from(entry.depth) >= depth && !is_pv;
            let settled = score.abs() >= DECISIVE && (score > 0) == (score >= beta) && !is_pv;
            if (deep_enough || settled) && entry.decides(score, beta) {
                return Ok(score);
            }
        }
        let evaluation = self.evaluate();
        self.frames[ply].evaluation = evaluation;
        let mut node = Node {
            depth,
            ply,
            is_pv,
            in_danger: self.board.count(opponent, Threat::OpenFour) > 0,
            improving: ply < 3 || evaluation > self.frames[ply - 2].evaluation,
            table_move: entry.map_or(NO_POINT, |entry| entry.best),
        };

        // 4. Give up on a node that is far outside the window.
        if !is_pv && beta.abs() < DECISIVE {
            let futility =
                FUTILITY_PER_PLY * depth + FUTILITY_IN_DANGER * i32::from(node.in_danger);
            if evaluation - futility >= beta {
                return Ok((evaluation + beta) / 2);
            }
            if evaluation + RAZOR_PER_PLY_SQUARED * depth * depth <= alpha {
                return self.or_fours(evaluation, ply);
            }
        }
        if node.table_move == NO_POINT && depth >= 4 {
            node.depth -= 1;
        }

        // 5. Try the moves, and remember the outcome.
        let start = self.candidates.len();
        let outcome = self.try_moves(node, alpha, beta);
        self.candidates.truncate(start);
        let (score, best) = outcome?;
        let bound = match score {
            _ if score >= beta => Bound::Lower,
            _ if score > alpha => Bound::Exact,
            _ => Bound::Upper,
        };
        let stored = shift_decisive(score, ply as i32) as i16;
        self.table
            .put(self.board.hash(), Entry { best, score: stored, depth: node.depth as u8, bound });
        Ok(score)
    }

    /// The forced reply to a four costs no depth.
    fn parry(&mut self, alpha: i32, beta: i32, depth: i32, ply: usize) -> Result<i32, Stopped> {
        let mut best = -(WIN - ply as i32 - 2);
        for (tried, point) in self.board.parries().enumerate() {
            self.frames[ply].evaluation = -self.frames[ply - 1].evaluation;
            let floor = if tried == 0 { alpha } else { alpha.max(best) };
            let score = self.score_move(point, floor, beta, depth, ply)?;
            best = if tried == 0 { score } else { best.max(score) };
            if best >= beta {
                break;
            }
        }
        Ok(best)
    }

    fn try_moves(
        &mut self,
        node: Node,
        mut alpha: i32,
        beta: i32,
    ) -> Result<(i32, Point), Stopped> {
        let Node { depth, ply, .. } = node;
        let start = self.candidates.len();
        self.push_candidates(node);
        let end = self.candidates.len();
        if start == end {
            let lost = -(WIN - ply as i32 - 4);
            return Ok((if node.in_danger { lost } else { 0 }, NO_POINT));
        }
        let (mut best_score, mut best) = (-WIN, node.table_move);
        let most_moves = (2 + depth) * (2 + i32::from(node.improving));
        let mut first_order = 0;
        for tried in 0..end - start {
            let Candidate { point, order } = self.take_next(start + tried, end);
            if tried == 0 || first_order == i32::MAX {
                first_order = order;
            }
            let doubt = if order == i32::MAX { 0 } else { first_order - order };
            // While every move so far loses, the rest must be tried.
            if best_score > -DECISIVE
                && (tried as i32 >= most_moves || doubt > DOUBT_TO_PRUNE + DOUBT_PER_PLY * depth)
            {
                break;
            }
            let mut score = alpha + 1;
            // The best defence to an open three is nearly forced, so every other one is free.
            let next = depth - 1 + i32::from(node.in_danger && tried == 0 && ply % 4 < 2);
            if tried > 0 {
                let reduced = (next - self.reduction(node, tried, doubt)).clamp(0, next);
                score = self.score_move(point, alpha, alpha + 1, reduced, ply)?;
                if score > alpha && reduced < next {
                    score = self.score_move(point, alpha, alpha + 1, next, ply)?;
                }
            }
            if tried == 0 || score > alpha && score < beta {
                score = self.score_move(point, alpha, beta, next, ply)?;
            }
            best_score = best_score.max(score);
            if score > alpha {
                (alpha, best) = (score, point);
            }
            if score >= beta {
                self.reward(node, start, tried);
                break;
            }
        }
        Ok((best_score, best))
    }

    /// Late and unpromising moves are searched less deeply.
    fn reduction(&self, node: Node, tried: usize, doubt: i32) -> i32 {
        let lateness =
            self.logarithms[node.depth.min(63) as usize] * self.logarithms[(tried + 1).min(63)];
        let thousandths = (lateness + doubt) * 7 / 5 + 100 - 1500 * i32::from(node.is_pv);
        thousandths / 1000
    }

    fn push_candidates(&mut self, node: Node) {
        let (board, killer) = (&self.board, self.frames[node.ply].killer);
        let (history, start) = (&self.history[board.mover()], self.candidates.len());
        each_plausible(board, |point| {
            let learned = i32::from(history[usize::from(point) % POINTS]) / 32
                + KILLER_BONUS * i32::from(point == killer);
            self.candidates.push(Candidate { point, order: learned });
        });
        self.evaluation.add_promises(board, &mut self.candidates[start..]);
        if let Some(first) =
            self.candidates[start..].iter_mut().find(|candidate| candidate.point == node.table_move)
        {
            first.order = i32::MAX;
        }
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
        let bonus = (node.depth * node.depth * 16).min(1600);
        for (index, candidate) in self.candidates[start..=start + tried].iter().enumerate() {
            let past = &mut self.history[self.board.mover()][usize::from(candidate.point) % POINTS];
            let change = if index == tried { bonus } else { -bonus };
            *past += (change - i32::from(*past) * bonus / 8192) as i16;
        }
        if !node.in_danger {
            self.frames[node.ply].killer = self.candidates[start + tried].point;
        }
    }

    /// A win by fours if there is one, else the evaluation.
    fn or_fours(&mut self, evaluation: i32, ply: usize) -> Result<i32, Stopped> {
        let wins = self.fours.wins(&mut self.board, self.sight.fours, &mut self.budget)?;
        Ok(if wins { WIN - (ply + self.fours.reversed_line.len()) as i32 } else { evaluation })
    }

    fn evaluate(&mut self) -> i32 {
        let mut evaluation = self.evaluation.score(&self.board);
        if self.sight.blur > 0 {
            let random = (self.board.hash() ^ self.blur_seed)
                .wrapping_mul(stone_key(NO_POINT, Side::X) | 1)
                >> 40;
            evaluation += random as i32 % (2 * self.sight.blur + 1) - self.sight.blur;
        }
        evaluation.clamp(-LARGEST_EVALUATION, LARGEST_EVALUATION)
    }
}

/// The table counts a forced win's plies from its own position, the search from the root.
fn shift_decisive(score: i32, plies: i32) -> i32 {
    if score.abs() >= DECISIVE { score + score.signum() * plies } else { score }
}
