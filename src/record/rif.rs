//! renju.net's RIF: XML with tables of rules and players, and many games.
//!
//! Each game is parsed by itself, so that damage in one costs no other.

use std::collections::HashMap;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::collection::Slot;
use super::import::{Import, Move};
use super::result::{COLOURS, Stated, score};
use super::text::{self, Span};
use super::{Entry, Format, Note, RecordError, list};
use crate::rules::{Cell, Game, Rule, Step, step_names};

/// Renju's opening rules, and Swap2 at its longest, prescribe or balance so many stones.
const OPENING_STONES: usize = 5;

pub(super) fn is_header(line: &str) -> bool {
    ["<?xml", "<database", "<game"].iter().any(|start| text::starts_with(line, start))
}

fn attributes<const N: usize>(tag: &BytesStart, names: [&str; N]) -> [String; N] {
    let mut values = [const { String::new() }; N];
    for attribute in tag.attributes().with_checks(false).flatten() {
        if let Some(index) =
            names.iter().position(|name| attribute.key.as_ref().eq_ignore_ascii_case(name))
        {
            let value = quick_xml::escape::unescape(&attribute.value);
            values[index] = text::name(value.as_deref().unwrap_or(&attribute.value));
        }
    }
    values
}

/// Those of the tag that a text starts with; empty if it is damaged.
fn attributes_at<const N: usize>(text: &str, names: [&str; N]) -> [String; N] {
    /// A tag that lacks a quote must not make us read the whole file.
    const LONGEST_TAG: usize = 4_096;
    match Reader::from_str(&text[..text.floor_char_boundary(LONGEST_TAG)]).read_event() {
        Ok(Event::Start(tag) | Event::Empty(tag)) => attributes(&tag, names),
        _ => [const { String::new() }; N],
    }
}

fn entry(names: [String; 2], blacks_points: String) -> Entry {
    let result = match blacks_points.as_str() {
        "1" => "1-0".to_owned(),
        "0" => "0-1".to_owned(),
        "0.5" => "1/2-1/2".to_owned(),
        _ => blacks_points,
    };
    Entry { names, result }
}

pub(super) fn slots(content: &str) -> Vec<Slot> {
    let mut rules = HashMap::new();
    let mut players = HashMap::new();
    let mut slots: Vec<Slot> = Vec::new();
    let mut latest = Span::whole(content);
    let mut is_unclosed = false;
    let mut comment_end = 0;
    for (at, _) in content.match_indices('<') {
        let rest = &content[at..];
        let mut name = rest[1..].split(|one: char| one.is_whitespace() || "<>".contains(one));
        match name.next().unwrap_or_default().to_ascii_lowercase().as_str() {
            _ if at < comment_end => {}
            name if name.starts_with("!--") => {
                comment_end = at + rest.find("-->").unwrap_or(rest.len())
            }
            "database" => is_unclosed = true,
            "/database" => is_unclosed = !rest.contains('>'),
            "rule" => {
                let [id, name] = attributes_at(rest, ["id", "name"]);
                rules.insert(id, name);
            }
            "player" => {
                let [id, name, surname] = attributes_at(rest, ["id", "name", "surname"]);
                players.insert(id, text::name(&format!("{name} {surname}")));
            }
            "game" => {
                if let Some(previous) = slots.last_mut() {
                    previous.range.end = at;
                }
                latest = latest.after(latest.text.len() - rest.len());
                let [rule, black, white, points] =
                    attributes_at(rest, ["rule", "black", "white", "bresult"]);
                let entry = entry([black, white], points);
                let range = at..content.len();
                slots.push(Slot { entry, range, line: latest.line, rule: Some(rule) });
            }
            _ => {}
        }
    }
    // The tables may come after the games.
    for slot in &mut slots {
        slot.rule = slot.rule.take().and_then(|id| rules.get(&id).cloned());
        for name in &mut slot.entry.names {
            *name = players.get(name).cloned().unwrap_or_default();
        }
    }
    // What is cut off between two games is listed as a game that cannot be read.
    if is_unclosed && latest.text.to_ascii_lowercase().contains("</game>") {
        let line = latest.after(latest.text.len()).line;
        slots.push(Slot { range: content.len()..content.len(), line, ..Slot::default() });
    }
    slots
}

