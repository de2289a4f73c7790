//! What an SGF game's main line says: the board, the players, the set-up, the moves and the result.

use super::syntax::unescaped;
use super::{OPENING, SWAP2, mark_of, point};
use crate::record::draft::Point;
use crate::record::import::{Import, Move, Place, TOO_MANY_STONES};
use crate::record::result::{COLOURS, Stated, Winner, score};
use crate::record::{Ending, Format, RecordError, text};
use crate::rules::{Mark, Opening, Step, typed};

/// The value of `RE`, if it names a result.
pub(super) fn result(value: &str) -> Option<Stated> {
    let value = typed::trim(value).to_lowercase();
    let (winner, cause) = value.split_once('+').unwrap_or((&value, ""));
    let winner = match typed::trim(winner) {
        "b" | "black" | "黑胜" | "黑勝" => Winner::Mark(Mark::X),
        "w" | "white" | "白胜" | "白勝" => Winner::Mark(Mark::O),
        "0" | "d" | "draw" | "jigo" | "和棋" => Winner::Nobody,
        other => score(other, COLOURS)?,
    };
    let ending = match typed::trim(cause).chars().next() {
        Some('r') => Ending::Resignation,
        Some('t') => Ending::Time,
        Some('f') => Ending::Forfeit,
        _ => Ending::Stated,
    };
    Some(Stated { winner, ending })
}

/// A stone that is set up, with its property as the file has it.
struct SetUp {
    mark: Mark,
    point: Point,
    text: String,
    line: usize,
}

pub(super) struct MainLine {
    import: Import,
    set_up: Vec<SetUp>,
    /// Whose turn it is after the set-up, if the file says.
    mover: Option<Mark>,
    /// Each with its colour and its line.
    moves: Vec<(Mark, usize, Move)>,
    /// How many of those a referee prescribed.
    prescribed: usize,
    /// The steps of an opening, with `None` for each stone.
    opening: Vec<Option<Step>>,
}

fn stone((x, y): Point, text: &str, line: usize) -> Move {
    Move::Stone { place: Place::at(x.into(), y.into(), text), line }
}

impl MainLine {
    pub(super) fn new() -> MainLine {
        MainLine {
            import: Import { names_colours: true, ..Import::new(Format::Sgf) },
            set_up: Vec::new(),
            mover: None,
            moves: Vec::new(),
            prescribed: 0,
            opening: Vec::new(),
        }
    }

    /// How many stones are set up.
    pub(super) fn set_up(&self) -> usize {
        self.set_up.len()
    }

    /// On a board of up to 19×19, `tt` is a pass too.
    pub(super) fn is_pass(&self, value: &str) -> bool {
        let is_large = self.import.size.is_some_and(|(width, height, _)| width.max(height) > 19);
        let value = typed::trim(value);
        value.is_empty() || value.eq_ignore_ascii_case("tt") && !is_large
    }

