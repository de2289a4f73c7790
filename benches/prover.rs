//! The prover on empty boards, on one thread and on two, beside plain alpha-beta.
//!
//! `cargo bench --bench prover` runs the usual boards; `-- 8,4,4 9,4,4` names others, `one` leaves
//! out the two threads, and `alone` the baseline. It uses only the released library, so the same
//! file measures an older commit beside this one.

#[path = "../tests/suite/plain.rs"]
mod plain;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use piskvorky::engine::{Clock, Engine, Value};
use piskvorky::rules::{Position, RuleError};

const BOARDS: [&str; 7] = ["4,4,4", "5,4,4", "5,5,4", "6,5,4", "6,6,4", "6,6,5", "7,7,5"];
const LONGEST_TRY: Duration = Duration::from_secs(900);
/// Two threads never search the same way twice, so a short proof is repeated.
const MOST_RUNS: usize = 11;
const TIME_FOR_RUNS: Duration = Duration::from_secs(15);
const MOST_PLAIN_NODES: u64 = 20_000_000;

struct Stopwatch {
    start: Instant,
    nodes: AtomicU64,
}

impl Clock for Stopwatch {
    fn spent(&self) -> f64 {
        self.start.elapsed().div_duration_f64(LONGEST_TRY)
    }

    fn searched(&self, positions: u64) {
        self.nodes.fetch_add(positions, Relaxed);
    }
}

struct Run {
    value: Option<Value>,
    time: Duration,
    nodes: u64,
}

fn median_run(position: &Position, threads: usize) -> Run {
    let start = Instant::now();
    let mut runs = Vec::new();
    while runs.len() < MOST_RUNS && start.elapsed() < TIME_FOR_RUNS {
        let clock = Stopwatch { start: Instant::now(), nodes: AtomicU64::new(0) };
        let mut engine = Engine::new(0).with_memory(4 << 30).with_threads(threads);
        let value = engine.solve(position, &clock).verdict.value();
        // The prover reports its nodes in steps of 128.
        runs.push(Run {
            value,
            time: clock.start.elapsed(),
            nodes: clock.nodes.into_inner().max(128),
        });
    }
    runs.sort_by_key(|run| run.time);
    runs.swap_remove(runs.len() / 2)
}

/// Its time, as a cell of the table.
fn baseline(position: &Position, value: Option<Value>) -> String {
    let start = Instant::now();
    let mut plain = plain::Plain::new(position, false);
    plain.most_nodes = MOST_PLAIN_NODES;
    let score = plain.score(position);
    let gave_up = plain.nodes > MOST_PLAIN_NODES;
    assert!(gave_up || value.is_none_or(|value| value as i32 - 1 == score), "the two disagree");
    format!("{}{:.1?}", if gave_up { "> " } else { "" }, start.elapsed())
}

fn main() -> Result<(), RuleError> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let has = |wanted: &str| words.iter().any(|word| word == wanted);
    let named: Vec<&str> =
        words.iter().map(String::as_str).filter(|word| word.contains(',')).collect();
    println!(
        "| board | value | nodes | one thread | two threads | baseline |\n|---|---|--:|--:|--:|--:|"
    );
    for board in if named.is_empty() { &BOARDS[..] } else { &named } {
        let position = Position::new(format!("mnk:{board}").parse()?);
        let Run { value, time, nodes } = median_run(&position, 1);
        let two = (!has("one")).then(|| {
            let two = median_run(&position, 2);
            assert_eq!(two.value, value, "the threads disagree");
            format!("{:.2?} ({:.2}×)", two.time, time.div_duration_f64(two.time))
        });
        let plain = (!has("alone")).then(|| baseline(&position, value));
        let [two, plain] = [two, plain].map(Option::unwrap_or_default);
        let value = value.map_or_else(|| "unknown".to_owned(), |value| value.to_string());
        println!("| {board} | {value} | {nodes} | {time:.2?} | {two} | {plain} |");
    }
    Ok(())
}
