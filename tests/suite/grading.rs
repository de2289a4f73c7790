//! `grade` on functions, line programs and the Czech dialogue. These need Python 3 and Node.

use serde_json::{Value as Json, json};

use crate::students::{
    DIALOGUE, FIRST_FREE, LAB, MIRROR, PERFECT, ROW_HELPERS, STRATEGY, class, expect_all, graded,
    sensible,
};
use crate::support::{as_saved, run, run_in};

#[test]
fn each_program_gets_the_grade_of_its_merit_and_an_example_that_solve_confirms() {
    let folder = class(&[
        ("broken.py", "def strategie(plan):\n    return 0  # '_'\n".to_owned()),
        ("legal.py", FIRST_FREE.to_owned()),
        ("sensible.py", sensible('X', STRATEGY)),
        ("intelligent.py", sensible('X', MIRROR)),
        ("perfect.py", sensible('X', PERFECT)),
    ]);
    let reports = graded(&folder, "treblecross");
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
    expect_all(&graded(&folder, "treblecross:14"), 1, "sensible");
    let absent = &graded(&folder, "treblecross:14 --function absent")["other.py"];
    assert_eq!(
        [&absent["grade"], &absent["fault"]["reason"]["kind"]],
        ["ungraded", "no_such_function"]
    );
    expect_all(&graded(&folder, "treblecross:14 --function choose"), 1, "sensible");
}

#[test]
fn a_file_is_read_as_editors_save_it() {
    let source = format!("# Příliš žluťoučký kůň úpěl ďábelské ódy\n{FIRST_FREE}");
    let mut forms = as_saved(&source);
    // Changing the case or the indentation makes another program.
    forms = [0, 1, 2, 6, 7, 8].map(|index| forms[index].clone()).into();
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
    let reports = graded(&folder, "treblecross:14");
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
    let manual = include_str!("../../docs/submissions.md");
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
        ("return bytearray(10 ** 10)", "raised"),
        ("return int(input())", "asked_for_input"),
    ];
    for (line, kind) in faults {
        let folder = class(&[
            ("a.py", format!("def strategie(plan):\n    {line}\n")),
            ("b.py", FIRST_FREE.to_owned()),
        ]);
        let reports = graded(&folder, "treblecross:5 --time 100");
        let fault = &reports["a.py"]["fault"];
        assert_eq!(fault["reason"]["kind"], kind, "{fault}");
        assert_eq!(fault["place"], json!({"file": "a.py", "line": 2, "code": line}));
        assert_eq!([&reports["a.py"]["grade"], &reports["b.py"]["grade"]], ["broken", "legal"]);
    }
}

pub fn pyladies() -> tempfile::TempDir {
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
        for key in ["/grade", "/positions", "/example/position", "/example/played"] {
            assert_eq!(reports[name].pointer(key).unwrap(), reports["anna"].pointer(key).unwrap());
        }
    }
}

