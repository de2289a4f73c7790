//! The incremental board and the threat prover, against the rules and the exact prover.

use fearless_simd::Level;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;
use rand::{RngExt, SeedableRng};

use super::alpha_beta::{SearchContext, Table};
use super::board::Board;
use super::board::pattern::Threat;
use super::board::point::Point;
use super::exact::Prover;
use super::heuristic::Searcher;
use super::limits::clock::Budget;
use super::limits::threads::Helpers;
use super::network::deep::weights::BadWeights;
use super::network::{Candidate, Evaluation, Network, Weights};
use super::shallow::tactics::{ends_in_a_win, fork, parries};
use super::side::Side;
use super::{Finding, Unlimited};
use crate::rules::{Game, Mark, Position, Value};

fn by_threats(position: &Position, table: &Table, nodes: u64) -> Option<Finding> {
    let context = SearchContext::new(Network::Simple, table);
    Searcher::new(position, context, &Helpers::new(0), 0).by_threats(nodes, &Unlimited)
}

/// Random positions in which a move is due and none wins at once.
pub fn positions(game: &str, count: usize, stones: std::ops::Range<usize>) -> Vec<Position> {
    let mut random = ChaCha8Rng::seed_from_u64(7);
    let mut attempt = || {
        let mut position = Position::new(game.parse().unwrap());
        for _ in 0..random.random_range(stones.clone()) {
            let wins = position.winning_moves(position.mover());
            let cell =
                position.legal_moves().filter(|cell| !wins.contains(cell)).choose(&mut random)?;
            position.play(cell).unwrap();
        }
        (!position.is_over() && position.winning_moves(position.mover()).is_empty())
            .then_some(position)
    };
    std::iter::repeat_with(&mut attempt).flatten().take(count).collect()
}

const GAMES: [&str; 6] =
    ["gomoku:9", "gomoku-exact:9", "mnk:12,6,3", "mnk:9,9,4", "mnk:26,3,6", "mnk:9,9,8"];

#[test]
fn fives_and_fours_agree_with_the_rules() {
    for position in GAMES.iter().flat_map(|game| positions(game, 40, 4..60)) {
        let board = Board::new(&position);
        for (side, mark) in [(Side::X, Mark::X), (Side::O, Mark::O)] {
            let mut fives = Vec::new();
            board.each_threat(side, Threat::Five, |point| fives.push(board.cell(point)));
            assert_eq!(fives, position.winning_moves(mark), "{position}");
            assert_eq!(usize::from(board.count(side, Threat::Five)), fives.len());
        }
        for cell in position.legal_moves() {
            let mut completions = Vec::new();
            board.each_completion(board.mover(), board.point(cell), |point| {
                completions.push(board.cell(point))
            });
            let mut expected = position.after(cell).unwrap().winning_moves(position.mover());
            completions.sort();
            expected.sort();
            assert_eq!(completions, expected, "{cell} in {position}");
            assert_eq!(
                board.threat(board.mover(), board.point(cell)) == Threat::OpenFour,
                expected.len() > 1
            );
        }
    }
}

#[test]
fn playing_and_undoing_equal_building_afresh() {
    let state = |board: &Board| {
        let patterns: Vec<_> = board
            .free_points()
            .map(|point| Side::BOTH.map(|side| board.pattern(side, point)))
            .collect();
        (patterns, board.hash())
    };
    for position in
        GAMES.iter().chain(&["renju", "caro:9"]).flat_map(|game| positions(game, 10, 0..40))
    {
        let mut board = Board::new(&position);
        let before = state(&board);
        for cell in position.legal_moves() {
            let afresh = state(&Board::new(&position.after(cell).unwrap()));
            assert_eq!(board.after(board.point(cell), |board| state(board)), afresh);
            assert_eq!(state(&board), before);
        }
    }
}

/// The best of this machine's, and on x86-64 AVX2 too.
fn instruction_sets() -> Vec<Level> {
    #[cfg(target_arch = "x86_64")]
    let older = Level::new().as_avx2().map(Level::Avx2);
    #[cfg(not(target_arch = "x86_64"))]
    let older = None;
    older.into_iter().chain([Level::new()]).collect()
}

