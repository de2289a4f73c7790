//! Requests as they travel: a route's name, and a body of JSON or a record's bytes.

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Map, Value as Json};
use strum::VariantNames;

use super::coaching::NumberedDigest;
use super::words::{Language, Words};
use super::{Problem, Refusal, Request, USUAL_PUZZLE, setup};
use crate::engine::WinBy;
use crate::engine::pondering::Pondering;
use crate::engine::puzzle::{LONGEST_PUZZLE, PuzzleLength, PuzzleSearch};
use crate::players::{self, Players};
use crate::record::tree::Tree;
use crate::record::{Format, GameResult, LARGEST_RECORD, Names, Record, RecordError};
use crate::rules::{Game, GameName, History, Mark, Position, RuleError, Seat, typed};

/// Of the questions in JSON, only an export with variations comes near this many bytes.
const LARGEST_TREE: usize = 16 << 20;
const LONGEST_WORKSHEET: usize = 12;

/// What goes beside a question's body.
#[derive(Default, Deserialize)]
pub struct Options {
    lang: Option<String>,
    /// These are for the questions whose body is a record.
    game: Option<String>,
    usual: Option<String>,
    number: Option<String>,
    search: Option<String>,
}

impl Options {
    pub fn from_json(text: &str) -> Options {
        serde_json::from_str(text).unwrap_or_default()
    }

    pub fn words(&self) -> &'static Words {
        Words::of(self.lang.as_deref().and_then(Language::of_tag).unwrap_or(Language::En))
    }
}

/// What a question in JSON is about: a game's name, and its moves or a picture.
#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub(super) struct Subject {
    game: String,
    position: Option<String>,
    moves: Option<String>,
    // The manual lets every question have these. One that has no use for them passes them over.
    #[serde(rename = "level")]
    #[cfg_attr(test, ts(skip))]
    _level: Option<IgnoredAny>,
    #[serde(rename = "time")]
    #[cfg_attr(test, ts(skip))]
    _time: Option<IgnoredAny>,
    #[serde(rename = "first")]
    #[cfg_attr(test, ts(skip))]
    _first: Option<IgnoredAny>,
    #[serde(rename = "opponent")]
    #[cfg_attr(test, ts(skip))]
    _opponent: Option<IgnoredAny>,
}

