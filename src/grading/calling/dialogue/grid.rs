//! Finds tic-tac-toe's boards in a program's output, once it has learned how they are drawn.
//!
//! A line is cut into slots. A `Drawing` says which nine slots are the cells, and what stands
//! around them.

use super::board::{Board, Marks, Seen};
use super::text::last_lines;

const SIDE: usize = 3;
const CELLS: usize = SIDE * SIDE;
/// The third row and column. A larger number may be a mark, printed as its code.
const LARGEST_LABEL: u8 = 33;
const BARS: [char; 6] = ['|', '│', '║', '┃', '¦', ','];
/// What lines and free cells are drawn with, and never a player's mark.
const NO_MARKS: &str = "|-_=.,:;()[]{}<>'\"!?/\\~";

#[derive(Clone, Copy, Debug, PartialEq)]
enum Slots {
    Characters,
    /// Between bars or commas.
    Fields,
    /// Between spaces.
    Words,
}

impl Slots {
    fn of(self, line: &str) -> Vec<&str> {
        let bare = |slot| str::trim_matches(slot, [' ', '_', '\'', '"', '[', ']', '(', ')']);
        match self {
            Slots::Characters => {
                let characters = line.split_inclusive(|_| true);
                characters.map(str::trim).collect()
            }
            Slots::Fields => line
                .split(BARS)
                .map(|field| bare(field.rsplit('[').next().unwrap_or(field)))
                .collect(),
            Slots::Words => line.split([' ', '[', ']']).filter(|word| !word.is_empty()).collect(),
        }
    }

    fn page(self, text: &str) -> Page<'_> {
        Page(last_lines(text).into_iter().map(|line| self.of(line)).collect())
    }
}

struct Page<'a>(Vec<Vec<&'a str>>);

impl Page<'_> {
    /// Past the end of a line, it is blank.
    fn at(&self, line: usize, column: usize) -> &str {
        self.0.get(line).and_then(|slots| slots.get(column)).copied().unwrap_or_default()
    }
}

/// Where the cells stand, counted from the board's first line.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Geometry {
    slots: Slots,
    column: usize,
    /// From one row to the next; 0 if all nine cells are on one line.
    lines_apart: usize,
    columns_apart: usize,
}

impl Geometry {
    fn place(self, cell: usize) -> (usize, usize) {
        let across = if self.lines_apart == 0 { cell } else { cell % SIDE };
        (cell / SIDE * self.lines_apart, self.column + across * self.columns_apart)
    }

    fn cells<'a>(self, page: &'a Page, top: usize) -> [&'a str; CELLS] {
        std::array::from_fn(|cell| page.at(top + self.place(cell).0, self.place(cell).1))
    }

    /// The slots around the cells. Those further out may hold a legend or a score.
    fn frame(self, page: &Page, top: usize) -> Vec<(usize, usize, String)> {
        let (bottom, right) = self.place(CELLS - 1);
        let margin = if self.slots == Slots::Characters { 2 } else { 0 };
        let columns = self.column.saturating_sub(margin.max(1))..=right + margin / 2;
        let places =
            (0..=bottom).flat_map(|line| columns.clone().map(move |column| (line, column)));
        let around = places.filter(|place| (0..CELLS).all(|cell| self.place(cell) != *place));
        around
            .map(|(line, column)| (line, column, page.at(top + line, column).to_owned()))
            .collect()
    }

    /// Whether each row is printed up to its last cell, be that blank.
    fn is_padded(self, page: &Page, top: usize) -> bool {
        [2, 5, 8]
            .map(|cell| self.place(cell))
            .iter()
            .all(|&(line, column)| page.0.get(top + line).is_some_and(|slots| column < slots.len()))
    }

    /// Whether no cell is part of a word, and the same stands between all neighbours.
    fn is_regular(self, page: &Page, top: usize) -> bool {
        let gap = |cell: usize| {
            let (line, column) = self.place(cell);
            (1..self.columns_apart)
                .map(move |offset| page.at(top + line, column + offset).trim_matches('_'))
        };
        let is_letter = |slot: &str| slot.chars().any(char::is_alphanumeric);
        [1, 3, 4, 6, 7].into_iter().all(|cell| gap(cell).eq(gap(0)))
            && (self.slots != Slots::Characters
                || gap(0).all(|slot| !is_letter(slot) || "Il".contains(slot)))
    }
}

#[derive(Clone, Debug, PartialEq)]
enum Free {
    Same(String),
    /// Each shows its number or letter.
    Labelled,
}

fn is_label(slot: &str) -> bool {
    (1..=3).contains(&slot.chars().count()) && !slot.chars().any(|one| NO_MARKS.contains(one))
}

