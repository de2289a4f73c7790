//! The proof search: can the attacker force a win? A draw counts for the defender.
//!
//! This file settles one node as far as that needs no move; `moves` and `best_first` try the
//! moves.

mod answers;
mod best_first;
mod exchanges;
mod glance;
mod moves;
mod solver;
mod team;

use std::sync::Arc;

pub use self::answers::Answer;
use self::answers::Answers;
use self::best_first::Branch;
pub use self::solver::{Question, Solver, Standing};
use self::team::{Busy, Team};
use super::bits::Bits;
use super::layout::Layout;
use super::lines::{Line, Lines, Survey};
use super::order;
use super::pairing::Pairing;
use super::proof_numbers::ProofNumbers;
use super::role::Role::{self, Attacker, Defender};
use super::table::{Entry, Key, Table, mixed};
use crate::search::limits::clock::{Budget, Stopped};
use crate::search::side::Side;

/// As a number of moves: as many as it takes.
pub(super) const ANY_LENGTH: u8 = u8::MAX;

// These steer the speed only.
const REGROUPINGS: u32 = 12;
const LONGEST_CHAIN: u8 = 6;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rules {
    /// The real game.
    Real,
    /// The defender only blocks. An attacker who fails here fails in the real game, where the
    /// defender has more means; a win here proves nothing.
    MakerBreaker,
}

#[derive(Clone, Copy)]
enum Mode {
    /// To the end, one move after another.
    DepthFirst,
    /// Until the work that is left for either side reaches its limit.
    BestFirst(ProofNumbers),
    /// Only so many attacks ahead, unless the outcome is plain or known. A pressure above the
    /// ceiling need not be exact.
    Glance { attacks: u8, ceiling: u32 },
}

#[derive(Clone, Copy)]
struct Node<B> {
    ply: usize,
    mover: Role,
    moves: u8,
    marks: [B; 2],
    mode: Mode,
}

#[derive(Clone, Copy)]
pub(super) enum Outcome<B> {
    /// Under maker-breaker rules, the attacker wins even if the defender owns all other cells.
    Wins { zone: B },
    /// In a monotone game of any length, the defender holds even if the attacker owns any one of
    /// these cells too.
    Holds { spare: B },
    /// The best-first search has left it, with this still to do.
    Open(ProofNumbers),
    /// A glance has not settled it. The higher this is, the longer a defence will take.
    Pressure(u32),
}

impl<B: Bits> Outcome<B> {
    fn suits(self, role: Role) -> bool {
        matches!(self, Outcome::Wins { .. }) == (role == Attacker)
    }

    fn won_by(role: Role, cells: B) -> Outcome<B> {
        match role {
            Attacker => Outcome::Wins { zone: cells },
            Defender => Outcome::Holds { spare: B::NONE },
        }
    }

    /// With cells that no line needs.
    fn sparing(self, dead: B) -> Outcome<B> {
        match self {
            Outcome::Holds { spare } => Outcome::Holds { spare: spare | dead },
            other => other,
        }
    }
}

impl<B: Bits> Entry<B> {
    fn outcome(&self, node: Node<B>) -> Option<Outcome<B>> {
        if self.enough != 0 && self.enough <= node.moves {
            Some(Outcome::Wins { zone: self.zone })
        } else if self.too_few >= node.moves {
            let spare = if self.too_few == ANY_LENGTH { self.zone } else { B::NONE };
            Some(Outcome::Holds { spare })
        } else {
            None
        }
    }

    fn good_cell(&self) -> B {
        self.good_cell.checked_sub(1).map_or(B::NONE, |cell| B::single(cell.into()))
    }

    /// Takes in a search's outcome, unless another thread has brought as much meanwhile.
    fn learn(&mut self, node: Node<B>, outcome: Outcome<B>, good_cell: B) {
        match outcome {
            _ if self.outcome(node).is_some() => return,
            Outcome::Open(_) | Outcome::Pressure(_) => return,
            Outcome::Wins { zone } => {
                self.enough = node.moves;
                self.zone = zone;
            }
            Outcome::Holds { spare } if node.moves == ANY_LENGTH => {
                self.too_few = ANY_LENGTH;
                self.zone = spare;
            }
            Outcome::Holds { .. } => self.too_few = node.moves,
        }
        if outcome.suits(node.mover) {
            self.good_cell = good_cell.cells().next().map_or(0, |cell| cell as u16 + 1);
        }
    }
}

