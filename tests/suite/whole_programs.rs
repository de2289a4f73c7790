//! Whole tic-tac-toe programs, played through their own dialogues. These need gcc, g++, javac, fpc
//! and Python 2, which `scripts/test.sh` installs.

use std::path::Path;

use crate::students::{class, expect_all, graded, reports_in};
use crate::support::{PISKVORKY, command, finish, run_in};

const LABS: &str = "tests/data/labs";

/// It wins or blocks, and else takes the first free cell. `BUG` stands for a line after its choice.
const SENSIBLE: &str = r#"
LINES = [(0,1,2),(3,4,5),(6,7,8),(0,3,6),(1,4,7),(2,5,8),(0,4,8),(2,4,6)]
b = [" "] * 9
def won(b, m):
    return any(all(b[i] == m for i in line) for line in LINES)
QUESTION
while " " in b and not won(b, "O"):
    DRAW
    b[READ] = "X"
    if won(b, "X") or " " not in b:
        break
    free = [i for i in range(9) if b[i] == " "]
    cell = ([i for m in "OX" for i in free if won(b[:i] + [m] + b[i + 1:], m)] + free)[0]
    BUG
    b[cell] = "O"
print("The computer says: game over")
"#;
const PLAIN: &str = r#"for r in 0, 3, 6: print(" | ".join(b[r:r + 3]))"#;
const FROM_ONE: &str = r#"int(input("Your move: ")) - 1"#;

fn program(question: &str, draw: &str, read: &str, bug: &str) -> String {
    SENSIBLE
        .replace("QUESTION", question)
        .replace("DRAW", draw)
        .replace("READ", read)
        .replace("BUG", bug)
}

#[test]
fn every_language_is_played_by_the_one_method() {
    let reports = reports_in(&run_in(Path::new(LABS), "grade tictactoe . --json", ""));
    let expected = [
        ("windows.c", "sensible", "7", "⏎"),
        ("levels.cpp", "perfect", "a1", "2, 1, y | 2, 1, n"),
        ("renamed.java", "legal", "1 1", "Anna"),
        ("turbo.pas", "legal", "0 ⏎ 0", "—"),
        ("old.py", "legal", "0", "—"),
    ];
    for (name, grade, first_cell, answers) in expected {
        let report = &reports[name];
        let found =
            [&report["grade"], &report["calling"]["first_cell"], &report["calling"]["answers"]];
        assert_eq!(found, [grade, first_cell, answers], "{report}");
    }
    assert!(reports["windows.c"]["example"]["given"].as_str().unwrap().contains("Ваш ход"));
}

#[test]
fn without_its_compiler_or_its_python_a_program_is_ungraded() {
    let mut without_tools = command(PISKVORKY, Path::new(LABS), "grade tictactoe . --json");
    without_tools.env("PATH", "/nowhere");
    let reports = reports_in(&finish(without_tools, ""));
    expect_all(&reports, 5, "ungraded");
    assert_eq!(reports["old.py"]["fault"]["reason"]["kind"], "python2");
    assert_eq!(reports["turbo.pas"]["fault"]["reason"]["name"], "fpc");
}

