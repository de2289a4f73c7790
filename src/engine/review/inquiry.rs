//! Whether one move was a mistake, and what was better.
//!
//! A search is kind to its own favourite, which it has seen one move less deeply than the game has
//! shown the move played. So before a move is called better, the position after it is solved too.

use std::ops::Range;

use super::VIABLE;
use crate::engine::{Certainty, Engine, Mistake, Solution};
use crate::rules::{Cell, Position, Value};
use crate::search::exact::SMALL;
use crate::search::limits::clock::Portion;
use crate::search::{Clock, Estimate, Finding, Method, Verdict};

/// An estimate that falls this far marks a likely mistake.
const FAR: f64 = 0.25;
/// A win of at most so many plies is in plain sight: a five, or an open four.
const PLAIN_WIN: u32 = 3;
/// A smaller fall is enough, if it leaves the game too likely to be lost.
const FATAL: f64 = 0.1;
/// The time of each closer look, in positions' times.
const LOOKS: [f64; 3] = [1.5, 4.0, 10.0];
/// The estimates of the best defence that call for each look, where the game may have turned. A
/// better defence seldom fails in a deeper search, and a worse one seldom recovers.
const DOUBTFUL: [Range<f64>; 3] = [0.05..1.0, 0.12..0.6, VIABLE..0.38];

/// The share of a look for finding another move. The rest goes to the position after it.
const OTHER_MOVE: f64 = 0.35;

/// The time for the last look, where the search sees that every move loses.
const PROOF: f64 = 10.0;

pub(super) struct Inquiry {
    pub(super) played: Cell,
    /// Of the position before the move.
    pub(super) solution: Solution,
    /// Of the position after it.
    pub(super) later: Solution,
    /// The moves that are proven to lose.
    refuted: Vec<Cell>,
    looks: usize,
    /// Whether the mover has had no chance worth the name from this move on.
    may_be_the_turn: bool,
}

/// A position's verdict from that of its best move so far, which bounds it from below only.
fn at_least(worth: Verdict) -> Verdict {
    match worth.value() {
        Some(Value::Win) => Verdict::proven(Value::Win),
        Some(Value::Draw) => Verdict::Estimated(Estimate::EVEN),
        Some(Value::Loss) => Verdict::Estimated(Estimate::LEAST),
        None => worth,
    }
}

impl Inquiry {
    /// Takes a first look at the position in which `played` led to `later`.
    pub(super) fn open(
        engine: &mut Engine,
        position: &Position,
        played: Cell,
        later: Solution,
        is_lost_later: bool,
        clock: &dyn Clock,
    ) -> Inquiry {
        let after = later.verdict.one_ply_earlier();
        let is_large = position.free_count() > SMALL && Method::of(position).uses_heuristics();
        let passes_over_a_win =
            after != Verdict::WIN_AT_ONCE && !position.winning_moves(position.mover()).is_empty();
        let solution = if after.value() == Some(Value::Win) && is_large && !passes_over_a_win {
            // Another move might win sooner, unless this one wins at once.
            let verdict =
                if after.plies() == Some(1) { after } else { Verdict::proven(Value::Win) };
            Solution::new(verdict, [&[played], &later.line[..]].concat(), later.reason.clone())
        } else {
            engine.solve(position, clock)
        };
        let refuted = if after.value() == Some(Value::Loss) { vec![played] } else { Vec::new() };
        let may_be_the_turn = is_lost_later || !refuted.is_empty();
        let mut inquiry = Inquiry { played, solution, later, refuted, looks: 0, may_be_the_turn };
        if inquiry.solution.verdict.value().is_none() {
            inquiry.prefer_the_move_played();
        }
        inquiry
    }

    fn after(&self) -> Verdict {
        self.later.verdict.one_ply_earlier()
    }

    /// Whether a closer look could change the finding.
    pub(super) fn is_open(&self) -> bool {
        let before = self.solution.verdict;
        let Some(doubtful) = DOUBTFUL.get(self.looks).filter(|_| before.value().is_none()) else {
            return false;
        };
        let is_suspect = self.mistake().is_some() || self.refuted.contains(&self.played);
        self.looks == 0 && is_suspect
            || self.may_be_the_turn && doubtful.contains(&before.score())
            || self.looks_lost()
    }

