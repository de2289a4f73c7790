//! The live lines of one node, and the shortcuts that read or simplify them.

use fearless_simd::{Level, dispatch};

use super::Prover;
use super::bits::Bits;
use super::role::Role::{self, Attacker, Defender};

/// A chain of threats looks at no more lines of two free cells.
const MOST_TWOS: usize = 15;

#[derive(Clone, Copy)]
pub struct Line<B> {
    /// The cells that were free at the root.
    pub cells: B,
    /// The cells in which an own mark would make an overline of it.
    pub flanks: B,
}

/// The attacker's and the defender's live lines, with the cells that can be played.
#[derive(Clone, Default)]
pub struct Lines<B> {
    pub of: [Vec<Line<B>>; 2],
    pub free: B,
}

/// What one pass over the lines tells about each cell.
#[derive(Clone)]
pub(super) struct Survey<B> {
    /// The Erdős–Selfridge potential of each side's lines, in parts of `Survey::CERTAIN`.
    pub(super) potentials: [u32; 2],
    /// Each side's share of its potential in each cell.
    pub(super) weights: [[u32; Prover::MOST_CELLS]; 2],
    /// The cells that lie on every line through each cell.
    pub(super) companions: [B; Prover::MOST_CELLS],
}

impl<B: Bits> Survey<B> {
    /// The potential of a completed line. Each free cell halves it.
    pub(super) const CERTAIN: u32 = 1 << 8;

    pub(super) fn new() -> Survey<B> {
        Survey { potentials: [0; 2], weights: [[0; _]; 2], companions: [B::NONE; _] }
    }

    /// The cells that are no worse than any other. If every line through `a` holds `b` too, then
    /// swapping the two turns a strategy that starts with `a` into one at least as quick with `b`.
    pub(super) fn undominated(&self, free: B) -> B {
        let mut kept = free;
        for cell in free.cells() {
            if (self.companions[cell] & kept).has_several() {
                kept &= !B::single(cell);
            }
        }
        kept
    }
}

/// As `retain`, without a branch that is hard to predict.
#[inline(always)]
fn keep_lines<B: Bits>(lines: &mut Vec<Line<B>>, mut is_kept: impl FnMut(&Line<B>) -> bool) {
    let mut kept = 0;
    for index in 0..lines.len() {
        let line = lines[index];
        lines[kept] = line;
        kept += usize::from(is_kept(&line));
    }
    lines.truncate(kept);
}

impl<B: Bits> Lines<B> {
    /// Becomes `parent` after `mover` marked `cell` (none, for the root), without the lines that
    /// need more than `moves` further marks: those cannot be completed in time.
    #[inline]
    pub(super) fn follow(&mut self, parent: &Lines<B>, mover: Role, cell: B, moves: u8) {
        self.free = parent.free & !cell;
        for role in Role::BOTH {
            let kept = &mut self.of[role];
            kept.clone_from(&parent.of[role]);
            let spoilers = |line: &Line<B>| if role == mover { line.flanks } else { line.cells };
            keep_lines(kept, |line| !spoilers(line).meets(cell));
            if moves < 8 {
                kept.retain(|line| (line.cells & self.free).count() <= u32::from(moves));
            }
        }
    }

    /// The cells in which a side would complete a line.
    #[inline]
    pub(super) fn winning_cells(&self, role: Role) -> B {
        let needs = self.of[role].iter().map(|line| line.cells & self.free);
        needs.fold(B::NONE, |cells, need| cells | need.only_if(!need.has_several()))
    }

    /// The cells in which a side that has no winning cell would get one.
    pub(super) fn threatening_cells(&self, role: Role) -> B {
        let needs = self.of[role].iter().map(|line| line.cells & self.free);
        needs.fold(B::NONE, |cells, need| cells | need.only_if(!need.without_first().has_several()))
    }

    /// The cells of a side's lines, marked or free.
    #[inline]
    pub(super) fn span(&self, role: Role) -> B {
        self.of[role].iter().fold(B::NONE, |span, line| span | line.cells)
    }

    /// Drops each line that needs all that its neighbour needs: it is never the first completed.
    pub(super) fn drop_supersets(&mut self, role: Role) {
        let lines = &mut self.of[role];
        let free = self.free;
        let mut kept = 0;
        for index in 0..lines.len() {
            let line = lines[index];
            let need = line.cells & free;
            if kept > 0 && (lines[kept - 1].cells & free).is_within(need) {
                continue;
            }
            while kept > 0 && need.is_within(lines[kept - 1].cells) {
                kept -= 1;
            }
            lines[kept] = line;
            kept += 1;
        }
        lines.truncate(kept);
    }

