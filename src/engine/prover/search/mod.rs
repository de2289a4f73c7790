//! The proof search: can the attacker force a win? A draw counts for the defender.

mod answer;

use bytemuck::Zeroable;

pub(super) use self::answer::{Answer, Question, Standing};
use super::bits::Bits;
use super::layout::Layout;
use super::lines::{Line, Lines, Survey};
use super::order;
use super::pairing::Pairing;
use super::role::Role::{self, Attacker, Defender};
use super::table::{Entry, Key, Table};
use crate::engine::clock::{Budget, Stopped};
use crate::engine::side::Side;

/// As a number of moves: as many as it takes.
pub(super) const ANY_LENGTH: u8 = u8::MAX;

// These steer the speed only.
const REGROUPINGS: u32 = 8;
const LONGEST_CHAIN: u8 = 6;
const DEFENCES_TO_GLANCE_AT: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Rules {
    /// The real game.
    Real,
    /// The defender only blocks. An attacker who fails here fails in the real game, where the
    /// defender has more means; a win here proves nothing.
    MakerBreaker,
}

#[derive(Clone, Copy)]
struct Node<B> {
    ply: usize,
    mover: Role,
    moves: u8,
    marks: [B; 2],
    /// Only glance at the node: unless the defence is plain or known, answer as if it failed.
    glance: bool,
}

/// `Some` if the attacker wins. Under maker-breaker rules it holds the cells that the win needs:
/// the attacker wins even if the defender owns all others.
type Outcome<B> = Result<Option<B>, Stopped>;

pub(super) struct Search<B> {
    /// X's lines and O's.
    root: Lines<B>,
    root_mover: Side,
    symmetries: Vec<Vec<usize>>,
    table: Table<B>,
    plies: Vec<Lines<B>>,
    survey: Box<Survey<B>>,
    pairing: Pairing<B>,
    /// That of the node last glanced at.
    pressure: u32,
    /// By ply: the move that last settled a node of the real game.
    killers: Vec<B>,
    /// By ply: the cells that the pairing found there can do without.
    unpaired: Vec<B>,
    /// Each open node's moves, with the number that they were last sorted by.
    candidates: Vec<(u32, B)>,
    /// The move with which the mover got its way at the node last left, if a move was tried.
    good_cell: B,
    rules: Rules,
    attacker: Side,
    /// Whether a further mark can never hurt its owner. Most shortcuts rest on that.
    monotone: bool,
}

impl<B: Bits> Search<B> {
    pub(super) fn new(layout: &Layout, mover: Side, bytes: usize) -> Search<B> {
        let set = |cells: &[usize]| cells.iter().fold(B::NONE, |set, &cell| set | B::single(cell));
        let of = layout.lines.each_ref().map(|lines| {
            lines
                .iter()
                .map(|line| Line { cells: set(&line.cells), flanks: set(&line.flanks) })
                .collect()
        });
        let free = (0..layout.cells.len()).fold(B::NONE, |set, cell| set | B::single(cell));
        Search {
            root: Lines { of, free },
            root_mover: mover,
            symmetries: layout.symmetries.clone(),
            table: Table::new(bytes),
            plies: vec![Lines::default(); layout.cells.len() + 2],
            survey: Box::new(Survey::new()),
            pairing: Pairing::new(),
            pressure: 0,
            killers: vec![B::NONE; layout.cells.len() + 2],
            unpaired: vec![B::NONE; layout.cells.len() + 3],
            candidates: Vec::new(),
            good_cell: B::NONE,
            rules: Rules::Real,
            attacker: Side::X,
            monotone: true,
        }
    }

    fn play(&mut self, node: Node<B>, cell: B, budget: &mut Budget) -> Outcome<B> {
        let spent = u8::from(node.mover == Attacker && node.moves != ANY_LENGTH);
        let mut child =
            Node { ply: node.ply + 1, mover: !node.mover, moves: node.moves - spent, ..node };
        child.marks[node.mover] |= cell;
        let (earlier, later) = self.plies.split_at_mut(child.ply);
        later[0].follow(&earlier[node.ply], node.mover, cell, child.moves);
        self.visit(child, budget)
    }

