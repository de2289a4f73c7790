//! A game of self-play as the numbers that the trainer reads.

use crate::rules::{Family, Game, Position};
use crate::search::alpha_beta::DECISIVE;
use crate::search::board::Board;
use crate::search::board::moves::root_moves;
use crate::search::board::point::{NO_POINT, POINTS, Point, STRIDE, nearness, slot};
use crate::search::network::deep::inputs::{Inputs, goals, speaks};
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
    /// The mover's, then the opponent's. By direction, the one that goes back.
    pub rays: [[u16; 4]; 2],
    /// Its column and its row.
    pub place: [u8; 2],
}

/// A move that the search would consider.
#[derive(Clone, Copy)]
pub struct MoveSample {
    /// Which of the cells it is, unless it is silent.
    pub cell: Option<u16>,
    /// The mover's, then the opponent's.
    pub patterns: [u16; 2],
    /// To the last move, and to the one before.
    pub nearness: [u8; 2],
}

/// One position that was searched.
pub struct Sample {
    /// Those that are not silent.
    pub cells: Vec<CellSample>,
    /// A lost side has none.
    pub moves: Vec<MoveSample>,
    /// Which of them the search chose, if the position teaches a move.
    pub chosen: Option<usize>,
    /// The mover's, then the opponent's.
    pub goals: [usize; 2],
    /// The mover's score by its search, from 0 to 1.
    pub estimate: f32,
    /// The score that is to be learned.
    pub target: f32,
    /// The score that the game gave. A lesson has none.
    pub result: Option<f32>,
    /// For the network of proofs, what is to be learned instead.
    pub lesson: Option<Lesson>,
    /// That of the network, if one was given.
    pub guess: Option<Guess>,
}

/// The size of a position's proof.
#[derive(Clone, Copy)]
pub struct Lesson {
    /// The attacker's score over `SCALE`. At 0 it says only that there is no proof in sight.
    pub lead: f32,
    /// Whether the attacker is to move.
    pub is_attack: bool,
}

impl Lesson {
    /// How far the network's output for the mover is too high.
    pub fn error(self, output: f32) -> f32 {
        let sign = if self.is_attack { 1.0 } else { -1.0 };
        let lead = if self.lead > 0.0 { sign * output } else { (sign * output).max(0.0) };
        sign * (lead - self.lead)
    }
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
    let moves = if score > -DECISIVE { root_moves(board) } else { Vec::new() };
    let sides = [board.mover(), !board.mover()];
    let mut numbers = [None; POINTS];
    let mut cells = Vec::new();
    for point in board.free_points().filter(|&point| speaks(board, point)) {
        let [own, other] = sides.map(|side| Inputs::of(board, side, point));
        numbers[slot(point)] = Some(cells.len() as u16);
        cells.push(CellSample {
            rows: [own.rows, other.rows],
            rays: [own.rays, other.rays],
            place: [slot(point) % STRIDE, slot(point) / STRIDE - 1].map(|number| number as u8),
        });
    }
    let move_sample = |&point: &Point| MoveSample {
        cell: numbers[slot(point)],
        patterns: sides.map(|side| board.pattern(side, point)),
        nearness: board.recent_moves().map(|recent| nearness(point, recent) as u8),
    };
    let estimate = 1.0 / (1.0 + (-score as f32 / SCALE).exp());
    Sample {
        cells,
        moves: moves.iter().map(move_sample).collect(),
        chosen: moves.iter().position(|&point| point == best),
        goals: sides.map(|side| goals(board)[side]),
        estimate,
        target: estimate,
        result: None,
        lesson: None,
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

fn free_point(board: &Board, cell: &str) -> Option<Point> {
    Some(board.point(cell.parse().ok()?)).filter(|&point| board.is_free(point))
}

/// The samples in a line of self-play, or in a lesson; `None` if it is damaged.
pub fn samples(line: &str, network: Option<Network>) -> Option<Vec<Sample>> {
    let (game, rest) = line.split_once(' ')?;
    let game = game.parse().ok().filter(|game: &Game| game.family() == Family::Gomoku)?;
    let board = Board::new(&Position::new(game));
    match rest.split_once(" = ") {
        Some((moves, lesson)) => Some(vec![of_lesson(board, moves, lesson, network)?]),
        None => of_game(board, rest, network),
    }
}

fn of_lesson(
    mut board: Board,
    moves: &str,
    lesson: &str,
    network: Option<Network>,
) -> Option<Sample> {
    for word in moves.split(' ') {
        match word {
            "-" => board.pass(),
            cell => board.play(free_point(&board, cell)?),
        }
    }
    let mut words = lesson.split(' ');
    let is_attack = words.next()? == "a";
    let lead = words.next()?.parse::<f32>().ok()? / SCALE;
    let best = words.next().map_or(Some(NO_POINT), |cell| free_point(&board, cell))?;
    Some(Sample { lesson: Some(Lesson { lead, is_attack }), ..sample(&board, best, 0, network) })
}

fn of_game(mut board: Board, game: &str, network: Option<Network>) -> Option<Vec<Sample>> {
    let mut words = game.split(' ');
    let crosses_result = words.next()?.parse::<f32>().ok()? / 2.0;
    let mut found = Vec::new();
    for word in words {
        let (word, instead) =
            word.split_once('/').map_or((word, None), |(word, best)| (word, Some(best)));
        let (cell, score) =
            word.split_once('=').map_or((word, None), |(cell, score)| (cell, Some(score)));
        let played = free_point(&board, cell)?;
        let best = free_point(&board, instead.unwrap_or(cell))?;
        if let Some(score) = score {
            found.push((
                sample(&board, best, score.parse().ok()?, network),
                board.mover(),
                played == best,
            ));
        }
        board.play(played);
    }
    let mut crosses_score = crosses_result;
    for (sample, mover, is_followed) in found.iter_mut().rev() {
        let for_mover = |score: f32| if *mover == Side::X { score } else { 1.0 - score };
        if *is_followed {
            sample.target += HINDSIGHT * (for_mover(crosses_score) - sample.target);
        }
        crosses_score = for_mover(sample.target);
        sample.result = Some(for_mover(crosses_result));
    }
    Some(found.into_iter().map(|(sample, ..)| sample).collect())
}