#[test]
fn an_evaluation_that_follows_the_moves_equals_a_fresh_one_in_portable_code() {
    let opinion = |evaluation: &mut Evaluation, board: &Board| {
        let mut candidates: Vec<Candidate> =
            board.free_points().map(|point| Candidate { point, order: 0 }).collect();
        evaluation.add_policy(board, &mut candidates);
        (
            evaluation.score(board),
            candidates.iter().map(|candidate| candidate.order).collect::<Vec<i32>>(),
        )
    };
    let mut random = ChaCha8Rng::seed_from_u64(2);
    let deep = ["gomoku", "gomoku:26", "gomoku-exact:9", "renju", "caro:9"]
        .map(|game| (game, Network::Deep(Weights::trained())));
    for (game, network) in GAMES.map(|game| (game, Network::Simple)).into_iter().chain(deep) {
        for (position, level) in
            positions(game, 6, 0..40).into_iter().zip(instruction_sets().into_iter().cycle())
        {
            let mut board = Board::new(&position);
            let mut evaluation = Evaluation::on(level, network, &board);
            let mut depth = 0;
            for _ in 0..100 {
                match board
                    .free_points()
                    .choose(&mut random)
                    .filter(|_| depth == 0 || random.random_bool(0.55))
                {
                    Some(point) => {
                        board.play(point);
                        evaluation.follow(&board);
                        depth += 1;
                    }
                    None => {
                        board.undo();
                        evaluation.undo(&board);
                        depth -= 1;
                    }
                }
                // Some positions are never evaluated.
                if random.random_bool(0.5) {
                    let afresh =
                        opinion(&mut Evaluation::on(Level::baseline(), network, &board), &board);
                    assert_eq!(opinion(&mut evaluation, &board), afresh, "{position}");
                }
            }
        }
    }
}

#[test]
fn the_likely_cells_are_free_and_hold_every_move_that_builds_or_stops_something() {
    let mut left_out = 0;
    for position in
        ["gomoku", "renju", "caro"].into_iter().flat_map(|game| positions(game, 20, 4..40))
    {
        let board = Board::new(&position);
        let mut evaluation = Evaluation::new(Network::Deep(Weights::trained()), &board);
        let likely = evaluation.likely_cells(&board).unwrap();
        assert!(likely.iter().all(|point| board.is_free(point)), "{position}");
        for side in Side::BOTH {
            board.each_threat(side, Threat::DoubleTwo, |point| assert!(likely.contains(point)));
        }
        board.each_candidate(|point| left_out += usize::from(!likely.contains(point)));
    }
    assert!(left_out > 1_000, "{left_out}");
}

#[test]
fn the_network_sees_mirror_images_alike_and_knows_the_rule() {
    let score = |position: &Position| {
        let board = Board::new(position);
        Evaluation::new(Network::Deep(Weights::trained()), &board).score(&board)
    };
    let mut differences = 0;
    for position in positions("gomoku", 20, 4..30) {
        let under = |game: Game, images: &[usize]| {
            Position::set_up(
                game,
                images.iter().map(|&image| position.marks()[image]).collect(),
                None,
            )
            .unwrap()
        };
        for images in Game::GOMOKU.symmetries() {
            assert_eq!(score(&under(Game::GOMOKU, &images)), score(&position), "{position}");
        }
        differences +=
            usize::from(score(&under(Game::RENJU, &Vec::from_iter(0..225))) != score(&position));
    }
    assert!(differences > 15);
}

#[test]
fn weights_of_another_kind_or_with_any_damage_are_refused() {
    let whole = include_bytes!("network/deep/weights.bin");
    let refusal = |bytes: &[u8]| Weights::read(bytes).err();
    assert!(refusal(whole).is_none());
    assert_eq!(
        refusal(&[b"piskvorky-network 1", &whole[19..]].concat()),
        Some(BadWeights::OtherKind)
    );
    for place in (40..whole.len()).step_by(9_973) {
        let mut changed = whole.to_vec();
        changed[place] ^= 1;
        let mut shorter = whole[..place].to_vec();
        shorter.extend(crc32fast::hash(&shorter).to_le_bytes());
        assert_eq!(
            [refusal(&changed), refusal(&shorter)],
            [const { Some(BadWeights::Damaged) }; 2]
        );
    }
}

#[test]
fn every_proof_by_threats_holds_in_the_exact_prover() {
    let table = Table::new(1 << 16);
    let mut proven = 0;
    let sets = [
        ("gomoku:8", 34..44),
        ("gomoku-exact:8", 44..50),
        ("mnk:6,6,4", 6..16),
        ("mnk:7,4,4", 6..14),
    ];
    for position in sets.into_iter().flat_map(|(game, stones)| positions(game, 250, stones)) {
        let Some(finding) = by_threats(&position, &table, 2_000) else {
            continue;
        };
        let mut prover = Prover::new(&position, 1 << 24).unwrap();
        let exact = prover.solve(&mut Budget::new(&Unlimited, u64::MAX)).unwrap();
        assert_eq!(finding.verdict.value(), exact.verdict.value(), "{position}");
        proven += 1;
    }
    assert!(proven > 300, "only {proven} proofs were checked");
}

