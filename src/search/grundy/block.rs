//! The values of a block of consecutive heaps, by the sparse-space method.
//!
//! Two rare or two common values give a rare result. So only a split with a rare part can exclude
//! a common value, and the short list of rare heaps settles those. A rare value is excluded by
//! finding one split that gives it; if a scan of all splits finds none, it is the heap's value.

use super::known::{Known, Part};
use super::scans::{CANDIDATES, LANES, Scanner};

/// The heaps that are marked in one pass: few enough for their marks to stay in the first cache.
const GROUP: usize = 8;

/// By value, then by heap of a group: whether some split gives the value.
type Marks = [[u8; GROUP]; 1 << 16];

pub(super) struct Block {
    scanner: Scanner,
    marks: [Box<Marks>; LANES / GROUP],
    first_heap: usize,
    /// Splits with a part smaller than this were left out, since their other part was not known.
    near: usize,
    /// For each heap, the marks of common values below this are complete but for the near splits.
    common_settled: [usize; LANES],
    /// The same for rare values.
    rare_settled: [usize; LANES],
    /// For each heap, every value below this is marked.
    least: [usize; LANES],
}

/// The parts of a list that are not smaller than `near`.
fn far(parts: &[Part], near: usize) -> &[Part] {
    &parts[parts.partition_point(|part| (part.heap as usize) < near)..]
}

/// Marks what each part gives with its partner, for a group whose first two add up to `total`.
#[inline(never)]
fn mark_group(marks: &mut Marks, heaps: &[u16], total: usize, parts: &[Part]) {
    for &Part { heap, value } in parts {
        for (lane, other) in heaps[total - heap as usize..][..GROUP].iter().enumerate() {
            marks[usize::from(other ^ value)][lane] = 1;
        }
    }
}

impl Block {
    pub(super) fn new(scanner: Scanner) -> Block {
        let marks = std::array::from_fn(|_| bytemuck::zeroed_box());
        Block {
            scanner,
            marks,
            first_heap: 0,
            near: 0,
            common_settled: [0; LANES],
            rare_settled: [0; LANES],
            least: [0; LANES],
        }
    }

    fn mark(&mut self, lane: usize, value: u16) {
        self.marks[lane / GROUP][usize::from(value)][lane % GROUP] = 1;
    }

    /// The first value from `start` on that is not marked.
    fn unmarked(&self, lane: usize, start: usize) -> usize {
        let marks = self.marks[lane / GROUP].iter().skip(start);
        start + marks.take_while(|marks| marks[lane % GROUP] != 0).count()
    }

    /// As `unmarked`, for common values. Past the span nothing is excluded, so any will do there.
    fn unmarked_common(&self, known: &Known, lane: usize, start: usize) -> usize {
        let mut value = self.unmarked(lane, start);
        while known.is_rare(value) && value < known.span() {
            value = self.unmarked(lane, value + 1);
        }
        value
    }

    /// Does all that can be done for the block at `first_heap` before the heaps just below it
    /// are known.
    pub(super) fn prepare(&mut self, known: &Known, first_heap: usize) {
        self.first_heap = first_heap;
        self.near = first_heap + LANES - 3 - known.heaps().len();
        self.mark_scouts(known);
        self.common_settled = [0; LANES];
        let mut has_survivor = [false; LANES];
        while has_survivor.contains(&false) {
            self.test_reserves(known, &mut has_survivor);
        }
        for lane in 0..LANES {
            self.rare_settled[lane] = 0;
            self.least[lane] = 0;
            self.least_unreached(known, lane);
        }
    }

    /// The known parts whose partners are known too, for every heap of the block.
    fn usable<'a>(&self, parts: &'a [Part]) -> &'a [Part] {
        let parts = far(parts, self.near);
        &parts[..parts.partition_point(|part| part.heap as usize + 3 <= self.first_heap)]
    }

    fn mark_scouts(&mut self, known: &Known) {
        let scouts = self.usable(&known.scouts);
        for (group, marks) in self.marks.iter_mut().enumerate() {
            marks[..known.span()].fill([0; GROUP]);
            let total = self.first_heap + group * GROUP - 3;
            mark_group(marks, known.heaps(), total, scouts);
        }
    }

    /// Tests each heap's next few common candidates against the remaining rare heaps.
    fn test_reserves(&mut self, known: &Known, has_survivor: &mut [bool; LANES]) {
        let mut candidates = [[0; LANES]; CANDIDATES];
        for lane in 0..LANES {
            for row in &mut candidates {
                let value = self.unmarked_common(known, lane, self.common_settled[lane]);
                row[lane] = value as u16;
                self.common_settled[lane] = value + 1;
            }
        }
        let reserves = self.usable(&known.reserves);
        let nearest = self.scanner.test(known.heaps(), self.first_heap - 3, reserves, &candidates);
        for (candidates, nearest) in candidates.iter().zip(nearest) {
            for lane in 0..LANES {
                match nearest[lane] {
                    0 => self.mark(lane, candidates[lane]),
                    _ => has_survivor[lane] = true,
                }
            }
        }
    }

    /// The least value that is not marked and that no split other than the near ones gives.
    fn least_unreached(&mut self, known: &Known, lane: usize) -> u16 {
        let total = self.first_heap + lane - 3;
        let mut value = self.unmarked(lane, self.least[lane]);
        while value < known.span() {
            if known.is_rare(value) {
                if value < self.rare_settled[lane] {
                    break;
                }
                self.rare_settled[lane] = value + 1;
                let parts = known.heaps().get(self.near..=total - self.near).unwrap_or_default();
                if self.scanner.finds(parts, value as u16) {
                    self.mark(lane, value as u16);
                }
            } else if value < self.common_settled[lane] {
                break;
            } else {
                // The near splits took every tested candidate, so this heap marks all the rest.
                self.common_settled[lane] = usize::MAX;
                for part in self.usable(&known.reserves) {
                    self.mark(lane, part.value ^ known.heaps()[total - part.heap as usize]);
                }
            }
            value = self.unmarked(lane, value);
        }
        self.least[lane] = value;
        value as u16
    }

    /// The value of the block's next heap, when all heaps before it are known.
    pub(super) fn finish_next(&mut self, known: &Known) -> u16 {
        let heaps = known.heaps();
        let lane = heaps.len() - self.first_heap;
        let total = heaps.len() - 3;
        for small in 0..self.near {
            self.mark(lane, heaps[small] ^ heaps[total - small]);
        }
        self.least_unreached(known, lane)
    }
}