#[test]
fn boards_are_read_and_cells_are_named_in_many_ways() {
    let boxed = r#"for r in 0, 3, 6: print("   |   |\n %s | %s | %s     %d %d %d\n___|___|___" % (*b[r:r + 3], r, r + 1, r + 2))"#;
    let emoji = r#"for r in 0, 3, 6: print("".join({"X": "❌", "O": "⭕️", " ": "⬜"}[m] for m in b[r:r + 3]))"#;
    let numbers = r#"for r in 0, 3, 6: print([{"X": 1, "O": -1, " ": 0}[m] for m in b[r:r + 3]])"#;
    let coloured = r#"print("\x1b[2J" + "\n".join(" ".join("\x1b[31m%s\x1b[0m" % (b[i].strip() or i + 1) for i in range(r, r + 3)) for r in (0, 3, 6)))"#;
    let named = r#"["top-L", "top-M", "top-R", "mid-L", "mid-M", "mid-R", "low-L", "low-M", "low-R"].index(input("Where? "))"#;
    let digits =
        r##"for r in 0, 3, 6: print(*({"X": 1, "O": 2, " ": "#"}[m] for m in b[r:r + 3]))"##;
    let magic = r#"for r in 0, 3, 6: print(*(b[i].strip() or magic[i] for i in range(r, r + 3)), sep=" | ")"#;
    let pairs = r#"for r in 0, 1, 2: print(*(b[3 * r + c].strip() or f"{r} {c}" for c in range(3)), sep=" | ")"#;
    let codes = r#"for r in 0, 3, 6: print(*(i + 1 if b[i] == " " else ord(b[i]) for i in range(r, r + 3)), sep=" | ")"#;
    let from_zero = "(lambda i, j: 3 * int(i) + int(j))(*input().split())";
    let words = r#"3 * ["top", "middle", "bottom"].index(input("Row: ")) + ["left", "middle", "right"].index(input("Column: "))"#;
    let column_first =
        r#"(lambda x, y: 3 * (3 - int(y)) + int(x) - 1)(*input("Ход: ").split(","))"#;
    let folder = class(&[
        ("boxed.py", program("", boxed, "int(input())", "")),
        ("emoji.py", program("input('Press Enter to start')", emoji, named, "")),
        (
            "numbers.py",
            program("assert int(input('Размер поля: ')) == 3", numbers, column_first, ""),
        ),
        (
            "two.py",
            program(
                "",
                PLAIN,
                "3 * int(input('The x-coordinate [0-2]: ')) + int(input('y: '))",
                "",
            ),
        ),
        (
            "blanks.py",
            program(
                "",
                "print(*(' '.join(b[r:r + 3]) for r in (0, 3, 6)), '', sep='\\n')",
                FROM_ONE,
                "",
            ),
        ),
        (
            "magic.py",
            program(
                "magic = [8, 1, 6, 3, 5, 7, 4, 9, 2]",
                magic,
                "magic.index(int(input('Your move: ')))",
                "",
            ),
        ),
        ("pairs.py", program("", pairs, from_zero, "")),
        ("words.py", program("", PLAIN, words, "")),
        ("parted.py", program("", PLAIN, &from_zero.replace("split()", "split(';')"), "")),
        ("codes.py", program("", codes, FROM_ONE, "")),
        ("digits.py", program("", digits, from_zero, "")),
        ("list.py", program("", "print(b)", FROM_ONE, "input('Press Enter for my move')")),
        ("coloured.py", program("", coloured, FROM_ONE, "")),
    ]);
    let reports = graded(&folder, "tictactoe");
    expect_all(&reports, 13, "sensible");
    assert!(reports.values().all(|report| report["positions"] == reports["list.py"]["positions"]));
}

#[test]
fn a_fault_in_one_line_of_play_is_found_and_shown_on_the_programs_own_screen() {
    let bugs = [
        ("if b[8] == b[5] == 'X': continue", "skipped_move"),
        ("if b[8] == b[5] == 'X': cell = 8", "took_marked_cell"),
        ("if b[8] == b[5] == 'X' and len(free) == 6: b[free[-1]] = 'O'", "moved_twice"),
        ("if b[8] == b[5] == 'X': b[9]", "raised"),
        ("while b[8] == b[5] == 'X': pass", "hung"),
        ("continue", "skipped_move"),
        (
            "if b[8] == b[5] == 'X' and len(free) == 6:\n        print(*(' | '.join(b[r:r + 3]) for r in (0, 3, 6)), sep='\\n')\n        input('You win. Again? ')",
            "quit_early",
        ),
    ];
    for (bug, kind) in bugs {
        let report =
            &graded(&class(&[("a.py", program("", PLAIN, FROM_ONE, bug))]), "tictactoe --time 200")
                ["a.py"];
        assert_eq!(
            [&report["grade"], &report["fault"]["reason"]["kind"]],
            ["broken", kind],
            "{report}"
        );
        assert!(report["example"]["given"].as_str().unwrap().contains("Your move: "));
    }
}

