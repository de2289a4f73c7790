//! Treblecross against a brute-force search that knows no theory, and against published values.

use std::collections::{BTreeSet, HashMap};

use piskvorky::engine::{Engine, Reason, Unlimited, Value};
use piskvorky::players::Level;
use piskvorky::rules::{Cell, Game, Mark, Position};

use crate::support::{names, position};

fn has_three(crosses: u32) -> bool {
    crosses & crosses >> 1 & crosses >> 2 != 0
}

fn mover_wins(crosses: u32, cells: u32, known: &mut HashMap<u32, bool>) -> bool {
    if let Some(&wins) = known.get(&crosses) {
        return wins;
    }
    let wins = !has_three(crosses)
        && (0..cells)
            .any(|cell| crosses >> cell & 1 == 0 && !mover_wins(crosses | 1 << cell, cells, known));
    known.insert(crosses, wins);
    wins
}

#[test]
fn every_move_on_up_to_14_cells_has_the_brute_force_value_and_best_keeps_it() {
    let mut engine = Engine::new(0);
    for cells in 3..=14 {
        let known = &mut HashMap::new();
        for crosses in (0..1u32 << cells).filter(|&crosses| !has_three(crosses)) {
            let picture: String =
                (0..cells).map(|cell| if crosses >> cell & 1 == 1 { 'X' } else { '.' }).collect();
            let position =
                Position::from_picture(Game::treblecross(picture.len()).unwrap(), &picture)
                    .unwrap();
            let after = |cell: Cell| crosses | 1 << cell.to_string().parse::<u32>().unwrap();
            let value = |wins: bool| Some(if wins { Value::Win } else { Value::Loss });
            let analysis = engine.analyze(&position, &Unlimited);
            assert_eq!(
                analysis.solution.verdict.value(),
                value(mover_wins(crosses, cells, known)),
                "{picture}"
            );
            for found in &analysis.moves {
                assert_eq!(
                    found.verdict.value(),
                    value(!mover_wins(after(found.cell), cells, known)),
                    "{picture}"
                );
            }
            let gives_a_win =
                |cell: Cell| (0..cells).any(|reply| has_three(after(cell) | 1 << reply));
            let [best, sensible] = [Level::Best, Level::Sensible]
                .map(|level| engine.choose(&position, level, &Unlimited).unwrap());
            assert_eq!(
                mover_wins(crosses, cells, known),
                !mover_wins(after(best), cells, known),
                "{picture}"
            );
            for chosen in [best, sensible] {
                if position.legal_moves().any(|cell| has_three(after(cell))) {
                    assert!(has_three(after(chosen)), "{picture}");
                } else if !position.legal_moves().all(gives_a_win) {
                    assert!(!gives_a_win(chosen), "{picture}");
                }
            }
        }
    }
}

#[test]
fn the_starter_loses_the_published_boards() {
    let mut engine = Engine::new(0);
    let is_lost = |cells: &usize| {
        engine.solve(&position(&format!("treblecross:{cells}"), ""), &Unlimited).verdict.value()
            == Some(Value::Loss)
    };
    assert_eq!(
        (3..=100).filter(is_lost).collect::<Vec<_>>(),
        [6, 12, 22, 30, 32, 44, 54, 64, 76, 86, 98]
    );
}

#[test]
fn best_varies_among_all_winning_first_moves_on_26_cells() {
    let start = position("treblecross", "");
    let mut engine = Engine::new(0);
    let chosen: BTreeSet<Cell> =
        (0..200).filter_map(|_| engine.choose(&start, Level::Best, &Unlimited)).collect();
    assert_eq!(names(chosen), "1 6 9 12 13 16 19 24");
}

/// The chance that `best`, to move, beats an opponent who plays any safe cell.
fn chance(position: &Position, engine: &mut Engine) -> f64 {
    let next = position.after(engine.choose(position, Level::Best, &Unlimited).unwrap()).unwrap();
    if !next.winning_moves(Mark::X).is_empty() {
        return 0.0;
    }
    let replies = next.legal_moves().map(|cell| next.after(cell).unwrap());
    let safe: Vec<Position> =
        replies.filter(|reply| reply.winning_moves(Mark::X).is_empty()).collect();
    if safe.is_empty() {
        1.0
    } else {
        safe.iter().map(|reply| chance(reply, engine)).sum::<f64>() / safe.len() as f64
    }
}

#[test]
fn on_the_lost_board_of_12_cells_best_beats_sensible_six_times_in_seven() {
    for seed in 0..20 {
        let chance = chance(&position("treblecross:12", ""), &mut Engine::new(seed));
        assert!((chance - 6.0 / 7.0).abs() < 1e-9, "{chance}");
    }
}

#[test]
fn the_reason_lists_the_segments_and_how_the_move_clears_the_nim_sum() {
    let solution = Engine::new(0).solve(&position("treblecross:15", "3 12"), &Unlimited);
    let Reason::NimSum { poisoned, segments, nim_sum, cell, left, .. } = solution.reason else {
        panic!()
    };
    assert_eq!(names(poisoned), "1 2 4 5 10 11 13 14");
    assert_eq!(
        segments.iter().map(|segment| (segment.length, segment.grundy)).collect::<Vec<_>>(),
        [(1, 1), (4, 2)]
    );
    assert_eq!(
        (nim_sum, solution.grundy, names([cell]), left[0].grundy),
        (3, Some(3), "6".to_owned(), 1)
    );
}
