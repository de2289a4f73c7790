//! The incremental board and the threat prover, against the rules and the exact prover.

use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::evaluation::Evaluation;
use super::*;
use crate::engine::prover::Prover;
use crate::engine::side::Side;
use crate::engine::{Engine, Level, Unlimited};
use crate::rules::Mark;

/// Random positions in which a move is due and none wins at once.
fn positions(game: &str, count: usize, stones: std::ops::Range<usize>) -> Vec<Position> {
    let mut random = ChaCha8Rng::seed_from_u64(7);
    let mut attempt = || {
        let mut position = Position::new(game.parse().unwrap());
        for _ in 0..random.random_range(stones.clone()) {
            let wins = position.winning_moves(position.mover());
            let cell =
                position.legal_moves().filter(|cell| !wins.contains(cell)).choose(&mut random)?;
            position.play(cell).unwrap();
        }
        (!position.is_over() && position.winning_moves(position.mover()).is_empty())
            .then_some(position)
    };
    std::iter::repeat_with(&mut attempt).flatten().take(count).collect()
}

const GAMES: [&str; 6] =
    ["gomoku:9", "gomoku-exact:9", "mnk:12,6,3", "mnk:9,9,4", "mnk:26,3,6", "mnk:9,9,8"];

#[test]
fn fives_and_fours_agree_with_the_rules() {
    for position in GAMES.iter().flat_map(|game| positions(game, 40, 4..60)) {
        let board = Board::new(&position);
        for (side, mark) in [(Side::X, Mark::X), (Side::O, Mark::O)] {
            let mut fives = Vec::new();
            board.each_threat(side, Threat::Five, |point| fives.push(board.cell(point)));
            assert_eq!(fives, position.winning_moves(mark), "{position}");
            assert_eq!(usize::from(board.count(side, Threat::Five)), fives.len());
        }
        for cell in position.legal_moves() {
            let mut completions = Vec::new();
            board.each_completion(board.mover(), board.point(cell), |point| {
                completions.push(board.cell(point))
            });
            let mut expected = position.after(cell).unwrap().winning_moves(position.mover());
            completions.sort();
            expected.sort();
            assert_eq!(completions, expected, "{cell} in {position}");
            assert_eq!(
                board.threat(board.mover(), board.point(cell)) == Threat::OpenFour,
                expected.len() > 1
            );
        }
    }
}

#[test]
fn playing_and_undoing_equal_building_afresh() {
    let state = |board: &Board| {
        let patterns: Vec<_> = board
            .free_points()
            .map(|point| Side::BOTH.map(|side| board.pattern(side, point)))
            .collect();
        (patterns, board.hash())
    };
    for position in GAMES.iter().flat_map(|game| positions(game, 10, 0..40)) {
        let mut board = Board::new(&position);
        let before = state(&board);
        for cell in position.legal_moves() {
            let afresh = state(&Board::new(&position.after(cell).unwrap()));
            assert_eq!(board.after(board.point(cell), |board| state(board)), afresh);
            assert_eq!(state(&board), before);
        }
    }
}

#[test]
fn an_evaluation_that_follows_the_moves_equals_a_fresh_one() {
    for position in GAMES.iter().flat_map(|game| positions(game, 10, 0..40)) {
        let afresh = |board: &Board| Evaluation::new(Network::fitted(), board).score(Side::X);
        let mut board = Board::new(&position);
        let mut evaluation = Evaluation::new(Network::fitted(), &board);
        for cell in position.legal_moves() {
            board.after(board.point(cell), |board| {
                evaluation.follow(board);
                assert_eq!(evaluation.score(Side::X), afresh(board));
                evaluation.undo();
            });
            assert_eq!(evaluation.score(Side::X), afresh(&board));
        }
    }
}

#[test]
fn two_networks_meet_in_one_process_and_bad_weights_are_refused() {
    let fitted = include_str!("weights.txt");
    let count = fitted.split_ascii_whitespace().count();
    let game_with = |weights: &str| {
        let mut engine = Engine::new(0).with_weights(weights)?;
        let mut position = Position::new("gomoku".parse().unwrap());
        for _ in 0..8 {
            position.play(engine.choose(&position, Level::Club, &Unlimited).unwrap()).unwrap();
        }
        Ok(position)
    };
    assert_ne!(game_with(fitted).unwrap(), game_with(&"0 ".repeat(count)).unwrap());
    assert_eq!(game_with(&"0 ".repeat(count - 1)), Err(BadWeights::WrongSize(count - 1)));
    assert_eq!(game_with(&format!("{fitted} 0")), Err(BadWeights::WrongSize(count + 1)));
    assert_eq!(game_with(&format!("1.5 {fitted}")), Err(BadWeights::Malformed("1.5".into())));
}

#[test]
fn every_proof_by_threats_holds_in_the_exact_prover() {
    let table = Table::new(1 << 16);
    let mut proven = 0;
    let sets = [
        ("gomoku:8", 34..44),
        ("gomoku-exact:8", 44..50),
        ("mnk:6,6,4", 6..16),
        ("mnk:7,4,4", 6..14),
    ];
    for position in sets.into_iter().flat_map(|(game, stones)| positions(game, 250, stones)) {
        let Some(finding) =
            Searcher::new(&position, Network::fitted(), &table, 1).by_threats(2_000, &Unlimited)
        else {
            continue;
        };
        let mut prover = Prover::new(&position, 1 << 24).unwrap();
        let exact = prover.solve(&mut Budget::new(&Unlimited, u64::MAX)).unwrap();
        assert_eq!(finding.verdict.value(), exact.verdict.value(), "{position}");
        proven += 1;
    }
    assert!(proven > 300, "only {proven} proofs were checked");
}
