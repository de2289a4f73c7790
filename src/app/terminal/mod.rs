//! Whole answers laid out for a terminal or a pipe.

mod board;
mod layout;
mod review;

use std::collections::HashMap;
use std::io::{self, Write};

use crate::engine::{
    Analysis, MoveValue, Reason, RowAnalysis, Solution, USUAL_LINES, Value, Verdict,
};
use crate::players::Level;
use crate::record::text::move_list;
use crate::rules::{Cell, Layout, Position};
use crate::search::shallow::rating;
use crate::service::words::{Words, args, as_good, span};

/// Up to this many free cells, every one gets a row in the table of moves.
const FULL_TABLE: usize = 36;

#[derive(Clone, Copy)]
pub struct Printout {
    pub words: &'static Words,
    /// The window's width; `None` in a pipe.
    pub columns: Option<usize>,
    pub colour: bool,
}

/// Each value with its sign on the board and its message.
const SIGNS: [(Option<Value>, &str, &str); 4] = [
    (Some(Value::Win), "+", "value-win"),
    (Some(Value::Draw), "=", "value-draw"),
    (Some(Value::Loss), "-", "value-loss"),
    (None, "?", "value-unknown"),
];

fn sign(verdict: Verdict) -> Option<String> {
    SIGNS
        .iter()
        .find(|(value, ..)| *value == verdict.value())
        .map(|(_, sign, _)| (*sign).to_owned())
}

impl Printout {
    /// A printout for standard output as it is now: the window may have changed since the last one.
    pub fn new(words: &'static Words, on_terminal: bool) -> Printout {
        let width = || terminal_size::terminal_size().map_or(80, |(width, _)| usize::from(width.0));
        // `anstream` takes the colours out again where NO_COLOR or the terminal says so.
        Printout { words, columns: on_terminal.then(width), colour: on_terminal }
    }

    pub fn solution(&self, position: &Position, solution: &Solution) -> String {
        self.explained(position, solution, self.words.explanation(position, solution))
    }

    /// The method behind a solution, to go after it; often there is none.
    pub fn theory(&self, solution: &Solution) -> String {
        let paragraphs = self.words.theory(solution).into_iter();
        paragraphs.map(|paragraph| format!("\n\n{}", self.paragraph(&paragraph))).collect()
    }

    /// The conclusion, the paragraphs of `text`, and the diagrams that the reasons call for.
    fn explained(&self, position: &Position, solution: &Solution, mut text: Vec<String>) -> String {
        text.insert(0, self.words.conclusion(position, solution));
        let mut parts: Vec<String> =
            text.iter().map(|paragraph| self.paragraph(paragraph)).collect();
        for reason in std::iter::once(&solution.reason).chain(&solution.notes) {
            match reason {
                // Under a row there is room for one character only.
                _ if position.game().layout() == Layout::Row => {}
                Reason::Pairing { pairs, after, .. } => {
                    parts.extend(self.pairing(position, pairs, *after))
                }
                Reason::ForcedWin { cells } | Reason::ForcedLoss { cells }
                    if position.game().size() > FULL_TABLE =>
                {
                    parts.push(self.numbered(position, cells));
                }
                Reason::Defences { is_threatened: Some(true), cells, undecided, .. }
                    if cells.len() + undecided.len() > 0 =>
                {
                    parts.push(self.defences(position, cells, undecided));
                }
                _ => {}
            }
        }
        parts.join("\n")
    }

    /// The pairs, each as one number in two cells.
    fn pairing(
        &self,
        position: &Position,
        pairs: &[[Cell; 2]],
        after: Option<Cell>,
    ) -> Option<String> {
        let shown = after.map_or(Ok(position.clone()), |cell| position.after(cell)).ok()?;
        let number = |cell: Cell| {
            pairs.iter().position(|pair| pair.contains(&cell)).map(|index| (index + 1).to_string())
        };
        Some(format!(
            "\n{}\n{}",
            self.words.say("diagram-pairs"),
            self.board(&shown, None, Some(&number))
        ))
    }

    fn defences(&self, position: &Position, defences: &[Cell], undecided: &[Cell]) -> String {
        let sign = |cell: Cell| {
            let sign = if defences.contains(&cell) {
                Some("!")
            } else {
                undecided.contains(&cell).then_some("?")
            };
            sign.map(str::to_owned)
        };
        format!(
            "\n{}\n{}",
            self.words.say("diagram-defences"),
            self.board(position, None, Some(&sign))
        )
    }

