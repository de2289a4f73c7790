//! The grader on programs of known merit.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use super::evidence::Scope;
use super::*;
use crate::app::arena::referee::Computer;
use crate::engine::{Engine, Level, sensible_choices};
use crate::rules::Cell;

struct Habit<F>(F);

impl<F: FnMut(&History, &[Cell]) -> Cell> Entrant for Habit<F> {
    fn act(&mut self, history: &mut History) -> Result<(), Fault> {
        let cell = self.0(history, &sensible_choices(history.position()));
        history.play(cell).unwrap();
        Ok(())
    }
}

fn assess(game: &str, program: &mut dyn Entrant, seed: u64) -> Assessment {
    Assessment::of(
        program,
        &Syllabus::of(game.parse().unwrap()).unwrap(),
        seed,
        Duration::from_secs(86_400),
    )
}

fn of_level(game: &str, level: Level, seed: u64) -> Assessment {
    assess(game, &mut Computer { engine: Engine::new(!seed), level, milliseconds: 0 }, seed)
}

/// `GRADER_SEEDS=3000 cargo test --lib merely` tries more.
#[test]
fn a_merely_sensible_program_is_never_called_intelligent() {
    let seeds = std::env::var("GRADER_SEEDS").map_or(20, |seeds| seeds.parse().unwrap());
    for seed in 0..seeds {
        assert_eq!(
            of_level("treblecross", Level::Sensible, seed).grade(),
            Grade::Sensible,
            "{seed}"
        );
    }
    for seed in 0..seeds / 10 {
        let habits: [fn(&History, &[Cell]) -> Cell; 2] =
            [|_, cells| cells[0], |_, cells| cells[cells.len() - 1]];
        for habit in habits {
            assert_eq!(
                assess("treblecross", &mut Habit(habit), seed).grade(),
                Grade::Sensible,
                "{seed}"
            );
        }
        for game in ["row", "tictactoe"] {
            assert_eq!(
                of_level(game, Level::Sensible, seed).grade(),
                Grade::Sensible,
                "{game} {seed}"
            );
        }
    }
}

#[test]
fn random_play_is_legal_and_best_play_is_perfect() {
    for game in ["treblecross", "row", "tictactoe"] {
        assert_eq!(of_level(game, Level::Random, 1).grade(), Grade::Legal, "{game}");
        assert_eq!(of_level(game, Level::Best, 1).grade(), Grade::Perfect, "{game}");
    }
}

#[test]
fn a_mirror_strategy_gets_its_credit_on_odd_boards() {
    for seed in 0..10 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut mirror = Habit(|history: &History, sensible: &[Cell]| {
            let game = history.game();
            let image = history
                .moves()
                .last()
                .map_or(game.size() / 2, |&last| game.size() - 1 - game.index(last).unwrap());
            let applies = game.size() % 2 == 1
                && history.moves().len().is_multiple_of(2)
                && sensible.contains(&game.cell(image));
            if applies { game.cell(image) } else { *sensible.choose(&mut random).unwrap() }
        });
        let assessment = assess("treblecross", &mut mirror, seed);
        let (scope, record) = assessment.judge.evidence.strongest().unwrap();
        assert_eq!(
            (assessment.grade(), scope, record.kept),
            (Grade::Intelligent, Scope::OddStarting, record.positions)
        );
    }
}

#[test]
fn the_walk_meets_every_position_that_a_fixed_strategy_can() {
    fn reach(history: &History, is_own_turn: bool, found: &mut std::collections::HashSet<String>) {
        let position = history.position();
        if is_own_turn && !position.is_over() {
            found.insert(position.to_string());
        }
        for cell in position.legal_moves().take(if is_own_turn { 1 } else { 9 }) {
            let mut next = history.clone();
            next.play(cell).unwrap();
            reach(&next, !is_own_turn, found);
        }
    }
    let mut expected = Default::default();
    [true, false]
        .into_iter()
        .for_each(|starts| reach(&History::new(Game::TICTACTOE), starts, &mut expected));
    let mut first_free =
        Habit(|history: &History, _: &[Cell]| history.position().legal_moves().next().unwrap());
    assert_eq!(assess("tictactoe", &mut first_free, 1).judge.positions(), expected.len());
}

#[test]
fn the_rating_follows_itself_and_loses_to_the_trap() {
    let assessment = of_level("tictactoe", Level::Rating, 1);
    assert_eq!(assessment.grade(), Grade::Intelligent);
    assert!(assessment.judge.off_rating.is_none() && assessment.judge.shortest_loss.is_some());
    assert!(of_level("tictactoe", Level::Best, 1).judge.off_rating.is_some());
}
