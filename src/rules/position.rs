//! The marks on a board, whose turn it is and who has won.

use serde::{Deserialize, Serialize};

use super::renju::Supposed;
use super::{Cell, DIRECTIONS, Foul, Game, Offence, Rule, RuleError};

/// What a player writes in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display)]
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
    /// The side to move has no legal move.
    Drawn,
}

/// A position that a game can reach. It has no history, and displays as its picture.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    game: Game,
    marks: Vec<Option<Mark>>,
    marked: usize,
    /// Whether the turn is the other mark's than the number of marks says.
    is_shifted: bool,
    won: bool,
}

impl Position {
    /// The empty board.
    pub fn new(game: Game) -> Position {
        Position { game, marks: vec![None; game.size()], marked: 0, is_shifted: false, won: false }
    }

    /// Checks that a game can reach these marks, given in the picture's order.
    pub(crate) fn from_marks(game: Game, marks: Vec<Option<Mark>>) -> Result<Position, RuleError> {
        let count = |mark: Mark| marks.iter().filter(|&&found| found == Some(mark)).count();
        let crosses = count(Mark::X);
        let noughts = count(Mark::O);
        if game.rule().has_two_marks() && crosses != noughts && crosses != noughts + 1 {
            return Err(RuleError::MarkCounts { crosses, noughts });
        }
        Position::set_up(game, marks, None)
    }

    /// Takes any numbers of marks. Without a `mover`, their sum says whose turn it is.
    pub(crate) fn set_up(
        game: Game,
        marks: Vec<Option<Mark>>,
        mover: Option<Mark>,
    ) -> Result<Position, RuleError> {
        let marked = marks.iter().flatten().count();
        let mut position = Position { game, marks, marked, is_shifted: false, won: false };
        position.is_shifted = mover.is_some_and(|mover| mover != position.mover());
        if let Some(cell) = position.find_forbidden_overline() {
            return Err(RuleError::Forbidden { cell, foul: Foul::Overline });
        }
        let last_mover = position.opponent();
        let waiting_side_won =
            position.mover() != last_mover && position.find_run(position.mover()).is_some();
        match (position.find_run(last_mover), waiting_side_won) {
            (Some(_), true) => return Err(RuleError::BothWon),
            (None, true) => return Err(RuleError::PlayedOn),
            (Some(run), false) if position.last_stone_of(&run).is_none() => {
                return Err(RuleError::PlayedOn);
            }
            (run, false) => position.won = run.is_some(),
        }
        Ok(position)
    }

    /// A stone of an overline that renju forbids. The move that makes five may make one too.
    fn find_forbidden_overline(&self) -> Option<Cell> {
        let board = Supposed::on(self.game, &self.marks);
        let is_in_overline = |&cell: &Cell| {
            self.mark(cell) == Some(Mark::X)
                && DIRECTIONS.into_iter().any(|way| board.run(cell, way).len() > 5)
        };
        let is_judged = self.game.rule() == Rule::Renju && self.find_run(Mark::X).is_none();
        if is_judged { self.game.cells().find(is_in_overline) } else { None }
    }

    /// A cell of the winning run without which nobody has won.
    fn last_stone_of(&self, run: &[Cell]) -> Option<Cell> {
        let ends_the_game = |&cell: &Cell| {
            let mut before = self.clone();
            if let Some(index) = self.game.index(cell) {
                before.marks[index] = None;
            }
            before.find_run(self.opponent()).is_none()
        };
        run.iter().copied().take_while(|_| run.len() < 2 * self.game.run()).find(ends_the_game)
    }

