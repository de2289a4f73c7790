//! Little memory, Ctrl-C, and two runs on one file.
#![cfg(target_os = "linux")]

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, Command};
use std::time::Duration;

use serde_json::Value as Json;

use crate::support::{PISKVORKY, command, finish, run, run_in};

fn wait_until(is_so: impl Fn() -> bool) {
    while !is_so() {
        std::thread::sleep(Duration::from_millis(20));
    }
}

/// Presses Ctrl-C once the program is hard at work, and gives what it prints.
fn interrupted(child: Child) -> Json {
    let stat = || fs::read_to_string(format!("/proc/{}/stat", child.id())).unwrap();
    wait_until(|| stat().split(' ').nth(13).unwrap().parse::<u64>().unwrap() > 50);
    Command::new("kill").args(["-INT", &child.id().to_string()]).status().unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(130));
    serde_json::from_slice(&output.stdout).unwrap()
}

#[test]
fn a_second_run_on_a_save_is_refused_while_the_first_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    let here = folder.path();
    run_in(here, "play tictactoe --level rating --first human --save game", "");
    fs::write(here.join(".game.piskvorky"), "a killed run's draft").unwrap();
    let mut first = command(PISKVORKY, here, "play --resume game").spawn().unwrap();
    let mut lines = BufReader::new(first.stdout.take().unwrap()).lines();
    for (cell, sign) in [("a3", "Turn: player"), ("b3", "Played at")] {
        lines.find(|line| line.as_ref().unwrap().starts_with(sign)).unwrap().unwrap();
        run_in(here, "play --resume game", "c1\n").fails(1, "another run");
        writeln!(first.stdin.as_ref().unwrap(), "{cell}").unwrap();
    }
    assert_eq!(run_in(here, "review game", "").status, 0);
    assert!(first.wait().unwrap().success());
    assert!(fs::read_to_string(here.join("game")).unwrap().contains("moves: a3 b2 b3 c3\n"));
    assert_eq!(
        fs::read_dir(here).unwrap().count(),
        1,
        "the draft is gone, and there is no lock file"
    );
}

#[test]
fn a_running_table_is_left_to_its_run_and_opens_after_a_kill() {
    let folder = tempfile::tempdir().unwrap();
    let here = folder.path();
    let mut long =
        command(PISKVORKY, here, "grundy 50000000 --output table --threads 1").spawn().unwrap();
    wait_until(|| fs::metadata(here.join("table")).is_ok_and(|table| table.len() > 1_000));
    let short = run_in(here, "grundy 10 --output table --summary", "");
    long.kill().unwrap();
    long.wait().unwrap();
    short.fails(1, "another run");
    assert_eq!(run_in(here, "grundy 10 --output table --summary", ""), run("grundy 10 --summary"));
    run_in(here, "grundy 10 --output x.svg --plot ./x.svg", "").fails(1, "the same file");
    assert!(!here.join("x.svg").exists());
}

#[test]
fn refused_memory_gives_a_smaller_table() {
    for line in [
        "move gomoku --moves h8,i9 --time 100",
        "analyze gomoku --moves h8,i9 --time 100",
        "solve mnk:9,4,4 --time 1500",
        "match gomoku best best --games 1 --time 5",
    ] {
        let mut limited = command("sh", Path::new("."), "-c");
        limited.args([&format!("ulimit -v 60000; exec \"$0\" {line} --json"), PISKVORKY]);
        assert!(finish(limited, "").json()["game"].is_string(), "{line}");
    }
}

#[test]
fn the_analysis_that_is_streamed_is_the_librarys() {
    let position = crate::support::position("treblecross:300", "7 100 250");
    let analysis =
        piskvorky::engine::Engine::new(0).analyze(&position, &piskvorky::engine::Unlimited);
    let streamed = run("analyze treblecross:300 --moves 7,100,250 --json").json();
    let values =
        streamed["moves"].as_array().unwrap().iter().map(|found| found["value"].as_str().unwrap());
    assert!(
        values.eq(analysis.moves.iter().map(|found| found.verdict.value().unwrap().to_string()))
    );
}

#[test]
fn after_ctrl_c_a_match_and_a_review_print_what_they_have() {
    let start = |line: &str| command(PISKVORKY, Path::new("."), line).spawn().unwrap();
    assert_eq!(interrupted(start("match treblecross:1048576 best best --json"))["games"], 0);
    assert!(
        interrupted(start("match tictactoe best random --games 1000000000 --json"))["wins"]
            .as_u64()
            > Some(0)
    );

    let mut review = start("review - --time 0 --json");
    review.stdin.take().unwrap().write_all(b"h8 h9 i8 i9 j8 a1 k8 l8 g8").unwrap();
    let review = interrupted(review);
    assert!((1..7).contains(&review["unreviewed"].as_u64().unwrap()));
    assert_eq!(
        review["moves"][0],
        serde_json::json!({"cell": "h8", "before": "unknown", "after": "unknown"})
    );
    assert_eq!(review["moves"][8]["before"], "win");
}
