//! `play`: sets the dialogue up.

use std::io::{self, IsTerminal};
use std::time::Duration;

use super::opened;
use crate::app::cli::arguments::{First, Play};
use crate::app::cli::context::Context;
use crate::app::dialogue::{Company, Dialogue, Start};
use crate::app::failure::{Failure, Misuse};
use crate::app::system::autosave::Autosave;
use crate::app::system::claim::Claim;
use crate::app::system::files::RecordFile;
use crate::record::{Names, Player, Players};
use crate::service::setup;

const LONGEST_ROW: usize = 10_000;
const TERMINAL_DELAY: u64 = 500;

pub fn run(play: Play, context: &Context) -> Result<(), Failure> {
    let Play { game, resume, record_game, number, opening, options } = play;
    if context.common.json {
        return Err(
            Misuse::Conflict { argument: "--json".to_owned(), other: "play".to_owned() }.into()
        );
    }
    let chosen_first = match options.first {
        Some(First::Human) => Some(Player::Human),
        Some(First::Computer) => Some(Player::Computer),
        Some(First::Random) | None => None,
    };
    // Locked before it is read, so that no other run's move can come between.
    let to_update = resume.as_deref().filter(|path| options.save.is_none() && path.is_file());
    let claim = to_update.map(Claim::take).transpose()?;
    let record = resume.as_deref().map(|path| match claim.as_ref().and_then(Claim::file) {
        Some(file) => RecordFile::read(file, path),
        None => RecordFile::open(path),
    });
    let record = record.map(|file| file?.record(record_game.as_deref(), number, context.words));
    let (history, players, names) = match record.transpose()? {
        Some(record) => (record.history, Some(record.players), record.names),
        None => {
            let mut history = opened(game.unwrap_or_default().parse()?, opening)?;
            history.play_list(options.moves.as_deref().unwrap_or_default())?;
            (history, None, Names::default())
        }
    };
    if history.game().width() > LONGEST_ROW {
        return Err(Failure::TooLongForDialogue { most: LONGEST_ROW });
    }
    let seats = players.and_then(Players::seats);
    let level = match (&options.level, seats) {
        (None, Some(seats)) => seats.level,
        (name, _) => setup::level(name.as_deref(), history.game())?,
    };
    // In a game without the computer, the player takes the side to move.
    let joining = players.map(|_| Player::starter_for_human_in(history.next_seat()));
    let first = seats.map(|seats| seats.first).or(joining).or(chosen_first);
    let company = match players {
        Some(Players::Others) => Company::Others,
        Some(Players::TwoPeople) if options.level.is_none() => Company::SecondPerson,
        _ => Company::Computer,
    };
    let resumed = claim.filter(|_| company != Company::Others).map(Autosave::to_resumed_file);
    let autosave = options.save.map(Autosave::to_new_file).or(resumed);
    let on_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    let delay = Duration::from_millis(options.delay.unwrap_or(if on_terminal {
        TERMINAL_DELAY
    } else {
        0
    }));
    let start = Start {
        history,
        names,
        level,
        first,
        later_first: chosen_first,
        autosave,
        delay,
        on_terminal,
        company,
    };
    Dialogue::new(start, context, io::BufReader::new(io::stdin()), anstream::stdout())
        .with_editing()
        .run()
}
