//! What the analysis board asks: set-ups, an SGF's whole tree, and the endless analysis.

use std::io::{BufRead, BufReader};

use piskvorky::engine::{Engine, Unlimited};
use piskvorky::players::Level;
use piskvorky::rules::{Game, Status};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value as Json, json};

use crate::plain::Plain;
use crate::server::Server;
use crate::support::{history, position};

fn joined(steps: &Json) -> String {
    steps
        .as_array()
        .unwrap()
        .iter()
        .map(|step| step.as_str().unwrap())
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn any_stones_can_be_set_up_and_are_then_valued_as_the_plain_search_does() {
    let server = Server::start("--port 0");
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut valued = 0;
    let mut won = 0;
    for name in ["tictactoe", "mnk:4,4,3", "row:12", "gomoku-exact:7,2", "caro:7,2"].repeat(60) {
        let (game, mover): (Game, _) =
            (name.parse().unwrap(), ["X", "O"][random.random_range(0..2)]);
        let symbols = ['.', '.', '.', 'X', 'X', 'O'];
        let row =
            |_| (0..game.width()).map(|_| symbols.choose(&mut random).unwrap()).collect::<String>();
        let picture = (0..game.height()).map(row).collect::<Vec<_>>().join("/");
        let answer = server.answer(
            "setup",
            &json!({ "game": name, "position": picture, "mover": mover }).to_string(),
        );
        if let Some(error) = answer["error"].as_str() {
            assert!(
                error.contains("went on after a win") || error.contains("both sides"),
                "{picture}: {error}"
            );
            continue;
        }
        let set_up = position(name, &joined(&answer["steps"]));
        assert_eq!((set_up.to_string(), set_up.mover().to_string()), (picture, mover.to_owned()));
        won += usize::from(set_up.status() == Status::Won);
        if !set_up.is_over() && !name.starts_with("caro") {
            let mut engine = Engine::new(0);
            let mut plain = Plain::new(&set_up, false);
            let score = plain.score(&set_up);
            assert_eq!(
                engine.analyze(&set_up, &Unlimited).solution.verdict.value().unwrap() as i32 - 1,
                score,
                "{set_up}"
            );
            let cell = engine.choose(&set_up, Level::Best, &Unlimited).unwrap();
            assert_eq!(-plain.score(&set_up.after(cell).unwrap()), score, "{cell} in {set_up}");
            valued += 1;
        }
    }
    assert!(valued > 100 && won > 10, "{valued} and {won}");
    for (name, picture) in
        [("gomoku-exact:7,1", "XXXXXX."), ("caro:7,1", "OXXXXXO"), ("treblecross:7", "XX.X..X")]
    {
        let answer = server.answer(
            "setup",
            &json!({ "game": name, "position": picture, "mover": "O" }).to_string(),
        );
        assert_eq!(position(name, &joined(&answer["steps"])).to_string(), picture);
    }
}

#[test]
fn stones_that_were_set_up_are_no_mistakes_in_any_game() {
    let review = Engine::new(0).review(&history("tictactoe", "a3 a2 start b2 c1"), || Unlimited);
    assert!(review.moves.iter().all(|played| played.mistake.is_none()));
    assert!(
        Engine::new(0).review(&history("tictactoe", "a3 a2 b2 c1"), || Unlimited).moves[1]
            .mistake
            .is_some()
    );
}

const ANNOTATED: &str = "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[freestyle]PB[Žofie]PW[Иван]RE[W+R]DT[2001-02-03]C[a \\] b\\\\\nc]
;B[hh]LB[aa:1][bb:2]
(;W[ii]N[main]
(;B[jj]C[first])
(;B[gg];W[aa]C[second]))
(;W[hi]C[<b>third]))
";

