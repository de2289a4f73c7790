//! The two sample games of the Czech exercise, against a scripted opponent.

use super::*;
use crate::app::arguments::Common;
use crate::app::wording::{Language, Words};
use crate::rules::Game;

fn replay(sample: &str, cells: usize, first: Player) {
    let after =
        |start: &'static str| sample.lines().filter_map(move |line| line.strip_prefix(start));
    let typed: String = after("Zadej tah: ").map(|text| format!("{text}\n")).collect();
    let untyped = |line: &str| {
        if line.starts_with("Zadej tah: ") { "Zadej tah: ".to_owned() } else { format!("{line}\n") }
    };
    let expected: String = sample.lines().map(untyped).collect();

    let context =
        Context { words: Words::of(Language::Cs), common: Common::default(), seed: 0, threads: 1 };
    let history = History::new(Game::treblecross(cells).unwrap());
    let start = Start {
        history,
        level: Level::Best,
        first: Some(first),
        later_first: None,
        autosave: None,
        delay: Duration::ZERO,
        on_terminal: false,
        is_others_game: false,
    };
    let mut output = Vec::new();
    let mut dialogue = Dialogue::new(start, &context, typed.as_bytes(), &mut output);
    let mut script = after("Zahral na pozici: ");
    dialogue.opponent = Box::new(move |_, _| script.next()?.parse().ok());
    dialogue.run().unwrap();
    assert_eq!(String::from_utf8(output).unwrap(), expected);
}

#[test]
fn the_sample_on_26_cells_replays_letter_for_letter() {
    replay(include_str!("../../../tests/data/dialogue-26.txt"), 26, Player::Human);
}

#[test]
fn the_sample_on_15_cells_replays_letter_for_letter() {
    replay(include_str!("../../../tests/data/dialogue-15.txt"), 15, Player::Computer);
}
