//! Puzzles against plain searches, and their dialogue.

use std::collections::HashSet;

use piskvorky::rules::{Cell, Game, Position, Rule, Status};
use serde_json::Value as Json;

use crate::plain::Plain;
use crate::support::{after_line, feed, names, run};

struct Puzzle {
    position: Position,
    solutions: Vec<Cell>,
    line: Vec<Cell>,
    theme: String,
}

fn puzzles(game: &str, win_in: usize, count: usize) -> Vec<Puzzle> {
    let ran = run(&format!("puzzle {game} --win-in {win_in} --count {count} --seed 1 --json"));
    assert_eq!((ran.status, ran.out.lines().count()), (0, count), "{game}: {}", ran.err);
    let read = |line: &str| {
        let json: Json = serde_json::from_str(line).unwrap();
        let text = |value: &Json| value.as_str().unwrap().to_owned();
        let cells = |key: &str| {
            json[key].as_array().unwrap().iter().map(|cell| text(cell).parse().unwrap()).collect()
        };
        let position =
            Position::from_picture(text(&json["game"]).parse().unwrap(), &text(&json["position"]))
                .unwrap();
        let puzzle = Puzzle {
            position,
            solutions: cells("solutions"),
            line: cells("line"),
            theme: text(&json["theme"]),
        };
        assert_eq!(puzzle.line.len(), 2 * win_in - 1, "{line}");
        assert_eq!(after_line(&puzzle.position, &puzzle.line).status(), Status::Won, "{line}");
        assert!(
            puzzle.solutions.len() <= 3 && puzzle.solutions.contains(&puzzle.line[0]),
            "{line}"
        );
        puzzle
    };
    ran.out.lines().map(read).collect()
}

/// Checks the solutions, that nothing is quicker, and that no defence of the line could be longer.
/// `wins` says whether the side to move wins in so many of its moves.
fn check(
    Puzzle { position, solutions, line, .. }: &Puzzle,
    mut wins: impl FnMut(&Position, usize) -> bool,
) {
    let moves = line.len().div_ceil(2);
    let mut is_solution = |&cell: &Cell| {
        let next = position.after(cell).unwrap();
        next.status() == Status::Won
            || !next.is_over()
                && next.legal_moves().all(|reply| wins(&next.after(reply).unwrap(), moves - 1))
    };
    assert_eq!(
        &position.legal_moves().filter(&mut is_solution).collect::<Vec<Cell>>(),
        solutions,
        "{position}"
    );
    for made in 0..moves {
        let later = after_line(position, &line[..2 * made]);
        assert!(
            wins(&later, moves - made) && !wins(&later, moves - made - 1),
            "{later} after {}",
            names(line.clone())
        );
    }
}

/// Every move against every reply, by the rules alone.
fn wins_by_the_rules(position: &Position, moves: usize) -> bool {
    let wins_after = |cell: Cell| {
        let next = position.after(cell).unwrap();
        let mut replies = next.legal_moves().map(|reply| next.after(reply).unwrap());
        next.status() == Status::Won
            || moves > 1
                && !next.is_over()
                && replies.all(|answered| wins_by_the_rules(&answered, moves - 1))
    };
    moves > 0 && position.legal_moves().any(wins_after)
}

#[test]
fn small_boards_agree_with_the_plain_search() {
    let sets = [
        ("tictactoe", 1..=3, 4),
        ("mnk:4,3,3", 2..=4, 3),
        ("mnk:5,5,4", 2..=5, 4),
        ("mnk:6,4,4", 2..=5, 3),
    ];
    for (game, lengths, count) in sets {
        for puzzle in lengths.flat_map(|moves| puzzles(game, moves, count)) {
            let mut plain = Plain::new(&puzzle.position, true);
            // A win scores one more than the cells that are free after it.
            check(&puzzle, |position, moves| {
                plain.score(position) > (position.free_count() as i32 + 1 - 2 * moves as i32).max(0)
            });
        }
    }
}

