//! Opening rules. Each is a list of stages, and one state machine goes through any of them.

use serde::Serialize;

use super::{Action, Cell, Choice, Family, Game, Mark, Position, RuleError, Seat, Step, Turn};

/// A rule for a game's first stones. It parses from and displays as its word in a move list.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[non_exhaustive]
pub enum Opening {
    /// Three stones, after which the other player chooses a colour or adds two.
    Swap2,
    /// The third stone lies outside the central 5×5.
    Pro,
    /// The third stone lies outside the central 7×7.
    LongPro,
    /// A choice of colour after each of five stones, or ten fifth moves on offer.
    Taraguchi10,
    /// Two choices of colour, and up to eight fifth moves on offer.
    Soosyrv8,
}

/// Where a stone may go, by its distance from the centre.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Area {
    Anywhere,
    Within(usize),
    Beyond(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    /// By whoever has the colour that is due.
    Move(Area),
    /// By whoever took the last step, whatever the colour.
    Place(Area),
    /// By the other player. It is one of the actions that have choices.
    Choose(Action),
    /// White says how many fifth moves are to be offered.
    Name,
    Offer,
    Keep,
}

use self::Area::{Anywhere, Beyond, Within};
use self::Stage::{Choose, Keep, Move, Name, Offer, Place};

const SWAP: Stage = Choose(Action::Choose);
const SWAP2: &[Stage] =
    &[Place(Anywhere), Place(Anywhere), Place(Anywhere), Choose(Action::ChooseOrAdd)];
const AFTER_TWO: &[Stage] = &[Place(Anywhere), Place(Anywhere), SWAP];
const PRO: &[Stage] = &[Move(Within(0)), Move(Anywhere), Move(Beyond(2))];
const LONG_PRO: &[Stage] = &[Move(Within(0)), Move(Anywhere), Move(Beyond(3))];
const TARAGUCHI: &[Stage] = &[
    Move(Within(0)),
    SWAP,
    Move(Within(1)),
    SWAP,
    Move(Within(2)),
    SWAP,
    Move(Within(3)),
    Choose(Action::ChooseOrOffer),
    Move(Within(4)),
    SWAP,
];
const AFTER_TEN: &[Stage] = &[Offer, Keep];
const SOOSYRV: &[Stage] = &[
    Place(Within(0)),
    Place(Within(1)),
    Place(Within(2)),
    SWAP,
    Move(Anywhere),
    Name,
    SWAP,
    Offer,
    Keep,
];

impl Opening {
    /// No opening has more steps, with its name.
    pub(crate) const MOST_STEPS: usize = 20;
    /// The most fifth moves that Soosyrv-8 lets White ask for, and Taraguchi-10's number.
    pub(crate) const MOST_NAMED: u8 = 8;
    pub(crate) const TEN: u8 = 10;
    const SMALLEST_CENTRED: usize = 9;

    pub(super) fn check(self, game: Game) -> Result<(), RuleError> {
        let has_centre = |side: usize| side % 2 == 1 && side >= Self::SMALLEST_CENTRED;
        if game.family() != Family::Gomoku {
            return Err(RuleError::OpeningUnfit { game });
        }
        if self == Opening::Swap2 || has_centre(game.width()) && has_centre(game.height()) {
            return Ok(());
        }
        Err(RuleError::NoCentre { least: Self::SMALLEST_CENTRED })
    }

    /// Whether the colours can change hands.
    pub(crate) fn has_swaps(self) -> bool {
        !matches!(self, Opening::Pro | Opening::LongPro)
    }
}

impl Area {
    fn holds(self, game: Game, cell: Cell) -> bool {
        let Some((x, y)) = game.coordinates(cell) else { return false };
        let distance = x.abs_diff(game.width() / 2).max(y.abs_diff(game.height() / 2));
        match self {
            Anywhere => true,
            Within(most) => distance <= most,
            Beyond(least) => distance > least,
        }
    }
}

/// How far an opening has come. A game without one has no stages left from the start.
#[derive(Clone, Debug, Default)]
pub(crate) struct Progress {
    stages: &'static [Stage],
    /// Whether the second seat took the last step, and whether it has X.
    was_second: bool,
    is_swapped: bool,
    /// How many stones the opening has placed.
    pub(crate) stones: usize,
    /// How many fifth moves are to be offered; 0 until that is said.
    pub(crate) wanted: u8,
    pub(crate) offered: Vec<Cell>,
}

impl Progress {
    /// After a game's steps, which are legal.
    pub(super) fn of(mut steps: impl Iterator<Item = Step>) -> Progress {
        let stages = match steps.next() {
            Some(Step::Opening(Opening::Swap2)) => SWAP2,
            Some(Step::Opening(Opening::Pro)) => PRO,
            Some(Step::Opening(Opening::LongPro)) => LONG_PRO,
            Some(Step::Opening(Opening::Taraguchi10)) => TARAGUCHI,
            Some(Step::Opening(Opening::Soosyrv8)) => SOOSYRV,
            _ => &[],
        };
        let mut progress = Progress { stages, ..Progress::default() };
        while let Some((turn, step)) = progress.turn().zip(steps.next()) {
            progress.advance(turn.seat, step);
        }
        progress
    }

