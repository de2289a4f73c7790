//! Pairing strategies: disjoint pairs of cells such that every line holds one.
//!
//! The defender answers a move in a pair with its partner, and so gets a cell in every line,
//! whoever moves first. Neighbouring lines that share two cells form a bundle, which one pair can
//! serve; giving each bundle two cells of its own is then a bipartite matching. Other bundles might
//! succeed where these fail, so a pairing can be missed, but one that is found is a proof.

mod regrouping;
#[cfg(test)]
mod tests;

use std::ops::Range;

use fearless_simd::{Level, dispatch};

use self::regrouping::Cuts;
use super::Prover;
use super::bits::Bits;

/// Regroupings hardly ever win back more cells. It steers the speed only.
const MOST_REGAINED: u32 = 6;
/// Each holder is asked at most twice.
const MOST_ASKED: usize = 2 * Prover::MOST_CELLS;

#[derive(Clone)]
struct Bundle<B> {
    lines: Range<usize>,
    /// The cells on all of its lines.
    common: B,
    /// The cells on any of them, or more.
    span: B,
    /// Those of the common ones that it was given: two at most.
    held: B,
}

/// The latest attempt at a pairing. It is reused to save allocations.
#[derive(Clone)]
pub(super) struct Pairing<B> {
    lines: Vec<B>,
    bundles: Vec<Bundle<B>>,
    /// By line.
    bundle_of: Vec<usize>,
    cuts: Cuts<B>,
    /// By cell, for the cells in `taken`.
    holder: [u16; Prover::MOST_CELLS],
    taken: B,
    /// The cells whose holders `give_cell` has asked to move on.
    asked: [u8; MOST_ASKED],
}

impl<B: Bits> Pairing<B> {
    pub(super) fn new() -> Pairing<B> {
        let (lines, bundles, bundle_of, cuts) = Default::default();
        Pairing { lines, bundles, bundle_of, cuts, holder: [0; _], taken: B::NONE, asked: [0; _] }
    }

    /// Tries to pair lines, given as their free cells, with at most so many regroupings.
    /// Returns how many cells it is short of: 0 if the pairing is complete. Where that is more than
    /// `most`, it may only guess by how many.
    pub(super) fn attempt(
        &mut self,
        lines: impl Iterator<Item = B>,
        regroupings: u32,
        most: u32,
    ) -> u32 {
        self.bundle(lines);
        // Regroupings are chosen better once all other bundles have their cells.
        let shortfall = self.complete(0, true);
        let at_best = shortfall.saturating_sub(MOST_REGAINED);
        if shortfall == 0 {
            0
        } else if at_best > most {
            at_best + 1
        } else {
            self.complete(regroupings, true)
        }
    }

    /// Whether it can pair the lines of an `earlier` attempt, after an attack and a defence. Most of
    /// that attempt's pairs still serve.
    pub(super) fn mend(
        &mut self,
        earlier: &Pairing<B>,
        [attack, defence]: [B; 2],
        regroupings: u32,
    ) -> bool {
        self.clear();
        let mut last = usize::MAX;
        for (&line, &was) in earlier.lines.iter().zip(&earlier.bundle_of) {
            if line.meets(defence) {
                continue;
            }
            let Bundle { held, span, .. } = earlier.bundles[was];
            // What a regrouping has parted stays apart, unless the defence has changed it.
            let is_changed = |bundle: &Bundle<B>| (bundle.span | span).meets(defence);
            let may_join = was == last || earlier.bundles.get(last).is_some_and(is_changed);
            self.add_line(line & !attack, may_join, held);
            last = was;
        }
        for (index, bundle) in self.bundles.iter_mut().enumerate() {
            bundle.held &= bundle.common & !self.taken;
            self.taken |= bundle.held;
            bundle.held.cells().for_each(|cell| self.holder[cell] = index as u16);
        }
        self.complete(regroupings, false) == 0
    }

    /// Stops at the first bundle that goes short, unless the whole shortfall is wanted.
    fn complete(&mut self, regroupings: u32, wants_shortfall: bool) -> u32 {
        // Not for vectors, but for the instructions that count and clear bits.
        dispatch!(Level::new(), _ => self.serve_bundles(regroupings, wants_shortfall))
    }

    #[inline(always)]
    fn serve_bundles(&mut self, mut regroupings: u32, wants_shortfall: bool) -> u32 {
        // Without regroupings, cells that were crowded stay so.
        let mut hopeless = B::NONE;
        let mut index = 0;
        while index < self.bundles.len() {
            if self.bundles[index].held.has_several() {
                index += 1;
            } else if let Err(crowded) = self.give_cell(index, hopeless) {
                let relief = if regroupings > 0 { self.relief(crowded) } else { None };
                match relief {
                    Some(change) => {
                        regroupings -= 1;
                        index = index.min(change.before).min(change.after);
                        self.regroup(change);
                    }
                    None if wants_shortfall => {
                        hopeless = if regroupings == 0 { crowded } else { B::NONE };
                        index += 1;
                    }
                    None => break,
                }
            }
        }
        2 * self.bundles.len() as u32 - self.taken.count()
    }

