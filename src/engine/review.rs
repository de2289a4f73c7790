//! Goes through a game and finds its mistakes.

use serde::Serialize;

use super::clock::{Clock, Portion};
use super::{Engine, Method, Solution, Value, Verdict, shares};
use crate::rules::{Cell, History, Position};

/// An estimate that falls this far marks a likely mistake.
const FAR: f64 = 0.25;
/// An estimate this near to 0 or 1 all but settles the game.
const HOPELESS: f64 = 0.05;

/// How sure it is that a move was a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Certainty {
    /// The proven value dropped.
    Proven,
    /// The estimate fell far, or the move is proven to lose while another is not.
    Likely,
}

/// A move that threw something away.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Mistake {
    /// Whether that is proven.
    pub certainty: Certainty,
    /// The move to make instead.
    pub better: Cell,
}

/// One move of a game, seen by the side that made it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct ReviewedMove {
    /// The move.
    pub cell: Cell,
    /// The position's worth before it.
    pub before: Verdict,
    /// The worth that it kept.
    pub after: Verdict,
    /// Set if it was a mistake.
    pub mistake: Option<Mistake>,
    /// The forced win that the mover had and, as far as the search sees, did not keep.
    pub missed_win: Vec<Cell>,
}

impl ReviewedMove {
    /// Whether the move lets the opponent win at once, where another would have held out longer.
    /// In a position that was lost anyway, that is no [`Mistake`].
    pub fn hastens_loss(&self) -> bool {
        let at_once = Verdict::exactly(Value::Loss, 2);
        self.after == at_once && self.before != at_once
    }
}

/// A whole game, move by move.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Review {
    /// In the order played.
    pub moves: Vec<ReviewedMove>,
    /// The index of the move after which its side was proven lost for the rest of the game.
    pub losing_move: Option<usize>,
    /// The forced win that followed the losing move.
    pub refutation: Vec<Cell>,
}

impl Review {
    /// The index of the move that there is most to learn from: the one that lost the game, else
    /// the last mistake, else the last move that hastened a loss.
    pub fn turning_point(&self) -> Option<usize> {
        self.likely_losing_move()
            .or(self.losing_move)
            .or_else(|| self.moves.iter().rposition(|played| played.mistake.is_some()))
            .or_else(|| self.moves.iter().rposition(ReviewedMove::hastens_loss))
    }

    /// The index of a likely mistake before the losing move that its side never recovered from,
    /// by the estimates.
    pub fn likely_losing_move(&self) -> Option<usize> {
        let same_side = (0..=self.losing_move?).rev().step_by(2);
        let hopeless = |index: &usize| self.moves[*index].after.score() <= HOPELESS;
        let earliest = same_side
            .take_while(hopeless)
            .filter(|&index| self.moves[index].mistake.is_some())
            .last();
        earliest.filter(|&index| Some(index) != self.losing_move)
    }
}

/// A review under way. It goes from the game's end backwards, so that each proof helps the one
/// before it, and one position at a time, so that many reviews can take turns on one engine.
pub(crate) struct Reviewing {
    /// The game up to the position that was solved last.
    unreviewed: History,
    /// That position's solution.
    later: Option<Solution>,
    /// With its moves from the last backwards.
    review: Review,
    is_decided_to_the_end: bool,
}

impl Reviewing {
    pub(crate) fn new(history: &History) -> Reviewing {
        let review = Review { moves: Vec::new(), losing_move: None, refutation: Vec::new() };
        Reviewing { unreviewed: history.clone(), later: None, review, is_decided_to_the_end: true }
    }

    pub(crate) fn steps_left(&self) -> usize {
        self.unreviewed.moves().len() + usize::from(self.later.is_none())
    }

    /// Solves one more position.
    pub(crate) fn step(&mut self, engine: &mut Engine, clock: &dyn Clock) {
        let Some(later) = self.later.take() else {
            self.later = Some(engine.solve(self.unreviewed.position(), clock));
            return;
        };
        let Some(cell) = self.unreviewed.undo() else { return };
        let after = later.verdict.one_ply_earlier();
        let (solution, mistake) = engine.judge(self.unreviewed.position(), cell, &later, clock);
        let before = solution.verdict;
        self.is_decided_to_the_end &= matches!(after.value(), Some(Value::Win | Value::Loss));
        if self.is_decided_to_the_end
            && after.value() == Some(Value::Loss)
            && before.value() != after.value()
        {
            self.is_decided_to_the_end = false;
            self.review.losing_move = Some(self.unreviewed.moves().len());
            self.review.refutation = later.line;
        }
        let missed = before.value() == Some(Value::Win)
            && solution.best_move() != Some(cell)
            && after.score() < 1.0 - HOPELESS;
        let missed_win = if missed { solution.line.clone() } else { Vec::new() };
        self.review.moves.push(ReviewedMove { cell, before, after, mistake, missed_win });
        self.later = Some(solution);
    }

    pub(crate) fn finish(mut self) -> Review {
        self.review.moves.reverse();
        self.review
    }
}

impl Engine {
    /// Reviews a game from its end backwards, so that each proof helps the one before it.
    /// `clock` is called once for each position, and gives the clock for it.
    pub fn review<C: Clock>(&mut self, history: &History, mut clock: impl FnMut() -> C) -> Review {
        let mut reviewing = Reviewing::new(history);
        while reviewing.steps_left() > 0 {
            reviewing.step(self, &clock());
        }
        reviewing.finish()
    }

    /// Solves the position in which `played` led to `later`, and compares the two.
    fn judge(
        &mut self,
        position: &Position,
        played: Cell,
        later: &Solution,
        clock: &dyn Clock,
    ) -> (Solution, Option<Mistake>) {
        let after = later.verdict.one_ply_earlier();
        let is_large =
            position.free_count() > super::prover::SMALL && Method::of(position) == Method::Search;
        if after.value() == Some(Value::Win) && is_large {
            // Another move might win sooner, unless this one wins at once.
            let verdict =
                if after.plies() == Some(1) { after } else { Verdict::proven(Value::Win) };
            let line = [&[played], &later.line[..]].concat();
            return (Solution::new(verdict, line, later.reason.clone()), None);
        }
        let mut solution = self.solve(position, &Portion::of(clock, shares::REVIEWED_POSITION));
        let is_unproven = solution.verdict.value().is_none();
        if is_unproven && after.value() == Some(Value::Loss) && solution.best_move() == Some(played)
        {
            // The search has not seen what is known by now of its favourite.
            match self.searcher(position).best_except(played, clock) {
                Some(other) => (solution.verdict, solution.line) = (other.verdict, other.line),
                None => solution.verdict = Verdict::proven(Value::Loss),
            }
        }
        let certainty = match (solution.verdict.value(), after.value()) {
            (Some(before), Some(after)) => (after < before).then_some(Certainty::Proven),
            (None, Some(Value::Loss)) => Some(Certainty::Likely),
            _ => (solution.verdict.score() - after.score() >= FAR).then_some(Certainty::Likely),
        };
        let better = solution.best_move().filter(|&best| best != played);
        let mistake =
            certainty.zip(better).map(|(certainty, better)| Mistake { certainty, better });
        (solution, mistake)
    }
}
