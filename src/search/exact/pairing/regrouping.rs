//! Dividing lines between bundles anew, where the bundles as they are cannot all be served.
//!
//! Which places are worth a look is hard to predict, so little here branches on that.

use std::hint::select_unpredictable;
use std::ops::Range;

use super::{Bundle, Pairing};
use crate::search::exact::bits::Bits;

/// The lines of two neighbours, or twice those of one bundle, to be divided at `boundary`.
#[derive(Clone, Copy, Default)]
pub(super) struct Regrouping {
    pub(super) before: usize,
    pub(super) after: usize,
    boundary: usize,
}

/// The place before a line.
#[derive(Clone, Copy, Default)]
struct Cut<B> {
    /// The cells on all of its bundle's lines before it, and on all the others.
    left: B,
    right: B,
    /// Whether a regrouping has made a bundle start there. Once is enough, or regroupings cycle.
    was_made: bool,
}

#[derive(Clone, Default)]
pub(super) struct Cuts<B> {
    /// By line, once a regrouping has been looked for.
    all: Vec<Cut<B>>,
    /// Room for the numbers of those in crowded bundles.
    crowded: Vec<usize>,
}

impl<B> Cuts<B> {
    pub(super) fn clear(&mut self) {
        self.all.clear();
    }
}

impl<B: Bits> Pairing<B> {
    /// For the lines of some whole bundles.
    #[inline(always)]
    fn work_out_cuts(&mut self, range: Range<usize>) {
        let lines = self.lines[range.clone()].iter().zip(&self.bundle_of[range.clone()]);
        let cuts = &mut self.cuts.all[range];
        let mut common = B::NONE;
        let mut last = usize::MAX;
        for (cut, (&line, &bundle)) in cuts.iter_mut().zip(lines.clone()) {
            cut.left = common.only_if(bundle == last);
            common = select_unpredictable(bundle == last, common & line, line);
            last = bundle;
        }
        last = usize::MAX;
        for (cut, (&line, &bundle)) in cuts.iter_mut().zip(lines).rev() {
            common = select_unpredictable(bundle == last, common & line, line);
            cut.right = common;
            last = bundle;
        }
    }

    /// Lists the cuts within the bundles that have only crowded cells, and gives their number.
    #[inline(always)]
    fn list_crowded_cuts(&mut self, crowded: B) -> usize {
        if self.cuts.all.is_empty() {
            self.cuts.all.resize(self.lines.len(), Cut::default());
            self.cuts.crowded.resize(self.lines.len(), 0);
            self.work_out_cuts(0..self.lines.len());
        }
        let mut count = 0;
        for (boundary, &Cut { left, right, was_made }) in self.cuts.all.iter().enumerate() {
            self.cuts.crowded[count] = boundary;
            count += usize::from(!was_made & !left.is_empty() & (left & right).is_within(crowded));
        }
        count
    }

    /// The regrouping that most lowers the demand for the crowded cells; among equals, one that
    /// adds no bundle, then the one with the most unused cells to choose from.
    #[inline(always)]
    pub(super) fn relief(&mut self, crowded: B) -> Option<Regrouping> {
        let count = self.list_crowded_cuts(crowded);
        // How many of its two cells a bundle could find elsewhere.
        let outside = |common: B| (common & !crowded).count().min(2) as i32;
        let mut best = (0, Regrouping::default());
        let mut consider = |change: Regrouping, had: i32, left: B, right: B| {
            let relief = outside(left) + outside(right) - had;
            let room = (left & !self.taken).count() + (right & !self.taken).count();
            let gain = relief << 16 | i32::from(change.before != change.after) << 15 | room as i32;
            let is_sound = (relief > 0) & left.has_several() & right.has_several();
            best = select_unpredictable(is_sound & (gain > best.0), (gain, change), best);
        };
        for &boundary in &self.cuts.crowded[..count] {
            let Cut { left, right, .. } = self.cuts.all[boundary];
            let own = self.bundle_of[boundary];
            let Range { start, end } = self.bundles[own].lines;
            // A new bundle needs two cells more.
            consider(Regrouping { before: own, after: own, boundary }, 2, left, right);
            let before = self.bundle_of[start.saturating_sub(1)];
            let after = self.bundle_of[end.min(self.lines.len() - 1)];
            let [earlier, later] =
                [before, after].map(|other| self.bundles[other].common.only_if(other != own));
            if (earlier & left).has_several() {
                let change = Regrouping { before, after: own, boundary };
                consider(change, outside(earlier), earlier & left, right);
            }
            if (right & later).has_several() {
                let change = Regrouping { before: own, after, boundary };
                consider(change, outside(later), left, right & later);
            }
        }
        (best.0 > 0).then_some(best.1)
    }

    #[inline(always)]
    pub(super) fn regroup(&mut self, Regrouping { before, mut after, boundary }: Regrouping) {
        self.cuts.all[boundary].was_made = true;
        if after == before {
            after = self.bundles.len();
            self.bundles.push(Bundle { held: B::NONE, ..self.bundles[before].clone() });
        }
        let start = self.bundles[before].lines.start;
        let end = self.bundles[after].lines.end;
        self.bundle_of[start..boundary].fill(before);
        self.bundle_of[boundary..end].fill(after);
        self.work_out_cuts(start..end);
        let span = self.bundles[before].span | self.bundles[after].span;
        for (index, lines) in [(before, start..boundary), (after, boundary..end)] {
            let common = self.cuts.all[lines.start].right;
            let held = self.bundles[index].held;
            self.taken &= !(held & !common);
            self.bundles[index] = Bundle { lines, common, span, held: held & common };
        }
    }
}