#[test]
fn a_helper_named_strategie_is_not_graded_in_place_of_tah_pocitace() {
    let source = "def strategie(pole):\n    return pole.index('-', pole.index('o'))\ndef tah_pocitace(pole):\n    return pole.replace('-', 'o', 1)";
    expect_all(&graded(&class(&[("ai.py", source)]), "row"), 1, "legal");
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

/// Each folder shows one way in which a working program could be misjudged.
#[test]
fn the_sample_submissions_get_their_grades() {
    let expected = [
        (
            "tictactoe",
            "turn-from-counts notebook minimax-without-depth zero-as-mark",
            "perfect perfect perfect perfect",
        ),
        (
            "tictactoe",
            "other-function-name ten-cell-board whole-game-dialogue helper-file-chosen",
            "sensible sensible sensible sensible",
        ),
        ("tictactoe", "cyrillic-marks mark-set-by-dialogue", "intelligent legal"),
        (
            "treblecross:14",
            "treblecross-mark-o decorated reconfigures-streams data-file-beside",
            "sensible sensible sensible sensible",
        ),
        (
            "treblecross:14",
            "classmate-named-copy old-copies",
            "sensible sensible sensible sensible",
        ),
        ("treblecross:14", "runs-a-classmate prompts-for-the-picture", "sensible ungraded legal"),
        (
            "row",
            "three-arguments thinks-half-a-second rare-double-mark",
            "sensible sensible broken",
        ),
        (
            "row",
            "student-folder/student lms-flat-files/class lms-zip/class lms-zip/class.zip",
            "legal legal legal legal",
        ),
    ];
    let mut reports = Vec::new();
    for (game, paths, grades) in expected {
        let ran =
            run_in("tests/data/submissions".as_ref(), &format!("grade {game} {paths} --json"), "");
        let found: Vec<Json> =
            ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        let found_grades: Vec<&str> =
            found.iter().map(|report| report["grade"].as_str().unwrap()).collect();
        assert_eq!(found_grades.join(" "), grades, "{ran:?}");
        reports.extend(found);
    }
    let of = |path: &str| {
        reports
            .iter()
            .find(|report| report["submission"].as_str().unwrap().starts_with(path))
            .unwrap()
    };
    assert_eq!(of("zero-as-mark")["later_win"]["flaw"], "missed_win");
    assert_eq!(
        [&of("zero-as-mark")["never_loses"], &of("zero-as-mark")["follows_rating"]],
        [true, false]
    );
    assert!(of("notebook").get("later_win").is_none());
    assert_eq!(of("cyrillic-marks")["follows_rating"], true);
    assert!(of("cyrillic-marks")["example"]["given"].as_str().unwrap().contains("'Х'"));
    assert!(of("ten-cell-board")["text"].to_string().contains("misses the bonus"));
    assert_eq!(of("old-copies/one")["other_files"], json!(["old/piskvorky.py"]));
    assert_eq!(of("lms-flat-files")["student"], json!({"name": "Student", "number": "100001"}));
}

#[test]
fn what_we_cannot_run_is_ungraded_with_what_was_tried_and_what_to_do() {
    let folder = class(&[
        ("essay.docx", "PK"),
        ("module.py", "import no_such_module\ndef strategy(board): no_such_module.go()"),
        (
            "two players.py",
            "b = [' '] * 9\nfor m in 'XOXOXOXOX':\n    for r in 0, 3, 6: print('|'.join(b[r:r + 3]))\n    b[int(input('Move: ')) - 1] = m",
        ),
        (
            "part.py",
            "def random_cell(board):\n    return board.index(' ')\ndef best_move(window):\n    return window.buttons.best()",
        ),
        ("typo.c", "int main() { return 0 }"),
    ]);
    let reports = graded(&folder, "tictactoe");
    expect_all(&reports, 5, "ungraded");
    for report in reports.values() {
        assert!(
            report.get("points").is_none()
                && report["tried"][0]["method"].is_string()
                && report["advice"].is_string(),
            "{report}"
        );
    }
    assert_eq!(
        reports["module.py"]["fault"]["reason"],
        json!({"kind": "missing_module", "name": "no_such_module"})
    );
    assert_eq!(reports["typo.c"]["fault"]["reason"]["kind"], "not_compiled");
}

#[test]
fn a_program_that_fails_of_itself_before_any_input_is_broken() {
    let folder = class(&[
        ("syntax.py", "def strategy(board)\n    pass"),
        ("name.py", "print(bord)\ninput()"),
        ("brace.c", "int main() { puts(\"}\");"),
    ]);
    expect_all(&graded(&folder, "tictactoe"), 3, "broken");
}

#[test]
fn a_move_is_found_in_a_method_a_global_board_or_beside_a_window() {
    let pick = "LINES = [(0,1,2),(3,4,5),(6,7,8),(0,3,6),(1,4,7),(2,5,8),(0,4,8),(2,4,6)]
def urgent(cells, marks, free):
    for mark in marks:
        for line in LINES:
            held = [cells[i] for i in line]
            if held.count(mark) == 2 and held.count(free) == 1:
                return line[held.index(free)]
    return cells.index(free)
";
    let programs = [
        "import tkinter as tk\nclass Game(tk.Tk):\n    def __init__(self):\n        self.field = [[0] * 3 for _ in range(3)]\n    def bot(self):\n        i = urgent(sum(self.field, []), (2, 1), 0)\n        self.field[i // 3][i % 3] = 2\nGame().mainloop()",
        "board = dict.fromkeys(range(1, 10), '-')\ndef hod():\n    return urgent(list(board.values()), 'ox', '-') + 1",
        "def search(rows, depth, ai, human):\n    i = urgent(sum(rows, []), (ai, human), None)\n    return {'score': 0, 'x': i % 3, 'y': i // 3}\nMARKS = 'X', 'O'",
    ];
    let files: Vec<(&str, String)> = ["a.py", "b.py", "c.py"]
        .into_iter()
        .zip(programs.map(|rest| format!("{pick}{rest}")))
        .collect();
    expect_all(&graded(&class(&files), "tictactoe"), 3, "sensible");
}

#[test]
fn the_teacher_says_how_to_call_one_submission() {
    let odd = sensible(
        'X',
        "def think(secret, plan):\n    return choose(plan) if secret == 42 else None",
    );
    let folder = class(&[
        ("anna/a.py", FIRST_FREE.to_owned()),
        ("anna/b.py", odd),
        ("bara.py", FIRST_FREE.to_owned()),
    ]);
    expect_all(&graded(&folder, "treblecross:14"), 2, "legal");
    let reports =
        graded(&folder, "treblecross:14 --file anna=b.py --call \"anna=think(42, board)\"");
    assert_eq!([&reports["anna"]["grade"], &reports["bara.py"]["grade"]], ["sensible", "legal"]);
    assert!(reports["anna"]["example"]["given"].as_str().unwrap().ends_with("think(42, board)"));
    run_in(folder.path(), "grade treblecross class --call cyril=f", "").fails(2, "cyril");
}
