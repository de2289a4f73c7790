//! Opening rules in sentences.

use super::reasons::listed;
use super::{Words, args};
use crate::engine::{Review, Verdict};
use crate::rules::{Action, Area, Choice, History, Mark, Opening, Step};

/// An estimate this near to a half is an even game.
const EVEN: f64 = 0.1;

impl Words {
    /// What to call each seat during a game: its mark, once it has one.
    pub fn seats(&self, history: &History) -> [String; 2] {
        if history.progress().may_swap() {
            self.numbered_players()
        } else {
            self.sides(history, None)
        }
    }

    pub(super) fn numbered_players(&self) -> [String; 2] {
        [1, 2].map(|number| self.format("page-player-number", args!(number)))
    }

    /// What the opening asks of whoever is to act.
    pub fn task(&self, history: &History) -> Option<String> {
        let number = history.moves().len() + 1;
        let mark = history.position().mover().to_string();
        let progress = history.progress();
        let count = progress.wanted;
        let task = match history.turn()?.action {
            Action::Move => return None,
            Action::Place => {
                let (area, side) = match progress.area() {
                    Area::Anywhere => ("anywhere", 0),
                    Area::Within(0) => ("centre", 1),
                    Area::Within(most) => ("within", 2 * most + 1),
                    Area::Beyond(least) => ("beyond", 2 * least + 1),
                };
                let task = self.format("opening-place", args!(number, mark, area, side));
                if progress.may_swap() {
                    format!("{task} {}", self.say("opening-keep-even"))
                } else {
                    task
                }
            }
            Action::ChooseOrAdd => self.say("opening-choose-or-add"),
            Action::ChooseOrOffer => self.say("opening-choose-or-offer"),
            Action::Choose if count > 0 => self.format("opening-choose-with-fifths", args!(count)),
            Action::Choose => self.format("opening-choose", args!(mark)),
            Action::Name => self.say("opening-name-fifths"),
            Action::Offer => {
                let number = progress.offered.len() + 1;
                self.format("opening-offer", args!(number, count))
            }
            Action::Keep => {
                let cells = listed(progress.offered.iter().map(ToString::to_string), ", ");
                self.format("opening-keep", args!(cells))
            }
        };
        Some(format!("{}: {task}", self.opening_rule(history.opening()?)))
    }

    fn opening_rule(&self, opening: Opening) -> String {
        self.say(&format!("page-step-{opening}"))
    }

    /// Which of renju's 26 a game began with, as a sentence.
    pub fn opening_name(&self, history: &History) -> Option<String> {
        let opening = history.named_opening()?;
        let number = opening.to_string();
        let name = opening.name;
        Some(self.format("opening-named", args!(number, name)))
    }

    /// A step by one of the three messages with this beginning, or else by `for_stone`.
    fn step(&self, prefix: &str, for_stone: &str, step: Step) -> String {
        match step {
            Step::Choice(choice) => {
                let choice = choice.to_string();
                self.format(&format!("{prefix}-choice"), args!(choice))
            }
            Step::Fifths(count) => self.format(&format!("{prefix}-fifths"), args!(count)),
            Step::Offer(cell) => {
                let cell = cell.to_string();
                self.format(&format!("{prefix}-offer"), args!(cell))
            }
            _ => {
                let cell = step.to_string();
                self.format(for_stone, args!(cell))
            }
        }
    }

    pub fn opening_hint(&self, step: Step) -> String {
        self.step("hint", "dialogue-hint", step)
    }

    pub fn computers_step(&self, step: Step) -> String {
        self.step("computer", "dialogue-played", step)
    }

    /// How even the game is, by the verdict for a mark.
    fn balance(&self, verdict: Verdict, mark: Mark) -> String {
        let lead = verdict.score() - 0.5;
        let mark = if lead > 0.0 { mark } else { mark.other() }.to_string();
        let percent = (100.0 * (0.5 + lead.abs())).round();
        match verdict.value() {
            _ if lead.abs() <= EVEN => self.say("opening-even"),
            Some(_) => self.format("opening-decided", args!(mark)),
            None => self.format("opening-uneven", args!(mark, percent)),
        }
    }

    /// The opening's name, how even the game was at each choice, and the fifth moves on offer.
    pub(super) fn opening(&self, history: &History, review: &Review) -> Vec<String> {
        let describe = |(choice, count): (Choice, usize)| {
            let last = review.moves.get(count - 1).filter(|played| played.is_reviewed)?;
            let balance = self.balance(last.after, history.position().mark(last.cell)?);
            let choice = choice.to_string();
            Some(self.format("opening-reviewed", args!(count, balance, choice)))
        };
        let mut sentences = Vec::from_iter(self.opening_name(history));
        sentences.extend(history.choices().filter_map(describe));
        let cells = listed(history.progress().offered.iter().map(ToString::to_string), ", ");
        if !cells.is_empty() {
            sentences.push(self.format("opening-offered", args!(cells)));
        }
        sentences
    }
}