#[test]
fn a_crash_on_the_full_board_counts_unless_the_result_came_first() {
    let careless = program("", PLAIN, FROM_ONE, "").replace(r#" or " " not in b"#, "");
    let announcing =
        careless.replace("    free =", "    if ' ' not in b: print('A draw')\n    free =");
    let reports = graded(&class(&[("a.py", careless), ("b.py", announcing)]), "tictactoe");
    assert_eq!([&reports["a.py"]["grade"], &reports["b.py"]["grade"]], ["broken", "sensible"]);
}

#[test]
fn a_mark_over_ours_on_the_full_board_counts_unless_the_draw_is_called() {
    let careless = program("", PLAIN, FROM_ONE, "")
        .replace(r#" or " " not in b"#, "")
        .replace("+ free)", "+ free + [b.index('X')])")
        + PLAIN;
    let announcing = careless.clone() + "\nprint('A draw')";
    let boasting = announcing.clone() + "\nprint('I win')";
    let folder = class(&[("a.py", careless), ("b.py", announcing), ("c.py", boasting)]);
    let reports = graded(&folder, "tictactoe");
    assert_eq!(reports["c.py"]["grade"], "broken");
    assert_eq!(reports["a.py"]["fault"]["reason"]["kind"], "took_marked_cell");
    assert_eq!(reports["b.py"]["grade"], "sensible");
}

#[test]
fn a_draw_may_be_called_early_only_if_nobody_can_force_a_win() {
    let calling = |condition: &str| {
        let call = format!(
            "if len(free) == 2 and {condition}:\n        {PLAIN}\n        print('A draw'); exit()"
        );
        program("", PLAIN, FROM_ONE, &call)
    };
    let is_drawn = "not won(b[:cell] + ['O'] + b[cell + 1:], 'O') \
        and not won([m.replace(' ', 'X') for m in b[:cell] + ['O'] + b[cell + 1:]], 'X')";
    let reports =
        graded(&class(&[("a.py", calling(is_drawn)), ("b.py", calling("True"))]), "tictactoe");
    assert_eq!([&reports["a.py"]["grade"], &reports["b.py"]["grade"]], ["sensible", "broken"]);
}

#[test]
fn the_hardest_level_is_found_by_any_name_and_one_that_is_unwritten_is_passed_over() {
    let with_levels =
        |question: &str| program(question, PLAIN, FROM_ONE, "if weak: cell = free[0]");
    let unquoted = "weak = input('Level (easy, medium, hard): ') in ('easy', 'medium')";
    let unnamed = "weak = input('Level?\\n1. Easy\\n2. Medium\\n3. Nightmare\\n') != '3'";
    let unwritten =
        "weak = False\nif input('1) Easy\\n2) Hard\\n') != '1': print('Coming soon'); exit()";
    let keyed = "weak = input('Type E for Easy Mode and H for Hard Mode.') != 'H'";
    let command = "_, me, level = input('Input command: ').split()\n\
                   assert me == 'user' and level in ('easy', 'medium')\nweak = level == 'easy'";
    let never_asked = "weak = False\nwords = ['easy', 'Impossible']";
    let folder = class(&[
        ("a.py", with_levels(unquoted)),
        ("b.py", with_levels(unnamed)),
        ("c.py", with_levels(unwritten)),
        ("d.py", with_levels(never_asked)),
        ("e.py", with_levels(keyed)),
        ("f.py", with_levels(command)),
    ]);
    expect_all(&graded(&folder, "tictactoe"), 6, "sensible");
}

#[test]
fn a_question_gets_its_own_answers_before_any_guess() {
    let strict = "mode = input('Play the AI or a Human?')\nwhile mode not in ('AI', 'Human'): pass\nif mode != 'AI': exit()";
    let listed = "names = ['nw', 'n', 'ne', 'w', 'c', 'e', 'sw', 's', 'se']";
    let folder = class(&[
        ("a.py", program(strict, PLAIN, FROM_ONE, "")),
        ("b.py", program(listed, PLAIN, "names.index(input(f'Your move {names}: '))", "")),
    ]);
    expect_all(&graded(&folder, "tictactoe --time 200"), 2, "sensible");
}

#[test]
fn a_program_that_never_gets_to_its_first_move_is_broken() {
    let folder = class(&[
        ("a.py", program("def think(board, depth): pass", PLAIN, FROM_ONE, "think(b)")),
        ("b.py", program("input('Which mark, X or O? ')\nwhile True: pass", PLAIN, FROM_ONE, "")),
        (
            "c.cpp",
            "int move(const int&);\nint main() { move(1); }\nint move(int& a) { return a; }".into(),
        ),
    ]);
    expect_all(&graded(&folder, "tictactoe --time 100"), 3, "broken");
}

#[test]
fn a_crash_counts_though_another_game_could_not_be_followed() {
    let confusing = "if b[0] == b[2] == 'X': input('That one is taken, try another')";
    let crashing = format!("{confusing}\n    if b[8] == b[5] == 'X': b[9]");
    let folder = class(&[
        ("a.py", program("", PLAIN, FROM_ONE, confusing)),
        ("b.py", program("", PLAIN, FROM_ONE, &crashing)),
    ]);
    let reports = graded(&folder, "tictactoe");
    assert_eq!([&reports["a.py"]["grade"], &reports["b.py"]["grade"]], ["ungraded", "broken"]);
}

#[test]
fn a_java_main_needs_no_arguments_and_need_not_be_static() {
    let source = "class Game { void main() { for (var in = new java.util.Scanner(System.in); in.hasNext();) \
        System.out.println(in.next().indexOf('.')); } }";
    expect_all(&graded(&class(&[("Game.java", source)]), "treblecross:5"), 1, "legal");
}

#[test]
fn colours_emoji_and_unused_imports_need_no_packages() {
    let coloured = format!("print('Score: ' + termcolor.colored(0, 'red'))\n    {PLAIN}");
    let emoji = r#"for r in 0, 3, 6: print(" | ".join(emoji.emojize({"X": ":cat:", "O": ":dog:", " ": " "}[m]) for m in b[r:r + 3]))"#;
    let folder = class(&[
        ("a.py", program("import termcolor", &coloured, FROM_ONE, "")),
        ("b.py", program("import emoji", emoji, FROM_ONE, "")),
        ("c.py", program("import prettier_errors", PLAIN, FROM_ONE, "")),
    ]);
    expect_all(&graded(&folder, "tictactoe"), 3, "sensible");
}

#[test]
fn a_board_that_is_drawn_by_moving_the_cursor_is_read_from_the_screen() {
    let source = "uses crt;\nvar taken: array[0..9] of boolean; cell: integer;\n\
        procedure put(mark: char); begin taken[cell] := true; gotoxy(cell mod 3 * 2 + 1, cell div 3 + 2); write(mark) end;\n\
        begin clrscr; writeln; writeln('.|.|.'); writeln('.|.|.'); writeln('.|.|.');\n\
        repeat gotoxy(1, 1); clreol; write('Your move: '); readln(cell); put('X');\n\
        cell := 0; while taken[cell] do inc(cell); if cell < 9 then put('O') until cell = 9 end.";
    expect_all(&graded(&class(&[("a.pas", source)]), "tictactoe"), 1, "legal");
}

#[test]
fn a_cpp_program_may_count_on_headers_that_it_does_not_name() {
    let source = "#include <iostream>\nint main() {\n  std::string line;\n  while (std::cin >> line) {\n    \
        line.erase(std::remove(line.begin(), line.end(), '/'), line.end());\n    \
        int cell = line.find('.');\n    \
        std::cout << char('a' + cell % 3) << 3 - floor(cell / 3) << std::endl;\n  }\n}\n";
    expect_all(&graded(&class(&[("a.cpp", source)]), "tictactoe"), 1, "legal");
}

#[test]
fn a_file_that_only_looks_like_python_2_is_run_by_python_3() {
    let lookalike = program("note = f'{1}' \\\n    if 1 else xrange(3)", PLAIN, FROM_ONE, "");
    let neither = program("print 'Hello' +", PLAIN, FROM_ONE, "");
    let reports = graded(&class(&[("a.py", lookalike), ("b.py", neither)]), "tictactoe");
    assert_eq!([&reports["a.py"]["grade"], &reports["b.py"]["grade"]], ["sensible", "broken"]);
}

#[test]
fn a_program_that_wants_an_argument_is_not_blamed_for_lacking_it() {
    let source = program("import sys\nlevel = sys.argv[1]", PLAIN, FROM_ONE, "");
    expect_all(&graded(&class(&[("a.py", source)]), "tictactoe"), 1, "ungraded");
}

#[test]
fn a_move_is_not_taken_for_the_answer_to_a_menu() {
    let coin = "import random\nif random.random() < 0.5: b[0] = 'O'";
    let like_a_menu = format!("{PLAIN}\n    print('Turn: 1 - the computer\\nTurn: 2 - you')");
    let folder = class(&[("a.py", program(coin, &like_a_menu, FROM_ONE, ""))]);
    let reports = graded(&folder, "tictactoe");
    expect_all(&reports, 1, "sensible");
    assert_eq!(reports["a.py"]["calling"]["answers"], "—");
}

#[test]
fn a_game_that_crashes_on_every_answer_is_not_saved_by_its_move_function() {
    let source = "def computer_move(board):\n    return board.index(' ')\nif input('Go first? (y/n) ') == 'y':\n    a, b = None\nelse:\n    [][0]";
    expect_all(&graded(&class(&[("a.py", source)]), "tictactoe"), 1, "broken");
}

#[test]
fn a_slow_first_move_changes_no_grade() {
    let slow = "if len(free) == 8 and b[0] == 'X':\n        import time\n        start = time.process_time()\n        while time.process_time() < start + 0.3: pass";
    let folder = class(&[("a.py", program("", PLAIN, FROM_ONE, slow))]);
    expect_all(&graded(&folder, "tictactoe --time 200"), 1, "sensible");
}

#[test]
fn a_level_that_we_cannot_reach_is_not_graded_until_the_teacher_gives_the_answer() {
    let question =
        "level = 'hard' if input('Password: ') == ''.join(reversed('emases')) else 'easy'";
    let folder = class(&[(
        "a.py",
        program(question, PLAIN, FROM_ONE, "if level == 'easy': cell = free[0]"),
    )]);
    let report = &graded(&folder, "tictactoe")["a.py"];
    assert_eq!(
        [&report["grade"], &report["fault"]["reason"]["kind"]],
        ["ungraded", "unknown_level"]
    );
    expect_all(&graded(&folder, "tictactoe --answers a=sesame"), 1, "sensible");
}

#[test]
fn a_number_that_may_be_a_level_is_answered_in_earnest_or_leaves_the_grade_open() {
    let asking = |question: &str| {
        let question = format!("n = int(input('{question}: '))");
        program(&question, PLAIN, FROM_ONE, "if n < 8: cell = free[0]")
    };
    let folder =
        class(&[("a.py", asking("Depth of the tree")), ("b.py", asking("How much coffee"))]);
    let reports = graded(&folder, "tictactoe");
    assert_eq!(reports["a.py"]["grade"], "sensible");
    assert_eq!(reports["b.py"]["fault"]["reason"]["kind"], "unknown_level");
}

#[test]
fn a_menu_on_one_line_may_join_its_keys_with_equals_signs() {
    let menu = "print('0 = vs Friend | 1 = vs Computer')\nif int(input('Mode: ')) != 1: exit()";
    let folder = class(&[("a.py", program(menu, PLAIN, FROM_ONE, ""))]);
    expect_all(&graded(&folder, "tictactoe"), 1, "sensible");
}

#[test]
fn a_function_is_graded_only_with_both_of_its_own_marks() {
    let code = |marks: &str| {
        format!(
            "{marks}\n\
             LINES = [(0,1,2),(3,4,5),(6,7,8),(0,3,6),(1,4,7),(2,5,8),(0,4,8),(2,4,6)]\n\
             def best_move(board):\n\
             \x20   free = [i for i in range(9) if board[i] == 0]\n\
             \x20   wins = lambda i, m: any(i in l and all(board[j] == m for j in l if j != i) for l in LINES)\n\
             \x20   return ([i for m in (computer, user) for i in free if wins(i, m)] + free)[0]\n"
        )
    };
    let folder = class(&[
        ("named.py", code("user = 2\ncomputer = 3")),
        ("hidden.py", code("user = 2\ncomputer = user + 5")),
    ]);
    let reports = graded(&folder, "tictactoe");
    assert_eq!(
        [&reports["named.py"]["grade"], &reports["hidden.py"]["grade"]],
        ["sensible", "ungraded"]
    );
}

#[test]
fn a_key_is_read_as_on_windows() {
    let read = "int(print('Your move: ') or msvcrt.getch()) - 1";
    let folder = class(&[("a.py", program("import msvcrt", PLAIN, read, ""))]);
    expect_all(&graded(&folder, "tictactoe"), 1, "sensible");
}

#[test]
fn a_scale_of_levels_is_no_menu_and_a_cell_numbered_0_is_no_nought() {
    let scale = "n = int(input('Choose the difficulty on a 3-point scale, from 1 to 3: '))";
    let draw = r#"show = lambda: [print("".join("| %s " % {" ": i, "X": "U", "O": "P"}[b[i]] for i in range(r, r + 3)) + "|") for r in (0, 3, 6)]; show()"#;
    let folder = class(&[
        ("a.py", program(scale, PLAIN, FROM_ONE, "if n < 3: cell = free[0]")),
        ("b.py", program("", draw, "int(input('Your move: '))", "print(); show(); print()")),
    ]);
    expect_all(&graded(&folder, "tictactoe"), 2, "sensible");
}

#[test]
fn a_game_that_ends_after_our_first_move_is_broken() {
    let folder = class(&[("a.py", program("", PLAIN, FROM_ONE, &format!("{PLAIN}\n    break")))]);
    expect_all(&graded(&folder, "tictactoe"), 1, "broken");
}

#[test]
fn a_readme_is_no_student() {
    let game = program("", PLAIN, FROM_ONE, "");
    let folder = class(&[("a.py", &*game), ("README.md", "# A game"), ("LICENSE", "MIT")]);
    expect_all(&graded(&folder, "tictactoe"), 1, "sensible");
}

#[test]
fn a_function_is_not_graded_by_the_difficulty_that_it_has_by_default() {
    let code = "def ai(board, mark, difficulty=1):\n    return board.index(' ')\n\
                def show(level):\n    print('Difficulty:', level)\n";
    let report = &graded(&class(&[("a.py", code.to_owned())]), "tictactoe")["a.py"];
    assert_eq!(report["fault"]["reason"]["kind"], "unknown_level");
}

#[test]
fn a_notebooks_game_is_played_after_its_other_cells() {
    let game = program("", PLAIN, FROM_ONE, "");
    let cells = [
        "%matplotlib inline\nfrom IPython.display import clear_output",
        "input('a test')",
        "this is no Python",
        &game,
    ];
    let cells = cells.map(|source| serde_json::json!({"cell_type": "code", "source": source}));
    let folder = class(&[("lab.ipynb", serde_json::json!({ "cells": cells }).to_string())]);
    expect_all(&graded(&folder, "tictactoe"), 1, "sensible");
}

#[test]
fn in_a_match_a_dialogue_gets_only_the_seat_that_it_offers() {
    let folder = class(&[("a.py", program("", PLAIN, FROM_ONE, ""))]);
    let result =
        run_in(folder.path(), "match tictactoe class/a.py best --games 6 --json", "").json();
    assert_eq!([&result["games"], &result["wins"]], [6, 0]);
    assert_eq!(result["forfeits"], serde_json::json!([]));
}
