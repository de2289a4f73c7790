//! The search of one node below the root.

use super::attempts::Attempt;
use super::history::HistoryTables;
use super::margins::Margins;
use super::table::{Entry, Table};
use super::{DECISIVE, LARGEST_EVALUATION, MAX_PLY, SearchContext, WIN, logarithms};
use crate::search::board::Board;
use crate::search::board::pattern::Threat;
use crate::search::board::point::{NO_POINT, Point};
use crate::search::fours::{Care, Fours};
use crate::search::limits::clock::{Budget, Stopped};
use crate::search::limits::threads::Busy;
use crate::search::network::{Candidate, Evaluation};
use crate::search::side::Side;

/// A larger shortfall tells no more.
const LARGEST_SHORTFALL: i32 = 400;

#[derive(Clone, Copy, Default)]
pub(super) struct Frame {
    pub(super) evaluation: i32,
    pub(super) killer: Point,
}

/// What is known at a node before its moves are tried.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) depth: i32,
    pub(super) ply: usize,
    pub(super) is_pv: bool,
    /// Whether the opponent threatens an open four.
    pub(super) in_danger: bool,
    pub(super) improving: bool,
    pub(super) shortfall: i32,
    pub(super) table_move: Point,
}

pub(super) struct Search<'a> {
    pub(super) board: Board,
    pub(super) budget: Budget<'a>,
    pub(super) margins: Margins,
    table: &'a Table,
    /// `None` for a search on one thread.
    busy: Option<&'a Busy>,
    pub(super) evaluation: Evaluation<'a>,
    fours: Fours,
    pub(super) frames: [Frame; MAX_PLY + 2],
    pub(super) candidates: Vec<Candidate>,
    /// The moves that another thread was busy with when their turn came.
    pub(super) put_off: Vec<Attempt>,
    pub(super) history: HistoryTables,
    pub(super) logarithms: [i32; 64],
}

impl<'a> Search<'a> {
    pub(super) fn new(
        board: Board,
        SearchContext { network, margins, table }: SearchContext<'a>,
        budget: Budget<'a>,
        busy: Option<&'a Busy>,
    ) -> Search<'a> {
        Search {
            margins: *margins,
            evaluation: Evaluation::new(network, &board),
            board,
            budget,
            table,
            busy,
            fours: Fours::new(Care::Quick),
            frames: [Frame::default(); MAX_PLY + 2],
            candidates: Vec::new(),
            put_off: Vec::new(),
            history: HistoryTables::NONE,
            logarithms: logarithms(),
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
        let hash = self.board.hash();
        if let Some(busy) = self.busy {
            busy.enter(hash);
        }
        let score = self.node(-beta, -alpha, depth, ply + 1);
        if let Some(busy) = self.busy {
            busy.leave(hash);
        }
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
        self.table.get(hash)?.settles(beta, depth, ply)
    }

    /// Whether another thread is searching a move.
    pub(super) fn is_busy(&self, point: Point) -> bool {
        self.busy.is_some_and(|busy| busy.has(self.board.hash_after(point)))
    }

    fn node(&mut self, alpha: i32, beta: i32, depth: i32, ply: usize) -> Result<i32, Stopped> {
        // 1. Settle what the threats alone decide.
        self.budget.spend()?;
        let mover = self.board.mover();
        let opponent = !self.board.mover();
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
        if double > 0 && !self.board.can_make_four(opponent) {
            return Ok(win_in(5));
        }
        if win_in(5) <= alpha {
            return Ok(win_in(5));
        }

        // 2. Use what the table knows.
        let is_pv = beta - alpha > 1;
        let is_worth_asking = depth > 0 || self.evaluation.is_costly();
        let entry = if is_worth_asking { self.table.get(self.board.hash()) } else { None };
        if !is_pv && let Some(score) = entry.and_then(|entry| entry.settles(beta, depth, ply)) {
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
        let start = self.candidates.len();
        let put_off = self.put_off.len();
        let outcome = self.try_moves(node, alpha, beta);
        self.candidates.truncate(start);
        self.put_off.truncate(put_off);
        let (mut score, best) = outcome?;
        if -DECISIVE < beta && beta < score && score < DECISIVE {
            score -= (score - beta) * self.margins.cutoff_damping / (100 * (depth + 1));
        }
        let entry = Entry::new(best, score, alpha, beta, node.depth, ply);
        self.table.put(self.board.hash(), entry);
        if entry.decides(score, evaluation) {
            self.history.note_error(mover, self.board.recent_moves()[0], depth, score - evaluation);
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
        let wins = self.fours.wins(&mut self.board, Fours::MOST, &mut self.budget)?;
        Ok(if wins { WIN - (ply + self.fours.reversed_line.len()) as i32 } else { evaluation })
    }

    fn evaluate(&mut self) -> i32 {
        let evaluation = self.evaluation.score(&self.board);
        self.corrected(evaluation, self.board.mover(), self.board.recent_moves()[0])
    }

    fn corrected(&self, evaluation: i32, mover: Side, last: Point) -> i32 {
        let correction = self.history.error(mover, last) * self.margins.correction / 4096;
        (evaluation + correction).clamp(-LARGEST_EVALUATION, LARGEST_EVALUATION)
    }
}