#[derive(Clone)]
pub(super) struct Search<B> {
    /// X's lines and O's.
    root: Lines<B>,
    root_mover: Side,
    symmetries: Vec<Vec<usize>>,
    table: Table<B>,
    answers: Answers<B>,
    team: Team<B>,
    plies: Vec<Lines<B>>,
    survey: Box<Survey<B>>,
    pairing: Pairing<B>,
    /// Where that has settled the node last entered.
    paired_ply: Option<usize>,
    /// The pairing after an exchange.
    mended: Pairing<B>,
    /// By ply: the move that last settled a node of the real game, or was a plain defence.
    killers: Vec<B>,
    /// Each open node's moves, with the number that they were last sorted by.
    candidates: Vec<(u32, B)>,
    /// Room for sorting them.
    rated: Vec<u32>,
    branches: Vec<Branch<B>>,
    /// The move with which the mover got its way at the node last left, if a move was tried.
    good_cell: B,
    rules: Rules,
    attacker: Side,
    /// Whether a further mark can never hurt its owner. Most shortcuts rest on that.
    monotone: bool,
}

impl<B: Bits> Search<B> {
    pub(super) fn new(layout: &Layout, mover: Side, bytes: usize) -> Search<B> {
        let set = |cells: &[usize]| B::of(cells.iter().copied());
        let of = layout.lines.each_ref().map(|lines| {
            lines
                .iter()
                .map(|line| Line { cells: set(&line.cells), flanks: set(&line.flanks) })
                .collect()
        });
        Search {
            root: Lines { of, free: B::of(0..layout.cells.len()) },
            root_mover: mover,
            symmetries: layout.symmetries.clone(),
            table: Table::new(bytes),
            answers: Answers::default(),
            team: Team::default(),
            plies: vec![Lines::default(); layout.cells.len() + 2],
            survey: Box::new(Survey::new()),
            pairing: Pairing::new(),
            paired_ply: None,
            mended: Pairing::new(),
            killers: vec![B::NONE; layout.cells.len() + 2],
            candidates: Vec::new(),
            rated: Vec::new(),
            branches: Vec::new(),
            good_cell: B::NONE,
            rules: Rules::Real,
            attacker: Side::X,
            monotone: true,
        }
    }

    fn play(&mut self, node: Node<B>, cell: B, budget: &mut Budget) -> Result<Outcome<B>, Stopped> {
        let spent = u8::from(node.mover == Attacker && node.moves != ANY_LENGTH);
        let mut child =
            Node { ply: node.ply + 1, mover: !node.mover, moves: node.moves - spent, ..node };
        child.marks[node.mover] |= cell;
        let (earlier, later) = self.plies.split_at_mut(child.ply);
        later[0].follow(&earlier[node.ply], node.mover, cell, child.moves);
        self.paired_ply = None;
        let outcome = self.visit(child, budget)?;
        if node.mover == Defender && matches!(outcome, Outcome::Holds { .. }) {
            let is_paired = self.paired_ply == Some(child.ply);
            self.answers.add(node, cell, is_paired.then_some(&self.pairing));
        }
        Ok(outcome)
    }

