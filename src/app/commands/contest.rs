//! `match`: two levels or Gomocup engines play each other, taking turns to start.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use serde::Serialize;

use super::print;
use crate::app::cli::arguments::Match;
use crate::app::cli::context::Context;
use crate::app::failure::{Failure, Misuse};
use crate::app::gomocup::guest::{Forfeit, Guest};
use crate::app::system::autosave::Autosave;
use crate::app::system::timer::{Timer, progress_bar};
use crate::app::system::{interrupt, warn};
use crate::engine::{Engine, Level};
use crate::record::{Player, Players, Seats};
use crate::rules::{Family, Game, History, Seat};
use crate::service::Refusal;
use crate::service::USUAL_TIME;
use crate::service::words::{Words, args};
use crate::service::{answers, setup};

enum Entrant {
    Level(Level, Box<Engine>),
    Program(PathBuf),
}

impl Entrant {
    fn named(name: &str, game: Game, engine: Engine) -> Result<Entrant, Failure> {
        let path = Path::new(name);
        match setup::level(Some(name), game) {
            Ok(level) => Ok(Entrant::Level(level, Box::new(engine))),
            Err(Refusal::UnknownLevel { .. }) if path.exists() || path.components().count() > 1 => {
                if game.family() != Family::Gomoku {
                    return Err(Failure::EngineUnfit { game });
                }
                // A bare file name would be looked up in PATH.
                let is_bare = path.components().count() == 1;
                Ok(Entrant::Program(Path::new(if is_bare { "." } else { "" }).join(path)))
            }
            Err(Refusal::UnknownLevel { text }) => Err(Misuse::UnknownEntrant { text }.into()),
            Err(refusal) => Err(refusal.into()),
        }
    }
}

#[derive(Serialize)]
struct Forfeited<'a> {
    /// The game's number, from 1.
    number: usize,
    player: &'a str,
    /// The last line that the engine was sent.
    command: String,
    reason: Forfeit,
}

impl Forfeited<'_> {
    fn describe(&self, words: &Words) -> String {
        let (number, player, command) = (self.number, self.player, &self.command);
        let why = words.data("forfeit", &self.reason);
        words.format("match-forfeit", args!(number, player, command, why))
    }
}

#[derive(Serialize)]
struct Tally<'a> {
    game: Game,
    players: [&'a str; 2],
    games: usize,
    wins: usize,
    draws: usize,
    losses: usize,
    forfeits: Vec<Forfeited<'a>>,
}

/// How a game ended. The entrants are 0 and 1.
enum Ending {
    WonBy(usize),
    Drawn,
    ForfeitedBy { seat: usize, command: String, reason: Forfeit },
}

fn play(
    history: &mut History,
    entrants: &mut [Entrant; 2],
    starter: usize,
    time: u64,
) -> Result<Ending, Failure> {
    let mut guests = [None, None];
    for (guest, entrant) in guests.iter_mut().zip(&*entrants) {
        if let Entrant::Program(path) = entrant {
            let started = Guest::launch(path, time);
            *guest = Some(
                started
                    .map_err(|error| Failure::CannotStart { cause: error.into() }.in_file(path))?,
            );
        }
    }
    loop {
        let entrant_in = |seat: Seat| [starter, 1 - starter][seat];
        let Some(turn) = history.turn().filter(|_| !interrupt::is_requested()) else {
            return Ok(history.winner().map(entrant_in).map_or(Ending::Drawn, Ending::WonBy));
        };
        let seat = entrant_in(turn.seat);
        if let Entrant::Level(level, engine) = &mut entrants[seat] {
            let cell = engine.choose(history.position(), *level, &Timer::start(time));
            history.play(cell.ok_or(Refusal::LevelUnfit { level: *level })?)?;
        } else if let Some(guest) = &mut guests[seat]
            && let Err(reason) = guest.take_turn(history)
        {
            return Ok(Ending::ForfeitedBy { seat, command: guest.command.clone(), reason });
        }
    }
}

pub fn run(options: &Match, context: &Context) -> Result<(), Failure> {
    let game: Game = options.game.parse()?;
    let players = [options.player.as_str(), options.opponent.as_str()];
    let second_engine = Context { seed: !context.seed, ..*context }.engine();
    let mut entrants = [
        Entrant::named(players[0], game, context.engine())?,
        Entrant::named(players[1], game, second_engine)?,
    ];
    let tally = Mutex::new(Tally {
        game,
        players,
        games: 0,
        wins: 0,
        draws: 0,
        losses: 0,
        forfeits: Vec::new(),
    });
    let tally = || tally.lock().unwrap_or_else(PoisonError::into_inner);
    let report = || {
        print(&if context.common.json {
            answers::line(&*tally())
        } else {
            describe(&tally(), context)
        })
    };
    let mut autosave = options.save_games.clone().map(Autosave::to_new_file);
    // Whoever resumes a saved game takes the first entrant's seat.
    let level = if let Entrant::Level(level, _) = entrants[1] { level } else { Level::default() };
    let seats = |starter: usize| {
        Players::AgainstComputer(Seats { first: [Player::Human, Player::Computer][starter], level })
    };
    let play_all = || -> Result<(), Failure> {
        let bar = progress_bar(options.games, context.words.say("progress-left"));
        for number in 1..=options.games {
            let (mut history, starter) = (History::new(game), (number - 1) % 2);
            if let Some(autosave) = &mut autosave {
                if number > 1 {
                    autosave.next_file();
                }
                autosave.begin(&history, seats(starter))?;
            }
            let ending = play(&mut history, &mut entrants, starter, context.time_or(USUAL_TIME))?;
            autosave
                .as_mut()
                .map(|autosave| autosave.write(&history, seats(starter)))
                .transpose()?;
            let winner = match ending {
                _ if interrupt::is_requested() => break,
                Ending::WonBy(seat) => Some(seat),
                Ending::Drawn => None,
                Ending::ForfeitedBy { seat, command, reason } => {
                    let forfeited = Forfeited { number, player: players[seat], command, reason };
                    bar.suspend(|| warn(&forfeited.describe(context.words)));
                    tally().forfeits.push(forfeited);
                    Some(1 - seat)
                }
            };
            let mut tally = tally();
            match winner {
                Some(0) => tally.wins += 1,
                Some(_) => tally.losses += 1,
                None => tally.draws += 1,
            }
            tally.games += 1;
            bar.inc(1);
        }
        Ok(())
    };
    // On Ctrl-C, the games that were finished still count.
    interrupt::deferred(|| {
        interrupt::with_last_words(|| _ = report(), play_all).and_then(|()| report())
    })
}

fn describe(tally: &Tally, context: &Context) -> String {
    let &Tally { players: [player, opponent], games, wins, draws, losses, .. } = tally;
    let share = (wins as f64 + draws as f64 / 2.0) / games.max(1) as f64;
    let score = context.words.decimal(100.0 * share, 1);
    let result = context
        .words
        .format("match-result", args!(player, opponent, games, wins, draws, losses, score));
    match tally.forfeits.len() {
        0 => result,
        count => format!("{result} {}", context.words.format("match-forfeits", args!(count))),
    }
}
