//! Puzzles as a sheet to print, with the key on a sheet apart.

use maud::{Markup, html};

use super::words::{Words, args};
use crate::engine::puzzle::Puzzle;
use crate::record::text::move_list;
use crate::rules::{Cell, Layout, Mark, Position};

/// The page has the same styles.
pub const STYLES: &str = include_str!("../../web/styles/worksheet.css");

/// In the picture's units, of which a cell has 10.
const MARGIN: usize = 8;
/// A long row wraps, with room for its numbers.
const ROW_LENGTH: usize = 30;
const ROW_PITCH: usize = 18;

fn mark(mark: Mark) -> Markup {
    html! {
        @match mark {
            Mark::X => path.mark d="M2 2L8 8M8 2L2 8" {},
            Mark::O => circle.mark cx="5" cy="5" r="3.2" {},
        }
    }
}

/// With the moves of a `line` as numbers.
fn board(position: &Position, line: &[Cell]) -> Markup {
    let game = position.game();
    let is_row = game.layout() == Layout::Row;
    let columns = if is_row { game.width().min(ROW_LENGTH) } else { game.width() };
    let pitch = if is_row { ROW_PITCH } else { 10 };
    let rows = game.size().div_ceil(columns);
    let frame = format!("0 0 {} {}", MARGIN + 10 * columns + 1, pitch * (rows - 1) + 10 + MARGIN);
    html! {
        svg viewBox=(frame) role="img" aria-label=(position) {
            @for (index, cell) in game.cells().enumerate() {
                @let column = index % columns;
                @let row = index / columns;
                @let name = cell.to_string();
                g transform=(format!("translate({} {})", MARGIN + 10 * column, 1 + pitch * row)) {
                    rect width="10" height="10" {}
                    @if let Some(present) = position.mark(cell) { (mark(present)) }
                    @if let Some(number) = line.iter().position(|&played| played == cell) {
                        text.number x="5" y="7.2" { (number + 1) }
                    }
                    @if is_row {
                        text x="5" y="15" { (name) }
                    } @else {
                        @if row == rows - 1 { text x="5" y="15" { (name[..1]) } }
                        @if column == 0 { text x="-4" y="6.6" { (name[1..]) } }
                    }
                }
            }
        }
    }
}

fn answer(puzzle: &Puzzle, words: &Words) -> String {
    let line = move_list(&puzzle.task.line);
    let solution = words.format("page-puzzle-solution", args!(line));
    let others: Vec<Cell> =
        puzzle.solutions.iter().copied().filter(|&cell| cell != puzzle.task.line[0]).collect();
    if others.is_empty() {
        return solution;
    }
    let cells = move_list(&others).replace(' ', ", ");
    format!("{solution}. {}", words.format("worksheet-also", args!(cells)))
}

pub fn content(puzzles: &[Puzzle], words: &Words) -> Markup {
    let game = puzzles.first().map(|puzzle| puzzle.task.position.game());
    let is_row = game.is_some_and(|game| game.layout() == Layout::Row);
    let is_small = game.is_some_and(|game| game.width() <= 6);
    html! {
        section.worksheet.rows[is_row].small[is_small] {
            h1 { (words.say("page-mode-puzzles")) }
            p { (words.say("worksheet-name")) }
            @if let Some(game) = game { p { (words.rule(game)) " " (words.say("worksheet-task")) } }
            @for (number, puzzle) in (1..).zip(puzzles) {
                figure {
                    figcaption { b { (number) ". " } (words.puzzle_task(&puzzle.task)) }
                    (board(&puzzle.task.position, &[]))
                }
            }
        }
        section.worksheet.key.rows[is_row].small[is_small] {
            h1 { (words.say("worksheet-key")) }
            @for (number, puzzle) in (1..).zip(puzzles) {
                figure {
                    figcaption { b { (number) ". " } (answer(puzzle, words)) }
                    (board(&puzzle.task.position, &puzzle.task.line))
                }
            }
        }
    }
}
