//! A game's moves with their worth, and its mistakes.

mod inquiry;
mod reviewing;

use serde::Serialize;

pub use self::reviewing::Reviewing;
use crate::rules::{Cell, Role};
#[cfg(feature = "service")]
use crate::rules::{History, Seat, Value};
use crate::search::Verdict;

/// An estimate this near to 0 or 1 all but settles the game.
pub(crate) const HOPELESS: f64 = 0.05;
/// A defence estimated below this is too likely to lose as well to be called better.
pub(crate) const VIABLE: f64 = 0.15;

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
    /// The play that is expected from that move on.
    pub line: Vec<Cell>,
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
    /// A forced win, to the winning stone, that the mover passed over: one that was a move away,
    /// or one that it did not keep as far as the search sees.
    pub missed_win: Vec<Cell>,
    /// Only a [`Role::Move`] can be a mistake.
    pub role: Role,
    /// False if it was set up, or the review was stopped before it. Its verdicts then say nothing.
    pub(crate) is_reviewed: bool,
}

impl ReviewedMove {
    /// Whether the move lets the opponent win at once, where another would have held out longer.
    /// In a position that was lost anyway, that is no [`Mistake`].
    pub fn hastens_loss(&self) -> bool {
        self.role == Role::Move
            && self.after == Verdict::LOSS_AT_ONCE
            && self.before != Verdict::LOSS_AT_ONCE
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
    /// The forced win that followed the losing move, to the winning stone; empty if it could not
    /// be worked out that far.
    pub refutation: Vec<Cell>,
    /// A reply to the losing move that is proven to keep the win.
    pub winning_reply: Option<Cell>,
    /// The index of the move after the last pass. The sides take turns from there.
    pub(crate) since_pass: usize,
}

impl Review {
    /// The index of the move that there is most to learn from: the one that lost the game, else
    /// the last mistake, else the last move that hastened a loss.
    pub fn turning_point(&self) -> Option<usize> {
        self.likely_losing_move()
            .or(self.losing_move.filter(|_| !self.was_lost_in_the_opening()))
            .or_else(|| self.moves.iter().rposition(|played| played.mistake.is_some()))
            .or_else(|| self.moves.iter().rposition(ReviewedMove::hastens_loss))
    }

    /// How many moves, from the first, were not reached because the review was stopped.
    #[cfg(feature = "service")]
    pub(crate) fn unreviewed(&self) -> Option<usize> {
        self.moves
            .iter()
            .rposition(|played| !played.is_reviewed && played.role != Role::SetUp)
            .map(|index| index + 1)
    }

    /// Whether a seat could not have won or drawn against correct play, from the first move on.
    #[cfg(feature = "service")]
    pub(crate) fn was_lost_from_the_start(&self, history: &History, seat: Seat) -> bool {
        let lost = if seat == history.seat_of_move(0) { Value::Loss } else { Value::Win };
        let opening = self.moves.first().and_then(|played| played.before.value());
        opening == Some(lost) && self.losing_move.is_none()
    }

    /// Whether the loser had no chance worth the name once the opening or the set-up was over.
    pub(crate) fn was_lost_in_the_opening(&self) -> bool {
        let Some(losing) = self.losing_move.filter(|_| self.since_pass == 0) else { return false };
        let mut own = self.moves[..=losing].iter().rev().step_by(2);
        self.moves[0].role != Role::Move
            && own.all(|played| played.role != Role::Move || played.before.score() < VIABLE)
    }

    /// The index of a move before the losing move that its side never recovered from, by the
    /// estimates: the last one at which it had a defence.
    pub fn likely_losing_move(&self) -> Option<usize> {
        let losing = self.losing_move.filter(|_| !self.was_lost_in_the_opening())?;
        let had_a_defence = |index: &usize| {
            self.moves[*index].before.score() >= VIABLE || self.moves[*index].role != Role::Move
        };
        let mut own = (self.since_pass..=losing).rev().step_by(2);
        let earliest = own.clone().last()?;
        let last_chance = own.find(had_a_defence).unwrap_or(earliest);
        let is_fatal = |index: &usize| {
            let played = &self.moves[*index];
            played.role == Role::Move
                && (played.before.score() >= VIABLE || played.after.score() <= HOPELESS)
        };
        (last_chance..losing).step_by(2).find(is_fatal)
    }
}
