//! The best-first search for deep wins, quiet moves included.
//!
//! It grows a tree in which each position has a *cost*: a guess at the work that its proof will
//! take, from a short alpha-beta search. The attacker takes the cheapest move, and the defender's
//! dearest reply is looked at first, since it is the likeliest refutation. The guesses only steer.
//! A position is proven by the `leaves`, or once a `turn` has a proof for every reply.

mod leaves;
mod proofs;
#[cfg(test)]
mod tests;
mod turn;
mod zone;

use self::leaves::{Leaves, Outcome};
use self::proofs::Proof;
use self::turn::Turn;
use self::zone::Symmetry;
use super::alpha_beta::root::{Plan, Scored, rank};
use super::alpha_beta::{DECISIVE, SearchContext, SearchLimits};
use super::board::Board;
use super::board::moves::root_moves;
use super::board::pattern::Threat;
use super::board::point::{NO_POINT, POINTS, Point, slot};
use super::limits::clock::{Budget, Stopped};
use super::side::Side;
use super::threats::ThreatSearch;
use super::{Clock, Unlimited};
use crate::rules::{Position, Rule};

/// For each choice of a move.
const ADVICE: SearchLimits = SearchLimits { nodes: 3_000, ..SearchLimits::FULL };
/// For the leaves: in any position, in one that looks easy, and for threats before a quiet move.
const NODES_FOR_A_GLANCE: u64 = 100;
const NODES_FOR_A_LEAF: u64 = 5_000;
const NODES_BEFORE_A_QUIET_MOVE: u64 = 10_000;
const NODES_FOR_A_LINE: u64 = 200_000;

/// The cost of a win that alpha-beta has seen, and the least of one that it has not.
const SEEN: f32 = 1.0;
const UNSEEN: f32 = 2.0;
/// Below these costs, a position is finished before any other, and threats are likely to win it.
const EASY: f32 = 3.0;
const PROMISING: f32 = 6.0;
/// A score adds 1 to the cost here, and e times as much for each step below.
const SURE_SCORE: f32 = 1_200.0;
const SCORE_STEP: f32 = 250.0;
/// The attacker's next move costs so many times the last. The network cannot tell sure wins apart,
/// so without this the search would start them all and finish none.
const RIVAL: f32 = 3.0;
/// The defender's other replies add this share of the last one's cost, times their count to a power.
const OTHER_REPLIES: f32 = 0.05;
const POWER_OF_REPLIES: f32 = 0.1;

/// The tree may have so many, however little memory there is.
const FEWEST_MOVES: usize = 1_000;
/// Of one turn's replies, so many are under way at once.
const MOST_CASES: usize = 2;
/// With fewer replies open, the proof after a pass would save little.
const REPLIES_FOR_A_PASS: usize = 12;
/// After more moves, a position is seldom symmetric.
const MOST_PLIES_FOR_IMAGES: usize = 5;

fn cost(attackers_score: i32) -> f32 {
    match attackers_score {
        DECISIVE.. => SEEN,
        score if score <= -DECISIVE => f32::INFINITY,
        score => UNSEEN + ((SURE_SCORE - score as f32) / SCORE_STEP).exp(),
    }
}

/// A position at the attacker's turn.
struct Attack {
    cost: f32,
    tries: Vec<(Point, Defence)>,
    /// Of the moves that have not been tried.
    rest: f32,
    are_threats_tried: bool,
}

/// A position at the defender's turn.
struct Defence {
    cost: f32,
    turn: Option<Box<Turn>>,
    /// The replies whose proofs are under way. `None` is a pass.
    cases: Vec<(Option<Point>, Attack)>,
    /// Of the dearest open reply that is not among them.
    rest: f32,
    is_pass_tried: bool,
}

impl Attack {
    fn new(cost: f32) -> Attack {
        Attack { cost, tries: Vec::new(), rest: cost, are_threats_tried: false }
    }
}

impl Defence {
    fn new(cost: f32) -> Defence {
        Defence { cost, turn: None, cases: Vec::new(), rest: cost, is_pass_tried: false }
    }

    fn is_quiet(&self) -> bool {
        self.turn.as_ref().is_some_and(|turn| turn.open.len() > 2 * REPLIES_FOR_A_PASS)
    }

    /// The open replies that are not under way.
    fn unlisted(&self, turn: &Turn) -> Vec<Point> {
        let is_unlisted = |&reply: &Point| self.cases.iter().all(|(case, _)| *case != Some(reply));
        turn.open.iter().copied().filter(is_unlisted).collect()
    }