    fn advance(&mut self, seat: Seat, step: Step) {
        let stages = self.stages;
        self.was_second = seat == Seat::Second;
        self.stages = &stages[1..];
        match step {
            Step::Stone(_) => self.stones += 1,
            Step::Choice(Choice::Black) => self.is_swapped = self.was_second,
            Step::Choice(Choice::White) => self.is_swapped = !self.was_second,
            Step::Choice(Choice::Two) => self.stages = AFTER_TWO,
            Step::Choice(Choice::Ten) => {
                self.stages = AFTER_TEN;
                self.wanted = Opening::TEN;
            }
            Step::Fifths(count) => self.wanted = count,
            Step::Offer(cell) => {
                self.offered.push(cell);
                if self.offered.len() < self.wanted.into() {
                    self.stages = stages;
                }
            }
            Step::Opening(_) | Step::Start | Step::Pass | Step::Skip => {}
        }
    }

    /// Who has a mark now. Before any swap, X is the first seat's.
    pub(super) fn seat_of(&self, mark: Mark) -> Seat {
        Seat::BOTH[usize::from(self.is_swapped == (mark == Mark::X))]
    }

    /// `None` once the opening is over.
    pub(super) fn turn(&self) -> Option<Turn> {
        let last = Seat::BOTH[usize::from(self.was_second)];
        let mark = if self.stones.is_multiple_of(2) { Mark::X } else { Mark::O };
        let (seat, action) = match *self.stages.first()? {
            Move(_) => (self.seat_of(mark), Action::Place),
            Place(_) => (last, Action::Place),
            Choose(action) => (last.other(), action),
            Name => (last, Action::Name),
            Offer => (self.seat_of(Mark::X), Action::Offer),
            Keep => (self.seat_of(Mark::O), Action::Keep),
        };
        Some(Turn { seat, action })
    }

    /// Whether a choice of colour is still to come.
    pub(crate) fn may_swap(&self) -> bool {
        self.stages.iter().any(|stage| matches!(stage, Choose(_)))
    }

    /// Whether the other player chooses a colour before another stone is placed.
    pub(crate) fn is_before_swap(&self) -> bool {
        matches!(self.stages, [_, Choose(_), ..] | [_, Name, Choose(_), ..])
    }

    pub(crate) fn area(&self) -> Area {
        match self.stages.first() {
            Some(&(Move(area) | Place(area))) => area,
            _ => Anywhere,
        }
    }

    /// The cells that may be placed, offered or kept now.
    pub(super) fn cells(&self, position: &Position) -> Vec<Cell> {
        match self.stages.first() {
            Some(Keep) => self.offered.clone(),
            Some(Offer) => {
                let is_new = |cell: &Cell| {
                    let mut cells = [&self.offered[..], &[*cell]].concat();
                    position.drop_mirror_images(&mut cells, |&cell| cell);
                    cells.len() > self.offered.len()
                };
                position.legal_moves().filter(is_new).collect()
            }
            Some(Choose(_) | Name) => Vec::new(),
            Some(Move(_) | Place(_)) | None => position
                .legal_moves()
                .filter(|&cell| self.area().holds(position.game(), cell))
                .collect(),
        }
    }

    /// Refuses a step that the opening, which is not over, has no place for.
    pub(super) fn check(&self, step: Step, position: &Position) -> Result<(), RuleError> {
        let Some(Turn { action, .. }) = self.turn() else { return Ok(()) };
        let cell = match (action, step) {
            (Action::Place | Action::Keep, Step::Stone(cell))
            | (Action::Offer, Step::Offer(cell)) => cell,
            (Action::Offer, Step::Stone(_)) => return Err(RuleError::OfferDue),
            (_, Step::Stone(_)) => return Err(RuleError::ChoiceDue),
            _ if action.answers().contains(&step) => return Ok(()),
            _ => return Err(RuleError::OutOfPlace { text: step.to_string() }),
        };
        position.after(cell)?;
        match (action, self.area()) {
            (Action::Place, Anywhere) => Ok(()),
            _ if self.cells(position).contains(&cell) => Ok(()),
            (Action::Offer, _) => Err(RuleError::OfferedAlready { cell }),
            (_, Within(most)) => Err(RuleError::OutsideCentre { cell, side: 2 * most + 1 }),
            (_, Beyond(least)) => Err(RuleError::InsideCentre { cell, side: 2 * least + 1 }),
            (_, Anywhere) => Err(RuleError::NotOffered { cell }),
        }
    }
}
