//! The positions whose proofs are under way.

use super::proofs::Proof;
use super::turn::Turn;
use crate::search::board::point::{POINTS, Point};

/// What each position searched adds to a try's burden.
pub const BURDEN_OF_WORK: f32 = 2.0;
/// A quiet move costs at least so many times the proof after a pass.
const PASSES_IN_A_TURN: f32 = 10.0;
/// Of more replies, most will be answered by another's proof, so each counts for less.
const FEW_REPLIES: f32 = 8.0;

/// A position at the attacker's turn.
pub struct Attack {
    pub cost: f32,
    /// Its cost before any search.
    pub guess: f32,
    pub tries: Vec<Try>,
    /// Of the cheapest move that is not among the tries.
    pub rest: f32,
}

/// A move of the attacker's.
pub struct Try {
    pub point: Point,
    pub cost: f32,
    /// The positions that have been searched for it.
    pub work: u64,
    pub defence: Option<Box<Defence>>,
}

/// A position at the defender's turn.
pub struct Defence {
    pub turn: Turn,
    /// After a quiet move, until it is proven. It answers most replies, so those wait for it.
    pub pass: Option<Attack>,
    /// The open replies that have been looked at. They are the first of the turn's.
    pub cases: Vec<(Point, Attack)>,
    /// Its cost before any search.
    pub guess: f32,
}

impl Attack {
    pub fn new(guess: f32) -> Attack {
        Attack { cost: guess, guess, tries: Vec::new(), rest: guess }
    }

    /// Takes on the cost of the try of least burden, and gives that try unless the rest has less.
    /// Gives the burden of the runner-up too.
    pub fn choose(&mut self) -> (Option<usize>, f32) {
        let mut chosen = None;
        let mut least = self.rest;
        let mut second = f32::INFINITY;
        for (index, burden) in self.tries.iter().map(Try::burden).enumerate() {
            second = second.min(burden.max(least));
            if burden < least || burden == least && chosen.is_none() {
                chosen = Some(index);
                least = burden;
            }
        }
        self.cost = chosen.map_or(self.rest, |index| self.tries[index].cost);
        (chosen, second)
    }

    /// Drops what lies below the tries that have had less work, and counts the turns that are left.
    pub fn trim(&mut self, least_work: u64) -> usize {
        self.tries.iter_mut().map(|one| one.trim(least_work)).sum()
    }
}

impl Try {
    pub fn new(point: Point, cost: f32) -> Try {
        Try { point, cost, work: 0, defence: None }
    }

    /// Its cost, and more for its work: a try that has taken long will take longer than it seems.
    pub fn burden(&self) -> f32 {
        self.cost + BURDEN_OF_WORK * self.work as f32
    }

    pub fn trim(&mut self, least_work: u64) -> usize {
        self.defence.take_if(|_| self.work < least_work);
        let Some(Defence { pass, cases, .. }) = self.defence.as_deref_mut() else { return 0 };
        let attacks = cases.iter_mut().map(|(_, attack)| attack).chain(pass);
        1 + attacks.map(|attack| attack.trim(least_work)).sum::<usize>()
    }
}

impl Defence {
    /// With its zone, its cases and their tries, on the whole.
    pub const BYTES: usize = 3 * POINTS;

    pub fn cost(&self) -> f32 {
        if let Some(pass) = &self.pass {
            return self.guess.max(PASSES_IN_A_TURN * pass.cost);
        }
        let costs = self.cases.iter().map(|(_, attack)| attack.cost);
        let dearest = costs.clone().fold(0.0, f32::max);
        let unseen = (self.turn.open.len() - self.cases.len()) as f32;
        let share = (FEW_REPLIES / self.turn.open.len() as f32).sqrt().min(1.0);
        dearest.max(dearest * (1.0 - share) + share * (costs.sum::<f32>() + unseen))
    }

    /// The next open reply that has no case yet.
    pub fn unseen(&self) -> Option<Point> {
        self.turn.open.get(self.cases.len()).copied().filter(|_| self.pass.is_none())
    }

    /// The pass or else the dearest case, and what its cost may rise to within the turn's `limit`.
    pub fn choose(&mut self, limit: f32) -> Option<(Option<Point>, &mut Attack, f32)> {
        let slack = limit - self.cost();
        if let Some(pass) = &mut self.pass {
            let limit = pass.cost.max(limit / PASSES_IN_A_TURN);
            return Some((None, pass, limit));
        }
        let cases = self.cases.iter_mut();
        let (reply, case) = cases.max_by(|(_, one), (_, other)| one.cost.total_cmp(&other.cost))?;
        let limit = (case.cost + slack).min(f32::MAX);
        Some((Some(*reply), case, limit))
    }

    /// Takes in the proof after a reply, or after a pass.
    pub fn take(&mut self, reply: Option<Point>, proof: &Proof) {
        self.turn.take(reply, proof);
        self.pass = None;
        self.cases.retain(|(reply, _)| self.turn.open.contains(reply));
    }
}