/// Every question whose body is JSON. Its `kind` is the route's name, and the rest is the body.
#[derive(Deserialize, VariantNames)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase", deny_unknown_fields)]
#[strum(serialize_all = "lowercase")]
pub(super) enum Question {
    Position {
        #[serde(flatten)]
        subject: Subject,
    },
    Link {
        #[serde(flatten)]
        subject: Subject,
    },
    Setup {
        #[serde(flatten)]
        subject: Subject,
        /// Who is to move. The picture may then have any numbers of marks.
        #[cfg_attr(test, ts(optional))]
        mover: Option<Mark>,
    },
    Ratings {
        #[serde(flatten)]
        subject: Subject,
    },
    Move {
        #[serde(flatten)]
        subject: Subject,
        #[cfg_attr(test, ts(optional))]
        level: Option<String>,
        #[cfg_attr(test, ts(optional))]
        time: Option<u64>,
    },
    Solve {
        #[serde(flatten)]
        subject: Subject,
        #[cfg_attr(test, ts(optional))]
        by: Option<WinBy>,
        #[cfg_attr(test, ts(optional))]
        shortest: Option<bool>,
        #[cfg_attr(test, ts(optional))]
        time: Option<u64>,
    },
    Analyze {
        #[serde(flatten)]
        subject: Subject,
        #[cfg_attr(test, ts(optional))]
        by: Option<WinBy>,
        #[cfg_attr(test, ts(optional))]
        lines: Option<usize>,
        #[cfg_attr(test, ts(optional))]
        time: Option<u64>,
    },
    Ponder {
        #[serde(flatten)]
        subject: Subject,
        #[cfg_attr(test, ts(optional))]
        lines: Option<usize>,
    },
    Review {
        #[serde(flatten)]
        subject: Subject,
        #[cfg_attr(test, ts(optional))]
        time: Option<u64>,
        #[cfg_attr(test, ts(optional))]
        first: Option<String>,
    },
    Puzzle {
        #[serde(flatten)]
        subject: Subject,
        #[cfg_attr(test, ts(optional))]
        seed: Option<u64>,
        #[cfg_attr(test, ts(optional))]
        win_in: Option<u8>,
    },
    Pose {
        #[serde(flatten)]
        subject: Subject,
        #[cfg_attr(test, ts(optional))]
        win_in: Option<u8>,
    },
    Worksheet {
        game: String,
        /// Each one's moves.
        puzzles: Vec<String>,
    },
    Minimax {
        #[serde(flatten)]
        subject: Subject,
    },
    Attempt {
        #[serde(flatten)]
        subject: Subject,
        #[cfg_attr(test, ts(optional))]
        win_in: Option<u8>,
        #[cfg_attr(test, ts(optional))]
        by: Option<WinBy>,
        cell: String,
    },
    Summary {
        digests: Vec<NumberedDigest>,
    },
    Export {
        #[serde(flatten)]
        subject: Subject,
        #[cfg_attr(test, ts(optional))]
        format: Option<String>,
        #[cfg_attr(test, ts(optional))]
        opponent: Option<String>,
        #[cfg_attr(test, ts(optional))]
        level: Option<String>,
        #[cfg_attr(test, ts(optional))]
        first: Option<String>,
        #[cfg_attr(test, ts(optional))]
        names: Option<Names>,
        #[cfg_attr(test, ts(optional))]
        tree: Option<Tree>,
        /// Where the moves do not show it.
        #[cfg_attr(test, ts(optional))]
        result: Option<GameResult>,
    },
}

impl Request {
    /// Whether the question of this name has a record for its body, rather than JSON.
    fn takes_a_record(name: &str) -> bool {
        ["import", "list", "player", "digest", "explore"].contains(&name)
    }

    /// The most bytes of its body, if that may hold a whole file.
    pub fn largest_file(name: &str) -> Option<usize> {
        match name {
            "export" | "summary" => Some(LARGEST_TREE),
            _ => Request::takes_a_record(name).then_some(LARGEST_RECORD),
        }
    }

    /// The question of this name.
    pub fn read(name: &str, body: Vec<u8>, options: &Options) -> Result<Request, Refusal> {
        if Request::takes_a_record(name) {
            let game = options.game.as_deref().map(str::parse).transpose()?;
            let number = options
                .number
                .as_deref()
                .map(|text| typed::number(text).ok_or(Refusal::bad_request("number: from 1")));
            let search = options.search.clone().unwrap_or_default();
            return Ok(match name {
                "list" => Request::List { bytes: body, game, search },
                "player" => Request::Player { bytes: body, name: search },
                "digest" => {
                    Request::Digest { bytes: body, name: search, number: number.unwrap_or(Ok(1))? }
                }
                "explore" => Request::Explore { bytes: body },
                _ => Request::Import {
                    bytes: body,
                    game,
                    usual: options.usual.as_deref().map(str::parse).transpose()?,
                    number: number.transpose()?,
                },
            });
        }
        if body.len() > LARGEST_TREE {
            return Err(RecordError::TooLarge { mebibytes: LARGEST_TREE >> 20 }.into());
        }
        if !Question::VARIANTS.contains(&name) {
            return Err(Refusal::NoSuchPage);
        }
        let text = String::from_utf8_lossy(&body);
        let mut fields: Map<String, Json> =
            serde_json::from_str(typed::trim(&text)).map_err(Refusal::bad_request)?;
        fields.insert("kind".to_owned(), name.into());
        Question::deserialize(Json::Object(fields)).map_err(Refusal::bad_request)?.checked()
    }
}

