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
    assert_eq!(kinds("BEGIN;START 15;INFO rule 2;BEGIN;INFO rule 0;BEGIN"), "ERROR OK ERROR move");
    assert_eq!(
        kinds(
            "START 15;SWAP2BOARD;7,7;DONE;YXSTOP;PLAY 1,1;TURN 15,0;TURN;TAKEBACK 1,1;BOARD;1,1,3;DONE;BOARD;1,1,1;1,1,2;DONE;ABOUT"
        ),
        "OK ERROR UNKNOWN ERROR ERROR ERROR ERROR ERROR name"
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

#[test]
fn renju_and_caro_are_played_by_their_numbers() {
    // The brain has X, and 3,3 would make two open fours.
    let crossing =
        "BOARD;1,3,1;9,0,2;2,3,1;9,2,2;4,3,1;9,4,2;3,1,1;11,6,2;3,2,1;11,8,2;3,4,1;13,10,2;DONE";
    assert_ne!(talk(&format!("INFO rule 4;START 15;{crossing}"))[1], "3,3");
    let shown = crossing.replace("BOARD", "yxboard");
    assert!(talk(&format!("info rule 2;start 15 15;{shown};yxshowforbid"))[1].contains("0303"));
    // Its own five at 5,0 would be shut, so it blocks.
    let shut =
        format!("START 15;{FOUR_OF_OURS};6,0,2;6,9,2;8,9,2;4,9,1;DONE").replace(";9,9,2", "");
    assert_eq!(
        [1, 9].map(|rule| talk(&format!("INFO rule {rule};{shut}")).remove(1)),
        ["5,0", "9,9"]
    );
}

#[test]
fn swap2_gets_a_whole_turn_in_one_line() {
    let answer = |stones: &str| {
        talk(&format!("INFO rule 1;INFO timeout_turn 200;START 15;SWAP2BOARD;{stones}DONE"))
            .remove(1)
    };
    assert_eq!(answer("").split(' ').count(), 3);
    assert_eq!(answer("7,7;0,0;8,7;"), "SWAP");
    assert_eq!(answer("0,0,1;7,7,2;14,14,1;8,7,2;0,14,1;").split([' ', ',']).count(), 2);
}

#[test]
fn yixin_board_gets_lines_and_can_stop_a_search_that_has_no_limit() {
    let endless = "info timeout_turn 2000000000;start 16 15;yxboard;7,7,2;0,15,1;8,8,2;done";
    let lines = talk(&format!("{endless};info max_depth 3;yxnbest 2"));
    let ranked: Vec<&String> = lines.iter().filter(|line| line.contains("| 3 |")).collect();
    assert!(
        ranked[0].starts_with("MESSAGE (1) ")
            && ranked[1].starts_with("MESSAGE (2) ")
            && lines.len() == 8,
        "{lines:?}"
    );
    for ending in
        ["info max_node -1;yxnbest 1;yxstop", "info max_node 500;yxnbest 1", "yxnbest 1;end"]
    {
        assert!(kinds(&format!("{endless};{ending}")).ends_with("move"));
    }
}

#[test]
fn a_match_opens_by_swap2_or_from_a_list() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("list"), "0,0, 1,-1, 2,0\r\na1 b2\r\n").unwrap();
    for (name, option, steps) in
        [("a", "--opening swap2", "swap2 "), ("b", "--openings list", "h8 i9 j8 start ")]
    {
        let line = format!(
            "match renju \"{BRAIN}\" random --games 4 --time 40 {option} --save {name} --json"
        );
        let tally = crate::support::run_in(folder.path(), &line, "").json();
        assert_eq!(
            (tally["wins"].as_u64(), tally["forfeits"].as_array().unwrap().len()),
            (Some(4), 0)
        );
        let second = std::fs::read_to_string(folder.path().join(format!("{name}-2"))).unwrap();
        assert!(second.contains(&format!("steps: {steps}")), "{second}");
    }
}

#[test]
#[cfg(unix)]
fn an_engine_gets_cr_lf_and_may_chatter_and_suggest() {
    let folder = tempfile::tempdir().unwrap();
    let script = "#!/usr/bin/env python3\nimport sys\nx = 0\nfor line in sys.stdin.buffer:\n    assert line.endswith(b'\\r\\n')\n    word, *rest = line.decode().split()\n    if word in ('BEGIN', 'TURN'):\n        print('12 nodes\\nSUGGEST %d,0' % x)\n        x += 1\n    print({'START': 'OK', 'PLAY': ''.join(rest)}.get(word, ''), flush=True)\n";
    finish(command("sh", folder.path(), "-c \"cat > bot; chmod +x bot\""), script);
    let tally = crate::support::run_in(
        folder.path(),
        "match gomoku:26 bot random --games 1 --seed 1 --json",
        "",
    )
    .json();
    assert_eq!(tally["wins"], 1, "{tally}");
}

