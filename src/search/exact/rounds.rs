//! Answers one question by three searches in turns, on one thread or on several.
//!
//! The maker-breaker game is the easiest to hold, the best-first search finds most wins, and the
//! depth-first one settles the rest. Any one may be far the quickest.

use std::sync::OnceLock;

use super::search::{ANY_LENGTH, Question, Rules, Solver};
use crate::search::limits::clock::{Budget, SharedStop, Stopped};
use crate::search::limits::threads::start_helper;

const FIRST_ROUND: u64 = 256;
/// A shorter proof is over before a helper could be of use.
const NODES_ALONE: u64 = 20_000;

/// The rules under which the attacker is first seen to fail; `None` if it wins.
pub type Defence = Option<Rules>;

/// What a thread does once the maker is seen to win. Two searches side by side waste less than one
/// that is shared.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Share {
    Both,
    DepthFirst,
    BestFirst,
}

/// For a question about the real game, depth first.
pub fn defence(
    search: &mut dyn Solver,
    question: Question,
    threads: usize,
    budget: &mut Budget,
) -> Result<Defence, Stopped> {
    let Some(clock) = budget.only_clock().filter(|_| threads > 1) else {
        return in_turns(search, question, Share::Both, budget);
    };
    if let Some(found) =
        budget.within(NODES_ALONE, |budget| in_turns(search, question, Share::Both, budget))?
    {
        return Ok(found);
    }
    let race = SharedStop::within(clock);
    let found = OnceLock::new();
    let run = |search: &mut dyn Solver, thread: usize| {
        let share = [Share::BestFirst, Share::DepthFirst][thread % 2];
        if let Ok(defence) = in_turns(search, question, share, &mut Budget::new(&race, u64::MAX)) {
            found.get_or_init(|| defence);
        }
        race.end();
    };
    std::thread::scope(|scope| {
        for thread in 1..threads {
            let mut fork = search.fork();
            start_helper(scope, move || run(&mut *fork, thread));
        }
        run(search, 0);
    });
    found.into_inner().ok_or_else(|| budget.run_out())
}

fn in_turns(
    search: &mut dyn Solver,
    real: Question,
    share: Share,
    budget: &mut Budget,
) -> Result<Defence, Stopped> {
    let by_real_game = |wins: bool| (!wins).then_some(Rules::Real);
    if real.moves != ANY_LENGTH {
        return Ok(by_real_game(search.attacker_wins(real, budget)?));
    }
    let relaxed = Question { rules: Rules::MakerBreaker, ..real };
    let best_first = Question { is_best_first: true, ..real };
    let mut ask = |question: Question, nodes: u64| {
        budget.within(nodes, |budget| search.attacker_wins(question, budget))
    };
    let mut nodes = FIRST_ROUND;
    loop {
        // The longer the maker is seen to get nowhere, the less the real game is worth.
        if let Some(wins) = ask(real, nodes.min(nodes.isqrt() * 32))? {
            return Ok(by_real_game(wins));
        }
        match ask(relaxed, nodes.saturating_mul(8))? {
            Some(false) => return Ok(Some(Rules::MakerBreaker)),
            Some(true) => break,
            None => {}
        }
        if let Some(wins) = ask(best_first, nodes / 8)? {
            return Ok(by_real_game(wins));
        }
        nodes = nodes.saturating_mul(2);
    }
    loop {
        // A best-first node takes about three times as long, so the two have about equal time.
        for (part, question, nodes) in
            [(Share::DepthFirst, real, nodes), (Share::BestFirst, best_first, nodes / 4)]
        {
            let is_mine = share == part || share == Share::Both;
            if is_mine && let Some(wins) = ask(question, nodes)? {
                return Ok(by_real_game(wins));
            }
        }
        nodes = nodes.saturating_add(nodes / 2);
    }
}