    /// The dearest case, unless it is time to open another.
    fn next_case(&self, has_more_replies: bool) -> Option<usize> {
        // The proof after a pass answers most replies, so those wait for it.
        let must_finish = !has_more_replies
            || self.cases.len() >= MOST_CASES
            || self.cases.iter().any(|(reply, attack)| reply.is_none() || attack.cost <= EASY);
        let cost = |&index: &usize| self.cases[index].1.cost;
        let dearest = (0..self.cases.len()).max_by(|one, other| cost(one).total_cmp(&cost(other)));
        dearest.filter(|index| must_finish || cost(index) >= self.rest)
    }

    /// Takes in what a step in one of the cases has brought.
    fn take_in(&mut self, turn: &mut Turn, index: usize, proof: Option<Proof>) {
        if let Some(proof) = proof {
            let (reply, _) = self.cases.swap_remove(index);
            turn.take(reply, &proof);
            if !turn.has_pass && !self.is_pass_tried && turn.open.len() >= REPLIES_FOR_A_PASS {
                self.is_pass_tried = true;
                self.cases.push((None, Attack::new(SEEN)));
            }
        }
        self.cases.retain(|(reply, attack)| match reply {
            Some(reply) => turn.open.contains(reply),
            None => attack.cost.is_finite(),
        });
    }
}

/// One side's wins, in a position and after its moves. What it has proven is kept between calls.
pub struct DeepWins<'a> {
    leaves: Leaves<'a>,
    context: SearchContext<'a>,
    clock: &'a dyn Clock,
    /// Those of the root.
    symmetries: Vec<Symmetry>,
    /// How many more moves the tree may grow by.
    room: usize,
    most_moves: usize,
}

