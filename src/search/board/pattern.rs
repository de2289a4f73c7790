//! A cell's four shapes taken together: its pattern, and the threat that a stone there makes.

use std::sync::LazyLock;

use super::shape::Shape;

/// How many multisets of four shapes there are (2,380), rounded up so that a mask bounds an index.
pub const PATTERN_SLOTS: usize = 4096;

/// The pattern of a cell that is taken or off the board: four dead lines.
pub const NO_PATTERN: u16 = 0;

/// A pattern's number with its threat in the top four bits, so that one look-up gives both.
#[derive(Clone, Copy, Default)]
pub struct Rated(u16);

impl Rated {
    #[inline]
    pub fn pattern(self) -> u16 {
        self.0 % PATTERN_SLOTS as u16
    }

    /// The `Threat` as a number.
    #[inline]
    pub fn level(self) -> u8 {
        (self.0 / PATTERN_SLOTS as u16) as u8
    }
}

/// What a stone in a cell would threaten, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[repr(u8)]
pub enum Threat {
    Nothing,
    /// Shares a line with an own stone: worth a look.
    Two,
    /// Two of: open two, closed three.
    DoubleTwo,
    OpenThree,
    /// An open three with an open two or a closed three.
    ThreePlus,
    DoubleThree,
    Four,
    /// A four with an open two or a closed three.
    FourPlus,
    FourThree,
    /// An open four or two fours: two ways to win next.
    OpenFour,
    Five,
}

impl Threat {
    pub const COUNT: usize = Threat::Five as usize + 1;

    fn of(shapes: [Shape; 4]) -> Threat {
        let count = |kind: Shape| shapes.iter().filter(|shape| shape.kind() == kind).count();
        let seeds = count(Shape::Three) + count(Shape::OpenTwo);
        match (count(Shape::Four), count(Shape::OpenThree), seeds) {
            _ if count(Shape::Five) > 0 => Threat::Five,
            _ if count(Shape::OpenFour) > 0 => Threat::OpenFour,
            (2.., _, _) => Threat::OpenFour,
            (1, 1.., _) => Threat::FourThree,
            (1, 0, 1..) => Threat::FourPlus,
            (1, 0, 0) => Threat::Four,
            (0, 2.., _) => Threat::DoubleThree,
            (0, 1, 1..) => Threat::ThreePlus,
            (0, 1, 0) => Threat::OpenThree,
            (0, 0, 2..) => Threat::DoubleTwo,
            (0, 0, _) if seeds + count(Shape::Two) > 0 => Threat::Two,
            (0, 0, _) => Threat::Nothing,
        }
    }
}

/// Numbers the multisets of four shapes.
pub struct Patterns {
    /// By the four shapes, one in each nibble.
    numbers: Box<[Rated; 1 << 16]>,
    threats: [Threat; PATTERN_SLOTS],
    /// Each pattern's shapes, in rising order.
    pub shapes: Vec<[Shape; 4]>,
}

pub static PATTERNS: LazyLock<Patterns> = LazyLock::new(Patterns::build);

/// X's in renju, where a foul threatens nothing.
pub static RESTRICTED_PATTERNS: LazyLock<Patterns> = LazyLock::new(Patterns::build_restricted);

/// What a cell's own shapes say of X's move there in renju.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Legality {
    Allowed,
    Forbidden,
    /// It makes two threes, which may be false.
    Doubtful,
}

impl Legality {
    pub fn of(shapes: [Shape; 4]) -> Legality {
        let count = |kind: Shape| shapes.iter().filter(|shape| shape.kind() == kind).count();
        match count(Shape::Four) + count(Shape::OpenFour) + 2 * count(Shape::Foul) {
            _ if count(Shape::Five) > 0 => Legality::Allowed,
            2.. => Legality::Forbidden,
            _ if count(Shape::OpenThree) > 1 => Legality::Doubtful,
            _ => Legality::Allowed,
        }
    }
}

impl Patterns {
    /// A doubtful move counts for little, but stays a candidate, and a four stays one.
    fn build_restricted() -> Patterns {
        let mut patterns = Patterns::build();
        for packed in 0..=u16::MAX {
            let shapes = Shape::unpack(packed);
            let legality = Legality::of(Shape::unpack(packed));
            let weakened = |shape: Shape| match (shape.kind(), legality) {
                (Shape::Foul, _) | (_, Legality::Forbidden) => Shape::Dead,
                (Shape::OpenThree, Legality::Doubtful) => Shape::Two,
                (Shape::OpenFour, Legality::Doubtful) => Shape::Four,
                _ => shape,
            };
            patterns.numbers[usize::from(packed)] =
                PATTERNS.number(Shape::pack(shapes.map(weakened)));
        }
        patterns
    }

    fn build() -> Patterns {
        let mut patterns = Patterns {
            numbers: Box::new([Rated::default(); 1 << 16]),
            threats: [Threat::Nothing; PATTERN_SLOTS],
            shapes: Vec::new(),
        };
        // Of all orders of four nibbles the sorted one is the smallest number, so it comes first.
        for packed in 0..1 << 16 {
            let mut nibbles = [12, 8, 4, 0].map(|shift| packed >> shift & 15);
            nibbles.sort_unstable();
            if nibbles[3] >= Shape::ALL.len() {
                continue;
            }
            let sorted = nibbles.iter().fold(0, |sum, nibble| sum << 4 | nibble);
            if sorted == packed {
                let shapes = nibbles.map(|nibble| Shape::ALL[nibble]);
                let number = patterns.shapes.len();
                let threat = Threat::of(shapes);
                patterns.numbers[packed] = Rated((threat as usize * PATTERN_SLOTS + number) as u16);
                patterns.threats[number] = threat;
                patterns.shapes.push(shapes);
            }
            patterns.numbers[packed] = patterns.numbers[sorted];
        }
        patterns
    }

    #[inline]
    pub fn number(&self, packed_shapes: u16) -> Rated {
        self.numbers[usize::from(packed_shapes)]
    }

    #[inline]
    pub fn threat(&self, pattern: u16) -> Threat {
        self.threats[usize::from(pattern) % PATTERN_SLOTS]
    }
}

const SHAPES: usize = Shape::ALL.len();
pub const FACTORS: usize = SHAPES + SHAPES * (SHAPES + 1) / 2 + Threat::COUNT;

/// What a pattern's weights are sums over: its shapes, their pairs and its threat. So a rare pattern
/// needs no data of its own. One that threatens nothing has none, so a board's size does not count.
pub fn factors(pattern: u16) -> Vec<usize> {
    let threat = PATTERNS.threat(pattern);
    if threat == Threat::Nothing {
        return Vec::new();
    }
    let shapes = PATTERNS.shapes[usize::from(pattern)].map(|shape| shape as usize);
    let mut factors = Vec::with_capacity(11);
    factors.extend(shapes);
    for (place, &higher) in shapes.iter().enumerate() {
        factors.extend(shapes[..place].iter().map(|low| SHAPES + higher * (higher + 1) / 2 + low));
    }
    factors.push(FACTORS - Threat::COUNT + threat as usize);
    factors
}
