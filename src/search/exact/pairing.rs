//! Pairing strategies: disjoint pairs of cells such that every line holds one.
//!
//! The defender answers a move in a pair with its partner, and so gets a cell in every line,
//! whoever moves first. Neighbouring lines that share two cells form a bundle, which one pair can
//! serve; giving each bundle two cells of its own is then a bipartite matching. Other bundles might
//! succeed where these fail, so a pairing can be missed, but one that is found is a proof.

use std::hint::select_unpredictable;
use std::ops::Range;

use fearless_simd::{Level, dispatch};

use super::Prover;
use super::bits::Bits;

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

/// The lines of one bundle or of two neighbours, to be divided anew at `boundary`.
struct Regrouping {
    before: usize,
    /// `None` splits `before` in two.
    after: Option<usize>,
    boundary: usize,
}

/// The latest attempt at a pairing. It is reused to save allocations.
#[derive(Clone)]
pub(super) struct Pairing<B> {
    lines: Vec<B>,
    bundles: Vec<Bundle<B>>,
    /// By line.
    bundle_of: Vec<usize>,
    /// By line, whether a regrouping has made a bundle start there. Once is enough, or they cycle.
    was_boundary: Vec<bool>,
    /// By cell, for the cells in `taken`.
    holder: [u16; Prover::MOST_CELLS],
    taken: B,
    /// The cells whose holders `give_cell` has asked to move on.
    asked: [u8; Prover::MOST_CELLS],
}

impl<B: Bits> Pairing<B> {
    pub(super) fn new() -> Pairing<B> {
        let (lines, bundles, bundle_of, was_boundary) = Default::default();
        Pairing {
            lines,
            bundles,
            bundle_of,
            was_boundary,
            holder: [0; _],
            taken: B::NONE,
            asked: [0; _],
        }
    }

