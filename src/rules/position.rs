//! The marks on a board, whose turn it is and who has won.

use serde::Serialize;

use super::{Cell, DIRECTIONS, Game, RuleError};

/// What a player writes in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, strum::Display)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Mark {
    /// The starter's mark, and both players' in Treblecross.
    X,
    /// The second player's mark on a grid.
    O,
}

impl Mark {
    /// The other mark.
    pub fn other(self) -> Mark {
        match self {
            Mark::X => Mark::O,
            Mark::O => Mark::X,
        }
    }
}

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// A move is due.
    Playing,
    /// Whoever moved last has won.
    Won,
    /// The board is full.
    Drawn,
}

/// A position that a game can reach. It has no history, and displays as its picture.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    game: Game,
    marks: Vec<Option<Mark>>,
    marked: usize,
    won: bool,
}

impl Position {
    /// The empty board.
    pub fn new(game: Game) -> Position {
        Position { game, marks: vec![None; game.size()], marked: 0, won: false }
    }

    /// Checks that a game can reach these marks, given in the picture's order.
    pub(crate) fn from_marks(game: Game, marks: Vec<Option<Mark>>) -> Result<Position, RuleError> {
        let count = |mark: Mark| marks.iter().filter(|&&found| found == Some(mark)).count();
        let (crosses, noughts) = (count(Mark::X), count(Mark::O));
        if game.rule().has_two_marks() && crosses != noughts && crosses != noughts + 1 {
            return Err(RuleError::MarkCounts { crosses, noughts });
        }
        let mut position = Position { game, marks, marked: crosses + noughts, won: false };
        let last_mover = position.opponent();
        let waiting_side_won =
            position.mover() != last_mover && position.find_run(position.mover()).is_some();
        match (position.find_run(last_mover), waiting_side_won) {
            (Some(_), true) => return Err(RuleError::BothWon),
            (None, true) => return Err(RuleError::PlayedOn),
            (Some(run), false) if !position.one_move_made(&run) => return Err(RuleError::PlayedOn),
            (run, false) => position.won = run.is_some(),
        }
        Ok(position)
    }

    /// Whether taking back one cell of the run leaves a board on which nobody has won.
    fn one_move_made(&self, run: &[Cell]) -> bool {
        run.len() < 2 * self.game.run()
            && run.iter().filter_map(|&cell| self.game.index(cell)).any(|index| {
                let mut before = self.clone();
                before.marks[index] = None;
                before.find_run(self.opponent()).is_none()
            })
    }

    /// The game being played.
    pub fn game(&self) -> Game {
        self.game
    }

    /// The mark in a cell; `None` if it is free or off the board.
    pub fn mark(&self, cell: Cell) -> Option<Mark> {
        self.marks[self.game.index(cell)?]
    }

    /// The marks in the picture's order.
    pub(crate) fn marks(&self) -> &[Option<Mark>] {
        &self.marks
    }

    /// How many cells have no mark.
    pub fn free_count(&self) -> usize {
        self.marks.len() - self.marked
    }

    /// The mark of the side to move.
    pub fn mover(&self) -> Mark {
        let crosses_turn = !self.game.rule().has_two_marks() || self.marked.is_multiple_of(2);
        if crosses_turn { Mark::X } else { Mark::O }
    }

    /// The mark of the side that moved last.
    pub fn opponent(&self) -> Mark {
        if self.game.rule().has_two_marks() { self.mover().other() } else { Mark::X }
    }

    /// Whether the game goes on.
    pub fn status(&self) -> Status {
        match (self.won, self.free_count()) {
            (true, _) => Status::Won,
            (false, 0) => Status::Drawn,
            (false, _) => Status::Playing,
        }
    }

    /// Whether the game has its result.
    pub fn is_over(&self) -> bool {
        self.status() != Status::Playing
    }

    /// The free cells in the picture's order; none once the game is over.
    pub fn legal_moves(&self) -> impl Iterator<Item = Cell> + '_ {
        let free = self.marks.iter().enumerate().filter(|(_, mark)| !self.won && mark.is_none());
        free.map(|(index, _)| self.game.cell(index))
    }

    /// Marks a cell for the side to move.
    ///
    /// # Errors
    /// If the cell is off the board or taken, or the game is over. The position then stays as it is.
    pub fn play(&mut self, cell: Cell) -> Result<(), RuleError> {
        let index = self.game.index(cell).ok_or(RuleError::OffBoard { cell, game: self.game })?;
        if self.is_over() {
            return Err(RuleError::GameOver { cell });
        }
        if self.marks[index].is_some() {
            return Err(RuleError::Occupied { cell });
        }
        self.won = self.run_through(cell, self.mover()).is_some();
        self.marks[index] = Some(self.mover());
        self.marked += 1;
        Ok(())
    }

    /// The position after a move.
    ///
    /// # Errors
    /// As [`Position::play`].
    pub fn after(&self, cell: Cell) -> Result<Position, RuleError> {
        let mut next = self.clone();
        next.play(cell)?;
        Ok(next)
    }

    /// Takes back a cell, which must be that of the last move.
    pub(super) fn take_back(&mut self, cell: Cell) {
        if let Some(index) = self.game.index(cell) {
            self.marks[index] = None;
            self.marked -= 1;
            self.won = false;
        }
    }

    /// The run that won the game, from one end to the other.
    pub fn winning_run(&self) -> Option<Vec<Cell>> {
        self.won.then(|| self.find_run(self.opponent())).flatten()
    }

    /// The free cells in which `mark` would win at once.
    pub fn winning_moves(&self, mark: Mark) -> Vec<Cell> {
        self.legal_moves().filter(|&cell| self.run_through(cell, mark).is_some()).collect()
    }

    /// The winning run that `cell` is part of, or would be part of if it held `mark`.
    pub(crate) fn run_through(&self, cell: Cell, mark: Mark) -> Option<Vec<Cell>> {
        DIRECTIONS.into_iter().find_map(|direction| {
            let neighbour = |steps: isize| self.game.step(cell, direction, steps);
            let holds = |steps: isize| neighbour(steps).and_then(|at| self.mark(at)) == Some(mark);
            let reach = |sign: isize| (1..).take_while(|steps| holds(sign * steps)).count();
            let (back, on) = (reach(-1), reach(1));
            let wins = self.game.is_winning_length(back + 1 + on);
            wins.then(|| (-(back as isize)..=on as isize).filter_map(neighbour).collect())
        })
    }

    fn find_run(&self, mark: Mark) -> Option<Vec<Cell>> {
        let mut own = self.marks.iter().enumerate().filter(|(_, found)| **found == Some(mark));
        own.find_map(|(index, _)| self.run_through(self.game.cell(index), mark))
    }
}
