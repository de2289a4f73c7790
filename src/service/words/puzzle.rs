//! A puzzle's hints, and the answers to its moves, as sentences.

use serde::Serialize;

use super::reasons::span;
use super::{Words, args};
use crate::engine::puzzle::{Judgement, Task};
use crate::engine::{Reason, Solution, Value};
use crate::record::text::move_list;
use crate::rules::{Cell, Layout, Position};

/// On a row, a hint narrows the move down to so many cells.
const STRETCH: usize = 6;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Hint {
    pub text: String,
    /// Where the move is.
    cells: Vec<Cell>,
}

/// The stretch of a row, or the row of a grid, that holds a cell.
fn area(position: &Position, cell: Cell) -> Vec<Cell> {
    let game = position.game();
    let length = if game.layout() == Layout::Row { STRETCH } else { game.width() };
    let first = game.index(cell).unwrap_or(0) / length * length;
    game.cells().skip(first).take(length).collect()
}

impl Words {
    pub fn puzzle_task(&self, task: &Task) -> String {
        let count = task.win_in;
        let mark = task.position.mover().to_string();
        let has_two_marks = task.position.game().rule().has_two_marks();
        self.format(
            if has_two_marks { "page-puzzle-task" } else { "page-puzzle-task-row" },
            args!(count, mark),
        )
    }

    /// The idea, then the part of the board, then the cell.
    pub fn hints(&self, task: &Task) -> Vec<Hint> {
        let cells = area(&task.position, task.line[0]);
        let cell = task.line[0].to_string();
        let area = span(cells[0], cells[cells.len() - 1]);
        vec![
            Hint { text: self.say(&format!("puzzle-idea-{}", task.theme)), cells: Vec::new() },
            Hint { text: self.format("puzzle-area", args!(area)), cells },
            Hint {
                text: self.format("dialogue-hint", args!(cell)),
                cells: task.line[..1].to_vec(),
            },
        ]
    }

    /// The answer to a move that was to win within `count` moves.
    pub fn judgement(
        &self,
        position: &Position,
        cell: Cell,
        count: u8,
        judgement: &Judgement,
    ) -> Vec<String> {
        let about = |key: &str, reply: Cell| {
            let cell = cell.to_string();
            let reply = reply.to_string();
            self.format(key, args!(cell, reply, count))
        };
        match judgement {
            Judgement::Solved => Vec::new(),
            Judgement::Right { reply, .. } => vec![about("puzzle-right", *reply)],
            Judgement::Slower { reply } => vec![about("puzzle-slower", *reply)],
            Judgement::LikelySlower { reply } => vec![about("puzzle-likely-slower", *reply)],
            Judgement::NoSuchWin { by } => {
                let cell = cell.to_string();
                let by = by.to_string();
                vec![self.format("puzzle-no-such-win", args!(cell, by))]
            }
            Judgement::Wrong(defence) => match defence.best_move() {
                Some(reply) => {
                    [vec![about("puzzle-wrong", reply)], self.refuted(position, reply, defence)]
                        .concat()
                }
                None => self.reason(position.game(), &defence.reason),
            },
        }
    }

    /// What the reply does, and how the game then stands.
    fn refuted(&self, position: &Position, reply: Cell, defence: &Solution) -> Vec<String> {
        let game = position.game();
        let name = reply.to_string();
        let cell = name.as_str();
        let mut sentences = Vec::new();
        // The other reasons speak to the defender, or of moves that it does not make.
        for reason in std::iter::once(&defence.reason).chain(&defence.notes) {
            match reason {
                Reason::MustBlock { .. } | Reason::MustParry { .. } | Reason::Faces { .. }
                    if sentences.is_empty() =>
                {
                    sentences.push(self.format("puzzle-parried", args!(cell)));
                }
                Reason::Looms { cells, .. } if cells.contains(&reply) && sentences.is_empty() => {
                    sentences.push(self.format("puzzle-taken", args!(cell)));
                }
                Reason::WinsNow { .. }
                | Reason::Fork { .. }
                | Reason::Threatens { .. }
                | Reason::Pairing { .. }
                | Reason::AllLinesDead => {
                    sentences.extend(self.reason(game, reason));
                }
                Reason::NimSum { .. } => {
                    sentences.extend(self.reason(game, reason).into_iter().skip(1))
                }
                _ => {}
            }
        }
        let line = move_list(&defence.line);
        let verdict = self.verdict(defence.verdict, position.opponent());
        sentences.extend(match defence.verdict.value() {
            Some(Value::Win) if defence.line.len() > 1 => {
                Some(self.format("puzzle-now-lost", args!(line)))
            }
            Some(Value::Draw) => Some(self.say("puzzle-now-drawn")),
            Some(Value::Win | Value::Loss) => None,
            None => Some(self.format("puzzle-now-open", args!(verdict))),
        });
        sentences
    }
}
