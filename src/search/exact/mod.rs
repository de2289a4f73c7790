//! Exact values for grids on which at most 256 free cells still matter.
//!
//! `search` answers one kind of question: can this side force a win in so many moves? Values,
//! distances and best moves are put together from those answers here.

mod all_moves;
mod bits;
mod layout;
mod lines;
mod order;
mod pairing;
mod parts;
mod proof_numbers;
mod role;
mod rough;
mod rounds;
mod search;
mod table;
#[cfg(test)]
mod tests;
mod wide;

pub use self::bits::Bits;
pub use self::layout::Layout;
use self::layout::open_lines;
pub use self::lines::{Line, Lines};
use self::pairing::Pairing;
pub use self::parts::Parts;
pub use self::role::Role;
use self::rounds::Defence;
use self::search::{ANY_LENGTH, Question, Search};
pub use self::search::{Answer, Rules, Solver, Standing};
pub use self::wide::Wide;
use super::limits::clock::{Budget, Stopped};
use super::shallow::rating;
use super::side::Side;
use super::{Finding, Unlimited, Verdict};
use crate::rules::{Cell, Mark, Position, Status, Value};

/// Up to this many free cells, distances and lines are worked out whatever they cost.
pub const SMALL: usize = 20;

/// A position that follows from the prover's root.
#[derive(Clone)]
struct PathPosition {
    position: Position,
    path: Vec<Option<usize>>,
}

pub struct Prover {
    root: PathPosition,
    cells: Vec<Cell>,
    search: Box<dyn Solver>,
    threads: usize,
}

impl Prover {
    /// Of those that still matter.
    pub const MOST_CELLS: usize = Wide::CAPACITY;
    /// With more, it has a chance only where few lines are left or K is large.
    pub const MANY_CELLS: usize = u128::CAPACITY;
    /// With no more, a proof is likely.
    pub const FEW_CELLS: usize = u64::CAPACITY;

    /// A prover on one thread, for a grid position in which a move is due, unless that is too large.
    pub fn new(position: &Position, bytes: usize) -> Option<Prover> {
        let layout = Layout::of(position, Prover::MOST_CELLS)?;
        Some(Prover::of_layout(position, layout, position.mover().into(), bytes))
    }

    /// For a layout that may hold only some of the position's lines.
    fn of_layout(position: &Position, layout: Layout, mover: Side, bytes: usize) -> Prover {
        let search: Box<dyn Solver> = match layout.cells.len() {
            ..=64 => Box::new(Search::<u64>::new(&layout, mover, bytes)),
            65..=128 => Box::new(Search::<u128>::new(&layout, mover, bytes)),
            _ => Box::new(Search::<Wide>::new(&layout, mover, bytes)),
        };
        let root = PathPosition { position: position.clone(), path: Vec::new() };
        Prover { root, cells: layout.cells, search, threads: 1 }
    }

    /// They all work on each long proof that only a clock limits.
    pub fn with_threads(self, threads: usize) -> Prover {
        Prover { threads, ..self }
    }

    /// One for another thread, with the same table.
    pub fn fork(&mut self) -> Prover {
        let root = self.root.clone();
        let cells = self.cells.clone();
        Prover { root, cells, search: self.search.fork(), threads: 1 }
    }

    /// The cells that still matter. The solver numbers them by their place here.
    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn root(&self) -> &Position {
        &self.root.position
    }

    pub fn solver(&mut self) -> &mut dyn Solver {
        &mut *self.search
    }

    /// The rules under which the defender holds after some moves, if it does.
    pub fn defence_after(
        &mut self,
        moves: &[Cell],
        attacker: Mark,
        budget: &mut Budget,
    ) -> Result<Defence, Stopped> {
        self.defence(&self.after_all(moves), attacker, ANY_LENGTH, budget)
    }

    /// The position after a legal move.
    fn after(&self, at: &PathPosition, cell: Cell) -> PathPosition {
        let mut next = at.clone();
        if next.position.play(cell).is_ok() {
            next.path.push(self.cells.binary_search(&cell).ok());
        }
        next
    }

    fn can_win(
        &mut self,
        at: &PathPosition,
        attacker: Mark,
        moves: u8,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        if at.position.is_over() || moves == 0 {
            return Ok(at.position.status() == Status::Won && at.position.opponent() == attacker);
        }
        Ok(self.defence(at, attacker, moves, budget)?.is_none())
    }

    fn defence(
        &mut self,
        at: &PathPosition,
        attacker: Mark,
        moves: u8,
        budget: &mut Budget,
    ) -> Result<Defence, Stopped> {
        let path = &at.path;
        let attacker = Side::from(attacker);
        let question = Question { path, attacker, moves, is_best_first: false, rules: Rules::Real };
        rounds::defence(&mut *self.search, question, self.threads, budget)
    }

    /// For legal moves, none of which ends the game.
    fn after_all(&self, moves: &[Cell]) -> PathPosition {
        moves.iter().fold(self.root.clone(), |at, &cell| self.after(&at, cell))
    }

    pub fn wins_after(
        &mut self,
        moves: &[Cell],
        attacker: Mark,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        self.can_win(&self.after_all(moves), attacker, ANY_LENGTH, budget)
    }

    /// Whether it is known that a side would win if the other only blocked.
    pub fn has_makers_win(&mut self) -> bool {
        Side::BOTH.into_iter().any(|attacker| {
            let moves = ANY_LENGTH;
            let rules = Rules::MakerBreaker;
            let question = Question { path: &[], attacker, moves, is_best_first: false, rules };
            self.search.attacker_wins(question, &mut Budget::new(&Unlimited, 100)) == Ok(true)
        })
    }

