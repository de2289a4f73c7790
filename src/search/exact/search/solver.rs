//! What the search can be asked, whatever the size of its sets.

use super::answers::{self, Answer, Answers};
use super::{ANY_LENGTH, LONGEST_CHAIN, Mode, Node, Outcome, REGROUPINGS, Rules, Search};
#[cfg(feature = "app")]
use crate::search::Unlimited;
use crate::search::exact::bits::Bits;
use crate::search::exact::lines::{Line, Lines};
use crate::search::exact::proof_numbers::ProofNumbers;
use crate::search::exact::role::Role::{self, Attacker, Defender};
#[cfg(feature = "app")]
use crate::search::exact::table::Key;
use crate::search::exact::wide::Wide;
use crate::search::limits::clock::{Budget, Stopped};
use crate::search::side::Side;

/// One question about the position after some moves from the root.
#[derive(Clone, Copy)]
pub struct Question<'a> {
    /// The cells played; `None` for one that does not matter. None of them completes a line.
    pub path: &'a [Option<usize>],
    pub attacker: Side,
    /// How many more moves the attacker may make.
    pub moves: u8,
    /// That finds a win far sooner, and a defence far later.
    pub is_best_first: bool,
    pub rules: Rules,
}

/// A position as a certificate's writer has it.
pub struct Standing {
    pub lines: Lines<Wide>,
    /// By role, those made since the root.
    pub marks: [Wide; 2],
    pub mover: Role,
    pub attacker: Side,
    pub rules: Rules,
}

impl Standing {
    fn name<B: Bits>(&self) -> u64 {
        answers::name(self.marks.map(B::narrowed), self.attacker, self.rules)
    }
}

pub trait Solver: Send {
    fn attacker_wins(&mut self, question: Question, budget: &mut Budget) -> Result<bool, Stopped>;
    /// One for another thread, with the same table.
    fn fork(&mut self) -> Box<dyn Solver>;
    /// A move with which the mover gets its way.
    fn good_move(
        &mut self,
        standing: &Standing,
        budget: &mut Budget,
    ) -> Result<Option<usize>, Stopped>;
    /// Whether the attacker, to move, wins by threats alone.
    fn has_chain(&mut self, standing: &Standing) -> bool;
    /// The moves that the search would try, in its order.
    fn moves(&mut self, standing: &Standing) -> Vec<usize>;
    /// The same, after the search's closer look at the defences.
    #[cfg(feature = "app")]
    fn weighed_moves(&mut self, standing: &Standing) -> Vec<usize>;
    /// Pairs that stop all the attacker's lines.
    fn pairs(&mut self, standing: &Standing) -> Option<Vec<[usize; 2]>>;
    /// From now on it and its new forks keep their latest answers, in so many bytes.
    fn keep_answers(&mut self, bytes: usize);
    /// The answers to the attacker's moves, if they are kept. The lines are not looked at.
    fn answers(&self, standing: &Standing) -> Option<Vec<Answer>>;
    /// Searches the attacker's moves whatever the table knows, so that their answers are kept.
    fn answer_again(&mut self, standing: &Standing, budget: &mut Budget) -> Result<(), Stopped>;
}

impl Mode {
    fn whole(is_best_first: bool) -> Mode {
        if is_best_first { Mode::BestFirst(ProofNumbers::UNLIMITED) } else { Mode::DepthFirst }
    }
}

impl<B: Bits> Search<B> {
    /// Makes a position the search's root.
    fn take(&mut self, standing: &Standing) -> Node<B> {
        let root = &mut self.plies[0];
        root.free = B::narrowed(standing.lines.free);
        for (lines, wide) in root.of.iter_mut().zip(&standing.lines.of) {
            let narrowed = |line: &Line<Wide>| Line {
                cells: B::narrowed(line.cells),
                flanks: B::narrowed(line.flanks),
            };
            lines.clear();
            lines.extend(wide.iter().map(narrowed));
        }
        self.monotone = root.of.iter().flatten().all(|line| line.flanks.is_empty());
        self.rules = standing.rules;
        self.attacker = standing.attacker;
        let marks = standing.marks.map(B::narrowed);
        let mover = standing.mover;
        Node { ply: 0, mover, moves: ANY_LENGTH, marks, mode: Mode::DepthFirst }
    }

    fn take_and_list(&mut self, standing: &Standing) -> Node<B> {
        let node = self.take(standing);
        self.plies[0].survey(&mut self.survey);
        self.killers[0] = B::NONE;
        self.list_moves(node, !B::NONE, B::NONE);
        node
    }

    /// Whether the attacker wins.
    fn settle(&mut self, node: Node<B>, budget: &mut Budget) -> Result<bool, Stopped> {
        self.good_cell = B::NONE;
        match self.visit(node, budget)? {
            Outcome::Wins { .. } => Ok(true),
            Outcome::Holds { .. } => Ok(false),
            Outcome::Open(_) | Outcome::Pressure(_) => Err(Stopped),
        }
    }

