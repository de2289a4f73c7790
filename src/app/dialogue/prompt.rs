//! What a line typed at the prompt asks for.

use std::path::PathBuf;

use crate::rules::{Action, Choice, Step, typed};
use crate::service::words::{Language, Words};

#[derive(Clone)]
pub enum Request {
    Move(Step),
    Hint,
    Why,
    Undo,
    Review,
    /// From before the move of this number.
    Retry(Option<usize>),
    Save(Option<PathBuf>),
    New,
    Help,
    Quit,
    Nonsense,
}

/// Each message lists the words for a request, with commas between.
const COMMANDS: [(&str, Request); 13] = [
    ("command-hint", Request::Hint),
    ("command-why", Request::Why),
    ("command-undo", Request::Undo),
    ("command-review", Request::Review),
    ("command-retry", Request::Retry(None)),
    ("command-save", Request::Save(None)),
    ("command-new", Request::New),
    ("command-black", Request::Move(Step::Choice(Choice::Black))),
    ("command-white", Request::Move(Step::Choice(Choice::White))),
    ("command-two", Request::Move(Step::Choice(Choice::Two))),
    ("command-ten", Request::Move(Step::Choice(Choice::Ten))),
    ("command-help", Request::Help),
    ("command-quit", Request::Quit),
];
const ANSWERS: [(&str, Request); 2] =
    [("command-yes", Request::New), ("command-no", Request::Quit)];

impl Request {
    /// In a game that asks for an `action`, or is over.
    pub fn at(line: &str, action: Option<Action>, words: &Words) -> Request {
        match (action, Request::of(line, action.is_none(), words), typed::number(line)) {
            (Some(Action::Name), _, Some(count)) => {
                Request::Move(Step::Fifths(u8::try_from(count).unwrap_or(0)))
            }
            (Some(Action::ChooseOrOffer), _, Some(10)) => Request::Move(Step::Choice(Choice::Ten)),
            (Some(action), Request::Move(Step::Stone(cell)), _) => {
                Request::Move(action.step_at(cell))
            }
            (_, request, _) => request,
        }
    }

    /// Yes and no count only `is_over`, as answers to the offer of another game.
    pub fn of(line: &str, is_over: bool, words: &Words) -> Request {
        if let Ok(cell) = line.parse() {
            return Request::Move(Step::Stone(cell));
        }
        let line = typed::trim(line);
        let (word, rest) = line.split_once(typed::is_blank).unwrap_or((line, ""));
        match (Request::named(word, is_over, words), typed::trim(rest)) {
            (request, "") => request,
            (Request::Retry(_), number) => typed::number(number)
                .map_or(Request::Nonsense, |number| Request::Retry(Some(number))),
            (Request::Save(_), name) => Request::Save(Some(name.trim_matches('"').into())),
            _ => Request::named(line, is_over, words),
        }
    }

    fn named(name: &str, is_over: bool, words: &Words) -> Request {
        let typed = name.trim_end_matches(['?', '!', '.']).to_lowercase();
        let is_typed = |key: &str| {
            let lists = [words, Words::of(Language::En)].map(|words| words.say(key));
            lists.iter().flat_map(|list| list.split(", ")).any(|word| word == typed)
        };
        let mut known = COMMANDS.iter().chain(ANSWERS.iter().filter(|_| is_over));
        known
            .find(|(key, _)| is_typed(key))
            .map_or(Request::Nonsense, |(_, request)| request.clone())
    }
}
