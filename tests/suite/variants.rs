//! Renju, caro and Swap2.

use std::collections::BTreeSet;

use piskvorky::engine::{Engine, Reason, Value};
use piskvorky::players::Level;
use piskvorky::rules::{
    Action, Cell, Foul, Game, History, Mark, Position, RuleError, Seat, Status,
};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use serde_json::json;

use crate::support::{feed, history, nodes, position, random_position, run};

/// O has a four, and X's only block, h8, would make two.
pub const TRAPPED: &str = "e8 d8 f8 h4 g8 h5 h3 l12 i9 a1 j10 h6 k11 h7";

/// Random crowded positions, on which PyPI's `renju` and Rapfi agree.
#[test]
fn forbidden_points_are_those_of_two_other_referees() {
    for (moves, points) in
        include_str!("../data/forbidden.tsv").lines().map(|row| row.split_once('\t').unwrap())
    {
        let found: BTreeSet<String> =
            position("renju", moves).forbidden().iter().map(|(cell, _)| cell.to_string()).collect();
        assert_eq!(found, points.split_whitespace().map(String::from).collect(), "{moves}");
    }
}

#[test]
fn each_foul_is_named_and_five_wins_over_any() {
    let after = |crosses: &str, last: &str| {
        let far = ["a15", "c15", "e15", "g15", "i15", "k15", "m15", "o15", "o13", "o11"];
        let moves: Vec<String> = crosses
            .split(' ')
            .zip(far)
            .map(|(cross, nought)| format!("{cross} {nought}"))
            .collect();
        position("renju", &moves.join(" ")).after(last.parse().unwrap()).map(|next| next.status())
    };
    let foul = |foul: Foul| Err(RuleError::Forbidden { cell: "h8".parse().unwrap(), foul });
    assert_eq!(after("e8 f8 g8 i8 j8", "h8"), foul(Foul::Overline));
    assert_eq!(after("e8 g8 i8 k8", "h8"), foul(Foul::DoubleFour));
    assert_eq!(after("f8 g8 h6 h7", "h8"), foul(Foul::DoubleThree));
    assert_eq!(after("e8 f8 g8 h6 h7", "h8"), Ok(Status::Playing));
    assert_eq!(after("e8 f8 g8 i8 j8 h4 h5 h6 h7", "h8"), Ok(Status::Won));
    assert_eq!(
        position("renju", "a15 a1 c15 b1 e15 c1 g15 e1 i15 f1 k15 d1").status(),
        Status::Won
    );
}

#[test]
fn a_forbidden_block_loses_and_the_reason_says_so() {
    let solved = run(&format!("analyze renju --moves \"{TRAPPED}\" --json")).json();
    assert_eq!((&solved["value"], &solved["forbidden"]), (&json!("loss"), &json!(["h8"])));
    assert!(
        solved["moves"]
            .as_array()
            .unwrap()
            .iter()
            .all(|found| found["cell"] != "h8" && found["plies"] == 2)
    );
    let before = history("renju", TRAPPED).up_to(13);
    let solution = Engine::new(0).solve(before.position(), &nodes(100_000));
    assert_eq!(solution.verdict.value(), Some(Value::Win));
    assert!(
        solution
            .notes
            .iter()
            .any(|note| matches!(note, Reason::ForbiddenBlock { foul: Foul::DoubleFour, .. }))
    );
    let said = feed(&format!("play renju --first human --moves \"{TRAPPED}\""), "h8\n").out;
    assert!(said.contains("Forbidden: h8") && said.contains("two fours at once"), "{said}");
}

#[test]
fn with_only_forbidden_points_left_the_game_is_drawn() {
    // Rows of XXOO hold no five. The one free cell would join XXX and XX.
    let stripe =
        |y: usize| (0..15).map(|x| if (x + 2 * y) % 4 < 2 { 'X' } else { 'O' }).collect::<String>();
    let mut rows: Vec<String> = (0..15).map(stripe).collect();
    rows[0] = "XXX.XXOOXOOXOOO".to_owned();
    let stuck = Position::from_picture(Game::RENJU, &rows.join("/")).unwrap();
    assert_eq!((stuck.status(), stuck.free_count()), (Status::Drawn, 1));
    assert_eq!(Engine::new(0).solve(&stuck, &nodes(10)).reason, Reason::NoLegalMove);
}

#[test]
fn in_caro_a_five_can_be_shut_but_not_by_the_edge() {
    assert_eq!(position("caro", "d8 c8 e8 i8 f8 a1 g8 a3 h8").status(), Status::Playing);
    assert_eq!(position("caro", "a8 f8 b8 a1 c8 a3 d8 a5 e8").status(), Status::Won);
    let analysis =
        Engine::new(0).analyze(&position("caro", "d8 c8 e8 a1 f8 a3 g8"), &nodes(50_000));
    let holding: Vec<Cell> = analysis
        .moves
        .iter()
        .filter(|found| found.verdict.plies() != Some(2))
        .map(|found| found.cell)
        .collect();
    assert_eq!(crate::support::names(holding), "h8 i8");
}

