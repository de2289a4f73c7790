//! The words of a move list's lines, and what kind of line each is.

use super::links;
use crate::record::result::{SEATS, Winner, score};
use crate::rules::{Cell, Game, Step, step_names, typed};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Token {
    /// It need not be on the board.
    Stone(Cell),
    /// Whether a sign follows it, as in `3.` or `3)`.
    Number {
        value: usize,
        is_marked: bool,
    },
    /// `--`: PlayOK's turn in which nothing is done.
    Empty,
    Score(Winner),
    /// In lower case.
    Word(String),
}

/// More tokens than any game has. One of them is bound to be refused.
const MOST_TOKENS: usize = 3_000;

fn is_sign(character: char) -> bool {
    ".…:()[]_-–—?!+*#→>`=".contains(character)
}

fn groups(word: &str, separators: &[char]) -> Option<Vec<usize>> {
    word.split(separators).map(|group| typed::number(group).map(|_| group.len())).collect()
}

/// A time on a clock, such as `0:03`, which cannot be a move.
fn is_time(word: &str) -> bool {
    matches!(groups(word, &[':']).as_deref(), Some([_, 2] | [_, 2, 2]))
}

fn is_date(word: &str) -> bool {
    groups(word, &['-', '.', '/']).is_some_and(|groups| groups.len() == 3 || groups.contains(&4))
}

fn push_word(word: &str, tokens: &mut Vec<Token>) {
    if let Ok(cell) = word.parse::<Cell>()
        && !word.starts_with(|first: char| first.is_ascii_digit())
    {
        return tokens.push(Token::Stone(cell));
    }
    let bare = word.trim_matches(['(', ')', '[', ']', '.']);
    if let Some(winner) = score(bare, SEATS) {
        tokens.push(Token::Score(winner));
    } else if word == "--" {
        tokens.push(Token::Empty);
    } else if let Ok(step @ (Step::Opening(_) | Step::Offer(_))) = word.parse() {
        tokens.push(Token::Word(step.to_string()));
    } else if is_date(bare) {
        tokens.push(Token::Word(bare.to_owned()));
    } else if !is_time(bare) {
        for piece in word.split_inclusive(is_sign).take(MOST_TOKENS) {
            let is_marked = piece.ends_with(is_sign);
            for name in step_names(piece.trim_end_matches(is_sign), Game::GOMOKU).take(MOST_TOKENS)
            {
                tokens.push(match (typed::number(name), name.parse()) {
                    (Some(value), _) => Token::Number { value, is_marked },
                    (None, Ok(cell)) => Token::Stone(cell),
                    (None, Err(_)) => Token::Word(name.to_lowercase()),
                });
            }
        }
    }
}

pub(super) struct Line {
    pub(super) tokens: Vec<Token>,
    pub(super) is_link: bool,
}

impl Line {
    pub(super) fn read(text: &str) -> Line {
        let linked = links::moves(text);
        let mut text = linked.unwrap_or(text);
        // A label, as in "Moves: h8 i9".
        if let Some((label, rest)) = text.split_once(':')
            && label.chars().count() > 2
            && label.chars().all(char::is_alphabetic)
            && rest.trim_start().chars().take(3).any(|one| one.is_ascii_digit())
        {
            text = rest;
        }
        let is_gap = |character: char| typed::is_blank(character) || ",;\"'|".contains(character);
        let mut tokens = Vec::new();
        // Comments stand in braces, as in chess.
        for (index, part) in text.split('{').enumerate() {
            let outside =
                if index > 0 { part.split_once('}').map_or(part, |(_, rest)| rest) } else { part };
            for word in outside.split(is_gap).filter(|word| !word.is_empty()) {
                if tokens.len() < MOST_TOKENS {
                    push_word(word, &mut tokens);
                }
            }
        }
        Line { tokens, is_link: linked.is_some() }
    }

    pub(super) fn stones(&self) -> impl Iterator<Item = Cell> {
        self.tokens.iter().filter_map(|token| match token {
            Token::Stone(cell) => Some(*cell),
            _ => None,
        })
    }

    pub(super) fn words(&self) -> impl Iterator<Item = &str> {
        self.tokens.iter().filter_map(|token| match token {
            Token::Word(word) => Some(word.as_str()),
            _ => None,
        })
    }

    /// Whether it begins a list that has numbers.
    pub(super) fn is_numbered_start(&self) -> bool {
        matches!(self.tokens[..], [Token::Number { value: 1, .. }, Token::Stone(_), ..])
    }

    /// Whether it reads as prose. A mistyped move, such as `hh8` or `18`, does not.
    pub(super) fn is_title(&self) -> bool {
        let is_prose = |word: &str| {
            let letters = word.chars().filter(|one| one.is_alphabetic()).count();
            letters >= 3 || letters > 0 && !word.is_ascii() || is_date(word)
        };
        let stones = self.stones().count();
        let starts_with_a_move = match self.tokens[..] {
            [Token::Stone(_), ..] | [Token::Number { .. }, Token::Stone(_), ..] => true,
            [Token::Word(ref word), ..] => {
                matches!(word.parse(), Ok(Step::Opening(_) | Step::Pass | Step::Skip))
            }
            _ => false,
        };
        self.tokens.is_empty()
            || !starts_with_a_move && self.words().any(is_prose) && stones <= self.words().count()
    }
}
