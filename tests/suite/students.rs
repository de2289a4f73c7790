//! Programs of known merit, with the habits of real homework, and grading a folder of them.

use std::collections::BTreeMap;
use std::fs;

use serde_json::Value as Json;
use tempfile::TempDir;

use crate::support::{Ran, run_in};

pub const FIRST_FREE: &str = "def strategie(plan):\n    return plan.index('_')\n";

/// A folder with these files in `class/`.
pub fn class<B: AsRef<[u8]>>(files: &[(&str, B)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, content) in files {
        let path = folder.path().join("class").join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    folder
}

/// By the submissions' names.
pub fn reports_in(ran: &Ran) -> BTreeMap<String, Json> {
    assert_eq!(ran.status, 0, "{ran:?}");
    let named = |line: &str| {
        let report: Json = serde_json::from_str(line).unwrap();
        (report["submission"].as_str().unwrap().rsplit('/').next().unwrap().to_owned(), report)
    };
    ran.out.lines().map(named).collect()
}

pub fn graded(folder: &TempDir, arguments: &str) -> BTreeMap<String, Json> {
    reports_in(&run_in(folder.path(), &format!("grade {arguments} class --json"), ""))
}

#[track_caller]
pub fn expect_all(reports: &BTreeMap<String, Json>, count: usize, grade: &str) {
    assert_eq!(reports.len(), count, "{:?}", reports.keys());
    reports.values().for_each(|report| assert_eq!(report["grade"], grade, "{report}"));
}

/// Treblecross on a list or a string, with `MARK` for a cross.
const SENSIBLE: &str = r#"
import random
def choose(plan):
    row = "".join("X" if cell == MARK else "." for cell in plan)
    free = [i for i in range(len(row)) if row[i] == "."]
    wins = [i for i in free if "XXX" in row[:i] + "X" + row[i + 1:]]
    safe = [i for i in free if "X" not in row[max(0, i - 2):i + 3]]
    return random.choice(wins or safe or free)
"#;

pub fn sensible(mark: char, rest: &str) -> String {
    format!("MARK = '{mark}'{SENSIBLE}{rest}\n")
}

pub const STRATEGY: &str =
    "def strategie(plan):\n    assert set(plan) <= set('X_')\n    return choose(plan)";

/// Takes the middle of an odd board, and then answers each move with its mirror image.
pub const MIRROR: &str = r#"
def strategie(plan):
    move, size = choose(plan), len(plan)
    if "XXX" in "".join(plan[:move] + ["X"] + plan[move + 1:]) or size % 2 == 0:
        return move
    if "X" not in plan:
        return size // 2
    lone = [i for i in range(size) if plan[i] == "_" and plan[-1 - i] == "X"]
    return lone[0] if len(lone) == 1 and plan[size // 2] == "X" else move
"#;

pub const PERFECT: &str = r#"
import functools, re
G = [0]
for n in range(1, 50):
    seen = {G[max(0, i - 2)] ^ G[max(0, n - i - 3)] for i in range(n)}
    G.append(min(set(range(60)) - seen))
def strategie(plan):
    row, move = "".join(plan), choose(plan)
    safe = lambda row: "".join("-" if "X" in row[max(0, i - 2):i + 3] else "s" for i in range(len(row)))
    after = lambda i: row[:i] + "X" + row[i + 1:]
    total = lambda row: functools.reduce(lambda sum, run: sum ^ G[len(run)], re.findall("s+", safe(row)), 0)
    zeros = [i for i, cell in enumerate(safe(row)) if cell == "s" and total(after(i)) == 0]
    return zeros[0] if zeros and "XXX" not in after(move) else move
"#;

pub const DIALOGUE: &str = r#"
def piskvorky(n):
    plan, human = ["."] * n, random.random() < 0.5
    while True:
        print(" ".join(plan))
        print(" ".join(str(i % 10) for i in range(n)))
        if "XXX" in "".join(plan):
            print("Prohral jsi!" if human else "Vyhrál jsi!")
            return
        print("Na tahu: " + ("hráč" if human else "počítač"))
        if human:
            move = int(input("Zadej tah: "))
        else:
            move = choose(plan)
            print("Zahrál na pozici: %d" % move)
        plan[move], human = "X", not human
"#;

/// The PyLadies game: wins, else blocks, else takes a cell that leaves no immediate win.
pub const ROW_HELPERS: &str = r#"
def tah(pole, cislo, symbol):
    return pole[:cislo] + symbol + pole[cislo + 1:]
def vyber(pole, symbol):
    if "-" not in pole:
        raise ValueError("plne")
    volna = [i for i in range(len(pole)) if pole[i] == "-"]
    for znak in symbol, "xo".replace(symbol, ""):
        for i in volna:
            if znak * 3 in tah(pole, i, znak):
                return i
    return volna[0]
"#;

/// The lab's rating, by the numbers of own and other marks in each line.
pub const LAB: &str = r#"
LINES = [[(r, c) for c in range(3)] for r in range(3)] + [[(r, c) for r in range(3)] for c in range(3)]
LINES += [[(i, i) for i in range(3)], [(i, 2 - i) for i in range(3)]]
def strategy(board, mark):
    def rate(line):
        marks = [board[r][c] for r, c in line if board[r][c] != " "]
        own = marks.count(mark)
        return {(0, 0): 7, (0, 1): 20, (1, 0): 50, (0, 2): 100, (2, 0): 1000}.get((own, len(marks) - own), 3)
    free = [(r, c) for r in range(3) for c in range(3) if board[r][c] == " "]
    return max(free, key=lambda cell: sum(rate(line) for line in LINES if cell in line))
"#;
