//! What a record says beside its moves.

use super::{Words, args};
use crate::record::{Entry, GameResult, Names, Note, Record, by_mark};
use crate::rules::History;

fn or_unknown(name: &str) -> &str {
    if name.is_empty() { "?" } else { name }
}

fn is_of_opening(note: &Note) -> bool {
    matches!(note, Note::Swaps { .. } | Note::Offered { .. })
}

impl Words {
    /// What was assumed or left out.
    pub fn notes(&self, record: &Record) -> Vec<String> {
        record
            .notes
            .iter()
            .filter(|note| !is_of_opening(note))
            .map(|note| self.data("note", note))
            .collect()
    }

    /// What the record says of its opening.
    pub fn opening_notes(&self, record: &Record) -> Vec<String> {
        record
            .notes
            .iter()
            .filter(|note| is_of_opening(note))
            .map(|note| self.data("note", note))
            .collect()
    }

    /// The same for a reader who is given the variations and the other games too.
    pub fn notes_in_page(&self, record: &Record) -> Vec<String> {
        let is_news = |note: &&Note| !matches!(note, Note::Variations | Note::MoreGames { .. });
        record.notes.iter().filter(is_news).map(|note| self.data("note", note)).collect()
    }

    /// Who won and why, as a sentence.
    pub fn result(&self, history: &History, GameResult { outcome, ending }: GameResult) -> String {
        let ending = ending.to_string();
        let Some(mark) = outcome.winner() else {
            return self.format("result-drawn", args!(ending));
        };
        let sides = self.sides(history, None);
        let seat = history.seat_of_mark(mark);
        let winner = &sides[seat];
        let loser = &sides[seat.other()];
        self.format("result-won", args!(ending, winner, loser))
    }

    /// Who played which mark, if a name is known.
    pub fn players(&self, history: &History, names: &Names) -> Option<String> {
        let [crosses, noughts] = by_mark(history, names).map(or_unknown);
        names.iter().any(|name| !name.is_empty()).then(|| format!("X: {crosses} · O: {noughts}"))
    }

    /// A game's line in the list of a collection, with the `error` of one that cannot be read.
    pub fn entry(
        &self,
        number: usize,
        Entry { names, result }: &Entry,
        error: Option<&str>,
    ) -> String {
        let result = match error {
            Some(cause) => &self.format("result-unreadable", args!(cause)),
            None => result,
        };
        let [first, second] = names.each_ref().map(|name| or_unknown(name));
        format!("{number}. {first} – {second}  {result}").trim_end().to_owned()
    }
}
