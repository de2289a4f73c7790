//! The program's own save format: a header with the version, `key: value` lines, and `end`.

mod variations;

use std::collections::BTreeMap;
use std::str::FromStr;

use super::{GameResult, Names, Note, Record, RecordError, text};
use crate::players::{self, Level, Players};
use crate::rules::{Game, GameName, History, typed};

const HEADER: &str = "piskvorky-save";
const VERSION: usize = 3;
const NAMES: [&str; 2] = ["first-name", "second-name"];
/// Each key, with the version that brought it.
const KEYS: [(&str, usize); 9] = [
    ("game", 1),
    ("level", 1),
    ("first", 1),
    ("moves", 1),
    ("players", 2),
    ("steps", 2),
    (NAMES[0], 2),
    (NAMES[1], 2),
    ("result", 3),
];

pub(super) fn is_header(line: &str) -> bool {
    text::starts_with(line, HEADER)
}

pub(super) fn write(record: &Record, names: &Names) -> String {
    let history = &record.history;
    let mut fields = vec![("game", history.game().to_string())];
    match record.players {
        Players::AgainstComputer { human, level } => {
            let first = players::starter(human);
            fields.extend([("level", level.to_string()), ("first", first.to_string())]);
        }
        Players::TwoPeople => fields.push(("players", "people".to_owned())),
        Players::Others => fields.push(("players", "others".to_owned())),
    }
    fields.extend(NAMES.into_iter().zip(names.clone()).filter(|(_, name)| !name.is_empty()));
    let has_only_moves = history.steps().len() == history.moves().len();
    fields.push((if has_only_moves { "moves" } else { "steps" }, history.step_list()));
    if let Some(GameResult { outcome, ending }) = record.result_off_board() {
        fields.push(("result", format!("{outcome} {ending}")));
    }
    fields.extend(variations::write(record));
    let line =
        |(key, value): &(&str, String)| format!("{key}: {value}").trim_end().to_owned() + "\n";
    format!("{HEADER} {VERSION}\n{}end\n", fields.iter().map(line).collect::<String>())
}

/// A value, with the number of its line.
#[derive(Clone, Copy)]
struct Field<'a> {
    line: usize,
    text: &'a str,
}

impl Field<'_> {
    fn bad(self) -> RecordError {
        RecordError::BadLine { line: self.line, text: typed::excerpt(self.text) }
    }

    fn parse<T: FromStr>(self) -> Result<T, RecordError> {
        self.text.parse().map_err(|_| self.bad())
    }
}

#[derive(Default)]
struct Fields<'a> {
    single: BTreeMap<&'static str, Field<'a>>,
    /// In the file's order.
    repeated: Vec<(&'static str, Field<'a>)>,
}

pub(super) fn read(content: &str, chosen: Option<GameName>) -> Result<Record, RecordError> {
    let fields = Fields::read(content)?;
    let at = |field: Field| {
        let line = field.line;
        move |cause| RecordError::AtLine { line, cause }
    };
    let name = fields.required("game")?;
    let game: Game = name.text.parse().map_err(at(name))?;
    let is_same = |name: GameName| {
        let rule = |game: Game| (game.run(), game.rule());
        if name.has_size() { name.game() == game } else { rule(name.game()) == rule(game) }
    };
    if !chosen.is_none_or(is_same) {
        return Err(RecordError::OtherGame { game });
    }
    let players = fields.players(game)?;
    let moves =
        fields.required(if fields.single.contains_key("steps") { "steps" } else { "moves" })?;
    let history = History::from_move_list(game, moves.text).map_err(at(moves))?;
    let names = NAMES
        .map(|key| fields.single.get(key).map_or_else(String::new, |field| text::name(field.text)));
    let mut record = Record { names, ..Record::new(history, players) };
    record.result = record.result.or(fields.result()?);
    if !fields.repeated.is_empty() {
        record.tree = variations::read(&record.history, &fields.repeated)?;
    }
    if record.tree.has_variations(&record.history) {
        record.notes.push(Note::Variations);
    }
    Ok(record)
}

impl<'a> Fields<'a> {
    fn read(content: &'a str) -> Result<Fields<'a>, RecordError> {
        let mut lines = text::lines(content).map(|(line, text)| Field { line, text });
        let header = lines.next().ok_or(RecordError::Empty)?;
        let version = match header.text.get(HEADER.len()..).and_then(typed::number) {
            Some(version @ 1..=VERSION) => version,
            Some(found @ 1..) => return Err(RecordError::NewerVersion { found, known: VERSION }),
            _ => return Err(header.bad()),
        };
        let mut fields = Fields::default();
        let mut last = header.line;
        loop {
            // Without the closing line, a file cut short in its moves would pass for a shorter game.
            let whole = lines.next().ok_or(RecordError::Truncated { line: last })?;
            if whole.text.eq_ignore_ascii_case("end") {
                break;
            }
            let (name, value) = whole.text.split_once(':').unwrap_or_default();
            let is_named = |&(key, since): &(&str, usize)| {
                since <= version && key.eq_ignore_ascii_case(typed::trim(name))
            };
            let mut keys = KEYS.into_iter().chain(variations::KEYS.map(|key| (key, 3)));
            let (key, _) = keys.find(is_named).ok_or_else(|| whole.bad())?;
            let field = Field { text: typed::trim(value), ..whole };
            if variations::KEYS.contains(&key) {
                fields.repeated.push((key, field));
            } else if fields.single.insert(key, field).is_some() {
                return Err(whole.bad());
            }
            last = whole.line;
        }
        lines.next().map_or(Ok(fields), |extra| Err(extra.bad()))
    }

    fn required(&self, key: &str) -> Result<Field<'a>, RecordError> {
        self.single
            .get(key)
            .copied()
            .ok_or_else(|| RecordError::MissingField { field: key.to_owned() })
    }

    fn result(&self) -> Result<Option<GameResult>, RecordError> {
        let Some(&field) = self.single.get("result") else { return Ok(None) };
        let (outcome, ending) =
            field.text.split_once(typed::is_blank).ok_or_else(|| field.bad())?;
        let outcome = Field { text: outcome, ..field }.parse()?;
        let ending = Field { text: typed::trim(ending), ..field }.parse()?;
        Ok(Some(GameResult { outcome, ending }))
    }

    fn players(&self, game: Game) -> Result<Players, RecordError> {
        if let Some(field) = self.single.get("players") {
            return match field.text.to_ascii_lowercase().as_str() {
                "people" => Ok(Players::TwoPeople),
                "others" => Ok(Players::Others),
                _ => Err(field.bad()),
            };
        }
        let named = self.required("level")?;
        let level = Some(named.parse::<Level>()?)
            .filter(|level| level.plays(game))
            .ok_or_else(|| named.bad())?;
        let first = self.required("first")?;
        let human = players::human_seat(first.text).ok_or_else(|| first.bad())?;
        Ok(Players::AgainstComputer { human, level })
    }
}
