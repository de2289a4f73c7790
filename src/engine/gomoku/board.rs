//! The search's board: every free cell's shapes and threats, kept up to date move by move.

use super::network::{Features, Network};
use super::pattern::{NO_PATTERN, PATTERNS, Patterns, Threat};
use super::shape::{Shape, Shapes};
use crate::rules::{Cell, DIRECTIONS, Game, Mark, Position};

/// A cell as `(y + 1) * STRIDE + x`. The spare rows and columns are the edge.
pub(super) type Point = u16;
/// 0 for X, 1 for O.
pub(super) type Side = usize;

pub(super) const STRIDE: usize = 32;
pub(super) const POINTS: usize = 1024;
/// Lies on the edge, so it is never a move.
pub(super) const NO_POINT: Point = 0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Content {
    Free,
    Stone,
    Edge,
}

/// What each side would make in one cell. It is frozen while the cell is taken.
#[derive(Clone, Copy, Default)]
struct Outlook {
    /// By direction and side: the halves behind and ahead.
    halves: [[[u8; 2]; 2]; 4],
    /// By side: a nibble for each direction's shape.
    shapes: [u16; 2],
    patterns: [u16; 2],
}

/// One side's sums over the free cells.
#[derive(Clone, Copy, Default)]
struct Sums {
    features: Features,
    /// Ten bits count each threat, from `LEAST_COUNTED` up.
    threats: u64,
}

const LEAST_COUNTED: usize = Threat::DoubleThree as usize;

/// What a cell adds to `Sums::threats`, by its threat.
const TALLIES: [u64; Threat::COUNT] = {
    let (mut tallies, mut threat) = ([0; Threat::COUNT], LEAST_COUNTED);
    while threat < Threat::COUNT {
        tallies[threat] = 1 << (10 * (threat - LEAST_COUNTED));
        threat += 1;
    }
    tallies
};

/// What an undo restores whole.
#[derive(Clone, Copy, Default)]
struct Totals {
    sums: [Sums; 2],
    hash: u64,
    recent: [Point; 2],
}

#[derive(Clone, Copy)]
struct Undo {
    totals: Totals,
    trail: usize,
}

#[derive(Clone)]
pub(super) struct Board {
    game: Game,
    shapes: &'static Shapes,
    patterns: &'static Patterns,
    network: &'static Network,
    contents: [Content; POINTS],
    outlooks: Box<[Outlook; POINTS]>,
    /// By side, each cell's `Threat` as a byte, so that eight are compared at once.
    threats: [[u8; POINTS]; 2],
    totals: Totals,
    mover: Side,
    free: usize,
    undos: Vec<Undo>,
    trail: Vec<(Point, Outlook)>,
}

#[inline]
fn slot(point: Point) -> usize {
    usize::from(point) % POINTS
}

#[inline]
fn along(point: Point, direction: usize, steps: isize) -> Point {
    let (right, down) = DIRECTIONS[direction];
    point.wrapping_add_signed(((down * STRIDE as isize + right) * steps) as i16)
}

