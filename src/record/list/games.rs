//! Finds where each game begins in a text with several move lists.

use super::tokens::{Line, Token};
use super::{ending, tag};
use crate::record::collection::Slot;
use crate::record::text::{self, Span};
use crate::rules::Cell;

/// Blank lines between lines of fewer stones are only the layout of columns.
const WIDE_LINE: usize = 3;

/// A game as far as it has come.
#[derive(Default)]
struct Progress {
    first_stone: Option<Cell>,
    stones: usize,
    is_numbered: bool,
    has_ended: bool,
    tags: Vec<String>,
    /// The stones in its latest line of moves.
    width: usize,
    /// Whether a blank line has come since.
    has_gap: bool,
    /// The line and the offset of the first title since.
    title: Option<(usize, usize)>,
}

impl Progress {
    /// Whether these moves are those of the next game.
    fn is_followed_by(&self, line: &Line, is_one_a_line: bool) -> bool {
        let width = line.stones().count();
        if self.stones == 0 || width == 0 {
            false
        } else if self.has_ended || line.is_link {
            true
        } else if line.is_numbered_start() {
            // A single cell above a numbered list is its title, such as the name of an opening.
            self.stones > 1
        } else if self.is_numbered || !self.tags.is_empty() {
            false
        } else {
            let starts_anew = width > 1 && line.stones().next() == self.first_stone;
            let is_apart = self.title.is_some() || self.width.min(width) >= WIDE_LINE;
            is_one_a_line || starts_anew || self.has_gap && is_apart
        }
    }

    fn add_moves(&mut self, line: &Line) {
        self.width = line.stones().count();
        self.stones += self.width;
        self.first_stone = self.first_stone.or(line.stones().next());
        self.is_numbered |= line.is_numbered_start();
        self.has_ended |= line.is_link || is_ending(line);
        self.has_gap = false;
        self.title = None;
    }
}

/// Whether it ends with a result.
fn is_ending(line: &Line) -> bool {
    let last = line.tokens.iter().rposition(|token| matches!(token, Token::Stone(_)));
    let rest =
        Line { tokens: line.tokens[last.map_or(0, |last| last + 1)..].to_vec(), is_link: false };
    rest.tokens.iter().any(|token| matches!(token, Token::Score(_)))
        || rest.words().all(ending::is_known) && ending::stated(rest.words(), None).is_some()
}

/// Whether most lines repeat cells of the line above, and more than a slip of typing would.
fn has_a_game_a_line(content: &str) -> bool {
    const SAMPLE: usize = 100;
    const MOST_SLIPS: usize = 2;
    let lines = Span::whole(content).all_lines().take(SAMPLE);
    let lines: Vec<Vec<Cell>> =
        lines.map(|(.., line)| Line::read(line).stones().collect()).collect();
    let repeats: Vec<usize> = lines
        .windows(2)
        .filter(|pair| pair.iter().all(|line| !line.is_empty()))
        .map(|pair| pair[1].iter().filter(|cell| pair[0].contains(cell)).count())
        .collect();
    let overlapping = repeats.iter().filter(|&&count| count > 0).count();
    2 * overlapping > repeats.len() && repeats.iter().sum::<usize>() > MOST_SLIPS
}

/// None if the text has neither a move nor a tag.
pub(in crate::record) fn slots(content: &str) -> Vec<Slot> {
    let starting = |(line, offset)| Slot { range: offset..content.len(), line, ..Slot::default() };
    let mut slots = Vec::new();
    let mut slot = starting((1, 0));
    let mut game = Progress::default();
    let is_one_a_line = has_a_game_a_line(content);
    for (number, offset, whole) in Span::whole(content).all_lines() {
        let tagged = tag(whole);
        let line = Line::read(if tagged.is_some() { "" } else { whole });
        let is_next = match &tagged {
            Some((name, _)) => game.stones > 0 || game.has_ended || game.tags.contains(name),
            None => !line.is_title() && game.is_followed_by(&line, is_one_a_line),
        };
        if is_next {
            let next = starting(game.title.unwrap_or((number, offset)));
            slot.range.end = next.range.start;
            slots.push(std::mem::replace(&mut slot, next));
            game = Progress::default();
        }
        if let Some((name, value)) = tagged {
            match name.as_str() {
                "black" => slot.entry.names[0] = text::name(value),
                "white" => slot.entry.names[1] = text::name(value),
                "result" => slot.entry.result = text::name(value),
                _ => {}
            }
            if ["event", "black", "white", "result"].contains(&name.as_str()) {
                game.tags.push(name);
            }
        } else if whole.is_empty() {
            game.has_gap = true;
        } else if !line.is_title() || game.stones > 0 && !game.has_ended && is_ending(&line) {
            game.add_moves(&line);
            let score = whole.rsplit(' ').next().filter(|_| slot.entry.result.is_empty());
            if let (Some(score), Some(Token::Score(_))) = (score, line.tokens.last()) {
                slot.entry.result = text::name(score);
            }
        } else if game.stones > 0 && !line.tokens.is_empty() {
            game.title = game.title.or(Some((number, offset)));
        }
    }
    if game.stones > 0 || !game.tags.is_empty() {
        slots.push(slot);
    }
    slots
}