    /// Tries to pair lines, given as their free cells, with at most so many regroupings.
    /// Returns how many cells it is short of: 0 if the pairing is complete.
    pub(super) fn attempt(&mut self, lines: impl Iterator<Item = B>, regroupings: u32) -> u32 {
        self.bundle(lines);
        self.complete(regroupings, true)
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
        self.was_boundary.resize(self.lines.len(), false);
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
                        index = index.min(change.before).min(change.after.unwrap_or(index));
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
    pub(super) fn pairs(&self) -> impl Iterator<Item = B> {
        self.bundles.iter().map(|bundle| bundle.held)
    }

    /// The same, by their cells' numbers.
    pub(super) fn numbered_pairs(&self) -> Vec<[usize; 2]> {
        self.pairs().map(|pair| [pair.first(), pair.without_first().first()]).collect()
    }

    /// The cells that a complete pairing cannot do without. Any one of the others can be freed,
    /// by a chain of bundles that each move on to another cell.
    pub(super) fn essential(&self) -> B {
        let mut essential = self.taken;
        loop {
            let before = essential;
            for bundle in &self.bundles {
                if bundle.common.meets(!(essential | bundle.held)) {
                    essential &= !bundle.held;
                }
            }
            if essential == before {
                return essential;
            }
        }
    }

    fn clear(&mut self) {
        self.lines.clear();
        self.bundles.clear();
        self.bundle_of.clear();
        self.was_boundary.clear();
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
            let Some(cell) = open.cells().next() else { return Err(crowded) };
            let Bundle { common, held, .. } = self.bundles[usize::from(self.holder[cell])];
            self.asked[count % Prover::MOST_CELLS] = cell as u8;
            count += 1;
            open = (open | common & !crowded) & !held;
            crowded |= common;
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

    #[inline(always)]
    fn common(&self, lines: Range<usize>) -> B {
        self.lines[lines].iter().fold(!B::NONE, |common, &line| common & line)
    }

    /// The regrouping that most lowers the demand for the crowded cells; among equals, one that
    /// adds no bundle, then the one with the most unused cells to choose from.
    #[inline(always)]
    fn relief(&self, crowded: B) -> Option<Regrouping> {
        let demand = |common: B| {
            let outside = common & !crowded;
            i32::from(outside.is_empty()) + i32::from(!outside.has_several())
        };
        // The gain is one number, so that the choice takes no branch.
        let mut best = (0, (0, 0, 0));
        let mut consider = |change: (usize, usize, usize), now: i32, left: B, right: B| {
            let relief = now - demand(left) - demand(right);
            let room = (left & !self.taken).count() + (right & !self.taken).count();
            let gain = relief << 16 | i32::from(change.0 != change.1) << 15 | room as i32;
            let is_sound = (relief > 0) & left.has_several() & right.has_several();
            best = select_unpredictable(is_sound & (gain > best.0), (gain, change), best);
        };
        for (index, bundle) in self.bundles.iter().enumerate() {
            let Range { start, end } = bundle.lines;
            if (end - start < 2) | !bundle.common.is_within(crowded) {
                continue;
            }
            let touch = |line: usize| self.lines[line - 1].meets(self.lines[line]);
            let earlier = (start > 0 && touch(start)).then(|| self.bundle_of[start - 1]);
            let later = (end < self.lines.len() && touch(end)).then(|| self.bundle_of[end]);
            let mut left = !B::NONE;
            for boundary in start + 1..end {
                left &= self.lines[boundary - 1];
                if self.was_boundary[boundary] {
                    continue;
                }
                let right = self.common(boundary..end);
                consider((index, index, boundary), 2, left, right);
                if let Some(before) = earlier {
                    let common = self.bundles[before].common;
                    consider((before, index, boundary), 2 + demand(common), common & left, right);
                }
                if let Some(after) = later {
                    let common = self.bundles[after].common;
                    consider((index, after, boundary), 2 + demand(common), left, right & common);
                }
            }
        }
        let (gain, (before, after, boundary)) = best;
        (gain > 0).then_some(Regrouping {
            before,
            after: (after != before).then_some(after),
            boundary,
        })
    }

    #[inline(always)]
    fn regroup(&mut self, Regrouping { before, after, boundary }: Regrouping) {
        self.was_boundary[boundary] = true;
        let after = after.unwrap_or_else(|| {
            self.bundles.push(Bundle { held: B::NONE, ..self.bundles[before].clone() });
            self.bundles.len() - 1
        });
        let start = self.bundles[before].lines.start;
        let end = self.bundles[after].lines.end;
        let span = self.bundles[before].span | self.bundles[after].span;
        for (index, lines) in [(before, start..boundary), (after, boundary..end)] {
            let common = self.common(lines.clone());
            let held = self.bundles[index].held;
            self.taken &= !(held & !common);
            self.bundle_of[lines.clone()].fill(index);
            self.bundles[index] = Bundle { lines, common, span, held: held & common };
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::ChaCha8Rng;
    use rand::{RngExt, SeedableRng};

    use super::*;

    fn can_be_paired(lines: &[u64], unused: u64) -> bool {
        let Some(&line) = lines.first() else { return true };
        let cells = || (line & unused).cells().map(u64::single);
        let mut pairs = cells().flat_map(|one| {
            cells().filter(move |&other| other < one).map(move |other| one | other)
        });
        pairs.any(|pair| {
            let rest: Vec<u64> =
                lines.iter().copied().filter(|&line| !pair.is_within(line)).collect();
            can_be_paired(&rest, unused & !pair)
        })
    }

    /// Some of the lines of four on a board of 6 by 3, with some cells already the attacker's.
    fn random_lines(random: &mut ChaCha8Rng) -> Vec<u64> {
        let free = random.random::<u64>() | random.random::<u64>() | random.random::<u64>();
        let rows = (0..3).flat_map(|y| (0..3).map(move |x| 0b1111 << (6 * y + x)));
        let columns = (0..6).map(|x| 0b1_000001_000001 << x);
        let lines = rows.chain(columns).map(|line: u64| line & free);
        lines.filter(|line| line.has_several() && random.random_bool(0.8)).collect()
    }

    /// Gives how many cells it can spare.
    fn assert_holds(pairing: &Pairing<u64>, lines: &[u64]) -> u32 {
        let used = pairing.pairs().fold(0, |used, pair| {
            assert!(pair.count() == 2 && !pair.meets(used), "{lines:?}");
            used | pair
        });
        assert!(lines.iter().all(|&line| pairing.pairs().any(|pair| pair.is_within(line))));
        let spare = used & !pairing.essential();
        for cell in spare.cells() {
            assert!(can_be_paired(lines, !u64::single(cell)), "{cell} in {lines:?}");
        }
        spare.count()
    }

    #[test]
    fn a_mended_pairing_holds_after_its_exchange() {
        let mut random = ChaCha8Rng::seed_from_u64(2);
        let [mut earlier, mut pairing] = [Pairing::new(), Pairing::new()];
        let mut mended = 0;
        for _ in 0..20_000 {
            let lines = random_lines(&mut random);
            let was_short = earlier.attempt(lines.iter().copied(), 8) > 0;
            let [attack, defence] = [0; 2].map(|_| u64::single(random.random_range(0..18)));
            if attack != defence && pairing.mend(&earlier, [attack, defence], 4) {
                let left = lines.iter().filter(|line| !line.meets(defence));
                assert_holds(&pairing, &Vec::from_iter(left.map(|line| line & !attack)));
                mended += u32::from(was_short);
            }
        }
        assert!(mended > 200, "{mended}");
    }

    #[test]
    fn a_complete_pairing_holds_and_can_spare_each_cell_that_it_says() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        let mut pairing = Pairing::new();
        let mut complete = 0;
        let mut regrouped = 0;
        let mut spared = 0;
        for _ in 0..10_000 {
            let lines = random_lines(&mut random);
            let needs_regrouping = pairing.attempt(lines.iter().copied(), 0) > 0;
            if pairing.attempt(lines.iter().copied(), 8) > 0 {
                continue;
            }
            spared += assert_holds(&pairing, &lines);
            complete += 1;
            regrouped += u32::from(needs_regrouping);
        }
        assert!(
            complete > 500 && regrouped > 50 && spared > 500,
            "{complete} {regrouped} {spared}"
        );
    }
}
