//! A game of self-play as the numbers that the trainer reads.

use crate::rules::{Family, Game, Position};
use crate::search::alpha_beta::DECISIVE;
use crate::search::board::Board;
use crate::search::board::moves::root_moves;
use crate::search::board::point::{POINTS, Point, STRIDE, nearness, slot};
use crate::search::network::deep::inputs::{goals, rows};
use crate::search::network::{Candidate, Evaluation, Network, Opinion, SCALE};
use crate::search::side::Side;

/// The share of a position's target that is the next one's. The rest is its own search's score, so
/// the target knows some five plies more than the search, without all the noise of the result.
const HINDSIGHT: f32 = 0.85;

/// A cell that is not silent.
#[derive(Clone, Copy)]
pub struct CellSample {
    /// The mover's four lines and its pattern, then the opponent's.
    pub rows: [[u16; 5]; 2],
    /// Its column and its row.
    pub place: [u8; 2],
    /// To the last move, and to the one before.
    pub nearness: [u8; 2],
    /// Whether the search would consider a move there.
    pub is_considered: bool,
}

/// One position that was searched.
pub struct Sample {
    /// Those that are not silent.
    pub cells: Vec<CellSample>,
    /// Which of them the search chose, if the position teaches a move.
    pub chosen: Option<usize>,
    /// The mover's, then the opponent's.
    pub goals: [usize; 2],
    /// The mover's score by its search, from 0 to 1.
    pub estimate: f32,
    /// The score that is to be learned.
    pub target: f32,
    /// The score that the game gave, if every move from here on was the search's.
    pub result: Option<f32>,
    /// That of the network, if one was given.
    pub guess: Option<Guess>,
}

/// What a network makes of a position.
pub struct Guess {
    /// The mover's.
    pub log_odds: f32,
    /// How far it expects a search to move those.
    pub doubt: f32,
    /// Minus the log of the chosen move's chance, if the position teaches a move.
    pub surprise: Option<f32>,
}

fn sample(board: &Board, best: Point, score: i32, network: Option<Network>) -> Sample {
    // A lost side's choice teaches nothing.
    let mut moves = if score > -DECISIVE { root_moves(board) } else { Vec::new() };
    moves.retain(|&point| board.is_candidate(point) && board.is_candidate(best));
    let sides = [board.mover(), !board.mover()];
    let mut is_considered = [false; POINTS];
    moves.iter().for_each(|&point| is_considered[slot(point)] = true);
    let mut cells = Vec::with_capacity(board.game().size() / 2);
    let mut chosen = None;
    board.each_candidate(|point| {
        let is_considered = is_considered[slot(point)];
        if point == best && is_considered {
            chosen = Some(cells.len());
        }
        cells.push(CellSample {
            rows: sides.map(|side| rows(board, side, point).map(|row| row as u16)),
            place: [slot(point) % STRIDE, slot(point) / STRIDE - 1].map(|number| number as u8),
            nearness: board.recent_moves().map(|recent| nearness(point, recent) as u8),
            is_considered,
        });
    });
    let estimate = 1.0 / (1.0 + (-score as f32 / SCALE).exp());
    Sample {
        cells,
        chosen,
        goals: sides.map(|side| goals(board)[side]),
        estimate,
        target: estimate,
        result: None,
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
    let Opinion { score, doubt } = evaluation.opinion(board);
    Guess { log_odds: score as f32 / SCALE, doubt: doubt as f32 / SCALE, surprise }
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
    let mut crosses_result = Some(crosses_score);
    for (sample, mover, is_followed) in found.iter_mut().rev() {
        let for_mover = |score: f32| if *mover == Side::X { score } else { 1.0 - score };
        if *is_followed {
            sample.target += HINDSIGHT * (for_mover(crosses_score) - sample.target);
        }
        crosses_score = for_mover(sample.target);
        crosses_result = crosses_result.filter(|_| *is_followed);
        sample.result = crosses_result.map(for_mover);
    }
    Some(found.into_iter().map(|(sample, ..)| sample).collect())
}