/// The text of a game's `move` element.
fn moves(span: Span) -> Result<String, RecordError> {
    let mut reader = Reader::from_str(span.text);
    let mut moves = String::new();
    let mut depth = 0_usize;
    let mut is_in_moves = false;
    loop {
        let event = reader.read_event();
        let read = span.text.floor_char_boundary(reader.buffer_position() as usize);
        match event {
            Ok(Event::Start(tag)) => {
                depth += 1;
                is_in_moves = tag.name().as_ref().eq_ignore_ascii_case("move");
            }
            Ok(Event::End(_)) if depth <= 1 => return Ok(moves),
            Ok(Event::Empty(_)) if depth == 0 => return Ok(moves),
            Ok(Event::End(_)) => {
                depth -= 1;
                is_in_moves = false;
            }
            Ok(Event::Text(text)) if is_in_moves => moves += &text,
            Ok(Event::CData(text)) if is_in_moves => moves += &text,
            Ok(Event::GeneralRef(_)) if is_in_moves => moves.push(' '),
            Ok(Event::Eof) | Err(quick_xml::Error::Syntax(_)) => {
                return Err(RecordError::Truncated { line: span.after(read).line });
            }
            Ok(_) => {}
            Err(_) => return Err(RecordError::BadXml { line: span.after(read).line }),
        }
    }
}

/// `swap` has a sign for each chance to swap: `R` if it was taken, and `-` if not. Nothing is said
/// where that does not tell after which moves they came.
fn swaps_in(signs: &str, rule: Option<&str>) -> Option<Note> {
    let rule = rule.unwrap_or_default().to_lowercase();
    let is_named = |names: &[&str]| names.iter().any(|name| rule.contains(name));
    let first = match signs.len() {
        _ if signs.chars().any(|sign| sign != 'R' && sign != '-') => return None,
        5 => 1,
        ..5 if is_named(&["taraguchi", "tarannikov"]) => 1,
        ..=2 if is_named(&["soosyrv", "yamaguchi", "rif", "sakata"]) => 3,
        _ => return None,
    };
    let moves: Vec<usize> = signs.match_indices('R').map(|(index, _)| first + index).collect();
    (!moves.is_empty()).then_some(Note::Swaps { moves })
}

/// `alt` does not always hold cells.
fn offers_in(list: &str) -> Option<Note> {
    let cell = |name: &str| name.parse().ok().filter(|&cell| Game::RENJU.index(cell).is_some());
    let cells: Vec<Cell> = step_names(list, Game::RENJU).map(cell).collect::<Option<_>>()?;
    (!cells.is_empty()).then_some(Note::Offered { cells })
}

pub(super) fn read(span: Span, slot: &Slot) -> Result<Import, RecordError> {
    let mut import = Import {
        usual_rule: Rule::Renju,
        names: slot.entry.names.clone(),
        names_colours: true,
        stated: score(&slot.entry.result, COLOURS).map(Stated::without_cause),
        ..Import::new(Format::Rif)
    };
    let [swaps, offered] = attributes_at(span.text, ["swap", "alt"]);
    import.notes.extend(swaps_in(&swaps, slot.rule.as_deref()));
    import.notes.extend(offers_in(&offered));
    let moves = moves(span)?;
    list::read_bare_moves(Span { text: &moves, line: span.line }, Game::GOMOKU, &mut import)?;
    if let Some(name) = slot.rule.as_deref().filter(|name| !name.is_empty()) {
        import.name_rule(name);
    }
    let has_opening =
        slot.rule.as_ref().is_some_and(|name| !name.is_empty()) || !import.notes.is_empty();
    let stones = import.moves.iter().take_while(|entry| entry.place().is_some()).count();
    if has_opening && stones > OPENING_STONES {
        import.moves.insert(OPENING_STONES, Move::Step(Step::Start));
    }
    Ok(import)
}
