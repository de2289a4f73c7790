//! What other programs' records have in common: a board, perhaps a rule, and points in order.

use super::{Format, Note, Players, Record, RecordError};
use crate::rules::{Family, Game, GameName, History, Layout, Rule, RuleError, typed};

/// A move as a file gives it, from 0 at the top left.
pub(super) struct Stone {
    pub(super) x: usize,
    pub(super) y: usize,
    pub(super) line: usize,
    pub(super) text: String,
}

pub(super) struct Import {
    pub(super) format: Format,
    /// Width and height, with the line that gives them.
    pub(super) size: Option<(usize, usize, usize)>,
    /// If the file names one.
    pub(super) rule: Option<Rule>,
    pub(super) stones: Vec<Stone>,
    pub(super) notes: Vec<Note>,
}

/// More moves than any board has cells. Readers stop here, as one of them is bound to be illegal.
pub(super) const TOO_MANY_STONES: usize = 26 * 26 + 1;

impl Import {
    fn game(&self, chosen: Option<GameName>) -> Result<Game, RecordError> {
        if let Some(name) =
            chosen.filter(|name| name.has_size() || name.game().layout() == Layout::Row)
        {
            return Ok(name.game());
        }
        let rule = chosen.map(|name| name.game().rule()).or(self.rule).unwrap_or(Rule::Freestyle);
        let (width, height, line) =
            self.size.unwrap_or((Game::GOMOKU.width(), Game::GOMOKU.height(), 1));
        Game::five_in_a_row(width, height, rule)
            .map_err(|cause| RecordError::AtLine { line, cause })
    }

    pub(super) fn into_record(mut self, chosen: Option<GameName>) -> Result<Record, RecordError> {
        let game = self.game(chosen)?;
        if game.layout() == Layout::Row {
            return Err(RecordError::CannotHold { game, format: self.format });
        }
        if chosen.is_none() && self.rule.is_none() {
            self.notes.insert(0, Note::AssumedGame { game });
        }
        let mut history = History::new(game);
        for (number, Stone { x, y, line, text }) in (1..).zip(self.stones) {
            let cell = game.cell_at(x, y).ok_or(RecordError::BadPoint { line, text, game })?;
            if let Err(cause) = history.play(cell) {
                let cause = RuleError::BadMove { number, cause: Box::new(cause) };
                return Err(likely_exact(&history).unwrap_or(RecordError::AtLine { line, cause }));
            }
        }
        Ok(Record {
            history,
            format: self.format,
            seats: None,
            players: Players::Others,
            notes: self.notes,
        })
    }
}

/// For a game that a record goes on with: the hint, if it ended in an overline.
fn likely_exact(history: &History) -> Option<RecordError> {
    let (game, run) = (history.game(), history.position().winning_run()?);
    let is_overline = game.family() == Family::Gomoku && run.len() > game.run();
    is_overline.then_some(RecordError::LikelyExact { number: history.moves().len() })
}

pub(super) fn read_move_list(text: &str, chosen: Option<GameName>) -> Result<Record, RecordError> {
    let game = chosen.map_or(Game::GOMOKU, GameName::game);
    let mut history = History::new(game);
    match history.play_list(text) {
        Ok(()) => {
            let notes =
                chosen.is_none().then_some(Note::AssumedGame { game }).into_iter().collect();
            Ok(Record {
                history,
                format: Format::MoveList,
                seats: None,
                players: Players::Others,
                notes,
            })
        }
        Err(RuleError::BadMove { number: 1, cause })
            if matches!(*cause, RuleError::NotACell { .. }) =>
        {
            Err(RecordError::Unrecognised {
                text: typed::excerpt(typed::trim(text).lines().next().unwrap_or(text)),
            })
        }
        Err(cause) => {
            Err(likely_exact(&history).unwrap_or(RecordError::InMoveList { game, cause }))
        }
    }
}
