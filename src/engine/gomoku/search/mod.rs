//! Alpha-beta below the root. It prunes and reduces, so even its "wins" are only estimates.

mod attempts;

use self::attempts::Attempt;
use super::board::Board;
use super::experience::Experience;
use super::fours::{Care, Fours};
use super::margins::Margins;
use super::network::{Candidate, Evaluation, Weights};
use super::pattern::Threat;
use super::point::{NO_POINT, Point, stone_key};
use super::table::{Bound, Entry, Table};
use crate::engine::clock::{Budget, Stopped};
use crate::engine::side::Side;
use crate::engine::threads::Busy;

/// The score of a five on the board. A win in n plies scores n less.
pub(super) const WIN: i32 = 30_000;
/// Scores from here up claim a forced win.
pub(super) const DECISIVE: i32 = 29_000;
const LARGEST_EVALUATION: i32 = 6_000;
const MAX_PLY: usize = 100;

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
        let (busy, hash) = (self.busy, self.board.hash());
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
