//! Boards as text.

use anstyle::{AnsiColor, Style};

use super::Printout;
use crate::rules::{Cell, Game, Layout, Position};

const LAST_MOVE: Style = AnsiColor::Yellow.on_default().bold();
const WINNING_RUN: Style = AnsiColor::Green.on_default().bold();

/// What to show in or under a free cell.
pub type Labels<'a> = &'a dyn Fn(Cell) -> Option<String>;

impl Printout {
    /// The board with its rulers. Treblecross has the labels under its row, a grid in its cells.
    pub fn board(
        &self,
        position: &Position,
        last_move: Option<Cell>,
        labels: Option<Labels>,
    ) -> String {
        let mut lines = Vec::new();
        self.each_board_line(position, last_move, labels, &mut |line| lines.push(line.to_owned()));
        lines.join("\n")
    }

    /// The same one line at a time, since those of the longest row are megabytes.
    pub fn each_board_line(
        &self,
        position: &Position,
        last_move: Option<Cell>,
        labels: Option<Labels>,
        visit: &mut dyn FnMut(&str),
    ) {
        let run = position.winning_run().unwrap_or_default();
        let symbol = |cell: Cell| {
            let mark = position.mark(cell)?;
            let style = if run.contains(&cell) {
                Some(WINNING_RUN)
            } else {
                (last_move == Some(cell)).then_some(LAST_MOVE)
            };
            Some(
                style
                    .filter(|_| self.colour)
                    .map_or_else(|| mark.to_string(), |style| format!("{style}{mark}{style:#}")),
            )
        };
        let mut emit = |line: String| visit(line.trim_end());
        match position.game().layout() {
            Layout::Row => self.row(position.game(), &symbol, labels, &mut emit),
            Layout::Grid => grid(position, &symbol, labels).into_iter().for_each(emit),
        }
    }

    fn row(
        &self,
        game: Game,
        symbol: Labels,
        labels: Option<Labels>,
        emit: &mut dyn FnMut(String),
    ) {
        let too_narrow = self.columns.filter(|&columns| 2 * game.size() - 1 > columns);
        let per_block = too_narrow.map_or(game.size(), |columns| ((columns + 1) / 20).max(1) * 10);
        for start in (0..game.size()).step_by(per_block) {
            let numbers = start..game.size().min(start + per_block);
            let spaced = |label: Labels, blank: &str| -> String {
                let cells = numbers.clone().map(|number| game.cell(number));
                cells.map(|cell| label(cell).unwrap_or_else(|| blank.to_owned()) + " ").collect()
            };
            if start > 0 {
                emit(String::new());
            }
            emit(spaced(symbol, "."));
            if let Some(labels) = labels {
                emit(spaced(labels, " "));
            }
            emit(numbers.clone().map(|number| format!("{} ", number % 10)).collect());
            let ten = |number: usize| {
                format!("{}{:<18}", if number == start { "" } else { "| " }, number / 10)
            };
            emit(numbers.step_by(10).map(ten).collect());
        }
    }
}

fn grid(position: &Position, symbol: Labels, labels: Option<Labels>) -> Vec<String> {
    let game = position.game();
    let cells: Vec<Cell> = game.cells().collect();
    let label =
        |cell: Cell| labels.and_then(|labels| labels(cell)).unwrap_or_else(|| ".".to_owned());
    let width = cells.iter().map(|&cell| label(cell).len()).max().unwrap_or(1);
    let margin = game.height().to_string().len();
    // A mark may carry colour codes, so it is padded by hand.
    let entry = |&cell: &Cell| {
        symbol(cell)
            .map_or_else(|| format!(" {:>width$}", label(cell)), |mark| " ".repeat(width) + &mark)
    };
    let rows = (1..=game.height()).rev().zip(cells.chunks(game.width()));
    let mut lines: Vec<String> = rows
        .map(|(number, row)| {
            format!("{number:>margin$} {}", row.iter().map(entry).collect::<String>())
        })
        .collect();
    let letters: String =
        ('a'..='z').take(game.width()).map(|letter| format!(" {letter:>width$}")).collect();
    lines.push(format!("{:margin$} {letters}", ""));
    lines
}
