//! A game's cells and lines, as a certificate numbers them.

use std::collections::HashMap;

use super::set::Set;
use crate::rules::{DIRECTIONS, Game};

/// Runs `$job` with the constant `$words` set to enough words for a game's cells and lines.
macro_rules! with_words {
    ($game:expr, $words:ident => $job:expr) => {
        match $game.size().max($game.lines().count()) {
            ..=128 => {
                const $words: usize = 2;
                $job
            }
            ..=256 => {
                const $words: usize = 4;
                $job
            }
            ..=576 => {
                const $words: usize = 9;
                $job
            }
            _ => {
                const $words: usize = 38;
                $job
            }
        }
    };
}
pub(crate) use with_words;

pub(crate) struct Line<const N: usize> {
    pub(crate) cells: Set<N>,
    /// The cells just beyond its ends.
    pub(crate) flanks: Set<N>,
}

/// The image of each cell and each line.
pub(crate) struct Symmetry {
    pub(crate) cells: Vec<usize>,
    pub(crate) lines: Vec<usize>,
}

pub(crate) struct Board<const N: usize> {
    pub(crate) game: Game,
    pub(crate) cells: Set<N>,
    /// By direction, then by the row in that direction, then along it.
    pub(crate) lines: Vec<Line<N>>,
    /// By cell, the lines through it.
    pub(crate) through: Vec<Set<N>>,
    /// By cell, the lines of which it is a flank.
    pub(crate) beside: Vec<Set<N>>,
    /// The identity comes first.
    pub(crate) symmetries: Vec<Symmetry>,
}

impl<const N: usize> Board<N> {
    pub(crate) fn new(game: Game) -> Board<N> {
        let mut lines = Vec::new();
        for direction in DIRECTIONS {
            for start in game.cells().filter(|&cell| game.step(cell, direction, -1).is_none()) {
                let at = |steps: isize| game.index(game.step(start, direction, steps)?);
                let run = game.run() as isize;
                for first in (0..).take_while(|first| at(first + run - 1).is_some()) {
                    lines.push(Line {
                        cells: (first..first + run).filter_map(at).collect(),
                        flanks: [first - 1, first + run].into_iter().filter_map(at).collect(),
                    });
                }
            }
        }
        let by_cell = |part: fn(&Line<N>) -> Set<N>| {
            let holders =
                |cell| (0..lines.len()).filter(|&line| part(&lines[line]).has(cell)).collect();
            (0..game.size()).map(holders).collect()
        };
        let through = by_cell(|line| line.cells);
        let beside = by_cell(|line| line.flanks);
        let numbers: HashMap<Set<N>, usize> =
            lines.iter().map(|line| line.cells).zip(0..).collect();
        let with_lines = |cells: Vec<usize>| {
            let image =
                |line: &Line<N>| numbers[&line.cells.iter().map(|cell| cells[cell]).collect()];
            Symmetry { lines: lines.iter().map(image).collect(), cells }
        };
        let identity = (0..game.size()).collect();
        let symmetries = [identity].into_iter().chain(game.symmetries()).map(with_lines).collect();
        Board { game, cells: (0..game.size()).collect(), lines, through, beside, symmetries }
    }
}
