//! `play`: sets the dialogue up.

use std::io::{self, IsTerminal};
use std::time::Duration;

use crate::app::cli::arguments::{First, Play};
use crate::app::cli::context::Context;
use crate::app::dialogue::{Dialogue, Start};
use crate::app::failure::{Failure, Misuse};
use crate::app::system::autosave::Autosave;
use crate::app::system::files::open_record;
use crate::record::Player;
use crate::rules::History;
use crate::service::setup;

const LONGEST_ROW: usize = 10_000;
const TERMINAL_DELAY: u64 = 500;

pub fn run(play: Play, context: &Context) -> Result<(), Failure> {
    let Play { game, resume, record_game, options } = play;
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
    let (history, seats, first) = match &resume {
        Some(path) => {
            let record = open_record(path, record_game.as_deref(), context.words)?;
            // In another program's game, the player takes the side to move.
            let imported = Player::starter_for_human_in(
                record.history.next_seat(),
            );
            (record.history, record.seats, Some(record.seats.map_or(imported, |seats| seats.first)))
        }
        None => {
            let game = game.unwrap_or_default().parse()?;
            (
                History::from_move_list(game, options.moves.as_deref().unwrap_or_default())?,
                None,
                chosen_first,
            )
        }
    };
    if history.game().width() > LONGEST_ROW {
        return Err(Failure::TooLongForDialogue { most: LONGEST_ROW });
    }
    let level = match (&options.level, seats) {
        (None, Some(seats)) => seats.level,
        (name, _) => setup::level(name.as_deref(), history.game())?,
    };
    let is_others_game = resume.is_some() && seats.is_none();
    let autosave = match (options.save, resume.filter(|path| seats.is_some() && path.is_file())) {
        (Some(path), _) => Some(Autosave::to_new_file(path)),
        (None, resumed) => resumed.map(Autosave::to_resumed_file),
    };
    let on_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
    let delay = Duration::from_millis(options.delay.unwrap_or(if on_terminal {
        TERMINAL_DELAY
    } else {
        0
    }));
    let start = Start {
        history,
        level,
        first,
        later_first: chosen_first,
        autosave,
        delay,
        on_terminal,
        is_others_game,
    };
    Dialogue::new(start, context, io::stdin().lock(), anstream::stdout()).run()
}
