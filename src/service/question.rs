//! Requests as they travel: a name, and a body of JSON or a record's bytes.

use serde::{Deserialize, Serialize};

use super::words::{Language, Words};
use super::{Refusal, Request, USUAL_PUZZLE, setup};
use crate::engine::Pondering;
use crate::engine::puzzle::{LONGEST_PUZZLE, Quest, Wish};
use crate::record::tree::Tree;
use crate::record::{Format, LARGEST_RECORD, Names, Player, Players, RecordError, Seats};
use crate::rules::{Game, GameName, History, Mark, Position, RuleError, typed};

/// Of the questions in JSON, only an export with variations comes near this many bytes.
const LARGEST_TREE: usize = 16 << 20;

/// What goes beside a question's body.
#[derive(Default, Deserialize)]
pub struct Options {
    lang: Option<String>,
    /// These are for `import` and `list`, whose body is the record itself.
    game: Option<String>,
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

/// The body of every question but `import` and `list`.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub(super) struct Question {
    game: String,
    position: Option<String>,
    moves: Option<String>,
    level: Option<String>,
    time: Option<u64>,
    first: Option<String>,
    opponent: Option<Opponent>,
    format: Option<String>,
    names: Option<Names>,
    /// In a set-up, who is to move. The picture may then have any numbers of marks.
    mover: Option<Mark>,
    tree: Option<Tree>,
    seed: Option<u64>,
    win_in: Option<u8>,
    cell: Option<String>,
}

/// Whom the person at the page plays.
#[derive(Clone, Copy, Deserialize, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(super) enum Opponent {
    Computer,
    Human,
    /// The game is other people's.
    None,
}

impl From<Players> for Opponent {
    fn from(players: Players) -> Opponent {
        match players {
            Players::AgainstComputer(_) => Opponent::Computer,
            Players::TwoPeople => Opponent::Human,
            Players::Others => Opponent::None,
        }
    }
}

impl Request {
    /// Whether the question of this name has a record for its body, rather than JSON.
    fn takes_a_record(name: &str) -> bool {
        ["import", "list"].contains(&name)
    }

    /// The most bytes of its body, if that may hold a whole file.
    pub fn largest_file(name: &str) -> Option<usize> {
        match name {
            "export" => Some(LARGEST_TREE),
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
            return Ok(match name {
                "list" => Request::List {
                    bytes: body,
                    game,
                    search: options.search.clone().unwrap_or_default(),
                },
                _ => Request::Import { bytes: body, game, number: number.transpose()? },
            });
        }
        if body.len() > LARGEST_TREE {
            return Err(RecordError::TooLarge { mebibytes: LARGEST_TREE >> 20 }.into());
        }
        let text = String::from_utf8_lossy(&body);
        let question: Question =
            serde_json::from_str(typed::trim(&text)).map_err(Refusal::bad_request)?;
        if name == "link" {
            return Ok(question.link());
        }
        if name == "setup" {
            return Ok(Request::Describe { history: question.set_up()?, problems: Vec::new() });
        }
        let history = question.history()?;
        let level = setup::level(question.level.as_deref(), history.game())?;
        let (position, time) = (history.position().clone(), question.time);
        Ok(match name {
            "position" => Request::Describe { history, problems: Vec::new() },
            "ratings" => Request::Rate { position },
            "move" => Request::Move { history, level, time },
            "solve" => Request::Solve { position, time },
            "analyze" => Request::Analyze { position, time },
            "ponder" => Request::Ponder(Box::new(Pondering::new(position))),
            "puzzle" | "pose" | "attempt" => question.puzzle(name, history)?,
            "review" | "export" if question.position.is_some() => {
                return Err(Refusal::bad_request("position: moves are needed here"));
            }
            "review" => Request::review(history, question.first()?, time),
            "export" if let (Some(tree), Format::Sgf) = (&question.tree, question.format()?) => {
                Request::ExportTree {
                    game: history.game(),
                    tree: tree.clone(),
                    names: question.names.clone().unwrap_or_default(),
                }
            }
            "export" => {
                let seats = Seats { first: question.first()?.unwrap_or(Player::Human), level };
                let players = match question.opponent.unwrap_or(Opponent::Computer) {
                    Opponent::Computer => Players::AgainstComputer(seats),
                    Opponent::Human => Players::TwoPeople,
                    Opponent::None => Players::Others,
                };
                Request::Export {
                    history,
                    players,
                    names: question.names.clone().unwrap_or_default(),
                    format: question.format()?,
                }
            }
            _ => return Err(Refusal::NoSuchPage),
        })
    }
}

impl Question {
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
    fn set_up(&self) -> Result<History, Refusal> {
        let (name, picture) = (
            self.name()?,
            self.position
                .as_deref()
                .ok_or(Refusal::bad_request("position: a picture is needed here"))?,
        );
        let position = match self.mover {
            Some(mover) => Position::from_set_up(name.game(), picture, mover)?,
            None => setup::history(name, Some(picture), None)?.position().clone(),
        };
        setup::fit_for_page(position.game())?;
        Ok(History::set_up_as(&position)?)
    }

    fn puzzle(&self, name: &str, history: History) -> Result<Request, Refusal> {
        setup::fit_for_puzzles(history.game())?;
        let win_in = Some(self.win_in.unwrap_or(LONGEST_PUZZLE))
            .filter(|moves| (1..=LONGEST_PUZZLE).contains(moves));
        let win_in =
            win_in.ok_or(Refusal::bad_request(format!("win_in: from 1 to {LONGEST_PUZZLE}")))?;
        Ok(match name {
            "puzzle" => {
                let wish = Wish::UpTo(self.win_in.unwrap_or(USUAL_PUZZLE));
                Request::FindPuzzle {
                    quest: Quest::new(history.game(), self.seed.unwrap_or(0), wish),
                }
            }
            "pose" => Request::Pose { history, most_moves: win_in },
            _ => {
                let cell = self.cell.as_deref().unwrap_or_default().parse()?;
                history.position().after(cell)?;
                Request::Attempt { position: history.position().clone(), win_in, cell }
            }
        })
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
                .set_up()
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

    fn first(&self) -> Result<Option<Player>, Refusal> {
        let first = self.first.as_deref().map(|name| typed::trim(name).parse());
        first.transpose().map_err(|_| Refusal::bad_request("first: human or computer"))
    }

    fn format(&self) -> Result<Format, Refusal> {
        let format =
            self.format.as_deref().map_or(Ok(Format::Save), |name| typed::trim(name).parse());
        let is_written = |format: &Format| {
            matches!(format, Format::Save | Format::Psq | Format::Sgf | Format::MoveList)
        };
        format
            .ok()
            .filter(is_written)
            .ok_or_else(|| Refusal::bad_request("format: save, psq or sgf"))
    }
}
