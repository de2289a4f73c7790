//! The search of one node below the root.

use super::history::{Continuations, HistoryTables};
use super::margins::Margins;
use super::table::{Entry, Table};
use super::{DECISIVE, MAX_PLY, PLY, SearchContext, WIN};
use crate::search::board::Board;
use crate::search::board::pattern::Threat;
use crate::search::board::point::{NO_POINT, Point};
use crate::search::fours::{Care, Fours};
use crate::search::limits::clock::{Budget, Stopped};
use crate::search::network::{Candidate, Evaluation, Opinion};

/// A larger shortfall tells no more.
pub(super) const LARGEST_SHORTFALL: i32 = 400;
/// Margins are for a position of this doubt, and change with the difference from it.
const USUAL_DOUBT: i32 = 160;

#[derive(Clone, Copy, Default)]
pub(super) struct Frame {
    pub(super) evaluation: i32,
    pub(super) killer: Point,
}

/// What is known at a node before its moves are tried.
#[derive(Clone, Copy)]
pub(super) struct Node {
    pub(super) depth: i32,
    /// The depth that its parent asked for, which no child's exceeds.
    pub(super) given_depth: i32,
    pub(super) ply: usize,
    pub(super) is_pv: bool,
    /// Whether the opponent threatens an open four.
    pub(super) in_danger: bool,
    /// How far its evaluation is above that of the mover's turn before.
    pub(super) improvement: i32,
    pub(super) shortfall: i32,
    /// Beyond the usual.
    pub(super) doubt: i32,
    pub(super) table_move: Point,
}

impl Node {
    /// As 1 or 0.
    pub(super) fn improving(self) -> i32 {
        i32::from(self.improvement > 0)
    }
}

pub(super) struct Search<'a> {
    pub(super) board: Board,
    pub(super) budget: Budget<'a>,
    pub(super) margins: Margins,
    table: &'a Table,
    pub(super) evaluation: Evaluation<'a>,
    fours: Fours,
    pub(super) frames: [Frame; MAX_PLY + 2],
    pub(super) candidates: Vec<Candidate>,
    pub(super) history: HistoryTables,
    pub(super) continuations: Continuations,
}

impl<'a> Search<'a> {
    pub(super) fn new(
        board: Board,
        SearchContext { network, margins, table }: SearchContext<'a>,
        budget: Budget<'a>,
    ) -> Search<'a> {
        Search {
            margins: *margins,
            evaluation: Evaluation::new(network, &board),
            board,
            budget,
            table,
            fours: Fours::new(Care::Quick),
            frames: [Frame::default(); MAX_PLY + 2],
            candidates: Vec::new(),
            history: HistoryTables::NONE,
            continuations: Continuations::new(),
        }
    }

    /// The mover's score for a move, searched to `depth` beyond it.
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
        let score = self.node(-beta, -alpha, depth, ply + 1);
        self.board.undo();
        self.evaluation.undo(&self.board);
        Ok(-score?)
    }

    /// The score after a move, if memory settles that without the move being made.
    #[inline(always)]
    fn known_reply(&self, point: Point, beta: i32, depth: i32, ply: usize) -> Option<i32> {
        let hash = self.board.hash_after(point);
        // A position is only evaluated if its threats have not settled it.
        let known = self.known_opinion(hash).filter(|_| beta.abs() < DECISIVE)?;
        if depth <= 0 {
            let recent = [point, self.board.recent_moves()[0]];
            let evaluation = self.corrected(known.score, !self.board.mover(), recent);
            let deepening = self.deepening(beta - 1 - evaluation, known.doubt - USUAL_DOUBT);
            return (evaluation >= beta && depth + deepening <= 0).then_some(evaluation);
        }
        self.settled_by(self.table.get(hash)?, beta, depth, ply)
    }

    #[inline(always)]
    fn known_opinion(&self, hash: u64) -> Option<Opinion> {
        if self.evaluation.is_costly() { self.table.opinion(hash) } else { None }
    }

    fn opinion(&mut self) -> Opinion {
        let hash = self.board.hash();
        self.known_opinion(hash).unwrap_or_else(|| {
            let opinion = self.evaluation.opinion(&self.board);
            if self.evaluation.is_costly() {
                self.table.put_opinion(hash, opinion);
            }
            opinion
        })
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
        if !is_pv
            && let Some(score) = entry.and_then(|entry| self.settled_by(entry, beta, depth, ply))
        {
            return Ok(score);
        }

        // 3. At the horizon, only fours are searched.
        let Opinion { score, doubt } = self.opinion();
        let evaluation = self.corrected(score, mover, self.board.recent_moves());
        let estimate = self.estimate(evaluation, entry);
        let doubt = doubt - USUAL_DOUBT;
        let shortfall = alpha - estimate;
        let improvement = if ply < 3 { 1 } else { evaluation - self.frames[ply - 2].evaluation };
        let mut node = Node {
            depth: depth + self.deepening(if is_pv { 0 } else { shortfall }, doubt),
            given_depth: depth,
            ply,
            is_pv,
            in_danger: self.board.count(opponent, Threat::OpenFour) > 0,
            improvement: improvement.clamp(-LARGEST_SHORTFALL, LARGEST_SHORTFALL),
            shortfall: shortfall.clamp(-LARGEST_SHORTFALL, LARGEST_SHORTFALL),
            doubt,
            table_move: entry.map_or(NO_POINT, |entry| entry.best),
        };
        if node.depth <= 0 {
            return if estimate >= beta { Ok(estimate) } else { self.or_fours(estimate, ply) };
        }
        self.frames[ply].evaluation = evaluation;

        // 4. Give up on a node that is far outside the window.
        if !is_pv && beta.abs() < DECISIVE {
            if estimate - self.futility(node) >= beta {
                return Ok((estimate + beta) / 2);
            }
            if estimate + self.razor(node) <= alpha {
                return self.or_fours(estimate, ply);
            }
        }
        let mut searched_depth = depth;
        if node.table_move == NO_POINT && depth >= 4 * PLY {
            let cut = self.margins.in_steps(self.margins.reduction_without_table_move);
            node.depth -= cut;
            searched_depth -= cut;
        }

        // 5. Try the moves, and remember the outcome.
        let (mut score, best) = self.try_moves(node, alpha, beta)?;
        let plies = (depth.max(0) + PLY - 1) / PLY;
        if -DECISIVE < beta && beta < score && score < DECISIVE {
            score -= (score - beta) * self.margins.cutoff_damping / (100 * (plies.max(1) + 1));
        }
        let entry = Entry::new(best, score, alpha, beta, searched_depth, ply);
        self.table.put(self.board.hash(), entry);
        if entry.decides(score, evaluation) {
            self.history.note_error(mover, self.board.recent_moves(), plies, score - evaluation);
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
}