#[test]
fn an_sgf_keeps_its_names_comments_variations_and_other_properties() {
    let server = Server::start("--port 0");
    let written_again = |sgf: &str| {
        let read = server.answer("import", sgf);
        let question = json!({ "game": read["game"], "format": "sgf", "names": read["names"], "result": read["result"], "tree": read["tree"] });
        (server.answer("export", &question.to_string())["text"].as_str().unwrap().to_owned(), read)
    };
    let (written, read) = written_again(ANNOTATED);
    assert_eq!(written.replace("\n\n", "\n"), ANNOTATED);
    assert_eq!(
        read["tree"]["nodes"],
        json!([[0, "h8"], [1, "i7"], [2, "j6"], [2, "g9"], [4, "a15"], [1, "h7"]])
    );
    assert_eq!(read["tree"]["remarks"]["0"]["comment"], "a ] b\\\nc");
    assert_eq!(written_again(&ANNOTATED.replace('\n', "\r\n")).0, written);

    for (sgf, kept) in [
        (
            "(;AB[aa][bb]AW[cc]C[task](;W[dd]C[yes])(;W[ee];C[no];B[ff]))",
            "AB[aa][bb]AW[cc]PL[W]C[task] (;W[dd]C[yes]) (;W[ee]C[no];B[ff]))",
        ),
        (
            "(;XSWAP[white];B[aa];W[bb];B[cc]C[even](;W[dd])(;W[ee]))",
            "XSWAP[white] ;B[aa];W[bb];B[cc]C[even] (;W[dd]) (;W[ee]))",
        ),
    ] {
        let written = written_again(sgf).0.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(written.ends_with(kept), "{written}");
    }
    let (_, damaged) = written_again("(;B[hh](;W[ii])(;W[hh])(;B[aa])(;W[bb];B[zz]))");
    assert_eq!(damaged["tree"]["nodes"], json!([[0, "h8"], [1, "i7"], [1, "b14"]]));
    assert!(damaged["text"].to_string().contains("the set-up: 3"), "{damaged}");
    for nodes in [
        json!([[0, "h8"], [1, "i9"], [1, "h8"]]),
        json!([[0, "h8"], [1, "start"], [0, "i9"]]),
        json!([[0, "h8"], [1, "i9"], [1, "start"]]),
        json!([[0, "h8"], [7, "i9"]]),
    ] {
        let question =
            json!({ "game": "gomoku", "format": "sgf", "tree": { "nodes": nodes, "remarks": {} } });
        assert!(server.answer("export", &question.to_string())["error"].is_string(), "{nodes}");
    }
}

#[test]
fn what_was_tried_after_a_games_end_stays_out_of_its_main_line() {
    let server = Server::start("--port 0");
    let tree = json!({ "nodes": [[0, "a1"], [0, "h8"], [2, "i9"]] });
    let question = json!({ "game": "gomoku", "moves": "h8", "format": "sgf", "tree": tree });
    let written = server.answer("export", &question.to_string());
    let read = server.answer("import", written["text"].as_str().unwrap());
    assert_eq!(read["steps"], json!(["h8"]));
    assert_eq!(read["tree"]["nodes"], json!([[0, "h8"], [1, "i9"], [0, "a1"]]));
}

#[test]
fn an_endless_analysis_deepens_and_ends_only_with_proofs() {
    let server = Server::start("--port 0");
    for (game, moves, value) in [
        ("tictactoe", "a3 b2 c1", "draw"),
        ("treblecross:15", "3 12", "win"),
        ("row:9", "4 0", "win"),
    ] {
        let last = server.answer("ponder", &json!({ "game": game, "moves": moves }).to_string());
        assert_eq!((&last["is_done"], &last["lines"][0]["value"]), (&json!(true), &json!(value)));
        for line in last["lines"].as_array().unwrap() {
            assert!(
                position(game, &format!("{moves} {}", joined(&line["line"]))).is_over(),
                "{line}"
            );
        }
    }
    let stream = server.send("POST /api/ponder", "", r#"{"game":"renju","moves":"h8 i9"}"#);
    let thoughts = BufReader::new(stream)
        .lines()
        .filter_map(|line| serde_json::from_str::<Json>(&line.unwrap()).ok());
    let mut depths = thoughts.filter(Json::is_object).map(|thought| {
        assert_eq!(
            (&thought["is_done"], thought["lines"].as_array().unwrap().len()),
            (&json!(false), 4)
        );
        thought["depth"].as_u64().unwrap()
    });
    let early = depths.find(|&depth| depth > 0).unwrap();
    assert!(depths.any(|depth| depth > early));
}
