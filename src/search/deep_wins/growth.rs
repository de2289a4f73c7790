//! Grows the tree depth first, for as long as a position stays the one to work on.

use super::DeepWins;
use super::leaves::Outcome;
use super::tree::{Attack, Defence, Try};
use super::turn::Turn;
use crate::rules::Rule;
use crate::search::board::point::Point;
use crate::search::limits::clock::{Budget, Stopped};

/// A try goes on until its burden is so many times the runner-up's, and for at least so many
/// positions. That saves walking up and down.
const PATIENCE: f32 = 1.4;
const LEAST_WORK: f32 = 150.0;
/// After more moves, a position is seldom symmetric.
const MOST_PLIES_FOR_IMAGES: usize = 5;

/// When the search must go back up, since another try would be better there.
#[derive(Clone, Copy)]
pub struct Limits {
    cost: f32,
    /// Of the whole search's positions.
    work: u64,
}

impl Limits {
    /// Only a position that is given up exceeds them.
    pub const NONE: Limits = Limits { cost: f32::MAX, work: u64::MAX };
}

/// What the cost of the try of least burden may rise to, and the work that it may take, before
/// another has its turn. The runner-up's burden is `second`.
fn leeway(node: &Attack, chosen: &Try, second: f32) -> (f32, u64) {
    let terms = node.terms(Some(chosen));
    let slack = PATIENCE * second - terms.burden(chosen);
    let work = (slack / terms.per_work + LEAST_WORK) as u64;
    (node.cost + slack / terms.per_cost, work.min(node.share().unwrap_or(u64::MAX)))
}

impl DeepWins<'_> {
    fn may_go_on(&self, cost: f32, limits: Limits, budget: &Budget) -> bool {
        cost <= limits.cost && budget.used() <= limits.work && self.room > 0
    }

    pub(super) fn attack(
        &mut self,
        node: &mut Attack,
        limits: Limits,
        budget: &mut Budget,
    ) -> Outcome {
        // Another order of moves may have proven it meanwhile.
        if let Some(proof) = self.leaves.recall() {
            return Ok(Some(proof));
        }
        loop {
            budget.spend()?;
            let work_to_next_appraisal = self.consult(node, budget.clock());
            let (chosen, second) = node.choose();
            if !self.may_go_on(node.cost, limits, budget) {
                return Ok(None);
            }
            let Some(index) = chosen else {
                self.add_tries(node);
                continue;
            };
            let (index, cost, work) = match node.neglected() {
                Some((index, work)) => (index, Limits::NONE.cost, work),
                None => {
                    let (cost, work) = leeway(node, &node.tries[index], second);
                    (index, limits.cost.min(cost), work.min(work_to_next_appraisal))
                }
            };
            let limits = Limits { cost, work: limits.work.min(budget.used().saturating_add(work)) };
            let chosen = &mut node.tries[index];
            let point = chosen.point;
            let later = self.after(Some(point), |search| search.defend(chosen, limits, budget))?;
            if let Some(later) = later {
                let proof = self.leaves.keep(point, later);
                #[cfg(feature = "fit")]
                self.learn_from_proof(node, &proof);
                return Ok(Some(proof));
            }
        }
    }

    /// In the position after a try.
    pub(super) fn defend(
        &mut self,
        last: &mut Try,
        limits: Limits,
        budget: &mut Budget,
    ) -> Outcome {
        if last.work == 0 {
            last.work = 1;
            last.cost = self.guess();
            if last.cost > limits.cost {
                return Ok(None);
            }
        }
        let start = budget.used();
        let node = match &mut last.defence {
            Some(node) => node,
            none => none.insert(Box::new(self.open_turn(last.cost, budget)?)),
        };
        let outcome = self.answer_replies(node, limits, budget);
        last.work += budget.used() - start;
        last.cost = node.cost();
        outcome?;
        if !node.turn.open.is_empty() {
            return Ok(None);
        }
        let proof = node.turn.finish(self.board());
        last.cost = f32::INFINITY;
        last.defence = None;
        Ok(proof)
    }

    fn open_turn(&mut self, guess: f32, budget: &mut Budget) -> Result<Defence, Stopped> {
        self.room = self.room.saturating_sub(1);
        let rule = self.board().game().rule();
        let threatened = self.leaves.threatened_turn(budget)?;
        // Caro has no zones, so a pass would answer nothing.
        let needs_a_pass = threatened.is_none() && rule != Rule::Caro;
        let pass = needs_a_pass.then(|| Attack::new(self.after(None, Self::guess)));
        let mut turn = threatened.unwrap_or_else(|| Turn::new(self.board(), None));
        let stones = self.leaves.stones();
        turn.may_widen = self.board().is_monotone(!self.attacker()) && stones.passes == 0;
        if self.leaves.moves().len() <= MOST_PLIES_FOR_IMAGES {
            let symmetries = self.symmetries.iter().filter(|images| stones.are_kept_by(images));
            turn.drop_images(symmetries.copied().collect());
        }
        if pass.is_none() {
            turn.sort(self.board());
        }
        Ok(Defence { turn, pass, cases: Vec::new(), guess })
    }

    fn answer_replies(
        &mut self,
        node: &mut Defence,
        limits: Limits,
        budget: &mut Budget,
    ) -> Result<(), Stopped> {
        while !node.turn.open.is_empty() && self.may_go_on(node.cost(), limits, budget) {
            budget.spend()?;
            if let Some(reply) = node.unseen() {
                self.after(Some(reply), |search| search.open_case(node, reply, budget))?;
            } else if let Some((reply, case, cost)) = node.choose(limits.cost) {
                let limits = Limits { cost, ..limits };
                let proof = self.after(reply, |search| search.attack(case, limits, budget))?;
                let Some(proof) = proof else { continue };
                node.take(reply, &proof);
                if reply.is_none() {
                    node.turn.sort(self.board());
                }
            }
        }
        Ok(())
    }

    /// After a reply: takes in its proof if that is at hand, and else gives it a case.
    fn open_case(
        &mut self,
        node: &mut Defence,
        reply: Point,
        budget: &mut Budget,
    ) -> Result<(), Stopped> {
        match self.leaves.attack(budget)? {
            Some(proof) => node.take(Some(reply), &proof),
            None => node.cases.push((reply, Attack::new(self.guess()))),
        }
        Ok(())
    }
}