/// A stone's share of the hash, by the SplitMix64 finaliser.
#[inline]
pub(super) fn stone_key(point: Point, side: Side) -> u64 {
    let mut key = (u64::from(point) * 2 + side as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    key = (key ^ key >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    key = (key ^ key >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    key ^ key >> 31
}

const TURN_KEY: u64 = 0x5851_f42d_4c95_7f2d;

impl Board {
    pub(super) fn new(position: &Position) -> Board {
        let mut board = Board::empty(position.game());
        for cell in position.game().cells() {
            if let Some(mark) = position.mark(cell) {
                board.place(board.point(cell), usize::from(mark == Mark::O));
            }
        }
        board.trail.clear();
        if position.mover() == Mark::O {
            board.pass();
        }
        board
    }

    fn empty(game: Game) -> Board {
        let mut board = Board {
            game,
            shapes: Shapes::of(game),
            patterns: &PATTERNS,
            network: Network::fitted(),
            contents: [Content::Edge; POINTS],
            outlooks: Box::new([Outlook::default(); POINTS]),
            threats: [[0; POINTS]; 2],
            totals: Totals::default(),
            mover: 0,
            free: game.size(),
            undos: Vec::new(),
            trail: Vec::new(),
        };
        let points: Vec<Point> = game.cells().map(|cell| board.point(cell)).collect();
        for &point in &points {
            board.contents[slot(point)] = Content::Free;
        }
        for point in points {
            let mut outlook = Outlook::default();
            for direction in 0..4 {
                let halves = [-1, 1].map(|sign| {
                    let steps = 1..=board.shapes.reach as isize;
                    1 << steps
                        .take_while(|n| board.is_free(along(point, direction, sign * n)))
                        .count()
                });
                outlook.halves[direction] = [halves; 2];
                outlook.shapes[0] |= (board.shapes.get(halves) as u16) << (4 * direction);
            }
            outlook.shapes[1] = outlook.shapes[0];
            board.outlooks[slot(point)] = outlook;
            for side in 0..2 {
                let mut sums = board.totals.sums[side];
                board.set_pattern(point, side, board.patterns.number(outlook.shapes[0]), &mut sums);
                board.totals.sums[side] = sums;
            }
        }
        board
    }

    pub(super) fn game(&self) -> Game {
        self.game
    }

    pub(super) fn point(&self, cell: Cell) -> Point {
        self.game.coordinates(cell).map_or(NO_POINT, |(x, y)| ((y + 1) * STRIDE + x) as Point)
    }

    pub(super) fn cell(&self, point: Point) -> Cell {
        self.game.cell((slot(point) / STRIDE - 1) * self.game.width() + slot(point) % STRIDE)
    }

    pub(super) fn cells(&self, points: &[Point]) -> Vec<Cell> {
        points.iter().map(|&point| self.cell(point)).collect()
    }

    pub(super) fn mover(&self) -> Side {
        self.mover
    }

    pub(super) fn hash(&self) -> u64 {
        self.totals.hash
    }

    pub(super) fn is_full(&self) -> bool {
        self.free == 0
    }

    #[inline]
    pub(super) fn is_free(&self, point: Point) -> bool {
        self.contents[slot(point)] == Content::Free
    }

    pub(super) fn free_points(&self) -> impl Iterator<Item = Point> {
        (0..((self.game.height() + 1) * STRIDE) as Point).filter(|&point| self.is_free(point))
    }

    /// The last move and the one before; `NO_POINT` beyond the search's root.
    #[cfg(feature = "fit")]
    pub(super) fn recent_moves(&self) -> [Point; 2] {
        self.totals.recent
    }

    #[inline]
    pub(super) fn pattern(&self, side: Side, point: Point) -> u16 {
        self.outlooks[slot(point)].patterns[side & 1]
    }

    #[inline]
    pub(super) fn threat(&self, side: Side, point: Point) -> Threat {
        self.patterns.threat(self.pattern(side, point))
    }

    pub(super) fn shape(&self, side: Side, point: Point, direction: usize) -> Shape {
        Shape::ALL[usize::from(self.outlooks[slot(point)].shapes[side & 1] >> (4 * direction) & 15)]
    }

    /// The stones that a side's shape in a free cell is made of.
    pub(super) fn own_stones(
        &self,
        side: Side,
        point: Point,
        direction: usize,
    ) -> impl Iterator<Item = Point> {
        let halves = self.outlooks[slot(point)].halves[direction][side & 1];
        let farthest = self.game.run() as u32 - 1;
        halves.into_iter().zip([-1, 1]).flat_map(move |(half, sign)| {
            let own = (0..half.ilog2().min(farthest)).filter(move |gap| half >> gap & 1 == 1);
            own.map(move |gap| along(point, direction, sign * (gap as isize + 1)))
        })
    }

    /// In how many free cells a side would make exactly this threat, from a double three up.
    #[inline]
    pub(super) fn count(&self, side: Side, threat: Threat) -> u16 {
        (self.totals.sums[side & 1].threats >> (10 * (threat as usize - LEAST_COUNTED)) & 1023)
            as u16
    }

    /// Whether a side has a move that makes a four or better.
    #[inline]
    pub(super) fn can_make_four(&self, side: Side) -> bool {
        self.totals.sums[side & 1].threats >= TALLIES[Threat::Four as usize]
    }

    /// Visits the free cells in which a side would make `least` or more.
    #[inline]
    pub(super) fn each_threat(&self, side: Side, least: Threat, visit: impl FnMut(Point)) {
        let threats = &self.threats[side & 1];
        self.scan(|start| at_least(threats, start, least), visit);
    }

    /// Visits the free cells that are worth a look for either side.
    #[inline]
    pub(super) fn each_candidate(&self, visit: impl FnMut(Point)) {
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
    pub(super) fn find_threat(&self, side: Side, least: Threat) -> Point {
        let mut found = NO_POINT;
        self.each_threat(side, least, |point| found = point);
        found
    }

    /// Visits the cells that would win next if a side played in this free cell.
    #[inline]
    pub(super) fn each_completion(&self, side: Side, point: Point, mut visit: impl FnMut(Point)) {
        let outlook = &self.outlooks[slot(point)];
        for direction in 0..4 {
            if outlook.shapes[side & 1] >> (4 * direction) & 15 >= Shape::Four as u16 {
                for (steps, shape) in self.shapes.next_stones(outlook.halves[direction][side & 1]) {
                    if shape == Shape::Five {
                        visit(along(point, direction, steps));
                    }
                }
            }
        }
    }

    /// The network's opinion of the position, for the side to move.
    #[inline]
    pub(super) fn evaluate(&self) -> i32 {
        let sums = &self.totals.sums;
        self.network.evaluate(&sums[self.mover & 1].features, &sums[!self.mover & 1].features)
    }

    /// The network's opinion of a move before it is searched.
    #[inline]
    pub(super) fn promise(&self, point: Point) -> i32 {
        let patterns = [self.mover, self.mover ^ 1].map(|side| self.pattern(side, point));
        self.network.promise(point, patterns, self.totals.recent)
    }

    /// Plays in a free cell. A five is not noticed: searches look for `Threat::Five` first.
    pub(super) fn play(&mut self, point: Point) {
        self.undos.push(Undo { totals: self.totals, trail: self.trail.len() });
        self.totals.recent = [point, self.totals.recent[0]];
        self.place(point, self.mover);
        self.pass();
    }

    /// Hands the turn over. A second call undoes it.
    pub(super) fn pass(&mut self) {
        self.mover ^= 1;
        self.totals.hash ^= TURN_KEY;
    }

    pub(super) fn undo(&mut self) {
        let Some(undo) = self.undos.pop() else { return };
        for &(point, outlook) in &self.trail[undo.trail..] {
            self.outlooks[slot(point)] = outlook;
            for side in 0..2 {
                self.threats[side][slot(point)] =
                    self.patterns.threat(outlook.patterns[side]) as u8;
            }
        }
        self.trail.truncate(undo.trail);
        self.contents[slot(self.totals.recent[0])] = Content::Free;
        self.totals = undo.totals;
        self.mover ^= 1;
        self.free += 1;
    }

    /// Runs a job in the position after a move, then takes the move back.
    #[inline]
    pub(super) fn after<T>(&mut self, point: Point, job: impl FnOnce(&mut Board) -> T) -> T {
        self.play(point);
        let result = job(self);
        self.undo();
        result
    }

    fn place(&mut self, point: Point, owner: Side) {
        self.trail.push((point, self.outlooks[slot(point)]));
        self.contents[slot(point)] = Content::Stone;
        self.totals.hash ^= stone_key(point, owner);
        self.free -= 1;
        let sides = [owner & 1, !owner & 1];
        // Copies, so that the sums stay in registers.
        let mut sums = sides.map(|side| self.totals.sums[side]);
        for (side, sums) in sides.into_iter().zip(&mut sums) {
            self.set_pattern(point, side, NO_PATTERN, sums);
        }
        for direction in 0..4 {
            // A neighbour ahead has the stone in its half behind, and the other way round.
            self.tell_neighbours::<0>(point, direction, sides, &mut sums);
            self.tell_neighbours::<1>(point, direction, sides, &mut sums);
        }
        self.totals.sums[sides[0]] = sums[0];
        self.totals.sums[sides[1]] = sums[1];
    }

    /// Tells the free cells on one side of a new stone about it. `sides` starts with its owner.
    #[inline(always)]
    fn tell_neighbours<const HALF: usize>(
        &mut self,
        stone: Point,
        direction: usize,
        sides: [Side; 2],
        sums: &mut [Sums; 2],
    ) {
        let mut point = stone;
        for gap in 0..self.shapes.reach {
            point = along(point, direction, if HALF == 0 { 1 } else { -1 });
            match self.contents[slot(point)] {
                Content::Free => {}
                Content::Stone => continue,
                Content::Edge => break,
            }
            self.trail.push((point, self.outlooks[slot(point)]));
            let bit = 1u8 << gap;
            for (index, kept) in [u8::MAX, bit - 1].into_iter().enumerate() {
                let (side, outlook) = (sides[index], &mut self.outlooks[slot(point)]);
                let mut halves = outlook.halves[direction][side];
                // Beyond an enemy stone, nothing counts.
                if halves[HALF] >> gap <= 1 {
                    continue;
                }
                halves[HALF] = halves[HALF] & kept | bit;
                outlook.halves[direction][side] = halves;
                let shift = 4 * direction;
                let shapes = outlook.shapes[side] & !(15 << shift)
                    | (self.shapes.get(halves) as u16) << shift;
                outlook.shapes[side] = shapes;
                self.set_pattern(point, side, self.patterns.number(shapes), &mut sums[index]);
            }
        }
    }

    #[inline(always)]
    fn set_pattern(&mut self, point: Point, side: Side, pattern: u16, sums: &mut Sums) {
        let old = std::mem::replace(&mut self.outlooks[slot(point)].patterns[side], pattern);
        self.network.exchange(&mut sums.features, old, pattern);
        let threat = self.patterns.threat(pattern);
        sums.threats =
            sums.threats + TALLIES[threat as usize] - TALLIES[self.patterns.threat(old) as usize];
        self.threats[side][slot(point)] = threat as u8;
    }
}

/// The top bit of each of eight bytes says whether that threat is `least` or more.
#[inline]
fn at_least(threats: &[u8; POINTS], start: usize, least: Threat) -> u64 {
    const BYTES: u64 = u64::MAX / 255;
    let word = u64::from_le_bytes(threats.as_chunks().0[start / 8 % (POINTS / 8)]);
    (word + (0x80 - least as u64) * BYTES) & (0x80 * BYTES)
}
