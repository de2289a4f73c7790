//! `play`: sets the dialogue up.

use std::io::{self, IsTerminal};
use std::time::Duration;

use crate::app::cli::arguments::{First, Play};
use crate::app::cli::context::Context;
use crate::app::dialogue::{Dialogue, PlayError, Start};
use crate::app::failure::{Failure, Misuse};
use crate::app::system::autosave::Autosave;
use crate::app::system::files::RecordFile;
use crate::app::system::locked_file::LockedFile;
use crate::app::system::warn;
use crate::players::Players;
use crate::record::Names;
use crate::record::tree::Tree;
use crate::rules::Seat;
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
    let chosen_seat = match options.first {
        Some(First::Human) => Some(Seat::First),
        Some(First::Computer) => Some(Seat::Second),
        Some(First::Random) | None => None,
    };
    // Locked before it is read, so that no other run's move can come between.
    let to_update = resume.as_deref().filter(|path| options.save.is_none() && path.is_file());
    let locked = to_update.map(LockedFile::take).transpose()?;
    let record = resume.as_deref().map(|path| match locked.as_ref().and_then(LockedFile::file) {
        Some(file) => RecordFile::read(file, path),
        None => RecordFile::open(path),
    });
    let record = record.map(|file| file?.record(record_game.as_deref(), number, context.words));
    let record = record.transpose()?;
    let ended = record.as_ref().and_then(|record| Some((record.result_off_board()?, record)));
    if let Some((result, record)) = ended {
        warn(&context.words.result(&record.history, result));
    }
    // Playing on must not take a resignation, a variation or a comment out of its file.
    let is_annotated = record.as_ref().is_some_and(|record| record.tree != Tree::default());
    let locked = locked.filter(|_| ended.is_none() && !is_annotated);
    let (history, players, names) = match record {
        Some(record) => (record.history, Some(record.players), record.names),
        None => {
            let mut history = setup::new_game(game.unwrap_or_default().parse()?, opening)?;
            history.play_list(options.moves.as_deref().unwrap_or_default())?;
            (history, None, Names::default())
        }
    };
    if history.game().width() > LONGEST_ROW {
        return Err(PlayError::TooLongForDialogue { most: LONGEST_ROW }.into());
    }
    let level = match players.and_then(Players::level) {
        Some(level) if options.level.is_none() => level,
        _ => setup::level(options.level.as_deref(), history.game())?,
    };
    let human = match players {
        // In a game without the computer, the player takes the side to move.
        Some(players) => Some(players.human().unwrap_or(history.next_seat())),
        None => chosen_seat,
    };
    let is_joined_by_computer = players == Some(Players::TwoPeople) && options.level.is_some();
    let players = if is_joined_by_computer { None } else { players };
    let resumed =
        locked.filter(|_| players != Some(Players::Others)).map(Autosave::to_resumed_file);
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
        human,
        later_seat: chosen_seat,
        autosave,
        delay,
        on_terminal,
        players,
    };
    Dialogue::new(start, context, io::BufReader::new(io::stdin()), anstream::stdout())
        .with_editing()
        .run()
}
