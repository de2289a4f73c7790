//! Finds where each game of an SGF collection begins, also after one that is damaged.

use super::syntax::{Item, Reader, unescaped};
use crate::record::collection::{Entry, Slot};
use crate::record::text::{self, Span};

/// What follows `(;`, if the text starts so.
fn first_node(text: &str) -> Option<&str> {
    Some(text.strip_prefix('(')?.trim_ascii_start().strip_prefix(';')?.trim_ascii_start())
}

fn find_tree(text: &str) -> Option<usize> {
    text.match_indices('(').map(|(at, _)| at).find(|&at| first_node(&text[at..]).is_some())
}

pub(in crate::record) fn is_sgf(text: &str) -> bool {
    find_tree(text).is_some() || text.trim_start().starts_with(';') && find_move(text).is_some()
}

/// Where a node with a move is, in a text that belongs to no game.
pub(super) fn find_move(text: &str) -> Option<usize> {
    let is_move = |&at: &usize| {
        let node = text[at + 1..].trim_ascii_start();
        text::starts_with(node, "B[") || text::starts_with(node, "W[")
    };
    text.match_indices(';').map(|(at, _)| at).find(is_move)
}

/// Whether a game surely begins here. In a comment, the bracket after the number would be escaped.
fn is_root(text: &str) -> bool {
    let Some(node) = first_node(text) else { return false };
    ["GM[", "FF[", "SZ["].iter().any(|start| text::starts_with(node, start))
        && node[3..].trim_start_matches(|one: char| one.is_ascii_digit()).starts_with(']')
}

/// A game's entry and its length. Whatever is against the grammar is passed over.
fn skim(span: Span) -> (Entry, usize) {
    let mut reader = Reader::new(span);
    let mut entry = Entry::default();
    let mut depth = 0_usize;
    let mut is_on_main_line = true;
    while let Ok(item) = reader.item() {
        match item {
            Some(Item::Open) => depth += 1,
            Some(Item::Close) if depth <= 1 => break,
            Some(Item::Close) => {
                depth -= 1;
                is_on_main_line = false;
            }
            Some(Item::Value(value)) if is_on_main_line => {
                let shown = || text::name(&unescaped(value));
                match reader.name.as_str() {
                    "PB" => entry.names[0] = shown(),
                    "PW" => entry.names[1] = shown(),
                    "RE" => entry.result = shown(),
                    _ => {}
                }
            }
            _ => {}
        }
    }
    (entry, reader.at)
}

/// Each reaches up to the next, so that moves after a stray bracket are noticed.
pub(in crate::record) fn slots(content: &str) -> Vec<Slot> {
    let mut slots: Vec<Slot> = Vec::new();
    let first = find_tree(content).unwrap_or(content.len());
    if find_move(&content[..first]).is_some() {
        slots.push(Slot { range: 0..content.len(), line: 1, ..Slot::default() });
    }
    let starts = content.match_indices('(').map(|(at, _)| at);
    let mut roots = starts.filter(|&at| is_root(&content[at..])).peekable();
    let mut rest = Span::whole(content);
    while let Some(offset) = find_tree(rest.text) {
        rest = rest.after(offset);
        let start = content.len() - rest.text.len();
        while roots.next_if(|&root| root <= start).is_some() {}
        let limit = roots.peek().copied().unwrap_or(content.len());
        let (entry, length) = skim(Span { text: &content[start..limit], ..rest });
        if let Some(previous) = slots.last_mut() {
            previous.range.end = start;
        }
        slots.push(Slot { entry, range: start..content.len(), line: rest.line, rule: None });
        rest = rest.after(length);
    }
    slots
}
