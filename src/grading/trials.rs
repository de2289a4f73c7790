//! The games that a program is put through: every reply on small boards, seeded games on others.

use std::time::Duration;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::Grade;
use super::assessment::{Assessment, Breakdown, Coverage};
use super::fault::{Fault, Forfeit};
use super::judge::Scene;
use super::opponents::Opponent;
use super::player::{Player, View};
use super::walk::Tree;
use crate::rules::{Family, Game, GameName, History, Seat};

/// Boards of up to so many cells are walked.
const SMALL: usize = 10;
const LONGEST_TREBLECROSS: usize = 49;
const USUAL_GAMES: usize = 1_200;
/// While a grade is not settled, there are up to so many times the games that were planned.
const MOST_EXTENSION: usize = 4;
/// Of a program's processor time. After the first, it plays on only to be walked once, or while it
/// has made no mistake.
const USUAL_TIME: Duration = Duration::from_secs(12);
const MOST_TIME: Duration = Duration::from_secs(150);

/// After a game in which we lose track, it plays on for a crash to show, up to so many such games.
const MOST_LOST_GAMES: usize = 20;

/// The boards on which a game is graded.
pub struct Syllabus {
    pub game: Game,
    /// From the smallest up.
    boards: Vec<Game>,
    /// How many games are planned beside the walks: those on large boards, if there are any.
    games: usize,
    /// Tried, but not graded: many programs have the exercise's size built in.
    extras: Vec<Game>,
}

impl Syllabus {
    /// `None` for a game that is no classroom exercise.
    pub fn for_board(game: Game) -> Option<Syllabus> {
        let games = match game.family() {
            Family::Treblecross => 400,
            Family::Row | Family::TicTacToe => USUAL_GAMES,
            Family::Gomoku | Family::Mnk => return None,
        };
        Some(Syllabus { game, boards: vec![game], games, extras: Vec::new() })
    }

    /// A name without a size stands for all that the exercise asks for.
    pub fn of(name: GameName) -> Option<Syllabus> {
        let mut syllabus = Syllabus::for_board(name.game())?;
        match name.game().family() {
            Family::Treblecross if !name.has_size() => {
                syllabus.boards = (3..=LONGEST_TREBLECROSS).flat_map(Game::treblecross).collect();
                syllabus.games = USUAL_GAMES;
            }
            Family::Row if !name.has_size() => {
                syllabus.extras = [5, 100].into_iter().flat_map(Game::row).collect()
            }
            _ => {}
        }
        Some(syllabus)
    }
}

/// Why the trials end early.
struct Halt;

/// Who answers the program's moves.
enum Against<'a> {
    Tree(&'a mut Tree),
    Opponent(Opponent),
}

pub struct Trials<'a> {
    player: &'a mut dyn Player,
    assessment: Assessment,
    random: ChaCha8Rng,
    /// Its time before the trials.
    start: Duration,
    /// Whether every small board has been walked once.
    is_covered: bool,
    lost_games: usize,
}

fn is_lost_track(fault: &Fault) -> bool {
    matches!(fault.reason, Forfeit::LostTrack { .. })
}

impl<'a> Trials<'a> {
    pub fn run(player: &'a mut dyn Player, syllabus: &Syllabus, seed: u64) -> Assessment {
        let mut trials = Trials {
            start: player.time_used(),
            player,
            lost_games: 0,
            assessment: Assessment::new(syllabus.game),
            random: ChaCha8Rng::seed_from_u64(seed),
            is_covered: syllabus.boards.iter().any(|game| game.size() > SMALL),
        };
        if trials.cover(syllabus).is_ok() && trials.assessment.breakdown.is_none() {
            syllabus.extras.iter().for_each(|&game| trials.try_extra(game));
        }
        let mut assessment = trials.assessment;
        // A walk goes in order, so its beginning is no fair sample of a program's play.
        if !trials.is_covered
            && assessment.coverage == Coverage::CutShort
            && assessment.grade() > Grade::Legal
        {
            assessment.hindrance = Some(Forfeit::TooSlow.into());
        }
        if assessment.judge.positions() == 0 && assessment.breakdown.is_none() {
            assessment.hindrance.get_or_insert(Forfeit::Inflexible.into());
        }
        assessment
    }