    /// Whether the mover gets its way, by the search that is the quicker if it does.
    fn gets_its_way(&mut self, standing: &Standing, budget: &mut Budget) -> Result<bool, Stopped> {
        let is_attack = standing.mover == Attacker;
        let node = Node { mode: Mode::whole(is_attack), ..self.take(standing) };
        Ok(self.settle(node, budget)? == is_attack)
    }

    /// For a root that was settled without a move: by the potential, or by a chain of threats.
    fn find_good_move(
        &mut self,
        standing: &Standing,
        budget: &mut Budget,
    ) -> Result<Option<usize>, Stopped> {
        let mut open = self.moves(standing);
        let mut nodes = 4;
        let threats = self.plies[0].threatening_cells(Attacker);
        open.sort_by_key(|&cell| standing.mover == Attacker && !threats.meets(B::single(cell)));
        while !open.is_empty() {
            for cell in std::mem::take(&mut open) {
                let node = self.take(standing);
                match budget.within(nodes, |budget| self.play(node, B::single(cell), budget))? {
                    Some(outcome) if outcome.suits(node.mover) => return Ok(Some(cell)),
                    Some(_) => {}
                    None => open.push(cell),
                }
            }
            nodes = nodes.saturating_mul(2);
        }
        Ok(None)
    }
}

impl<B: Bits> Solver for Search<B> {
    fn attacker_wins(&mut self, question: Question, budget: &mut Budget) -> Result<bool, Stopped> {
        let Question { path, attacker, moves, is_best_first, rules } = question;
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
        let mover = Role::of(self.root_mover, attacker);
        let mut node =
            Node { ply: 0, mover, moves, marks: [B::NONE; 2], mode: Mode::whole(is_best_first) };
        for cell in path.iter().map(|cell| cell.map_or(B::NONE, B::single)) {
            lines.follow(&lines.clone(), node.mover, cell, ANY_LENGTH);
            node.marks[node.mover] |= cell;
            node.mover = !node.mover;
        }
        self.rules = rules;
        self.attacker = attacker;
        self.table.catch_up();
        self.plies[0].follow(&lines, Attacker, B::NONE, moves);
        self.settle(node, budget)
    }

    fn fork(&mut self) -> Box<dyn Solver> {
        Box::new(self.forked())
    }

    fn good_move(
        &mut self,
        standing: &Standing,
        budget: &mut Budget,
    ) -> Result<Option<usize>, Stopped> {
        if let Some(block) = standing.lines.winning_cells(!standing.mover).cells().next() {
            return Ok(Some(block));
        } else if !self.gets_its_way(standing, budget)? {
            return Ok(None);
        }
        match self.good_cell.cells().next() {
            Some(cell) => Ok(Some(cell)),
            None => self.find_good_move(standing, budget),
        }
    }

    fn has_chain(&mut self, standing: &Standing) -> bool {
        self.take(standing);
        let lines = &self.plies[0];
        lines.winning_cells(Defender).is_empty()
            && lines.forcing_chain([B::NONE; 2], LONGEST_CHAIN).is_some()
    }

    fn moves(&mut self, standing: &Standing) -> Vec<usize> {
        self.take_and_list(standing);
        self.candidates.drain(..).map(|(_, cell)| cell.first()).collect()
    }

    #[cfg(feature = "app")]
    fn weighed_moves(&mut self, standing: &Standing) -> Vec<usize> {
        let node = self.take_and_list(standing);
        let budget = &mut Budget::new(&Unlimited, u64::MAX);
        // Every process must come to the same order, whatever it has looked at before.
        self.killers.fill(B::NONE);
        let hash = Key { free: self.plies[0].free, marks: node.marks }.hash();
        if node.mover == Defender
            && matches!(self.glance_at_defences(node, (hash, 0), budget), Ok(Some(_)))
        {
            self.candidates.sort_by_key(|&(_, cell)| cell != self.good_cell);
        }
        self.candidates.drain(..).map(|(_, cell)| cell.first()).collect()
    }

    fn pairs(&mut self, Standing { lines, .. }: &Standing) -> Option<Vec<[usize; 2]>> {
        let needs = lines.of[Attacker].iter().map(|line| B::narrowed(line.cells & lines.free));
        let is_complete = self.pairing.attempt(needs, REGROUPINGS, u32::MAX) == 0;
        is_complete.then(|| self.pairing.numbered_pairs().collect())
    }

    fn keep_answers(&mut self, bytes: usize) {
        self.answers = Answers::kept_in(bytes);
    }

    fn answers(&self, standing: &Standing) -> Option<Vec<Answer>> {
        self.answers.get(standing.name::<B>())
    }

    fn answer_again(&mut self, standing: &Standing, budget: &mut Budget) -> Result<(), Stopped> {
        let node = self.take(standing);
        let is_quiet = Role::BOTH.iter().all(|&role| self.plies[0].winning_cells(role).is_empty());
        if self.monotone
            && is_quiet
            && let Err(shortfall) = self.plain_defence(node)
        {
            let hash = standing.name::<B>();
            self.keeping_answers(node, |search| {
                search.try_moves(node, hash, B::NONE, shortfall, budget)
            })?;
        }
        Ok(())
    }
}
