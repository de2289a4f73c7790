//! How far a review at its default time can be trusted: `cargo bench --bench review [-- GAMES [FIRST]]`.
//!
//! The levels `club` and `expert` play gomoku from four random stones that look even. Each decisive game is reviewed
//! at the default time, and again at forty times that. The second review stops once it is past the
//! game's turn, since it goes backwards and could not move that any more. Each core takes a game.

use std::ops::Range;
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use piskvorky::engine::{Clock, Engine, Review, Reviewing, Unlimited, Value};
use piskvorky::players::Level;
use piskvorky::rules::{Game, History, Status, Step};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

const USUAL: Duration = Duration::from_millis(250);
const EVEN: Range<f64> = 0.4..0.6;
const FACTOR: u32 = 40;
const PAIRINGS: [[Level; 2]; 3] =
    [[Level::Club, Level::Expert], [Level::Expert, Level::Club], [Level::Expert, Level::Expert]];

struct Timer(Instant, Duration);

impl Clock for Timer {
    fn spent(&self) -> f64 {
        self.0.elapsed().div_duration_f64(self.1)
    }
}

/// Runs out after 100,000 positions, so that every machine picks the same openings.
struct Counter(AtomicU64);

impl Clock for Counter {
    fn spent(&self) -> f64 {
        self.0.load(Relaxed) as f64 / 100_000.0
    }

    fn searched(&self, positions: u64) {
        self.0.fetch_add(positions, Relaxed);
    }
}

fn decisive_game(seed: u64) -> Option<History> {
    let mut history = History::new(Game::GOMOKU);
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    while history.moves().len() < 4 {
        let _ = history
            .play(Game::GOMOKU.cell_at(random.random_range(2..9), random.random_range(2..9))?);
    }
    history.take(Step::Start).ok()?;
    let outlook =
        Engine::new(0).solve(history.position(), &Counter(AtomicU64::new(0))).verdict.score();
    if !EVEN.contains(&outlook) {
        return None;
    }
    let mut engine = Engine::new(seed);
    let levels = PAIRINGS[seed as usize % PAIRINGS.len()];
    while let Some(cell) =
        engine.choose(history.position(), levels[history.moves().len() % 2], &Unlimited)
    {
        history.play(cell).ok()?;
    }
    (history.position().status() == Status::Won).then_some(history)
}

fn review(history: &History, time: Duration, stops_at_the_turn: bool) -> Review {
    let mut engine = Engine::new(1);
    let mut reviewing = Reviewing::new(history);
    while !reviewing.is_done() {
        if stops_at_the_turn && reviewing.has_passed_the_turn() {
            break;
        }
        reviewing.step(&mut engine, || Timer(Instant::now(), time));
    }
    reviewing.finish()
}

/// For each better move of the quick review's, whether the long one, or a search as long, refutes it.
fn refutations(history: &History, quick: &Review, long: &Review) -> Vec<bool> {
    let is_refuted = |(index, better)| {
        let Ok(next) = history.up_to(index).position().after(better) else { return true };
        let search =
            || Engine::new(1).solve(&next, &Timer(Instant::now(), USUAL * FACTOR)).verdict.value();
        match long.moves[index].before.value() {
            Some(Value::Loss) => true,
            // It has searched that move itself, for as long.
            _ if long.moves[index]
                .mistake
                .as_ref()
                .is_some_and(|mistake| mistake.better == better) =>
            {
                false
            }
            _ => search() == Some(Value::Win),
        }
    };
    let mistakes = quick
        .moves
        .iter()
        .enumerate()
        .filter_map(|(index, played)| Some((index, played.mistake.as_ref()?.better)));
    mistakes.map(is_refuted).collect()
}

/// How a game's two reviews compare.
struct Comparison {
    has_same_turn: bool,
    has_same_proof: bool,
    /// For each better move.
    refuted: Vec<bool>,
}

fn compare(history: &History) -> Comparison {
    let start = Instant::now();
    let quick = review(history, USUAL, false);
    let seconds = start.elapsed().as_secs_f64();
    let long = review(history, USUAL * FACTOR, true);
    let refuted = refutations(history, &quick, &long);
    println!(
        "{} moves in {seconds:.1} s: lost with {:?} and {:?}, proven from {:?} and {:?}, better moves refuted {refuted:?}",
        history.moves().len(),
        quick.turning_point(),
        long.turning_point(),
        quick.losing_move,
        long.losing_move,
    );
    Comparison {
        has_same_turn: quick.turning_point() == long.turning_point(),
        has_same_proof: quick.losing_move == long.losing_move,
        refuted,
    }
}

fn main() {
    let mut numbers = std::env::args().filter_map(|word| word.parse().ok());
    let count = numbers.next().unwrap_or(50);
    let first = numbers.next().unwrap_or(0);
    let games = Mutex::new((0..).filter_map(decisive_game).skip(first).take(count));
    let (sender, results) = std::sync::mpsc::channel();
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().map_or(1, usize::from) {
            let sender = sender.clone();
            let games = &games;
            let mut games = std::iter::from_fn(move || games.lock().ok()?.next());
            scope.spawn(move || games.try_for_each(|history| sender.send(compare(&history))));
        }
    });
    let results: Vec<Comparison> = results.try_iter().collect();
    println!(
        "of {count} games, the same move lost in {}, and the proof starts at the same move in {}",
        results.iter().filter(|result| result.has_same_turn).count(),
        results.iter().filter(|result| result.has_same_proof).count()
    );
    let refuted: Vec<bool> = results.into_iter().flat_map(|result| result.refuted).collect();
    println!(
        "of {} better moves, {} are proven to lose",
        refuted.len(),
        refuted.iter().filter(|&&is_refuted| is_refuted).count()
    );
}
