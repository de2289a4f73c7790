//! A collection's moves and results, in a form that the page can look positions up in.

use std::collections::BTreeMap;

use serde::Serialize;

use crate::engine::Clock;
use crate::record::{Collection, Record};
use crate::rules::{Layout, Mark};

/// What is added to twice a cell's index, and one more for an O, to make a stone's character.
const FIRST_CHARACTER: u32 = '0' as u32;

/// The games on boards of one size.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ExploredBoard {
    /// For each symmetry, every cell's image, by places in the picture's order.
    symmetries: Vec<Vec<usize>>,
    /// Each is its result, as `X`, `O`, `=` or `?`, and then a character for each stone.
    games: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ExploreReply {
    /// By their size, such as `15x15`.
    boards: BTreeMap<String, ExploredBoard>,
}

fn packed(Record { history, result, .. }: &Record) -> String {
    let result = match result.map(|result| result.outcome.winner()) {
        Some(Some(Mark::X)) => 'X',
        Some(Some(Mark::O)) => 'O',
        Some(None) => '=',
        None => '?',
    };
    let stones = history.moves().iter().filter_map(|&cell| {
        let is_nought = history.position().mark(cell) == Some(Mark::O);
        char::from_u32(
            FIRST_CHARACTER + 2 * history.game().index(cell)? as u32 + u32::from(is_nought),
        )
    });
    std::iter::once(result).chain(stones).collect()
}

impl ExploreReply {
    /// It leaves out the games that cannot be read. The clock only says whether anyone still waits.
    pub(super) fn of(collection: &Collection, clock: &dyn Clock) -> ExploreReply {
        let mut boards = BTreeMap::new();
        let numbers = (1..=collection.entries().len()).take_while(|_| clock.spent().is_finite());
        for record in numbers.filter_map(|number| collection.game(number).ok()) {
            let game = record.history.game();
            if game.layout() == Layout::Row {
                continue;
            }
            let board =
                boards.entry(format!("{}x{}", game.width(), game.height())).or_insert_with(|| {
                    let identity = (0..game.size()).collect();
                    ExploredBoard {
                        symmetries: std::iter::once(identity).chain(game.symmetries()).collect(),
                        games: Vec::new(),
                    }
                });
            board.games.push(packed(&record));
        }
        ExploreReply { boards }
    }
}
