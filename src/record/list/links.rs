//! Links that hold a game. They are read as text, and never fetched.

use std::borrow::Cow;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;

use crate::record::{RecordError, text};
use crate::rules::typed;

/// What follows the first `start` in a text, whatever the case.
fn after<'a>(start: &str, text: &'a str) -> Option<&'a str> {
    let found = text.as_bytes().windows(start.len());
    let at = found.into_iter().position(|at| at.eq_ignore_ascii_case(start.as_bytes()))?;
    text.get(at + start.len()..)
}

fn until_next_part(value: &str) -> &str {
    value.split(['#', '&']).next().unwrap_or(value)
}

/// What a PlayOK link says of its game.
fn playoks_game(line: &str) -> Option<&str> {
    after("g=gm", after("playok.com/", line)?).map(until_next_part)
}

pub(super) fn is_playoks(line: &str) -> bool {
    playoks_game(line).is_some()
}

/// The moves, if the line has a link with them.
pub(super) fn moves(line: &str) -> Option<&str> {
    if !line.contains('/') {
        return None;
    }
    if let Some(game) = playoks_game(line) {
        let is_escaped = text::starts_with(game, "%2b") || text::starts_with(game, "%20");
        return Some(if is_escaped { &game[3..] } else { game });
    }
    after("#/", after("gomocalc.com/", line)?).map(until_next_part)
}

/// The text with each PlayOK link that has a whole record in Base64 replaced by that record.
pub(in crate::record) fn with_links_unpacked(content: Cow<str>) -> Result<Cow<str>, RecordError> {
    // In other formats, a link is somebody's comment.
    let is_markup = content.trim_start().starts_with(['(', '<', '[']);
    if is_markup || !content.contains("g=gm") {
        return Ok(content);
    }
    let mut unpacked = String::new();
    for (line, _, whole) in text::Span::whole(&content).all_lines() {
        match playoks_game(whole) {
            Some(game) if typed::number(game).is_some() => {
                return Err(RecordError::EmptyLink { line });
            }
            Some(game) if let Some(packed) = game.strip_prefix('.') => {
                let bad = || RecordError::BadLine { line, text: typed::excerpt(whole) };
                let bytes = STANDARD_NO_PAD.decode(plain_base64(packed)).map_err(|_| bad())?;
                unpacked += &text::decode(&bytes, None).0;
            }
            _ => unpacked += whole,
        }
        unpacked.push('\n');
    }
    Ok(Cow::Owned(unpacked))
}

/// Without padding, and without the changes that an address may make to it.
fn plain_base64(packed: &str) -> String {
    const CHANGES: [(&str, &str); 9] = [
        ("%2B", "+"),
        ("%2b", "+"),
        ("-", "+"),
        ("%2F", "/"),
        ("%2f", "/"),
        ("_", "/"),
        ("%3D", ""),
        ("%3d", ""),
        ("=", ""),
    ];
    CHANGES.iter().fold(packed.to_owned(), |text, (from, to)| text.replace(from, to))
}
