//! The fixed rules of one game: its board and what wins.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use super::{Cell, Family, Layout, Mark, Rule, RuleError, typed};

/// Steps along a row, a column and the two diagonals, as (right, down).
pub(crate) const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (-1, 1)];

/// A game with its board size, within the limits. It parses from and displays as its name.
///
/// ```
/// use piskvorky::rules::Game;
///
/// assert_eq!("mnk:15,15,5".parse::<Game>()?.to_string(), "gomoku:15");
/// assert!("mnk:3,3,4".parse::<Game>().is_err());
/// # Ok::<(), piskvorky::rules::RuleError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Game {
    rule: Rule,
    width: u32,
    height: u8,
    run: u8,
}

impl Game {
    /// Three in a row on 3×3.
    pub const TICTACTOE: Game = Game { rule: Rule::Freestyle, width: 3, height: 3, run: 3 };
    /// Five or more in a row on 15×15.
    pub const GOMOKU: Game = Game { rule: Rule::Freestyle, width: 15, height: 15, run: 5 };

    /// Renju, which is played on 15×15 only.
    pub const RENJU: Game = Game { rule: Rule::Renju, ..Game::GOMOKU };

    pub(crate) const ROW: Game = Game { rule: Rule::Row, width: 20, height: 1, run: 3 };
    pub(crate) const TREBLECROSS: Game =
        Game { rule: Rule::Treblecross, width: 26, height: 1, run: 3 };

    const LONGEST_ROW: usize = 1 << 20;
    const LONGEST_ROW_OF_TWO_MARKS: usize = 100;
    const LONGEST_SIDE: usize = 26;
    const SHORTEST_RUN: usize = 3;
    pub(crate) const LONGEST_RUN: usize = 8;

    /// Treblecross on a row of 3 to 1,048,576 cells.
    pub fn treblecross(cells: usize) -> Result<Game, RuleError> {
        let least = Self::SHORTEST_RUN;
        let most = Self::LONGEST_ROW;
        if !(least..=most).contains(&cells) {
            return Err(RuleError::RowLength { least, most });
        }
        Ok(Game { rule: Rule::Treblecross, width: cells as u32, height: 1, run: 3 })
    }

    /// X against O on a row of 3 to 100 cells.
    pub fn row(cells: usize) -> Result<Game, RuleError> {
        let least = Self::SHORTEST_RUN;
        let most = Self::LONGEST_ROW_OF_TWO_MARKS;
        if !(least..=most).contains(&cells) {
            return Err(RuleError::RowLength { least, most });
        }
        Ok(Game { width: cells as u32, ..Game::ROW })
    }

    /// `run` or more in a row on a grid. Sides are 1 to 26; `run` is 3 to 8 and must fit.
    pub fn grid(width: usize, height: usize, run: usize) -> Result<Game, RuleError> {
        let side = width.max(height);
        if width.min(height) == 0 || side > Self::LONGEST_SIDE {
            return Err(RuleError::SideLength { most: Self::LONGEST_SIDE });
        }
        let least = Self::SHORTEST_RUN;
        let most = Self::LONGEST_RUN;
        if !(least..=most).contains(&run) {
            return Err(RuleError::RunLength { least, most });
        }
        if run > side {
            return Err(RuleError::RunDoesNotFit { run, side });
        }
        Ok(Game {
            rule: Rule::Freestyle,
            width: width as u32,
            height: height as u8,
            run: run as u8,
        })
    }

    /// Five in a row under a rule, if that rule has such a game on this grid.
    pub fn five_in_a_row(width: usize, height: usize, rule: Rule) -> Result<Game, RuleError> {
        match rule {
            Rule::Renju if (width, height) == (Game::RENJU.width(), Game::RENJU.height()) => {
                Ok(Game::RENJU)
            }
            Rule::Renju => Err(RuleError::RenjuSize),
            Rule::Freestyle | Rule::Exact | Rule::Caro => {
                Ok(Game { rule, ..Game::grid(width, height, Game::GOMOKU.run())? })
            }
            Rule::Treblecross => Game::treblecross(width),
            Rule::Row => Game::row(width),
        }
    }

    /// A grid under a rule that is really played only with five in a row, for brute force.
    #[cfg(test)]
    pub(crate) fn under(self, rule: Rule) -> Game {
        Game { rule, ..self }
    }

    /// What it takes to win.
    pub fn rule(self) -> Rule {
        self.rule
    }

    pub(crate) fn layout(self) -> Layout {
        self.rule.layout()
    }

    pub(crate) fn family(self) -> Family {
        match self.rule {
            Rule::Treblecross => Family::Treblecross,
            Rule::Row => Family::Row,
            Rule::Exact | Rule::Renju | Rule::Caro => Family::Gomoku,
            Rule::Freestyle if self == Game::TICTACTOE => Family::TicTacToe,
            Rule::Freestyle if self.run == Game::GOMOKU.run => Family::Gomoku,
            Rule::Freestyle => Family::Mnk,
        }
    }

    /// Whether a run of so many of one mark wins. It `is_shut` if the other mark touches both ends.
    pub(crate) fn is_winning(self, mark: Mark, length: usize, is_shut: bool) -> bool {
        match self.rule {
            Rule::Treblecross | Rule::Freestyle | Rule::Row => length >= self.run(),
            Rule::Exact => length == self.run(),
            Rule::Renju => length == self.run() || length > self.run() && mark == Mark::O,
            Rule::Caro => length == self.run() && !is_shut,
        }
    }

    /// The number of columns.
    pub fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    pub fn height(self) -> usize {
        usize::from(self.height)
    }

