//! Attacks that one defence and a pairing answer, which are most of a draw's proof.
//!
//! The pairing that has just failed at the attacker's turn is mended, and no node is made.

use fearless_simd::{Level, dispatch};

use super::moves::Progress;
use super::{Node, Rules, Search};
use crate::search::exact::Prover;
use crate::search::exact::bits::Bits;
use crate::search::exact::lines::Survey;
use crate::search::exact::role::Role::Attacker;
use crate::search::limits::clock::{Budget, Stopped};

// These steer the speed only.
/// Where a pairing is short of more cells, few exchanges mend it.
pub(super) const LARGEST_SHORTFALL: u32 = 6;
const REGROUPINGS_TO_MEND: u32 = 4;

impl<B: Bits> Search<B> {
    /// Takes the attacks that exchanges answer out of those that are relevant.
    pub(super) fn try_exchanges(
        &mut self,
        node: Node<B>,
        start: usize,
        progress: &mut Progress<B>,
        budget: &mut Budget,
    ) -> Result<(), Stopped> {
        let tries = if self.rules == Rules::MakerBreaker { 2 } else { 1 };
        for is_retry in [false, true].into_iter().take(tries) {
            for index in start..self.candidates.len() {
                let attack = self.candidates[index].1;
                if !progress.relevant.meets(attack) {
                    continue;
                }
                budget.spend()?;
                let defence =
                    dispatch!(Level::new(), _ => self.likely_defence(node.ply, attack, is_retry));
                if !defence.is_empty()
                    && self.mended.mend(&self.pairing, [attack, defence], REGROUPINGS_TO_MEND)
                {
                    progress.relevant &= self.mended.essential() | defence;
                    let mut attacked = Node { ply: node.ply + 1, ..node };
                    attacked.marks[Attacker] |= attack;
                    self.answers.add(attacked, defence, Some(&self.mended));
                }
            }
        }
        Ok(())
    }

    /// The heaviest cell after an attack, if any. In a retry, the killer or else the next heaviest.
    /// The survey must be that of the ply.
    #[inline(always)]
    fn likely_defence(&self, ply: usize, attack: B, is_retry: bool) -> B {
        let lines = &self.plies[ply];
        let mut weights = [0; Prover::MOST_CELLS];
        let weights = &mut weights[..B::CAPACITY];
        weights.copy_from_slice(&self.survey.weights[Attacker][..B::CAPACITY]);
        for line in lines.of[Attacker].iter().filter(|line| line.cells.meets(attack)) {
            let need = line.cells & lines.free;
            let weight = Survey::<B>::CERTAIN >> need.count();
            need.cells().for_each(|cell| weights[cell] += weight);
        }
        weights[attack.first()] = 0;
        let first = heaviest::<B>(weights);
        if !is_retry || first.is_empty() {
            return first;
        }
        weights[first.first()] = 0;
        let killer = self.killers[ply + 1];
        if !killer.is_empty() && weights[killer.first()] > 0 { killer } else { heaviest(weights) }
    }
}

#[inline(always)]
fn heaviest<B: Bits>(weights: &[u32]) -> B {
    // The weight and the cell in one number, so that vectors find the highest.
    let highest = (0..).zip(weights).map(|(cell, weight)| weight << 8 | cell).max().unwrap_or(0);
    B::single(highest as usize % 256).only_if(highest >> 8 > 0)
}
