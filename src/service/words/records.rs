//! What a record says beside its moves.

use super::{Words, args};
use crate::record::{Entry, Names, Note, Record, by_mark};
use crate::rules::History;

fn or_unknown(name: &str) -> &str {
    if name.is_empty() { "?" } else { name }
}

impl Words {
    /// What was assumed or left out.
    pub fn notes(&self, record: &Record) -> Vec<String> {
        self.notes_where(record, |_| true)
    }

    fn notes_where(&self, record: &Record, applies: impl Fn(&&Note) -> bool) -> Vec<String> {
        let game = record.history.game().to_string();
        let unknown = record
            .unknown_rule
            .as_ref()
            .map(|rule| self.format("note-unknown-rule", args!(rule, game)));
        unknown
            .into_iter()
            .chain(record.notes.iter().filter(applies).map(|note| self.data("note", note)))
            .collect()
    }

    /// The same for a reader who is given the variations too.
    pub fn notes_with_variations(&self, record: &Record) -> Vec<String> {
        let count = record.variations_left_out;
        let mut notes = self.notes_where(record, |note| !matches!(note, Note::Variations));
        if record.tree.lines.len() > 1 {
            notes.push(self.say("note-variations-kept"));
        }
        if count > 0 {
            notes.push(self.format("note-variations-left-out", args!(count)));
        }
        notes
    }

    /// Who played which mark, if a name is known.
    pub fn players(&self, history: &History, names: &Names) -> Option<String> {
        let [crosses, noughts] = by_mark(history, names).map(or_unknown);
        names.iter().any(|name| !name.is_empty()).then(|| format!("X: {crosses} · O: {noughts}"))
    }

    /// A game's line in the list of a collection.
    pub fn entry(&self, number: usize, Entry { names, result }: &Entry) -> String {
        let [first, second] = names.each_ref().map(|name| or_unknown(name));
        format!("{number}. {first} – {second}  {result}").trim_end().to_owned()
    }
}
