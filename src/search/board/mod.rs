//! The search's board: every free cell's shapes and threats, kept up to date move by move.

pub mod moves;
pub mod pattern;
mod placing;
pub mod point;
pub mod shape;
mod variants;

use self::pattern::{PATTERNS, Patterns, RESTRICTED_PATTERNS, Rated, Threat};
use self::point::{NO_POINT, POINTS, Point, STRIDE, along, slot, stone_key};
use self::shape::{Five, Shape, Shapes};
use super::side::Side;
use crate::rules::{Cell, Game, Mark, Position, Rule};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    Free,
    Stone,
    Edge,
}

/// What each side would make in one cell. It is frozen while the cell is taken.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Outlook {
    /// By direction and side: the halves behind and ahead.
    halves: [[[u8; 2]; 2]; 4],
    /// By side: a nibble for each direction's shape.
    shapes: [u16; 2],
    patterns: [Rated; 2],
    /// The cell itself, for the trail.
    point: Point,
}

/// In how many free cells one side would make each threat: ten bits each, from `LEAST_COUNTED` up.
type Tally = u64;

const LEAST_COUNTED: usize = Threat::DoubleThree as usize;

/// What a cell adds to a `Tally`, by its threat.
const TALLIES: [u64; 16] = {
    let mut tallies = [0; 16];
    let mut threat = LEAST_COUNTED;
    while threat < Threat::COUNT {
        tallies[threat] = 1 << (10 * (threat - LEAST_COUNTED));
        threat += 1;
    }
    tallies
};

/// What an undo restores whole.
#[derive(Clone, Copy, Default)]
struct Totals {
    tallies: [Tally; 2],
    hash: u64,
    recent: [Point; 2],
}

#[derive(Clone, Copy)]
struct Undo {
    totals: Totals,
    trail: usize,
}

