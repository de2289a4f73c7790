//! Gradient descent: the estimate learns scores and results, the promise learns the moves chosen.

use rand::rngs::ChaCha8Rng;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use crate::engine::gomoku::board::Board;
use crate::engine::gomoku::deepen::root_moves;
use crate::engine::gomoku::network::{
    FEATURES, FILE_UNIT, HIDDEN, Head, INPUTS, SCALE, factors, layout, threat_pair,
};
use crate::engine::gomoku::pattern::{PATTERNS, Threat};
use crate::engine::gomoku::point::{Point, nearness};
use crate::engine::gomoku::search::DECISIVE;
use crate::engine::side::Side;
use crate::rules::{Game, Position};

const BATCH: usize = 512;
/// How much of the target is the game's result; the rest is the search's score.
const RESULT_SHARE: f32 = 0.25;

struct Sample {
    /// The patterns that threaten something: the mover's, then the opponent's.
    patterns: [Vec<u16>; 2],
    target: f32,
    /// Each move's two patterns and two nearness classes, the chosen one first.
    moves: Vec<[u16; 4]>,
}

fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

fn sample(board: &Board, chosen: Point, score: i32, result: f32) -> Sample {
    let sides = [board.mover(), !board.mover()];
    let patterns = sides.map(|side| {
        let mut patterns = Vec::new();
        board.each_threat(side, Threat::Two, |point| patterns.push(board.pattern(side, point)));
        patterns
    });
    // A lost side's choice teaches nothing.
    let mut points = if score > -DECISIVE { root_moves(board) } else { Vec::new() };
    points.sort_by_key(|&point| point != chosen);
    let describe = |point: Point| {
        let [own, other] = sides.map(|side| board.pattern(side, point));
        let [last, earlier] = board.recent_moves().map(|recent| nearness(point, recent) as u16);
        [own, other, last, earlier]
    };
    let target = RESULT_SHARE * result + (1.0 - RESULT_SHARE) * sigmoid(score as f32 / SCALE);
    Sample { patterns, target, moves: points.into_iter().map(describe).collect() }
}

fn samples_of(game: &str) -> Option<Vec<Sample>> {
    let mut words = game.split(' ');
    let crosses_result = words.next()?.parse::<f32>().ok()? / 2.0;
    let mut board = Board::new(&Position::new(Game::GOMOKU));
    let mut samples = Vec::new();
    for word in words {
        let (cell, score) = word.split_once('=').unwrap_or((word, ""));
        let point = board.point(cell.parse().ok()?);
        if let Ok(score) = score.parse() {
            let result =
                if board.mover() == Side::X { crosses_result } else { 1.0 - crosses_result };
            samples.push(sample(&board, point, score, result));
        }
        board.play(point);
    }
    Some(samples)
}

/// Each pattern's features and two promises, or their gradients.
type ByPattern = Vec<[f32; FEATURES + 2]>;

/// Visits each weight that adds to a pattern's numbers, as (pattern, number, weight's index).
fn each_link(factors: &[Vec<usize>], mut visit: impl FnMut(usize, usize, usize)) {
    for (pattern, factors) in factors.iter().enumerate() {
        for factor in factors {
            (0..FEATURES)
                .for_each(|i| visit(pattern, i, layout::EMBEDDING + factor * FEATURES + i));
            (0..2).for_each(|side| visit(pattern, FEATURES + side, layout::PROMISE[side] + factor));
        }
    }
}

/// One batch's forward and backward pass.
struct Pass<'a> {
    weights: &'a [f32],
    head: Head,
    values: ByPattern,
    pattern_gradient: ByPattern,
    gradient: Vec<f32>,
}

