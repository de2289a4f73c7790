//! The program's own save format: a header with the version, `key: value` lines, and `end`.

use std::str::FromStr;

use super::{Format, Record, RecordError, Seats, text};
use crate::engine::Level;
use crate::rules::{Game, GameName, History, typed};

const HEADER: &str = "piskvorky-save";
const VERSION: usize = 1;
const FIELDS: [&str; 4] = ["game", "level", "first", "moves"];

pub(super) fn is_header(line: &str) -> bool {
    line.get(..HEADER.len()).is_some_and(|start| start.eq_ignore_ascii_case(HEADER))
}

pub(super) fn write(history: &History, Seats { first, level }: Seats) -> String {
    let (game, moves) = (history.game(), format!("moves: {}", text::move_list(history.moves())));
    format!(
        "{HEADER} {VERSION}\ngame: {game}\nlevel: {level}\nfirst: {first}\n{}\nend\n",
        moves.trim_end()
    )
}

fn bad_line((line, text): (usize, &str)) -> RecordError {
    RecordError::BadLine { line, text: typed::excerpt(text) }
}

fn parse<T: FromStr>(field: (usize, &str)) -> Result<T, RecordError> {
    field.1.parse().map_err(|_| bad_line(field))
}

pub(super) fn read(content: &str, chosen: Option<GameName>) -> Result<Record, RecordError> {
    let [game, level, first, moves] = fields(content)?;
    let at = |line: usize| move |cause| RecordError::AtLine { line, cause };
    let game: Game = game.1.parse().map_err(at(game.0))?;
    let is_same = |name: GameName| {
        let rule = |game: Game| (game.run(), game.rule());
        if name.has_size() { name.game() == game } else { rule(name.game()) == rule(game) }
    };
    if !chosen.is_none_or(is_same) {
        return Err(RecordError::OtherGame { game });
    }
    let seats = Seats { first: parse(first)?, level: parse::<Level>(level)? };
    if !seats.level.plays(game) {
        return Err(bad_line(level));
    }
    let history = History::from_move_list(game, moves.1).map_err(at(moves.0))?;
    Ok(Record { history, format: Format::Save, seats: Some(seats), notes: Vec::new() })
}

/// Each field's line number and value, in the order of `FIELDS`.
fn fields(content: &str) -> Result<[(usize, &str); 4], RecordError> {
    let mut lines = text::lines(content);
    let header = lines.next().ok_or(RecordError::Empty)?;
    match header.1.get(HEADER.len()..).and_then(typed::number) {
        Some(VERSION) => {}
        Some(found) if found > VERSION => {
            return Err(RecordError::NewerVersion { found, known: VERSION });
        }
        _ => return Err(bad_line(header)),
    }
    let (mut values, mut last) = ([(0, ""); 4], header.0);
    loop {
        // Without the closing line, a file cut short in its moves would pass for a shorter game.
        let (number, line) = lines.next().ok_or(RecordError::Truncated { line: last })?;
        if line.eq_ignore_ascii_case("end") {
            break;
        }
        let (key, value) = line.split_once(':').unwrap_or_default();
        match FIELDS.iter().position(|field| field.eq_ignore_ascii_case(typed::trim(key))) {
            Some(index) if values[index].0 == 0 => values[index] = (number, typed::trim(value)),
            _ => return Err(bad_line((number, line))),
        }
        last = number;
    }
    if let Some(extra) = lines.next() {
        return Err(bad_line(extra));
    }
    match values.iter().position(|&(line, _)| line == 0) {
        Some(index) => Err(RecordError::MissingField { field: FIELDS[index].to_owned() }),
        None => Ok(values),
    }
}
