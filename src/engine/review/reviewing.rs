//! Goes through a game and finds its mistakes.

use super::inquiry::Inquiry;
use super::{HOPELESS, VIABLE};
use crate::engine::{Engine, Review, ReviewedMove, Solution};
use crate::rules::{Cell, History, Position, Role, Step, Value};
use crate::search::limits::clock::{Positions, Relay};
use crate::search::shallow::tactics::ends_in_a_win;
use crate::search::{Clock, Estimate, Verdict};

/// The share of a position's time for the first look at it. The rest is saved for the moves that
/// look like mistakes.
const GLANCE: f64 = 0.4;

/// A review under way. It goes from the game's end backwards, so that each proof helps the one
/// before it, and one search at a time, so that many reviews can take turns on one engine.
pub struct Reviewing {
    /// The game up to the position that was solved last.
    unreviewed: History,
    /// That position's solution.
    later: Option<Solution>,
    /// With its moves from the last backwards.
    review: Review,
    is_decided_to_the_end: bool,
    has_passed_the_turn: bool,
    /// How many stones, from the first, were set up.
    set_up: usize,
    /// Into the move from `unreviewed` to `later`, while that is not settled.
    inquiry: Option<Inquiry>,
    /// In positions' times.
    time_left: f64,
    /// Whether a clock has said that nobody waits for it any more.
    is_stopped: bool,
}

fn unreviewed(cell: Cell, role: Role) -> ReviewedMove {
    let unknown = Verdict::Estimated(Estimate::EVEN);
    ReviewedMove {
        cell,
        before: unknown,
        after: unknown,
        mistake: None,
        missed_win: Vec::new(),
        role,
        is_reviewed: false,
    }
}

impl Reviewing {
    /// A review that has not begun.
    pub fn new(history: &History) -> Reviewing {
        let review = Review {
            moves: Vec::new(),
            losing_move: None,
            refutation: Vec::new(),
            winning_reply: None,
            since_pass: 0,
        };
        Reviewing {
            unreviewed: history.clone(),
            later: None,
            review,
            is_decided_to_the_end: true,
            has_passed_the_turn: false,
            set_up: history.set_up(),
            inquiry: None,
            time_left: (history.moves().len() - history.set_up() + 1) as f64,
            is_stopped: false,
        }
    }

    /// How many positions are still to be settled.
    pub fn positions_left(&self) -> usize {
        self.unreviewed.moves().len() - self.set_up
            + usize::from(self.later.is_none() || self.inquiry.is_some())
    }

    /// Whether it has reached the first move, or was stopped.
    pub fn is_done(&self) -> bool {
        self.is_stopped || self.positions_left() == 0
    }

    /// The time that the next step wants, in positions' times. All add up to one a position.
    fn next_share(&self) -> f64 {
        self.inquiry.as_ref().map_or(GLANCE, |inquiry| inquiry.next_share(self.spare_time()))
    }

    fn spare_time(&self) -> f64 {
        self.time_left - GLANCE * self.unreviewed.moves().len().saturating_sub(self.set_up) as f64
    }

    /// Whether no further step can move the turning point of a game that was won.
    pub fn has_passed_the_turn(&self) -> bool {
        self.has_passed_the_turn
    }

    /// Whether the move under review is the loser's, who has had no chance since.
    fn is_before_a_loss(&self) -> bool {
        let is_losers = |losing: usize| (losing - self.unreviewed.moves().len()).is_multiple_of(2);
        !self.has_passed_the_turn && self.review.losing_move.is_some_and(is_losers)
    }

    /// Makes one more search. Each call of `clock` starts a clock with one position's time, and the
    /// search takes a part of one or several in a row. A clock that says infinity stops the review.
    pub fn step<C: Clock + Send>(&mut self, engine: &mut Engine, clock: impl FnMut() -> C + Send) {
        let share = self.next_share();
        let clock = Relay::new(share, clock);
        let settled = self.review.moves.len();
        let inquiry = self.search(engine, &clock);
        if clock.spent().is_infinite() {
            // A search that was cut short is not to be trusted.
            for played in &mut self.review.moves[settled..] {
                *played = unreviewed(played.cell, played.role);
            }
            self.inquiry = inquiry;
            self.is_stopped = true;
            return;
        }
        self.time_left -= share * clock.spent().min(1.0);
        match inquiry {
            Some(inquiry) if inquiry.is_open() && self.spare_time() >= GLANCE => {
                self.inquiry = Some(inquiry)
            }
            Some(inquiry) => self.conclude(inquiry, engine),
            None => {}
        }
    }

