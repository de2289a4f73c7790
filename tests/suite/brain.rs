//! The Gomocup protocol, from both ends.

use std::path::Path;

use crate::support::{BRAIN, command, finish, run};

fn talk(script: &str) -> Vec<String> {
    let ran = finish(
        command(BRAIN, Path::new("."), ""),
        format!("INFO timeout_turn 0\r\n{}", script.replace(';', "\r\n")),
    );
    assert_eq!((ran.status, ran.err.as_str()), (0, ""));
    ran.out.lines().map(str::to_owned).collect()
}

fn kinds(script: &str) -> String {
    let kind = |line: &String| {
        if line.starts_with(char::is_numeric) {
            "move".to_owned()
        } else {
            line.split([' ', '=']).next().unwrap().to_owned()
        }
    };
    talk(script).iter().map(kind).collect::<Vec<_>>().join(" ")
}

const FOUR_OF_OURS: &str = "BOARD;0,0,2;5,9,2;1,0,1;2,0,1;7,9,2;3,0,1;4,0,1;9,9,2";

#[test]
fn it_plays_as_managers_ask() {
    assert_eq!(
        kinds(
            "ABOUT;start 15;;info nonsense 1;INFO time_left -5;BEGIN;TURN 0,0;RESTART;TURN 0,0;START 20;BOARD;DONE;END;ABOUT"
        ),
        "name OK move move OK move OK move"
    );
    assert_eq!(
        talk(&format!("RECTSTART 12,10;{FOUR_OF_OURS};DONE;TAKEBACK 5,0;TAKEBACK 9,9;TURN 11,9")),
        ["OK", "5,0", "OK", "OK", "5,0"]
    );
}

#[test]
fn rule_1_does_not_take_six_for_a_win() {
    let script = |rule: u8| {
        format!("INFO rule {rule};START 15;{FOUR_OF_OURS};6,0,1;6,9,2;8,12,1;4,9,2;DONE")
    };
    assert_eq!((talk(&script(0))[1].as_str(), talk(&script(1))[1].as_str()), ("5,0", "3,9"));
}

#[test]
fn nothing_but_the_end_makes_it_stop() {
    assert_eq!(
        kinds("START 4;START 27;START 5;START 26;START x;RECTSTART 30,5"),
        "ERROR ERROR OK OK ERROR ERROR"
    );
    assert_eq!(kinds("BEGIN;START 15;INFO rule 4;BEGIN;INFO rule 0;BEGIN"), "ERROR OK ERROR move");
    assert_eq!(
        kinds(
            "START 15;SWAP2BOARD;7,7;8,7;9,9;DONE;YXSTOP;TURN 15,0;TURN;TAKEBACK 1,1;BOARD;1,1,3;DONE;BOARD;1,1,1;1,1,2;DONE;ABOUT"
        ),
        "OK UNKNOWN UNKNOWN ERROR ERROR ERROR ERROR ERROR name"
    );
}

#[test]
fn an_engines_path_stands_in_for_a_level() {
    let tally =
        run(&format!("match gomoku-exact:11 \"{BRAIN}\" random --games 2 --time 30 --json")).json();
    assert_eq!((tally["wins"].as_u64(), tally["forfeits"].as_array().unwrap().len()), (Some(2), 0));
    run(&format!("match tictactoe \"{BRAIN}\" random")).fails(2, "five in a row");
    run("match gomoku ./no-such-engine random").fails(1, "cannot start");
}

#[test]
#[cfg(unix)]
fn an_engine_that_crashes_hangs_or_cheats_forfeits_with_the_reason() {
    let folder = tempfile::tempdir().unwrap();
    let answering = |answer: &str| {
        format!(
            "while read word rest; do case $word in START) echo OK;; BEGIN|TURN) {answer};; esac; done"
        )
    };
    let bots = [
        ("echo Traceback >&2; exit 3", "crashed"),
        ("echo h8", "unreadable"),
        ("echo DEBUG thinking", "timed_out"),
        ("echo MESSAGE hi; echo 0,0", "illegal_move"),
        ("echo ERROR no", "refused"),
    ];
    for (answer, reason) in bots {
        // A shell writes the file, since one that this process holds open could not be run.
        let write = command("sh", folder.path(), "-c \"cat > bot; chmod +x bot\"");
        finish(write, format!("#!/bin/sh\n{}\n", answering(answer)));
        let ran = crate::support::run_in(
            folder.path(),
            "match gomoku casual bot --games 1 --time 10 --json",
            "",
        );
        assert_eq!(
            (ran.json()["wins"].as_u64(), ran.json()["forfeits"][0]["reason"]["kind"].as_str()),
            (Some(1), Some(reason))
        );
        assert!(ran.err.contains("bot forfeits after “TURN "));
        assert_eq!(ran.err.contains("Traceback"), reason == "crashed");
    }
}

#[test]
fn asked_for_help_it_says_what_it_is_instead_of_listening() {
    let ran = finish(command(BRAIN, std::path::Path::new("."), "--help"), "START 15\n");
    assert!(ran.out.contains("Gomocup protocol") && !ran.out.contains("OK"), "{ran:?}");
}
