//! What one alpha-beta search learns of each side's cells as it goes.

use crate::search::board::Board;
use crate::search::board::point::{NO_POINT, POINTS, Point, slot};
use crate::search::side::Side;

/// Adds to a sum in which older terms fade, so that it stays within `limit`.
fn add_fading(sum: &mut i16, term: i32, limit: i32) {
    *sum += (term - i32::from(*sum) * term.abs() / limit) as i16;
}

/// Such a sum by side and cell.
struct Tally<const LIMIT: i32>([[i16; POINTS]; 2]);

impl<const LIMIT: i32> Tally<LIMIT> {
    fn get(&self, side: Side, point: Point) -> i32 {
        self.0[side][slot(point)].into()
    }

    fn add(&mut self, side: Side, point: Point, term: i32) {
        add_fading(&mut self.0[side][slot(point)], term, LIMIT);
    }
}

pub struct HistoryTables {
    refutations: Tally<8192>,
    /// After the last move, and after the one before.
    errors: [Tally<4096>; 2],
    /// By side and the opponent's last move, the reply that last refuted it.
    counters: [[Point; POINTS]; 2],
}

impl HistoryTables {
    pub const NONE: HistoryTables = HistoryTables {
        refutations: Tally([[0; POINTS]; 2]),
        errors: [const { Tally([[0; POINTS]; 2]) }; 2],
        counters: [[NO_POINT; POINTS]; 2],
    };

    /// How well a move has done elsewhere in the tree.
    pub fn history(&self, mover: Side, point: Point) -> i32 {
        self.refutations.get(mover, point)
    }

    /// Notes a move that refuted a node of some depth, or was tried in vain before one that did.
    pub fn note_attempt(&mut self, mover: Side, point: Point, depth: i32, refuted: bool) {
        let weight = (depth * depth * 16).min(1600);
        self.refutations.add(mover, point, if refuted { weight } else { -weight });
    }

    pub fn counter(&self, mover: Side, last: Point) -> Point {
        self.counters[mover][slot(last)]
    }

    pub fn note_counter(&mut self, mover: Side, last: Point, reply: Point) {
        self.counters[mover][slot(last)] = reply;
    }

    /// How far searches have come out above the evaluation, after each of two `recent` moves.
    pub fn errors(&self, mover: Side, recent: [Point; 2]) -> [i32; 2] {
        [0, 1].map(|age| self.errors[age].get(mover, recent[age]))
    }

    pub fn note_error(&mut self, mover: Side, recent: [Point; 2], depth: i32, error: i32) {
        let term = error.clamp(-300, 300) * depth.min(8) / 2;
        for (errors, point) in self.errors.iter_mut().zip(recent) {
            errors.add(mover, point, term.clamp(-512, 512));
        }
    }
}

/// How well a move has done in each of three contexts: after the same last move, after the same
/// move of the mover's, and with the same patterns in its cell. Contexts may share a place.
pub struct Continuations(Box<[[i16; Continuations::PLACES]; 3]>);

impl Continuations {
    pub const LIMIT: i32 = 2048;
    const PLACES: usize = 1 << 14;

    pub fn new() -> Continuations {
        Continuations(bytemuck::zeroed_box())
    }

    #[inline(always)]
    fn places(board: &Board, point: Point) -> [usize; 3] {
        let [last, own] = board.recent_moves().map(u32::from);
        let [crosses, noughts] = Side::BOTH.map(|side| u32::from(board.pattern(side, point)));
        [last, own, crosses << 16 | noughts].map(|context| {
            let start = (2 * context + board.mover() as u32).wrapping_mul(0x9e37_79b9) >> 18;
            (start as usize + usize::from(point)) % Continuations::PLACES
        })
    }

    #[inline(always)]
    pub fn of(&self, board: &Board, point: Point) -> [i32; 3] {
        let places = Continuations::places(board, point);
        [0, 1, 2].map(|context| self.0[context][places[context]].into())
    }

    pub fn add(&mut self, board: &Board, point: Point, term: i32) {
        let term = term.clamp(-Continuations::LIMIT, Continuations::LIMIT);
        for (sums, place) in self.0.iter_mut().zip(Continuations::places(board, point)) {
            add_fading(&mut sums[place], term, Continuations::LIMIT);
        }
    }
}
