//! What can be asked, with every part already checked.

use super::coaching::{NumberedDigest, Pupil};
use super::{MOST_LINES, Refusal};
use crate::engine::pondering::Pondering;
use crate::engine::puzzle::PuzzleSearch;
use crate::engine::{Reviewing, USUAL_LINES, WinBy};
use crate::players::Level;
use crate::record::{Format, Record};
use crate::rules::{Cell, Family, Game, GameName, History, Layout, Position, Seat};

/// What is wanted of a solution or an analysis.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Problem {
    pub by: Option<WinBy>,
    pub lines: usize,
}

impl Problem {
    pub const USUAL: Problem = Problem { by: None, lines: USUAL_LINES };

    pub fn new(game: Game, by: Option<WinBy>, lines: Option<usize>) -> Result<Problem, Refusal> {
        if by.is_some() && game.layout() == Layout::Row {
            return Err(Refusal::NoThreats { game });
        }
        match lines.unwrap_or(USUAL_LINES) {
            lines @ 1..=MOST_LINES => Ok(Problem { by, lines }),
            _ => Err(Refusal::bad_request(format!("lines: from 1 to {MOST_LINES}"))),
        }
    }
}

/// Times are milliseconds for each position; `None` leaves that to the host.
pub enum Request {
    /// With what had to be left out of a link.
    Describe {
        history: History,
        problems: Vec<Refusal>,
    },
    Rate {
        position: Position,
    },
    Move {
        history: History,
        level: Level,
        time: Option<u64>,
    },
    Solve {
        position: Position,
        problem: Problem,
        is_shortest: bool,
        time: Option<u64>,
    },
    Analyze {
        history: History,
        problem: Problem,
        time: Option<u64>,
    },
    Review(Box<ReviewJob>),
    Ponder(Box<Pondering>),
    /// A puzzle from the engine's own games.
    FindPuzzle {
        search: PuzzleSearch,
    },
    /// The last position of a game as a puzzle.
    Pose {
        history: History,
        most_moves: Option<u8>,
    },
    /// The last positions of these games as puzzles to print.
    Worksheet {
        histories: Vec<History>,
    },
    /// The whole tree of a small position.
    Minimax {
        position: Position,
    },
    Attempt {
        position: Position,
        win_in: u8,
        by: Option<WinBy>,
        cell: Cell,
    },
    Import {
        bytes: Vec<u8>,
        game: Option<GameName>,
        /// Assumed where the record names no game, if it fits.
        usual: Option<Game>,
        /// Of a game in a collection.
        number: Option<usize>,
    },
    List {
        bytes: Vec<u8>,
        game: Option<GameName>,
        search: String,
    },
    /// One player's games in a collection.
    Player {
        bytes: Vec<u8>,
        name: String,
    },
    /// The review of one of those, as a coach keeps it.
    Digest {
        bytes: Vec<u8>,
        name: String,
        number: usize,
    },
    Summary {
        digests: Vec<NumberedDigest>,
    },
    /// All of a collection's moves and results.
    Explore {
        bytes: Vec<u8>,
    },
    Export {
        record: Box<Record>,
        format: Format,
    },
}

/// A review, as far as it has come.
pub struct ReviewJob {
    pub(super) history: History,
    /// Where the person sat, in a game against the computer.
    pub(super) human: Option<Seat>,
    pub(super) time: Option<u64>,
    pub(super) reviewing: Reviewing,
    pub(super) has_begun: bool,
    /// If only a digest is wanted.
    pub(super) pupil: Option<Pupil>,
}

/// How long a request's next step may take, so that a host can keep quick ones from waiting.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    /// Milliseconds.
    Light,
    /// A search, for as long as its clock allows.
    Search,
    /// One of many searches.
    Series,
}

impl ReviewJob {
    pub(super) fn new(history: History, human: Option<Seat>, time: Option<u64>) -> Box<ReviewJob> {
        let reviewing = Reviewing::new(&history);
        Box::new(ReviewJob { history, human, time, reviewing, has_begun: false, pupil: None })
    }
}

impl Request {
    pub fn review(history: History, human: Option<Seat>, time: Option<u64>) -> Request {
        Request::Review(ReviewJob::new(history, human, time))
    }

    pub fn effort(&self) -> Effort {
        const FEW_CELLS: usize = 16;
        const LARGE_FILE: usize = 1 << 16;
        let unless_small = |effort: Effort, position: &Position| {
            let is_small = position.game().family() == Family::Treblecross
                || position.free_count() <= FEW_CELLS;
            if is_small { Effort::Light } else { effort }
        };
        match self {
            Request::Move { history, level: Level::Best, .. } => {
                unless_small(Effort::Search, history.position())
            }
            Request::Import { bytes, .. } | Request::List { bytes, .. }
                if bytes.len() > LARGE_FILE =>
            {
                Effort::Search
            }
            Request::Solve { position, .. } => unless_small(Effort::Search, position),
            Request::Analyze { history, .. } => unless_small(Effort::Search, history.position()),
            Request::Review(job) if job.has_begun => {
                unless_small(Effort::Series, &Position::new(job.history.game()))
            }
            Request::Ponder(pondering) => unless_small(Effort::Series, pondering.position()),
            Request::FindPuzzle { .. }
            | Request::Pose { .. }
            | Request::Worksheet { .. }
            | Request::Attempt { .. }
            | Request::Player { .. }
            | Request::Digest { .. }
            | Request::Explore { .. }
            | Request::Export { format: Format::Sgf, .. } => Effort::Search,
            Request::Describe { .. }
            | Request::Rate { .. }
            | Request::Summary { .. }
            | Request::Minimax { .. }
            | Request::Move { .. }
            | Request::Review(_)
            | Request::Import { .. }
            | Request::List { .. }
            | Request::Export { .. } => Effort::Light,
        }
    }
}
