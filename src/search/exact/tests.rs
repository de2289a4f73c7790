//! The other searches beside the depth-first one, which the suite compares with a plain search.

use rand::SeedableRng;
use rand::rngs::ChaCha8Rng;
use rand::seq::IteratorRandom;

use super::*;
use crate::rules::Game;

/// With the stones of their random positions.
const GAMES: [(&str, usize); 5] = [
    ("mnk:5,5,4", 5),
    ("mnk:6,5,4", 9),
    ("mnk:8,4,4", 10),
    ("mnk:7,7,5", 20),
    ("gomoku-exact:7", 32),
];

fn random_position(game: &str, stones: usize, random: &mut ChaCha8Rng) -> Position {
    let mut position = Position::new(game.parse().unwrap());
    for _ in 0..stones {
        let wins = position.winning_moves(position.mover());
        let cell = position.legal_moves().filter(|cell| !wins.contains(cell)).choose(random);
        position.play(cell.unwrap()).unwrap();
    }
    position
}

/// Compares another way to answer, on random positions.
fn agrees(answer: impl Fn(&Layout, Side, Question) -> bool) {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut seen = [0; 2];
    for (game, stones) in GAMES {
        for _ in 0..60 {
            let position = random_position(game, stones, &mut random);
            let layout = Layout::of(&position, Prover::MOST_CELLS).unwrap();
            let mover = position.mover().into();
            for attacker in Side::BOTH {
                let moves = ANY_LENGTH;
                let rules = Rules::Real;
                let question = Question { path: &[], attacker, moves, is_best_first: false, rules };
                let wins = ask(&mut Search::<u64>::new(&layout, mover, 1 << 22), question);
                assert_eq!(answer(&layout, mover, question), wins, "{game} {position}");
                seen[usize::from(wins)] += 1;
            }
        }
    }
    assert!(seen.iter().all(|&count| count > 100), "{seen:?}");
}

fn ask(search: &mut dyn Solver, question: Question) -> bool {
    search.attacker_wins(question, &mut Budget::new(&Unlimited, u64::MAX)).unwrap()
}

#[test]
fn the_best_first_search_agrees_even_if_it_is_stopped_again_and_again() {
    agrees(|layout, mover, question| {
        let mut search = Search::<u64>::new(layout, mover, 1 << 20);
        let question = Question { is_best_first: true, ..question };
        let mut attempt =
            |nodes| search.attacker_wins(question, &mut Budget::new(&Unlimited, nodes));
        (0..).find_map(|round| attempt(4 << round).ok()).unwrap()
    });
}

#[test]
fn the_widest_sets_agree_wherever_the_cells_lie_in_them() {
    agrees(|layout, mover, question| {
        let spread = |cells: &[usize]| cells.iter().map(|cell| 5 * cell + 3).collect();
        let moved = |line: &layout::OpenLine| layout::OpenLine {
            cells: spread(&line.cells),
            flanks: spread(&line.flanks),
        };
        let lines =
            layout.lines.each_ref().map(|lines| lines.iter().map(moved).collect::<Vec<_>>());
        // The cells between would be further ways to pass, which matter where a mark can hurt.
        if lines.iter().flatten().any(|line| !line.flanks.is_empty()) {
            return ask(&mut Search::<Wide>::new(layout, mover, 1 << 22), question);
        }
        let cells = Game::grid(16, 16, 5).unwrap().cells().collect();
        let layout = Layout { cells, lines, symmetries: Vec::new() };
        ask(&mut Search::<Wide>::new(&layout, mover, 1 << 22), question)
    });
}

#[test]
fn every_thread_of_a_team_agrees() {
    agrees(|layout, mover, question| {
        let mut search = Search::<u64>::new(layout, mover, 1 << 20);
        let forks = [false, false, true, true].map(|is_best_first| (search.fork(), is_best_first));
        let answers = std::thread::scope(|scope| {
            let threads = forks.map(|(mut fork, is_best_first)| {
                scope.spawn(move || ask(&mut *fork, Question { is_best_first, ..question }))
            });
            threads.map(|thread| thread.join().unwrap())
        });
        assert_eq!(answers, [answers[0]; 4]);
        answers[0]
    });
}
