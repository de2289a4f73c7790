//! Opens a record for the page, where a game is on the board already.

use crate::record::{Collection, Note, Record, RecordError};
use crate::rules::{Family, Game, GameName, Layout, Rule};

fn read(
    bytes: &[u8],
    game: Option<GameName>,
    number: Option<usize>,
) -> Result<Record, RecordError> {
    let collection = Collection::open(bytes, game)?;
    match number {
        Some(number) => collection.game(number),
        None => collection.first(),
    }
}

/// `chosen` overrides what the record says. The `usual` game only fills in what it leaves open.
pub(super) fn open(
    bytes: &[u8],
    chosen: Option<GameName>,
    usual: Option<Game>,
    number: Option<usize>,
) -> Result<Record, RecordError> {
    let plain = read(bytes, chosen, number);
    let Some(usual) = usual.filter(|_| chosen.is_none()) else { return plain };
    let record = match plain {
        Ok(record) => record,
        // Only a single row has bare numbers for moves.
        Err(error) if usual.layout() == Layout::Row => {
            return read(bytes, usual.to_string().parse().ok(), number).or(Err(error));
        }
        Err(error) => return Err(error),
    };
    let assumed = Note::AssumedGame { game: record.history.game() };
    let is_open =
        record.notes.contains(&assumed) && record.history.game().rule() == Rule::Freestyle;
    if !is_open || usual.family() != Family::Gomoku || usual.rule() == Rule::Freestyle {
        return Ok(record);
    }
    let name = usual.to_string();
    let rule = name.split(':').next().and_then(|rule| rule.parse().ok());
    let Ok(mut other) = read(bytes, rule, number) else { return Ok(record) };
    let is_same_game = other.history.steps() == record.history.steps()
        && other.result == record.result
        && other.tree == record.tree;
    if !is_same_game {
        return Ok(record);
    }
    other.notes.insert(0, Note::AssumedGame { game: other.history.game() });
    Ok(other)
}
