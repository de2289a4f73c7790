//! The games that a program is put through: every reply on small boards, seeded games on others.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use rand::rngs::ChaCha8Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

use super::{Assessment, Breakdown};
use crate::app::arena::fault::{Fault, Forfeit};
use crate::app::arena::referee::{self, Ending, Entrant};
use crate::engine::{Engine, sensible_choices};
use crate::rules::{Family, Game, GameName, History, Position, Seat};

/// Boards of up to so many cells are walked.
const SMALL: usize = 10;
const LONGEST_TREBLECROSS: usize = 49;
/// How often the seeded opponent makes any move, so that the program has wins to take.
const CARELESSNESS: f64 = 0.08;
/// A program that takes the other seat so many times running never takes the one offered.
const MOST_REFUSALS: usize = 20;

/// The boards on which a game is graded.
pub struct Syllabus {
    /// From the smallest up.
    pub boards: Vec<Game>,
    /// Games from each seat on each board that is not walked.
    rounds: usize,
    /// How often each small board is walked, since a program may draw lots.
    walks: usize,
    /// Tried, but not graded: many programs have the exercise's size built in.
    extras: Vec<Game>,
}

impl Syllabus {
    /// `None` for a game that is no classroom exercise.
    pub fn of(name: GameName) -> Option<Syllabus> {
        let (game, extras) = (name.game(), Vec::new());
        Some(match game.family() {
            Family::Treblecross if !name.has_size() => {
                let boards = (3..=LONGEST_TREBLECROSS).flat_map(Game::treblecross).collect();
                Syllabus { boards, rounds: 12, walks: 1, extras }
            }
            Family::Row if !name.has_size() => Syllabus {
                boards: vec![game],
                rounds: 100,
                walks: 1,
                extras: [5, 100].into_iter().flat_map(Game::row).collect(),
            },
            Family::Treblecross | Family::Row => {
                Syllabus { boards: vec![game], rounds: 100, walks: 1, extras }
            }
            Family::TicTacToe => Syllabus { boards: vec![game], rounds: 0, walks: 5, extras },
            Family::Gomoku | Family::Mnk => return None,
        })
    }
}

/// Tries each reply to each of the program's moves, one game at a time.
struct Walker<'a> {
    random: &'a mut ChaCha8Rng,
    /// The positions, with the program to move, after which nothing is left to try.
    done: &'a mut HashSet<Position>,
    /// The position after our latest reply that was new; at first the empty board.
    latest: Position,
    is_exploring: bool,
}

impl Entrant for Walker<'_> {
    fn act(&mut self, history: &mut History) -> Result<(), Fault> {
        let position = history.position();
        let replies =
            || position.legal_moves().filter_map(|cell| Some((cell, position.after(cell).ok()?)));
        let new = replies()
            .filter(|(_, next)| self.is_exploring && !self.done.contains(next))
            .choose(self.random);
        self.is_exploring = new.is_some();
        let (cell, next) = new.or_else(|| replies().choose(self.random)).ok_or(Forfeit::Crashed)?;
        if self.is_exploring {
            self.latest = next;
        }
        Ok(history.play(cell).map_err(|_| Forfeit::Crashed)?)
    }
}

/// Mostly sensible, so that games are long and the program often has a won position.
struct Sparrer<'a>(&'a mut ChaCha8Rng);

impl Entrant for Sparrer<'_> {
    fn act(&mut self, history: &mut History) -> Result<(), Fault> {
        let position = history.position();
        let cell = if self.0.random_bool(CARELESSNESS) {
            position.legal_moves().choose(self.0)
        } else {
            sensible_choices(position).choose(self.0).copied()
        };
        Ok(cell.and_then(|cell| history.play(cell).ok()).ok_or(Forfeit::Crashed)?)
    }
}

/// Why the trials end early.
struct Halt;

pub struct Trials<'a> {
    program: &'a mut dyn Entrant,
    assessment: Assessment,
    engine: Engine,
    seed: u64,
    start: Instant,
    time: Duration,
}

