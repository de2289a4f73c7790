//! The m,n,k prover against the plain search, exhaustive results and published values.

use std::collections::HashSet;

use piskvorky::engine::{Engine, Reason, Unlimited, Value, Verdict};
use piskvorky::rules::{Cell, Position};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;

use crate::plain::Plain;
use crate::support::{position, random_position};

fn value_of(score: i32) -> Option<Value> {
    Some([Value::Loss, Value::Draw, Value::Win][(score.signum() + 1) as usize])
}

const SHAPES: [&str; 18] = [
    "mnk:4,4,3",
    "mnk:5,3,3",
    "mnk:16,1,3",
    "row",
    "row:31",
    "mnk:2,8,3",
    "mnk:4,4,4",
    "mnk:5,4,4",
    "mnk:5,5,4",
    "mnk:8,3,4",
    "mnk:6,6,4",
    "mnk:22,1,4",
    "gomoku:6",
    "gomoku:8",
    "mnk:8,7,6",
    "gomoku-exact:7",
    "gomoku-exact:8",
    "gomoku-exact:14,2",
];

#[test]
fn every_move_has_the_plain_searchs_value_and_distance() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut seen = HashSet::new();
    for (game, round) in SHAPES.iter().flat_map(|game| (0..200).map(move |round| (game, round))) {
        let position = random_position(game, 5 + round % 8, &mut random);
        let mut plain = Plain::new(&position, true);
        let exact = |score: i32| Verdict::Proven {
            value: value_of(score).unwrap(),
            plies: (score != 0).then(|| position.free_count() as u32 + 1 - score.unsigned_abs()),
        };
        let analysis = Engine::new(0).analyze(&position, &Unlimited);
        assert_eq!(analysis.solution.verdict, exact(plain.score(&position)), "{game} {position}");
        for found in analysis.moves {
            assert_eq!(
                found.verdict,
                exact(-plain.score(&position.after(found.cell).unwrap())),
                "{} in {game} {position}",
                found.cell
            );
            seen.insert(found.verdict.value());
        }
    }
    assert_eq!(seen.len(), 3);
}

#[test]
fn deeper_positions_agree_too_even_with_a_table_of_one_bucket() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    for (game, round) in SHAPES.iter().flat_map(|game| (0..24).map(move |round| (game, round))) {
        let position =
            random_position(game, if game.contains("exact") { 13 } else { 16 }, &mut random);
        let mut engine =
            Engine::new(0).with_threads(2).with_memory(if round % 4 == 0 { 0 } else { 1 << 20 });
        let mut plain = Plain::new(&position, false);
        for found in engine.analyze(&position, &Unlimited).moves {
            let score = -plain.score(&position.after(found.cell).unwrap());
            assert_eq!(
                found.verdict.value(),
                value_of(score),
                "{} in {game} {position}",
                found.cell
            );
        }
    }
}

#[test]
fn the_exhaustive_table_of_values_agrees() {
    for row in include_str!("../data/values.tsv").lines() {
        let [game, picture, expected] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let position = Position::from_picture(game.parse().unwrap(), picture).unwrap();
        let moves = Engine::new(0).analyze(&position, &Unlimited).moves;
        let letters: String = moves
            .iter()
            .map(|found| found.verdict.value().unwrap().to_string().remove(0))
            .collect();
        assert_eq!(letters, expected, "{game} {picture}");
    }
}

#[test]
fn empty_boards_have_their_published_values() {
    let wins = ["4,3,3", "6,5,4", "6,6,4"].map(|size| (size, Value::Win));
    let draws = ["4,4,4", "5,4,4", "5,5,4", "7,4,4", "6,6,5", "7,7,5", "9,9,8"]
        .map(|size| (size, Value::Draw));
    for (size, value) in wins.into_iter().chain(draws) {
        let solution = Engine::new(0).solve(&position(&format!("mnk:{size}"), ""), &Unlimited);
        assert_eq!(solution.verdict.value(), Some(value), "{size}");
    }
}

#[test]
fn a_pairing_that_is_shown_is_disjoint_and_stops_every_line() {
    let mut random = ChaCha8Rng::seed_from_u64(3);
    let mut shown = 0;
    for (game, free) in
        [("mnk:4,4,4", 13), ("mnk:5,4,4", 14), ("gomoku:5", 25), ("gomoku:6", 31)].repeat(20)
    {
        let position = random_position(game, free, &mut random);
        let solution = Engine::new(0).solve(&position, &Unlimited);
        for note in &solution.notes {
            let Reason::Pairing { attacker, pairs, after } = note else { continue };
            let board = after.map_or(position.clone(), |cell| position.after(cell).unwrap());
            assert_eq!(board.mover(), *attacker);
            let cells: HashSet<Cell> = pairs
                .iter()
                .flatten()
                .copied()
                .filter(|&cell| board.mark(cell).is_none())
                .collect();
            assert_eq!(cells.len(), 2 * pairs.len());
            for line in board
                .game()
                .lines()
                .filter(|line| line.iter().all(|&cell| board.mark(cell) != Some(attacker.other())))
            {
                assert!(
                    pairs.iter().any(|pair| pair.iter().all(|cell| line.contains(cell))),
                    "{line:?} in {board}"
                );
            }
            shown += 1;
        }
    }
    assert!(shown >= 40, "{shown}");
}