    /// In a game that is won, a stone that can have been its last.
    #[cfg(feature = "service")]
    pub(super) fn winning_stone(&self) -> Option<Cell> {
        self.last_stone_of(&self.winning_run()?)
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
        let crosses_turn =
            !self.game.rule().has_two_marks() || self.marked.is_multiple_of(2) != self.is_shifted;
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
            (false, _) if self.is_restricted() && self.legal_moves().next().is_none() => {
                Status::Drawn
            }
            (false, _) => Status::Playing,
        }
    }

    /// Whether the game has its result.
    pub fn is_over(&self) -> bool {
        self.status() != Status::Playing
    }

    /// Whether the side to move is X in renju.
    fn is_restricted(&self) -> bool {
        self.game.rule() == Rule::Renju && self.mover() == Mark::X
    }

    /// What would be wrong with X's move in a free cell, whoever is to move.
    pub(crate) fn offence(&self, cell: Cell) -> Option<Offence> {
        if self.game.rule() != Rule::Renju {
            return None;
        }
        Supposed::on(self.game, &self.marks).offence(cell)
    }

    fn foul(&self, cell: Cell) -> Option<Foul> {
        if !self.is_restricted() {
            return None;
        }
        self.offence(cell).map(|offence| offence.foul)
    }

    /// The free cells that the side to move may not take, in the picture's order.
    pub fn forbidden(&self) -> Vec<(Cell, Foul)> {
        let judged = self.free_cells().take_while(|_| self.is_restricted());
        judged.filter_map(|cell| Some((cell, self.foul(cell)?))).collect()
    }

    /// The cells that the side to move may take, in the picture's order; none once the game is over.
    pub fn legal_moves(&self) -> impl Iterator<Item = Cell> + '_ {
        self.free_cells().filter(|&cell| self.foul(cell).is_none())
    }

    /// None once the game is won.
    pub(crate) fn free_cells(&self) -> impl Iterator<Item = Cell> + '_ {
        let free = self.marks.iter().enumerate().filter(|(_, mark)| !self.won && mark.is_none());
        free.map(|(index, _)| self.game.cell(index))
    }

    /// Marks a cell for the side to move.
    ///
    /// # Errors
    /// If the cell is off the board, taken or forbidden, or the game is over. The position then
    /// stays as it is.
    pub fn play(&mut self, cell: Cell) -> Result<(), RuleError> {
        let is_free = self.game.index(cell).is_some_and(|index| self.marks[index].is_none());
        if is_free
            && !self.won
            && let Some(foul) = self.foul(cell)
        {
            return Err(RuleError::Forbidden { cell, foul });
        }
        self.put(cell)
    }

    /// Hands the turn over, in a set-up.
    pub(super) fn pass(&mut self) {
        self.is_shifted = !self.is_shifted;
    }

    /// As `play`, but for a stone that is set up, which is never a foul.
    pub(super) fn put(&mut self, cell: Cell) -> Result<(), RuleError> {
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
        if self.won { self.find_run(self.opponent()) } else { None }
    }

    /// The free cells in which `mark` would win at once.
    pub fn winning_moves(&self, mark: Mark) -> Vec<Cell> {
        self.free_cells().filter(|&cell| self.run_through(cell, mark).is_some()).collect()
    }

    /// The winning run that `cell` is part of, or would be part of if it held `mark`.
    pub(crate) fn run_through(&self, cell: Cell, mark: Mark) -> Option<Vec<Cell>> {
        DIRECTIONS.into_iter().find_map(|direction| {
            let neighbour = |steps: isize| self.game.step(cell, direction, steps);
            let holds = |steps: isize| neighbour(steps).and_then(|at| self.mark(at)) == Some(mark);
            let reach = |sign: isize| (1..).take_while(|steps| holds(sign * steps)).count();
            let back = reach(-1);
            let on = reach(1);
            let ends = [-(back as isize) - 1, on as isize + 1];
            let is_shut = ends
                .iter()
                .all(|&steps| neighbour(steps).is_some_and(|at| self.mark(at).is_some()));
            let wins = self.game.is_winning(mark, back + 1 + on, is_shut);
            wins.then(|| (-(back as isize)..=on as isize).filter_map(neighbour).collect())
        })
    }

    fn find_run(&self, mark: Mark) -> Option<Vec<Cell>> {
        let mut own = self.marks.iter().enumerate().filter(|(_, found)| **found == Some(mark));
        own.find_map(|(index, _)| self.run_through(self.game.cell(index), mark))
    }
}
