//! A game as its moves.

use super::opening::Progress;
use super::step::step_names;
use super::{
    Action, Cell, Choice, Family, Game, Mark, Opening, Position, RuleError, Seat, Status, Step,
    Turn,
};

/// Legal moves from the empty board, and the position that they lead to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    position: Position,
    moves: Vec<Cell>,
    /// The moves again, among the steps of the opening, each with who took it.
    steps: Vec<(Step, Seat)>,
}

/// How a stone came onto the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Role {
    /// As a move by its owner.
    Move,
    /// In an opening with swaps, to make it even.
    Balancing,
    /// In an opening that limits where it may go.
    Restricted,
    /// Set up or prescribed.
    SetUp,
}

impl History {
    /// A game before its first move.
    pub fn new(game: Game) -> History {
        History::starting_at(Position::new(game))
    }

    /// A game that goes on from a position whose moves are not known.
    pub(crate) fn starting_at(position: Position) -> History {
        History { position, moves: Vec::new(), steps: Vec::new() }
    }

    /// Reads moves split by spaces, commas or semicolons. Grid cells may run together: `h8i9`.
    /// Move numbers, as in `1. h8 i9 2. g7`, are skipped. Any [`Step`] that the game has may come.
    ///
    /// # Errors
    /// [`RuleError::BadMove`], for the first move that cannot be read or played.
    pub fn from_move_list(game: Game, list: &str) -> Result<History, RuleError> {
        let mut history = History::new(game);
        history.play_list(list)?;
        Ok(history)
    }

    /// Plays a list's moves up to the first bad one.
    pub(crate) fn play_list(&mut self, list: &str) -> Result<(), RuleError> {
        let game = self.game();
        let read = |name: &str| match name.parse() {
            Ok(Step::Opening(_) | Step::Choice(_) | Step::Fifths(_) | Step::Offer(_))
                if game.family() != Family::Gomoku =>
            {
                name.parse().map(Step::Stone)
            }
            step => step,
        };
        self.take_all(
            &step_names(list, game)
                .take(3 * game.size() + Opening::MOST_STEPS)
                .map(read)
                .collect::<Vec<_>>(),
        )
    }

    /// Takes steps up to the first bad one. Stones that are set up may lie where renju forbids a
    /// move, since their order is not the game's.
    pub(crate) fn take_all(&mut self, steps: &[Result<Step, RuleError>]) -> Result<(), RuleError> {
        let ends_set_up =
            |step: &Result<Step, _>| step.as_ref().is_ok_and(|step| step.ends_set_up());
        let set_up = steps.iter().rposition(ends_set_up).unwrap_or(0);
        for (index, step) in steps.iter().enumerate() {
            let number = self.moves.len() + 1;
            let place = if index < set_up { Position::put } else { Position::play };
            let taken = step.clone().and_then(|step| self.take_by(step, place));
            taken.map_err(|cause| RuleError::BadMove { number, cause: Box::new(cause) })?;
        }
        Ok(())
    }

    /// The game being played.
    pub fn game(&self) -> Game {
        self.position.game()
    }

    /// The position after the last move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The moves in order.
    pub fn moves(&self) -> &[Cell] {
        &self.moves
    }

    /// The moves with the steps of the opening, each with who took it.
    pub fn steps(&self) -> &[(Step, Seat)] {
        &self.steps
    }

    #[cfg(feature = "service")]
    pub(crate) fn bare_steps(&self) -> Vec<Step> {
        self.steps.iter().map(|&(step, _)| step).collect()
    }

    /// The steps as [`History::from_move_list`] reads them.
    pub fn step_list(&self) -> String {
        self.steps.iter().map(|(step, _)| step.to_string()).collect::<Vec<String>>().join(" ")
    }

    /// The rule by which the game opens, if any.
    pub fn opening(&self) -> Option<Opening> {
        match self.steps.first() {
            Some(&(Step::Opening(opening), _)) => Some(opening),
            _ => None,
        }
    }

    pub(crate) fn progress(&self) -> Progress {
        Progress::of(self.steps.iter().map(|&(step, _)| step))
    }

    /// The cells that whoever is to act may choose: to move, to place, to offer or to keep.
    pub fn open_cells(&self) -> Vec<Cell> {
        self.progress().cells(&self.position)
    }

    /// The opening's choices, each with the number of stones before it.
    pub(crate) fn choices(&self) -> impl Iterator<Item = (Choice, usize)> {
        let steps = self.steps.iter().take(Opening::MOST_STEPS).enumerate();
        steps.filter_map(|(index, &(step, _))| match step {
            Step::Choice(choice) => Some((choice, self.stones_before(index))),
            _ => None,
        })
    }

    fn stones_before(&self, step: usize) -> usize {
        self.steps[..step].iter().filter_map(|(step, _)| step.cell()).count()
    }

    /// Who plays a mark now. Until an opening has swapped that, and in Treblecross, X is the first seat's.
    pub fn seat_of_mark(&self, mark: Mark) -> Seat {
        self.progress().seat_of(mark)
    }

    /// Who acts next, and how; `None` once the game is over.
    pub fn turn(&self) -> Option<Turn> {
        let ordinary = || Turn { seat: self.next_seat(), action: Action::Move };
        (!self.position.is_over()).then(|| self.progress().turn().unwrap_or_else(ordinary))
    }

