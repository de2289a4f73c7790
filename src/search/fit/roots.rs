//! Positions that look won, and what the search for deep wins finds of their proofs.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::self_play::{Teacher, opening};
use crate::rules::{Game, History};
use crate::search::Unlimited;
use crate::search::alpha_beta::root::Scored;
use crate::search::alpha_beta::table::Table;
use crate::search::board::Board;
use crate::search::board::moves::root_moves;
use crate::search::deep_wins::DeepWins;
use crate::search::limits::clock::Budget;
use crate::search::network::{Network, Weights, sort_by_policy};

const NODES_FOR_A_MOVE: u64 = 300;
/// A game is played until the mover's score reaches one of these.
const LEADS: std::ops::Range<i32> = 500..1_200;
const LONGEST_GAME: usize = 60;
const OPENING_MARGIN: i32 = 300;
/// So many games start with a stone in the centre, as a proof of the empty board does.
const FROM_THE_CENTRE: f64 = 0.5;
/// A proof meets every defence, so the side that is behind often takes any of so many moves.
const STRAYING: f64 = 0.4;
const STRAY_MOVES: [usize; 3] = [4, 12, 60];
const BYTES: usize = 1 << 28;

/// `None` if the game ends without a clear lead.
fn root(game: Game, random: &mut ChaCha8Rng) -> Option<History> {
    let teacher = Teacher { network: Network::Deep(Weights::trained()), nodes: NODES_FOR_A_MOVE };
    let mut history = History::new(game);
    let mut shortest = 0;
    if random.random_bool(FROM_THE_CENTRE) {
        let middle = game.width() / 2;
        let reach = random.random_range(1..=middle - 1);
        let [x, y] = [0; 2].map(|_| random.random_range(middle - reach..=middle + reach));
        history.play(game.cell_at(middle, middle)?).ok()?;
        history.play(game.cell_at(x, y)?).ok()?;
        shortest = random.random_range(2..=8);
    } else {
        history = opening(game, random.random(), teacher, OPENING_MARGIN);
    }
    let lead = random.random_range(LEADS);
    let table = Table::new(1 << 16);
    while !history.position().is_over() && history.moves().len() < LONGEST_GAME {
        let board = Board::new(history.position());
        let Scored { mut point, score, .. } = teacher.best(&board, &table);
        if score >= lead && history.moves().len() >= shortest {
            return Some(history);
        }
        if score < 0 && random.random_bool(STRAYING) {
            let mut points = root_moves(&board);
            sort_by_policy(&board, &mut points);
            points.truncate(*STRAY_MOVES.choose(random)?);
            point = *points.choose(random)?;
        }
        history.play(board.cell(point)).ok()?;
    }
    None
}

/// The lines of lessons from one search of so many `nodes`, which the weights guide.
pub fn lessons(game: Game, seed: u64, weights: &Weights, nodes: u64) -> String {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let Some(history) = root(game, &mut random) else { return String::new() };
    let position = history.position();
    let moves: Vec<String> = history.moves().iter().map(ToString::to_string).collect();
    let mut search =
        DeepWins::new(position, position.mover().into(), Network::Deep(weights), BYTES);
    search.teach(format!("{game} {}", moves.join(" ")), seed, &mut Budget::new(&Unlimited, nodes))
}
