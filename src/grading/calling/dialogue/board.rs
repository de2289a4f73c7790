//! The boards that a program prints, and what they say of its move.

use std::collections::HashSet;

use super::grid::Drawing;
use super::text::{last_lines, plain_end};
use crate::rules::{History, Seat};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Seen {
    Free,
    Human,
    Computer,
}

/// In the picture's order.
pub type Board = Vec<Seen>;

/// As the program prints them. In Treblecross the two are the same.
#[derive(Clone, Debug, PartialEq)]
pub struct Marks {
    pub human: String,
    pub computer: String,
}

impl Marks {
    /// For a program whose computer never shows a mark.
    pub fn of_human(human: &str) -> Marks {
        Marks { human: human.to_owned(), computer: "\0".to_owned() }
    }

    pub fn has_computer(&self) -> bool {
        *self != Marks::of_human(&self.human)
    }

    pub fn swapped(&self) -> Marks {
        Marks { human: self.computer.clone(), computer: self.human.clone() }
    }
}

#[derive(Clone, Debug)]
pub enum Reader {
    Grid(Drawing),
    Row,
}

/// The cells of each line that could be a board of one row; a free one is blank.
pub fn rows(text: &str) -> Vec<Vec<String>> {
    let cells = |line: &str| {
        let line = line.rsplit(':').next()?.trim();
        let symbols: Vec<&str> = if line.contains(['|', ',']) {
            let fields = line.trim_matches(['[', ']', '|']).split(['|', ',']);
            fields.map(|field| field.trim_matches([' ', '\'', '"'])).collect()
        } else {
            line.split_inclusive(|_| true).filter(|one| !" []'\"".contains(one)).collect()
        };
        let cell = |symbol: &str| match symbol {
            "" | "." | "-" | "_" | "·" => Some(String::new()),
            "*" | "#" | "0" => Some(symbol.to_owned()),
            _ if symbol.parse().is_ok_and(char::is_alphabetic) => Some(symbol.to_owned()),
            _ => None,
        };
        symbols.into_iter().map(cell).collect::<Option<Vec<String>>>().filter(|cells| {
            let marks: HashSet<&String> = cells.iter().filter(|cell| !cell.is_empty()).collect();
            cells.len() >= 3 && marks.len() <= 2
        })
    };
    // Words may stand before the board.
    let in_line = |line: &str| cells(line).or_else(|| cells(line.split_whitespace().next_back()?));
    last_lines(&plain_end(text)).into_iter().filter_map(in_line).collect()
}

impl Reader {
    /// Those of so many cells, in the order in which they were printed.
    pub fn boards(&self, text: &str, marks: &Marks, size: usize) -> Vec<Board> {
        let seen = |cell: &String| match cell {
            _ if *cell == marks.computer => Some(Seen::Computer),
            _ if *cell == marks.human => Some(Seen::Human),
            _ => cell.is_empty().then_some(Seen::Free),
        };
        match self {
            Reader::Grid(drawing) => drawing.boards(&plain_end(text), marks),
            Reader::Row => {
                // An empty row cannot be told from a rule of dashes.
                let is_board = |row: &&Vec<String>| {
                    row.len() == size && row.iter().any(|cell| !cell.is_empty())
                };
                rows(text)
                    .iter()
                    .filter(is_board)
                    .filter_map(|row| row.iter().map(seen).collect())
                    .collect()
            }
        }
    }
}

/// The board that a program in this seat should show.
pub fn expected(history: &History, seat: Seat) -> Board {
    let game = history.game();
    let mut board = vec![Seen::Free; game.size()];
    for (number, index) in history.moves().iter().filter_map(|&cell| game.index(cell)).enumerate() {
        let is_computers = game.is_treblecross() || Seat::after(number) == seat;
        board[index] = if is_computers { Seen::Computer } else { Seen::Human };
    }
    board
}

/// The cells in which two boards differ.
pub fn changes(before: &Board, after: &Board) -> Vec<usize> {
    (0..before.len()).filter(|&cell| before[cell] != after[cell]).collect()
}

/// The cell, if the only change is one new mark of the computer's in a free one.
pub fn computers_move(before: &Board, after: &Board) -> Option<usize> {
    match changes(before, after)[..] {
        [cell] if before[cell] == Seen::Free && after[cell] == Seen::Computer => Some(cell),
        _ => None,
    }
}
