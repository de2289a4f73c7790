//! What must hold in every game.

use piskvorky::engine::{Engine, Value};
use piskvorky::players::{Level, Players};
use piskvorky::record::{self, Format};
use piskvorky::rules::{Game, History, Position, RuleError, Seat, Status};

use crate::support::{after_line, nodes, run, run_in};

const GAMES: [&str; 15] = [
    "treblecross:3",
    "treblecross:26",
    "row",
    "row:25",
    "renju",
    "caro:9",
    "tictactoe",
    "mnk:4,3,3",
    "mnk:1,7,3",
    "mnk:5,5,4",
    "mnk:26,2,4",
    "mnk:9,9,8",
    "gomoku:15",
    "gomoku-exact:7",
    "gomoku-exact:12,9",
];

fn playout(game: Game, level: Level, seed: u64) -> History {
    let mut history = History::new(game);
    let mut engine = Engine::new(seed);
    while let Some(cell) = engine.choose(history.position(), level, &nodes(500)) {
        history.play(cell).unwrap();
    }
    history
}

fn games() -> impl Iterator<Item = Game> {
    GAMES.iter().map(|name| name.parse().unwrap())
}

#[test]
fn every_level_plays_to_a_result_and_the_same_seed_repeats_it() {
    for game in games() {
        for level in Level::all_for(game) {
            let history = playout(game, level, 1);
            assert!(history.position().is_over(), "{level} in {game}");
            assert_eq!(history, playout(game, level, 1), "{level} in {game}");
            for cell in game.cells() {
                assert_eq!(history.position().after(cell), Err(RuleError::GameOver { cell }));
            }
        }
    }
}

#[test]
fn pictures_and_records_round_trip_and_undo_retraces_the_game() {
    let players = Players::AgainstComputer { human: Seat::Second, level: Level::Sensible };
    for (game, seed) in games().flat_map(|game| (0..5).map(move |seed| (game, seed))) {
        assert_eq!(game.to_string().parse(), Ok(game));
        let mut history = playout(game, Level::Random, seed);
        loop {
            let position = history.position();
            assert_eq!(Position::from_picture(game, &position.to_string()).as_ref(), Ok(position));
            for format in Format::all_for(game) {
                let text = record::Record::new(history.clone(), players).write(format).unwrap();
                assert_eq!(record::read(text.as_bytes(), None).unwrap().history, history, "{text}");
            }
            if history.undo().is_none() {
                break;
            }
        }
        assert_eq!(history, History::new(game));
    }
}

#[test]
fn an_analysis_agrees_with_itself_however_short_its_time() {
    for (game, limit) in games().flat_map(|game| [(game, 1), (game, 3_000)]) {
        let mut history = playout(game, Level::Sensible, limit);
        let mut engine = Engine::new(0).with_threads(2);
        for _ in 0..20 {
            let position = history.position();
            let analysis = engine.analyze(position, &nodes(limit));
            let solution = &analysis.solution;
            assert!(analysis.moves.iter().map(|found| found.cell).eq(position.legal_moves()));
            assert_eq!(solution.best_move().is_none(), position.is_over());
            let end = after_line(position, &solution.line);
            if let (Some(value), Some(best)) = (solution.verdict.value(), solution.best_move()) {
                let values =
                    || analysis.moves.iter().map(|found| (found.cell, found.verdict.value()));
                assert!(values().any(|found| found == (best, Some(value))), "{position}");
                assert!(values().all(|(_, found)| found <= Some(value)), "{position}");
                if end.status() == Status::Won {
                    assert_eq!(
                        value,
                        if solution.line.len() % 2 == 1 { Value::Win } else { Value::Loss },
                        "{position}"
                    );
                }
            }
            for cell in position.winning_moves(position.mover()) {
                assert!(
                    analysis
                        .moves
                        .iter()
                        .any(|found| found.cell == cell && found.verdict.plies() == Some(1))
                );
            }
            history.undo();
        }
    }
}

#[test]
fn every_command_works_in_every_language() {
    let folder = tempfile::tempdir().unwrap();
    for (game, language) in games().zip(["cs", "ru", "en"].into_iter().cycle()) {
        let options = format!("--time 5 --lang {language}");
        for command in ["analyze", "solve", "move"] {
            assert_eq!(
                run(&format!("{command} {game} {options} --json")).json()["game"],
                game.to_string()
            );
            assert_eq!(run(&format!("{command} {game} {options}")).status, 0);
        }
        let tally = run(&format!("match {game} sensible random --games 4 --json")).json();
        assert_eq!(
            ["wins", "draws", "losses"].map(|key| tally[key].as_u64().unwrap()).iter().sum::<u64>(),
            4
        );

        let every_cell: String = game.cells().map(|cell| format!("{cell}\n")).collect();
        let file = game.to_string().replace(':', "-");
        let played = run_in(
            folder.path(),
            &format!("play {game} {options} --save {file}"),
            format!("why\nhint\n{every_cell}"),
        );
        assert_eq!((played.status, played.err.as_str()), (0, ""));
        let review = run_in(folder.path(), &format!("review {file} {options} --json"), "").json();
        assert!(matches!(review["status"].as_str(), Some("won" | "drawn")), "{review}");
        assert_eq!(run_in(folder.path(), &format!("review {file} {options}"), "").status, 0);
    }
}