fn is_usual_mark(slot: &str) -> bool {
    ["x", "o", "X", "O", "0", "х", "о", "Х", "О"].contains(&slot)
}

fn may_be_mark(slot: &str) -> bool {
    let is_line_drawing =
        |one: char| NO_MARKS.contains(one) || ('\u{2500}'..='\u{257f}').contains(&one);
    let is_cell_number =
        slot.parse::<u8>().is_ok_and(|number| (3..=LARGEST_LABEL).contains(&number));
    slot.chars().count() <= 4 && !is_cell_number && slot.chars().any(|one| !is_line_drawing(one))
}

#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    geometry: Geometry,
    frame: Vec<(usize, usize, String)>,
    free: Free,
    /// Whether only its blanks tell its rows from the empty lines around them.
    is_told_by_blanks: bool,
}

/// Each way to read nine cells as the board after one move of the human's and the computer's reply.
fn readings(cells: &[&str; CELLS], human: &str) -> Vec<(Free, Marks)> {
    let count = |slot: &str| cells.iter().filter(|&&other| other == slot).count();
    let mut found = Vec::new();
    if count(human) != 1 {
        return found;
    }
    let unanswered = Marks::of_human(human).computer;
    let others = cells
        .iter()
        .copied()
        .filter(|&slot| slot != human && may_be_mark(slot) && count(slot) <= 2);
    for computer in others.chain([unanswered.as_str()]) {
        let rest: Vec<&str> =
            cells.iter().copied().filter(|&slot| slot != human && slot != computer).collect();
        let is_number = |slot: &str| {
            slot.parse::<u8>().is_ok_and(|number| (1..=LARGEST_LABEL).contains(&number))
        };
        let free = if rest.iter().all(|&slot| slot == rest[0]) && rest[0].chars().count() <= 4 {
            Free::Same(rest[0].to_owned())
        } else if rest.iter().all(|&slot| is_label(slot) && count(slot) == 1)
            && !is_number(computer)
            && !is_number(human)
        {
            Free::Labelled
        } else {
            continue;
        };
        let reading = (free, Marks { human: human.to_owned(), computer: computer.to_owned() });
        if !found.contains(&reading) {
            found.push(reading);
        }
    }
    found
}

impl Drawing {
    /// Every drawing by which the text could show a board after the first exchange of moves. The
    /// line with the human's mark is not in the text of another first move.
    pub fn guesses(text: &str, other: &str) -> Vec<(Drawing, Marks)> {
        const MOST: usize = 30;
        let lines = last_lines(text);
        let other_lines = last_lines(other);
        let mut guesses = Vec::new();
        for slots in [Slots::Characters, Slots::Fields, Slots::Words] {
            let page = slots.page(text);
            let other_page = slots.page(other);
            for line in
                (0..lines.len()).rev().take(60).filter(|&line| !other_lines.contains(&lines[line]))
            {
                for (column, &human) in page.0[line].iter().enumerate() {
                    let is_in_word = |slot: &str| {
                        slots == Slots::Characters
                            && slot
                                .chars()
                                .any(|one| one.is_alphabetic() && !"xoхоXOХОIl".contains(one))
                    };
                    let neighbours =
                        [page.at(line, column.wrapping_sub(1)), page.at(line, column + 1)];
                    let is_apart = slots != Slots::Characters
                        || is_usual_mark(human)
                        || !neighbours
                            .concat()
                            .contains(|one: char| one.is_alphanumeric() && !"012".contains(one));
                    if may_be_mark(human)
                        && page.0[line].iter().filter(|&&slot| slot == human).count() <= 2
                        && is_apart
                        && !neighbours.into_iter().any(is_in_word)
                    {
                        for (drawing, marks) in Drawing::around(&page, slots, line, column) {
                            let is_lone = !drawing.shows_another_move(&page, &other_page, &marks);
                            guesses.push((is_lone, (drawing, marks)));
                        }
                    }
                }
            }
        }
        let oddness = |(drawing, marks): &(Drawing, Marks)| {
            let odd_marks = usize::from(!is_usual_mark(&marks.human))
                + usize::from(!is_usual_mark(&marks.computer));
            let is_all_numbers = drawing.free == Free::Same("0".to_owned());
            // Any digit or sign stands among blanks somewhere, so that shows little.
            let is_weak = odd_marks > 0 && drawing.free == Free::Same(String::new());
            let is_adrift = !drawing.has_lines() && !drawing.is_told_by_blanks;
            (if is_all_numbers { 0 } else { odd_marks }, is_weak, is_adrift)
        };
        guesses.sort_by_cached_key(|(is_lone, guess)| (*is_lone, oddness(guess)));
        // A board that is printed twice gives each guess twice.
        let mut distinct = Vec::new();
        for (_, guess) in guesses {
            if distinct.len() < MOST && !distinct.contains(&guess) {
                distinct.push(guess);
            }
        }
        distinct
    }

