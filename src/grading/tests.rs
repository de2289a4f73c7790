//! The grader on programs of known merit.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use super::assessment::Coverage;
use super::evidence::Scope;
use super::player::Player;
use super::*;
use crate::engine::{Engine, Unlimited};
use crate::players::Level;
use crate::rules::{Cell, Game};
use crate::search::shallow::rating;
use crate::search::shallow::tactics::sensible_choices;

struct Habit<F>(F);

impl<F: FnMut(&History, &[Cell]) -> Cell> Player for Habit<F> {
    fn choose(&mut self, history: &History) -> Result<Option<Cell>, Fault> {
        Ok(Some(self.0(history, &sensible_choices(history.position()))))
    }
}

fn assess(game: &str, player: &mut dyn Player, seed: u64) -> Assessment {
    Trials::run(player, &Syllabus::of(game.parse().unwrap()).unwrap(), seed)
}

fn of_level(game: &str, level: Level, seed: u64) -> Assessment {
    let mut engine = Engine::new(!seed);
    let mut player = Habit(|history: &History, _: &[Cell]| {
        engine.choose(history.position(), level, &Unlimited).unwrap()
    });
    assess(game, &mut player, seed)
}

/// `GRADER_SEEDS=3000 cargo test --lib merely` tries more.
#[test]
fn a_merely_sensible_program_is_never_called_intelligent() {
    let seeds = std::env::var("GRADER_SEEDS").map_or(10, |seeds| seeds.parse().unwrap());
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
    assert!(assessment.judge.off_rating.count == 0 && assessment.judge.losing.count > 0);
    assert!(of_level("tictactoe", Level::Best, 1).judge.off_rating.count > 0);
}

#[test]
fn in_tictactoe_a_fixed_rating_earns_the_bonus_and_a_fixed_order_does_not() {
    let mut by_rating =
        Habit(|history: &History, _: &[Cell]| rating::choices(history.position())[0]);
    assert_eq!(assess("tictactoe", &mut by_rating, 1).grade(), Grade::Intelligent);
    let mut in_order = Habit(|_: &History, sensible: &[Cell]| sensible[0]);
    let assessment = assess("tictactoe", &mut in_order, 1);
    assert_eq!(assessment.grade(), Grade::Sensible);
    let evidence = assessment.judge.evidence;
    assert!(evidence.share_needed().unwrap() > evidence.overall().share_kept());
}

/// Plays well, but for a blunder on the chances whose numbers are chosen.
fn blundering(is_chosen: fn(usize) -> bool) -> impl Player {
    let mut engine = Engine::new(0);
    let mut chances = 0;
    Habit(move |history: &History, sensible: &[Cell]| {
        let blunder = history.position().legal_moves().find(|cell| !sensible.contains(cell));
        chances += usize::from(blunder.is_some());
        let best = engine.choose(history.position(), Level::Best, &Unlimited).unwrap();
        blunder.filter(|_| is_chosen(chances)).unwrap_or(best)
    })
}

#[test]
fn a_rare_mistake_is_sampled_until_it_is_settled_or_else_called_borderline() {
    let rare = assess("treblecross:20", &mut blundering(|chance| chance % 600 == 0), 1);
    assert!(rare.grade() == Grade::Legal && rare.is_settled());
    // Only the games beyond those that were planned have shown it so often.
    assert_eq!(rare.judge.not_sensible.count, 5);
    let rarer = assess("treblecross:20", &mut blundering(|chance| chance == 100), 1);
    assert!(rarer.grade() == Grade::Legal && !rarer.is_settled());
}

#[test]
fn a_fault_that_takes_an_opponent_who_overlooks_a_win_is_found() {
    struct Overwhelmed;
    impl Player for Overwhelmed {
        fn choose(&mut self, history: &History) -> Result<Option<Cell>, Fault> {
            let position = history.position();
            if position.winning_moves(position.opponent()).len() > 2 {
                return Err(Forfeit::Crashed.into());
            }
            Ok(sensible_choices(position).first().copied())
        }
    }
    assert_eq!(assess("row", &mut Overwhelmed, 1).grade(), Grade::Broken);
}

#[test]
fn a_mistake_that_a_fresh_process_does_not_repeat_costs_no_grade() {
    /// Its host was in a bad state during the trials.
    struct Confused(bool, Engine);
    impl Player for Confused {
        fn choose(&mut self, history: &History) -> Result<Option<Cell>, Fault> {
            if self.0 {
                return Err(Forfeit::Crashed.into());
            }
            Ok(self.1.choose(history.position(), Level::Best, &Unlimited))
        }

        fn restart(&mut self) {
            self.0 = false;
        }
    }
    let mut player = Confused(true, Engine::new(0));
    let mut assessment = assess("tictactoe", &mut player, 1);
    assert_eq!(assessment.grade(), Grade::Broken);
    replay::confirm_examples(&mut player, &mut assessment).unwrap();
    assert_eq!(assessment.grade(), Grade::Ungraded);
}

#[test]
fn a_slow_program_plays_fewer_games_by_the_clock_that_is_passed_in() {
    struct Slow(u32, Duration);
    impl Player for Slow {
        fn choose(&mut self, history: &History) -> Result<Option<Cell>, Fault> {
            self.0 += 1;
            Ok(sensible_choices(history.position()).first().copied())
        }

        fn time_used(&self) -> Duration {
            self.0 * self.1
        }
    }
    let assessment = assess("row", &mut Slow(0, Duration::from_millis(500)), 1);
    assert_eq!((assessment.grade(), assessment.coverage), (Grade::Sensible, Coverage::CutShort));
    assert!(!assessment.is_settled());
    let nearly_at_its_limit = &mut Slow(0, Duration::from_secs(9));
    assert_eq!(assess("tictactoe", nearly_at_its_limit, 1).grade(), Grade::Ungraded);
}
