//! Depth-first proof-number search, which goes on where the least work seems left.
//!
//! Its numbers only steer. A move counts as settled once this very visit has seen its outcome.

use super::moves::Progress;
use super::{Mode, Node, Outcome, Search};
use crate::search::exact::bits::Bits;
use crate::search::exact::proof_numbers::{Outset, ProofNumbers};
use crate::search::exact::table::move_name;
use crate::search::limits::clock::{Budget, Stopped};

/// A move is searched until it needs so many times the work of the next best.
const PATIENCE: f32 = 2.0;
/// Against rounding, which might leave a move no room to change its numbers.
const SLACK: f32 = 1.01;
/// After so many nodes in a branch, other threads may have changed the rest.
const NODES_UNTIL_STALE: u64 = 16;
/// By mover: how much harder a move looks while another thread is in it.
const CROWDING: [f32; 2] = [1.0, 3.0];

#[derive(Clone, Copy)]
pub(super) struct Branch<B> {
    cell: B,
    /// In the table's notes, and among the threads.
    name: u64,
    work: ProofNumbers,
}

/// The branch to go on with.
struct Choice {
    index: usize,
    /// That of the whole node.
    work: ProofNumbers,
    /// The mover's, in the next best branch.
    runner_up: f32,
}

impl<B: Bits> Search<B> {
    /// Searches the candidates from `start` on, until the work left for a side reaches its limit.
    pub(super) fn search_best_first(
        &mut self,
        node: Node<B>,
        (hash, start): (u64, usize),
        progress: Progress<B>,
        limits: ProofNumbers,
        budget: &mut Budget,
    ) -> Result<Outcome<B>, Stopped> {
        let lines = &self.plies[node.ply];
        let first = self.branches.len();
        let is_quiet = progress.relevant == lines.free;
        let outset = Outset::of(lines, &self.survey, node.mover, node.ply, is_quiet);
        // One look at the node's own note saves one for each move, the first time.
        let is_new = self.table.noted(hash).is_none();
        for (rank, &(_, cell)) in self.candidates[start..].iter().enumerate() {
            let name = move_name(hash, cell);
            let noted = if is_new { None } else { self.table.noted(name) };
            let work = noted.unwrap_or_else(|| outset.guess(rank, cell));
            self.branches.push(Branch { cell, name, work });
        }
        let before = budget.used();
        let result = self.search_branches(node, first, progress, limits, budget);
        if let (Ok(Outcome::Open(work)), true) = (result, budget.used() > before) {
            self.table.note(hash, work);
        }
        self.branches.truncate(first);
        result
    }

    fn search_branches(
        &mut self,
        node: Node<B>,
        first: usize,
        mut progress: Progress<B>,
        limits: ProofNumbers,
        budget: &mut Budget,
    ) -> Result<Outcome<B>, Stopped> {
        let mover = node.mover;
        let other = !node.mover;
        let mut last = budget.used();
        while let Some(choice) =
            self.choose(node, first, progress.relevant, budget.used() - last > NODES_UNTIL_STALE)
        {
            last = budget.used();
            let branch = self.branches[choice.index];
            // Only failures are left once one is chosen, and those have to be seen again.
            let mut next = ProofNumbers::UNLIMITED;
            if !branch.work.has_failed(mover) {
                if choice.work.reaches(limits) {
                    return Ok(Outcome::Open(choice.work));
                }
                next.0[mover] = limits.0[mover].min(choice.runner_up * PATIENCE);
                next.0[other] =
                    (limits.0[other] - choice.work.0[other] + branch.work.0[other]) * SLACK;
            }
            let next = Node { mode: Mode::BestFirst(next), ..node };
            match self.play_in_sight(next, branch.cell, branch.name, budget) {
                // The way back leaves the numbers up to date for the next round.
                Err(Stopped) if !self.team.is_unwinding() => return Ok(Outcome::Open(choice.work)),
                Err(Stopped) => return Err(Stopped),
                Ok(Outcome::Open(work)) => {
                    self.branches[choice.index].work = work;
                    self.table.note(branch.name, work);
                }
                Ok(after) => {
                    let before = progress.relevant;
                    if let Some(outcome) = self.take_in(node, branch.cell, after, &mut progress) {
                        return Ok(outcome);
                    }
                    self.note_failures(node, first, branch.cell, before & !progress.relevant);
                }
            }
        }
        Ok(progress.outcome)
    }

    /// The mover needs one branch and the other side all; `None` if no relevant one is left.
    fn choose(
        &mut self,
        node: Node<B>,
        first: usize,
        relevant: B,
        is_stale: bool,
    ) -> Option<Choice> {
        let mover = node.mover;
        let other = !node.mover;
        let mut best = None::<(usize, f32)>;
        let mut runner_up = f32::INFINITY;
        let mut sum = 0.0;
        let mut most = 0.0_f32;
        let branches = self.branches.iter_mut().enumerate().skip(first);
        for (index, branch) in branches.filter(|(_, branch)| relevant.meets(branch.cell)) {
            let mut factor = 1.0;
            if let Some(busy) = self.team.others() {
                if is_stale {
                    branch.work = self.table.noted(branch.name).unwrap_or(branch.work);
                }
                factor = if busy.has(branch.name) { CROWDING[mover] } else { 1.0 };
            }
            sum += branch.work.0[other];
            most = most.max(branch.work.0[other]);
            let cost = branch.work.0[mover] * factor;
            runner_up = runner_up.min(best.map_or(f32::INFINITY, |(_, least)| cost.max(least)));
            if best.is_none_or(|(_, least)| cost < least) {
                best = Some((index, cost));
            }
        }
        let (index, _) = best?;
        let work = ProofNumbers::of_node(mover, self.branches[index].work.0[mover], sum, most);
        Some(Choice { index, work, runner_up })
    }

    /// For a move that has failed, and those that its outcome has settled with it.
    fn note_failures(&mut self, node: Node<B>, first: usize, searched: B, settled: B) {
        for branch in self.branches[first..].iter().filter(|branch| settled.meets(branch.cell)) {
            self.table.note(branch.name, ProofNumbers::failed(node.mover, branch.cell == searched));
        }
    }
}
