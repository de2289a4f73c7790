//! Which of a node's moves are searched, and in which order.

use super::exchanges::LARGEST_SHORTFALL;
use super::{ANY_LENGTH, LONGEST_CHAIN, Mode, Node, Outcome, Rules, Search};
use crate::search::exact::bits::Bits;
use crate::search::exact::order;
use crate::search::exact::role::Role::{Attacker, Defender};
use crate::search::exact::table::move_name;
use crate::search::limits::clock::{Budget, Stopped};

/// By mover: the first moves, which tend to settle a node, and so are every thread's to search.
const MOVES_FOR_ALL: [usize; 2] = [1, 2];
/// With more, a node is seldom symmetric.
const MOST_MARKS_FOR_IMAGES: u32 = 6;

/// What the moves so far have shown, none of which gave the mover its way.
pub(super) struct Progress<B> {
    /// The cells that may still fare better.
    pub(super) relevant: B,
    pub(super) outcome: Outcome<B>,
}

impl<B: Bits> Search<B> {
    /// `hint` is a move that did well here before, and `shortfall` that of the node's pairing if
    /// one was tried.
    pub(super) fn try_moves(
        &mut self,
        node: Node<B>,
        hash: u64,
        hint: B,
        shortfall: u32,
        budget: &mut Budget,
    ) -> Result<Outcome<B>, Stopped> {
        let lines = &self.plies[node.ply];
        let mut progress =
            Progress { relevant: lines.free, outcome: Outcome::won_by(!node.mover, B::NONE) };
        // For the defender this asks what a pass would lose to, and so which cells can help.
        if self.monotone
            && let Some(zone) = lines.forcing_chain([B::NONE; 2], node.moves.min(LONGEST_CHAIN))
        {
            progress = Progress { relevant: zone, outcome: Outcome::Wins { zone } };
            if node.mover == Attacker {
                return Ok(progress.outcome);
            }
        }
        let start = self.candidates.len();
        self.list_moves(node, progress.relevant, hint);
        self.drop_mirror_images(node, start);
        let is_nearly_paired = self.monotone && (1..=LARGEST_SHORTFALL).contains(&shortfall);
        let result = match node.mode {
            Mode::BestFirst(limits) => {
                self.search_best_first(node, (hash, start), progress, limits, budget)
            }
            _ if is_nearly_paired => self
                .try_exchanges(node, start, &mut progress, budget)
                .and_then(|()| self.search_in_order(node, (hash, start), progress, budget)),
            _ => self.search_in_order(node, (hash, start), progress, budget),
        };
        self.candidates.truncate(start);
        result
    }

    /// Adds the moves that need a search to `candidates`, the likeliest first.
    pub(super) fn list_moves(&mut self, node: Node<B>, relevant: B, hint: B) {
        let lines = &self.plies[node.ply];
        let choices = if self.monotone {
            self.survey.undominated(lines.free)
        } else {
            // Cells on no line and beside none are all the same way to pass, so one will do.
            let all = lines.of.iter().flatten();
            let touched = all.fold(B::NONE, |cells, line| cells | line.cells | line.flanks);
            lines.free & !(lines.free & !touched).without_first()
        };
        let has_killer = self.rules == Rules::Real || node.mover == Defender;
        let killer = if has_killer { self.killers[node.ply] } else { B::NONE };
        let merit = order::merit(lines, &self.survey, node.mover, killer);
        // The merit and the cell in one number, which sorts far faster.
        let rated = |cell: usize| {
            let merit = if B::single(cell) == hint { u32::MAX } else { merit(cell) };
            !merit << 8 | cell as u32
        };
        self.rated.clear();
        self.rated.extend((choices & relevant).cells().map(rated));
        self.rated.sort_unstable();
        self.candidates
            .extend(self.rated.iter().map(|&rated| (0, B::single(rated as usize % 256))));
    }

    fn search_in_order(
        &mut self,
        node: Node<B>,
        (hash, start): (u64, usize),
        mut progress: Progress<B>,
        budget: &mut Budget,
    ) -> Result<Outcome<B>, Stopped> {
        if node.mover == Defender
            && let Some(outcome) = self.glance_at_defences(node, (hash, start), budget)?
        {
            return Ok(outcome);
        }
        let may_wait = start + MOVES_FOR_ALL[node.mover]..self.candidates.len();
        for index in start.. {
            let Some(&(_, cell)) = self.candidates.get(index) else { break };
            if !progress.relevant.meets(cell) {
                continue;
            }
            let name = move_name(hash, cell);
            if may_wait.contains(&index) && self.team.others().is_some_and(|busy| busy.has(name)) {
                self.candidates.push(self.candidates[index]);
                continue;
            }
            let after = self.play_in_sight(node, cell, name, budget)?;
            if let Some(outcome) = self.take_in(node, cell, after, &mut progress) {
                return Ok(outcome);
            }
        }
        Ok(progress.outcome)
    }

    /// The node's outcome, if that after a move settles it.
    pub(super) fn take_in(
        &mut self,
        node: Node<B>,
        cell: B,
        after: Outcome<B>,
        progress: &mut Progress<B>,
    ) -> Option<Outcome<B>> {
        if after.suits(node.mover) {
            if self.rules == Rules::Real {
                self.killers[node.ply] = cell;
            }
            self.good_cell = cell;
            return Some(match after {
                Outcome::Wins { zone } => Outcome::Wins { zone: zone | cell },
                other => other,
            });
        }
        progress.relevant &= !cell;
        match (after, &mut progress.outcome) {
            (Outcome::Wins { zone: needed }, Outcome::Wins { zone })
                if self.rules == Rules::MakerBreaker =>
            {
                // Any block outside the cells that this win needs loses to the same win.
                progress.relevant &= needed;
                *zone |= needed;
            }
            // Not so where a move can spoil a line by an overline: the defence ignores that line.
            (Outcome::Holds { spare }, _) if node.moves == ANY_LENGTH && self.monotone => {
                progress.relevant &= !spare;
            }
            _ => {}
        }
        None
    }

    /// Of the candidates that a symmetry of the node maps to each other, keeps the first.
    fn drop_mirror_images(&mut self, node: Node<B>, start: usize) {
        // A maker's zone has to cover the images too.
        let needs_all = self.rules == Rules::MakerBreaker && node.mover == Defender;
        if needs_all
            || (node.marks[Attacker] | node.marks[Defender]).count() > MOST_MARKS_FOR_IMAGES
        {
            return;
        }
        let image = |symmetry: &[usize], set: B| B::of(set.cells().map(|cell| symmetry[cell]));
        let keeps_marks =
            |symmetry: &&Vec<usize>| node.marks.map(|set| image(symmetry, set)) == node.marks;
        let symmetries: Vec<_> = self.symmetries.iter().filter(keeps_marks).collect();
        let mut seen = B::NONE;
        let is_image = |&mut (_, cell): &mut (u32, B)| {
            let was_seen = seen.meets(cell);
            symmetries.iter().for_each(|symmetry| seen |= image(symmetry, cell));
            was_seen
        };
        self.candidates.extract_if(start.., is_image).for_each(drop);
    }
}
