//! Explanations never say more than is known.

use piskvorky::engine::{Certainty, Engine, Reason, Unlimited, Value};
use piskvorky::players::Level;
use piskvorky::rules::{Cell, History, Position, Status};

use crate::support::{after_line, feed, history, names, nodes, position, run};

fn is_won_by(position: &Position, line: &[Cell], mover_wins: bool) -> bool {
    after_line(position, line).status() == Status::Won && (line.len() % 2 == 1) == mover_wins
}

fn game_of(game: &str, level: Level, seed: u64) -> History {
    let mut history = history(game, "");
    let mut engine = Engine::new(seed);
    while let Some(cell) = engine.choose(history.position(), level, &Unlimited) {
        history.play(cell).unwrap();
    }
    history
}

#[test]
fn a_line_that_is_called_a_forced_win_ends_with_the_winning_stone_at_any_time() {
    let games = [
        ("gomoku", Level::Club),
        ("mnk:6,6,4", Level::Sensible),
        ("mnk:9,4,4", Level::Rating),
        ("treblecross:40", Level::Sensible),
    ];
    let mut lines = 0;
    let mut cut_short = 0;
    for ((game, level), seed) in
        games.into_iter().flat_map(|game| (0..8).map(move |seed| (game, seed)))
    {
        let history = game_of(game, level, seed);
        let limit = 100 << seed;
        let review = Engine::new(seed).review(&history, || nodes(limit));
        for (index, played) in review.moves.iter().enumerate() {
            let before = history.up_to(index).position().clone();
            assert!(
                played.missed_win.is_empty() || is_won_by(&before, &played.missed_win, true),
                "{before}"
            );
            if review.losing_move == Some(index) && !review.refutation.is_empty() {
                assert!(
                    is_won_by(&before.after(played.cell).unwrap(), &review.refutation, true),
                    "{before}"
                );
                lines += 1;
            }
            let solution = Engine::new(0).analyze(&before, &nodes(limit)).solution;
            for reason in solution.notes.iter().chain([&solution.reason]) {
                match reason {
                    Reason::ForcedWin { cells } => {
                        assert!(is_won_by(&before, cells, true), "{before}")
                    }
                    Reason::ForcedLoss { cells } => {
                        assert!(is_won_by(&before, cells, false), "{before}")
                    }
                    Reason::KeepsWin { .. } | Reason::EveryMoveLoses => cut_short += 1,
                    _ => {}
                }
            }
        }
    }
    assert!(lines >= 20 && cut_short > 0, "{lines} refutations, {cut_short} lines cut short");
}

#[test]
fn a_threat_lists_only_its_own_stones() {
    let faced = |moves: &str| {
        let notes = Engine::new(0).solve(&position("gomoku", moves), &nodes(5_000)).notes;
        notes.into_iter().find_map(|note| match note {
            Reason::Faces { cells, .. } => Some(names(cells)),
            _ => None,
        })
    };
    assert_eq!(faced("h8 a1 h9 a15 h10 h11 h4 o1 h7").unwrap(), "h7 h8 h9 h10");
    assert_eq!(faced("h8 a1 h9 a15 h3 o1 h7").unwrap(), "h7 h8 h9");
}

#[test]
fn passing_over_a_five_is_always_marked() {
    let game = history("gomoku", "h8 a1 i8 c1 j8 g8 k8 e1 o15 l8");
    for limit in [100, 3_000, 100_000] {
        let ninth = Engine::new(0).review(&game, || nodes(limit)).moves.remove(8);
        assert_eq!(names(ninth.missed_win), "l8");
        let is_still_won = ninth.after.value() == Some(Value::Win);
        assert_eq!(
            ninth.mistake.map(|mistake| mistake.certainty),
            (!is_still_won).then_some(Certainty::Likely)
        );
    }
    // X's open four wins anyway, but a five was there to be had.
    let kept = feed("review - --time 20", "h8 a1 i8 c1 j8 e1 k8 a15 o15 g8 l8").out;
    assert!(kept.contains("would have won at once"), "{kept}");
}

#[test]
fn with_one_forced_block_no_other_move_is_offered_and_the_aids_agree() {
    let moves = "h8 g8 i8 a1 j8 a3 k8";
    let out = run(&format!("analyze gomoku --moves \"{moves}\" --time 50")).out;
    let table: Vec<&str> = out
        .lines()
        .skip_while(|line| !line.starts_with("cell"))
        .take_while(|line| !line.is_empty())
        .collect();
    assert!(table.len() == 2 && table[1].starts_with("l8 "), "{out}");
    for limit in [1_000, 30_000, 300_000] {
        let forced = position("gomoku", moves);
        let solved = Engine::new(0).solve(&forced, &nodes(limit));
        let analysis = Engine::new(0).analyze(&forced, &nodes(limit));
        assert_eq!(solved.verdict, analysis.solution.verdict);
    }
}

#[test]
fn in_treblecross_a_reply_that_only_keeps_the_win_is_called_that() {
    let out = feed("review - --game treblecross:26", "0").out;
    assert!(
        out.contains("keeps the opponent's position won") && !out.contains("wins at once"),
        "{out}"
    );
    assert!(feed("review - --game treblecross:9", "0 1").out.contains("make three at once"));
}
