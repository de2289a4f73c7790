//! The hunt for a puzzle: the engine plays itself, a little carelessly, and looks through the game.
//!
//! Only counts of positions limit it, so a seed gives the same puzzle on every machine.

use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::{Attacks, LONGEST_PUZZLE, Puzzle, Solver};
use crate::rules::{Cell, Game, History, Position};
use crate::search::alpha_beta::{SearchLimits, Table};
use crate::search::handicapped::{self, Handicap};
use crate::search::limits::clock::{Budget, Stopped};
use crate::search::shallow::tactics::sensible_choices;
use crate::search::{Clock, Method, Unlimited};

/// A puzzle has at most so many first moves.
const MOST_SOLUTIONS: usize = 3;
/// The players of the games, who overlook about what people do.
const PLAYERS: Handicap =
    Handicap { limits: SearchLimits { depth: 2, nodes: 300 }, fours: 1, eval_noise: 120 };
const LONGEST_GRID_GAME: usize = 90;
/// How many of a game's last positions are looked at.
const POSITIONS_PER_GAME: usize = 24;
const NODES_FOR_A_FORCING_WIN: u64 = 1_500;
/// For proving that nothing is quicker, and finding all solutions. It favours sharp positions.
const NODES_FOR_A_PUZZLE: u64 = 60_000;
/// After so many games without a puzzle of the length wanted for, the hunt gives that up.
const MOST_GAMES: u64 = 600;
/// A game that is broken off counts as so many, since some boards have no other kind.
const BROKEN_OFF: u64 = 20;

/// How many moves the puzzle is to take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleLength {
    Exactly(u8),
    /// Or fewer, where the game has none so long.
    UpTo(u8),
}

/// A hunt under way. It plays one game at a time, so that many can take turns on one thread.
pub struct PuzzleSearch {
    game: Game,
    seed: u64,
    win_in: u8,
    may_shorten: bool,
    games: u64,
}

impl PuzzleSearch {
    /// For a game that has puzzles.
    pub fn new(game: Game, seed: u64, length: PuzzleLength) -> PuzzleSearch {
        let (PuzzleLength::Exactly(wanted) | PuzzleLength::UpTo(wanted)) = length;
        let may_shorten = length == PuzzleLength::UpTo(wanted);
        let longest = game.size().div_ceil(2).min(LONGEST_PUZZLE.into()) as u8;
        let win_in = if may_shorten || wanted <= longest { wanted.min(longest) } else { 0 };
        PuzzleSearch { game, seed, win_in, may_shorten, games: 0 }
    }

    pub fn game(&self) -> Game {
        self.game
    }

    pub fn has_failed(&self) -> bool {
        self.win_in == 0
    }

    /// The games played for the present length, and how many may be.
    pub fn progress(&self) -> (usize, usize) {
        (self.games as usize, MOST_GAMES as usize)
    }

    /// Tries one more game. If the clock cuts that short, the next step tries it again.
    pub fn step(&mut self, clock: &dyn Clock) -> Option<Puzzle> {
        let mut random = ChaCha8Rng::seed_from_u64(self.seed);
        random.set_stream(self.games);
        let mut history = play(self.game, &mut random);
        let weight = if history.position().is_over() { 1 } else { BROKEN_OFF };
        for _ in 0..POSITIONS_PER_GAME {
            if history.undo().is_none() || history.moves().is_empty() {
                break;
            }
            let found = self.puzzle_in(&history, clock);
            if clock.spent() >= 1.0 {
                return None;
            }
            if let Ok(Some(puzzle)) = found {
                return Some(puzzle);
            }
        }
        self.games += weight;
        if self.games >= MOST_GAMES {
            self.win_in = if self.may_shorten { self.win_in - 1 } else { 0 };
            self.games = 0;
        }
        None
    }

    fn puzzle_in(&self, history: &History, clock: &dyn Clock) -> Result<Option<Puzzle>, Stopped> {
        let position = history.position();
        let win_in = self.win_in;
        // A block that is forced is no problem.
        if win_in > 1 && !position.winning_moves(position.opponent()).is_empty() {
            return Ok(None);
        }
        let solver = |attacks: Attacks, nodes: u64| {
            Solver::new(position, attacks, Budget::new(clock, nodes))
        };
        if Method::of(position).uses_heuristics()
            && solver(Attacks::Forcing, NODES_FOR_A_FORCING_WIN).distance(&[], win_in)?
                != Some(win_in)
        {
            return Ok(None);
        }
        let mut exact = solver(Attacks::All, NODES_FOR_A_PUZZLE);
        if exact.distance(&[], win_in)? != Some(win_in) {
            return Ok(None);
        }
        let solutions = exact.solutions(win_in, MOST_SOLUTIONS.min(position.free_count() - 1))?;
        solutions.map(|solutions| exact.puzzle(history, win_in, solutions)).transpose()
    }
}

fn play(game: Game, random: &mut ChaCha8Rng) -> History {
    let mut history = History::new(game);
    let is_grid = Method::of(history.position()).uses_heuristics();
    let table = Table::new(1 << 14);
    // The smaller the board, the more it takes a blunder to decide a game.
    let carelessness = (6.0 / game.size() as f64).min(1.0);
    while !history.position().is_over() && (!is_grid || history.moves().len() < LONGEST_GRID_GAME) {
        let position = history.position();
        let cell = match history.moves().len() {
            ..4 if is_grid => near_the_centre(position, random),
            _ if !is_grid || random.random_bool(carelessness) => {
                sensible_choices(position).choose(random).copied()
            }
            _ => Some(handicapped::choose(position, PLAYERS, &table, random, &Unlimited)),
        };
        if cell.is_none_or(|cell| history.play(cell).is_err()) {
            break;
        }
    }
    history
}

fn near_the_centre(position: &Position, random: &mut ChaCha8Rng) -> Option<Cell> {
    let game = position.game();
    let is_near = |(x, y): (usize, usize)| {
        x.abs_diff(game.width() / 2).max(y.abs_diff(game.height() / 2)) <= 2
    };
    position
        .legal_moves()
        .filter(|&cell| game.coordinates(cell).is_some_and(is_near))
        .choose(random)
}
