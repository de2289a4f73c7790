//! Puzzles: positions from the engine's own games with a proven win in so many moves and no fewer.

mod attempt;
mod search;
mod theme;

pub use self::attempt::Judgement;
pub use self::search::{PuzzleLength, PuzzleSearch};
pub use self::theme::Theme;
use crate::rules::{Cell, Game, History, Position, Rule};
use crate::search::Clock;
use crate::search::limits::clock::{Budget, Stopped};
use crate::search::win_in_n::{self, Attacks, WinInN, after};

/// The most moves of the solver's own that a puzzle takes.
pub const LONGEST_PUZZLE: u8 = win_in_n::MOST_MOVES;

/// What is left to do in a puzzle.
#[derive(Clone, Debug, PartialEq)]
pub struct Task {
    pub position: Position,
    /// The solver's own moves, the winning one included.
    pub win_in: u8,
    /// One such win against the longest defence.
    pub line: Vec<Cell>,
    /// That line's.
    pub theme: Theme,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// The game that led to it.
    pub history: History,
    pub task: Task,
    /// Every first move that wins in time, in the picture's order.
    pub solutions: Vec<Cell>,
}

/// A search with its root, for questions that concern whole lines.
struct Solver<'a> {
    root: &'a Position,
    search: Box<dyn WinInN>,
    budget: Budget<'a>,
}

impl<'a> Solver<'a> {
    /// For a game that has puzzles, in which a move is due.
    fn new(root: &'a Position, attacks: Attacks, budget: Budget<'a>) -> Solver<'a> {
        Solver { root, search: win_in_n::search_from(root, attacks), budget }
    }

    fn wins(&mut self, line: &[Cell], moves: u8) -> Result<bool, Stopped> {
        self.search.wins(line, moves, &mut self.budget)
    }

    /// The fewest further moves in which the solver wins after a line, if `most` are enough.
    fn distance(&mut self, line: &[Cell], most: u8) -> Result<Option<u8>, Stopped> {
        for moves in 1..=most {
            if self.wins(line, moves)? {
                return Ok(Some(moves));
            }
        }
        Ok(None)
    }

    /// The first move after a line with which the answer to `wins` is the one `wanted`.
    fn next_move(&mut self, line: &[Cell], moves: u8, wanted: bool) -> Result<Cell, Stopped> {
        for cell in self.search.moves(line) {
            if self.wins(&[line, &[cell]].concat(), moves)? == wanted {
                return Ok(cell);
            }
        }
        Err(Stopped)
    }

    /// Goes on with a line after which the solver needs exactly `moves`, against the longest defence.
    fn complete(&mut self, mut line: Vec<Cell>, mut moves: u8) -> Result<Vec<Cell>, Stopped> {
        loop {
            if line.len() % 2 == 1 {
                line.push(self.next_move(&line, moves - 1, false)?);
            } else if moves > 1 {
                moves -= 1;
                line.push(self.next_move(&line, moves, true)?);
            } else {
                let last = after(self.root, &line);
                line.extend(last.winning_moves(last.mover()).first());
                return Ok(line);
            }
        }
    }

    /// The first moves that win in exactly `moves`, unless they are more than `most`.
    fn solutions(&mut self, moves: u8, most: usize) -> Result<Option<Vec<Cell>>, Stopped> {
        let mut found = self.root.winning_moves(self.root.mover());
        for cell in self.search.moves(&[]).into_iter().take_while(|_| moves > 1) {
            if self.wins(&[cell], moves - 1)? {
                found.push(cell);
            }
            if found.len() > most {
                break;
            }
        }
        found.sort_by_key(|&cell| self.root.game().index(cell));
        Ok((found.len() <= most).then_some(found))
    }

    fn puzzle(
        &mut self,
        history: &History,
        win_in: u8,
        solutions: Vec<Cell>,
    ) -> Result<Puzzle, Stopped> {
        let task = Task::new(self.root.clone(), self.complete(Vec::new(), win_in)?);
        Ok(Puzzle { history: history.clone(), task, solutions })
    }
}

impl Task {
    fn new(position: Position, line: Vec<Cell>) -> Task {
        Task {
            win_in: line.len().div_ceil(2) as u8,
            theme: Theme::of(&position, &line),
            position,
            line,
        }
    }
}

impl Puzzle {
    /// Whether a game has puzzles.
    pub fn exist_in(game: Game) -> bool {
        game.rule() != Rule::Row
    }

    /// A game's last position as a puzzle, however many solutions it has. `None` if no win within
    /// `most` moves is settled in time.
    pub fn of(history: &History, most: u8, clock: &dyn Clock) -> Option<Puzzle> {
        let position = Some(history.position())
            .filter(|position| !position.is_over() && Puzzle::exist_in(position.game()))?;
        let mut solver = Solver::new(position, Attacks::All, Budget::new(clock, u64::MAX));
        let win_in = solver.distance(&[], most.min(LONGEST_PUZZLE)).ok()??;
        let solutions = solver.solutions(win_in, usize::MAX).ok()??;
        solver.puzzle(history, win_in, solutions).ok()
    }
}
