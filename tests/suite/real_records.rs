//! A record opens as the game that it holds, or is refused.

use piskvorky::record::{self, Collection, Format, Note, Record, RecordError};
use piskvorky::rules::{Game, Role};

use crate::support::{feed, history, run_in};

fn read(text: impl AsRef<[u8]>) -> Record {
    record::read(text.as_ref(), None).unwrap()
}

fn result(record: &Record) -> String {
    record.result.map_or_else(String::new, |result| format!("{} {}", result.outcome, result.ending))
}

/// Each game's steps, or `!` if it is refused.
fn games(text: &str) -> Vec<String> {
    let collection = Collection::open(text.as_bytes(), None).unwrap();
    let steps =
        |number| collection.game(number).map_or("!".into(), |game| game.history.step_list());
    (1..=collection.entries().len()).map(steps).collect()
}

#[test]
fn a_typing_error_is_named_and_never_skipped() {
    let typos = [
        ("1. h8 i9 2. j8 g9 3. 18 h9 4. g8 f8", "“18”"),
        ("1. h88\n2. i9\n3. j8", "h88"),
        ("h8 i9 8 g9", "“8”"),
        ("18\ni9\nj8", "“18”"),
        ("1. h8 i9 2. j8 3. i8 h9", "“3”"),
        ("1. h8 i9 2. j8 9", "“9”"),
        ("1 h8 2 i9 3 4 j8", "“4”"),
        ("1. h8 i9 2. j8 g99", "g99"),
        ("h8 i9 j8 h8", "h8 is taken"),
        ("1. h8 i9 2. j8 gg 1-0", "“gg”"),
        ("h8 i9 1-0 d4 d5", "d4"),
        ("Piskvorky 15x15, 0:0, 0\n8,8,0\n9;7;0\n", "9;7;0"),
        ("(;B[hh]);W[ig])", ";W[ig]"),
    ];
    for (text, named) in typos {
        feed("review - --time 1", text).fails(1, named);
    }
}

#[test]
fn a_title_is_no_move_and_one_with_a_cell_is_named() {
    for title in ["Skupina A1, 3. kolo", "2024-05-01, D11", "D11"] {
        let record = read(format!("{title}\n1. h8 i9 2. j8"));
        assert_eq!(record.history.step_list(), "h8 i9 j8");
        assert!(record.notes.contains(&Note::Title { text: title.to_owned() }));
    }
    assert_eq!(games("Skupina A1\nMoves: h8 i9 j8"), ["h8 i9 j8"]);
}

