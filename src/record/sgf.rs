//! Gomoku in the Smart Game Format. `GM` is ignored: real files give any number there.

use super::import::{Import, Stone, TOO_MANY_STONES};
use super::sgf_syntax::{self, Property};
use super::{Format, Note, RecordError};
use crate::rules::{History, Mark, Rule, Status, typed};

pub(super) fn write(history: &History) -> String {
    let (game, position) = (history.game(), history.position());
    let (width, height) = (game.width(), game.height());
    let size = if width == height { width.to_string() } else { format!("{width}:{height}") };
    let result = match (position.status(), position.opponent()) {
        (Status::Playing, _) => "",
        (Status::Drawn, _) => "RE[0]",
        (Status::Won, Mark::X) => "RE[B+]",
        (Status::Won, Mark::O) => "RE[W+]",
    };
    let rule = match game.rule() {
        Rule::Exact => "standard",
        Rule::Freestyle | Rule::Treblecross | Rule::Row => "freestyle",
    };
    let mut text = format!("(;FF[4]GM[4]CA[UTF-8]SZ[{size}]RU[{rule}]{result}\n");
    let points = history.moves().iter().filter_map(|&cell| game.coordinates(cell));
    for ((x, y), colour) in points.zip(['B', 'W'].into_iter().cycle()) {
        let [x, y] = [x, y].map(|coordinate| char::from(b'a' + coordinate as u8));
        text += &format!(";{colour}[{x}{y}]");
    }
    text + ")\n"
}

pub(super) fn read(bytes: &[u8]) -> Result<Import, RecordError> {
    let first_try = read_as(bytes, false);
    if str::from_utf8(bytes).is_ok() {
        return first_try;
    }
    // The character set is unknown, and the wrong guess swallows a move or breaks the grammar.
    match (first_try, read_as(bytes, true)) {
        (Ok(single), Ok(double)) if double.stones.len() > single.stones.len() => Ok(double),
        (Err(_), Ok(double)) => Ok(double),
        (first_try, _) => first_try,
    }
}

/// The main line as it is read. Colours are 0 for black and 1 for white.
#[derive(Default)]
struct MainLine {
    size: Option<(usize, usize, usize)>,
    rule: Option<Rule>,
    setup: [Vec<Stone>; 2],
    /// A pass has no stone.
    moves: Vec<(usize, usize, Option<Stone>)>,
}

fn read_as(bytes: &[u8], double_byte: bool) -> Result<Import, RecordError> {
    let mut main_line = MainLine::default();
    let rest = sgf_syntax::read(bytes, double_byte, |property| main_line.take(&property))?;
    let more_games = (rest.games > 1).then_some(Note::MoreGames { count: rest.games });
    let notes =
        more_games.into_iter().chain(rest.has_variations.then_some(Note::Variations)).collect();
    let (size, rule) = (main_line.size, main_line.rule);
    Ok(Import { format: Format::Sgf, size, rule, stones: main_line.in_turns()?, notes })
}

/// Capitals stand for columns past the 26th, which no board here has, so case is ignored.
fn point(text: &str) -> Option<(usize, usize)> {
    let [x @ b'a'..=b'z', y @ b'a'..=b'z'] = *typed::trim(text).to_ascii_lowercase().as_bytes()
    else {
        return None;
    };
    Some((usize::from(x - b'a'), usize::from(y - b'a')))
}

impl MainLine {
    fn take(&mut self, property: &Property) -> Result<(), RecordError> {
        let (line, value) = (property.line, String::from_utf8_lossy(property.value));
        let text =
            || typed::excerpt(&format!("{}[{value}]", String::from_utf8_lossy(property.name)));
        let bad = || RecordError::BadLine { line, text: text() };
        let stone = |(x, y): (usize, usize)| Stone { x, y, line, text: text() };
        let halves = || value.split_once(':').unwrap_or((&value, &value));
        let colour = usize::from(property.name.ends_with(b"W"));
        match property.name {
            b"SZ" => {
                let size = typed::number(halves().0).zip(typed::number(halves().1));
                self.size =
                    Some(size.map(|(width, height)| (width, height, line)).ok_or_else(bad)?);
            }
            b"RU" => {
                self.rule = match typed::trim(&value).to_ascii_lowercase().as_str() {
                    "0" | "freestyle" => Some(Rule::Freestyle),
                    "1" | "standard" => Some(Rule::Exact),
                    _ => None,
                };
            }
            b"B" | b"W" if self.moves.len() < TOO_MANY_STONES => {
                let is_pass = typed::trim(&value).is_empty();
                let played =
                    if is_pass { None } else { Some(stone(point(&value).ok_or_else(bad)?)) };
                self.moves.push((colour, line, played));
            }
            b"AB" | b"AW"
                if self.moves.is_empty() && self.setup[colour].len() < TOO_MANY_STONES =>
            {
                let ((left, top), (right, bottom)) =
                    point(halves().0).zip(point(halves().1)).ok_or_else(bad)?;
                let rectangle = (top..=bottom).flat_map(|y| (left..=right).map(move |x| (x, y)));
                self.setup[colour].extend(rectangle.map(stone));
            }
            b"AB" | b"AW" | b"AE" => return Err(RecordError::BadSetup { line }),
            _ => {}
        }
        Ok(())
    }

    /// The set-up stones and the moves as one alternating sequence.
    fn in_turns(mut self) -> Result<Vec<Stone>, RecordError> {
        let tt_is_a_cell = self.size.is_some_and(|(width, height, _)| width.max(height) > 19);
        for (_, _, played) in &mut self.moves {
            played.take_if(|stone| (stone.x, stone.y) == (19, 19) && !tt_is_a_cell);
        }
        while self.moves.pop_if(|(_, _, played)| played.is_none()).is_some() {}
        let counts = self.setup.each_ref().map(Vec::len);
        let first = match self.moves.first() {
            Some(&(colour, ..)) if counts[0] == counts[1] => colour,
            _ => usize::from(counts[1] > counts[0]),
        };
        let setup_line = self.setup.iter().flatten().next().map_or(1, |stone| stone.line);
        let mut setup = self.setup.map(Vec::into_iter);
        let mut stones = Vec::new();
        while let Some(stone) = setup[(first + stones.len()) % 2].next() {
            stones.push(stone);
        }
        if stones.len() < counts[0] + counts[1] {
            return Err(RecordError::BadSetup { line: setup_line });
        }
        for (colour, line, played) in self.moves {
            let is_due = colour == (first + stones.len()) % 2;
            stones.push(played.filter(|_| is_due).ok_or(RecordError::OutOfTurn { line })?);
        }
        Ok(stones)
    }
}
