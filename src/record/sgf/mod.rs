//! Five in a row in the Smart Game Format. `GM` is ignored: real files give any number there.

mod nodes;
mod syntax;
mod write;

use encoding_rs::{Encoding, UTF_8, WINDOWS_1252};

use self::nodes::Nodes;
use self::syntax::Property;
pub(super) use self::syntax::find_tree;
pub(super) use self::write::write;
use super::import::{Import, Move, Place, TOO_MANY_STONES, rule_named};
use super::{Entry, Format, Note, RecordError, text};
use crate::rules::{Step, typed};

/// Our own property for the choices of Swap2, which SGF has no place for.
const SWAP2: &str = "XSWAP";

/// All the games' entries, and the one at this index.
pub(super) fn read(
    bytes: &[u8],
    wanted: usize,
) -> Result<(Vec<Entry>, Import, Nodes), RecordError> {
    if str::from_utf8(bytes).is_ok() {
        return read_as(bytes, wanted, Some(UTF_8), false);
    }
    // The character set is unknown, and the wrong guess swallows a move or breaks the grammar.
    match (read_as(bytes, wanted, None, false), read_as(bytes, wanted, None, true)) {
        (Ok(single), Ok(double)) if double.1.moves.len() > single.1.moves.len() => Ok(double),
        (Err(_), Ok(double)) => Ok(double),
        (first_try, _) => first_try,
    }
}

/// Without an `encoding`, names are read in the one that the file declares.
fn read_as(
    bytes: &[u8],
    wanted: usize,
    encoding: Option<&'static Encoding>,
    double_byte: bool,
) -> Result<(Vec<Entry>, Import, Nodes), RecordError> {
    let mut nodes = Nodes::default();
    let mut main_line = MainLine::new();
    let mut entries = Vec::new();
    let mut declared = WINDOWS_1252;
    let rest = syntax::read(bytes, double_byte, wanted, |game, property| {
        entries.resize_with(game + 1, Entry::default);
        let decoded = || unescaped(&encoding.unwrap_or(declared).decode(property.value).0);
        let shown = || text::name(&decoded());
        if game == wanted {
            nodes.take(&property, decoded);
        }
        match property.name {
            _ if !property.is_on_main_line => {}
            b"PB" | b"PW" => entries[game].names[usize::from(property.name == b"PW")] = shown(),
            b"RE" => entries[game].result = shown(),
            b"CA" => declared = Encoding::for_label(property.value).unwrap_or(declared),
            _ if game == wanted => main_line.take(&property)?,
            _ => {}
        }
        Ok(())
    })?;
    entries.resize_with(rest.games, Entry::default);
    let mut import = main_line.in_turns()?;
    if rest.has_variations {
        import.notes.push(Note::Variations);
    }
    Ok((entries, import, nodes.linked(&rest.parents)))
}

/// Without its escapes, its soft line breaks and its carriage returns.
fn unescaped(value: &str) -> String {
    let value = value.replace("\r\n", "\n").replace('\r', "\n");
    let mut characters = value.chars();
    let mut text = String::new();
    while let Some(next) = characters.next() {
        text.extend(if next == '\\' {
            characters.next().filter(|&escaped| escaped != '\n')
        } else {
            Some(next)
        });
    }
    text
}

/// Capitals stand for columns past the 26th, which no board here has, so case is ignored.
fn point(text: &str) -> Option<(usize, usize)> {
    let [x @ b'a'..=b'z', y @ b'a'..=b'z'] = *typed::trim(text).to_ascii_lowercase().as_bytes()
    else {
        return None;
    };
    Some((usize::from(x - b'a'), usize::from(y - b'a')))
}

/// The main line as it is read. Colours are 0 for black and 1 for white.
struct MainLine {
    import: Import,
    setup: [Vec<Move>; 2],
    /// Whose turn it is after the set-up, if the file says.
    mover: Option<usize>,
    /// Each with its colour and its line. A pass has no place.
    moves: Vec<(usize, usize, Option<Place>)>,
    /// How many of those a referee prescribed.
    prescribed: usize,
    swap2: Option<Vec<Step>>,
}

impl MainLine {
    fn new() -> MainLine {
        MainLine {
            import: Import::new(Format::Sgf),
            setup: Default::default(),
            mover: None,
            moves: Vec::new(),
            prescribed: 0,
            swap2: None,
        }
    }

