//! Wins by fours and by threats, the shortest win and the defences, against plain searches.

use std::collections::HashMap;

use piskvorky::engine::{Engine, Reason, Unlimited, Value, WinBy};
use piskvorky::rules::{Cell, Game, History, Mark, Position, Status, Step};
use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;

use crate::support::{position, run};

/// Tries every move, and knows only the rules. It goes by histories, since they can pass.
#[derive(Default)]
struct Plain {
    known: HashMap<(String, Mark, Option<WinBy>, Option<usize>), bool>,
}

fn after(history: &History, step: Step) -> History {
    let mut next = history.clone();
    next.take(step).unwrap();
    next
}

fn each_next(history: &History) -> Vec<(Cell, History)> {
    history.position().legal_moves().map(|cell| (cell, after(history, Step::Stone(cell)))).collect()
}

impl Plain {
    /// The fewest moves in which the side to move wins, by some means or by any.
    fn moves_to_win(&mut self, history: &History, by: Option<WinBy>) -> Option<usize> {
        if !self.wins(history, by, None) {
            return None;
        }
        (1..).find(|&most| self.wins(history, by, Some(most)))
    }

    fn wins(&mut self, history: &History, by: Option<WinBy>, most: Option<usize>) -> bool {
        let position = history.position();
        if position.is_over() {
            return false;
        }
        if !position.winning_moves(position.mover()).is_empty() {
            return true;
        }
        if most == Some(1) {
            return false;
        }
        let key = (position.to_string(), position.mover(), by, most);
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let left = most.map(|most| most - 1);
        let wins = each_next(history).iter().any(|(_, next)| self.loses(next, by, left));
        self.known.insert(key, wins);
        wins
    }

    fn loses(&mut self, history: &History, by: Option<WinBy>, most: Option<usize>) -> bool {
        let position = history.position();
        if position.is_over() {
            return false;
        }
        let blocks = position.winning_moves(position.opponent());
        let is_forcing = match by {
            None => true,
            Some(WinBy::Fours) => !blocks.is_empty(),
            Some(WinBy::Threats) => {
                self.wins(&after(history, Step::Pass), Some(WinBy::Fours), None)
            }
        };
        if !is_forcing || !position.winning_moves(position.mover()).is_empty() {
            return false;
        }
        let mut replies: Vec<Cell> = position.legal_moves().collect();
        replies.sort_by_key(|reply| !blocks.contains(reply));
        replies.into_iter().all(|cell| self.wins(&after(history, Step::Stone(cell)), by, most))
    }
}

/// Random stones in a square of this side, up to a position in which nobody can win at once.
fn random_game(game: Game, side: usize, stones: usize, random: &mut ChaCha8Rng) -> Option<History> {
    let mut history = History::new(game);
    for _ in 0..stones {
        let position = history.position();
        let is_inside = |&cell: &Cell| game.coordinates(cell).is_some_and(|(x, y)| x.max(y) < side);
        let is_quiet = |&cell: &Cell| {
            let next = position.after(cell).unwrap();
            next.status() == Status::Playing && next.winning_moves(position.mover()).is_empty()
        };
        let cell = position.legal_moves().filter(is_inside).choose(random).filter(is_quiet);
        history.take(cell.map_or(Step::Pass, Step::Stone)).ok()?;
    }
    Some(history)
}

fn replays_to_a_win(start: &Position, line: &[Cell]) -> bool {
    let end = line.iter().try_fold(start.clone(), |position, &cell| position.after(cell));
    line.len() % 2 == 1 && end.is_ok_and(|end| end.status() == Status::Won)
}

