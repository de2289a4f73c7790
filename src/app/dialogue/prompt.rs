//! What a line typed at the prompt asks for.

use crate::app::wording::{Language, Words};
use crate::rules::{Cell, typed};

#[derive(Clone, Copy)]
pub enum Request {
    Move(Cell),
    Hint,
    Why,
    Undo,
    Review,
    New,
    Help,
    Quit,
    Nonsense,
}

/// Each message lists the words for a request, with commas between.
const COMMANDS: [(&str, Request); 7] = [
    ("command-hint", Request::Hint),
    ("command-why", Request::Why),
    ("command-undo", Request::Undo),
    ("command-review", Request::Review),
    ("command-new", Request::New),
    ("command-help", Request::Help),
    ("command-quit", Request::Quit),
];
const ANSWERS: [(&str, Request); 2] =
    [("command-yes", Request::New), ("command-no", Request::Quit)];

impl Request {
    /// Yes and no count only `is_over`, as answers to the offer of another game.
    pub fn of(line: &str, is_over: bool, words: &Words) -> Request {
        if let Ok(cell) = line.parse() {
            return Request::Move(cell);
        }
        let typed = typed::trim(line).trim_end_matches(['?', '!', '.']).to_lowercase();
        let is_typed = |key: &str| {
            let lists = [words, Words::of(Language::En)].map(|words| words.say(key));
            lists.iter().flat_map(|list| list.split(", ")).any(|word| word == typed)
        };
        let mut known = COMMANDS.iter().chain(ANSWERS.iter().filter(|_| is_over));
        known.find(|(key, _)| is_typed(key)).map_or(Request::Nonsense, |&(_, request)| request)
    }
}
