//! Which further marks of theirs a strategy can bear.

use super::set::Set;

/// A strategy still works with further marks of theirs, if for each `n` at most `n` of them lie in
/// the `n`-th set. Each set holds those before it.
#[derive(Clone)]
pub(crate) struct Zone<const N: usize>(Vec<Set<N>>);

impl<const N: usize> Zone<N> {
    /// One that bears anything, in a game of so many in a row.
    pub(crate) fn new(run: usize) -> Zone<N> {
        Zone(vec![Set::EMPTY; run])
    }

    /// The cells in which it bears no mark at all.
    pub(crate) fn core(&self) -> Set<N> {
        self.0[0]
    }

    /// Whether it bears further marks in all these cells.
    pub(crate) fn bears(&self, cells: Set<N>) -> bool {
        self.0.iter().enumerate().all(|(most, &set)| (set & cells).len() <= most)
    }

    /// What is left of it with further marks in these cells, if it bears them.
    pub(crate) fn after(&self, cells: Set<N>) -> Option<Zone<N>> {
        let mut left = Zone::new(self.0.len());
        for (most, &set) in self.0.iter().enumerate() {
            left.limit(most.checked_sub((set & cells).len())?, set);
        }
        Some(left)
    }

    /// From now on it bears at most so many marks in some cells.
    pub(crate) fn limit(&mut self, most: usize, cells: Set<N>) {
        self.0.iter_mut().skip(most).for_each(|set| *set = *set | cells);
    }

    /// With a cell that we take.
    pub(crate) fn with(mut self, cell: usize) -> Zone<N> {
        self.limit(0, Set::EMPTY.with(cell));
        self
    }

    /// Takes cells out of the core, whose marks it then bears one at a time.
    pub(crate) fn spare(&mut self, cells: Set<N>) {
        self.0[0] = self.0[0] - cells;
    }

    /// Takes on the limits of another, of which `spent` marks are used up.
    pub(crate) fn include(&mut self, other: &Zone<N>, spent: usize) {
        for (most, &cells) in other.0.iter().enumerate() {
            self.limit(most.saturating_sub(spent), cells);
        }
    }

    /// Takes on the limits of the zone whose image it is.
    pub(crate) fn include_image(&mut self, images: &[usize]) {
        for set in &mut self.0 {
            *set = *set | (0..images.len()).filter(|&cell| set.has(images[cell])).collect();
        }
    }
}