/// Checks one position, and gives the length of its win.
fn compare(history: &History, by: Option<WinBy>, checks_defences: bool) -> Option<usize> {
    let position = history.position();
    let about = format!("{} {by:?} {}", history.game(), history.step_list());
    let mut plain = Plain::default();
    let mut engine = Engine::new(1).with_memory(1 << 20);
    let expected = plain.moves_to_win(history, by);
    let found = engine.solve_problem(position, by, &Unlimited);
    let found = Engine::shortest(position, found, by, &Unlimited);
    assert_eq!(found.verdict.value() == Some(Value::Win), expected.is_some(), "{about}");
    match (expected, by) {
        (Some(moves), Some(_)) => {
            assert!(found.is_shortest() && replays_to_a_win(position, &found.line), "{about}");
            assert_eq!(found.line.len(), 2 * moves - 1, "{about}");
        }
        (Some(moves), None) => {
            assert_eq!(found.verdict.plies(), Some(2 * moves as u32 - 1), "{about}")
        }
        (None, Some(by)) => assert_eq!(
            (found.reason, found.verdict.value()),
            (Reason::NoSuchWin { by }, None),
            "{about}"
        ),
        (None, None) => {}
    }
    if checks_defences && by.is_some() {
        let analysis = engine.analyze_problem(position, by, 1, &Unlimited);
        let Some(Reason::Defences { cells, undecided, .. }) = analysis.solution.notes.last() else {
            panic!("{about}")
        };
        let mut nexts = each_next(history);
        nexts.retain(|(_, next)| !plain.wins(next, by, None));
        assert_eq!(
            (cells, undecided),
            (&nexts.into_iter().map(|(cell, _)| cell).collect(), &Vec::new()),
            "{about}"
        );
    }
    expected
}

/// Gives how many of the positions were won, and how many not.
fn compare_many(
    name: &str,
    side: usize,
    stones: usize,
    by: Option<WinBy>,
    count: u64,
) -> [usize; 2] {
    let mut tally = [0; 2];
    for seed in 0..count {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        if let Some(history) = random_game(name.parse().unwrap(), side, stones, &mut random) {
            tally[usize::from(compare(&history, by, seed % 8 == 0).is_none())] += 1;
        }
    }
    tally
}

#[test]
fn wins_by_fours_and_their_defences_are_those_of_a_plain_search() {
    for (name, count) in [("gomoku:8", 48), ("gomoku-exact:8", 48), ("caro:8", 48), ("renju", 16)] {
        let tally = compare_many(name, 8, 18, Some(WinBy::Fours), count);
        assert!(tally.iter().all(|&count| count > 2), "{name}: {tally:?}");
    }
}

#[test]
fn wins_by_threats_and_their_defences_are_those_of_a_plain_search() {
    for (name, stones) in
        [("mnk:5,5,4", 14), ("gomoku:6", 24), ("gomoku-exact:6", 24), ("caro:6", 24)]
    {
        let tally = compare_many(name, 6, stones, Some(WinBy::Threats), 60);
        assert!(tally.iter().all(|&count| count > 0), "{name}: {tally:?}");
    }
}

#[test]
fn the_shortest_win_is_that_of_a_plain_search() {
    let [won, _] = compare_many("mnk:4,4,3", 4, 8, None, 30);
    assert!(won > 5);
}

#[test]
fn the_commands_say_what_is_proven_and_no_more() {
    let ask = |command: &str, moves: &str, options: &str| {
        run(&format!(r#"{command} renju --moves "{moves}" {options} --json"#)).json()
    };
    let none = ask("solve", "h8 a1 i8 a15", "--by fours");
    assert_eq!([&none["value"], &none["reason"]["kind"]], ["unknown", "no_such_win"]);
    let three = "h8 a1 i8 a15 j8";
    let defences = ask("analyze", three, "--by fours");
    assert_eq!(defences["defences"], serde_json::json!(["g8", "k8"]));
    let win = ask("solve", &format!("{three} o1"), "--by threats --shortest");
    assert_eq!((&win["shortest"], win["line"].as_array().unwrap().len()), (&true.into(), 3));
    run("solve treblecross --by fours").fails(1, "on a grid");
    run("analyze renju --lines 11").fails(2, "10");
}

#[test]
fn no_line_is_a_mirror_image_of_another() {
    let answer = run("analyze renju --moves h8 --lines 10 --time 300 --json").json();
    let offsets = |line: &serde_json::Value| {
        let (x, y) =
            Game::RENJU.coordinates(line["cell"].as_str().unwrap().parse().unwrap()).unwrap();
        (x.abs_diff(7).min(y.abs_diff(7)), x.abs_diff(7).max(y.abs_diff(7)))
    };
    let kinds: std::collections::BTreeSet<_> =
        answer["lines"].as_array().unwrap().iter().map(offsets).collect();
    assert_eq!(kinds.len(), 10);
}

#[test]
fn a_short_win_is_found_and_proven_shortest_by_default() {
    // Two open twos cross in h8.
    let start = position("gomoku", "f8 a1 g8 o1 h9 a15 h10 o15");
    let solution = Engine::new(1).solve_problem(&start, None, &Unlimited);
    assert_eq!(solution.verdict.plies(), Some(5));
    assert!(solution.is_shortest());
}