#[test]
fn swap2_gives_each_turn_and_each_mark_to_the_right_seat() {
    use Action::{Choose, ChooseOrAdd, Move, Place};
    use Seat::{First, Second};
    let cases = [
        ("h8 i9", First, Place, First),
        ("h8 i9 j8", Second, ChooseOrAdd, First),
        ("h8 i9 j8 black", First, Move, Second),
        ("h8 i9 j8 white", Second, Move, First),
        ("h8 i9 j8 two a1", Second, Place, First),
        ("h8 i9 j8 two a1 a2", First, Choose, First),
        ("h8 i9 j8 two a1 a2 black", Second, Move, First),
        ("h8 i9 j8 two a1 a2 white b7", Second, Move, Second),
    ];
    for (steps, seat, action, crosses) in cases {
        let game = history("gomoku-exact", &format!("swap2 {steps}"));
        let turn = game.turn().unwrap();
        assert_eq!(
            (turn.seat, turn.action, game.seat_of_mark(Mark::X)),
            (seat, action, crosses),
            "{steps}"
        );
    }
    for bad in [
        "h8 swap2",
        "swap2 h8 black",
        "swap2 h8 i9 j8 a1",
        "swap2 h8 i9 j8 two a1 a2 two",
        "h8 i9 j8 black",
    ] {
        assert!(History::from_move_list(Game::GOMOKU, bad).is_err(), "{bad}");
    }
    run("play tictactoe --opening swap2").fails(1, "opening rule");
}

#[test]
fn the_computer_offers_varied_openings_and_takes_the_better_side() {
    let offer = |seed: u64| {
        let mut game = history("gomoku-exact", "swap2");
        let mut engine = Engine::new(seed);
        (0..3).for_each(|_| {
            game.take(engine.act(&game, Level::Best, &nodes(30_000)).unwrap()).unwrap()
        });
        game
    };
    let offers: Vec<History> = (0..8).map(offer).collect();
    assert_eq!(offers.iter().map(History::step_list).collect::<BTreeSet<String>>().len(), 8);
    let lead = |game: &History| {
        (Engine::new(0).solve(game.position(), &nodes(60_000)).verdict.score() - 0.5).abs()
    };
    assert!(offers.iter().map(lead).sum::<f64>() / 8.0 < 0.15);
    let choice = |steps: &str| {
        Engine::new(0)
            .act(&history("gomoku-exact", steps), Level::Club, &nodes(1))
            .unwrap()
            .to_string()
    };
    assert_eq!(["swap2 h8 a1 i8", "swap2 a1 h8 o15"].map(choice), ["black", "white"]);
}

#[test]
fn the_dialogue_plays_swap2_from_either_seat_and_undoes_a_choice() {
    let offering =
        feed("play gomoku-exact --opening swap2 --first human --level club", "h8\na1\ni8\n").out;
    assert!(
        offering.contains("place stone 2, an O")
            && offering.contains("takes black")
            && offering.contains("You play O.")
    );
    let choosing = feed(
        "play gomoku-exact --opening swap2 --first computer --level club --lang cs",
        "a1\ncerne\nzpět\nbílé\n",
    )
    .out;
    assert_eq!(choosing.matches("přidej dva kameny").count(), 3, "{choosing}");
}

#[test]
fn no_balancing_or_prescribed_stone_is_a_mistake() {
    let mistakes = |steps: &str| {
        let review = Engine::new(0).review(&history("gomoku", steps), || nodes(20_000));
        review.moves.iter().filter(|played| played.mistake.is_some()).count()
    };
    assert_eq!(["h8 h9 a1", "swap2 h8 h9 a1 white", "h8 h9 a1 start"].map(mistakes), [1, 0, 0]);
}

#[test]
fn a_set_up_that_ends_in_a_pass_may_hold_a_foul() {
    let set_up = history("renju", "f8 a1 g8 c1 h9 e1 h10 g1 h8 pass");
    assert_eq!(set_up.position().mover(), Mark::X);
}

/// The plies to the end are positive for a win, by trying every order of the moves.
fn by_brute_force(position: &Position) -> i32 {
    let merit = |plies: &i32| plies.signum() * 100 - plies;
    let after = |cell| match position.after(cell).unwrap() {
        next if next.status() == Status::Won => 1,
        next => {
            let plies = by_brute_force(&next);
            -plies - plies.signum()
        }
    };
    position.legal_moves().map(after).max_by_key(merit).unwrap_or(0)
}

#[test]
fn a_nearly_full_board_of_caro_or_renju_is_solved_exactly() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut values = BTreeSet::new();
    for (game, rounds) in [("caro:5", 20), ("caro:8", 60), ("renju", 12)] {
        for round in 0..rounds {
            let position = random_position(game, 1 + round % 6, &mut random);
            if position.is_over() {
                continue;
            }
            let analysis = Engine::new(1).analyze(&position, &nodes(1_000_000));
            let verdict = analysis.solution.verdict;
            let plies = verdict.plies().unwrap_or(0) as i32;
            let found = if verdict.value().unwrap() == Value::Loss { -plies } else { plies };
            assert_eq!(found, by_brute_force(&position), "{game} {position}");
            assert!(analysis.moves.iter().all(|found| found.verdict.value().is_some()));
            values.insert(found.signum());
        }
    }
    assert_eq!(values.len(), 3);
}

#[test]
fn four_stones_with_gaps_are_no_three() {
    for moves in ["a3 o1 a5 o4 a7 m1 a9", "a3 o1 a5 o4 a7 m1"] {
        let said = run(&format!(r#"solve gomoku --moves "{moves}" --time 50"#)).out;
        assert!(!said.contains("open three: a3"), "{said}");
    }
    let said = run(r#"solve gomoku --moves "a3 o1 a5 o4 a7 m1 a9" --time 50"#).out;
    assert!(said.contains("at a6 and make an open or double four"), "{said}");
}
