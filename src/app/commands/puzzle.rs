//! `puzzle`: sets puzzles, or prints them.

use std::collections::HashSet;
use std::io::{self, IsTerminal};

use super::print;
use crate::app::cli::arguments::Puzzles;
use crate::app::cli::context::Context;
use crate::app::dialogue::PuzzleDialogue;
use crate::app::failure::Failure;
use crate::engine::Unlimited;
use crate::engine::puzzle::{Puzzle, Quest, Wish};
use crate::rules::Game;
use crate::service::answers::{self, Puzzled};
use crate::service::{Refusal, USUAL_PUZZLE, setup};

/// After so many seeds in a row whose puzzles have been given, a game counts as used up.
const MOST_REPEATS: usize = 300;
/// The difficulty rises no further on its own.
const HARDEST: u8 = 6;
/// A seed that nobody chose is short, so that it is easy to pass on.
const FRESH_SEEDS: u64 = 1_000_000_000;

/// The puzzles of one seed after another, without those that have been given.
struct Supply {
    game: Game,
    seed: u64,
    given: HashSet<String>,
}

impl Supply {
    fn next(&mut self, mut wish: Wish) -> Result<(Puzzle, u64), Failure> {
        loop {
            let mut win_in = 0;
            for _ in 0..MOST_REPEATS {
                let seed = self.seed;
                self.seed = seed.wrapping_add(1);
                let puzzle = self.find(seed, wish)?;
                if self.given.insert(puzzle.task.position.likeness()) {
                    return Ok((puzzle, seed));
                }
                win_in = puzzle.task.win_in;
            }
            wish = match wish {
                Wish::UpTo(_) if win_in > 1 => Wish::UpTo(win_in - 1),
                Wish::UpTo(_) | Wish::Exactly(_) => {
                    return Err(Failure::PuzzlesUsedUp { count: self.given.len() });
                }
            };
        }
    }

    fn find(&self, seed: u64, wish: Wish) -> Result<Puzzle, Refusal> {
        let mut quest = Quest::new(self.game, seed, wish);
        while !quest.has_failed() {
            if let Some(puzzle) = quest.step(&Unlimited) {
                return Ok(puzzle);
            }
        }
        Err(Refusal::NoPuzzleFound { game: self.game })
    }
}

pub fn run(options: &Puzzles, context: &Context) -> Result<(), Failure> {
    let game: Game = options.game.parse()?;
    setup::fit_for_puzzles(game)?;
    let seed = context.common.seed.unwrap_or(context.seed % FRESH_SEEDS);
    let mut supply = Supply { game, seed, given: HashSet::new() };
    let wish = |otherwise: u8| {
        options.win_in.map_or(Wish::UpTo(otherwise), |moves| Wish::Exactly(moves as u8))
    };
    if context.common.json {
        return (0..options.count.unwrap_or(1)).try_for_each(|_| {
            let (puzzle, seed) = supply.next(wish(USUAL_PUZZLE))?;
            print(&answers::line(&Puzzled::of(&puzzle, Some(seed))))
        });
    }
    let on_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    let mut dialogue = PuzzleDialogue::new(
        context,
        io::BufReader::new(io::stdin()),
        anstream::stdout(),
        on_terminal,
    );
    dialogue.tell(&format!("{} {}", context.words.rule(game), context.words.say("puzzle-help")))?;
    let mut difficulty = USUAL_PUZZLE;
    for _ in 0..options.count.unwrap_or(usize::MAX) {
        let (puzzle, seed) = supply.next(wish(difficulty)).or_else(|failure| {
            // Someone who has seen them all gets them again.
            let is_used_up =
                matches!(failure, Failure::PuzzlesUsedUp { .. }) && options.count.is_none();
            supply.given.clear();
            if is_used_up { supply.next(wish(difficulty)) } else { Err(failure) }
        })?;
        let Some(is_clean) = dialogue.set(&puzzle, seed)? else { break };
        difficulty = if is_clean {
            HARDEST.min(puzzle.task.win_in + 1)
        } else {
            2.max(puzzle.task.win_in - 1)
        };
    }
    Ok(())
}
