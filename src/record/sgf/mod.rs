//! Five in a row in the Smart Game Format. `GM` is ignored: real files give any number there.

mod games;
mod main_line;
mod syntax;
mod write;

pub(super) use self::games::{is_sgf, slots};
use self::main_line::MainLine;
use self::syntax::{Item, Reader, unescaped};
pub(super) use self::write::write;
use super::RecordError;
use super::draft::{Draft, Play, Point};
use super::import::Import;
use super::text::Span;
use crate::rules::{Mark, typed};

/// Our own property for the choices of Swap2, which SGF has no place for.
const SWAP2: &str = "XSWAP";
/// The same for any other opening: its steps, with a `*` for each stone.
const OPENING: &str = "XOPENING";
const DEEPEST: usize = 1_000;

/// What the writer works out anew from the game and its players.
const REWRITTEN: [&str; 12] =
    ["FF", "GM", "CA", "SZ", "RU", "PB", "PW", "PL", "AP", "ST", SWAP2, OPENING];

/// Whether a property has no meaning here, and so is only carried along.
fn is_foreign(name: &str) -> bool {
    let is_name = !name.is_empty()
        && name.bytes().all(|byte| byte.is_ascii_uppercase() || byte.is_ascii_digit());
    is_name && !REWRITTEN.contains(&name) && !["B", "W", "AB", "AW", "AE", "C"].contains(&name)
}

/// Capitals stand for columns past the 26th, which no board here has, so case is ignored.
fn point(text: &str) -> Option<Point> {
    let &[x, y] = typed::trim(text).as_bytes() else { return None };
    let index =
        |letter: u8| letter.is_ascii_alphabetic().then(|| letter.to_ascii_lowercase() - b'a');
    index(x).zip(index(y))
}

/// The colour that a property such as `B` or `AW` is about.
fn mark_of(name: &str) -> Mark {
    if name.ends_with('W') { Mark::O } else { Mark::X }
}

/// Adds a property to a node, and gives the node that follows it. A second move gets one of its own.
fn jot(
    draft: &mut Draft,
    node: usize,
    name: &str,
    value: &str,
    main_line: &MainLine,
) -> Result<usize, RecordError> {
    let label = || {
        let (at, text) = value.split_once(':')?;
        Some((point(at)?, unescaped(text)))
    };
    match name {
        "B" | "W" => {
            let mark = Some(mark_of(name));
            let play = match point(value) {
                _ if main_line.is_pass(value) => Play::Pass(mark),
                Some(point) => Play::Stone(mark, point),
                None => Play::Other,
            };
            if *draft.play_mut(node) != Play::Nothing {
                return draft.add(node, play);
            }
            *draft.play_mut(node) = play;
        }
        "AB" | "AW" | "AE" if *draft.play_mut(node) == Play::Nothing => {
            *draft.play_mut(node) = Play::Other;
        }
        "AB" | "AW" | "AE" if *draft.play_mut(node) != Play::Other => {
            return draft.add(node, Play::Other);
        }
        "C" => draft.jotting(node)?.remark.add_comment(&unescaped(value)),
        "LB" if let Some(label) = label() => draft.jotting(node)?.labels.push(label),
        "RE" if main_line::result(value).is_some() => {}
        _ if is_foreign(name) => {
            draft.jotting(node)?.remark.properties.push((name.to_owned(), unescaped(value)));
        }
        _ => {}
    }
    Ok(node)
}

/// Reads one game.
pub(super) fn read(span: Span) -> Result<Import, RecordError> {
    let mut reader = Reader::new(span);
    let mut draft = Draft::new();
    let mut main_line = MainLine::new();
    // The main line takes every first child, so it ends at the first `)`.
    let mut is_on_main_line = true;
    let mut node = 0;
    // The node before each open bracket.
    let mut forks = Vec::new();
    loop {
        match reader.item()? {
            Some(Item::Open) if forks.len() == DEEPEST => {
                return Err(RecordError::SgfTooDeep { most: DEEPEST });
            }
            Some(Item::Open) => forks.push(node),
            _ if forks.is_empty() => return Err(reader.unexpected()),
            None => return Err(reader.unexpected()),
            Some(Item::Close) => {
                is_on_main_line = false;
                node = forks.pop().unwrap_or(0);
                if forks.is_empty() {
                    break;
                }
            }
            Some(Item::Node) => node = draft.add(node, Play::Nothing)?,
            Some(Item::Value(value)) => {
                if is_on_main_line {
                    main_line.take(&reader.name, value, reader.line)?;
                }
                // A move that has no node of its own must not change one that is finished.
                if forks.last() == Some(&node) || node != draft.latest() {
                    node = draft.add(node, Play::Nothing)?;
                }
                node = jot(&mut draft, node, &reader.name, value, &main_line)?;
            }
        }
    }
    if let Some(offset) = games::find_move(&span.text[reader.at..]) {
        reader.skip_past(reader.at + offset);
        return Err(reader.unexpected());
    }
    draft.set_up = main_line.set_up();
    Ok(Import { draft: Some(draft), ..main_line.in_turns()? })
}
