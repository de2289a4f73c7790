//! Games of the engine against itself, from random openings.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::engine::clock::Unlimited;
use crate::engine::gomoku::board::Board;
use crate::engine::gomoku::deepen::{Plan, Scored, rank, root_moves};
use crate::engine::gomoku::network::Network;
use crate::engine::gomoku::pattern::Threat;
use crate::engine::gomoku::search::{DECISIVE, Knowledge, Sight};
use crate::engine::gomoku::table::Table;
use crate::engine::side::Side;
use crate::rules::{Game, History};

fn best(board: &Board, table: &Table, nodes: u64) -> Scored {
    let sight = Sight { nodes, ..Sight::FULL };
    let plan = Plan::new(Knowledge { network: Network::fitted(), table }, sight);
    rank(board, root_moves(board), plan, &Unlimited)[0]
}

/// Two to six stones near a random cell, which a search of `nodes` scores within `margin` of even.
pub fn opening(seed: u64, nodes: u64, margin: i32) -> History {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let table = Table::new(1 << 18);
    loop {
        let mut history = History::new(Game::GOMOKU);
        let centre: [usize; 2] = [random.random_range(1..14), random.random_range(1..14)];
        for _ in 0..random.random_range(2..=6) {
            let [x, y] = centre.map(|middle| (middle + random.random_range(0..7)).wrapping_sub(3));
            // A cell that is taken or off the board only makes the opening shorter.
            let _ = Game::GOMOKU.cell_at(x, y).map(|cell| history.play(cell));
        }
        let board = Board::new(history.position());
        let is_even = |nodes: u64, margin: i32| best(&board, &table, nodes).score.abs() <= margin;
        if history.moves().len() >= 2 && is_even(nodes / 20, 2 * margin) && is_even(nodes, margin) {
            return history;
        }
    }
}

/// One game as a line: X's score in halves, then the moves; a searched one as `cell=score`.
pub fn self_play(seed: u64, nodes: u64) -> String {
    const LONGEST_GAME: usize = 110;
    let history = opening(seed, nodes / 2, 350);
    let mut words: Vec<String> = history.moves().iter().map(ToString::to_string).collect();
    let mut board = Board::new(history.position());
    let mut table = Table::new(1 << 20);
    let mut halves = 1;
    while words.len() < LONGEST_GAME {
        table.grow_older();
        if let [forced] = root_moves(&board)[..] {
            words.push(board.cell(forced).to_string());
            if board.threat(board.mover(), forced) == Threat::Five {
                halves = if board.mover() == Side::X { 2 } else { 0 };
                break;
            }
            board.play(forced);
            continue;
        }
        let Scored { point, score } = best(&board, &table, nodes);
        words.push(format!("{}={score}", board.cell(point)));
        // Once the end is this near, the search of fours knows it and the network need not.
        if score.abs() >= DECISIVE + 990 {
            halves = if (score > 0) == (board.mover() == Side::X) { 2 } else { 0 };
            break;
        }
        board.play(point);
    }
    format!("{halves} {}", words.join(" "))
}
