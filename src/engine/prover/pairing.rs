//! Pairing strategies: disjoint pairs of cells such that every line holds one.
//!
//! The defender answers a move in a pair with its partner, and so gets a cell in every line,
//! whoever moves first. The search may miss a pairing, but what it finds is a proof.

use super::bits::Bits;

/// Looks for a pairing of the lines, given as their free cells, in at most `steps` steps.
pub(super) fn find<B: Bits>(lines: &[B], steps: u32) -> Option<Vec<B>> {
    if lines.len() > u128::CAPACITY {
        return None;
    }
    let mut search = Search { lines, through: [0; 128], pairs: Vec::new(), steps };
    let mut open = 0;
    for (index, line) in lines.iter().enumerate() {
        open |= u128::single(index);
        line.cells().for_each(|cell| search.through[cell] |= u128::single(index));
    }
    search.cover(open, !B::NONE).then_some(search.pairs)
}

struct Search<'a, B> {
    lines: &'a [B],
    /// For each cell, the lines through it.
    through: [u128; 128],
    pairs: Vec<B>,
    steps: u32,
}

impl<B: Bits> Search<'_, B> {
    fn cover(&mut self, open: u128, unused: B) -> bool {
        let choices = open.cells().map(|index| self.lines[index] & unused);
        let Some(tightest) = choices.min_by_key(|cells| cells.count()) else { return true };
        // Best is the pair that covers the most lines, and takes cells from the fewest others.
        let mut options = [(i32::MIN, B::NONE, 0u128); 28];
        let (mut count, mut rest) = (0, tightest);
        for one in tightest.cells() {
            rest = rest.without_first();
            for other in rest.cells() {
                let covered = self.through[one] & self.through[other] & open;
                let harmed = (self.through[one] ^ self.through[other]) & open;
                let harm = |index: usize| match (self.lines[index] & unused).count() {
                    ..=2 => 1000,
                    3 => 8,
                    4 => 4,
                    _ => 2,
                };
                let merit = 5 * covered.count() as i32 - harmed.cells().map(harm).sum::<i32>();
                options[count] = (merit, B::single(one) | B::single(other), covered);
                count += usize::from(merit > -500);
            }
        }
        options[..count].sort_unstable_by_key(|&(merit, ..)| -merit);
        for &(_, pair, covered) in &options[..count] {
            if self.steps == 0 {
                break;
            }
            self.steps -= 1;
            if self.cover(open & !covered, unused & !pair) {
                self.pairs.push(pair);
                return true;
            }
        }
        false
    }
}