impl<'a> DeepWins<'a> {
    /// It takes about so many `bytes`.
    pub fn new(
        position: &Position,
        attacker: Side,
        context: SearchContext<'a>,
        bytes: usize,
        clock: &'a dyn Clock,
    ) -> DeepWins<'a> {
        let board = Board::new(position);
        let game = position.game();
        let by_points = |images: Vec<usize>| {
            let mut symmetry = [NO_POINT; POINTS];
            for (cell, image) in game.cells().zip(images) {
                symmetry[slot(board.point(cell))] = board.point(game.cell(image));
            }
            symmetry
        };
        let symmetries = position.symmetries().into_iter().map(by_points).collect();
        let leaves = Leaves::new(board, attacker, ThreatSearch::new(context, clock), bytes / 2);
        let most_moves = (bytes / 2 / (POINTS + size_of::<(Turn, Defence)>())).max(FEWEST_MOVES);
        DeepWins { leaves, context, clock, symmetries, room: 0, most_moves }
    }

    pub fn board(&self) -> &Board {
        &self.leaves.board
    }

    /// Makes a move that is no five, or passes, until `leave` takes that back.
    pub fn enter(&mut self, point: Option<Point>) {
        self.leaves.enter(point);
    }

    pub fn leave(&mut self) {
        self.leaves.leave();
    }

    /// Whether the attacker is proven to win. It gives up where alpha-beta sees no win at all.
    pub fn wins(&mut self, budget: &mut Budget) -> Result<bool, Stopped> {
        // A tree that has filled its memory starts anew. The proofs keep most of what it knew.
        loop {
            let mut attack = Attack::new(SEEN);
            let mut defence = Defence::new(UNSEEN);
            self.room = self.most_moves;
            while self.room > 0 {
                let proof = if self.board().mover() == self.leaves.attacker {
                    self.attack(&mut attack, budget)?
                } else {
                    self.defend(&mut defence, budget)?
                };
                if proof.is_some() || attack.cost.max(defence.cost).is_infinite() {
                    return Ok(proof.is_some());
                }
            }
        }
    }

    /// At the attacker's turn, the first move of a win that is kept or quickly proven.
    pub fn known_win(&mut self, budget: &mut Budget) -> Result<Option<Point>, Stopped> {
        let proof = budget.within(NODES_FOR_A_LEAF, |budget| self.leaves.attack(budget))?;
        Ok(proof.flatten().or_else(|| self.leaves.recall()).map(|proof| proof.first))
    }

    /// At the defender's turn, whether the proof after a reply is kept.
    pub fn is_kept(&mut self, reply: Point) -> bool {
        self.leaves.after(Some(reply), |leaves| leaves.recall()).is_some()
    }

    /// The play from a position that is proven. It may stop before the five.
    pub fn line(&mut self) -> Vec<Point> {
        self.leaves.line(&mut Budget::new(&Unlimited, NODES_FOR_A_LINE))
    }

    /// The best of some moves, by a short search.
    fn advice(&self, points: Vec<Point>) -> Option<Scored> {
        let plan = Plan { confirmations: 0, ..Plan::new(self.context, ADVICE) };
        rank(self.board(), points, plan, self.clock).first().copied()
    }

    fn after<T>(&mut self, point: Option<Point>, job: impl FnOnce(&mut Self) -> T) -> T {
        self.enter(point);
        let result = job(self);
        self.leave();
        result
    }

    /// Takes one step in the cheapest attack.
    fn attack(&mut self, node: &mut Attack, budget: &mut Budget) -> Outcome {
        budget.spend()?;
        let mut proof = self.leaves.recall();
        if proof.is_none() && node.tries.is_empty() {
            let nodes = if node.cost <= EASY { NODES_FOR_A_LEAF } else { NODES_FOR_A_GLANCE };
            proof = budget.within(nodes, |budget| self.leaves.attack(budget))?.flatten();
        }
        if proof.is_some() {
            return Ok(proof);
        }
        let tries = node.tries.iter_mut();
        let cheapest = tries.min_by(|(_, one), (_, other)| one.cost.total_cmp(&other.cost));
        match cheapest.filter(|(_, defence)| defence.cost <= node.rest) {
            // A quiet move has so many replies that a long search for threats is worth it first.
            Some((_, defence))
                if !node.are_threats_tried && defence.is_quiet() && defence.cost < PROMISING =>
            {
                node.are_threats_tried = true;
                return self.leaves.by_threats(NODES_BEFORE_A_QUIET_MOVE, budget);
            }
            Some((point, defence)) => {
                let later = self.after(Some(*point), |search| search.defend(defence, budget))?;
                if let Some(later) = later {
                    return Ok(Some(self.leaves.keep(*point, later)));
                }
            }
            None => self.add_try(node),
        }
        node.cost = node.tries.iter().map(|(_, defence)| defence.cost).fold(node.rest, f32::min);
        Ok(None)
    }

    fn add_try(&mut self, node: &mut Attack) {
        let mut points = root_moves(self.board());
        points.retain(|point| node.tries.iter().all(|(tried, _)| tried != point));
        let has_rivals = points.len() > 1;
        let next = match points[..] {
            [only] if node.tries.is_empty() => Some((only, node.cost)),
            _ => self.advice(points).map(|best| (best.point, cost(best.score))),
        };
        node.rest = f32::INFINITY;
        if let Some((point, cost)) = next {
            if has_rivals {
                node.rest = RIVAL * cost.max(EASY);
            }
            node.tries.push((point, Defence::new(cost)));
            self.room = self.room.saturating_sub(1);
        }
    }

    fn open_turn(&mut self, budget: &mut Budget) -> Result<Turn, Stopped> {
        let threatened =
            budget.within(NODES_FOR_A_LEAF, |budget| self.leaves.threatened_turn(budget))?;
        let mut turn = threatened.flatten().unwrap_or_else(|| Turn::new(self.board(), None));
        let stones = self.leaves.stones();
        turn.may_widen = self.board().game().rule() == Rule::Freestyle && !stones.has_pass;
        if self.leaves.ply() <= MOST_PLIES_FOR_IMAGES {
            let symmetries = self.symmetries.iter().filter(|images| stones.are_kept_by(images));
            turn.drop_images(symmetries.copied().collect());
        }
        Ok(turn)
    }

    /// Takes one step against the dearest reply.
    fn defend(&mut self, node: &mut Defence, budget: &mut Budget) -> Outcome {
        budget.spend()?;
        if self.board().count(self.board().mover(), Threat::Five) > 0 {
            node.cost = f32::INFINITY;
            return Ok(None);
        }
        let mut turn = match node.turn.take() {
            Some(turn) => turn,
            None => Box::new(self.open_turn(budget)?),
        };
        let replies = node.unlisted(&turn);
        match node.next_case(!replies.is_empty()) {
            Some(index) => {
                let (reply, attack) = &mut node.cases[index];
                let proof = self.after(*reply, |search| search.attack(attack, budget))?;
                node.take_in(&mut turn, index, proof);
            }
            None => self.add_case(node, replies),
        }
        if turn.open.is_empty() {
            node.cost = f32::INFINITY;
            return Ok(turn.finish(self.board()));
        }
        let rest = node.rest * (node.unlisted(&turn).len() as f32).powf(POWER_OF_REPLIES);
        node.cost = rest + node.cases.iter().map(|(_, attack)| attack.cost).sum::<f32>();
        node.turn = Some(turn);
        Ok(None)
    }

    fn add_case(&self, node: &mut Defence, replies: Vec<Point>) {
        let Some(&likeliest) = replies.first() else { return };
        let is_plain = node.rest <= SEEN || replies.len() == 1 && node.cases.is_empty();
        let advice = if is_plain { None } else { self.advice(replies) };
        let (reply, cost) =
            advice.map_or((likeliest, node.rest), |best| (best.point, cost(-best.score)));
        node.cases.push((Some(reply), Attack::new(cost)));
        node.rest = if cost > SEEN { (OTHER_REPLIES * cost).max(UNSEEN) } else { SEEN };
    }
}
