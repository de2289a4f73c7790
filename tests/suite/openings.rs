//! Opening rules, renju's named openings, and the review of all of a player's games.

use piskvorky::engine::{Engine, Unlimited};
use piskvorky::players::{Level, Players};
use piskvorky::record::{self, Format, Record};
use piskvorky::rules::{Action, Game, History, Mark, Seat};
use serde_json::{Value as Json, json};

use crate::support::{feed, history, run};

const TEN: &str =
    "offer-a1 offer-a2 offer-a3 offer-a4 offer-a5 offer-a6 offer-a7 offer-a8 offer-a9 offer-a10";

#[test]
fn each_rule_gives_each_turn_and_each_mark_to_the_right_seat() {
    use Action::{Choose, ChooseOrOffer, Keep, Move, Name, Offer, Place};
    use Seat::{First, Second};
    let four = "taraguchi10 h8 black h9 black j10 white g7";
    let cases = [
        ("taraguchi10 h8".to_owned(), Second, Choose, First),
        ("taraguchi10 h8 black".to_owned(), First, Place, Second),
        ("taraguchi10 h8 black h9".to_owned(), Second, Choose, Second),
        ("taraguchi10 h8 black h9 black j10".to_owned(), First, Choose, Second),
        (four.to_owned(), Second, ChooseOrOffer, Second),
        (format!("{four} white"), First, Place, First),
        (format!("{four} white d4"), Second, Choose, First),
        (format!("{four} white d4 black"), First, Move, Second),
        (format!("{four} ten offer-o15"), Second, Offer, Second),
        (format!("{four} ten {TEN}"), First, Keep, Second),
        (format!("{four} ten {TEN} a3"), First, Move, Second),
        ("soosyrv8 h8 i9".to_owned(), First, Place, First),
        ("soosyrv8 h8 i9 j8 black a1".to_owned(), First, Name, Second),
        ("soosyrv8 h8 i9 j8 black a1 fifths2".to_owned(), Second, Choose, Second),
        ("soosyrv8 h8 i9 j8 black a1 fifths2 white offer-b2".to_owned(), First, Offer, First),
        (
            "soosyrv8 h8 i9 j8 black a1 fifths2 white offer-b2 offer-c2".to_owned(),
            Second,
            Keep,
            First,
        ),
        ("pro h8 a1".to_owned(), First, Place, First),
        ("pro h8 a1 k8".to_owned(), Second, Move, First),
        ("long-pro h8 h9 l8".to_owned(), Second, Move, First),
    ];
    for (steps, seat, action, crosses) in cases {
        let game = history("renju", &steps);
        let turn = game.turn().unwrap();
        assert_eq!(
            (turn.seat, turn.action, game.seat_of_mark(Mark::X)),
            (seat, action, crosses),
            "{steps}"
        );
    }
}