    pub fn root_value(&mut self, budget: &mut Budget) -> Result<Value, Stopped> {
        self.value(&self.root.clone(), Value::Loss, budget)
    }

    /// The mover's value, given that it is at least `floor`.
    fn value(
        &mut self,
        at: &PathPosition,
        floor: Value,
        budget: &mut Budget,
    ) -> Result<Value, Stopped> {
        Ok(if floor == Value::Win || self.can_win(at, at.position.mover(), ANY_LENGTH, budget)? {
            Value::Win
        } else if floor == Value::Loss
            && self.can_win(at, at.position.opponent(), ANY_LENGTH, budget)?
        {
            Value::Loss
        } else {
            Value::Draw
        })
    }

    /// The nodes to spare for what is not needed to know the value.
    fn spare_nodes(&self) -> u64 {
        if self.root.position.free_count() <= SMALL { u64::MAX } else { 60_000 }
    }

    /// The verdict for a known value, with the distance if that is cheap enough.
    fn measure(&mut self, at: &PathPosition, value: Value, budget: &mut Budget) -> Verdict {
        let winner = match value {
            Value::Draw => return Verdict::proven(value),
            Value::Win => at.position.mover(),
            Value::Loss => at.position.opponent(),
        };
        let distance = budget.within(self.spare_nodes(), |budget| {
            let mut moves = 0;
            while !self.can_win(at, winner, moves, budget)? {
                moves += 1;
            }
            Ok(2 * u32::from(moves) - u32::from(value == Value::Win))
        });
        Verdict::Proven { value, plies: distance.ok().flatten() }
    }

    /// A move that achieves the verdict; an early one in `order`, unless a later is far cheaper.
    fn achieving(
        &mut self,
        at: &PathPosition,
        verdict: Verdict,
        order: &[Cell],
        budget: &mut Budget,
    ) -> Result<Cell, Stopped> {
        let mover = at.position.mover();
        let opponent = at.position.opponent();
        let moves_after = verdict.plies().map(|plies| ((plies - 1) / 2) as u8);
        let (attacker, moves, wanted) = match (verdict.value(), moves_after) {
            (Some(Value::Win), moves) => (mover, moves.unwrap_or(ANY_LENGTH), true),
            (Some(Value::Loss), moves) => (opponent, moves.unwrap_or(0), false),
            _ => (opponent, ANY_LENGTH, false),
        };
        let mut open = order.to_vec();
        let mut nodes = self.spare_nodes() / 32;
        while !open.is_empty() {
            for cell in std::mem::take(&mut open) {
                let next = self.after(at, cell);
                match budget.within(nodes, |budget| self.can_win(&next, attacker, moves, budget))? {
                    Some(wins) if wins == wanted => return Ok(cell),
                    Some(_) => {}
                    None => open.push(cell),
                }
            }
            nodes = nodes.saturating_mul(2);
        }
        Err(Stopped)
    }

    /// The root's verdict, and a best move: the first such in the order that `order` gives.
    pub fn best(
        &mut self,
        order: impl FnOnce(Value) -> Vec<Cell>,
        budget: &mut Budget,
    ) -> Result<(Verdict, Cell), Stopped> {
        let root = self.root.clone();
        let value = self.value(&root, Value::Loss, budget)?;
        let verdict = self.measure(&root, value, budget);
        Ok((verdict, self.achieving(&root, verdict, &order(value), budget)?))
    }

    /// The root's verdict, with best play as far as it comes cheaply.
    pub fn solve(&mut self, budget: &mut Budget) -> Result<Finding, Stopped> {
        let mut at = self.root.clone();
        let (verdict, first) = self.best(|_| rating::ranked(&at.position), budget)?;
        let mut line = vec![first];
        let mut current = verdict;
        // The line is a luxury, so it may stop short.
        let _: Result<Option<()>, Stopped> = budget.within(self.spare_nodes(), |budget| {
            loop {
                at = self.after(&at, line[line.len() - 1]);
                let (Some(value), false) = (current.value(), at.position.is_over()) else {
                    return Ok(());
                };
                current = Verdict::Proven {
                    value: -value,
                    plies: current.plies().map(|plies| plies - 1),
                };
                line.push(self.achieving(&at, current, &rating::ranked(&at.position), budget)?);
            }
        });
        Ok(Finding { verdict, line })
    }

    /// Whether it is proven within the budget that a side cannot force a win.
    pub fn cannot_win(&mut self, attacker: Mark, budget: &mut Budget) -> bool {
        self.can_win(&self.root.clone(), attacker, ANY_LENGTH, budget) == Ok(false)
    }
}

/// Whether a side has no line that it could fill with the moves that it has left.
pub fn is_shut_out(position: &Position, mark: Mark) -> bool {
    let moves_left = (position.free_count() + usize::from(position.mover() == mark)) / 2;
    open_lines(position, mark).iter().all(|[free, _]| free.len() > moves_left)
}

/// Pairs of free cells that stop every line of `attacker`'s, if a short search finds them.
pub fn find_pairing(position: &Position, attacker: Mark) -> Option<Vec<[Cell; 2]>> {
    let layout = Layout::of(position, Prover::MOST_CELLS)?;
    let lines = &layout.lines[Side::from(attacker)];
    let lines = lines.iter().map(|line| Wide::of(line.cells.iter().copied()));
    let mut pairing = Pairing::new();
    if pairing.attempt(lines, 100, u32::MAX) > 0 {
        return None;
    }
    let named = |pair: [usize; 2]| pair.map(|cell| layout.cells[cell]);
    let mut pairs: Vec<[Cell; 2]> = pairing.numbered_pairs().map(named).collect();
    pairs.sort_unstable();
    Some(pairs)
}
