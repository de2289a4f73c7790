//! `match`: levels, Gomocup engines and submissions play each other, taking turns to start.

mod entrants;
mod results;

use std::sync::{Mutex, PoisonError};

use self::entrants::Contestant;
use self::results::{Forfeited, Results};
use super::{opened, print};
use crate::app::arena::referee::{self, Ending, Entrant};
use crate::app::cli::arguments::Match;
use crate::app::cli::context::Context;
use crate::app::failure::{Failure, Misuse};
use crate::app::system::autosave::Autosave;
use crate::app::system::files::RecordFile;
use crate::app::system::timer::progress_bar;
use crate::app::system::{interrupt, warn};
use crate::record::{Format, Names, Player, Players, Seats};
use crate::rules::{Family, Game, Seat};

pub fn run(options: &Match, context: &Context) -> Result<(), Failure> {
    let game: Game = options.game.parse()?;
    let openings = match &options.openings {
        Some(_) if game.family() != Family::Gomoku => {
            return Err(Misuse::OpeningsUnfit { game }.into());
        }
        Some(path) => RecordFile::open(path)?.openings(game)?,
        None => vec![opened(game, options.opening)?],
    };
    let names: Vec<&str> =
        [&options.player].into_iter().chain(&options.opponents).map(String::as_str).collect();
    let results = Mutex::new(Results::new(game, &names));
    let lock = || results.lock().unwrap_or_else(PoisonError::into_inner);
    let report = || print(&lock().report(context));
    let play_all = || -> Result<(), Failure> {
        let contestant = |(number, name): (usize, &&str)| {
            Contestant::named(name, number, game, &options.programs, context)
        };
        let mut contestants =
            names.iter().enumerate().map(contestant).collect::<Result<Vec<_>, _>>()?;
        let mut autosave = options.save_games.clone().map(Autosave::to_new_file);
        let pairs = lock().pairs();
        let bar = progress_bar(
            options.games.saturating_mul(pairs.len()),
            context.words.say("progress-left"),
        );
        for (pair, entrants) in pairs.into_iter().enumerate() {
            let Ok([one, other]) = contestants.get_disjoint_mut(entrants) else { continue };
            for (number, seat) in (1..=options.games).zip(Seat::BOTH.into_iter().cycle()) {
                // Whoever resumes a saved game takes the first entrant's seat.
                let players = Players::AgainstComputer(Seats {
                    first: Player::starter_for_human_in(seat),
                    level: other.level,
                });
                // Each opening is played from both seats.
                let mut history = openings[(number - 1) / 2 % openings.len()].clone();
                let mut by_seat = entrants.map(|entrant| names[entrant].to_owned());
                by_seat.swap(0, seat as usize);
                // With names, a game in the save format would not open in older releases.
                let is_sgf =
                    autosave.as_ref().is_some_and(|autosave| autosave.format() == Format::Sgf);
                let saved_names = if is_sgf { by_seat } else { Names::default() };
                autosave
                    .as_mut()
                    .map(|autosave| autosave.begin(&history, players, &saved_names))
                    .transpose()?;
                let mut seated: [&mut dyn Entrant; 2] = [&mut *one.entrant, &mut *other.entrant];
                seated.swap(0, seat as usize);
                let ending = referee::play(&mut history, seated);
                if let Some(autosave) = &mut autosave {
                    autosave.write(&history, players, &saved_names)?;
                    autosave.next_file();
                }
                let (winner, forfeited) = match ending {
                    Ending::Stopped => return Ok(()),
                    Ending::WonBy(winner) => (Some(winner), None),
                    Ending::Drawn => (None, None),
                    Ending::ForfeitedBy(loser, fault) => {
                        let player = names[entrants[usize::from(loser != seat)]];
                        (Some(loser.other()), Some(Forfeited { number, player, fault }))
                    }
                };
                forfeited
                    .iter()
                    .for_each(|forfeited| bar.suspend(|| warn(&forfeited.describe(context.words))));
                lock().add(pair, winner.map(|winner| winner == seat), forfeited);
                bar.inc(1);
            }
        }
        Ok(())
    };
    // On Ctrl-C, the games that were finished still count.
    interrupt::deferred(|| {
        interrupt::with_last_words(|| _ = report(), play_all).and_then(|()| report())
    })
}