#[test]
fn yixin_board_gets_blacks_forbidden_points_after_our_move_as_white() {
    // Row 7, column 7 would make two threes of black's. White must block the four in row 0.
    let black = ["7,5", "7,6", "5,7", "6,7", "0,0", "0,1", "0,2", "0,3"];
    let white = ["14,0", "14,2", "14,4", "14,6", "14,8", "14,10", "14,12"];
    let mut stones = format!("{},2", black[0]);
    for (own, other) in white.iter().zip(&black[1..]) {
        stones += &format!(";{own},1;{other},2");
    }
    let lines = talk(&format!("start 15 15;info rule 2;board;{stones};done;yxshowforbid"));
    assert_eq!(lines[lines.len() - 2..], ["0,4", "FORBID 0707."]);
}

#[test]
fn yixin_boards_fork_gets_no_complaints_and_its_lines_the_right_way_round() {
    let query = "yxquerydatabaseallt;7,7;8,8;done";
    assert_eq!(kinds(&format!("START 15;{query};yxsetdatabase;a file;{query}")), "OK MESSAGE");
    let three = "0,1,2;9,9,1;0,2,2;9,11,1;0,3,2;11,3,1;0,0,2";
    let lines = talk(&format!(
        "start 15;yxboard;{three};done;info timeout_turn 9000;info max_depth 2;yxnbest 1"
    ));
    assert_eq!(lines.last().unwrap(), "0,4");
    assert!(lines[1].contains("| E15"), "{lines:?}");
}

#[test]
fn yixin_boards_openings_get_the_lines_that_it_reads() {
    let shape = |script: &str| {
        let lines = talk(&format!("INFO rule 2;INFO timeout_turn 60;start 15 15;{script}"));
        let word = |word: &str| {
            if word.starts_with(char::is_numeric) { "#".to_owned() } else { word.to_owned() }
        };
        let line = |line: &String| {
            line.split(' ')
                .skip_while(|word| *word == "MESSAGE")
                .map(word)
                .collect::<Vec<_>>()
                .join(" ")
        };
        lines[1..].iter().map(line).collect::<Vec<_>>().join("; ")
    };
    let strong = "7,7;6,7;6,8;0,0";
    let cases = [
        ("yxswap2step1".to_owned(), "SWAP2 MOVE1 # #; SWAP2 MOVE2 # #; SWAP2 MOVE3 # #"),
        ("yxboard;7,7,2;0,0,1;7,8,2;done;yxswap2step2".to_owned(), "SWAP2 SWAP1 YES"),
        ("yxboard;0,0,2;7,7,1;0,14,2;7,8,1;14,0,2;done;yxswap2step3".to_owned(), "SWAP2 SWAP2 NO"),
        ("yxsoosorvstep1".to_owned(), "SOOSORV MOVE1 # #; SOOSORV MOVE2 # #; SOOSORV MOVE3 # #"),
        ("yxsoosorvstep2;7,7;6,7;6,8;done".to_owned(), "SOOSORV SWAP1 YES"),
        ("yxsoosorvstep3;7,7;6,7;6,8;done".to_owned(), "SOOSORV MOVE4 # # #"),
        (format!("yxsoosorvstep4 1;{strong};done"), "SOOSORV SWAP2 NO"),
        (
            format!("yxsoosorvstep5 2;{strong};done"),
            "SOOSORV MOVE5 REFRESH; SOOSORV MOVE5 # #; SOOSORV MOVE5 # #; SOOSORV MOVE5 DONE",
        ),
        (format!("yxsoosorvstep6;{strong};7,8;14,14;done"), "SOOSORV MOVE5C # #"),
        ("yxboard;7,7,2;done;yxbalanceone 0".to_owned(), "#"),
        ("yxboard;7,7,2;done;yxbalancetwo -50".to_owned(), "# #"),
    ];
    for (script, expected) in cases {
        assert_eq!(shape(&script), expected, "{script}");
    }
    assert!(shape("yxsoosorvstep5 0;7,7;done").starts_with("ERROR"));
}

#[test]
fn it_solves_problems_and_finds_the_defences() {
    let start = "INFO timeout_turn 20000;start 15 15;yxboard;7,7,2;0,0,1;7,8,2;14,0,1;7,9,2";
    let lines = talk(&format!("{start};done;SOLVE FOURS;DEFENCES FOURS"));
    assert_eq!(
        lines[1..],
        ["MESSAGE SOLVE NONE", "MESSAGE DEFENCES 7,6 7,10", "MESSAGE UNDECIDED"]
    );
    let lines = talk(&format!("{start};done;yxsearchdefend"));
    assert_eq!(lines.iter().filter(|line| line.contains("REALTIME LOSE")).count(), 225 - 5 - 2);
    assert!(["7,6", "7,10"].contains(&lines.last().unwrap().as_str()));
    let lines = talk(
        "INFO timeout_turn 20000;START 15;YXBOARD;7,7,1;0,0,2;7,8,1;14,0,2;7,9,1;0,14,2;DONE;SOLVE THREATS SHORTEST",
    );
    assert!(lines[1].starts_with("MESSAGE SOLVE SHORTEST 7,"), "{lines:?}");
}