    /// The pairs of a complete pairing.
    pub(super) fn pairs(&self) -> impl ExactSizeIterator<Item = B> {
        self.bundles.iter().map(|bundle| bundle.held)
    }

    /// The same, by their cells' numbers.
    pub(super) fn numbered_pairs(&self) -> impl Iterator<Item = [usize; 2]> {
        self.pairs().map(|pair| [pair.first(), pair.last()])
    }

    /// The cells that a complete pairing cannot do without. Any one of the others can be freed,
    /// by a chain of bundles that each move on to another cell.
    pub(super) fn essential(&self) -> B {
        let mut essential = self.taken;
        loop {
            let before = essential;
            for bundle in &self.bundles {
                let others = bundle.common & !(essential | bundle.held);
                if bundle.held.meets(essential) & !others.is_empty()
                    && self.can_move_on(bundle, others)
                {
                    essential &= !bundle.held;
                }
            }
            if essential == before {
                return essential;
            }
        }
    }

    /// Whether one of some cells is also on the neighbours' lines that hold a bundle's pair. A
    /// certificate's checker may count those lines as that pair's.
    fn can_move_on(&self, bundle: &Bundle<B>, cells: B) -> bool {
        let holds_pair = |line: &&B| bundle.held.is_within(**line);
        let before = self.lines[..bundle.lines.start].iter().rev().take_while(holds_pair);
        let after = self.lines[bundle.lines.end..].iter().take_while(holds_pair);
        !before.chain(after).fold(cells, |cells, &line| cells & line).is_empty()
    }

    fn clear(&mut self) {
        self.lines.clear();
        self.bundles.clear();
        self.bundle_of.clear();
        self.cuts.clear();
        self.taken = B::NONE;
    }

    /// Starts over, with as few bundles as possible.
    fn bundle(&mut self, lines: impl Iterator<Item = B>) {
        self.clear();
        lines.for_each(|line| self.add_line(line, true, B::NONE));
    }

    /// Puts a line into the last bundle, or into a new one that hopes to hold some cells.
    #[inline(always)]
    fn add_line(&mut self, line: B, may_join: bool, held: B) {
        let index = self.lines.len();
        self.lines.push(line);
        match self.bundles.last_mut().filter(|last| may_join && (last.common & line).has_several())
        {
            Some(last) => {
                last.lines.end = index + 1;
                last.common &= line;
                last.span |= line;
            }
            None => self.bundles.push(Bundle {
                lines: index..index + 1,
                common: line,
                span: line,
                held,
            }),
        }
        self.bundle_of.push(self.bundles.len() - 1);
    }

    /// Finds a bundle one more cell, moving others on if need be. If there is none, it gives a set
    /// of cells on which more bundles depend than it can serve.
    #[inline(always)]
    fn give_cell(&mut self, index: usize, hopeless: B) -> Result<(), B> {
        let Bundle { common: own, held, .. } = self.bundles[index];
        let mut crowded = own | hopeless;
        let mut open = own & !(held | hopeless);
        let mut count = 0;
        while crowded.is_within(self.taken) {
            if open.is_empty() {
                return Err(crowded);
            }
            // Two at a time, so that the processor need not wait for each.
            for cell in [open.first(), open.last()] {
                let Bundle { common, held, .. } = self.bundles[usize::from(self.holder[cell])];
                self.asked[count % MOST_ASKED] = cell as u8;
                count += 1;
                open = (open | common & !crowded) & !held;
                crowded |= common;
            }
        }
        let mut wanted = (crowded & !self.taken).first();
        self.taken |= B::single(wanted);
        // Backwards along the chain, each holder moves on and leaves its cell to the one before.
        while !own.meets(B::single(wanted)) {
            let holder_of = |cell: u8| usize::from(self.holder[usize::from(cell)]);
            let asks = |&cell: &u8| self.bundles[holder_of(cell)].common.meets(B::single(wanted));
            let Some(cell) = self.asked[..count].iter().copied().find(asks) else { break };
            let holder = holder_of(cell);
            let held = &mut self.bundles[holder].held;
            *held = *held & !B::single(cell.into()) | B::single(wanted);
            self.holder[wanted] = holder as u16;
            wanted = cell.into();
        }
        self.bundles[index].held |= B::single(wanted);
        self.holder[wanted] = index as u16;
        Ok(())
    }
}