impl Question {
    fn checked(self) -> Result<Request, Refusal> {
        Ok(match self {
            Question::Position { subject } => {
                Request::Describe { history: subject.history()?, problems: Vec::new() }
            }
            Question::Link { subject } => subject.link(),
            Question::Setup { subject, mover } => {
                Request::Describe { history: subject.set_up(mover)?, problems: Vec::new() }
            }
            Question::Ratings { subject } => Request::Rate { position: subject.position()? },
            Question::Move { subject, level, time } => {
                let history = subject.history()?;
                let level = setup::level(level.as_deref(), history.game())?;
                Request::Move { history, level, time }
            }
            Question::Solve { subject, by, shortest, time } => {
                let position = subject.position()?;
                let problem = Problem::new(position.game(), by, None)?;
                Request::Solve { position, problem, is_shortest: shortest == Some(true), time }
            }
            Question::Analyze { subject, by, lines, time } => {
                let history = subject.history()?;
                Request::Analyze {
                    problem: Problem::new(history.game(), by, lines)?,
                    history,
                    time,
                }
            }
            Question::Ponder { subject, lines } => {
                let position = subject.position()?;
                let Problem { lines, .. } = Problem::new(position.game(), None, lines)?;
                Request::Ponder(Box::new(Pondering::new(position, lines)))
            }
            Question::Review { subject, time, first } => {
                Request::review(subject.whole_game()?, human_seat(first)?, time)
            }
            Question::Puzzle { subject, seed, win_in } => {
                let length = PuzzleLength::UpTo(puzzle_length(win_in.or(Some(USUAL_PUZZLE)))?);
                let game = subject.puzzle()?.game();
                Request::FindPuzzle { search: PuzzleSearch::new(game, seed.unwrap_or(0), length) }
            }
            Question::Pose { subject, win_in } => Request::Pose {
                history: subject.puzzle()?,
                most_moves: win_in.map(|_| puzzle_length(win_in)).transpose()?,
            },
            Question::Worksheet { game, puzzles } => {
                if puzzles.len() > LONGEST_WORKSHEET {
                    let detail = format!("puzzles: at most {LONGEST_WORKSHEET}");
                    return Err(Refusal::bad_request(detail));
                }
                let history = |moves: String| {
                    Subject { game: game.clone(), moves: Some(moves), ..Subject::default() }
                        .puzzle()
                };
                Request::Worksheet {
                    histories: puzzles.into_iter().map(history).collect::<Result<_, _>>()?,
                }
            }
            Question::Minimax { subject } => Request::Minimax { position: subject.position()? },
            Question::Summary { digests } => Request::Summary { digests },
            Question::Attempt { subject, win_in, by, cell } => {
                let position = subject.puzzle()?.position().clone();
                let cell = cell.parse()?;
                position.after(cell)?;
                Problem::new(position.game(), by, None)?;
                Request::Attempt { position, win_in: puzzle_length(win_in)?, by, cell }
            }
            Question::Export { subject, format, opponent, level, first, names, tree, result } => {
                let tree = tree.unwrap_or_default();
                let history = subject.main_line(&tree)?;
                let players = match opponent.as_deref() {
                    None | Some("computer") => Players::AgainstComputer {
                        human: human_seat(first)?.unwrap_or(Seat::First),
                        level: setup::level(level.as_deref(), history.game())?,
                    },
                    Some("human") => Players::TwoPeople,
                    Some("none") => Players::Others,
                    Some(_) => {
                        return Err(Refusal::bad_request("opponent: computer, human or none"));
                    }
                };
                let mut record = Record::new(history, players);
                record.names = names.unwrap_or_default();
                record.result = record.result.or(result);
                record.tree = tree;
                Request::Export { record: Box::new(record), format: written_format(format)? }
            }
        })
    }
}

fn puzzle_length(win_in: Option<u8>) -> Result<u8, Refusal> {
    match win_in.unwrap_or(LONGEST_PUZZLE) {
        moves @ 1..=LONGEST_PUZZLE => Ok(moves),
        _ => Err(Refusal::bad_request(format!("win_in: from 1 to {LONGEST_PUZZLE}"))),
    }
}

