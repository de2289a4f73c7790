//! The prover beside plain alpha-beta, on empty boards and one thread.
//!
//! `cargo bench --bench prover` runs the usual boards; `-- 8,4,4 9,4,4` names others.

#[path = "../tests/suite/plain.rs"]
mod plain;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use piskvorky::engine::{Clock, Engine};
use piskvorky::rules::{Position, RuleError};

const BOARDS: [&str; 7] = ["4,4,4", "5,4,4", "5,5,4", "6,5,4", "6,6,4", "6,6,5", "7,7,5"];
const LONGEST_TRY: Duration = Duration::from_secs(600);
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

fn main() -> Result<(), RuleError> {
    let named: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let boards = if named.is_empty() { BOARDS.map(String::from).to_vec() } else { named };
    println!(
        "| board | value | prover | its nodes | baseline | its nodes | ratio |\n|---|---|--:|--:|--:|--:|--:|"
    );
    for board in boards {
        let position = Position::new(format!("mnk:{board}").parse()?);
        let clock = Stopwatch { start: Instant::now(), nodes: AtomicU64::new(0) };
        let value = Engine::new(0).with_memory(4 << 30).solve(&position, &clock).verdict.value();
        let (time, nodes) = (clock.start.elapsed(), clock.nodes.into_inner());

        let (start, mut plain) = (Instant::now(), plain::Plain::new(&position, false));
        plain.most_nodes = MOST_PLAIN_NODES;
        let score = plain.score(&position);
        let (plain_time, gave_up) = (start.elapsed(), plain.nodes > MOST_PLAIN_NODES);
        assert!(gave_up || value.is_none_or(|value| value as i32 - 1 == score), "the two disagree");

        let (over, ratio) = (if gave_up { "> " } else { "" }, plain_time.div_duration_f64(time));
        let value = value.map_or_else(|| "unknown".to_owned(), |value| value.to_string());
        // The prover reports its nodes in steps of 128.
        let (nodes, plain_nodes) = (nodes.max(128), plain.nodes.min(MOST_PLAIN_NODES));
        println!(
            "| {board} | {value} | {time:.1?} | {nodes} | {over}{plain_time:.1?} | {over}{plain_nodes} | {over}{ratio:.1} |"
        );
    }
    Ok(())
}
