//! `grade`, and `match` with submissions. They need Python 3 and Node.

use std::collections::BTreeMap;
use std::fs;

use serde_json::{Value as Json, json};
use tempfile::TempDir;

use crate::students::{DIALOGUE, LAB, MIRROR, PERFECT, ROW_HELPERS, STRATEGY, sensible};
use crate::support::{as_saved, run, run_in};

const FIRST_FREE: &str = "def strategie(plan):\n    return plan.index('_')\n";

/// A folder with these files in `class/`.
fn class<B: AsRef<[u8]>>(files: &[(&str, B)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, content) in files {
        let path = folder.path().join("class").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    folder
}

/// The reports by the submissions' names.
fn graded(folder: &TempDir, arguments: &str) -> BTreeMap<String, Json> {
    let ran = run_in(folder.path(), &format!("grade {arguments} class --json"), "");
    assert_eq!(ran.status, 0, "{ran:?}");
    let named = |line: &str| {
        let report: Json = serde_json::from_str(line).unwrap();
        (report["submission"].as_str().unwrap()["class/".len()..].to_owned(), report)
    };
    ran.out.lines().map(named).collect()
}

#[track_caller]
fn expect_all(reports: &BTreeMap<String, Json>, count: usize, grade: &str) {
    assert_eq!(reports.len(), count);
    reports.values().for_each(|report| assert_eq!(report["grade"], grade, "{report}"));
}

#[test]
fn each_program_gets_the_grade_of_its_merit_and_an_example_that_solve_confirms() {
    let folder = class(&[
        ("broken.py", "def strategie(plan):\n    return 0  # '_'\n".to_owned()),
        ("legal.py", FIRST_FREE.to_owned()),
        ("sensible.py", sensible('X', STRATEGY)),
        ("intelligent.py", sensible('X', MIRROR)),
        ("perfect.py", sensible('X', PERFECT)),
    ]);
    let reports = graded(&folder, "treblecross --time 20000");
    for (name, report) in &reports {
        assert_eq!(report["grade"], name.trim_end_matches(".py"), "{report}");
    }
    assert_eq!(reports["intelligent.py"]["strength"]["scope"], "odd_starting");
    assert_eq!(reports["perfect.py"]["sizes"], json!((3..=49).collect::<Vec<_>>()));
    for example in ["sensible.py", "intelligent.py"].map(|name| &reports[name]["example"]) {
        let picture = example["position"].as_str().unwrap();
        let value_after = |cell: &Json| {
            let mut after = picture.to_owned();
            let index: usize = cell.as_str().unwrap().parse().unwrap();
            after.replace_range(index..=index, "X");
            run(&format!("solve treblecross {after} --json")).json()["value"].clone()
        };
        assert_eq!([&example["played"], &example["better"]].map(value_after), ["win", "loss"]);
    }
}

#[test]
fn a_function_is_called_as_it_is_written() {
    let on_import =
        format!("{STRATEGY}\nn = int(input('Velikost: '))\nwhile True:\n    print(n, input())");
    let in_place = "def strategy(state, size):\n    assert len(state) == size and '_' in state\n    state[choose(state)] = 'X'\n    print(state)\n    input('Your move')";
    let new_board = "def strategie(s):\n    i = choose(s.replace('.', '-'))\n    return s[:i] + 'X' + s[i + 1:]";
    let folder = class(&[
        (
            "stars.py",
            sensible(
                '*',
                "def strategy(state):\n    assert set(state) <= set('*_')\n    return choose(state)",
            ),
        ),
        ("Žofie Nováková.py", sensible('X', &on_import)),
        ("in place.py", sensible('X', in_place)),
        ("board.py", sensible('X', new_board)),
        ("Иван/src/main.py", format!("from brain import choose\nprint('ahoj')\n{STRATEGY}")),
        ("Иван/src/brain.py", sensible('X', "")),
    ]);
    expect_all(&graded(&folder, "treblecross:14"), 5, "sensible");

    let folder = class(&[("other.py", sensible('X', ""))]);
    assert_eq!(
        graded(&folder, "treblecross:14")["other.py"]["fault"]["reason"]["kind"],
        "no_such_function"
    );
    expect_all(&graded(&folder, "treblecross:14 --function choose"), 1, "sensible");
}

#[test]
fn a_file_is_read_as_editors_save_it() {
    let source = format!("# Příliš žluťoučký kůň úpěl ďábelské ódy\n{FIRST_FREE}");
    let mut forms = as_saved(&source);
    // Changing the case or the indentation makes another program, and UTF-16 needs its mark.
    forms = [0, 1, 2, 6, 7, 9].map(|index| forms[index].clone()).into();
    forms.push(encoding_rs::WINDOWS_1250.encode(&source).0.into());
    forms.push(
        encoding_rs::WINDOWS_1251
            .encode(&format!("# coding: cp1251\n# Крестики\n{FIRST_FREE}"))
            .0
            .into(),
    );
    let names: Vec<String> = (0..forms.len()).map(|index| format!("{index}.py")).collect();
    let files: Vec<_> = names.iter().map(String::as_str).zip(forms).collect();
    expect_all(&graded(&class(&files), "treblecross:7"), files.len(), "legal");
}

#[test]
fn a_dialogue_is_held_with_a_function_or_a_whole_program() {
    let script = format!(
        "{}\nplay(int(input('Zadej velikost: ')))",
        DIALOGUE.replace("def piskvorky", "def play")
    );
    let folder = class(&[
        ("function.py", sensible('X', &format!("{DIALOGUE}\npiskvorky(26)"))),
        ("script.py", sensible('X', &script)),
        ("executable", format!("#!/usr/bin/env python3\n{}", sensible('X', &script))),
    ]);
    let reports = graded(&folder, "treblecross:14 --time 300");
    expect_all(&reports, 3, "sensible");
    assert_eq!(reports["function.py"]["calling"]["kind"], "dialogue_function");

    let liar = class(&[(
        "liar.py",
        sensible('X', &DIALOGUE.replace("if human else \"Vyh", "if not human else \"Vyh")),
    )]);
    assert_eq!(
        graded(&liar, "treblecross:14")["liar.py"]["fault"]["reason"]["kind"],
        "wrong_result"
    );
}

#[test]
fn the_manuals_two_programs_are_legal() {
    let manual = include_str!("../../docs/grading.md");
    let block = |language: &str| {
        manual.split(&format!("```{language}\n")).nth(1).unwrap().split("```").next().unwrap()
    };
    let folder = class(&[("first.py", block("python")), ("first.js", block("js"))]);
    for game in ["treblecross:12", "row"] {
        let reports = graded(&folder, game);
        expect_all(&reports, 2, "legal");
        assert!(reports.values().all(|report| report["calling"]["kind"] == "lines"));
    }
}

#[test]
fn a_fault_is_named_with_the_students_line_and_harms_no_other_grade() {
    let faults = [
        ("return plan[99]", "raised"),
        ("while True: pass", "hung"),
        ("while True: print('x' * 999)", "hung"),
        ("print 'ahoj'", "python2"),
        ("return raw_input()", "python2"),
        ("return bytearray(10 ** 10)", "raised"),
        ("return int(input())", "asked_for_input"),
    ];
    for (line, kind) in faults {
        let folder = class(&[
            ("a.py", format!("def strategie(plan):\n    {line}\n")),
            ("b.py", FIRST_FREE.to_owned()),
        ]);
        let reports = graded(&folder, "treblecross:5 --time 500");
        let fault = &reports["a.py"]["fault"];
        assert_eq!(fault["reason"]["kind"], kind, "{fault}");
        assert_eq!(fault["place"], json!({"file": "a.py", "line": 2, "code": line}));
        assert_eq!(reports["b.py"]["grade"], "legal");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_submission_works_on_a_copy_and_its_children_end_with_it() {
    let notes = TempDir::new().unwrap();
    let note = notes.path().join("child");
    let start = format!(
        "import os, subprocess\nos.remove(__file__)\nopen({note:?}, 'w').write(str(subprocess.Popen(['sleep', '600']).pid))\n"
    );
    let folder = class(&[("a.py", start + FIRST_FREE)]);
    expect_all(&graded(&folder, "treblecross:5"), 1, "legal");
    assert!(folder.path().join("class/a.py").exists());
    let command_line = fs::read(format!("/proc/{}/cmdline", fs::read_to_string(note).unwrap()));
    assert_eq!(command_line.unwrap_or_default(), b"");
}

fn pyladies() -> TempDir {
    let program = |signature: &str, symbol: &str| {
        format!(
            "from util import tah, vyber\ndef tah_pocitace({signature}):\n    print(pole)\n    return tah(pole, vyber(pole, {symbol}), {symbol})\n"
        )
    };
    class(&[
        ("anna/piskvorky/ai.py", program("pole, symbol", "symbol")),
        ("anna/piskvorky/util.py", ROW_HELPERS.to_owned()),
        ("bara/ai.py", program("pole", "'o'")),
        ("bara/util.py", ROW_HELPERS.to_owned()),
        ("dana/ai.py", program("pole, symbol", "'o'")),
        ("dana/util.py", ROW_HELPERS.to_owned()),
        (
            "eva.py",
            "def tah_pocitace(pole, symbol='o'):\n    return pole.replace('-', symbol)\n"
                .to_owned(),
        ),
    ])
}

#[test]
fn a_function_that_always_plays_o_is_as_good_as_one_that_takes_its_mark() {
    let reports = graded(&pyladies(), "row");
    assert_eq!(reports["eva.py"]["fault"]["reason"]["kind"], "bad_board");
    assert_ne!(reports["anna"]["grade"], "broken");
    for name in ["bara", "dana"] {
        assert_eq!(reports[name]["calling"]["view"], "o");
        for key in ["grade", "positions", "example"] {
            assert_eq!(reports[name][key], reports["anna"][key]);
        }
    }
}

#[test]
fn a_tournament_plays_all_pairs() {
    let folder = pyladies();
    let line = "match row class/eva.py class/bara best --games 4 --seed 1";
    let tournament = run_in(folder.path(), &format!("{line} --json"), "").json();
    let standings = tournament["standings"].as_array().unwrap();
    assert_eq!(standings.iter().map(|one| one["points"].as_f64().unwrap()).sum::<f64>(), 12.0);
    assert_eq!((&standings[0]["player"], &standings[0]["losses"]), (&json!("best"), &json!(0)));
    assert_eq!(
        (&standings[2]["player"], &standings[2]["losses"]),
        (&json!("class/eva.py"), &json!(8))
    );
    assert!(run_in(folder.path(), line, "").out.contains("class/bara"));
}

#[test]
fn the_labs_program_follows_the_rating_and_is_shown_a_game_that_it_loses() {
    let first_free = "def strategy(board):\n    return board.index(' ')\n";
    let reports = graded(&class(&[("lab.py", LAB), ("first.py", first_free)]), "tictactoe");
    assert_eq!(reports["lab.py"]["follows_rating"], true, "{}", reports["lab.py"]);
    assert_eq!(reports["first.py"]["follows_rating"], false);
    for report in reports.values() {
        let picture = report["lost_game"]["position"].as_str().unwrap();
        assert_eq!(run(&format!("solve tictactoe {picture} --json")).json()["status"], "won");
    }
}

#[test]
fn names_and_output_stay_text_and_other_files_are_not_replaced() {
    let folder =
        class(&[("=1+1;<b>.py", "raise Exception('<script>\\x1b[2J')\ndef strategie(plan): pass")]);
    let ran =
        run_in(folder.path(), "grade treblecross class --csv a.csv --html a.html --lang cs", "");
    assert!(ran.status == 0 && !ran.out.contains('\x1b'), "{ran:?}");
    let [sheet, page] =
        ["a.csv", "a.html"].map(|name| fs::read_to_string(folder.path().join(name)).unwrap());
    assert!(sheet.starts_with('\u{feff}') && sheet.contains("\r\n\"'=1+1;<b>.py\";"), "{sheet}");
    assert!(
        page.contains("=1+1;&lt;b&gt;.py")
            && page.contains("&lt;script&gt;")
            && !page.contains("<script")
    );

    assert_eq!(run_in(folder.path(), "grade treblecross class --csv a.csv", "").status, 0);
    fs::write(folder.path().join("a.csv"), "the class register").unwrap();
    run_in(folder.path(), "grade treblecross class --csv a.csv", "").fails(1, "a.csv");
    run_in(folder.path(), "grade treblecross class --python no-such-python", "")
        .fails(1, "--python");
    run_in(folder.path(), "grade treblecross nowhere", "").fails(1, "nowhere");
    run_in(folder.path(), "grade gomoku class", "").fails(2, "gomoku");
}