impl<'a> Trials<'a> {
    pub fn new(program: &'a mut dyn Entrant, seed: u64, time: Duration) -> Trials<'a> {
        Trials {
            program,
            assessment: Assessment::default(),
            engine: Engine::new(seed),
            seed,
            start: Instant::now(),
            time,
        }
    }

    pub fn run(mut self, syllabus: &Syllabus) -> Assessment {
        let random = &mut ChaCha8Rng::seed_from_u64(self.seed);
        if self.cover(syllabus, random).is_ok() {
            for &game in &syllabus.extras {
                let mut history = History::new(game);
                if let Ending::ForfeitedBy(..) =
                    referee::play(&mut history, [&mut Sparrer(random), self.program])
                {
                    self.assessment.unfit_for.push(game);
                }
            }
        }
        self.assessment
    }

    fn cover(&mut self, syllabus: &Syllabus, random: &mut ChaCha8Rng) -> Result<(), Halt> {
        let (small, large): (Vec<Game>, Vec<Game>) =
            syllabus.boards.iter().partition(|game| game.size() <= SMALL);
        // A slow program must leave time for the large boards.
        let share = if large.is_empty() { 1.0 } else { 0.4 };
        for _ in 0..syllabus.walks {
            small.iter().try_for_each(|&game| self.walk(game, share, random))?;
        }
        for _ in 0..syllabus.rounds {
            for (&game, seat) in large.iter().flat_map(|game| Seat::BOTH.map(|seat| (game, seat))) {
                if self.is_out_of_time(1.0) {
                    return Ok(());
                }
                let (game, seat) = self.offer(game, seat)?;
                self.play(game, seat, &mut Sparrer(random))?;
            }
        }
        Ok(())
    }

    fn is_out_of_time(&mut self, share: f64) -> bool {
        let is_out = self.start.elapsed() > self.time.mul_f64(share);
        self.assessment.is_cut_short |= is_out;
        is_out
    }

    fn walk(&mut self, game: Game, share: f64, random: &mut ChaCha8Rng) -> Result<(), Halt> {
        let (empty, mut done) = (Position::new(game), [HashSet::new(), HashSet::new()]);
        for wanted in Seat::BOTH {
            let mut refusals = 0;
            while !done[wanted].contains(&empty)
                && refusals < MOST_REFUSALS
                && !self.is_out_of_time(share)
            {
                let (taken, seat) = self.offer(game, wanted)?;
                refusals = if (taken, seat) == (game, wanted) { 0 } else { refusals + 1 };
                let mut walker = Walker {
                    random,
                    done: &mut done[seat],
                    latest: Position::new(taken),
                    is_exploring: true,
                };
                self.play(taken, seat, &mut walker)?;
                walker.done.insert(walker.latest);
            }
        }
        Ok(())
    }

    fn break_down(&mut self, fault: Fault, history: History) -> Halt {
        self.assessment.breakdown = Some(Breakdown { fault, history: Some(history) });
        Halt
    }

    fn offer(&mut self, game: Game, seat: Seat) -> Result<(Game, Seat), Halt> {
        self.program.offer(game, seat).map_err(|fault| self.break_down(fault, History::new(game)))
    }

    fn play(&mut self, game: Game, seat: Seat, opponent: &mut dyn Entrant) -> Result<(), Halt> {
        let mut history = History::new(game);
        let mut seated: [&mut dyn Entrant; 2] = [self.program, opponent];
        seated.swap(0, seat as usize);
        let ending = referee::play(&mut history, seated);
        self.assessment.judge.watch(&history, seat, &mut self.engine);
        match ending {
            Ending::WonBy(_) | Ending::Drawn => Ok(()),
            Ending::ForfeitedBy(_, fault) => Err(self.break_down(fault, history)),
            Ending::Stopped => Err(Halt),
        }
    }
}