    fn visit(&mut self, node: Node<B>, budget: &mut Budget) -> Result<Outcome<B>, Stopped> {
        // 1. Wins at once, and forced replies.
        budget.spend()?;
        let lines = &mut self.plies[node.ply];
        if lines.of[Attacker].is_empty() {
            return Ok(Outcome::Holds { spare: lines.free });
        }
        let wins = lines.winning_cells(node.mover);
        let threats = lines.winning_cells(!node.mover);
        if !wins.is_empty() {
            return Ok(Outcome::won_by(node.mover, wins));
        } else if threats.has_several() {
            return Ok(Outcome::won_by(!node.mover, threats));
        } else if !threats.is_empty() {
            return Ok(match self.play(node, threats, budget)? {
                Outcome::Wins { zone } => Outcome::Wins { zone: zone | threats },
                // With one more mark, the attacker might win instead of blocking.
                Outcome::Holds { .. } if node.mover == Attacker => {
                    Outcome::won_by(Defender, threats)
                }
                other => other,
            });
        }

        // 2. Simplify, so that more positions turn out the same, and look the result up.
        let mut dead = B::NONE;
        if self.monotone {
            let free = lines.free;
            lines.drop_supersets(Attacker);
            lines.drop_supersets(Defender);
            dead = free & !lines.drop_paired() & !lines.free;
        }
        let spans = Role::BOTH.map(|role| if self.monotone { lines.span(role) } else { !B::NONE });
        let key =
            Key { free: lines.free, marks: Role::BOTH.map(|role| node.marks[role] & spans[role]) };
        let entry = self.table.get(&key, self.question_at(node));
        let hint = entry.map_or(B::NONE, |entry| entry.good_cell());
        if let Some(outcome) = entry.and_then(|entry| entry.outcome(node)) {
            self.good_cell = hint;
            if node.mover == Defender && outcome.suits(Defender) && !hint.is_empty() {
                self.answers.add(node, hint, None);
            }
            return Ok(outcome.sparing(dead));
        }

        // 3. Settle it, and remember that if it took a search.
        let shortfall = match self.plain_defence(node) {
            Ok(spare) => return Ok(Outcome::Holds { spare: spare | dead }),
            Err(shortfall) => shortfall,
        };
        if let Mode::Glance { attacks, .. } = node.mode {
            let is_last = self.rules == Rules::Real || attacks == 0 && node.mover == Attacker;
            return Ok(Outcome::Pressure(if is_last {
                order::pressure(&self.survey, shortfall)
            } else {
                self.look_ahead(node, attacks, budget)?
            }));
        }
        let before = budget.used();
        let hash = mixed(key.hash(), self.question_at(node).into());
        self.good_cell = B::NONE;
        let outcome = self.beside_others(node, key, |search| {
            search.keeping_answers(node, |search| {
                search.try_moves(node, hash, hint, shortfall, budget)
            })
        })?;
        if let Outcome::Open(_) = outcome {
            return Ok(outcome);
        }
        let good_cell = self.good_cell;
        let effort = (budget.used() - before + 1).ilog2() as u8;
        self.table.update(key, self.question_at(node), |entry| {
            entry.learn(node, outcome, good_cell);
            entry.effort = entry.effort.max(effort);
        });
        Ok(outcome.sparing(dead))
    }

    /// Who moves, who attacks and under which rules, as the table's entries hold it.
    fn question_at(&self, node: Node<B>) -> u8 {
        const IN_USE: u8 = 1 << 3;
        IN_USE | (node.mover as u8) << 2 | (self.attacker as u8) << 1 | self.rules as u8
    }

    /// The cells that the defender can spare, if it holds by a rule that needs no search; else
    /// those that a pairing is short of, if one was tried. Leaves the survey up to date.
    fn plain_defence(&mut self, node: Node<B>) -> Result<B, u32> {
        let lines = &mut self.plies[node.ply];
        let survey = &mut *self.survey;
        let mut unpaired = lines.free;
        lines.survey(survey);
        while self.monotone
            && let twins = lines.drop_twins(survey)
            && !twins.is_empty()
        {
            unpaired &= !(twins | lines.drop_paired());
            lines.survey(survey);
        }
        // Erdős and Selfridge: a defender who always takes the heaviest cell never lets the
        // potential rise over a pair of moves, and a completed line alone would make it certain.
        let heaviest =
            lines.free.cells().map(|cell| survey.weights[Attacker][cell]).max().unwrap_or(0);
        let head_start = if node.mover == Attacker { heaviest } else { 0 };
        if survey.potentials[Attacker] + head_start < Survey::<B>::CERTAIN {
            return Ok(unpaired & !lines.free);
        }
        // A search for wins meets too few pairings to pay for them.
        if node.mover == Defender || matches!(node.mode, Mode::BestFirst(_)) {
            return Err(0);
        }
        let needs = lines.of[Attacker].iter().map(|line| line.cells & lines.free);
        let most = match node.mode {
            Mode::Glance { ceiling, .. } => order::shortfall_within(survey, ceiling),
            _ => u32::MAX,
        };
        match self.pairing.attempt(needs, REGROUPINGS, most) {
            0 => {
                self.paired_ply = Some(node.ply);
                Ok(unpaired & !self.pairing.essential())
            }
            shortfall => Err(shortfall),
        }
    }

    /// Another thread's search, which shares the table.
    fn forked(&mut self) -> Search<B> {
        self.team.busy.get_or_insert_with(|| Arc::new(Busy::new()));
        self.clone()
    }
}