fn human_seat(first: Option<String>) -> Result<Option<Seat>, Refusal> {
    let Some(first) = first else { return Ok(None) };
    match players::human_seat(typed::trim(&first)) {
        None => Err(Refusal::bad_request("first: human or computer")),
        seat => Ok(seat),
    }
}

fn written_format(name: Option<String>) -> Result<Format, Refusal> {
    let Some(name) = name else { return Ok(Format::Save) };
    match typed::trim(&name).parse() {
        Ok(format @ (Format::Save | Format::Psq | Format::Sgf | Format::MoveList)) => Ok(format),
        _ => Err(Refusal::bad_request("format: save, psq or sgf")),
    }
}

impl Subject {
    fn position(&self) -> Result<Position, Refusal> {
        Ok(self.history()?.position().clone())
    }

    /// For a question that a picture cannot serve.
    fn whole_game(&self) -> Result<History, Refusal> {
        let history = self.history()?;
        if self.position.is_some() {
            return Err(Refusal::bad_request("position: moves are needed here"));
        }
        Ok(history)
    }

    /// The moves or, without any, the tree's first line.
    fn main_line(&self, tree: &Tree) -> Result<History, Refusal> {
        if !tree.is_in_order() {
            return Err(Refusal::bad_request("tree: a parent must come before its children"));
        }
        let mut history = self.whole_game()?;
        if self.moves.is_none() {
            history.take_all(&Vec::from_iter(tree.first_line().into_iter().map(Ok)))?;
        }
        Ok(history)
    }

    fn history(&self) -> Result<History, Refusal> {
        if self.position.is_some() && self.moves.is_some() {
            return Err(Refusal::bad_request("give either position or moves"));
        }
        let history =
            setup::history(self.name()?, self.position.as_deref(), self.moves.as_deref())?;
        setup::fit_for_page(history.game()).map(|()| history)
    }

    fn name(&self) -> Result<GameName, Refusal> {
        let name: GameName = self.game.parse().map_err(|error| match error {
            RuleError::RowLength { least, most } => {
                RuleError::RowLength { least, most: most.min(setup::LONGEST_ROW_IN_PAGE) }
            }
            other => other,
        })?;
        setup::fit_for_page(name.game()).map(|()| name)
    }

    /// The game whose set-up is the picture.
    fn set_up(&self, mover: Option<Mark>) -> Result<History, Refusal> {
        let name = self.name()?;
        let picture = self
            .position
            .as_deref()
            .ok_or(Refusal::bad_request("position: a picture is needed here"))?;
        let position = match mover {
            Some(mover) => Position::from_set_up(name.game(), picture, mover)?,
            None => setup::history(name, Some(picture), None)?.position().clone(),
        };
        setup::fit_for_page(position.game())?;
        Ok(History::set_up_as(&position)?)
    }

    fn puzzle(&self) -> Result<History, Refusal> {
        let history = self.history()?;
        setup::fit_for_puzzles(history.game())?;
        Ok(history)
    }

    /// As much of the game as is valid. If its name is not, the moves tell which game was meant.
    fn link(&self) -> Request {
        let play_on = |mut history: History| {
            let problem = history.play_list(self.moves.as_deref().unwrap_or_default()).err();
            (history, problem.map(Refusal::from))
        };
        let play = |game: Game| play_on(History::new(game));
        let name = self.name();
        let (history, bad_move) = match &name {
            Ok(name) if self.position.is_some() => self
                .set_up(None)
                .map_or_else(|refusal| (History::new(name.game()), Some(refusal)), play_on),
            Ok(name) => play(name.game()),
            Err(_) => [Game::GOMOKU, Game::TREBLECROSS].map(play).into_iter().fold(
                play(Game::TICTACTOE),
                |best, other| {
                    if other.0.moves().len() > best.0.moves().len() { other } else { best }
                },
            ),
        };
        Request::Describe { history, problems: name.err().into_iter().chain(bad_move).collect() }
    }
}