#[test]
fn a_step_against_the_rule_is_refused_with_its_cause() {
    let cases = [
        ("renju", "taraguchi10 h9", "outside the central 1×1"),
        ("renju", "taraguchi10 h8 white h10", "outside the central 3×3"),
        ("renju", "taraguchi10 h8 h9", "asks for a choice"),
        ("renju", "taraguchi10 h8 white h9 black h10 white h7 black c8", "outside the central 9×9"),
        (
            "renju",
            "taraguchi10 h8 white h9 black h10 white h7 ten offer-g8 offer-i8",
            "mirror image",
        ),
        ("renju", "soosyrv8 h8 h9 k8", "outside the central 5×5"),
        ("renju", "soosyrv8 h8 h9 j8 white a1 fifths9", "no place"),
        ("renju", "soosyrv8 h8 h9 j8 white a1 fifths1 black b2", "asks for an offer"),
        ("renju", "soosyrv8 h8 h9 j8 white a1 fifths1 black offer-b2 c2", "not among"),
        ("gomoku", "pro h8 h9 j10", "inside the central 5×5"),
        ("gomoku", "long-pro h8 h9 k8", "inside the central 7×7"),
        ("gomoku:20", "pro", "odd length"),
    ];
    for (game, steps, cause) in cases {
        run(&format!(r#"move {game} --moves "{steps}""#)).fails(1, cause);
    }
}

#[test]
fn every_level_plays_every_opening_and_each_record_keeps_it() {
    for rule in ["swap2", "pro", "long-pro", "taraguchi10", "soosyrv8"] {
        for (seed, level) in (0..6).zip([
            Level::Random,
            Level::Random,
            Level::Random,
            Level::Random,
            Level::Casual,
            Level::Club,
        ]) {
            let mut game = history("renju", rule);
            let mut engine = Engine::new(seed).with_memory(1 << 20);
            while game.moves().len() < 7 {
                game.take(engine.act(&game, level, &Unlimited).unwrap()).unwrap();
                for format in [Format::Save, Format::Sgf, Format::MoveList] {
                    let text = Record::new(game.clone(), Players::Others).write(format).unwrap();
                    let read = record::read(text.as_bytes(), "renju".parse().ok());
                    assert_eq!(
                        read.map(|read| read.history.step_list()),
                        Ok(game.step_list()),
                        "{text}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_computer_keeps_the_worst_fifth_move_and_takes_the_better_colour() {
    let step = |steps: &str| {
        Engine::new(1).act(&history("renju", steps), Level::Club, &Unlimited).unwrap().to_string()
    };
    assert_eq!(step("soosyrv8 h8 h9 i9 white g7 fifths3 black offer-i8 offer-a1 offer-i7"), "a1");
    assert_eq!(step("soosyrv8 h8 h9 i9 white a1 fifths1"), "black");
}

#[test]
fn the_dialogue_takes_a_number_and_offers() {
    let start = r#"play renju --first human --level club --moves "soosyrv8 h8 h9 j8 black""#;
    let text = feed(start, "g7\n9\n2\n").out;
    assert!(text.contains("how many fifth moves") && text.contains("The computer takes"), "{text}");
    let start = r#"play renju --first human --level club --moves "soosyrv8 h8 h9 h10 white h7 fifths2 black""#;
    let text = feed(start, "g8\ni8\ng9\n").out;
    assert!(text.contains("mirror image") && text.contains("You play X"), "{text}");
}

#[test]
fn the_26_openings_are_told_apart_in_every_orientation() {
    let name = |moves: &str| {
        run(&format!(r#"analyze renju --moves "{moves}" --time 1 --json"#)).json()["opening"]
            .clone()
    };
    let published = [
        ("h8 h9 i7", "D9"),
        ("h8 i9 i7", "I7"),
        ("h8 i9 g6", "I12"),
        ("h8 g8 g7", "D4"),
        ("h8 g7 j10", "I13"),
    ];
    for (moves, expected) in published {
        assert_eq!(name(moves), expected, "{moves}");
    }
    assert_eq!(name("h8 h9 k8"), Json::Null);
    let mut names = std::collections::BTreeSet::new();
    for second in ["h7", "g9"] {
        let start = History::from_move_list(Game::RENJU, &format!("soosyrv8 h8 {second}")).unwrap();
        names.extend(
            start
                .open_cells()
                .iter()
                .map(|third| name(&format!("h8 {second} {third}")).to_string()),
        );
    }
    assert_eq!(names.len(), 26);
}

const CLUB: &str = r#"<?xml version="1.0"?><database>
<rules><rule id="1" name="Taraguchi-10"/></rules>
<players><player id="1" name="Žofie" surname="Nová"/><player id="2" name="Ivan" surname="Novák"/></players><games>
<game rule="1" black="1" white="2" bresult="1" swap="R--R-" alt="g9,i7"><move>h8 h9 i8 a1 j8 a3 k8 g8 l8</move></game>
<game black="2" white="1" bresult="0"><move>h8 h9 i8 i9 j8 j9 a1 k9 a3 l9</move></game>
<game black="1" white="2" bresult="0"><move>h8 h8 h8 h8</move></game>
</games></database>"#;

#[test]
fn a_rif_game_shows_its_swaps_and_offers_and_blames_no_move_for_its_opening() {
    let review = feed("review - --time 100 --json", CLUB).json();
    assert_eq!(
        [&review["swaps"], &review["offered"], &review["opening"]],
        [&json!([1, 4]), &json!(["g9", "i7"]), &json!("D6")]
    );
    let text = feed("review - --time 100", CLUB).out;
    assert!(text.contains("swapped after these moves: 1, 4"), "{text}");
    // The opening leaves O lost. Whether that is proven in time, or only estimated, blames no move.
    let verdicts = ["No move was found to change the result", "no move is blamed"];
    assert!(verdicts.iter().any(|verdict| text.contains(verdict)), "{text}");
}

#[test]
fn a_players_games_are_summed_up_and_none_is_reviewed_twice() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("club.rif");
    std::fs::write(&file, CLUB).unwrap();
    let all = |player: &str| {
        run(&format!("review {} --all --player {player} --time 100 --json", file.display()))
    };
    let lines = |text: &str| {
        text.lines().map(|line| serde_json::from_str(line).unwrap()).collect::<Vec<Json>>()
    };
    let first = lines(&all("ivan").out);
    assert_eq!(
        [&first[0]["number"], &first[2]["number"], &first[3]["player"]],
        [&json!(1), &json!(3), &json!("Ivan Novák")]
    );
    assert!(first[2]["error"].is_string());
    let summary = &first[3]["summary"];
    assert_eq!(summary["by_colour"]["X"], json!({"wins": 0, "draws": 0, "losses": 1}));
    let example = |kind: &str| {
        let habit = summary["mistakes"]
            .as_array()
            .unwrap()
            .iter()
            .find(|habit| habit["kind"] == kind)
            .unwrap();
        habit["examples"][0].clone()
    };
    assert_eq!(
        [&example("unanswered_three")["number"], &example("unanswered_three")["move"]],
        [1, 6]
    );
    assert_eq!(
        example("missed_fours")["link"],
        "?game=renju&lang=en&mode=puzzles&puzzle=h8,h9,i8,i9,j8,j9"
    );

    let journal = folder.path().join("club.rif.reviews");
    let kept = std::fs::read_to_string(&journal).unwrap();
    std::fs::write(&journal, &kept[..kept.len() - 9]).unwrap();
    let second = lines(&all("ivan").out);
    assert_eq!((&second[0], &second[3]["summary"]["games"]), (&first[0], &json!(2)));
    assert_eq!(std::fs::read_to_string(&journal).unwrap().lines().count(), 4);
    all("nov").fails(1, "several players");
    std::fs::write(&journal, "my notes").unwrap();
    assert!(all("zofie").out.contains("summary"));
    assert_eq!(std::fs::read_to_string(&journal).unwrap(), "my notes");
}

#[test]
fn the_reviews_of_version_1_are_taken_up() {
    let folder = tempfile::tempdir().unwrap();
    let sample = include_str!("../data/reviews-version-1.txt");
    let journal = folder.path().join("club.rif.reviews");
    std::fs::write(folder.path().join("club.rif"), CLUB).unwrap();
    std::fs::write(&journal, sample).unwrap();
    let file = folder.path().join("club.rif");
    let ran = run(&format!("review {} --all --player ivan --time 100 --json", file.display()));
    assert!(ran.out.contains("missed_fours"));
    assert_eq!(std::fs::read_to_string(&journal).unwrap(), sample);
}
