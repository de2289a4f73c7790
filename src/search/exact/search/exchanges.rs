//! Attacks that one defence and a pairing answer, which are most of a draw's proof.
//!
//! The pairing that has just failed at the attacker's turn is mended, and no node is made.

use super::moves::Progress;
use super::{Node, Search};
use crate::search::exact::Prover;
use crate::search::exact::bits::Bits;
use crate::search::exact::lines::Survey;
use crate::search::exact::role::Role::Attacker;
use crate::search::limits::clock::{Budget, Stopped};

// These steer the speed only.
/// Where a pairing is short of more cells, few exchanges mend it.
pub(super) const LARGEST_SHORTFALL: u32 = 6;
const REGROUPINGS_TO_MEND: u32 = 4;

/// An attack with its answer.
pub struct Exchange {
    pub attack: usize,
    pub defence: usize,
    pub pairs: Vec<[usize; 2]>,
}

impl<B: Bits> Search<B> {
    /// Takes the attacks that exchanges answer out of those that are relevant.
    pub(super) fn try_exchanges(
        &mut self,
        node: Node<B>,
        start: usize,
        progress: &mut Progress<B>,
        budget: &mut Budget,
    ) -> Result<(), Stopped> {
        for index in start..self.candidates.len() {
            let attack = self.candidates[index].1;
            if progress.relevant.meets(attack) {
                budget.spend()?;
                if let Some(defence) = self.exchange(node.ply, attack) {
                    progress.relevant &= self.mended.essential() | defence;
                }
            }
        }
        Ok(())
    }

    /// The heaviest defence against an attack, if that leaves a pairing, which is then in `mended`.
    /// The survey and `pairing` must be those of the ply.
    pub(super) fn exchange(&mut self, ply: usize, attack: B) -> Option<B> {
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
        // The weight and the cell in one number, so that vectors find the highest.
        let numbered = (0..).zip(&*weights).map(|(cell, weight)| weight << 8 | cell);
        let heaviest = numbered.max().filter(|&highest| highest >> 8 > 0)?;
        let defence = B::single(heaviest as usize % 256);
        self.mended.mend(&self.pairing, [attack, defence], REGROUPINGS_TO_MEND).then_some(defence)
    }
}
