//! Games of the engine against itself, from random openings.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::rules::{Game, History};
use crate::search::Unlimited;
use crate::search::alpha_beta::root::{Plan, Scored, rank};
use crate::search::alpha_beta::table::Table;
use crate::search::alpha_beta::{DECISIVE, SearchContext, SearchLimits, WIN};
use crate::search::board::Board;
use crate::search::board::moves::root_moves;
use crate::search::board::pattern::Threat;
use crate::search::network::{Network, sort_by_policy};
use crate::search::side::Side;

const LONGEST_GAME: usize = 100;
/// How far from even a game may start.
const OPENING_MARGIN: i32 = 300;
/// A move that strays is any of so many of the most promising.
const STRAY_MOVES: usize = 12;
/// Once the end is so few plies away, the search knows it and the network need not.
const PLAIN_END: i32 = 8;

/// A search of a fixed size.
#[derive(Clone, Copy)]
pub struct Teacher<'a> {
    /// What it evaluates with.
    pub network: Network<'a>,
    /// For each move.
    pub nodes: u64,
}

/// Two to seven stones near a random cell, which the teacher scores within `margin` of even.
pub fn opening(game: Game, seed: u64, teacher: Teacher, margin: i32) -> History {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    let table = Table::new(1 << 16);
    loop {
        let mut history = History::new(game);
        let centre = [game.width(), game.height()].map(|side| random.random_range(1..side - 1));
        for _ in 0..random.random_range(2..=7) {
            let [x, y] = centre.map(|middle| (middle + random.random_range(0..7)).wrapping_sub(3));
            // A cell that is taken or off the board only makes the opening shorter.
            let _ = game.cell_at(x, y).map(|cell| history.play(cell));
        }
        let board = Board::new(history.position());
        let is_even = |nodes: u64, margin: i32| {
            Teacher { nodes, ..teacher }.best(&board, &table).score.abs() <= margin
        };
        if history.moves().len() >= 2
            && is_even(teacher.nodes / 20, 2 * margin)
            && is_even(teacher.nodes, margin)
        {
            return history;
        }
    }
}

impl Teacher<'_> {
    pub(super) fn best(self, board: &Board, table: &Table) -> Scored {
        let limits = SearchLimits { nodes: self.nodes, ..SearchLimits::FULL };
        let plan =
            Plan { confirmations: 1, ..Plan::new(SearchContext::new(self.network, table), limits) };
        rank(board, root_moves(board), plan, &Unlimited)[0]
    }

    /// One game as a line: its name, X's score in halves, then the moves. A searched one is
    /// `cell=score`, with `/best` after it if it strays. `straying` is the chance of that.
    pub fn play(self, game: Game, seed: u64, straying: f64) -> String {
        let history =
            opening(game, seed, Teacher { nodes: self.nodes / 2, ..self }, OPENING_MARGIN);
        let mut random = ChaCha8Rng::seed_from_u64(!seed);
        let mut words: Vec<String> = history.moves().iter().map(ToString::to_string).collect();
        let mut board = Board::new(history.position());
        let mut table = Table::new(1 << 19);
        let winner = loop {
            table.grow_older();
            let mover = board.mover();
            let mut points = root_moves(&board);
            if points.is_empty() || words.len() >= LONGEST_GAME {
                break None;
            }
            if let [forced] = points[..] {
                words.push(board.cell(forced).to_string());
                if board.threat(mover, forced) == Threat::Five {
                    break Some(mover);
                }
                board.play(forced);
                continue;
            }
            let Scored { point: best, score, .. } = self.best(&board, &table);
            let mut played = best;
            if score.abs() < DECISIVE && random.random_bool(straying) {
                sort_by_policy(&board, &mut points);
                points.truncate(STRAY_MOVES);
                played = points.choose(&mut random).copied().unwrap_or(best);
            }
            let instead =
                if played == best { String::new() } else { format!("/{}", board.cell(best)) };
            words.push(format!("{}={score}{instead}", board.cell(played)));
            if score.abs() >= WIN - PLAIN_END {
                break Some(if score > 0 { mover } else { !mover });
            }
            board.play(played);
        };
        let halves = winner.map_or(1, |winner| if winner == Side::X { 2 } else { 0 });
        format!("{game} {halves} {}", words.join(" "))
    }
}
