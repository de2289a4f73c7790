//! The commands' JSON, batches and exit statuses.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;

use serde_json::{Value as Json, json};

use crate::support::{PISKVORKY, as_saved, command, feed, finish, run};

#[test]
fn analyze_gives_the_documented_keys_in_every_language() {
    let ran = run("analyze tictactoe X../.O./..X --json");
    let answer = ran.json();
    assert_eq!(
        [&answer["game"], &answer["position"], &answer["status"], &answer["value"]],
        ["tictactoe", "X../.O./..X", "playing", "draw"]
    );
    assert_eq!(
        [&answer["moves"][0]["cell"], &answer["moves"][0]["rating"]],
        [&json!("b3"), &json!(70)]
    );
    assert_eq!(
        answer["moves"][1],
        json!({"cell": "c3", "value": "loss", "plies": 4, "rating": 90})
    );
    assert_eq!(run("--lang ru analyze tictactoe --moves a3b2c1 --json"), ran);
}

#[test]
fn a_finished_game_has_a_value_but_no_move() {
    let won = run("analyze treblecross .XXX. --json").json();
    assert_eq!([&won["game"], &won["status"], &won["value"]], ["treblecross:5", "won", "loss"]);
    assert_eq!(
        [&won["winning_cells"], &won["moves"], &won["grundy"]],
        [&json!(["1", "2", "3"]), &json!([]), &Json::Null]
    );
    let drawn = run("move tictactoe XOX/XOO/OXX --json").json();
    assert_eq!((&drawn["status"], drawn.get("move")), (&json!("drawn"), Some(&Json::Null)));
}

#[test]
fn equal_moves_are_named_only_while_they_are_few() {
    assert!(run("analyze tictactoe X../.O./..X").out.contains("Just as good: "));
    let all_draw = run("analyze mnk:4,4,4 --time 0").out;
    assert!(all_draw.contains("keeps the draw") && !all_draw.contains("Just as good"));
}

#[test]
fn what_is_not_proven_is_unknown_with_an_estimate() {
    let answer = run("analyze gomoku --moves h8i9 --time 20 --json").json();
    for worth in answer["moves"]
        .as_array()
        .unwrap()
        .iter()
        .chain([&answer])
        .filter(|worth| worth["value"] != "win")
    {
        assert_eq!(worth["value"], "unknown");
        assert!((0.0..=1.0).contains(&worth["estimate"].as_f64().unwrap()));
    }
}

#[test]
fn a_batch_answers_every_line_and_reports_the_bad_ones_in_place() {
    let input =
        [b"...\n\n.O.\n\xff\n".to_vec(), vec![b'.'; (4 << 20) + 1], b"\n......".to_vec()].concat();
    let ran = feed("solve treblecross - --json --lang cs", input);
    let lines: Vec<Json> =
        ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(
        lines.iter().map(|line| line["input_line"].as_u64()).collect::<Vec<_>>(),
        [None, Some(3), Some(4), Some(5), None]
    );
    assert_eq!(
        (ran.status, &lines[0]["grundy"], &lines[4]["value"]),
        (1, &json!(1), &json!("loss"))
    );
    assert_eq!(lines[3]["error"], "the line is longer than the limit of 4 MiB");
    assert_eq!(
        feed("solve treblecross - --json", " ".repeat((4 << 20) - 3) + "...").json()["value"],
        "win"
    );
}

#[test]
fn a_batch_reads_the_same_however_it_was_saved() {
    let clean = "X../.O./..X\n.../.X./...\n";
    for form in as_saved(clean) {
        assert_eq!(feed("solve tictactoe - --json", form), feed("solve tictactoe - --json", clean));
    }
}

#[test]
fn a_batch_answers_before_its_input_ends_and_a_closed_pipe_is_no_error() {
    let mut child = command(PISKVORKY, Path::new("."), "move tictactoe -").spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answer = String::new();
    input.write_all(b"XX./OO./...\n").unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut answer).unwrap();
    assert_eq!(answer, "c3\n");
    input.write_all(b"XX./OO./...\n").unwrap();
    drop(input);
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}

