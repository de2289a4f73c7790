//! A review as sentences, and laid out for a terminal or a pipe.

use super::{Printout, Words, args};
use crate::engine::{Certainty, Review, ReviewedMove, Value};
use crate::record::text::move_list;
use crate::rules::History;

impl Words {
    /// What was wrong with a move, if anything.
    pub fn mistake(&self, played: &ReviewedMove) -> Option<String> {
        let key = match (played.before.value(), played.after.value()) {
            (Some(Value::Win), Some(_)) => "mistake-lost-win",
            (Some(_), Some(_)) => "mistake-lost-draw",
            (None, Some(Value::Loss)) => "mistake-likely-loses",
            _ => "mistake-likely",
        };
        let better = played.mistake.as_ref().map(|mistake| mistake.better.to_string());
        // A line of one move would only repeat the better move.
        let line = (played.missed_win.len() > usize::from(better.is_some()))
            .then(|| move_list(&played.missed_win));
        let mistake = better.map(|better| self.format(key, args!(better)));
        let missed = line.map(|line| self.format("mistake-missed-win", args!(line)));
        mistake.into_iter().chain(missed).reduce(|first, second| format!("{first} {second}"))
    }

    /// What decided the game, as sentences.
    pub fn review_summary(&self, review: &Review) -> Vec<String> {
        let count = |certainty| {
            review
                .moves
                .iter()
                .flat_map(|played| &played.mistake)
                .filter(|mistake| mistake.certainty == certainty)
                .count()
        };
        let (proven, likely) = (count(Certainty::Proven), count(Certainty::Likely));
        let mut sentences = vec![match (proven, likely) {
            (0, 0) => self.say("review-no-mistakes"),
            (_, 0) => self.format("review-proven-mistakes", args!(proven)),
            _ => self.format("review-mistakes", args!(proven, likely)),
        }];
        if let Some(index) = review.losing_move {
            let played = &review.moves[index];
            let (number, cell) = (index + 1, played.cell.to_string());
            sentences.push(self.format("review-losing-move", args!(number, cell)));
            if !review.refutation.is_empty() {
                let (line, count) = (move_list(&review.refutation), review.refutation.len());
                sentences.push(self.format("review-refutation", args!(line, count)));
            }
            if let Some(better) = played.mistake.as_ref().map(|mistake| mistake.better.to_string())
            {
                sentences.push(self.format("review-better", args!(better)));
            }
            if let Some(index) = review.likely_losing_move() {
                let (number, cell) = (index + 1, review.moves[index].cell.to_string());
                sentences.push(self.format("review-likely-lost-earlier", args!(number, cell)));
            }
        } else {
            match review.moves.first().and_then(|first| first.before.value()) {
                Some(Value::Loss) => sentences.push(self.say("review-lost-from-start")),
                Some(Value::Win) => sentences.push(self.say("review-won-from-start")),
                _ => {}
            }
        }
        sentences
    }
}

impl Printout {
    pub fn review(&self, history: &History, review: &Review) -> String {
        let is_grid = !history.game().is_treblecross();
        let mut rows = Vec::new();
        for (index, played) in review.moves.iter().enumerate() {
            let mark = if is_grid { [" X", " O"][index % 2] } else { "" };
            let [before, after] =
                [played.before, played.after].map(|verdict| self.words.verdict(verdict));
            let comment = self.words.mistake(played).unwrap_or_default();
            rows.push(vec![
                format!("{}.{mark}", index + 1),
                played.cell.to_string(),
                before,
                after,
                comment,
            ]);
        }
        let mut parts = vec![self.board(history.position(), history.moves().last().copied(), None)];
        let headings = ["table-move", "table-cell", "table-before", "table-after"];
        parts.extend((!rows.is_empty()).then(|| self.table(&headings, rows)));
        let mut summary = self.paragraph(&self.words.review_summary(review).join(" "));
        if let Some(index) = review.losing_move.filter(|_| is_grid && review.refutation.len() > 1) {
            let mut lost = history.clone();
            while lost.moves().len() > index + 1 && lost.undo().is_some() {}
            summary += &format!("\n{}", self.numbered(lost.position(), &review.refutation));
        }
        parts.push(summary);
        parts.join("\n\n")
    }
}
