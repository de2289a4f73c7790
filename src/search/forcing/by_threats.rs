//! Wins by threats, by depth-first proof-number search in a graph of positions.
//!
//! The attacker's moves are taken up in tiers, the likeliest first, and the last tier has all that
//! are left. The defender's are all that could spoil the threat.

use std::collections::HashMap;

use super::by_fours::replies_to_four;
use super::{ByFours, Outcome, key_of, stone};
use crate::search::board::Board;
use crate::search::board::pattern::Threat;
use crate::search::board::point::{NO_POINT, Point, stone_key};
use crate::search::board::shape::Shape;
use crate::search::limits::clock::{Budget, Stopped};
use crate::search::network::sort_by_policy;
use crate::search::side::Side;
use crate::search::threats::spoilers;

const INFINITE: u32 = u32::MAX / 4;
/// Some 200 MB. The search stops there.
const MOST_NODES: usize = 1_000_000;
/// For a look at whether either side wins by fours. The graph would find that too.
const NODES_FOR_A_SHORTCUT: u64 = 200;

/// The attacker's moves that a position has yet to take up.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Tier {
    /// The one that won after another defence.
    Precedent,
    ThreesAndFours,
    ClosedThrees,
    Twos,
    Others,
    None,
}

impl Tier {
    fn of(board: &Board, point: Point) -> Tier {
        match board.shapes_in(board.mover(), point).into_iter().max().unwrap_or_default() {
            shape if shape >= Shape::OpenThree => Tier::ThreesAndFours,
            shape if shape >= Shape::Three => Tier::ClosedThrees,
            shape if shape >= Shape::Two => Tier::Twos,
            _ => Tier::Others,
        }
    }

    fn next(self) -> Tier {
        match self {
            Tier::Precedent => Tier::ThreesAndFours,
            Tier::ThreesAndFours => Tier::ClosedThrees,
            Tier::ClosedThrees => Tier::Twos,
            Tier::Twos => Tier::Others,
            Tier::Others | Tier::None => Tier::None,
        }
    }

    /// The proof number that stands for its moves until they are looked at.
    fn proof_number(self) -> u32 {
        match self {
            Tier::Precedent => 1,
            Tier::ThreesAndFours => 4,
            Tier::ClosedThrees => 5,
            Tier::Twos => 20,
            Tier::Others => 200,
            Tier::None => INFINITE,
        }
    }
}

/// How many positions must still be settled, to prove the win and to refute it.
#[derive(Clone, Copy)]
struct Numbers {
    proof: u32,
    disproof: u32,
}

const WON: Numbers = Numbers { proof: 0, disproof: INFINITE };
const REFUTED: Numbers = Numbers { proof: INFINITE, disproof: 0 };

struct Node {
    numbers: Numbers,
    children: Vec<(Point, usize)>,
    /// The attacker's next. At the defender's turn, any but `None` says that it has no children yet.
    tier: Tier,
    /// The win, once it is proven. Before that, the win by fours that the defender faces.
    line: Vec<Point>,
}

pub struct ByThreats {
    attacker: Side,
    fours: ByFours,
    nodes: Vec<Node>,
    /// By the stones since the root, and whether it is the attacker's turn.
    known: HashMap<(Box<[Point]>, bool), usize>,
    path: Vec<Point>,
    /// The move that won, by the attacker's stones since the root and the reply before it, and by
    /// those stones alone. It is only a guess.
    precedents: HashMap<(u64, Point), Point>,
}

impl ByThreats {
    pub fn new(attacker: Side) -> ByThreats {
        ByThreats {
            attacker,
            fours: ByFours::new(),
            nodes: Vec::new(),
            known: HashMap::new(),
            path: Vec::new(),
            precedents: HashMap::new(),
        }
    }

    /// The board is the root's, after the `first` move if there is one.
    pub fn solve(
        &mut self,
        board: &mut Board,
        first: Option<Point>,
        budget: &mut Budget,
    ) -> Outcome {
        self.path = Vec::from_iter(first.map(|point| stone(point, !board.mover())));
        let Some(root) = self.node(board, budget)? else { return Ok(None) };
        self.search(board, root, Numbers { proof: INFINITE, disproof: INFINITE }, budget)?;
        let Node { numbers, line, .. } = &self.nodes[root];
        Ok((numbers.proof == 0).then(|| line.clone()))
    }