    /// How many marks in a row win: K.
    pub fn run(self) -> usize {
        usize::from(self.run)
    }

    /// The number of cells.
    pub fn size(self) -> usize {
        self.width() * self.height()
    }

    /// Whether both players mark X on a single row.
    pub fn is_treblecross(self) -> bool {
        self.rule == Rule::Treblecross
    }

    /// Every cell in the picture's order: row by row from the top.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.size()).map(move |index| self.cell(index))
    }

    /// The cell in column `x` and row `y`, both from 0 at the top left.
    pub fn cell_at(self, x: usize, y: usize) -> Option<Cell> {
        (x < self.width() && y < self.height()).then(|| self.cell(y * self.width() + x))
    }

    /// A cell's column and row, both from 0 at the top left, if it is on this board.
    pub fn coordinates(self, cell: Cell) -> Option<(usize, usize)> {
        let row = match self.layout() {
            Layout::Row => cell.row,
            Layout::Grid => cell.row.checked_sub(1)?,
        };
        let y = self.height.checked_sub(row)?.checked_sub(1)?;
        (cell.column < self.width).then_some((cell.column as usize, usize::from(y)))
    }

    /// The cell at a place in the picture's order.
    pub(crate) fn cell(self, index: usize) -> Cell {
        let row = match self.layout() {
            Layout::Row => 0,
            Layout::Grid => (self.height() - index / self.width()) as u8,
        };
        Cell { column: (index % self.width()) as u32, row }
    }

    /// A cell's place in the picture's order.
    pub(crate) fn index(self, cell: Cell) -> Option<usize> {
        self.coordinates(cell).map(|(x, y)| y * self.width() + x)
    }

    /// The cell that lies some steps away in a direction, if the board reaches that far.
    pub(crate) fn step(self, from: Cell, direction: (isize, isize), steps: isize) -> Option<Cell> {
        let (x, y) = self.coordinates(from)?;
        let x = x.checked_add_signed(direction.0 * steps)?;
        self.cell_at(x, y.checked_add_signed(direction.1 * steps)?)
    }

    /// Every line of K adjacent cells.
    pub fn lines(self) -> impl Iterator<Item = Vec<Cell>> {
        DIRECTIONS.into_iter().flat_map(move |direction| {
            self.cells().filter_map(move |start| {
                (0..self.run() as isize).map(|steps| self.step(start, direction, steps)).collect()
            })
        })
    }
}

impl fmt::Display for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let width = self.width();
        let height = self.height();
        let run = self.run();
        let is_square = width == height;
        match self.rule {
            Rule::Treblecross => write!(formatter, "treblecross:{width}"),
            Rule::Row => write!(formatter, "row:{width}"),
            Rule::Renju => write!(formatter, "renju"),
            Rule::Caro if is_square => write!(formatter, "caro:{width}"),
            Rule::Caro => write!(formatter, "caro:{width},{height}"),
            Rule::Exact if is_square => write!(formatter, "gomoku-exact:{width}"),
            Rule::Exact => write!(formatter, "gomoku-exact:{width},{height}"),
            Rule::Freestyle if *self == Game::TICTACTOE => write!(formatter, "tictactoe"),
            Rule::Freestyle if is_square && self.family() == Family::Gomoku => {
                write!(formatter, "gomoku:{width}")
            }
            Rule::Freestyle => write!(formatter, "mnk:{width},{height},{run}"),
        }
    }
}

impl fmt::Debug for Game {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// A game as someone named it. A name without a size leaves that to a picture or a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameName {
    game: Game,
    has_size: bool,
}

impl GameName {
    /// The game, at its default size if the name gives none.
    pub fn game(self) -> Game {
        self.game
    }

    /// Whether the name fixes the board.
    pub fn has_size(self) -> bool {
        self.has_size
    }
}

impl FromStr for GameName {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<GameName, RuleError> {
        let game: Game = text.parse()?;
        Ok(GameName { game, has_size: text.contains(':') || game == Game::TICTACTOE })
    }
}

impl FromStr for Game {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Game, RuleError> {
        let unknown = || RuleError::UnknownGame { text: typed::excerpt(text) };
        let (name, sizes) = match text.split_once(':') {
            Some((name, sizes)) => {
                (name, sizes.split([',', 'x', 'X', '×']).map(typed::number).collect())
            }
            None => (text, Some(Vec::new())),
        };
        let name = typed::trim(name).to_ascii_lowercase();
        let five_in_a_row = |width: usize, height: usize| {
            let rule = match name.as_str() {
                "gomoku" => Rule::Freestyle,
                "gomoku-exact" => Rule::Exact,
                "renju" => Rule::Renju,
                "caro" => Rule::Caro,
                _ => return Err(unknown()),
            };
            Game::five_in_a_row(width, height, rule)
        };
        let side = Game::GOMOKU.width();
        match (name.as_str(), sizes.ok_or_else(unknown)?.as_slice()) {
            ("treblecross", []) => Ok(Game::TREBLECROSS),
            ("treblecross", &[cells]) => Game::treblecross(cells),
            ("row", []) => Ok(Game::ROW),
            ("row", &[cells]) => Game::row(cells),
            ("tictactoe" | "tic-tac-toe", []) => Ok(Game::TICTACTOE),
            ("mnk", &[width, height, run]) => Game::grid(width, height, run),
            (_, []) => five_in_a_row(side, side),
            (_, &[side]) => five_in_a_row(side, side),
            (_, &[width, height]) => five_in_a_row(width, height),
            _ => Err(unknown()),
        }
    }
}
