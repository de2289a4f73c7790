//! A review laid out for a terminal or a pipe.

use super::Printout;
use crate::engine::{Review, ReviewedMove};
use crate::rules::{History, Layout, Mark, Seat};

impl Printout {
    /// The last position, every move, and what decided the game. `human` is the seat of the person, if known.
    pub fn review(&self, history: &History, review: &Review, human: Option<Seat>) -> String {
        let game = history.game();
        let words = self.words;
        let board = self.board(history.position(), history.moves().last().copied(), None);
        if review.moves.is_empty() {
            return format!("{board}\n\n{}", words.say("review-no-moves"));
        }
        let sides = words.sides(history, human);
        let row = |(index, played): (usize, &ReviewedMove)| {
            let mark = history.position().mark(played.cell).unwrap_or(Mark::X);
            let worth = |verdict| {
                if played.is_reviewed { words.verdict(verdict, mark) } else { "–".to_owned() }
            };
            vec![
                format!("{}. {}", index + 1, sides[history.seat_of_move(index)]),
                played.cell.to_string(),
                worth(played.before),
                worth(played.after),
                words.mistake(game, played).unwrap_or_default(),
            ]
        };
        let table = self.table(
            &["table-move", "table-cell", "table-before", "table-after"],
            review.moves.iter().enumerate().map(row).collect(),
        );
        let has_estimates = review.moves.iter().any(|played| played.before.value().is_none());
        let legend = if has_estimates { "review-legend-estimates" } else { "review-legend" };
        let mut summary = self.paragraph(&words.review_summary(history, review, human).join(" "));
        if let Some(index) = review.losing_move.filter(|_| review.refutation.len() > 1)
            && game.layout() == Layout::Grid
        {
            let lost = history.up_to(index + 1);
            summary += &format!("\n{}", self.numbered(lost.position(), &review.refutation));
        }
        format!("{board}\n\n{table}\n{}\n\n{summary}", self.paragraph(&words.say(legend)))
    }
}
