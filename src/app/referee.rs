//! Plays one game of a match between two entrants.

use crate::app::system::interrupt;
use crate::app::system::timer::Timer;
use crate::engine::Engine;
use crate::grading::fault::{Fault, Forfeit};
use crate::players::Level;
use crate::record::{self, GameResult, Outcome};
use crate::rules::{History, Seat};

pub trait Entrant {
    /// Whether it can play from this seat.
    fn takes(&self, _seat: Seat) -> bool {
        true
    }

    /// Gets ready to go on with a game from this seat.
    fn begin(&mut self, _history: &History, _seat: Seat) -> Result<(), Fault> {
        Ok(())
    }

    /// Takes its turn. `History` refuses whatever is against the rules.
    fn act(&mut self, history: &mut History) -> Result<(), Fault>;

    /// Hears that the game is over, by its result or by a forfeit.
    fn end(&mut self, _history: &History) -> Result<(), Fault> {
        Ok(())
    }
}

pub enum Ending {
    WonBy(Seat),
    Drawn,
    ForfeitedBy(Seat, Fault),
    /// By Ctrl-C.
    Stopped,
}

/// That we lost track of a program wins nobody the game.
pub fn loses_the_game(fault: &Fault) -> bool {
    fault.reason.blames_program() || matches!(fault.reason, Forfeit::CannotStart { .. })
}

impl Ending {
    /// For the game's record.
    pub fn result(&self, history: &History) -> Option<GameResult> {
        match self {
            Ending::ForfeitedBy(loser, fault) if loses_the_game(fault) => {
                let is_late =
                    matches!(fault.reason, Forfeit::TimedOut { .. } | Forfeit::Hung { .. });
                let ending = if is_late { record::Ending::Time } else { record::Ending::Forfeit };
                Some(GameResult { outcome: Outcome::won_from(loser.other(), history), ending })
            }
            _ => GameResult::on_board(history),
        }
    }
}

/// `entrants` are by seat.
pub fn play(history: &mut History, mut entrants: [&mut dyn Entrant; 2]) -> Ending {
    let mut play_out = || -> Result<(), (Seat, Fault)> {
        for seat in Seat::BOTH {
            entrants[seat].begin(history, seat).map_err(|fault| (seat, fault))?;
        }
        while let Some(turn) = history.turn().filter(|_| !interrupt::is_requested()) {
            entrants[turn.seat].act(history).map_err(|fault| (turn.seat, fault))?;
        }
        Ok(())
    };
    let played = play_out();
    let [first, second] =
        Seat::BOTH.map(|seat| entrants[seat].end(history).map_err(|fault| (seat, fault)));
    match played.and(first).and(second) {
        _ if interrupt::is_requested() => Ending::Stopped,
        Err((seat, fault)) => Ending::ForfeitedBy(seat, fault),
        Ok(()) => history.winner().map_or(Ending::Drawn, Ending::WonBy),
    }
}

/// One of our own levels.
pub struct Computer {
    pub engine: Engine,
    pub level: Level,
    pub milliseconds: u64,
}

impl Entrant for Computer {
    fn act(&mut self, history: &mut History) -> Result<(), Fault> {
        let step = self.engine.act(history, self.level, &Timer::start(self.milliseconds));
        Ok(step.and_then(|step| history.take(step).ok()).ok_or(Forfeit::Crashed)?)
    }
}