#[test]
fn treblecross_agrees_with_the_rules() {
    for puzzle in [1, 2, 3, 4].into_iter().flat_map(|moves| puzzles("treblecross:24", moves, 6)) {
        check(&puzzle, wins_by_the_rules);
    }
}

/// Five in a row, with every quiet move against every reply. It knows only windows of five.
struct Windows {
    game: Game,
    /// Each window's cells, and those at its ends.
    windows: Vec<(Vec<usize>, Vec<usize>)>,
    by_cell: Vec<Vec<usize>>,
    /// By window and side, the solver's first.
    counts: Vec<[u8; 2]>,
    /// The windows that have had three stones of a side.
    ripe: Vec<usize>,
    marks: Vec<Option<usize>>,
    /// The reply that refuted the last attack.
    killer: usize,
}

impl Windows {
    fn new(game: Game) -> Windows {
        let index = |cell: Cell| game.coordinates(cell).map(|(x, y)| y * game.width() + x).unwrap();
        let with_ends = |line: Vec<Cell>| {
            let beyond = |end: Cell, next: Cell| {
                let (x, y) = game.coordinates(end)?;
                let (nx, ny) = game.coordinates(next)?;
                game.cell_at((2 * x).checked_sub(nx)?, (2 * y).checked_sub(ny)?).map(index)
            };
            let ends = [beyond(line[0], line[1]), beyond(line[4], line[3])].into_iter().flatten();
            (
                line.iter().copied().map(index).collect(),
                ends.filter(|_| game.rule() == Rule::Exact).collect(),
            )
        };
        let windows: Vec<(Vec<usize>, Vec<usize>)> = game.lines().map(with_ends).collect();
        let through = |cell: usize| {
            (0..windows.len()).filter(|&window| windows[window].0.contains(&cell)).collect()
        };
        let by_cell = (0..game.size()).map(through).collect();
        Windows {
            game,
            counts: vec![[0; 2]; windows.len()],
            windows,
            by_cell,
            ripe: Vec::new(),
            marks: vec![None; game.size()],
            killer: 0,
        }
    }

    fn wins(&mut self, position: &Position, moves: usize) -> bool {
        self.counts.fill([0; 2]);
        self.ripe.clear();
        for (index, cell) in self.game.cells().enumerate() {
            self.marks[index] = None;
            if let Some(mark) = position.mark(cell) {
                self.put(index, usize::from(mark != position.mover()));
            }
        }
        !position.is_over() && self.attack(moves)
    }

    fn put(&mut self, cell: usize, side: usize) {
        self.marks[cell] = Some(side);
        for &window in &self.by_cell[cell] {
            self.counts[window][side] += 1;
            self.ripe.extend((self.counts[window][side] == 3).then_some(window));
        }
    }

    fn after(&mut self, cell: usize, side: usize, job: impl FnOnce(&mut Windows) -> bool) -> bool {
        let ripe = self.ripe.len();
        self.put(cell, side);
        let result = job(self);
        self.by_cell[cell].iter().for_each(|&window| self.counts[window][side] -= 1);
        self.marks[cell] = None;
        self.ripe.truncate(ripe);
        result
    }

    /// The free cells of the windows in which a side has so many stones, and the other none.
    fn gaps(&self, side: usize, stones: u8) -> Vec<usize> {
        let is_open = |&&window: &&usize| {
            let is_flanked =
                || self.windows[window].1.iter().any(|&end| self.marks[end] == Some(side));
            self.counts[window][side] == stones
                && self.counts[window][1 - side] == 0
                && !is_flanked()
        };
        let cells = self.ripe.iter().filter(is_open).flat_map(|&window| &self.windows[window].0);
        cells.copied().filter(|&cell| self.marks[cell].is_none()).collect()
    }

    fn free(&self) -> Vec<usize> {
        (0..self.marks.len()).filter(|&cell| self.marks[cell].is_none()).collect()
    }

