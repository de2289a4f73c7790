//! Goes through a game and finds its mistakes.

use super::clock::{Clock, Portion, Positions};
use super::review::HOPELESS;
use super::tactics::ends_in_a_win;
use super::{
    Certainty, Engine, Estimate, Method, Mistake, Review, ReviewedMove, Solution, Value, Verdict,
    shares,
};
use crate::rules::{Cell, History, Position, Role};

/// An estimate that falls this far marks a likely mistake.
const FAR: f64 = 0.25;
/// A win of at most so many plies is in plain sight: a five, or an open four.
const PLAIN_WIN: u32 = 3;

/// A review under way. It goes from the game's end backwards, so that each proof helps the one
/// before it, and one position at a time, so that many reviews can take turns on one engine.
pub(crate) struct Reviewing {
    /// The game up to the position that was solved last.
    unreviewed: History,
    /// That position's solution.
    later: Option<Solution>,
    /// With its moves from the last backwards.
    review: Review,
    is_decided_to_the_end: bool,
    /// How many stones, from the first, were set up.
    set_up: usize,
}

fn unreviewed(cell: Cell, role: Role) -> ReviewedMove {
    let unknown = Verdict::Estimated(Estimate::EVEN);
    ReviewedMove {
        cell,
        before: unknown,
        after: unknown,
        mistake: None,
        missed_win: Vec::new(),
        role,
        is_reviewed: false,
    }
}

impl Reviewing {
    pub(crate) fn new(history: &History) -> Reviewing {
        let review = Review {
            moves: Vec::new(),
            losing_move: None,
            refutation: Vec::new(),
            winning_reply: None,
        };
        Reviewing {
            unreviewed: history.clone(),
            later: None,
            review,
            is_decided_to_the_end: true,
            set_up: history.set_up(),
        }
    }

    pub(crate) fn steps_left(&self) -> usize {
        self.unreviewed.moves().len() - self.set_up + usize::from(self.later.is_none())
    }

    /// Solves one more position.
    pub(crate) fn step(&mut self, engine: &mut Engine, clock: &dyn Clock) {
        let Some(later) = self.later.take() else {
            self.later = Some(engine.solve(self.unreviewed.position(), clock));
            return;
        };
        let role = self.unreviewed.role(self.unreviewed.moves().len().saturating_sub(1));
        let Some(cell) = self.unreviewed.undo() else { return };
        let after = later.verdict.one_ply_earlier();
        let position = self.unreviewed.position();
        if role == Role::Balancing {
            let solution = engine.solve(position, clock);
            let before = solution.verdict;
            self.review.moves.push(ReviewedMove {
                before,
                after,
                is_reviewed: true,
                ..unreviewed(cell, role)
            });
            self.later = Some(solution);
            return;
        }
        let (solution, mistake) = engine.judge(position, cell, &later, clock);
        let before = solution.verdict;
        self.is_decided_to_the_end &= matches!(after.value(), Some(Value::Win | Value::Loss));
        if self.is_decided_to_the_end
            && after.value() == Some(Value::Loss)
            && before.value() != after.value()
        {
            self.is_decided_to_the_end = false;
            self.review.losing_move = Some(self.unreviewed.moves().len());
            self.review.winning_reply = later.best_move();
            let whole = engine.played_out(position, [&[cell], &later.line[..]].concat());
            self.review.refutation = whole.into_iter().skip(1).collect();
        }
        let missed = before.value() == Some(Value::Win)
            && solution.best_move() != Some(cell)
            && (mistake.is_some()
                || after.score() < 1.0 - HOPELESS
                || before == Verdict::WIN_AT_ONCE && after != before);
        let missed_win =
            if missed { engine.played_out(position, solution.line.clone()) } else { Vec::new() };
        self.review.moves.push(ReviewedMove {
            cell,
            before,
            after,
            mistake,
            missed_win,
            role,
            is_reviewed: true,
        });
        self.later = Some(solution);
    }

