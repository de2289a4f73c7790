//! Answers one question by three searches in turns, on one thread or on several.
//!
//! The maker-breaker game is the easiest to hold, the best-first search finds most wins, and the
//! depth-first one settles the rest. Any one may be far the quickest.

use std::sync::OnceLock;

use super::search::{ANY_LENGTH, Answer, Question, Rules};
use crate::engine::clock::{Budget, Race, Stopped};
use crate::engine::threads::start_helper;

const FIRST_ROUND: u64 = 256;
/// A shorter proof is over before a helper could be of use.
const NODES_ALONE: u64 = 20_000;

/// The rules under which the attacker is first seen to fail; `None` if it wins.
pub(super) type Defence = Option<Rules>;

/// For a question about the real game, depth first.
pub(super) fn defence(
    search: &mut dyn Answer,
    question: Question,
    threads: usize,
    budget: &mut Budget,
) -> Result<Defence, Stopped> {
    let Some(clock) = budget.only_clock().filter(|_| threads > 1) else {
        return in_turns(search, question, budget);
    };
    if let Some(found) = budget.within(NODES_ALONE, |budget| in_turns(search, question, budget))? {
        return Ok(found);
    }
    let (race, found) = (Race::within(clock), OnceLock::new());
    let run = |search: &mut dyn Answer| {
        if let Ok(defence) = in_turns(search, question, &mut Budget::new(&race, u64::MAX)) {
            found.get_or_init(|| defence);
        }
        race.end();
    };
    std::thread::scope(|scope| {
        for _ in 1..threads {
            let mut fork = search.fork();
            start_helper(scope, move || run(&mut *fork));
        }
        run(search);
    });
    found.into_inner().ok_or_else(|| budget.run_out())
}

fn in_turns(
    search: &mut dyn Answer,
    real: Question,
    budget: &mut Budget,
) -> Result<Defence, Stopped> {
    let by_real_game = |wins: bool| (!wins).then_some(Rules::Real);
    if real.moves != ANY_LENGTH {
        return Ok(by_real_game(search.attacker_wins(real, budget)?));
    }
    let relaxed = Question { rules: Rules::MakerBreaker, ..real };
    let best_first = Question { is_best_first: true, ..real };
    let (mut nodes, mut may_hold) = (FIRST_ROUND, true);
    loop {
        let mut ask = |question: Question, nodes: u64| {
            budget.within(nodes, |budget| search.attacker_wins(question, budget))
        };
        // The longer the maker is seen to get nowhere, the less the real game is worth.
        let real_nodes = if may_hold { nodes.min(nodes.isqrt() * 32) } else { nodes };
        if let Some(wins) = ask(real, real_nodes)? {
            return Ok(by_real_game(wins));
        }
        if may_hold {
            match ask(relaxed, nodes.saturating_mul(8))? {
                Some(false) => return Ok(Some(Rules::MakerBreaker)),
                Some(true) => may_hold = false,
                None => {}
            }
        }
        if let Some(wins) = ask(best_first, if may_hold { nodes / 4 } else { nodes })? {
            return Ok(by_real_game(wins));
        }
        nodes = nodes.saturating_mul(2);
    }
}
