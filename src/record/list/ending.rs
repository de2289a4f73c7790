//! The words that end a move list, such as "White resigns", in English, Czech and Russian.

use crate::record::Ending;
use crate::record::result::{Stated, Winner};
use crate::rules::Mark;

#[derive(Clone, Copy, PartialEq)]
enum Meaning {
    Side(Mark),
    Wins,
    Loses,
    Draw,
    Cause(Ending),
    Filler,
}

/// How the words begin.
const BEGINNINGS: [(&[&str], Meaning); 9] = [
    (&["black", "čern", "cern", "черн", "чёрн"], Meaning::Side(Mark::X)),
    (&["white", "bíl", "bil", "бел"], Meaning::Side(Mark::O)),
    (&["win", "won", "vyhr", "výhr", "выигр", "побед"], Meaning::Wins),
    (&["lose", "lost", "prohr", "проигр"], Meaning::Loses),
    (&["draw", "remíz", "remiz", "ничь"], Meaning::Draw),
    (&["resign", "vzd", "сда"], Meaning::Cause(Ending::Resignation)),
    (&["time", "čas", "врем", "просроч"], Meaning::Cause(Ending::Time)),
    (&["forfeit", "foul", "kontum", "фол"], Meaning::Cause(Ending::Forfeit)),
    (&["agree", "dohod", "соглас", "соглаш"], Meaning::Cause(Ending::Agreement)),
];
const FILLERS: [&str; 10] =
    ["on", "by", "a", "out", "se", "na", "по", "result", "výsledek", "результат"];

fn meaning(word: &str) -> Option<Meaning> {
    let begins =
        |(starts, _): &&(&[&str], Meaning)| starts.iter().any(|start| word.starts_with(start));
    match word {
        "x" => Some(Meaning::Side(Mark::X)),
        "o" => Some(Meaning::Side(Mark::O)),
        _ if FILLERS.contains(&word) => Some(Meaning::Filler),
        _ => BEGINNINGS.iter().find(begins).map(|&(_, meaning)| meaning),
    }
}

pub(super) fn is_known(word: &str) -> bool {
    meaning(word).is_some()
}

/// The colour that a word names.
pub(super) fn side(word: &str) -> Option<Mark> {
    match meaning(word)? {
        Meaning::Side(mark) => Some(mark),
        _ => None,
    }
}

/// The result that the words state, with the winner of a score if there is one.
pub(super) fn stated<'a>(
    words: impl Iterator<Item = &'a str>,
    score: Option<Winner>,
) -> Option<Stated> {
    let meanings: Vec<Meaning> = words.filter_map(meaning).collect();
    let mut subject = None;
    let mut verb = None;
    let mut cause = None;
    for &meaning in &meanings {
        match meaning {
            Meaning::Side(mark) => subject = subject.or(Some(mark)),
            Meaning::Wins | Meaning::Loses | Meaning::Draw => verb = verb.or(Some(meaning)),
            Meaning::Cause(ending) => {
                cause = cause.or(Some(ending));
                // In "White resigns, Black wins", the first clause says it all.
                if ending != Ending::Agreement && subject.is_some() {
                    verb = verb.or(Some(Meaning::Loses));
                }
            }
            Meaning::Filler => {}
        }
    }
    let winner = match (verb, subject, cause) {
        _ if score.is_some() => score?,
        (Some(Meaning::Draw), ..) => Winner::Nobody,
        (Some(Meaning::Wins), Some(mark), _) => Winner::Mark(mark),
        (Some(_), Some(mark), _) => Winner::Mark(mark.other()),
        (_, None, Some(Ending::Resignation | Ending::Time | Ending::Forfeit)) => Winner::LastMover,
        _ => return None,
    };
    Some(Stated { winner, ending: cause.unwrap_or(Ending::Stated) })
}
