//! The search signature: what fixed searches find, and how many positions they visit.
//!
//! A refactoring keeps every figure. A change that moves one says so in its commit.

use piskvorky::engine::Engine;
use piskvorky::players::Level;

use crate::support::{history, names, nodes, position};

const OPEN_GAME: &str = "h8 i9 j8 g9 i8 k8 h10 j10";
const DECIDED_GAME: &str = "f8 a1 g8 a15 h9 o1 h10 o15";
const LEVELS: [Level; 4] = [Level::Casual, Level::Club, Level::Expert, Level::Best];

fn solved(game: &str, moves: &str, limit: u64) -> String {
    let clock = nodes(limit);
    let solution = Engine::new(1).solve(&position(game, moves), &clock);
    format!("{} {} {}", clock.used(), solution.verdict.score(), names(solution.line))
}

fn analyzed(game: &str, moves: &str, limit: u64) -> String {
    let clock = nodes(limit);
    let analysis = Engine::new(1).analyze(&position(game, moves), &clock);
    let total: f64 = analysis.moves.iter().map(|found| found.verdict.score()).sum();
    format!("{} {total:.3}", clock.used())
}

fn played(game: &str, level: Level) -> String {
    let mut history = history(game, "");
    let mut engine = Engine::new(1);
    let mut used = 0;
    for _ in 0..12 {
        let clock = nodes(20_000);
        let Some(cell) = engine.choose(history.position(), level, &clock) else { break };
        history.play(cell).unwrap();
        used += clock.used();
    }
    format!("{used} {}", names(history.moves().to_vec()))
}

#[test]
fn fixed_searches_visit_the_same_positions() {
    let decided = include_str!("../data/decided.tsv").lines().step_by(12);
    let mut found: Vec<String> =
        decided.map(|row| solved("gomoku", row.rsplit('\t').next().unwrap(), 300_000)).collect();
    found.extend(
        ["5,5,4", "6,5,4", "7,4,4", "7,7,5"]
            .map(|size| solved(&format!("mnk:{size}"), "", u64::MAX)),
    );
    found.extend([
        solved("gomoku", OPEN_GAME, 200_000),
        solved("gomoku-exact", OPEN_GAME, 200_000),
        solved("gomoku-exact:6", "c3 d4 c4", 100_000),
        analyzed("gomoku", DECIDED_GAME, 200_000),
        analyzed("mnk:5,5,4", "c3 b2", u64::MAX),
        played("mnk:6,6,4", Level::Best),
    ]);
    found.extend(LEVELS.map(|level| played("gomoku", level)));
    for game in ["renju", "caro"] {
        found.extend([
            solved(game, OPEN_GAME, 200_000),
            solved(game, DECIDED_GAME, 200_000),
            analyzed(game, DECIDED_GAME, 100_000),
        ]);
    }
    for game in ["renju", "caro", "mnk:12,12,6"] {
        found.extend(LEVELS.map(|level| played(game, level)));
    }
    let found = found.join("\n") + "\n";
    assert!(found == include_str!("../data/signature.txt"), "the signature is now:\n{found}");
}