#[derive(Clone)]
pub struct Board {
    game: Game,
    /// By side.
    goals: [Five; 2],
    /// By side, where no end of a line is shut.
    shapes: [&'static Shapes; 2],
    /// By side, and by whether a stone shuts the line ahead and behind. Only in caro do they differ.
    shapes_by_ends: [[[&'static Shapes; 2]; 2]; 2],
    patterns: &'static Patterns,
    /// By side, the patterns that shapes count as.
    numbering: [&'static Patterns; 2],
    contents: [Content; POINTS],
    outlooks: Box<[Outlook; POINTS]>,
    /// By side, each cell's `Threat` as a byte, so that eight are compared at once.
    threats: [[u8; POINTS]; 2],
    totals: Totals,
    mover: Side,
    free: usize,
    undos: Vec<Undo>,
    /// The cells that the moves have changed, as they were before.
    trail: Vec<Outlook>,
}

const TURN_KEY: u64 = 0x5851_f42d_4c95_7f2d;

impl Board {
    pub fn new(position: &Position) -> Board {
        Board::with_goals(position, Five::of(position.game()))
    }

    /// For exactly five, as if one side's overlines won too.
    pub fn counting_overlines(position: &Position, side: Side) -> Board {
        let mut goals = Five::of(position.game());
        goals[side] = Five::OrMoreFromAfar;
        Board::with_goals(position, goals)
    }

    fn with_goals(position: &Position, goals: [Five; 2]) -> Board {
        let mut board = Board::empty(position.game(), goals);
        for cell in position.game().cells() {
            if let Some(mark) = position.mark(cell) {
                board.place(board.point(cell), mark.into());
            }
        }
        board.trail.clear();
        if position.mover() == Mark::O {
            board.pass();
        }
        board
    }

    fn empty(game: Game, goals: [Five; 2]) -> Board {
        let shapes = |side: Side, ends| Shapes::with_goal(game.run(), goals[side], ends);
        let mut board = Board {
            game,
            goals,
            shapes: Side::BOTH.map(|side| shapes(side, [false; 2])),
            shapes_by_ends: Side::BOTH.map(|side| {
                [false, true].map(|ahead| [false, true].map(|behind| shapes(side, [behind, ahead])))
            }),
            patterns: &PATTERNS,
            numbering: [
                if game.rule() == Rule::Renju { &RESTRICTED_PATTERNS } else { &PATTERNS },
                &PATTERNS,
            ],
            contents: [Content::Edge; POINTS],
            outlooks: Box::new([Outlook::default(); POINTS]),
            threats: [[0; POINTS]; 2],
            totals: Totals::default(),
            mover: Side::X,
            free: game.size(),
            undos: Vec::new(),
            trail: Vec::new(),
        };
        let points: Vec<Point> = game.cells().map(|cell| board.point(cell)).collect();
        for &point in &points {
            board.contents[slot(point)] = Content::Free;
        }
        for point in points {
            let mut outlook = Outlook { point, ..Outlook::default() };
            for direction in 0..4 {
                let halves = [-1, 1].map(|sign| {
                    let steps = 1..=board.shapes[Side::X].reach as isize;
                    1 << steps
                        .take_while(|n| board.is_free(along(point, direction, sign * n)))
                        .count()
                });
                outlook.halves[direction] = [halves; 2];
                for side in Side::BOTH {
                    outlook.shapes[side] |=
                        (board.shapes[side].get(halves) as u16) << (4 * direction);
                }
            }
            for side in Side::BOTH {
                outlook.patterns[side] = board.numbering[side].number(outlook.shapes[side]);
                board.threats[side][slot(point)] = outlook.patterns[side].level();
                board.totals.tallies[side] += tally(outlook.patterns[side]);
            }
            board.outlooks[slot(point)] = outlook;
        }
        board
    }

    pub fn game(&self) -> Game {
        self.game
    }

    pub fn point(&self, cell: Cell) -> Point {
        self.game.coordinates(cell).map_or(NO_POINT, |(x, y)| ((y + 1) * STRIDE + x) as Point)
    }

    pub fn cell(&self, point: Point) -> Cell {
        self.game.cell((slot(point) / STRIDE - 1) * self.game.width() + slot(point) % STRIDE)
    }

    pub fn cells(&self, points: &[Point]) -> Vec<Cell> {
        points.iter().map(|&point| self.cell(point)).collect()
    }

    pub fn mover(&self) -> Side {
        self.mover
    }

    pub fn hash(&self) -> u64 {
        self.totals.hash
    }

    pub fn hash_after(&self, point: Point) -> u64 {
        self.totals.hash ^ stone_key(point, self.mover) ^ TURN_KEY
    }

    pub fn is_full(&self) -> bool {
        self.free == 0
    }

    #[inline]
    pub fn is_free(&self, point: Point) -> bool {
        self.contents[slot(point)] == Content::Free
    }

    pub fn free_points(&self) -> impl Iterator<Item = Point> {
        (0..((self.game.height() + 1) * STRIDE) as Point).filter(|&point| self.is_free(point))
    }

    /// The last move and the one before; `NO_POINT` beyond the search's root.
    pub fn recent_moves(&self) -> [Point; 2] {
        self.totals.recent
    }

    #[inline]
    pub fn pattern(&self, side: Side, point: Point) -> u16 {
        self.outlooks[slot(point)].patterns[side].pattern()
    }

    #[inline]
    pub fn threat(&self, side: Side, point: Point) -> Threat {
        self.patterns.threat(self.pattern(side, point))
    }

    pub fn shape(&self, side: Side, point: Point, direction: usize) -> Shape {
        self.shapes_in(side, point)[direction]
    }

    /// By direction.
    pub fn shapes_in(&self, side: Side, point: Point) -> [Shape; 4] {
        Shape::unpack(self.outlooks[slot(point)].shapes[side])
    }

    /// The stones that a side's shape in a free cell is made of.
    pub fn own_stones(
        &self,
        side: Side,
        point: Point,
        direction: usize,
    ) -> impl Iterator<Item = Point> {
        let halves = self.shapes[side]
            .without_bystanders(self.outlooks[slot(point)].halves[direction][side]);
        halves.into_iter().zip([-1, 1]).flat_map(move |(half, sign)| {
            let own = (0..half.ilog2()).filter(move |gap| half >> gap & 1 == 1);
            own.map(move |gap| along(point, direction, sign * (gap as isize + 1)))
        })
    }

    /// In how many free cells a side would make exactly this threat, from a double three up.
    #[inline]
    pub fn count(&self, side: Side, threat: Threat) -> u16 {
        (self.totals.tallies[side] >> (10 * (threat as usize - LEAST_COUNTED)) & 1023) as u16
    }

    /// Whether a side has a move that makes a four or better.
    #[inline]
    pub fn can_make_four(&self, side: Side) -> bool {
        self.totals.tallies[side] >= TALLIES[Threat::Four as usize]
    }

    /// Visits the free cells in which a side would make `least` or more.
    #[inline]
    pub fn each_threat(&self, side: Side, least: Threat, visit: impl FnMut(Point)) {
        let threats = &self.threats[side];
        self.scan(|start| at_least(threats, start, least), visit);
    }

    /// Visits the free cells that are worth a look for either side.
    #[inline]
    pub fn each_candidate(&self, visit: impl FnMut(Point)) {
        let [crosses, noughts] = &self.threats;
        let least = Threat::Two;
        self.scan(|start| at_least(crosses, start, least) | at_least(noughts, start, least), visit);
    }

    #[inline]
    fn scan(&self, matches: impl Fn(usize) -> u64, mut visit: impl FnMut(Point)) {
        let words = self.game.width().div_ceil(8);
        for row in 1..=self.game.height() {
            for word in 0..words {
                let start = row * STRIDE + word * 8;
                let mut found = matches(start);
                while found != 0 {
                    visit((start as u32 + found.trailing_zeros() / 8) as Point);
                    found &= found - 1;
                }
            }
        }
    }

    /// A cell in which a side would make `least` or more; `NO_POINT` if there is none.
    pub fn find_threat(&self, side: Side, least: Threat) -> Point {
        let mut found = NO_POINT;
        self.each_threat(side, least, |point| found = point);
        found
    }

    /// Visits the cells that would win next if a side played in this free cell.
    #[inline]
    pub fn each_completion(&self, side: Side, point: Point, mut visit: impl FnMut(Point)) {
        let outlook = &self.outlooks[slot(point)];
        for direction in 0..4 {
            if outlook.shapes[side] >> (4 * direction) & 15 >= Shape::Four as u16 {
                for (steps, shape) in self.next_stones(side, point, direction) {
                    if shape == Shape::Five {
                        visit(along(point, direction, steps));
                    }
                }
            }
        }
    }

    /// A mark of how far play has come, for `touched_since`.
    #[inline]
    pub fn progress(&self) -> usize {
        self.trail.len()
    }

    /// The cells whose lines have changed since, some of them more than once.
    #[inline]
    pub fn touched_since(&self, progress: usize) -> impl ExactSizeIterator<Item = Point> {
        self.trail[progress..].iter().map(|outlook| outlook.point)
    }

    /// A free cell's halves, by direction and side.
    #[inline]
    pub fn halves(&self, point: Point) -> &[[[u8; 2]; 2]; 4] {
        &self.outlooks[slot(point)].halves
    }

    /// A free cell's shapes by side, one in each nibble.
    #[inline]
    pub fn packed_shapes(&self, point: Point) -> [u16; 2] {
        self.outlooks[slot(point)].shapes
    }

    /// Visits each pattern that the last move changed, as the side, the old one and the new.
    #[inline(always)]
    pub fn each_change(&self, mut visit: impl FnMut(Side, u16, u16)) {
        let start = self.undos.last().map_or(self.trail.len(), |undo| undo.trail);
        for before in &self.trail[start..] {
            for side in Side::BOTH {
                visit(side, before.patterns[side].pattern(), self.pattern(side, before.point));
            }
        }
    }

    /// Plays in a free cell. A five is not noticed: searches look for `Threat::Five` first.
    pub fn play(&mut self, point: Point) {
        self.undos.push(Undo { totals: self.totals, trail: self.trail.len() });
        self.totals.recent = [point, self.totals.recent[0]];
        self.place(point, self.mover);
        self.pass();
    }

    /// Hands the turn over. A second call undoes it.
    pub fn pass(&mut self) {
        self.mover = !self.mover;
        self.totals.hash ^= TURN_KEY;
    }

    pub fn undo(&mut self) {
        let Some(undo) = self.undos.pop() else { return };
        for outlook in &self.trail[undo.trail..] {
            self.outlooks[slot(outlook.point)] = *outlook;
            for side in Side::BOTH {
                self.threats[side][slot(outlook.point)] = outlook.patterns[side].level();
            }
        }
        self.trail.truncate(undo.trail);
        self.contents[slot(self.totals.recent[0])] = Content::Free;
        self.totals = undo.totals;
        self.mover = !self.mover;
        self.free += 1;
    }

    /// Runs a job in the position after a move, then takes the move back.
    #[inline]
    pub fn after<T>(&mut self, point: Point, job: impl FnOnce(&mut Board) -> T) -> T {
        self.play(point);
        let result = job(self);
        self.undo();
        result
    }
}

#[inline]
fn tally(pattern: Rated) -> Tally {
    TALLIES[usize::from(pattern.level())]
}

/// The top bit of each of eight bytes says whether that threat is `least` or more.
#[inline]
fn at_least(threats: &[u8; POINTS], start: usize, least: Threat) -> u64 {
    const BYTES: u64 = u64::MAX / 255;
    let word = u64::from_le_bytes(threats.as_chunks().0[start / 8 % (POINTS / 8)]);
    (word + (0x80 - least as u64) * BYTES) & (0x80 * BYTES)
}
