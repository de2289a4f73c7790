//! Alpha-beta below the root. It prunes and reduces, so even its "wins" are only estimates.

use super::board::Board;
use super::experience::Experience;
use super::fours::{Care, Fours};
use super::margins::Margins;
use super::moves::each_plausible;
use super::network::{Candidate, Evaluation, Weights};
use super::pattern::Threat;
use super::point::{NO_POINT, Point, stone_key};
use super::table::{Bound, Entry, Table};
use super::team::Busy;
use crate::engine::clock::{Budget, Stopped};
use crate::engine::side::Side;

/// The score of a five on the board. A win in n plies scores n less.
pub(super) const WIN: i32 = 30_000;
/// Scores from here up claim a forced win.
pub(super) const DECISIVE: i32 = 29_000;
const LARGEST_EVALUATION: i32 = 6_000;
const MAX_PLY: usize = 100;

/// Above this, a bound is enough for a node whose likely moves all lose.
const HOPELESS: i32 = -1_000;
/// A larger shortfall tells no more.
const LARGEST_SHORTFALL: i32 = 400;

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
    shortfall: i32,
    table_move: Point,
}

/// One of a node's moves.
#[derive(Clone, Copy)]
struct Attempt {
    point: Point,
    /// How many come before it.
    tried: usize,
    doubt: i32,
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

pub(super) struct Search<'a> {
    pub(super) board: Board,
    pub(super) budget: Budget<'a>,
    pub(super) margins: Margins,
    table: &'a Table,
    /// `None` for a search on one thread.
    busy: Option<&'a Busy>,
    pub(super) evaluation: Evaluation<'a>,
    sight: Sight,
    blur_seed: u64,
    fours: Fours,
    frames: [Frame; MAX_PLY + 2],
    candidates: Vec<Candidate>,
    /// The moves that another thread was busy with when their turn came.
    put_off: Vec<Attempt>,
    experience: Experience,
    logarithms: [i32; 64],
}

impl<'a> Search<'a> {
    pub(super) fn new(
        board: Board,
        Knowledge { weights, table }: Knowledge<'a>,
        budget: Budget<'a>,
        sight: Sight,
        blur_seed: u64,
        busy: Option<&'a Busy>,
    ) -> Search<'a> {
        Search {
            margins: if weights.is_some() { Margins::DEEP } else { Margins::SIMPLE },
            evaluation: Evaluation::new(weights, &board),
            board,
            budget,
            table,
            busy,
            sight,
            blur_seed,
            fours: Fours::new(Care::Quick),
            frames: [Frame::default(); MAX_PLY + 2],
            candidates: Vec::new(),
            put_off: Vec::new(),
            experience: Experience::NONE,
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
        if beta - alpha == 1
            && let Some(score) = self.known_reply(point, -alpha, depth, ply + 1)
        {
            self.budget.spend()?;
            return Ok(-score);
        }
        self.board.play(point);
        self.evaluation.follow(&self.board);
        let (busy, hash) = (self.busy.filter(|_| depth >= Busy::LEAST_DEPTH), self.board.hash());
        busy.inspect(|busy| busy.enter(hash));
        let score = self.node(-beta, -alpha, depth, ply + 1);
        busy.inspect(|busy| busy.leave(hash));
        self.board.undo();
        self.evaluation.undo(&self.board);
        Ok(-score?)
    }

    /// What `node` would give after a move, if memory tells that without the move being made.
    #[inline(always)]
    fn known_reply(&self, point: Point, beta: i32, depth: i32, ply: usize) -> Option<i32> {
        let hash = self.board.hash_after(point);
        // A position is only evaluated if its threats have not settled it.
        let known = self.evaluation.known_score(hash).filter(|_| beta.abs() < DECISIVE)?;
        if depth <= 0 {
            let evaluation = self.corrected(known, !self.board.mover(), point);
            return (evaluation >= beta).then_some(evaluation);
        }
        settled_by(self.table.get(hash)?, beta, depth, ply)
    }

