//! Tries to prove claims, true or false, by any steps that the checker allows. Whatever it proves
//! must be true by brute force, and so must each zone on the way.
//!
//! `PROVER_ROUNDS=100000 cargo test --lib random_prover` runs it for longer.

mod brute_force;
mod prover;

use std::collections::BTreeSet;

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use self::prover::Prover;
use super::Claim;
use super::board::Board;
use super::check::check;
use super::step::{NEAR_PAIR, Step};
use crate::rules::{Game, Position, Rule, Value};

/// Width, height and run. With three in a row, flanks matter even on a tiny board.
const BOARDS: [(Rule, usize, usize, usize); 15] = [
    (Rule::Freestyle, 3, 3, 3),
    (Rule::Freestyle, 9, 1, 3),
    (Rule::Freestyle, 5, 2, 3),
    (Rule::Freestyle, 4, 4, 4),
    (Rule::Freestyle, 6, 3, 4),
    (Rule::Exact, 9, 1, 3),
    (Rule::Exact, 4, 4, 3),
    (Rule::Exact, 7, 2, 5),
    (Rule::Caro, 10, 1, 3),
    (Rule::Caro, 6, 2, 3),
    (Rule::Caro, 5, 4, 3),
    (Rule::Caro, 8, 2, 5),
    (Rule::Renju, 7, 2, 5),
    (Rule::Renju, 6, 6, 5),
    (Rule::Renju, 7, 5, 5),
];

/// One that is not over, with few enough free cells for brute force.
fn random_position(game: Game, random: &mut ChaCha8Rng) -> Position {
    let free = random.random_range(2..=8);
    loop {
        let mut position = Position::new(game);
        while position.free_count() > free {
            let next = position.legal_moves().filter_map(|cell| position.after(cell).ok());
            let next: Vec<Position> = next.filter(|next| !next.is_over()).collect();
            let Some(next) = next.choose(random) else { break };
            position = next.clone();
        }
        if position.free_count() <= free {
            return position;
        }
    }
}

/// The certificate's steps, if every one of its strategies is found.
fn try_to_prove(
    claim: &Claim,
    letters: &mut BTreeSet<u8>,
    random: &mut ChaCha8Rng,
) -> Option<Vec<u8>> {
    let game = claim.position.game();
    let mut bytes = Vec::new();
    for task in claim.tasks(&Board::<2>::new(game)) {
        let harder = task.counting_their_overlines().ok().filter(|_| random.random());
        let steps = Prover::new(&harder.unwrap_or(task), random).prove(&claim.position)?;
        for step in harder.map(|_| Step::CountOverlines).into_iter().chain(steps) {
            let start = bytes.len();
            step.write(&mut bytes, game).unwrap();
            letters.insert(if bytes[start] < NEAR_PAIR { bytes[start] } else { b'p' });
        }
    }
    Some(bytes)
}

#[test]
fn whatever_a_random_prover_proves_is_true() {
    let rounds = std::env::var("PROVER_ROUNDS").map_or(400, |rounds| rounds.parse().unwrap());
    let mut letters = BTreeSet::new();
    for (rule, width, height, run) in BOARDS {
        let game = Game::grid(width, height, run).unwrap().under(rule);
        let mut proven = 0;
        for seed in 0..rounds {
            let mut random = ChaCha8Rng::seed_from_u64(seed);
            let position = random_position(game, &mut random);
            for value in [Value::Win, Value::Draw, Value::Loss] {
                let claim = Claim { position: position.clone(), value };
                let Some(steps) = try_to_prove(&claim, &mut letters, &mut random) else { continue };
                check::<2>(&claim, &mut &steps[..], &mut Vec::new(), 1 << 20).unwrap();
                proven += 1;
            }
        }
        // In renju, only wins and losses have certificates.
        assert!(40 * proven > rounds, "only {proven} in {game}");
    }
    assert_eq!(letters, b"vxrfbpdaszecow-nly.kmu".iter().copied().collect());
}
