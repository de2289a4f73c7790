//! A game as its moves.

use super::{Action, Cell, Game, Layout, Position, RuleError, Seat, Status, Turn, typed};

/// Legal moves from the empty board, and the position that they lead to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    position: Position,
    moves: Vec<Cell>,
}

impl History {
    /// A game before its first move.
    pub fn new(game: Game) -> History {
        History { position: Position::new(game), moves: Vec::new() }
    }

    /// A game that goes on from a position whose moves are not known.
    pub(crate) fn starting_at(position: Position) -> History {
        History { position, moves: Vec::new() }
    }

    /// Reads moves split by spaces, commas or semicolons. Grid cells may run together: `h8i9`.
    /// Move numbers, as in `1. h8 i9 2. g7`, are skipped.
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
        for name in move_names(list, self.game()) {
            let number = self.moves.len() + 1;
            let played = name.parse().and_then(|cell| self.play(cell));
            played.map_err(|cause| RuleError::BadMove { number, cause: Box::new(cause) })?;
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

    /// Who acts next, and how; `None` once the game is over.
    pub fn turn(&self) -> Option<Turn> {
        let seat = self.next_seat();
        (!self.position.is_over()).then_some(Turn { seat, action: Action::Move })
    }

    /// Whose turn it is, or would be if the game went on.
    pub(crate) fn next_seat(&self) -> Seat {
        self.seat_of_move(self.moves.len())
    }

    /// Who made, or would make, the move at this index.
    pub fn seat_of_move(&self, index: usize) -> Seat {
        let marks = self.game().size() - self.position.free_count();
        Seat::after(marks - self.moves.len() + index)
    }

    /// Who has won, if anyone.
    pub fn winner(&self) -> Option<Seat> {
        let is_won = self.position.status() == Status::Won;
        is_won.then(|| self.next_seat().other())
    }

    /// The index of a seat's latest move.
    pub(crate) fn last_move_by(&self, seat: Seat) -> Option<usize> {
        (0..self.moves.len()).rfind(|&index| self.seat_of_move(index) == seat)
    }

    /// Makes a move.
    ///
    /// # Errors
    /// As [`Position::play`].
    pub fn play(&mut self, cell: Cell) -> Result<(), RuleError> {
        self.position.play(cell)?;
        self.moves.push(cell);
        Ok(())
    }

    /// The game as it stood after at most this many moves.
    #[must_use]
    pub fn up_to(&self, moves: usize) -> History {
        let mut earlier = self.clone();
        while earlier.moves.len() > moves && earlier.undo().is_some() {}
        earlier
    }

    /// Takes back the last move, if there is one, and returns it.
    pub fn undo(&mut self) -> Option<Cell> {
        let cell = self.moves.pop()?;
        self.position.take_back(cell);
        Some(cell)
    }
}

fn move_names(list: &str, game: Game) -> impl Iterator<Item = &str> {
    let words = list.split(|c: char| typed::is_blank(c) || matches!(c, ',' | ';'));
    words.flat_map(move |word| {
        let mut rest = match word.split_once('.') {
            Some((count, rest))
                if game.layout() == Layout::Grid && typed::number(count).is_some() =>
            {
                rest
            }
            _ => word,
        };
        std::iter::from_fn(move || {
            let (name, tail) = rest.split_at(first_name_length(rest));
            rest = tail;
            (!name.is_empty()).then_some(name)
        })
    })
}

/// The length of a leading letter with its digits, or of the whole word if it starts otherwise.
fn first_name_length(word: &str) -> usize {
    let Some(after_letter) = word.strip_prefix(char::is_alphabetic) else { return word.len() };
    let tail = after_letter.trim_start_matches(|character: char| character.is_ascii_digit());
    if tail.len() == after_letter.len() { word.len() } else { word.len() - tail.len() }
}