    fn take(&mut self, property: &Property) -> Result<(), RecordError> {
        let line = property.line;
        let value = String::from_utf8_lossy(property.value);
        let text =
            || typed::excerpt(&format!("{}[{value}]", String::from_utf8_lossy(property.name)));
        let bad = || RecordError::BadLine { line, text: text() };
        let place = |(x, y): (usize, usize)| Place::at(x, y, &text());
        let halves = || value.split_once(':').unwrap_or((&value, &value));
        let colour = usize::from(property.name.ends_with(b"W"));
        match property.name {
            b"SZ" => {
                let size = typed::number(halves().0).zip(typed::number(halves().1));
                self.import.size =
                    Some(size.map(|(width, height)| (width, height, line)).ok_or_else(bad)?);
            }
            b"RU" => self.import.name_rule(&value, rule_named(&value)),
            b"PL" if self.moves.is_empty() => {
                self.mover = Some(usize::from(typed::trim(&value).starts_with(['W', 'w', '2'])));
            }
            b"C" if value.eq_ignore_ascii_case("opening move") => {
                self.prescribed = self.moves.len()
            }
            b"B" | b"W" if self.moves.len() < TOO_MANY_STONES => {
                let is_pass = typed::trim(&value).is_empty();
                let played =
                    if is_pass { None } else { Some(place(point(&value).ok_or_else(bad)?)) };
                self.moves.push((colour, line, played));
            }
            b"AB" | b"AW"
                if self.moves.is_empty() && self.setup[colour].len() < TOO_MANY_STONES =>
            {
                let ((left, top), (right, bottom)) =
                    point(halves().0).zip(point(halves().1)).ok_or_else(bad)?;
                let rectangle = (top..=bottom).flat_map(|y| (left..=right).map(move |x| (x, y)));
                self.setup[colour]
                    .extend(rectangle.map(|at| Move::Stone { place: place(at), line }));
            }
            b"AB" | b"AW" | b"AE" => return Err(RecordError::BadSetup { line }),
            name if name == SWAP2.as_bytes() => {
                self.swap2 = Some(
                    value
                        .split_whitespace()
                        .take(2)
                        .map(str::parse)
                        .collect::<Result<_, _>>()
                        .map_err(|_| bad())?,
                );
            }
            _ => {}
        }
        Ok(())
    }

    /// The set-up stones and the moves as one sequence, with a pass where a colour has run out.
    fn in_turns(mut self) -> Result<Import, RecordError> {
        let tt_is_a_cell =
            self.import.size.is_some_and(|(width, height, _)| width.max(height) > 19);
        for (_, _, played) in &mut self.moves {
            played
                .take_if(|place| matches!(place, Place::At { x: 19, y: 19, .. }) && !tt_is_a_cell);
        }
        while self.moves.pop_if(|(_, _, played)| played.is_none()).is_some() {}
        let counts = self.setup.each_ref().map(Vec::len);
        let mover = self
            .moves
            .first()
            .map(|&(colour, ..)| colour)
            .or(self.mover)
            .unwrap_or(usize::from(counts[0] > counts[1]));
        let mut steps = Vec::new();
        let mut setup = self.setup.map(Vec::into_iter);
        while setup.iter().any(|stones| stones.len() > 0) {
            steps.push(setup[steps.len() % 2].next().unwrap_or(Move::Step(Step::Pass)));
        }
        // A game that white begins on an empty board is the same with the colours changed.
        let is_set_up = !steps.is_empty() || self.mover.is_some();
        if is_set_up && steps.len() % 2 != mover {
            steps.push(Move::Step(Step::Pass));
        }
        let given = steps.len() + self.prescribed.min(self.moves.len());
        for (index, (colour, line, played)) in self.moves.into_iter().enumerate() {
            let place = played
                .filter(|_| colour == (mover + index) % 2)
                .ok_or(RecordError::OutOfTurn { line })?;
            steps.push(Move::Stone { place, line });
        }
        match self.swap2 {
            _ if given > 0 => steps.insert(given, Move::Step(Step::Start)),
            Some(choices) => {
                steps.insert(0, Move::Step(Step::Swap2));
                for (choice, index) in choices.into_iter().zip([4, 7]) {
                    steps.insert(index.min(steps.len()), Move::Step(choice));
                }
            }
            None => {}
        }
        Ok(Import { moves: steps, ..self.import })
    }
}
