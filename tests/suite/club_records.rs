//! Records as clubs, sites and tournaments keep them.

use piskvorky::players::Players;
use piskvorky::record::{self, Collection, Format, Illegality, Note, Record, RecordError};
use piskvorky::rules::{Foul, Game, Mark, Role, Seat};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::support::{as_saved, feed, history, names};
use crate::variants::TRAPPED;

const GAME: &str = "h8 i9 j8 g9 i8 h9 g8 f8 k8";
const RIF: &str = r#"<?xml version="1.0"?>
<database><rules><rule id="1" name="Soosyrv-8"/><rule id="2" name="Gomoku - Swap 2"/></rules>
<games><game id="7" rule="1" black="1" white="2" bresult="0.5"><move>h8 i9</move></game>
<game id="8" rule="2" black="2" white="1" bresult="1"><move>h8 i9 j8 g9 i8 h9</move></game></games>
<players><player id="1" name="One" surname="&lt;A&gt;"/><player id="2" name="Два" surname="B"/></players></database>
"#;
const PLAYOK: &str = "[Event \"?\"]\n[Black \"one\"]\n[White \"two\"]\n[Result \"0-1\"]\n[GameType \"61,15\"]\n\n1. h8 i9 2. j8 black 3. -- g9 4.\ni8 h9 5. g8 f8 6. k8 0-1\n";

fn read(text: impl AsRef<[u8]>) -> Result<Record, RecordError> {
    record::read(text.as_ref(), None)
}

fn numbered(bytes: &[u8], number: usize) -> Result<Record, RecordError> {
    Collection::open(bytes, None)?.game(number)
}

fn psq(moves: &str, league: &str) -> String {
    let point = |name: &str| {
        Game::GOMOKU
            .coordinates(name.parse().unwrap())
            .map(|(x, y)| format!("{},{},10\n", x + 1, y + 1))
    };
    format!(
        "Piskvorky 15x15, 11:11, 0\n{}ONE.zip\nTWO.zip\n-1\n1,{league}\n",
        moves.split(' ').filter_map(point).collect::<String>()
    )
}

#[test]
fn every_text_format_gives_the_game_however_it_was_saved() {
    let texts = [
        PLAYOK,
        "<?xml version=\"1.0\"?>\n<database><games><game rule=\"1\">\n<move>h8 i9 j8 g9 i8 h9 g8 f8 k8</move>\n</game></games></database>",
        "15\n15\n9\n7 7\n6 8\n7 9\n6 6\n7 8\n6 7\n7 6\n7 5\n7 10\n",
        "one\ntwo\n7,12,1\n8,11,1\n9,12,1\n6,11,1\n8,12,1\n7,11,1\n6,12,1\n5,12,1\n10,12,1\n-1\n",
        "https://www.playok.com/p/?g=gm+h8i9j8g9i8h9g8f8k8#8",
        "My game\nhttps://www.gomocalc.com/#/h8i9j8g9i8h9g8f8k8",
        "Přebor U18, 2. kolo\n1) h8 i9?\n2) j8! g9\n3) i8 h9??\n4) g8 f8\n5) k8 1:0\n",
        "1 H8  2 I9\n3 J8  4 G9\n5 I8  6 H9\n7 G8  8 F8\n9 K8\nBlack wins\n",
        "```\nWhite,Black\ni9,h8\ng9,j8\nh9,i8\nf8,g8\n,k8\n```\n",
        "h8_i9_j8_g9_i8_h9_g8_f8_k8",
        "Black\tWhite\nh8\ti9\nj8\tg9\ni8\th9\ng8\tf8\nk8\t\n",
        "\"h8\";\"i9\"\n\"j8\";\"g9\"\n\"i8\";\"h9\"\n\"g8\";\"f8\"\n\"k8\";\n",
    ];
    for text in texts {
        let clean = read(text).unwrap_or_else(|error| panic!("{text}: {error}"));
        assert_eq!(names(clean.history.moves().to_vec()), GAME);
        for form in as_saved(text) {
            assert_eq!(
                read(&form).map(|record| record.history).as_ref(),
                Ok(&clean.history),
                "{}",
                String::from_utf8_lossy(&form)
            );
        }
    }
    for typo in ["h8 i9 jj g9", "h8 i9 j", "hh8 i9\nj8 g9"] {
        assert!(matches!(read(typo), Err(RecordError::InMoveList { .. })), "{typo}");
    }
}