    fn attack(&mut self, moves: usize) -> bool {
        if moves <= 1 || !self.gaps(0, 4).is_empty() {
            return moves > 0 && !self.gaps(0, 4).is_empty();
        }
        let cells = match self.gaps(1, 4) {
            blocks if !blocks.is_empty() => blocks,
            _ if moves == 2 => self.gaps(0, 3),
            _ => self.free(),
        };
        cells.into_iter().any(|cell| self.after(cell, 0, |windows| windows.defend(moves - 1)))
    }

    fn defend(&mut self, moves: usize) -> bool {
        let replies = match self.gaps(0, 4) {
            _ if !self.gaps(1, 4).is_empty() => return false,
            blocks if !blocks.is_empty() => blocks,
            _ if moves == 1 => return false,
            _ => [self.gaps(1, 3), self.gaps(0, 3), vec![self.killer], self.free()].concat(),
        };
        let holds = |windows: &mut Windows, reply: usize| {
            windows.marks[reply].is_none()
                && !windows.after(reply, 1, |windows| windows.attack(moves))
        };
        let refutation = replies.into_iter().find(|&reply| holds(self, reply));
        self.killer = refutation.unwrap_or(self.killer);
        refutation.is_none() && self.marks.contains(&None)
    }
}

#[test]
fn five_in_a_row_agrees_with_a_search_of_every_move() {
    for (game, lengths, count) in
        [("gomoku", 2..=4, 5), ("gomoku-exact", 3..=4, 3), ("gomoku:9", 4..=5, 3)]
    {
        let mut windows = Windows::new(game.parse().unwrap());
        for puzzle in lengths.flat_map(|moves| puzzles(game, moves, count)) {
            check(&puzzle, |position, moves| windows.wins(position, moves));
        }
    }
}

/// As `wins_by_the_rules`, but quick enough for a large board: it tries a block first, and the
/// last move but one must threaten to win.
fn wins_soon(position: &Position, moves: usize) -> bool {
    let wins_after = |cell: Cell| {
        let next = position.after(cell).unwrap();
        let threats = next.winning_moves(position.mover());
        let mut replies =
            threats.iter().copied().chain(next.legal_moves()).flat_map(|reply| next.after(reply));
        (moves > 2 || !threats.is_empty())
            && !next.is_over()
            && replies.all(|answered| wins_soon(&answered, moves - 1))
    };
    moves > 0 && !position.winning_moves(position.mover()).is_empty()
        || moves > 1 && position.legal_moves().any(wins_after)
}

#[test]
fn renju_and_caro_agree_with_the_rules() {
    for puzzle in
        [puzzles("renju", 2, 6), puzzles("renju", 3, 1), puzzles("caro:9", 3, 3)].iter().flatten()
    {
        check(puzzle, wins_soon);
    }
}

#[test]
fn every_theme_is_true_of_its_line() {
    let mut themes = HashSet::new();
    for Puzzle { position, line, theme, .. } in
        [puzzles("renju", 4, 80), puzzles("gomoku", 6, 5)].into_iter().flatten()
    {
        let threats =
            |plies: usize| after_line(&position, &line[..plies]).winning_moves(position.mover());
        let last = line.len() - 2;
        let is_true = match theme.as_str() {
            "fork" => threats(last).len() > 1,
            "four_three" => threats(last - 2).len() == 1 && threats(last).len() > 1,
            "chain_of_fours" => (1..=last).step_by(2).all(|plies| !threats(plies).is_empty()),
            "forbidden_point" => {
                after_line(&position, &line[..last]).after(threats(last)[0]).is_err()
            }
            other => panic!("{other}"),
        };
        assert!(is_true, "{theme} in {position}");
        themes.insert(theme);
    }
    assert_eq!(themes.len(), 4, "{themes:?}");
}

