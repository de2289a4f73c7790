//! A position boiled down to the cells and lines that still matter.

use crate::rules::{Cell, DIRECTIONS, Mark, Position, Rule};

/// A line that one side can still complete, as numbers of free cells.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct OpenLine {
    pub cells: Vec<usize>,
    /// Where an overline does not win: the free cells at its ends, which would spoil it.
    pub flanks: Vec<usize>,
}

pub struct Layout {
    /// The free cells that matter. The rest of the layout numbers them by their place here.
    pub cells: Vec<Cell>,
    /// X's lines and O's. Those that overlap along one row, column or diagonal are adjacent.
    pub lines: [Vec<OpenLine>; 2],
    /// The reflections and rotations that leave the position as it is.
    pub symmetries: Vec<Vec<usize>>,
}

/// What a run of more than K marks does. The prover is sound for the rules that this describes.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Overline {
    Wins,
    Spoils,
}

impl Overline {
    fn under(rule: Rule) -> Option<Overline> {
        match rule {
            Rule::Freestyle | Rule::Row => Some(Overline::Wins),
            Rule::Exact => Some(Overline::Spoils),
            Rule::Treblecross | Rule::Renju | Rule::Caro => None,
        }
    }
}

/// Each line without an enemy mark, as its free cells and its free flanks.
pub fn open_lines(position: &Position, mark: Mark) -> Vec<[Vec<Cell>; 2]> {
    let game = position.game();
    let run = game.run();
    let has_flanks = Overline::under(game.rule()) == Some(Overline::Spoils);
    let is_free = |cell: &Cell| position.mark(*cell).is_none();
    let mut lines = Vec::new();
    for direction in DIRECTIONS {
        for start in game.cells().filter(|&cell| game.step(cell, direction, -1).is_none()) {
            let row: Vec<Cell> =
                (0..).map_while(|steps| game.step(start, direction, steps)).collect();
            for (offset, window) in row.windows(run).enumerate() {
                let ends =
                    [offset.wrapping_sub(1), offset + run].map(|index| row.get(index).copied());
                let flanks = || ends.into_iter().flatten().filter(|_| has_flanks);
                let blocked = window.iter().any(|&cell| position.mark(cell) == Some(mark.other()));
                if !blocked && flanks().all(|cell| position.mark(cell) != Some(mark)) {
                    let free = window.iter().copied().filter(is_free).collect();
                    lines.push([free, flanks().filter(is_free).collect()]);
                }
            }
        }
    }
    lines
}

/// The symmetries of a position other than the identity, each as every cell's image by index.
pub fn symmetries(position: &Position) -> Vec<Vec<usize>> {
    let keeps_marks = |images: &Vec<usize>| {
        images.iter().zip(position.marks()).all(|(&image, mark)| position.marks()[image] == *mark)
    };
    position.game().symmetries().filter(keeps_marks).collect()
}

impl Layout {
    /// The layout, unless the rule is not the prover's or more than `most` cells matter.
    pub fn of(position: &Position, most: usize) -> Option<Layout> {
        let game = position.game();
        Overline::under(game.rule())?;
        let open = [Mark::X, Mark::O].map(|mark| open_lines(position, mark));
        // A cell on no open line is only a way to pass, which never helps: a further mark cannot
        // hurt its owner. Where it can, by making an overline, every free cell matters.
        let has_flanks = open.iter().flatten().any(|[_, flanks]| !flanks.is_empty());
        let mut cells: Vec<Cell> = if has_flanks {
            position.legal_moves().collect()
        } else {
            open.iter().flatten().flat_map(|[cells, _]| cells).copied().collect()
        };
        cells.sort_unstable();
        cells.dedup();
        if cells.len() > most {
            return None;
        }
        let number = |cell: Cell| cells.binary_search(&cell).ok();
        let numbers = |list: Vec<Cell>| list.into_iter().filter_map(number).collect();
        let renumber = |[cells, flanks]: [Vec<Cell>; 2]| OpenLine {
            cells: numbers(cells),
            flanks: numbers(flanks),
        };
        let lines = open.map(|lines| lines.into_iter().map(renumber).collect());
        let restrict = |images: Vec<usize>| {
            cells.iter().map(|&cell| number(game.cell(images[game.index(cell)?]))).collect()
        };
        let symmetries = symmetries(position).into_iter().filter_map(restrict).collect();
        Some(Layout { cells, lines, symmetries })
    }
}