#[test]
fn a_rule_that_is_named_is_obeyed_or_named_back() {
    let rules = [
        ("Fastgame", "gomoku:15"),
        ("Freestyle15_1", "gomoku:15"),
        ("Standard2", "gomoku-exact:15"),
        ("Renju", "renju"),
        ("Caro1", "caro:15"),
    ];
    let numbers = [("0", "gomoku:15"), ("1", "gomoku-exact:15"), ("4", "renju"), ("9", "caro:15")];
    let files = rules.map(|(league, game)| (psq("h8", league), game)).into_iter();
    for (text, game) in files.chain(
        rules.iter().chain(&numbers).map(|(rule, game)| (format!("(;RU[{rule}];B[hh])"), *game)),
    ) {
        let record = read(&text).unwrap();
        assert_eq!(
            (record.history.game().to_string().as_str(), record.notes),
            (game, Vec::new()),
            "{text}"
        );
    }
    let said = feed("review - --time 1", "(;RU[Pente];B[hh])").err;
    assert!(said.contains("“Pente”") && !said.contains("does not say"), "{said}");
}

#[test]
fn a_renju_game_won_by_a_forbidden_point_is_lost_by_black() {
    let review = feed("review - --time 50 --json", psq(TRAPPED, "Renju")).json();
    assert_eq!(
        (review["moves"][13]["after"].as_str(), review["names"][1].as_str()),
        (Some("win"), Some("TWO.zip"))
    );
    assert_eq!(review["losing_move"].as_u64().unwrap() % 2, 1);
}

#[test]
fn a_game_that_ends_in_an_illegal_move_opens_up_to_it() {
    let forfeit = |why: Illegality| Note::Forfeit { number: 3, mark: Mark::X, why };
    let ending = |lines: &str| psq("h8 i9", "Freestyle").replace("ONE", &format!("{lines}\nONE"));
    let cases = [
        (ending("8,8,10"), 2, forfeit(Illegality::Taken)),
        (ending("0,0,10"), 2, forfeit(Illegality::OffBoard)),
        (ending("-1,0,10\n3,3,10"), 2, forfeit(Illegality::OffBoard)),
        (
            psq(&format!("{TRAPPED} h8"), "Renju"),
            14,
            Note::Foul { number: 15, cell: "h8".parse().unwrap(), foul: Foul::DoubleFour },
        ),
    ];
    for (text, count, note) in cases {
        let record = read(text).unwrap();
        assert_eq!((record.history.moves().len(), record.notes), (count, vec![note]));
    }
    assert!(read(psq("h8 i9 h8 a1", "Freestyle")).is_err());
}

#[test]
fn a_collection_is_listed_and_a_game_is_picked() {
    let sgf = "(;PB[One <A>]PW[Два B]RE[1/2-1/2];B[hh])(;PB[Два B]PW[One <A>]RE[1-0];B[hh];W[ig];B[jh];W[gg];B[ih];W[hg])";
    let tagged = |black: &str, white: &str, result: &str| {
        format!(
            "[Black \"{black}\"]\n[White \"{white}\"]\n[Result \"{result}\"]\n1. h8 i9 2. j8 g9 3. i8 h9 {result}\n"
        )
    };
    for text in
        [RIF, sgf, &(tagged("One <A>", "Два B", "1/2-1/2") + &tagged("Два B", "One <A>", "1-0"))]
    {
        assert_eq!(
            feed("review - --list", text).out,
            "1. One <A> – Два B  1/2-1/2\n2. Два B – One <A>  1-0\n"
        );
        let second = numbered(text.as_bytes(), 2).unwrap();
        assert_eq!((second.history.moves().len(), second.names[0].as_str()), (6, "Два B"));
        assert!(feed("review - --time 1", text).err.contains("2. Два B"));
        feed("review - --number 3", text).fails(1, "games in the file: 2");
    }
    let rule = |number: usize| numbered(RIF.as_bytes(), number).unwrap().history.game().to_string();
    assert_eq!([1, 2].map(rule), ["renju", "gomoku-exact:15"]);
    for length in (1..RIF.trim_end().len()).filter(|&length| RIF.is_char_boundary(length)) {
        let last = Collection::open(&RIF.as_bytes()[..length], None)
            .and_then(|collection| collection.game(collection.entries().len()));
        assert!(last.is_err(), "{}", &RIF[..length]);
    }
}

#[test]
fn playoks_names_are_those_of_the_seats() {
    let record = read(PLAYOK).unwrap();
    assert_eq!(
        (record.history.winner(), record.names[Seat::Second].as_str()),
        (Some(Seat::Second), "two")
    );
    assert!(record.write(Format::Sgf).unwrap().contains("PB[two]PW[one]"));
}