impl Pass<'_> {
    /// Returns the squared error.
    fn learn_estimate(&mut self, sample: &Sample) -> f32 {
        let (mut inputs, mut hidden) = ([0.0; INPUTS], [0.0; HIDDEN]);
        for (sums, patterns) in inputs.chunks_mut(FEATURES).zip(&sample.patterns) {
            for &pattern in patterns {
                sums.iter_mut()
                    .zip(&self.values[usize::from(pattern)])
                    .for_each(|(sum, value)| *sum += value);
            }
        }
        let error = sigmoid(self.head.forward(&mut inputs, &mut hidden)) - sample.target;
        let mut hidden_errors = [0.0; HIDDEN];
        for h in (0..HIDDEN).filter(|&h| hidden[h] > 0.0) {
            hidden_errors[h] = error * self.weights[layout::OUTPUT + h];
            self.gradient[layout::OUTPUT + h] += error * hidden[h];
            self.gradient[layout::HIDDEN_BIAS + h] += hidden_errors[h];
        }
        let mut input_errors = [0.0; INPUTS];
        for i in (0..INPUTS).filter(|&i| inputs[i] > 0.0) {
            input_errors[i] = error * self.weights[layout::BYPASS + i];
            for (index, hidden_error) in (layout::LAYER + i * HIDDEN..).zip(hidden_errors) {
                input_errors[i] += hidden_error * self.weights[index];
                self.gradient[index] += hidden_error * inputs[i];
            }
            self.gradient[layout::BYPASS + i] += error * inputs[i];
            self.gradient[layout::INPUT_BIAS + i] += input_errors[i];
        }
        for (errors, patterns) in input_errors.chunks(FEATURES).zip(&sample.patterns) {
            for &pattern in patterns {
                let gradient = &mut self.pattern_gradient[usize::from(pattern)];
                gradient.iter_mut().zip(errors).for_each(|(sum, error)| *sum += error);
            }
        }
        error * error
    }

    /// Returns the cross-entropy of the chosen move.
    fn learn_promise(&mut self, sample: &Sample) -> f32 {
        let direct = |&[own, other, last, earlier]: &[u16; 4]| {
            let near = |age: usize, class: u16| layout::NEARNESS[age] + usize::from(class);
            [layout::THREAT_PAIR + threat_pair(own, other), near(0, last), near(1, earlier)]
        };
        let odds = |described: &[u16; 4]| {
            let by_side = |side: usize| self.values[usize::from(described[side])][FEATURES + side];
            let rest: f32 = direct(described).map(|index| self.weights[index]).iter().sum();
            (by_side(0) + by_side(1) + rest).exp()
        };
        let odds: Vec<f32> = sample.moves.iter().map(odds).collect();
        let total: f32 = odds.iter().sum();
        for (place, described) in sample.moves.iter().enumerate() {
            let error = odds[place] / total - f32::from(place == 0);
            direct(described).into_iter().for_each(|index| self.gradient[index] += error);
            for (side, &pattern) in described[..2].iter().enumerate() {
                self.pattern_gradient[usize::from(pattern)][FEATURES + side] += error;
            }
        }
        odds.first().map_or(0.0, |chosen| (total / chosen).ln())
    }
}

/// A batch's gradient, and its summed losses for the estimate and the promise.
fn assess(weights: &[f32], factors: &[Vec<usize>], batch: &[Sample]) -> (Vec<f32>, [f32; 2]) {
    let zeros: ByPattern = vec![[0.0; FEATURES + 2]; factors.len()];
    let mut values = zeros.clone();
    each_link(factors, |pattern, number, index| values[pattern][number] += weights[index]);
    let gradient = vec![0.0; layout::END];
    let mut pass =
        Pass { weights, head: Head::new(weights), values, pattern_gradient: zeros, gradient };
    let mut losses = [0.0; 2];
    for sample in batch {
        losses[0] += pass.learn_estimate(sample);
        losses[1] += pass.learn_promise(sample);
    }
    each_link(factors, |pattern, number, index| {
        pass.gradient[index] += pass.pattern_gradient[pattern][number]
    });
    (pass.gradient, losses)
}

/// Fits fresh weights to self-play games by Adam, and returns the text of the weights file.
/// `report` hears each epoch's two mean losses on the twentieth of the games that is held out.
pub fn fit(games: &str, epochs: usize, mut report: impl FnMut([f32; 2])) -> String {
    let (mut training, mut held_out) = (Vec::new(), Vec::new());
    for (number, samples) in games.lines().filter_map(samples_of).enumerate() {
        if number % 20 == 0 { &mut held_out } else { &mut training }.extend(samples);
    }
    let factors: Vec<Vec<usize>> = (0..PATTERNS.shapes.len() as u16).map(factors).collect();
    let mut random = ChaCha8Rng::seed_from_u64(1);
    // Some hundred factors add up to one input, so theirs start smaller and move more slowly.
    let pace = |index: usize| if index < layout::INPUT_BIAS { 0.1 } else { 1.0 };
    let mut weights: Vec<f32> = (0..layout::END)
        .map(|index| random.random_range(-0.1..0.1) * pace(index) * pace(index))
        .collect();
    let mut moments = vec![[0.0f32; 2]; layout::END];
    for epoch in 0..epochs {
        training.shuffle(&mut random);
        let rate = 0.006 * (1.0 - epoch as f32 / epochs as f32).powi(2);
        for batch in training.chunks(BATCH) {
            for (index, slope) in assess(&weights, &factors, batch).0.into_iter().enumerate() {
                let [mean, square] = &mut moments[index];
                *mean += 0.1 * (slope - *mean);
                *square += 0.005 * (slope * slope - *square);
                weights[index] -=
                    rate * (pace(index) * *mean / (square.sqrt() + 1e-3) + 0.01 * weights[index]);
            }
        }
        report(assess(&weights, &factors, &held_out).1.map(|loss| loss / held_out.len() as f32));
    }
    let line = |row: &[f32]| {
        let numbers: Vec<String> =
            row.iter().map(|weight| ((weight * FILE_UNIT).round() as i32).to_string()).collect();
        numbers.join(" ") + "\n"
    };
    weights.chunks(FEATURES).map(line).collect()
}
