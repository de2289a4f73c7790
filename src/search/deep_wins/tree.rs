//! The positions whose proofs are under way.

use super::proofs::Proof;
use super::turn::Turn;
use crate::search::board::point::{POINTS, Point};

/// A quiet move costs at least so many times the proof after a pass.
const PASSES_IN_A_TURN: f32 = 10.0;
/// Of more replies, most will be answered by another's proof, so each counts for less.
const FEW_REPLIES: f32 = 8.0;
/// Each contender gets at least one of so many shares of its position's work.
const SHARES: u64 = 8;

/// A position at the attacker's turn.
pub struct Attack {
    pub cost: f32,
    /// Its cost before any search.
    pub guess: f32,
    pub tries: Vec<Try>,
    /// Of the cheapest move that is not among the tries.
    pub rest: f32,
    pub appraisal: Option<Appraisal>,
}

/// What alpha-beta has made of such a position.
pub struct Appraisal {
    pub best: Point,
    /// After long work, its best few moves. Their proofs can differ a hundredfold in size, and
    /// neither scores nor costs tell which is small, so each is searched whatever it seems to cost.
    pub contenders: Vec<Point>,
    /// It is high where the win is in doubt.
    pub least_cost: f32,
    /// The position's, when alpha-beta was asked.
    pub work: u64,
}

/// How a try's cost and work add up to its *burden*. A try that has taken long will take longer
/// than it seems.
#[derive(Clone, Copy)]
pub struct Terms {
    least_cost: f32,
    pub per_cost: f32,
    pub per_work: f32,
}

impl Terms {
    const PLAIN: Terms = Terms { least_cost: 0.0, per_cost: 1.0, per_work: 2.0 };

    /// Alpha-beta's move gets three times the work of another, but not all of it: the surest win
    /// can have a huge proof.
    fn of_the_best(appraisal: &Appraisal) -> Terms {
        Terms { least_cost: appraisal.least_cost, per_cost: 0.1, per_work: 4.0 / 3.0 }
    }

    fn of_another(appraisal: &Appraisal) -> Terms {
        Terms { least_cost: 10.0 * appraisal.least_cost, per_cost: 1.0, per_work: 4.0 }
    }

    fn cost(self, one: &Try) -> f32 {
        one.cost.max(self.least_cost)
    }

    pub fn burden(self, one: &Try) -> f32 {
        self.per_cost * self.cost(one) + self.per_work * one.work as f32
    }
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
        Attack { cost: guess, guess, tries: Vec::new(), rest: guess, appraisal: None }
    }

    pub fn work(&self) -> u64 {
        self.tries.iter().map(|one| one.work).sum()
    }

    /// The work that each contender is owed, if there are any.
    pub fn share(&self) -> Option<u64> {
        let appraisal = self.appraisal.as_ref()?;
        (!appraisal.contenders.is_empty()).then(|| self.work() / SHARES)
    }

    /// The try of a contender that has had less than its share, and the work that puts it ahead.
    pub fn neglected(&self) -> Option<(usize, u64)> {
        let share = self.share()?;
        self.appraisal.as_ref()?.contenders.iter().find_map(|&contender| {
            let index = self.tries.iter().position(|one| one.point == contender)?;
            let Try { cost, work, .. } = self.tries[index];
            (cost.is_finite() && work < share).then(|| (index, share + share / SHARES - work))
        })
    }

    /// For a try, or for the rest.
    pub fn terms(&self, one: Option<&Try>) -> Terms {
        match &self.appraisal {
            None => Terms::PLAIN,
            Some(appraisal) if one.is_some_and(|one| one.point == appraisal.best) => {
                Terms::of_the_best(appraisal)
            }
            Some(appraisal) => Terms::of_another(appraisal),
        }
    }

    /// Takes on the cost of the try of least burden, and gives that try unless the rest has less.
    /// Gives the burden of the runner-up too.
    pub fn choose(&mut self) -> (Option<usize>, f32) {
        let mut chosen = None;
        let rest = self.rest.max(self.terms(None).least_cost);
        let mut least = rest;
        let mut second = f32::INFINITY;
        for (index, one) in self.tries.iter().enumerate() {
            let burden = self.terms(Some(one)).burden(one);
            second = second.min(burden.max(least));
            if burden < least || burden == least && chosen.is_none() {
                chosen = Some(index);
                least = burden;
            }
        }
        let cheapest = chosen.map(|index| &self.tries[index]);
        self.cost = cheapest.map_or(rest, |one| self.terms(cheapest).cost(one));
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