#[test]
fn openings_set_ups_and_names_survive_the_formats_that_can_hold_them() {
    let saved = include_str!("../data/save-version-2-steps.txt");
    let record = read(saved).unwrap();
    assert_eq!(record.write(Format::Save).unwrap(), saved.replace("save 2", "save 3"));
    let players = ["a]\\b".to_owned(), "Иван".to_owned()];
    for steps in [
        "swap2 h8 i9 j8 two g9 i8 white h9",
        "swap2 h8 i9 j8 black",
        "swap2 h8",
        "h8 pass i9 start a1",
        "h8 i9 start a1",
        "h8 i9 skip a1 b2",
    ] {
        for format in [Format::Save, Format::Sgf] {
            let game = history("caro", steps);
            let mut record = Record::new(game.clone(), Players::Others);
            record.names = players.clone();
            let again = read(record.write(format).unwrap()).unwrap();
            assert_eq!((again.history, &again.names), (game, &players), "{steps} in {format}");
        }
    }
}

#[test]
fn sgfs_player_is_obeyed_and_its_set_up_is_not_reviewed() {
    let record = read("(;AB[hh][ih][jh]AW[aa]PL[B])").unwrap();
    assert_eq!((record.history.position().mover(), record.history.role(3)), (Mark::X, Role::SetUp));
    // X passes over a five and lets O make one, which any time is enough to see.
    let sgf = "(;AB[hh][ih][jh][kh]AW[aa][ba][ca][da];B[bb])";
    let review = feed("review - --time 50 --json", sgf).json();
    assert_eq!(
        (review["moves"][3]["role"].as_str(), review["turning_point"].as_u64()),
        (Some("set_up"), Some(9))
    );
    assert!(review.get("unreviewed").is_none());
}

#[test]
fn a_psq_names_people_as_piskvork_does_and_the_first_releases_still_opens() {
    let released = read(include_str!("../data/exact-of-release-1.psq")).unwrap();
    assert_eq!(
        (&released.history, released.notes.len()),
        (&history("gomoku-exact", "h8 i9 j8"), 0)
    );
    let written = released.write(Format::Psq).unwrap();
    assert!(written.ends_with("10,8,0\r\nhomo-1\r\nhomo-2\r\n-1\r\n0,Standard\r\n"));
    assert_eq!(read(written).unwrap(), released);
}

#[test]
fn what_holds_no_game_is_named() {
    feed("review -", "https://www.playok.com/p/?g=gm123456").fails(1, "never fetched");
    assert_eq!(read("0,0, 1,-1, 2,0\n-2,3, -1,3, 0,5\n"), Err(RecordError::Openings { count: 2 }));
}

#[test]
fn a_damaged_record_is_refused_or_read_as_a_game_that_can_be_saved() {
    let sgf = "(;RU[renju]PB[a]AB[aa][bb:cc]PL[W];W[hh]C[opening move];B[ii])(;XSWAP[two black];B[aa];W[bb];B[cc];W[dd];B[ee])";
    let others = [
        "9\n9\n2\n1 1\n2 2\n",
        "a\nb\n1,1,1\n2,2,2\n-1\n",
        "h8 pass i9 start 2) j8 resign",
        "0,0, 1,-1\n-7,7\n",
        "Cup A1\n1. h8 i9 2. j8 0-1\n\nRound 2\n1) a1 {good} b2 White wins\n",
        "(;GM[4];B[hh]LB[aa:1](;W[];B[ig]C[x])(;W[ii]))(;GM[4];W[aa])",
    ];
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut opened = 0;
    for clean in [RIF, PLAYOK, sgf, &psq(TRAPPED, "Renju")].into_iter().chain(others) {
        for _ in 0..3_000 {
            let mut bytes = clean.as_bytes().to_vec();
            for _ in 0..random.random_range(1..4) {
                let [at, from] = [(); 2].map(|()| random.random_range(0..bytes.len()));
                let piece = bytes[from..bytes.len().min(from + random.random_range(1..8))].to_vec();
                bytes.splice(at..bytes.len().min(at + random.random_range(0..4)), piece);
            }
            let _ = record::read_openings(&bytes, Game::RENJU);
            for found in [1, 2].into_iter().flat_map(|number| numbered(&bytes, number)) {
                let saved = found.write(Format::Save).unwrap();
                let again = read(saved).unwrap();
                if found.history.game().width() > 1 {
                    let sgf = read(found.write(Format::Sgf).unwrap()).unwrap();
                    assert_eq!(
                        sgf.history.position().to_string(),
                        found.history.position().to_string()
                    );
                }
                assert_eq!(
                    (again.history, again.names, again.result),
                    (found.history, found.names, found.result)
                );
                opened += 1;
            }
        }
    }
    assert!(opened > 3_000, "only {opened}");
}
