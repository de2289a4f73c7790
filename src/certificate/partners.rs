//! The pairs of earlier turns, so that a pairing can be given as a change from the last.

/// By cell, the other cell of its latest pair. They only suggest pairs, and prove nothing.
#[derive(Clone)]
pub(crate) struct Partners(Vec<Option<usize>>);

impl Partners {
    pub(crate) fn none(cells: usize) -> Partners {
        Partners(vec![None; cells])
    }

    pub(crate) fn clear(&mut self) {
        self.0.fill(None);
    }

    /// It takes any number.
    pub(crate) fn of(&self, cell: usize) -> Option<usize> {
        *self.0.get(cell)?
    }

    /// For two cells of the board. Their earlier pairs are undone.
    pub(crate) fn join(&mut self, one: usize, other: usize) {
        self.part(one);
        self.part(other);
        self.0[one] = Some(other);
        self.0[other] = Some(one);
    }

    pub(crate) fn part(&mut self, cell: usize) {
        if let Some(partner) = self.of(cell) {
            self.0[cell] = None;
            self.0[partner] = None;
        }
    }
}
