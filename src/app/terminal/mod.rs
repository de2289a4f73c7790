//! Whole answers laid out for a terminal or a pipe.

mod board;
mod layout;
mod review;

use std::cmp::Reverse;

use crate::engine::{self, Analysis, Level, MoveValue, Reason, Solution, Value};
use crate::record::text::move_list;
use crate::rules::{Cell, Layout, Position};
use crate::service::words::{Words, args, span};

/// Up to this many free cells, every one gets a row in the table of moves.
const FULL_TABLE: usize = 36;

#[derive(Clone, Copy)]
pub struct Printout {
    pub words: &'static Words,
    /// The window's width; `None` in a pipe.
    pub columns: Option<usize>,
    pub colour: bool,
}

fn symbol(found: &MoveValue) -> &'static str {
    match found.verdict.value() {
        Some(Value::Win) => "+",
        Some(Value::Draw) => "=",
        Some(Value::Loss) => "-",
        None => "?",
    }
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
                Reason::Pairing { pairs, after, .. } => {
                    parts.extend(self.pairing(position, pairs, *after))
                }
                Reason::ForcedWin { cells } | Reason::ForcedLoss { cells }
                    if position.game().size() > FULL_TABLE =>
                {
                    parts.push(self.numbered(position, cells));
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

    /// The board with every move's value, and why. `with_ratings` adds the classroom figures.
    pub fn analysis(&self, position: &Position, analysis: &Analysis, with_ratings: bool) -> String {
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
            place.ok().map(|place| symbol(&analysis.moves[place]).to_owned())
        };
        let mut used: Vec<&str> = vec!["+", "=", "-", "?"];
        used.retain(|&wanted| analysis.moves.iter().any(|found| symbol(found) == wanted));
        let meaning = |symbol: &str| match symbol {
            "+" => "value-win",
            "=" => "value-draw",
            "-" => "value-loss",
            _ => "value-unknown",
        };
        let legend: Vec<String> = used
            .iter()
            .map(|&symbol| format!("{symbol} {}", self.words.say(meaning(symbol))))
            .collect();
        let mut parts =
            vec![format!("{}\n{}", self.board(position, None, Some(&value)), legend.join("   "))];
        if analysis.moves.len() > FULL_TABLE && game.layout() == Layout::Grid {
            parts.push(self.best_few(position, analysis));
        } else if with_ratings && Level::Rating.plays(game) {
            parts.push(self.rating_table(position, analysis));
        }
        parts.push(self.explained(
            position,
            &analysis.solution,
            self.words.analysis(position, analysis),
        ));
        parts.join("\n\n")
    }

    fn rating_table(&self, position: &Position, analysis: &Analysis) -> String {
        let (lines, ratings) = (engine::rated_lines(position), engine::ratings(position));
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
                self.words.verdict(found.verdict),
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

    fn best_few(&self, position: &Position, analysis: &Analysis) -> String {
        let ratings = engine::ratings(position);
        let mut best: Vec<_> = analysis.moves.iter().zip(ratings).collect();
        best.sort_by_key(|(found, (_, rating))| {
            Reverse((found.verdict.merit(), !found.line.is_empty(), *rating))
        });
        let mut rows = Vec::new();
        for (found, (cell, rating)) in best.into_iter().take(4) {
            rows.push(vec![
                cell.to_string(),
                self.words.verdict(found.verdict),
                rating.to_string(),
                move_list(&found.line),
            ]);
        }
        self.table(&["table-cell", "table-value", "table-rating", "table-play"], rows)
    }
}