    fn cover(&mut self, syllabus: &Syllabus) -> Result<(), Halt> {
        let ways = self.player.ways();
        let settings =
            syllabus.boards.iter().flat_map(|&game| (0..ways).map(move |way| (game, way)));
        let (small, large): (Vec<_>, Vec<_>) = settings.partition(|(game, _)| game.size() <= SMALL);
        let mut trees: Vec<Tree> = small.iter().map(|_| Tree::new(self.player.endings())).collect();
        let mut large_games = 0;
        let mut single_games = 0;
        for round in 0.. {
            let mut is_open = !large.is_empty();
            for (&(game, way), tree) in small.iter().zip(&mut trees) {
                // A slow program must leave time for the large boards.
                let is_due = large.is_empty() || self.time_used() < USUAL_TIME / 3;
                if is_due && tree.next_seed() {
                    is_open = true;
                    single_games += 1;
                    self.walk(tree, game, way)?;
                }
            }
            for &(game, way) in &large {
                large_games += 1;
                if let Some(scene) = self.begin(game, way, None)? {
                    self.play(scene, Against::Opponent(Opponent::of_round(round)))?;
                }
            }
            self.is_covered = trees.iter().all(Tree::is_covered) || !large.is_empty();
            self.assessment.coverage = match is_open {
                true => Coverage::Sample,
                false if trees.iter().all(Tree::is_certain) => Coverage::Whole,
                false => Coverage::EveryReply,
            };
            let played = if large.is_empty() { single_games } else { large_games };
            let planned = syllabus.games;
            let is_enough = played >= planned && self.assessment.is_settled()
                || played >= MOST_EXTENSION * planned;
            if !is_open || is_enough && self.is_covered {
                break;
            }
        }
        Ok(())
    }

    fn time_used(&self) -> Duration {
        self.player.time_used() - self.start
    }

    fn walk(&mut self, tree: &mut Tree, game: Game, way: usize) -> Result<(), Halt> {
        let seed = self.next_seed();
        while let Some(scene) = self.begin(game, way, Some(seed))?
            && tree.begin((scene.history.game(), scene.seat), self.player.drew_lots())
        {
            self.play(scene, Against::Tree(tree))?;
            if !tree.is_walking() {
                break;
            }
        }
        Ok(())
    }

    /// Small enough for any language's generator.
    fn next_seed(&mut self) -> u64 {
        self.random.random_range(1..1 << 30)
    }

    /// `None` if the program does not play on this board, or fails to start.
    fn begin(&mut self, game: Game, way: usize, seed: Option<u64>) -> Result<Option<Scene>, Halt> {
        let most_time = match self.assessment.grade() {
            Grade::Perfect if game.size() > SMALL => MOST_TIME,
            _ if self.is_covered => USUAL_TIME,
            Grade::Ungraded | Grade::Broken => USUAL_TIME,
            Grade::Legal => MOST_TIME / 5,
            Grade::Sensible | Grade::Intelligent | Grade::Perfect => MOST_TIME,
        };
        if self.time_used() > most_time {
            self.assessment.coverage = if self.is_covered && game.size() <= SMALL {
                Coverage::Sample
            } else {
                Coverage::CutShort
            };
            return Err(Halt);
        }
        let seed = seed.unwrap_or_else(|| self.next_seed());
        let scene = |(game, seat)| Scene {
            history: History::new(game),
            seat,
            way,
            seed,
            view: View::default(),
        };
        match self.player.begin(game, way, seed) {
            Ok(start) => Ok(Some(scene(start))),
            Err(Fault { reason: Forfeit::Inflexible, .. }) => Ok(None),
            Err(fault) => self.fail(&scene((game, Seat::First)), fault).map(|()| None),
        }
    }