    /// Gives up, and distrusts the latest step, whose search was cut short.
    pub(crate) fn abandon(mut self) -> Review {
        if self.review.losing_move == Some(self.unreviewed.moves().len()) {
            self.review = Review {
                losing_move: None,
                refutation: Vec::new(),
                winning_reply: None,
                ..self.review
            };
        }
        let latest = self.review.moves.pop().map(|played| unreviewed(played.cell, played.role));
        self.review.moves.extend(latest);
        self.finish()
    }

    pub(crate) fn finish(mut self) -> Review {
        let rest = self.unreviewed.moves().iter().enumerate().rev();
        self.review
            .moves
            .extend(rest.map(|(index, &cell)| unreviewed(cell, self.unreviewed.role(index))));
        self.review.moves.reverse();
        self.review
    }
}

impl Engine {
    /// Reviews a game from its end backwards, so that each proof helps the one before it.
    /// `clock` is called once for each position, and gives the clock for it.
    pub fn review<C: Clock>(&mut self, history: &History, mut clock: impl FnMut() -> C) -> Review {
        let mut reviewing = Reviewing::new(history);
        while reviewing.steps_left() > 0 {
            reviewing.step(self, &clock());
        }
        reviewing.finish()
    }

    /// A proven line taken on to its winning stone; empty if that is not quickly done.
    fn played_out(&mut self, start: &Position, mut line: Vec<Cell>) -> Vec<Cell> {
        const NODES: u64 = 100_000;
        /// A Treblecross game on more cells is too long to read, and slow to work out.
        const MOST_CELLS: usize = 700;
        let (clock, mut position) = (Positions::up_to(NODES), start.clone());
        let mut played = 0;
        while line[played..].iter().all(|&cell| position.play(cell).is_ok())
            && !position.is_over()
            && position.free_count() <= MOST_CELLS
        {
            played = line.len();
            let rest = self.solve(&position, &clock);
            if rest.verdict.value().is_none() {
                break;
            }
            line.extend(rest.line);
        }
        if ends_in_a_win(start, &line) { line } else { Vec::new() }
    }

    /// Solves the position in which `played` led to `later`, and compares the two.
    fn judge(
        &mut self,
        position: &Position,
        played: Cell,
        later: &Solution,
        clock: &dyn Clock,
    ) -> (Solution, Option<Mistake>) {
        let after = later.verdict.one_ply_earlier();
        let is_large =
            position.free_count() > super::prover::SMALL && Method::of(position) == Method::Search;
        let line_as_played = || [&[played], &later.line[..]].concat();
        let passes_over_a_win =
            after != Verdict::WIN_AT_ONCE && !position.winning_moves(position.mover()).is_empty();
        if after.value() == Some(Value::Win) && is_large && !passes_over_a_win {
            // Another move might win sooner, unless this one wins at once.
            let verdict =
                if after.plies() == Some(1) { after } else { Verdict::proven(Value::Win) };
            return (Solution::new(verdict, line_as_played(), later.reason.clone()), None);
        }
        let mut solution = self.solve(position, &Portion::of(clock, shares::REVIEWED_POSITION));
        let is_unproven = solution.verdict.value().is_none();
        if is_unproven && after.value() == Some(Value::Loss) && solution.best_move() == Some(played)
        {
            // The search has not seen what is known by now of its favourite.
            match self.searcher(position).best_except(played, clock) {
                Some(other) => (solution.verdict, solution.line) = (other.verdict, other.line),
                None => {
                    (solution.verdict, solution.line) =
                        (Verdict::proven(Value::Loss), line_as_played())
                }
            }
        }
        let certainty = match (solution.verdict.value(), after.value()) {
            (Some(before), Some(after)) => (after < before).then_some(Certainty::Proven),
            (None, Some(Value::Loss)) => Some(Certainty::Likely),
            (Some(Value::Win), None)
                if solution.verdict.plies().is_some_and(|plies| plies <= PLAIN_WIN) =>
            {
                Some(Certainty::Likely)
            }
            _ => (solution.verdict.score() - after.score() >= FAR).then_some(Certainty::Likely),
        };
        let better = solution.best_move().filter(|&best| best != played);
        let mistake =
            certainty.zip(better).map(|(certainty, better)| Mistake { certainty, better });
        (solution, mistake)
    }
}
