//! Records as they are really found.

use piskvorky::players::{Level, Players};
use piskvorky::record::{
    self, Ending, Format, GameResult, LARGEST_RECORD, Note, Outcome, Record, RecordError,
};
use piskvorky::rules::{Game, Seat};

use crate::support::{as_saved, history, names, written};

const SAVE: &str = include_str!("../data/save-version-1.txt");
const PSQ: &str =
    "Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,120\n1,15\nONE.zip\n2nd.zip\n-1\n1,Freestyle15_1\n";
const SGF: &str = "(;GM[4]FF[4]SZ[15]C[a \\] and a (;B[aa\\])]\n;B[hh];W[ig]\n;B[ao])\n";

fn read(text: impl AsRef<[u8]>) -> Result<Record, RecordError> {
    record::read(text.as_ref(), None)
}

fn moves(text: impl AsRef<[u8]>) -> String {
    names(read(text).unwrap().history.moves().to_vec())
}

#[test]
fn a_game_saved_in_version_1_opens_whole() {
    let record = read(SAVE).unwrap();
    assert_eq!(record.history, history("mnk:4,4,3", "b2 c3 a1"));
    assert_eq!(
        record.players,
        Players::AgainstComputer { human: Seat::Second, level: Level::Rating }
    );
    let written = record.write(Format::Save);
    assert_eq!(written.unwrap(), SAVE.replace("save 1", "save 3"));
}

#[test]
fn a_game_saved_in_version_2_opens_whole() {
    let saved = include_str!("../data/save-version-2.txt");
    for form in as_saved(saved) {
        let record = read(form).unwrap();
        assert_eq!(
            (&record.history, record.players),
            (&history("mnk:4,4,3", "b2 c3 a1"), Players::TwoPeople)
        );
        assert_eq!(record.write(Format::Save).unwrap(), saved.replace("save 2", "save 3"));
    }
}

#[test]
fn a_game_saved_in_version_3_opens_whole() {
    let saved = include_str!("../data/save-version-3.txt");
    let record = read(saved).unwrap();
    assert_eq!(record.history, history("renju", "h8 i9 skip j8"));
    assert_eq!(
        record.result,
        Some(GameResult { outcome: Outcome::O, ending: Ending::Resignation })
    );
    assert_eq!(record.write(Format::Save).unwrap(), saved);
}

#[test]
fn the_way_a_file_was_saved_changes_nothing() {
    for clean in [SAVE, PSQ, SGF, "h8 i9\na1\n"] {
        let expected = read(clean).unwrap();
        assert!(clean == SAVE || expected.history == history("gomoku", "h8 i9 a1"));
        for form in as_saved(clean) {
            let found = read(&form).unwrap();
            let essence = |record: &Record| {
                (
                    record.history.clone(),
                    record.players.level(),
                    record.notes.clone(),
                    record.names.join(" ").to_lowercase(),
                )
            };
            assert_eq!(essence(&found), essence(&expected), "{}", String::from_utf8_lossy(&form));
        }
    }
}

#[test]
fn a_saved_game_or_an_sgf_cut_anywhere_is_refused() {
    for whole in [SAVE.trim_end(), SGF.trim_end()] {
        for length in 0..whole.len() {
            assert!(read(&whole[..length]).is_err(), "{}", &whole[..length]);
        }
    }
}

#[test]
fn damage_is_named_with_its_line() {
    let bad_line = |line, text: &str| Err(RecordError::BadLine { line, text: text.to_owned() });
    assert_eq!(
        read(SAVE.replace("save 1", "save 4")),
        Err(RecordError::NewerVersion { found: 4, known: 3 })
    );
    assert_eq!(read(SAVE.replace("rating", "genius")), bad_line(3, "genius"));
    assert_eq!(
        read(SAVE.replace("first: computer\n", "")),
        Err(RecordError::MissingField { field: "first".to_owned() })
    );
    assert!(matches!(read(SAVE.replace("a1", "b2")), Err(RecordError::AtLine { line: 5, .. })));
    assert_eq!(read(PSQ.replace("9,7,120", "9;7;120")), bad_line(3, "9;7;120"));
    assert_eq!(read("Piskvorky 15x15, 0:0, 0\n8,8,0\n9,"), bad_line(3, "9,"));
    assert!(matches!(
        read(PSQ.replace("9,7,120", "9,16,120")),
        Err(RecordError::BadPoint { line: 3, .. })
    ));
    assert_eq!(read("(;B[hh]\n;B[ii])"), Err(RecordError::OutOfTurn { line: 2 }));
    assert!(matches!(
        read("(;B[hh]\n;W*[ii])"),
        Err(RecordError::SgfSyntax { line: 2, column: 3, .. })
    ));
    assert!(matches!(read("Dear diary"), Err(RecordError::Unrecognised { .. })));
}

#[test]
fn sgf_quirks_are_taken_in_stride() {
    assert_eq!(
        moves("junk ( ;GM[1]B[hh]5A[gg][hh]LB[aa:1]LB[bb:2];White[ig];B[];) more junk"),
        "h8 i9"
    );
    assert_eq!(moves("(;SZ[15]AB[aa:ab]AW[oo];W[hh];B[tt])"), "a15 o1 a14 h8");
    assert_eq!(moves("(;SZ[20];B[tt])"), "t1");
    assert_eq!(moves(b"(;CA[UTF-8]C[\xcc\xec];B[hh]C[\xb3];W[ig];B[aa])"), "h8 i9 a15");
    assert_eq!(moves("(;AB[aa][bb]AW[cc];AE[bb];B[hh])"), "a15 c13 h8");
    assert_eq!(moves(b"(;C[caf\xe9];B[hh];W[ig])"), "h8 i9");
    let collection = read("(;B[hh](;W[ig];B[aa])(;W[jj]))\n(;B[bb])").unwrap();
    assert_eq!(collection.history, history("gomoku", "h8 i9 a15"));
    assert_eq!(
        collection.notes,
        [Note::AssumedGame { game: Game::GOMOKU }, Note::Variations, Note::MoreGames { count: 2 }]
    );
}

#[test]
fn play_after_six_in_a_row_points_to_the_exact_rule_which_keeps_the_files_size() {
    let game = history("gomoku-exact:20", "a1 a9 b1 c9 c1 e9 e1 g9 f1 i9 d1 k9");
    let psq = written(&game, Format::Psq).replace("0,Standard", "");
    assert_eq!(read(&psq), Err(RecordError::LikelyExact { number: 11 }));
    assert_eq!(read(names(game.moves().to_vec())), Err(RecordError::LikelyExact { number: 11 }));
    assert_eq!(record::read(psq.as_bytes(), "gomoku-exact".parse().ok()).unwrap().history, game);
}

#[test]
fn size_and_nesting_limits_hold_from_both_sides() {
    let nested = |depth: usize| read("(;".repeat(depth) + &")".repeat(depth));
    assert!(nested(1_000).is_ok());
    assert_eq!(nested(1_001), Err(RecordError::SgfTooDeep { most: 1_000 }));
    let padded = |length: usize| read(SGF.to_owned() + &" ".repeat(length - SGF.len()));
    assert!(padded(LARGEST_RECORD).is_ok());
    assert_eq!(padded(LARGEST_RECORD + 1), Err(RecordError::TooLarge { mebibytes: 128 }));
}
