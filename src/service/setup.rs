//! From what a person wrote to a game and a level: the same for commands and requests.

use super::Refusal;
use crate::engine::puzzle::Puzzle;
use crate::players::Level;
use crate::rules::{Game, GameName, History, Layout, Opening, Position, Step, typed};

pub(super) const LONGEST_ROW_IN_PAGE: usize = 1_000;

/// The game that a picture or a move list gives; with neither, the empty board.
pub fn history(
    name: GameName,
    picture: Option<&str>,
    moves: Option<&str>,
) -> Result<History, Refusal> {
    let is_sized_by_picture = name.game().layout() == Layout::Row && !name.has_size();
    Ok(match picture {
        Some(picture) if is_sized_by_picture => {
            History::starting_at(Position::from_row_picture(name.game().rule(), picture)?)
        }
        Some(picture) => History::starting_at(Position::from_picture(name.game(), picture)?),
        None => History::from_move_list(name.game(), moves.unwrap_or_default())?,
    })
}

/// The level of that name, `best` by default, if it plays the game.
pub fn level(name: Option<&str>, game: Game) -> Result<Level, Refusal> {
    let level = name.map_or(Ok(Level::default()), |name| {
        typed::trim(name).parse().map_err(|_| Refusal::UnknownLevel { text: typed::excerpt(name) })
    })?;
    if level.plays(game) { Ok(level) } else { Err(Refusal::LevelUnfit { level }) }
}

pub(super) fn fit_for_page(game: Game) -> Result<(), Refusal> {
    let most = LONGEST_ROW_IN_PAGE;
    if game.width() > most { Err(Refusal::TooLongForPage { most }) } else { Ok(()) }
}

pub fn fit_for_puzzles(game: Game) -> Result<(), Refusal> {
    let most = LONGEST_ROW_IN_PAGE;
    match game {
        _ if !Puzzle::exist_in(game) => Err(Refusal::NoPuzzles { game }),
        _ if game.width() > most => Err(Refusal::TooLongForPuzzles { most }),
        _ => Ok(()),
    }
}

/// The empty board, under an opening rule if one is asked for.
pub fn new_game(game: Game, opening: Option<Opening>) -> Result<History, Refusal> {
    let mut history = History::new(game);
    if let Some(opening) = opening {
        history.take(Step::Opening(opening))?;
    }
    Ok(history)
}
