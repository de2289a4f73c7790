//! Swap2 in sentences.

use super::{Words, args};
use crate::engine::{Review, Verdict};
use crate::rules::{Action, Choice, History, Mark, Step};

/// An estimate this near to a half is an even game.
const EVEN: f64 = 0.1;

impl Words {
    /// What to call each seat during a game: its mark, once it has one.
    pub fn seats(&self, history: &History) -> [String; 2] {
        let is_unsettled = history.turn().is_some_and(|turn| turn.action != Action::Move);
        if is_unsettled { self.numbered_players() } else { self.sides(history, None) }
    }

    pub(super) fn numbered_players(&self) -> [String; 2] {
        [1, 2].map(|number| self.format("page-player-number", args!(number)))
    }

    /// What the opening asks of whoever is to act.
    pub fn task(&self, history: &History) -> Option<String> {
        let number = history.moves().len() + 1;
        let mark = history.position().mover().to_string();
        let count = if number <= 3 { 3 } else { 5 };
        match history.turn()?.action {
            Action::Move => None,
            Action::Place => Some(self.format("swap2-place", args!(number, count, mark))),
            Action::ChooseOrAdd => Some(self.say("swap2-choose-or-add")),
            Action::Choose => Some(self.say("swap2-choose")),
        }
    }

    pub fn opening_hint(&self, step: Step) -> String {
        let cell = step.to_string();
        let choice = step.to_string();
        match step {
            Step::Choice(_) => self.format("swap2-hint", args!(choice)),
            _ => self.format("dialogue-hint", args!(cell)),
        }
    }

    /// How even an offer is, by the verdict for X, who places its last stone.
    pub(super) fn balance(&self, for_crosses: Verdict) -> String {
        let lead = for_crosses.score() - 0.5;
        let mark = if lead > 0.0 { Mark::X } else { Mark::O }.to_string();
        let percent = (100.0 * (0.5 + lead.abs())).round();
        match for_crosses.value() {
            _ if lead.abs() <= EVEN => self.say("swap2-even"),
            Some(_) => self.format("swap2-decided", args!(mark)),
            None => self.format("swap2-uneven", args!(mark, percent)),
        }
    }

    /// Each offer's balance, and what was chosen.
    pub(super) fn choices(&self, history: &History, review: &Review) -> Vec<String> {
        let describe = |(choice, _, count): (Choice, _, usize)| {
            let offer = review.moves.get(count - 1).filter(|played| played.is_reviewed)?;
            let balance = self.balance(offer.after);
            let choice = choice.to_string();
            Some(self.format("swap2-reviewed", args!(count, balance, choice)))
        };
        history.choices().filter_map(describe).collect()
    }
}