    /// Of some `spare` time, in positions' times.
    pub(super) fn next_share(&self, spare: f64) -> f64 {
        // A proof cannot be taken up again, so it gets all its time at once. But the game turned
        // before a lost position, and half is kept for that.
        if self.looks_lost() { PROOF.min(spare / 2.0) } else { LOOKS[self.looks].min(spare) }
    }

    fn looks_lost(&self) -> bool {
        self.refuted.contains(&self.played)
            && self.solution.verdict == Verdict::Estimated(Estimate::LEAST)
    }

    pub(super) fn look_closer(
        &mut self,
        engine: &mut Engine,
        position: &Position,
        clock: &dyn Clock,
    ) {
        let looks_lost = self.looks_lost();
        self.looks = if looks_lost { LOOKS.len() } else { self.looks + 1 };
        let loss = if looks_lost {
            engine.searcher(position).prove(None, Value::Loss, clock)
        } else {
            None
        };
        match loss {
            Some(loss) => {
                self.solution.verdict = loss.verdict;
                self.solution.line = loss.line;
            }
            None if looks_lost && clock.spent() >= 1.0 => {}
            None => self.try_other_moves(engine, position, clock),
        }
    }

    /// Tries the best other moves in turn, until one is not refuted or none is left.
    fn try_other_moves(&mut self, engine: &mut Engine, position: &Position, clock: &dyn Clock) {
        loop {
            let excluded = [&self.refuted[..], &[self.played]].concat();
            let best =
                engine.searcher(position).best_except(&excluded, &Portion::of(clock, OTHER_MOVE));
            let Some(Finding { verdict, line }) = best else {
                return self.accept_the_move_played();
            };
            let (cell, Ok(next)) = (line[0], position.after(line[0])) else { return };
            self.solution.verdict = verdict;
            self.solution.line = line;
            if self.looks_lost() && self.looks < LOOKS.len() {
                return;
            }
            let reply = engine.solve(&next, clock);
            let worth = reply.verdict.one_ply_earlier();
            if worth.value() == Some(Value::Loss) {
                self.refuted.push(cell);
            }
            self.solution.verdict = at_least(worth);
            self.solution.line = [&[cell], &reply.line[..]].concat();
            self.prefer_the_move_played();
            if !self.refuted.contains(&cell) || clock.spent() >= 1.0 {
                return;
            }
        }
    }

    /// If it has turned out better than the best so far. So hindsight reaches the earlier moves.
    fn prefer_the_move_played(&mut self) {
        if self.solution.verdict.score() < self.after().score() {
            self.accept_the_move_played();
        }
    }

    /// For when no other move is better. If it loses, that is only so when all others are refuted.
    fn accept_the_move_played(&mut self) {
        self.solution.line = [&[self.played], &self.later.line[..]].concat();
        let is_lost = self.after().value() == Some(Value::Loss);
        self.solution.verdict =
            if is_lost { Verdict::proven(Value::Loss) } else { at_least(self.after()) };
    }

    pub(super) fn mistake(&self) -> Option<Mistake> {
        let before = self.solution.verdict;
        let after = self.after();
        let certainty = match (before.value(), after.value()) {
            (Some(before), Some(after)) => (after < before).then_some(Certainty::Proven),
            (None, _) if after.score() < VIABLE => {
                let least = VIABLE.max(after.score() + FATAL);
                (before.score() >= least).then_some(Certainty::Likely)
            }
            (Some(Value::Win), None) if before.plies().is_some_and(|plies| plies <= PLAIN_WIN) => {
                Some(Certainty::Likely)
            }
            _ => (before.score() - after.score() >= FAR).then_some(Certainty::Likely),
        }?;
        let better = self.solution.best_move().filter(|&best| best != self.played)?;
        Some(Mistake { certainty, better, line: self.solution.line.clone() })
    }
}
