//! The moves that renju forbids X, worked out plainly from their definition.

use serde::Serialize;

use super::{Cell, DIRECTIONS, Game, Mark};

/// Why renju forbids a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, strum::Display)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub enum Foul {
    /// Six or more in a row.
    Overline,
    /// Two fours at once, also in one line.
    DoubleFour,
    /// Two threes at once that could each become a straight four.
    DoubleThree,
}

/// A forbidden move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Offence {
    pub(crate) foul: Foul,
    /// The stones of the overline, or of each four or three, the move included.
    pub(crate) lines: Vec<Vec<Cell>>,
}

/// Whether X may not take a free cell, among marks that are given in the picture's order.
pub(crate) fn is_forbidden(game: Game, marks: &[Option<Mark>], cell: Cell) -> bool {
    Supposed::on(game, marks).offence(cell).is_some()
}

type Direction = (isize, isize);

/// A board with some further stones of X's imagined on it.
#[derive(Clone, Copy)]
pub(super) struct Supposed<'a> {
    game: Game,
    marks: &'a [Option<Mark>],
    latest: Option<(Cell, &'a Supposed<'a>)>,
}

impl<'a> Supposed<'a> {
    pub(super) fn on(game: Game, marks: &'a [Option<Mark>]) -> Supposed<'a> {
        Supposed { game, marks, latest: None }
    }

    fn with(&'a self, cell: Cell) -> Supposed<'a> {
        Supposed { latest: Some((cell, self)), ..*self }
    }

    fn mark(&self, cell: Cell) -> Option<Mark> {
        match self.latest {
            Some((latest, _)) if latest == cell => Some(Mark::X),
            Some((_, earlier)) => earlier.mark(cell),
            None => self.marks[self.game.index(cell)?],
        }
    }

    /// The cells within four steps along a line.
    fn near(&self, cell: Cell, direction: Direction) -> impl Iterator<Item = Cell> {
        (-4..=4).filter_map(move |steps| self.game.step(cell, direction, steps))
    }

    /// The unbroken run of X's through one of X's stones.
    pub(super) fn run(&self, cell: Cell, direction: Direction) -> Vec<Cell> {
        let at = |steps: isize| {
            self.game.step(cell, direction, steps).filter(|&next| self.mark(next) == Some(Mark::X))
        };
        let back = (1..).take_while(|&steps: &isize| at(-steps).is_some()).count() as isize;
        (-back..).map_while(at).collect()
    }

    /// Each set of four stones through this one that a further stone makes exactly five, once for
    /// each such further stone.
    fn fours(&self, cell: Cell, direction: Direction) -> Vec<Vec<Cell>> {
        let completed = |free: Cell| {
            let run = self.with(free).run(cell, direction);
            let is_five = run.len() == 5 && run.contains(&free);
            is_five.then(|| run.into_iter().filter(|&stone| stone != free).collect())
        };
        self.near(cell, direction)
            .filter(|&free| self.mark(free).is_none())
            .filter_map(completed)
            .collect()
    }

    fn makes_five(&self, cell: Cell) -> bool {
        DIRECTIONS.into_iter().any(|direction| self.with(cell).run(cell, direction).len() == 5)
    }

    /// The three through this stone, if a move that is allowed turns it into a straight four.
    fn three(&self, cell: Cell, direction: Direction) -> Option<Vec<Cell>> {
        self.near(cell, direction).filter(|&free| self.mark(free).is_none()).find_map(|free| {
            let next = self.with(free);
            let run = Some(next.run(cell, direction))
                .filter(|run| run.len() == 4 && run.contains(&free))?;
            let is_straight =
                next.fours(cell, direction).iter().filter(|four| **four == run).count() == 2;
            let is_real = is_straight && !self.makes_five(free) && self.offence(free).is_none();
            is_real.then(|| run.into_iter().filter(|&stone| stone != free).collect())
        })
    }

    /// What would be wrong with X's move in a free cell.
    pub(super) fn offence(&self, cell: Cell) -> Option<Offence> {
        let own = |direction: Direction| {
            self.near(cell, direction).filter(|&other| self.mark(other) == Some(Mark::X)).count()
        };
        // Most cells have too few stones around them for any foul.
        let counts = DIRECTIONS.map(own);
        let is_crowded = counts.iter().filter(|&&count| count >= 2).count() >= 2
            || counts.iter().any(|&count| count >= 4);
        if !is_crowded || self.makes_five(cell) {
            return None;
        }
        let after = self.with(cell);
        let directions = || DIRECTIONS.into_iter();
        if let Some(overline) =
            directions().map(|way| after.run(cell, way)).find(|run| run.len() > 5)
        {
            return Some(Offence { foul: Foul::Overline, lines: vec![overline] });
        }
        let mut fours: Vec<Vec<Cell>> =
            directions().flat_map(|way| after.fours(cell, way)).collect();
        fours.dedup();
        if fours.len() > 1 {
            return Some(Offence { foul: Foul::DoubleFour, lines: fours });
        }
        let threes: Vec<Vec<Cell>> =
            directions().filter_map(|way| after.three(cell, way)).collect();
        (threes.len() > 1).then_some(Offence { foul: Foul::DoubleThree, lines: threes })
    }
}
