//! A student's program in a game that is played to its end, against a person or another program.

use super::fault::{Fault, Forfeit};
use super::player::Player;
use crate::rules::{Cell, Game, History, Seat};

/// A fair coin gives the wanted starter within so many tosses.
const TOSSES: usize = 30;

pub struct Contestant {
    pub player: Box<dyn Player>,
    seed: u64,
    /// By seat, whether its dialogue lets it take that.
    pub seats: [bool; 2],
}

impl Contestant {
    pub fn new(player: Box<dyn Player>, game: Game, seed: u64) -> Contestant {
        let mut contestant = Contestant { player, seed, seats: [true; 2] };
        contestant.seats = Seat::BOTH.map(|seat| {
            !contestant.sit(game, seat).is_err_and(|fault| fault.reason == Forfeit::Inflexible)
        });
        contestant
    }

    /// Starts a game in this seat.
    pub fn sit(&mut self, game: Game, seat: Seat) -> Result<(), Fault> {
        let ways = self.player.ways();
        for attempt in 0..TOSSES * ways {
            self.seed += 1;
            if self.player.begin(game, attempt % ways, self.seed)? == (game, seat) {
                return Ok(());
            }
        }
        Err(Forfeit::Inflexible.into())
    }

    pub fn choose(&mut self, history: &History) -> Result<Cell, Fault> {
        // Where it has called a dead game a draw, any move leads to that.
        let cell = self.player.choose(history)?.or_else(|| history.position().legal_moves().next());
        Ok(cell.ok_or(Forfeit::Crashed)?)
    }
}
