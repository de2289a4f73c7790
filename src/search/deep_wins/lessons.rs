//! What a search has found of the sizes of proofs, for the network to learn.

use std::fmt::Write;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::DeepWins;
use super::guesses::{SCORE_OF_A_FIVE, SCORE_STEP};
use super::proofs::Proof;
use super::tree::{Attack, Try};
use crate::search::board::pattern::Threat;
use crate::search::board::point::Point;
use crate::search::limits::clock::Budget;

/// A position of less work is taken only by chance, since there are so many of them.
const FULL_WORK: f32 = 1_500.0;
const POWER_OF_WORK: f32 = 0.7;
/// With less, a cost says no more than the network did.
const LEAST_WORK: u64 = 12;

pub struct Lessons {
    /// The game and the moves to the root.
    root: String,
    random: ChaCha8Rng,
    text: String,
}

/// The size that its whole proof seems to have: what is proven, what is left, and the work so far,
/// since what is left always proves larger than it seems.
fn size_of_attack(node: &Attack) -> (f32, Option<Point>) {
    let sizes = node.tries.iter().map(|one| (1.0 + size_of_try(one), Some(one.point)));
    sizes.fold((node.rest, None), |best, other| if other.0 < best.0 { other } else { best })
}

fn size_of_try(last: &Try) -> f32 {
    let Some(node) = last.defence.as_ref().filter(|_| last.cost.is_finite()) else {
        return last.cost;
    };
    let proven = |(_, case): &(Point, Attack)| (size_of_attack(case).0 - case.cost).max(0.0);
    last.cost + last.work as f32 + node.turn.size + node.cases.iter().map(proven).sum::<f32>()
}

impl DeepWins<'_> {
    /// Searches, and gives a line for each lesson: `root`, the further moves with `-` for a pass,
    /// `=`, `a` or `d` for whose turn it is, the attacker's score, and its move if one is known.
    pub fn teach(&mut self, root: String, seed: u64, budget: &mut Budget) -> String {
        let random = ChaCha8Rng::seed_from_u64(seed);
        self.lessons = Some(Lessons { root, random, text: String::new() });
        let _ = self.wins(budget);
        self.lessons.take().map(|lessons| lessons.text).unwrap_or_default()
    }

    fn note(&mut self, size: f32, best: Option<Point>, work: u64) {
        let turn = if self.is_attack() { 'a' } else { 'd' };
        let board = &self.leaves.board;
        let Some(Lessons { root, random, text }) = &mut self.lessons else { return };
        let is_forced = board.count(!board.mover(), Threat::Five) > 0;
        if is_forced || random.random::<f32>() > (work as f32 / FULL_WORK).powf(POWER_OF_WORK) {
            return;
        }
        *text += root;
        for step in self.leaves.moves() {
            *text += &step.map_or(" -".to_owned(), |point| format!(" {}", board.cell(point)));
        }
        let score = (SCORE_OF_A_FIVE - SCORE_STEP * size.ln()).max(0.0);
        let best = best.map(|point| format!(" {}", board.cell(point))).unwrap_or_default();
        let _ = writeln!(text, " = {turn} {score:.0}{best}");
    }

    /// From a position that has just been proven, and from the tries that were left for that.
    pub(super) fn learn_from_proof(&mut self, node: &Attack, proof: &Proof) {
        if self.lessons.is_none() {
            return;
        }
        self.note(proof.size, Some(proof.first), node.work());
        for one in &node.tries {
            if one.point == proof.first {
                self.after(Some(one.point), |search| search.note(proof.size, None, one.work));
            } else {
                self.learn_from_try(one);
            }
        }
    }

    pub(super) fn learn_from_attack(&mut self, node: &Attack) {
        let work = node.work();
        if self.lessons.is_some() && work >= LEAST_WORK {
            let (size, best) = size_of_attack(node);
            self.note(size, best, work);
            node.tries.iter().for_each(|one| self.learn_from_try(one));
        }
    }

    fn learn_from_try(&mut self, last: &Try) {
        let Some(node) = last.defence.as_ref().filter(|_| last.work >= LEAST_WORK) else { return };
        self.after(Some(last.point), |search| {
            search.note(size_of_try(last), None, last.work);
            let cases = node.cases.iter().map(|(reply, case)| (Some(*reply), case));
            for (reply, case) in cases.chain(node.pass.iter().map(|pass| (None, pass))) {
                search.after(reply, |search| search.learn_from_attack(case));
            }
        });
    }
}