#[test]
fn games_are_never_joined_and_a_damaged_one_hides_no_other() {
    let two = ["h8 i9 j8", "d4 d5 e4"];
    for text in [
        "1. h8 i9 2. j8 0-1\n\n1. d4 d5 2. e4 1-0",
        "1. h8 i9 2. j8\nSecond game\n1. d4 d5 2. e4",
        "h8 i9 j8\nWhite resigned\nd4 d5 e4",
        "h8 i9 j8\n\nd4 d5 e4",
        "gomocalc.com/#/h8i9j8\ngomocalc.com/#/d4d5e4",
    ] {
        assert_eq!(games(text), two, "{text}");
    }
    assert_eq!(games("h8 i9 j8\nh8 h9"), ["h8 i9 j8", "h8 h9"]);
    for damaged in ["(;GM[4];B[hh];AE[hh])", "(;GM[4]C[see [1] here];B[hh])", "(;GM[4];B[h"] {
        let text = format!("{damaged}\n(;GM[4];B[aa])\n{damaged}(;GM[4];B[bb])");
        assert_eq!(games(&text), ["!", "a15", "!", "b14"], "{text}");
        let listed = feed("review - --list --json", &text).out;
        let errors: Vec<bool> = listed.lines().map(|line| line.contains(r#""error":"#)).collect();
        assert_eq!(errors, [true, false, true, false]);
        feed("review -", &text).fails(1, "game 1 of 4");
    }
    let rif = "<database><game id=\"1><move>h8</game>\n<game><move>h8 h9</move></game></database>";
    assert_eq!(games(rif), ["!", "h8 h9"]);
}

#[test]
fn a_games_own_result_is_read_and_survives_the_formats_that_hold_it() {
    let cases = [
        ("1. h8 i9 2. j8 resign", "X resignation"),
        ("h8 i9 j8 Black resigns, White wins", "O resignation"),
        ("h8 i9 j8\nЧёрные выиграли по времени", "X time"),
        ("h8 i9 j8 draw agreed", "draw agreement"),
        ("1. h8 i9 2. j8 0-1", "O stated"),
        ("1. h8 i9 2. j8 black 3. -- g9 1-0", "O stated"),
        ("(;RE[W+T];B[hh])", "O time"),
        ("(;RE[0];B[hh])", "draw stated"),
        (
            "(;RU[renju];B[ao];W[aa];B[bo];W[ca];B[co];W[ea];B[eo];W[ga];B[fo];W[ia];B[do])",
            "O forfeit",
        ),
        ("<game bresult=\"0\"><move>h8 h9</move></game>", "O stated"),
        ("Piskvorky 15x15, 11:11, 0\n8,8,9\na.exe\nb.exe\n15\n", "X time"),
        ("Piskvorky 15x15, 11:11, 0\n8,8,9\n9,9,9\na.zip\nb.zip\n-1\n1,Renju\n", "O forfeit"),
        ("h8 i9", ""),
    ];
    for (text, expected) in cases {
        let record = read(text);
        assert_eq!(result(&record), expected, "{text}");
        assert_eq!(read(record.write(Format::Save).unwrap()).result, record.result);
        let in_sgf = result(&read(record.write(Format::Sgf).unwrap()));
        assert_eq!(in_sgf, expected.replace("agreement", "stated"));
    }
    let review = feed("review - --time 1 --json", cases[0].0).json();
    assert_eq!([&review["result"], &review["ending"]], ["X", "resignation"]);
    assert!(feed("review - --time 1", cases[0].0).out.contains("X won: O resigned."));
}

#[test]
fn white_is_credited_when_white_starts() {
    let sgf = "(;PB[b]PW[w]RE[W+];W[hh];B[aa];W[ih];B[ac];W[jh];B[ae];W[kh];B[ag];W[lh])";
    let review = feed("review - --time 1 --json", sgf).json();
    assert_eq!([&review["result"], &review["names"][1]], ["O", "w"]);
}

#[test]
fn a_rule_that_is_only_assumed_gives_way_to_the_stated_result() {
    let six = "B[ah];W[aa];B[bh];W[ca];B[ch];W[ea];B[eh];W[ga];B[fh];W[ia];B[dh]";
    let cases = [
        ("RU[Gomoku]RE[B+]", "gomoku:15", "X five"),
        ("RU[Gomoku]", "gomoku-exact:15", ""),
        ("RE[W+]", "renju", "O forfeit"),
        ("RU[freestyle]RE[W+]", "gomoku:15", "X five"),
    ];
    for (heading, game, expected) in cases {
        let record = read(format!("(;{heading};{six})"));
        assert_eq!([record.history.game().to_string(), result(&record)], [game, expected]);
        assert_eq!(record.notes.contains(&Note::ResultDiffers), heading.contains("freestyle"));
    }
}

#[test]
fn names_are_read_in_any_usual_character_set() {
    let czech = ["Jiří Dvořák", "Šťastný Čeněk"];
    let russian = ["Иван Петров", "Сергей Орлов"];
    let sgf = |declared: &str| format!("(;PB[ONE]RU[renju]PW[TWO]{declared};B[hh];W[ig])");
    let rif = r#"<?xml version="1.0" encoding="windows-1250"?><player id="1" name="ONE"/>
        <player id="2" name="TWO"/><game black="1" white="2"><move>h8 i9</move></game>"#;
    let cases = [
        (sgf(""), czech, encoding_rs::WINDOWS_1250),
        (sgf("CA[cp1250]"), czech, encoding_rs::WINDOWS_1250),
        (sgf("CA[gb2312]"), russian, encoding_rs::UTF_8),
        // The last byte of the first name is that of a backslash.
        (sgf("CA[Big5]"), ["成功", "王明"], encoding_rs::BIG5),
        (rif.to_owned(), czech, encoding_rs::WINDOWS_1250),
        ("[Black \"ONE\"]\n[White \"TWO\"]\n1. h8 i9".to_owned(), czech, encoding_rs::WINDOWS_1250),
        ("Piskvorky 15x15\n8,8\n9,7\nONE\nTWO\n-1".to_owned(), russian, encoding_rs::WINDOWS_1251),
    ];
    for (text, names, encoding) in cases {
        let text = text.replace("ONE", names[0]).replace("TWO", names[1]);
        let record = read(encoding.encode(&text).0);
        assert_eq!(
            (record.names, record.history.step_list()),
            (names.map(String::from), "h8 i9".into())
        );
    }
    let columns = encoding_rs::WINDOWS_1250.encode("bílý černý\ni9 h8\ng9 j8").0;
    assert_eq!(read(columns).history.step_list(), "h8 i9 j8 g9");
}

#[test]
fn renlibs_files_keep_their_lines_comments_labels_and_passes() {
    let header = b"\xffRenLib\xff\x03\x04\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff";
    let nodes = b"\0\0\x78\0\x68\x81\0\x01a\0\x69\x48D4\0\0\x69\0\0\0\x89\x40";
    let library = [&header[..], nodes].concat();
    let sgf = read(&library).write(Format::Sgf).unwrap().replace('\n', "");
    assert!(sgf.ends_with(";B[hh]LB[hg:a](;W[hg];B[ig]C[D4])(;W[ig];B[];W[ii]))"), "{sgf}");
    let cut = record::read(&library[..library.len() - 1], None);
    assert!(matches!(cut, Err(RecordError::CutOff { .. })));
    assert_eq!(read([5, 112, 113, 111, 0xf0, 114]).history, history("renju", "h8 i8 g8 skip j8"));
}

#[test]
fn a_pass_in_mid_game_is_a_move_and_the_moves_before_it_are_reviewed() {
    let sgf = "(;RU[freestyle];B[hh];W[aa];B[ih];W[ac];B[jh];W[ae];B[kh];W[];B[lh])";
    assert_eq!(read(sgf).history.role(0), Role::Move);
    let review = feed("review - --time 20 --json", sgf).json();
    assert_eq!([&review["moves"][6]["after"], &review["moves"][7]["before"]], ["win", "win"]);
}

#[test]
fn a_library_of_many_variations_is_kept_whole() {
    let letters = || ('a'..='o').flat_map(|x| ('a'..='o').map(move |y| format!("{x}{y}")));
    let line = |first: String| {
        let replies = letters().filter(|reply| *reply != first).take(100);
        format!(
            "(;B[{first}]{})",
            replies.map(|reply| format!("(;W[{reply}])")).collect::<String>()
        )
    };
    let written =
        read(format!("(;{})", letters().map(line).collect::<String>())).write(Format::Sgf);
    assert_eq!(written.unwrap().matches(";W[").count(), 22_500);
}

#[test]
fn a_playok_link_may_hold_the_whole_text() {
    // [Black "a"], [White "b"] and "1. h8 i9 0-1", each on a line.
    let link =
        "https://www.playok.com/p/?g=gm.W0JsYWNrICJhIl0KW1doaXRlICJiIl0KMS4gaDggaTkgMC0xCg%3D%3D#2";
    let record = read(link);
    assert_eq!([record.history.step_list(), result(&record)], ["h8 i9", "O stated"]);
    assert_eq!(record.names, ["a", "b"]);
}

#[test]
fn a_list_of_openings_takes_tabs_semicolons_and_comments() {
    let openings = |text: &str| record::read_openings(text.as_bytes(), Game::GOMOKU).unwrap();
    assert_eq!(openings("# mine\n0\t0\t1\t-1\n// more\n0;0;2;0 # even"), openings("h8 i9\nh8 j8"));
}

#[test]
#[cfg(unix)]
fn a_saved_match_game_keeps_its_forfeit() {
    let folder = tempfile::tempdir().unwrap();
    let quitter = "#!/bin/sh\nread line; echo OK\n";
    crate::support::finish(
        crate::support::command("sh", folder.path(), "-c \"cat > bot; chmod +x bot\""),
        quitter,
    );
    for name in ["game.txt", "game.sgf", "game.psq"] {
        run_in(folder.path(), &format!("match gomoku random ./bot --games 1 --save {name}"), "");
        let saved = std::fs::read(folder.path().join(name)).unwrap();
        assert_eq!(result(&read(&saved)), "X forfeit", "{name}");
        run_in(folder.path(), &format!("play --resume {name} --level random"), "a1\n");
        assert_eq!(std::fs::read(folder.path().join(name)).unwrap(), saved);
    }
}

#[test]
fn a_save_holds_a_study_of_any_game_whole() {
    let study = "piskvorky-save 3\ngame: treblecross:9\nplayers: others\nmoves: 4 0\nnode: 1 8\n\
        node: 3 0\nnode: 0 3\nproperty: 0 GN Nine cells\ncomment: 3 One line,\\nand a \\\\n.\n\
        label: 3 0 A\nend\n";
    let record = piskvorky::record::read(study.as_bytes(), None).unwrap();
    assert_eq!(record.write(piskvorky::record::Format::Save).unwrap(), study);
    for damaged in ["node: 3 8", "node: 9 0", "node: 1 8", "node: 3 x"] {
        let text = study.replace("node: 3 0", damaged);
        assert!(piskvorky::record::read(text.as_bytes(), None).is_err(), "{damaged}");
    }
}

#[test]
fn a_game_a_line_is_a_collection_but_a_slip_in_a_wrapped_game_is_an_error() {
    let lines = "h8 i9 j8 g9\ni9 h8 g7 j10 k11\na1 g7 h8\nc3 d4 e5 f6\n";
    let collection = piskvorky::record::Collection::open(lines.as_bytes(), None).unwrap();
    let lengths = (1..=4).map(|number| collection.game(number).unwrap().history.moves().len());
    assert_eq!(Vec::from_iter(lengths), [4, 5, 3, 4]);
    assert!(piskvorky::record::read(b"h8 i9 j8 g9\ni8 h9 j8 f8 k8\n", None).is_err());
}
