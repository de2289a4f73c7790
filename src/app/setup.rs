//! From what a person wrote to a position and a level: the same for commands and requests.

use super::failure::{Failure, Misuse};
use crate::engine::Level;
use crate::rules::{Game, GameName, History, Position, typed};

/// The position that a picture or a move list gives; with neither, the empty board.
pub fn position(
    name: GameName,
    picture: Option<&str>,
    moves: Option<&str>,
) -> Result<Position, Failure> {
    Ok(match picture {
        Some(picture) if name.game().is_treblecross() && !name.has_size() => {
            Position::from_treblecross_picture(picture)?
        }
        Some(picture) => Position::from_picture(name.game(), picture)?,
        None => History::from_move_list(name.game(), moves.unwrap_or_default())?.position().clone(),
    })
}

/// The level of that name, `best` by default, if it plays the game.
pub fn level(name: Option<&str>, game: Game) -> Result<Level, Failure> {
    let level = name.map_or(Ok(Level::default()), |name| {
        typed::trim(name).parse().map_err(|_| Misuse::unknown_level(name))
    })?;
    if level.plays(game) { Ok(level) } else { Err(Failure::LevelUnfit { level }) }
}

/// A seed that differs from run to run.
pub fn fresh_seed() -> u64 {
    use rand::RngExt;
    rand::make_rng::<rand::rngs::ChaCha8Rng>().random()
}