    /// Those in which this slot is the human's mark.
    fn around(page: &Page, slots: Slots, line: usize, column: usize) -> Vec<(Drawing, Marks)> {
        let is_plain = is_usual_mark(page.at(line, column));
        let widest = if slots != Slots::Characters {
            2
        } else if is_plain {
            16
        } else {
            6
        };
        let mut guesses = Vec::new();
        for lines_apart in 0..=if is_plain { 8 } else { 4 } {
            for columns_apart in 1..=widest {
                for cell in 0..CELLS {
                    let mut geometry = Geometry { slots, column: 0, lines_apart, columns_apart };
                    let (down, across) = geometry.place(cell);
                    let (Some(top), Some(left)) =
                        (line.checked_sub(down), column.checked_sub(across))
                    else {
                        continue;
                    };
                    geometry.column = left;
                    if !geometry.is_regular(page, top) {
                        continue;
                    }
                    for (free, marks) in readings(&geometry.cells(page, top), page.at(line, column))
                    {
                        let frame = geometry.frame(page, top);
                        let mut drawing =
                            Drawing { geometry, frame, free, is_told_by_blanks: false };
                        drawing.is_told_by_blanks =
                            !drawing.has_lines() && geometry.is_padded(page, top);
                        guesses.push((drawing, marks));
                    }
                }
            }
        }
        guesses
    }

    /// Whether the last boards of two pages both have the human's mark, in different cells.
    fn shows_another_move(&self, page: &Page, other: &Page, marks: &Marks) -> bool {
        let humans_cell = |page: &Page| {
            self.boards_on(page, marks).next()?.iter().position(|&seen| seen == Seen::Human)
        };
        humans_cell(other).is_some_and(|cell| humans_cell(page).is_some_and(|own| own != cell))
    }

    fn is_framed(&self, page: &Page, top: usize) -> bool {
        self.frame.iter().all(|(line, column, slot)| page.at(top + line, *column) == slot)
            && (!self.is_told_by_blanks || self.geometry.is_padded(page, top))
    }

    /// The marks that the last board could be read with, if the human's is in this cell.
    pub fn marks_with(&self, text: &str, human_cell: usize) -> Vec<Marks> {
        let page = self.geometry.slots.page(text);
        let mut found = Vec::new();
        for top in (0..page.0.len()).rev().filter(|&top| self.is_framed(&page, top)) {
            let cells = self.geometry.cells(&page, top);
            let alike = readings(&cells, cells[human_cell])
                .into_iter()
                .filter(|(free, _)| *free == self.free);
            found.extend(alike.map(|(_, marks)| marks).filter(Marks::has_computer));
        }
        found
    }

    /// In the order in which they were printed.
    pub fn boards(&self, text: &str, marks: &Marks) -> Vec<Board> {
        let mut boards: Vec<Board> =
            self.boards_on(&self.geometry.slots.page(text), marks).collect();
        boards.reverse();
        boards
    }

    /// The last first.
    fn boards_on(&self, page: &Page, marks: &Marks) -> impl Iterator<Item = Board> {
        let height = self.geometry.place(CELLS - 1).0 + 1;
        let seen = move |slot: &str| match &self.free {
            _ if slot == marks.human => Some(Seen::Human),
            _ if slot == marks.computer => Some(Seen::Computer),
            Free::Same(free) => (slot == free).then_some(Seen::Free),
            Free::Labelled => is_label(slot).then_some(Seen::Free),
        };
        let board_at = move |top: usize| {
            let cells = self.geometry.cells(page, top);
            let is_drawn = self.is_framed(page, top)
                && (self.has_lines() || cells.iter().any(|slot| !slot.is_empty()));
            is_drawn.then(|| cells.into_iter().map(seen).collect::<Option<Board>>())?
        };
        let mut end = page.0.len();
        std::iter::from_fn(move || {
            let mut tops = (0..=end.checked_sub(height)?).rev();
            let (top, board) = tops.find_map(|top| Some((top, board_at(top)?)))?;
            end = top;
            Some(board)
        })
    }

    /// Without them, any blank lines would pass for an empty board.
    fn has_lines(&self) -> bool {
        self.frame.iter().any(|(_, _, slot)| !slot.is_empty())
    }
}
