//! What a proof seems to cost, before any search.

use super::advice::Advice;
use super::tree::{Attack, Try};
use super::{DeepWins, Guidance};
use crate::search::board::moves::root_moves;
use crate::search::board::pattern::Threat;
use crate::search::network::{Candidate, Evaluation, SCALE};

/// The attacker's score where a proof has one move, and what it falls by for e times as many.
pub const SCORE_OF_A_FIVE: f32 = 1_800.0;
pub const SCORE_STEP: f32 = 100.0;
/// The same for the simple network, which knows only the chance of a win.
const SIMPLE_SCALE: (f32, f32) = (1_400.0, 200.0);
/// An open four and its five, against a block and against any other move.
const PLAIN_WIN: f32 = 3.0;
/// A move costs the likeliest one's, times the odds against it to this power.
const POWER_OF_ODDS: f32 = 0.8;
/// A position takes up so many moves at a time.
const TRIES_AT_ONCE: usize = 8;

impl DeepWins<'_> {
    /// The size of the position's proof. The network is asked once the forced moves are made.
    pub(super) fn guess(&mut self) -> f32 {
        let board = self.board();
        let mover = board.mover();
        let (if_won, if_lost) =
            if self.is_attack() { (PLAIN_WIN, f32::INFINITY) } else { (f32::INFINITY, PLAIN_WIN) };
        if board.count(mover, Threat::Five) > 0 {
            return if_won;
        }
        if board.count(!mover, Threat::Five) > 0 {
            let Some(parry) = board.parries().next() else { return if_lost };
            return 1.0 + self.after(Some(parry), Self::guess);
        }
        if board.count(mover, Threat::OpenFour) > 0 {
            return if_won;
        }
        let score = self.evaluation.score(&self.leaves.board);
        let score = if self.is_attack() { score } else { -score };
        let (top, step) = match self.evaluation {
            Evaluation::Deep(_) => (SCORE_OF_A_FIVE, SCORE_STEP),
            Evaluation::Simple(_) => SIMPLE_SCALE,
        };
        let mut log_of_size = (top - score as f32) / step;
        if let Guidance::Advice(advice) = &self.guidance {
            log_of_size = advice.log_of_size(self.board(), self.attacker(), log_of_size);
        }
        PLAIN_WIN + log_of_size.exp()
    }

    /// Takes up the likeliest moves that have not been tried.
    pub(super) fn add_tries(&mut self, node: &mut Attack) {
        let board = &self.leaves.board;
        let candidate = |point| Candidate { point, order: 0 };
        let mut moves: Vec<Candidate> = root_moves(board).into_iter().map(candidate).collect();
        if moves.len() > 1 {
            self.evaluation.add_policy(board, &mut moves);
        }
        let mut power = POWER_OF_ODDS;
        if let Guidance::Advice(advice) = &self.guidance {
            advice.favour(board, &mut moves);
            power = Advice::POWER_OF_ODDS;
        }
        let best = moves.iter().map(|one| one.order).max().unwrap_or(0);
        moves.retain(|one| node.tries.iter().all(|tried| tried.point != one.point));
        let guess = node.guess;
        let cost = |one: &Candidate| guess * (power * (best - one.order) as f32 / SCALE).exp();
        node.rest = f32::INFINITY;
        if moves.len() > TRIES_AT_ONCE {
            node.rest = cost(moves.select_nth_unstable_by_key(TRIES_AT_ONCE, |one| -one.order).1);
            moves.truncate(TRIES_AT_ONCE);
        }
        node.tries.extend(moves.iter().map(|one| Try::new(one.point, cost(one))));
    }
}
