//! Reads a list's moves. Every token must have its place, so a typing error is never passed over.

use super::ending;
use super::tokens::Token;
use crate::record::RecordError;
use crate::record::import::{Import, Move, Place, TOO_MANY_STONES};
use crate::record::result::Winner;
use crate::rules::{Choice, Game, RuleError, Seat, Step, typed};

/// What the numbers so far can be counting.
struct Numbering {
    counts_moves: bool,
    counts_pairs: bool,
}

pub(super) struct Moves<'a> {
    import: &'a mut Import,
    game: Game,
    /// Turns taken, of any kind.
    plies: usize,
    /// `None` in a list without numbers.
    numbering: Option<Numbering>,
    /// A number whose move has not come yet, with its line.
    open_number: Option<(usize, Token)>,
    /// The words since the last stone, which are an ending if no stone follows.
    words: Vec<String>,
    score: Option<Winner>,
    /// Whether `pass` is a move, as in clubs' lists, and no part of a set-up, as in our own.
    passes_are_moves: bool,
    /// Whether the choices so far have given black to the second seat.
    is_swapped: bool,
}

fn bad_number(line: usize, value: usize) -> RecordError {
    RecordError::BadNumber { line, text: value.to_string() }
}

impl<'a> Moves<'a> {
    pub(super) fn new(import: &'a mut Import, game: Game, passes_are_moves: bool) -> Moves<'a> {
        Moves {
            import,
            game,
            plies: 0,
            numbering: None,
            open_number: None,
            words: Vec::new(),
            score: None,
            passes_are_moves,
            is_swapped: false,
        }
    }

    pub(super) fn take(&mut self, token: Token, line: usize) -> Result<(), RecordError> {
        if self.import.moves.len() + self.words.len() > 2 * TOO_MANY_STONES {
            return Ok(());
        }
        match token {
            Token::Word(word) => {
                self.open_number = None;
                self.words.push(word);
            }
            Token::Score(winner) => self.score = Some(winner),
            Token::Stone(cell) if self.score.is_some() => {
                return Err(self.import.bad_word(self.game, RuleError::GameOver { cell }));
            }
            _ if self.score.is_some() => {}
            Token::Number { value, is_marked } => {
                self.take_words()?;
                self.number(value, is_marked, line)?;
            }
            Token::Empty => {
                self.take_words()?;
                self.advance();
            }
            Token::Stone(cell) => {
                self.take_words()?;
                self.import.moves.push(Move::Stone { place: Place::Named(cell), line });
                self.advance();
            }
        }
        Ok(())
    }

    fn advance(&mut self) {
        self.plies += 1;
        self.open_number = None;
    }

    fn number(&mut self, value: usize, is_marked: bool, line: usize) -> Result<(), RecordError> {
        if self.plies == 0 {
            self.numbering = Some(Numbering { counts_moves: true, counts_pairs: true });
            self.passes_are_moves = true;
        }
        let numbering = self.numbering.as_mut().ok_or(bad_number(line, value))?;
        numbering.counts_moves &= value == self.plies + 1;
        // The second move of a pair may repeat its number, as in `1... i9`.
        numbering.counts_pairs &=
            value == self.plies / 2 + 1 && (is_marked || self.plies.is_multiple_of(2));
        let fits = numbering.counts_moves || numbering.counts_pairs;
        match self.open_number.replace((line, Token::Number { value, is_marked })) {
            Some((line, Token::Number { value, is_marked: false })) if is_marked => {
                Err(bad_number(line, value))
            }
            None if fits => Ok(()),
            _ => Err(bad_number(line, value)),
        }
    }

    /// Words that a move follows must be steps.
    fn take_words(&mut self) -> Result<(), RecordError> {
        for word in std::mem::take(&mut self.words) {
            let mut step = word.parse().map_err(|cause| self.import.bad_word(self.game, cause))?;
            if step == Step::Pass && self.passes_are_moves {
                step = Step::Skip;
            }
            if let Step::Choice(choice @ (Choice::Black | Choice::White)) = step {
                let is_seconds = Seat::after(self.plies) == Seat::Second;
                self.is_swapped = is_seconds == (choice == Choice::Black);
            }
            self.import.moves.push(Move::Step(step));
            if !matches!(step, Step::Opening(_) | Step::Start) {
                self.advance();
            }
        }
        Ok(())
    }

    /// Reads the ending. Says whether the list's choices have given black to the second seat.
    pub(super) fn finish(mut self) -> Result<bool, RecordError> {
        if let Some((line, Token::Number { value, is_marked: false })) = self.open_number {
            return Err(bad_number(line, value));
        }
        let stated = ending::stated(self.words.iter().map(String::as_str), self.score);
        let are_steps = self.words.iter().all(|word| word.parse::<Step>().is_ok());
        let unknown = self.words.iter().find(|word| !ending::is_known(word));
        // Before a score it may be a mistyped move. Prose after one is only a remark.
        let is_remark = |word: &str| self.score.is_some() && word.chars().count() > 3;
        match unknown {
            _ if are_steps => self.take_words()?,
            Some(word) if !is_remark(word) => {
                let cause = RuleError::NotACell { text: typed::excerpt(word) };
                return Err(self.import.bad_word(self.game, cause));
            }
            _ if stated.is_none() => self.take_words()?,
            _ => {}
        }
        self.import.stated = stated.or(self.import.stated);
        Ok(self.is_swapped)
    }
}
