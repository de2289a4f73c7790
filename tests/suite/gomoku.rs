//! Gomoku: proofs, levels and reviews. Searches are limited by nodes, never by time.

use std::collections::HashSet;

use piskvorky::engine::{Certainty, Engine, Reason, ThreatName, Unlimited, Value};
use piskvorky::players::Level;
use piskvorky::rules::{History, Status};

use crate::support::{after_line, history, names, nodes, position};

#[test]
fn decided_positions_are_mostly_proven_and_never_contradicted() {
    let mut wins = 0;
    let mut proven = 0;
    for row in include_str!("../data/decided.tsv").lines() {
        let [expected, _, moves] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let position = position("gomoku", moves);
        let solution = Engine::new(0).solve(&position, &nodes(300_000));
        wins += usize::from(expected == "win");
        if let Some(value) = solution.verdict.value() {
            assert_eq!(value.to_string(), expected, "{moves}");
            assert_eq!(after_line(&position, &solution.line).status(), Status::Won);
            assert_eq!(solution.line.len() % 2 == 1, value == Value::Win);
            proven += usize::from(value == Value::Win);
        }
    }
    assert!(proven * 10 >= wins * 9, "{proven} of {wins}");
}

#[test]
fn threads_that_share_a_search_keep_a_forced_win() {
    let mut team = Engine::new(0).with_threads(3);
    let mut kept = 0;
    let rows = include_str!("../data/decided.tsv").lines().filter(|row| row.starts_with("win"));
    for row in rows.take(20) {
        let position = position("gomoku", row.rsplit('\t').next().unwrap());
        let cell = team.choose(&position, Level::Best, &nodes(200_000)).unwrap();
        let reply = Engine::new(0).solve(&position.after(cell).unwrap(), &nodes(300_000));
        assert_ne!(reply.verdict.value(), Some(Value::Win), "{row}");
        kept += usize::from(reply.verdict.score() < 0.05);
    }
    assert!(kept >= 16, "{kept} of 20");
}

#[test]
fn a_double_three_is_no_proof_against_a_counter_four() {
    // X would make two open threes in h8, but O's double four in e1 comes first.
    let position = position("gomoku", "f8 b1 g8 c1 h9 d1 h10 e3 a1 e4 o15 e5 e6 m13");
    let analysis = Engine::new(0).analyze(&position, &nodes(100_000));
    let double_three = analysis.moves.iter().find(|found| found.cell.to_string() == "h8").unwrap();
    assert_eq!(double_three.verdict.value(), Some(Value::Loss));
}

#[test]
fn six_in_a_row_wins_only_in_freestyle() {
    let moves = "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1";
    assert_eq!(position("gomoku", moves).status(), Status::Won);
    assert_eq!(position("gomoku-exact", moves).status(), Status::Playing);
}

#[test]
fn threats_are_named() {
    let notes = |moves| Engine::new(0).solve(&position("gomoku", moves), &nodes(5_000)).notes;
    let three = Reason::Faces {
        threat: ThreatName::OpenThree,
        cells: history("gomoku", "g8 h8 i8").moves().to_vec(),
    };
    assert!(notes("g8 a1 h8 a15 i8").contains(&three));
    assert!(
        notes("g8 f8 h8 a15 i8 a1 j8")
            .iter()
            .any(|note| matches!(note, Reason::Faces { threat: ThreatName::Four, .. }))
    );
    let double = notes("f8 a1 g8 a15 h9 o1 h10 o15 c3");
    assert!(double.iter().any(|note| matches!(note, Reason::Looms { threat: ThreatName::DoubleThree, cells } if cells.contains(&"h8".parse().unwrap()))));
}

#[test]
fn no_level_from_casual_up_ignores_a_four_or_an_open_three() {
    for (level, seed) in [Level::Casual, Level::Club, Level::Expert, Level::Best]
        .into_iter()
        .flat_map(|level| (0..5).map(move |seed| (level, seed)))
    {
        let reply = |moves| {
            names(Engine::new(seed).choose(&position("gomoku", moves), level, &nodes(2_000)))
        };
        assert_eq!(reply("g8 f8 h8 a15 i8 a1 j8"), "k8");
        assert!(["f8", "j8"].contains(&reply("g8 a1 h8 a15 i8").as_str()));
    }
}

#[test]
fn each_limited_level_beats_the_one_below_and_games_differ() {
    for levels in
        [[Level::Casual, Level::Rating], [Level::Club, Level::Casual], [Level::Expert, Level::Club]]
    {
        let mut engine = Engine::new(1);
        let mut halves = 0;
        let mut openings = HashSet::new();
        for starter in (0..40).map(|game| game % 2) {
            let mut history = History::new("gomoku".parse().unwrap());
            let seat = |history: &History| (starter + history.moves().len()) % 2;
            while let Some(cell) =
                engine.choose(history.position(), levels[seat(&history)], &Unlimited)
            {
                history.play(cell).unwrap();
            }
            halves +=
                if history.position().status() == Status::Drawn { 1 } else { 2 * seat(&history) };
            openings.insert(history.moves()[..6].to_vec());
        }
        assert!(
            halves >= 52 && openings.len() > 30,
            "{levels:?}: {halves} of 80, {} openings",
            openings.len()
        );
    }
}

#[test]
fn a_review_finds_the_missed_win_and_the_losing_move() {
    // O answers an open three with its own, and then each side overlooks its open four.
    let game = history("gomoku", "h1 h2 i1 i2 j1 j2 a15 o15 k1 l1 g1");
    let review = Engine::new(0).review(&game, || nodes(30_000));
    let missed = &review.moves[6];
    assert_eq!((missed.before.value(), missed.missed_win.len()), (Some(Value::Win), 3));
    assert!(["g1", "k1"].contains(&names([missed.missed_win[0]]).as_str()));
    let certainty =
        |index: usize| review.moves[index].mistake.as_ref().map(|mistake| mistake.certainty);
    assert_eq!(
        [5, 6, 7, 8].map(certainty),
        [Some(Certainty::Likely), Some(Certainty::Proven), Some(Certainty::Proven), None]
    );
    assert_eq!((review.losing_move, review.refutation.len()), (Some(7), 3));
}

#[test]
fn a_review_names_the_move_that_lost_and_offers_no_better_move_in_a_lost_position() {
    // Far longer searches prove that X is lost from its e9 on.
    let game = history(
        "gomoku",
        "d12 d8 f8 d7 start d9 e7 e9 g7 c7 f9 c8 g10 e8 g8 g6 f7 h7 h9 i10 d4 d5 f6 c9 e5 h8 c3",
    );
    let review = Engine::new(0).review(&game, || nodes(300_000));
    assert_eq!(review.turning_point(), Some(6));
    assert!(review.moves[7..].iter().all(|played| played.mistake.is_none()));
    let mistake = review.moves[6].mistake.as_ref().unwrap();
    assert_eq!(mistake.line[0], mistake.better);
}
