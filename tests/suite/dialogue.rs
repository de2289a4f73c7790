//! The dialogue through a pipe.

use std::collections::HashSet;

use crate::support::{feed, run, run_in};

#[test]
fn whatever_is_no_free_cell_gets_the_invalid_line_and_costs_no_turn() {
    let turn = "X . . . . . . . . .\n0 1 2 3 4 5 6 7 8 9\n0\nNa tahu: hrac\nZadej tah: ";
    let ran = feed(
        "10 --lang cs --first computer --moves 0",
        b"\xff\xc0\nabc\n\n-1\n10\n99999999999999999999999\n0\n3.5\nb2\n",
    );
    assert_eq!((ran.status, ran.out), (0, [turn; 10].join("Neplatny tah, zadej jinou pozici.\n")));
}

#[test]
fn the_results_read_as_the_exercises_have_them() {
    let result = |line: &str, input: &str| feed(line, input).out.lines().last().unwrap().to_owned();
    assert_eq!(result("5 --lang cs --first human --moves 0,1", "2\n"), "Vyhrál jsi!");
    let russian = |first: &str, moves: &str, input: &str| {
        result(&format!("play tictactoe --lang ru --first {first} --moves {moves}"), input)
    };
    assert_eq!(russian("human", "a1a2b1b2", "1 C\n"), "Вы выиграли");
    assert_eq!(russian("computer", "a1a2b1b2", ""), "Вы проиграли");
    assert_eq!(russian("human", "b2a3c3a1a2c2b3b1", "c1\n"), "Ничья");
}

#[test]
fn commands_work_in_english_and_in_the_chosen_language() {
    let czech = |input| feed("--lang cs --first human --seed 3", input).out;
    let english_words = czech("hint\nwhy\nhelp\n1\nreview\nundo\nundo\nnew\nquit\n5\n");
    assert_eq!(
        english_words,
        czech("rada\nProč?\nnapoveda\n1\nrozbor\nzpět\nzpet\nnová\nkonec\n5\n")
    );
    for expected in [
        "Rada: 1\n",
        "nim-součet",
        "(undo)",
        "Nenašel se žádný tah",
        "žádný tah, který by šel vrátit",
    ] {
        assert!(english_words.contains(expected), "{expected}");
    }
    assert_eq!(
        english_words.matches(&". ".repeat(25)).count(),
        4,
        "the start, why, undo and new show the empty row"
    );
    assert!(!english_words.contains("Neplatny"));
}

#[test]
fn a_coin_decides_who_starts() {
    let starters: HashSet<String> = (0..12)
        .map(|seed| run(&format!("--seed {seed}")).out.lines().nth(3).unwrap().to_owned())
        .collect();
    assert_eq!(starters, HashSet::from(["Turn: player".to_owned(), "Turn: computer".to_owned()]));
}

#[test]
fn the_tens_ruler_stays_aligned_past_a_hundred() {
    let out = run("111 --first human").out;
    assert_eq!(&out.lines().nth(2).unwrap()[198..], "| 10                | 11");
}

#[test]
fn the_theory_is_told_once_and_a_hint_admits_a_lost_position() {
    let out = feed("12 --first human", "why\nwhy\nhint\n").out;
    assert_eq!(out.matches("1 1 1 2 2 0 3 3 1 1 1 0").count(), 1);
    assert_eq!(out.matches("The safe cells form").count(), 2);
    assert!(out.contains("lost whatever the move"));
    assert!(!feed("11 --first human", "hint\n").out.contains("lost"));
}

#[test]
fn a_review_names_a_poisoned_move_even_in_a_game_that_was_lost_anyway() {
    let out = feed("12 --first human --moves 0,1", "review\n").out;
    assert!(out.contains("2. computer") && out.contains("The cell was poisoned"), "{out}");
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("game"), "0 7 8 9").unwrap();
    let review = |options: &str| {
        run_in(folder.path(), &format!("review game --game treblecross:12 {options}"), "")
    };
    let json = review("--json").json();
    assert_eq!(json["turning_point"], 3);
    assert!(json["moves"].as_array().unwrap().iter().all(|played| played["mistake"].is_null()));
    assert!(
        review("").out.ends_with("piskvorky play treblecross:12 --first human --moves \"0 7\"\n")
    );
}

#[test]
fn retry_goes_back_to_the_losing_move_and_keeps_the_saved_game() {
    let folder = tempfile::tempdir().unwrap();
    let play = "play tictactoe --first human --moves a3,b2,c1,a1";
    let ran =
        run_in(folder.path(), play, "retry 5\nsave\nsave My game.txt\nretry\nsave My game.txt\n");
    let saved = |name: &str| std::fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(saved("My game.txt").contains("first: human\nmoves: a3 b2 c1 a1\n"));
    assert!(saved("My game-2.txt").contains("first: computer\nmoves: a3 b2 c1\n"));
    assert!(ran.out.contains("Add the number") && ran.out.contains("Add a new file's name"));
    ran.fails(0, "the file exists");
}

#[test]
fn a_russian_keyboard_can_name_every_column_of_tictactoe() {
    assert_eq!(run("solve tictactoe --moves а3,б2,с1,В1 --json").json()["position"], "X../.O./.OX");
}