/// Positions with X's stones crowded into a square anywhere on the board, and few of O's.
pub fn crowded(game: Game, count: usize) -> impl Iterator<Item = Position> {
    let mut random = ChaCha8Rng::seed_from_u64(3);
    let attempt = move || {
        let side = random.random_range(6..=9);
        let [crosses, noughts] = [random.random_range(0.2..0.45), random.random_range(0.0..0.3)];
        let corner = [(); 2].map(|()| random.random_range(0..=game.width() - side));
        let mark = |index: usize| {
            let is_inside = [index % game.width(), index / game.width()]
                .iter()
                .zip(corner)
                .all(|(&at, from)| (from..from + side).contains(&at));
            let lot: f64 = random.random();
            [(crosses, Mark::X), (crosses + noughts, Mark::O)]
                .into_iter()
                .find(|&(share, _)| is_inside && lot < share)
                .map(|(_, mark)| mark)
        };
        let marks = (0..game.size()).map(mark).collect();
        Position::set_up(game, marks, Some([Mark::X, Mark::O][random.random_range(0..2)]))
            .ok()
            .filter(|position| !position.is_over())
    };
    std::iter::repeat_with(attempt).flatten().take(count)
}

#[test]
fn the_incremental_foul_test_agrees_with_the_plain_recursive_one() {
    let mut fouls = 0;
    for position in crowded(Game::RENJU, 4_000) {
        let board = Board::new(&position);
        for cell in position.free_cells() {
            let is_forbidden = position.offence(cell).is_some();
            assert_eq!(board.is_forbidden(board.point(cell)), is_forbidden, "{cell} in {position}");
            fouls += usize::from(is_forbidden);
        }
    }
    assert!(fouls > 5_000, "only {fouls}");
}

#[test]
fn parries_and_open_fours_agree_with_the_rules_in_renju_and_caro() {
    let mut twofold = 0;
    for position in
        ["renju", "caro:9"].iter().flat_map(|game| crowded(game.parse().unwrap(), 1_500))
    {
        let board = Board::new(&position);
        if !position.winning_moves(position.mover()).is_empty() {
            assert!(board.count(board.mover(), Threat::Five) > 0);
        } else if position.winning_moves(position.opponent()).is_empty() {
            assert_eq!(Side::BOTH.map(|side| board.count(side, Threat::Five)), [0, 0]);
            board.each_threat(board.mover(), Threat::OpenFour, |point| {
                assert!(fork(&position, board.cell(point)).is_some(), "{position}");
            });
        } else {
            let mut found = board.cells(&board.parries().collect::<Vec<Point>>());
            let mut expected = parries(&position);
            found.sort();
            expected.sort();
            assert_eq!(found, expected, "{position}");
            twofold += usize::from(found.len() == 2);
        }
    }
    assert!(twofold > 20, "only {twofold}");
}

/// Follows a proof by the rules alone: after its move, random replies and those next to its line
/// must leave a position that is proven won again, down to the five.
fn holds(position: &Position, table: &Table, random: &mut ChaCha8Rng) -> bool {
    if !position.winning_moves(position.mover()).is_empty() {
        return true;
    }
    let proof = by_threats(position, table, 200_000);
    let Some(finding) = proof.filter(|finding| finding.verdict.value() == Some(Value::Win)) else {
        return false;
    };
    let next = position.after(finding.line[0]).unwrap();
    let mut replies = parries(&next);
    if next.winning_moves(next.opponent()).is_empty() {
        replies.extend(finding.line[1..].iter().filter(|&&cell| next.after(cell).is_ok()).take(2));
        replies.extend(next.legal_moves().choose(random));
    }
    !next.is_over()
        && next.winning_moves(next.mover()).is_empty()
        && replies.into_iter().all(|reply| holds(&next.after(reply).unwrap(), table, random))
}

#[test]
fn proofs_in_renju_and_caro_hold_by_the_rules_and_some_force_a_foul() {
    let mut random = ChaCha8Rng::seed_from_u64(5);
    let mut proven = 0;
    let mut traps = 0;
    for game in ["renju", "caro:9"].map(|name| name.parse().unwrap()) {
        let table = Table::new(1 << 16);
        for position in crowded(game, 1_500)
            .filter(|position| position.winning_moves(position.mover()).is_empty())
        {
            let Some(finding) = by_threats(&position, &table, 300) else {
                continue;
            };
            let before_five = finding.line[..finding.line.len() - 2]
                .iter()
                .fold(position.clone(), |at, &cell| at.after(cell).unwrap());
            assert!(ends_in_a_win(&position, &finding.line), "{position}");
            assert!(
                finding.verdict.value() == Some(Value::Loss)
                    || holds(&position, &table, &mut random),
                "{game} {position}"
            );
            traps += usize::from(before_five.winning_moves(before_five.opponent()).len() == 1);
            proven += 1;
        }
    }
    assert!(proven > 500 && traps > 5, "{proven} proofs, {traps} by a foul");
}
