//! Positions searched a second, on one thread: `cargo bench --bench nodes [-- WORK]`.
//!
//! It uses only the released library, so the same file measures an older commit beside this one.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Instant;

use piskvorky::engine::{Clock, Engine};
use piskvorky::players::Level;
use piskvorky::rules::{History, Position, RuleError};

const NODES: u64 = 2_000_000;
const ROUNDS: usize = 5;
/// A search that sees the end stops early. `site.js` uses the same position.
const UNDECIDED: &str = "h7 c8 c9 e8";

struct Counter(AtomicU64);

impl Clock for Counter {
    fn spent(&self) -> f64 {
        self.0.load(Relaxed) as f64 / NODES as f64
    }

    fn searched(&self, positions: u64) {
        self.0.fetch_add(positions, Relaxed);
    }
}

type Work = fn(&Position, &Counter);

const SOLVE: Work = |position, counter| _ = Engine::new(1).solve(position, counter);
const CHOOSE: Work = |position, counter| _ = Engine::new(1).choose(position, Level::Best, counter);

/// The thousands of positions a second in working on these move lists.
fn speed(work: Work, game: &str, lists: &[&str]) -> Result<f64, RuleError> {
    let start = Instant::now();
    let mut nodes = 0;
    for list in lists {
        let history = History::from_move_list(game.parse()?, list)?;
        let counter = Counter(AtomicU64::new(0));
        work(history.position(), &counter);
        nodes += counter.0.into_inner();
    }
    Ok(nodes as f64 / start.elapsed().as_secs_f64() / 1000.0)
}

fn main() -> Result<(), RuleError> {
    let rows = include_str!("../tests/data/decided.tsv").lines().step_by(6);
    let decided: Vec<&str> = rows.filter_map(|row| row.rsplit('\t').next()).collect();
    let works = [
        ("a move", CHOOSE, "gomoku", &[UNDECIDED][..]),
        ("alpha-beta", SOLVE, "gomoku", &[UNDECIDED]),
        ("threat proofs", SOLVE, "gomoku", &decided),
        ("prover", SOLVE, "mnk:8,4,4", &[""]),
    ];
    let named: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let is_wanted = |name: &str| named.is_empty() || named.iter().any(|wanted| wanted == name);
    for (name, work, game, lists) in works.into_iter().filter(|(name, ..)| is_wanted(name)) {
        let speeds =
            (0..ROUNDS).map(|_| speed(work, game, lists)).collect::<Result<Vec<f64>, _>>()?;
        println!("{name}: {:.0} thousand a second", speeds.into_iter().fold(0.0, f64::max));
    }
    Ok(())
}
