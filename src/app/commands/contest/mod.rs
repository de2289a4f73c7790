//! `match`: levels, Gomocup engines and submissions play each other, taking turns to start.

mod entrants;
mod error;
mod results;
mod students;

use std::sync::{Mutex, MutexGuard, PoisonError};

use self::entrants::Contestant;
pub use self::error::MatchError;
use self::results::{Forfeited, Results};
use super::print;
use crate::app::classroom::report_file;
use crate::app::cli::arguments::Match;
use crate::app::cli::context::Context;
use crate::app::failure::{Failure, Misuse};
use crate::app::referee::{self, Ending, Entrant};
use crate::app::system::autosave::Autosave;
use crate::app::system::files::RecordFile;
use crate::app::system::timer::progress_bar;
use crate::app::system::{interrupt, warn};
use crate::grading::fault::tame;
use crate::players::Players;
use crate::record::Record;
use crate::rules::{Family, Game, History, Seat};
use crate::service::setup;
use crate::service::words::args;

struct Contest<'a> {
    options: &'a Match,
    context: &'a Context,
    openings: Vec<History>,
    results: Mutex<Results>,
}

pub fn run(options: &Match, context: &Context) -> Result<(), Failure> {
    let game: Game = options.game.parse()?;
    let openings = match &options.openings {
        Some(_) if game.family() != Family::Gomoku => {
            return Err(Misuse::OpeningsUnfit { game }.into());
        }
        Some(path) => RecordFile::open(path)?.openings(game)?,
        None => vec![setup::new_game(game, options.opening)?],
    };
    let csv = options.table_csv.iter().map(|path| ("--csv", path));
    report_file::check(csv.chain(options.table_html.iter().map(|path| ("--html", path))))?;
    // On Ctrl-C, the games that were finished still count.
    interrupt::deferred(|| {
        interrupt::listen_for_termination();
        let (contestants, dropped) = entrants::assemble(options, game, context)?;
        dropped.iter().for_each(|dropped| warn(&dropped.describe(context.words)));
        let names = contestants.iter().map(|contestant| contestant.name.clone()).collect();
        let contest = Contest {
            options,
            context,
            openings,
            results: Mutex::new(Results::new(game, names, dropped)),
        };
        interrupt::with_last_words(|| _ = contest.report(), || contest.play_all(contestants))?;
        contest.report()
    })
}

impl Contest<'_> {
    fn results(&self) -> MutexGuard<'_, Results> {
        self.results.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn report(&self) -> Result<(), Failure> {
        let results = self.results();
        let words = self.context.words;
        let csv = self.options.table_csv.iter().map(|path| (path, results.sheet(words)));
        let html = self.options.table_html.iter().map(|path| (path, results.page(words)));
        let written = report_file::write_all(csv.chain(html), words);
        written.and(print(&results.report(self.context)))
    }

    fn play_all(&self, mut contestants: Vec<Contestant>) -> Result<(), Failure> {
        let words = self.context.words;
        let games = self.options.games;
        let mut autosave = self.options.save_games.clone().map(Autosave::to_new_file);
        let pairs = self.results().pairs();
        let bar = progress_bar(games.saturating_mul(pairs.len()), words.say("progress-left"));
        for (pair, entrants) in pairs.into_iter().enumerate() {
            let Ok([one, other]) = contestants.get_disjoint_mut(entrants) else { continue };
            // A program's dialogue may always let the human start.
            let is_possible =
                |seat: &Seat| one.entrant.takes(*seat) && other.entrant.takes(seat.other());
            let seats: Vec<Seat> = Seat::BOTH.into_iter().filter(is_possible).collect();
            if seats.is_empty() {
                let player = tame(&one.name);
                let opponent = tame(&other.name);
                bar.suspend(|| warn(&words.format("match-no-seats", args!(player, opponent))));
            }
            for (number, &seat) in (1..=games).zip(seats.iter().cycle()) {
                let (winner, forfeited) =
                    match self.play(number, [one, other], seat, autosave.as_mut())? {
                        Ending::Stopped => return Ok(()),
                        Ending::WonBy(winner) => (Some(winner), None),
                        Ending::Drawn => (None, None),
                        Ending::ForfeitedBy(loser, fault) => {
                            let player =
                                if loser == seat { one.name.clone() } else { other.name.clone() };
                            let forfeited = Forfeited { number, player, fault };
                            bar.suspend(|| warn(&forfeited.describe(words)));
                            if !referee::loses_the_game(&forfeited.fault) {
                                continue;
                            }
                            (Some(loser.other()), Some(forfeited))
                        }
                    };
                self.results().add(pair, winner.map(|winner| winner == seat), forfeited);
                bar.inc(1);
            }
        }
        Ok(())
    }

    /// One game, with the first of the pair in this seat.
    fn play(
        &self,
        number: usize,
        [one, other]: [&mut Contestant; 2],
        seat: Seat,
        mut autosave: Option<&mut Autosave>,
    ) -> Result<Ending, Failure> {
        // Whoever resumes a saved game takes the first entrant's seat.
        let players = Players::AgainstComputer { human: seat, level: other.level };
        // Each opening is played from both seats.
        let opening = &self.openings[(number - 1) / 2 % self.openings.len()];
        let mut record = Record::new(opening.clone(), players);
        record.names[seat].clone_from(&one.name);
        record.names[seat.other()].clone_from(&other.name);
        if let Some(autosave) = &mut autosave {
            autosave.begin(&record)?;
        }
        let mut seated: [&mut dyn Entrant; 2] = [&mut *one.entrant, &mut *other.entrant];
        seated.swap(0, seat as usize);
        let ending = referee::play(&mut record.history, seated);
        record.result = ending.result(&record.history);
        if let Some(autosave) = autosave {
            autosave.write(&record)?;
            autosave.next_file();
        }
        Ok(ending)
    }
}