    /// Drops the attacker's lines that have two cells on no other line, then the dead cells.
    /// The defender pairs those two, and an exchange there changes nothing elsewhere.
    /// Gives the cells that those pairs cannot do without.
    pub(super) fn drop_paired(&mut self) -> B {
        let defended = self.span(Defender);
        let mut paired = B::NONE;
        loop {
            let mut once = B::NONE;
            let mut shared = defended;
            for line in &self.of[Attacker] {
                shared |= once & line.cells;
                once |= line.cells;
            }
            self.free &= once | defended;
            let private = self.free & !shared;
            let before = self.of[Attacker].len();
            keep_lines(&mut self.of[Attacker], |line| {
                let own = line.cells & private;
                paired |= own.only_if(own.has_several() & !own.without_first().has_several());
                !own.has_several()
            });
            if self.of[Attacker].len() == before {
                return paired;
            }
        }
    }

    /// Drops the attacker's lines through two cells that lie on exactly the same lines, none of
    /// them the defender's: a pair again. Gives those cells.
    pub(super) fn drop_twins(&mut self, survey: &Survey<B>) -> B {
        let mut twins = B::NONE;
        for cell in self.free.cells().filter(|&cell| survey.weights[Defender][cell] == 0) {
            let others = survey.companions[cell] & !B::single(cell);
            if others.cells().any(|other| survey.companions[other].meets(B::single(cell))) {
                twins |= B::single(cell);
            }
        }
        self.of[Attacker].retain(|line| !line.cells.meets(twins));
        twins
    }

    pub(super) fn survey(&self, survey: &mut Survey<B>) {
        dispatch!(Level::new(), _ => self.add_up(survey));
    }

    #[inline(always)]
    fn add_up(&self, survey: &mut Survey<B>) {
        survey.potentials = [0; 2];
        survey.companions[..B::CAPACITY].fill(!B::NONE);
        for role in Role::BOTH {
            let weights = &mut survey.weights[role];
            weights[..B::CAPACITY].fill(0);
            for line in &self.of[role] {
                let need = line.cells & self.free;
                let weight = Survey::<B>::CERTAIN >> need.count();
                survey.potentials[role] += weight;
                for cell in need.cells() {
                    weights[cell] += weight;
                    survey.companions[cell] &= need;
                }
            }
        }
    }

    /// Looks for a win in which every move of the attacker, who is to move, threatens to win.
    /// `marks` are those made within this chain. Nobody may have a winning cell, nor any flanks.
    ///
    /// Returns the cells in which one more mark of the defender's could spoil the chain: its own
    /// cells, and those that would give the defender a threat at some point of it.
    pub(super) fn forcing_chain(&self, marks: [B; 2], moves: u8) -> Option<B> {
        let free = self.free & !(marks[Attacker] | marks[Defender]);
        let needs = |role: Role| {
            // A line that is dead needs nothing, and so counts nowhere.
            let need =
                move |line: &Line<B>| free.only_if(!line.cells.meets(marks[!role])) & line.cells;
            self.of[role].iter().map(need)
        };
        // The lines that one move makes a threat of. The last place takes all others.
        let mut twos = [B::NONE; MOST_TWOS + 1];
        let mut count = 0;
        let mut building = B::NONE;
        let mut busy = B::NONE;
        for need in needs(Attacker) {
            let beyond_two = need.without_first().without_first();
            let near = need.only_if(!beyond_two.has_several());
            busy |= building & near;
            building |= near;
            twos[count.min(MOST_TWOS)] = need;
            count += usize::from(need.has_several() & beyond_two.is_empty());
        }
        let twos = &twos[..count.min(MOST_TWOS)];
        // A threat that builds no other line leads nowhere.
        let mut tries = twos.iter().fold(B::NONE, |cells, &two| cells | two) & busy;
        if tries.is_empty() || moves < 2 {
            return None;
        }
        let mut blocks = B::NONE;
        let mut counters = B::NONE;
        for need in needs(Defender) {
            counters |= need.only_if(!need.without_first().has_several());
            blocks |= need.only_if(!need.has_several());
        }
        if !blocks.is_empty() {
            tries &= if blocks.has_several() { B::NONE } else { blocks };
        }
        let replies = |cell: B| {
            twos.iter().fold(B::NONE, |cells, &two| cells | two.only_if(two.meets(cell))) & !cell
        };
        let options = || tries.cells().map(B::single).map(|cell| (cell, replies(cell)));
        let fork = options().find(|(_, replies)| replies.has_several());
        let zone = fork.map(|(cell, replies)| cell | replies).or_else(|| {
            options().find_map(|(cell, reply)| {
                let later = self
                    .forcing_chain([marks[Attacker] | cell, marks[Defender] | reply], moves - 1);
                later.map(|zone| zone | cell | reply)
            })
        });
        zone.map(|zone| zone | counters)
    }
}
