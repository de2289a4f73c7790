//! Its wins and their zones, against searches that know no zones.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;

use super::DeepWins;
use super::tree::{Appraisal, Attack, Try};
use super::zone::Zone;
use crate::rules::{Cell, Game, History, Position, RuleError, Value};
use crate::search::Unlimited;
use crate::search::alpha_beta::table::{Bound, Entry};
use crate::search::alpha_beta::{Table, WIN};
use crate::search::board::Board;
use crate::search::board::moves::PointSet;
use crate::search::exact::Prover;
use crate::search::forcing::{After, ForcingSearch, WinBy};
use crate::search::limits::clock::{Budget, Positions};
use crate::search::shallow::tactics::ends_in_a_win;
use crate::search::tests::{crowded, positions};

fn search(position: &Position) -> DeepWins<'static> {
    DeepWins::of(position, position.mover().into(), 1 << 22)
}

fn is_won(position: &Position) -> bool {
    let mut prover = Prover::new(position, 1 << 22).unwrap();
    let exact = prover.solve(&mut Budget::new(&Unlimited, u64::MAX)).unwrap();
    exact.verdict.value() == Some(Value::Win)
}

/// With further stones of the defender's that the zone bears, from among those next to a stone.
fn with_borne_stones(position: &Position, zone: &Zone, random: &mut ChaCha8Rng) -> Position {
    let board = Board::new(position);
    let mut cells: Vec<Cell> = Vec::new();
    board.each_candidate(|point| cells.push(board.cell(point)));
    cells.shuffle(random);
    let mut harder = position.clone();
    let mut stones = PointSet::default();
    for cell in cells {
        let mut more = stones;
        more.insert(board.point(cell));
        if zone.with_stones(&more).is_none() {
            continue;
        }
        let mut marks = harder.marks().to_vec();
        marks[position.game().index(cell).unwrap()] = Some(position.opponent());
        match Position::set_up(position.game(), marks, Some(position.mover())) {
            // No game of renju has X's six in a row.
            Err(RuleError::Forbidden { .. }) => continue,
            next => harder = next.unwrap(),
        }
        stones = more;
    }
    harder
}

#[test]
fn every_win_holds_in_the_exact_prover_and_so_does_its_zone() {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut proven = 0;
    let mut deep = 0;
    let sets = [
        ("gomoku:8", 40..46, false),
        ("gomoku-exact:8", 44..50, false),
        ("gomoku-exact:8", 42..48, true),
        ("mnk:6,6,4", 2..14, false),
        ("mnk:7,4,4", 4..12, false),
    ];
    let cases = sets.into_iter().flat_map(|(game, stones, counts_overlines)| {
        positions(game, 50, stones).into_iter().map(move |position| (position, counts_overlines))
    });
    for (position, counts_overlines) in cases {
        let new_search = if counts_overlines { DeepWins::counting_overlines } else { DeepWins::of };
        let mut search = new_search(&position, position.mover().into(), 1 << 22);
        let budget = &mut Budget::new(&Unlimited, 1_000);
        let is_plain = matches!(search.leaves.attack(budget), Ok(Some(_)));
        if search.wins(&mut Budget::new(&Unlimited, 3_000)) != Ok(true) {
            continue;
        }
        assert!(is_won(&position), "{position}");
        let line = search.line();
        assert!(ends_in_a_win(&position, &line), "{position}");
        let proof = search.leaves.attack(&mut Budget::new(&Unlimited, u64::MAX)).unwrap().unwrap();
        for zone in proof.zone.iter().cycle().take(3) {
            let harder = with_borne_stones(&position, zone, &mut random);
            let wins_at_once = !harder.winning_moves(harder.mover()).is_empty();
            assert!(!harder.is_over() && (wins_at_once || is_won(&harder)), "{position} {harder}");
        }
        proven += 1;
        deep += usize::from(!is_plain);
    }
    assert!(proven > 50 && deep > 10, "{proven} wins, {deep} of them beyond the leaves");
}

