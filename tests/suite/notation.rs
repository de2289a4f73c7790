//! Games, cells, pictures and move lists as people type them.

use piskvorky::rules::{Cell, Game, History, Position, RuleError};

use crate::support::{history, names};

#[test]
fn games_have_one_canonical_name() {
    let pairs = [
        ("treblecross", "treblecross:26"),
        (" MNK: 3, 3, 3", "tictactoe"),
        ("mnk:19,19,5", "gomoku:19"),
        ("Gomoku-Exact", "gomoku-exact:15"),
    ];
    for (typed, canonical) in pairs {
        assert_eq!(typed.parse::<Game>().unwrap().to_string(), canonical);
    }
}

#[test]
fn each_limit_holds_from_both_sides() {
    for name in [
        "treblecross:3",
        "treblecross:1048576",
        "mnk:26,26,8",
        "mnk:1,3,3",
        "gomoku:5",
        "gomoku-exact:26",
    ] {
        assert_eq!(name.parse::<Game>().unwrap().to_string(), name);
    }
    let refused = [
        "treblecross:2",
        "treblecross:1048577",
        "treblecross:99999999999999999999999",
        "mnk:27,3,3",
        "mnk:0,3,3",
        "mnk:9,9,9",
        "mnk:3,3,2",
        "mnk:3,3,4",
        "gomoku:4",
        "gomoku:",
        "chess",
    ];
    for name in refused {
        assert!(name.parse::<Game>().is_err(), "{name}");
    }
}

#[test]
fn a_cell_has_many_spellings() {
    for typed in ["c2", "C2", "2c", "c 2", " 2 С\r", "\u{feff}с2"] {
        assert_eq!(typed.parse::<Cell>().unwrap().to_string(), "c2");
    }
    for typed in ["", "c", "c0", "cc2", "c2c", "-1", "1 2", "99999999999999999999", "c999", "я2"] {
        assert!(typed.parse::<Cell>().is_err(), "{typed}");
    }
}

#[test]
fn move_lists_split_in_many_ways() {
    for typed in ["h8 i9 a10", "h8,i9, a10", "H8I9A10", "1. h8 i9\r\n2.а10"] {
        assert_eq!(names(history("gomoku", typed).moves().to_vec()), "h8 i9 a10");
    }
    let cause = Box::new(RuleError::Occupied { cell: "b2".parse().unwrap() });
    assert_eq!(
        History::from_move_list(Game::TICTACTOE, "b2 a1 b2"),
        Err(RuleError::BadMove { number: 3, cause })
    );
}

#[test]
fn errors_display_as_sentences() {
    let error = piskvorky::record::read(b"h8 h8 i9", None).unwrap_err();
    assert_eq!(error.to_string(), "move 2: the cell h8 is taken, with the moves read as gomoku:15");
}

#[test]
fn pictures_are_read_loosely_and_impossible_ones_refused() {
    let read = |game: &str, picture| {
        Position::from_picture(game.parse().unwrap(), picture).map(|position| position.to_string())
    };
    assert_eq!(read("tictactoe", "\u{feff}х _ _ / .0. /..Х\r\n").unwrap(), "X../.O./..X");
    assert_eq!(
        read("tictactoe", "XX./.../..."),
        Err(RuleError::MarkCounts { crosses: 2, noughts: 0 })
    );
    assert_eq!(read("tictactoe", "XXX/OOO/..."), Err(RuleError::BothWon));
    assert_eq!(read("tictactoe", "XXX/OO./O.."), Err(RuleError::PlayedOn));
    assert_eq!(read("tictactoe", "X../.O"), Err(RuleError::RowCount { found: 2, expected: 3 }));
    assert_eq!(read("treblecross:7", "XXXXX..").unwrap(), "XXXXX..");
    assert_eq!(read("treblecross:7", "XXXXXX."), Err(RuleError::PlayedOn));
    assert_eq!(read("treblecross:7", "XXX.XXX"), Err(RuleError::PlayedOn));
    assert_eq!(read("treblecross:3", ".O."), Err(RuleError::BadSymbol { symbol: "O".to_owned() }));
}
