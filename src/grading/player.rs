//! A student's program as the trials see it, however it is called.

use std::time::Duration;

use super::fault::Fault;
use crate::rules::{Cell, Game, History, Seat};

/// A position as the program got it.
#[derive(Clone, Debug, Default)]
pub struct View {
    /// The call, or the end of its screen with what was typed.
    pub given: String,
    /// Its own mark and the opponent's, if they are known.
    pub marks: Option<[String; 2]>,
}

/// The ways in which a move of ours can end a game.
#[derive(Clone, Copy, Default)]
pub enum Endings {
    #[default]
    None,
    Draws,
    All,
}

pub trait Player {
    /// In how many ways a game can be started: from either seat, say, and with either mark.
    fn ways(&self) -> usize {
        Seat::BOTH.len()
    }

    /// Starts a game, and gives the game and the seat that the program has taken. It may toss a
    /// coin, or have its size built in.
    fn begin(&mut self, game: Game, way: usize, _seed: u64) -> Result<(Game, Seat), Fault> {
        Ok((game, Seat::BOTH[way]))
    }

    /// A legal move; `None` if it ends a game that neither side can win any more.
    fn choose(&mut self, history: &History) -> Result<Option<Cell>, Fault>;

    /// Those that `end` checks, and that are therefore worth playing.
    fn endings(&self) -> Endings {
        Endings::None
    }

    /// Hears that the game is over.
    fn end(&mut self, _history: &History) -> Result<(), Fault> {
        Ok(())
    }

    /// Whether its latest move, or its start, may have been a random choice.
    fn drew_lots(&self) -> bool {
        true
    }

    /// Of the latest position.
    fn view(&self) -> View {
        View::default()
    }

    /// The next game gets a fresh process.
    fn restart(&mut self) {}

    /// Its processor time in all.
    fn time_used(&self) -> Duration {
        Duration::ZERO
    }
}
