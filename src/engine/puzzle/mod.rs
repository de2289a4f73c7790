//! Puzzles: positions from the engine's own games with a proven win in so many moves and no fewer.

mod attempt;
mod search;
mod theme;

pub use self::attempt::Judgement;
pub use self::search::{PuzzleLength, PuzzleSearch};
pub use self::theme::Theme;
use crate::rules::{Cell, Game, History, Position, Rule};
use crate::search::forcing::{After, ForcingSearch, WinBy};
use crate::search::limits::clock::{Budget, Portion, Stopped};
use crate::search::win_in_n::{Attacks, Solver};
use crate::search::{Clock, Method};

/// The most moves of the solver's own that a puzzle takes.
pub const LONGEST_PUZZLE: u8 = 8;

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
    /// If any win of this kind will do, however long. `win_in` is then only that line's.
    pub by: Option<WinBy>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    /// The game that led to it.
    pub history: History,
    pub task: Task,
    /// Every first move that wins in time, in the picture's order. Of a task `by` some means, one.
    pub solutions: Vec<Cell>,
}

impl Solver<'_> {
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
            by: None,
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

    /// The same for a position whose task is not known, such as a composed problem: the shortest
    /// win if that is quickly settled, or else any by fours or by threats.
    pub fn composed(history: &History, clock: &dyn Clock) -> Option<Puzzle> {
        let by = |by: WinBy| {
            let position = history.position();
            if position.is_over() || !Method::of(position).uses_heuristics() {
                return None;
            }
            let portion = Portion::of(clock, 0.5);
            let mut search = ForcingSearch::new(position, position.mover(), by);
            let line = search.win(After::Nothing, &mut Budget::new(&portion, u64::MAX)).ok()??;
            let solutions = line[..1].to_vec();
            let task = Task { by: Some(by), ..Task::new(position.clone(), line) };
            Some(Puzzle { history: history.clone(), task, solutions })
        };
        Puzzle::of(history, LONGEST_PUZZLE, &Portion::of(clock, 0.15))
            .or_else(|| by(WinBy::Fours))
            .or_else(|| by(WinBy::Threats))
            .or_else(|| Puzzle::of(history, LONGEST_PUZZLE, clock))
    }
}