    /// Whether another thread is searching a move.
    pub(super) fn is_busy(&self, point: Point) -> bool {
        self.busy.is_some_and(|busy| busy.has(self.board.hash_after(point)))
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

        // 2. Use what the table knows.
        let is_pv = beta - alpha > 1;
        let is_worth_asking = depth > 0 || self.margins.spares_network;
        let entry = is_worth_asking.then(|| self.table.get(self.board.hash())).flatten();
        if !is_pv && let Some(score) = entry.and_then(|entry| settled_by(entry, beta, depth, ply)) {
            return Ok(score);
        }

        // 3. At the horizon, only fours are searched.
        let evaluation = self.evaluate();
        if depth <= 0 {
            return if evaluation >= beta {
                Ok(evaluation)
            } else {
                self.or_fours(evaluation, ply)
            };
        }
        self.frames[ply].evaluation = evaluation;
        let mut node = Node {
            depth,
            ply,
            is_pv,
            in_danger: self.board.count(opponent, Threat::OpenFour) > 0,
            improving: ply < 3 || evaluation > self.frames[ply - 2].evaluation,
            shortfall: (alpha - evaluation).clamp(-LARGEST_SHORTFALL, LARGEST_SHORTFALL),
            table_move: entry.map_or(NO_POINT, |entry| entry.best),
        };

        // 4. Give up on a node that is far outside the window.
        if !is_pv && beta.abs() < DECISIVE {
            let margins = &self.margins;
            let futility = margins.futility
                + margins.futility_per_ply * depth
                + margins.futility_in_danger * i32::from(node.in_danger);
            if evaluation - futility >= beta {
                return Ok((evaluation + beta) / 2);
            }
            if evaluation + margins.razor + margins.razor_per_ply_squared * depth * depth <= alpha {
                return self.or_fours(evaluation, ply);
            }
        }
        if node.table_move == NO_POINT && depth >= 4 {
            node.depth -= 1;
        }

        // 5. Try the moves, and remember the outcome.
        let (start, put_off) = (self.candidates.len(), self.put_off.len());
        let outcome = self.try_moves(node, alpha, beta);
        self.candidates.truncate(start);
        self.put_off.truncate(put_off);
        let (mut score, best) = outcome?;
        if self.margins.tempers_cutoffs && (-DECISIVE < beta && beta < score && score < DECISIVE) {
            score -= (score - beta) / (depth + 1);
        }
        let bound = match score {
            _ if score >= beta => Bound::Lower,
            _ if score > alpha => Bound::Exact,
            _ => Bound::Upper,
        };
        let stored = shift_decisive(score, ply as i32) as i16;
        let entry = Entry { best, score: stored, depth: node.depth as u8, bound };
        self.table.put(self.board.hash(), entry);
        if entry.decides(score, evaluation) {
            self.experience.note_error(
                mover,
                self.board.recent_moves()[0],
                depth,
                score - evaluation,
            );
        }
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

    fn try_moves(&mut self, node: Node, alpha: i32, beta: i32) -> Result<(i32, Point), Stopped> {
        let Node { depth, ply, .. } = node;
        let start = self.candidates.len();
        let mut standing = Standing { alpha, beta, score: -WIN, best: node.table_move, start };
        let is_tried_early = self.margins.spares_network
            && self.board.is_free(node.table_move)
            && self.board.is_legal(node.table_move);
        if is_tried_early {
            let attempt = Attempt { point: node.table_move, tried: 0, doubt: 0 };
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
        let most_doubt = margins.doubt
            + margins.doubt_per_ply * depth
            + margins.doubt_per_hundred_shortfall * node.shortfall / 100;
        let (mut first_order, put_off) = (0, self.put_off.len());
        for tried in 0..end - start {
            let Candidate { point, order } = self.take_next(start + tried, end);
            if tried == 0 || first_order == i32::MAX {
                let lead = table_moves_order.saturating_sub(order).max(0);
                first_order = order + lead * self.margins.table_moves_share / 100;
            }
            if is_tried_early && point == node.table_move {
                continue;
            }
            let doubt = if order == i32::MAX { 0 } else { first_order - order };
            if standing.score > -DECISIVE {
                if tried as i32 >= most_moves || doubt > most_doubt {
                    break;
                }
            } else if standing.alpha >= HOPELESS
                && doubt > most_doubt + self.margins.doubt_when_losing
            {
                standing.score = HOPELESS;
                break;
            }
            let attempt = Attempt { point, tried, doubt };
            if tried > 0 && depth > Busy::LEAST_DEPTH && self.is_busy(point) {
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
        let (Attempt { point, tried, .. }, Standing { alpha, beta, .. }, ply) =
            (attempt, *standing, node.ply);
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
            (standing.alpha, standing.best) = (score, point);
        }
        if score >= beta {
            self.reward(node, standing.start, tried);
        }
        Ok(score >= beta)
    }

    /// Late and unpromising moves are searched less deeply.
    fn reduction(&self, node: Node, Attempt { point, tried, doubt }: Attempt) -> i32 {
        let margins = &self.margins;
        let lateness =
            self.logarithms[node.depth.min(63) as usize] * self.logarithms[(tried + 1).min(63)];
        let gradual = margins.reduction_per_hundred_lateness * lateness
            + margins.reduction_per_hundred_doubt * doubt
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
        let (board, killer) = (&self.board, self.frames[node.ply].killer);
        let start = self.candidates.len();
        each_plausible(board, |point| {
            let learned = self.experience.history(board.mover(), point) * self.margins.history
                / 1024
                + self.margins.killer * i32::from(point == killer);
            self.candidates.push(Candidate { point, order: learned });
        });
        self.evaluation.add_promises(board, &mut self.candidates[start..]);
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
            self.experience.note_attempt(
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
        self.corrected(evaluation, self.board.mover(), self.board.recent_moves()[0])
    }

    fn corrected(&self, evaluation: i32, mover: Side, last: Point) -> i32 {
        let correction = self.experience.error(mover, last) * self.margins.correction / 4096;
        (evaluation + correction).clamp(-LARGEST_EVALUATION, LARGEST_EVALUATION)
    }
}

/// An entry's score, if that is all that a search of the narrowest window needs.
fn settled_by(entry: Entry, beta: i32, depth: i32, ply: usize) -> Option<i32> {
    let score = shift_decisive(entry.score.into(), -(ply as i32));
    let is_final = score.abs() >= DECISIVE && (score > 0) == (score >= beta);
    ((i32::from(entry.depth) >= depth || is_final) && entry.decides(score, beta)).then_some(score)
}

/// The table counts a forced win's plies from its own position, the search from the root.
fn shift_decisive(score: i32, plies: i32) -> i32 {
    if score.abs() >= DECISIVE { score + score.signum() * plies } else { score }
}
