//! renju.net's RIF: XML with tables of rules and players, and many games.

use std::collections::HashMap;

use quick_xml::Reader;
use quick_xml::events::{BytesStart, Event};

use super::import::{Import, Move, rule_named};
use super::{Entry, Format, RecordError, pasted, text};
use crate::rules::{Game, Rule, Step, typed};

/// Renju's opening rules, and Swap2 at its longest, prescribe or balance so many stones.
const OPENING_STONES: usize = 5;

pub(super) fn is_header(line: &str) -> bool {
    ["<?xml", "<database"]
        .iter()
        .any(|start| line.get(..start.len()).is_some_and(|found| found.eq_ignore_ascii_case(start)))
}

/// The tables may come before the games or after them, so a game keeps only the ids.
#[derive(Default)]
pub(super) struct Database {
    rules: HashMap<String, String>,
    players: HashMap<String, String>,
    games: Vec<Entry>,
    /// The rule's id and the moves of the game that is wanted.
    wanted: (String, String),
}

fn attributes<const N: usize>(tag: &BytesStart, names: [&str; N]) -> [String; N] {
    let mut values = [const { String::new() }; N];
    for attribute in tag.attributes().with_checks(false).flatten() {
        if let Some(index) =
            names.iter().position(|name| attribute.key.as_ref().eq_ignore_ascii_case(name))
        {
            values[index] =
                text::name(&quick_xml::escape::unescape(&attribute.value).unwrap_or_default());
        }
    }
    values
}

impl Database {
    pub(super) fn read(content: &str, wanted: usize) -> Result<Database, RecordError> {
        let mut reader = Reader::from_str(content);
        let mut database = Database::default();
        let line = |reader: &Reader<&[u8]>| {
            let read = &content.as_bytes()[..content.len().min(reader.buffer_position() as usize)];
            1 + read.iter().filter(|&&byte| byte == b'\n').count()
        };
        let mut depth = 0usize;
        let mut is_in_wanted_moves = false;
        loop {
            let event = reader.read_event();
            depth += usize::from(matches!(event, Ok(Event::Start(_))));
            match event {
                Ok(Event::Start(tag) | Event::Empty(tag)) => {
                    let name = tag.name().as_ref().to_ascii_lowercase();
                    is_in_wanted_moves = name == "move" && database.games.len() == wanted + 1;
                    database.take(&name, &tag, wanted);
                }
                Ok(Event::Text(moves)) if is_in_wanted_moves => database.wanted.1 += &moves,
                Ok(Event::End(_)) => (depth, is_in_wanted_moves) = (depth.saturating_sub(1), false),
                Ok(Event::Eof) if depth == 0 => return Ok(database),
                Ok(Event::Eof) | Err(quick_xml::Error::Syntax(_)) => {
                    return Err(RecordError::Truncated { line: line(&reader) });
                }
                Ok(_) => {}
                Err(_) => return Err(RecordError::BadXml { line: line(&reader) }),
            }
        }
    }

    fn take(&mut self, name: &str, tag: &BytesStart, wanted: usize) {
        match name {
            "rule" => {
                let [id, name] = attributes(tag, ["id", "name"]);
                self.rules.insert(id, name);
            }
            "player" => {
                let [id, name, surname] = attributes(tag, ["id", "name", "surname"]);
                self.players.insert(id, text::name(&format!("{name} {surname}")));
            }
            "game" => {
                let [rule, black, white, points] =
                    attributes(tag, ["rule", "black", "white", "bresult"]);
                if self.games.len() == wanted {
                    self.wanted.0 = rule;
                }
                let result = match points.as_str() {
                    "1" => "1-0",
                    "0" => "0-1",
                    "0.5" => "1/2-1/2",
                    other => other,
                };
                self.games.push(Entry { names: [black, white], result: result.to_owned() });
            }
            _ => {}
        }
    }

    pub(super) fn entries(mut self) -> Vec<Entry> {
        for name in self.games.iter_mut().flat_map(|game| &mut game.names) {
            *name = self.players.get(name).cloned().unwrap_or_default();
        }
        self.games
    }

    pub(super) fn import(&self) -> Result<Import, RecordError> {
        let mut import = Import { usual_rule: Rule::Renju, ..Import::new(Format::Rif) };
        let rule = self.rules.get(&self.wanted.0).filter(|name| !typed::trim(name).is_empty());
        if let Some(name) = rule {
            import.name_rule(name, rule_named(name));
        }
        pasted::read(text::lines(&self.wanted.1), Game::GOMOKU, &mut import)?;
        if rule.is_some() && import.moves.len() > OPENING_STONES {
            import.moves.insert(OPENING_STONES, Move::Step(Step::Start));
        }
        Ok(import)
    }
}
