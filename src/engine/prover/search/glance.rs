//! Quick looks at the defences, which find a plain one or else put the easiest first.

use super::{LONGEST_CHAIN, Mode, Node, Outcome, Rules, Search};
use crate::engine::clock::{Budget, Stopped};
use crate::engine::prover::bits::Bits;
use crate::engine::prover::order::{self, HOPELESS};
use crate::engine::prover::role::Role::{Attacker, Defender};

const DEFENCES_TO_GLANCE_AT: usize = 8;
/// From each of these pressures on, the choice is worth a look one more attack ahead.
const PRESSURES_FOR_LOOKS: [u32; 3] = [680, 800, 900];
/// Those that are looked at more closely: so many at most, with so much more pressure at most.
const CLOSE_DEFENCES: usize = 6;
const CLOSE_PRESSURE: u32 = 70;
/// By mover: the moves that are tried within a look ahead.
const MOVES_AHEAD: [usize; 2] = [4, 2];

impl<B: Bits> Outcome<B> {
    fn pressure(self) -> u32 {
        match self {
            Outcome::Holds { .. } => 0,
            Outcome::Pressure(pressure) => pressure,
            Outcome::Wins { .. } | Outcome::Open(_) => HOPELESS,
        }
    }
}

impl<B: Bits> Search<B> {
    /// The outcome, if one of the likeliest defences needs no search. If not, it may reorder them.
    pub(super) fn glance_at_defences(
        &mut self,
        node: Node<B>,
        start: usize,
        budget: &mut Budget,
    ) -> Result<Option<Outcome<B>>, Stopped> {
        let mut likeliest = start..self.candidates.len().min(start + DEFENCES_TO_GLANCE_AT);
        for index in likeliest.clone() {
            let cell = self.candidates[index].1;
            let after = self.play(Node { mode: Mode::Glance(0), ..node }, cell, budget)?;
            if matches!(after, Outcome::Holds { .. }) {
                (self.good_cell, self.killers[node.ply]) = (cell, cell);
                return Ok(Some(after));
            }
            self.candidates[index].0 = after.pressure();
        }
        // The pressure knows nothing of the defender's own threats.
        if self.rules == Rules::Real || likeliest.is_empty() {
            return Ok(None);
        }
        self.candidates[likeliest.clone()].sort_by_key(|&(pressure, _)| pressure);
        let least = self.candidates[start].0;
        let looks =
            PRESSURES_FOR_LOOKS.into_iter().filter(|&from| (from..HOPELESS).contains(&least));
        for attacks in 1..=looks.count() as u8 {
            let bound = self.candidates[start].0 + CLOSE_PRESSURE;
            let close =
                self.candidates[likeliest].partition_point(|&(pressure, _)| pressure <= bound);
            likeliest = start..start + close.min(CLOSE_DEFENCES);
            if close == 1 {
                break;
            }
            for index in likeliest.clone() {
                let (cell, mode) = (self.candidates[index].1, Mode::Glance(attacks));
                self.candidates[index].0 =
                    self.play(Node { mode, ..node }, cell, budget)?.pressure();
            }
            self.candidates[likeliest.clone()].sort_by_key(|&(pressure, _)| pressure);
        }
        Ok(None)
    }

    /// The pressure after so many more of the likeliest attacks, each with its easiest defence.
    pub(super) fn look_ahead(
        &mut self,
        node: Node<B>,
        attacks: u8,
        budget: &mut Budget,
    ) -> Result<u32, Stopped> {
        let chain = self.plies[node.ply].forcing_chain([B::NONE; 2], LONGEST_CHAIN);
        if chain.is_some() && node.mover == Attacker {
            return Ok(HOPELESS);
        }
        let start = self.candidates.len();
        self.list_moves(node, chain.unwrap_or(!B::NONE), B::NONE);
        let cells: Vec<_> = self.candidates.drain(start..).take(MOVES_AHEAD[node.mover]).collect();
        let node = Node { mode: Mode::Glance(attacks - u8::from(node.mover == Attacker)), ..node };
        let mut pressures = Vec::with_capacity(cells.len());
        for (_, cell) in cells {
            match self.play(node, cell, budget)?.pressure() {
                0 if node.mover == Defender => return Ok(0),
                pressure => pressures.push(pressure),
            }
        }
        Ok(match node.mover {
            Attacker => order::joint_pressure(&pressures),
            Defender => pressures.into_iter().min().unwrap_or(HOPELESS),
        })
    }
}
