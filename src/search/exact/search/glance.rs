//! Quick looks at the defences, which find a plain one or else put the easiest first.

use std::ops::Range;

use super::{LONGEST_CHAIN, Mode, Node, Outcome, Rules, Search};
use crate::search::exact::bits::Bits;
use crate::search::exact::order::{self, HOPELESS};
use crate::search::exact::proof_numbers::ProofNumbers;
use crate::search::exact::role::Role::{Attacker, Defender};
use crate::search::exact::table::move_name;
use crate::search::limits::clock::{Budget, Stopped};

const FEWEST_GLANCES: usize = 5;
const MOST_GLANCES: usize = 15;
/// Beyond this least pressure, each step is worth a glance at one more defence.
const PRESSURE_FOR_MORE: u32 = 600;
const PRESSURE_STEP: u32 = 15;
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
        (hash, start): (u64, usize),
        budget: &mut Budget,
    ) -> Result<Option<Outcome<B>>, Stopped> {
        let mut likeliest = start..start;
        let mut least = HOPELESS;
        while likeliest.end < self.candidates.len() && likeliest.len() < self.glances_due(least) {
            let index = likeliest.end;
            likeliest.end += 1;
            let cell = self.candidates[index].1;
            let is_looked_at = least >= PRESSURES_FOR_LOOKS[0];
            let ceiling = least + if is_looked_at { CLOSE_PRESSURE } else { 0 };
            let mode = Mode::Glance { attacks: 0, ceiling };
            let after = self.play(Node { mode, ..node }, cell, budget)?;
            if matches!(after, Outcome::Holds { .. }) {
                self.good_cell = cell;
                self.killers[node.ply] = cell;
                return Ok(Some(after));
            }
            self.candidates[index].0 = after.pressure();
            least = least.min(after.pressure());
        }
        // The pressure knows nothing of the defender's own threats.
        if self.rules == Rules::Real || likeliest.is_empty() {
            return Ok(None);
        }
        self.candidates[likeliest.clone()].sort_by_key(|&(pressure, _)| pressure);
        let is_due = |&from: &u32| (from..HOPELESS).contains(&least);
        let looks = PRESSURES_FOR_LOOKS.into_iter().filter(is_due).count() as u8;
        if looks > 0 {
            if self.chosen_defence(hash, likeliest.clone()).is_none() {
                self.weigh_closely(node, likeliest.clone(), looks, budget)?;
            }
            // A later round or another thread might choose otherwise, and waste a long search.
            match self.chosen_defence(hash, likeliest) {
                Some(index) => self.candidates[start..=index].rotate_right(1),
                None => self
                    .table
                    .note(move_name(hash, self.candidates[start].1), ProofNumbers::UNLIMITED),
            }
        }
        Ok(None)
    }

    /// How many defences are worth a glance, by the least pressure so far.
    fn glances_due(&self, least: u32) -> usize {
        if self.rules == Rules::Real || least == HOPELESS {
            return FEWEST_GLANCES;
        }
        let more = least.saturating_sub(PRESSURE_FOR_MORE) / PRESSURE_STEP;
        MOST_GLANCES.min(FEWEST_GLANCES + more as usize)
    }

    /// The candidate that has a note.
    fn chosen_defence(&self, hash: u64, mut among: Range<usize>) -> Option<usize> {
        among.find(|&index| self.table.noted(move_name(hash, self.candidates[index].1)).is_some())
    }

    /// Sorts the best few of some sorted candidates again, by ever further looks ahead.
    fn weigh_closely(
        &mut self,
        node: Node<B>,
        mut close: Range<usize>,
        looks: u8,
        budget: &mut Budget,
    ) -> Result<(), Stopped> {
        for attacks in 1..=looks {
            let bound = self.candidates[close.start].0 + CLOSE_PRESSURE;
            let count = self.candidates[close.clone()].partition_point(|&(each, _)| each <= bound);
            close.end = close.start + count.min(CLOSE_DEFENCES);
            if count == 1 {
                break;
            }
            for index in close.clone() {
                let cell = self.candidates[index].1;
                let mode = Mode::Glance { attacks, ceiling: HOPELESS };
                self.candidates[index].0 =
                    self.play(Node { mode, ..node }, cell, budget)?.pressure();
            }
            self.candidates[close.clone()].sort_by_key(|&(pressure, _)| pressure);
        }
        Ok(())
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
        let attacks = attacks - u8::from(node.mover == Attacker);
        let mut pressures = Vec::with_capacity(cells.len());
        for (_, cell) in cells {
            let least = pressures.iter().min().filter(|_| node.mover == Defender && attacks == 0);
            let mode = Mode::Glance { attacks, ceiling: least.copied().unwrap_or(HOPELESS) };
            match self.play(Node { mode, ..node }, cell, budget)?.pressure() {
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
