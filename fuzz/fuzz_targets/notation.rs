//! A game's name, then a picture or a move list. What is accepted must read back the same.
#![no_main]

use piskvorky::rules::{Game, History, Position};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (name, rest) = text.split_once('\n').unwrap_or(("tictactoe", text));
    let game = name.parse().ok().filter(|game: &Game| game.size() < 2_000).unwrap_or(Game::GOMOKU);
    assert_eq!(game.to_string().parse(), Ok(game));
    let played = History::from_move_list(game, rest).map(|history| history.position().clone());
    for position in [Position::from_picture(game, rest), played].into_iter().flatten() {
        assert_eq!(Position::from_picture(position.game(), &position.to_string()), Ok(position));
    }
});