    fn after<T>(
        &mut self,
        board: &mut Board,
        point: Point,
        job: impl FnOnce(&mut Self, &mut Board) -> T,
    ) -> T {
        self.path.push(stone(point, board.mover()));
        let result = board.after(point, |board| job(self, board));
        self.path.pop();
        result
    }

    fn quick_fours(&mut self, board: &mut Board, budget: &mut Budget) -> Outcome {
        let search = |budget: &mut Budget| self.fours.win(board, ByFours::ANY_LENGTH, budget);
        Ok(budget.within(NODES_FOR_A_SHORTCUT, search)?.flatten())
    }

    /// This position's node. It gets none if the attacker's last move was no threat.
    fn node(&mut self, board: &mut Board, budget: &mut Budget) -> Result<Option<usize>, Stopped> {
        budget.spend()?;
        let is_attack = board.mover() == self.attacker;
        if !is_attack && !board.can_make_four(self.attacker) {
            return Ok(None);
        }
        let key = (key_of(&self.path), is_attack);
        if let Some(&known) = self.known.get(&key) {
            return Ok(Some(known));
        }
        let open = Numbers { proof: 1, disproof: 1 };
        let mut node =
            Node { numbers: open, children: Vec::new(), tier: Tier::Precedent, line: Vec::new() };
        if is_attack {
            if let Some(line) = self.quick_fours(board, budget)? {
                node.numbers = WON;
                node.line = line;
            }
        } else if board.count(board.mover(), Threat::Five) > 0 {
            return Ok(None);
        } else if board.count(self.attacker, Threat::Five) == 0 {
            board.pass();
            let threat = self.fours.win(board, ByFours::ANY_LENGTH, budget);
            board.pass();
            let Some(line) = threat? else { return Ok(None) };
            node.line = line;
            node.numbers.proof = 2;
        }
        if self.nodes.len() == MOST_NODES {
            return Err(budget.run_out());
        }
        self.known.insert(key, self.nodes.len());
        self.nodes.push(node);
        Ok(Some(self.nodes.len() - 1))
    }

    /// Gives a node those of these moves that lead to one.
    fn add_children(
        &mut self,
        board: &mut Board,
        index: usize,
        mut points: Vec<Point>,
        budget: &mut Budget,
    ) -> Result<(), Stopped> {
        let known = &self.nodes[index].children;
        points.retain(|&point| board.is_legal(point) && known.iter().all(|&(own, _)| own != point));
        sort_by_policy(board, &mut points);
        for point in points {
            if let Some(child) =
                self.after(board, point, |search, board| search.node(board, budget))?
            {
                self.nodes[index].children.push((point, child));
            }
        }
        Ok(())
    }

    /// The keys of `precedents` that fit this position, the closer one first.
    fn cases(&self, board: &Board) -> [(u64, Point); 2] {
        let own = self.path.iter().filter(|&&placed| placed == stone(placed >> 1, self.attacker));
        let stones = own.fold(0, |key, &placed| key ^ stone_key(placed, self.attacker));
        [(stones, board.recent_moves()[0]), (stones, NO_POINT)]
    }

    fn widen_attack(
        &mut self,
        board: &mut Board,
        index: usize,
        budget: &mut Budget,
    ) -> Result<(), Stopped> {
        let tier = self.nodes[index].tier;
        let mut next = tier.next();
        let points = if board.count(!self.attacker, Threat::Five) > 0 {
            next = Tier::None;
            board.parries().collect()
        } else if tier == Tier::Precedent {
            let precedent =
                self.cases(board).into_iter().find_map(|case| self.precedents.get(&case).copied());
            Vec::from_iter(precedent.filter(|&point| board.is_free(point)))
        } else {
            board.free_points().filter(|&point| Tier::of(board, point) == tier).collect()
        };
        self.add_children(board, index, points, budget)?;
        self.nodes[index].tier = next;
        Ok(())
    }

