//! What the search can be asked, whatever the size of its sets.

use super::{ANY_LENGTH, LONGEST_CHAIN, Node, REGROUPINGS, Rules, Search};
use crate::engine::clock::{Budget, Stopped};
use crate::engine::prover::bits::Bits;
use crate::engine::prover::lines::{Line, Lines};
use crate::engine::prover::order;
use crate::engine::prover::role::Role::{self, Attacker, Defender};
use crate::engine::side::Side;

/// One question about the position after some moves from the root.
#[derive(Clone, Copy)]
pub(in crate::engine::prover) struct Question<'a> {
    /// The cells played; `None` for one that does not matter. None of them completes a line.
    pub(in crate::engine::prover) path: &'a [Option<usize>],
    pub(in crate::engine::prover) attacker: Side,
    /// How many more moves the attacker may make.
    pub(in crate::engine::prover) moves: u8,
    pub(in crate::engine::prover) rules: Rules,
}

/// A position as a certificate's writer has it.
pub(in crate::engine::prover) struct Standing<B> {
    pub(in crate::engine::prover) lines: Lines<B>,
    /// By role, those made since the root.
    pub(in crate::engine::prover) marks: [B; 2],
    pub(in crate::engine::prover) mover: Role,
    pub(in crate::engine::prover) attacker: Side,
    pub(in crate::engine::prover) rules: Rules,
}

pub(in crate::engine::prover) trait Answer: Send {
    fn attacker_wins(&mut self, question: Question, budget: &mut Budget) -> Result<bool, Stopped>;
    /// A move with which the mover gets its way.
    fn good_move(
        &mut self,
        standing: &Standing<u128>,
        budget: &mut Budget,
    ) -> Result<Option<usize>, Stopped>;
    /// Whether the attacker, to move, wins by threats alone.
    fn has_chain(&mut self, standing: &Standing<u128>) -> bool;
    /// The moves that the search would try, in its order.
    fn moves(&mut self, standing: &Standing<u128>) -> Vec<usize>;
    /// Pairs that stop all the attacker's lines.
    fn pairs(&mut self, standing: &Standing<u128>) -> Option<Vec<[usize; 2]>>;
}

impl<B: Bits> Search<B> {
    /// Makes a position the search's root.
    fn take(&mut self, standing: &Standing<u128>) -> Node<B> {
        let root = &mut self.plies[0];
        root.free = B::narrowed(standing.lines.free);
        for (lines, wide) in root.of.iter_mut().zip(&standing.lines.of) {
            let narrowed = |line: &Line<u128>| Line {
                cells: B::narrowed(line.cells),
                flanks: B::narrowed(line.flanks),
            };
            lines.clear();
            lines.extend(wide.iter().map(narrowed));
        }
        self.monotone = root.of.iter().flatten().all(|line| line.flanks.is_empty());
        (self.rules, self.attacker) = (standing.rules, standing.attacker);
        self.candidates.clear();
        let marks = standing.marks.map(B::narrowed);
        Node { ply: 0, mover: standing.mover, moves: ANY_LENGTH, marks, glance: false }
    }

    /// For a root that was settled without a move: by the potential, or by a chain of threats.
    fn find_good_move(
        &mut self,
        standing: &Standing<u128>,
        budget: &mut Budget,
    ) -> Result<Option<usize>, Stopped> {
        let (mut open, mut nodes) = (self.moves(standing), 4);
        let threats = self.plies[0].threatening_cells(Attacker);
        open.sort_by_key(|&cell| standing.mover == Attacker && !threats.meets(B::single(cell)));
        while !open.is_empty() {
            for cell in std::mem::take(&mut open) {
                let node = self.take(standing);
                match budget.within(nodes, |budget| self.play(node, B::single(cell), budget))? {
                    Some(outcome) if outcome.is_some() == (node.mover == Attacker) => {
                        return Ok(Some(cell));
                    }
                    Some(_) => {}
                    None => open.push(cell),
                }
            }
            nodes = nodes.saturating_mul(2);
        }
        Ok(None)
    }
}

impl<B: Bits> Answer for Search<B> {
    fn attacker_wins(&mut self, question: Question, budget: &mut Budget) -> Result<bool, Stopped> {
        let Question { path, attacker, moves, rules } = question;
        let mut lines = self.root.clone();
        if attacker == Side::O {
            lines.of.reverse();
        }
        if rules == Rules::MakerBreaker {
            lines.of[Defender].clear();
            // Letting overlines win only helps the attacker.
            lines.of[Attacker].iter_mut().for_each(|line| line.flanks = B::NONE);
        }
        self.monotone = lines.of.iter().flatten().all(|line| line.flanks.is_empty());
        let mut node = Node {
            ply: 0,
            mover: Role::of(self.root_mover, attacker),
            moves,
            marks: [B::NONE; 2],
            glance: false,
        };
        for cell in path.iter().map(|cell| cell.map_or(B::NONE, B::single)) {
            lines.follow(&lines.clone(), node.mover, cell, ANY_LENGTH);
            node.marks[node.mover] |= cell;
            node.mover = !node.mover;
        }
        (self.rules, self.attacker) = (rules, attacker);
        self.candidates.clear();
        self.plies[0].follow(&lines, Attacker, B::NONE, moves);
        Ok(self.visit(node, budget)?.is_some())
    }

    fn good_move(
        &mut self,
        standing: &Standing<u128>,
        budget: &mut Budget,
    ) -> Result<Option<usize>, Stopped> {
        let node = self.take(standing);
        if let Some(block) = self.plies[0].winning_cells(!node.mover).cells().next() {
            return Ok(Some(block));
        }
        self.good_cell = B::NONE;
        if self.visit(node, budget)?.is_some() != (node.mover == Attacker) {
            return Ok(None);
        }
        match self.good_cell.cells().next() {
            Some(cell) => Ok(Some(cell)),
            None => self.find_good_move(standing, budget),
        }
    }

    fn has_chain(&mut self, standing: &Standing<u128>) -> bool {
        self.take(standing);
        let lines = &self.plies[0];
        lines.winning_cells(Defender).is_empty()
            && lines.forcing_chain([B::NONE; 2], LONGEST_CHAIN).is_some()
    }

    fn moves(&mut self, standing: &Standing<u128>) -> Vec<usize> {
        let (node, lines) = (self.take(standing), &self.plies[0]);
        lines.survey(&mut self.survey);
        let choices = if self.monotone { self.survey.undominated(lines.free) } else { lines.free };
        let merit = order::merit(lines, &self.survey, node.mover, B::NONE);
        let mut moves: Vec<(u32, usize)> =
            choices.cells().map(|cell| (merit(cell), cell)).collect();
        moves.sort_unstable_by_key(|&(merit, _)| std::cmp::Reverse(merit));
        moves.into_iter().map(|(_, cell)| cell).collect()
    }

    fn pairs(&mut self, standing: &Standing<u128>) -> Option<Vec<[usize; 2]>> {
        let lines = &standing.lines;
        let needs = lines.of[Attacker].iter().map(|line| B::narrowed(line.cells & lines.free));
        let cells = |pair: B| [pair.first(), pair.without_first().first()];
        (self.pairing.attempt(needs, REGROUPINGS) == 0)
            .then(|| self.pairing.pairs().map(cells).collect())
    }
}