#[test]
fn in_renju_a_win_by_fours_outlasts_the_stones_that_its_zone_bears() {
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let mut zones = 0;
    let mut traps = 0;
    for position in crowded(Game::RENJU, 6_000) {
        let mut search = search(&position);
        let budget = &mut Budget::new(&Unlimited, u64::MAX);
        let leaves = &mut search.leaves;
        let line = leaves.chain_of_fours(budget).unwrap();
        if line.len() < 2 {
            continue;
        }
        let Some(zone) = leaves.attack(budget).unwrap().and_then(|proof| proof.zone) else {
            continue;
        };
        let before_last_reply = leaves.board.cells(&line[2..]);
        let end = before_last_reply
            .iter()
            .rev()
            .fold(position.clone(), |at, &cell| at.after(cell).unwrap());
        traps += usize::from(end.winning_moves(end.opponent()).len() == 1);
        for _ in 0..8 {
            let harder = with_borne_stones(&position, &zone, &mut random);
            let mut fours = ForcingSearch::new(&harder, harder.mover(), WinBy::Fours);
            let is_won = !harder.is_over() && fours.win(After::Nothing, budget).unwrap().is_some();
            assert!(is_won, "{position} {harder}");
        }
        zones += 1;
    }
    assert!(zones > 300 && traps > 5, "{zones} zones, {traps} by a foul");
}

#[test]
fn a_win_with_quiet_moves_is_proven_in_the_least_memory_too() {
    let history = History::from_move_list(Game::GOMOKU, "h8 j10 i7 g9").unwrap();
    for bytes in [0, 1 << 26] {
        let mut search = DeepWins::of(history.position(), history.position().mover().into(), bytes);
        assert_eq!(search.wins(&mut Budget::new(&Unlimited, 3_000_000)), Ok(true), "{bytes}");
        assert!(ends_in_a_win(history.position(), &search.line()), "{bytes}");
    }
}

#[test]
fn a_short_win_that_the_network_overlooks_is_proven_after_a_look() {
    let cases = [
        (Game::GOMOKU, "l8 h7 j4 h6 k5 i3 j6 h4"),
        (Game::GOMOKU, "g2 f6 j2 i7 j5 j4 k4 i6 i2 h2 i4 h3"),
        (Game::RENJU, "h8 h9 e8 g10 f11 g9 g11 g8 e11 d11 f9"),
    ];
    for (game, moves) in cases {
        let history = History::from_move_list(game, moves).unwrap();
        let mut search = search(history.position());
        let clock = Positions::up_to(300_000);
        let wins = search.with_a_look(&mut Budget::new(&clock, u64::MAX), DeepWins::wins);
        assert_eq!(wins, Ok(true), "{moves}");
        assert!(ends_in_a_win(history.position(), &search.line()), "{moves}");
    }
}

#[test]
fn advice_that_every_move_wins_proves_no_false_win() {
    let mut outcomes = [0; 2];
    for position in positions("mnk:7,4,4", 60, 6..14) {
        let board = Board::new(&position);
        let table = Table::new(1 << 16);
        let claim = |hash, best, score: i32| {
            table.put(hash, Entry { best, score: score as i16, depth: 99, bound: Bound::Exact });
        };
        for point in board.free_points() {
            claim(board.hash(), point, WIN - 5);
            claim(board.hash_after(point), point, 4 - WIN);
        }
        let mut search = search(&position);
        search.take_advice(table);
        let is_proven = search.wins(&mut Budget::new(&Unlimited, 3_000)) == Ok(true);
        assert!(!is_proven || is_won(&position), "{position}");
        outcomes[usize::from(is_proven)] += 1;
    }
    assert!(outcomes.iter().all(|&count| count > 10), "{outcomes:?}");
}

#[test]
fn appraisals_lead_past_the_moves_that_only_seem_to_win() {
    let history = History::from_move_list(Game::GOMOKU, "h8 h9 g9 i8").unwrap();
    let wins = |is_appraised: bool| {
        let mut search =
            DeepWins::of(history.position(), history.position().mover().into(), 1 << 28);
        let budget = &mut Budget::new(&Unlimited, 400_000);
        let advised = if is_appraised { 1 } else { u64::MAX };
        search.advised_at_first(advised, budget, DeepWins::wins) == Ok(true)
    };
    assert!(wins(true) && !wins(false));
}

#[test]
fn every_contender_gets_its_share_of_the_work_unless_it_is_refuted() {
    let costs = [1e3, 1e12, f32::INFINITY, 1e12];
    let mut node = Attack::new(f32::INFINITY);
    node.tries.extend((1..).zip(costs).map(|(point, cost)| Try::new(point, cost)));
    node.appraisal =
        Some(Appraisal { best: 1, contenders: vec![1, 2, 3], least_cost: 0.0, work: 0 });
    for _ in 0..1_000 {
        let (index, work) = node.neglected().unwrap_or((node.choose().0.unwrap(), 10_000));
        node.tries[index].work += work;
    }
    let percents = Vec::from_iter(node.tries.iter().map(|one| 100 * one.work / node.work()));
    assert!(matches!(percents[..], [85..=87, 12..=14, 0, 0]), "{percents:?}");
}
