//! A review as sentences.

use super::{Words, args};
use crate::engine::{Certainty, Review, ReviewedMove, Value};
use crate::record::text::move_list;
use crate::rules::{Family, Game, History, Mark, Role, Seat};

impl Words {
    /// What to call each seat: its mark or, where both have the same, who sits there or a number.
    pub fn sides(&self, history: &History, human: Option<Seat>) -> [String; 2] {
        match human {
            _ if history.game().rule().has_two_marks() => Seat::BOTH.map(|seat| {
                if history.seat_of_mark(Mark::X) == seat { Mark::X } else { Mark::O }.to_string()
            }),
            Some(human) => Seat::BOTH
                .map(|seat| self.say(if seat == human { "side-human" } else { "side-computer" })),
            None => self.numbered_players(),
        }
    }

    /// What was wrong with a move, if anything, or why it is not judged.
    pub fn mistake(&self, game: Game, played: &ReviewedMove) -> Option<String> {
        match played.role {
            Role::Move => {}
            Role::Balancing => return Some(self.say("review-balancing")),
            Role::Restricted => return Some(self.say("review-restricted")),
            Role::SetUp => return Some(self.say("review-set-up")),
        }
        let key = match (played.before.value(), played.after.value()) {
            (Some(Value::Win), Some(_)) => "mistake-lost-win",
            (Some(Value::Win), None) => "mistake-likely-lost-win",
            (Some(_), Some(_)) => "mistake-lost-draw",
            (None, Some(Value::Loss)) => "mistake-likely-loses",
            _ => "mistake-likely",
        };
        let better = played.mistake.as_ref().map(|mistake| mistake.better.to_string());
        let missed = match played.missed_win[..] {
            [] => None,
            [cell] => {
                let cell = cell.to_string();
                Some(self.format("mistake-passed-over", args!(cell)))
            }
            // The nim-sum explains a Treblecross win, and one game of many does not.
            _ if game.family() == Family::Treblecross => None,
            _ => {
                let line = move_list(&played.missed_win);
                Some(self.format("mistake-missed-win", args!(line)))
            }
        };
        let at_once = if game.family() == Family::Treblecross {
            "mistake-poisoned"
        } else {
            "mistake-at-once"
        };
        let sentences = [
            better.map(|better| self.format(key, args!(better))),
            played.hastens_loss().then(|| self.say(at_once)),
            missed,
        ];
        sentences.into_iter().flatten().reduce(|first, second| format!("{first} {second}"))
    }

    /// What decided the game, as sentences.
    pub fn review_summary(
        &self,
        history: &History,
        review: &Review,
        human: Option<Seat>,
    ) -> Vec<String> {
        let sides = self.sides(history, human);
        let about = |key: &str, index: usize| {
            let number = index + 1;
            let who = &sides[history.seat_of_move(index)];
            let cell = review.moves[index].cell.to_string();
            self.format(key, args!(number, who, cell))
        };
        let better = |index: usize| {
            let better = review.moves[index].mistake.as_ref()?.better.to_string();
            Some(self.format("review-better", args!(better)))
        };
        let stopped = review.unreviewed().map(|count| self.format("review-stopped", args!(count)));
        let mut sentences: Vec<String> = stopped
            .into_iter()
            .chain(self.opening(history, review))
            .chain(self.mistake_counts(review))
            .collect();
        match (review.likely_losing_move(), review.losing_move) {
            (_, Some(proven)) if review.was_lost_in_the_opening() => {
                sentences.push(self.say("review-lopsided"));
                sentences.push(about("review-loss-proven", proven));
            }
            (Some(earlier), Some(proven)) => {
                sentences.push(about("review-likely-lost-earlier", earlier));
                sentences.extend(better(earlier));
                sentences.push(about("review-loss-proven", proven));
            }
            (None, Some(index)) if review.moves[index].mistake.is_none() => {
                sentences.push(about("review-loss-proven", index));
                sentences.push(self.say("review-hopeless-before"));
            }
            (None, Some(index)) => {
                sentences.push(about("review-losing-move", index));
                sentences.extend(better(index));
            }
            (_, None) => {
                sentences.extend(
                    match review.moves.first().and_then(|first| first.before.value()) {
                        Some(Value::Loss) => Some(self.say("review-lost-from-start")),
                        Some(Value::Win) => Some(self.say("review-won-from-start")),
                        _ => None,
                    },
                );
                let hastened = review.moves.iter().rposition(ReviewedMove::hastens_loss);
                sentences.extend(hastened.map(|index| about("review-hastened", index)));
            }
        }
        sentences.extend(self.refutation(history.game(), review));
        sentences
    }

    fn refutation(&self, game: Game, review: &Review) -> Option<String> {
        let line = move_list(&review.refutation);
        let count = review.refutation.len();
        if count == 1 || count > 1 && game.family() != Family::Treblecross {
            return Some(self.format("review-refutation", args!(line, count)));
        }
        let cell = review.winning_reply?.to_string();
        Some(self.format("review-winning-reply", args!(cell)))
    }

    fn mistake_counts(&self, review: &Review) -> Vec<String> {
        let count = |certainty: Certainty| {
            let mistakes = review.moves.iter().flat_map(|played| &played.mistake);
            mistakes.filter(|mistake| mistake.certainty == certainty).count()
        };
        let proven = count(Certainty::Proven);
        let likely = count(Certainty::Likely);
        let mut sentences = vec![match (proven, likely) {
            (0, 0) => self.say("review-no-mistakes"),
            (_, 0) => self.format("review-proven-mistakes", args!(proven)),
            (0, _) => self.format("review-likely-mistakes", args!(likely)),
            _ => self.format("review-mistakes", args!(proven, likely)),
        }];
        // The losing move gets a sentence of its own.
        let missed = review.moves.iter().enumerate().filter(|&(index, played)| {
            !played.missed_win.is_empty() && Some(index) != review.losing_move
        });
        let numbers: Vec<String> = missed.map(|(index, _)| (index + 1).to_string()).collect();
        if !numbers.is_empty() {
            let count = numbers.len();
            let numbers = numbers.join(", ");
            sentences.push(self.format("review-missed-wins", args!(count, numbers)));
        }
        sentences
    }
}
