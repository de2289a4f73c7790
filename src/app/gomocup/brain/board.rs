//! The board as the protocol has it: points, and stones that are the brain's or its opponent's.

use super::{english, numbers};
use crate::rules::{Cell, Game, Mark, Position, Rule};

const SMALLEST_SIDE: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Brain,
    Opponent,
}

pub struct Board {
    /// For its size alone.
    grid: Game,
    /// Whether points give the row first, as Yixin-Board's do.
    is_transposed: bool,
    /// In the order given.
    stones: Vec<(Cell, Owner)>,
}

impl Board {
    pub fn new([width, height]: [usize; 2], is_transposed: bool) -> Result<Board, String> {
        if width.min(height) < SMALLEST_SIDE {
            return Err(format!("a side must be at least {SMALLEST_SIDE} cells long"));
        }
        Ok(Board {
            grid: Game::five_in_a_row(width, height, Rule::Freestyle).map_err(english)?,
            is_transposed,
            stones: Vec::new(),
        })
    }

    pub fn game(&self, rule: Rule) -> Result<Game, String> {
        Game::five_in_a_row(self.grid.width(), self.grid.height(), rule).map_err(english)
    }

    pub fn cell(&self, [first, second]: [usize; 2]) -> Result<Cell, String> {
        let (x, y) = if self.is_transposed { (second, first) } else { (first, second) };
        self.grid.cell_at(x, y).ok_or_else(|| format!("{first},{second} is off the board"))
    }

    pub fn point(&self, cell: Cell) -> [usize; 2] {
        let (x, y) = self.grid.coordinates(cell).unwrap_or_default();
        if self.is_transposed { [y, x] } else { [x, y] }
    }

    pub fn name(&self, cell: Cell) -> String {
        let [first, second] = self.point(cell);
        format!("{first},{second}")
    }

    /// Yixin-Board's fork gives the row first even after `start N`. It shows who it is only later.
    pub fn put_rows_first(&mut self) {
        if self.is_transposed || self.grid.width() != self.grid.height() {
            return;
        }
        self.is_transposed = true;
        for (cell, _) in &mut self.stones {
            let (x, y) = self.grid.coordinates(*cell).unwrap_or_default();
            *cell = self.grid.cell_at(y, x).unwrap_or(*cell);
        }
    }

    /// In the order given.
    pub fn cells(&self) -> Vec<Cell> {
        self.stones.iter().map(|&(cell, _)| cell).collect()
    }

    pub fn clear(&mut self) {
        self.stones.clear();
    }

    pub fn put(&mut self, cell: Cell, owner: Owner) -> Result<(), String> {
        if self.stones.iter().any(|&(taken, _)| taken == cell) {
            return Err(format!("{} is taken", self.name(cell)));
        }
        self.stones.push((cell, owner));
        Ok(())
    }

    pub fn take_back(&mut self, cell: Cell) -> Result<(), String> {
        let index = self.stones.iter().position(|&(taken, _)| taken == cell);
        self.stones.remove(index.ok_or("there is no stone to take back")?);
        Ok(())
    }

    pub fn load(&mut self, block: &[String]) -> Result<(), String> {
        self.clear();
        block.iter().try_for_each(|line| match numbers(line) {
            Some([x, y, 1]) => self.put(self.cell([x, y])?, Owner::Brain),
            Some([x, y, 2]) => self.put(self.cell([x, y])?, Owner::Opponent),
            _ => Err(format!("expected X,Y,1 or X,Y,2 but got {line}")),
        })
    }

    /// How many more stones the opponent has than the brain.
    fn arrears(&self) -> isize {
        self.stones.iter().map(|&(_, owner)| if owner == Owner::Opponent { 1 } else { -1 }).sum()
    }

    /// The position with the brain to move. Where the counts do not give its mark, the first stone
    /// is X's.
    pub fn position(&self, rule: Rule) -> Result<Position, String> {
        let own = match (self.arrears(), self.stones.first()) {
            (0, _) => Mark::X,
            (1, _) | (_, Some((_, Owner::Opponent))) => Mark::O,
            _ => Mark::X,
        };
        self.with_marks(rule, own, own)
    }

    /// The position if it is black's turn, whoever plays black. The first stone is black.
    pub fn at_blacks_turn(&self, rule: Rule) -> Result<Option<Position>, String> {
        let (own, blacks_lead) = match self.stones.first() {
            Some((_, Owner::Opponent)) => (Mark::O, self.arrears()),
            _ => (Mark::X, -self.arrears()),
        };
        if blacks_lead == 1 { Ok(None) } else { self.with_marks(rule, own, Mark::X).map(Some) }
    }

    fn with_marks(&self, rule: Rule, own: Mark, mover: Mark) -> Result<Position, String> {
        let mut marks = vec![None; self.grid.size()];
        for (index, owner) in
            self.stones.iter().filter_map(|&(cell, owner)| Some((self.grid.index(cell)?, owner)))
        {
            marks[index] = Some(if owner == Owner::Brain { own } else { own.other() });
        }
        Position::set_up(self.game(rule)?, marks, Some(mover)).map_err(english)
    }
}
