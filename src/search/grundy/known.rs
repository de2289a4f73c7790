//! The values so far, with the heaps sorted into the lists that the search for splits uses.

/// How many heaps of each value are scouts. More cost marks, fewer cost scans.
const RARE_SCOUTS: u16 = 32;
const COMMON_SCOUTS: u16 = 10;

/// A heap that serves as one part of a split.
#[derive(Clone, Copy)]
pub(super) struct Part {
    pub(super) heap: u32,
    pub(super) value: u16,
}

#[derive(Clone)]
pub(super) struct Known {
    mask: u16,
    heaps: Vec<u16>,
    /// For each value, how many of its heaps are scouts. Its length is a power of two.
    enlisted: Vec<u16>,
    /// The first few heaps of every value. With all values equally present, they reach every
    /// result about equally often, even one that a plain run of splits seldom reaches.
    pub(super) scouts: Vec<Part>,
    /// The rare heaps that are not scouts.
    pub(super) reserves: Vec<Part>,
}

pub(super) fn is_rare(value: usize, mask: u16) -> bool {
    (value as u16 & mask).count_ones().is_multiple_of(2)
}

impl Known {
    pub(super) fn new(mask: u16) -> Known {
        let mut known = Known {
            mask,
            heaps: Vec::new(),
            enlisted: Vec::new(),
            scouts: Vec::new(),
            reserves: Vec::new(),
        };
        // Heaps of fewer than three have no move.
        (0..3).for_each(|_| known.push(0));
        known
    }

    pub(super) fn heaps(&self) -> &[u16] {
        &self.heaps
    }

    pub(super) fn is_rare(&self, value: usize) -> bool {
        is_rare(value, self.mask)
    }

    /// No split's result is this large.
    pub(super) fn span(&self) -> usize {
        self.enlisted.len()
    }

    #[cfg(feature = "app")]
    pub(super) fn reserve(&mut self, heaps: usize) -> bool {
        self.heaps.try_reserve_exact(heaps.saturating_sub(self.heaps.len())).is_ok()
    }

    pub(super) fn push(&mut self, value: u16) {
        let part = Part { heap: self.heaps.len() as u32, value };
        let index = usize::from(value);
        self.heaps.push(value);
        if index >= self.span() {
            self.enlisted.resize((index + 1).next_power_of_two(), 0);
        }
        let is_rare = self.is_rare(index);
        if self.enlisted[index] < if is_rare { RARE_SCOUTS } else { COMMON_SCOUTS } {
            self.enlisted[index] += 1;
            self.scouts.push(part);
        } else if is_rare {
            self.reserves.push(part);
        }
    }
}