    fn visit(&mut self, node: Node<B>, budget: &mut Budget) -> Outcome<B> {
        // 1. Wins at once, and forced replies.
        budget.spend()?;
        let lines = &mut self.plies[node.ply];
        if lines.of[Attacker].is_empty() {
            return Ok(None);
        }
        let won_by = |role: Role, zone: B| (role == Attacker).then_some(zone);
        let (wins, threats) = (lines.winning_cells(node.mover), lines.winning_cells(!node.mover));
        if !wins.is_empty() {
            return Ok(won_by(node.mover, wins));
        } else if threats.has_several() {
            return Ok(won_by(!node.mover, threats));
        } else if !threats.is_empty() {
            return Ok(self.play(node, threats, budget)?.map(|zone| zone | threats));
        }

        // 2. Simplify, so that more positions turn out the same, and look the result up.
        if self.monotone {
            lines.drop_supersets(Attacker);
            lines.drop_supersets(Defender);
            lines.drop_paired();
        }
        let spans = Role::BOTH.map(|role| if self.monotone { lines.span(role) } else { !B::NONE });
        let key =
            Key { free: lines.free, marks: Role::BOTH.map(|role| node.marks[role] & spans[role]) };
        let question = self.question_at(node);
        let blank = Entry { key, question, ..Entry::zeroed() };
        let mut entry = self.table.get(&key, question).copied().unwrap_or(blank);
        self.good_cell =
            entry.good_cell.checked_sub(1).map_or(B::NONE, |cell| B::single(cell.into()));
        if entry.enough != 0 && entry.enough <= node.moves {
            return Ok(Some(entry.zone));
        } else if entry.too_few >= node.moves {
            return Ok(None);
        }

        // 3. Settle it, and remember that if it took a search.
        if self.defence_is_plain(node) {
            return Ok(None);
        } else if node.glance {
            return Ok(Some(key.free));
        }
        let before = budget.used();
        let outcome = self.try_moves(node, budget)?;
        match outcome {
            Some(zone) => (entry.enough, entry.zone) = (node.moves, zone),
            None => entry.too_few = node.moves,
        }
        let has_its_way = outcome.is_some() == (node.mover == Attacker);
        entry.good_cell =
            self.good_cell.cells().next().filter(|_| has_its_way).map_or(0, |cell| cell as u8 + 1);
        entry.effort = (budget.used() - before + 1).ilog2() as u8;
        self.table.put(entry);
        Ok(outcome)
    }

    /// Who moves, who attacks and under which rules, as the table's entries hold it.
    fn question_at(&self, node: Node<B>) -> u8 {
        const IN_USE: u8 = 1 << 3;
        IN_USE | (node.mover as u8) << 2 | (self.attacker as u8) << 1 | self.rules as u8
    }

    /// Whether the defender holds by a rule that needs no search. Leaves the survey up to date.
    fn defence_is_plain(&mut self, node: Node<B>) -> bool {
        let (lines, survey) = (&mut self.plies[node.ply], &mut *self.survey);
        lines.survey(survey);
        while self.monotone && lines.drop_twins(survey) {
            lines.drop_paired();
            lines.survey(survey);
        }
        // Erdős and Selfridge: a defender who always takes the heaviest cell never lets the
        // potential rise over a pair of moves, and a completed line alone would make it certain.
        let heaviest =
            lines.free.cells().map(|cell| survey.weights[Attacker][cell]).max().unwrap_or(0);
        let head_start = if node.mover == Attacker { heaviest } else { 0 };
        if survey.potential + head_start < Survey::<B>::CERTAIN {
            return true;
        }
        if node.mover == Defender {
            return false;
        }
        let needs = lines.of[Attacker].iter().map(|line| line.cells & lines.free);
        let shortfall = self.pairing.attempt(needs, REGROUPINGS);
        self.pressure = order::pressure(survey, shortfall);
        if shortfall == 0 {
            self.unpaired[node.ply] = lines.free & !self.pairing.essential();
        }
        shortfall == 0
    }