    fn numbered(&self, position: &Position, line: &[Cell]) -> String {
        let number = |cell: Cell| {
            line.iter().position(|&played| played == cell).map(|index| (index + 1).to_string())
        };
        let mark = position.mover().to_string();
        format!(
            "\n{}\n{}",
            self.words.format("diagram-line", args!(mark)),
            self.board(position, None, Some(&number))
        )
    }

    /// The board with every move's value, and why. `with_ratings` adds the classroom figures, and
    /// `lines` asks for so many of the best moves on a board of any size.
    pub fn analysis(
        &self,
        position: &Position,
        analysis: &Analysis,
        with_ratings: bool,
        lines: Option<usize>,
    ) -> String {
        let game = position.game();
        if position.is_over() {
            return format!(
                "{}\n{}",
                self.board(position, None, None),
                self.solution(position, &analysis.solution)
            );
        }
        let value = |cell: Cell| {
            let place = analysis
                .moves
                .binary_search_by_key(&game.index(cell), |found| game.index(found.cell));
            sign(analysis.moves[place.ok()?].verdict)
        };
        let legend =
            self.legend(|value| analysis.moves.iter().any(|found| found.verdict.value() == value));
        let mut parts = vec![format!("{}\n{legend}", self.board(position, None, Some(&value)))];
        if lines.is_some() || analysis.moves.len() > FULL_TABLE && game.layout() == Layout::Grid {
            parts.push(self.best_few(position, analysis, lines.unwrap_or(USUAL_LINES)));
        } else if with_ratings && Level::Rating.plays(game) {
            parts.push(self.rating_table(position, analysis));
        }
        let others = as_good(&analysis.solution, &analysis.moves);
        parts.push(self.compared(position, &analysis.solution, &others));
        parts.join("\n\n")
    }

    /// Writes what `analysis` would give, without holding all of it.
    pub fn write_row(
        &self,
        position: &Position,
        row: &RowAnalysis,
        output: &mut impl Write,
    ) -> io::Result<()> {
        let mut written = Ok(());
        self.each_board_line(position, None, Some(&|cell| sign(row.verdict(cell)?)), &mut |line| {
            if written.is_ok() {
                written = writeln!(output, "{line}");
            }
        });
        written?;
        let legend = self.legend(|value| row.moves().any(|found| found.verdict.value() == value));
        let others = as_good(&row.solution, row.moves());
        write!(output, "{legend}\n\n{}", self.compared(position, &row.solution, &others))
    }

    fn compared(&self, position: &Position, solution: &Solution, others: &[Cell]) -> String {
        self.explained(position, solution, self.words.analysis(position, solution, others))
    }

    fn legend(&self, is_used: impl Fn(Option<Value>) -> bool) -> String {
        let used = SIGNS.iter().filter(|(value, ..)| is_used(*value));
        used.map(|(_, sign, key)| format!("{sign} {}", self.words.say(key)))
            .collect::<Vec<String>>()
            .join("   ")
    }

    fn rating_table(&self, position: &Position, analysis: &Analysis) -> String {
        let lines = rating::rated_lines(position);
        let ratings = rating::ratings(position);
        let mut rows = Vec::new();
        for (found, (cell, rating)) in analysis.moves.iter().zip(&ratings) {
            let through = lines.iter().filter(|line| line.cells.contains(cell));
            let terms = through.map(|line| {
                format!(
                    "{} ({})",
                    line.rating,
                    span(line.cells[0], line.cells[line.cells.len() - 1])
                )
            });
            let sum = terms.collect::<Vec<String>>().join(" + ");
            rows.push(vec![
                cell.to_string(),
                self.words.verdict(found.verdict, position.mover()),
                rating.to_string(),
                sum,
            ]);
        }
        let table = self.table(&["table-cell", "table-value", "table-rating", "table-lines"], rows);
        match self.words.misleading_rating(position, analysis) {
            Some(warning) => format!("{table}\n{}", self.paragraph(&warning)),
            None => table,
        }
    }

    fn best_few(&self, position: &Position, analysis: &Analysis, lines: usize) -> String {
        let ratings: HashMap<Cell, u32> = rating::ratings(position).into_iter().collect();
        let row = |found: &MoveValue| {
            let rating = ratings.get(&found.cell).map(u32::to_string).unwrap_or_default();
            vec![
                found.cell.to_string(),
                self.words.verdict(found.verdict, position.mover()),
                rating,
                move_list(&found.line),
            ]
        };
        let rows = analysis.best_few(position, lines).into_iter().map(row).collect();
        self.table(&["table-cell", "table-value", "table-rating", "table-play"], rows)
    }
}
