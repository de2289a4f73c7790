//! Positions as pictures: `X../.O./..X`.

use std::fmt::{self, Write};

use super::{Game, Mark, Position, Rule, RuleError, typed};

impl Position {
    /// Reads a picture as people type it: rows from the top, joined by `/` or line ends.
    ///
    /// ```
    /// use piskvorky::rules::{Game, Position};
    ///
    /// let position = Position::from_picture(Game::TICTACTOE, "x__ / _0_ / __x")?;
    /// assert_eq!(position.to_string(), "X../.O./..X");
    /// # Ok::<(), piskvorky::rules::RuleError>(())
    /// ```
    ///
    /// # Errors
    /// If the picture does not fit the board, or no game can reach it.
    pub fn from_picture(game: Game, picture: &str) -> Result<Position, RuleError> {
        Position::from_marks(game, Position::read_marks(game, picture)?)
    }

    /// Reads a picture with any numbers of marks, in which `mover` is to move.
    #[cfg(feature = "service")]
    pub(crate) fn from_set_up(
        game: Game,
        picture: &str,
        mover: Mark,
    ) -> Result<Position, RuleError> {
        let mover = game.rule().has_two_marks().then_some(mover);
        Position::set_up(game, Position::read_marks(game, picture)?, mover)
    }

    fn read_marks(game: Game, picture: &str) -> Result<Vec<Option<Mark>>, RuleError> {
        let rows = || picture.split(['/', '\n', '\r']).filter(|row| !typed::trim(row).is_empty());
        let found = rows().count();
        if found != game.height() {
            return Err(RuleError::RowCount { found, expected: game.height() });
        }
        let mut marks = Vec::with_capacity(game.size());
        for (row, text) in (1..).zip(rows()) {
            let read = read_row(text, game.rule())?;
            if read.len() != game.width() {
                return Err(RuleError::RowWidth { row, found: read.len(), expected: game.width() });
            }
            marks.extend(read);
        }
        Ok(marks)
    }

    /// Reads a picture of one row, whose length gives the board's.
    #[cfg(feature = "service")]
    pub(crate) fn from_row_picture(rule: Rule, picture: &str) -> Result<Position, RuleError> {
        let marks = read_row(picture, rule)?;
        let of_length = if rule.has_two_marks() { Game::row } else { Game::treblecross };
        Position::from_marks(of_length(marks.len())?, marks)
    }
}

fn read_row(row: &str, rule: Rule) -> Result<Vec<Option<Mark>>, RuleError> {
    let mut marks = Vec::new();
    for symbol in row.chars().filter(|&symbol| !typed::is_blank(symbol)) {
        match typed::latin(symbol) {
            '.' | '_' | '-' => marks.push(None),
            // Word processors and phones turn three dots into one character.
            '…' => marks.extend([None; 3]),
            'x' => marks.push(Some(Mark::X)),
            'o' | '0' if rule.has_two_marks() => marks.push(Some(Mark::O)),
            _ => return Err(RuleError::BadSymbol { symbol: typed::excerpt(&symbol.to_string()) }),
        }
    }
    Ok(marks)
}

impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (y, row) in self.marks().chunks(self.game().width()).enumerate() {
            if y > 0 {
                formatter.write_char('/')?;
            }
            for mark in row {
                match mark {
                    Some(mark) => write!(formatter, "{mark}")?,
                    None => formatter.write_char('.')?,
                }
            }
        }
        Ok(())
    }
}