    fn try_moves(&mut self, node: Node<B>, budget: &mut Budget) -> Outcome<B> {
        let lines = &self.plies[node.ply];
        let (mut relevant, mut choices, mut zone) = (lines.free, lines.free, B::NONE);
        if self.monotone {
            // For the defender this asks what a pass would lose to, and so which cells can help.
            if let Some(chain) = lines.forcing_chain([B::NONE; 2], node.moves.min(LONGEST_CHAIN)) {
                if node.mover == Attacker {
                    return Ok(Some(chain));
                }
                (relevant, zone) = (chain, chain);
            }
            choices = self.survey.undominated(lines.free);
        } else {
            // Cells on no line and beside none are all the same way to pass, so one will do.
            let touched = lines
                .of
                .iter()
                .flatten()
                .fold(B::NONE, |cells, line| cells | line.cells | line.flanks);
            choices &= !(lines.free & !touched).without_first();
        }
        let start = self.candidates.len();
        let killer = if self.rules == Rules::Real { self.killers[node.ply] } else { B::NONE };
        let rated = {
            let merit = order::merit(lines, &self.survey, node.mover, killer);
            move |cell: usize| (merit(cell), B::single(cell))
        };
        self.candidates.extend((choices & relevant).cells().map(rated));
        self.candidates[start..].sort_unstable_by_key(|&(merit, _)| std::cmp::Reverse(merit));
        let held = node.mover == Defender && self.glance_at_defences(node, start, budget)?;
        let outcome =
            if held { None } else { self.search_moves(node, start, relevant, zone, budget)? };
        self.candidates.truncate(start);
        Ok(outcome)
    }

    /// Whether one of the likeliest defences needs no search. If not, it may reorder them.
    fn glance_at_defences(
        &mut self,
        node: Node<B>,
        start: usize,
        budget: &mut Budget,
    ) -> Result<bool, Stopped> {
        let likeliest = start..self.candidates.len().min(start + DEFENCES_TO_GLANCE_AT);
        for index in likeliest.clone() {
            self.pressure = u32::MAX;
            if self.play(Node { glance: true, ..node }, self.candidates[index].1, budget)?.is_none()
            {
                self.good_cell = self.candidates[index].1;
                return Ok(true);
            }
            self.candidates[index].0 = self.pressure;
        }
        // The pressure knows nothing of the defender's own threats.
        if self.rules == Rules::MakerBreaker {
            self.candidates[likeliest].sort_by_key(|&(pressure, _)| pressure);
        }
        Ok(false)
    }

    /// Searches the candidates from `start` on, as far as they stay `relevant`.
    fn search_moves(
        &mut self,
        node: Node<B>,
        start: usize,
        mut relevant: B,
        zone: B,
        budget: &mut Budget,
    ) -> Outcome<B> {
        let mut outcome = (node.mover == Defender).then_some(zone);
        for index in start..self.candidates.len() {
            let cell = self.candidates[index].1;
            if !relevant.meets(cell) {
                continue;
            }
            self.unpaired[node.ply + 2] = B::NONE;
            let after = self.play(node, cell, budget)?;
            if after.is_some() == (node.mover == Attacker) {
                if self.rules == Rules::Real {
                    self.killers[node.ply] = cell;
                }
                self.good_cell = cell;
                return Ok(after.map(|zone| zone | cell));
            }
            if let (Some(needed), Rules::MakerBreaker) = (after, self.rules) {
                // Any block outside the cells that this win needs loses to the same win.
                relevant &= needed;
                outcome = outcome.map(|zone| zone | needed);
            } else {
                relevant &= !self.mirror_images(node, cell);
            }
            if node.mover == Attacker && node.moves == ANY_LENGTH && self.monotone {
                // If a reply and a pairing stop this move, they stop any move that they leave out.
                // Not so if this move spoilt a line by an overline: the pairs ignore that line.
                relevant &= !self.unpaired[node.ply + 2];
            }
        }
        Ok(outcome)
    }

    /// The cells that a symmetry of the node maps `cell` to. They fare as it does.
    fn mirror_images(&self, node: Node<B>, cell: B) -> B {
        const MOST_MARKS: u32 = 6;
        if (node.marks[Attacker] | node.marks[Defender]).count() > MOST_MARKS {
            return B::NONE;
        }
        self.symmetries.iter().fold(B::NONE, |images, symmetry| {
            let map = |set: B| {
                set.cells().fold(B::NONE, |mapped, cell| mapped | B::single(symmetry[cell]))
            };
            if node.marks.map(map) == node.marks { images | map(cell) } else { images }
        })
    }
}