#[test]
fn wrong_usage_is_2_and_bad_input_is_1_with_the_cause() {
    run("solve").fails(2, "<GAME>");
    run("solve chess").fails(2, "unknown game “chess”");
    run("anlyze tictactoe").fails(2, "“anlyze” is no command");
    run("solve tictactoe b2").fails(1, "--moves");
    run("solve tictactoe --time soon --lang ru").fails(2, "«soon» — недопустимое значение");
    run("solve tictactoe X../.../... --moves a1").fails(2, "cannot be used with");
    run("move treblecross --level rating").fails(2, "for grid games");
    run("match tictactoe best bets").fails(2, "“bets” is neither a level nor the path");
    run("move tictactoe --level bets").fails(2, "unknown level “bets”");
    run("solve tictactoe --threads 257").fails(2, "from 1 to 256, not “257”");
    run("10001").fails(1, "at most 10000");
    run("2").fails(1, "3 to 1048576");
    run("solve tictactoe --moves \"a1 d4\"").fails(1, "move 2: tictactoe has no cell d4");
    run("review no-such-file").fails(1, "no-such-file: cannot read: no such file");
    assert_eq!(run("10000 --first human").status, 0);
}

#[test]
fn the_longest_row_needs_only_its_longest_segments_values() {
    let picture = ("X".to_owned() + &".".repeat(63)).repeat(1 << 14);
    assert_eq!(feed("solve treblecross - --json", picture).json()["game"], "treblecross:1048576");
}

#[test]
#[cfg(target_os = "linux")]
fn the_language_follows_the_locale() {
    let mut czech = command(PISKVORKY, Path::new("."), "--first human");
    czech.env_remove("LANGUAGE").env("LC_ALL", "cs_CZ.UTF-8");
    assert!(finish(czech, "").out.ends_with("Zadej tah: "));
    let mut slovak = command(PISKVORKY, Path::new("."), "--first human");
    slovak.env("LANGUAGE", "sk:cs");
    assert!(finish(slovak, "").out.ends_with("Zadej tah: "));
}

#[test]
#[cfg(unix)]
fn ctrl_c_prints_what_is_known_and_exits_with_130() {
    let mut child =
        command(PISKVORKY, Path::new("."), "solve gomoku:8 - --time 0 --json").spawn().unwrap();
    let empty = ["........"; 8].join("/");
    write!(child.stdin.as_ref().unwrap(), "bad\n{empty}\n").unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    lines.next();
    std::thread::sleep(std::time::Duration::from_secs(1));
    std::process::Command::new("kill").args(["-INT", &child.id().to_string()]).status().unwrap();
    assert!(lines.next().unwrap().unwrap().contains(r#""value":"unknown""#));
    assert_eq!(child.wait().unwrap().code(), Some(130));
}

#[test]
fn every_command_has_an_example_a_completion_and_a_manual_section() {
    let completions = run("completions bash").out;
    let manual = run("man").out;
    assert!(completions.contains("gomoku-exact") && completions.contains("casual club expert"));
    assert!(manual.contains("EXIT STATUS") && !manual.contains("(1)"));
    let help = run("match --help").out;
    assert!(help.find("for this one").unwrap() < help.find("Its opponent").unwrap());
    for name in [
        "play",
        "web",
        "analyze",
        "solve",
        "move",
        "review",
        "match",
        "grade",
        "grundy",
        "completions",
        "man",
    ] {
        assert!(
            run(&format!("{name} --help")).out.contains(&format!("Example:\n  piskvorky {name} "))
        );
        assert!(completions.contains(&format!("piskvorky,{name})")));
        assert!(manual.contains(&format!(".SH \"PISKVORKY {}\"", name.to_uppercase())));
    }
}

#[test]
fn usual_other_spellings_are_taken() {
    assert_eq!(run("analyse tic-tac-toe --json"), run("analyze tictactoe --json"));
    assert_eq!(run("solve mnk:4x3x3 --json").json()["game"], "mnk:4,3,3");
}

#[test]
#[cfg(target_os = "linux")]
fn a_system_that_refuses_threads_changes_no_answer() {
    let starved = |line: &str| {
        let mut command = command(PISKVORKY, Path::new("."), &format!("{line} --threads 2"));
        // No thread can get a stack of this size.
        command.env("RUST_MIN_STACK", (1u64 << 60).to_string());
        finish(command, "")
    };
    for line in ["grundy 5000", "analyze mnk:5,3,3 --time 0 --json"] {
        assert_eq!(starved(line), run(&format!("{line} --threads 1")));
    }
    assert!(starved("move gomoku --moves h8,i9 --time 50 --json").json()["move"].is_string());
}

#[test]
fn move_makes_the_choice_that_a_swap2_opening_asks_for() {
    let answer = run(r#"move gomoku --moves "swap2 h8 a1 h9" --time 50 --json"#).json();
    assert_eq!(answer["choice"], "black");
    assert!(answer["move"].is_null());
}