    fn fail(&mut self, scene: &Scene, fault: Fault) -> Result<(), Halt> {
        let assessment = &mut self.assessment;
        if !fault.reason.blames_program() {
            // It is broken all the same, if it has shown a fault of its own.
            if assessment.breakdown.is_some() && !fault.reason.ends_the_run() {
                return Err(Halt);
            }
            let is_lost = is_lost_track(&fault);
            self.lost_games += 1;
            if !is_lost || assessment.hindrance.is_none() {
                assessment.hindrance = Some(fault);
            }
            return if is_lost && self.lost_games < MOST_LOST_GAMES { Ok(()) } else { Err(Halt) };
        }
        // A crash is the program's own, however we have read its other games.
        if matches!(fault.reason, Forfeit::Raised { .. }) {
            assessment.hindrance.take_if(|fault| is_lost_track(fault));
        } else if assessment.hindrance.is_some() {
            return Ok(());
        }
        assessment.breakdowns += 1;
        if fault.reason.is_slow_to_see() {
            assessment.coverage = Coverage::EndedByHang;
        }
        let is_smallest =
            |kept: &Breakdown| kept.scene.as_ref().is_none_or(|kept| scene.is_smaller_than(kept));
        if assessment.breakdown.as_ref().is_none_or(is_smallest) {
            assessment.breakdown = Some(Breakdown { fault, scene: Some(scene.clone()) });
        }
        if assessment.is_settled() { Err(Halt) } else { Ok(()) }
    }

    /// Plays until the game is over, the program fails, or the walk has nothing new to try.
    fn play(&mut self, mut scene: Scene, mut against: Against) -> Result<(), Halt> {
        let mut outcome = Ok(());
        while let Some(turn) = scene.history.turn() {
            let position = scene.history.position();
            let cell = match &mut against {
                _ if turn.seat == scene.seat => {
                    let chosen = self.player.choose(&scene.history);
                    let cell = chosen.as_ref().ok().copied().flatten();
                    if let Against::Tree(tree) = &mut against {
                        tree.note(&scene.history, cell, scene.seed, self.player.drew_lots());
                    }
                    if let Some(cell) = cell {
                        self.assessment.judge.judge(&scene, cell);
                    }
                    outcome = chosen.map(drop);
                    cell
                }
                Against::Tree(tree) => tree.reply(position, &mut self.random),
                Against::Opponent(opponent) => opponent.choose(position, &mut self.random),
            };
            if cell.is_none_or(|cell| scene.history.play(cell).is_err()) {
                break;
            }
        }
        if scene.history.position().is_over() {
            outcome = self.player.end(&scene.history);
        }
        if let Against::Tree(tree) = against {
            if scene.history.position().is_over() && scene.history.next_seat() == scene.seat {
                tree.note(&scene.history, None, scene.seed, self.player.drew_lots());
            }
            tree.end(&scene.history, scene.seat);
        }
        outcome.or_else(|fault| self.fail(&scene, fault))
    }

    /// One game on a board that is not graded.
    fn try_extra(&mut self, game: Game) {
        let mut play = || -> Result<bool, Fault> {
            let (taken, seat) = self.player.begin(game, self.player.ways() - 1, 0)?;
            let mut history = History::new(game);
            while let Some(turn) = history.turn().filter(|_| taken == game) {
                let cell = if turn.seat == seat {
                    self.player.choose(&history)?
                } else {
                    Opponent::Careful.choose(history.position(), &mut self.random)
                };
                if cell.is_none_or(|cell| history.play(cell).is_err()) {
                    break;
                }
            }
            Ok(taken == game)
        };
        if !play().unwrap_or(false) {
            self.assessment.unfit_for.push(game);
        }
    }
}