    fn expand_defence(
        &mut self,
        board: &mut Board,
        index: usize,
        budget: &mut Budget,
    ) -> Result<(), Stopped> {
        let mut replies: Vec<Point> = Vec::new();
        if board.count(self.attacker, Threat::Five) > 0 {
            replies.extend(replies_to_four(board));
        } else if self.quick_fours(board, budget)?.is_none() {
            replies = spoilers(board, &self.nodes[index].line);
            replies.retain(|&reply| board.is_legal(reply));
            if replies.is_empty() {
                replies.extend(board.legal_points().next());
            }
        }
        self.add_children(board, index, replies, budget)?;
        self.nodes[index].tier = Tier::None;
        Ok(())
    }

    /// Works out a node's numbers from its children's, and its line once it is won.
    fn update(&mut self, board: &Board, index: usize) -> Numbers {
        let Node { children, tier, .. } = &self.nodes[index];
        let is_attack = board.mover() == self.attacker;
        let each = || children.iter().map(|&(_, child)| self.nodes[child].numbers);
        // Many lines meet again, so a plain sum would count their positions many times.
        let total = |numbers: &mut dyn Iterator<Item = u32>| {
            let (most, count) = numbers
                .filter(|&number| number > 0)
                .fold((0, 0), |(most, count), number| (number.max(most), count + 1));
            if most == INFINITE { most } else { (most + count).saturating_sub(1).min(INFINITE - 1) }
        };
        let numbers = if is_attack {
            let proof = each().map(|child| child.proof).fold(tier.proof_number(), u32::min);
            let untried = u32::from(*tier != Tier::None);
            Numbers {
                proof,
                disproof: total(&mut each().map(|child| child.disproof).chain([untried])),
            }
        } else if children.is_empty() {
            // The defender wins first, or has no move and draws.
            REFUTED
        } else {
            let disproof = each().map(|child| child.disproof).fold(INFINITE, u32::min);
            Numbers { proof: total(&mut each().map(|child| child.proof)), disproof }
        };
        if numbers.proof == 0 {
            let won = children.iter().filter(|&&(_, child)| self.nodes[child].numbers.proof == 0);
            let length = |&&(_, child): &&(Point, usize)| self.nodes[child].line.len();
            let best =
                if is_attack { won.min_by_key(length) } else { won.rev().max_by_key(length) };
            if let Some(&(point, child)) = best {
                self.nodes[index].line = [&self.nodes[child].line[..], &[point]].concat();
                if is_attack {
                    self.precedents.extend(self.cases(board).map(|case| (case, point)));
                }
            }
        }
        self.nodes[index].numbers = numbers;
        numbers
    }

    /// Searches until one of the node's numbers reaches its limit.
    fn search(
        &mut self,
        board: &mut Board,
        index: usize,
        limits: Numbers,
        budget: &mut Budget,
    ) -> Result<(), Stopped> {
        let Node { numbers, tier, .. } = self.nodes[index];
        if numbers.proof == 0 || numbers.disproof == 0 {
            return Ok(());
        }
        let is_attack = board.mover() == self.attacker;
        if !is_attack && tier != Tier::None {
            self.expand_defence(board, index, budget)?;
        }
        // The number that the side to move wants to bring to 0, and the other.
        let split = |Numbers { proof, disproof }| {
            if is_attack { (proof, disproof) } else { (disproof, proof) }
        };
        let (own_limit, other_limit) = split(limits);
        loop {
            budget.spend()?;
            let (own, other) = split(self.update(board, index));
            if own >= own_limit || other >= other_limit {
                return Ok(());
            }
            let node = &self.nodes[index];
            let own_of = |&(_, child): &(Point, usize)| split(self.nodes[child].numbers).0;
            let Some(&(point, child)) = node.children.iter().find(|edge| own_of(edge) == own)
            else {
                self.widen_attack(board, index, budget)?;
                continue;
            };
            let rivals = node.children.iter().filter(|&&(rival, _)| rival != point);
            let second = rivals.map(own_of).fold(node.tier.proof_number(), u32::min);
            // Staying a little longer saves walking up and down.
            let own = own_limit.min(second + second / 4 + 1);
            let other = (other_limit - other + split(self.nodes[child].numbers).1).min(INFINITE);
            let (proof, disproof) = split(Numbers { proof: own, disproof: other });
            let limits = Numbers { proof, disproof };
            self.after(board, point, |search, board| search.search(board, child, limits, budget))?;
        }
    }
}