    fn search(&mut self, engine: &mut Engine, clock: &dyn Clock) -> Option<Inquiry> {
        if let Some(mut inquiry) = self.inquiry.take() {
            inquiry.look_closer(engine, self.unreviewed.position(), clock);
            return Some(inquiry);
        }
        if self.unreviewed.steps().last().is_some_and(|&(step, _)| step == Step::Skip) {
            self.undo_pass();
        }
        let Some(later) = self.later.clone() else {
            self.later = Some(engine.solve(self.unreviewed.position(), clock));
            return None;
        };
        let role = self.unreviewed.role(self.unreviewed.moves().len().saturating_sub(1));
        let cell = self.unreviewed.undo()?;
        let position = self.unreviewed.position();
        if role == Role::Move {
            return Some(Inquiry::open(
                engine,
                position,
                cell,
                later,
                self.is_before_a_loss(),
                clock,
            ));
        }
        let solution = engine.solve(position, clock);
        let before = solution.verdict;
        let after = later.verdict.one_ply_earlier();
        self.review.moves.push(ReviewedMove {
            before,
            after,
            is_reviewed: true,
            ..unreviewed(cell, role)
        });
        self.later = Some(solution);
        None
    }

    /// A pass may have changed the value, so nothing that was found after it holds before it.
    fn undo_pass(&mut self) {
        self.unreviewed.truncate(self.unreviewed.steps().len() - 1);
        self.review.since_pass = self.review.since_pass.max(self.unreviewed.moves().len());
        self.is_decided_to_the_end = false;
        self.has_passed_the_turn = true;
        self.later = None;
    }

    fn conclude(&mut self, inquiry: Inquiry, engine: &mut Engine) {
        let position = self.unreviewed.position();
        let mistake = inquiry.mistake();
        let Inquiry { played: cell, solution, later, .. } = inquiry;
        let before = solution.verdict;
        let after = later.verdict.one_ply_earlier();
        let role = Role::Move;
        self.is_decided_to_the_end &= matches!(after.value(), Some(Value::Win | Value::Loss));
        if self.is_decided_to_the_end
            && after.value() == Some(Value::Loss)
            && before.value() != after.value()
        {
            self.is_decided_to_the_end = false;
            self.review.losing_move = Some(self.unreviewed.moves().len());
            self.review.winning_reply = later.best_move();
            let whole = engine.played_out(position, [&[cell], &later.line[..]].concat());
            self.review.refutation = whole.into_iter().skip(1).collect();
        }
        self.has_passed_the_turn |= self.is_before_a_loss() && before.score() >= VIABLE;
        let missed = before.value() == Some(Value::Win)
            && solution.best_move() != Some(cell)
            && (mistake.is_some()
                || after.score() < 1.0 - HOPELESS
                || before == Verdict::WIN_AT_ONCE && after != before);
        let missed_win =
            if missed { engine.played_out(position, solution.line.clone()) } else { Vec::new() };
        self.review.moves.push(ReviewedMove {
            cell,
            before,
            after,
            mistake,
            missed_win,
            role,
            is_reviewed: true,
        });
        self.later = Some(solution);
    }

    /// The review as far as it has come.
    pub fn finish(mut self) -> Review {
        self.review
            .moves
            .extend(self.inquiry.take().map(|inquiry| unreviewed(inquiry.played, Role::Move)));
        let rest = self.unreviewed.moves().iter().enumerate().rev();
        self.review
            .moves
            .extend(rest.map(|(index, &cell)| unreviewed(cell, self.unreviewed.role(index))));
        self.review.moves.reverse();
        self.review
    }
}

impl Engine {
    /// Reviews a game from its end backwards, so that each proof helps the one before it.
    /// Each call of `clock` starts a clock with one position's time. A review takes at most that
    /// time for each position, but spends it where the game turned.
    pub fn review<C: Clock + Send>(
        &mut self,
        history: &History,
        mut clock: impl FnMut() -> C + Send,
    ) -> Review {
        let mut reviewing = Reviewing::new(history);
        while !reviewing.is_done() {
            reviewing.step(self, &mut clock);
        }
        reviewing.finish()
    }

    /// A proven line taken on towards the game's end, as far as that is quickly done, and until it
    /// has `enough` moves.
    pub(crate) fn continued(
        &mut self,
        start: &Position,
        mut line: Vec<Cell>,
        enough: usize,
    ) -> Vec<Cell> {
        const NODES: u64 = 100_000;
        /// A Treblecross game on more cells is too long to read, and slow to work out.
        const MOST_CELLS: usize = 700;
        let clock = Positions::up_to(NODES);
        let mut position = start.clone();
        let mut played = 0;
        while line[played..].iter().all(|&cell| position.play(cell).is_ok())
            && !position.is_over()
            && position.free_count() <= MOST_CELLS
            && line.len() < enough
        {
            played = line.len();
            let rest = self.solve(&position, &clock);
            if rest.verdict.value().is_none() {
                break;
            }
            line.extend(rest.line);
        }
        line
    }

    /// A proven line taken on to its winning stone; empty if that is not quickly done.
    fn played_out(&mut self, start: &Position, line: Vec<Cell>) -> Vec<Cell> {
        let line = self.continued(start, line, usize::MAX);
        if ends_in_a_win(start, &line) { line } else { Vec::new() }
    }
}
