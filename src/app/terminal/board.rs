//! Boards as text.

use anstyle::{AnsiColor, Style};

use super::Printout;
use crate::rules::{Cell, Layout, Position};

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
        let lines = match position.game().layout() {
            Layout::Row => self.row(position, &symbol, labels),
            Layout::Grid => grid(position, &symbol, labels),
        };
        lines.iter().map(|line| line.trim_end()).collect::<Vec<&str>>().join("\n")
    }

    fn row(&self, position: &Position, symbol: Labels, labels: Option<Labels>) -> Vec<String> {
        let cells: Vec<Cell> = position.game().cells().collect();
        let too_narrow = self.columns.filter(|&columns| 2 * cells.len() - 1 > columns);
        let per_block = too_narrow.map_or(cells.len(), |columns| ((columns + 1) / 20).max(1) * 10);
        let mut lines = Vec::new();
        for (start, block) in (0..).step_by(per_block).zip(cells.chunks(per_block)) {
            let spaced = |label: Labels, blank: &str| -> String {
                block
                    .iter()
                    .map(|&cell| label(cell).unwrap_or_else(|| blank.to_owned()) + " ")
                    .collect()
            };
            if start > 0 {
                lines.push(String::new());
            }
            lines.push(spaced(symbol, "."));
            lines.extend(labels.map(|labels| spaced(labels, " ")));
            let numbers = start..start + block.len();
            lines.push(numbers.clone().map(|number| format!("{} ", number % 10)).collect());
            let tens: Vec<String> =
                numbers.step_by(10).map(|number| format!("{:<18}", number / 10)).collect();
            lines.push(tens.join("| "));
        }
        lines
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
