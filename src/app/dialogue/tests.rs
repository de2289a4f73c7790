//! What a pipe cannot reach: the Czech exercise's two sample games against a scripted opponent,
//! and the prompt after a game.

use super::*;
use crate::app::cli::arguments::Common;
use crate::rules::Game;
use crate::service::words::{Language, Words};

fn context() -> Context {
    Context { words: Words::of(Language::Cs), common: Common::default(), seed: 0, threads: 1 }
}

fn start(history: History, human: Seat) -> Start {
    Start {
        names: Names::default(),
        history,
        level: Level::Best,
        human: Some(human),
        later_seat: None,
        autosave: None,
        delay: Duration::ZERO,
        on_terminal: false,
        players: None,
    }
}

fn replay(sample: &str, cells: usize, human: Seat) {
    let after =
        |start: &'static str| sample.lines().filter_map(move |line| line.strip_prefix(start));
    let typed: String = after("Zadej tah: ").map(|text| format!("{text}\n")).collect();
    let untyped = |line: &str| {
        if line.starts_with("Zadej tah: ") { "Zadej tah: ".to_owned() } else { format!("{line}\n") }
    };
    let expected: String = sample.lines().map(untyped).collect();

    let context = context();
    let start = start(History::new(Game::treblecross(cells).unwrap()), human);
    let mut output = Vec::new();
    let mut dialogue = Dialogue::new(start, &context, typed.as_bytes(), &mut output);
    let mut script = after("Zahral na pozici: ");
    dialogue.strategy = Box::new(move |_, _| script.next()?.parse().ok());
    dialogue.run().unwrap();
    assert_eq!(String::from_utf8(output).unwrap(), expected);
}

#[test]
fn the_sample_on_26_cells_replays_letter_for_letter() {
    replay(include_str!("../../../tests/data/dialogue-26.txt"), 26, Seat::First);
}

#[test]
fn the_sample_on_15_cells_replays_letter_for_letter() {
    replay(include_str!("../../../tests/data/dialogue-15.txt"), 15, Seat::Second);
}

#[test]
fn undo_after_the_end_leaves_the_finished_game_in_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let lost = History::from_move_list(Game::treblecross(9).unwrap(), "1 8 2 3").unwrap();
    let autosave = Some(Autosave::to_new_file(folder.path().join("game.txt")));
    let start = Start { autosave, on_terminal: true, ..start(lost, Seat::First) };
    Dialogue::new(start, &context(), "undo\n".as_bytes(), Vec::new()).run().unwrap();
    let saved = |name: &str| std::fs::read_to_string(folder.path().join(name)).unwrap();
    assert!(saved("game.txt").contains("moves: 1 8 2 3\n"));
    assert!(saved("game-2.txt").contains("moves: 1 8\n"));
}
