//! Pairing strategies: disjoint pairs of cells such that every line holds one.
//!
//! The defender answers a move in a pair with its partner, and so gets a cell in every line,
//! whoever moves first. Neighbouring lines that share two cells form a bundle, which one pair can
//! serve; giving each bundle two cells of its own is then a bipartite matching. Other bundles might
//! succeed where these fail, so a pairing can be missed, but one that is found is a proof.

use std::ops::Range;

use super::Prover;
use super::bits::Bits;

#[derive(Clone)]
struct Bundle<B> {
    lines: Range<usize>,
    /// The cells on all of its lines.
    common: B,
    /// Those of them that it was given: two at most.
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
}

impl<B: Bits> Pairing<B> {
    pub(super) fn new() -> Pairing<B> {
        let (lines, bundles, bundle_of, was_boundary) = Default::default();
        Pairing { lines, bundles, bundle_of, was_boundary, holder: [0; _], taken: B::NONE }
    }

    /// Tries to pair lines, given as their free cells, with at most so many regroupings.
    /// Returns how many cells it is short of: 0 if the pairing is complete.
    pub(super) fn attempt(&mut self, lines: impl Iterator<Item = B>, mut regroupings: u32) -> u32 {
        self.bundle(lines);
        let mut index = 0;
        while index < self.bundles.len() {
            let mut crowded = B::NONE;
            if self.bundles[index].held.has_several() {
                index += 1;
            } else if !self.give_cell(index, &mut crowded) {
                let relief = if regroupings > 0 { self.relief(crowded) } else { None };
                match relief {
                    Some(change) => {
                        regroupings -= 1;
                        index = index.min(change.before).min(change.after.unwrap_or(index));
                        self.regroup(change);
                    }
                    None => index += 1,
                }
            }
        }
        2 * self.bundles.len() as u32 - self.taken.count()
    }

    /// The pairs of a complete pairing.
    pub(super) fn pairs(&self) -> impl Iterator<Item = B> {
        self.bundles.iter().map(|bundle| bundle.held)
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

    /// Starts over, with as few bundles as possible.
    fn bundle(&mut self, lines: impl Iterator<Item = B>) {
        self.lines.clear();
        self.lines.extend(lines);
        self.bundles.clear();
        self.bundle_of.clear();
        self.was_boundary.clear();
        self.was_boundary.resize(self.lines.len(), false);
        self.taken = B::NONE;
        for (index, &line) in self.lines.iter().enumerate() {
            match self.bundles.last_mut().filter(|last| (last.common & line).has_several()) {
                Some(last) => {
                    last.lines.end = index + 1;
                    last.common &= line;
                }
                None => self.bundles.push(Bundle {
                    lines: index..index + 1,
                    common: line,
                    held: B::NONE,
                }),
            }
            self.bundle_of.push(self.bundles.len() - 1);
        }
    }

    /// Finds a bundle one more cell, moving others on if need be. If there is none, `crowded`
    /// ends up as a set of cells on which more bundles depend than it can serve.
    fn give_cell(&mut self, index: usize, crowded: &mut B) -> bool {
        let Bundle { common, held, .. } = self.bundles[index];
        let mut found = (common & !self.taken).cells().next();
        if found.is_none() {
            let others = common & !held & !*crowded;
            *crowded |= common;
            found = others.cells().find(|&cell| {
                let holder = usize::from(self.holder[cell]);
                let moved = self.give_cell(holder, crowded);
                if moved {
                    self.bundles[holder].held &= !B::single(cell);
                }
                moved
            });
        }
        let Some(cell) = found else { return false };
        self.taken |= B::single(cell);
        self.bundles[index].held |= B::single(cell);
        self.holder[cell] = index as u16;
        true
    }

    fn common(&self, lines: Range<usize>) -> B {
        self.lines[lines].iter().fold(!B::NONE, |common, &line| common & line)
    }

    /// The regrouping that most lowers the demand for the crowded cells; among equals, one that
    /// adds no bundle, then the one with the most unused cells to choose from.
    fn relief(&self, crowded: B) -> Option<Regrouping> {
        let demand = |common: B| {
            let outside = common & !crowded;
            i32::from(outside.is_empty()) + i32::from(!outside.has_several())
        };
        let mut best = ((0, true, u32::MAX), None);
        let mut consider = |change: Regrouping, now: i32, left: B, right: B| {
            let relief = now - demand(left) - demand(right);
            if relief > 0 && left.has_several() && right.has_several() {
                let room = (left & !self.taken).count() + (right & !self.taken).count();
                let gain = (relief, change.after.is_some(), room);
                if gain > best.0 {
                    best = (gain, Some(change));
                }
            }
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
                consider(Regrouping { before: index, after: None, boundary }, 2, left, right);
                if let Some(before) = earlier {
                    let common = self.bundles[before].common;
                    let after = Some(index);
                    let change = Regrouping { before, after, boundary };
                    consider(change, 2 + demand(common), common & left, right);
                }
                if let Some(after) = later {
                    let common = self.bundles[after].common;
                    let change = Regrouping { before: index, after: later, boundary };
                    consider(change, 2 + demand(common), left, right & common);
                }
            }
        }
        best.1
    }

    fn regroup(&mut self, Regrouping { before, after, boundary }: Regrouping) {
        self.was_boundary[boundary] = true;
        let after = after.unwrap_or_else(|| {
            self.bundles.push(Bundle { held: B::NONE, ..self.bundles[before].clone() });
            self.bundles.len() - 1
        });
        let start = self.bundles[before].lines.start;
        let end = self.bundles[after].lines.end;
        for (index, lines) in [(before, start..boundary), (after, boundary..end)] {
            let common = self.common(lines.clone());
            let held = self.bundles[index].held;
            self.taken &= !(held & !common);
            self.bundle_of[lines.clone()].fill(index);
            self.bundles[index] = Bundle { lines, common, held: held & common };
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
            let used = pairing.pairs().fold(0, |used, pair| {
                assert!(pair.count() == 2 && !pair.meets(used), "{lines:?}");
                used | pair
            });
            assert!(lines.iter().all(|&line| pairing.pairs().any(|pair| pair.is_within(line))));
            for cell in (used & !pairing.essential()).cells() {
                assert!(can_be_paired(&lines, !u64::single(cell)), "{cell} in {lines:?}");
                spared += 1;
            }
            complete += 1;
            regrouped += u32::from(needs_regrouping);
        }
        assert!(
            complete > 500 && regrouped > 50 && spared > 500,
            "{complete} {regrouped} {spared}"
        );
    }
}