#[test]
fn mirror_images_count_once_and_a_game_without_puzzles_says_so() {
    let ran = run("puzzle tictactoe --win-in 2 --count 1000 --seed 1 --json");
    ran.fails(1, "no further puzzle was found");
    let turned = |picture: &Vec<u8>| {
        (0..9).map(|index| picture[6 - index % 3 * 3 + index / 3]).collect::<Vec<u8>>()
    };
    let mut seen = HashSet::new();
    for line in ran.out.lines() {
        let picture = serde_json::from_str::<Json>(line).unwrap()["position"]
            .as_str()
            .unwrap()
            .replace('/', "")
            .into_bytes();
        assert!(!seen.contains(&picture), "{line}");
        for image in [picture.chunks(3).rev().flatten().copied().collect(), picture] {
            seen.extend(std::iter::successors(Some(image), |image| Some(turned(image))).take(4));
        }
    }
    assert!(ran.out.lines().count() > 20);
    run("puzzle tictactoe --win-in 5 --json").fails(1, "no such puzzle came up");
    run("puzzle row").fails(1, "row:20 has no puzzles");
    run("puzzle treblecross:1001").fails(1, "at most 1000 cells");
    run("puzzle gomoku --win-in 9").fails(2, "from 1 to 8");
}

#[test]
fn the_dialogue_hints_refutes_and_tells_a_slower_win_from_a_wrong_move() {
    let mut slower = 0;
    let mut wrong = 0;
    for seed in 0..8 {
        let command = format!("puzzle mnk:4,4,3 --win-in 2 --count 1 --seed {seed}");
        let json = run(&format!("{command} --json")).json();
        let text = |value: &Json| value.as_str().unwrap().to_owned();
        let position =
            Position::from_picture("mnk:4,4,3".parse().unwrap(), &text(&json["position"])).unwrap();
        let [first, reply, last] = [0, 1, 2].map(|ply| text(&json["line"][ply]));
        let solved = feed(&command, format!("hint\nhint\nhint\nz9\n{first}\n{last}\n")).out;
        for expected in [
            "Aim at a fork",
            "is among the cells",
            &format!("Hint: {first}"),
            "Invalid move",
            &format!("defence is {reply}"),
            "Solved! Theme: fork.",
        ] {
            assert!(solved.contains(expected), "no {expected} in {solved}");
        }
        let cells: Vec<Cell> = position
            .legal_moves()
            .filter(|cell| !json["solutions"].to_string().contains(&cell.to_string()))
            .collect();
        let answers = feed(&command, names(cells.clone()).replace(' ', "\n")).out;
        for cell in cells {
            let still_wins = Plain::new(&position, false).score(&position.after(cell).unwrap()) < 0;
            let expected = if still_wins {
                "wins too, but more slowly"
            } else {
                "does not win in 2 moves: the reply"
            };
            assert!(answers.contains(&format!("{cell} {expected}")), "{cell}: {answers}");
            *if still_wins { &mut slower } else { &mut wrong } += 1;
        }
    }
    assert!(slower > 3 && wrong > 3, "{slower} and {wrong}");
}

#[test]
fn a_worksheet_has_each_task_and_its_key_and_replaces_no_other_file() {
    let folder = tempfile::tempdir().unwrap();
    let line = "puzzle gomoku:9 --win-in 2 --count 3 --seed 5 --lang en --json --html sheet.html";
    let printed = crate::support::run_in(folder.path(), line, "").out;
    let page = std::fs::read_to_string(folder.path().join("sheet.html")).unwrap();
    let (tasks, key) = page.split_once("The key").unwrap();
    assert_eq!(tasks.matches("moves and wins in 2 moves").count(), 3);
    assert!(!tasks.contains("Solution"));
    assert_eq!(printed.lines().count(), 3);
    for puzzle in printed.lines() {
        let puzzle: serde_json::Value = serde_json::from_str(puzzle).unwrap();
        assert!(tasks.contains(puzzle["position"].as_str().unwrap()));
        assert!(key.contains(&format!("Solution: {} ", puzzle["line"][0].as_str().unwrap())));
    }
    std::fs::write(folder.path().join("sheet.html"), "my notes").unwrap();
    assert_eq!(crate::support::run_in(folder.path(), line, "").status, 1);
}
