//! `puzzle`: sets puzzles, or prints them.

use std::collections::HashSet;
use std::io::{self, IsTerminal};

use super::print;
use crate::app::classroom::report_file;
use crate::app::cli::arguments::Puzzles;
use crate::app::cli::context::{Context, TerminalHost};
use crate::app::dialogue::{PlayError, PuzzleDialogue};
use crate::app::failure::Failure;
use crate::engine::puzzle::{Puzzle, PuzzleLength, PuzzleSearch};
use crate::grading::report::html;
use crate::rules::Game;
use crate::service::answers::{self, PuzzleJson};
use crate::service::words::Words;
use crate::service::{Refusal, Service, USUAL_PUZZLE, setup, worksheet};

/// After so many seeds in a row whose puzzles have been given, a game counts as used up.
const MOST_REPEATS: usize = 300;
const PUZZLES_ON_A_SHEET: usize = 6;
/// The difficulty rises no further on its own.
const HARDEST: u8 = 6;
/// A seed that nobody chose is short, so that it is easy to pass on.
const FRESH_SEEDS: u64 = 1_000_000_000;

/// The puzzles of one seed after another, without those that have been given.
struct Supply {
    service: Service<TerminalHost>,
    game: Game,
    seed: u64,
    given: HashSet<String>,
}

impl Supply {
    fn used_up(&self) -> Failure {
        PlayError::PuzzlesUsedUp { count: self.given.len() }.into()
    }

    fn next_or_fail(&mut self, length: PuzzleLength) -> Result<(Puzzle, u64), Failure> {
        self.next(length)?.ok_or_else(|| self.used_up())
    }

    /// With its seed; `None` once all have been given.
    fn next(&mut self, mut length: PuzzleLength) -> Result<Option<(Puzzle, u64)>, Refusal> {
        loop {
            let mut win_in = 0;
            for _ in 0..MOST_REPEATS {
                let seed = self.seed;
                self.seed = seed.wrapping_add(1);
                let puzzle = self.find(seed, length)?;
                if self.given.insert(puzzle.task.position.likeness()) {
                    return Ok(Some((puzzle, seed)));
                }
                win_in = puzzle.task.win_in;
            }
            length = match length {
                PuzzleLength::UpTo(_) if win_in > 1 => PuzzleLength::UpTo(win_in - 1),
                PuzzleLength::UpTo(_) | PuzzleLength::Exactly(_) => {
                    return Ok(None);
                }
            };
        }
    }

    fn find(&self, seed: u64, length: PuzzleLength) -> Result<Puzzle, Refusal> {
        let mut search = PuzzleSearch::new(self.game, seed, length);
        loop {
            if let Some(puzzle) = self.service.find_puzzle(&mut search)? {
                return Ok(puzzle);
            }
        }
    }
}

fn sheet(puzzles: &[Puzzle], words: &Words) -> String {
    let content = maud::html! {
        style { (maud::PreEscaped(worksheet::STYLES)) }
        (worksheet::content(puzzles, words))
    };
    html::page(&words.say("page-mode-puzzles"), words, content)
}

pub fn run(options: &Puzzles, context: &Context) -> Result<(), Failure> {
    let game: Game = options.game.parse()?;
    setup::fit_for_puzzles(game)?;
    let seed = context.common.seed.unwrap_or(context.seed % FRESH_SEEDS);
    let mut supply = Supply { service: context.service(), game, seed, given: HashSet::new() };
    let length = |otherwise: u8| {
        options
            .win_in
            .map_or(PuzzleLength::UpTo(otherwise), |moves| PuzzleLength::Exactly(moves as u8))
    };
    if let Some(path) = &options.worksheet {
        report_file::check([("--html", path)])?;
        let mut puzzles = Vec::new();
        for _ in 0..options.count.unwrap_or(PUZZLES_ON_A_SHEET) {
            let (puzzle, seed) = supply.next_or_fail(length(USUAL_PUZZLE))?;
            if context.common.json {
                print(&answers::line(&PuzzleJson::of(&puzzle, Some(seed))))?;
            }
            puzzles.push(puzzle);
        }
        return report_file::write_all([(path, sheet(&puzzles, context.words))], context.words);
    }
    if context.common.json {
        return (0..options.count.unwrap_or(1)).try_for_each(|_| {
            let (puzzle, seed) = supply.next_or_fail(length(USUAL_PUZZLE))?;
            print(&answers::line(&PuzzleJson::of(&puzzle, Some(seed))))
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
        let (puzzle, seed) = match supply.next(length(difficulty))? {
            // Someone who has seen them all gets them again.
            None if options.count.is_none() => {
                supply.given.clear();
                supply.next_or_fail(length(difficulty))?
            }
            next => next.ok_or_else(|| supply.used_up())?,
        };
        let Some(is_clean) = dialogue.set(&puzzle, seed)? else { break };
        difficulty = if is_clean {
            HARDEST.min(puzzle.task.win_in + 1)
        } else {
            2.max(puzzle.task.win_in - 1)
        };
    }
    Ok(())
}