    pub(super) fn take(&mut self, name: &str, value: &str, line: usize) -> Result<(), RecordError> {
        let text = || typed::excerpt(&format!("{name}[{value}]"));
        let bad = || RecordError::BadLine { line, text: text() };
        let (first, last) = value.split_once(':').unwrap_or((value, value));
        let mark = mark_of(name);
        match name {
            "SZ" => {
                let (width, height) =
                    typed::number(first).zip(typed::number(last)).ok_or_else(bad)?;
                self.import.size = Some((width, height, line));
            }
            "RU" => self.import.name_rule(value),
            "RE" => self.import.stated = result(value),
            "PB" | "PW" => {
                self.import.names[usize::from(mark == Mark::O)] = text::name(&unescaped(value));
            }
            "PL" if self.moves.is_empty() => {
                let is_white = typed::trim(value).starts_with(['W', 'w', '2']);
                self.mover = Some(if is_white { Mark::O } else { Mark::X });
            }
            "C" if value.eq_ignore_ascii_case("opening move") => self.prescribed = self.moves.len(),
            "B" | "W" if self.moves.len() < 2 * TOO_MANY_STONES => {
                let played = match point(value) {
                    _ if self.is_pass(value) => Move::Step(Step::Skip),
                    point => stone(point.ok_or_else(bad)?, &text(), line),
                };
                self.moves.push((mark, line, played));
            }
            "AB" | "AW" | "AE" if typed::trim(value).is_empty() => {}
            "AB" | "AW" | "AE" if !self.moves.is_empty() => {
                return Err(RecordError::BadSetup { line });
            }
            "AB" | "AW" | "AE" => {
                let ((left, top), (right, bottom)) =
                    point(first).zip(point(last)).ok_or_else(bad)?;
                let columns = left.min(right)..=left.max(right);
                let rows = top.min(bottom)..=top.max(bottom);
                // A later property takes the place of an earlier one.
                self.set_up.retain(|SetUp { point: (x, y), .. }| {
                    !columns.contains(x) || !rows.contains(y)
                });
                if name != "AE" {
                    let points = rows.flat_map(|y| columns.clone().map(move |x| (x, y)));
                    let text = text();
                    let placed = |point| SetUp { mark, point, text: text.clone(), line };
                    self.set_up.extend(points.map(placed));
                }
            }
            SWAP2 => {
                self.opening = vec![Some(Step::Opening(Opening::Swap2))];
                for (choice, stones) in value.split_whitespace().zip([3, 2]) {
                    self.opening.extend(vec![None; stones]);
                    self.opening.push(Some(choice.parse().map_err(|_| bad())?));
                }
            }
            OPENING => {
                let words = value.split_whitespace().take(Opening::MOST_STEPS);
                let steps = words.map(|word| (word != "*").then(|| word.parse()).transpose());
                self.opening = steps.collect::<Result<_, _>>().map_err(|_| bad())?;
            }
            _ => {}
        }
        Ok(())
    }

    /// The set-up's stones in turns, with a pass where a colour has run out, and before a `mover`
    /// who would not be next.
    fn set_up_steps(&self, mover: Mark) -> Vec<Move> {
        let of = |mark: Mark| self.set_up.iter().filter(move |stone| stone.mark == mark);
        let mut stones = [of(Mark::X), of(Mark::O)];
        let mut left = self.set_up.len();
        let mut steps = Vec::new();
        while left > 0 {
            let next = stones[steps.len() % 2].next();
            left -= usize::from(next.is_some());
            steps.push(match next {
                Some(SetUp { point, text, line, .. }) => stone(*point, text, *line),
                None => Move::Step(Step::Pass),
            });
        }
        if steps.len().is_multiple_of(2) != (mover == Mark::X) {
            steps.push(Move::Step(Step::Pass));
        }
        steps
    }

    /// The set-up and the moves as one sequence.
    pub(super) fn in_turns(mut self) -> Result<Import, RecordError> {
        while self.moves.pop_if(|(.., played)| played.place().is_none()).is_some() {}
        let crosses = self.set_up.iter().filter(|stone| stone.mark == Mark::X).count();
        let by_counts = if 2 * crosses > self.set_up.len() { Mark::O } else { Mark::X };
        let first = self.moves.first().map(|&(mark, ..)| mark);
        let mut mover = first.or(self.mover).unwrap_or(by_counts);
        let mut steps = self.set_up_steps(mover);
        let given = steps.len() + self.prescribed.min(self.moves.len());
        for (mark, line, played) in self.moves {
            if mark != mover {
                return Err(RecordError::OutOfTurn { line });
            }
            steps.push(played);
            mover = mover.other();
        }
        if given > 0 {
            steps.insert(given, Move::Step(Step::Start));
        }
        for (index, step) in self.opening.into_iter().enumerate().filter(|_| given == 0) {
            if let Some(step) = step {
                steps.insert(index.min(steps.len()), Move::Step(step));
            }
        }
        Ok(Import { moves: steps, ..self.import })
    }
}