    /// Whose turn it is, or would be if the game went on.
    pub(crate) fn next_seat(&self) -> Seat {
        match self.progress().turn() {
            Some(turn) => turn.seat,
            None if self.game().rule().has_two_marks() => self.seat_of_mark(self.position.mover()),
            None => Seat::after(self.game().size() - self.position.free_count()),
        }
    }

    /// Whose mark the move at this index is, or would be.
    pub fn seat_of_move(&self, index: usize) -> Seat {
        let mark = self.moves.get(index).and_then(|&cell| self.position.mark(cell));
        match mark.filter(|_| self.game().rule().has_two_marks()) {
            Some(mark) => self.seat_of_mark(mark),
            None if index.abs_diff(self.moves.len()).is_multiple_of(2) => self.next_seat(),
            None => self.next_seat().other(),
        }
    }

    /// How many steps, from the first, nobody took: the opening rule's name and the set-up.
    pub(crate) fn given_steps(&self) -> usize {
        let is_given =
            |&(step, _): &(Step, Seat)| step.ends_set_up() || matches!(step, Step::Opening(_));
        self.steps.iter().rposition(is_given).map_or(0, |index| index + 1)
    }

    /// How many stones, from the first, were set up or prescribed.
    pub(crate) fn set_up(&self) -> usize {
        self.stones_before(self.given_steps())
    }

    /// How the stone at this index came onto the board.
    pub fn role(&self, index: usize) -> Role {
        match self.opening() {
            Some(_) if index >= self.progress().stones => Role::Move,
            Some(opening) if opening.has_swaps() => Role::Balancing,
            Some(_) => Role::Restricted,
            None if index < self.set_up() => Role::SetUp,
            None => Role::Move,
        }
    }

    /// Who has won, if anyone.
    pub fn winner(&self) -> Option<Seat> {
        let is_won = self.position.status() == Status::Won;
        is_won.then(|| self.next_seat().other())
    }

    /// Makes a move.
    ///
    /// # Errors
    /// As [`Position::play`], or if a choice is due.
    pub fn play(&mut self, cell: Cell) -> Result<(), RuleError> {
        self.take(Step::Stone(cell))
    }

    /// Takes any step.
    ///
    /// # Errors
    /// As [`Position::play`], or if the step has no place here.
    pub fn take(&mut self, step: Step) -> Result<(), RuleError> {
        self.take_by(step, Position::play)
    }

    /// Two passes in a row would end a club's game.
    fn may_skip(&self) -> bool {
        let has_skipped = self.steps.last().is_some_and(|&(step, _)| step == Step::Skip);
        let is_move_due = self.turn().is_some_and(|turn| turn.action == Action::Move);
        self.game().rule().has_two_marks() && is_move_due && !has_skipped
    }

    fn take_by(
        &mut self,
        step: Step,
        place: fn(&mut Position, Cell) -> Result<(), RuleError>,
    ) -> Result<(), RuleError> {
        let seat = self.next_seat();
        let progress = self.progress();
        progress.check(step, &self.position)?;
        let is_fresh = self.position.free_count() == self.game().size() && self.steps.is_empty();
        let may_set_up = self.opening().is_none();
        match step {
            Step::Stone(cell) => {
                place(&mut self.position, cell)?;
                self.moves.push(cell);
            }
            Step::Opening(opening) if is_fresh => opening.check(self.game())?,
            _ if step.is_decision() && progress.turn().is_some() => {}
            Step::Start if may_set_up && !self.steps.iter().any(|&(taken, _)| taken == step) => {}
            Step::Pass
                if may_set_up && self.game().rule().has_two_marks() && !self.position.is_over() =>
            {
                self.position.pass()
            }
            Step::Skip if self.may_skip() => self.position.pass(),
            _ => return Err(RuleError::OutOfPlace { text: step.to_string() }),
        }
        self.steps.push((step, seat));
        Ok(())
    }

    /// The game as it stood after at most this many moves.
    #[must_use]
    pub fn up_to(&self, moves: usize) -> History {
        let mut earlier = self.clone();
        while earlier.moves.len() > moves && earlier.undo().is_some() {}
        earlier
    }

    /// The game as it stood before the latest step that a seat took, or that anyone took.
    #[cfg(feature = "app")]
    pub(crate) fn before_turn_of(&self, seat: Option<Seat>) -> Option<History> {
        let mut earlier = self.clone();
        let given = self.given_steps();
        while earlier.steps.len() > given {
            if earlier.undo_step().is_some_and(|(_, taker)| seat.is_none_or(|seat| seat == taker)) {
                return Some(earlier);
            }
        }
        None
    }

    /// Takes back all but so many steps.
    pub(crate) fn truncate(&mut self, steps: usize) {
        while self.steps.len() > steps && self.undo_step().is_some() {}
    }

    fn undo_step(&mut self) -> Option<(Step, Seat)> {
        let (step, seat) = self.steps.pop()?;
        match step {
            Step::Stone(cell) => {
                self.moves.pop();
                self.position.take_back(cell);
            }
            Step::Pass | Step::Skip => self.position.pass(),
            Step::Opening(_) | Step::Choice(_) | Step::Fifths(_) | Step::Offer(_) | Step::Start => {
            }
        }
        Some((step, seat))
    }

    /// Takes back the last move, if there is one, with any choice made since, and returns it.
    pub fn undo(&mut self) -> Option<Cell> {
        self.moves.last()?;
        std::iter::from_fn(|| self.undo_step()).find_map(|(step, _)| step.cell())
    }
}
