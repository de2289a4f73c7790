//! What a table of Grundy values shows at a glance.

use serde::Serialize;

use super::known::is_rare;
use super::{Grundy, RARE_MASK};

/// Facts about the boards from 1 cell up to the table's last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Summary {
    /// The length of the last board.
    pub boards: usize,
    /// The largest value.
    pub largest: u16,
    /// The first board that has it.
    pub largest_at: usize,
    /// The boards that the starter loses.
    pub lost: Vec<usize>,
    /// How many values are rare: with an even number of the bits of `0x7b8`.
    pub rare_count: usize,
    /// The last board with a rare value.
    pub last_rare: Option<usize>,
    /// The period, if the table is long enough for the Guy–Smith test to prove one.
    pub period: Option<usize>,
}

impl Grundy {
    /// Sums up the boards of 1 to `boards` cells, or as many as the table has.
    pub fn summary(&self, boards: usize) -> Summary {
        let boards = boards.min(self.values().len() - 1);
        let values = &self.values()[..=boards];
        let largest = values.iter().copied().max().unwrap_or(0);
        let rare = || (1..=boards).filter(|&cells| is_rare(values[cells].into(), RARE_MASK));
        Summary {
            boards,
            largest,
            largest_at: values.iter().take_while(|&&value| value < largest).count(),
            lost: (1..=boards).filter(|&cells| values[cells] == 0).collect(),
            rare_count: rare().count(),
            last_rare: rare().next_back(),
            period: proven_period(&self.copies[0].heaps()[..boards + 3]),
        }
    }
}

/// Guy and Smith: where a move takes at most t = 3 from a heap, values that repeat with period p
/// for all heaps from e ≥ 1 up to 2e + p + t - 1 repeat for ever.
fn proven_period(heaps: &[u16]) -> Option<usize> {
    (1..heaps.len() / 2).find(|&period| {
        let repeats = heaps
            .iter()
            .rev()
            .zip(heaps.iter().rev().skip(period))
            .take_while(|(late, early)| late == early);
        let start = (heaps.len() - period - repeats.count()).max(1);
        2 * start + 2 * period + 3 <= heaps.len()
    })
}

#[cfg(test)]
mod tests {
    use super::proven_period;

    #[test]
    fn a_period_counts_only_once_the_table_is_long_enough() {
        let heaps: Vec<u16> =
            [9, 8, 7, 6].into_iter().chain([1, 2, 3].into_iter().cycle()).take(17).collect();
        assert_eq!(proven_period(&heaps), Some(3));
        assert_eq!(proven_period(&heaps[..16]), None);
    }
}
