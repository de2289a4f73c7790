//! A game of self-play as the numbers that the trainer reads.

use strum::EnumCount;

use crate::rules::{Family, Game, Position};
use crate::search::alpha_beta::DECISIVE;
use crate::search::board::Board;
use crate::search::board::moves::root_moves;
use crate::search::board::pattern::{FACTORS, PATTERNS, factors};
use crate::search::board::point::{NEARNESS_CLASSES, POINTS, Point, STRIDE, nearness};
use crate::search::board::shape::Five;
use crate::search::network::deep::inputs::{LINES, goals, rows};
use crate::search::network::deep::lanes::FEATURES;
use crate::search::network::deep::weights::{HIDDEN, heading};
use crate::search::network::{Candidate, Evaluation, Network, SCALE};
use crate::search::side::Side;

/// The share of a position's target that is the next one's. The rest is its own search's score, so
/// the target knows some five plies more than the search, without all the noise of the result.
const HINDSIGHT: f32 = 0.85;

/// A cell's numbers: the mover's five rows, the opponent's five, its point, its nearness to the
/// last two moves, and its part: 0 if the search would not consider it, 1 if so, 2 if it chose it.
pub const CELL_NUMBERS: usize = 14;

/// One position that was searched.
pub struct Sample {
    /// Those that are not silent.
    pub cells: Vec<[u16; CELL_NUMBERS]>,
    /// The mover's, then the opponent's.
    pub goals: [u16; 2],
    /// The mover's score, from 0 to 1.
    pub target: f32,
    /// That of the network, if one was given.
    pub guess: Option<Guess>,
}

/// What a network makes of a position.
pub struct Guess {
    /// The mover's.
    pub log_odds: f32,
    /// Minus the log of the chosen move's chance, if the position teaches a move.
    pub surprise: Option<f32>,
}

/// The sizes that the trainer's network must have, and each pattern's factors, as JSON.
pub fn layout() -> String {
    let patterns: Vec<Vec<usize>> = (0..PATTERNS.shapes.len() as u16).map(factors).collect();
    let sizes = [
        ("lines", LINES),
        ("factors", FACTORS),
        ("features", FEATURES),
        ("hidden", HIDDEN),
        ("goals", Five::COUNT),
        ("nearness", NEARNESS_CLASSES),
        ("points", POINTS),
        ("stride", STRIDE),
    ];
    let sizes: String = sizes.iter().map(|(name, size)| format!("{name:?}: {size}, ")).collect();
    format!("{{{sizes}\"heading\": {:?}, \"patterns\": {patterns:?}}}", heading())
}

fn sample(board: &Board, best: Point, score: i32, network: Option<Network>) -> Sample {
    // A lost side's choice teaches nothing.
    let mut moves = if score > -DECISIVE { root_moves(board) } else { Vec::new() };
    moves.retain(|&point| board.is_candidate(point) && board.is_candidate(best));
    let sides = [board.mover(), !board.mover()];
    let mut cells = Vec::new();
    board.each_candidate(|point| {
        let mut cell = [0; CELL_NUMBERS];
        let [last, earlier] = board.recent_moves().map(|recent| nearness(point, recent) as u16);
        let part = u16::from(moves.contains(&point)) << u16::from(point == best);
        cell[..10].copy_from_slice(
            sides.map(|side| rows(board, side, point).map(|row| row as u16)).as_flattened(),
        );
        cell[10..].copy_from_slice(&[point, last, earlier, part]);
        cells.push(cell);
    });
    Sample {
        cells,
        goals: sides.map(|side| goals(board)[side] as u16),
        target: 1.0 / (1.0 + (-score as f32 / SCALE).exp()),
        guess: network.map(|network| guess(network, board, &moves, best)),
    }
}

fn guess(network: Network, board: &Board, moves: &[Point], best: Point) -> Guess {
    let mut evaluation = Evaluation::new(network, board);
    let mut candidates: Vec<Candidate> =
        moves.iter().map(|&point| Candidate { point, order: 0 }).collect();
    evaluation.add_policy(board, &mut candidates);
    let surprise = candidates.iter().find(|candidate| candidate.point == best).map(|chosen| {
        let odds = |other: &Candidate| ((other.order - chosen.order) as f32 / SCALE).exp();
        candidates.iter().map(odds).sum::<f32>().ln()
    });
    Guess { log_odds: evaluation.score(board) as f32 / SCALE, surprise }
}

/// The samples in a line of self-play; `None` if it is damaged.
pub fn samples(line: &str, network: Option<Network>) -> Option<Vec<Sample>> {
    let mut words = line.split(' ');
    let game = words.next()?.parse().ok().filter(|game: &Game| game.family() == Family::Gomoku)?;
    let mut crosses_score = words.next()?.parse::<f32>().ok()? / 2.0;
    let mut board = Board::new(&Position::new(game));
    let mut found = Vec::new();
    for word in words {
        let (word, instead) =
            word.split_once('/').map_or((word, None), |(word, best)| (word, Some(best)));
        let (cell, score) =
            word.split_once('=').map_or((word, None), |(cell, score)| (cell, Some(score)));
        let point = |cell: &str| {
            Some(board.point(cell.parse().ok()?)).filter(|&point| board.is_free(point))
        };
        let played = point(cell)?;
        let best = point(instead.unwrap_or(cell))?;
        if let Some(score) = score {
            found.push((
                sample(&board, best, score.parse().ok()?, network),
                board.mover(),
                played == best,
            ));
        }
        board.play(played);
    }
    for (sample, mover, is_followed) in found.iter_mut().rev() {
        let for_mover = |score: f32| if *mover == Side::X { score } else { 1.0 - score };
        if *is_followed {
            sample.target += HINDSIGHT * (for_mover(crosses_score) - sample.target);
        }
        crosses_score = for_mover(sample.target);
    }
    Some(found.into_iter().map(|(sample, ..)| sample).collect())
}
