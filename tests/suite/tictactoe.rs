//! Tic-tac-toe, exhaustively, against a plain minimax.

use std::collections::{BTreeSet, HashMap};

use piskvorky::engine::{Engine, Reason, Unlimited, Value, ratings};
use piskvorky::players::Level;
use piskvorky::rules::{Cell, Position, Status};

use crate::support::{names, position};

/// The mover's score (a win in n plies is 10 - n) and the number of games from here.
fn minimax(position: &Position, known: &mut HashMap<Position, (i32, u64)>) -> (i32, u64) {
    if let Some(&found) = known.get(position) {
        return found;
    }
    let next: Vec<(i32, u64)> =
        position.legal_moves().map(|cell| minimax(&position.after(cell).unwrap(), known)).collect();
    let found = match position.status() {
        Status::Won => (-10, 1),
        Status::Drawn => (0, 1),
        Status::Playing => (
            next.iter().map(|&(score, _)| earlier(score)).max().unwrap(),
            next.iter().map(|&(_, games)| games).sum(),
        ),
    };
    known.insert(position.clone(), found);
    found
}

fn earlier(score: i32) -> i32 {
    score.signum() - score
}

fn all_positions() -> HashMap<Position, (i32, u64)> {
    let mut known = HashMap::new();
    assert_eq!(minimax(&position("tictactoe", ""), &mut known).1, 255_168);
    known
}

/// Every move that a level plays in many tries.
fn choices(position: &Position, level: Level, engine: &mut Engine) -> BTreeSet<Cell> {
    (0..100).filter_map(|_| engine.choose(position, level, &Unlimited)).collect()
}

#[test]
fn every_move_in_every_position_has_the_minimax_value_and_distance() {
    let known = all_positions();
    let mut engine = Engine::new(0);
    assert_eq!(
        (known.len(), known.keys().filter(|position| !position.is_over()).count()),
        (5_478, 4_520)
    );
    let expected = |score: i32| {
        (
            Some([Value::Loss, Value::Draw, Value::Win][(score.signum() + 1) as usize]),
            (score != 0).then(|| 10 - score.unsigned_abs()),
        )
    };
    for (position, &(score, _)) in &known {
        let analysis = engine.analyze(position, &Unlimited);
        assert_eq!(
            (analysis.solution.verdict.value(), analysis.solution.verdict.plies()),
            expected(score),
            "{position}"
        );
        for found in analysis.moves {
            let score = earlier(known[&position.after(found.cell).unwrap()].0);
            assert_eq!(
                (found.verdict.value(), found.verdict.plies()),
                expected(score),
                "{} in {position}",
                found.cell
            );
        }
        if let Some(cell) = engine.choose(position, Level::Best, &Unlimited) {
            assert_eq!(
                earlier(known[&position.after(cell).unwrap()].0),
                score,
                "{cell} in {position}"
            );
        }
    }
}

#[test]
fn exactly_the_reachable_pictures_are_accepted() {
    let known = all_positions();
    let game = "tictactoe".parse().unwrap();
    let picture = |number: u32| {
        let row = |row: u32| {
            (0..3)
                .map(|column| ['.', 'X', 'O'][(number / 3u32.pow(3 * row + column) % 3) as usize])
                .collect::<String>()
        };
        [row(0), row(1), row(2)].join("/")
    };
    let accepted: Vec<Position> = (0..3u32.pow(9))
        .filter_map(|number| Position::from_picture(game, &picture(number)).ok())
        .collect();
    assert_eq!(accepted.len(), known.len());
    assert!(accepted.iter().all(|position| known.contains_key(position)));
}

/// Walks every game that `best` can play, and gives its chance against a random opponent.
fn walk(
    position: &Position,
    best_moves: bool,
    engine: &mut Engine,
    known: &mut HashMap<Position, f64>,
) -> f64 {
    if position.is_over() {
        assert!(!best_moves || position.status() == Status::Drawn, "best lost {position}");
        return f64::from(position.status() == Status::Won);
    }
    if let Some(&chance) = known.get(position) {
        return chance;
    }
    let moves = if best_moves {
        choices(position, Level::Best, engine)
    } else {
        position.legal_moves().collect()
    };
    let chances =
        moves.iter().map(|&cell| walk(&position.after(cell).unwrap(), !best_moves, engine, known));
    let chance = chances.sum::<f64>() / moves.len() as f64;
    known.insert(position.clone(), chance);
    chance
}

#[test]
fn best_never_loses_and_wins_the_most_that_is_possible_against_random() {
    let start = position("tictactoe", "");
    let engine = &mut Engine::new(0);
    assert!((walk(&start, true, engine, &mut HashMap::new()) - 191.0 / 192.0).abs() < 1e-9);
    assert!((walk(&start, false, engine, &mut HashMap::new()) - 866.0 / 945.0).abs() < 1e-9);
    assert_eq!(names(choices(&start, Level::Best, engine)), "a1 a3 c1 c3");
}

#[test]
fn the_rating_is_the_classroom_table_in_every_position() {
    const LINES: [[usize; 3]; 8] =
        [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
    let table = HashMap::from([(201, 1000), (21, 100), (102, 50), (12, 20), (3, 7), (111, 3)]);
    let mut engine = Engine::new(0);
    for position in all_positions().keys().filter(|position| !position.is_over()) {
        let count = |cell| {
            position.mark(cell).map_or(1, |mark| if mark == position.mover() { 100 } else { 10 })
        };
        let counts: Vec<u32> = position.game().cells().map(count).collect();
        let rate = |index| {
            LINES
                .iter()
                .filter(|line| line.contains(&index))
                .map(|line| table[&line.iter().map(|&at| counts[at]).sum::<u32>()])
                .sum()
        };
        let free = position.game().cells().enumerate().filter(|&(index, _)| counts[index] == 1);
        let expected: Vec<(Cell, u32)> = free.map(|(index, cell)| (cell, rate(index))).collect();
        assert_eq!(ratings(position), expected);
        let chosen = engine.choose(position, Level::Rating, &Unlimited).unwrap();
        assert!(
            expected.contains(&(chosen, expected.iter().map(|&(_, rating)| rating).max().unwrap()))
        );
    }
}

#[test]
fn the_rating_takes_a_corner_after_a3_b2_c1_and_the_reason_names_the_fork() {
    let trap = position("tictactoe", "a3 b2 c1");
    let engine = &mut Engine::new(0);
    assert_eq!(names(choices(&trap, Level::Rating, engine)), "a1 c3");
    let [a1, c3] = ["a1", "c3"].map(|name| name.parse().unwrap());
    assert!(
        engine
            .solve(&trap, &Unlimited)
            .notes
            .contains(&Reason::AllowsFork { cells: vec![a1], at: c3 })
    );
}

#[test]
fn on_other_boards_the_rating_wins_then_blocks_before_it_adds() {
    let engine = &mut Engine::new(0);
    assert_eq!(names(choices(&position("mnk:5,5,3", "c3 a1 e4 a2"), Level::Rating, engine)), "a3");
    assert_eq!(
        names(choices(&position("gomoku", "a1 h8 a2 h9 a3 h10 a4 h11"), Level::Rating, engine)),
        "a5"
    );
}

#[test]
fn a_win_on_the_last_cell_is_a_win_and_dead_lines_are_named() {
    assert_eq!(position("tictactoe", "a3 b3 c3 a2 b2 c2 b1 a1 c1").status(), Status::Won);
    let dead = position("tictactoe", "a3 b3 c3 b2 a2 c2 b1 a1");
    assert_eq!(Engine::new(0).solve(&dead, &Unlimited).reason, Reason::AllLinesDead);
}
